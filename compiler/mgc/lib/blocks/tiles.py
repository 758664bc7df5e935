"""Looks at, erases and copies one tile of an area, if what is left of the tick's allowance covers that.

No block is updated, so nothing flows, falls or pops off. A chore that runs out of room can be done again later.
"""

from enum import Enum

from mgc.lang.primitives import store
from mgc.lib.blocks.sites import hull
from mgc.lib.support.allowance import MOST_BLOCKS, MOST_TILES, TILE_HEIGHT, TILE_SIDE
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, build_time, change, namespace, query, shared

__library__ = "inline"

TILE = SCRATCH.at("tile")
"""What a chore is given: `chore`, `number`, the dimensions `source` and `target`, and the shift `dx, dy, dz`."""
WITH_THE_TILE = "with storage <ns>:mgc scratch.tile"
ROOM, EFFORT, FOUND, COUNT = (f"#mgc.{name} <ns>.local" for name in ("room", "effort", "found", "count"))
"""The blocks that may still be changed, those that may still be compared, and what the chores have found."""
STOP_WITHOUT_ROOM = f"execute if score {ROOM} matches ..-1 run return 0"
PAYING = (f"scoreboard players operation {ROOM} -= {COUNT}", STOP_WITHOUT_ROOM)
_BOX, _THERE = "~ ~ ~ ~$(w) ~$(h) ~$(d)", "~$(dx) ~$(dy) ~$(dz)"
COUNTING = f"store result score {COUNT} if blocks {_BOX} ~ ~ ~ masked"
"""Comparing a box with itself counts its blocks that are not air."""
ERASING = (
    f"$execute {COUNTING}",
    *PAYING,
    f"$execute if score {COUNT} matches 1.. run fill {_BOX} minecraft:air strict",
)


class Chore(Enum):
    NOTE = 0
    """A tally that takes what it finds for what the map was built with."""
    LOOK = 1
    ERASE = 2
    COPY = 3
    CARRY = 4
    """Copies between dimensions, whose blocks no command compares."""
    BUILD = 5
    TALLY = 6
    CLEAR = 7
    PASTE = 8


def reading(key: str) -> str:
    """The command that copies a number from the tile to the score `#mgc.<key>`."""
    return f"execute store result score #mgc.{key} <ns>.local run data get storage <ns>:mgc scratch.tile.{key}"


def define_chore(chore: Chore, *lines: str) -> None:
    """Its lines run at the tile's lowest corner. `w, h, d` lead from there to the highest."""
    name = raw_function(f"tile/{chore.name.lower()}", *lines)
    arguments = f" {WITH_THE_TILE}" * any(line.startswith("$") for line in lines)
    _choosing(f"execute if score #mgc.chore <ns>.local matches {chore.value} run function {name}{arguments}")


def _choosing(*lines: str) -> str:
    return raw_function("tile/choose", "# Does the chore that the tile names", reading("chore"), *lines)


def _each(key: str, axis: int, count: int, part: str, action: str) -> list[str]:
    """The lines that act on each part of a box that differs from its copy."""
    steps = (" ".join(f"~{step}" if index == axis else "~" for index in range(3)) for step in range(count))
    return [
        f"$execute if score #mgc.{key} <ns>.local matches {number}.. positioned {step}"
        f" unless blocks ~ ~ ~ {part} {_THERE} all run {action}"
        for number, step in enumerate(steps)
    ]


def _define_copying() -> None:
    """`clone` sets every block of its box, even one that stays the same, so the differences are narrowed down."""
    row = raw_function(
        "tile/copy_row",
        "# Copies the blocks of a row that differ",
        f"scoreboard players operation {ROOM} -= #mgc.w <ns>.local",
        f"scoreboard players remove {ROOM} 1",
        STOP_WITHOUT_ROOM,
        *_each("w", 0, TILE_SIDE, "~ ~ ~", f"clone ~ ~ ~ ~ ~ ~ {_THERE} strict"),
    )
    layer = raw_function(
        "tile/copy_layer",
        "# Copies the rows of a layer that differ",
        STOP_WITHOUT_ROOM,
        f"scoreboard players remove {EFFORT} {2 * TILE_SIDE**2}",
        *_each("d", 2, TILE_SIDE, "~$(w) ~ ~", f"function {row} {WITH_THE_TILE}"),
    )
    onto_air = "if score #mgc.is_air <ns>.local matches 1"
    define_chore(
        Chore.COPY,
        "# Copies the layers of a tile that differ. Onto air, one command copies all that is not air",
        f"$execute if blocks {_BOX} {_THERE} all run return 0",
        f"scoreboard players add {FOUND} 1",
        f"scoreboard players remove {EFFORT} {MOST_BLOCKS}",
        f"$execute positioned {_THERE} {COUNTING}",
        f"execute store success score #mgc.is_air <ns>.local if score {COUNT} matches 0",
        f"scoreboard players set {COUNT} 0",
        f"$execute {onto_air} {COUNTING}",
        *PAYING,
        f"$execute {onto_air} run clone {_BOX} {_THERE} strict masked",
        *map(reading, "whd"),
        *_each("h", 1, TILE_HEIGHT, "~$(w) ~ ~$(d)", f"function {layer} {WITH_THE_TILE}"),
    )
    define_chore(
        Chore.CARRY,
        "# Copies a tile to another dimension",
        reading("count"),
        *PAYING,
        f"$clone {_BOX} to $(target) {_THERE} strict",
    )


@build_time
def _working() -> str:
    found = f"scoreboard players operation {FOUND} += {COUNT}"
    define_chore(Chore.LOOK, "# Counts the blocks of a tile that are not air", f"$execute {COUNTING}", found)
    define_chore(Chore.ERASE, "# Turns a tile into air", *ERASING)
    _define_copying()
    refuse = f"run return run scoreboard players set {ROOM} -1"
    return raw_function(
        "tile/work",
        "# Goes to a tile. After a restart its chunks may be missing, and it would seem to need nothing",
        f"$execute in $(source) unless loaded $(x) 0 $(z) {refuse}",
        f"$execute in $(target) positioned $(x) 0 $(z) unless loaded ~$(dx) 0 ~$(dz) {refuse}",
        f"scoreboard players remove {EFFORT} {MOST_BLOCKS}",
        f"$execute in $(source) positioned $(x) $(y) $(z) run function {_choosing()}",
    )


def begin_a_turn() -> None:
    for name, amount in (("room", MOST_BLOCKS), ("effort", MOST_TILES * MOST_BLOCKS), ("found", 0)):
        change(t"scoreboard players set #mgc.{name:raw} {namespace()}.local {amount}")


def tally(name: str) -> int:
    """`room`, `effort` or `found`. The first is negative if the last chore could not be finished."""
    return query(t"scoreboard players get #mgc.{name:raw} {namespace()}.local")


@shared
def _work_on(x0: int, y0: int, z0: int, x1: int, y1: int, z1: int) -> None:
    """Does the chore in `TILE` on a box that is no larger than a tile."""
    w, h, d = x1 - x0, y1 - y0, z1 - z0
    if min(w, h, d) >= 0:
        volume = (w + 1) * (h + 1) * (d + 1)
        for key, number in (("x", x0), ("y", y0), ("z", z0), ("w", w), ("h", h), ("d", d), ("count", volume)):
            store(int, TILE.at(key), number)
        change(t"function {_working()} with {TILE}")


@shared
def work_around(
    spares: bool, shift_x: int, shift_y: int, shift_z: int, x0: int, y0: int, z0: int, x1: int, y1: int, z1: int
) -> None:
    """Works on a box, or with `spares` on the six that are left of it around the shifted `hull`."""
    if not spares:
        _work_on(x0, y0, z0, x1, y1, z1)
        return
    west, bottom, north, east, top, south = hull()
    west, bottom, north = max(west + shift_x, x0), max(bottom + shift_y, y0), max(north + shift_z, z0)
    east, top, south = min(east + shift_x, x1), min(top + shift_y, y1), min(south + shift_z, z1)
    _work_on(x0, y0, z0, x1, min(bottom - 1, y1), z1)
    _work_on(x0, max(top + 1, y0), z0, x1, y1, z1)
    _work_on(x0, bottom, z0, min(west - 1, x1), top, z1)
    _work_on(max(east + 1, x0), bottom, z0, x1, top, z1)
    _work_on(west, bottom, z0, east, top, min(north - 1, z1))
    _work_on(west, bottom, max(south + 1, z0), east, top, z1)
