"""Writes a structure template, with the same bytes on every machine."""

import io
import struct
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mgc.minecraft.releases.versions import BLOCK_STATE_RENAMED, Version

type Offset = tuple[int, int, int]

_GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_LONGEST_STORED_BLOCK = 0xFFFF


@dataclass(frozen=True)
class Placed:
    at: Offset
    block: str
    states: Mapping[str, str] = field(default_factory=dict)
    data: Mapping[str, object] | None = None


def size_of(blocks: Sequence[Placed]) -> Offset:
    x, y, z = (max(block.at[axis] for block in blocks) + 1 for axis in range(3))
    return (x, y, z)


def write(blocks: Sequence[Placed], version: Version) -> bytes:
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
    return _gzipped(file.getvalue())


def _gzipped(data: bytes) -> bytes:
    """Stored, not deflated, because each zlib compresses differently."""
    pieces = [data[start : start + _LONGEST_STORED_BLOCK] for start in range(0, len(data), _LONGEST_STORED_BLOCK)]
    body = b"".join(
        struct.pack("<BHH", number == len(pieces), len(piece), len(piece) ^ 0xFFFF) + piece
        for number, piece in enumerate(pieces, 1)
    )
    return _GZIP_HEADER + body + struct.pack("<II", zlib.crc32(data), len(data))
