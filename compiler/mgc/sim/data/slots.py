"""Slot sources: which slots a command or a loot table means, and reading and writing them."""

from collections.abc import Iterable
from dataclasses import dataclass

from mgc.minecraft.nbt import Tag
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.slots import slot_ranges
from mgc.sim.data.predicates import Context
from mgc.sim.engine.resources import Json
from mgc.sim.state import items
from mgc.sim.state.entities import Entity
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import CONTAINER_SIZES, BlockEntity

type Owner = Entity | BlockEntity

_CONTAINER = "minecraft:container"


def contents_of(stack: ItemStack, component: str) -> list[ItemStack | None]:
    """What an item such as a bundle holds. Only a container has gaps."""
    entries = stack.get(component) or []
    if qualified(component) != _CONTAINER:
        return [ItemStack.load({"id": entry} if isinstance(entry, str) else entry) for entry in entries]
    held = {int(entry["slot"]): entry["item"] for entry in entries}
    saved = (held.get(slot) for slot in range(max(held, default=-1) + 1))
    return [ItemStack.load({"id": entry} if isinstance(entry, str) else entry) for entry in saved]


def with_contents(stack: ItemStack, component: str, contents: Iterable[ItemStack | None]) -> ItemStack:
    saved = {slot: held.save() for slot, held in enumerate(contents) if held and held.or_none()}
    value: Tag = [*saved.values()]
    if qualified(component) == _CONTAINER:
        value = [{"slot": slot, "item": item} for slot, item in saved.items()]
    return stack.copy().patched([(qualified(component), value)])


@dataclass(frozen=True)
class InventorySlot:
    owner: Owner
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


@dataclass(frozen=True)
class SlotInItem:
    outer: Slot
    component: str
    number: int

    def _all(self) -> list[ItemStack | None]:
        stack = self.outer.get()
        return contents_of(stack, self.component) if stack else []

    def get(self) -> ItemStack | None:
        return next(iter(self._all()[self.number :]), None)

    def set(self, stack: ItemStack | None) -> bool:
        holder, contents = self.outer.get(), self._all()
        contents += [None] * (self.number - len(contents))
        contents[self.number : self.number + 1] = [stack]
        return holder is not None and self.outer.set(with_contents(holder, self.component, contents))


type Slot = InventorySlot | SlotInItem


def numbered(owner: Owner | None, numbers: Iterable[int]) -> list[Slot]:
    """Those that the owner has."""
    if isinstance(owner, BlockEntity):
        return [InventorySlot(owner, number) for number in numbers if number < CONTAINER_SIZES.get(owner.kind, 0)]
    return [InventorySlot(owner, number) for number in numbers if owner.slot_key(number) is not None] if owner else []


def provided(source: Json, context: Context, container: Owner | None = None) -> list[Slot]:
    """`container` is what a command names."""
    resources = context.world.resources
    source = resources.inline_or_named("slot_source", source)
    if isinstance(source, list):
        return [slot for term in source for slot in provided(term, context, container)]
    inner = provided(source.get("slot_source", source.get("terms", [])), context, container)
    match qualified(source["type"]).removeprefix("minecraft:"):
        case "slot_range":
            owners = context.entities | {"container": container, "block_entity": context.block_entity}
            return numbered(
                owners.get(source.get("source", "container")), slot_ranges(resources.version)[source["slots"]]
            )
        case "filtered":
            return [slot for slot in inner if items.satisfies(slot.get(), source["item_filter"], resources)]
        case "limit_slots":
            return inner[: source["limit"]]
        case "contents":
            component = source["component"]
            sizes = ((slot, len(contents_of(stack, component))) for slot in inner if (stack := slot.get()))
            return [SlotInItem(slot, component, number) for slot, size in sizes for number in range(size)]
    return inner
