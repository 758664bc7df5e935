"""The loot functions and entries that look at a broken block, the tool or the explosion."""

from mgc.minecraft.releases.names import qualified
from mgc.sim.data.predicates import Context
from mgc.sim.engine.resources import Json
from mgc.sim.state import block_components
from mgc.sim.state.items import ItemStack


def contents(name: str, context: Context) -> list[ItemStack]:
    """What a `dynamic` entry gives."""
    entity = context.level.block_entities.get(context.block) if context.block else None
    match (entity and entity.kind, qualified(name)):
        case ("shulker_box", "minecraft:contents") if entity:
            return [entity.slots[slot].copy() for slot in sorted(entity.slots)]
        case ("decorated_pot", "minecraft:sherds") if entity:
            return [ItemStack(qualified(sherd)) for sherd in entity.data.get("sherds", ["brick"] * 4)]
    return []


def modified(kind: str, function: Json, stack: ItemStack, context: Context) -> ItemStack:
    if kind == "apply_bonus":
        return stack.copy(_with_bonus(function, stack.count, context))
    if kind == "explosion_decay":
        power = context.explosion
        return stack.copy(context.world.random.binomialvariate(stack.count, min(1 / power, 1))) if power else stack
    if context.block is None:
        return stack
    if kind == "copy_state":
        states = {
            key: value for key, value in context.level.block(context.block).states if key in function["properties"]
        }
        return stack.patched([("minecraft:block_state", (stack.get("block_state") or {}) | states)])
    entity = context.level.block_entities.get(context.block)
    held = block_components.collect(entity) if entity else {}
    wanted = {*map(qualified, function.get("include", held))} - {*map(qualified, function.get("exclude", ()))}
    return stack.patched((key, value) for key, value in held.items() if key in wanted)


def _with_bonus(function: Json, count: int, context: Context) -> int:
    if context.tool is None:
        return count
    level, random, given = (
        context.tool.level_of(function["enchantment"]),
        context.world.random,
        function.get("parameters"),
    )
    match qualified(function["formula"]).removeprefix("minecraft:"):
        case "ore_drops":
            return count * max(random.randrange(level + 2), 1)
        case "uniform_bonus_count":
            return count + random.randint(0, given["bonusMultiplier"] * level)
    return count + random.binomialvariate(level + given["extra"], given["probability"])
