"""The game's own format, which structure blocks save and `place template` loads."""

import gzip
import struct
from collections.abc import Callable

from mgc.maps import binary
from mgc.maps.model import BlockMap, BlockState, Offset
from mgc.minecraft.nbt import Compound
from mgc.minecraft.releases.versions import BLOCK_STATE_RENAMED, Version

_BLOCK = struct.Struct(">11s3i8si")
_POS, _STATE = b"\x09\0\x03pos\x03\0\0\0\x03", b"\x03\0\x05state"


def write_structure(
    blocks: BlockMap, version: Version, *, air: bool = True, only: Callable[[Offset, BlockState], bool] | None = None
) -> bytes:
    """A `.nbt` file. Where `air` or `only` leaves a block out, placing it leaves the world as it is."""
    numbers = {state: number for number, state in enumerate(blocks.palette)}
    entries, count = bytearray(), 0
    for at, state in blocks.blocks(air=air):
        if only is None or only(at, state):
            data = binary.entry("nbt", blocks.block_data[at]) if at in blocks.block_data else b""
            entries += _BLOCK.pack(_POS, *at, _STATE, numbers[state]) + data + b"\0"
            count += 1
    root = {
        "DataVersion": version.data_version,
        "size": list(blocks.size),
        "palette": [state_tag(state, version.data_version) for state in blocks.palette],
        "entities": [
            {"pos": list(map(float, entity.position)), "blockPos": list(entity.block), "nbt": entity.data}
            for entity in blocks.entities
        ],
    }
    listed = b"\x09\0\x06blocks\x0a" + struct.pack(">i", count)
    return gzip.compress(b"".join([binary.write(root)[:-1], listed, entries, b"\0"]), compresslevel=6, mtime=0)


def state_tag(state: BlockState, data_version: int) -> Compound:
    name, properties = ("id", "properties") if data_version >= BLOCK_STATE_RENAMED else ("Name", "Properties")
    return {name: state.name} | ({properties: dict(state.properties)} if state.properties else {})
