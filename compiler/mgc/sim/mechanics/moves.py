"""Teleporting, and getting into and steering boats and minecarts."""

from collections.abc import Sequence

from mgc.minecraft.releases.slots import SADDLE
from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.interaction import sight
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Vec, local_offset
from mgc.sim.state.level import CUBE, Level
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
        player.route = []
        player.destination, player.teleports = None, (*player.teleports[-3:], player.position)
        if origin is not level:
            advancements.fire(player, "changed_dimension", **{"from": origin.name, "to": level.name})


def seats_in(vehicle: Entity) -> int:
    """How many can get in by a click."""
    if vehicle.kind.endswith(BOATS):
        return 1 if "_chest_" in vehicle.kind else 2
    is_saddled = vehicle.short_kind in ("pig", "strider") and vehicle.item_in(SADDLE)
    is_tame = vehicle.kind.endswith(("horse", "donkey", "mule")) and vehicle.data.get("Tame")
    return int(bool(vehicle.short_kind in ("minecart", "cushion") or is_saddled or is_tame))


def board(player: Player, vehicle: Entity) -> bool:
    if "sneak" in player.inputs or player.vehicle is vehicle or len(vehicle.passengers) >= seats_in(vehicle):
        return False
    player.dismount()
    player.mount(vehicle)
    vehicle.move_to(vehicle.level, vehicle.position)
    advancements.fire(player, "started_riding")
    return True


def steered_by(player: Player) -> Entity | None:
    """What moves when they press forward."""
    vehicle = player.vehicle
    if vehicle and (vehicle.short_kind == "minecart" or (vehicle.is_living and vehicle.item_in(SADDLE))):
        raise NotModelled(f"steering {vehicle.kind}")
    if vehicle is None:
        return player
    return vehicle if vehicle.kind.endswith(BOATS) and vehicle.passengers[0] is player else None


def place_boat(player: Player, kind: str) -> bool:
    """On the block or the water that they look at."""
    gaze = local_offset(player.rotation, 0, 0, player.attribute("minecraft:block_interaction_range"))
    hit = sight.first_block(player.level, player.eyes, gaze, lambda block: CUBE if block.fluid else block.shape)
    if hit:
        boat = player.world.summon(kind, player.level, player.eyes.plus(*gaze.times(hit.share)))
        boat.rotation = (player.rotation[0], 0.0)
    return hit is not None
