"""Makes floats from ints."""

from mgc.lang.declarations import shared
from mgc.lang.doubles.form import BIAS, HALF_WORD, INT_MAX, LEAD, ONE, WORD, packed, top_of, unsigned

__library__ = "inline"


@shared
def from_int(number: int) -> tuple[int, int]:
    if not -2 * LEAD < number < 2 * LEAD:
        return _from_long_int(number)
    if number == 0:
        return 0, 0
    sign = 1
    if number < 0:
        sign = -1
        number *= -1
    base = ONE + 21 * LEAD
    for places in (16, 8, 4, 2, 1):
        if number < 2 * LEAD >> places:
            number *= 1 << places
            base -= places * LEAD
    return (number + base) * sign, 0


@shared
def _from_long_int(number: int) -> tuple[int, int]:
    if number < -INT_MAX:
        return -(ONE + 31 * LEAD), 0
    sign = 1
    if number < 0:
        sign = -1
        number *= -1
    base = ONE + 29 * LEAD
    for places in (4, 2, 1):
        if number <= INT_MAX >> places:
            number *= 1 << places
            base -= places * LEAD
    return (number // 256 + base) * sign, number % 256 * LEAD * sign


@shared
def from_words(sign: int, exponent: int, top: int, low: int) -> tuple[int, int]:
    """Does what `packed` does, for a `top` below 2**23 that may lack its leading 1."""
    while top == 0:
        if low == 0:
            return 0, 0
        top = low // 2**7
        low = low % 2**7 * 2**23
        exponent -= 23
    lift = 1
    for places in (16, 8, 4, 2, 1):
        if top < 2 * LEAD >> places:
            top *= 1 << places
            lift *= 1 << places
            exponent -= places
    unit = WORD // lift
    return packed(sign, exponent, top + low // unit, low % unit * lift)


@shared
def ldexp(high: int, low: int, places: int) -> tuple[int, int]:
    """Multiplies by 2**places, for any int."""
    if high == 0:
        return 0, 0
    sign, size, low = unsigned(high, low)
    return packed(sign, max(min(places, 1000) + size // LEAD, -1), top_of(size), low)


@shared
def from_binary(whole: int, fraction: int) -> tuple[int, int]:
    """Gives whole + fraction / 2**30, for a fraction from 0 to 2**30 - 1, so `whole` is the floor of the result.

    It is exact if `whole` is below 2**23 in size, and for any `whole` if the fraction is a multiple of 2**8.
    Otherwise bits past the 53rd are dropped.
    """
    sign = 1
    if whole < 0:
        if fraction == 0:
            return from_int(whole)
        sign = -1
        whole = -1 - whole
        fraction = WORD - fraction
    exponent = BIAS + 22
    if whole >= 2 * LEAD:
        fraction = whole % 2**8 * LEAD + fraction // 2**8
        whole //= 2**8
        exponent += 8
    return from_words(sign, exponent, whole, fraction)


@shared
def from_thousandths(count: int) -> tuple[int, int]:
    """Gives `count / 1000`, by a short division of its 31 bits by 125. A tie cannot arise."""
    if count == 0:
        return 0, 0
    high, low = from_int(count)
    sign, size, low = unsigned(high, low)
    exponent, top, lift = size // LEAD - 10, top_of(size), 128
    if top >= 125 * LEAD // 64:
        exponent, lift = exponent + 1, 64
    column = top * lift % 125 * HALF_WORD + low // HALF_WORD * lift
    middle = column // 125
    low = middle % HALF_WORD * HALF_WORD + (column % 125 * HALF_WORD + 62) // 125
    return ((exponent - 1) * LEAD + top * lift // 125 + middle // HALF_WORD) * sign, low * sign
