"""Tamed wolves, cats and parrots. They do not walk, but they teleport to their owner and land on a shoulder."""

import math

from mgc.minecraft.nbt import Byte
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import middle, overlap
from mgc.sim.state.living import Living
from mgc.sim.state.player import SHOULDERS, Player

KINDS = ("wolf", "cat", "parrot")
_TELEPORT_DISTANCE = 12
_TICKS_BETWEEN_TRIES = 10
_TICKS_BEFORE_PERCHING = 100
_TAME_WOLF_HEALTH = 40.0


def tame(player: Player, pet: Entity) -> bool:
    if not isinstance(pet, Living) or pet.short_kind not in KINDS or "Owner" in pet.data:
        return False
    pet.data |= {"Owner": uuid_tag(player.uuid), "Sitting": Byte(0)}
    if pet.short_kind == "wolf":
        pet.health = pet.base_values["minecraft:max_health"] = _TAME_WOLF_HEALTH
    return True


def toggle_sitting(player: Player, pet: Entity) -> bool:
    if pet.owner is player:
        pet.data["Sitting"] = Byte(not pet.data.get("Sitting"))
    return pet.owner is player


def perch(player: Player, parrot: Entity) -> bool:
    """On a shoulder the parrot is no entity, but part of the player's data."""
    free = [key for key in SHOULDERS if key not in player.data]
    is_steady = player.on_ground and not player.vehicle and player.mode != "spectator"
    if parrot.short_kind != "parrot" or parrot.owner is not player or not free or not is_steady:
        return False
    player.data[free[0]], player.perched_at = parrot.save() | {"id": parrot.kind}, player.world.game_time
    player.world.remove(parrot)
    return True


def tick(pet: Entity) -> None:
    owner, data = pet.owner, pet.data
    if owner is None or not pet.alive or pet.vehicle or data.get("Sitting") or data.get("NoAI") or "leash" in data:
        return
    if isinstance(owner, Player):
        if owner.mode == "spectator":
            return
        may_perch = pet.short_kind == "parrot" and pet.age > _TICKS_BEFORE_PERCHING
        if may_perch and overlap(pet.box(), owner.box()) and perch(owner, pet):
            return
    if pet.age % _TICKS_BETWEEN_TRIES == 0 and math.dist(pet.position, owner.position) >= _TELEPORT_DISTANCE:
        _teleport_near(pet, owner)


def _teleport_near(pet: Entity, owner: Entity) -> None:
    """The pet stays in its own dimension, and goes to the owner's coordinates there."""
    random, level, (x, y, z) = pet.world.random, pet.level, owner.position.block
    for _ in range(10):
        east, south = random.randint(-3, 3), random.randint(-3, 3)
        if max(abs(east), abs(south)) >= 2:
            spot = (x + east, y + random.randint(-1, 1), z + south)
            block, floor = level.block(spot), level.block((spot[0], spot[1] - 1, spot[2]))
            if floor.is_solid and not block.is_solid and not block.fluid:
                pet.move_to(level, middle(spot, 0))
                return
