"""Corrects the published schemas where they refuse what the game's own code accepts."""

from typing import Any

from mgc.minecraft.releases.versions import V26_1, Version

type Node = list[Any]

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
_SLOT_LISTS = ("Items", "Inventory", "EnderItems")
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
        for name in (name for name in _SLOT_LISTS if name in fields and nodes[fields[name][0]][0] == "list"):
            fields[name] = [add([*nodes[fields[name][0]][:2], None, None]), 0]
        if {"weight", "quality"} <= fields.keys():
            fields["weight"] = [any_int, 0]
        if "text_opacity" in fields:
            fields["text_opacity"] = [any_int, 0]
        if {"translate", "with"} <= fields.keys():
            fields["with"] = [add([*nodes[fields["with"][0]][:2], None, None]), 0]
        if "predicate" in fields and ("entity" in fields or "offsetX" in fields):
            fields["predicate"] = [fields["predicate"][0], 0]
        if misspelt := fields.pop("minecraft:smash_damage_per_block_fallen", None):
            fields["minecraft:smash_damage_per_fallen_block"] = misspelt
        if version < V26_1:
            node[1] = {name: field for name, field in fields.items() if name not in _FROM_26_1}
        if node[3] and _tests_equipment(nodes, *node[3]):
            # These are fields and not a map's keys, so an unknown one is ignored.
            node[1], node[3] = {slot: [node[3][1], 0] for slot in nodes[node[3][0]][1]}, None
    return lenient


def _tests_equipment(nodes: list[Node], key: int, value: int) -> bool:
    return nodes[key][0] == "enum" and nodes[value][0] == "struct" and "predicates" in nodes[value][1]
