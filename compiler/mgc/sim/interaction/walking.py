"""How a player's client moves them: in a straight line, up steps and ladders, and no further than a wall."""

import math

from mgc.sim.mechanics import collisions, moves, physics
from mgc.sim.mechanics.collisions import LAVA, WATER
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Box, Vec, shifted
from mgc.sim.state.player import Player

_BLOCKS_PER_TICK_AT_UNIT_SPEED = 2.1585
_SPRINT, _TOO_HUNGRY_TO_SPRINT = 1.3, 6
_FLOOR_PACE = {"minecraft:soul_sand": 0.58, "minecraft:honey_block": 0.58, "minecraft:slime_block": 0.28}
_FLUID_SPEEDS = {WATER: 0.098, LAVA: 0.039}
"""In blocks a tick. Each of these figures is the speed at which a push and the drag are equal."""
_FROM_REST = 0.454
"""The share of the walking speed that the first tick reaches. A web takes all speed away on each tick."""
_HIGHEST_JUMP, _OUT_OF_WATER = 1.25, 0.3
_HARDLY_ANY = 0.01
_GROUND_DRAG, _AIR_DRAG, _AIR_PUSH = 0.546, 0.91, 0.0196
_LEAP = 0.2
"""What a jump adds to a sprint."""


def jump(player: Player) -> bool:
    is_stuck = player.on_ground and collisions.floor_of(player, 0.500001)[1].id == "minecraft:honey_block"
    strength = player.attribute("minecraft:jump_strength") / (1 + is_stuck) + 0.1 * player.effect_level("jump_boost")
    if not player.on_ground or player.vehicle or strength <= 1e-5:
        return False
    player.motion, player.on_ground = Vec(player.motion.x, strength, player.motion.z), False
    player.memory["jumped_at"] = player.age
    player.count("jump")
    player.add_exhaustion(0.2 if "sprint" in player.inputs else 0.05)
    return True


def _gait(player: Player) -> tuple[float, str]:
    """The factor on their speed, and the statistic that counts the way."""
    if "sneak" in player.inputs:
        return (player.attribute("minecraft:sneaking_speed"), "crouch_one_cm")
    is_fed = player.food > _TOO_HUNGRY_TO_SPRINT or player.is_shielded
    if "sprint" in player.inputs and is_fed and not player.effect_level("blindness"):
        return (_SPRINT, "sprint_one_cm")
    return (1, "walk_one_cm")


def _speed(player: Player, pace: float) -> float:
    speed = player.attribute("minecraft:movement_speed") * _BLOCKS_PER_TICK_AT_UNIT_SPEED
    if player.mode == "spectator" or player.vehicle:
        return speed * pace
    if player.using and (stack := player.item_in(player.using.hand)):
        pace *= (stack.get("use_effects") or {}).get("speed_multiplier", 0.2)
    if player.touches[1] and (fluid := collisions.fluid_around(player)):
        ease = player.attribute("minecraft:water_movement_efficiency") * (fluid == WATER)
        return (_FLUID_SPEEDS[fluid] * (1 - ease) + speed * ease) * pace
    if player.touches[1] and (slowed := physics.tangle(player)):
        pace *= slowed[0] * _FROM_REST
    floor = player.level.block(player.position.plus(0, -0.5, 0).block)
    return speed * pace * (_FLOOR_PACE.get(floor.id, 1) if player.on_ground else 1)


def _is_in_the_air(player: Player) -> bool:
    """The tick of a jump still has the grip of the ground."""
    if player.on_ground or player.mode == "spectator" or collisions.fluid_around(player) or physics.tangle(player):
        return False
    return collisions.is_free(player.level, shifted(player.box(), 0, -0.001, 0))


def _glide(player: Player, heading: Vec, pace: float) -> float:
    """In the air they keep most of their speed, and can add little to it."""
    age, momentum = player.memory.get("momentum", (None, heading))
    kept = momentum.x * heading.x + momentum.z * heading.z if age == player.age - 1 else 0
    return float(max(kept, 0) + _AIR_PUSH * pace)


def continue_walking(player: Player) -> None:
    """Finding a way is the test's business. They give up where they can get no further."""
    if player.destination is None:
        return
    pace, statistic = _gait(player)
    mover = moves.steered_by(player)
    x, z = player.destination.x - player.position.x, player.destination.z - player.position.z
    distance = math.hypot(x, z)
    heading, is_in_the_air = Vec(x, 0, z).unit, mover is player and _is_in_the_air(player)
    speed = _glide(player, heading, pace) if is_in_the_air else _speed(player, pace)
    if statistic == "sprint_one_cm" and not is_in_the_air and player.memory.get("jumped_at") == player.age - 1:
        speed += _LEAP
    stride = min(speed, distance) if mover else 0
    is_over = stride == distance or mover is None
    if stride and mover:
        step = Vec(x * stride / distance, 0, z * stride / distance)
        if player.mode != "spectator" and (allowed := _allowed(mover, step)) != step:
            is_short = allowed[::2] != step[::2]
            climbs = is_short and mover is player and _climb(player, step, allowed)
            gain = math.hypot(allowed.x, allowed.z)
            is_over = (
                not climbs and gain < _HARDLY_ANY and (mover.on_ground or mover is not player) if is_short else is_over
            )
            step, stride = allowed, gain
        mover.move_to(mover.level, mover.position.plus(*step))
        player.memory["momentum"] = (player.age, step.times(_AIR_DRAG if is_in_the_air else _GROUND_DRAG))
        player.count(statistic if mover is player else "boat_one_cm", round(stride * 100))
        if statistic == "sprint_one_cm" and mover is player and player.on_ground:
            player.add_exhaustion(0.1 * stride)
    if is_over:
        player.destination = None
        player.inputs.discard("forward")


def _allowed(mover: Entity, step: Vec) -> Vec:
    box = mover.box()
    border, (x, _, z) = mover.level.border, mover.position
    if border.distance_inside(x + step.x, z + step.z) < (box[3] - box[0]) / 2 <= border.distance_inside(x, z):
        return Vec(0, 0, 0)
    obstacles = collisions.nearby(mover.level, collisions.swept(box, *step)).boxes
    level = collisions.slid(box, obstacles, *step)
    if not (isinstance(mover, Player) and mover.on_ground) or (level == step and "sneak" not in mover.inputs):
        return level
    height = mover.attribute("minecraft:step_height")
    if "sneak" in mover.inputs and collisions.is_free(
        mover.level, collisions.swept(shifted(box, *level), 0, -height, 0)
    ):
        return Vec(0, 0, 0)
    raised = _over(mover, box, step, height)
    return raised if math.hypot(raised.x, raised.z) > math.hypot(level.x, level.z) else level


def _over(mover: Entity, box: Box, step: Vec, height: float) -> Vec:
    """The move if they rise by up to that height first, and come down after."""
    obstacles = collisions.nearby(mover.level, collisions.swept(box, step.x, height, step.z)).boxes
    moved = collisions.slid(box, obstacles, step.x, height, step.z)
    return moved.plus(0, collisions.clipped(shifted(box, *moved), obstacles, 1, -moved.y), 0)


def _climb(player: Player, step: Vec, allowed: Vec) -> bool:
    """Goes up a ladder, or jumps onto a ledge, if that gets them further."""
    if physics.is_climbing(player):
        player.motion = player.motion._replace(y=(physics.CLIMBING_SPEED - 0.08) * 0.98)
        return True
    raised = _over(player, player.box(), step, _HIGHEST_JUMP)
    if math.hypot(raised.x, raised.z) <= math.hypot(allowed.x, allowed.z):
        return False
    if collisions.fluid_around(player):
        player.motion = player.motion._replace(y=_OUT_OF_WATER)
        return True
    return "sneak" not in player.inputs and jump(player)
