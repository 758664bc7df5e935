"""The loot functions that enchant."""

from mgc.minecraft.releases.names import qualified
from mgc.sim.data import numbers
from mgc.sim.data.predicates import Context
from mgc.sim.engine.resources import Json, Resources
from mgc.sim.state.items import ItemStack

_BOOK, _ENCHANTED_BOOK = "minecraft:book", "minecraft:enchanted_book"


def are_compatible(resources: Resources, first: str, second: str) -> bool:
    return first != second and not any(
        resources.is_in("enchantment", one, resources.json("enchantment", other).get("exclusive_set", []))
        for one, other in ((first, second), (second, first))
    )


def enchanted(kind: str, function: Json, stack: ItemStack, context: Context) -> ItemStack:
    resources, random, is_book = context.world.resources, context.world.random, stack.id == _BOOK
    key = "minecraft:stored_enchantments" if stack.id in (_BOOK, _ENCHANTED_BOOK) else "minecraft:enchantments"
    levels = dict(stack.get(key) or {})
    if kind == "set_enchantments":
        for name, level in function.get("enchantments", {}).items():
            before = levels.get(qualified(name), 0) if function.get("add") else 0
            levels[qualified(name)] = before + numbers.whole(level, context)
    else:
        options = {
            name: resources.json("enchantment", name)
            for name in resources.every("enchantment", function.get("options"))
        }
        if kind == "enchant_with_levels":
            added = _as_at_a_table(options, stack, numbers.whole(function["levels"], context), context)
        else:
            takes_any = is_book or not function.get("only_compatible", True)
            fitting = [
                n for n in options if takes_any or resources.is_in("item", stack.id, options[n]["supported_items"])
            ]
            if not fitting:
                return stack
            added = {(name := random.choice(fitting)): random.randint(1, options[name]["max_level"])}
        levels |= {name: max(level, levels.get(name, 0)) for name, level in added.items()}
        stack = ItemStack(_ENCHANTED_BOOK) if is_book else stack
    stack.id = _ENCHANTED_BOOK if is_book else stack.id
    return stack.patched([(key, {name: min(level, 255) for name, level in levels.items() if level > 0})])


def _as_at_a_table(options: dict[str, Json], stack: ItemStack, cost: int, context: Context) -> dict[str, int]:
    resources, random, enchantable = context.world.resources, context.world.random, stack.get("enchantable")
    if enchantable is None:
        return {}
    cost += 1 + sum(random.randint(0, enchantable["value"] // 4) for _ in range(2))
    cost = max(int(cost * (1 + 0.15 * (random.random() + random.random() - 1)) + 0.5), 1)
    offered: dict[str, int] = {}
    for name, option in options.items():
        item_sets = (option[key] for key in ("supported_items", "primary_items") if key in option)
        if stack.id == _BOOK or all(resources.is_in("item", stack.id, choices) for choices in item_sets):
            for level in range(1, option["max_level"] + 1):
                low, high = (
                    option[end]["base"] + option[end]["per_level_above_first"] * (level - 1)
                    for end in ("min_cost", "max_cost")
                )
                offered |= {name: level} if low <= cost <= high else {}
    chosen: dict[str, int] = {}
    while offered and (not chosen or random.randrange(50) <= cost):
        cost //= 2 if chosen else 1
        (name,) = random.choices(list(offered), [options[name]["weight"] for name in offered])
        chosen[name] = offered[name]
        offered = {other: level for other, level in offered.items() if are_compatible(resources, name, other)}
    return chosen
