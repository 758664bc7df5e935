"""Structure templates."""

import gzip
import io
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import nbtlib

from mgc.minecraft import nbt
from mgc.minecraft.names import qualified
from mgc.minecraft.nbt import Compound, Tag
from mgc.minecraft.syntax import BlockArgument
from mgc.sim.errors import CommandFailed, NotModelled, PackError
from mgc.sim.geometry import BlockPos, Vec
from mgc.sim.level import Block, Level

if TYPE_CHECKING:
    from mgc.sim.world import World

_NUMBERS: dict[str, Any] = {
    "Byte": nbt.Byte,
    "Short": nbt.Short,
    "Int": int,
    "Long": nbt.Long,
    "Float": nbt.Float,
    "Double": float,
}
_ARRAYS = {kind.__name__: kind for kind in (nbt.ByteArray, nbt.IntArray, nbt.LongArray)}
_QUARTER_TURNS = {"none": 0, "clockwise_90": 1, "180": 2, "counterclockwise_90": 3}
_COMPASS = ("north", "east", "south", "west")


@dataclass(frozen=True)
class Structure:
    data: Compound

    @property
    def size(self) -> BlockPos:
        x, y, z = self.data["size"]
        return (x, y, z)

    def place(self, world: World, level: Level, corner: BlockPos, rotation: str = "none", mirror: str = "none") -> None:
        if mirror != "none" or (rotation != "none" and self.data.get("entities")):
            raise NotModelled("mirroring a template, or turning one that has entities")
        turns = _QUARTER_TURNS[rotation]

        def placed(x: int, y: int, z: int) -> BlockPos:
            for _ in range(turns):
                x, z = -z, x
            return (corner[0] + x, corner[1] + y, corner[2] + z)

        if not (level.has_blocks(corner) and level.has_blocks(placed(*self.size))):
            raise CommandFailed("That position is not loaded")
        palette = [_block(entry, level, turns) for entry in self.data.get("palette") or self.data["palettes"][0]]
        for entry in self.data["blocks"]:
            level.set_block(placed(*entry["pos"]), palette[entry["state"]], entry.get("nbt"))
        for entry in self.data.get("entities", ()):
            data = {key: value for key, value in entry["nbt"].items() if key != "UUID"}
            world.summon(qualified(data["id"]), level, Vec(*corner).plus(*entry["pos"]), data)


def _block(entry: Tag, level: Level, turns: int) -> Block:
    if isinstance(entry, str):
        entry = {"id": entry}
    states = entry.get("Properties") or entry.get("properties", {})

    def turned(word: str) -> str:
        if word in _COMPASS:
            return _COMPASS[(_COMPASS.index(word) + turns) % 4]
        return {"x": "z", "z": "x"}.get(word, word) if turns % 2 else word

    spun = {
        turned(key): str((int(value) + 4 * turns) % 16) if key == "rotation" else turned(value)
        for key, value in states.items()
    }
    return Block.of(BlockArgument(qualified(entry.get("Name") or entry["id"]), tuple(spun.items())), level.version)


def _converted(tag: Any) -> Tag:
    kind = type(tag).__name__
    if isinstance(tag, dict):
        return {str(key): _converted(value) for key, value in tag.items()}
    if kind in _ARRAYS:
        return _ARRAYS[kind](_ARRAYS[kind].element(item) for item in tag)
    return [_converted(item) for item in tag] if isinstance(tag, list) else _NUMBERS.get(kind, str)(tag)


def load(world: World, name: str) -> Structure:
    data = world.resources.file("structure", name)
    if data is None:
        if world.resources.has("structure", name):
            raise NotModelled(f"vanilla's structure {name}")
        raise CommandFailed(f'There is no template with ID "{name}"')
    try:
        return Structure(_converted(nbtlib.File.parse(io.BytesIO(gzip.decompress(data)))))
    except (OSError, EOFError, ValueError, KeyError) as error:
        raise PackError(f"the structure {name} cannot be read: {error}") from None
