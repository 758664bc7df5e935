"""Reads the smallest pieces of a command as the game does: words, numbers, ranges, ids and NBT.

Each reader takes the text and a position, and gives a value and the position after it.
"""

import re
from collections.abc import Callable, Collection
from typing import Any

from mgc.base.diagnostics import did_you_mean
from mgc.minecraft.commands.syntax import CommandError, Range
from mgc.minecraft.nbt import Compound, Tag, snbt_reader
from mgc.minecraft.nbt.snbt_reader import SnbtError
from mgc.minecraft.releases.names import qualified

type Reader[T] = Callable[[str, int], tuple[T, int]]

_SPACE = re.compile(r"\s*")
_WORD = re.compile(r"[A-Za-z0-9_.+-]*")
_QUOTED = re.compile(r""""((?:[^"\\]|\\["\\])*)"|'((?:[^'\\]|\\['\\])*)\'""")
_NUMBER = re.compile(r"[0-9.-]*")
_BOUND = re.compile(r"(?:[0-9-]|\.(?!\.))*")
_ID_LETTERS = re.compile(r"[a-z0-9_:/.-]*")
_ID = re.compile(r"(?:(?!\.\.:)[a-z0-9_.-]*:)?[a-z0-9_/.-]*")
_LONGEST_NUMBER = 300
"""Digits. A longer int might not convert to a float."""


def end_of_word(text: str, start: int) -> int:
    end = text.find(" ", start)
    return len(text) if end < 0 else end


def expected(what: str, text: str, start: int, hint: str | Callable[[], str] = "") -> CommandError:
    return CommandError(f"expected {what}", start, end_of_word(text, start), hint)


def run_of(letters: re.Pattern[str], text: str, start: int) -> tuple[str, int]:
    """For a pattern that also matches nothing."""
    found = letters.match(text, start)
    assert found is not None
    return found[0], found.end()


def after_space(text: str, start: int) -> int:
    return run_of(_SPACE, text, start)[1] if text[start : start + 1].isspace() else start


def after(symbol: str, text: str, start: int) -> int:
    """Past a symbol that must come next, and the space on both sides of it."""
    start = after_space(text, start)
    if not text.startswith(symbol, start):
        raise CommandError(f"expected `{symbol}`", start, start + 1)
    return after_space(text, start + 1)


def marked(symbol: str, text: str, start: int) -> tuple[bool, int]:
    """Whether a symbol such as `!` comes next."""
    return (True, after_space(text, start + 1)) if text.startswith(symbol, start) else (False, start)


def entries[T](entry: Reader[T], text: str, start: int, closer: str = "]") -> tuple[list[T], int]:
    """What stands between brackets, with commas. `start` is at the opening bracket."""
    found, position = [], after_space(text, start + 1)
    while not text.startswith(closer, position):
        if position >= len(text):
            raise CommandError(f"expected `{closer}`", position, position)
        value, position = entry(text, position)
        found.append(value)
        position = after_space(text, position)
        if text.startswith(",", position):
            position = after_space(text, position + 1)
        # In the braces of a selector the game does without the comma.
        elif closer == "]" and not text.startswith(closer, position):
            raise CommandError("expected `,` or `]`", position, position + 1)
    return found, position + 1


def word(text: str, start: int) -> tuple[str, int]:
    return run_of(_WORD, text, start)


def up_to_space(text: str, start: int) -> tuple[str, int]:
    end = end_of_word(text, start)
    return text[start:end], end


def phrase(text: str, start: int) -> tuple[str, int]:
    if not text.startswith(("'", '"'), start):
        return run_of(_WORD, text, start)
    found = _QUOTED.match(text, start)
    if found is None:
        raise CommandError("the string does not end, or has an escape that it may not", start, len(text))
    return re.sub(r"\\(.)", r"\1", found[0][1:-1]), found.end()


def one_of(choices: Collection[str], what: str, read: Reader[str] = word) -> Reader[str]:
    def choice(text: str, start: int) -> tuple[str, int]:
        found, end = read(text, start)
        if found not in choices:
            listed = f"Use one of: {', '.join(choices)}."
            raise CommandError(f"expected {what}", start, end, lambda: did_you_mean(found, choices) or listed)
        return found, end

    return choice


_truth = one_of(("true", "false"), "`true` or `false`", phrase)


def boolean(text: str, start: int) -> tuple[bool, int]:
    found, end = _truth(text, start)
    return found == "true", end


def _converted(digits: str, start: int, *, whole: bool) -> Any:
    """An int if it is written without a point."""
    end = start + len(digits)
    try:
        value = int(digits) if whole or ("." not in digits and len(digits) < _LONGEST_NUMBER) else float(digits)
    except ValueError:
        raise CommandError(f"expected a {'whole ' * whole}number", start, end) from None
    if whole and not -(2**31) <= value < 2**31:
        raise CommandError(f"{digits} does not fit in 32 bits", start, end, code="range")
    return value


def integer(text: str, start: int) -> tuple[int, int]:
    digits, end = run_of(_NUMBER, text, start)
    return _converted(digits, start, whole=True), end


def number(text: str, start: int) -> tuple[float, int]:
    digits, end = run_of(_NUMBER, text, start)
    return _converted(digits, start, whole=False), end


def _range(text: str, start: int, *, whole: bool) -> tuple[Range, int]:
    digits, end = run_of(_BOUND, text, start)
    low = high = _converted(digits, start, whole=whole) if digits else None
    if text.startswith("..", end):
        digits, end = run_of(_BOUND, text, end + 2)
        high = _converted(digits, end - len(digits), whole=whole) if digits else None
    if low is None and high is None:
        raise expected("a number or a range", text, start)
    return Range(low, high), end


def whole_range(text: str, start: int) -> tuple[Range, int]:
    return _range(text, start, whole=True)


def decimal_range(text: str, start: int) -> tuple[Range, int]:
    return _range(text, start, whole=False)


def resource_id(text: str, start: int) -> tuple[str, int]:
    spelled, end = run_of(_ID_LETTERS, text, start)
    if not _ID.fullmatch(spelled):
        raise CommandError(f"`{spelled}` is not a valid id", start, end)
    if text[end : end + 1].isalpha():
        raise expected("an id", text, start, "An id has only a-z, 0-9, `_`, `-`, `.` and `/`.")
    return qualified(spelled), end


def id_or_tag(text: str, start: int) -> tuple[str, int]:
    is_tag = text.startswith("#", start)
    name, end = resource_id(text, start + is_tag)
    return "#" * is_tag + name, end


def with_places[T](read: Reader[T]) -> Reader[T]:
    """For the readers of NBT, which know nothing of commands."""

    def placed(text: str, start: int) -> tuple[T, int]:
        try:
            return read(text, start)
        except SnbtError as error:
            raise CommandError(str(error), error.position, min(error.position + 1, len(text))) from None
        except RecursionError:
            raise CommandError("the command is nested too deeply", start, len(text)) from None

    return placed


tag: Reader[Tag] = with_places(snbt_reader.read)


def compound(text: str, start: int) -> tuple[Compound, int]:
    value, end = tag(text, start)
    if type(value) is not dict:
        raise CommandError("expected a compound", start, end)
    return value, end
