"""Multiplies floats, by long multiplication in digits of 15 bits."""

from mgc.lang.declarations import shared
from mgc.lang.doubles.bits import low_bits
from mgc.lang.doubles.form import BIAS, HALF_WORD, LEAD, WORD, packed, top_of, unsigned

__library__ = "inline"


@shared
def multiply(a_high: int, a_low: int, b_high: int, b_low: int) -> tuple[int, int]:
    """It costs less where `b_low` is 0, as for halves and whole numbers below 2**23, and least where both lows are."""
    if a_high == 0 or b_high == 0:
        return 0, 0
    sign, a_size, a_low = unsigned(a_high, a_low)
    b_sign, b_size, b_low = unsigned(b_high, b_low)
    exponent = a_size // LEAD + b_size // LEAD - BIAS
    a_top, b_top = top_of(a_size), top_of(b_size)
    if a_low == 0 and b_low != 0:
        a_top, b_top = b_top, a_top
        a_low, b_low = b_low, 0
    if b_low != 0:
        head, tail, lost = _long_product(a_top, a_low, b_top, b_low)
    elif a_low != 0:
        head, tail, lost = _mixed_product(a_top, a_low, b_top)
    else:
        head, tail, lost = _mixed_product(a_top, 0, b_top)
    unit, lift = 2**7, 2**23
    if head >= WORD:
        unit, lift = 2**8, 2**22
        exponent += 1
    low = head % unit * lift + tail // unit
    head //= unit
    excess = tail % unit * 2 - unit
    if excess == 0:
        excess = low % 2 + lost % HALF_WORD + low_bits(a_low * b_low)
    if excess > 0:
        low += 1
        if low == WORD:
            head, low = head + 1, 0
    return packed(sign * b_sign, exponent, head, low)


def _long_product(a_top: int, a_low: int, b_top: int, b_low: int) -> tuple[int, int, int]:
    """Gives bits 75 and up of the product, bits 45 to 74, and a number that ends in bits 30 to 44."""
    a3, a2, a1, a0 = a_top // HALF_WORD, a_top % HALF_WORD, a_low // HALF_WORD, a_low % HALF_WORD
    b3, b2, b1, b0 = b_top // HALF_WORD, b_top % HALF_WORD, b_low // HALF_WORD, b_low % HALF_WORD
    # The two fullest columns only fit if they start below zero. Each loan is paid back in the next column.
    third = (a0 * b0 // HALF_WORD + a0 * b1 + a1 * b0) // HALF_WORD - WORD + a1 * b1 + a0 * b2 + a2 * b0
    fourth = third // HALF_WORD - (WORD - HALF_WORD) + a0 * b3 + b0 * a3 + a1 * b2 + b1 * a2
    fifth = fourth // HALF_WORD + HALF_WORD + a1 * b3 + b1 * a3 + a2 * b2
    head = fifth // HALF_WORD + a_top * b3 + a3 * b2
    return head, fifth % HALF_WORD * HALF_WORD + fourth % HALF_WORD, third


def _mixed_product(a_top: int, a_low: int, b_top: int) -> tuple[int, int, int]:
    """Does the same where the second mantissa has no low word."""
    a3, a2, a1, a0 = a_top // HALF_WORD, a_top % HALF_WORD, a_low // HALF_WORD, a_low % HALF_WORD
    b3, b2 = b_top // HALF_WORD, b_top % HALF_WORD
    third = a0 * b2
    fourth = third // HALF_WORD + a0 * b3 + a1 * b2
    fifth = fourth // HALF_WORD + a1 * b3 + a2 * b2
    head = fifth // HALF_WORD + a_top * b3 + a3 * b2
    return head, fifth % HALF_WORD * HALF_WORD + fourth % HALF_WORD, third
