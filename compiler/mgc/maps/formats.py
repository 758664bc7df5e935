"""The layouts of the three kinds of map file. Which one a file has is told from its contents."""

import math

import numpy

from mgc.maps.binary_reader import StructureBlocks
from mgc.maps.drafts import (
    MOST_STATES,
    Draft,
    moved,
    numbers_of,
    offset_of,
    part,
    point_of,
    require_size,
    state_of,
    unpacked,
)
from mgc.maps.errors import MapError, damaged
from mgc.maps.model import MOST_BLOCKS, BlockState, Offset
from mgc.minecraft.nbt import Compound

RESAVE = "Load it with WorldEdit or Litematica in a newer release, and save it again."
_OF_SPONGE_1 = 1631
"""It names no data version, and was written by 1.13."""
_PLACED_AT_ONCE = 1 << 18


def draft_of(root: Compound) -> Draft:
    if "Regions" in root:
        return _litematic(root)
    if "size" in root and "blocks" in root:
        return _structure(root)
    schematic = part(root, "Schematic", dict, root)
    if "Version" in schematic and "Width" in schematic:
        return _sponge(schematic)
    if "Width" in schematic and "Blocks" in schematic:
        raise MapError("it is an MCEdit `.schematic`, with the numbered blocks from before Minecraft 1.13", RESAVE)
    hint = (
        "A map is a structure `.nbt`, a WorldEdit `.schem` or a `.litematic`. `mgc map export` cuts one from a world."
    )
    raise MapError("it is NBT data, but not a map", hint)


def _structure(root: Compound) -> Draft:
    draft, saved_by = Draft(offset_of(root, "size")), part(root, "DataVersion", int, 0)
    if palettes := part(root, "palettes", list, []):
        root = root | {"palette": palettes[0]}
    if len(palettes) > 1:
        draft.notes.add("all palettes but the first", f"{len(palettes) - 1} of {len(palettes)}", (0, 0, 0))
    numbers = draft.numbers([state_of(tag) for tag in part(root, "palette", list)], saved_by)

    def place(rows: numpy.ndarray) -> None:
        if rows.min() < 0 or (rows.max(axis=0) >= (*draft.size, len(numbers))).any():
            raise damaged("a block lies outside its size, or has a number that its palette lacks")
        x, y, z, states = rows.astype(numpy.intp).T
        draft.blocks[y, z, x] = numbers[states]

    blocks = part(root, "blocks", StructureBlocks)
    plain = numpy.frombuffer(blocks.plain, ">u2").reshape(-1, 4)
    for first in range(0, len(plain), _PLACED_AT_ONCE):
        place(plain[first : first + _PLACED_AT_ONCE])
    if blocks.others:
        place(numpy.array([(*point_of(block, "pos"), part(block, "state", int)) for block in blocks.others]))
    for block in blocks.others:
        if "nbt" in block:
            draft.add_block_data(offset_of(block, "pos"), part(block, "nbt", dict), saved_by)
    for entity in part(root, "entities", list, []):
        if data := part(entity, "nbt", dict, {}):  # The game saves a passenger as an empty entry too.
            x, y, z = point_of(entity, "pos")
            if part(data, "id", str) == "minecraft:painting" and "blockPos" in entity:
                x, y, z = (number + 0.5 for number in offset_of(entity, "blockPos"))
            draft.add_entity((x, y, z), data, saved_by)
    return draft


def _sponge(root: Compound) -> Draft:
    version = part(root, "Version", int)
    if version not in (1, 2, 3):
        raise MapError(f"it is a Sponge schematic of version {version}, and mgc reads 1 to 3")
    width, height, depth = (part(root, key, int) & 0xFFFF for key in ("Width", "Height", "Length"))
    draft, saved_by = Draft((width, height, depth)), part(root, "DataVersion", int, _OF_SPONGE_1 * (version == 1))
    blocks = part(root, "Blocks", dict, {}) if version == 3 else root
    if blocks:
        names = part(blocks, "Palette", dict)
        numbered = {part(names, name, int): BlockState.parse(name) for name in names}
        indices = _varints(numbers_of(blocks, "Data" if version == 3 else "BlockData", "u1"), width * height * depth)
        if indices.max() >= MOST_STATES or not numbered.keys() >= set(used(indices)):
            raise damaged("a block has a number that its palette lacks")
        palette = [numbered.get(number, BlockState("minecraft:air")) for number in range(int(indices.max()) + 1)]
        draft.put((0, 0, 0), indices.reshape(height, depth, width), palette, saved_by)

    def data_of(entry: Compound) -> Compound:
        data = entry["Data"] if version == 3 and type(entry.get("Data")) is dict else entry
        return dict(data) | ({"id": entry["Id"]} if "Id" in entry else {})

    for entry in part(blocks, "TileEntities" if version == 1 else "BlockEntities", list, []):
        draft.add_block_data(offset_of(entry, "Pos"), data_of(entry), saved_by)
    entities = [(point_of(entry, "Pos"), data_of(entry)) for entry in part(root, "Entities", list, [])]
    corner = max(_corners(root), key=lambda low: sum(draft.has(moved(at, low, -1)) for at, _ in entities))
    for at, data in entities:
        draft.add_entity(moved(at, corner, -1), data, saved_by)
    return draft


def _corners(root: Compound) -> list[Offset]:
    """What entities may be counted from, the likeliest first. WorldEdit leaves them in place in version 2."""
    metadata = part(root, "Metadata", dict, {})
    corner = offset_of(root, "Offset") if "Offset" in root else (0, 0, 0)
    if root["Version"] == 3 and "Origin" in part(metadata, "WorldEdit", dict, {}):
        corner = moved(corner, offset_of(metadata["WorldEdit"], "Origin"))
    return [corner, (0, 0, 0)] if root["Version"] < 3 and "WEOffsetX" in metadata else [(0, 0, 0), corner]


def _varints(data: numpy.ndarray, count: int) -> numpy.ndarray:
    """Each has up to three bytes with seven bits, the lowest first. A byte from 128 on has another after it."""
    if len(data) > 3 * count or numpy.count_nonzero(is_last := data < 128) != count:
        raise damaged("the number of its blocks does not fit its size")
    if len(data) == count:
        return data
    found, goes_on = data[is_last].astype(numpy.uint32), numpy.ones(count, bool)
    for back in (1, 2):
        earlier = numpy.pad(data, (back, 0))[:-back][is_last]
        goes_on &= earlier >= 128
        numpy.left_shift(found, 7, out=found, where=goes_on)
        numpy.bitwise_or(found, earlier & 127, out=found, where=goes_on)
    return found


def used(indices: numpy.ndarray) -> list[int]:
    """The numbers that occur, in order."""
    is_there = numpy.zeros(MOST_STATES, bool)
    is_there[indices] = True
    return [int(number) for number in numpy.flatnonzero(is_there)]


def _litematic(root: Compound) -> Draft:
    saved_by, regions = part(root, "MinecraftDataVersion", int, 0), []
    for region in part(root, "Regions", dict).values():
        # A negative size reaches back from the position, which is then the highest corner on that axis.
        signed = offset_of(region, "Size")
        low = moved(offset_of(region, "Position"), [min(length + 1, 0) for length in signed])
        size = (abs(signed[0]), abs(signed[1]), abs(signed[2]))
        require_size(size)
        regions.append((region, low, size))
    if not regions:
        raise MapError("it is empty, as it has no regions")
    corner = [min(low[axis] for _, low, _ in regions) for axis in range(3)]
    x, y, z = (max(low[axis] + size[axis] for _, low, size in regions) - corner[axis] for axis in range(3))
    draft = Draft((x, y, z))
    if sum(math.prod(size) for _, _, size in regions) > 2 * MOST_BLOCKS:
        raise MapError(f"its regions overlap, and have more than {2 * MOST_BLOCKS:,} blocks together")
    for region, low, (width, height, depth) in regions:
        low, palette = moved(low, corner, -1), [state_of(tag) for tag in part(region, "BlockStatePalette", list)]
        bits = max((len(palette) - 1).bit_length(), 2)
        indices = unpacked(numbers_of(region, "BlockStates", "u8"), bits, width * height * depth, spanning=True)
        draft.put(low, indices.reshape(height, depth, width), palette, saved_by)
        for data in part(region, "TileEntities", list, []):
            draft.add_block_data(moved(offset_of({"position": data}, "position"), low), data, saved_by)
        origin = moved(offset_of(region, "Position"), corner, -1)
        for data in part(region, "Entities", list, []):
            draft.add_entity(moved(point_of(data, "Pos"), origin), data, saved_by)
    return draft
