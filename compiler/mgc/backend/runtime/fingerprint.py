"""The number by which a world tells one build's code from another's."""

import re
import zlib

from mgc.backend.lines import Output
from mgc.base.map_files import MAP_FACT
from mgc.ir.expressions import INT_MAX, Cell, Column
from mgc.ir.program import Program
from mgc.minecraft.releases.versions import Version

_FAULT_PLACES = "mgc/fault/places"
"""It holds line numbers, and moving lines is no change of code."""
_PRINTED_LINE = re.compile(r"(\.prints\] .*?\.py):\d+")
_OF_A_MAP = re.compile(rf"({re.escape(MAP_FACT)} \S+ )-?\d+"), re.compile(r"(:mgc/map/)[0-9a-f]+")
"""Its numbers and its tiles are data to the code, so a round outlasts a change in a map's file."""
_LISTED_MARK = re.compile(
    r"^[^\s:]++:mgc/kit/arena/plot_places/\S+ .* set value \{x:.*\n.* append from .*\n", re.MULTILINE
)


def fingerprint(output: Output, program: Program, version: Version) -> int:
    """Another release makes another build: the game does not upgrade what a round has put in storage."""
    names = output.names
    files = (item for item in output.files.items() if item[0] != f"{names.namespace}:{_FAULT_PLACES}")
    code = "\n".join(f"{name} {line}" for name, file in files for line in file.lines)
    code = _PRINTED_LINE.sub(r"\1", code)
    if MAP_FACT in code:
        for pattern in _OF_A_MAP:  # Apart, each starts with plain letters, and is found far faster.
            code = pattern.sub(r"\1", code)
        code = _LISTED_MARK.sub("", code)
    stored: list[Cell | Column] = [*names.used_cells, *names.used_columns]
    defaults = [(field.name, field.default) for field in stored if not field.saved]
    return zlib.crc32(f"{code}{defaults}{program.layout}{program.plain_fields}{version}".encode()) & INT_MAX
