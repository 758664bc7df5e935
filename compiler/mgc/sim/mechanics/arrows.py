"""Arrows and tridents, from the flight to the hit, the ground and the pickup."""

import math

from mgc.minecraft.nbt import Byte, Short
from mgc.sim.data import advancements
from mgc.sim.mechanics import collisions, contact, damage, effects, fire, flight, potions, weapons
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import ORIGIN, Vec, widened
from mgc.sim.state.items import ItemStack
from mgc.sim.state.living import Effect, Living
from mgc.sim.state.player import Player

KINDS = ("arrow", "spectral_arrow", "trident")
ANYONE, CREATIVE_ONLY = 1, 2
"""Who may pick one up."""
_LIFETIME, _SHAKE = 1200, 7
_GRAVITY = 0.05


def _item(arrow: Entity) -> ItemStack:
    return ItemStack.load(arrow.data.get("item")) or ItemStack(arrow.kind)


def _loyalty(arrow: Entity) -> int:
    return _item(arrow).level_of("loyalty") if arrow.short_kind == "trident" else 0


def _is_returning(arrow: Entity) -> bool:
    return bool(arrow.data.get("DealtDamage") and _loyalty(arrow) and arrow.owner)


def tick(arrow: Entity) -> None:
    data, owner, is_trident = arrow.data, arrow.owner, arrow.short_kind == "trident"
    data["shake"] = Byte(max(data["shake"] - 1, 0))
    if is_trident and data["inGround"] and data["shake"] < 2:  # It shakes for seven ticks, and may return after five.
        data["DealtDamage"] = Byte(1)
    if owner and _is_returning(arrow):
        _return_to(arrow, owner)
        return
    point = (*arrow.position, *arrow.position)
    if not data["inGround"] and not collisions.is_free(arrow.level, widened(point, 2 * collisions.EDGE)):
        data["inGround"], arrow.motion = Byte(1), ORIGIN
        data["inBlockState"] = arrow.level.block(arrow.position.block).save(arrow.world.version)
    if not data["inGround"]:
        _fly(arrow)
    elif collisions.is_free(arrow.level, widened(point, 0.06)):
        data |= {"inGround": Byte(0), "life": Short(0)}
    elif data["pickup"] != ANYONE or not _loyalty(arrow):
        data["life"] = Short(data["life"] + 1)
        if data["life"] >= _LIFETIME:
            arrow.world.remove(arrow)
    if not arrow.removed:
        contact.tick(arrow)


def _fly(arrow: Entity) -> None:
    owner, path, pierced = arrow.owner, arrow.motion, arrow.memory.setdefault("pierced", [])

    def can_hit(entity: Entity) -> bool:
        is_friend = isinstance(owner, Player) and isinstance(entity, Player) and not damage.may_harm(owner, entity)
        return flight.is_target(entity) and not (is_friend or entity.uuid in pierced or arrow.data.get("DealtDamage"))

    if is_in_water := flight.is_in_water(arrow):
        arrow.motion = path.times(0.99 if arrow.short_kind == "trident" else 0.6)
    flight.turn_to(arrow)
    end, heading = arrow.position.plus(*path), arrow.motion
    while hit := flight.fly(arrow, end.minus(arrow.position), can_hit):
        if hit.entity:
            if owner:
                flight.redirect(hit.entity, owner)
            (_stab if arrow.short_kind == "trident" else _hit)(arrow, hit.entity)
        elif hit.block:
            back = (-0.05 * ((speed > 0) - (speed < 0)) for speed in arrow.motion)
            arrow.move_to(arrow.level, arrow.position.plus(*back))
            arrow.data |= {"inGround": Byte(1), "shake": Byte(_SHAKE), "crit": Byte(0), "PierceLevel": Byte(0)}
            arrow.data["inBlockState"] = arrow.level.block(hit.block).save(arrow.world.version)
            arrow.motion = ORIGIN
            pierced.clear()
            return
        else:
            arrow.motion = arrow.motion.times(-0.1)
        if arrow.removed or arrow.motion != heading:
            break
    arrow.motion = arrow.motion.times(1 if is_in_water else 0.99)
    flight.fall(arrow, _GRAVITY)


def _hit(arrow: Entity, target: Entity) -> None:
    world, data, owner, weapon = arrow.world, arrow.data, arrow.owner, ItemStack.load(arrow.data.get("weapon"))
    if data["PierceLevel"] > 0:
        if len(arrow.memory["pierced"]) > data["PierceLevel"]:
            world.remove(arrow)
            return
        arrow.memory["pierced"].append(target.uuid)
    power = weapon.level_of("power") if weapon else 0
    each = data["damage"] + (0.5 * power + 0.5) * bool(power) + weapons.bonus(weapon, target)
    amount = math.ceil(max(math.hypot(*arrow.motion) * each, 0))
    amount += world.random.randrange(amount // 2 + 2) if data["crit"] else 0
    burning = target.data["Fire"]
    if data["Fire"] > 0:
        fire.ignite(target, 100)
    if not damage.hurt(target, Damage("minecraft:arrow", arrow, owner or arrow), amount):
        fire.set_ticks(target, burning)
        arrow.motion = arrow.motion.times(-0.1)
        if math.hypot(*arrow.motion) ** 2 < 1e-7:
            _fall_as_item(arrow)
        return
    if isinstance(target, Living):
        _after_hit(arrow, target, weapon)
    if data["PierceLevel"] <= 0 and not arrow.removed:
        world.remove(arrow)


def _after_hit(arrow: Entity, target: Living, weapon: ItemStack | None) -> None:
    owner, stack = arrow.owner, _item(arrow)
    if punch := weapon and weapon.level_of("punch") + weapon.level_of("knockback"):
        strength = punch * 0.6 * max(1 - target.attribute("minecraft:knockback_resistance", 0), 0)
        if (push := arrow.motion._replace(y=0).unit.times(strength)) != ORIGIN:
            target.motion = target.motion.plus(push.x, 0.1, push.z)
    weapons.prick(target, owner)
    if arrow.short_kind == "spectral_arrow":
        effects.give(target, "minecraft:glowing", Effect(0, arrow.data["Duration"]))
    else:
        for name, effect in potions.effects_in(stack.get("potion_contents"), potions.scale_of(stack)):
            effects.give(target, name, effect)
    if isinstance(owner, Player) and not target.alive:
        slain = arrow.memory["slain"] = [*arrow.memory.get("slain", ()), target.uuid]
        victims = [arrow.world.entities[uuid] for uuid in slain if uuid in arrow.world.entities]
        kinds = len({victim.kind for victim in victims})
        advancements.fire(
            owner, "killed_by_arrow", victims=victims, unique_entity_types=kinds, fired_from_weapon=weapon
        )


def _stab(trident: Entity, target: Entity) -> None:
    trident.data["DealtDamage"], owner = Byte(1), trident.owner
    amount = 8 + weapons.bonus(_item(trident), target)
    if damage.hurt(target, Damage("minecraft:trident", trident, owner or trident), amount):
        weapons.prick(target, owner)
    x, y, z = trident.motion
    trident.motion = Vec(x * -0.01, y * -0.1, z * -0.01)


def _fall_as_item(arrow: Entity) -> None:
    if arrow.data["pickup"] == ANYONE:
        arrow.world.drop(_item(arrow), arrow.level, arrow.position.plus(0, 0.1, 0))
    arrow.world.remove(arrow)


def _return_to(trident: Entity, owner: Entity) -> None:
    """It passes through blocks, and heads for the owner's coordinates whatever dimension they are in."""
    if not owner.alive or (isinstance(owner, Player) and owner.mode == "spectator"):
        _fall_as_item(trident)
        return
    gap, loyalty = owner.eyes.minus(trident.position), _loyalty(trident)
    motion = trident.motion.times(0.95).plus(*gap.unit.times(0.05 * loyalty))
    trident.position = trident.position.plus(0, gap.y * 0.015 * loyalty, 0).plus(*motion)
    trident.motion = motion.times(0.99)


def touch(player: Player, arrow: Entity) -> None:
    data, is_returning = arrow.data, _is_returning(arrow)
    is_anothers = arrow.short_kind == "trident" and arrow.owner not in (None, player)
    if is_anothers or data["shake"] or not (data["inGround"] or is_returning):
        return
    is_kept = data["pickup"] == CREATIVE_ONLY and player.mode == "creative"
    if is_kept or ((data["pickup"] == ANYONE or is_returning) and not player.add_to_inventory(_item(arrow))):
        player.world.remove(arrow)
