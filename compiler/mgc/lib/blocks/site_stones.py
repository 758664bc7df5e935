"""A block under the corner of each site says how large the site is. A crash can undo a claim, and leave the blocks."""

from string.templatelib import Template

from mgc.lang.primitives import store
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, attempt, build_time, change, query

__library__ = "inline"

LEVEL = 174
"""Below the tallest site, with its margin or its flag."""
LEAVE, REMOVE = -1, 0
_BASE = 512
STONE = 'minecraft:structure_block{name:"mgc:site",mode:"DATA"}'
"""In this mode it does nothing, and only an op can break it. Its seed is the size."""
_ARGUMENTS = SCRATCH.at("stone")


def packed(width: int, height: int, depth: int) -> int:
    return (width * _BASE + height) * _BASE + depth


def unpacked(size: int) -> tuple[int, int, int]:
    return size // _BASE // _BASE, size // _BASE % _BASE, size % _BASE


def visit(x: int, z: int, size: int) -> int:
    """Gives the size on the stone that is there, or 0. Lays one of this size if there is none. The chunk is loaded."""
    for key, number in (("x", x), ("z", z), ("size", size)):
        store(int, _ARGUMENTS.at(key), number)
    return attempt(t"function {_visiting()} with {_ARGUMENTS}")


def mark(x: int, z: int, design: int) -> bool:
    """Notes on the stone what the site holds. False if there is no stone."""
    change(t'data modify block ~ ~ ~ metadata set value "{design}"', context=_at(x, z))
    return has_mark(x, z, design)


def has_mark(x: int, z: int, design: int) -> bool:
    return query(t'execute if data block ~ ~ ~ {{name:"mgc:site",metadata:"{design}"}}', context=_at(x, z)) > 0


def _at(x: int, z: int) -> Template:
    return t"in minecraft:overworld positioned {x} {LEVEL} {z}"


@build_time
def _visiting() -> str:
    at, size = f"$execute in minecraft:overworld positioned $(x) {LEVEL} $(z)", "#mgc.size <ns>.local"
    is_there = f"if block ~ ~ ~ {STONE}"
    return raw_function(
        "site/stone",
        "# Reads, lays or removes the block that marks a site",
        f"$scoreboard players set {size} $(size)",
        f"{at} if score {size} matches {REMOVE} {is_there} run setblock ~ ~ ~ minecraft:air",
        f"{at} {is_there} run return run data get block ~ ~ ~ seed",
        f"{at} if score {size} matches 1.. run setblock ~ ~ ~ {STONE[:-1]},seed:$(size)L}} keep",
        "return 0",
    )
