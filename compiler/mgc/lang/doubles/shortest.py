"""Spells a float as Python's `repr` does: with the fewest digits that lead back to it.

The float and its margin, which is half the way to the next float, are each held as a whole part and four words of 26
bits. Both are scaled until the float has one digit before the point. Digits are then taken off until what is left
lies within the margin.
"""

from mgc.lang.declarations import shared
from mgc.lang.doubles.form import BIAS, LEAD
from mgc.lang.primitives import change
from mgc.lang.storage import SCRATCH

__library__ = "inline"

SPELLED = SCRATCH.at("spelled_float")
"""A list of strings, whose sum is the text."""
_WORD = 2**26
_SLACK = 2**14
"""Scaling drops less than this from the last word. It decides a tie at the margin, which an even float wins."""
_LEAST_PLAIN, _MOST_PLAIN = -4, 15


@shared
def spell(high: int, low: int) -> None:
    SPELLED.assign([""])
    if high == 0:
        _add("0.0")
        return
    if high < 0:
        _add("-")
    size, low = abs(high), abs(low)
    is_lopsided = size % LEAD == 0 and low == 0  # The float below a power of two is half as far away.
    w, a, b, c, d = 1, size % LEAD * 16 + low // _WORD, low % _WORD, 0, 0
    mw, ma, mb, mc, md = 0, 0, 0, _WORD // 2 - low % 2, (_SLACK - low % 2 * 2 * _SLACK) % _WORD
    twos, tens = size // LEAD - BIAS, 0
    while twos != 0 or not 1 <= w <= 9:
        up, down, twos, tens = _next_step(w, twos, tens)
        w, a, b, c, d = _scaled(w, a, b, c, d, up, down)
        mw, ma, mb, mc, md = _scaled(mw, ma, mb, mc, md, up, down)
    count = 0
    while True:
        may_stop = _falls_short(a, b, c, d, 1 + is_lopsided, mw, ma, mb, mc, md)
        may_round_up = _falls_short(_WORD - 1 - a, _WORD - 1 - b, _WORD - 1 - c, _WORD - 1 - d, 1, mw, ma, mb, mc, md)
        if may_round_up and (not may_stop or _is_nearer_above(w, a, b)):
            w += 1
        if w == 10:  # Only the first digit can come to that.
            w, tens = 1, tens + 1
        _add_digit(w, count, tens)
        count += 1
        if may_stop or may_round_up:
            break
        w, a, b, c, d = _scaled(0, a, b, c, d, 10, 1)
        mw, ma, mb, mc, md = _scaled(mw, ma, mb, mc, md, 10, 1)
    _finish(count, tens)


def _next_step(whole: int, twos: int, tens: int) -> tuple[int, int, int, int]:
    """Gives a factor, a divisor, and the two exponents after them."""
    up = down = 1
    if whole > 9:
        down, tens = 10, tens + 1
    elif whole == 0:
        up, tens = 10, tens - 1
    elif twos >= 4:
        up, twos = 16, twos - 4
    elif twos > 0:
        up, twos = 2, twos - 1
    elif twos <= -4:
        down, twos = 16, twos + 4
    else:
        down, twos = 2, twos + 1
    return up, down, twos, tens


@shared
def _scaled(w: int, a: int, b: int, c: int, d: int, up: int, down: int) -> tuple[int, int, int, int, int]:
    if down > 1:
        a += w % down * _WORD
        b += a % down * _WORD
        c += b % down * _WORD
        d += c % down * _WORD
        return w // down, a // down, b // down, c // down, d // down
    d *= up
    c = c * up + d // _WORD
    b = b * up + c // _WORD
    a = a * up + b // _WORD
    return w * up + a // _WORD, a % _WORD, b % _WORD, c % _WORD, d % _WORD


def _falls_short(a: int, b: int, c: int, d: int, times: int, mw: int, ma: int, mb: int, mc: int, md: int) -> bool:
    """Whether a fraction, taken so many times, is less than the margin."""
    rest = (d * times - md) // _WORD + c * times - mc
    rest = rest // _WORD + b * times - mb
    rest = rest // _WORD + a * times - ma
    return rest // _WORD < mw


def _is_nearer_above(digit: int, a: int, b: int) -> bool:
    """Half-way goes to the even digit."""
    return (b + (digit % 2 * 2 - 1) * _SLACK) // _WORD + a >= _WORD // 2


def _add(words: str) -> None:
    change(t'data modify {SPELLED} append value "{words:raw}"')


@shared
def _add_number(number: int) -> None:
    change(t'data modify {SPELLED} append value "{number}"')


@shared
def _add_zeros(count: int) -> None:
    for _ in range(count):
        _add("0")


def _add_digit(digit: int, position: int, tens: int) -> None:
    point = tens + 1 if _LEAST_PLAIN <= tens <= _MOST_PLAIN else 1
    if position == 0 and point <= 0:
        _add("0.")
        _add_zeros(-point)
    elif position == point:
        _add(".")
    _add_number(digit)


def _finish(count: int, tens: int) -> None:
    if not _LEAST_PLAIN <= tens <= _MOST_PLAIN:
        _add("e-" if tens < 0 else "e+")
        _add_zeros(abs(tens) < 10)
        _add_number(abs(tens))
    elif count <= tens + 1:
        _add_zeros(tens + 1 - count)
        _add(".0")
