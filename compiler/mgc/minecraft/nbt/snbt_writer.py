"""Writes Python values as SNBT, the notation for data in commands."""

import math
import re
from collections.abc import Mapping

_BARE_KEY = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
# `$(` would be substituted on a macro line, and the rest would end the line or cannot be stored as UTF-8.
_NEEDS_ESCAPE = re.compile(r'["\\\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff]|\$(?=\()')
_SHORT_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}


class Entry(str):
    """A compound key that already spells its whole `key:value` entry."""


class Compound:
    """An object that can stand in data."""

    def _as_data(self) -> Mapping[str, object]:
        raise NotImplementedError


def quote(text: str) -> str:
    return '"' + _NEEDS_ESCAPE.sub(lambda found: _SHORT_ESCAPES.get(found[0], f"\\u{ord(found[0]):04x}"), text) + '"'


def decimal(number: float) -> str:
    """The number without an exponent, which coordinates and most other arguments do not accept."""
    if not math.isfinite(number):
        raise ValueError(f"{number} cannot be written in a command")
    plain = repr(number)
    return plain if "e" not in plain else f"{number:.20f}".rstrip("0").removesuffix(".")


def write(value: object) -> str:
    match value:
        case str():
            return quote(value)
        case Mapping():
            return "{" + ",".join([_entry(key, item) for key, item in value.items()]) + "}"
        case bool():
            return "true" if value else "false"
        case int():
            return f"{value:d}" if -(2**31) <= value < 2**31 else f"{value:d}L"
        case float():
            return decimal(value) + "d"
        case list() | tuple():
            return "[" + ",".join(map(write, value)) + "]"
        case Compound():
            return write(value._as_data())
    raise ValueError(f"this {type(value).__name__} cannot be written as Minecraft data")


def _entry(key: object, value: object) -> str:
    if not isinstance(key, str):
        raise ValueError(f"the key {key!r} is not a string")
    if isinstance(key, Entry):
        return key
    return f"{key if _BARE_KEY.fullmatch(key) else quote(key)}:{write(value)}"
