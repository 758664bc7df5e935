"""`give`, `clear`, `item`, `loot` and `enchant`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mgc.minecraft.commands.syntax import Stage
from mgc.minecraft.releases.slots import MAINHAND, slot_ranges
from mgc.sim.commands.registry import changed, command
from mgc.sim.data import loot
from mgc.sim.data.predicates import Context
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed, NotModelled
from mgc.sim.state import items
from mgc.sim.state.entities import Entity
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import CONTAINER_SIZES, BlockEntity
from mgc.sim.state.player import CARRIED

_MOST_STACKS_GIVEN = 100


@dataclass(frozen=True)
class InventorySlot:
    owner: Entity | BlockEntity
    number: int

    def get(self) -> ItemStack | None:
        return self.owner.item_in(self.number) if isinstance(self.owner, Entity) else self.owner.slots.get(self.number)

    def set(self, stack: ItemStack | None) -> bool:
        stack = stack.copy().or_none() if stack else None
        if isinstance(self.owner, Entity):
            return self.owner.put(self.number, stack)
        self.owner.slots.pop(self.number, None)
        self.owner.slots |= {self.number: stack} if stack else {}
        return True


def _container(source: Source, coordinates: Any) -> BlockEntity:
    entity = source.level.block_entities.get(source.loaded_block(coordinates))
    if entity is None or entity.kind not in CONTAINER_SIZES:
        raise CommandFailed("That position is not a container")
    return entity


def _slots(source: Source, kind: str, target: Any, numbers: Sequence[int]) -> list[InventorySlot]:
    if kind == "block":
        container = _container(source, target)
        return [InventorySlot(container, number) for number in numbers if number < CONTAINER_SIZES[container.kind]]
    return [
        InventorySlot(entity, n)
        for entity in source.some_entities(target)
        for n in numbers
        if entity.slot_key(n) is not None
    ]


def slots_named(source: Source, kind: str, target: Any, name: Any) -> list[InventorySlot]:
    if not isinstance(name, str) or ":" in name:
        raise NotModelled("a slot source other than a slot's name, in a command")
    return _slots(source, kind, target, slot_ranges(source.world.version)[name])


@command("give")
def _give(source: Source, stage: Stage) -> int:
    players, stack = source.some_players(stage["targets"]), ItemStack.of(stage["item"], stage.get("count", 1))
    if stack.count > stack.most * _MOST_STACKS_GIVEN:
        source.say(f"Can't give more than {stack.most * _MOST_STACKS_GIVEN} of {stack.name}")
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


def _modified(source: Source, modifier: Any, stack: ItemStack | None) -> ItemStack | None:
    if stack is None or modifier is None:
        return stack
    result = loot.modify(modifier, stack, Context.of(source))
    return result.copy(min(result.count, result.most))


@command("item")
def _item(source: Source, stage: Stage) -> int:
    # The arguments were renamed in 26.3, but kept their order.
    target, slot_name, *others = (argument.value for argument in stage.arguments)
    operation, slots = stage.words[1], slots_named(source, stage.words[2], target, slot_name)
    if operation == "override" or (operation == "replace" and "*" in slot_name):
        raise NotModelled(f"`item {operation}` on a range of slots")
    if operation == "modify":
        done = [slot for slot in slots if slot.set(_modified(source, stage["modifier"], slot.get()))]
        return changed(len(done), "No targets accepted the item")
    if "with" in stage.words:
        stack: ItemStack | None = ItemStack.of(stage["item"], stage.get("count", 1))
        if stack and stack.count > stack.most:
            raise CommandFailed(f"{stack.id} can only stack up to {stack.most}")
    else:
        origins = slots_named(source, stage.words[4], *others[:2])
        changed(len(origins), "The source does not have that slot")
        if len(origins) > 1:
            raise NotModelled("`item … from` a range of slots")
        stack = _modified(source, stage.get("modifier"), origins[0].get())
    return changed(sum(slot.set(stack) for slot in slots), "No targets accepted the item")


@command("loot")
def _loot(source: Source, stage: Stage) -> int:
    if stage.words[-1] != "loot":
        raise NotModelled("`loot` from fishing, killing or mining")
    stacks = loot.roll(stage["loot_table"], Context.of(source))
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
            room = range(CONTAINER_SIZES[container.kind])
            return sum(items.insert(container.slots, stack, room, room) < stack.count for stack in stacks)
    first = slot_ranges(source.world.version)[stage["slot"]][0]
    slots = _slots(
        source, stage.words[2], stage.arguments[0].value, range(first, first + stage.get("count", len(stacks)))
    )
    return sum(slot.set(stacks[slot.number - first] if slot.number - first < len(stacks) else None) for slot in slots)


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
        if not any(
            other == name or resources.is_in("enchantment", other, enchantment.get("exclusive_set", []))
            for other in stack.enchantments
        ):
            stack.patched([("minecraft:enchantments", stack.enchantments | {name: level})])
            count += 1
    return changed(
        count, "Nothing changed. Targets either have no item in their hands or the enchantment could not be applied"
    )
