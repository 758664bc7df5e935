"""Falling and sliding. Blocks are full cubes, and entities pass through each other."""

import math
from itertools import product

from mgc.sim.errors import NotModelled
from mgc.sim.mechanics.damage import Damage, hurt
from mgc.sim.mechanics.gravity import FALL_DRAG, gravity_of
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import ORIGIN, Vec
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

_AIR_DRAG, _GROUND_FRICTION = 0.91, 0.6
_SLOWEST = 0.003
_ACT_ON_PLAYERS = ("campfire", "_pressure_plate", ":tripwire", "_portal", ":sweet_berry_bush", ":powder_snow")
_ACT_ON_MOBS = (*_ACT_ON_PLAYERS, ":lava", "fire")
_EDGE = 1e-7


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
    lift = entity.effect_level("levitation") if isinstance(entity, Living) and entity.effects else 0
    if not lift and entity.motion == ORIGIN and entity.rests_since == (entity.position, entity.level.changes):
        return
    gravity = gravity_of(entity)
    if gravity is None:
        if entity.vehicle or isinstance(entity, Player):  # A ride ends a fall, and so does a spectator's flight.
            entity.fall_distance = 0.0
        return
    start, speeds = entity.position, [speed if abs(speed) >= _SLOWEST else 0.0 for speed in entity.motion]
    for axis in (1, 0, 2):
        if speeds[axis]:
            allowed = _clipped(entity, axis, speeds[axis])
            moved = list(entity.position)
            moved[axis] += allowed
            entity.move_to(entity.level, Vec(*moved))
            speeds[axis] *= allowed == speeds[axis]
    if lift:  # In place of gravity, the speed closes a fifth of its gap to the effect's own.
        gravity = (speeds[1] - 0.05 * lift) * 0.2
    entity.on_ground = speeds[1] <= 0 and gravity > 0 and _clipped(entity, 1, -_SLOWEST) > -_EDGE
    drag = _AIR_DRAG * (_GROUND_FRICTION if entity.on_ground else 1)
    entity.motion = Vec(
        speeds[0] * drag, 0.0 if entity.on_ground else (speeds[1] - gravity) * FALL_DRAG, speeds[2] * drag
    )
    entity.rests_since = (entity.position, entity.level.changes) if entity.on_ground else None
    entity.fall_distance += max(start.y - entity.position.y, 0)
    block = entity.level.block(entity.position.block)
    if isinstance(entity, Living) and block.id.endswith(
        _ACT_ON_PLAYERS if isinstance(entity, Player) else _ACT_ON_MOBS
    ):
        raise NotModelled(f"what {block.id} does when {entity.kind} is in it")
    has_risen = isinstance(entity, Player) and entity.position.y > start.y
    if block.fluid or lift or has_risen or gravity <= 0.01:
        entity.fall_distance = 0.0
    if entity.on_ground:
        _land(entity)


def _land(entity: Entity) -> None:
    fallen, entity.fall_distance = entity.fall_distance, 0.0
    if fallen and isinstance(entity, Living):
        excess = fallen + 1e-6 - entity.attribute("minecraft:safe_fall_distance")
        if (amount := math.floor(excess * entity.attribute("minecraft:fall_damage_multiplier"))) > 0:
            hurt(entity, Damage("minecraft:fall"), amount)
