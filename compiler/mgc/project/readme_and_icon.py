"""Makes the icon and the short manual that a pack carries for its owner."""

import colorsys
import hashlib
import inspect
import re
import struct
import zlib
from enum import Enum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from mgc.base import bundled
from mgc.base.diagnostics import Diagnostic, InputError
from mgc.base.options import Configurable, spelled
from mgc.frontend import Translation
from mgc.frontend.model.values import encode
from mgc.ir.program import Export
from mgc.minecraft.packs import read_file

if TYPE_CHECKING:
    from jinja2 import Template

_PNG = b"\x89PNG\r\n\x1a\n"
_CELLS, _CELL = 8, 8


def icon(entry: Path, namespace: str) -> bytes:
    """The `pack.png` beside the game, or else a pattern that follows from its name."""
    if (own := entry.with_name("pack.png")).is_file():
        if not (data := read_file(own)).startswith(_PNG):
            raise InputError(Diagnostic(f"{own} is not a PNG picture", hint="Save it as one, or remove it."))
        return data
    hue, *pattern = hashlib.sha256(namespace.encode()).digest()
    shades = (colorsys.hls_to_rgb(hue / 256, lightness, 0.6) for lightness in (0.18, 0.62))
    rows = []
    for y in range(_CELLS):
        half = [0, *(0 < y < _CELLS - 1 and pattern[y * 3 + x] % 3 > 0 for x in range(3))]
        rows += [b"\0" + bytes(cell for cell in (*half, *half[::-1]) for _ in range(_CELL))] * _CELL
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", _CELLS * _CELL, _CELLS * _CELL, 8, 3, 0, 0, 0),
        b"PLTE": bytes(round(255 * part) for shade in shades for part in shade),
        b"IDAT": zlib.compress(b"".join(rows), level=0),  # At other levels, zlibs differ.
        b"IEND": b"",
    }
    return _PNG + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )


@cache
def _manual_page() -> Template:
    from jinja2 import StrictUndefined, Template  # Late, since a game with a mistake never gets here.

    template = (bundled.folder("templates") / "manual.md.jinja").read_text("utf-8")
    page: Template = Template(template, undefined=StrictUndefined, keep_trailing_newline=True, finalize=_as_text)
    return page


def manual(translation: Translation, signs: list[tuple[str, str]]) -> str:
    game, contents = translation.game, translation.contents
    labels = {action.path: action.label for action in contents.panel}
    exports = {export.function.path: export for export in translation.program.exports}
    return _manual_page().render(
        game=game,
        signs=signs,
        commands=[(name, _summary(function)) for name, function in contents.commands.items() if name != "click"],
        functions=[
            (f"{path}{_arguments(exports[path])}", labels.get(path) or _summary(function))
            for path, function in sorted(contents.exports.items())
            if not path.startswith("mgc/")
        ],
        has_panel="admin" in exports,
        can_uninstall="uninstall" in exports,
        configurables=[
            (found, spelled(found.default), _in_game(found)) for _, found in sorted(translation.configurables.items())
        ],
    )


def _in_game(found: Configurable) -> str:
    """A function takes an enum's member as its number."""
    if found.in_game and isinstance(found.default, Enum):
        return f"yes, as {', '.join(str(encode(member)) for member in type(found.default))}"
    return "yes" if found.in_game else ""


def _as_text(value: object) -> str:
    """Fit for a cell of a Markdown table."""
    return re.sub(r"([|<\[\\])", r"\\\1", " ".join(str(value).split()))


def _summary(function: object) -> str:
    return (inspect.getdoc(function) or "").partition("\n")[0]


def _arguments(export: Export) -> str:
    return f" {{{', '.join(f'{name}: …' for name in export.arguments)}}}" if export.arguments else ""
