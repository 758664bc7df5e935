"""Lays out strings and numbers as a format specification asks."""

from mgc.lang.declarations import shared
from mgc.lang.primitives import as_string, change, new_storage, query
from mgc.lang.strings import alphabet, pieces
from mgc.lang.strings.pieces import LETTER, LETTERS, OTHER, TEXT, WORK, add_text, is_among, is_letter, move_first

__library__ = "inline"

_DONE, _DIGITS = WORK.at("formatted"), WORK.at("numerals")


def repeated(text: str, count: int) -> str:
    TEXT.assign(text)
    _repeat(count)
    return as_string(TEXT)


@shared
def _repeat(count: int) -> None:
    """One at a time, so that a count from a cheat runs out of commands, and not the server out of memory."""
    _DONE.assign([])
    if len(TEXT) > 0:
        for _ in range(count):
            pieces.splice(_DONE, TEXT)
    TEXT.assign(pieces.from_letters(_DONE))


def padded(text: str, width: int, align: str, fill: str) -> str:
    """`align` is one of `<^>`, or `center` for the method, which puts an odd space elsewhere."""
    pieces.cut_into_letters(text)
    room = width - len(LETTERS)
    before = 0 if align == "<" else room if align == ">" else room // 2 + (room % 2) * (width % 2) * (align == "center")
    return _filled(before, room - before, fill)


def _filled(before: int, after: int, fill: str) -> str:
    OTHER.assign(fill)
    _fill(before, after)
    return pieces.from_letters(LETTERS)


@shared
def _fill(before: int, after: int) -> None:
    for _ in range(before if before + after > 0 else 0):
        change(t"data modify {LETTERS} prepend from {OTHER}")
    for _ in range(after if before + after > 0 else 0):
        change(t"data modify {LETTERS} append from {OTHER}")


def _starts_with(letter: str) -> bool:
    LETTER.assign("")
    LETTER.assign(LETTERS.at("[0]"))
    return is_letter(letter)


def zero_filled(text: str, width: int) -> str:
    pieces.cut_into_letters(text)
    room = width - len(LETTERS)
    _DONE.assign([])
    if _starts_with("-") or is_letter("+"):
        move_first(LETTERS, _DONE)
    OTHER.assign("0")
    _fill(room, 0)
    change(t"data modify {LETTERS} prepend from {_DONE}[]")
    return pieces.from_letters(LETTERS)


def number(text: str, tail: int, plus: str, separator: str, group: int, width: int, align: str, fill: str) -> str:
    """Lays out a number that is spelled plainly. `tail` counts the letters after its whole part."""
    TEXT.assign(text)
    pieces.cut_into_units()
    sign = new_storage()
    sign.assign(list(plus))
    if _starts_with("-"):
        sign.assign(["-"])
        LETTERS.at("[0]").remove()
    if separator:
        OTHER.assign(separator)
        _group(tail, group, width - len(sign) if align == "=" and fill == "0" else 0)
    room = width - len(sign) - len(LETTERS) if width else 0
    if align == "=":
        OTHER.assign(fill)
        _fill(room, 0)
    change(t"data modify {LETTERS} prepend from {sign}[]")
    if align == "=" or not width:
        return as_string(LETTERS)
    before = 0 if align == "<" else room if align == ">" else room // 2
    return _filled(before, room - before, fill)


@shared
def _group(tail: int, group: int, width: int) -> None:
    """Puts `OTHER` between the groups of digits, and adds zeros in the same groups up to the width."""
    _DIGITS.assign(LETTERS)
    LETTERS.assign([])
    count = -tail
    while _DIGITS.at("[0]").exists() or len(LETTERS) < width:
        if count > 0 and count % group == 0:
            change(t"data modify {LETTERS} prepend from {OTHER}")
        change(t'data modify {LETTERS} prepend value "0"')
        LETTERS.at("[0]").assign(_DIGITS.at("[-1]"))
        _DIGITS.at("[-1]").remove()
        count += 1


def in_base(value: int, digits: str) -> str:
    _DIGITS.assign(list(digits))
    _spell(value, len(digits), 1)
    return as_string(_DONE)


@shared
def _spell(value: int, base: int, width: int) -> None:
    """With `_DIGITS`, into `_DONE`. It counts below 0, since the lowest int has no opposite."""
    _DONE.assign([])
    below = min(value, -value) if value > -(2**31) else value
    while below < 0 or len(_DONE) < width:
        digit = (base - below % base) % base
        change(t"data modify {_DONE} prepend from {_DIGITS}[{digit}]")
        below = (below + digit) // base
    if value < 0:
        change(t'data modify {_DONE} prepend value "-"')


def quoted(text: str) -> str:
    """What `repr` gives."""
    pieces.cut_into_letters(text)
    return _quote()


def _has(spelled: str) -> bool:
    return query(t'execute if data {WORK}{{letters:["{spelled:raw}"]}}') > 0


@shared
def _quote() -> str:
    result, mark = new_storage(), new_storage()
    mark.assign("'")
    if _has("'") and not _has('\\"'):
        mark.assign('"')
    result.assign([])
    change(t"data modify {result} append from {mark}")
    while LETTERS.at("[0]").exists():
        LETTER.assign(LETTERS.at("[0]"))
        LETTERS.at("[0]").remove()
        if is_among("\\\n\t\r") or pieces.are_alike(LETTER, mark):
            add_text(result, "\\")
            for name in "ntr":
                if is_letter(f"\\{name}"):
                    LETTER.assign(name)
        elif not (pieces.is_ascii() or alphabet.is_a("isprintable")):
            code = alphabet.code()
            add_text(result, "\\x" if code < 2**8 else "\\u" if code < 2**16 else "\\U")
            _DIGITS.assign(list("0123456789abcdef"))
            _spell(code, 16, 2 if code < 2**8 else 4 if code < 2**16 else 8)
            LETTER.assign(_DONE)
        pieces.splice(result, LETTER)
    change(t"data modify {result} append from {mark}")
    return as_string(result)
