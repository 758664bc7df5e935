"""Compiles `isinstance`, `type` and calls to an enum's class."""

import types
import typing
from enum import Enum, Flag

from mgc.frontend.model import references
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import at_build_time, enumerated, number, player, static
from mgc.frontend.model.values import (
    InStorage,
    Number,
    Opaque,
    PlayerRef,
    Static,
    Value,
    behaviour_of,
    describe,
    encode,
    is_numbered,
    is_run_time_string,
    kind_of,
    members,
)
from mgc.frontend.python import operators
from mgc.ir import algebra
from mgc.ir.command_reader import read_options
from mgc.ir.expressions import FALSE, INT_MAX, TRUE, Const, Expr, Selects
from mgc.lang.declarations import CompileError
from mgc.lang.entities import Entity, membership
from mgc.lang.players import Player
from mgc.lang.strings.pieces import in_storage


def is_instance(b: Builder, value: Value, kinds: Value) -> Value:
    value, wanted = b.decide(value), static(b, kinds)
    if isinstance(value, Opaque):
        raise CompileError(f"`isinstance` cannot take {describe(value)}")
    is_one = at_build_time(issubclass, kind_of(value), wanted)
    if b.frame.scope.source.is_builtin:  # mgc's own code asks how to compile something.
        return is_one if is_one.value else at_build_time(issubclass, behaviour_of(value), wanted)
    if type(value) is Number and references.is_reference(value):
        return operators.as_bool(references.is_instance(value, tuple(_classes(wanted))))
    if isinstance(value, PlayerRef):
        return operators.as_bool(algebra.either([_is_a(b, value, kind) for kind in _classes(wanted)]))
    return is_one


def _classes(wanted: object) -> list[type]:
    if isinstance(wanted, (tuple, types.UnionType)):
        parts = wanted if isinstance(wanted, tuple) else typing.get_args(wanted)
        return [kind for part in parts for kind in _classes(part)]
    return [typing.cast(type, wanted)]


def _is_a(b: Builder, who: PlayerRef, kind: type) -> Expr:
    is_someone = algebra.within(who.var, 1, INT_MAX)
    if kind is object:
        return TRUE
    if kind is type(None):
        return algebra.negate(is_someone)
    if issubclass(who.kind, kind):
        return is_someone
    if issubclass(kind, Player) and issubclass(who.kind, Player):
        raise CompileError(
            f"every player has the fields of `{kind.__name__}`, so the class tells nothing about one",
            "Keep a player's role in a field, and test that.",
        )
    if issubclass(kind, Player):
        return Selects(player(b, who), read_options("type=minecraft:player"))
    if issubclass(kind, Entity) and (tags := membership(kind)):
        return Selects(player(b, who), read_options(*tags))
    return FALSE


def type_of(b: Builder, value: Value) -> Value:
    value = b.decide(value)
    if references.is_reference(value) and not b.frame.scope.source.is_builtin:
        value = b.decide(enumerated(value))
    is_known = not isinstance(value, (PlayerRef, Opaque)) and not (type(value) is InStorage and value.kind is not str)
    if not is_known and not b.frame.scope.source.is_builtin:
        raise CompileError(f"the class of {describe(value)} is known only in the game", "Ask with `isinstance`.")
    return Static(kind_of(value))


def enum_member(b: Builder, kind: type[Enum], arguments: list[Value]) -> Value | None:
    match arguments:
        case [Number() as value] if value.kind is kind:
            return value
        case [Number() as value] if is_numbered(kind) and not b.unit.can_compile(
            getattr(kind._missing_, "__func__", None)
        ):
            code = b.pinned(number(value))
            if (span := _bits_of(kind) + 1) > 1:  # Python counts a negative flag from the top.
                code = b.pinned(
                    algebra.binary("+", code, algebra.binary("*", algebra.within(code, -span, -1), Const(span)))
                )
            b.fail_if(algebra.negate(is_member(code, kind)), ValueError, f"the number is not a valid {kind.__name__}")
            return Number(code, kind)
        case [given] if is_run_time_string(given):
            text = b.call(in_storage, given)
            by_value = {member.value: member for member in kind}
            b.fail_if(
                algebra.negate(algebra.either([operators.equal(b, text, Static(key)) for key in by_value])),
                ValueError,
                f"the string is not a valid {kind.__name__}",
            )
            return b.call(by_value.get, text, Static(next(iter(kind))))
    return None


def _bits_of(kind: type[Enum]) -> int:
    """All of a `Flag`'s members together, if they leave no gap. Otherwise 0."""
    bits: int = sum(flag.value for flag in kind) if issubclass(kind, Flag) else 0
    return 0 if bits & (bits + 1) else bits


def is_member(value: Expr, kind: type[Enum]) -> Expr:
    if bits := _bits_of(kind):
        return algebra.within(value, 0, bits)
    return algebra.either(algebra.within(value, code, code) for code in sorted(map(encode, members(kind))))
