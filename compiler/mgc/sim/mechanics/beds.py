"""Beds, and where a player comes back to life. No player lies down: a click only sets the spawn point."""

from itertools import product

from mgc.sim.errors import NotModelled
from mgc.sim.mechanics.redstone import beside
from mgc.sim.mechanics.supports import other_half
from mgc.sim.state.geometry import FACES, BlockPos, Rotation, Vec, facing, local_offset, middle
from mgc.sim.state.level import BlockState, Level
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player, SpawnPoint

_CLOCKWISE = ("south", "west", "north", "east")
_AROUND = ((1, 0), (1, -1), (1, -2), (0, -2), (-1, -2), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1))
"""Where the game looks for room to stand, in steps to the side and forward from the head of the bed."""
_BED_HEIGHT = 0.5625
_TOO_THIN_TO_BLOCK = ("_carpet", ":snow", ":ladder", ":flower_pot")


def is_bed(block: BlockState) -> bool:
    return block.id.endswith("_bed")


def click(player: Player, position: BlockPos) -> bool:
    level, bed = player.level, player.level.block(position)
    halves = (position, other_half(position, bed) or position)
    head = halves[("part", "foot") in bed.states]
    if level.block(head).id != bed.id:
        return False
    if level.name in ("minecraft:the_nether", "minecraft:the_end"):
        raise NotModelled(f"the explosion of a bed in {level.name}")
    is_near = any(
        all(abs(a - b) <= most for a, b, most in zip(player.position, middle(half, 0), (3, 2, 3), strict=True))
        for half in halves
    )
    if not is_near or any(level.block(beside(half, "up")).is_solid for half in halves):
        return False
    if not player.spawn or player.spawn[:2] != (level, head):
        player.tell({"text": "Respawn point set"})
    player.spawn = SpawnPoint(level, head, player.rotation, is_forced=False)
    return True


def wake(sleeper: Living) -> None:
    """It gets up onto a bed that stands alone if it would be inside the border there, and otherwise above it."""
    x, y, z = sleeper.data.pop("sleeping_pos")
    level = sleeper.level
    if level.has_blocks((x, y, z)) and is_bed(level.block((x, y, z))):
        around = product(range(x - 2, x + 3), range(y - 1, y + 3), range(z - 2, z + 3))
        if any(position != (x, y, z) and not level.block(position).is_air for position in around):
            raise NotModelled("where a mob gets up from a bed that has blocks around it")
        is_inside = level.border.distance_inside(x + 0.5, z + 0.5) >= sleeper.size()[0] / 2
        sleeper.move_to(level, Vec(x + 0.5, y + (_BED_HEIGHT if is_inside else 1.1), z + 0.5))


def respawn_place(spawn: SpawnPoint) -> tuple[Vec, Rotation] | None:
    """None if the bed is missing, or there is no room."""
    level, block = spawn.level, spawn.level.block(spawn.position)
    if block.id == "minecraft:respawn_anchor":
        raise NotModelled("respawning at a respawn anchor")
    if is_bed(block):
        return _beside_bed(spawn, dict(block.states)["facing"])
    return (middle(spawn.position, 0), spawn.rotation) if spawn.is_forced and _has_room(level, spawn.position) else None


def _has_room(level: Level, feet: BlockPos) -> bool:
    blocks = (level.block(feet), level.block(beside(feet, "up")))
    return not any(block.fluid or (block.is_solid and not block.id.endswith(_TOO_THIN_TO_BLOCK)) for block in blocks)


def _beside_bed(spawn: SpawnPoint, direction: str) -> tuple[Vec, Rotation] | None:
    (x, y, z), level = spawn.position, spawn.level
    forward, right = FACES[direction], FACES[_CLOCKWISE[(_CLOCKWISE.index(direction) + 1) % 4]]
    gaze = local_offset((spawn.rotation[0], 0), 0, 0, 1)
    side = -1 if gaze.x * right[0] + gaze.z * right[2] > 0 else 1
    around = [
        (x + right[0] * side * across + forward[0] * along, y, z + right[2] * side * across + forward[2] * along)
        for across, along in _AROUND
    ]
    for feet in (*around, (x, y + 1, z)):
        if _has_room(level, feet) and level.block(beside(feet, "down")).is_solid:
            return (middle(feet, 0), (facing(middle(feet, 0), middle(spawn.position, 0))[0], 0.0))
    return None
