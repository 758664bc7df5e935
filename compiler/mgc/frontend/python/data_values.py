"""Writes values to storage and reads them back, as `model/encoding.py` lays them out."""

from dataclasses import MISSING
from typing import cast

from mgc.frontend.model import encoding, float_forms, forms, item_types, optionals, positions, references
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import require_number
from mgc.frontend.model.item_types import UNKNOWN, Form, OneOf
from mgc.frontend.model.values import NONE, Float, InStorage, Items, Number, PlayerRef, Static, Value, is_none
from mgc.ir import algebra
from mgc.ir.expressions import (
    ANY_INT,
    BOOLEAN,
    FALSE,
    Bounds,
    Cell,
    Const,
    Data,
    Expr,
    Field,
    Selects,
    Shared,
    Var,
    is_stored,
)
from mgc.ir.holes import Hole, Parts, Use
from mgc.ir.statements import Assign, If, Run
from mgc.lang.actors import Actor
from mgc.lang.places import Pos


def _address(b: Builder, place: Value, path: str, use: Use = Use.READ) -> Parts:
    return (*b.unit.hooks.address(b, place, use), path) if path else b.unit.hooks.address(b, place, use)


def write(b: Builder, place: Value, data: encoding.Written, *, merges: bool = False) -> None:
    """With `merges`, the data is a compound whose entries replace those that are there."""
    is_local = type(place) is InStorage and type(place.holder) is Var
    touches = frozenset() if is_local else frozenset({Shared.WORLD})

    def run(path: str, *words: str | Hole) -> None:
        b.emit(Run.of(("data modify ", *_address(b, place, path, Use.CHANGED), *words), touches))

    is_whole = bool(data.holes) and not data.holes[0][0]
    if merges:
        if data.snbt != "{}":
            run("", f" merge value {data.snbt}")
    elif type(place) is InStorage and not place.steps and (is_local or not is_whole):
        b.emit(Assign(place.holder, Data(data.snbt)))
    elif not is_whole:
        run("", f" set value {data.snbt}")
    for path, part in data.holes:
        if is_stored(part):
            run(path, " set from ", Hole(Use.READ, part))
        else:
            target = ("store result ", *_address(b, place, path, Use.CHANGED), " int 1")
            b.emit(Run.of(("scoreboard players get ", Hole(Use.SCORE, part)), touches, target))


def read(b: Builder, form: Form, root: Value, path: str = "", default: object = MISSING) -> Value:
    """A record that an older build stored may lack a field, which then reads as its default."""
    if form == UNKNOWN:  # Nothing is ever put in the collection, so this is not reached.
        b.fail(LookupError, "the collection is empty")
        return NONE
    if item_types.is_reference(form):
        return item_types.reference(form, b.copied(_score(b, root, encoding.reference_at(path))))
    if optionals.is_maybe(form):
        if form.inner == UNKNOWN:
            return NONE
        is_set = _score(b, root, f"{path}.has", _usual(b, bool, default not in (None, MISSING)), BOOLEAN)
        inner = read(b, form.inner, root, f"{path}.it", MISSING if default is None else default)
        return optionals.optional(is_set, inner)
    if (parts := item_types.parts(form)) is not None:
        values = {
            name: read(b, part, root, path + encoding.step(name), _default_of(form, position, name, default))
            for position, (name, part) in enumerate(parts.items())
        }
        if isinstance(form, type) and not issubclass(form, tuple):
            return positions.record(form, values)
        return Items(tuple(values.values()), form if isinstance(form, type) else tuple)
    if form is str:
        (usual,) = forms.taken_apart(b, Static("" if default is MISSING else default), str, "the default")
        b.emit(Assign(own := Var(stored=True), usual))
        b.emit(Run.of(("data modify ", Hole(Use.CHANGED, own), " set from ", *_address(b, root, path))))
        return InStorage(b.copied(own), str)
    if form is float:
        halves = float_forms.pair(b, require_number(Static(0 if default is MISSING else default), "the default"))
        return Float((_score(b, root, f"{path}[0]", halves[0]), _score(b, root, f"{path}[1]", halves[1])))
    found = _score(b, root, path, _usual(b, form, default), BOOLEAN if form is bool else ANY_INT)
    if isinstance(form, type) and issubclass(form, Actor):
        return b.pin(loaded(b, found, form))
    return forms.put_together(form, iter([found])) if type(form) is OneOf else Number(found, form)  # type: ignore[arg-type]


def _default_of(form: Form, position: int, name: str, whole: object) -> object:
    if isinstance(whole, tuple):
        return whole[position]
    if type(whole) is Pos and name in positions.EXTRA_PARTS:
        return cast(Static, positions.extra_part(name, lambda axis: Static(getattr(whole, axis)))).value
    if whole is not MISSING:
        return getattr(whole, name, MISSING)
    return item_types.default_of(form, name) if isinstance(form, type) else MISSING


def _usual(b: Builder, form: Form, default: object) -> Expr:
    is_blank = default is MISSING or is_none(Static(default))
    return FALSE if is_blank else forms.taken_apart(b, Static(default), form, "the default")[0]


def _score(b: Builder, root: Value, path: str, default: Expr = FALSE, bounds: Bounds = ANY_INT) -> Var:
    source, found = _address(b, root, path), Var(bounds=bounds)
    b.emit(Run.of(("data get ", *source), result=found))
    if default != FALSE:
        b.emit(Run.of(("execute if data ", *source), result=(exists := Var(fixed=True))))
        b.branch(algebra.within(exists, 0, 0), lambda: b.emit(Assign(found, default)))
    return b.copied(found)


def loaded(b: Builder, place: Cell | Field | Var, kind: type) -> Value:
    """What a score holds. A player who is absent is held as the negative of their id."""
    if references.is_kind(kind) and type(place) is Cell:
        return references.loaded(b, place, kind)
    if not issubclass(kind, Actor):
        return Number(place, kind)
    held = Var(population=b.unit.layout.population(kind))
    b.emit(Assign(held, place))
    b.emit(If(algebra.negate(Selects(held)), (Assign(held, algebra.binary("*", held, Const(-1)), span=b.span),)))
    return PlayerRef(held, kind)
