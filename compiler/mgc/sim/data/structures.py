"""Loads structure templates, and places them."""

import gzip
import io
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import nbtlib

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import BlockArgument
from mgc.minecraft.nbt import Compound, Tag
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import BLOCK_STATE_RENAMED
from mgc.sim.errors import CommandFailed, NotModelled, PackError
from mgc.sim.state import saved_data
from mgc.sim.state.geometry import BlockPos, Vec
from mgc.sim.state.level import AIR, BlockState, Level

if TYPE_CHECKING:
    from mgc.sim.state.world import World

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

    def place(
        self,
        world: World,
        level: Level,
        corner: BlockPos,
        rotation: str = "none",
        mirror: str = "none",
        *,
        updates: bool = True,
    ) -> None:
        if mirror != "none" or (rotation != "none" and self.data.get("entities")):
            raise NotModelled("mirroring a template, or turning one that has entities")
        turns = _QUARTER_TURNS[rotation]

        def placed(x: int, y: int, z: int) -> BlockPos:
            for _ in range(turns):
                x, z = -z, x
            return (corner[0] + x, corner[1] + y, corner[2] + z)

        # The game looks at the chunks that the template would cover unturned, and one block beyond.
        xs, zs = (range(corner[axis] >> 4, (corner[axis] + self.size[axis] >> 4) + 1) for axis in (0, 2))
        if not all(level.has_blocks((x << 4, 0, z << 4)) for x in xs for z in zs):
            raise CommandFailed("That position is not loaded")
        saved_by = self.data.get("DataVersion", 0)
        keys = ("id", "properties") if saved_by >= BLOCK_STATE_RENAMED else ("Name", "Properties")
        entries = self.data.get("palette") or self.data["palettes"][0]
        palette = [_block(world, entry, keys, turns) for entry in entries]
        blocks = [(placed(*entry["pos"]), palette[entry["state"]], entry.get("nbt")) for entry in self.data["blocks"]]
        blocks = [entry for entry in blocks if level.bottom <= entry[0][1] < level.top]
        for position, block, data in blocks:
            if data is not None:
                level.set_block(position, AIR, updates=False)  # The old block entity goes, even if it is of this kind.
                kind = tables.block_entity_kind(level.version, block.id)
                # The game upgrades older data first, so only this release's can be judged.
                if kind and saved_by == level.version.data_version:
                    data = saved_data.accepted(world, "block_entity", kind, data)
            level.set_block(position, block, data, updates=False)
        for position, _, _ in blocks if updates else ():
            level.redstone.update_around(position)
        for entry in self.data.get("entities", ()):
            data = {key: value for key, value in entry["nbt"].items() if key != "UUID"}
            world.summon(qualified(data["id"]), level, Vec(*corner).plus(*entry["pos"]), data)


def _block(world: World, entry: Tag, keys: tuple[str, str], turns: int) -> BlockState:
    if not isinstance(entry, dict) or keys[0] not in entry:
        world.fail_if_strict(f"a structure of this data version names blocks by `{keys[0]}`, so {entry} is air")
        return AIR
    states = entry.get(keys[1], {})

    def turned(word: str) -> str:
        if word in _COMPASS:
            return _COMPASS[(_COMPASS.index(word) + turns) % 4]
        return {"x": "z", "z": "x"}.get(word, word) if turns % 2 else word

    spun = {
        turned(key): str((int(value) + 4 * turns) % 16) if key == "rotation" else turned(value)
        for key, value in states.items()
    }
    return BlockState.of(BlockArgument(qualified(entry[keys[0]]), tuple(spun.items())), world.version)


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
        return Structure(_converted(nbtlib.File.parse(io.BytesIO(gzip.decompress(data))).root))
    except (OSError, EOFError, ValueError, KeyError, TypeError) as error:
        raise PackError(f"the structure {name} cannot be read: {error}") from None
