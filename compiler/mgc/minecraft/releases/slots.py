"""The names of inventory slots. The numbers are the game's own."""

from functools import cache

from mgc.minecraft.releases.versions import V26_1, Version

MAINHAND, OFFHAND, FEET, LEGS, CHEST, HEAD, BODY, SADDLE = 98, 99, 100, 101, 102, 103, 105, 106
EQUIPMENT = {
    "mainhand": MAINHAND,
    "offhand": OFFHAND,
    "feet": FEET,
    "legs": LEGS,
    "chest": CHEST,
    "head": HEAD,
    "body": BODY,
    "saddle": SADDLE,
}
ENDER_CHEST = range(200, 227)
CURSOR = 499
CRAFTING = range(500, 504)


@cache
def slot_ranges(version: Version) -> dict[str, tuple[int, ...]]:
    numbered = {
        "container": range(54),
        "hotbar": range(9),
        "inventory": range(9, 36),
        "enderchest": ENDER_CHEST,
        "mob.inventory" if version >= V26_1 else "villager": range(300, 308),
        "horse": range(500, 515),
        "player.crafting": CRAFTING,
    }
    return {
        **{f"{name}.{index}": (slot,) for name, slots in numbered.items() for index, slot in enumerate(slots)},
        **{f"{name}.*": tuple(slots) for name, slots in numbered.items()},
        **{f"armor.{name}": (EQUIPMENT[name],) for name in ("head", "chest", "legs", "feet", "body")},
        "armor.*": (HEAD, CHEST, LEGS, FEET, BODY),
        "contents": (0,),
        "weapon": (MAINHAND,),
        "weapon.mainhand": (MAINHAND,),
        "weapon.offhand": (OFFHAND,),
        "weapon.*": (MAINHAND, OFFHAND),
        "saddle": (SADDLE,),
        "horse.chest": (CURSOR,),
        "player.cursor": (CURSOR,),
    }
