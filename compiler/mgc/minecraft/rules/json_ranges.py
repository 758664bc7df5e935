"""Finds where a value stands in the text of a JSON file."""

import bisect
import json
import re
from functools import lru_cache

from mgc.minecraft.releases.schemas import Path
from mgc.minecraft.rules.findings import TextRange

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\],:]|[^\s{}\[\],:"]++', re.DOTALL)
_OUTSIDE = -1


@lru_cache(maxsize=1)
def _places(text: str) -> dict[tuple[int, str | int], int]:
    """The offset of each value, by that of the value which holds it and its key there. The text is known to be valid.

    A member of an object stands at its key. Whole paths would take as much memory as the depth times the length.
    """
    places: dict[tuple[int, str | int], int] = {}
    holders, previous = [_OUTSIDE], ""
    keys: list[str | int] = [0]
    for token in _TOKEN.finditer(text):
        word = token[0]
        if word in ("}", "]"):
            del holders[-1], keys[-1]
        elif word == "," and isinstance(keys[-1], int):
            keys[-1] += 1
        elif word not in (",", ":"):
            if isinstance(keys[-1], str) and previous != ":":
                keys[-1] = json.loads(word)
            offset = places.setdefault((holders[-1], keys[-1]), token.start())
            if word in ("{", "["):
                holders.append(offset)
                keys.append("" if word == "{" else 0)
        previous = word
    return places


def range_of(text: str, path: Path) -> TextRange:
    places, offset = _places(text), _OUTSIDE
    for key in (0, *path):
        if (offset, key) not in places:
            return TextRange()
        offset = places[offset, key]
    token, line = _TOKEN.match(text, offset), bisect.bisect(starts := _line_starts(text), offset)
    assert token
    return TextRange(line, offset - starts[line - 1], token.end() - starts[line - 1])


@lru_cache(maxsize=1)
def _line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in re.finditer("\n", text))]
