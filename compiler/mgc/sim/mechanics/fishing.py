"""A fishing rod's bobber, which hooks and pulls entities. No fish bites."""

import math

from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.minecraft.releases.slots import MAINHAND, OFFHAND
from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import collisions, contact, flight, physics, wear
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import ORIGIN, local_offset
from mgc.sim.state.items import ItemStack
from mgc.sim.state.player import Player

ROD = "minecraft:fishing_rod"
_LONGEST_LINE, _LIFETIME = 32, 1200
_EARLIEST_BITE, _EARLIEST_LURED_BITE = 120, 20


def use(player: Player, hand: int, rod: ItemStack) -> Entity:
    """Casts, or reels in the bobber that is out."""
    world = player.world
    if bobber := next(
        (e for e in world.entities.values() if e.short_kind == "fishing_bobber" and e.owner is player), None
    ):
        wear.wear_out(player, hand, _reel_in(player, rod, bobber))
        return bobber
    ahead = local_offset((player.rotation[0], 0), 0, 0, 1)
    aim = ahead._replace(y=max(min(-math.tan(math.radians(player.rotation[1])), 5), -5))
    bobber = world.add("minecraft:fishing_bobber", player.level, player.eyes.plus(*ahead.times(0.3)))
    bobber.data["Owner"] = uuid_tag(player.uuid)
    bobber.motion = aim.times(0.6 / math.hypot(*aim) + world.random.triangular(0.4896635, 0.5103365))
    player.count(rod.id, kind="used")
    return bobber


def _hooked(bobber: Entity) -> Entity | None:
    found = bobber.world.entities.get(bobber.memory.get("hooked", -1))
    return found if found and found.alive and found.level is bobber.level else None


def _reel_in(player: Player, rod: ItemStack, bobber: Entity) -> int:
    """How much it wears the rod."""
    if bobber.memory.get("afloat", 0) >= (_EARLIEST_LURED_BITE if rod.level_of("lure") else _EARLIEST_BITE):
        raise NotModelled("catching a fish")
    if caught := _hooked(bobber):
        caught.motion = caught.motion.plus(*player.position.minus(bobber.position).times(0.1))
        advancements.fire(
            player,
            "fishing_rod_hooked",
            rod=rod,
            entity=caught,
            item=caught.item_in(0) if caught.short_kind == "item" else None,
        )
    player.world.remove(bobber)
    return 2 if bobber.on_ground else 0 if caught is None else 3 if caught.short_kind == "item" else 5


def tick(bobber: Entity) -> None:
    owner, level, memory = bobber.owner, bobber.level, bobber.memory
    memory["grounded"] = memory.get("grounded", 0) + 1 if bobber.on_ground else 0
    has_rod = owner and any(stack and stack.id == ROD for stack in map(owner.item_in, (MAINHAND, OFFHAND)))
    is_held = (
        owner and has_rod and flight.is_target(owner) and math.dist(owner.position, bobber.position) <= _LONGEST_LINE
    )
    if not is_held or memory["grounded"] >= _LIFETIME:
        bobber.world.remove(bobber)
    elif caught := _hooked(bobber):
        bobber.position, bobber.motion = caught.position.plus(0, caught.size()[1] * 0.8, 0), ORIGIN
    elif (block := level.block(bobber.position.block)).fluid == collisions.WATER:
        height = collisions.surface(level, bobber.position.block, block)
        bobber.position, bobber.motion = bobber.position._replace(y=height), ORIGIN
        memory["afloat"] = memory.get("afloat", 0) + 1
    else:
        _fly(bobber)


def _fly(bobber: Entity) -> None:
    hit = flight.look_ahead(bobber, bobber.motion, lambda e: flight.is_target(e) or e.short_kind == "item")
    if hit and hit.entity:
        bobber.memory["hooked"] = hit.entity.uuid
    flight.fall(bobber, 0 if bobber.on_ground else 0.03)
    before = bobber.motion
    physics.move(bobber, is_pulled_down=True)
    contact.tick(bobber)
    is_stopped = bobber.on_ground or (bobber.motion.x, bobber.motion.z) != (before.x, before.z)
    bobber.motion = ORIGIN if is_stopped else bobber.motion.times(0.92)
