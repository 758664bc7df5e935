"""What a ray meets, and what a player is looking at."""

import math
from collections.abc import Callable, Sequence
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, Vec, local_offset, widened
from mgc.sim.state.level import BlockState, Level
from mgc.sim.state.player import Player

_FARTHEST = 100
_FACES_MET = (("west", "east"), ("down", "up"), ("north", "south"))


def entry(start: Vec, direction: Vec, box: Sequence[float]) -> float | None:
    """How far along a ray it enters a box. From inside, it never does."""
    near, far = -math.inf, math.inf
    for origin, step, low, high in zip(start, direction, box[:3], box[3:], strict=True):
        if abs(step) > 1e-9:
            first, second = sorted(((low - origin) / step, (high - origin) / step))
            near, far = max(near, first), min(far, second)
        elif not low <= origin <= high:
            return None
    return near if 0 < near <= far else None


class BlockHit(NamedTuple):
    share: float
    """How much of the path lies before it."""
    position: BlockPos
    face: str


def first_block(
    level: Level,
    start: Vec,
    path: Vec,
    shape_of: Callable[[BlockState], Sequence[Sequence[float]]] = attrgetter("shape"),
) -> BlockHit | None:
    """Goes from each block to the next that the path crosses, and tries its boxes."""
    cell, inside = list(start.block), start.plus(*path.times(0.001))
    leaves = [
        (edge + (step > 0) - at) / step if step else math.inf for edge, at, step in zip(cell, start, path, strict=True)
    ]
    while True:
        x, y, z = cell
        hits = []
        for a, b, c, d, e, f in shape_of(level.block((x, y, z))):
            box = (x + a, y + b, z + c, x + d, y + e, z + f)
            is_within = all(box[axis] < inside[axis] < box[axis + 3] for axis in range(3))
            if (share := entry(start, path, box) or (0.0 if is_within else math.inf)) <= 1:
                point = start.plus(*path.times(share))
                axis = min(range(3), key=lambda n: abs(point[n] - box[n + 3 * (path[n] < 0)]) if path[n] else math.inf)
                hits.append(BlockHit(share, (x, y, z), _FACES_MET[axis][path[axis] < 0]))
        axis = leaves.index(min(leaves))
        if hits or leaves[axis] > 1:
            return min(hits, default=None)
        cell[axis] += 1 if path[axis] > 0 else -1
        leaves[axis] += 1 / abs(path[axis])


def is_walled_off(player: Player, target: Entity) -> bool:
    """Whether blocks hide all of it. One that a test has put inside a block is not hidden by that."""
    level, eyes, box = player.level, player.eyes, widened(target.box(), -0.01)
    if level.block(eyes.block).is_solid or level.block(target.eyes.block).is_solid:
        return False
    spans = [(min(max(at, box[axis]), box[axis + 3]), box[axis], box[axis + 3]) for axis, at in enumerate(eyes)]
    paths = (Vec(*point).minus(eyes) for point in product(*spans))
    return all(any(path) and first_block(level, eyes, path) for path in paths)


def interaction_before(player: Player, target: Entity) -> Entity | None:
    """An interaction entity that covers all of the target, so that a client cannot aim past it."""
    eyes, box = player.eyes, widened(target.box(), -0.01)
    paths = [Vec(*corner).minus(eyes) for corner in product(*zip(box[:3], box[3:], strict=True))]

    def covers(cover: Sequence[float]) -> bool:
        if all(cover[axis] <= at < cover[axis + 3] for axis, at in enumerate(eyes)):
            return True
        return all((entry(eyes, path, cover) or math.inf) < (entry(eyes, path, box) or 1) for path in paths)

    near = player.world.entities_near(player.level, widened(box, 3))
    covering = (entity for entity in near if entity.short_kind == "interaction" and covers(entity.box()))
    return min(covering, key=lambda entity: math.dist(entity.position, player.position), default=None)


def looked_at(player: Player) -> Entity | None:
    """The nearest entity on the line of sight, if no block lies between the eyes of the two."""
    eyes, direction = player.eyes, local_offset(player.rotation, 0, 0, 1)
    others = (e for e in player.world.loaded_entities() if e is not player and e.level is player.level)
    visible = (entity for entity in others if not (isinstance(entity, Player) and entity.mode == "spectator"))
    hits = [(distance, entity) for entity in visible if (distance := entry(eyes, direction, entity.box()))]
    distance, target = min(hits, key=lambda hit: hit[0], default=(math.inf, None))
    if target is None or distance > _FARTHEST:
        return None
    return None if first_block(player.level, eyes, target.eyes.minus(eyes)) else target
