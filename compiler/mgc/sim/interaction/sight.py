"""What a ray meets, and what a player is looking at."""

import math
from itertools import product

from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Box, Vec, local_offset
from mgc.sim.state.level import Level
from mgc.sim.state.player import Player

_FARTHEST = 100


def entry(start: Vec, direction: Vec, box: Box) -> float | None:
    """How far along a ray it enters a box. From inside, it never does."""
    near, far = -math.inf, math.inf
    for origin, step, low, high in zip(start, direction, box[:3], box[3:], strict=True):
        if abs(step) > 1e-9:
            first, second = sorted(((low - origin) / step, (high - origin) / step))
            near, far = max(near, first), min(far, second)
        elif not low <= origin <= high:
            return None
    return near if 0 < near <= far else None


def first_block(level: Level, start: Vec, path: Vec) -> float | None:
    """The share of a short path that lies before the first solid block, if there is one."""
    if level.block(start.block).is_solid:
        return 0.0
    spans = (range(math.floor(min(a, a + b)), math.floor(max(a, a + b)) + 1) for a, b in zip(start, path, strict=True))
    solid = ((x, y, z) for x, y, z in product(*spans) if level.block((x, y, z)).is_solid)
    shares = (entry(start, path, (x, y, z, x + 1, y + 1, z + 1)) for x, y, z in solid)
    return min((share for share in shares if share is not None and share <= 1), default=None)


def _eyes(entity: Entity) -> Vec:
    return entity.position.plus(0, entity.eye_height, 0)


def looked_at(player: Player) -> Entity | None:
    """The nearest entity on the line of sight, if no block lies between the eyes of the two."""
    eyes, direction = _eyes(player), local_offset(player.rotation, 0, 0, 1)
    others = (e for e in player.world.loaded_entities() if e is not player and e.level is player.level)
    visible = (entity for entity in others if not (isinstance(entity, Player) and entity.mode == "spectator"))
    hits = [(distance, entity) for entity in visible if (distance := entry(eyes, direction, entity.box()))]
    distance, target = min(hits, key=lambda hit: hit[0], default=(math.inf, None))
    if target is None or distance > _FARTHEST:
        return None
    offset = [there - here for here, there in zip(eyes, _eyes(target), strict=True)]
    samples = math.ceil(math.hypot(*offset) * 20)
    path = {eyes.plus(*(length * step / samples for length in offset)).block for step in range(samples)}
    return None if any(player.level.block(position).is_solid for position in path) else target
