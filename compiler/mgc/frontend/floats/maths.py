"""Compiles the numeric functions of Python's standard library, for run-time ints and floats."""

import ast
import math
import random
from collections.abc import Callable
from functools import partial

from mgc.frontend.floats import floats
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import is_float, number, static
from mgc.frontend.model.float_forms import as_float, call_for_scores, call_if_needed, from_scores, pair
from mgc.frontend.model.values import NONE, Static, Value, is_none
from mgc.ir import algebra
from mgc.ir.expressions import INT_MIN
from mgc.lang import arithmetic
from mgc.lang.declarations import CompileError
from mgc.lang.doubles import digits, exponentials, powers, roots, trigonometry

type Handler = Callable[..., Value]


def written_in_python(function: Callable[..., object]) -> Handler:
    return lambda b, *arguments: b.call(function, *arguments)


def _of_floats(function: Callable[..., object], b: Builder, *arguments: Value) -> Value:
    """For a function that Python has a result for, whatever its arguments."""
    return from_scores(call_if_needed(b, function, *(score for value in arguments for score in pair(b, value))))


def _round(b: Builder, value: Value, places: Value = NONE) -> Value:
    if is_none(places):
        return floats.rounded("nearest", b, value)
    count = static(b, places, "the number of places")
    if not isinstance(count, int) or count < 0 or (count > digits.MOST_PLACES and is_float(value)):
        raise CompileError(f"`round` takes 0 to {digits.MOST_PLACES} places", "Scale the number, and round that.")
    if not is_float(value):
        return value
    return from_scores(call_if_needed(b, digits.round_to, *pair(b, value), Static(count)))


def _isqrt(b: Builder, value: Value) -> Value:
    b.fail_if(algebra.within(number(value), INT_MIN, -1), ValueError, "isqrt() argument must be nonnegative")
    return written_in_python(arithmetic.isqrt)(b, value)


PURE: list[tuple[Callable[..., object], Handler]] = [
    (int, partial(floats.rounded, "trunc")),
    (math.trunc, partial(floats.rounded, "trunc")),
    (math.ceil, partial(floats.rounded, "ceil")),
    (math.floor, partial(floats.rounded, "floor")),
    (round, _round),
    (float, lambda b, x: as_float(x)),
    (math.isqrt, _isqrt),
    (math.gcd, written_in_python(arithmetic.gcd)),
    (math.sqrt, floats.sqrt),
    (math.hypot, lambda b, x, y, z=None: _of_floats(roots.hypot, b, x, y, z or Static(0))),
    (math.pow, lambda b, x, y: floats.power(b, x, y, powers.math_pow)),
    (math.sin, lambda b, x: _of_floats(trigonometry.sin, b, x)),
    (math.cos, lambda b, x: _of_floats(trigonometry.cos, b, x)),
    (math.atan2, lambda b, y, x: _of_floats(trigonometry.atan2, b, y, x)),
    (math.exp, lambda b, x: from_scores(call_for_scores(b, exponentials.exp, *pair(b, x)))),
    (math.log, lambda b, x: from_scores(call_for_scores(b, exponentials.log, *pair(b, x)))),
    (math.radians, lambda b, x: floats.binary(b, ast.Mult, x, Static(math.radians(1)))),
    (math.degrees, lambda b, x: floats.binary(b, ast.Mult, x, Static(math.degrees(1)))),
]
"""Python itself answers when all the arguments are constants."""

RANDOM: list[tuple[object, Handler]] = [
    (random.randint, written_in_python(arithmetic.randint)),
    (random.randrange, written_in_python(arithmetic.randrange)),
    (random.uniform, written_in_python(arithmetic.uniform)),
    (random.random, written_in_python(arithmetic.random)),
]
