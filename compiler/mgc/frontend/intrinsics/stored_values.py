"""Moves numbers, strings and records between the compiler's values and command storage."""

from mgc.frontend.intrinsics import commands
from mgc.frontend.model import float_forms, records
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import as_kind, require_number, static
from mgc.frontend.model.values import (
    Float,
    Instance,
    InStorage,
    Number,
    Static,
    Value,
    describe,
    is_formatted,
    is_in_storage,
    kind_of,
    storage_at,
    with_article,
)
from mgc.frontend.python import attributes
from mgc.ir import algebra
from mgc.ir.expressions import ANY_INT, BOOLEAN, Bounds, Const, Data, Expr, Shared, Var
from mgc.ir.holes import Hole, Use
from mgc.ir.statements import Assign, Run
from mgc.lang.declarations import CompileError
from mgc.lang.storage import Shown, Stored
from mgc.lang.strings.pieces import in_storage
from mgc.minecraft.nbt import snbt_writer

_WORLD = frozenset({Shared.WORLD})


def new_place(b: Builder) -> InStorage:
    b.unit.uses_storage = True
    b.emit(Assign(holder := Var(stored=True), Data('""')))
    return InStorage(holder, Stored)


def copy(b: Builder, place: Value, value: Value) -> None:
    place, value = b.decide(place), b.decide(value)
    if is_formatted(value) or (type(value) is Number and issubclass(value.kind, str)):
        value = b.call(in_storage, value)
    constant = None if is_in_storage(value) else Data(snbt_writer.write(static(b, value)))
    whole = constant or (value.holder if isinstance(value, InStorage) and not value.steps else None)
    if isinstance(place, InStorage) and not place.steps and whole:
        assert place.kind is Stored
        b.emit(Assign(place.holder, whole))
        return
    source = (f"value {constant.snbt}",) if constant else ("from ", *commands.address(b, value))
    # A copy into a local is dropped if nothing reads it.
    touches = frozenset() if isinstance(place, InStorage) and isinstance(place.holder, Var) else _WORLD
    b.emit(Run.of(("data modify ", *commands.address(b, place, Use.CHANGED), " set ", *source), touches))


def as_value(kind: type, b: Builder, place: Value, default: str = "") -> InStorage:
    """The string or text that is at a place now."""
    own = new_place(b)
    if default:
        copy(b, own, Static(default))
    if isinstance(place, InStorage) and place.steps.endswith("[]"):  # The game shows several items with commas.
        copy(b, own, InStorage(place.holder, Stored, place.steps.removesuffix("[]")))
        return InStorage(b.copied(own.holder), kind, "[]")
    copy(b, own, place)
    return InStorage(b.copied(own.holder), kind)


def _kind(b: Builder, kind: Value) -> type:
    declared = static(b, kind)
    assert isinstance(declared, type)
    return declared


def load(b: Builder, kind: Value, place: Value) -> Value:
    return _load(b, _kind(b, kind), b.decide(place), None)


def _load(b: Builder, kind: type, place: Value, default: object) -> Value:
    """A record that an older build stored may lack a field, which then reads as its default."""
    if parts := records.parts_of(kind, with_strings=True):
        fallback = kind if default is None else default
        loaded = {
            name: _load(b, part, storage_at(place, name), getattr(fallback, name, None)) for name, part in parts.items()
        }
        return Instance(kind, dict(loaded), frozen=True)
    if kind is str:
        return as_value(str, b, place, str(default or ""))
    if kind is float:
        usual = float_forms.pair(b, require_number(Static(0 if default is None else default), "the default"))
        high, low = (_score(b, storage_at(place, f"[{half}]"), usual[half]) for half in range(2))
        return Float((high, low))
    usual_score = Const(0) if default is None else as_kind(Static(default), kind, "the default")
    return Number(_score(b, place, usual_score, BOOLEAN if kind is bool else ANY_INT), kind)


def _score(b: Builder, place: Value, default: Expr, bounds: Bounds = ANY_INT) -> Expr:
    source, number = commands.address(b, place), Var(bounds=bounds)
    b.emit(Run.of(("data get ", *source), result=number))
    if default != Const(0):
        b.emit(Run.of(("execute if data ", *source), result=(exists := Var(fixed=True))))
        b.branch(algebra.within(exists, 0, 0), lambda: b.emit(Assign(number, default)))
    return b.pinned(number)


def store(b: Builder, kind: Value, place: Value, value: Value) -> None:
    _store(b, _kind(b, kind), b.decide(place), b.decide(value))


def _store(b: Builder, kind: type, place: Value, value: Value) -> None:
    parts = records.parts_of(kind, with_strings=True)
    if (parts and kind_of(value) is not kind) or (kind is str and not issubclass(kind_of(value), (str, Shown, Stored))):
        raise CompileError(f"this list holds {with_article(kind)}, but this is {describe(value)}")
    if parts:
        copy(b, place, Static({}))
        for name, part in parts.items():
            _store(b, part, storage_at(place, name), b.decide(attributes.get(b, value, name)))
    elif kind is str:
        copy(b, place, value)
    elif kind is float:
        halves = float_forms.pair(b, require_number(value, "an item of this list"))
        copy(b, place, Static([half.value if isinstance(half, Const) else 0 for half in halves]))
        for index, half in enumerate(halves):
            if not isinstance(half, Const):
                _store_score(b, storage_at(place, f"[{index}]"), half)
    else:
        _store_score(b, place, as_kind(value, kind, "an item of this list"))


def _store_score(b: Builder, place: Value, score: Expr) -> None:
    if isinstance(score, Const):
        copy(b, place, Static(score.value))
    else:
        target = ("store result ", *commands.address(b, place, Use.CHANGED), " int 1")
        b.emit(Run.of(("scoreboard players get ", Hole(Use.SCORE, score)), _WORLD, target))
