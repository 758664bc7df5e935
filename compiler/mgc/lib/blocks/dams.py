"""Stops liquid where it runs out of a box, with structure voids, which nobody sees or bumps into.

Removing it would not do. An emptied cell keeps its scheduled tick, so a flow that fills it again can go on at once.
Sources are never touched, so no lake beside the box loses anything.
"""

from enum import Enum

from mgc.lang.primitives import store
from mgc.lib.blocks.areas import Area
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, build_time, change, current_game, shared

__library__ = "inline"

FLOW_TICKS = 5
"""Water goes on by one block in this time, and lava takes longer."""
_STRIP = 32
"""A side is looked at in strips, as a command takes at most 32,768 blocks."""
_ARGUMENTS = SCRATCH.at("dam")
_LIQUIDS, _DAM = ("minecraft:water", "minecraft:lava"), "minecraft:structure_void"
_SPREADING, _FALLING = range(1, 8), 8


class Damming(Enum):
    BUILD = 0
    REMOVE = 1
    """What was held back runs again."""
    REMOVE_QUIETLY = 2
    """No block is updated."""


@build_time
def _working() -> str:
    liquids = current_game().add_json("tags/block", "mgc/liquids", {"values": list(_LIQUIDS)})
    box, count, storage = "~ ~ ~ ~$(w) ~$(h) ~$(d)", "#mgc.count <ns>.local", f"storage <ns>:mgc {_ARGUMENTS.path}"

    def damming(*levels: int) -> list[str]:
        return [f"$fill {box} {_DAM} replace {liquid}[level={level}]" for liquid in _LIQUIDS for level in levels]

    def removing(work: Damming, manner: str) -> str:
        filling = f"fill {box} minecraft:air replace {_DAM}{manner}"
        return f"$execute if data {storage}{{work:{work.value}}} run return run {filling}"

    on_a_strip = raw_function(
        "dam/work",
        "# Builds or removes dams. Copying a strip onto itself counts its liquid",
        removing(Damming.REMOVE, ""),
        removing(Damming.REMOVE_QUIETLY, " strict"),
        f"$execute store result score {count} run clone {box} ~ ~ ~ strict filtered #{liquids} force",
        f"execute if score {count} matches 0 run return 0",
        *damming(_FALLING),
        f"execute if data {storage}{{is_floor:1}} run return 0",
        *damming(*_SPREADING),
    )
    there = "$execute in $(dimension) positioned $(x) $(y) $(z)"
    return raw_function(
        "dam/look",
        "# Goes on only if a strip is not all air",
        f"scoreboard players set {count} 0",
        f"{there} store result score {count} if blocks {box} ~ ~ ~ masked",
        f"{there} if score {count} matches 1.. run function {on_a_strip} with {storage}",
    )


@shared
def _work_on(x: int, y: int, z: int, width: int, height: int, depth: int, is_floor: int) -> None:
    sizes = (("w", width - 1), ("h", height - 1), ("d", depth - 1))
    for key, number in (("x", x), ("y", y), ("z", z), *sizes, ("is_floor", is_floor)):
        store(int, _ARGUMENTS.at(key), number)
    change(t"function {_working()} with {_ARGUMENTS}")


def dam(box: Area, work: Damming) -> None:
    """In the layer under it, and those on its four sides. Nothing gets past if they are built every `FLOW_TICKS`."""
    _ARGUMENTS.at("dimension").assign(box.dimension)
    store(int, _ARGUMENTS.at("work"), work.value)
    for step in range(0, box.width, _STRIP):
        x, width = box.x + step, min(box.width - step, _STRIP)
        _work_on(x, box.y - 1, box.z, width, 1, box.depth, 1)
        for z in (box.z - 1, box.z + box.depth):
            _work_on(x, box.y, z, width, box.height, 1, 0)
    for step in range(0, box.depth, _STRIP):
        for x in (box.x - 1, box.x + box.width):
            _work_on(x, box.y, box.z + step, 1, box.height, min(box.depth - step, _STRIP), 0)
