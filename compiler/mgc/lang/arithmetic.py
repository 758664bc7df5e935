"""Operators and library functions that the scoreboard lacks, written with those that it has."""

from mgc.lang.arguments import whole
from mgc.lang.declarations import shared
from mgc.lang.primitives import is_constant, query

__library__ = "inline"

_LIMIT, _FOR_FLOATS = "a limit of `randint`", "For a float, write `random.uniform(1, 2.5)`."
_WIDEST_RANGE = 2**31 - 1
"""The game refuses to draw from a range of this width."""
_RANDOM_STEPS = 2**30


def isqrt(n: int) -> int:
    """The rough root is so near that a step of Newton's method leaves it less than a half too high."""
    root = _rough_root(n)
    root = (root + n // root) // 2
    return min(root, n // root)


def _rough_root(n: int) -> int:
    """Fourteen lines follow the curve."""
    if n < 38_725_729:
        if n < 398_161:
            if n < 6_889:
                return n // 16 + 3 if n < 256 else n // 94 + 19
            return n // 334 + 73 if n < 66_564 else n // 871 + 199
        if n < 5_560_164:
            return n // 1_890 + 444 if n < 1_684_804 else n // 3_656 + 873
        return n // 6_302 + 1_522 if n < 15_555_136 else n // 10_167 + 2_473
    if n < 690_375_625:
        if n < 185_041_609:
            return n // 15_600 + 3_820 if n < 87_928_129 else n // 22_980 + 5_648
        return n // 32_755 + 8_071 if n < 366_799_104 else n // 45_427 + 11_217
    return n // 61_518 + 15_216 if n < 1_242_069_049 else n // 81_584 + 20_207


@shared
def power(base: int, exponent: int) -> int:
    result = 1
    while exponent > 0:
        if exponent % 2:
            result *= base
        base *= base
        exponent //= 2
    return result


@shared
def shift_left(number: int, places: int) -> int:
    return number * power(2, places)


@shared
def shift_right(number: int, places: int) -> int:
    if places > 30:
        return -1 if number < 0 else 0
    return number // power(2, places)


@shared
def bit_and(left: int, right: int) -> int:
    result = 0
    bit = 1
    while left and right and bit:
        result += bit * (left % 2) * (right % 2)
        left //= 2
        right //= 2
        bit *= 2
    return result


@shared
def bit_or(left: int, right: int) -> int:
    return left + right - bit_and(left, right)


@shared
def bit_xor(left: int, right: int) -> int:
    return left + right - 2 * bit_and(left, right)


def randint(a: int, b: int) -> int:
    if is_constant(a) and is_constant(b) and a < b and 0 < b - a < _WIDEST_RANGE:
        return query(t"random value {whole(a, _LIMIT, _FOR_FLOATS)}..{whole(b, _LIMIT, _FOR_FLOATS)}")
    return _randint(a, b)


@shared
def _randint(a: int, b: int) -> int:
    if b < a:
        raise ValueError("empty range for randint()")
    if b == a:
        return a
    if 0 < b - a < _WIDEST_RANGE:
        return a + query(t"random value 0..{b - a}")
    # At least half of all ints are in such a range, so few draws miss.
    while not a <= (drawn := query(t"random value 0..65535") * 65536 + query(t"random value 0..65535")) <= b:
        pass
    return drawn


def randrange(start: int, stop: int | None = None) -> int:
    # A variable would hide that the bounds are known at build time, which makes the draw one command.
    return _draw_below(0, start) if stop is None else _draw_below(start, stop)


def _draw_below(first: int, end: int) -> int:
    if end <= first:
        raise ValueError("empty range for randrange()")
    return randint(first, end - 1)


def random() -> float:
    return randint(0, _RANDOM_STEPS - 1) / _RANDOM_STEPS


def uniform(a: float, b: float) -> float:
    return a + (float(b) - a) * random()


def rounded_off(total: float, item: float, result: float) -> float:
    """What is lost when `total + item` is rounded to `result`."""
    return total - result + item if abs(total) >= abs(item) else item - result + total


@shared
def range_length(start: int, stop: int, step: int) -> int:
    if step > 0:
        return (stop - start - 1) // step + 1 if start < stop else 0
    return (start - stop - 1) // -step + 1 if step < 0 and start > stop else 0


@shared
def gcd(a: int, b: int) -> int:
    while b != 0:
        a, b = b, a % b
    return abs(a)


def choice[T](options: tuple[T, ...]) -> T:
    if not options:
        raise IndexError("Cannot choose from an empty sequence")
    return options[randint(0, len(options) - 1)]
