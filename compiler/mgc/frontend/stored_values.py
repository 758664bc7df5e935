"""Moves numbers, strings and records between the compiler's values and command storage."""

from mgc.frontend import attributes, calls, commands, operators, records
from mgc.frontend.builder import Builder
from mgc.frontend.conversions import as_kind, static
from mgc.frontend.values import Instance, Number, Static, Value, describe, kind_of, with_article
from mgc.ir.expressions import ANY_INT, BOOLEAN, Const, Shared, Var
from mgc.ir.holes import Hole, Use
from mgc.ir.statements import Assign, Run
from mgc.lang.declarations import Mistake
from mgc.lang.storage import Stored

_WORLD = frozenset({Shared.WORLD})


def _arguments(b: Builder, kind: Value, place: Value) -> tuple[type, Stored]:
    declared, stored = static(b, kind), static(b, place)
    assert isinstance(declared, type) and isinstance(stored, Stored)
    return declared, stored


def load(b: Builder, kind: Value, place: Value) -> Value:
    return _load(b, *_arguments(b, kind, place), None)


def _load(b: Builder, kind: type, place: Stored, default: object) -> Value:
    """A record that an older build stored may lack a field, which then reads as its default."""
    if parts := records.parts_of(kind, with_strings=True):
        loaded = _load_strings(b, kind, place)
        for name, part in parts.items():
            if part is not str:
                loaded[name] = _load(b, part, place.at(name), getattr(kind, name, None))
        return Instance(kind, {name: loaded[name] for name in parts}, frozen=True)
    if kind is str:
        own = Static(b.unit.new_storage())
        calls.call_method(b, own, "assign", Static(default or ""))
        calls.call_method(b, own, "assign", Static(place))
        return own
    source = commands.parts_of(b, Static(t"{place}"))
    number = Var(bounds=BOOLEAN if kind is bool else ANY_INT)
    b.emit(Run(("data get ", *source), result=number))
    if default is not None and (fallback := as_kind(Static(default), kind, "the default")) != Const(0):
        missing = operators.truth(b, calls.call_method(b, Static(place), "exists"))
        b.branch(missing, lambda: None, lambda: b.emit(Assign(number, fallback)))
    return b.pin(Number(number, kind))


def _load_strings(b: Builder, record: type, place: Stored) -> dict[str, Value]:
    """One copy of the record serves them all."""
    parts = records.parts_of(record, with_strings=True)
    defaults = {name: getattr(record, name, "") for name, part in parts.items() if part is str}
    if not defaults:
        return {}
    own = b.unit.new_storage()
    calls.call_method(b, Static(own), "assign", Static(defaults))
    calls.call_method(b, Static(own), "_merge", Static(place))
    return {name: Static(own.at(name)) for name in defaults}


def store(b: Builder, kind: Value, place: Value, value: Value) -> None:
    _store(b, *_arguments(b, kind, place), b.decide(value))


def _store(b: Builder, kind: type, place: Stored, value: Value) -> None:
    parts = records.parts_of(kind, with_strings=True)
    if (parts and kind_of(value) is not kind) or (kind is str and not issubclass(kind_of(value), (str, Stored))):
        raise Mistake(f"this list holds {with_article(kind)}, but this is {describe(value)}")
    if parts:
        calls.call_method(b, Static(place), "assign", Static({}))
        for name, part in parts.items():
            _store(b, part, place.at(name), b.decide(attributes.get(b, value, name)))
    elif kind is str:
        calls.call_method(b, Static(place), "assign", value)
    elif isinstance(score := as_kind(value, kind, "an item of this list"), Const):
        calls.call_method(b, Static(place), "assign", Static(score.value))
    else:
        target = ("store result ", *commands.parts_of(b, Static(t"{place}")), " int 1")
        b.emit(Run(("scoreboard players get ", Hole(Use.SCORE, score)), _WORLD, target))
