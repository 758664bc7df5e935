"""Writes map files and worlds as the game and its tools do, with nbtlib and without mgc's own writers."""

import gzip
import io
import struct
import zlib
from itertools import product

import nbtlib
from nbtlib import parse_nbt as snbt

OLD, NEW = 2586, 4671
"""The data versions of 1.16.5 and 1.21.11."""


def tag(value):
    if isinstance(value, nbtlib.tag.Base):
        return value
    if isinstance(value, dict):
        return nbtlib.Compound({key: tag(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return nbtlib.List([tag(item) for item in value])
    return {int: nbtlib.Int, float: nbtlib.Double, str: nbtlib.String}[type(value)](value)


def raw(root):
    file = io.BytesIO()
    tag(root).write(file)
    return b"\x0a\0\0" + file.getvalue()


def zipped(root):
    return gzip.compress(raw(root))


def state(text, saved_by=NEW):
    name, _, rest = text.partition("[")
    keys = ("id", "properties") if saved_by > 5005 else ("Name", "Properties")
    properties = dict(pair.split("=") for pair in rest[:-1].split(",") if pair)
    return {keys[0]: name if ":" in name else f"minecraft:{name}"} | ({keys[1]: properties} if properties else {})


def cells(size, blocks):
    """A palette, and an index for each place."""
    palette = list(dict.fromkeys(["air", *blocks.values()]))
    places = product(range(size[1]), range(size[2]), range(size[0]))
    return palette, [palette.index(blocks.get((x, y, z), "air")) for y, z, x in places]


def longs(indices, bits, *, spanning):
    in_each = 64 // bits
    starts = [n * bits if spanning else n // in_each * 64 + n % in_each * bits for n in range(len(indices))]
    whole = sum(index << start for index, start in zip(indices, starts, strict=True))
    count = (starts[-1] + bits + 63) // 64
    return nbtlib.LongArray(struct.unpack(f"<{count}q", whole.to_bytes(8 * count, "little")))


def structure(size, blocks, data=None, entities=(), saved_by=NEW):
    """`data` has SNBT for each place, and `entities` a position and SNBT for each."""
    palette = list(dict.fromkeys(blocks.values()))
    return {
        "DataVersion": saved_by,
        "size": size,
        "palette": [state(block, saved_by) for block in palette],
        "blocks": [
            {"pos": at, "state": palette.index(block)} | ({"nbt": snbt(data[at])} if at in (data or {}) else {})
            for at, block in blocks.items()
        ],
        "entities": [
            {"pos": at, "blockPos": [int(at[0]), int(at[1] - 0.1), int(at[2])], "nbt": snbt(text)}
            for at, text in entities
        ],
    }


def sponge(size, blocks, data=None, entities=(), saved_by=NEW, version=3):
    corner = (-100, 60, 200)

    def entry(at, text):
        saved = snbt(text)
        return {"Id": saved.pop("id"), "Pos": at} | ({"Data": saved} if version == 3 else saved)

    palette, indices = cells(size, blocks)
    varints = b"".join(bytes([n] if n < 128 else [n & 127 | 128, n >> 7]) for n in indices)
    contents = {
        "Palette": {name if ":" in name else f"minecraft:{name}": n for n, name in enumerate(palette)},
        "Data" if version == 3 else "BlockData": nbtlib.ByteArray(struct.unpack(f"{len(varints)}b", varints)),
        "BlockEntities": [entry(nbtlib.IntArray(at), text) for at, text in (data or {}).items()],
    }
    shift = (0, 0, 0) if version == 3 else corner
    root = {
        **{key: nbtlib.Short(n) for key, n in zip(("Width", "Height", "Length"), size, strict=True)},
        "Version": version,
        "DataVersion": saved_by,
        "Offset": nbtlib.IntArray(corner),
        "Metadata": {"WEOffsetX": 0},
        "Entities": [entry([a + b for a, b in zip(at, shift, strict=True)], text) for at, text in entities],
    }
    return {"Schematic": root | {"Blocks": contents}} if version == 3 else root | contents


def region(size, blocks, data=None, entities=(), saved_by=NEW, low=(3, -2, 5)):
    """Of a litematic. It is given from its highest x and z, so those sizes are negative."""
    palette, indices = cells(size, blocks)
    back = (size[0] - 1, 0, size[2] - 1)
    return {
        "Position": {axis: a + b for axis, a, b in zip("xyz", low, back, strict=True)},
        "Size": {"x": -size[0], "y": size[1], "z": -size[2]},
        "BlockStatePalette": [state(block, saved_by) for block in palette],
        "BlockStates": longs(indices, max(2, (len(palette) - 1).bit_length()), spanning=True),
        "TileEntities": [{**snbt(text), **dict(zip("xyz", at, strict=True))} for at, text in (data or {}).items()],
        "Entities": [{**snbt(text), "Pos": [a - b for a, b in zip(at, back, strict=True)]} for at, text in entities],
    }


def litematic(size, blocks, data=None, entities=(), saved_by=NEW):
    regions = {"main": region(size, blocks, data, entities, saved_by)}
    return {"Version": 6, "MinecraftDataVersion": saved_by, "Regions": regions}


def chunk(blocks, data=None, saved_by=NEW, status="minecraft:full"):
    """Positions are the world's."""
    sections = []
    for height in sorted({y >> 4 for _, y, _ in blocks}):
        inside = {(x % 16, y % 16, z % 16): block for (x, y, z), block in blocks.items() if y >> 4 == height}
        names, indices = cells((16, 16, 16), inside)
        palette = [state(name, saved_by) for name in names]
        words = longs(indices, max(4, (len(names) - 1).bit_length()), spanning=saved_by < 2527)
        old = {"Palette": palette, "BlockStates": words}
        sections.append(
            {"Y": height} | ({"block_states": {"palette": palette, "data": words}} if saved_by > 2843 else old)
        )
    saved = [{**snbt(text), **dict(zip("xyz", at, strict=True))} for at, text in (data or {}).items()]
    if saved_by > 2843:
        return {"DataVersion": saved_by, "Status": status, "sections": sections, "block_entities": saved}
    return {"DataVersion": saved_by, "Level": {"Status": status, "Sections": sections, "TileEntities": saved}}


def save_chunks(folder, chunks):
    folder.mkdir(parents=True, exist_ok=True)
    for (x, z), contents in chunks.items():
        path = folder / f"r.{x >> 5}.{z >> 5}.mca"
        file = bytearray(path.read_bytes() if path.exists() else bytes(8192))
        packed = zlib.compress(raw(contents))
        sectors = (len(packed) + 5) // 4096 + 1
        struct.pack_into(">i", file, 4 * (x % 32 + z % 32 * 32), len(file) // 4096 << 8 | sectors)
        path.write_bytes(file + (struct.pack(">ib", len(packed) + 1, 2) + packed).ljust(sectors * 4096, b"\0"))
