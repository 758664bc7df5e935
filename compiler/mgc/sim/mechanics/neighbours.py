"""Passes a change of block on to the blocks around it, and runs the ticks that they ask for."""

from mgc.sim.mechanics import appliances, drops, fluids, joins, sponges, wildfire
from mgc.sim.mechanics.collisions import WATER
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.geometry import FACES, OPPOSITE, SIDES, BlockPos
from mgc.sim.state.level import JOINING, LOOSE, POWERED, BlockState, Level, reacts
from mgc.sim.state.world import World

_TICKS_BEFORE_FALLING = 2


def react(world: World, level: Level) -> None:
    """Comes after a whole command or action, so that a fill has no stages in between."""
    while level.stirred:
        waiting, level.stirred = level.stirred, {}
        told: dict[BlockPos, bool] = {}
        for position in list(waiting):
            del waiting[position]
            told.setdefault(position, True)
            for face in FACES:
                if reacts(block := level.block(place := beside(position, face))):
                    told[place] = told.get(place, True) and block.id == level.block(position).id != appliances.LAMP
                    # One that was placed later has seen this change already.
                    if block.id.endswith(JOINING) and place not in waiting and face != "up":
                        level.set_block(place, joins.joined(level, place, block, (OPPOSITE[face],)))
        for position, is_new in told.items():
            if (block := level.block(position)).fluid:
                fluids.disturb(level, position, block)
            if block.id == wildfire.FIRE:
                wildfire.disturb(world, level, position, block)
            elif block.id.endswith(POWERED):
                appliances.disturb(world, level, position, block, is_new=is_new)
            elif block.id == sponges.SPONGE:
                sponges.soak(world, level, position)
            elif block.id.endswith(LOOSE):
                _loosen(world, level, position, block)


def _loosen(world: World, level: Level, position: BlockPos, block: BlockState) -> None:
    if block.id.endswith("_powder") and any(level.block(beside(position, f)).fluid == WATER for f in ("up", *SIDES)):
        level.set_block(position, level.default(block.id.removesuffix("_powder")))
    elif drops.is_replaceable(world, level.block(beside(position, "down"))):
        level.schedule(position, block.id, _TICKS_BEFORE_FALLING)


def tick(world: World, level: Level) -> None:
    for position, kind in level.take_due():
        if kind == wildfire.FIRE:
            wildfire.tick(world, level, position)
        elif kind == appliances.LAMP:
            appliances.dim(level, position)
        elif kind.endswith(LOOSE):
            drops.let_fall(world, level, position)
        else:
            fluids.tick(world, level, position, kind)
        react(world, level)
