"""Divides floats, by Fourier's method.

Each 13-bit digit of the quotient comes from dividing by the first 16 bits of the divisor alone. What its other digits
owe is taken off later columns, so a digit may come out negative or too large, and no carry is needed until the end.
"""

from mgc.lang.declarations import shared
from mgc.lang.doubles.building import from_int
from mgc.lang.doubles.form import BIAS, LEAD, WORD, less, packed, top_of, unsigned

__library__ = "inline"

DIGIT = 2**13
DOUBT = 8
"""The digit after the last that is kept is off by less than this. So near to a tie, the exact remainder decides."""


@shared
def divide(a_high: int, a_low: int, b_high: int, b_low: int) -> tuple[int, int]:
    """It costs less where the divisor has at most 16 significant bits, as whole numbers up to 65,536 have."""
    if b_high == 0:
        raise ZeroDivisionError("division by zero")
    if a_high == 0:
        return 0, 0
    sign, a_size, a_low = unsigned(a_high, a_low)
    b_sign, b_size, b_low = unsigned(b_high, b_low)
    exponent = a_size // LEAD - b_size // LEAD + BIAS
    a_top, b_top = top_of(a_size), top_of(b_size)
    if less(a_top, a_low, b_top, b_low):
        a_top *= 2
        a_low *= 2
        exponent -= 1
    n0, n1, n2 = a_top * 2**6 + a_low // 2**24, a_low // 2**11 % DIGIT, a_low % 2**11 * 4
    d0, d1 = b_top // 2**7, b_top % 2**7
    if d1 == 0 and b_low == 0:
        upper, lower = _short_quotient(n0, n1, n2, d0)
    else:
        upper, lower = _long_quotient(
            n0, n1, n2, d0, d1 * 2**6 + b_low // 2**24, b_low // 2**11 % DIGIT, b_low % 2**11 * 4
        )
    return from_digits(sign * b_sign, exponent, upper, lower)


@shared
def quotient(dividend: int, divisor: int) -> tuple[int, int]:
    """Gives `dividend / divisor` for two ints."""
    a_high, a_low = from_int(dividend)
    b_high, b_low = from_int(divisor)
    return divide(a_high, a_low, b_high, b_low)


def from_digits(sign: int, exponent: int, upper: int, lower: int) -> tuple[int, int]:
    """Packs the mantissa upper * 2**26 + lower, where `lower` may be negative or too large."""
    lower += upper % 16 * 2**26
    return packed(sign, exponent, upper // 16 + lower // WORD, lower % WORD)


def _short_quotient(n0: int, n1: int, n2: int, divisor: int) -> tuple[int, int]:
    """A quotient is never exactly halfway between two floats, so ties need no rule."""
    column = n0 % divisor * DIGIT + n1
    upper = n0 // divisor * DIGIT + column // divisor
    column = column % divisor * DIGIT + n2
    return upper, column // divisor * DIGIT + (column % divisor * DIGIT + divisor // 2) // divisor


def _long_quotient(n0: int, n1: int, n2: int, d0: int, d1: int, d2: int, d3: int) -> tuple[int, int]:
    q0 = n0 // d0
    column = n0 % d0 * DIGIT + n1 - q0 * d1
    q1 = column // d0
    column = column % d0 * DIGIT + n2 - q1 * d1 - q0 * d2
    q2 = column // d0
    column = column % d0 * DIGIT - q2 * d1 - q1 * d2 - q0 * d3
    q3 = column // d0
    column = column % d0 * DIGIT - q3 * d1 - q2 * d2 - q1 * d3
    guard = column // d0 + (DIGIT // 2 + DOUBT)
    if guard % DIGIT < 2 * DOUBT:
        tie = guard // DIGIT * DIGIT - DIGIT // 2
        beyond = (-tie * d3 // DIGIT - tie * d2 - q3 * d3) // DIGIT - tie * d1 - q3 * d2 - q2 * d3
        if beyond // DIGIT + column - tie * d0 < 0:
            guard -= DIGIT
    return q0 * DIGIT + q1, q2 * DIGIT + q3 + guard // DIGIT
