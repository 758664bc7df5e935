"""Fixed-point maths. A run-time float is a score that counts thousandths."""

from mgc.lang.arithmetic import isqrt, randint
from mgc.lang.declarations import shared
from mgc.lang.primitives import from_thousandths, thousandths

_LARGEST_WHOLE = 2_147_483
_LONGEST_SIDE = 26_000
"""Three squares of it fit in a score."""
_QUARTER = 16_384
"""Angles are worked on in 65,536ths of a turn, and ratios in 16,384ths."""
_STEPS_PER_MILLIRADIAN = 10.430378350470453
_ONE = 32_768
"""Logarithms are worked on in 32,768ths."""
_LOG2_OF_1000 = 326_559
_LOG2_OF_E = 1.4426950408889634


@shared
def multiply(x: int, y: int) -> int:
    """On thousandths, in parts, so that only a result that is itself too large wraps."""
    rest = x % 1000
    return x // 1000 * y + y // 1000 * rest + y % 1000 * rest // 1000


@shared
def divide(x: int, y: int) -> int:
    """Gives thousandths, for two numbers of one scale."""
    if y == 0:
        return x
    if -_LARGEST_WHOLE <= y <= _LARGEST_WHOLE:
        return x // y * 1000 + x % y * 1000 // y
    return x // y * 1000 + x % y // (y // 1000)


def truncated(x: float) -> int:
    count = thousandths(x)
    return (count + 999 if count < 0 else count) // 1000


def ceiling(x: float) -> int:
    return (thousandths(x) - 1) // 1000 + 1


@shared
def nearest(count: int, step: int) -> int:
    """How many steps are nearest to `count`. A tie goes to the even number, as in Python."""
    below = count // step
    return below + 1 if count % step * 2 + below % 2 > step else below


def rounded(x: float) -> int:
    return nearest(thousandths(x), 1000)


def rounded_to(x: float, step: int) -> float:
    return from_thousandths(nearest(thousandths(x), step) * step)


@shared
def root_of_whole(n: int) -> float:
    if n <= _LARGEST_WHOLE // 1000:
        return from_thousandths(isqrt(n * 1_000_000))
    root = isqrt(n)
    rest = n - root * root
    # The tangent gives a first guess, and the second term takes off what it overshoots.
    step = rest * 500 // root
    return from_thousandths(root * 1000 + step - step * step // (root * 2000))


@shared
def sqrt(x: float) -> float:
    count = thousandths(x)
    if count <= _LARGEST_WHOLE:
        return from_thousandths(isqrt(count * 1000))
    return root_of_whole(count) * 0.03162277660168379


@shared
def hypot(x: float, y: float, z: float) -> float:
    a, b, c = abs(thousandths(x)), abs(thousandths(y)), abs(thousandths(z))
    unit = max(a, b, c) // _LONGEST_SIDE + 1
    a, b, c = a // unit, b // unit, c // unit
    return from_thousandths(isqrt(a * a + b * b + c * c) * unit)


def _steps(angle: float) -> int:
    """It may wrap, which only drops whole turns."""
    return thousandths(angle * _STEPS_PER_MILLIRADIAN)


@shared
def _sine(steps: int) -> float:
    """A polynomial over the quarter turns on either side of 0, onto which the rest is mirrored."""
    z = abs((steps - _QUARTER) % (4 * _QUARTER) - 2 * _QUARTER) - _QUARTER
    square = z * z // _QUARTER
    value = (25_733 - (10_539 - 1191 * square // _QUARTER) * square // _QUARTER) * z // _QUARTER
    return from_thousandths((value * 1000 + _QUARTER // 2) // _QUARTER)


def sin(angle: float) -> float:
    return _sine(_steps(angle))


def cos(angle: float) -> float:
    return _sine(_steps(angle) + _QUARTER)


@shared
def atan2(y: float, x: float) -> float:
    across, along = abs(thousandths(y)), abs(thousandths(x))
    unit = max(across, along) // (4 * _ONE) + 1
    z = min(across, along) // unit * _QUARTER // (max(across, along) // unit)
    square = z * z // _QUARTER
    inner = (5262 - (2397 - 639 * square // _QUARTER) * square // _QUARTER) * square // _QUARTER
    angle = (16_371 - inner) * z // _QUARTER
    if across > along:
        angle = 25_736 - angle
    if x < 0:
        angle = 51_472 - angle
    size = (angle * 1000 + _QUARTER // 2) // _QUARTER
    return from_thousandths(-size if y < 0 else size)


@shared
def _log2(x: float) -> int:
    count, whole = max(thousandths(x), 1), 15
    for places in (8, 4, 2, 1):
        if count < _ONE * 2 >> places:
            count, whole = count << places, whole - places
        elif count >= _ONE << places:
            count, whole = count >> places, whole + places
    f = count - _ONE
    series = 1503 * f // _ONE
    for coefficient in (-6370, 13_612, -23_222, 47_246):
        series = (series + coefficient) * f // _ONE
    return whole * _ONE + series + 1 - _LOG2_OF_1000


@shared
def _exp2(exponent: int) -> float:
    whole, f = exponent // _ONE, exponent % _ONE
    series = 444 * f // _ONE
    for coefficient in (1705, 7910, 22_709):
        series = (series + coefficient) * f // _ONE
    count = (series + _ONE + 1) * 1000
    if whole > 15:
        return from_thousandths(count << whole - 15)
    return from_thousandths((count >> 14 - whole) + 1 >> 1 if whole < 15 else count)


def power(base: float, exponent: float) -> float:
    if base <= 0:
        return 1.0 if exponent == 0 else 0.0
    return _exp2(thousandths(from_thousandths(_log2(base)) * exponent))


def exp(x: float) -> float:
    return _exp2(thousandths(max(x, -20.0) * (_LOG2_OF_E * _ONE / 1000)))


def log(x: float) -> float:
    return from_thousandths(_log2(x) + 24) * (1000 / _ONE / _LOG2_OF_E)


def radians(x: float) -> float:
    return x * 0.017453292519943295


def degrees(x: float) -> float:
    return x * 57.29577951308232


def uniform(a: float, b: float) -> float:
    low, high = thousandths(min(a, b)), thousandths(max(a, b))
    return from_thousandths(randint(low, high))


def random() -> float:
    return from_thousandths(randint(0, 999))
