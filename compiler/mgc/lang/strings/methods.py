"""What the operators and methods of a string do in the game."""

from collections.abc import Callable, Iterable
from typing import cast

from mgc.lang.declarations import CompileError, build_time
from mgc.lang.primitives import as_string, attempt, change, is_constant, new_list, new_storage, query
from mgc.lang.storage import Shown
from mgc.lang.strings import alphabet, cases, formats, parts, pieces
from mgc.lang.strings.pieces import ALL, LETTER, LETTERS, OTHER, TEXT, add_text, cut_into_letters, from_letters

__library__ = "inline"


def _text(value: object) -> str:
    _require(type(value), str, "a string")
    return cast(str, value)


def _whole(value: object) -> int:
    _require(type(value), int, "a whole number")
    return cast(int, value)


@build_time
def _require(kind: type, wanted: type, what: str) -> None:
    if not issubclass(kind, wanted):
        hint = "Make one with `str(…)`." if wanted is str else ""
        raise CompileError(f"this takes {what}, but the type of this is `{kind.__name__}`", hint)


def _take_both(text: object, other: object) -> None:
    TEXT.assign(_text(text))
    OTHER.assign(_text(other))


def _settled(text: object) -> str:
    """An f-string that a loop uses is built once."""
    return _text(text) if is_constant(text) else pieces.in_storage(_text(text))


def _cut_both(text: object, other: object) -> None:
    """Into letters, in `LETTERS` and `OTHER`."""
    if is_constant(other):
        OTHER.assign(list(_text(other)))
    else:
        cut_into_letters(_text(other))
        OTHER.assign(LETTERS)
    cut_into_letters(_text(text))


def _order(text: object, other: object) -> int:
    _take_both(text, other)
    return cases.order()


def _converted(text: object, method: str) -> str:
    cut_into_letters(_text(text))
    cases.convert(method)
    return from_letters(cases.DONE)


def _all_are(text: object, kind: str) -> bool:
    cut_into_letters(_text(text))
    return cases.all_are(kind)


def _stripped(text: object, letters: str | None, *ends: str) -> str:
    if letters is None:
        cut_into_letters(_text(text))
    else:
        _cut_both(text, letters)
    for end in ends:
        if letters is None:
            cases.strip(end, cases.SPACES)
        else:
            parts.strip_any(end)
    return from_letters(LETTERS)


def _padded(text: object, width: int, align: str, fill: str) -> str:
    if len(_text(fill)) != 1:
        raise TypeError("The fill character must be exactly one character long")
    letter = fill
    if not is_constant(fill):
        cut_into_letters(fill)
        letter = as_string(LETTERS.at("[0]"))
    return formats.padded(_text(text), _whole(width), align, letter)


class StoredString:
    """In compiled code, any run-time string has these methods. So has a constant one, for run-time arguments."""

    def __bool__(self) -> bool:
        return query(t"data get {pieces.in_storage(_text(self))}") > 0

    def __len__(self) -> int:
        return pieces.length(_text(self))

    def __getitem__(self, part: int | slice) -> str:
        if not isinstance(part, slice):
            index = _whole(part)
            cut_into_letters(_text(self), min(index, ALL - 1) + 1 if index >= 0 else ALL)
            LETTER.remove()
            if not attempt(t"data modify {LETTER} set from {LETTERS}[{index:number}]"):
                raise IndexError("string index out of range")
            return as_string(LETTER)
        if part.step is None:
            return _between(_text(self), _end(part.start, 0), _end(part.stop, ALL))
        step = _whole(part.step)
        if step == 0:
            raise ValueError("slice step cannot be zero")
        start, stop = _end(part.start, 0 if step > 0 else ALL), _end(part.stop, ALL if step > 0 else -ALL)
        cut_into_letters(_text(self))
        parts.pick(start, stop, step)
        return from_letters(parts.PASSED)

    def _each(self, visit: Callable[[str], object]) -> None:
        rest = new_storage()
        cut_into_letters(_text(self))
        rest.assign(LETTERS)
        while rest.at("[0]").exists():
            letter = as_string(rest.at("[0]"))
            rest.at("[0]").remove()
            visit(letter)

    _each_with_waits = _each

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, str):
            return _differs_in_type(type(other))
        if is_constant(other) and not other:
            return not self
        _take_both(self, other)
        return pieces.are_equal()

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = object.__hash__

    def __lt__(self, other: str) -> bool:
        return _order(self, other) < 0

    def __le__(self, other: str) -> bool:
        return _order(self, other) <= 0

    def __gt__(self, other: str) -> bool:
        return _order(self, other) > 0

    def __ge__(self, other: str) -> bool:
        return _order(self, other) >= 0

    def __contains__(self, part: str) -> bool:
        _take_both(self, part)
        pieces.cut_both_into_units()
        return parts.seek()

    def startswith(self, prefix: str | tuple[str, ...], /) -> bool:
        if isinstance(prefix, tuple):
            return any(StoredString.startswith(self, one) for one in prefix)
        _take_both(self, prefix)
        return parts.starts_with(_units(prefix)) if is_constant(prefix) else parts.has_at("[-1]")

    def endswith(self, suffix: str | tuple[str, ...], /) -> bool:
        if isinstance(suffix, tuple):
            return any(StoredString.endswith(self, one) for one in suffix)
        _take_both(self, suffix)
        return parts.has_at("[0]")

    def removeprefix(self, prefix: str, /) -> str:
        text = pieces.in_storage(_text(self))
        return text[len(prefix) :] if text.startswith(_text(prefix)) else text

    def removesuffix(self, suffix: str, /) -> str:
        text = pieces.in_storage(_text(self))
        return _between(text, 0, len(text) - len(suffix)) if text.endswith(_text(suffix)) else text

    def find(self, part: str, /) -> int:
        _cut_both(self, part)
        return len(parts.PASSED) if parts.seek() else -1

    def index(self, part: str, /) -> int:
        if (position := StoredString.find(self, part)) < 0:
            raise ValueError("substring not found")
        return position

    def count(self, part: str, /) -> int:
        _cut_both(self, part)
        if not part:
            return len(LETTERS) + 1
        found = 0
        while parts.seek():
            found += 1
        return found

    def replace(self, old: str, new: str, /, count: int = -1) -> str:
        result, left, replacement = new_storage(), _whole(count), _settled(new)
        result.assign([])
        _cut_both(self, old)
        while left != 0:
            is_found = parts.seek()
            change(t"data modify {result} append from {parts.PASSED}[]")
            if not is_found:
                break
            add_text(result, replacement)
            left = max(left - 1, -1)
            if not old:  # It is found before each letter, and once after them all.
                if not LETTERS.at("[0]").exists():
                    break
                pieces.move_first(LETTERS, result)
        change(t"data modify {result} append from {LETTERS}[]")
        return pieces.finished(result)

    def partition(self, separator: str, /) -> tuple[str, str, str]:
        if not _text(separator):
            raise ValueError("empty separator")
        _cut_both(self, separator)
        if not parts.seek():
            OTHER.assign([])
        return from_letters(parts.PASSED), from_letters(OTHER), from_letters(LETTERS)

    def split(self, sep: str | None = None, maxsplit: int = -1) -> list[str]:
        words, left = cast(list[str], new_list(str)), _whole(maxsplit)
        if sep is None:
            cut_into_letters(_text(self))
            while left != 0 and cases.next_word():
                words.append(as_string(cases.DONE))
                left = max(left - 1, -1)
            cases.strip("[0]", cases.SPACES)
            if LETTERS.at("[0]").exists():
                words.append(as_string(LETTERS))
            return words
        if not _text(sep):
            raise ValueError("empty separator")
        _cut_both(self, sep)
        while left != 0:
            if not parts.seek():
                LETTERS.assign(parts.PASSED)
                break
            words.append(from_letters(parts.PASSED))
            left = max(left - 1, -1)
        words.append(from_letters(LETTERS))
        return words

    def splitlines(self) -> list[str]:
        lines = cast(list[str], new_list(str))
        cut_into_letters(_text(self))
        while LETTERS.at("[0]").exists():
            cases.next_line()
            lines.append(from_letters(cases.DONE))
        return lines

    def join(self, items: Iterable[str], /) -> str:
        result, separator, is_first = new_storage(), _settled(self), True
        result.assign([])
        for item in items:
            if not is_first:
                add_text(result, separator)
            add_text(result, item)
            is_first = False
        return pieces.finished(result)

    def strip(self, chars: str | None = None, /) -> str:
        return _stripped(self, chars, "[0]", "[-1]")

    def lstrip(self, chars: str | None = None, /) -> str:
        return _stripped(self, chars, "[0]")

    def rstrip(self, chars: str | None = None, /) -> str:
        return _stripped(self, chars, "[-1]")

    def ljust(self, width: int, fillchar: str = " ", /) -> str:
        return _padded(self, width, "<", fillchar)

    def rjust(self, width: int, fillchar: str = " ", /) -> str:
        return _padded(self, width, ">", fillchar)

    def center(self, width: int, fillchar: str = " ", /) -> str:
        return _padded(self, width, "center", fillchar)

    def zfill(self, width: int, /) -> str:
        return formats.zero_filled(_text(self), _whole(width))

    def lower(self) -> str:
        return _converted(self, "lower")

    def upper(self) -> str:
        return _converted(self, "upper")

    def casefold(self) -> str:
        return _converted(self, "casefold")

    def capitalize(self) -> str:
        return _converted(self, "capitalize")

    def title(self) -> str:
        return _converted(self, "title")

    def isdigit(self) -> bool:
        return _all_are(self, "isdigit")

    def isdecimal(self) -> bool:
        return _all_are(self, "isdecimal")

    def isnumeric(self) -> bool:
        return _all_are(self, "isnumeric")

    def isalpha(self) -> bool:
        return _all_are(self, "isalpha")

    def isalnum(self) -> bool:
        return _all_are(self, "isalnum")

    def isspace(self) -> bool:
        return _all_are(self, "isspace")

    def isascii(self) -> bool:
        return not self or _all_are(self, "isascii")

    def islower(self) -> bool:
        cut_into_letters(_text(self))
        return cases.are_in_one_case("islower", "not_lower")

    def isupper(self) -> bool:
        cut_into_letters(_text(self))
        return cases.are_in_one_case("isupper", "not_upper")


def _end(given: object, usual: int) -> int:
    return usual if given is None else _whole(given)


def _between(text: str, start: int, stop: int) -> str:
    whole = pieces.in_storage(text)
    length = len(whole) if start < 0 or stop < 0 else 0
    TEXT.assign(whole)
    parts.cut(max(start + length, 0) if start < 0 else start, max(stop + length, 0) if stop < 0 else stop)
    return as_string(TEXT)


def to_int(text: str) -> int:
    cut_into_letters(text)
    outcome, number = cases.read_int()
    if outcome == cases.IS_NO_NUMBER:
        raise ValueError("invalid literal for int() with base 10")
    if outcome == cases.IS_TOO_LARGE:
        raise OverflowError("the number does not fit in a score")
    return number


def to_code(text: str) -> int:
    cut_into_letters(text, 2)
    if len(LETTERS) != 1:
        raise TypeError("ord() expected a character")
    LETTER.assign(LETTERS.at("[0]"))
    return alphabet.code()


@build_time
def _differs_in_type(kind: type) -> bool:
    if issubclass(kind, Shown):
        raise CompileError("text that can only be shown cannot be compared", "Compare what it was made from.")
    return False


@build_time
def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
