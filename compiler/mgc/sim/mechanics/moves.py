"""Teleporting, and getting into and steering boats and minecarts."""

from collections.abc import Sequence

from mgc.sim.data import advancements
from mgc.sim.interaction import sight
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Vec, local_offset
from mgc.sim.state.level import Level
from mgc.sim.state.player import Player

BOATS = ("_boat", "_raft")


def teleport(entity: Entity, level: Level, position: Vec, relative: Sequence[bool] = (False, False, False)) -> None:
    """A rider leaves their vehicle behind, and a vehicle takes its riders along. The distance fallen is kept.

    Motion goes on along each axis that was given with `~` or `^`. Vertically, only a player's client keeps it.
    """
    origin = entity.level
    entity.dismount()
    entity.move_to(level, position)
    x, y, z = (speed if is_kept else 0.0 for speed, is_kept in zip(entity.motion, relative, strict=True))
    entity.motion, entity.on_ground = Vec(x, y if isinstance(entity, Player) else 0.0, z), True
    for player in (rider for rider in entity.with_riders() if isinstance(rider, Player)):
        player.destination, player.teleports = None, (*player.teleports[-3:], player.position)
        if origin is not level:
            advancements.fire(player, "changed_dimension", **{"from": origin.name, "to": level.name})


def seats_in(vehicle: Entity) -> int:
    """How many can get in by a click."""
    if vehicle.kind.endswith(BOATS):
        return 1 if "_chest_" in vehicle.kind else 2
    return int(vehicle.short_kind == "minecart")


def board(player: Player, vehicle: Entity) -> bool:
    if "sneak" in player.inputs or player.vehicle is vehicle or len(vehicle.passengers) >= seats_in(vehicle):
        return False
    player.dismount()
    player.mount(vehicle)
    vehicle.move_to(vehicle.level, vehicle.position)
    return True


def steered_by(player: Player) -> Entity:
    """What moves when they press forward."""
    boat = player.vehicle
    return boat if boat and boat.kind.endswith(BOATS) and boat.passengers[0] is player else player


def place_boat(player: Player, kind: str) -> bool:
    """On the block that they look at."""
    eyes = player.position.plus(0, player.eye_height, 0)
    gaze = local_offset(player.rotation, 0, 0, player.attribute("minecraft:block_interaction_range"))
    share = sight.first_block(player.level, eyes, gaze)
    if share is not None:
        boat = player.world.summon(kind, player.level, eyes.plus(*(part * share for part in gaze)))
        boat.rotation = (player.rotation[0], 0.0)
    return share is not None
