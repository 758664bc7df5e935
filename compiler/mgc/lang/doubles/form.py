"""How a float is held in two scores, `high` and `low`.

`abs(high)` is the exponent times 2**22 plus the first 22 bits of the fraction, and `abs(low)` is the other 30 bits.
Both carry the sign. So negation negates both, zero is (0, 0) and is the only float whose `high` is 0, and floats are
ordered as their pairs are.

Sizes run from 2**-254 to just under 2**256. A smaller result is 0, and a larger one is an OverflowError. There is no
infinity, NaN or negative zero.

In this package, `size` is `abs(high)`, and `top` is the first 23 bits of the mantissa, with its leading 1.
"""

import math

__library__ = "inline"

LEAD = 2**22
"""The leading 1 in `top`, which is also one step of the exponent in `high`."""
WORD = 2**30
HALF_WORD = 2**15
BIAS = 255
LARGEST_EXPONENT = 510
"""It leaves room in `high` for a sum that turns out too large."""
ONE = BIAS * LEAD
"""The `high` of 1.0. That of 2.0**n is `ONE + n * LEAD`."""
INT_MAX = 2**31 - 1
SMALLEST, LARGEST = 2.0**-254, math.nextafter(2.0**256, 0)


def to_pair(number: float) -> tuple[int, int]:
    """Gives the scores of a Python float, at build time. Infinity and NaN are refused as `int` refuses them."""
    fraction, exponent = math.frexp(abs(number))
    top, low = divmod(int(math.ldexp(fraction, 53)), WORD)
    return packed(-1 if number < 0 else 1, exponent - 1 + BIAS, top, low) if number else (0, 0)


def from_pair(high: int, low: int) -> float:
    """Gives the Python float that two scores hold, at build time."""
    size = math.ldexp(top_of(abs(high)) * WORD + abs(low), abs(high) // LEAD - BIAS - 52)
    return math.copysign(size, high) if high else 0.0


def less(a_high: int, a_low: int, b_high: int, b_low: int) -> bool:
    return a_high < b_high or (a_high == b_high and a_low < b_low)


def top_of(size: int) -> int:
    return size % LEAD + LEAD


def unsigned(high: int, low: int) -> tuple[int, int, int]:
    """Gives the sign as 1 or -1, and the pair without it."""
    sign = 1
    if high < 0:
        sign = -1
    return sign, high * sign, low * sign


def packed(sign: int, exponent: int, top: int, low: int) -> tuple[int, int]:
    """Joins the parts of a float. `top` may have been rounded up to 2**23, which carries into the exponent."""
    if exponent >= LARGEST_EXPONENT:  # noqa: SIM102 (joined, the second test would cost every call)
        if exponent > LARGEST_EXPONENT or top == 2 * LEAD:
            raise OverflowError("the result is too large for a float")
    if exponent < 1:
        sign *= max(top // (2 * LEAD) + exponent, 0)
    return ((exponent - 1) * LEAD + top) * sign, low * sign
