"""Square roots and lengths."""

from mgc.lang.arithmetic import isqrt
from mgc.lang.declarations import shared
from mgc.lang.doubles.bits import power_of_two
from mgc.lang.doubles.division import DIGIT, DOUBT, from_digits
from mgc.lang.doubles.form import BIAS, LEAD, packed, top_of

_SIDE_DIGIT = 2**14


@shared
def sqrt(high: int, low: int) -> tuple[int, int]:
    """It goes digit by digit as `division` does, with twice the first digit of the root as the divisor."""
    if high < 0:
        raise ValueError("expected a nonnegative input")
    if high == 0:
        return 0, 0
    exponent = high // LEAD + BIAS
    top = top_of(high)
    if exponent % 2 == 1:
        top *= 2
        low *= 2
    exponent //= 2
    column = top * 16 + low // 2**26
    r0 = column // 24_576 + 5800
    r0 = (column // r0 + r0) // 2
    r0 = (column // r0 + r0) // 2
    r0 = min(column // r0, r0)
    column -= r0 * r0
    if column == 0 and low == 0:
        return (exponent - 1) * LEAD + r0 * 2**9, 0
    divisor = r0 * 2
    column = column * DIGIT + low // DIGIT % DIGIT
    r1 = column // divisor
    column = column % divisor * DIGIT + low % DIGIT - r1 * r1
    r2 = column // divisor
    column = column % divisor * DIGIT - r1 * r2 * 2
    r3 = column // divisor
    column = column % divisor * DIGIT - r1 * r3 * 2 - r2 * r2
    guard = column // divisor + (DIGIT // 2 + DOUBT)
    if guard % DIGIT < 2 * DOUBT:
        tie = guard // DIGIT * DIGIT - DIGIT // 2
        beyond = (-tie * tie // DIGIT - tie * r3 * 2) // DIGIT - tie * r2 * 2 - r3 * r3
        beyond = beyond // DIGIT - tie * r1 * 2 - r2 * r3 * 2
        if beyond // DIGIT + column - tie * divisor < 0:
            guard -= DIGIT
    return from_digits(1, exponent, r0 * DIGIT + r1, r2 * DIGIT + r3 + guard // DIGIT)


@shared
def hypot(x_high: int, x_low: int, y_high: int, y_low: int, z_high: int, z_low: int) -> tuple[int, int]:
    """Gives the length of a vector to 28 bits. For two dimensions, pass (0, 0) as the third.

    It is exact along an axis, and where the sides and the length are whole numbers below 2**28.
    """
    x_high, y_high, z_high = abs(x_high), abs(y_high), abs(z_high)
    longest = max(x_high, y_high, z_high)
    if min(x_high, y_high) == 0 and min(x_high + y_high, z_high) == 0:
        return longest, abs(x_low + y_low + z_low)
    exponent = longest // LEAD
    first = second = third = 0
    for size, low in ((x_high, x_low), (y_high, y_low), (z_high, z_low)):
        if size != 0:
            side = top_of(size) * 2**5 + abs(low) // 2**25
            gap = exponent - size // LEAD
            if gap > 0:
                side //= power_of_two(gap)
            upper, lower = side // _SIDE_DIGIT, side % _SIDE_DIGIT
            first += upper * upper
            second += upper * lower
            third += lower * lower
    second = second * 2 + third // _SIDE_DIGIT
    first += second // _SIDE_DIGIT
    upper = isqrt(first)
    divisor = upper * 2
    column = (first - upper * upper) * _SIDE_DIGIT + second % _SIDE_DIGIT
    lower = column // divisor
    if column % divisor * _SIDE_DIGIT + third % _SIDE_DIGIT < lower * lower:
        lower -= 1
    length = upper * _SIDE_DIGIT + lower
    if length >= 2**28:
        return packed(1, exponent + 1, length // 2**6, length % 2**6 * 2**24)
    return packed(1, exponent, length // 2**5, length % 2**5 * 2**25)
