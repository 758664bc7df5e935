"""The weapons and the loot: in a hand, in the air and on the ground."""

from mgc import Item, option
from mgc.props import Issued, Pickup, Projectile

KNIFE_RANGE = option("knife_range", 4.0, min=1, max=64, doc="Blocks that a thrown knife flies")


def weapon(key: str, name: str, looks_like: str, **components: object) -> Issued:
    """A stick underneath, since a sword would sweep, and hit those beside the victim as well."""
    parts = {"item_model": f"minecraft:{looks_like}", "enchantment_glint_override": False, **components}
    curse = {"vanishing_curse": 1}
    return Issued(Item("stick", name=name, enchantments=curse, components=parts, key=key, keep=False, usable=True))


# Just after a hit, the game ignores any that is no harder. Even a hasty stab must beat a punch.
EDGE = {"type": "attack_damage", "id": "murder:edge", "amount": 9, "operation": "add_value", "slot": "mainhand"}
KNIFE = weapon("knife", "Knife", "iron_sword", attribute_modifiers=[EDGE])
REVOLVER = weapon("revolver", "Revolver", "iron_horse_armor")


class FlyingKnife(Projectile):
    looks_like = "iron_sword"
    reach = KNIFE_RANGE


class LyingKnife(Pickup):
    looks_like = "iron_sword"


class LyingGun(Pickup):
    looks_like = "iron_horse_armor"
    bullets: int = 0


class Loot(Pickup):
    looks_like = "gold_ingot"
