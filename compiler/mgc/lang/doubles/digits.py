"""Goes between floats and decimal digits. Like Python, it rounds the float's exact value, with ties to even."""

from mgc.lang.declarations import shared
from mgc.lang.doubles.addition import add
from mgc.lang.doubles.bits import power_of_two, shifted
from mgc.lang.doubles.building import from_binary, from_int, from_thousandths
from mgc.lang.doubles.division import divide, quotient
from mgc.lang.doubles.form import BIAS, HALF_WORD, INT_MAX, LEAD, ONE, WORD, less, to_pair, top_of, unsigned
from mgc.lang.doubles.multiplication import multiply
from mgc.lang.doubles.rounding import split, without_fraction

__library__ = "inline"

GROUP = 10**9
MOST_PLACES = 9
_MILLION = 10**6
_LARGEST_FACTOR = 10_000
"""It is the largest power of ten that a digit of 15 bits can be multiplied by."""
_TOO_LONG_HIGH, _TOO_LONG_LOW = to_pair(1e18)


def to_digits(high: int, low: int, places: int) -> tuple[int, int, int]:
    """Gives the digits of `format(abs(x), f".{places}f")`, for 0 to 9 places.

    They are the billions of the whole part, its last nine digits, and the digits after the point. The caller pads the
    last two with zeros, and writes a minus if `high` is negative. From 1e18 up, it is an OverflowError.
    """
    return _digits(abs(high), abs(low), _scale(places))


@shared
def for_a_command(high: int, low: int, scale: int) -> tuple[int, int, int]:
    """Gives a number with the sign of the rounded float, its whole part, and the rest times `scale`."""
    billions, units, decimals = _digits(abs(high), abs(low), scale)
    if billions > 2 or billions * GROUP > INT_MAX - units:
        raise OverflowError("the float is too large for a command")
    whole = billions * GROUP + units
    return high if max(whole, decimals) > 0 else 0, whole, decimals


def round_to(high: int, low: int, places: int) -> tuple[int, int]:
    """Gives `round(x, places)`, for 0 to 9 places."""
    return _round_to(high, low, _scale(places))


def from_decimal(whole: int, fraction: int, places: int) -> tuple[int, int]:
    """Gives whole + fraction / 10**places, for 0 to 9 places. Each of the two has its own sign.

    It is the nearest float if the digits together are below 2**53, as any position's are with up to 8 places.
    """
    high, low = from_int(whole)
    scale = _scale(places)
    high, low = _count_of(high, low, fraction, scale)
    return _divided(high, low, scale)


@shared
def from_coordinate(floor: int, rest: int) -> tuple[int, int]:
    """Gives the float nearest to floor + rest / 1000, for a rest from 0 to 999."""
    if rest % 125 == 0:
        return from_binary(floor, rest // 125 * (WORD // 8))
    if -INT_MAX // 1000 < floor < INT_MAX // 1000:
        return from_thousandths(floor * 1000 + rest)
    return from_decimal(floor, rest, 3)


@shared
def to_thousandths(high: int, low: int) -> int:
    """Gives the nearest count of thousandths, or an OverflowError if no score can hold that."""
    sign, size, low = unsigned(high, low)
    if size >= ONE + 22 * LEAD:
        raise OverflowError("the float is too large for a count of thousandths")
    whole, fraction = split(size, low)
    fraction = _decimals(size, low, whole, fraction, 1000)
    if whole >= INT_MAX // 1000 and (whole - INT_MAX // 1000) * 1000 + fraction + min(sign, 0) > INT_MAX % 1000:
        raise OverflowError("the float is too large for a count of thousandths")
    return whole * sign * 1000 + fraction * sign


def _scale(places: int) -> int:
    if not 0 <= places <= 9:
        raise ValueError("a float is rounded to between 0 and 9 places")
    scale: int = 10**places
    return scale


@shared
def _digits(size: int, low: int, scale: int) -> tuple[int, int, int]:
    billions = 0
    if size < ONE + 29 * LEAD:
        units, fraction = split(size, low)
    else:
        billions, units = _groups(size, low)
        fraction = _fraction_of_large(size, low)
    fraction = _decimals(size, low, units, fraction, scale)
    if fraction == scale:
        fraction = 0
        units += 1
        billions += units // GROUP
        units %= GROUP
    return billions, units, fraction


def _groups(size: int, low: int) -> tuple[int, int]:
    """Gives the whole part in two groups. Its bits are fed, ten at a time, into three groups of six digits."""
    if not less(size, low, _TOO_LONG_HIGH, _TOO_LONG_LOW):
        raise OverflowError("a float of 1e18 or more cannot be shown")
    top = top_of(size)
    first, second, third = 0, top // _MILLION, top % _MILLION
    remaining = size // LEAD - (BIAS + 22)
    while remaining > 0:
        lift = power_of_two(min(remaining, 10))
        unit = WORD // lift
        third = third * lift + low // unit
        second = second * lift + third // _MILLION
        first = first * lift + second // _MILLION
        third %= _MILLION
        second %= _MILLION
        low = low % unit * lift
        remaining -= 10
    return first * 1000 + second // 1000, second % 1000 * _MILLION + third


def _fraction_of_large(size: int, low: int) -> int:
    """Gives the fraction of a float of 2**22 or more, which always fits in 30 bits."""
    unit = power_of_two(max(BIAS + 52 - size // LEAD, 0))
    return low % unit * (WORD // unit)


@shared
def _decimals(size: int, low: int, whole: int, fraction: int, scale: int) -> int:
    """Gives the float's fraction times `scale`, rounded. Away from a tie, the 30 bits in `fraction` decide it."""
    if scale <= _LARGEST_FACTOR:
        product = fraction % HALF_WORD * scale // HALF_WORD + fraction // HALF_WORD * scale + (HALF_WORD // 2 + 1)
        if product % HALF_WORD > 1:
            return product // HALF_WORD
    return _exact_decimals(size, low, whole, fraction, scale)


@shared
def _exact_decimals(size: int, low: int, whole: int, fraction: int, scale: int) -> int:
    places = BIAS + 22 - size // LEAD
    second = third = 0
    if places > 60:
        return 0
    if places > 30:
        _, second, third = shifted(top_of(size), low, places - 30)
    elif places > 0:
        _, _, second = shifted(top_of(size), low, places)
    count = 0
    parity = whole % 2
    while scale > 1:
        factor = min(scale, _LARGEST_FACTOR)
        scale //= factor
        carry, third = _times(third, factor, 0)
        carry, second = _times(second, factor, carry)
        carry, fraction = _times(fraction, factor, carry)
        count = count * factor + carry
        parity = count % 2
    return count + 1 if fraction + min(max(second, third, parity), 1) > WORD // 2 else count


def _times(word: int, factor: int, carry: int) -> tuple[int, int]:
    """Gives word * factor + carry as two words."""
    lower = word % HALF_WORD * factor + carry
    upper = word // HALF_WORD * factor + lower // HALF_WORD
    return upper // HALF_WORD, upper % HALF_WORD * HALF_WORD + lower % HALF_WORD


@shared
def _round_to(high: int, low: int, scale: int) -> tuple[int, int]:
    sign, size, size_low = unsigned(high, low)
    if size >= ONE + 52 * LEAD:
        return high, low
    if size < ONE + 29 * LEAD:
        whole, fraction = split(size, size_low)
    else:
        # Of so large a whole part, only the last bit is needed, to break a tie.
        whole = size_low // power_of_two(BIAS + 52 - size // LEAD) % 2 + WORD
        fraction = _fraction_of_large(size, size_low)
    fraction = _decimals(size, size_low, whole, fraction, scale)
    if whole < WORD // scale:
        return quotient((whole * scale + fraction) * sign, scale)
    count_high, count_low = without_fraction(high, low)
    count_high, count_low = _count_of(count_high, count_low, fraction * sign, scale)
    if abs(count_high) >= ONE + 53 * LEAD:
        # Floats are further apart here than the decimals are, so none is nearer than this one.
        return high, low
    return _divided(count_high, count_low, scale)


@shared
def _count_of(high: int, low: int, fraction: int, scale: int) -> tuple[int, int]:
    scale_high, scale_low = from_int(scale)
    high, low = multiply(high, low, scale_high, scale_low)
    fraction_high, fraction_low = from_int(fraction)
    return add(high, low, fraction_high, fraction_low)


def _divided(high: int, low: int, scale: int) -> tuple[int, int]:
    scale_high, scale_low = from_int(scale)
    return divide(high, low, scale_high, scale_low)
