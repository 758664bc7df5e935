"""What a switch, a plate or a block of redstone does to the doors, lamps and TNT that it powers."""

from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import fire, supports
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.geometry import FACES, BlockPos
from mgc.sim.state.level import MACHINES, BlockState, Level
from mgc.sim.state.world import World

LAMP = "minecraft:redstone_lamp"
_AFTERGLOW = 4


def disturb(world: World, level: Level, position: BlockPos, block: BlockState, *, is_new: bool) -> None:
    """For one of these, when it or a neighbour has changed. Of the new ones, only TNT looks at its power."""
    other = supports.other_half(position, block)
    parts = [position, *([other] if other and level.block(other).id == block.id else [])]
    if any(map(level.redstone.is_wired, parts)) or (is_new and block.id != "minecraft:tnt"):
        return
    is_powered = any(map(level.redstone.is_powered, parts))
    state = str(is_powered).lower()
    if block.id == "minecraft:tnt":
        if is_powered:
            fire.prime(world, level, position, None)
    elif block.id == LAMP:
        if is_powered:
            level.set_block(position, block.with_states(lit=state), updates=False)
        elif block.state("lit") == "true":
            level.schedule(position, LAMP, _AFTERGLOW)
    elif block.id.endswith(MACHINES):
        is_built_in = any(level.block(beside(position, face)).id == "minecraft:redstone_block" for face in FACES)
        if is_powered and not is_built_in and "true" not in map(block.state, ("extended", "triggered", "powered")):
            raise NotModelled(f"what {block.id} does when a switch or a plate powers it")
    elif block.state("powered") != state:
        for part in parts:
            level.set_block(part, level.block(part).with_states(powered=state, open=state), updates=False)


def dim(level: Level, position: BlockPos) -> None:
    block = level.block(position)
    if block.id == LAMP and not (level.redstone.is_wired(position) or level.redstone.is_powered(position)):
        level.set_block(position, block.with_states(lit="false"), updates=False)
