"""Compiles `x[i]`: lookups in build-time tables, also by a run-time key."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import cast

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import (
    as_kind,
    at_build_time,
    deciding,
    elements,
    enumerated,
    is_group,
    number,
    packed,
    plain_sequence,
    player,
)
from mgc.frontend.model.values import (
    NONE,
    Choice,
    Instance,
    Items,
    Number,
    PlayerMarks,
    Range,
    Static,
    Value,
    describe,
    kind_of,
)
from mgc.frontend.python import attributes, containers, faults, operators, protocols, strings
from mgc.ir import algebra
from mgc.ir.expressions import PLAYERS, Const, Field
from mgc.ir.statements import Assign
from mgc.lang import chances
from mgc.lang.declarations import CompileError


def with_known_ends(b: Builder, key: Value, operation: Callable[[Value], Value | None]) -> Value | None:
    """For a slice with ends that may be None, compiles the operation for each case. It gives None for other keys."""
    if type(key) is not Instance or key.kind is not slice:
        return None
    ends = {name: attributes.get(b, key, name) for name in ("start", "stop", "step")}
    if Choice not in map(type, ends.values()):
        return None

    def apply(*known: Value) -> Value | None:
        if type(constants := packed(known)) is Static:
            return operation(Static(slice(*cast(tuple[object, ...], constants.value))))
        return operation(Instance(slice, dict(zip(ends, known, strict=True)), frozen=True))

    return deciding(b, apply, *ends.values())


def get(b: Builder, container: Value, key: Value) -> Value:
    if part := with_known_ends(b, key, lambda known: containers.made(b, get(b, container, known))):
        return part
    if isinstance(container, PlayerMarks):
        return Number(_mark(b, container, key))
    if type(container) is Choice:
        return deciding(b, partial(get, b), container, key)
    if item := protocols.special(b, "__getitem__", container, key):
        return item
    return deciding(b, lambda table, index: _lookup(b, table, index), container, enumerated(b.pin(key)))


def put(b: Builder, container: Value, key: Value, value: Value) -> None:
    if with_known_ends(b, key, lambda known: put(b, container, known, value)):
        return
    if isinstance(container, PlayerMarks):
        b.emit(Assign(_mark(b, container, key), as_kind(value, int, "a mark")))
    elif type(container) is Choice:
        deciding(b, lambda option: put(b, option, key, value), container)
    elif not protocols.special(b, "__setitem__", containers.changing(b, container), key, value):
        raise CompileError(
            f"the items of {describe(container)} are fixed at build time",
            "Use a list, whose items can change.",
        )


def _mark(b: Builder, marks: PlayerMarks, owner: Value) -> Field:
    if marks.validity:
        b.read(marks.validity)
    who = player(b, owner)
    if who.population and who.population != PLAYERS:
        marks.column.others[who.population] = None
    return Field(who, marks.column)


def _lookup(b: Builder, table: Value, key: Value) -> Value:
    match table, key:
        case Static(), Static() if not is_group(table):
            return at_build_time(operator.getitem, table.value, key.value)
        case Static(str()), _ if kind_of(key) is slice:
            return strings.call_method(b, table, "__getitem__", key)
        case Items(), Static():
            found = at_build_time(operator.getitem, range(len(table.items)), key.value).value
            if isinstance(found, int):
                return table.items[found]
            return packed(table.items[cast(slice, key.value)], plain_sequence(table) or tuple)
        case Static(Mapping()), _:
            return look_up(b, cast(Mapping[object, object], table.value), key, None)
        case (Static(list() | tuple()) | Items(), _) if kind_of(key) is slice:
            return get(b, containers.readable(b, table), key)
        case (Static(range()) | Range(), Number()) | (Range(), Static(int())):
            return b.call(chances.range_item, *_ends(table), b.pin(key))
        case (Static(list() | tuple()), Number()) if not table.value:
            b.fail(IndexError, f"{kind_of(table).__name__} index out of range")
            return NONE
        case (Static(Sequence()) | Items(), _) if items := elements(table):
            index, name = number(key), "string" if kind_of(table) is str else (plain_sequence(table) or range).__name__
            is_outside = algebra.negate(algebra.within(index, -len(items), len(items) - 1))
            b.fail_if(is_outside, IndexError, f"{name} index out of range")
            position = b.pinned(algebra.binary("%", index, Const(len(items))))
            return deciding(b, lambda item: item, Choice(position, dict(enumerate(items))))
    hint = "Its players have no order. Use `first()`, `sample(n)` or `top(n, key=…)`." if is_group(table) else ""
    raise CompileError(f"{describe(table)} has no items to look up", hint)


def _ends(numbers: Value) -> list[Value]:
    if type(numbers) is Range:
        return [Number(end) for end in (numbers.start, numbers.stop, numbers.step)]
    return [Static(getattr(cast(Static, numbers).value, name)) for name in ("start", "stop", "step")]


def look_up(b: Builder, table: Mapping[object, object], key: Value, default: Value | None) -> Value:
    """Without a default, a key that is missing is a fault."""
    if default is None and hasattr(table, "__missing__"):
        raise CompileError(
            "this dict makes up entries, which cannot be done in the game", "Write `.get(key, default)`."
        )
    entries = list(table.items())

    def search(position: int) -> Value:
        if position == len(entries):
            if default is None and b.frame.scope.source.is_builtin:  # Writing out a key takes such a lookup itself.
                b.fail(KeyError, "the key is not in the dict")
            elif default is None:
                faults.raise_new(b, KeyError, key)
            return default or NONE
        matches, found = operators.equal(b, key, Static(entries[position][0])), Static(entries[position][1])
        if isinstance(matches, Const):
            return found if matches.value else search(position + 1)
        return b.merged(lambda take: b.branch(matches, lambda: take(found), lambda: take(search(position + 1))))

    return search(0)
