"""Operators and library functions that the scoreboard lacks, written with those that it has."""

from mgc.lang.arguments import whole
from mgc.lang.declarations import shared
from mgc.lang.primitives import is_constant, query

__library__ = "inline"

_LIMIT, _FOR_FLOATS = "a limit of `randint`", "For a float, write `random.uniform(1, 2.5)`."
_WIDEST_RANGE = 2**31 - 1
"""The game refuses to draw from a range of this width."""
_RANDOM_STEPS = 2**30
ROUGH_ROOTS = {
    4: 4,
    225: 7,
    3_249: 34,
    21_316: 95,
    97_344: 222,
    342_225: 436,
    1_020_100: 784,
    2_617_924: 1_291,
    6_100_900: 2_019,
    13_155_129: 3_023,
    26_378_496: 4_359,
    49_632_025: 6_075,
    88_585_744: 8_224,
    151_856_329: 10_770,
    251_603_044: 13_981,
    404_854_641: 17_865,
    634_838_416: 22_516,
    972_628_969: 28_032,
    1_459_087_204: 34_515,
}
"""For the numbers below each limit."""
_HIGHEST_ROUGH_ROOT = 42_073


def isqrt(n: int) -> int:
    """The rough root is so near that two steps of Newton's method leave it less than a half too high."""
    root = _rough_root(n)
    root = (root + n // root) // 2
    root = (root + n // root) // 2
    return min(root, n // root)


def _rough_root(n: int) -> int:
    for limit, root in ROUGH_ROOTS.items():
        if n < limit:
            return root
    return _HIGHEST_ROUGH_ROOT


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
    first, end = (0, start) if stop is None else (start, stop)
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
