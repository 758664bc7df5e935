"""Finds and cuts out parts of a string."""

from mgc.lang.declarations import shared
from mgc.lang.primitives import attempt, change
from mgc.lang.strings import pieces
from mgc.lang.strings.pieces import LETTERS, OTHER, TEXT, WORK, are_alike, is_flat, move_first

__library__ = "inline"

PASSED = WORK.at("passed")
_WINDOW = WORK.at("window")


@shared
def cut(start: int, stop: int) -> None:
    """Makes `TEXT` a part of itself, for ends from 0. A flat one stays flat, and is read no further than it must be."""
    pieces.rewind()
    first = pieces.read(start, False)[1]
    if is_flat(TEXT):
        last = len(TEXT) if stop >= len(TEXT) else first + pieces.read(stop - start, False)[1]
        change(t"data modify {TEXT} set string {TEXT} {first} {last}")
    else:
        LETTERS.assign([])
        pieces.read(stop - start, True)
        TEXT.assign(pieces.from_letters(LETTERS))


@shared
def pick(start: int, stop: int, step: int) -> None:
    """Gives `PASSED` any slice of `LETTERS`."""
    length, low = len(LETTERS), 0 if step > 0 else -1
    start = max(start + length, low) if start < 0 else min(start, length + low)
    stop = max(stop + length, low) if stop < 0 else min(stop, length + low)
    PASSED.assign([])
    for position in range(length):
        if (position - start) % step == 0:
            if start <= position < stop and step > 0:
                change(t"data modify {PASSED} append from {LETTERS}[0]")
            elif stop < position <= start and step < 0:
                change(t"data modify {PASSED} prepend from {LETTERS}[0]")
        LETTERS.at("[0]").remove()


@shared
def seek() -> bool:
    """Takes from `LETTERS` up to the end of the next run that equals `OTHER`. `PASSED` gets what came before it."""
    PASSED.assign([])
    _WINDOW.assign([])
    missing = len(OTHER)
    while True:
        if missing > 0:
            missing -= 1
        elif are_alike(_WINDOW, OTHER):
            return True
        else:
            move_first(_WINDOW, PASSED)
        if not attempt(t"data modify {_WINDOW} append from {LETTERS}[0]"):
            change(t"data modify {PASSED} append from {_WINDOW}[]")
            return False
        LETTERS.at("[0]").remove()


@shared
def has_at(far_end: str) -> bool:
    """Whether `TEXT` has `OTHER` at the end that is opposite to this one."""
    pieces.cut_both_into_units()
    for _ in range(len(LETTERS) - len(OTHER)):
        LETTERS.at(far_end).remove()
    return are_alike(LETTERS, OTHER)


@shared
def starts_with(size: int) -> bool:
    """Whether `TEXT` does, for a flat `OTHER` of that size."""
    if not is_flat(TEXT):
        return has_at("[-1]")
    change(t"data modify {TEXT} set string {TEXT} 0 {size}")
    return are_alike(TEXT, OTHER)


@shared
def strip_any(end: str) -> None:
    """Takes the letters that are in `OTHER` off one end of `LETTERS`."""
    count = len(OTHER)
    while count > 0 and LETTERS.at(end).exists():
        _WINDOW.assign(OTHER)
        if attempt(t"data modify {_WINDOW}[] set from {LETTERS.at(end)}") == count:
            break
        LETTERS.at(end).remove()
