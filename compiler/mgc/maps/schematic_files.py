"""Writes a Sponge schematic of version 3, which WorldEdit loads. It is far smaller than a structure of the same map."""

import gzip

import numpy

from mgc.maps import binary
from mgc.maps.model import BlockMap
from mgc.minecraft import nbt
from mgc.minecraft.releases.versions import Version


def write_schematic(blocks: BlockMap, version: Version) -> bytes:
    width, height, depth = map(nbt.Short, blocks.size)
    data = b"".join(map(_varints, numpy.asarray(blocks.indices).reshape(height, -1)))
    contents = {
        "Palette": {str(state): number for number, state in enumerate(blocks.palette)},
        "Data": data,
        "BlockEntities": [
            {"Id": saved["id"], "Pos": nbt.IntArray(at), "Data": saved} for at, saved in blocks.block_data.items()
        ],
    }
    schematic = {
        "Version": 3,
        "DataVersion": version.data_version,
        "Width": width,
        "Height": height,
        "Length": depth,
        "Blocks": contents,
        "Entities": [{"Id": one.data["id"], "Pos": list(one.position), "Data": one.data} for one in blocks.entities],
    }
    return gzip.compress(binary.write({"Schematic": schematic}), compresslevel=6, mtime=0)


def _varints(numbers: numpy.ndarray) -> bytes:
    groups = numbers[:, None] >> numpy.array([0, 7, 14], numpy.uint16)
    is_needed = groups != 0
    is_needed[:, 0] = True
    return bytes((groups & 127 | (groups > 127) << 7).astype(numpy.uint8)[is_needed])
