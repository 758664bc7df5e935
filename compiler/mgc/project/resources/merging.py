"""Joins the files that Minecraft would merge if each game had a resource pack of its own."""

import json
import re
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

type Contents = dict[str, Any]


class Clash(Exception):
    """Two games give one thing different meanings. It names that thing, or nothing if it is the whole file."""


def merged(path: str, versions: Iterable[bytes]) -> bytes:
    first, *others = distinct = list(dict.fromkeys(versions))
    if not others:
        return first
    join = next((join for pattern, join in _JOINS.items() if re.fullmatch(f"assets/[^/]+/{pattern}", path)), None)
    if join is None:
        raise Clash
    try:
        contents = reduce(join, map(json.loads, distinct))
    except ValueError, TypeError, KeyError, AttributeError, RecursionError:  # One was edited in the zip.
        raise Clash from None
    return readable_json(contents)


def readable_json(contents: Contents) -> bytes:
    """Letters of any script stay as they are, for translators."""
    return (json.dumps(contents, ensure_ascii=False, indent=2) + "\n").encode(errors="backslashreplace")


def letters_of(provider: Contents) -> set[str] | None:
    """Those that a part of a font draws, or None if its JSON does not say."""
    match provider:
        case {"type": "bitmap", "chars": list(rows)}:
            return set("".join(map(str, rows))) - {"\0"}
        case {"type": "space", "advances": dict(advances)}:
            return set(advances)
    return None


def _in_turn(first: list[Any], second: list[Any]) -> list[Any]:
    """What both have goes with the second, so that a common fallback stays behind the first's own entries."""
    return [*(entry for entry in first if entry not in second), *second]


def _languages(first: Contents, second: Contents) -> Contents:
    for key in second:
        if first.get(key, second[key]) != second[key]:
            raise Clash(f"the key `{key}`")
    return first | second


def _sounds(first: Contents, second: Contents) -> Contents:
    events = first | second
    for event in sorted(first.keys() & second.keys()):
        one, other = first[event], second[event]
        if one != other and (one.get("replace") or other.get("replace")):
            raise Clash(f"the sound `{event}`")
        events[event] = other | one | {"sounds": _in_turn(one.get("sounds", []), other.get("sounds", []))}
    return events


def _fonts(first: Contents, second: Contents) -> Contents:
    def drawn(font: Contents, other: Contents) -> dict[str, object]:
        own = (provider for provider in font["providers"] if provider not in other["providers"])
        return {letter: p.get("advances", {}).get(letter, p) for p in own for letter in letters_of(p) or ()}

    one, other = drawn(first, second), drawn(second, first)
    # A bitmap fills its empty cells with spaces.
    if both := [letter for letter in one.keys() & other.keys() - {" "} if one[letter] != other[letter]]:
        raise Clash(f"the letter U+{ord(min(both)[0]):04X}")
    return {"providers": _in_turn(first["providers"], second["providers"])}


def _atlases(first: Contents, second: Contents) -> Contents:
    return {"sources": _in_turn(first["sources"], second["sources"])}


_JOINS: dict[str, Callable[[Contents, Contents], Contents]] = {
    r"lang/[^/]+\.json": _languages,
    r"sounds\.json": _sounds,
    r"font/.+\.json": _fonts,
    r"atlases/.+\.json": _atlases,
}
