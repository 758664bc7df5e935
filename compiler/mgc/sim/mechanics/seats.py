"""Where a rider sits, and where they stand once they get off."""

import math
from typing import TYPE_CHECKING

from mgc.sim.state.geometry import Vec, local_offset

if TYPE_CHECKING:
    from mgc.sim.state.entities import Entity

_SEATS = {
    **dict.fromkeys(("boat", "minecart"), 0.1875),
    **dict.fromkeys(("cow", "mooshroom"), 1.36875),
    **dict.fromkeys(("skeleton_horse", "zombie_horse"), 1.31875),
    **dict.fromkeys(("zombie", "drowned", "piglin", "piglin_brute"), 2.0125),
    "raft": 0.5,
    "pig": 0.86875,
    "horse": 1.44375,
    "donkey": 1.1125,
    "mule": 1.2125,
    "sheep": 1.2375,
    "cat": 0.5125,
    "goat": 1.1125,
    "spider": 0.765,
    "phantom": 0.3375,
    "ghast": 4.0625,
    "husk": 2.075,
}
"""How high the seat is. On any other vehicle it is the top of the hitbox."""
_HIPS = {
    **dict.fromkeys(("player", "mannequin", "pillager", "vindicator", "evoker", "illusioner"), 0.6),
    **dict.fromkeys(("zombie", "husk", "drowned", "zombie_villager", "zombified_piglin", "piglin"), 0.7),
    **dict.fromkeys(("piglin_brute", "skeleton", "stray", "bogged", "parched"), 0.7),
}
_LEFT_SIDEWAYS = ("minecart", ":pig", "horse", ":donkey", ":mule", ":strider")


def seat(vehicle: Entity, rider: Entity) -> Vec:
    height = _SEATS.get(vehicle.short_kind) or _SEATS.get(vehicle.short_kind.rpartition("_")[2]) or vehicle.size()[1]
    return vehicle.position.plus(0, height - _HIPS.get(rider.short_kind, 0), 0)


def way_out(vehicle: Entity, rider: Entity) -> Vec:
    """Ahead of a boat or beside a cart or a mount, if there is a floor and room. Otherwise it is on top."""
    if vehicle.removed:
        return rider.position._replace(y=max(rider.position.y, vehicle.position.y))
    (width, height), level, ways = vehicle.size(), vehicle.level, []
    if vehicle.kind.endswith(("_boat", "_raft")):
        width, ways = width * math.sqrt(2), [rider.rotation[0]]
    elif vehicle.kind.endswith(_LEFT_SIDEWAYS):
        ways = [vehicle.rotation[0] + 90, vehicle.rotation[0] - 90]
    for way in (local_offset((yaw, 0), 0, 0, 1) for yaw in ways):
        place = vehicle.position.plus(*way.times((width + rider.size()[0]) / 2 / max(abs(way.x), abs(way.z))))
        x, y, z = place.block
        floor, *room = level.column(x, z, range(y - 1, y + 2))
        if floor.shape and not any(block.shape for block in room):
            return place._replace(y=y - 1 + max(box[4] for box in floor.shape))
    return vehicle.position.plus(0, height, 0)
