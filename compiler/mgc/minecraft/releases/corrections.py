"""Corrects the published schemas where they differ from the game's own code."""

from collections.abc import Iterator
from typing import Any

from mgc.minecraft.releases.versions import V26_1, Version

type Node = list[Any]

LEAST_POSITIVE = 2.0**-149
"""The smallest float above 0, which stands for a lower bound that 0 itself fails."""

_LENIENT = {
    "sell": ("buyB", "uses", "maxUses", "rewardExp", "specialPrice", "demand", "priceMultiplier", "xp"),
    "translate": ("fallback",),
    "nbt": ("interpret", "plain", "separator"),
    "pools": ("type",),
    "messages": ("filtered_messages",),
    "sound_id": ("range",),
    "key_item": ("loot_table", "activation_range", "deactivation_range", "key_item", "override_loot_table_to_display"),
    "rewarded_players": ("rewarded_players", "state_updating_resumes_at", "items_to_eject", "total_ejections_needed"),
    "connected_players": ("display_item", "connected_players", "connected_particles_range"),
}
"""Fields that take their default if they are faulty, by a key that tells their struct."""
_OPTIONAL = {
    ("enchantments", "add"): "enchantments",
    ("name", "entity", "target"): "name",
    ("stat", "value"): "value",
}
"""Fields that can be left out, by the keys that tell their struct."""
_POSITIVE: Node = ["float", LEAST_POSITIVE, None]
_NUMBERS: dict[tuple[str, ...], dict[str, Node]] = {
    ("cooldown_group",): {"seconds": _POSITIVE},
    ("correct_for_drops",): {"speed": _POSITIVE},
    ("horizontal_blocking_angle",): {"horizontal_blocking_angle": _POSITIVE},
    ("diameter",): {"diameter": _POSITIVE},
    ("sound_event", "use_duration"): {"range": _POSITIVE},
    ("start", "end", "step"): {"step": _POSITIVE},
    ("type", "offset", "scale"): {"scale": _POSITIVE},
    ("rules", "damage_per_block"): {"damage_per_block": ["int", 0, None]},
    ("max_duration_ticks", "min_speed"): {"max_duration_ticks": ["int", 0, None]},
}
"""The ranges that the game demands, by the keys that tell their struct."""
_LISTS_OF_ANY_LENGTH = ("Items", "Inventory", "EnderItems", "children")
_FROM_26_1 = ("has_ender_dragon_fight", "default_clock")


def correct(nodes: list[Node], version: Version) -> set[int]:
    """Changes the nodes in place. Gives those in which the game overlooks a fault."""
    lenient = set()

    def add(node: Node) -> int:
        nodes.append(node)
        return len(nodes) - 1

    any_int, any_float = add(["int", None, None]), add(["float", None, None])
    for node in nodes:
        # A colour as three or four numbers may have any.
        if node[0] == "tuple" and len(node[1]) > 2 and all(nodes[part] == ["float", 0, 1] for part in node[1]):
            node[1] = [any_float] * len(node[1])
    for node in [node for node in nodes if node[0] == "struct"]:
        fields = node[1]
        for name in (name for sign, names in _LENIENT.items() if sign in fields for name in names if name in fields):
            fields[name] = [add(["union", [fields[name][0]]]), 0]
            lenient.add(fields[name][0])
        lists = (*_LISTS_OF_ANY_LENGTH, *["ingredients"] * ("recipe_id" in fields))
        for name in (name for name in lists if name in fields and nodes[fields[name][0]][0] == "list"):
            fields[name] = [add([*nodes[fields[name][0]][:2], None, None]), 0]
        if "use_duration" in fields and version <= V26_1:  # Later schemas allow 0.
            fields["use_duration"] = [add(_POSITIVE), 1]
        if {"weight", "quality"} <= fields.keys():
            fields["weight"] = [any_int, 0]
        if "text_opacity" in fields:
            fields["text_opacity"] = [any_int, 0]
        if {"translate", "with"} <= fields.keys():
            fields["with"] = [add([*nodes[fields["with"][0]][:2], None, None]), 0]
        for name in _optional(nodes, fields):
            fields[name] = [fields[name][0], 0]
        for signs, ranges in _NUMBERS.items():
            if all(sign in fields for sign in signs):
                fields |= {name: [add(number), fields[name][1]] for name, number in ranges.items()}
        if misspelt := fields.pop("minecraft:smash_damage_per_block_fallen", None):
            fields["minecraft:smash_damage_per_fallen_block"] = misspelt
        if version < V26_1:
            node[1] = {name: field for name, field in fields.items() if name not in _FROM_26_1}
        if node[3] and _tests_equipment(nodes, *node[3]):
            # These are fields and not a map's keys, so an unknown one is ignored.
            node[1], node[3] = {slot: [node[3][1], 0] for slot in nodes[node[3][0]][1]}, None
    return lenient


def _optional(nodes: list[Node], fields: dict[str, list[int]]) -> Iterator[str]:
    yield from (name for signs, name in _OPTIONAL.items() if all(sign in fields for sign in signs))
    if [*fields] == ["pages"]:
        yield "pages"
    # Every loot condition does without its test of an entity, a place, an item or a damage source.
    if "predicate" in fields and (
        "entity" in fields or "offsetX" in fields or nodes[fields["predicate"][0]][0] == "struct"
    ):
        yield "predicate"


def _tests_equipment(nodes: list[Node], key: int, value: int) -> bool:
    return nodes[key][0] == "enum" and nodes[value][0] == "struct" and "predicates" in nodes[value][1]
