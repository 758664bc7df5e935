"""`exp` and `log`, with a relative error below 1e-7."""

import math

from mgc.lang.declarations import shared
from mgc.lang.doubles.addition import subtract
from mgc.lang.doubles.bits import polynomial, times
from mgc.lang.doubles.building import from_binary, from_int, ldexp
from mgc.lang.doubles.form import BIAS, HALF_WORD, LEAD, ONE, WORD, packed, top_of, unsigned
from mgc.lang.doubles.rounding import split

__library__ = "inline"

_TWO_TO_THE = (58_696, 332_627, 2_599_579, 14_892_968, 64_486_372, 186_065_213, 268_435_457)
"""2**x from 0 to 1, times 2**28. Like the other polynomials here, it meets its function at the Chebyshev nodes."""
_LOG_OVER_X = (
    *(-40_041_238, 68_775_714, -71_217_005, 76_230_470, -89_165_613),
    *(107_379_392, -134_226_207, 178_957_033, -268_435_394, 536_870_912),
)
"""log(1 + x) / x, times 2**29, where 1 + x is within a factor of sqrt(2) of 1."""
_LOG2_E = round(2**28 / math.log(2))
_LOG2_E_HEAD, _LOG2_E_TAIL = divmod(round(2**43 / math.log(2)), 2**21)
_LOG_2_HEAD, _LOG_2_TAIL = divmod(round(2**44 * math.log(2)), 2**22)
_ROOT_OF_TWO = round(math.sqrt(2) * LEAD)


@shared
def exp(high: int, low: int) -> tuple[int, int]:
    """The result is rounded to 25 bits, which hides the error where the true result is a short number."""
    sign, size, low = unsigned(high, low)
    # Every result from 256 on is out of range, and `packed` says so.
    whole, fraction = split(min(size, ONE + 8 * LEAD), low)
    head = whole * _LOG2_E_HEAD
    fraction = (times(fraction, _LOG2_E) + whole * _LOG2_E_TAIL // HALF_WORD + head % LEAD * 2**6 + 1) * sign
    exponent = head // LEAD * sign + fraction // 2**28 + BIAS
    mantissa = (polynomial(_TWO_TO_THE, fraction % 2**28 * 4) + 9) // 16
    return packed(1, exponent, mantissa // 4, mantissa % 4 * 2**28)


@shared
def log(high: int, low: int) -> tuple[int, int]:
    if high <= 0:
        raise ValueError("expected a positive input")
    doublings = high // LEAD - BIAS
    top = top_of(high)
    excess = top * 2**8 - WORD + low // 2**22
    if top >= _ROOT_OF_TWO:
        doublings += 1
        excess = excess // 2 - WORD // 2
    ratio = polynomial(_LOG_OVER_X, excess)
    if doublings == 0 and -WORD // 8 < excess < WORD // 8:
        return _log_near_one(high, low, ratio)
    head = doublings * _LOG_2_HEAD
    fraction = times(ratio, excess) + doublings * _LOG_2_TAIL // HALF_WORD + head % LEAD * 2**7 + 1
    return from_binary(head // LEAD + fraction // 2**29, fraction % 2**29 * 2)


def _log_near_one(high: int, low: int, ratio: int) -> tuple[int, int]:
    """The result is small, so the distance from 1 is needed with all of its bits."""
    high, low = subtract(high, low, ONE, 0)
    if high == 0:
        return 0, 0
    sign, size, low = unsigned(high, low)
    high, low = from_int(times(ratio, top_of(size) * 2**7 + low // 2**23) * sign)
    return ldexp(high, low, size // LEAD - (BIAS + 28))
