"""A client's language: the lines that its resource packs give it, and text as it then reads."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from mgc.minecraft.packs import Pack, parse_json
from mgc.minecraft.releases.languages import DEFAULT

_NUMBER_FORMAT = re.compile(r"%(\d+\$)?[\d.]*[df]")


def lines_of(packs: Iterable[Pack], language: str) -> dict[str, str]:
    """The chosen language lies over English, and the client takes `%d` and `%.1f` for `%s`."""
    lines: dict[str, str] = {}
    files = [file for pack in packs for file in pack.files.items()]
    for code in dict.fromkeys((DEFAULT, language)):
        for path, data in files:
            if re.fullmatch(rf"assets/[^/]+/lang/{code}\.json", path):
                with suppress(ValueError, AttributeError):  # The client skips a broken file.
                    lines |= {key: _NUMBER_FORMAT.sub(r"%\1s", str(words)) for key, words in parse_json(data).items()}
    return lines


def localised(part: Any, lines: Mapping[str, str]) -> Any:
    """A component in which the client's lines stand in for the fallbacks."""
    if not lines or not isinstance(part, dict | list):
        return part
    if isinstance(part, list):
        return [localised(inner, lines) for inner in part]
    found = {key: localised(inner, lines) for key, inner in part.items()}
    key = part.get("translate")
    return found | {"fallback": lines[key]} if isinstance(key, str) and key in lines else found
