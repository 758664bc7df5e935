"""Builds a string from pieces, and cuts one up again."""

from mgc.lang.declarations import build_time, shared
from mgc.lang.primitives import as_string, attempt, change, primitive, query
from mgc.lang.storage import SCRATCH, WORD_LETTERS, Stored

__library__ = "inline"

WORK = SCRATCH.at("str")
TEXT, OTHER, LETTER, LETTERS = (WORK.at(key) for key in ("text", "other", "letter", "letters"))
_PIECES, _REST, _PROBE, _CHANGED = (WORK.at(key) for key in ("pieces", "rest", "probe", "changed"))
ALL = 2**31 - 1
ASCII = "".join(map(chr, range(ord(" "), ord("~") + 1)))
_FIRST_HALVES = "".join(map(chr, range(0xD800, 0xDC00)))
"""The game counts UTF-16 units. A letter such as an emoji is one of these and the unit after it."""
_AT_ONCE = 8
_POSITIONS = tuple(range(_AT_ONCE))
_RUN = tuple(range(2 * _AT_ONCE))


@primitive
def in_storage(text: str, /) -> str:
    """The same string, with a place in storage even if it is a constant or an f-string."""
    raise NotImplementedError


@primitive
def add_text(pieces: Stored, text: str, /) -> None:
    """Appends the pieces of a string to a list."""


def splice(pieces: Stored, text: str | Stored) -> None:
    change(t"data modify {pieces} append from {text}[]")
    change(t"data modify {pieces} append from {text}", context=t"unless data {text}[0]")


def finished(pieces: Stored) -> str:
    """The string that a list of pieces stands for, any of which may be empty."""
    _PROBE.assign(pieces)
    change(t'data modify {_PROBE} append value ""')
    if not attempt(t'data modify {_PROBE}[] set value ""'):
        pieces.assign("")
    return as_string(pieces)


def from_letters(letters: Stored) -> str:
    change(t'data modify {letters} set value ""', context=t"unless data {letters}[0]")
    return as_string(letters)


def is_flat(text: Stored) -> bool:
    """A name in its colour is a compound."""
    return query(t"execute unless data {text}.text", context=t"unless data {text}[0]") > 0


def are_alike(first: Stored, second: Stored) -> bool:
    """The game has no test for it, but a copy fails if it would change nothing."""
    _PROBE.assign(first)
    return not attempt(t"data modify {_PROBE} set from {second}")


def is_letter(spelled: str) -> bool:
    """Whether `LETTER` is the one that SNBT spells so."""
    return query(t'execute if data {WORK}{{letter:"{spelled:raw}"}}') > 0


def is_among(alphabet: str) -> bool:
    """Whether `LETTER` is. Setting every item of a list tells how many of them that changed."""
    _PROBE.assign(_listed(alphabet))
    return attempt(t"data modify {_PROBE}[] set from {LETTER}") < len(alphabet)


@build_time
def _listed(alphabet: str) -> list[str]:
    return list(alphabet)


@shared
def is_ascii() -> bool:
    """Whether `LETTER` is, and is no control character."""
    return is_among(ASCII)


def move_first(source: Stored, target: Stored) -> None:
    change(t"data modify {target} append from {source}[0]")
    source.at("[0]").remove()


@shared
def rewind() -> None:
    """Starts to read `TEXT`."""
    _PIECES.assign([])
    splice(_PIECES, TEXT)
    _REST.assign("")
    LETTERS.assign([])


def unpack(pieces: Stored, first: Stored) -> int:
    """Takes the first piece off a list, as a flat string, and gives its size."""
    first.assign(pieces.at("[0]"))
    pieces.at("[0]").remove()
    change(t"data modify {pieces} prepend from {first}.extra[]")
    first.assign(first.at("text"))
    return len(first)


@shared
def cut_into_units() -> None:
    """From `TEXT` to `LETTERS`. That is far cheaper than letters, and enough to compare by."""
    rewind()
    while _PIECES.at("[0]").exists():
        size = unpack(_PIECES, _REST)
        while size > 1:
            for position in _POSITIONS:
                change(t"data modify {LETTERS} append string {_REST} {position} {position + 1}")
            change(t"data modify {_REST} set string {_REST} {_AT_ONCE}")
            size -= _AT_ONCE
        if size == 1:
            change(t"data modify {LETTERS} append from {_REST}")


@shared
def _starts_plainly() -> bool:
    """Whether every second unit of the next run is ASCII, so that none in it is half of a letter."""
    _CHANGED.assign([0] * _AT_ONCE)
    _PROBE.assign(_CHANGED)
    _PROBE.at("[]").assign(_listed(ASCII))
    for position in _POSITIONS:
        unit, letters = 2 * position + 1, _PROBE.at(f"[{position}]")
        count = t"store result {_CHANGED.at(f'[{position}]')} int 1"
        change(t"data modify {letters}[] set string {_REST} {unit} {unit + 1}", context=count)
    return query(t"execute unless data {WORK}{{changed:[{len(ASCII)}]}}") > 0


@shared
def _read_with_care(count: int) -> int:
    """Takes up to so many letters off `_REST`, and gives the number of units in them."""
    size = left = len(_REST)
    while count > 0 and left > 0:
        change(t"data modify {LETTER} set string {_REST} 0 1")
        if left > 1 and not is_ascii() and is_among(_FIRST_HALVES):
            change(t"data modify {LETTER} set string {_REST} 0 2")
            change(t"data modify {_REST} set string {_REST} 1")
            left -= 1
        change(t"data modify {_REST} set string {_REST} 1")
        change(t"data modify {LETTERS} append from {LETTER}")
        left, count = left - 1, count - 1
    return size - left


@shared
def read(count: int, keeps_them: bool) -> tuple[int, int]:
    """Passes up to so many further letters, and gives the numbers of letters and units.

    If it keeps them they are added to `LETTERS`. Otherwise only some may be.
    """
    letters, units = 0, 0
    while letters < count:
        run = min(len(_REST), len(_RUN))
        if run == 0:
            if not _PIECES.at("[0]").exists():
                break
            unpack(_PIECES, _REST)
        elif run == 1:
            change(t"data modify {LETTERS} append from {_REST}")
            _REST.assign("")
            letters, units = letters + 1, units + 1
        elif run <= count - letters and _starts_plainly():
            if keeps_them:
                for position in _RUN:
                    change(t"data modify {LETTERS} append string {_REST} {position} {position + 1}")
            if run < len(_RUN):
                _REST.assign("")
            change(t"data modify {_REST} set string {_REST} {len(_RUN)}")
            letters, units = letters + run, units + run
        else:
            before = len(LETTERS)
            units += _read_with_care(min(count - letters, run))
            letters += len(LETTERS) - before
    return letters, units


def length(text: str) -> int:
    TEXT.assign(text)
    rewind()
    return read(ALL, False)[0]


def cut_into_letters(text: str, most: int = ALL) -> None:
    """To `LETTERS`."""
    TEXT.assign(text)
    rewind()
    read(most, True)


def as_key(text: str, place: Stored) -> None:
    """Stores a string as the list of its UTF-16 units, which is the one form that equal strings share."""
    TEXT.assign(text)
    cut_into_units()
    place.assign(LETTERS)


def size_of(text: str) -> int:
    """Gives the length of a string as the game counts it, in which an emoji is 2. It is far cheaper than `len`."""
    TEXT.assign(text)
    return _size()


@shared
def _size() -> int:
    if is_flat(TEXT):
        return len(TEXT)
    cut_into_units()
    return len(LETTERS)


@shared
def flatten_word(word: Stored) -> None:
    """Makes a string flat if it is one plain word, such as a name. Any other becomes empty."""
    TEXT.assign(word)
    cut_into_units()
    word.assign("")
    while LETTERS.at("[0]").exists():
        LETTER.assign(LETTERS.at("[0]"))
        LETTERS.at("[0]").remove()
        if not is_among(WORD_LETTERS):
            word.assign("")
            break
        change(t'data modify {word} set value "{word:paste}{LETTER:paste}"')


@shared
def cut_both_into_units() -> None:
    """From `TEXT` to `LETTERS`, and `OTHER` in its place."""
    _swap(TEXT, OTHER)
    cut_into_units()
    TEXT.assign(OTHER)
    OTHER.assign(LETTERS)
    cut_into_units()


def _swap(first: Stored, second: Stored) -> None:
    _PROBE.assign(first)
    first.assign(second)
    second.assign(_PROBE)


@shared
def are_equal() -> bool:
    """Of `TEXT` and `OTHER`."""
    flat = t"unless data {TEXT}[0] unless data {TEXT}.text unless data {OTHER}[0]"
    if not query(t"execute unless data {OTHER}.text", context=flat):
        cut_both_into_units()
        TEXT.assign(LETTERS)
    return not attempt(t"data modify {TEXT} set from {OTHER}")
