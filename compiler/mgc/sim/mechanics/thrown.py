"""What is thrown by hand: pearls, snowballs, eggs, potions and bottles, and the start of a trident or a wind charge."""

from mgc.minecraft.nbt import Byte, Compound
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import arrows, contact, damage, flight, orbs, potions
from mgc.sim.mechanics.damage import Damage
from mgc.sim.mechanics.moves import teleport
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Vec
from mgc.sim.state.items import ItemStack
from mgc.sim.state.player import Player

PEARL, TRIDENT = "minecraft:ender_pearl", "minecraft:trident"
SPEEDS = {
    f"minecraft:{item}": speed
    for items, speed in (
        ("ender_pearl snowball egg blue_egg brown_egg wind_charge", 1.5),
        ("splash_potion lingering_potion", 0.5),
        ("experience_bottle", 0.7),
        ("trident", 2.5),
    )
    for item in items.split()
}
"""Of each item that can be thrown."""
GRAVITIES = {
    **dict.fromkeys(("ender_pearl", "snowball", "egg"), 0.03),
    **dict.fromkeys(("splash_potion", "lingering_potion"), 0.05),
    "experience_bottle": 0.07,
}
_LOB = 20
_TICKET_TICKS = 40
_CHICK_AGE = -24000


def throw(player: Player, stack: ItemStack) -> Entity:
    """Launches one of the stack. Taking it from the hand is the caller's business."""
    if stack.level_of("riptide"):
        raise NotModelled("a trident with Riptide")
    data: Compound = {} if stack.id == "minecraft:wind_charge" else {"Item": stack.copy(1).save()}
    if stack.id == TRIDENT:
        pickup = arrows.CREATIVE_ONLY if player.mode == "creative" else arrows.ANYONE
        data = {"item": stack.copy(1).save(), "pickup": Byte(pickup)}
    kind, speed = "minecraft:egg" if stack.id.endswith("egg") else stack.id, SPEEDS[stack.id]
    projectile = flight.launch(player, kind, data, speed, lift=_LOB if speed < 1 else 0)
    flight.carry_along(projectile, player)
    return projectile


def tick(projectile: Entity) -> None:
    world, owner, start, is_pearl = projectile.world, projectile.owner, projectile.position, projectile.kind == PEARL
    if is_pearl and isinstance(owner, Player) and not owner.alive and owner.level.rules["ender_pearls_vanish_on_death"]:
        world.remove(projectile)
        return
    flight.fall(projectile, GRAVITIES[projectile.short_kind])
    projectile.motion = projectile.motion.times(0.8 if flight.is_in_water(projectile) else 0.99)
    hit = flight.fly(projectile, projectile.motion)
    flight.turn_to(projectile)
    contact.tick(projectile)
    if hit is None:
        if is_pearl and isinstance(owner, Player):
            hold_chunk(projectile)
        return
    if hit.entity and owner:
        flight.redirect(hit.entity, owner)
    if projectile.short_kind.endswith("potion"):
        potions.shatter(projectile)
    elif projectile.short_kind == "experience_bottle":
        orbs.scatter(world, projectile.level, hit.point, 3 + world.random.randrange(5) + world.random.randrange(5))
    elif hit.entity:
        melts = (projectile.short_kind, hit.entity.short_kind) == ("snowball", "blaze")
        damage.hurt(hit.entity, Damage("minecraft:thrown", projectile, owner), 3 if melts else 0)
    if not projectile.removed:
        world.remove(projectile)
    if projectile.short_kind == "egg" and not world.random.randrange(8):
        for _ in range(1 if world.random.randrange(32) else 4):
            world.summon("minecraft:chicken", projectile.level, start, {"Age": _CHICK_AGE})
    elif is_pearl and owner and owner.alive:
        _fetch(owner, projectile, start)


def _fetch(owner: Entity, pearl: Entity, place: Vec) -> None:
    teleport(owner, pearl.level, place, (True, True, True))
    owner.fall_distance = 0.0
    if isinstance(owner, Player):
        damage.hurt(owner, Damage("minecraft:ender_pearl"), 5)


def hold_chunk(pearl: Entity) -> None:
    """A player's pearl keeps its own chunk running, so it lands however far away they are."""
    pearl.level.tickets[pearl.position.chunk] = pearl.world.game_time + _TICKET_TICKS
