"""Rolls loot tables, and applies item modifiers."""

import math
from collections.abc import Iterator
from itertools import takewhile

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, Tag
from mgc.minecraft.releases.item_components import default_components
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import V26_3
from mgc.sim.data import block_loot, component_functions, enchanting, numbers, predicates, recipes, slots
from mgc.sim.data.predicates import Context, guard_holds
from mgc.sim.engine.resources import Json
from mgc.sim.errors import NotModelled, PackError
from mgc.sim.state import items
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import CONTAINER_SIZES, BlockEntity

_ONLY_FOR = {"fill_player_head": "minecraft:player_head", "set_stew_effect": "minecraft:suspicious_stew"}


def roll(table: Json, context: Context) -> list[ItemStack]:
    """The stacks that a table gives, each within its stack size."""
    return _split(_table(table, context))


def _split(stacks: Iterator[ItemStack]) -> list[ItemStack]:
    return [
        stack.copy(min(stack.most, stack.count - done))
        for stack in stacks
        if stack.or_none()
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
    bonus = math.floor(numbers.decimal(pool.get("bonus_rolls", 0), context) * context.luck) if context.luck else 0
    for _ in range(numbers.whole(pool["rolls"], context) + bonus):
        leaves = [leaf for entry in pool["entries"] for leaf in _leaves(entry, context) or ()]
        weights = [max(math.floor(leaf.get("weight", 1) + leaf.get("quality", 0) * context.luck), 0) for leaf in leaves]
        if any(weights):
            chosen = context.world.random.choices(leaves, weights)[0]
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
    return context.world.resources.every(
        "item", entry["items"] if context.world.version >= V26_3 else f"#{entry['name']}"
    )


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
                is_there = not isinstance(table, str) or context.world.resources.has("loot_table", qualified(table))
                yield from _table(table, context) if is_there else ()
        case "slots":
            yield from (stack.copy() for slot in slots.provided(entry["slot_source"], context) if (stack := slot.get()))
        case "dynamic":
            yield from block_loot.contents(entry["name"], context)
        case _ if kind != "empty":
            raise NotModelled(f"the loot entry `{kind}`")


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
        case "copy_components":
            return _with_copied_components(function, stack, context)
        case "discard":
            return stack.copy(0)
        case "set_item":
            return ItemStack(qualified(function["item"]), stack.count, stack.components)
        case "set_components":
            return stack.with_patch(nbt.from_json(function["components"]))
        case "set_name" if "name" in function:
            name = component_functions.resolved(function["name"], function, context)
            return set_component(function.get("target", "custom_name"), name)
        case "set_name" | "exploration_map":  # There is no structure here for a map to lead to.
            return stack
        case "set_damage":
            if not (most := stack.get("max_damage")):
                return stack
            left = numbers.decimal(function["damage"], context) + (1 - (stack.get("damage") or 0) / most) * bool(
                function.get("add")
            )
            return set_component("damage", nbt.floored(nbt.float32(nbt.float32(1 - min(max(left, 0), 1)) * most)))
        case "set_enchantments" | "enchant_randomly" | "enchant_with_levels":
            return enchanting.enchanted(kind, function, stack, context)
        case "enchanted_count_increase":
            if not (level := context.attackers_level(function["enchantment"])):
                return stack
            count = stack.count + nbt.floored(level * numbers.decimal(function["count"], context) + 0.5)
            return stack.copy(min(count, function.get("limit") or count))
        case "furnace_smelt":
            if (result := recipes.smelted(context.world.resources, stack)) is None:
                return stack
            return result.copy(
                min(result.count * (stack.count if function.get("use_input_count", True) else 1), result.most)
            )
        case "set_contents":
            leaves = (leaf for entry in function["entries"] for leaf in _leaves(entry, context) or ())
            made = (made for leaf in leaves for made in _modified(leaf, _stacks(leaf, context), context))
            return slots.with_contents(stack, function["component"], _split(made))
        case "modify_contents":
            if stack.get(component := function["component"]) is None:
                return stack
            contents = slots.contents_of(stack, component)
            return slots.with_contents(
                stack, component, (applied(function["modifier"], held, context) for held in contents)
            )
        case _ if _ONLY_FOR.get(kind, stack.id) != stack.id:
            return stack
        case _ if kind in component_functions.CHANGES:
            component, change = component_functions.CHANGES[kind]
            return stack.patched([(component, change(function, nbt.copy(stack.get(component)), context))])
    raise NotModelled(f"the loot function `{kind}`")


def applied(function: Json, stack: ItemStack | None, context: Context) -> ItemStack | None:
    """As a modifier acts on a slot."""
    result = stack and modify(function, stack, context)
    return result and result.copy(min(result.count, result.most))


def _with_copied_components(function: Json, stack: ItemStack, context: Context) -> ItemStack:
    held: Compound = {}
    if function["source"] == "tool" and context.tool:
        held = default_components(context.tool.id) | context.tool.components
    elif entity := context.entities.get(function["source"]):
        held = {
            "minecraft:custom_name": entity.data.get("CustomName"),
            "minecraft:custom_data": entity.data.get("data"),
        }
    wanted = {*map(qualified, function.get("include", held))} - {*map(qualified, function.get("exclude", ()))}
    return stack.patched((key, value) for key, value in held.items() if key in wanted and value is not None)


def unpack(context: Context, container: BlockEntity) -> None:
    """Fills a container from its `LootTable`, with the stacks split up and scattered."""
    table, random = qualified(container.data.pop("LootTable")), context.world.random
    container.data.pop("LootTableSeed", None)
    free = [slot for slot in range(CONTAINER_SIZES[container.kind]) if slot not in container.slots]
    stacks = roll(table, context) if context.world.resources.has("loot_table", table) else []
    large, done = [stack for stack in stacks if stack.count > 1], [stack for stack in stacks if stack.count == 1]
    while large and len(large) + len(done) < len(free):
        stack = large.pop(random.randrange(len(large)))
        taken = random.randint(1, stack.count // 2)
        for part in (stack.copy(stack.count - taken), stack.copy(taken)):
            (large if part.count > 1 and random.random() < 0.5 else done).append(part)
    stacks = random.sample([*done, *large], len(done) + len(large))
    container.slots |= zip(random.sample(free, len(free)), stacks, strict=False)
