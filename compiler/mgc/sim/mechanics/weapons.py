"""What vanilla's enchantments add to a hit, by hand or from afar."""

from mgc.sim.mechanics import damage, wear
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state.entities import Entity
from mgc.sim.state.items import ItemStack
from mgc.sim.state.living import ARMOR_SLOTS, Living
from mgc.sim.state.player import Player


def bonus(weapon: ItemStack | None, target: Entity) -> float:
    if weapon is None:
        return 0
    sharpness, is_in = weapon.level_of("sharpness"), target.world.resources.is_in
    banes = (name for name in ("smite", "bane_of_arthropods", "impaling") if weapon.level_of(name))
    levels = sum(weapon.level_of(name) for name in banes if is_in("entity_type", target.kind, f"#sensitive_to_{name}"))
    return (0.5 * sharpness + 0.5) * bool(sharpness) + 2.5 * levels


def prick(victim: Entity, attacker: Entity | None) -> None:
    """Each piece with Thorns may hurt the attacker."""
    random = victim.world.random
    for slot in ARMOR_SLOTS.values() if isinstance(victim, Living) else ():
        level = stack.level_of("thorns") if (stack := victim.item_in(slot)) else 0
        if attacker and level and random.random() < 0.15 * level:
            damage.hurt(attacker, Damage("minecraft:thorns", victim, victim), random.uniform(1, 5))
            if isinstance(victim, Player):
                wear.wear_out(victim, slot, 2)
