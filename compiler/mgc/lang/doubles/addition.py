"""Adds and subtracts floats."""

from mgc.lang.declarations import shared
from mgc.lang.doubles.bits import shifted
from mgc.lang.doubles.building import from_words
from mgc.lang.doubles.form import LEAD, WORD, packed, top_of, unsigned

__library__ = "inline"

_WIDEST_GAP = 54
"""A float whose exponent is further below another's cannot change it."""


@shared
def add(a_high: int, a_low: int, b_high: int, b_low: int) -> tuple[int, int]:
    """The smaller operand is shifted into line with the larger, and `rest` keeps what falls off, for rounding."""
    if b_high == 0:
        return a_high, a_low
    if a_high == 0:
        return b_high, b_low
    sign, size, low = unsigned(a_high, a_low)
    direction, b_size, b_low = unsigned(b_high, b_low)
    direction *= sign
    if size < b_size:
        size, b_size = b_size, size
        low, b_low = b_low, low
        sign *= direction
    exponent = size // LEAD
    gap = exponent - b_size // LEAD
    top = top_of(size)
    b_top = top_of(b_size) * direction
    b_low *= direction
    rest = 0
    if gap > 30:
        b_top, b_low, rest = _shifted_far(b_top, b_low, gap)
    elif gap > 0:
        b_top, b_low, rest = shifted(b_top, b_low, gap)
    low += b_low
    top += b_top
    top += low // WORD
    low %= WORD
    if top < LEAD:
        # If one doubling is not enough, the gap was at most 1, and nothing is left in `rest`.
        low = low * 2 + rest // (WORD // 2)
        rest = rest % (WORD // 2) * 2
        top = top * 2 + low // WORD
        low %= WORD
        exponent -= 1
        if top < LEAD:
            return _cancelled(sign, exponent, top, low)
    elif top >= 2 * LEAD:
        rest = min(rest, 1) + low % 2 * (WORD // 2)
        low = low // 2 + top % 2 * (WORD // 2)
        top //= 2
        exponent += 1
    if low % 2 + rest > WORD // 2:
        low += 1
        if low == WORD:
            top, low = top + 1, 0
    return packed(sign, exponent, top, low)


def subtract(a_high: int, a_low: int, b_high: int, b_low: int) -> tuple[int, int]:
    return add(a_high, a_low, -b_high, -b_low)


@shared
def stride(high: int, low: int, sum_high: int, sum_low: int, ties: int) -> tuple[int, int, int, int, int]:
    """Tells how an addition that was just made repeats itself. It does not at the exponent `ties`.

    It gives two bounds that `high` must be strictly between, what is added to each score, and `WORD` with the sign.
    """
    sign = -1 if high < 0 else 1
    exponent = high * sign // LEAD
    if exponent == ties or sum_high * sign // LEAD != exponent or sum_high * sign % LEAD == 0:
        return 0, 0, 0, 0, 0
    word = WORD * sign
    step_low = (sum_low - low) % word
    step_high = sum_high - high + (sum_low - low - step_low) // WORD
    least = exponent * LEAD if high > 0 else -(exponent + 1) * LEAD
    return least + 2 - min(step_high, 0), least + LEAD - 2 - max(step_high, 0), step_high, step_low, word


@shared
def _shifted_far(top: int, low: int, gap: int) -> tuple[int, int, int]:
    """Shifts by more than a word. If bits fall off the third word too, it is made odd, so that it is never a tie."""
    if gap > _WIDEST_GAP:
        return 0, 0, 0
    low, rest, lost = shifted(top + low // WORD, low % WORD, gap - 30)
    if lost != 0:
        rest += 1 - rest % 2
    return 0, low, rest


def _cancelled(sign: int, exponent: int, top: int, low: int) -> tuple[int, int]:
    """Finishes a difference of close numbers, which is exact. It is negative if only `low` told them apart."""
    if top < 0:
        sign *= -1
        top = -low // WORD - top
        low = -low % WORD
    return from_words(sign, exponent, top, low)
