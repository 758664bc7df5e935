"""Compiles calls to special methods, such as `__add__` and `__bool__`, of objects that exist only in the game."""

import ast
import dataclasses
import inspect

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.values import (
    Choice,
    Instance,
    Items,
    Reference,
    Static,
    Value,
    behaviour_of,
    class_member,
    kind_of,
)
from mgc.frontend.python import attributes
from mgc.lang.lists import StoredList
from mgc.lang.state import State
from mgc.lang.storage import Stored

_WITHOUT_SOURCE = (bool, int, str, type(None), float)
_ORDERINGS = ("__lt__", "__le__", "__gt__", "__ge__")
_NAMES: dict[type, tuple[str, str]] = {
    **{
        op: (f"__{name}__", f"__r{name}__")
        for op, name in (
            (ast.Add, "add"),
            (ast.Sub, "sub"),
            (ast.Mult, "mul"),
            (ast.Div, "truediv"),
            (ast.FloorDiv, "floordiv"),
            (ast.Mod, "mod"),
            (ast.Pow, "pow"),
            (ast.LShift, "lshift"),
            (ast.RShift, "rshift"),
            (ast.BitAnd, "and"),
            (ast.BitOr, "or"),
            (ast.BitXor, "xor"),
            (ast.MatMult, "matmul"),
        )
    },
    ast.Eq: ("__eq__", "__eq__"),
    ast.NotEq: ("__ne__", "__ne__"),
    ast.Lt: ("__lt__", "__gt__"),
    ast.LtE: ("__le__", "__ge__"),
    ast.Gt: ("__gt__", "__lt__"),
    ast.GtE: ("__ge__", "__le__"),
}
"""Each operator's method, and the one that the right operand answers with."""


def defines(b: Builder, value: Value, name: str) -> bool:
    """Whether the game's own code gives the value's class this method."""
    return b.unit.can_compile(class_member(behaviour_of(value), name))


def special(b: Builder, name: str, receiver: Value, *arguments: Value) -> Value | None:
    """Calls a special method. Python itself answers for operands that are all fixed at build time."""
    if behaviour_of(receiver) in _WITHOUT_SOURCE or all(map(_is_fixed, (receiver, *arguments))):
        return None
    if not defines(b, receiver, name):
        return None
    return attributes.call_method(b, b.pin(receiver), name, *map(b.pin, arguments))


def _is_fixed(value: Value) -> bool:
    return isinstance(value, Static) and not isinstance(value.value, (State, Stored, StoredList))


def overloaded(b: Builder, op: type, left: Value, right: Value) -> Value | None:
    if op not in _NAMES:
        return None
    name, reflected = _NAMES[op]
    return special(b, name, left, right) or special(b, reflected, right, left)


def have_order(*sides: Value) -> bool:
    """It says no only where Python is sure to refuse `<`."""
    return any(
        have_order(*side.options.values()) if type(side) is Choice else _has_order(kind_of(side)) for side in sides
    )


def _has_order(kind: type) -> bool:
    owners = (next(base for base in kind.__mro__ if name in vars(base)) for name in _ORDERINGS)
    return any(owner not in (object, dict, type(None)) for owner in owners)


def in_place(b: Builder, op: ast.operator, left: Value, right: Value) -> Value | None:
    name = _NAMES[type(op)][0].replace("__", "__i", 1)
    return attributes.call_method(b, left, name, b.pin(right)) if defines(b, left, name) else None


def compared_fields(b: Builder, left: Value, right: Value, *, ordering: bool) -> tuple[Items, Items] | None:
    """Two records of one dataclass compare as the tuples of their fields."""
    kind = kind_of(left)
    if (
        {Instance, Reference}.isdisjoint((type(left), type(right)))
        or kind is not kind_of(right)
        or not dataclasses.is_dataclass(kind)
    ):
        return None
    parameters = inspect.getattr_static(kind, "__dataclass_params__")
    if not (parameters.order if ordering else parameters.eq):
        return None
    names = [field.name for field in dataclasses.fields(kind) if field.compare]
    first, second = (Items(tuple(b.pin(attributes.get(b, side, name)) for name in names)) for side in (left, right))
    return first, second
