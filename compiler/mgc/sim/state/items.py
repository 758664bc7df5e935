"""Item stacks, and the tests that commands and predicates make on them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import ItemArgument, ItemPredicate, ItemTest
from mgc.minecraft.nbt import Compound, Tag, snbt_reader
from mgc.minecraft.releases.item_components import UNKNOWN, default_components
from mgc.minecraft.releases.names import qualified
from mgc.sim.data import text
from mgc.sim.engine.resources import Json, Resources
from mgc.sim.errors import NotModelled
from mgc.sim.state import component_tests
from mgc.sim.state.component_tests import in_bounds as in_bounds

_TEXTS = ("minecraft:custom_name", "minecraft:item_name")
_ENCHANTMENTS = ("minecraft:enchantments", "minecraft:stored_enchantments")
_parsed = lru_cache(maxsize=4096)(snbt_reader.parse)


@dataclass
class ItemStack:
    """An `ItemStack` is the contents of one slot."""

    id: str
    """Holds the item's full id, such as `minecraft:stick`."""
    count: int = 1
    """Counts the items in it."""
    components: dict[str, Tag | None] = field(default_factory=dict)
    """Holds the data components that differ from the item's defaults. None marks a removed one."""

    def __repr__(self) -> str:
        return f"{self.count} {self.id}{nbt.to_snbt(self.save()['components']) if self.components else ''}"

    @classmethod
    def of(cls, argument: ItemArgument, count: int = 1) -> ItemStack:
        return cls(argument.id, count).patched(argument.components)

    @classmethod
    def load(cls, tag: Tag) -> ItemStack | None:
        if not isinstance(tag, dict) or not isinstance(tag.get("id"), str):
            return None
        return cls(qualified(tag["id"]), int(tag.get("count", 1))).with_patch(tag.get("components", {})).or_none()

    def or_none(self) -> ItemStack | None:
        return self if self.count > 0 and self.id != "minecraft:air" else None

    def with_patch(self, patch: Compound) -> ItemStack:
        return self.patched(
            (qualified(key.lstrip("!")), None if key[0] == "!" else value) for key, value in patch.items()
        )

    def patched(self, changes: Iterable[tuple[str, Tag | None]]) -> ItemStack:
        for key, value in changes:
            self.components[key] = None if value is None else _normalised(key, value)
            if key not in UNKNOWN and self.components[key] == default_components(self.id).get(key):
                del self.components[key]
        return self

    def save(self) -> Compound:
        patch = {
            f"!{key}" if value is None else key: nbt.copy({} if value is None else value)
            for key, value in self.components.items()
        }
        return {"id": self.id, "count": self.count} | ({"components": patch} if patch else {})

    def copy(self, count: int | None = None) -> ItemStack:
        return ItemStack(self.id, self.count if count is None else count, nbt.copy(self.components))

    def stacks_with(self, other: ItemStack) -> bool:
        return self.id == other.id and nbt.equal(self.components, other.components)

    def get(self, key: str) -> Tag | None:
        """A component, whether given or the item's default. It must not be changed in place."""
        key = qualified(key)
        if key in self.components:
            return self.components[key]
        if key in UNKNOWN:
            raise NotModelled(f"whether {self.id} has {key} by default")
        return default_components(self.id).get(key)

    def given(self, key: str) -> Tag | None:
        """A component that was set on this stack itself."""
        return self.components.get(f"minecraft:{key}")

    @property
    def most(self) -> int:
        return int(self.get("max_stack_size") or 1)

    @property
    def name(self) -> text.Shown:
        return text.Shown(text.read(self.get("custom_name") or self.get("item_name") or ""))

    @property
    def enchantments(self) -> dict[str, int]:
        return dict(self.given("enchantments") or {})

    def level_of(self, enchantment: str) -> int:
        return int((self.given("enchantments") or {}).get(qualified(enchantment), 0))


def _normalised(key: str, value: Tag) -> Tag:
    """The one spelling that the game would store, so that equal components compare equal."""
    if key in _TEXTS:
        return text.encode(text.read(value))
    if key == "minecraft:lore":
        return [text.encode(text.read(line)) for line in value]
    if key in _ENCHANTMENTS:
        return {qualified(name): int(level) for name, level in value.items()}
    if key == "minecraft:custom_data" and isinstance(value, str):
        return snbt_reader.parse(value)
    if key in ("minecraft:max_stack_size", "minecraft:max_damage", "minecraft:damage", "minecraft:repair_cost"):
        return int(value)
    if key == "minecraft:writable_book_content":
        return {"pages": [{"raw": page} if isinstance(page, str) else page for page in value.get("pages", ())]}
    if key == "minecraft:bundle_contents":
        return [_packed(entry) for entry in value]
    if key == "minecraft:container":
        return [entry | {"item": _packed(entry["item"])} for entry in value]
    if key == "minecraft:profile" and isinstance(value, str):
        return {"name": value}
    return qualified(value) if key == "minecraft:item_model" else nbt.copy(value)


def _packed(entry: Tag) -> Tag:
    """A stack inside another item. Its count is left out if it was, as from 26.1 the game does with a count of 1."""
    stack = ItemStack.load(entry)
    if stack is None:
        return nbt.copy(entry)
    return {key: value for key, value in stack.save().items() if key != "count" or key in entry}


def data_pattern(pattern: Json) -> Tag:
    """It must not be changed in place."""
    return _parsed(pattern) if isinstance(pattern, str) else pattern


def passes(stack: ItemStack | None, predicate: ItemPredicate, resources: Resources) -> bool:
    if stack is None or not (predicate.id == "*" or resources.is_in("item", stack.id, predicate.id)):
        return False
    return all(any(_test(stack, test, resources) != test.negated for test in group) for group in predicate.tests)


def _test(stack: ItemStack, test: ItemTest, resources: Resources) -> bool:
    if test.key == "minecraft:count":
        return in_bounds(test.value, stack.count)
    if test.operator == "~":
        return _partial(stack, test.key, test.value, resources)
    return stack.get(test.key) is not None if test.value is None else _exact(stack, test.key, test.value)


def _exact(stack: ItemStack, key: str, value: Tag) -> bool:
    wanted, actual = _normalised(qualified(key), value), stack.get(key)
    # Only custom data keeps its number types; a codec gives every other number its own.
    return nbt.equal(wanted, actual) if qualified(key) == "minecraft:custom_data" else bool(wanted == actual)


def _partial(stack: ItemStack, key: str, wanted: Json, resources: Resources) -> bool:
    if key == "minecraft:custom_data":
        return nbt.matches(data_pattern(wanted), stack.given("custom_data") or {})
    if key in _ENCHANTMENTS:
        present = stack.components.get(key) or {}
        return all(
            any(
                resources.is_in("enchantment", name, entry.get("enchantments", name))
                and in_bounds(entry.get("levels"), level)
                for name, level in present.items()
            )
            for entry in wanted
        )
    if key == "minecraft:damage":
        damage = stack.get("damage")
        left = (stack.get("max_damage") or 0) - (damage or 0)
        return (
            damage is not None and in_bounds(wanted.get("damage"), damage) and in_bounds(wanted.get("durability"), left)
        )
    actual = stack.get(key)
    return actual is not None and component_tests.passes(
        key.removeprefix("minecraft:"),
        actual,
        wanted,
        resources,
        lambda saved, predicate: satisfies(ItemStack.load(saved), predicate, resources),
    )


def satisfies(stack: ItemStack | None, predicate: Json, resources: Resources) -> bool:
    """An item predicate as JSON spells it. An empty slot is air with a count of 0."""
    stack = stack or ItemStack("minecraft:air", 0)
    is_of_kind = "items" not in predicate or resources.is_in("item", stack.id, predicate["items"])
    if not (is_of_kind and in_bounds(predicate.get("count"), stack.count)):
        return False
    exact, partial = (nbt.from_json(predicate.get(key, {})).items() for key in ("components", "predicates"))
    return all(_exact(stack, key, value) for key, value in exact) and all(
        _partial(stack, qualified(key), value, resources) for key, value in partial
    )


def insert(slots: dict[int, ItemStack], stack: ItemStack, to_fill: Iterable[int], to_start: Iterable[int]) -> int:
    """Tops up matching stacks, then takes empty slots. Returns how many did not fit."""
    left = stack.count
    for existing in (slots[slot] for slot in to_fill if slot in slots):
        if existing.stacks_with(stack):
            moved = max(min(left, existing.most - existing.count), 0)
            existing.count, left = existing.count + moved, left - moved
    for slot in to_start:
        if left and slot not in slots:
            slots[slot] = stack.copy(min(left, stack.most))
            left -= slots[slot].count
    return left
