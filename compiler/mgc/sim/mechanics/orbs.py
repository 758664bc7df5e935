"""Experience orbs. They do not merge, and they mend nothing."""

import math

from mgc.minecraft.nbt import Short
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import contact, physics
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Vec
from mgc.sim.state.level import Level
from mgc.sim.state.player import Player
from mgc.sim.state.world import World

_SIZES = (2477, 1237, 617, 307, 149, 73, 37, 17, 7, 3, 1)
_LIFETIME, _PULL_RANGE, _TICKS_BETWEEN_PICKUPS = 6000, 8, 2


def scatter(world: World, level: Level, place: Vec, points: int) -> None:
    while points > 0:
        size = next(size for size in _SIZES if size <= points)
        orb = world.summon("minecraft:experience_orb", level, place, {"Value": Short(size)})
        orb.motion = Vec(world.random.uniform(-0.2, 0.2), world.random.uniform(0, 0.4), world.random.uniform(-0.2, 0.2))
        points -= size


def tick(orb: Entity) -> None:
    players = (p for p in orb.world.players.values() if p.level is orb.level and p.alive and p.mode != "spectator")
    if player := min(players, key=lambda p: math.dist(p.position, orb.position), default=None):
        gap = player.position.plus(0, player.eye_height / 2, 0).minus(orb.position)
        if (nearness := 1 - math.hypot(*gap) / _PULL_RANGE) > 0:
            orb.motion = orb.motion.plus(*gap.unit.times(nearness * nearness * 0.1))
    physics.advance(orb)
    contact.tick(orb)
    orb.data["Age"] = Short(orb.data["Age"] + 1)
    if orb.data["Age"] >= _LIFETIME and not orb.removed:
        orb.world.remove(orb)


def touch(player: Player, orb: Entity) -> None:
    if player.memory.get("next_orb_at", 0) > player.age:
        return
    if any(stack.level_of("mending") and stack.get("damage") for stack in player.worn()):
        raise NotModelled("Mending")
    player.memory["next_orb_at"] = player.age + _TICKS_BETWEEN_PICKUPS
    player.add_points(orb.data["Value"])
    orb.data["Count"] -= 1
    if orb.data["Count"] <= 0:
        player.world.remove(orb)
