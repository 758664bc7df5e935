"""Operators on run-time floats, which are scores that count thousandths."""

import ast
import math
from fractions import Fraction

from mgc.frontend import calls, operators
from mgc.frontend.builder import Builder
from mgc.frontend.conversions import is_float, is_int, number, scaled
from mgc.frontend.values import SCALE, Number, Static, Value
from mgc.ir import algebra
from mgc.ir.expressions import INT_MAX, Const, Expr, Operator, Relation
from mgc.lang import decimals
from mgc.lang.declarations import Mistake

_SAME_SCALE: dict[type, Operator] = {ast.Add: "+", ast.Sub: "-", ast.Mod: "%"}
_LARGEST_WHOLE = INT_MAX // SCALE
_LARGEST_MULTIPLIED_OUT = 8


def _constant(value: Value) -> Fraction | None:
    """As it was written, so that 0.1 is a tenth."""
    if not (isinstance(value, Static) and isinstance(value.value, (int, float))):
        return None
    if not math.isfinite(value.value):
        raise Mistake(f"{value.value} is not a number that the game can hold", "Use a finite number.")
    return Fraction(repr(value.value)) if isinstance(value.value, float) else Fraction(value.value)


def _own_score(value: Value) -> tuple[Expr, int]:
    """An operand's score, and how many of it make 1."""
    return (scaled(value), SCALE) if is_float(value) else (number(value), 1)


def _times(b: Builder, value: Expr, factor: Fraction) -> Expr:
    """Rounded down. The factor keeps about nine digits, and only a result that is itself too large wraps."""
    if abs(factor) > INT_MAX:
        raise Mistake(f"a factor of {float(factor):g} is too large for a run-time float", "Work in a larger unit.")
    whole = int(factor) if abs(factor.numerator) * factor.denominator > INT_MAX else 0
    part = factor - whole
    part = part.limit_denominator(min(math.isqrt(int(INT_MAX / abs(part))), INT_MAX)) if part else part
    top, bottom = Const(part.numerator), Const(part.denominator)
    if not whole and (
        1 in (top.value, bottom.value) or max(map(abs, algebra.bounds(value))) * abs(top.value) <= INT_MAX
    ):
        return algebra.binary("//", algebra.binary("*", value, top), bottom)
    value = b.pinned(value)
    rest = algebra.binary("//", algebra.binary("*", algebra.binary("%", value, bottom), top), bottom)
    product = algebra.binary("+", algebra.binary("*", algebra.binary("//", value, bottom), top), rest)
    return algebra.binary("+", product, algebra.binary("*", value, Const(whole)))


def _called(b: Builder, function: object, *scores: Expr) -> Value:
    arguments: list[Value] = [Number(b.pinned(score)) for score in scores]
    return Number(number(calls.apply(b, Static(function), arguments, {})), float)


def binary(b: Builder, op: type, left: Value, right: Value) -> Value:
    if op in (ast.Div, ast.FloorDiv, ast.Mod) and not isinstance(right, Static):
        operators.require_divisor(b, _own_score(right)[0])
    if op in _SAME_SCALE:
        return Number(algebra.binary(_SAME_SCALE[op], scaled(left), scaled(right)), float)
    if op is ast.FloorDiv:
        return Number(algebra.binary("*", algebra.binary("//", scaled(left), scaled(right)), Const(SCALE)), float)
    if op is ast.Mult:
        return _product(b, left, right)
    if op is ast.Div:
        return _quotient(b, left, right)
    if op is ast.Pow:
        return _power(b, b.pin(left), b.pin(right))
    raise Mistake("this operator does not work on floats", "Round with `int(…)` first.")


def _product(b: Builder, left: Value, right: Value) -> Value:
    for value, other in ((left, right), (right, left)):
        if (factor := _constant(other)) is not None:
            score, unit = _own_score(value)
            return Number(_times(b, score, factor * SCALE / unit), float)
    if is_int(left) or is_int(right):
        return Number(algebra.binary("*", _own_score(left)[0], _own_score(right)[0]), float)
    return _called(b, decimals.multiply, scaled(left), scaled(right))


def _quotient(b: Builder, left: Value, right: Value) -> Value:
    if (divisor := _constant(right)) is not None:
        if not divisor:
            raise Mistake("this divides by zero", "Divide by another number.")
        score, unit = _own_score(left)
        return Number(_times(b, score, SCALE / divisor / unit), float)
    if is_int(left) and is_int(right):
        return _called(b, decimals.divide, number(left), number(right))
    if is_int(right):
        return Number(algebra.binary("//", scaled(left), number(right)), float)
    return _called(b, decimals.divide, scaled(left), scaled(right))


def _power(b: Builder, base: Value, exponent: Value) -> Value:
    constant = _constant(exponent)
    if constant == Fraction(1, 2):
        return sqrt(b, base)
    if constant is None or constant.denominator != 1 or abs(constant) > _LARGEST_MULTIPLIED_OUT:
        if is_int(exponent):
            raise Mistake("a float's whole exponent is a constant up to 8", "For a base above 0, use `float(n)`.")
        return calls.apply(b, Static(decimals.power), [Number(b.pinned(scaled(base)), float), exponent], {})
    product: Value = Number(Const(SCALE), float)
    for turn in range(abs(int(constant))):
        product = b.pin(_product(b, product, base) if turn else Number(scaled(base), float))
    return _quotient(b, Static(1), product) if constant < 0 else product


def sqrt(b: Builder, value: Value) -> Value:
    return calls.apply(b, Static(decimals.root_of_whole if is_int(value) else decimals.sqrt), [b.pin(value)], {})


def compare(relation: Relation, left: Value, right: Value) -> Expr:
    """Exact against a constant of any size or precision."""
    if isinstance(left, Static):
        return compare(algebra.MIRRORED[relation], right, left)
    if isinstance(right, Static) and isinstance(right.value, float) and math.isinf(right.value):
        return Const(int(relation != "==" and ("<" in relation) == (right.value > 0)))
    if (constant := _constant(right)) is None:
        return algebra.compare(relation, _saturated(left), _saturated(right))
    score, unit = _own_score(left)
    bound = constant * unit
    if relation == "==" and bound.denominator != 1:
        return Const(0)
    return algebra.compare(relation, score, Const(math.ceil(bound) if relation in ("<", ">=") else math.floor(bound)))


def _saturated(value: Value) -> Expr:
    if is_float(value):
        return scaled(value)
    limited = algebra.binary("max", algebra.binary("min", number(value), Const(_LARGEST_WHOLE)), Const(-_LARGEST_WHOLE))
    return algebra.binary("*", limited, Const(SCALE))
