"""Doors, trapdoors and gates."""

from mgc.sim.mechanics.supports import other_half
from mgc.sim.state.geometry import BlockPos
from mgc.sim.state.level import BlockState, Level


def opens_by_hand(block: BlockState) -> bool:
    return block.id.endswith(("door", "_fence_gate")) and not block.id.startswith("minecraft:iron_")


def swing(level: Level, position: BlockPos) -> None:
    door = level.block(position)
    is_open = "false" if door.state("open") == "true" else "true"
    for place in filter(None, (position, other_half(position, door))):
        if (half := level.block(place)).id == door.id:
            level.set_block(place, half.with_states(open=is_open))
