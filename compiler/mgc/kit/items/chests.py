"""Containers that a round fills with loot. Each is noted in storage first, and put back as it was afterwards."""

from string.templatelib import Template
from typing import Any, cast

from mgc import Block, Game, Loot, Place, Spot
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.rounds import Arena
from mgc.kit.common.parts import Places, at_each, checked_places
from mgc.lib.support.dimensions import pasted_id
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import (
    SCRATCH,
    CompileError,
    Stored,
    build_time,
    change,
    context_of,
    current_game,
    instance_number,
    namespace,
    query,
    require,
    shared,
)

__library__ = "inline"

_FILLED, _DUE = Stored("chests.filled"), Stored("chests.due")
"""Each entry has a position, and what was there. The due ones wait for their chunks to load."""
_ENTRY, _LEFT = SCRATCH.at("chest"), SCRATCH.at("chests")
_CONTAINERS = (
    *("minecraft:chest", "minecraft:trapped_chest", "#minecraft:copper_chests", "minecraft:barrel"),
    *("#minecraft:shulker_boxes", "minecraft:dispenser", "minecraft:dropper", "minecraft:hopper", "minecraft:crafter"),
)
_SIDES = ("south", "west", "north", "east")
_PUTTING_BACK = "chests/put_back"


def _install(game: Game) -> str:
    game.add_cleanup(storage=("chests",))
    game.on_uninstall(_stop)
    return "#" + game.add_json("tags/block", "mgc/containers", {"values": list(_CONTAINERS)})


def _stop() -> None:
    change(t"schedule clear {namespace()}:mgc/{_PUTTING_BACK}")


class Chests(AddOn):
    """Fills the container at each of its places from `loot` as a round starts, and puts back what it held afterwards.

    A place may be in a container or on top of one. At any other place in the air, a chest stands for the round.

    Chests, barrels, shulker boxes, hoppers, droppers, dispensers and crafters work. Each half of a double chest is a
    container of its own. A chest that is put up faces as its landmark does.
    """

    def __init__(self, loot: Loot, at: Places = ()) -> None:
        super().__init__()
        _require_loot(loot)
        self._loot = loot
        self.at = checked_places(at)
        """Holds the places whose containers are filled as a round starts."""

    def _attach(self, arena: Arena[Any]) -> None:
        super()._attach(arena)
        arena._map.holds_loot = True

    def fill(self, at: Places, loot: Loot | None = None) -> None:
        """Fills more containers, or the same again, in place of what they hold. A place must be loaded."""
        table = _require_loot(self._loot if loot is None else loot)._file()
        at_each(at, lambda place: self._fill_at(place, table))

    def refill(self) -> None:
        """Draws again for each container that has been filled in this round and still stands."""
        _LEFT.assign([])
        change(t"data modify {_LEFT} append from {_FILLED}[{{{self._mine:raw}}}]")
        change(t"function {_refilling()}")

    @property
    def _mine(self) -> Template:
        return t'arena:{instance_number(self)},part:"{self._state_key}"'

    def _fill_at(self, place: Place, table: str) -> None:
        if query(t"execute if loaded ~ ~ ~", context=context_of(place)):
            change(t'data modify {_ENTRY} set value {{{self._mine:raw},table:"{table}"}}')
            block = Block.of(place)
            _fill(block.x, block.y, block.z, block.dimension, cast(Any, place).yaw if _has_a_yaw(type(place)) else 0)

    def _started(self) -> None:
        change(t"function {_putting_back()}")
        self.fill(self.at)

    def _closing(self) -> None:
        filled = t"{_FILLED}[{{arena:{instance_number(self)}}}]"
        change(t"data modify {_DUE} append from {filled:raw}")
        change(t"data remove {filled:raw}")
        change(t"function {_putting_back()}")


@build_time
def _has_a_yaw(kind: type) -> bool:
    return issubclass(kind, Spot) or "yaw" in getattr(kind, "__dataclass_fields__", ())


@build_time
def _require_loot(loot: Loot) -> Loot:
    if not isinstance(loot, Loot):
        raise CompileError("a chest is filled from a `Loot`", 'Write `Loot("bread", "bow", rolls=3)`.')
    return loot


@shared
def _fill(x: int, y: int, z: int, dimension: int, yaw: int) -> None:
    """`_ENTRY` says for whom, and from which table."""
    is_on_top = t"execute if block ~ ~ ~ #minecraft:air if block ~ ~-1 ~ {require(_install)}"
    height = y - query(is_on_top, context=Block(x, y, z, dimension)._context())
    where = t'{{dimension:"{pasted_id(dimension):raw}",x:{x},y:{height},z:{z}}}'
    change(t"data modify {_ENTRY}.at set value {where:raw}")
    for quarter, side in enumerate(_SIDES):
        if (yaw + 45) // 90 % 4 == quarter:
            _ENTRY.at("facing").assign(side)
    change(t"function {_filling()} with {_ENTRY}", context=Block(x, height, z, dimension)._context())


def _spelled(place: Stored) -> str:
    return f"storage {current_game().namespace}:mgc {place.path}"


@build_time
def _filling() -> str:
    """A container that is filled twice keeps its first note, also if that was another arena's."""
    entry, containers, known = _spelled(_ENTRY), require(_install), f"{_spelled(_FILLED)}[{{at:$(at)}}]"
    return raw_function(
        "chests/fill",
        "# Notes what a container holds, and gives it a loot table, which the game draws from when it is first opened",
        f"execute if block ~ ~ ~ #minecraft:air run data modify {entry}.was.air set value true",
        "$execute if block ~ ~ ~ #minecraft:air run setblock ~ ~ ~ minecraft:chest[facing=$(facing)]",
        f"execute unless block ~ ~ ~ {containers} run return fail",
        *(f"data modify {entry}.was.{key} set from block ~ ~ ~ {key}" for key in ("Items", "LootTable")),
        f"data modify {entry}.was merge value {{}}",
        f"$data modify {entry}.was set from {known}.was",
        f"$data remove {known}",
        f"data modify {_spelled(_FILLED)} append from {entry}",
        '$data merge block ~ ~ ~ {LootTable:"$(table)",LootTableSeed:0L}',
    )


def _for_each_left(name: str, *lines: str) -> str:
    """A function that runs the lines at each container in `_LEFT`, whose entry is the first there."""
    left, visit = _spelled(_LEFT), raw_function(f"chests/{name}/one", *lines)
    going = raw_function(
        f"chests/{name}/at", f"$execute in $(dimension) positioned $(x) $(y) $(z) run function {visit}"
    )
    return raw_function(
        f"chests/{name}/each",
        f"execute unless data {left}[0] run return 0",
        f"function {going} with {left}[0].at",
        f"data remove {left}[0]",
        "function <self>",
    )


@build_time
def _refilling() -> str:
    table = f"{_spelled(_LEFT)}[0].table"
    return _for_each_left(
        "refill", f"execute if block ~ ~ ~ {require(_install)} run data modify block ~ ~ ~ LootTable set from {table}"
    )


@build_time
def _putting_back() -> str:
    left, due = _spelled(_LEFT), _spelled(_DUE)
    each = _for_each_left(
        "put_back",
        f"execute unless loaded ~ ~ ~ run return run data modify {due} append from {left}[0]",
        f"execute unless block ~ ~ ~ {require(_install)} run return 0",
        *(f"data remove block ~ ~ ~ {key}" for key in ("LootTable", "Items")),
        *(f"data modify block ~ ~ ~ {key} set from {left}[0].was.{key}" for key in ("Items", "LootTable")),
        f"execute if data {left}[0].was.air run setblock ~ ~ ~ minecraft:air",
    )
    return raw_function(
        _PUTTING_BACK,
        "# Gives containers back what they held before a round, each as soon as it is loaded",
        f"execute unless data {due}[0] run return 0",
        f"data modify {left} set from {due}",
        f"data remove {due}",
        f"function {each}",
        f"execute if data {due}[0] run schedule function <self> 4t",
    )
