"""`give`, `clear`, `item`, `loot` and `enchant`."""

from collections.abc import Sequence
from itertools import chain, cycle, repeat
from typing import Any

from mgc.minecraft.commands.syntax import Stage
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.slots import EQUIPMENT, MAINHAND, slot_ranges
from mgc.minecraft.releases.versions import V26_3
from mgc.minecraft.rules.limit_rules import MOST_STACKS_GIVEN
from mgc.sim.commands.registry import changed, command
from mgc.sim.data import enchanting, loot, slots
from mgc.sim.data.predicates import Context
from mgc.sim.data.slots import Owner, Slot
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed, NotModelled
from mgc.sim.mechanics import drops
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state import items
from mgc.sim.state.geometry import middle
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import CONTAINER_SIZES, BlockEntity
from mgc.sim.state.living import as_living
from mgc.sim.state.player import CARRIED, Player

_CHOOSY = ("furnace", "smoker", "blast_furnace", "brewing_stand", "crafter", "jukebox", "chiseled_bookshelf")
"""Containers whose slots take only some items."""


def _container(source: Source, coordinates: Any) -> BlockEntity:
    position = source.loaded_block(coordinates)
    entity = source.level.block_entities.get(position)
    if entity is None or entity.kind not in CONTAINER_SIZES:
        raise CommandFailed("That position is not a container")
    if "LootTable" in entity.data:
        loot.unpack(Context(source.world, source.level, middle(position)), entity)
    return entity


def _owners(source: Source, kind: str, target: Any) -> Sequence[Owner]:
    return [_container(source, target)] if kind == "block" else source.some_entities(target)


def _slots_of(source: Source, owner: Owner, name: Any) -> list[Slot]:
    if isinstance(name, str) and ":" not in name:
        return slots.numbered(owner, slot_ranges(source.world.version)[name])
    return slots.provided(name, Context.of(source), owner)


def slots_named(source: Source, kind: str, target: Any, name: Any) -> list[Slot]:
    return [slot for owner in _owners(source, kind, target) for slot in _slots_of(source, owner, name)]


@command("give")
def _give(source: Source, stage: Stage) -> int:
    players, stack = source.some_players(stage["targets"]), ItemStack.of(stage["item"], stage.get("count", 1))
    if stack.count > stack.most * MOST_STACKS_GIVEN:
        source.say(f"Can't give more than {stack.most * MOST_STACKS_GIVEN} of {stack.name}")
        return 0
    for player in players if stack.or_none() else ():
        for given in range(0, stack.count, stack.most):
            player.give_or_drop(stack.copy(min(stack.most, stack.count - given)))
    return len(players)


@command("clear")
def _clear(source: Source, stage: Stage) -> int:
    most, total = stage.get("maxCount"), 0
    for player in source.some_players(stage.get("targets")):
        taken = 0
        for slot in (slot for slot in CARRIED if slot in player.slots):
            stack = player.slots[slot]
            if "item" not in stage.values or items.passes(stack, stage["item"], source.world.resources):
                count = min(stack.count, most - taken) if most else stack.count
                taken += count
                if most != 0:
                    player.put(slot, stack.copy(stack.count - count))
        total += taken
    return changed(total, "No items were found")


@command("item")
def _item(source: Source, stage: Stage) -> int:
    # The arguments were renamed in 26.3, but kept their order.
    target, slot_name, *others = (argument.value for argument in stage.arguments)
    operation, context, count = stage.words[1], Context.of(source), 0
    groups = [_slots_of(source, owner, slot_name) for owner in _owners(source, stage.words[2], target)]
    if operation == "modify":
        # From 26.3 an empty slot does not count.
        chosen = [slot for group in groups for slot in group if slot.get() or source.world.version < V26_3]
        count = sum(slot.set(loot.applied(stage["modifier"], slot.get(), context)) for slot in chosen)
        return changed(count, "No targets accepted the item")
    stacks: list[ItemStack | None]
    if "with" in stage.words:
        stacks = [stack := ItemStack.of(stage["item"], stage.get("count", 1))]
        changed(stack.count <= stack.most, f"{stack.id} can only stack up to {stack.most}")
    else:
        origins = slots_named(source, stage.words[4], *others[:2])
        changed(len(origins), "The source does not have that slot")
        stacks = [loot.applied(stage.get("modifier", []), slot.get(), context) for slot in origins]
    for group in groups:
        supply = (
            cycle(stacks) if operation == "fill" else chain(stacks, repeat(None) if operation == "override" else ())
        )
        count += sum(slot.set(given) for slot, given in zip(group, supply, strict=False))
    return changed(count, "No targets accepted the item")


def _tool(source: Source, stage: Stage) -> ItemStack:
    held = None
    if stage.words[-1] in ("mainhand", "offhand"):
        held = as_living(source.one_entity(None)).item_in(EQUIPMENT[stage.words[-1]])
    return ItemStack.of(stage["tool"]) if "tool" in stage.values else held or ItemStack("minecraft:air", 0)


def _drops(source: Source, stage: Stage) -> list[ItemStack]:
    world, context = source.world, Context.of(source)
    if "kill" in stage.words:
        victim, killer = as_living(source.one_entity(stage["target"])), source.entity
        table = qualified(victim.data.get("DeathLootTable", f"entities/{victim.short_kind}"))
        context.entities = {"this": victim, "attacker": killer, "direct_attacker": killer}
        context.entities["attacking_player"] = killer if isinstance(killer, Player) else None
        context.damage = Damage("minecraft:magic")
        return loot.roll(table, context) if world.resources.has("loot_table", table) else []
    if "pos" in stage.values:
        position, context.tool = source.loaded_block(stage["pos"]), _tool(source, stage)
        if "mine" in stage.words:
            block = source.level.block(position)
            changed(not block.is_air and block.id != block.fluid, f"Block {block.id} has no loot table")
            return drops.loot_of(world, source.level, position, tool=context.tool, breaker=source.entity)
        context.origin = middle(position)
    return loot.roll(stage["loot_table"], context)


def _insert(container: BlockEntity, stack: ItemStack) -> bool:
    """Slot by slot, so an empty one comes before a later one that it would stack with."""
    if container.kind in _CHOOSY:
        raise NotModelled(f"`loot insert` into a {container.kind}")
    left = stack.count
    for slot in range(CONTAINER_SIZES[container.kind]):
        left = items.insert(container.slots, stack.copy(left), [slot], [slot]) if left else 0
    return left < stack.count


@command("loot")
def _loot(source: Source, stage: Stage) -> int:
    stacks = _drops(source, stage)
    match stage.words[1]:
        case "give":
            players = source.some_players(stage["players"])
            return sum(player.add_to_inventory(stack) < stack.count for stack in stacks for player in players)
        case "spawn":
            for stack in stacks:
                source.world.drop(stack, source.level, source.position_of(stage["targetPos"], centred=True))
            return len(stacks)
        case "insert":
            container = _container(source, stage["targetPos"])
            return sum(_insert(container, stack) for stack in stacks)
    first = slot_ranges(source.world.version)[stage["slot"]][0]
    numbers = range(first, first + stage.get("count", len(stacks)))
    return sum(
        slot.set(stack)
        for owner in _owners(source, stage.words[2], stage.arguments[0].value)
        for number, stack in zip(numbers, chain(stacks, repeat(None)), strict=False)
        for slot in slots.numbered(owner, [number])
    )


@command("enchant")
def _enchant(source: Source, stage: Stage) -> int:
    resources, name, level = source.world.resources, stage["enchantment"], stage.get("level", 1)
    enchantment = resources.json("enchantment", name)
    if level > enchantment["max_level"]:
        raise CommandFailed(f"{level} is higher than the maximum level of {enchantment['max_level']}")
    count = 0
    for entity in source.some_entities(stage["targets"]):
        stack = entity.item_in(MAINHAND)
        if stack is None or not resources.is_in("item", stack.id, enchantment["supported_items"]):
            continue
        if all(enchanting.are_compatible(resources, name, other) for other in stack.enchantments):
            stack.patched([("minecraft:enchantments", stack.enchantments | {name: level})])
            count += 1
    return changed(
        count, "Nothing changed. Targets either have no item in their hands or the enchantment could not be applied"
    )
