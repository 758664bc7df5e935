"""The server that mcward starts, where it differs from an ordinary one. The facts are from Ward's source."""

import random

from mgc.sim.state.geometry import BlockPos
from mgc.sim.state.player import Player
from mgc.sim.state.world import World

FORGOTTEN = "Ward forgets what was built in an unloaded chunk"
_FARTHEST = 14_999_992
_ABOVE_THE_BOTTOM = 5


def prepare(world: World, seed: int) -> BlockPos:
    """Moves the world's spawn to where the test stands, far from the origin, and returns that place."""
    for level in world.levels.values():
        level.players_load_little = True
    chance = random.Random(seed)
    x, z = (chance.randint(-_FARTHEST, _FARTHEST) for _ in "xz")
    world.spawn = (world.overworld, (x, 0, z), (0.0, 0.0))
    return x, world.overworld.bottom + _ABOVE_THE_BOTTOM, z


def forget_unloaded(world: World) -> None:
    """Ward never saves a chunk, so one that unloads is generated anew. This is as early as that can happen."""
    for level in world.levels.values():
        if chunks := level.forget_unloaded():
            xs, zs = [16 * x for x, _ in chunks], [16 * z for _, z in chunks]
            keeping = f"forceload add {min(xs)} {min(zs)} {max(xs)} {max(zs)}"
            world.log.append(f"{FORGOTTEN} in {level.name}. Keep it with `{keeping}`")
    for identity, entity in list(world.entities.items()):
        if not isinstance(entity, Player) and not entity.level.has_blocks(entity.position.block):
            del world.entities[identity]  # It keeps its scores, unlike one that is killed.
