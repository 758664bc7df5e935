"""Turns floats into whole numbers. A result that no score can hold is an OverflowError."""

from mgc.lang.declarations import shared
from mgc.lang.doubles.bits import power_of_two
from mgc.lang.doubles.form import BIAS, INT_MAX, LEAD, ONE, WORD, top_of, unsigned

__library__ = "inline"

_BEYOND_INTS = ONE + 31 * LEAD
"""The `high` of 2.0**31, where 1.0 is worth 2**21 in `low`."""


@shared
def trunc(high: int, low: int) -> int:
    if high >= 0:
        return _whole_part(high, low)
    if high == -_BEYOND_INTS and low > -(2**21):
        return -INT_MAX - 1
    return -_whole_part(-high, -low)


@shared
def floor(high: int, low: int) -> int:
    if high >= 0:
        return _whole_part(high, low)
    return -1 - _whole_part_before(-high, -low)


@shared
def ceil(high: int, low: int) -> int:
    if high <= 0:
        return trunc(high, low)
    return _next_int(_whole_part_before(high, low))


@shared
def nearest(high: int, low: int) -> int:
    """Gives `round(x)`. A tie goes to the even number."""
    sign, size, low = unsigned(high, low)
    if size < ONE - LEAD:
        return 0
    if size < ONE + 22 * LEAD:
        unit = power_of_two(BIAS + 22 - size // LEAD)
        top = top_of(size)
        whole = top // unit
        if top % unit * 2 + min(whole % 2 + low, 1) > unit:
            whole += 1
        return whole * sign
    if high == -_BEYOND_INTS and low <= 2**20:
        return -INT_MAX - 1
    whole = _whole_part(size, low)
    unit = power_of_two(BIAS + 52 - size // LEAD)
    if low % unit * 2 + whole % 2 <= unit:
        return whole * sign
    return _next_int(whole) if sign > 0 else -1 - whole


@shared
def split(size: int, low: int) -> tuple[int, int]:
    """Gives the whole part of a float that is not negative, and the first 30 bits of its fraction."""
    places = BIAS + 22 - size // LEAD
    if places < 0:
        whole = _whole_part(size, low)
        unit = power_of_two(places + 30)
        return whole, low % unit * (WORD // unit)
    top = top_of(size)
    if places > 30:
        return 0, top // power_of_two(places - 30)
    unit = power_of_two(places)
    return top // unit, top % unit * (WORD // unit) + low // unit


@shared
def without_fraction(high: int, low: int) -> tuple[int, int]:
    """Rounds towards zero and gives a float, so it serves for any size."""
    sign, size, low = unsigned(high, low)
    if size < ONE:
        return 0, 0
    places = BIAS + 52 - size // LEAD
    if places >= 30:
        return (size - size % power_of_two(places - 30)) * sign, 0
    return high, (low - low % power_of_two(max(places, 0))) * sign


@shared
def _whole_part(size: int, low: int) -> int:
    if size < ONE:
        return 0
    if size < ONE + 23 * LEAD:
        return top_of(size) // power_of_two(BIAS + 22 - size // LEAD)
    if size >= _BEYOND_INTS:
        raise OverflowError("the float is too large for an int")
    unit = power_of_two(BIAS + 52 - size // LEAD)
    return top_of(size) * (WORD // unit) + low // unit


def _whole_part_before(size: int, low: int) -> int:
    """Gives the whole part of the float just before this one, which is one less than this one's ceiling."""
    low -= 1
    if low < 0:
        size -= 1
        low += WORD
    return _whole_part(size, low)


def _next_int(number: int) -> int:
    if number == INT_MAX:
        raise OverflowError("the float is too large for an int")
    return number + 1
