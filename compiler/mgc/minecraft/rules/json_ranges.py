"""Finds where a value stands in the text of a JSON file."""

import bisect
import json
import re
from functools import lru_cache

from mgc.minecraft.releases.schemas import Path
from mgc.minecraft.rules.findings import TextRange

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\],:]|[^\s{}\[\],:"]++', re.DOTALL)


@lru_cache(maxsize=1)
def _places(text: str) -> dict[Path, TextRange]:
    """A member of an object stands at its key. The text is known to be valid."""
    line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
    places: dict[Path, TextRange] = {}
    path: list[str | int] = []
    previous = ""
    for token in _TOKEN.finditer(text):
        word = token[0]
        if word in ("}", "]"):
            path.pop()
        elif word == "," and isinstance(path[-1], int):
            path[-1] += 1
        elif word not in (",", ":"):
            if path and isinstance(path[-1], str) and previous != ":":
                path[-1] = json.loads(word)
            line = bisect.bisect(line_starts, token.start())
            places.setdefault(
                tuple(path), TextRange(line, token.start() - line_starts[line - 1], token.end() - line_starts[line - 1])
            )
            if word in ("{", "["):
                path.append("" if word == "{" else 0)
        previous = word
    return places


def range_of(text: str, path: Path) -> TextRange:
    return _places(text).get(path, TextRange())
