"""Takes a number to the two scores of a double, which `lang/doubles/form.py` describes."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from mgc.frontend.model.conversions import number
from mgc.frontend.model.origins import Origin
from mgc.frontend.model.values import Float, Items, Number, Pair, Static, Value, in_a_message
from mgc.ir import algebra
from mgc.ir.expressions import Const, Expr
from mgc.lang.declarations import CompileError
from mgc.lang.doubles import building, digits, division
from mgc.lang.doubles.form import LARGEST, SMALLEST, WORD, to_pair

if TYPE_CHECKING:
    from mgc.frontend.model.builder import Builder

_MOST_RESULTS = 5
LOW = ".+2"
"""Ends the key of the slot that holds the second score of a float field."""


def constant_of(value: Value) -> float | None:
    return value.value if type(value) is Static and isinstance(value.value, (int, float)) else None


def can_hold(constant: float) -> bool:
    return constant == 0 or SMALLEST <= abs(constant) <= LARGEST


def constant_pair(constant: float) -> tuple[int, int]:
    if not can_hold(constant):
        hint = f"Apart from 0, floats in the game go from {SMALLEST:.1e} to {LARGEST:.1e} in size."
        hint += " To start a search for the least, use `1e70`." if constant == math.inf else ""
        raise CompileError(f"{in_a_message(constant)} does not fit in a run-time float", hint)
    return to_pair(float(constant))


def origin_of(value: Value) -> Origin | None:
    """Takes any number that is known only in the game."""
    return value.origin if type(value) is Float else Origin((number(value),))


def as_float(value: Value) -> Value:
    if (constant := constant_of(value)) is not None:
        return Static(float(constant)) if can_hold(constant) else value
    return value if type(value) is Float else Float(None, origin_of(value))


def widened(value: Value) -> Value:
    """An int from the game goes where a float is declared as a float, so that arithmetic on it cannot wrap."""
    return as_float(value) if type(value) is Number and value.kind in (int, bool) else value


def pair(b: Builder, value: Value) -> Pair:
    if (constant := constant_of(value)) is not None:
        return Const(constant_pair(constant)[0]), Const(constant_pair(constant)[1])
    if type(value) is Float and value.pair:
        return value.pair
    origin = origin_of(value)
    assert origin
    high, low = _converted(b, origin)
    return high, low


def _converted(b: Builder, origin: Origin) -> tuple[Expr, ...]:
    if origin.scale == 1:
        return call_if_needed(b, building.from_int, origin.floor)
    if origin.is_exact:
        fraction = algebra.binary("*", origin.rest, Const(WORD // origin.scale))
        return call_if_needed(b, building.from_binary, origin.floor, fraction)
    if origin.count and origin.scale == 1000:
        return call_if_needed(b, building.from_thousandths, origin.count)
    if origin.count:
        high, low = call_if_needed(b, building.from_int, origin.count)
        return call_if_needed(b, division.divide, high, low, *pair(b, Static(origin.scale)))
    assert origin.scale == 1000
    return call_if_needed(b, digits.from_coordinate, *origin.scores)


def with_pair(b: Builder, value: Value) -> Value:
    """The same number, pinned. However often it is used after this, it is converted at most once."""
    if type(value) is Static:
        return value
    value = b.pin(as_float(value))
    assert type(value) is Float
    return value if value.pair else Float(pair(b, value), value.origin)


def call_for_scores(b: Builder, function: Callable[..., object], *arguments: Expr | Static) -> tuple[Expr, ...]:
    """The ints that a function of `lang/doubles` returns."""
    given: list[Value] = [part if isinstance(part, Static) else Number(b.pinned(part)) for part in arguments]
    result = b.call(function, *given)
    if not b.flow.reachable:
        return (Const(0),) * _MOST_RESULTS
    items = result.items if type(result) is Items else (result,)
    return tuple(b.pinned(number(item)) for item in items)


def call_if_needed(b: Builder, function: Callable[..., object], *arguments: Expr | Static) -> tuple[Expr, ...]:
    """Like `call_for_scores`, for work that can be left out if nothing uses it, since Python would not raise in it."""
    return b.if_needed(lambda: call_for_scores(b, function, *arguments))


def from_scores(scores: tuple[Expr, ...]) -> Float:
    return Float((scores[0], scores[1]))
