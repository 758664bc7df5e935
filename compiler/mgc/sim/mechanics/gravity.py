"""How hard an entity is pulled down, and how fast the game takes it to be moving."""

from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Vec
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

FALL_DRAG = 0.98
_FALLING_OBJECTS = {"item": 0.04, "tnt": 0.04, "falling_block": 0.04, "experience_orb": 0.03}


def gravity_of(entity: Entity) -> float | None:
    """None for what does not move by itself."""
    data = entity.data
    if entity.vehicle or data.get("NoAI") or data.get("Marker") or data.get("immovable"):
        return None
    if not isinstance(entity, Living):
        return (
            0.0
            if data.get("NoGravity") and entity.short_kind in _FALLING_OBJECTS
            else _FALLING_OBJECTS.get(entity.short_kind)
        )
    if isinstance(entity, Player) and entity.mode == "spectator":
        return None
    if data.get("NoGravity"):
        return None if entity.short_kind == "armor_stand" else 0.0
    gravity = entity.attribute("minecraft:gravity")
    return min(gravity, 0.01) if entity.effect_level("slow_falling") and entity.motion.y <= 0 else gravity


def known_movement(entity: Entity) -> Vec:
    """What a predicate measures: the last move that a player's client reported, or another entity's next."""
    if isinstance(entity, Player):
        return entity.velocity
    if entity.on_ground and entity.motion.y == 0 and isinstance(entity, Living):
        # The game applies gravity after the ground has stopped it, so a standing mob always seems about to fall.
        return entity.motion.plus(0, -(gravity_of(entity) or 0) * FALL_DRAG, 0)
    return entity.motion
