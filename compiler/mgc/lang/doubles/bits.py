"""Shifts and products of numbers that span more than one score."""

from mgc.lang.declarations import shared
from mgc.lang.doubles.form import HALF_WORD, WORD

__library__ = "inline"

_POWERS: tuple[int, ...] = tuple(2**places for places in range(31))


@shared
def power_of_two(places: int) -> int:
    """Gives 2**places for 0 to 30 places, and 2**30 for more."""
    for count, power in enumerate(_POWERS[:-1]):
        if places == count:
            return power
    return WORD


def low_bits(number: int) -> int:
    """Gives the last 30 bits. They are the same whether or not the sums and products in the argument wrapped."""
    return number % WORD


def shifted(top: int, low: int, places: int) -> tuple[int, int, int]:
    """Shifts two words right by 0 to 30 places. The third word of the result holds the bits that fell off."""
    unit = power_of_two(places)
    lift = WORD // unit
    rest = low % unit * lift
    low //= unit
    low += top % unit * lift
    return top // unit, low, rest


def times(number: int, fraction: int) -> int:
    """Gives number * fraction / 2**30, up to 2 too low. Neither may be larger than 2**30 in size."""
    return times_halves(number, fraction // HALF_WORD, fraction % HALF_WORD)


def times_halves(number: int, upper: int, lower: int) -> int:
    head = number // HALF_WORD
    return (number % HALF_WORD * upper + head * lower) // HALF_WORD + head * upper


def polynomial(coefficients: tuple[int, ...], fraction: int) -> int:
    """Evaluates a polynomial at fraction / 2**30, in the scale of its coefficients. The highest power comes first."""
    upper, lower = fraction // HALF_WORD, fraction % HALF_WORD
    total = coefficients[0]
    for coefficient in coefficients[1:]:
        total = times_halves(total, upper, lower) + coefficient
    return total
