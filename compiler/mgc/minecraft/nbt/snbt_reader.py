"""Reads SNBT by the grammar of 1.21.5 and later."""

import math
import re
import unicodedata

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Byte, ByteArray, Float, IntArray, Long, LongArray, Short, Tag

_SPACE = re.compile(r"\s*")
_WORD = re.compile(r"[A-Za-z0-9_.+-]+")
_DIGITS = r"\d(?:[\d_]*\d)?"
_INTEGER = re.compile(
    rf"([+-]?)(0x[0-9a-f](?:[0-9a-f_]*[0-9a-f])?|0b[01](?:[01_]*[01])?|0|(?!0){_DIGITS})(?:([su])?([bsil]))?",
    re.IGNORECASE,
)
_EXPONENT = rf"e[+-]?{_DIGITS}"
_DECIMAL = re.compile(
    rf"([+-]?(?:(?:{_DIGITS}\.(?:{_DIGITS})?|\.{_DIGITS})(?:{_EXPONENT})?|{_DIGITS}(?:{_EXPONENT}|(?=[fd]))))([fd]?)",
    re.IGNORECASE,
)
_STRINGS = {mark: re.compile(rf"{mark}((?:[^{mark}\\]|\\.)*){mark}", re.DOTALL) for mark in "\"'"}
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|N\{([^}]*)\}|(.))", re.DOTALL)
_SIMPLE_ESCAPES = {"b": "\b", "s": " ", "t": "\t", "n": "\n", "f": "\f", "r": "\r", "\\": "\\", "'": "'", '"': '"'}
_ARRAY = re.compile(r"\s*([BIL])\s*;")
_ARRAYS = {kind.letter: kind for kind in (ByteArray, IntArray, LongArray)}
_INTEGER_KINDS: dict[str, type[int]] = {"b": Byte, "s": Short, "i": int, "l": Long}
_UUID = re.compile(r"[0-9a-fA-F]{1,16}(?:-[0-9a-fA-F]{1,16}){4}")


class SnbtError(ValueError):
    def __init__(self, message: str, position: int) -> None:
        super().__init__(message)
        self.position = position


def parse_uuid(text: str) -> int | None:
    """Java accepts groups without their leading zeros."""
    if len(text) > 36 or not _UUID.fullmatch(text):
        return None
    value = 0
    for group, bits in zip(text.split("-"), (32, 16, 16, 16, 48), strict=True):
        value = value << bits | int(group, 16) % (1 << bits)
    return value


def uuid_tag(uuid: int) -> IntArray:
    return IntArray(nbt.wrapped(uuid >> shift) for shift in (96, 64, 32, 0))


def read(text: str, start: int = 0) -> tuple[Tag, int]:
    """The value at a position, and the position after it."""
    reader = _Reader(text, start)
    return reader.value(0), reader.position


def parse(text: str) -> Tag:
    value, end = read(text)
    if text[end:].strip():
        raise SnbtError("unexpected text after the value", end)
    return value


class _Reader:
    def __init__(self, text: str, position: int) -> None:
        self.text = text
        self.position = position

    def fail(self, message: str) -> SnbtError:
        return SnbtError(message, self.position)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.position)
        if found:
            self.position = found.end()
        return found

    def peek(self) -> str:
        letter = self.text[self.position : self.position + 1]
        if letter.isspace():
            self.take(_SPACE)
            return self.text[self.position : self.position + 1]
        return letter

    def accept(self, symbol: str) -> bool:
        found = self.peek() == symbol
        self.position += found
        return found

    def value(self, depth: int, integers: type[int] = int) -> Tag:
        if depth > nbt.DEEPEST:
            raise self.fail(f"data is nested more than {nbt.DEEPEST} deep")
        first = self.peek()
        if first in _STRINGS:
            return self.string(first)
        if first == "{":
            self.position += 1
            return self.compound(depth)
        if first == "[":
            self.position += 1
            array = self.take(_ARRAY)
            return self.array(_ARRAYS[array[1]], depth) if array else self.items("]", depth)
        start, word = self.position, self.take(_WORD)
        if not word:
            raise self.fail("expected a value")
        if first in "0123456789.+-":
            return _number(word[0], start, integers)
        if self.text.startswith("(", self.position):
            self.position += 1
            return self.operation(word[0], self.items(")", depth))
        return {"true": Byte(1), "false": Byte(0)}.get(word[0].lower(), word[0])

    def items(self, closer: str, depth: int, integers: type[int] = int) -> list[Tag]:
        found = []
        while not self.accept(closer):
            found.append(self.value(depth + 1, integers))
            if not self.accept(",") and self.peek() != closer:
                raise self.fail(f"expected `,` or `{closer}`")
        return found

    def array(self, kind: type[nbt.Array], depth: int) -> Tag:
        items = self.items("]", depth, kind.element)
        if not all(isinstance(item, int) and nbt.BITS[type(item)] <= nbt.BITS[kind.element] for item in items):
            raise self.fail(f"an element does not fit in a [{kind.letter};] array")
        return kind(map(kind.element, items))

    def compound(self, depth: int) -> Tag:
        found = {}
        while not self.accept("}"):
            first = self.peek()
            key = self.string(first) if first in _STRINGS else word[0] if (word := self.take(_WORD)) else ""
            if not key:
                raise self.fail("expected a key")
            if not self.accept(":"):
                raise self.fail("expected `:`")
            found[key] = self.value(depth + 1)
            if not self.accept(",") and self.peek() != "}":
                raise self.fail("expected `,` or `}`")
        return found

    def string(self, mark: str) -> str:
        found = self.take(_STRINGS[mark])
        if not found:
            raise self.fail("the string does not end")
        return nbt.from_utf16(nbt.utf16(_ESCAPE.sub(self.unescape, found[1]))) if "\\" in found[1] else found[1]

    def unescape(self, escape: re.Match[str]) -> str:
        try:
            if code := escape[1] or escape[2] or escape[3]:
                return chr(int(code, 16))
            return unicodedata.lookup(escape[4]) if escape[4] else _SIMPLE_ESCAPES[escape[5]]
        except KeyError, ValueError, OverflowError:
            raise self.fail(f"`{escape[0]}` is not an escape") from None

    def operation(self, name: str, arguments: list[Tag]) -> Tag:
        match name, arguments:
            case "bool", [int() | float() as number]:
                return Byte(number != 0)
            case "uuid", [str() as text] if (uuid := parse_uuid(text)) is not None:
                return uuid_tag(uuid)
        raise self.fail(f"`{name}(…)` is not `bool` of a number or `uuid` of a UUID")


def _number(word: str, position: int, default: type[int]) -> Tag:
    if found := _DECIMAL.fullmatch(word):
        decimal = float(found[1].replace("_", ""))
        decimal = Float(nbt.float32(decimal)) if found[2] in ("f", "F") else decimal
        if not math.isfinite(decimal):
            raise SnbtError(f"{word} is too large", position)
        return decimal
    found = _INTEGER.fullmatch(word) if len(word) < 200 else None
    if not found:
        raise SnbtError(f"`{word}` is not a number, and a string that starts like one needs quotes", position)
    sign, digits, signedness, suffix = found.groups()
    kind = _INTEGER_KINDS[suffix.lower()] if suffix else default
    value, bits = int(sign + digits.replace("_", ""), 0), nbt.BITS[kind]
    unsigned = signedness.lower() == "u" if signedness else digits[:2].lower() in ("0x", "0b")
    if not (0 <= value < 1 << bits if unsigned else nbt.wrapped(value, bits) == value):
        raise SnbtError(f"{word} does not fit in {bits} bits", position)
    return kind(nbt.wrapped(value, bits))
