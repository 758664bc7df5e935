"""Raises a float to a power, with a relative error below 1e-7.

The whole part of the exponent is done by multiplying, and a half by `sqrt`. So a whole power is exact whenever a float
can hold it, and is otherwise off by about as many last bits as the exponent is large.
"""

from mgc.lang.declarations import shared
from mgc.lang.doubles.addition import add, subtract
from mgc.lang.doubles.bits import power_of_two
from mgc.lang.doubles.building import ldexp
from mgc.lang.doubles.division import divide
from mgc.lang.doubles.exponentials import exp, log
from mgc.lang.doubles.form import BIAS, INT_MAX, LEAD, ONE, top_of
from mgc.lang.doubles.multiplication import multiply
from mgc.lang.doubles.roots import sqrt
from mgc.lang.doubles.rounding import trunc, without_fraction

__library__ = "inline"

_HALF = ONE - LEAD
_HUGE = ONE + 22 * LEAD
"""From this exponent on, the errors of repeated multiplying would show."""


def math_pow(x_high: int, x_low: int, y_high: int, y_low: int) -> tuple[int, int]:
    """Gives `math.pow(x, y)`, which differs from `x ** y` only in this exception."""
    if x_high == 0 and y_high < 0:
        raise ValueError("math domain error")
    return power(x_high, x_low, y_high, y_low)


@shared
def power(x_high: int, x_low: int, y_high: int, y_low: int) -> tuple[int, int]:
    """Gives `x ** y`. Where Python's result is a complex number, it is a ValueError."""
    if x_high == 0 and y_high != 0:
        if y_high < 0:
            raise ZeroDivisionError("zero to a negative power")
        return 0, 0
    whole_high, whole_low = without_fraction(y_high, y_low)
    is_whole = whole_high == y_high and whole_low == y_low
    if x_high < 0 and not is_whole:
        raise ValueError("math domain error")
    if not -_HUGE < y_high < _HUGE:
        return _huge_power(x_high, x_low, y_high, y_low)
    high, low = whole_power(x_high, x_low, trunc(y_high, y_low))
    if is_whole:
        return high, low
    y_high, y_low = subtract(y_high, y_low, whole_high, whole_low)
    part_high, part_low = _small_power(x_high, x_low, y_high, y_low)
    if whole_high == 0:
        return part_high, part_low
    return multiply(high, low, part_high, part_low)


@shared
def whole_power(high: int, low: int, exponent: int) -> tuple[int, int]:
    """Gives `x ** exponent` for an int exponent. Beyond 2**28 in size, the error passes 1e-7, so use `power`."""
    if exponent == 0:
        return ONE, 0
    if exponent > 0:
        return _repeated_product(high, low, exponent)
    if high == 0:
        raise ZeroDivisionError("zero to a negative power")
    if exponent >= -(BIAS - 1) and (abs(abs(high) // LEAD - BIAS) + 1) * -exponent < BIAS:
        # Dividing last rounds only once where the product is exact, so 10.0 ** -2 is 0.01.
        high, low = _repeated_product(high, low, -exponent)
        return divide(ONE, 0, high, low)
    high, low = divide(ONE, 0, high, low)
    return _repeated_product(high, low, -max(exponent, 1 - INT_MAX - exponent % 2))


@shared
def _repeated_product(high: int, low: int, count: int) -> tuple[int, int]:
    while count % 2 == 0:
        high, low = multiply(high, low, high, low)
        count //= 2
    result_high, result_low = high, low
    while count > 1:
        count //= 2
        high, low = multiply(high, low, high, low)
        if count % 2 == 1:
            result_high, result_low = multiply(result_high, result_low, high, low)
    return result_high, result_low


def _small_power(x_high: int, x_low: int, y_high: int, y_low: int) -> tuple[int, int]:
    """Serves for a positive base, and an exponent between -1 and 1."""
    if abs(y_high) == _HALF and y_low == 0:
        high, low = sqrt(x_high, x_low)
        if y_high > 0:
            return high, low
        return divide(ONE, 0, high, low)
    high, low = log(x_high, x_low)
    high, low = multiply(high, low, y_high, y_low)
    return exp(high, low)


def _huge_power(x_high: int, x_low: int, y_high: int, y_low: int) -> tuple[int, int]:
    """Only a base very near to 1 in size gives a result in range. Its logarithm is then 2 * (x - 1) / (x + 1)."""
    sign = -1 if x_high < 0 and _is_odd(abs(y_high), abs(y_low)) else 1
    sum_high, sum_low = add(abs(x_high), abs(x_low), ONE, 0)
    high, low = subtract(abs(x_high), abs(x_low), ONE, 0)
    high, low = divide(high, low, sum_high, sum_low)
    # Past 2**100 every exponent gives the same result, and the product could overflow.
    high, low = multiply(high, low, max(min(y_high, ONE + 100 * LEAD), -ONE - 100 * LEAD), y_low)
    high, low = ldexp(high, low, 1)
    high, low = exp(high, low)
    return high * sign, low * sign


def _is_odd(size: int, low: int) -> bool:
    """Serves for a whole float of 2**22 or more."""
    places = BIAS + 52 - size // LEAD
    if places == 30:
        return top_of(size) % 2 == 1
    return places >= 0 and low // power_of_two(places) % 2 == 1
