"""A sponge soaks up the water around it."""

from collections import deque

from mgc.sim.mechanics import drops
from mgc.sim.mechanics.collisions import WATER
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.geometry import FACES, BlockPos
from mgc.sim.state.level import AIR, Level
from mgc.sim.state.world import World

SPONGE = "minecraft:sponge"
_MOST_BLOCKS, _FURTHEST = 64, 6


def soak(world: World, level: Level, sponge: BlockPos) -> None:
    waiting, taken = deque((beside(sponge, face), 1) for face in FACES), 0
    while waiting and taken < _MOST_BLOCKS:
        position, steps = waiting.popleft()
        if (block := level.block(position)).fluid == WATER:
            is_logged = block.state("waterlogged") is not None
            drops.pop(world, level, position, [] if is_logged else drops.loot_of(world, level, position))
            level.set_block(position, block.with_states(waterlogged="false") if is_logged else AIR)
            taken += 1
            waiting.extend((beside(position, face), steps + 1) for face in FACES if steps < _FURTHEST)
    if taken:
        level.set_block(sponge, level.default("wet_sponge"))
