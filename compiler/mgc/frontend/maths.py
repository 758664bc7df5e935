"""The numeric functions of Python's standard library, on run-time ints and floats."""

import math
import random
from collections.abc import Callable

from mgc.frontend import calls, floats
from mgc.frontend.builder import Builder
from mgc.frontend.conversions import is_float, number, scaled, static
from mgc.frontend.values import NONE, SCALE, Number, Static, Value, is_none
from mgc.ir import algebra
from mgc.ir.expressions import INT_MIN, Const
from mgc.lang import arithmetic, decimals
from mgc.lang.declarations import Mistake

type Handler = Callable[..., Value]


def written_in_python(function: Callable[..., object]) -> Handler:
    return lambda b, *arguments: calls.apply(b, Static(function), list(arguments), {})


def _on_floats(function: Callable[..., object]) -> Handler:
    return lambda b, *arguments: written_in_python(function)(b, *(b.pin(_float(b, value)) for value in arguments))


def _float(b: Builder, value: Value) -> Value:
    return Number(scaled(value), float)


def _rounding(function: Callable[[float], int]) -> Handler:
    return lambda b, value: written_in_python(function)(b, value) if is_float(value) else Number(number(value))


def _floor(b: Builder, value: Value) -> Value:
    return Number(algebra.binary("//", scaled(value), Const(SCALE)) if is_float(value) else number(value))


def _round(b: Builder, value: Value, places: Value = NONE) -> Value:
    if is_none(places):
        return _rounding(decimals.rounded)(b, value)
    digits = static(b, places, "the number of places")
    if not isinstance(digits, int) or digits < 0:
        raise Mistake("`round` takes 0 or more places", "Divide, round, and multiply again.")
    if not is_float(value) or 10**digits >= SCALE:
        return value
    return written_in_python(decimals.rounded_to)(b, value, Static(SCALE // 10**digits))


def _isqrt(b: Builder, value: Value) -> Value:
    b.fail_if(algebra.within(number(value), INT_MIN, -1), ValueError, "isqrt() argument must be nonnegative")
    return written_in_python(arithmetic.isqrt)(b, value)


def _hypot(b: Builder, x: Value, y: Value, z: Value | None = None) -> Value:
    return _on_floats(decimals.hypot)(b, x, y, z or Static(0))


def _pow(b: Builder, base: Value, exponent: Value) -> Value:
    return written_in_python(decimals.power)(b, b.pin(_float(b, base)), exponent)


PURE: list[tuple[Callable[..., object], Handler]] = [
    (int, _rounding(decimals.truncated)),
    (math.trunc, _rounding(decimals.truncated)),
    (math.ceil, _rounding(decimals.ceiling)),
    (math.floor, _floor),
    (round, _round),
    (float, _float),
    (math.isqrt, _isqrt),
    (math.gcd, written_in_python(arithmetic.gcd)),
    (math.sqrt, floats.sqrt),
    (math.hypot, _hypot),
    (math.pow, _pow),
    (math.sin, _on_floats(decimals.sin)),
    (math.cos, _on_floats(decimals.cos)),
    (math.atan2, _on_floats(decimals.atan2)),
    (math.exp, _on_floats(decimals.exp)),
    (math.log, _on_floats(decimals.log)),
    (math.radians, _on_floats(decimals.radians)),
    (math.degrees, _on_floats(decimals.degrees)),
]
"""Python itself answers when all the arguments are constants."""

RANDOM: list[tuple[object, Handler]] = [
    (random.randint, written_in_python(arithmetic.randint)),
    (random.randrange, written_in_python(arithmetic.randrange)),
    (random.choice, written_in_python(arithmetic.choice)),
    (random.uniform, written_in_python(decimals.uniform)),
    (random.random, written_in_python(decimals.random)),
]
