"""What stops a moving box, and which blocks that act on entities it is in."""

import math
from functools import cache
from typing import NamedTuple

from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, Box, Vec, overlap, shifted
from mgc.sim.state.level import BlockState, Level

type Placed = tuple[BlockPos, BlockState]

WATER, LAVA = "minecraft:water", "minecraft:lava"
EDGE = 1e-7
_MOST_REMEMBERED = 4096
_ACTING = (
    *("fire", "_pressure_plate", ":tripwire", "_portal", ":end_gateway", ":sweet_berry_bush", ":powder_snow"),
    *(":cobweb", ":cactus", ":magma_block", ":wither_rose", ":bubble_column", ":scaffolding", ":lava_cauldron"),
    *(":honey_block", ":big_dripleaf"),
)


class Nearby(NamedTuple):
    boxes: list[Box]
    acting: list[Placed]


@cache
def _traits(block: BlockState) -> tuple[tuple[tuple[float, ...], ...], bool]:
    return block.shape, bool(block.fluid) or block.id.endswith(_ACTING)


def nearby(level: Level, box: Box) -> Nearby:
    """All that may touch a box. Half a block below is looked at too, as a fence reaches up from there."""
    floor = math.floor
    key = (floor(box[0]), floor(box[1] - 0.51), floor(box[2]), floor(box[3]), floor(box[4]), floor(box[5]))
    found: Nearby | None = level.remembered.get(key)
    if found is None:
        if len(level.remembered) > _MOST_REMEMBERED:
            level.remembered.clear()
        found = level.remembered[key] = Nearby([], [])
        heights = range(key[1], key[4] + 1)
        for x in range(key[0], key[3] + 1):
            for z in range(key[2], key[5] + 1):
                for y, block in zip(heights, level.column(x, z, heights), strict=True):
                    shape, acts = _traits(block)
                    for a, b, c, d, e, f in shape:
                        found.boxes.append((x + a, y + b, z + c, x + d, y + e, z + f))
                    if acts:
                        found.acting.append(((x, y, z), block))
    return found


def is_free(level: Level, box: Box) -> bool:
    inner = (box[0] + EDGE, box[1] + EDGE, box[2] + EDGE, box[3] - EDGE, box[4] - EDGE, box[5] - EDGE)
    for other in nearby(level, box).boxes:  # noqa: SIM110 - this runs for every step, and a generator is slower.
        if other[4] > inner[1] and overlap(inner, other):
            return False
    return True


def swept(box: Box, x: float, y: float, z: float) -> Box:
    x0, y0, z0, x1, y1, z1 = box
    x0, x1 = (x0 + x, x1) if x < 0 else (x0, x1 + x)
    y0, y1 = (y0 + y, y1) if y < 0 else (y0, y1 + y)
    z0, z1 = (z0 + z, z1) if z < 0 else (z0, z1 + z)
    return (x0, y0, z0, x1, y1, z1)


def clipped(box: Box, obstacles: list[Box], axis: int, distance: float) -> float:
    """How far a box can go along one axis. What it is already inside does not stop it."""
    a, b = ((1, 2), (0, 2), (0, 1))[axis]
    low_a, high_a, low_b, high_b = box[a] + EDGE, box[a + 3] - EDGE, box[b] + EDGE, box[b + 3] - EDGE
    for other in obstacles:
        if other[a + 3] > low_a and other[a] < high_a and other[b + 3] > low_b and other[b] < high_b:
            if distance > 0:
                if -EDGE <= (gap := other[axis] - box[axis + 3]) < distance:
                    distance = max(gap, 0.0)
            elif EDGE >= (gap := other[axis + 3] - box[axis]) > distance:
                distance = min(gap, 0.0)
            if not distance:
                break
    return distance


def slid(box: Box, obstacles: list[Box], x: float, y: float, z: float) -> Vec:
    """How much of a move is left: first up or down, and then along the longer of the other two axes."""
    if not y and all(other[4] <= box[1] + EDGE for other in obstacles):  # There is nothing but the floor.
        return tuple.__new__(Vec, (x, y, z))
    move = [x, y, z]
    for axis in (1, 2, 0) if abs(x) < abs(z) else (1, 0, 2):
        if move[axis]:
            step = move[axis] = clipped(box, obstacles, axis, move[axis])
            box = shifted(box, step * (axis == 0), step * (axis == 1), step * (axis == 2))
    return Vec(*move)


def surface(level: Level, position: BlockPos, block: BlockState) -> float:
    """The height that a block's fluid reaches."""
    x, y, z = position
    if level.block((x, y + 1, z)).fluid == block.fluid:
        return y + 1
    return y + block.depth / 9


def fluid_at(level: Level, point: Vec) -> str | None:
    block = level.block(point.block)
    return block.fluid if block.fluid and point.y < surface(level, point.block, block) else None


def touched(entity: Entity) -> list[Placed]:
    """The acting blocks that its hitbox is in, and the magma that it stands on."""
    level, state = entity.level, (entity.position, entity.level.changes)
    if entity.touches[0] != state:
        box, found = entity.box(), []
        for (x, y, z), block in nearby(level, box).acting:
            top = surface(level, (x, y, z), block) if block.id in (WATER, LAVA) else y + 1
            top += 0.01 if block.id == "minecraft:magma_block" else 0
            if overlap(box, (x + 1e-5, y + 1e-5, z + 1e-5, x + 1 - 1e-5, top - 1e-5, z + 1 - 1e-5)):
                found.append(((x, y, z), block))
        entity.touches = (state, found)
    return entity.touches[1]


def fluid_around(entity: Entity) -> str | None:
    if not (blocks := touched(entity)):
        return None
    fluids = [block.fluid for _, block in blocks]
    return WATER if WATER in fluids else LAVA if LAVA in fluids else None


def floor_of(entity: Entity, depth: float) -> Placed:
    """The block that far under its feet, in the nearest column that holds it up."""
    box, (x, y, z) = entity.box(), entity.position
    soles = (box[0] + EDGE, y - 1e-6, box[2] + EDGE, box[3] - EDGE, y, box[5] - EDGE)
    columns = [(math.floor(b[0]), math.floor(b[2])) for b in nearby(entity.level, box).boxes if overlap(soles, b)]
    east, south = min(columns, key=lambda c: math.hypot(c[0] + 0.5 - x, c[1] + 0.5 - z), default=(x, z))
    position = (math.floor(east), math.floor(y - depth), math.floor(south))
    return position, entity.level.block(position)
