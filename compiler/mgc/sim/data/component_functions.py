"""The loot functions that each work out one component."""

from collections.abc import Callable
from typing import Any

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Byte, Compound, Float, IntArray, Tag, paths
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.minecraft.releases.names import qualified
from mgc.sim.data import numbers, text
from mgc.sim.data.predicates import Context
from mgc.sim.engine.resources import Json
from mgc.sim.state import items
from mgc.sim.state.living import INSTANT_EFFECTS
from mgc.sim.state.player import Player

type Change = Callable[[Json, Tag, Context], Tag]
"""From the function and the component as it was, which may be None, to the component as it will be."""

CHANGES: dict[str, tuple[str, Change]] = {}
"""By the function's name, with the component's."""
_MOST_LORE, _MOST_PAGES, _MOST_EXPLOSIONS = 256, 100, 256
_DYES = (
    *(0xF9FFFE, 0xF9801D, 0xC74EBD, 0x3AB3DA, 0xFED83D, 0x80C71F, 0xF38BAA, 0x474F52),
    *(0x9D9D97, 0x169C9C, 0x8932B8, 0x3C44AA, 0x835432, 0x5E7C16, 0xB02E26, 0x1D1D21),
)
_EMPTY_BOOK = {"title": {"raw": ""}, "author": "", "resolved": Byte(1)}


def _changes(component: str, *functions: str) -> Callable[[Change], Change]:
    def register(change: Change) -> Change:
        CHANGES.update(dict.fromkeys(functions, (f"minecraft:{component}", change)))
        return change

    return register


def _edited(old: list[Any], operation: Json, new: list[Any], most: int = 2**31) -> list[Any]:
    """The game leaves the list as it was if the place is beyond its end, or if it would grow too long."""
    mode = operation["mode"]
    start = len(old) if mode == "append" else operation.get("offset", 0)
    removed = {"replace_all": len(old), "replace_section": operation.get("size", len(new))}.get(mode, 0)
    result = [*old[:start], *new, *old[start + removed :]]
    return old if start > len(old) or len(result) > most else result


def _saved(fields: Compound) -> Compound:
    """The game leaves out those that are empty or 0."""
    return {key: value for key, value in fields.items() if value or key in ("author", "shape")}


def resolved(component: Json, function: Json, context: Context) -> Tag:
    entity, parsed = context.entities.get(function.get("entity", "")), text.read(nbt.from_json(component))
    return text.encode(text.resolve(parsed, context.world.source(entity), entity) if entity else parsed)


@_changes("lore", "set_lore")
def _lore(function: Json, old: Tag, context: Context) -> Tag:
    return _edited(old or [], function, [resolved(line, function, context) for line in function["lore"]], _MOST_LORE)


@_changes("custom_data", "set_custom_data")
def _custom_data(function: Json, old: Tag, _context: Context) -> Tag:
    return nbt.merge(old or {}, items.data_pattern(nbt.from_json(function["tag"]))) or None


@_changes("custom_data", "copy_custom_data")
def _copied_data(function: Json, old: Tag, context: Context) -> Tag:
    source, data = function["source"], old or {}
    if isinstance(source, dict) and "source" in source:
        root = context.world.storage.get(qualified(source["source"]), {})
    elif entity := context.entities.get(role := source["target"] if isinstance(source, dict) else source):
        root = entity.read_data()
    elif role == "block_entity" and context.block:
        root = context.level.block_data(context.block) or {}
    else:
        return old
    for operation in function["ops"]:
        found, target = paths.parse(operation["source"]).get(root), paths.parse(operation["target"])
        if found and operation["op"] == "replace":
            target.set(data, found[-1])
        elif found and operation["op"] == "append":
            target.insert(data, -1, found)
        elif found:
            for compound in target.create(data, dict):
                for value in found:
                    nbt.merge(compound, value)
    return data or None


@_changes("custom_name", "copy_name")
def _copied_name(function: Json, old: Tag, context: Context) -> Tag:
    named = context.block_entity if function["source"] == "block_entity" else context.entities.get(function["source"])
    return named.data.get("CustomName") if named else old


@_changes("profile", "fill_player_head")
def _profile(function: Json, old: Tag, context: Context) -> Tag:
    owner = context.entities.get(function["entity"])
    return {"name": owner.holder, "id": uuid_tag(owner.uuid)} if isinstance(owner, Player) else old


@_changes("attribute_modifiers", "set_attributes")
def _attributes(function: Json, old: Tag, context: Context) -> Tag:
    kept = [] if function.get("replace", True) else old or []
    for given in function["modifiers"]:
        slot = context.world.random.choice(given["slot"]) if isinstance(given["slot"], list) else given["slot"]
        key = {"type": qualified(given["attribute"]), "id": qualified(given["id"])}
        kept = [other for other in kept if any(qualified(other[part]) != key[part] for part in key)]
        amount = {"amount": numbers.decimal(given["amount"], context), "operation": given["operation"]}
        kept.append(key | amount | ({} if slot == "any" else {"slot": slot}))
    return kept


@_changes("banner_patterns", "set_banner_pattern")
def _banner(function: Json, old: Tag, _context: Context) -> Tag:
    layers = [layer | {"pattern": qualified(layer["pattern"])} for layer in function["patterns"]]
    return [*(old or []), *layers] if function["append"] else layers


def _filterable(value: Json, read: Callable[[Json], Tag] = str) -> Compound:
    parts = value if isinstance(value, dict) and "raw" in value else {"raw": value}
    return {key: read(part) for key, part in parts.items()}


@_changes("written_book_content", "set_book_cover", "set_written_book_pages")
def _written_book(function: Json, old: Tag, context: Context) -> Tag:
    book = old or dict(_EMPTY_BOOK)
    if "pages" in function:
        pages = [_filterable(page, lambda part: resolved(part, {}, context)) for page in function["pages"]]
        return _saved(book | {"pages": _edited(book.get("pages", []), function, pages), "resolved": Byte(0)})
    readers: dict[str, Callable[[Json], Tag]] = {"title": _filterable, "author": str, "generation": int}
    return _saved(book | {key: read(function[key]) for key, read in readers.items() if key in function})


@_changes("writable_book_content", "set_writable_book_pages")
def _writable_book(function: Json, old: Tag, _context: Context) -> Tag:
    pages = [_filterable(page) for page in function["pages"]]
    return {"pages": _edited((old or {}).get("pages", []), function, pages, _MOST_PAGES)}


@_changes("custom_model_data", "set_custom_model_data")
def _model_data(function: Json, old: Tag, context: Context) -> Tag:
    def color(value: Json) -> int:
        return (
            _packed([int(part * 255) for part in value]) - 2**24
            if isinstance(value, list)
            else numbers.whole(value, context)
        )

    readers: dict[str, Callable[[Json], Tag]] = {"flags": Byte, "strings": str, "colors": color}
    readers["floats"] = lambda value: Float(numbers.decimal(value, context))
    data = old or {}
    for key in (key for key in readers if key in function):
        data[key] = _edited(data.get(key, []), function[key], [*map(readers[key], function[key]["values"])])
    return _saved(data)


def _explosion(given: Json) -> Compound:
    readers: dict[str, Callable[[Json], Tag]] = {"shape": str, "has_trail": Byte, "has_twinkle": Byte}
    readers |= dict.fromkeys(("colors", "fade_colors"), lambda colors: IntArray(map(int, colors)))
    return _saved({key: read(given[key]) for key, read in readers.items() if key in given})


@_changes("firework_explosion", "set_firework_explosion")
def _firework_star(function: Json, old: Tag, _context: Context) -> Tag:
    flags = {f"has_{key}": function[key] for key in ("trail", "twinkle") if key in function}
    return _explosion((old or {"shape": "small_ball"}) | function | flags)


@_changes("fireworks", "set_fireworks")
def _fireworks(function: Json, old: Tag, _context: Context) -> Tag:
    rocket = old or {}
    if edit := function.get("explosions"):
        added = [*map(_explosion, edit["values"])]
        rocket["explosions"] = _edited(rocket.get("explosions", []), edit, added, _MOST_EXPLOSIONS)
    duration = function.get("flight_duration", rocket.get("flight_duration", 0))
    return _saved(rocket | {"flight_duration": nbt.narrowed(Byte, duration)})


@_changes("instrument", "set_instrument")
def _instrument(function: Json, old: Tag, context: Context) -> Tag:
    options = context.world.resources.every("instrument", function["options"])
    return context.world.random.choice(options) if options else old


@_changes("container_loot", "set_loot_table")
def _container_loot(function: Json, _old: Tag, _context: Context) -> Tag:
    table = qualified(function.get("loot_table_id") or function["name"])
    return _saved({"loot_table": table, "seed": nbt.Long(function.get("seed", 0))})


@_changes("ominous_bottle_amplifier", "set_ominous_bottle_amplifier")
def _omen(function: Json, _old: Tag, context: Context) -> Tag:
    return min(max(numbers.whole(function["amplifier"], context), 0), 4)


@_changes("potion_contents", "set_potion", "set_random_potion")
def _potion(function: Json, old: Tag, context: Context) -> Tag:
    options = context.world.resources.every("potion", function.get("id", function.get("options")))
    return (old if isinstance(old, dict) else {}) | {"potion": context.world.random.choice(options)} if options else old


@_changes("suspicious_stew_effects", "set_stew_effect")
def _stew(function: Json, old: Tag, context: Context) -> Tag:
    if not function.get("effects"):
        return old
    chosen = context.world.random.choice(function["effects"])
    name, time = qualified(chosen["type"]), numbers.whole(chosen["duration"], context)
    return [*(old or []), {"id": name, "duration": time if name in INSTANT_EFFECTS else 20 * time}]


@_changes("tooltip_display", "toggle_tooltips")
def _tooltips(function: Json, old: Tag, _context: Context) -> Tag:
    shown = dict.fromkeys(map(qualified, (old or {}).get("hidden_components", ())), False)
    shown |= {qualified(name): is_shown for name, is_shown in function["toggles"].items()}
    return _saved((old or {}) | {"hidden_components": [name for name in shown if not shown[name]]})


def _packed(channels: list[int]) -> int:
    return sum((channel & 255) << shift for channel, shift in zip(channels, (16, 8, 0), strict=True))


@_changes("dyed_color", "set_random_dyes")
def _dyed(function: Json, old: Tag, context: Context) -> Tag:
    dyes = context.world.random.choices(_DYES, k=max(numbers.whole(function["number_of_dyes"], context), 0))
    if not dyes:
        return old
    colors = [[color >> shift & 255 for shift in (16, 8, 0)] for color in (*dyes, *[old] * isinstance(old, int))]
    mean = [sum(channel) // len(colors) for channel in zip(*colors, strict=True)]
    brightness = sum(map(max, colors)) / len(colors)
    return _packed([int(channel * brightness / max(mean)) for channel in mean])
