"""Falling, sliding, sinking, climbing and bouncing. Entities pass through each other."""

import math

from mgc.sim.mechanics import collisions, currents
from mgc.sim.mechanics.collisions import EDGE, WATER, Placed
from mgc.sim.mechanics.damage import Damage, hurt
from mgc.sim.mechanics.gravity import FALL_DRAG, gravity_of
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import ORIGIN, Vec, shifted
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

CLIMBING_SPEED = 0.2
_AIR_DRAG, _USUAL_FRICTION = 0.91, 0.6
_SLOWEST, _LADDER_SPEED, _STROKE = 0.003, 0.15, 0.04
_FRICTIONS = {"ice": 0.98, "packed_ice": 0.98, "frosted_ice": 0.98, "blue_ice": 0.989, "slime_block": 0.8}
_STICKY = ("minecraft:soul_sand", "minecraft:honey_block")
_SOFT_LANDINGS = {"minecraft:hay_block": 0.2, "minecraft:honey_block": 0.2, "minecraft:slime_block": 0}
_TANGLES = {"minecraft:cobweb": (0.25, 0.05, 0.25), "minecraft:sweet_berry_bush": (0.8, 0.75, 0.8)}


def holds(entity: Entity, key: str) -> bool:
    return isinstance(entity, Player) and key in entity.inputs


def is_climbing(entity: Entity) -> bool:
    (x, y, z), level = entity.position.block, entity.level
    block = level.block((x, y, z))
    if block.id.endswith("_trapdoor") and block.state("open") == "true":
        below = level.block((x, y - 1, z))
        return below.id == "minecraft:ladder" and below.state("facing") == block.state("facing")
    return not block.is_air and entity.world.resources.is_in("block", block.id, "#climbable")


def tangle(entity: Entity) -> tuple[float, float, float] | None:
    """What is left of each part of a move in a cobweb or a bush."""
    found = (block.id for _, block in collisions.touched(entity) if block.id in _TANGLES)
    return next((_TANGLES[name] for name in found if isinstance(entity, Living) or name.endswith("cobweb")), None)


def advance(entity: Entity) -> None:
    lift = entity.effect_level("levitation") if isinstance(entity, Living) and entity.effects else 0
    is_at_rest = entity.motion == ORIGIN and entity.rests_since == (entity.position, entity.level.changes)
    if is_at_rest and not lift and not holds(entity, "jump"):
        return
    gravity = gravity_of(entity)
    if gravity is None:
        if entity.vehicle or isinstance(entity, Player):  # A ride ends a fall, and so does a spectator's flight.
            entity.fall_distance = 0.0
        return
    if fluid := collisions.fluid_around(entity):
        currents.push(entity, fluid)
    if isinstance(entity, Living):
        _travel(entity, gravity, lift, fluid)
    else:
        _tumble(entity, gravity, fluid)
    entity.rests_since = (entity.position, entity.level.changes) if entity.on_ground and not fluid else None


def _travel(entity: Living, gravity: float, lift: int, fluid: str | None) -> None:
    x, y, z = [speed if abs(speed) >= _SLOWEST else 0.0 for speed in entity.motion]
    if entity.on_ground and y <= 0:
        entity.memory.pop("lifted_at", None)
    climbs = not fluid and is_climbing(entity)
    if fluid and (holds(entity, "jump") or (isinstance(entity, Player) and entity.destination)):
        y += _STROKE
    if climbs:
        x, z = (max(min(speed, _LADDER_SPEED), -_LADDER_SPEED) for speed in (x, z))
        y = max(y, 0 if holds(entity, "sneak") else -_LADDER_SPEED)
    if climbs or lift or gravity <= 0.01:
        entity.fall_distance = 0.0
    entity.motion = Vec(x, y, z)
    move(entity, is_pulled_down=gravity > 0 and not lift)
    x, y, z = entity.motion
    if fluid:
        drag = 0.8 if fluid == WATER else 0.5
        x, y, z = x * drag, y * drag - gravity / (16 if fluid == WATER else 4), z * drag
    else:
        y = CLIMBING_SPEED if climbs and holds(entity, "jump") else y
        # In place of gravity, levitation closes a fifth of the gap to its own speed.
        y = (y + (0.05 * lift - y) * 0.2 if lift else y - gravity) * FALL_DRAG
        drag = _AIR_DRAG * friction(entity) if x or z else 0
        x, z = x * drag, z * drag
    entity.motion = Vec(x, max(y, 0.0) if entity.on_ground else y, z)


def _tumble(entity: Entity, gravity: float, fluid: str | None) -> None:
    """Items, orbs, TNT and falling blocks are pulled down before they move, and the first two float."""
    x, y, z = entity.motion
    floats = entity.short_kind in ("item", "experience_orb")
    if floats and fluid and _is_afloat(entity):
        drag = 0.99 if fluid == WATER else 0.95
        entity.motion = Vec(x * drag, y + 5e-4 * (y < 0.06), z * drag)
    else:
        entity.motion = Vec(x, y - gravity, z)
    move(entity, is_pulled_down=gravity > 0)
    drag = FALL_DRAG * (friction(entity) if floats else 0.7 if entity.on_ground else 1)
    x, y, z = entity.motion
    is_still = entity.on_ground and x * x + z * z <= 1e-5
    y = 0.0 if entity.on_ground and y <= gravity else y * FALL_DRAG
    entity.motion = Vec(0.0, y, 0.0) if is_still else Vec(x * drag, y, z * drag)


def _is_afloat(entity: Entity) -> bool:
    return collisions.fluid_at(entity.level, entity.position.plus(0, 0.1, 0)) is not None


def friction(entity: Entity) -> float:
    if not entity.on_ground:
        return 1
    floor = collisions.floor_of(entity, 0.500001)[1].id
    return _FRICTIONS.get(floor.removeprefix("minecraft:"), _USUAL_FRICTION) * (0.4 if floor in _STICKY else 1)


def move(entity: Entity, *, is_pulled_down: bool) -> None:
    """Moves it by its motion, as far as blocks allow, and lands it."""
    level, box, wanted = entity.level, entity.box(), entity.motion
    if slowed := entity.touches[1] and tangle(entity):
        wanted, entity.fall_distance = Vec(*(a * b for a, b in zip(wanted, slowed, strict=True))), 0.0
    around = collisions.nearby(level, box if wanted == ORIGIN else collisions.swept(box, *wanted))
    step = wanted
    if wanted != ORIGIN:
        step = collisions.slid(box, around.boxes, *wanted)
        entity.move_to(level, entity.position.plus(*step))
        box = shifted(box, *step)
        entity.motion = Vec(*(a if a == b and not slowed else 0.0 for a, b in zip(wanted, step, strict=True)))
    is_held_up = wanted.y <= 0 and collisions.clipped(box, around.boxes, 1, -_SLOWEST) > -EDGE
    entity.on_ground = is_held_up and (is_pulled_down or step.y != wanted.y)
    entity.fall_distance += max(-step.y, 0)
    if entity.fall_distance:
        if (step.y > 0 and isinstance(entity, Player)) or _breaks_the_fall(entity, step):
            entity.fall_distance = 0.0
        elif collisions.fluid_around(entity):
            entity.fall_distance /= 2
    if entity.on_ground and (entity.fall_distance or wanted.y):
        _land(entity, collisions.floor_of(entity, 0.2), -wanted.y)


def _breaks_the_fall(entity: Entity, step: Vec) -> bool:
    """Water does, and so does a ladder or a web that a fast fall passes through."""
    if collisions.fluid_around(entity) == WATER:
        return True
    x, y, z = entity.position.block
    passed = entity.level.column(x, z, range(y, math.floor(entity.position.y - step.y) + 1)) if step.y <= -1 else []
    is_in = entity.world.resources.is_in
    return any(block.fluid == WATER or is_in("block", block.id, "#fall_damage_resetting") for block in passed)


def _land(entity: Entity, floor: Placed, speed: float) -> None:
    (position, block), fallen, entity.fall_distance = floor, entity.fall_distance, 0.0
    is_bed = block.id.endswith("_bed")
    if (is_bed or block.id == "minecraft:slime_block") and not holds(entity, "sneak"):
        bounce = speed * (0.66 if is_bed else 1) * (1 if isinstance(entity, Living) else 0.8)
        entity.motion = entity.motion._replace(y=bounce)
    if not fallen or not isinstance(entity, Living):
        return
    tramples = isinstance(entity, Player) or (entity.level.rules["mob_griefing"] and _bulk(entity) > 0.512)
    if block.id == "minecraft:farmland" and tramples and entity.world.random.random() < fallen - 0.5:
        entity.level.set_block(position, entity.level.default("dirt"))
        entity.move_to(entity.level, entity.position._replace(y=position[1] + 1.0))
    kind, factor, fallen = "minecraft:fall", _SOFT_LANDINGS.get(block.id, 1), fallen / 2 if is_bed else fallen
    if block.id == "minecraft:pointed_dripstone" and {("vertical_direction", "up"), ("thickness", "tip")} <= {
        *block.states
    }:
        kind, factor, fallen = "minecraft:stalagmite", 2, fallen + 2.5
    if isinstance(entity, Player) and fallen >= 2 and not entity.is_shielded:
        entity.count("fall_one_cm", round(fallen * 100))
    # After a wind charge, only the fall below where it struck counts.
    fallen = min(fallen, entity.memory.pop("lifted_at", math.inf) - entity.position.y)
    excess = fallen + 1e-6 - entity.attribute("minecraft:safe_fall_distance")
    amount = math.floor(excess * factor * entity.attribute("minecraft:fall_damage_multiplier"))
    if amount > 0 and not entity.world.resources.is_in("entity_type", entity.kind, "#fall_damage_immune"):
        entity.memory["last_fall"] = fallen
        hurt(entity, Damage(kind), amount)
        del entity.memory["last_fall"]


def _bulk(entity: Entity) -> float:
    width, height = entity.size()
    return width * width * height
