"""Writes a structure template, with the same bytes on every machine."""

import gzip
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mgc.minecraft.releases.versions import BLOCK_STATE_RENAMED, Version

type Offset = tuple[int, int, int]


@dataclass(frozen=True)
class StructureBlock:
    at: Offset
    block: str
    states: Mapping[str, str] = field(default_factory=dict)
    data: Mapping[str, object] | None = None


def size_of(blocks: Sequence[StructureBlock]) -> Offset:
    x, y, z = (max(block.at[axis] for block in blocks) + 1 for axis in range(3))
    return (x, y, z)


def write(blocks: Sequence[StructureBlock], version: Version) -> bytes:
    """Places that `blocks` leaves out stay as they are in the world."""
    import nbtlib  # Late, since it brings numpy and only this target needs it.

    def tag(value: object) -> Any:
        if isinstance(value, Mapping):
            return nbtlib.Compound({key: tag(item) for key, item in value.items()})
        if isinstance(value, list | tuple):
            return nbtlib.List([tag(item) for item in value])
        return {bool: nbtlib.Byte, int: nbtlib.Int, str: nbtlib.String}[type(value)](value)

    name, states = ("id", "properties") if version.data_version >= BLOCK_STATE_RENAMED else ("Name", "Properties")
    palette: list[dict[str, object]] = []
    entries = []
    for block in blocks:
        state: dict[str, object] = {
            name: f"minecraft:{block.block}",
            **({states: block.states} if block.states else {}),
        }
        palette += [state] * (state not in palette)
        entries.append({"pos": block.at, "state": palette.index(state), **({"nbt": block.data} if block.data else {})})
    root = {"size": size_of(blocks), "palette": palette, "blocks": entries, "entities": []}
    file = io.BytesIO()
    file.write(b"\x0a\0\0")  # A compound with an empty name.
    tag(root | {"DataVersion": version.data_version}).write(file)
    return gzip.compress(file.getvalue(), compresslevel=0, mtime=0)  # At other levels, zlibs differ.
