"""Rolls loot tables, and applies item modifiers."""

from collections.abc import Iterator
from itertools import takewhile

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Tag, paths
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.slots import slot_ranges
from mgc.minecraft.releases.versions import V26_3
from mgc.sim.data import block_loot, numbers, predicates, text
from mgc.sim.data.predicates import Context, guard_holds
from mgc.sim.engine.resources import Json
from mgc.sim.errors import NotModelled, PackError
from mgc.sim.state import items
from mgc.sim.state.items import ItemStack
from mgc.sim.state.player import Player


def roll(table: Json, context: Context) -> list[ItemStack]:
    """The stacks that a table gives, each within its stack size."""
    stacks = [stack for stack in _table(table, context) if stack.or_none()]
    return [
        stack.copy(min(stack.most, stack.count - done))
        for stack in stacks
        for done in range(0, stack.count, stack.most)
    ]


def _modified(node: Json, stacks: Iterator[ItemStack], context: Context) -> Iterator[ItemStack]:
    functions = node.get("modifier" if context.world.version >= V26_3 else "functions", [])
    return (modify(functions, stack, context) for stack in stacks)


def _table(table: Json, context: Context) -> Iterator[ItemStack]:
    table = context.world.resources.inline_or_named("loot_table", table)
    pools = (pool for pool in table.get("pools", ()) if guard_holds(pool, context))
    return _modified(
        table, (stack for pool in pools for stack in _modified(pool, _pool(pool, context), context)), context
    )


def _pool(pool: Json, context: Context) -> Iterator[ItemStack]:
    for _ in range(numbers.whole(pool["rolls"], context)):
        entries = [
            leaf for entry in pool["entries"] for leaf in _leaves(entry, context) or () if leaf.get("weight", 1) > 0
        ]
        if entries:
            chosen = context.world.random.choices(entries, [entry.get("weight", 1) for entry in entries])[0]
            yield from _modified(chosen, _stacks(chosen, context), context)


def _kind(node: Json) -> str:
    return qualified(node["type"]).removeprefix("minecraft:")


def _leaves(entry: Json, context: Context) -> list[Json] | None:
    """The entries that take part in a roll, or None if this one's conditions fail."""
    if not guard_holds(entry, context):
        return None
    children = (_leaves(child, context) for child in entry.get("children", ()))
    match _kind(entry):
        case "alternatives":
            return next((leaves for leaves in children if leaves is not None), None)
        case "group":
            return [leaf for leaves in children for leaf in leaves or ()]
        case "sequence":
            return [leaf for leaves in takewhile(lambda leaves: leaves is not None, children) for leaf in leaves or ()]
        case "tag" if entry.get("expand"):
            return [entry | {"type": "item", "name": name} for name in _tagged(entry, context)]
        case "loot_table" if entry.get("expand"):
            raise NotModelled("`expand` on a loot table entry")
    return [entry]


def _tagged(entry: Json, context: Context) -> list[str]:
    names = entry["items"] if context.world.version >= V26_3 else f"#{entry['name']}"
    if isinstance(names, str) and names.startswith("#"):
        return list(context.world.resources.tag("item", names) or ())
    return [qualified(name) for name in (names if isinstance(names, list) else [names])]


def _stacks(entry: Json, context: Context) -> Iterator[ItemStack]:
    match kind := _kind(entry):
        case "item":
            if not context.world.resources.has("item", qualified(entry["name"])):
                raise PackError(f"a loot table names the unknown item {entry['name']}")
            yield ItemStack(qualified(entry["name"]))
        case "tag":
            yield from map(ItemStack, _tagged(entry, context))
        case "loot_table":
            for table in entry["value"] if isinstance(entry["value"], list) else [entry["value"]]:
                yield from _table(table, context)
        case "slots":
            yield from (stack.copy() for stack in _slot_contents(entry["slot_source"], context) if stack)
        case "dynamic":
            yield from block_loot.contents(entry["name"], context)
        case _ if kind != "empty":
            raise NotModelled(f"the loot entry `{kind}`")


def _slot_contents(source: Json, context: Context) -> list[ItemStack | None]:
    source = context.world.resources.inline_or_named("slot_source", source)
    if isinstance(source, list):
        return [stack for term in source for stack in _slot_contents(term, context)]
    match kind := _kind(source):
        case "slot_range" if source.get("source") not in ("block_entity", "container", None):
            entity, slots = context.entities.get(source["source"]), slot_ranges(context.world.version)[source["slots"]]
            return [entity.item_in(slot) for slot in slots if entity.slot_key(slot) is not None] if entity else []
        case "group":
            return _slot_contents(source["terms"], context)
        case "filtered":
            stacks = _slot_contents(source["slot_source"], context)
            return [stack for stack in stacks if items.satisfies(stack, source["item_filter"], context.world.resources)]
        case "limit_slots":
            return _slot_contents(source["slot_source"], context)[: source["limit"]]
        case "empty":
            return []
    raise NotModelled(f"the slot source `{kind}` in this form")


def modify(function: Json, stack: ItemStack, context: Context) -> ItemStack:
    function = context.world.resources.inline_or_named("item_modifier", function)
    if isinstance(function, list):
        for step in function:
            stack = modify(step, stack, context)
        return stack
    kind = predicates.kind_of(function, "function", context)
    return _apply(kind, function, stack.copy(), context) if guard_holds(function, context) else stack


def _apply(kind: str, function: Json, stack: ItemStack, context: Context) -> ItemStack:
    def set_component(name: str, value: Tag) -> ItemStack:
        return stack.patched([(f"minecraft:{name}", value)])

    match kind:
        case "sequence" | "reference":
            return modify(function["functions" if kind == "sequence" else "name"], stack, context)
        case "filtered":
            passes = items.satisfies(stack, function["item_filter"], context.world.resources)
            return modify(function.get("on_pass" if passes else "on_fail", []), stack, context)
        case "set_count":
            return stack.copy(numbers.whole(function["count"], context) + stack.count * bool(function.get("add")))
        case "limit_count":
            limit = (
                function["limit"]
                if isinstance(function["limit"], dict)
                else dict.fromkeys(("min", "max"), function["limit"])
            )
            low, high = (numbers.whole(limit.get(end, stack.count), context) for end in ("min", "max"))
            return stack.copy(max(min(stack.count, high), low))
        case "apply_bonus" | "explosion_decay" | "copy_state":
            return block_loot.modified(kind, function, stack, context)
        case "copy_components" if function["source"] == "block_entity":
            return block_loot.modified(kind, function, stack, context)
        case "discard":
            return stack.copy(0)
        case "set_item":
            return ItemStack(qualified(function["item"]), stack.count, stack.components)
        case "set_components":
            return stack.with_patch(nbt.from_json(function["components"]))
        case "set_custom_data":
            addition = items.data_pattern(nbt.from_json(function["tag"]))
            return set_component("custom_data", nbt.merge(stack.given("custom_data") or {}, addition))
        case "copy_custom_data":
            return set_component("custom_data", _copied(function, stack.given("custom_data") or {}, context))
        case "set_name":
            return set_component(function.get("target", "custom_name"), _resolved(function["name"], function, context))
        case "set_lore" if function["mode"] in ("append", "insert", "replace_all"):
            old = [] if function["mode"] == "replace_all" else stack.given("lore") or []
            at = function.get("offset", 0) if function["mode"] == "insert" else len(old)
            return set_component(
                "lore", [*old[:at], *(_resolved(line, function, context) for line in function["lore"]), *old[at:]]
            )
        case "set_damage":
            if not (most := stack.get("max_damage")):
                return stack
            left = numbers.decimal(function["damage"], context) + (1 - (stack.get("damage") or 0) / most) * bool(
                function.get("add")
            )
            return set_component("damage", nbt.floored(nbt.float32(nbt.float32(1 - min(max(left, 0), 1)) * most)))
        case "set_enchantments":
            levels = stack.enchantments
            for name, level in function.get("enchantments", {}).items():
                levels[qualified(name)] = numbers.whole(level, context) + levels.get(qualified(name), 0) * bool(
                    function.get("add")
                )
            return set_component("enchantments", {name: min(level, 255) for name, level in levels.items() if level > 0})
        case "fill_player_head":
            owner = context.entities.get(function["entity"])
            is_head = stack.id == "minecraft:player_head"
            return (
                set_component("profile", {"name": owner.holder, "id": uuid_tag(owner.uuid)})
                if is_head and isinstance(owner, Player)
                else stack
            )
    raise NotModelled(f"the loot function `{kind}` in this form")


def _resolved(component: Json, function: Json, context: Context) -> Tag:
    entity, parsed = context.entities.get(function.get("entity", "")), text.read(nbt.from_json(component))
    return text.encode(text.resolve(parsed, context.world.source(entity), entity) if entity else parsed)


def _copied(function: Json, data: Tag, context: Context) -> Tag:
    source = function["source"]
    if isinstance(source, dict) and "source" in source:
        root = context.world.storage.get(qualified(source["source"]), {})
    elif entity := context.entities.get(source["target"] if isinstance(source, dict) else source):
        root = entity.read_data()
    else:
        return data
    for operation in function["ops"]:
        found, target = paths.read(operation["source"])[0].get(root), paths.read(operation["target"])[0]
        if found and operation["op"] == "replace":
            target.set(data, found[-1])
        elif found and operation["op"] == "append":
            target.insert(data, -1, found)
        elif found:
            for compound in target.create(data, dict):
                for value in found:
                    nbt.merge(compound, value)
    return data
