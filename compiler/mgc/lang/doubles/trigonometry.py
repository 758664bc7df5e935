"""`sin` and `cos`, with an absolute error below 1e-7 for any angle, and `atan2`, with a relative one."""

import math

from mgc.lang.declarations import shared
from mgc.lang.doubles.bits import low_bits, polynomial, power_of_two, shifted, times
from mgc.lang.doubles.building import from_int, ldexp
from mgc.lang.doubles.form import BIAS, LEAD, ONE, WORD, less, to_pair, top_of, unsigned
from mgc.lang.doubles.rounding import split

__library__ = "inline"

_TURNS_PER_RADIAN = 0x28BE60DB9391054A7F09D5F47D4D377036D8A5664F10E4107F9458EAF7AEF1586DC91B8E909
"""The first 300 bits after the point of 1 / (2 * pi), which are enough for the largest float."""
_TURN_WORDS = (0, *((_TURNS_PER_RADIAN >> places) % WORD for places in range(270, -1, -30)))
QUARTER = WORD // 4
"""Angles are worked on in parts of a turn, of which there are 2**30."""
_SINE_OVER_X = (81_428, -2_509_412, 42_783_199, -346_799_153, 843_314_853)
"""sin(x * pi / 2) / x in x**2 from 0 to 1, times 2**29. Like the next, it is exact at the Chebyshev nodes."""
_ATAN_OVER_X = (
    *(1_485_137, -8_445_650, 22_622_464, -40_033_685, 57_006_943),
    *(-76_223_847, 107_330_546, -178_955_378, 536_870_902),
)
_PI = round(math.pi * 2**29)
_PI_HIGH, _PI_LOW = to_pair(math.pi)
_THREE_EIGHTHS_HIGH, _THREE_EIGHTHS_LOW = to_pair(math.pi * 0.75)
_TINY = ONE - 12 * LEAD
"""A smaller angle is its own sine, to 1e-8 of its size."""


@shared
def sin(high: int, low: int) -> tuple[int, int]:
    if -_TINY < high < _TINY:
        return high, low
    sign, size, low = unsigned(high, low)
    return _sine(_turns(size, low) * sign)


@shared
def cos(high: int, low: int) -> tuple[int, int]:
    if high == 0:
        return ONE, 0
    return _sine(_turns(abs(high), abs(low)) + QUARTER)


@shared
def _turns(size: int, low: int) -> int:
    """Gives the angle in parts of a turn, without its whole turns. The 1 makes up for what `times` drops."""
    if size >= ONE + 30 * LEAD:
        return _turns_of_huge(size, low)
    whole, fraction = split(size, low)
    parts = times(fraction, _TURN_WORDS[1]) + 1
    if whole >= 2**10:
        parts += times(whole, _TURN_WORDS[2]) + 1
    else:
        parts += (whole * (_TURN_WORDS[2] // 2**10) + 2**19) // 2**20
    return low_bits(whole * _TURN_WORDS[1] + parts)


def _turns_of_huge(size: int, low: int) -> int:
    """Splits the angle into words. For each, only two words of 1 / (2 * pi) give less than a turn and still count."""
    places = BIAS + 22 - size // LEAD
    first, second, third = shifted(top_of(size), low, places % 30)
    index = 1 - places // 30
    return low_bits(_word_turns(first, index) + _word_turns(second, index - 1) + _word_turns(third, index - 2))


@shared
def _word_turns(word: int, index: int) -> int:
    parts = times(word, _TURN_WORDS[index + 1]) + 1
    return low_bits(word * _TURN_WORDS[index] + parts)


@shared
def whole_sine(parts: int) -> int:
    """Gives the sine in 2**24ths, of an angle in parts of a turn. At 24 bits, 0, 0.5 and 1 come out exactly."""
    angle = (abs((parts - QUARTER) % WORD - 2 * QUARTER) - QUARTER) * 4
    return (times(polynomial(_SINE_OVER_X, times(angle, angle)), angle) + 17) // 32


@shared
def _sine(parts: int) -> tuple[int, int]:
    high, low = from_int(whole_sine(parts))
    if high > 0:
        high -= 24 * LEAD
    if high < 0:
        high += 24 * LEAD
    return high, low


@shared
def atan2(y_high: int, y_low: int, x_high: int, x_low: int) -> tuple[int, int]:
    """It is exact along the axes and the diagonals."""
    if y_high == 0:
        return (_PI_HIGH, _PI_LOW) if x_high < 0 else (0, 0)
    sign, y_size, y_low = unsigned(y_high, y_low)
    if x_high == 0:
        return (_PI_HIGH - LEAD) * sign, _PI_LOW * sign
    x_sign, x_size, x_low = unsigned(x_high, x_low)
    if x_size == y_size and x_low == y_low:
        if x_sign < 0:
            return _THREE_EIGHTHS_HIGH * sign, _THREE_EIGHTHS_LOW * sign
        return (_PI_HIGH - 2 * LEAD) * sign, _PI_LOW * sign
    is_steep = less(x_size, x_low, y_size, y_low)
    if is_steep:
        x_size, y_size = y_size, x_size
        x_low, y_low = y_low, x_low
    slope, halvings = _ratio(y_size, y_low, x_size, x_low)
    unit = power_of_two(halvings)
    small_slope = slope // unit
    angle = times(polynomial(_ATAN_OVER_X, times(small_slope, small_slope)), slope) + 1
    if is_steep:
        angle = _PI // 2 - angle // unit * x_sign
        halvings = 0
    elif x_sign < 0:
        angle = _PI - angle // unit
        halvings = 0
    high, low = from_int(angle * sign)
    return ldexp(high, low, -29 - halvings)


def _ratio(a_size: int, a_low: int, b_size: int, b_low: int) -> tuple[int, int]:
    """Divides a float by a larger one. It gives a fraction from 2**28 to 2**30, and how often to halve that."""
    halvings = b_size // LEAD - a_size // LEAD
    dividend = top_of(a_size) * 2**7 + a_low // 2**23
    if halvings > 0:
        halvings -= 1
    else:
        dividend *= 2
    divisor = top_of(b_size) * 2**7 + b_low // 2**23
    head = divisor // 2**14
    first = dividend // head
    second = (dividend % head * 2**14 - first * (divisor % 2**14)) // head
    return min((first * 2**14 + second) * 2, WORD), halvings
