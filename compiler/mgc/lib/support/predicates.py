"""Tests of an entity and of the blocks around it. However large, one is a predicate, and so part of a selector."""

import json
import operator
import zlib
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from mgc.lang.actors import Slot
from mgc.lang.declarations import current
from mgc.lang.game import Game
from mgc.lang.ids import BlockId, BlockTag, EffectId, Id, ItemId, ItemTag
from mgc.lang.items import Item, as_item, marks_pattern
from mgc.lib.support.dimensions import dimension_id
from mgc.lib.support.obstacles import _tag, solid
from mgc.lowlevel import (
    Actor,
    CompileError,
    build_time,
    change,
    current_game,
    namespace,
    one_of,
    require,
    resource_id,
    selects,
)
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST

__library__ = "inline"

type Offset = tuple[int, int, int]
type Json = dict[str, Any]
# With names, these stay short in mypy's messages about static methods.
type Items = Item | ItemId | ItemTag
type Blocks = BlockId | BlockTag

SIDES = {"north": (0, 0, -1), "south": (0, 0, 1), "west": (-1, 0, 0), "east": (1, 0, 0)}
"""Holds the offset of one block to the north, south, west and east, by those names."""
_FACES = SIDES | {"down": (0, -1, 0), "up": (0, 1, 0)}
_SLOTS = ("head", "chest", "legs", "feet", "mainhand", "offhand")
_RAINLESS = (
    *("badlands", "eroded_badlands", "wooded_badlands", "desert", "savanna", "savanna_plateau", "windswept_savanna"),
    *("the_end", "end_barrens", "end_highlands", "end_midlands", "small_end_islands", "the_void"),
    *("frozen_ocean", "frozen_peaks", "frozen_river", "grove", "ice_spikes", "jagged_peaks"),
    *("snowy_beach", "snowy_plains", "snowy_slopes", "snowy_taiga"),
)
"""Those under a sky that have no precipitation, or are cold enough for snow at any height."""


def id_or_tag(name: str, kind: str) -> str:
    if isinstance(name, str) and name.startswith("#"):
        return "#" + resource_id(name[1:], f"tag/{kind}")
    return resource_id(name, kind)


def item_predicate(item: Item | str) -> Json:
    """A string is an id or a `#tag`. An `Item` is known by its key, or without one by its id."""
    if isinstance(item, str):
        return {"items": id_or_tag(item, "item")}
    if as_item(item).key:
        return {"predicates": {"minecraft:custom_data": marks_pattern(key=item.key)}}
    return {"items": item.id}


def _state(block: str, name: str, value: object) -> object:
    is_range = isinstance(value, range) and len(value) > 0
    wanted = [
        str(one).lower() for one in ((value[0], value[-1]) if isinstance(value, range) and is_range else (value,))
    ]
    if not block.startswith("#"):
        states = tables.block_states(current().version or LATEST, block)
        one_of(name, tuple(states), f"state of {block}")
        for one in wanted:
            one_of(one, tuple(states[name]), f"value of `{name}`")
    return dict(zip(("min", "max"), wanted, strict=True)) if is_range else wanted[0]


def _count_food(game: Game) -> None:
    game.on_load(_add_food)
    game.on_uninstall(_remove_food)


def _add_food() -> None:
    change(t"scoreboard objectives add {namespace()}.mgc.food food")


def _remove_food() -> None:
    change(t"scoreboard objectives remove {namespace()}.mgc.food")


class Condition:
    """A `Condition` is a cheap test of a player, an entity or the blocks there.

    Make one at module level, combine them with `&`, `|` and `~`, and call it on a player or an entity.
    """

    def __init__(self, label: str, predicate: Callable[[Offset], Json]) -> None:
        self._label, self._predicate = label, predicate

    @staticmethod
    @build_time
    def block(block: Blocks, /, **states: bool | int | str | range) -> Condition:
        """Holds if the block at the feet is this id or in this `#tag`. Use `at` for another."""
        test: Json = {"blocks": id_or_tag(block, "block")}
        if states:
            test["state"] = {name: _state(test["blocks"], name, value) for name, value in states.items()}
        return _of_place(test["blocks"].partition(":")[2], block=test)

    @staticmethod
    @build_time
    def passable() -> Condition:
        """Holds if the block stops nobody. Lava and fire are passable too."""
        return Condition.block(Id(_tag("passable")))

    @staticmethod
    @build_time
    def solid() -> Condition:
        """Holds if the block is as wide as its cell, at least half as high, and cannot be seen through."""
        return Condition.block(Id(solid()))

    @staticmethod
    @build_time
    def loaded() -> Condition:
        """Holds if the chunk is loaded.

        Where no chunk is loaded every test of a block fails, so `~` of one needs this beside it.
        """
        return _of_place("loaded", block={})

    @staticmethod
    @build_time
    def powered() -> Condition:
        """Holds if a lit source is beside the block, and could power it.

        Power that comes through a solid block is missed.
        """
        return Condition("powered", Condition.any_of([_source(face).at(*_FACES[face]) for face in _FACES])._predicate)

    @staticmethod
    @build_time
    def dimension(dimension: int) -> Condition:
        """Holds in that dimension."""
        return _of_place("dimension", dimension=dimension_id(dimension))

    @staticmethod
    @build_time
    def within(reach: float) -> Condition:
        """Holds if neither x nor z is farther than that from 0."""
        return _of_place("within", position={axis: {"min": -reach, "max": reach} for axis in "xz"})

    @staticmethod
    @build_time
    def raining() -> Condition:
        """Holds if it rains in this biome, and the sky is in sight. Glass does not hide the sky: see `is_covered`."""
        weather = Condition("raining", lambda _: {"type": "minecraft:weather_check", "raining": True})
        rainless = _of_place("rainless", biomes=[f"minecraft:{biome}" for biome in _RAINLESS])
        return weather & _of_place("sky", can_see_sky=True) & ~rainless

    @staticmethod
    @build_time
    def in_water() -> Condition:
        """Holds for someone who is in water."""
        return _of_entity("in_water", flags={"is_in_water": True})

    @staticmethod
    @build_time
    def sneaking() -> Condition:
        """Holds for someone who is sneaking."""
        return _of_entity("sneaking", flags={"is_sneaking": True})

    @staticmethod
    @build_time
    def burning() -> Condition:
        """Holds for someone who is on fire."""
        return _of_entity("burning", flags={"is_on_fire": True})

    @staticmethod
    @build_time
    def affected_by(effect: EffectId, *, level: int = 1) -> Condition:
        """Holds for someone who has the effect, at that level or a higher one."""
        return _of_entity("affected", effects={resource_id(effect, "mob_effect"): {"amplifier": {"min": level - 1}}})

    @staticmethod
    @build_time
    def food_below(level: int) -> Condition:
        """Holds for a player whose food, out of 20, is below that level.

        It is false for one who was online when the pack first loaded, until their food changes.
        """
        require(_count_food)
        scores = {f"{namespace()}.mgc.food": {"max": level - 1}}
        return Condition("food", lambda _: {"type": "minecraft:entity_scores", "entity": "this", "scores": scores})

    @staticmethod
    @build_time
    def equipped(slot: Slot, item: Items, *, durability: int = 0) -> Condition:
        """Holds for someone who has such an item in that slot.

        With `durability`, the item has at least that many uses left.
        """
        test = item_predicate(item)
        if durability:
            test.setdefault("predicates", {})["minecraft:damage"] = {"durability": {"min": durability}}
        return _of_entity("equipped", equipment={one_of(slot, _SLOTS, "slot"): test})

    @staticmethod
    @build_time
    def holding(item: Items) -> Condition:
        """Holds for someone who has such an item in either hand."""
        return Condition.equipped("mainhand", item) | Condition.equipped("offhand", item)

    @staticmethod
    @build_time
    def carrying(item: Items, *, damaged: bool = False, loose: bool = False) -> Condition:
        """Holds for someone who has such an item in the inventory or the off hand, but not worn.

        `loose` adds the cursor and the crafting grid.
        """
        test = item_predicate(item)
        if damaged:
            test.setdefault("predicates", {})["minecraft:damage"] = {"damage": {"min": 1}}
        places = ("container.*", "weapon.offhand", *(("player.cursor", "player.crafting.*") if loose else ()))
        return Condition.any_of([_of_entity("carrying", slots={slots: test}) for slots in places])

    @staticmethod
    @build_time
    def stack_of(item: Items) -> Condition:
        """Holds for a dropped item or an item frame that has such an item."""
        return _of_entity("stack", slots={"contents": item_predicate(item)})

    @staticmethod
    @build_time
    def any_of(conditions: Sequence[Condition]) -> Condition:
        """Holds if at least one of the conditions does."""
        return reduce(operator.or_, conditions)

    @staticmethod
    @build_time
    def all_of(conditions: Sequence[Condition]) -> Condition:
        """Holds if each of the conditions does."""
        return reduce(operator.and_, conditions)

    @build_time
    def at(self, x: int, y: int, z: int) -> Condition:
        """Gives the same test of the blocks, that far away."""
        return Condition(self._label, lambda start: self._predicate((start[0] + x, start[1] + y, start[2] + z)))

    def __and__(self, other: Condition) -> Condition:
        return self._joined("minecraft:all_of", other)

    def __or__(self, other: Condition) -> Condition:
        return self._joined("minecraft:any_of", other)

    def __invert__(self) -> Condition:
        return Condition(f"not_{self._label}", lambda at: {"type": "minecraft:inverted", "term": self._predicate(at)})

    def _joined(self, kind: str, other: Condition) -> Condition:
        if not isinstance(other, Condition):
            raise CompileError("`&` and `|` join two conditions", "Call a condition on a player to get a bool.")

        def predicate(at: Offset) -> Json:
            parts = (self._predicate(at), other._predicate(at))
            return {"type": kind, "terms": [t for p in parts for t in (p["terms"] if p["type"] == kind else [p])]}

        return Condition(self._label, predicate)

    def _json(self) -> Json:
        return self._predicate((0, 0, 0))

    @build_time
    def _file(self) -> str:
        """The id of its predicate, which is added to the pack."""
        predicate = self._json()
        name = f"mgc/{self._label.replace('/', '_')}_{zlib.crc32(json.dumps(predicate).encode()):08x}"
        current_game().add_json("predicate", name, predicate)
        return f"{namespace()}:{name}"

    def __call__(self, actor: Actor) -> bool:
        return selects(actor, f"predicate={self._file()}")


def _of_place(label: str, **test: object) -> Condition:
    def predicate(at: Offset) -> Json:
        offsets = {f"offset{axis}": distance for axis, distance in zip("XYZ", at, strict=True) if distance}
        return {"type": "minecraft:location_check", **offsets, "predicate": test}

    return Condition(label, predicate)


def _of_entity(label: str, **parts: object) -> Condition:
    test = {f"minecraft:{name}": part for name, part in parts.items()}
    return Condition(label, lambda _: {"type": "minecraft:entity_properties", "entity": "this", "predicate": test})


def _source(face: str) -> Condition:
    """What powers a block from that face. A torch powers all but what it stands or hangs on."""
    found = [
        Condition.block("lever", powered=True),
        Condition.block("#buttons", powered=True),
        Condition.block("redstone_block"),
        Condition.block("#pressure_plates", powered=True),
        Condition.block("#pressure_plates", power=range(1, 16)),
        Condition.block("observer", powered=True, facing=face),
    ]
    hanging = Condition.block("redstone_wall_torch", lit=True)
    if face in SIDES:
        found += [Condition.block(diode, powered=True, facing=face) for diode in ("repeater", "comparator")]
        hanging &= ~Condition.block("redstone_wall_torch", facing=face)
    if face != "up":
        found.append(Condition.block("redstone_torch", lit=True))
    if face != "down":
        found.append(Condition.block("redstone_wire", power=range(1, 16)))
    return Condition.any_of([*found, hanging])
