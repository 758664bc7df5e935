"""The components that each item has by default, as the game would save them.

No published package has these, so they are spelled out by family, with the figures of 26.1. Stack sizes, durability and
food come from the generated tables.
"""

import re
from collections.abc import Iterator
from functools import cache

from mgc.minecraft.nbt import Byte, Compound, Float, Tag, float32
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST

UNKNOWN = frozenset(
    f"minecraft:{name}"
    for name in (
        *("block_transformer", "brewing_fuel", "compostable", "cooking_fuel", "cushion/color", "mob_visibility"),
        *("provides_pottery_pattern", "sign_text_back", "sign_text_front", "sulfur_cube_content", "villager_food"),
        *("waxed", "attack_animation", "interact_animation"),
    )
)
"""Components that are newer than these figures."""

_YES, _NO = Byte(1), Byte(0)
_COLOUR = "(?:white|orange|magenta|light_blue|yellow|lime|pink|gray|light_gray|cyan|purple|blue|brown|green|red|black)"
_HEADS = r"\w+_(head|skull)"
# Mining speed, added damage, enchantability, an axe's damage and speed, a hoe's speed, and a spear's ticks to a thrust.
_TIERS = {
    "wooden": (2, 0, 15, 6, -3.2, -3, 13),
    "stone": (4, 1, 5, 7, -3.2, -2, 15),
    "copper": (5, 1, 13, 7, -3.2, -2, 17),
    "iron": (6, 2, 14, 6, -3.1, -1, 19),
    "golden": (12, 0, 22, 6, -3, -3, 19),
    "diamond": (8, 3, 10, 5, -3, 0, 21),
    "netherite": (9, 4, 15, 5, -3, 0, 23),
}
# A charge's damage factor and delay, its ticks and least speed to dismount, and its ticks to knock back and to hurt.
_CHARGES = {
    "wooden": (0.7, 15, 100, 14, 200, 300),
    "stone": (0.82, 14, 90, 13, 180, 275),
    "copper": (0.82, 13, 80, 12, 165, 250),
    "iron": (0.95, 12, 50, 11, 135, 225),
    "golden": (0.7, 14, 70, 13, 170, 275),
    "diamond": (1.075, 10, 60, 10, 130, 200),
    "netherite": (1.2, 8, 50, 9, 110, 175),
}
_PIECES = {"helmet": "head", "chestplate": "chest", "leggings": "legs", "boots": "feet", "body": "body"}
# The points of each of the pieces above, then toughness and enchantability.
_ARMOR = {
    "leather": (1, 3, 2, 1, 3, 0, 15),
    "copper": (2, 4, 3, 1, 4, 0, 8),
    "golden": (2, 5, 3, 1, 7, 0, 25),
    "chainmail": (2, 5, 4, 1, 4, 0, 12),
    "iron": (2, 6, 5, 2, 5, 0, 9),
    "diamond": (3, 8, 6, 3, 11, 2, 10),
    "netherite": (3, 8, 6, 3, 19, 3, 15),
    "turtle": (2, 6, 5, 2, 5, 0, 9),
    "wolf": (3, 8, 6, 3, 11, 0, 10),
}
_TRIM_MATERIALS = "(redstone|diamond|emerald|quartz)|(lapis)_lazuli|(amethyst)_shard|(resin)_brick|([a-z]+)_ingot"


def _float(value: float) -> Float:
    return Float(float32(value))


def _id(name: str) -> str:
    return f"#minecraft:{name[1:]}" if name[0] == "#" else f"minecraft:{name}"


def _modifier(attribute: str, name: str, amount: float, slot: str, operation: str = "add_value") -> Compound:
    return {"type": _id(attribute), "id": _id(name), "amount": float32(amount), "operation": operation, "slot": slot}


def _attack(damage: float, speed: float) -> list[Compound]:
    pairs = (("attack_damage", damage), ("attack_speed", speed))
    return [_modifier(attribute, f"base_{attribute}", amount, "mainhand") for attribute, amount in pairs]


def _rule(blocks: str, speed: float | None = None, drops: Byte | None = None) -> Compound:
    names = [_id(name) for name in blocks.split()]
    rule = {"blocks": names if names[1:] else names[0], "speed": speed and _float(speed), "correct_for_drops": drops}
    return {key: value for key, value in rule.items() if value is not None}


def _applies(*effects: tuple[str, int, int], chance: float = 1) -> Compound:
    listed = [
        {"id": _id(name), "duration": ticks, "show_icon": _YES} | ({"amplifier": Byte(amplifier)} if amplifier else {})
        for name, ticks, amplifier in effects
    ]
    return {"type": _id("apply_effects"), "effects": listed} | ({"probability": _float(chance)} if chance < 1 else {})


def _does(effect: Compound) -> Compound:
    return {"on_consume_effects": [effect]}


_CLEARS: Compound = {"type": _id("clear_all_effects")}
_DRINK: Compound = {"animation": "drink", "sound": _id("entity.generic.drink"), "has_consume_particles": _NO}
_BLADE: Compound = {"damage_per_block": 2, "can_destroy_blocks_in_creative": _NO}
_SHEARABLE: Compound = {"can_be_sheared": _YES}
_HIDDEN = _modifier("waypoint_transmit_range", "waypoint_transmit_range_hide", -1, "head", "add_multiplied_total")
_CONTAINERS = (
    r"\w+_shelf|chiseled_bookshelf|decorated_pot|(trapped_)?chest|(blast_)?furnace|smoker|\w*shulker_box|hopper|barrel"
    "|dispenser|dropper|crafter|brewing_stand|(soul_)?campfire"
)
_TEMPLATE = "_armor_trim_smithing_template"

_BY_NAME: dict[str, dict[str, Tag]] = {
    "rarity": {
        "heavy_core|dragon_(egg|head)|\\w*command_block\\w*|barrier|light|structure_(void|block)|elytra|jigsaw|mace"
        f"|test_\\w+|knowledge_book|debug_stick|silence{_TEMPLATE}": "epic",
        "beacon|enchanted_(golden_apple|book)|wither_skeleton_skull|nether_star|trident"
        "|music_disc_(creator|lava_chicken|otherside|pigstep)|(skull|mojang|flow|guster)_banner_pattern"
        f"|(ward|eye|vex|spire){_TEMPLATE}": "rare",
        "sniffer_egg|conduit|recovery_compass|(experience|ominous)_bottle|dragon_breath|totem_of_undying|goat_horn"
        "|music_disc_\\w+|disc_fragment_5|nautilus_shell|heart_of_the_sea|(creeper|piglin)_banner_pattern|echo_shard"
        f"|\\w+_(smithing_template|sherd)|chainmail_\\w+|{_HEADS}": "uncommon",
    },
    "consumable": {
        "potion|ominous_bottle": _DRINK,
        "milk_bucket": _DRINK | _does(_CLEARS),
        "honey_bottle": _DRINK
        | {"consume_seconds": Float(2), "sound": _id("item.honey_bottle.drink")}
        | _does({"type": _id("remove_effects"), "effects": _id("poison")}),
        "dried_kelp": {"consume_seconds": _float(0.8)},
        "chicken": _does(_applies(("hunger", 600, 0), chance=0.3)),
        "rotten_flesh": _does(_applies(("hunger", 600, 0), chance=0.8)),
        "poisonous_potato": _does(_applies(("poison", 100, 0), chance=0.6)),
        "spider_eye": _does(_applies(("poison", 100, 0))),
        "pufferfish": _does(_applies(("poison", 1200, 1), ("hunger", 300, 2), ("nausea", 300, 0))),
        "golden_apple": _does(_applies(("regeneration", 100, 1), ("absorption", 2400, 0))),
        "enchanted_golden_apple": _does(
            _applies(
                ("regeneration", 400, 1), ("resistance", 6000, 0), ("fire_resistance", 6000, 0), ("absorption", 2400, 3)
            )
        ),
        "chorus_fruit": _does({"type": _id("teleport_randomly")}),
    },
    "use_remainder": {
        r"\w+_(stew|soup)": {"id": _id("bowl")},
        "milk_bucket": {"id": _id("bucket")},
        "potion|honey_bottle": {"id": _id("glass_bottle")},
    },
    "use_cooldown": {"ender_pearl|chorus_fruit": {"seconds": Float(1)}, "wind_charge": {"seconds": Float(0.5)}},
    "death_protection": {
        "totem_of_undying": {
            "death_effects": [
                _CLEARS,
                _applies(("regeneration", 900, 1), ("absorption", 100, 1), ("fire_resistance", 800, 0)),
            ]
        }
    },
    "damage_resistant": {
        r"ancient_debris|netherite_(?!upgrade)\w+": {"types": _id("#is_fire")},
        "nether_star": {"types": _id("#is_explosion")},
    },
    "tool": {
        "trident|mace": {"rules": []} | _BLADE,
        "shears": {
            "rules": [_rule("cobweb", 15, _YES), _rule("#leaves", 15), _rule("#wool", 5), _rule("vine glow_lichen", 2)]
        },
    },
    "weapon": {"trident|mace": {}},
    "attribute_modifiers": {
        "trident": _attack(8, -2.9),
        "mace": _attack(5, -3.4),
        f"carved_pumpkin|{_HEADS}": [_HIDDEN | {"display": {"type": "hidden"}}],
    },
    "enchantable": {"bow|crossbow|book|fishing_rod|trident": {"value": 1}, "mace": {"value": 15}},
    "repairable": {
        "elytra": {"items": _id("phantom_membrane")},
        "mace": {"items": _id("breeze_rod")},
        "shield": {"items": _id("#wooden_tool_materials")},
        "wolf_armor": {"items": _id("#repairs_wolf_armor")},
    },
    "equippable": {
        _HEADS: {"slot": "head", "swappable": _NO},
        "carved_pumpkin": {"slot": "head", "swappable": _NO, "camera_overlay": _id("misc/pumpkinblur")},
        "shield": {"slot": "offhand", "swappable": _NO},
        "elytra": {"slot": "chest", "equip_sound": _id("item.armor.equip_elytra"), "asset_id": _id("elytra")}
        | {"damage_on_hurt": _NO},
    },
    "blocks_attacks": {
        "shield": {
            "block_delay_seconds": Float(0.25),
            "item_damage": {"threshold": Float(3), "base": Float(1), "factor": Float(1)},
            "bypassed_by": _id("#bypasses_shield"),
            "block_sound": _id("item.shield.block"),
            "disabled_sound": _id("item.shield.break"),
        }
    },
    "break_sound": {"shield": _id("item.shield.break"), "wolf_armor": _id("item.wolf_armor.break")},
    "enchantment_glint_override": {
        "enchanted_(golden_apple|book)|experience_bottle|written_book|nether_star|end_crystal|debug_stick": _YES
    },
    "potion_contents": {r"\w*potion|tipped_arrow": {}},
    "potion_duration_scale": {"tipped_arrow": Float(0.125), "lingering_potion": Float(0.25)},
    "block_state": {
        "light": {"level": "15"},
        "test_block": {"mode": "start"},
        "bee_nest|beehive": {"honey_level": "0"},
        r"\w*copper_golem_statue": {"copper_golem_pose": "standing"},
    },
    "chicken/variant": {"egg": _id("temperate"), "blue_egg": _id("cold"), "brown_egg": _id("warm")},
    "container": {_CONTAINERS: []},
    "pot_decorations": {"decorated_pot": [_id("brick")] * 4},
    "banner_patterns": {r"shield|\w+_banner": []},
    "bees": {"bee_nest|beehive": []},
    "bucket_entity_data": {"(pufferfish|salmon|cod|tropical_fish|axolotl|tadpole)_bucket": {}},
    "bundle_contents": {r"\w*bundle": []},
    "charged_projectiles": {"crossbow": []},
    "debug_stick_state": {"debug_stick": {}},
    "fireworks": {"firework_rocket": {"flight_duration": Byte(1)}},
    "glider": {"elytra": {}},
    "instrument": {"goat_horn": _id("ponder_goat_horn")},
    "map_color": {"filled_map": 4603950},
    "map_decorations": {"filled_map": {}},
    "ominous_bottle_amplifier": {"ominous_bottle": 0},
    "recipes": {"knowledge_book": []},
    "stored_enchantments": {"enchanted_book": {}},
    "suspicious_stew_effects": {"suspicious_stew": []},
    "writable_book_content": {"writable_book": {}},
}
"""For each component, its value by a pattern of item names. The first pattern that fits counts."""


@cache
def default_components(item: str) -> Compound:
    """By namespaced key. The result is shared, and must not be changed."""
    name = item.removeprefix("minecraft:")
    is_named_as_block = item in (tables.registry(LATEST, "block") or ()) and name not in (
        *("wheat", "nether_wart", "resin_clump"),
    )
    found: Compound = {
        "item_name": {"translate": f"{'block' if is_named_as_block else 'item'}.{item.replace(':', '.')}"},
        "item_model": item,
        "max_stack_size": tables.properties(LATEST, "stack_sizes").get(item, 64),
        "rarity": "common",
        "repair_cost": 0,
        "break_sound": _id("entity.item.break"),
        **{key: {} for key in ("enchantments", "use_effects", "tooltip_display", "swing_animation")},
        **{key: [] for key in ("lore", "attribute_modifiers")},
    }
    if durability := tables.properties(LATEST, "durability").get(item):
        found |= {"max_damage": durability, "damage": 0}
    if food := tables.properties(LATEST, "foods").get(item):
        found["food"] = {"nutrition": int(food[0]), "saturation": _float(food[1])}
        if re.fullmatch(r"\w*golden_apple|chorus_fruit|honey_bottle|suspicious_stew", name):
            found["food"]["can_always_eat"] = _YES
        found |= {} if name.endswith("_bucket") else {"consumable": {}}
    for key, choices in _BY_NAME.items():
        for value in [value for pattern, value in choices.items() if re.fullmatch(pattern, name)][:1]:
            found[key] = value
    for family in _families(name):
        found |= family
    return {_id(key): value for key, value in found.items()}


def _families(name: str) -> Iterator[Compound]:
    first, _, last = name.rpartition("_")
    if first in _TIERS and last in ("sword", "pickaxe", "axe", "shovel", "hoe", "spear"):
        yield _tool(first, last)
    elif first in _ARMOR and last in _PIECES:
        yield _armor(first, last)
    elif found := re.fullmatch(r"(wolf)_armor|(\w+)_(horse|nautilus)_armor", name):
        yield _animal_armor(found[1] or found[2], found[1] or found[3])
    elif name == "saddle" or re.fullmatch(f"{_COLOUR}_(carpet|harness)", name):
        yield {"equippable": _tack(name, last)}
    elif last == "dye":
        yield {"dye": first}
    elif name.endswith("_spawn_egg"):
        yield {"entity_data": {"id": _id(name.removesuffix("_spawn_egg"))}}
    elif name.startswith("music_disc_"):
        yield {"jukebox_playable": _id(name.removeprefix("music_disc_"))}
    elif name.endswith("_banner_pattern"):
        yield {"provides_banner_patterns": _id(f"#pattern_item/{name.removesuffix('_banner_pattern')}")}
    elif found := re.fullmatch(_TRIM_MATERIALS, name):
        yield {"provides_trim_material": _id(next(filter(None, found.groups())))}


def _tool(tier: str, kind: str) -> Compound:
    speed, bonus, enchantability, axe_damage, axe_speed, hoe_speed, thrust = _TIERS[tier]
    material = tier.replace("golden", "gold")
    damage, pace = {
        "sword": (3, -2.4),
        "pickaxe": (1, -2.8),
        "shovel": (1.5, -3),
        "axe": (axe_damage, axe_speed),
        "hoe": (-bonus, hoe_speed),
        "spear": (0, 20 / thrust - 4),
    }[kind]
    common: Compound = {
        "attribute_modifiers": _attack(damage + bonus, pace),
        "enchantable": {"value": enchantability},
        "repairable": {"items": _id(f"#{material}_tool_materials")},
        "weapon": {},
    }
    if kind == "spear":
        return common | _spear(tier, thrust)
    if kind == "sword":
        rules = [
            _rule("cobweb", 15, _YES),
            _rule("#sword_instantly_mines", 3.4028234e38),
            _rule("#sword_efficient", 1.5),
        ]
        return common | {"tool": {"rules": rules} | _BLADE}
    return common | {
        "tool": {
            "rules": [_rule(f"#incorrect_for_{material}_tool", drops=_NO), _rule(f"#mineable/{kind}", speed, _YES)]
        },
        "weapon": {"item_damage_per_attack": 2} | ({"disable_blocking_for_seconds": Float(5)} if kind == "axe" else {}),
    }


def _spear(tier: str, thrust: int) -> Compound:
    factor, delay, dismount, dismount_speed, knockback, hurt = _CHARGES[tier]
    sound = _id("item.spear_wood" if tier == "wooden" else "item.spear")
    reach = {"min_reach": 2, "max_reach": 4.5, "min_creative_reach": 2, "max_creative_reach": 6.5}
    return {
        "damage_type": _id("spear"),
        "attack_range": {key: Float(far) for key, far in (reach | {"hitbox_margin": 0.125, "mob_factor": 0.5}).items()},
        "minimum_attack_charge": Float(1),
        "swing_animation": {"type": "stab", "duration": thrust},
        "use_effects": {"can_sprint": _YES, "interact_vibrations": _NO, "speed_multiplier": Float(1)},
        "piercing_weapon": {"sound": f"{sound}.attack", "hit_sound": f"{sound}.hit"},
        "kinetic_weapon": {
            "delay_ticks": delay,
            "dismount_conditions": {"max_duration_ticks": dismount, "min_speed": Float(dismount_speed)},
            "knockback_conditions": {"max_duration_ticks": knockback, "min_speed": _float(5.1)},
            "damage_conditions": {"max_duration_ticks": hurt, "min_relative_speed": _float(4.6)},
            "forward_movement": _float(0.38),
            "damage_multiplier": _float(factor),
            "sound": f"{sound}.use",
            "hit_sound": f"{sound}.hit",
        },
    }


def _protection(material: str, piece: str) -> list[Compound]:
    figures = _ARMOR[material]
    amounts: dict[str, float] = {"armor": figures[list(_PIECES).index(piece)], "armor_toughness": figures[5]}
    amounts |= {"knockback_resistance": 0.1} if material == "netherite" else {}
    return [_modifier(attribute, f"armor.{piece}", amount, _PIECES[piece]) for attribute, amount in amounts.items()]


def _asset(material: str) -> str:
    return _id({"golden": "gold", "turtle": "turtle_scute", "wolf": "armadillo_scute"}.get(material, material))


def _armor(material: str, piece: str) -> Compound:
    short = {"golden": "gold", "chainmail": "chain"}.get(material, material)
    sound = _id(f"item.armor.equip_{short}")
    return {
        "attribute_modifiers": _protection(material, piece),
        "enchantable": {"value": _ARMOR[material][6]},
        "repairable": {"items": _id(f"#repairs_{short}_{'helmet' if material == 'turtle' else 'armor'}")},
        "equippable": {"slot": _PIECES[piece], "equip_sound": sound, "asset_id": _asset(material)},
    }


def _animal_armor(material: str, animal: str) -> Compound:
    sounds = (f"item.armor.equip_{animal}", f"item.armor.unequip_{animal}")
    on, off = ("entity.horse.armor", "item.horse_armor.unequip") if animal == "horse" else sounds
    worn = {"slot": "body", "equip_sound": _id(on), "shearing_sound": _id(off), "asset_id": _asset(material)}
    wearers = {"allowed_entities": _id(f"#can_wear_{animal}_armor"), "damage_on_hurt": _NO}
    return {
        "attribute_modifiers": _protection(material, "body"),
        "equippable": worn
        | _SHEARABLE
        | ({"allowed_entities": _id("wolf")} if animal == "wolf" else wearers)
        | ({"equip_on_interact": _YES} if animal == "nautilus" else {}),
    }


def _tack(name: str, kind: str) -> Compound:
    on, off = {
        "saddle": ("entity.horse.saddle", "item.saddle.unequip"),
        "harness": ("entity.happy_ghast.equip", "entity.happy_ghast.unequip"),
        "carpet": ("entity.llama.swag", "item.llama_carpet.unequip"),
    }[kind]
    slot = "saddle" if kind == "saddle" else "body"
    worn = {"slot": slot, "equip_sound": _id(on), "shearing_sound": _id(off), "asset_id": _id(name)} | _SHEARABLE
    if kind == "carpet":
        return worn | {"allowed_entities": [_id("llama"), _id("trader_llama")]}
    return worn | {"allowed_entities": _id(f"#can_equip_{kind}"), "equip_on_interact": _YES}
