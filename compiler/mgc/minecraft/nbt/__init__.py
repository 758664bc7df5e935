"""NBT as Python values: int, float (a double), str, list and dict, and subclasses for the other tags."""

import math
import re
import struct
from decimal import ROUND_HALF_EVEN, Decimal, localcontext
from typing import Any

type Tag = Any
type Compound = dict[str, Tag]

DEEPEST = 512


class Byte(int):
    __slots__ = ()


class Short(int):
    __slots__ = ()


class Long(int):
    __slots__ = ()


class Float(float):
    __slots__ = ()


class Array(list[Tag]):
    element: type[int]
    letter: str


class ByteArray(Array):
    element, letter = Byte, "B"


class IntArray(Array):
    element, letter = int, "I"


class LongArray(Array):
    element, letter = Long, "L"


BITS: dict[type, int] = {Byte: 8, Short: 16, int: 32, Long: 64}
_FLOAT32 = struct.Struct("f")


def float32(value: float) -> float:
    try:
        rounded: float = _FLOAT32.unpack(_FLOAT32.pack(value))[0]
    except OverflowError:
        return math.copysign(math.inf, value)
    return rounded


def wrapped(value: int, bits: int = 32) -> int:
    half = 1 << (bits - 1)
    return (value + half) % (2 * half) - half


def truncated(value: float, bits: int = 32) -> int:
    """Java's cast: toward zero, saturating, and 0 for NaN."""
    limit = 1 << (bits - 1)
    return 0 if value != value else -limit if value <= -limit else limit - 1 if value >= limit else int(value)


def floored(value: float, bits: int = 32) -> int:
    return truncated(math.floor(value) if math.isfinite(value) else value, bits)


def narrowed(kind: type[int], number: float) -> int:
    """A number as an element of an array."""
    whole = number if isinstance(number, int) else floored(number, max(BITS[kind], 32))
    return kind(wrapped(whole, BITS[kind]))


_PLAIN = frozenset((str, Byte, Short, int, Long, Float, float))


def copy(tag: Tag) -> Tag:
    kind = type(tag)
    if kind is dict:
        made = tag.copy()  # Most values are plain, and this takes those at once.
        for key, value in tag.items():
            if type(value) not in _PLAIN:
                made[key] = copy(value)
        return made
    if kind is list:
        return [item if type(item) in _PLAIN else copy(item) for item in tag]
    return kind(tag) if isinstance(tag, Array) else tag


def equal(first: Tag, second: Tag) -> bool:
    kind = type(first)
    if kind is not type(second) or first != second:
        return False
    if kind is dict:
        return all(map(equal, first.values(), map(second.__getitem__, first), strict=True))
    return kind is not list or all(map(equal, first, second, strict=True))


def matches(pattern: Tag, tag: Tag) -> bool:
    """Whether the tag has at least what the pattern has."""
    kind = type(pattern)
    if kind is not type(tag):
        return False
    if kind is dict:
        for key, value in pattern.items():  # noqa: SIM110  # A generator takes twice as long.
            if key not in tag or not matches(value, tag[key]):
                return False
        return True
    if kind is list and pattern:
        return len(tag) >= len(pattern) and all(any(matches(wanted, item) for item in tag) for wanted in pattern)
    return bool(pattern == tag)


def merge(target: Compound, source: Compound) -> Compound:
    for key, value in source.items():
        if type(value) is dict and type(target.get(key)) is dict:
            merge(target[key], value)
        else:
            target[key] = copy(value)
    return target


def depth(tag: Tag) -> int:
    items, deepest = tag.values() if type(tag) is dict else tag if type(tag) is list else (), 0
    for item in items:
        if type(item) not in _PLAIN and (below := depth(item)) > deepest:
            deepest = below
    return 1 + deepest if items else 0


class JsonNumber(float):
    """A number from a JSON file, which has no tag type until it is converted."""


class JsonInt(int):
    """Likewise, written without a point."""


def from_json(value: Any) -> Tag:
    """As the game converts JSON: a whole number takes the smallest type that holds it. Tags stay as they are."""
    match value:
        case dict():
            return {key: from_json(item) for key, item in value.items() if item is not None}
        case list() if not isinstance(value, Array):
            return [from_json(item) for item in value]
        case bool():
            return Byte(value)
        case JsonInt() | JsonNumber() if value == int(value) and wrapped(int(value), 64) == value:
            return next(kind(value) for kind, bits in BITS.items() if wrapped(int(value), bits) == value)
        case JsonInt() | JsonNumber():
            return Float(value) if float32(value) == value else float(value)
    return value


def utf16(text: str) -> bytes:
    """Java measures and cuts strings in units of two of these bytes."""
    return text.encode("utf-16-le", "surrogatepass")


def from_utf16(units: bytes) -> str:
    return units.decode("utf-16-le", "surrogatepass")


def java_number(value: float) -> str:
    """The shortest digits that identify a float or a double, laid out as Java prints them."""
    if not math.isfinite(value):
        return "NaN" if value != value else "Infinity" if value > 0 else "-Infinity"
    digits = float.__repr__(value)
    if isinstance(value, Float):
        digits = next(text for places in range(1, 10) if float32(float(text := f"{value:.{places}g}")) == value)
    exact = Decimal(digits).normalize()
    plain = value == 0 or 1e-3 <= abs(value) < 1e7
    mantissa, _, exponent = f"{exact:{'f' if plain else 'E'}}".partition("E")
    return mantissa + ("" if "." in mantissa else ".0") + ("" if plain else f"E{int(exponent)}")


_BARE_KEY = re.compile(r"[A-Za-z._][A-Za-z0-9._+-]*")
_NEEDS_CARE = re.compile(r"""["'\\\x00-\x1f]""")
_ESCAPES = {"\\": "\\\\", "\b": "\\b", "\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r"}
SUFFIXES: dict[type, str] = {Byte: "b", Short: "s", int: "", Long: "L", Float: "f", float: "d"}


def quoted(text: str) -> str:
    if not _NEEDS_CARE.search(text):
        return f'"{text}"'
    first = re.search("[\"']", text)
    mark = "'" if first and first[0] == '"' else '"'
    escaped = (_ESCAPES.get(c) or ("\\" + c if c == mark else f"\\x{ord(c):02X}" if c < " " else c) for c in text)
    return mark + "".join(escaped) + mark


def to_snbt(tag: Tag) -> str:
    """Exactly as the game prints it, since macros paste this."""
    match tag:
        case str():
            return quoted(tag)
        case int():
            return f"{tag:d}{SUFFIXES[type(tag)]}"
        case float():
            return java_number(tag) + SUFFIXES[type(tag)]
        case Array():
            return f"[{tag.letter};{','.join(to_snbt(item).upper() for item in tag)}]"
        case list():
            return f"[{','.join(map(to_snbt, tag))}]"
    keys = (
        (key if _BARE_KEY.fullmatch(key) and key.lower() not in ("true", "false") else quoted(key), key)
        for key in sorted(tag)
    )
    return "{" + ",".join(f"{spelled}:{to_snbt(tag[key])}" for spelled, key in keys) + "}"


def macro_text(tag: Tag) -> str:
    match tag:
        case str():
            return tag
        case int():
            return f"{tag:d}"
        case float() if math.isfinite(tag):
            with localcontext(prec=400):
                rounded = Decimal(float.__repr__(tag)).quantize(Decimal("1e-15"), ROUND_HALF_EVEN)
            digits = f"{abs(rounded):f}".rstrip("0").rstrip(".").lstrip("0") or "0"
            return "-" + digits if math.copysign(1, tag) < 0 else digits
    return to_snbt(tag)
