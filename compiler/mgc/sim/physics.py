"""Falling and sliding. Blocks are full cubes, and entities pass through each other."""

import math
from itertools import product

from mgc.sim.damage import Damage, hurt
from mgc.sim.entities import Entity
from mgc.sim.errors import NotModelled
from mgc.sim.geometry import ORIGIN, Vec
from mgc.sim.living import Living
from mgc.sim.player import Player

_AIR_DRAG, _FALL_DRAG, _GROUND_FRICTION = 0.91, 0.98, 0.6
_SLOWEST = 0.003
_ACT_ON_CONTACT = (":lava", "fire", "_pressure_plate", ":tripwire", "_portal", ":sweet_berry_bush", ":powder_snow")
_EDGE = 1e-7
_FALLING_OBJECTS = {"item": 0.04, "tnt": 0.04, "falling_block": 0.04, "experience_orb": 0.03}


def _gravity(entity: Entity) -> float | None:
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


def _clipped(entity: Entity, axis: int, distance: float) -> float:
    """How far the entity can go along one axis before a block stops it."""
    box = entity.box()
    across = [range(math.floor(box[i] + _EDGE), math.floor(box[i + 3] - _EDGE) + 1) for i in range(3)]
    if distance > 0:
        face = box[axis + 3]
        layers = range(math.ceil(face - _EDGE), math.floor(face + distance) + 1)
    else:
        face = box[axis]
        layers = range(math.floor(face + _EDGE) - 1, math.floor(face + distance) - 1, -1)
    for layer in layers:
        across[axis] = range(layer, layer + 1)
        if any(entity.level.block((x, y, z)).is_solid for x, y, z in product(*across)):
            return layer + (distance < 0) - face
    return distance


def advance(entity: Entity) -> None:
    if entity.motion == ORIGIN and entity.rests_since == (entity.position, entity.level.changes):
        return
    gravity = _gravity(entity)
    if gravity is None:
        return
    start, speeds = entity.position, [speed if abs(speed) >= _SLOWEST else 0.0 for speed in entity.motion]
    if isinstance(entity, Living) and (lift := entity.effect_level("levitation")):
        gravity = (speeds[1] - 0.05 * lift) * 0.2
    for axis in (1, 0, 2):
        if speeds[axis]:
            allowed = _clipped(entity, axis, speeds[axis])
            moved = list(entity.position)
            moved[axis] += allowed
            entity.move_to(entity.level, Vec(*moved))
            speeds[axis] *= allowed == speeds[axis]
    entity.on_ground = speeds[1] <= 0 and gravity > 0 and _clipped(entity, 1, -_SLOWEST) > -_EDGE
    drag = _AIR_DRAG * (_GROUND_FRICTION if entity.on_ground else 1)
    entity.motion = Vec(
        speeds[0] * drag, 0.0 if entity.on_ground else (speeds[1] - gravity) * _FALL_DRAG, speeds[2] * drag
    )
    entity.rests_since = (entity.position, entity.level.changes) if entity.on_ground else None
    entity.fall_distance += max(start.y - entity.position.y, 0)
    block = entity.level.block(entity.position.block)
    if isinstance(entity, Living) and block.id.endswith(_ACT_ON_CONTACT):
        raise NotModelled(f"what {block.id} does when {entity.kind} is in it")
    if block.fluid or gravity <= 0.01:
        entity.fall_distance = 0.0
    if entity.on_ground:
        _land(entity)


def _land(entity: Entity) -> None:
    fallen, entity.fall_distance = entity.fall_distance, 0.0
    if fallen and isinstance(entity, Living):
        excess = fallen + 1e-6 - entity.attribute("minecraft:safe_fall_distance")
        if (amount := math.floor(excess * entity.attribute("minecraft:fall_damage_multiplier"))) > 0:
            hurt(entity, Damage("minecraft:fall"), amount)
