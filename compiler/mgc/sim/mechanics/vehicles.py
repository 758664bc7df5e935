"""Boats and minecarts fall, slide and float."""

import math

from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import collisions, currents, physics
from mgc.sim.mechanics.collisions import WATER
from mgc.sim.mechanics.moves import BOATS
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import ORIGIN, Vec

KINDS = (*BOATS, "minecart")
_GRAVITY, _SLOWEST, _FASTEST_CART = 0.04, 0.003, 0.4
_TICKS_UNDER_WATER = 60


def tick(vehicle: Entity) -> None:
    state = (vehicle.position, vehicle.level.changes)
    if vehicle.vehicle or (vehicle.motion == ORIGIN and vehicle.rests_since == state):
        return
    if fluid := collisions.fluid_around(vehicle):
        currents.push(vehicle, fluid)
    gravity = 0 if vehicle.data.get("NoGravity") else _GRAVITY
    if vehicle.kind.endswith(BOATS):
        _sail(vehicle, gravity)
    elif _is_on_rails(vehicle):
        vehicle.motion, vehicle.rests_since = ORIGIN, state
        return
    else:
        _roll(vehicle, gravity / 8 if fluid == WATER else gravity)
    vehicle.motion = Vec(*(speed * (abs(speed) >= _SLOWEST or bool(fluid)) for speed in vehicle.motion))
    vehicle.rests_since = (vehicle.position, vehicle.level.changes) if vehicle.on_ground and not fluid else None


def _sail(boat: Entity, gravity: float) -> None:
    (x, y, z), height = boat.motion, boat.size()[1]
    wet = [collisions.surface(boat.level, *placed) for placed in collisions.touched(boat) if placed[1].fluid == WATER]
    draught = max(wet, default=boat.position.y) - boat.position.y
    was_in_the_air, boat.memory["is_in_the_air"] = boat.memory.get("is_in_the_air"), not (wet or boat.on_ground)
    if wet and was_in_the_air:  # It comes down on the surface, however fast it fell.
        while collisions.fluid_at(boat.level, boat.position.plus(0, draught + 0.2, 0)):
            draught += 1
        draught = min(draught, math.ceil(boat.position.y + draught - 0.01) - 1 / 9 - boat.position.y)
        boat.move_to(boat.level, boat.position.plus(0, max(draught - height + 0.101, 0), 0))
        boat.motion = Vec(x, 0.0, z)
        return
    is_sunk = draught > height
    boat.memory["sunk_for"] = boat.memory.get("sunk_for", 0) + 1 if is_sunk else 0
    for rider in list(boat.passengers) if boat.memory["sunk_for"] >= _TICKS_UNDER_WATER else ():
        rider.dismount()
    drag = 0.45 if is_sunk else physics.friction(boat) if boat.on_ground and not wet else 0.9
    y -= gravity
    if wet:
        y = (y + (0.01 if is_sunk else draught / height) * _GRAVITY / 0.65) * 0.75
    boat.motion = Vec(x * drag, y, z * drag)
    physics.move(boat, is_pulled_down=gravity > 0)


def _is_on_rails(cart: Entity) -> bool:
    """Only one that stands still there is modelled."""
    x, y, z = cart.position.block
    rail = next((block for block in cart.level.column(x, z, range(y - 1, y + 1)) if block.id.endswith("rail")), None)
    if rail is None:
        return False
    is_driven = rail.state("powered") == "true" or str(rail.state("shape")).startswith("ascending")
    if is_driven or math.hypot(cart.motion.x, cart.motion.z) >= _SLOWEST:
        raise NotModelled(f"{cart.kind} rolling on rails")
    return True


def _roll(cart: Entity, gravity: float) -> None:
    x, y, z = cart.motion
    x, z = (max(min(speed, _FASTEST_CART), -_FASTEST_CART) for speed in (x, z))
    cart.motion = Vec(x, y - gravity, z).times(0.5 if cart.on_ground else 1)
    physics.move(cart, is_pulled_down=gravity > 0)
    cart.motion = cart.motion.times(1 if cart.on_ground else 0.95)
