"""Compiles operators on run-time floats. Each gives what CPython gives, from the float's origin if that is exact."""

import ast
import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from mgc.frontend.floats import float_strides
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import is_float, number
from mgc.frontend.model.float_forms import (
    as_float,
    call_for_scores,
    call_if_needed,
    can_hold,
    constant_of,
    from_scores,
    origin_of,
    pair,
    with_pair,
)
from mgc.frontend.model.origins import Origin, in_order
from mgc.frontend.model.values import Float, Number, Pair, Static, Value
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, INT_MAX, INT_MIN, Const, Expr, Operator, Relation
from mgc.lang.declarations import CompileError
from mgc.lang.doubles import addition, building, digits, division, multiplication, powers, remainders, roots, rounding
from mgc.lang.doubles.form import LARGEST, SMALLEST, to_pair

_LIBRARY: dict[type, Callable[..., object]] = {
    ast.Add: addition.add,
    ast.Sub: addition.add,
    ast.Mult: multiplication.multiply,
    ast.Div: division.divide,
    ast.FloorDiv: remainders.floor_divide,
    ast.Mod: remainders.modulo,
}
_LARGEST_SCALE = 2**30
_FINEST_SHIFT = 1024
"""An int plus a constant keeps its origin if the constant is a whole number of such parts."""


def binary(b: Builder, op: type, left: Value, right: Value) -> Value:
    if op is ast.Pow:
        return power(b, left, right)
    if op not in _LIBRARY:
        raise CompileError("this operator does not work on floats", "Round with `int(…)` first.")
    if op in (ast.Div, ast.FloorDiv, ast.Mod):
        b.fail_if(compare(b, "==", right, Static(0)), ZeroDivisionError, "division by zero")
    elif op is not ast.Sub and type(left) is Static:
        left, right = right, left
    if (constant := constant_of(right)) is not None and (cheaper := _with_constant(b, op, left, constant)):
        return cheaper
    first = pair(b, left)
    if b.loops and constant and op in (ast.Add, ast.Sub):
        return Float(b.if_needed(partial(float_strides.added, b, first, constant if op is ast.Add else -constant)))
    second = first if right is left else pair(b, right)
    return from_scores(call_if_needed(b, _LIBRARY[op], *first, *(opposite(second) if op is ast.Sub else second)))


def _with_constant(b: Builder, op: type, value: Value, constant: float) -> Value | None:
    if not can_hold(constant):
        return None
    origin, exact = origin_of(value), Fraction(float(constant))
    if op in (ast.Add, ast.Sub):
        if not exact:
            return as_float(value)
        return _shifted(origin, exact if op is ast.Add else -exact) if origin else None
    if op not in (ast.Mult, ast.Div) or not exact:
        return None
    divisor = exact if op is ast.Div else 1 / exact
    if abs(divisor) == 1:
        return as_float(value) if divisor > 0 else negated(b, value)
    whole = divisor.numerator if divisor.denominator == 1 else 0
    if origin and origin.count and origin.is_exact and 0 < whole <= _LARGEST_SCALE // origin.scale:
        return Float(None, Origin(origin.scores, origin.scale * whole))
    if divisor > 0 and (divisor.numerator * divisor.denominator).bit_count() == 1:
        places = divisor.denominator.bit_length() - divisor.numerator.bit_length()
        return from_scores(call_if_needed(b, building.ldexp, *pair(b, value), Const(places)))
    return None


def _shifted(origin: Origin, amount: Fraction) -> Value | None:
    """An int plus a constant such as 0.5 is exact."""
    whole, rest = divmod(amount.numerator, amount.denominator)
    least, most = algebra.bounds(origin.floor)
    if origin.scale > 1 or amount.denominator > _FINEST_SHIFT or least + whole < INT_MIN or most + whole > INT_MAX:
        return None
    floor = algebra.binary("+", origin.floor, Const(algebra.wrap(whole)))
    return Float(None, Origin((floor, Const(rest)) if rest else (floor,), amount.denominator))


def opposite(scores: tuple[Expr, ...]) -> tuple[Expr, ...]:
    return tuple(algebra.binary("*", score, Const(-1)) for score in scores)


def negated(b: Builder, value: Value) -> Value:
    origin = origin_of(value)
    if origin and origin.count and algebra.bounds(origin.count)[0] > INT_MIN:
        return Float(None, Origin(opposite(origin.scores), origin.scale))
    return from_scores(opposite(pair(b, value)))


def absolute(b: Builder, value: Value) -> Value:
    scores = pair(b, value)
    return from_scores(tuple(algebra.binary("max", *both) for both in zip(scores, opposite(scores), strict=True)))


def power(b: Builder, base: Value, exponent: Value, general: Callable[..., object] = powers.power) -> Value:
    constant = constant_of(exponent)
    if constant == 1:
        return as_float(base)
    if constant == 2:
        return binary(b, ast.Mult, base, base)
    if constant == 0.5:
        return sqrt(b, base)
    if constant is not None and 0 <= constant < 2**22 and constant == int(constant):
        return from_scores(call_for_scores(b, powers.whole_power, *pair(b, base), Const(int(constant))))
    return from_scores(call_for_scores(b, general, *pair(b, base), *pair(b, exponent)))


def sqrt(b: Builder, value: Value) -> Value:
    b.fail_if(compare(b, "<", value, Static(0)), ValueError, "expected a nonnegative input")
    return from_scores(call_if_needed(b, roots.sqrt, *pair(b, value)))


def compare(b: Builder, relation: Relation, left: Value, right: Value) -> Expr:
    """Exact against any int, and against a constant of any size."""
    mine, theirs = constant_of(left), constant_of(right)
    if mine is not None and theirs is not None:
        return Const(int(("<" if mine < theirs else ">" if mine > theirs else "=") in relation))
    if mine is not None:
        return compare(b, algebra.MIRRORED[relation], right, left)
    origin = origin_of(left)
    if theirs is None:
        other = origin_of(right)
        return (origin and other and origin.compared(relation, other)) or in_order(
            relation, pair(b, left), pair(b, right)
        )
    if isinstance(theirs, float) and math.isnan(theirs):
        return FALSE
    return origin.is_ordered(relation, theirs) if origin else _against_constant(relation, pair(b, left), theirs)


def _against_constant(relation: Relation, scores: Pair, constant: float) -> Expr:
    if abs(constant) > LARGEST:
        return Const(int(("<" if constant > 0 else ">") in relation))
    held = float(constant) if abs(constant) >= SMALLEST else 0.0
    if held != constant:
        # No float lies between the two, so only the case of being equal to `held` has to be settled.
        if relation == "==":
            return FALSE
        relation = ("<=" if held < constant else "<") if "<" in relation else (">" if held < constant else ">=")
    high, low = to_pair(held)
    # A low score has the sign of its float, so it cannot lead from a short constant towards zero.
    if low == 0 and (high == 0 or relation in (("<", ">=") if high > 0 else (">", "<="))):
        return algebra.compare(relation, scores[0], Const(high))
    return in_order(relation, scores, (Const(high), Const(low)))


def extreme(b: Builder, operator: Operator, first: Value, second: Value) -> Value:
    """The `min` or `max` of two numbers, as a float."""
    first, second = with_pair(b, first), with_pair(b, second)
    is_second = compare(b, "<" if operator == "min" else ">", second, first)
    if isinstance(is_second, Const):
        return as_float(second if is_second.value else first)
    first, second = _alike(b, first, second), _alike(b, second, first)
    return b.merged(lambda take: b.branch(is_second, lambda: take(second), lambda: take(first)))


def _alike(b: Builder, value: Value, other: Value) -> Value:
    """Gives a constant the other's kind of origin, so that a choice between the two has one too."""
    constant = constant_of(value)
    if constant is None or type(other) is not Float:
        return value
    return Float(pair(b, value), other.origin and other.origin.holding(constant))


def rounded(way: str, b: Builder, value: Value) -> Value:
    """`way` names a function of `lang/doubles/rounding.py`."""
    if not is_float(value):
        return Number(number(value))
    if (origin := origin_of(value)) is None:
        return Number(call_for_scores(b, getattr(rounding, way), *pair(b, value))[0])
    goes_up = origin.rounds_up(way)
    if not origin.count and way in ("ceil", "nearest"):
        is_last = algebra.within(origin.floor, INT_MAX, INT_MAX)
        b.fail_if(algebra.both((is_last, goes_up)), OverflowError, "the float is too large for an int")
    return Number(algebra.binary("+", origin.floor, goes_up))


def thousandths(b: Builder, value: Value) -> Expr:
    """The nearest whole number of them. It is a fault if no score holds that."""
    if (constant := constant_of(value)) is not None:
        if not INT_MIN / 1000 <= constant <= INT_MAX / 1000:
            hint = f"They go from {INT_MIN / 1000} to {INT_MAX / 1000}."
            raise CompileError(f"{constant} does not fit in a score as thousandths", hint)
        return Const(round(Fraction(constant) * 1000))
    origin = origin_of(value)
    if origin is None or 1000 % origin.scale:
        return call_if_needed(b, digits.to_thousandths, *pair(b, value))[0]
    is_beyond = (origin.is_ordered("<", INT_MIN / 1000), origin.is_ordered(">", INT_MAX / 1000))
    b.fail_if(algebra.either(is_beyond), OverflowError, "the float is too large for a count of thousandths")
    step = Const(1000 // origin.scale)
    if origin.count:
        return algebra.binary("*", origin.count, step)
    return algebra.binary("+", algebra.binary("*", origin.floor, Const(1000)), algebra.binary("*", origin.rest, step))
