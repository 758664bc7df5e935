"""The `%` and `//` of floats."""

from mgc.lang.declarations import shared
from mgc.lang.doubles.addition import add, subtract
from mgc.lang.doubles.bits import low_bits, power_of_two
from mgc.lang.doubles.building import from_int, from_words, ldexp
from mgc.lang.doubles.division import divide
from mgc.lang.doubles.form import HALF_WORD, LEAD, ONE, WORD, less, top_of, unsigned
from mgc.lang.doubles.rounding import without_fraction

__library__ = "inline"

_STEP = 7
"""So many bits of the quotient are found at a time."""


@shared
def fmod(a_high: int, a_low: int, b_high: int, b_low: int) -> tuple[int, int]:
    """Gives the remainder with the sign of the dividend. The divisor must not be zero."""
    sign, a_size, a_low = unsigned(a_high, a_low)
    _, b_size, b_low = unsigned(b_high, b_low)
    if a_size < b_size:
        return a_high, a_low * sign
    _, top, low = _long_division(a_size, a_low, b_size, b_low)
    return from_words(sign, b_size // LEAD, top, low)


@shared
def modulo(a_high: int, a_low: int, b_high: int, b_low: int) -> tuple[int, int]:
    if b_high == 0:
        raise ZeroDivisionError("division by zero")
    sign, b_size, b_low = unsigned(b_high, b_low)
    a_size = abs(a_high)
    if a_size < b_size:
        if a_high * sign < 0:
            return add(a_high, a_low, b_high, b_low * sign)
        return a_high, a_low
    _, top, low = _long_division(a_size, abs(a_low), b_size, b_low)
    if a_high * sign < 0 and top + low > 0:
        low = b_low - low
        top = top_of(b_size) - top + low // WORD
        low %= WORD
    return from_words(sign, b_size // LEAD, top, low)


@shared
def floor_divide(a_high: int, a_low: int, b_high: int, b_low: int) -> tuple[int, int]:
    if b_high == 0:
        raise ZeroDivisionError("division by zero")
    if a_high == 0:
        return 0, 0
    sign, a_size, a_low = unsigned(a_high, a_low)
    b_sign, b_size, b_low = unsigned(b_high, b_low)
    sign *= b_sign
    if a_size < b_size:
        return min(sign, 0) * ONE, 0
    count, top, low = _long_division(a_size, a_low, b_size, b_low)
    if a_size - b_size >= 29 * LEAD:
        return _large_quotient(a_size * sign, a_low * sign, b_size, b_low, sign < 0 and top + low > 0)
    if sign < 0:
        count = -count - min(top + low, 1)
    return from_int(count)


@shared
def _long_division(a_size: int, a_low: int, b_size: int, b_low: int) -> tuple[int, int, int]:
    """Gives the last 30 bits of the whole quotient, and the remainder as two words at the divisor's exponent."""
    gap = a_size // LEAD - b_size // LEAD
    top, r1, r0 = top_of(a_size), a_low // HALF_WORD, a_low % HALF_WORD
    b_top, b1, b0 = top_of(b_size), b_low // HALF_WORD, b_low % HALF_WORD
    count = 0
    while gap > 0:
        lift = 1 << _STEP
        if gap < _STEP:
            lift = power_of_two(gap)
        gap -= _STEP
        top *= lift
        # The digit may be one too low. The next turn, or the test after the loop, makes up for that.
        digit = top // (b_top + 1)
        count = low_bits(count * lift + digit)
        r0 = r0 * lift - digit * b0
        r1 = r1 * lift - digit * b1 + r0 // HALF_WORD
        top = top - digit * b_top + r1 // HALF_WORD
        r0 %= HALF_WORD
        r1 %= HALF_WORD
    low = r1 * HALF_WORD + r0
    if not less(top, low, b_top, b_low):
        low -= b_low
        top = top - b_top + low // WORD
        low %= WORD
        count += 1
    return count, top, low


@shared
def _large_quotient(a_high: int, a_low: int, b_size: int, b_low: int, goes_down: bool) -> tuple[int, int]:
    """Rounds at each step where CPython does, since that shows in the last bits of a large quotient."""
    if b_size < 64 * LEAD:
        # The remainder could be too small for a float. Scaling both leaves the quotient as it is.
        a_high, a_low = ldexp(a_high, a_low, 64)
        b_size += 64 * LEAD
    high, low = fmod(a_high, a_low, b_size, b_low)
    high, low = subtract(a_high, a_low, high, low)
    high, low = divide(high, low, b_size, b_low)
    if goes_down:
        high, low = subtract(high, low, ONE, 0)
    whole_high, whole_low = without_fraction(high, low)
    high, low = subtract(high, low, whole_high, whole_low)
    if less(ONE - LEAD, 0, high, low):
        return add(whole_high, whole_low, ONE, 0)
    if high <= LEAD - ONE:
        return subtract(whole_high, whole_low, ONE, 0)
    return whole_high, whole_low
