"""Items that are drawn at random, by weight."""

import zlib
from copy import copy
from string.templatelib import Template
from typing import Any, Self

from mgc.lang.ids import ItemId
from mgc.lang.items import Item, as_item
from mgc.lang.players import Audience
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import CompileError, Place, between, build_time, change, context_of, current_game

__library__ = "inline"

type Amount = int | tuple[int, int]
"""A number, or the least and the most."""

_MOST_ITEMS, _MOST_ROLLS, _HEAVIEST = 6400, 100, 1_000_000
_RECEIVER = "mgc.receiver"


@build_time
class Loot:
    """Draws one of its entries, `rolls` times. An entry is an item, another `Loot`, or None for nothing.

    `count` is how many of an item each draw gives. `weight` is how likely this is as an entry of another, where a
    plain item has 1. `first + second` gives all that both give.
    """

    def __init__(self, *entries: Item | ItemId | Loot | None, count: Amount = 1, rolls: Amount = 1, weight: int = 1):
        given: tuple[Any, ...] = entries  # mypy would compare every id with every other to narrow their type.
        if not given or not all(entry is None or isinstance(entry, str | Item | Loot) for entry in given):
            hint = 'Write `Loot("bow", Loot("arrow", count=(4, 16), weight=3))`, or put `*` before a list.'
            raise CompileError("each entry of a `Loot` is an item, another `Loot` or None", hint)
        self._weight = _whole(weight, 1, _HEAVIEST, "a weight")
        how_many = _provider(count, _MOST_ITEMS, "a count")
        if count != 1 and any(isinstance(entry, Loot) for entry in given):
            raise CompileError("`count` is for plain items, and an entry is a `Loot`", "Give that its own `count`.")
        drawn = tuple(as_item(entry) if isinstance(entry, str) else entry for entry in given)
        self._pools: tuple[_Pool, ...] = ((_provider(rolls, _MOST_ROLLS, "the rolls"), how_many, drawn),)

    @build_time
    def __add__(self, other: Loot) -> Self:
        if not isinstance(other, Loot):
            raise CompileError("only a `Loot` can be added to a `Loot`", 'Write `… + Loot("bread")`.')
        both = copy(self)
        both._pools += other._pools
        return both

    def give(self, who: Audience) -> None:
        """Draws for each player, and gives them the items. What does not fit is dropped."""
        who._players._each(lambda player: change(t"function {self._giving()}", context=t"as {player} at @s"))

    @build_time
    def _giving(self) -> str:
        """`loot give` destroys what does not fit. So the stacks are drawn onto the ground, and moved from there."""
        table, here = self._file(), "type=minecraft:item,distance=..0.01"
        return raw_function(
            f"loot/give_{table.rpartition('/')[2]}",
            "# Draws loot for a player",
            f"execute unless loaded ~ ~ ~ run return run loot give @s loot {table}",
            f"tag @e[{here}] add mgc.older",
            f"loot spawn ~ ~ ~ loot {table}",
            f"tag @s add {_RECEIVER}",
            f"execute as @e[{here},tag=!mgc.older] run function {_handing_over()}",
            f"tag @s remove {_RECEIVER}",
            f"tag @e[{here}] remove mgc.older",
        )

    def put_in(self, container: Place) -> None:
        """Draws into the container at a place, beside what it holds. What does not fit is lost."""
        change(t"loot insert ~ ~ ~ loot {self._file()}", context=context_of(container))

    def _spawn(self, place: Template, count: int) -> None:
        for _ in range(count):
            change(t"loot spawn ~ ~ ~ loot {self._file()}", context=place)

    @build_time
    def _file(self) -> str:
        table = self._table()
        return current_game().add_json("loot_table", f"mgc/loot/{zlib.crc32(repr(table).encode()):08x}", table)

    def _table(self) -> dict[str, object]:
        pools = [
            {"rolls": rolls, "entries": [_entry(entry, count) for entry in entries]}
            for rolls, count, entries in self._pools
        ]
        return {"pools": pools}


type _Pool = tuple[object, object, tuple[Item | Loot | None, ...]]
"""Its rolls, its count and its entries."""


def _handing_over() -> str:
    contents = {"type": "minecraft:slot_range", "source": "this", "slots": "contents"}
    pool = {"rolls": 1, "entries": [{"type": "minecraft:slots", "slot_source": contents}]}
    table = current_game().add_json("loot_table", "mgc/loot/contents", {"pools": [pool]})
    is_full = " ".join(f"if items entity @s container.{slot} *" for slot in range(36))
    return raw_function(
        "loot/hand_over",
        "# Moves a stack into a free slot, or else leaves it to be picked up as far as it fits",
        f"execute as @a[tag={_RECEIVER}] {is_full} run return 0",
        f"loot give @a[tag={_RECEIVER}] loot {table}",
        "kill @s",
    )


def _entry(entry: Item | Loot | None, count: object) -> dict[str, object]:
    if entry is None:
        return {"type": "minecraft:empty"}
    if isinstance(entry, Loot):
        return {"type": "minecraft:loot_table", "value": entry._table(), "weight": entry._weight}
    return entry._loot_entry({"type": "minecraft:set_count", "count": count})


def _whole(number: object, low: int, high: int, what: str) -> int:
    if not isinstance(number, int):
        raise CompileError(f"{what} is a whole number, and not {number!r}")
    return int(between(number, low, high, what))


def _provider(amount: Amount, most: int, what: str) -> object:
    if not isinstance(amount, tuple) or len(amount) != 2:
        if not isinstance(amount, int):
            raise CompileError(
                f"{what} cannot be {amount!r}", "Write a whole number, or the least and the most: `(2, 5)`."
            )
        return _whole(amount, 0, most, what)
    low = _whole(amount[0], 0, most, what)
    return {"type": "minecraft:uniform", "min": low, "max": _whole(amount[1], low, most, what)}
