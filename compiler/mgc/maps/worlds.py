"""Cuts a map from the region files of a saved world, which it only reads."""

import io
import zlib
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy

from mgc.maps import binary_reader
from mgc.maps.drafts import Draft, anchor, moved, numbers_of, offset_of, part, point_of, state_of, unpacked
from mgc.maps.errors import MapError, damaged, naming
from mgc.maps.fitting import fitted
from mgc.maps.model import BlockMap, Offset
from mgc.maps.upgrades import FLATTENED, OLDEST
from mgc.minecraft.nbt import Compound
from mgc.minecraft.releases.names import RESOURCE_ID, qualified
from mgc.minecraft.releases.versions import VERSIONS, Version

_OLD_FOLDERS = {"minecraft:overworld": "", "minecraft:the_nether": "DIM-1", "minecraft:the_end": "DIM1"}
_PAPERS_SUFFIXES = {"minecraft:the_nether": "_nether", "minecraft:the_end": "_the_end"}
_FINISHED = ("full", "fullchunk", "postprocessed")
_NO_LONGER_SPANNING = 2527
_SECTOR, _MOST_CHUNK_BYTES, _MOST_NAMED = 4096, 32 << 20, 6
_GZIP, _DEFLATE, _UNCOMPRESSED, _LZ4, _IN_ITS_OWN_FILE = 1, 2, 3, 4, 128

type Chunk = tuple[int, int]


def dimension_folder(world: Path, dimension: str) -> Path:
    """From 26.1 each dimension is under `dimensions`. Before that, Paper gave the Nether and the End a world each."""
    name = qualified({"nether": "the_nether", "end": "the_end"}.get(dimension, dimension))
    if not RESOURCE_ID.fullmatch(name) or ".." in name or ":/" in name:
        raise MapError(f"`{dimension}` is not the id of a dimension")
    folders = [world.joinpath("dimensions", *name.split(":"))]
    if name in _OLD_FOLDERS:
        folders.append(world / _OLD_FOLDERS[name])
    if name in _PAPERS_SUFFIXES:
        whole = world.resolve()
        folders.append(whole.parent / (whole.name + _PAPERS_SUFFIXES[name]) / _OLD_FOLDERS[name])
    for folder in folders:
        if (folder / "region").is_dir():
            return folder
    if (world / "level.dat").exists():
        raise MapError(f"it has no saved chunks of `{name}`", "Name the dimension with --dimension, like `the_nether`.")
    inside = [str(file.parent) for file in sorted(world.glob("*/level.dat"))]
    raise MapError("it is not a world", f"Did you mean `{inside[0]}`?" if inside else "Name the folder with level.dat.")


def cut_from_world(
    world: Path, first: Offset, second: Offset, dimension: str = "overworld", *, allow_missing: bool = False
) -> tuple[BlockMap, Version]:
    """The box with both corners, with its commands and signs, and the supported release that is nearest to its own."""
    with naming(world):
        folder = dimension_folder(world, dimension)
        x, y, z = map(min, first, second, strict=True)
        low, (width, height, depth) = (x, y, z), (abs(a - b) + 1 for a, b in zip(first, second, strict=True))
        draft, missing, newest = Draft((width, height, depth)), [], 0
        chunks = list(product(range(x >> 4, (x + width + 15) >> 4), range(z >> 4, (z + depth + 15) >> 4)))
        for at in chunks:
            with naming(f"the chunk {at[0]} {at[1]}"):
                chunk = _chunk(folder / "region", at)
                if chunk is None or not _add_blocks(draft, low, at, chunk):
                    missing.append(at)
                    continue
                for holder in filter(None, (chunk, _chunk(folder / "entities", at))):
                    newest = max(newest, part(holder, "DataVersion", int))
                    _add_entities(draft, low, holder)
        if missing and (not allow_missing or missing == chunks):
            hint = "Check the corners and --dimension, and let the game save."
            hint += " --allow-missing takes such chunks for air." * (missing != chunks)
            raise MapError(f"{len(missing)} of the {len(chunks)} chunks were never generated: {_listed(missing)}", hint)
        for chunk_x, chunk_z in missing:
            corner = (max(chunk_x * 16 - x, 0), 0, max(chunk_z * 16 - z, 0))
            draft.notes.add("chunks that were never generated", f"{chunk_x} {chunk_z}", corner)
        version = max((one for one in VERSIONS.values() if one.data_version <= newest), default=OLDEST)
        return fitted(draft, version, world, commands=True), version


def _listed(chunks: list[Chunk]) -> str:
    named = [f"{x} {z} (from x {x * 16}, z {z * 16})" for x, z in chunks[:_MOST_NAMED]]
    return ", ".join(named) + ", …" * (len(chunks) > _MOST_NAMED)


def _chunk(folder: Path, at: Chunk) -> Compound | None:
    x, z = at
    path = folder / f"r.{x >> 5}.{z >> 5}.mca"
    if not path.is_file() or not path.stat().st_size:
        return None
    with naming(f"{folder.name}/{path.name}"), path.open("rb") as file:
        file.seek(4 * (x % 32 + z % 32 * 32))
        if len(entry := file.read(4)) == 4 and not any(entry):
            return None
        file.seek(int.from_bytes(entry[:3]) * _SECTOR)
        if len(entry) < 4 or len(header := file.read(5)) < 5:
            raise damaged("it ends too early")
        compression = header[4] % _IN_ITS_OWN_FILE
        if header[4] >= _IN_ITS_OWN_FILE:
            with (folder / f"c.{x}.{z}.mcc").open("rb") as own:
                data = own.read(_MOST_CHUNK_BYTES)
        else:
            data = file.read(min(max(int.from_bytes(header[:4]) - 1, 0), _MOST_CHUNK_BYTES))
        if compression == _DEFLATE:
            try:
                data = zlib.decompressobj().decompress(data, _MOST_CHUNK_BYTES)
            except zlib.error as error:
                raise damaged(f"it cannot be unpacked ({error})") from None
        elif compression not in (_GZIP, _UNCOMPRESSED):
            hint = "Set `region-file-compression=deflate`, and start the server once with `--recreateRegionFiles`."
            raise MapError(f"it is compressed with {'LZ4' if compression == _LZ4 else 'an unknown method'}", hint)
        return binary_reader.read(io.BytesIO(data))


def _add_blocks(draft: Draft, low: Offset, at: Chunk, chunk: Compound) -> bool:
    """Whether the game has finished generating the chunk."""
    saved_by, level = part(chunk, "DataVersion", int, 0), part(chunk, "Level", dict, chunk)
    if saved_by < FLATTENED:
        raise MapError("it is from before Minecraft 1.13", "Open the world in a newer release, and optimise it there.")
    # A chunk from before 1.18 counts as unfinished until the game has filled the depths below it.
    status = part(part(level, "below_zero_retrogen", dict, {}), "target_status", str, "")
    if not status and part(level, "Status", str, "full").removeprefix("minecraft:") not in _FINISHED:
        return False
    for y, palette, holder, key in _sections(level):
        corner = moved((at[0] * 16, y * 16, at[1] * 16), low, -1)
        xs, ys, zs = (slice(max(-start, 0), max(end - start, 0)) for start, end in zip(corner, draft.size, strict=True))
        if ys.start >= 16 or not ys.stop:
            continue
        indices = numpy.zeros(16**3, numpy.uint16)
        if len(palette) > 1:
            bits, words = max((len(palette) - 1).bit_length(), 4), numbers_of(holder, key, "u8")
            indices = unpacked(words, bits, 16**3, spanning=saved_by < _NO_LONGER_SPANNING)
        inside = moved(corner, (xs.start, ys.start, zs.start))
        draft.put(inside, indices.reshape(16, 16, 16)[ys, zs, xs], [state_of(tag) for tag in palette], saved_by)
    for data in part(level, "block_entities", list, part(level, "TileEntities", list, [])):
        if draft.has(place := moved(offset_of({"position": data}, "position"), low, -1)):
            draft.add_block_data(place, data, saved_by)
    return True


def _sections(level: Compound) -> Iterator[tuple[int, list[object], Compound, str]]:
    """Each one's height and palette, and the compound and key of its blocks. Some hold only light."""
    for section in part(level, "sections", list, []):
        if states := part(section, "block_states", dict, {}):
            yield part(section, "Y", int), part(states, "palette", list), states, "data"
    for section in part(level, "Sections", list, []):
        if palette := part(section, "Palette", list, []):
            yield part(section, "Y", int), palette, section, "BlockStates"


def _add_entities(draft: Draft, low: Offset, chunk: Compound) -> None:
    level = part(chunk, "Level", dict, chunk)
    for data in part(level, "Entities", list, part(level, "entities", list, [])):
        if draft.has(anchor(place := moved(point_of(data, "Pos"), low, -1), data)):
            draft.add_entity(place, data, chunk["DataVersion"])
