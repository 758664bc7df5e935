"""What a player is looking at."""

import math

from mgc.sim.entities import Entity
from mgc.sim.geometry import Box, Vec, local_offset
from mgc.sim.player import Player

_FARTHEST = 100


def _entry(start: Vec, direction: Vec, box: Box) -> float | None:
    """How far along a ray it enters a box. From inside, it never does."""
    near, far = -math.inf, math.inf
    for origin, step, low, high in zip(start, direction, box[:3], box[3:], strict=True):
        if abs(step) > 1e-9:
            first, second = sorted(((low - origin) / step, (high - origin) / step))
            near, far = max(near, first), min(far, second)
        elif not low <= origin <= high:
            return None
    return near if 0 < near <= far else None


def _eyes(entity: Entity) -> Vec:
    return entity.position.plus(0, entity.eye_height, 0)


def looked_at(player: Player) -> Entity | None:
    """The nearest entity on the line of sight, if no block lies between the eyes of the two."""
    eyes, direction = _eyes(player), local_offset(player.rotation, 0, 0, 1)
    others = (e for e in player.world.loaded_entities() if e is not player and e.level is player.level)
    visible = (entity for entity in others if not (isinstance(entity, Player) and entity.mode == "spectator"))
    hits = [(distance, entity) for entity in visible if (distance := _entry(eyes, direction, entity.box()))]
    distance, target = min(hits, key=lambda hit: hit[0], default=(math.inf, None))
    if target is None or distance > _FARTHEST:
        return None
    offset = [there - here for here, there in zip(eyes, _eyes(target), strict=True)]
    samples = math.ceil(math.hypot(*offset) * 20)
    path = {eyes.plus(*(length * step / samples for length in offset)).block for step in range(samples)}
    return None if any(player.level.block(position).is_solid for position in path) else target
