"""Loads structure templates, and places them."""

import gzip
import io
import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import nbtlib

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import BlockArgument
from mgc.minecraft.nbt import Compound, Tag
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.renames import renamed
from mgc.minecraft.releases.versions import BLOCK_STATE_RENAMED
from mgc.sim.data.upgrades import upgraded
from mgc.sim.errors import CommandFailed, NotModelled, PackError, TooLarge
from mgc.sim.limits import LARGEST_STRUCTURE
from mgc.sim.mechanics import joins
from mgc.sim.state import saved_data
from mgc.sim.state.geometry import BlockPos, Vec, wrap_degrees
from mgc.sim.state.level import AIR, JOINING, BlockState, Level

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
_COMPASS = ("south", "west", "north", "east")
_OF_ITS_OLD_PLACE = ("UUID", "block_pos", "TileX", "TileY", "TileZ")


class Turn(NamedTuple):
    """A template is mirrored first, and then turned about its corner."""

    rotation: str = "none"
    mirror: str = "none"

    def point(self, x: float, y: float, z: float, *, far_side: int = 0) -> Vec:
        """`far_side` is 0 for a block, and 1 for a point, which must stay in its block."""
        x, z = far_side - x if self.mirror == "front_back" else x, far_side - z if self.mirror == "left_right" else z
        for _ in range(_QUARTER_TURNS[self.rotation]):
            x, z = far_side - z, x
        return Vec(x, y, z)

    def yaw(self, degrees: float) -> float:
        mirrored = {"front_back": -degrees, "left_right": 180 - degrees}.get(self.mirror, degrees)
        return mirrored + 90 * _QUARTER_TURNS[self.rotation]

    def word(self, word: str) -> str:
        """A block's property or its value, such as `north`, `x` or `inner_left`."""
        parts = word.split("_")
        for index, part in enumerate(parts):
            if part in _COMPASS:
                parts[index] = _COMPASS[int(self.yaw(90 * _COMPASS.index(part))) // 90 % 4]
            elif part in ("x", "z") and _QUARTER_TURNS[self.rotation] % 2:
                parts[index] = "z" if part == "x" else "x"
            elif part in ("left", "right") and self.mirror != "none":
                parts[index] = "left" if part == "right" else "right"
        # A rail names north or south first, and north before south.
        is_rail = len(parts) == 2 and all(part in _COMPASS for part in parts)
        return "_".join(sorted(parts, key=("north", "south", "east", "west").index) if is_rail else parts)


UNTURNED = Turn()


def state_keys(data_version: int) -> tuple[str, str]:
    return ("id", "properties") if data_version >= BLOCK_STATE_RENAMED else ("Name", "Properties")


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
        turn: Turn = UNTURNED,
        *,
        integrity: float = 1,
        updates: bool = True,
        with_entities: bool = True,
    ) -> None:
        origin, saved_by = Vec(*corner), self.data.get("DataVersion", 0)
        entries = self.data["palette"] if "palette" in self.data else world.random.choice(self.data["palettes"])
        palette = [_block(world, entry, state_keys(saved_by), turn) for entry in entries]
        blocks = [
            (
                origin.plus(*turn.point(*entry["pos"])).block,
                palette[entry["state"]],
                upgraded(entry.get("nbt"), saved_by),
            )
            for entry in self.data["blocks"]
            if integrity >= 1 or world.random.random() <= integrity
        ]
        blocks = [entry for entry in blocks if level.bottom <= entry[0][1] < level.top]
        dry, wet = [], set()
        for position, block, data in blocks:
            old = level.block(position)
            if data is not None:
                level.set_block(position, AIR, updates=False)  # The old block entity goes, even if it is of this kind.
                kind = tables.block_entity_kind(level.version, block.id)
                # The game upgrades older data first, so only this release's can be judged.
                if kind and saved_by == level.version.data_version:
                    data = saved_data.accepted(world, "block_entity", kind, data)
            if level.set_block(position, block, data, updates=False):
                world.cost.blocks_changed += 1
                if block.is_source:
                    wet.add(position)
                elif block.state("waterlogged") == "false":
                    dry.append((position, _is_water(old)))
        _soak(level, dry, wet)
        for position, _, _ in blocks if updates else ():
            if (block := level.block(position)).id.endswith(JOINING):
                level.set_block(position, joins.joined(level, position, block))
            level.redstone.update_around(position)
            level.stir(position)
        for entry in self.data.get("entities", ()) if with_entities else ():
            data = {
                key: value for key, value in upgraded(entry["nbt"], saved_by).items() if key not in _OF_ITS_OLD_PLACE
            }
            if turn != UNTURNED and ("Facing" in data or "facing" in data):
                raise NotModelled("turning a template that has an item frame or a painting")
            place = origin.plus(*turn.point(*entry["pos"], far_side=1))
            entity = world.summon(qualified(data["id"]), level, place, data)
            entity.rotation = (wrap_degrees(turn.yaw(entity.rotation[0])), entity.rotation[1])


def _is_water(block: BlockState) -> bool:
    return block.fluid == "minecraft:water" and block.is_source


def _soak(level: Level, dry: list[tuple[BlockPos, bool]], placed_wet: set[BlockPos]) -> None:
    """Even with `strict`, a block takes up the water that it replaces, and any beside it that was there before."""
    while dry:
        left = []
        for (x, y, z), was_wet in dry:
            beside = ((x, y + 1, z), (x - 1, y, z), (x + 1, y, z), (x, y, z - 1), (x, y, z + 1))
            is_fed = was_wet or any(_is_water(level.block(side)) for side in beside if side not in placed_wet)
            if is_fed and (block := level.block((x, y, z))).state("type") != "double":
                level.set_block((x, y, z), block.with_states(waterlogged="true"), updates=False)
            else:
                left.append(((x, y, z), False))
        dry = left if len(left) < len(dry) else []


def _block(world: World, entry: Tag, keys: tuple[str, str], turn: Turn) -> BlockState:
    if not isinstance(entry, dict) or keys[0] not in entry:
        world.fail_if_strict(f"a structure of this data version names blocks by `{keys[0]}`, so {entry} is air")
        return AIR
    name = qualified(entry[keys[0]])
    name = name if world.resources.has("block", name) else qualified(renamed(name.removeprefix("minecraft:")) or name)
    if not world.resources.has("block", name):
        raise NotModelled(f"what becomes of the block {name} in a structure")
    states = {
        turn.word(key): str(round(turn.yaw(int(value) * 22.5) / 22.5) % 16) if key == "rotation" else turn.word(value)
        for key, value in entry.get(keys[1], {}).items()
    }
    known = tables.block_states(world.version, name)
    valid = tuple((key, value) for key, value in states.items() if value in known.get(key, ()))
    return BlockState.of(BlockArgument(name, valid), world.version)


def _converted(tag: Any) -> Tag:
    kind = type(tag).__name__
    if isinstance(tag, dict):
        return {str(key): _converted(value) for key, value in tag.items()}
    if kind in _ARRAYS:
        return _ARRAYS[kind](_ARRAYS[kind].element(item) for item in tag)
    if isinstance(tag, list):
        # On disk, a list of mixed types has each in a compound with an empty key.
        return [_converted(item[""] if isinstance(item, dict) and item.keys() == {""} else item) for item in tag]
    return _NUMBERS.get(kind, str)(tag)


@lru_cache(maxsize=64)
def _read(data: bytes) -> Structure:
    unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(LARGEST_STRUCTURE + 1)
    if len(unpacked) > LARGEST_STRUCTURE:
        raise TooLarge(f"this structure unpacks to more than {LARGEST_STRUCTURE >> 20} MiB")
    return Structure(_converted(nbtlib.File.parse(io.BytesIO(unpacked)).root))


def load(world: World, name: str) -> Structure:
    if name in world.structures:
        return Structure(world.structures[name])
    data = world.resources.file("structure", name)
    if data is None:
        if world.resources.has("structure", name):
            raise NotModelled(f"vanilla's structure {name}")
        raise CommandFailed(f'There is no template with ID "{name}"')
    try:
        return _read(data)
    except (OSError, EOFError, ValueError, KeyError, TypeError, zlib.error) as error:
        raise PackError(f"the structure {name} cannot be read: {error}") from None
