"""What a letter is: its code, its kind and its other case. The game can only tell whether two letters are the same."""

import sys
from collections.abc import Callable
from functools import cache
from string.templatelib import Interpolation, Template

from mgc.lang.declarations import build_time, shared
from mgc.lang.primitives import as_string, attempt, change, load, query
from mgc.lang.storage import OWN_PASTE
from mgc.lang.strings.pieces import ASCII, LETTER, WORK, is_among, is_ascii

__library__ = "inline"

_UNIT, _PAGES, _PAGE, _PROBE, _EDGES, _CASES, _HEX, _DIGITS = (
    WORK.at(key) for key in ("unit", "pages", "page", "tried", "edges", "cases", "hex", "digits")
)
_LIKELY_PAGES = (*range(7), 0x1E, *range(0x20, 0x28), 0xD8, *range(0xDC, 0xE0), 0xFE, 0x30)
_ALL_PAGES = [f"{page:02x}" for page in dict.fromkeys((*_LIKELY_PAGES, *range(256)))]
_HEX_DIGITS = list("0123456789abcdef")
_HEX_PLACES = tuple((f"d{place}", 16**place) for place in range(6))
_BASE = 5
FIRST_HALF, SECOND_HALF, BEYOND_HALVES, BEYOND_UNITS = 0xD800, 0xDC00, 0xE000, 0x10000


def _is_cased(letter: str) -> bool:
    return letter.islower() or letter.isupper() or letter.istitle()


_KINDS: dict[str, Callable[[str], bool]] = {
    "cased": _is_cased,
    # Python looks past these for the end of a word, where a sigma has another form.
    "ignorable": lambda letter: f"a{letter}Σ".lower()[-1] == "ς" and f"{letter}Σ".lower()[-1] != "ς",
    "not_lower": lambda letter: _is_cased(letter) and not letter.islower(),
    "not_upper": lambda letter: _is_cased(letter) and not letter.isupper(),
}


def _test_for(kind: str) -> Callable[[str], bool]:
    return _KINDS.get(kind) or getattr(str, kind)


@cache
def _find_edges(kind: str) -> list[int]:
    planes = range(sys.maxunicode + 1 >> 16)
    # Planes 4 to 13 are empty, and the last two are private.
    codes = [code for plane in planes if plane < 4 or plane == 14 for code in range(plane << 16, plane + 1 << 16)]
    holds = [False, *map(_test_for(kind), map(chr, codes))]
    return [code for code, before, now in zip(codes, holds, holds[1:], strict=False) if before != now]


@build_time
def _edges(kind: str) -> list[int]:
    """The codes at which letters of a kind start and stop, in turn."""
    return _find_edges(kind)


@build_time
def _ascii_of(kind: str) -> str:
    return "".join(filter(_test_for(kind), ASCII))


@build_time
def _page_of_letters() -> Template:
    """Sixteen rows of sixteen letters, spelled by their codes. What is pasted comes from `_ALL_PAGES`."""
    parts: list[str | Interpolation[object]] = []
    for low in range(256):
        before = "," if low % 16 else "],[" if low else "[["
        parts += [before + '"\\u', Interpolation(_PAGES.at("[0]"), OWN_PASTE, None, "paste"), f'{low:02x}"']
    return Template(*parts, "]]")


@shared
def _code_of_unit() -> int:
    _PAGES.assign(_ALL_PAGES)
    while _PAGES.at("[0]").exists():
        change(t"data modify {_PAGE} set value {_page_of_letters():raw}")
        _PROBE.assign(_PAGE)
        if attempt(t"data modify {_PROBE}[][] set from {_UNIT}") < 256:
            break
        _PAGES.at("[0]").remove()
    change(t"data modify {_PROBE} set value 0x{_PAGES.at('[0]'):paste}")
    code = load(int, _PROBE) * 256
    _PROBE.assign(_PAGE)
    while attempt(t"data modify {_PROBE}[0][] set from {_UNIT}") == 16:
        _PROBE.at("[0]").remove()
        code += 16
    change(t"data modify {_PROBE} set from {_PAGE}[{code % 256 // 16}]")
    while attempt(t"data modify {_PROBE}[0] set from {_UNIT}"):
        _PROBE.at("[0]").remove()
        code += 1
    return code


@build_time
def _weighted(worth: int) -> list[str]:
    """Each letter as often as that digit of its place in `ASCII` says."""
    return [letter for place, letter in enumerate(ASCII) for _ in range(place // worth % _BASE)]


def _code_of_ascii() -> int:
    total = ord(ASCII[0])
    for worth in (1, _BASE, _BASE * _BASE):
        _PROBE.assign(letters := _weighted(worth))
        total += worth * (len(letters) - attempt(t"data modify {_PROBE}[] set from {LETTER}"))
    return total


@shared
def code() -> int:
    """Of `LETTER`, which may also be one unit."""
    if is_ascii():
        return _code_of_ascii()
    change(t"data modify {_UNIT} set string {LETTER} 0 1")
    first = _code_of_unit()
    if len(LETTER) == 1:
        return first
    change(t"data modify {_UNIT} set string {LETTER} 1")
    return BEYOND_UNITS + (first - FIRST_HALF) * (SECOND_HALF - FIRST_HALF) + _code_of_unit() - SECOND_HALF


def letter_with(number: int) -> str:
    if not 0 <= number <= sys.maxunicode:
        raise ValueError("chr() arg not in range(0x110000)")
    _spell(number)
    return as_string(LETTER)


@shared
def _spell(number: int) -> None:
    _HEX.assign(_HEX_DIGITS)
    escape = t"\\U00"
    for key, worth in _HEX_PLACES[::-1]:
        change(t"data modify {_DIGITS.at(key)} set from {_HEX}[{number // worth % 16}]")
        escape = t"{escape:raw}{_DIGITS.at(key):paste}"
    change(t'data modify {LETTER} set value "{escape:raw}"')


@shared
def _edges_up_to(number: int) -> int:
    low, high = 0, len(_EDGES)
    while low < high:
        middle = (low + high) // 2
        if query(t"data get {_EDGES}[{middle}]") <= number:
            low = middle + 1
        else:
            high = middle
    return low


@shared
def is_a(kind: str) -> bool:
    """Whether `LETTER` passes a method such as `isdigit`, or is of one of `_KINDS`."""
    if is_ascii():
        return is_among(_ascii_of(kind))
    _EDGES.assign(_edges(kind))
    return _edges_up_to(code()) % 2 == 1


@shared
def digit() -> int:
    """The worth of `LETTER` as a decimal digit of any script, or -1. Each script has its ten in a row."""
    number = code()
    if ord("0") <= number <= ord("9"):
        return number - ord("0")
    _EDGES.assign(_edges("isdecimal"))
    passed = _edges_up_to(number)
    return (number - query(t"data get {_EDGES}[{passed - 1}]")) % 10 if passed % 2 == 1 else -1


@cache
def _find_cases(method: str) -> dict[str, str]:
    letters = list(map(chr, range(2 * BEYOND_UNITS)))  # No later plane has cases.
    pairs = zip(letters, map(getattr(str, method), letters), strict=True)
    return {f"c{ord(letter)}": other for letter, other in pairs if other != letter}


@build_time
def _cases(method: str) -> dict[str, str]:
    return _find_cases(method)


@build_time
def _changed_by(method: str) -> str:
    return "".join(letter for letter in ASCII if getattr(letter, method)() != letter)


@shared
def change_case(method: str) -> None:
    """Applies a method such as `upper` to `LETTER`, which can make several letters of it."""
    if not is_ascii():
        _CASES.assign(_cases(method))
        change(t"data modify {LETTER} set from {_CASES}.c{code()}")
    elif is_among(_changed_by(method)):
        for letter in _changed_by(method):
            is_this = t'if data {WORK}{{letter:"{letter}"}}'
            change(t'data modify {LETTER} set value "{letter.swapcase()}"', context=is_this)
