"""Square roots and lengths."""

from mgc.lang.declarations import shared
from mgc.lang.doubles.addition import add
from mgc.lang.doubles.building import ldexp
from mgc.lang.doubles.division import DIGIT, DOUBT, from_digits
from mgc.lang.doubles.form import BIAS, LEAD, ONE, top_of
from mgc.lang.doubles.multiplication import multiply

__library__ = "inline"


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
    """Gives the length of a vector, to its last two bits. For two dimensions, pass (0, 0) as the third."""
    longest = max(abs(x_high), abs(y_high), abs(z_high))
    # The squares of very long and very short sides would be out of range.
    places = 0 if ONE - 80 * LEAD < longest < ONE + 80 * LEAD else longest // LEAD - BIAS
    high = low = 0
    for side_high, side_low in ((x_high, x_low), (y_high, y_low), (z_high, z_low)):
        if places != 0:
            side_high, side_low = ldexp(side_high, side_low, -places)
        side_high, side_low = multiply(side_high, side_low, side_high, side_low)
        high, low = add(high, low, side_high, side_low)
    high, low = sqrt(high, low)
    if places != 0:
        high, low = ldexp(high, low, places)
    return high, low
