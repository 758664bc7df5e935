"""A left click on an entity."""

import math

from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.slots import MAINHAND
from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.interaction.clicks import may_click, record
from mgc.sim.interaction.sight import interaction_before
from mgc.sim.mechanics import collisions, damage, effects, fire, flight, physics, weapons, wear
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import local_offset, overlap
from mgc.sim.state.items import ItemStack
from mgc.sim.state.living import Effect, Living
from mgc.sim.state.player import Player

_SHORTEST_SMASH = 1.5
STRONG = 0.9
"""Only a blow with more charge than this is critical, sweeps, or knocks back further for a sprint."""


def charge(player: Player) -> float:
    """How far their arm has recovered from the last blow, from 0 to 1. Blows with no tick in between count as one."""
    last, strength = player.memory.get("last_blow", (player.world.game_time, 1))
    if last == player.world.game_time:
        return float(strength)
    return float(min((player.world.game_time - last + 0.5) * player.attribute("minecraft:attack_speed") / 20, 1))


def attack(player: Player, target: Entity) -> bool:
    if not may_click(player, target.position.block) or target is player:
        return False
    player.memory["last_blow"] = (player.world.game_time, strength := charge(player))
    if isinstance(target, Player):
        target = interaction_before(player, target) or target
    if target.short_kind == "interaction":
        record(player, target, "attack")
        advancements.fire(player, "player_hurt_entity", damage=(Damage("minecraft:generic"), 1, 1), entity=target)
        return True
    if not flight.is_target(target):
        return False
    weapon = player.item_in(MAINHAND)
    if weapon and weapon.get("piercing_weapon") is not None:
        raise NotModelled(f"a thrust with {weapon.id}")
    if (
        weapon
        and weapon.id == "minecraft:mace"
        and (player.fall_distance > _SHORTEST_SMASH or weapon.level_of("breach"))
    ):
        raise NotModelled("a smash with a mace, or Breach")
    if flight.redirect(target, player):
        return True
    base = player.attribute("minecraft:attack_damage") * (0.2 + 0.8 * strength**2)
    is_strong, is_sprinting = strength > STRONG, "sprint" in player.inputs
    is_critical = is_strong and isinstance(target, Living) and not is_sprinting and _is_dropping(player)
    amount = base * (1.5 if is_critical else 1) + strength * weapons.bonus(weapon, target)
    harm = Damage(qualified((weapon and weapon.get("damage_type")) or "player_attack"), player, player)
    if amount <= 0 or not damage.hurt(target, harm, amount):
        return False
    force = player.attribute("minecraft:attack_knockback") + (weapon.level_of("knockback") if weapon else 0)
    _shove(player, target, (force + (is_strong and is_sprinting)) / 2)
    may_sweep = is_strong and player.on_ground and not is_sprinting
    if weapon and may_sweep and player.world.resources.is_in("item", weapon.id, "#swords"):
        _sweep(player, weapon, target, harm, 1 + base * player.attribute("minecraft:sweeping_damage_ratio"))
    _follow_through(player, weapon, target)
    if weapon and isinstance(target, Living) and (figures := weapon.get("weapon")) is not None:
        player.count(weapon.id, kind="used")
        if player.item_in(MAINHAND) is weapon:
            wear.wear_out(player, MAINHAND, figures.get("item_damage_per_attack", 1))
    player.add_exhaustion(0.1)
    return True


def _is_dropping(player: Player) -> bool:
    is_hindered = player.vehicle or player.effect_level("blindness") or physics.is_climbing(player)
    is_falling = player.fall_distance > 0 and not player.on_ground
    return is_falling and not is_hindered and collisions.fluid_around(player) != collisions.WATER


def _shove(player: Player, target: Entity, strength: float) -> None:
    if strength > 0 and isinstance(target, Living):
        damage.knock_back(target, local_offset((player.rotation[0], 0), 0, 0, 1), strength)


def _sweep(player: Player, sword: ItemStack, target: Entity, harm: Damage, amount: float) -> None:
    if math.hypot(player.velocity.x, player.velocity.z) >= 2.5 * player.attribute("minecraft:movement_speed"):
        return
    x0, y0, z0, x1, y1, z1 = target.box()
    arc = (x0 - 1, y0 - 0.25, z0 - 1, x1 + 1, y1 + 0.25, z1 + 1)
    for other in player.world.entities_near(player.level, arc):
        is_spared = other in (player, target) or (player.team is not None and other.team is player.team)
        if is_spared or not (isinstance(other, Living) and flight.is_target(other) and overlap(other.box(), arc)):
            continue
        if math.dist(other.position, player.position) < 3 and damage.hurt(
            other, harm, amount + weapons.bonus(sword, other)
        ):
            _shove(player, other, 0.4)
            _follow_through(player, sword, other)


def _follow_through(player: Player, weapon: ItemStack | None, target: Entity) -> None:
    weapons.prick(target, player)
    if weapon and (level := weapon.level_of("fire_aspect")):
        fire.ignite(target, 80 * level)
    level = weapon.level_of("bane_of_arthropods") if weapon else 0
    if level and isinstance(target, Living) and player.world.resources.is_in("entity_type", target.kind, "#arthropod"):
        effects.give(
            target, "minecraft:slowness", Effect(3, round(20 * player.world.random.uniform(1.5, 1 + level / 2)))
        )
