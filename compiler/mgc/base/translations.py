"""Turns a message and its translations into the patterns that Minecraft's client fills in."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

type Value = tuple[int, str]
"""The index of one of a message's values, and the style to give it. An empty style keeps the game's."""
type Piece = str | Value

PERCENT: Value = (-1, "")
"""Stands for a percent sign that is sent as a value."""
_LIKE_A_NUMBER_FORMAT = re.compile(r"%(?=(?:\d+\$)?[\d.]*[df])")
"""The client rewrites these to `%s` as it loads a language, even where the sign is doubled."""


@dataclass(frozen=True)
class Translated:
    """One message, as a `translate` component and the lines of language files."""

    key: str
    values: tuple[Value, ...]
    """What the component carries. A pattern cannot style a value, so one is sent in each style that some words want."""
    fallback: str
    by_language: Mapping[str, str]


def translated(prefix: str, original: str, own: Sequence[Piece], others: Mapping[str, Sequence[Piece]]) -> Translated:
    """`own` is the build's wording, and `others` has those of the languages."""
    fallback, languages = _prepared(own), {code: _prepared(pieces) for code, pieces in others.items()}
    used = (piece for pieces in (fallback, *languages.values()) for piece in pieces)
    values = tuple(sorted({piece for piece in used if not isinstance(piece, str)}))

    def pattern(pieces: list[Piece]) -> str:
        return "".join(p.replace("%", "%%") if isinstance(p, str) else f"%{values.index(p) + 1}$s" for p in pieces)

    # The values are part of the key, so that the pack of an older build never puts one in another's place.
    digest = hashlib.sha256(ascii((original, values)).encode()).hexdigest()[:12]
    patterns = {code: pattern(pieces) for code, pieces in languages.items()}
    return Translated(f"{prefix}.{digest}", values, pattern(fallback), patterns)


def _prepared(pieces: Sequence[Piece]) -> list[Piece]:
    found: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, str):
            found += [part for words in _LIKE_A_NUMBER_FORMAT.split(piece) for part in (PERCENT, words)][1:]
        else:
            found.append(piece)
    return [piece for piece in found if piece]
