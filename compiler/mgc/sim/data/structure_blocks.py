"""Structure blocks, which a command sets off by putting a block of redstone beside one."""

from itertools import product
from typing import TYPE_CHECKING

from mgc.minecraft.nbt import Byte, Compound
from mgc.minecraft.releases.names import qualified
from mgc.sim.data import structures
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.geometry import FACES, BlockPos, Vec, overlap
from mgc.sim.state.level import BlockState, Level
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.state.world import World

POWER = "minecraft:redstone_block"
_LARGEST = 48
_ROTATIONS = {"CLOCKWISE_180": "180"}


def notice_power(world: World, level: Level, changed: BlockPos) -> None:
    for position in (beside(changed, face) for face in FACES):
        if (entity := level.block_entities.get(position)) and entity.kind == "structure_block":
            was_powered = entity.data["powered"]
            entity.data["powered"] = Byte(any(level.block(beside(position, face)).id == POWER for face in FACES))
            if entity.data["powered"] and not was_powered and entity.data["name"]:
                _act(world, level, position, entity.data)


def _act(world: World, level: Level, position: BlockPos, data: Compound) -> None:
    name = qualified(data["name"])
    corner = Vec(*position).plus(*(min(max(data[f"pos{axis}"], -_LARGEST), _LARGEST) for axis in "XYZ")).block
    if data["mode"] == "SAVE":
        x, y, z = (min(data[f"size{axis}"], _LARGEST) for axis in "XYZ")
        if min(x, y, z) > 0:
            world.structures[name] = _saved(world, level, corner, (x, y, z), with_entities=not data["ignoreEntities"])
    elif data["mode"] == "CORNER":
        world.structures.pop(name, None)
    elif data["mode"] == "LOAD" and (name in world.structures or world.resources.has("structure", name)):
        structure = structures.load(world, name)
        data |= {f"size{axis}": length for axis, length in zip("XYZ", structure.size, strict=True)}
        turn = structures.Turn(_ROTATIONS.get(data["rotation"], data["rotation"].lower()), data["mirror"].lower())
        structure.place(
            world,
            level,
            corner,
            turn,
            integrity=data["integrity"],
            updates=not data["strict"],
            with_entities=not data["ignoreEntities"],
        )


def _saved(world: World, level: Level, corner: BlockPos, size: BlockPos, *, with_entities: bool) -> Compound:
    origin, (name, properties) = Vec(*corner), structures.state_keys(world.version.data_version)
    palette, blocks = dict[BlockState, int](), []
    for x, y, z in product(*map(range, size)):
        block = level.block(position := origin.plus(x, y, z).block)
        if block.id != "minecraft:structure_void":
            entity = level.block_entities.get(position)
            state = palette.setdefault(block, len(palette))
            blocks.append({"pos": [x, y, z], "state": state} | ({"nbt": entity.save()} if entity else {}))
    box = (*origin, *origin.plus(*size))
    inside = [
        entity
        for entity in (world.loaded_entities() if with_entities else ())
        if entity.level is level and not (isinstance(entity, Player) or entity.vehicle) and overlap(entity.box(), box)
    ]
    return {
        "DataVersion": world.version.data_version,
        "size": list(size),
        "palette": [{name: block.id, properties: dict(block.states)} for block in palette],
        "blocks": blocks,
        "entities": [
            {"pos": list(entity.position.plus(*(-edge for edge in corner))), "nbt": entity.save() | {"id": entity.kind}}
            for entity in inside
        ],
    }
