"""Values that may be None. One is a `Choice` between None and the rest, so no number ever has to stand for None."""

import dataclasses
import types
import typing
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import ClassVar

from mgc.frontend.model import records
from mgc.frontend.model.values import NONE, Choice, PlayerRef, Value, is_none
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, TRUE, All, Expr, Not, Var, Within

IS_SET = "_is_set"
VALUE = "_value"


class Maybe:
    """The base of the classes that stand for `int | None` and the like, in fields, parameters and results."""

    inner: ClassVar[typing.Any]
    """The form of what it holds if it is not None."""


@lru_cache(maxsize=256)
def maybe(inner: typing.Any) -> type[Maybe]:
    """As a field it is a record: a flag, beside the value or the value's own fields."""
    parts = [(IS_SET, bool), *(records.parts_of(inner) or {VALUE: inner}).items()]
    name = f"{getattr(inner, '__name__', 'tuple')} or None"
    return dataclasses.make_dataclass(name, parts, bases=(Maybe,), namespace={"inner": inner}, frozen=True)


def is_maybe(form: object) -> typing.TypeGuard[type[Maybe]]:
    return isinstance(form, type) and issubclass(form, Maybe)


def form_named(annotation: object, form_of: Callable[[object], object]) -> type[Maybe] | None:
    """For `X | None`, if `form_of` knows `X`."""
    members = typing.get_args(annotation) if isinstance(annotation, types.UnionType) else ()
    others = [member for member in members if member is not type(None)]
    inner = form_of(others[0]) if len(members) == 2 and len(others) == 1 else None
    return maybe(inner) if inner else None


def part_of(kind: type, default: object, part: str) -> object:
    """One part of a record field's default."""
    if is_maybe(kind) and part in (IS_SET, VALUE):
        return default is not None if part == IS_SET else default
    return getattr(default, part, None)


def optional(is_set: Expr, value: Value) -> Choice:
    """`is_set` is 0 or 1. Where it is 0, the value is never looked at."""
    return Choice(is_set, {0: NONE, 1: value})


def may_be_none(value: Value) -> bool:
    options = value.options.values() if type(value) is Choice and not value.split else ()
    return any(is_none(option) or may_be_none(option) for option in options)


def none_test(value: Value) -> Expr:
    if type(value) is PlayerRef:
        return algebra.negate(algebra.compare(">", value.var, FALSE))
    if type(value) is not Choice:
        return TRUE if is_none(value) else FALSE
    if all(map(is_none, value.options.values())):
        return TRUE
    return algebra.either(
        algebra.both((algebra.within(value.selector, key, key), test))
        for key, option in value.options.items()
        if (test := none_test(option)) != FALSE
    )


def without_none(value: Value) -> Value:
    """The same value, where it is known not to be None."""
    if type(value) is not Choice or not may_be_none(value):
        return value
    options = {key: without_none(option) for key, option in value.options.items() if not is_none(option)}
    return Choice(value.selector, options) if len(options) > 1 else next(iter(options.values()), NONE)


def settled(condition: Expr) -> Iterator[tuple[Var, bool]]:
    """The selectors, which are never negative, of which a condition that holds tells whether they are 0."""
    match condition:
        case All(parts):
            for part in parts:
                yield from settled(part)
        case Within(Var() as selector, low, high) if low > 0 or high == 0:
            yield selector, high == 0
        case Not(Within(Var() as selector, low, high)) if low <= 0 <= high:
            yield selector, False
