"""Running water and lava push what is in them."""

import math

from mgc.sim.mechanics import collisions, supports
from mgc.sim.mechanics.collisions import WATER
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import FACES, ORIGIN, SIDES, BlockPos, Vec
from mgc.sim.state.level import BlockState, Level
from mgc.sim.state.player import Player

_SHALLOW, _LEAST_PUSH, _AT_REST = 0.4, 0.0045, 0.003


def push(entity: Entity, fluid: str) -> None:
    level, total, depth = entity.level, ORIGIN, 0.0
    touched = [(position, block) for position, block in collisions.touched(entity) if block.fluid == fluid]
    for position, block in touched:
        if (flow := level.remembered.get(position)) is None:
            flow = level.remembered[position] = _flow(level, position, block)
        if flow != ORIGIN:
            depth = max(depth, collisions.surface(level, position, block) - entity.position.y)
            total = total.plus(*flow.times(depth if depth < _SHALLOW else 1))
    if math.hypot(*total) ** 2 < 1e-5:
        return
    force = 0.014 if fluid == WATER else 0.007 if level.name == "minecraft:the_nether" else 0.007 / 3
    force *= math.hypot(*total) / len(touched) if isinstance(entity, Player) else 1
    is_at_rest = max(abs(entity.motion.x), abs(entity.motion.z)) < _AT_REST
    entity.motion = entity.motion.plus(*total.unit.times(max(force, _LEAST_PUSH * is_at_rest)))


def _flow(level: Level, position: BlockPos, block: BlockState) -> Vec:
    """Towards where the fluid is shallower, and down where it falls beside a wall."""
    flow = ORIGIN
    for side in SIDES:
        other = level.block(place := beside(position, side))
        if other.fluid == block.fluid:
            flow = flow.plus(*Vec(*FACES[side]).times(block.depth - other.depth))
        elif not (other.fluid or other.is_solid) and (below := level.block(beside(place, "down"))).fluid == block.fluid:
            flow = flow.plus(*Vec(*FACES[side]).times(block.depth - below.depth + 8))
    walls = ((level.block(beside(at, side)), side) for at in (position, beside(position, "up")) for side in SIDES)
    if block.is_falling and any(supports.is_sturdy(wall, side) for wall, side in walls):
        flow = flow.unit.plus(0, -6, 0)
    return flow.unit
