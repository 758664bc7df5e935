"""Pressure plates. They power what is beside them and beside the block that they lie on."""

import math

from mgc.sim.mechanics.redstone import is_on
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, overlap
from mgc.sim.state.level import Level
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player
from mgc.sim.state.world import World

_FULL_WEIGHTS = {"minecraft:light_weighted_pressure_plate": 15, "minecraft:heavy_weighted_pressure_plate": 150}
_WEIGHTLESS = ("_display", ":marker", ":interaction", ":bat", ":ominous_item_spawner")


def step_on(world: World, level: Level, position: BlockPos) -> None:
    if not is_on(level.block(position)):
        weigh(world, level, position)


def _weighs(entity: Entity) -> bool:
    is_ghost = isinstance(entity, Player) and entity.mode == "spectator"
    return not (is_ghost or entity.kind.endswith(_WEIGHTLESS) or entity.data.get("Marker"))


def weigh(world: World, level: Level, position: BlockPos) -> None:
    """A plate that is down looks again after a second, or half of one if it is weighted."""
    (x, y, z), plate = position, level.block(position)
    area = (x + 1 / 16, y, z + 1 / 16, x + 15 / 16, y + 0.25, z + 15 / 16)
    load = [e for e in world.entities_near(level, area) if _weighs(e) and overlap(e.box(), area)]
    if plate.id.endswith("stone_pressure_plate"):
        load = [entity for entity in load if isinstance(entity, Living)]
    full = _FULL_WEIGHTS.get(plate.id, 1)
    power = math.ceil(min(len(load), full) * 15 / full)
    level.redstone.set_source(position, plate.with_states(power=str(power), powered=str(bool(power)).lower()))
    if power:
        level.redstone.schedule(position, 10 if plate.id in _FULL_WEIGHTS else 20)
