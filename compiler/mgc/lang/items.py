"""Items, described at build time."""

import re
from collections.abc import Mapping, Sequence
from string.templatelib import Template
from typing import cast

from mgc.lang.declarations import CompileError, between, build_time, current, namespace, resource_id
from mgc.lang.dyes import colored
from mgc.lang.ids import Id, ItemId
from mgc.lang.primitives import change
from mgc.lang.text import Text, component
from mgc.lang.validation import check_components
from mgc.minecraft.nbt import snbt_writer
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.dialects import for_release
from mgc.minecraft.releases.item_uses import has_own_use
from mgc.minecraft.releases.versions import LATEST

__library__ = "inline"

HIGHEST_LEVEL = 255
HOLE = 987_654_321
"""It marks the place of a run-time number in a loot table that has been written out."""
_CUSTOM_DATA = "minecraft:custom_data"
_PLAIN = {
    _CUSTOM_DATA: "!custom_data",
    "minecraft:custom_name": "!custom_name",
    "minecraft:enchantments": "!enchantments~[{}]",
    "minecraft:damage": "!damage~{damage:{min:1}}",
}
"""The test that an item has none of such a component."""
_HELD_IN_USE: dict[str, object] = {
    # Eating is the only use that any item can have. This one would take days, shows nothing and does not slow.
    # Its sound would begin only after two of them.
    "minecraft:consumable": {
        "consume_seconds": 1_000_000,
        "animation": "none",
        "has_consume_particles": False,
    },
    "minecraft:use_effects": {"can_sprint": True, "speed_multiplier": 1},
}


@build_time
class Item(snbt_writer.Compound):
    """An `Item` describes an item to give, count or take.

    `components` takes any other data components, as Python values.

    With a `key` it is known by that, whatever happens to its name or durability. `keep` says whether a player takes
    it out of an arena and into the next round. A `usable` one needs a key, and reports right clicks to `on.use`.

    `color` is a dye or a team's colour, for leather armour and for what comes in sixteen colours, such as wool.
    An enchantment of level 0 is left out. `model` gives it the looks of another item, or of one in the game's assets.

    Leather also takes a colour such as `"#ff8800"`, or an int. For levels that are known only at run time, write the
    dict of enchantments in the call itself. They are brought into the range from 0 to 255.
    """

    def __init__(
        self,
        id: ItemId,
        *,
        name: Text | None = None,
        lore: Sequence[Text] = (),
        enchantments: Mapping[str, int] | None = None,
        unbreakable: bool = False,
        components: Mapping[str, object] | None = None,
        key: str = "",
        keep: bool | None = None,
        usable: bool = False,
        color: str | int | None = None,
        model: str | None = None,
    ) -> None:
        if not re.fullmatch(r"[a-z0-9_]+" if usable else r"[a-z0-9_]*", key):
            raise CompileError(
                "a usable item needs a key, and a key is made of a-z, 0-9 and `_`", 'Write `key="wand"`.'
            )
        self.key = key
        """Holds the word that it is known by, if it has one."""
        self._usable, self._name = usable, name
        self._marks: dict[str, object] = {"key": key} if key else {}
        self._marks |= {} if keep is None else {"keep": bool(keep)}
        kind, self._components = (str(id), {}) if color is None else colored(id, color)
        self.id = Id(resource_id(id if color is None else kind, "item"))
        """Holds the full id of its kind of item."""
        self._components |= _labels(name, lore)
        with current().catalogue.in_one_language():
            self._untranslated = _labels(name, lore)
        if model is not None:
            self._components["minecraft:item_model"] = _model(model)
        levels = {resource_id(which, "enchantment"): _level(level) for which, level in (enchantments or {}).items()}
        if any(levels.values()):
            self._components["minecraft:enchantments"] = {which: level for which, level in levels.items() if level}
        if unbreakable:
            self._components["minecraft:unbreakable"] = {}
        if usable:
            self._components |= _use_components(self.id)
        for kind, value in (components or {}).items():
            self._components[resource_id(kind, "data_component_type")] = _without_items(value)
            self._untranslated.pop(resource_id(kind, "data_component_type"), None)
        if self._marks and not isinstance(self._components.get(_CUSTOM_DATA, {}), Mapping):
            raise CompileError("the custom data of an item with `key` or `keep` must be a dict")
        try:
            snbt_writer.write(self._components)
        except ValueError as error:
            raise CompileError(
                str(error), "Components are made of dicts, lists, strings, numbers, bools and items."
            ) from None
        check_components(self._components)

    @build_time
    def _marked_components(self) -> dict[str, object]:
        """Worked out late, as an item may be declared before the game whose namespace the marks go under."""
        own = cast(Mapping[str, object], self._components.get(_CUSTOM_DATA, {}))
        return self._components | ({_CUSTOM_DATA: {**own, namespace(): self._marks}} if self._marks else {})

    def _as_data(self) -> dict[str, object]:
        components = self._marked_components()
        return {"id": str(self.id), "count": 1, **({"components": components} if components else {})}

    @property
    @build_time
    def _argument(self) -> str:
        written = ",".join(f"{key}={snbt_writer.write(value)}" for key, value in self._marked_components().items())
        return f"{self.id}[{written}]" if written else self.id

    @property
    @build_time
    def _test(self) -> str:
        """Players may hold one from a build that had no translations, which is still this item."""
        if self.key:
            return f"{self.id}[custom_data~{marks_pattern(key=self.key)}]"
        tests = []
        for kind, value in self._marked_components().items():
            forms = dict.fromkeys(map(snbt_writer.write, (value, self._untranslated.get(kind, value))))
            tests.append("|".join(f"{kind}={form}" for form in forms))
        return f"{self.id}[{','.join(tests)}]".removesuffix("[]")

    @property
    @build_time
    def _test_for_a_new_one(self) -> str:
        """Unlike `_test`, it passes over those that are enchanted, worn, renamed or known by a key, unless this is."""
        lacks = [test for kind, test in _PLAIN.items() if kind not in self._marked_components()]
        return f"{self.id}[{','.join(filter(None, [self._test.partition('[')[2][:-1], *lacks]))}]"

    def _loot_entry(self, *modifiers: object) -> dict[str, object]:
        components = {"type": "minecraft:set_components", "components": self._marked_components()}
        return {"type": "minecraft:item", "name": self.id, "modifier": [components, *modifiers]}

    def _loot(self, count: int) -> Template:
        """An inline loot table, since `loot give` is the one way to hand over only what fits."""
        return filled(loot_pieces(self), (count,))

    def _spawn(self, place: Template, count: int) -> None:
        change(t"loot spawn ~ ~ ~ loot {self._loot(count):raw}", context=place)


@build_time
def marks_pattern(**marks: object) -> str:
    return snbt_writer.write({namespace(): marks})


@build_time
def loot_pieces(item: Item, holes: int = 0, *modifiers: object) -> tuple[str, ...]:
    """An inline loot table, cut at each `HOLE` of the modifiers and at its count."""
    entry = item._loot_entry(*modifiers, {"type": "minecraft:set_count", "count": HOLE})
    table = for_release("loot_table", {"pools": [{"rolls": 1, "entries": [entry]}]}, current().version or LATEST)
    return tuple(snbt_writer.write(table).rsplit(str(HOLE), holes + 1))


def filled(pieces: tuple[str, ...], numbers: tuple[int, ...]) -> Template:
    return t"{pieces[0]:raw}{numbers[0]}{filled(pieces[1:], numbers[1:]):raw}" if numbers else t"{pieces[0]:raw}"


@build_time
def item_test(item: Item | str) -> str:
    """The predicate for an item, an id or a `#tag`."""
    if isinstance(item, str) and item.startswith("#"):
        return "#" + resource_id(item[1:], "tag/item")
    return as_item(item)._test


def _without_items(value: object) -> object:
    """Components are also written as JSON, so the items in them become plain data."""
    if isinstance(value, Item):
        return value._as_data()
    if isinstance(value, Mapping):
        return {key: _without_items(part) for key, part in value.items()}
    return [*map(_without_items, value)] if isinstance(value, list | tuple) else value


def _labels(name: Text | None, lore: Sequence[Text]) -> dict[str, object]:
    labels: dict[str, object] = {} if name is None else {"minecraft:item_name": component(name)}
    if lore:
        labels["minecraft:lore"] = [component(line) for line in ([lore] if isinstance(lore, str) else lore)]
    return labels


def _model(written: str) -> str:
    """Minecraft's own models are named after its items."""
    name = resource_id(written, "item_model")
    is_vanillas = name.startswith("minecraft:") and name not in current().assets.of("item_model")
    return resource_id(written, "item") if is_vanillas else name


def _use_components(item: str) -> dict[str, object]:
    refuse_own_use(item)
    if item not in tables.properties(current().version or LATEST, "foods"):
        return _HELD_IN_USE
    # Otherwise only the hungry could use it.
    return _HELD_IN_USE | {"minecraft:food": {"nutrition": 0, "saturation": 0, "can_always_eat": True}}


def refuse_own_use(item: str) -> None:
    if has_own_use(item):
        hint = f'Give a plain item its looks: `Item("stick", model="{item}", …)`.'
        raise CompileError(f"a right click with `{item}` does what it always does, and cannot be taken over", hint)


def _level(level: int) -> int:
    if between(level, 0, HIGHEST_LEVEL, "an enchantment's level") % 1:
        raise CompileError(f"an enchantment's level is a whole number, not {level!r}")
    return int(level)


@build_time
def as_item(item: Item | str) -> Item:
    return item if isinstance(item, Item) else Item(Id(item))
