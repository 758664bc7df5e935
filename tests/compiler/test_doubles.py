"""Holds the library of doubles to CPython's floats. Set `MGC_DOUBLES=100000` to try more cases than the default."""

import math
import operator
import os
import random
from fractions import Fraction

import pytest

from mgc.lang.doubles.form import from_pair, less, to_pair
from support.doubles import SMALLEST, TOO_LARGE, any_float, any_int, checked, game_float, two_floats

CASES = int(os.environ.get("MGC_DOUBLES", "1500"))
FAULTS = (ZeroDivisionError, ValueError, OverflowError)


@pytest.fixture
def rng():
    return random.Random(754)


def ours(name, *arguments):
    """Calls a function of the library with Python's numbers, and gives its result or the class of its exception."""
    module, function = name.split(".")
    scores = [score for x in arguments for score in (to_pair(x) if isinstance(x, float) else (x,))]
    try:
        result = getattr(checked(module), function)(*scores)
    except FAULTS as error:
        return type(error)
    if isinstance(result, tuple) and len(result) == 2:
        assert to_pair(from_pair(*result)) == result, (name, arguments)
        return from_pair(*result)
    return result


def pythons(function, *arguments):
    """Gives Python's result, as far as scores can hold it."""
    try:
        result = function(*arguments)
    except FAULTS as error:
        return type(error)
    if isinstance(result, complex):
        return ValueError
    if isinstance(result, int):
        return result if -(2**31) <= result < 2**31 else OverflowError
    return OverflowError if abs(result) >= TOO_LARGE else result if abs(result) >= SMALLEST else 0.0


def agree(name, function, *arguments):
    assert ours(name, *arguments) == pythons(function, *arguments), arguments


def close(name, function, *arguments, absolute=0):
    found, wanted = ours(name, *arguments), pythons(function, *arguments)
    if found != wanted and not absolute:
        # Within the error of an end of the range, a result may fall on either side of it.
        for inside, outside in ((found, wanted), (wanted, found)):
            end = {OverflowError: TOO_LARGE, 0.0: SMALLEST}.get(outside)
            if end and isinstance(inside, float) and math.isclose(abs(inside), end, rel_tol=1e-7):
                return
    if isinstance(found, float) and isinstance(wanted, float):
        assert abs(found - wanted) <= (absolute or 1e-7 * abs(wanted)), arguments
    else:
        assert found == wanted, arguments


def test_the_checked_copy_notices_a_score_that_would_wrap():
    with pytest.raises(AssertionError, match="does not fit"):
        checked("bits").times(2**31 - 1, 2**31 - 1)


def test_pairs_keep_value_sign_and_order(rng):
    assert to_pair(0.0) == to_pair(-0.0) == to_pair(SMALLEST / 2) == (0, 0)
    for _ in range(CASES):
        a, b = two_floats(rng)
        high, low = to_pair(a)
        assert from_pair(high, low) == a
        assert to_pair(-a) == (-high, -low)
        assert less(high, low, *to_pair(b)) == (a < b)


@pytest.mark.parametrize(
    ("number", "fault"), [(TOO_LARGE, OverflowError), (math.inf, OverflowError), (math.nan, ValueError)]
)
def test_a_float_that_has_no_pair_is_refused(number, fault):
    with pytest.raises(fault):
        to_pair(number)


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("addition.add", operator.add),
        ("addition.subtract", operator.sub),
        ("multiplication.multiply", operator.mul),
        ("division.divide", operator.truediv),
        ("remainders.modulo", operator.mod),
        ("remainders.floor_divide", operator.floordiv),
    ],
)
def test_operators(rng, name, function):
    ends = (
        0.0,
        0.5,
        1.0,
        math.nextafter(1, 0),
        2.0,
        SMALLEST,
        math.nextafter(SMALLEST, 1),
        math.nextafter(TOO_LARGE, 0),
    )
    for a in (*ends, 2.0**202, 8.351509473657147e-67):
        for b in ends:
            for x, y in ((a, b), (-a, b), (b, -a), (b, a)):
                agree(name, function, x, y)
    for _ in range(CASES):
        agree(name, function, *two_floats(rng))


def test_quotients_and_roots_next_to_a_tie(rng):
    for _ in range(CASES):
        divisor = rng.randrange(2**52, 2**53) | 1
        dividend = rng.choice((1, -1, 3, -3)) * pow(2**54, -1, divisor) % divisor
        agree("division.divide", operator.truediv, float(dividend), float(divisor))
        tie = Fraction(rng.randrange(2**53, 2**54) | 1)
        agree("division.divide", operator.truediv, float(tie * divisor), float(divisor))
        # Just above a power of two, the square of a tie is all but a float.
        tie = Fraction(2**53 + (rng.getrandbits(rng.randint(1, 27)) | 1))
        agree("roots.sqrt", math.sqrt, float(tie * tie))


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("roots.sqrt", math.sqrt),
        ("rounding.trunc", math.trunc),
        ("rounding.floor", math.floor),
        ("rounding.ceil", math.ceil),
        ("rounding.nearest", round),
        ("rounding.without_fraction", lambda x: float(int(x))),
        ("digits.to_thousandths", lambda x: round(Fraction(x) * 1000)),
    ],
)
def test_functions_of_one_float(rng, name, function):
    for x in (2147483.647, 2147483.6476, -2147483.648, -2147483.6486, 0.0625, 0.1875, 4194304.5, 4194305.5):
        agree(name, function, x)
    for _ in range(CASES):
        agree(name, function, game_float(rng))


def test_floats_from_ints(rng):
    for _ in range(CASES):
        a, b = any_int(rng), any_int(rng)
        agree("building.from_int", float, a)
        agree("division.quotient", operator.truediv, a, b)
        agree("building.from_thousandths", lambda count: count / 1000, a)
        agree("building.ldexp", math.ldexp, game_float(rng), rng.choice((b, rng.randint(-300, 300))))
        floor, rest = rng.choice((a % 60_000_000 - 30_000_000, a % 9 - 4)), rng.randrange(1000)
        assert ours("digits.from_coordinate", floor, rest) == (floor * 1000 + rest) / 1000


def test_whole_parts_and_fractions(rng):
    for _ in range(CASES):
        whole, fraction = any_int(rng), rng.getrandbits(rng.choice((0, 22))) << 8
        position = whole + fraction / 2**30
        assert ours("building.from_binary", whole, fraction) == position
        whole, places = rng.randint(-30_000_000, 30_000_000), rng.randint(0, 8)
        fraction = rng.randint(-(10**places), 10**places)
        assert ours("digits.from_decimal", whole, fraction, places) == float(whole + Fraction(fraction, 10**places))


def test_digits_and_rounding_to_places(rng):
    for _ in range(2 * CASES):
        places = rng.randint(0, 9)
        near_tie = (any_int(rng) + 0.5) / 10**places
        x = rng.choice((near_tie, game_float(rng), game_float(rng), 10.0 ** rng.randint(0, 18) - 0.0004))
        agree("digits.round_to", round, x, places)
        whole, _, fraction = f"{abs(x):.{places}f}".partition(".")
        wanted = (*divmod(int(whole), 10**9), int(fraction or 0)) if abs(x) < 1e18 else OverflowError
        assert ours("digits.to_digits", x, places) == wanted, (x, places)
    assert ours("digits.round_to", 1.5, 10) is ours("digits.to_digits", 1.5, -1) is ValueError


def test_approximate_functions(rng):
    for _ in range(CASES):
        a, b = two_floats(rng)
        close("trigonometry.sin", math.sin, a, absolute=1e-7)
        close("trigonometry.cos", math.cos, a, absolute=1e-7)
        close("trigonometry.atan2", math.atan2, a, b)
        close("exponentials.exp", math.exp, rng.choice((a, rng.uniform(-180, 180))))
        close("exponentials.log", math.log, rng.choice((a, 1 + any_float(rng, -53, -1))))
        close("roots.hypot", math.hypot, *rng.sample((a, b, rng.choice((0.0, game_float(rng)))), 3))


def test_powers(rng):
    for _ in range(CASES // 2):
        base, exponent = two_floats(rng)
        if base >= 0 or exponent.is_integer():
            close("powers.power", operator.pow, base, exponent)
        close("powers.math_pow", math.pow, base, exponent)
        close("powers.math_pow", math.pow, base, rng.uniform(-3, 3))
        close("powers.whole_power", operator.pow, base, rng.randint(-12, 12))
        base = 1 + any_float(rng, -52, -2)
        exponent = rng.uniform(-170, 170) / math.log(base)
        close("powers.power", operator.pow, base, exponent)
        close("powers.power", operator.pow, -base, float(round(exponent)))
        agree("powers.power", operator.pow, rng.randint(-40, 40) / 4, float(rng.randint(-9, 9)))
    assert ours("powers.power", -8.0, 0.5) is ValueError
    assert ours("powers.whole_power", -1.0, -(2**31)) == -ours("powers.whole_power", -1.0, 1 - 2**31) == 1


@pytest.mark.parametrize(
    ("name", "arguments", "result"),
    [
        ("trigonometry.sin", (0.0,), 0),
        ("trigonometry.sin", (math.pi / 6,), 0.5),
        ("trigonometry.sin", (math.pi / 2,), 1),
        ("trigonometry.sin", (-math.pi / 2,), -1),
        ("trigonometry.cos", (0.0,), 1),
        ("trigonometry.cos", (math.pi / 3,), 0.5),
        ("trigonometry.cos", (math.pi,), -1),
        ("trigonometry.cos", (math.tau,), 1),
        ("trigonometry.atan2", (0.0, 0.0), 0),
        ("trigonometry.atan2", (0.0, -2.0), math.pi),
        ("trigonometry.atan2", (-3.0, 0.0), -math.pi / 2),
        ("trigonometry.atan2", (0.1, 0.1), math.pi / 4),
        ("trigonometry.atan2", (5.0, -5.0), math.atan2(5, -5)),
        ("exponentials.exp", (0.0,), 1),
        ("exponentials.log", (1.0,), 0),
        ("roots.hypot", (3.0, 4.0, 0.0), 5),
        ("roots.hypot", (2.0, -3.0, 6.0), 7),
        ("roots.hypot", (0.0, -0.1, 0.0), 0.1),
        ("roots.hypot", (30_000_003.0, 40_000_004.0, 0.0), 50_000_005),
        ("powers.power", (2.0, 10.0), 1024),
        ("powers.power", (9.0, 0.5), 3),
        ("powers.power", (4.0, -1.5), 0.125),
        ("powers.power", (27.0, 1 / 3), 3),
        ("powers.power", (1.0, 0.3), 1),
        ("powers.power", (0.0, 0.0), 1),
    ],
)
def test_values_that_games_compare_against(name, arguments, result):
    assert ours(name, *arguments) == result


def test_a_built_pack_turns_ints_into_the_same_pairs(play, rng):
    demo = play("""
        from mgc.lang.doubles.building import from_int

        @game.function
        def part(number: int, index: int) -> int:
            high, low = from_int(number)
            return low if index else high
    """)
    for number in (0, -(2**31), *(any_int(rng) for _ in range(40))):
        assert tuple(demo.call("part", number=number, index=index) for index in (0, 1)) == to_pair(float(number))
