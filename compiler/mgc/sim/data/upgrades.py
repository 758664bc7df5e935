"""Brings the data in an old structure up to date, as the game does: items, text and equipment."""

import json
from contextlib import suppress

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, Tag
from mgc.sim.errors import NotModelled

_COMPONENTS, _TEXT_AS_NBT, _EQUIPMENT = 3818, 4290, 4301
"""The data versions that brought each."""
_TEXTS = (
    *("messages", "filtered_messages", "CustomName", "text", "LastOutput"),
    *("minecraft:custom_name", "minecraft:item_name", "minecraft:lore"),
)
_OWNERS_DATA = ("minecraft:custom_data", "data")
_RENAMED_KEYS = {"clickEvent": "click_event", "hoverEvent": "hover_event"}
_CLICK_VALUES = {"open_url": "url", "run_command": "command", "suggest_command": "command", "change_page": "page"}
_SLOTS = {"ArmorItems": ("feet", "legs", "chest", "head"), "HandItems": ("mainhand", "offhand")}
_COMPONENT_OF = {"Damage": "damage", "RepairCost": "repair_cost"}


def upgraded(tag: Tag, saved_by: int) -> Tag:
    if saved_by >= _EQUIPMENT or type(tag) not in (list, dict):
        return tag
    if type(tag) is list:
        return [upgraded(item, saved_by) for item in tag]
    data = _item(tag) if saved_by < _COMPONENTS and {"id", "Count"} <= tag.keys() else dict(tag)
    for key in (key for key in data if key not in _OWNERS_DATA):
        data[key] = _text(data[key]) if key in _TEXTS and saved_by < _TEXT_AS_NBT else upgraded(data[key], saved_by)
    for key in ("minecraft:enchantments", "minecraft:stored_enchantments", "minecraft:attribute_modifiers"):
        if isinstance(data.get(key), dict):
            data[key] = data[key].get("levels", data[key].get("modifiers", data[key]))
    worn = {
        slot: item
        for key, slots in _SLOTS.items()
        for slot, item in zip(slots, data.pop(key, ()), strict=False)
        if item
    }
    return data | ({"equipment": worn} if worn else {})


def _item(old: Compound) -> Compound:
    components: Compound = {}
    for key, value in old.get("tag", {}).items():
        if key in _COMPONENT_OF:
            components[f"minecraft:{_COMPONENT_OF[key]}"] = value
        elif key == "Potion":
            components["minecraft:potion_contents"] = {"potion": value}
        elif key == "Enchantments":
            components["minecraft:enchantments"] = {entry["id"]: int(entry["lvl"]) for entry in value if entry}
        elif key == "display" and value.keys() <= {"Name", "Lore"}:
            components |= {f"minecraft:{'lore' if part == 'Lore' else 'custom_name'}": value[part] for part in value}
        elif key[:1].isupper() or key in ("display", "pages", "map"):
            raise NotModelled(f"the upgrade of `{key}` on an item in a structure from before 1.20.5")
        else:
            components.setdefault("minecraft:custom_data", {})[key] = value
    kept = {key: value for key, value in old.items() if key not in ("Count", "tag")}
    return kept | {"count": int(old["Count"])} | ({"components": components} if components else {})


def _text(tag: Tag) -> Tag:
    """It was JSON in a string."""
    if type(tag) is list:
        return [_text(line) for line in tag]
    with suppress(ValueError, TypeError):
        if isinstance(parsed := json.loads(tag, object_hook=_with_new_events), str | list | dict):
            return nbt.from_json(parsed)
    return tag


def _with_new_events(part: Compound) -> Compound:
    if "value" in part and part.get("action") in _CLICK_VALUES:
        return {"action": part["action"], _CLICK_VALUES[part["action"]]: part["value"]}
    if part.get("action") == "show_text":
        return {"action": "show_text", "value": part.get("contents", part.get("value"))}
    return {_RENAMED_KEYS.get(key, key): value for key, value in part.items()}
