"""What holds a block in place: the block that it stands or hangs on, and its other half."""

import re

from mgc.sim.engine.resources import Resources
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.geometry import FACES, BlockPos
from mgc.sim.state.level import BlockState, Level

_ON_A_WALL = re.compile(r"minecraft:(ladder|tripwire_hook|\w*wall_(torch|sign|banner|fan))")
_ON_A_FLOOR = re.compile(
    r"minecraft:(\w*(torch|_pressure_plate|_carpet|_banner|rail|_door|cake|candle)|\w+(?<!hanging)_sign"
    r"|redstone_wire|repeater|comparator|snow)"
)
_CONTENT_WITH_ANY_SOLID = ("_sign", "_banner", "cake")
_CONTENT_WITH_A_POST = ("torch", "_pressure_plate", "candle")
_GRASSES = ("short_grass", "tall_grass", "fern", "large_fern", "bush", "sweet_berry_bush", "firefly_bush")
_TALL_FLOWERS = ("sunflower", "lilac", "rose_bush", "peony", "pitcher_plant")


def other_half(position: BlockPos, block: BlockState) -> BlockPos | None:
    """Of a bed, a door or a tall plant."""
    if (part := block.state("part")) in ("head", "foot"):
        return beside(position, str(block.state("facing")), 1 if part == "foot" else -1)
    half = block.state("half")
    return beside(position, "up" if half == "lower" else "down") if half in ("lower", "upper") else None


def soil_of(resources: Resources, block: BlockState) -> str | None:
    """The tag of what a common plant grows on."""
    if resources.is_in("block", block.id, "#crops"):
        return "#supports_crops"
    is_plant = block.id.removeprefix("minecraft:") in (*_GRASSES, *_TALL_FLOWERS) or block.id.endswith("_sapling")
    is_flower = resources.is_in("block", block.id, "#small_flowers") and block.id != "minecraft:wither_rose"
    return "#supports_vegetation" if is_plant or is_flower else None


def is_sturdy(block: BlockState, face: str, margin: float = 0) -> bool:
    """Whether that side is flat and whole, but for a margin around it."""
    axis = next(index for index, step in enumerate(FACES[face]) if step)
    first, second = (index for index in range(3) if index != axis)
    flush = [box for box in block.shape if (box[axis + 3] >= 1 if FACES[face][axis] > 0 else box[axis] <= 0)]
    spots = (margin + 0.01, 0.5, 0.99 - margin)
    return (
        not block.id.endswith("_leaves")
        and all(
            any(box[first] <= a <= box[first + 3] and box[second] <= b <= box[second + 3] for box in flush)
            for a in spots
            for b in spots
        )
    ) or (face == "up" and block.id in ("minecraft:soul_sand", "minecraft:mud"))


def is_held(resources: Resources, level: Level, position: BlockPos, block: BlockState) -> bool:
    """Whether a block could stay there. The other half of a two-block thing is not looked at."""
    if block.state("half") == "upper":
        return True
    if soil := soil_of(resources, block):
        return resources.is_in("block", level.block(beside(position, "down")).id, soil)
    if block.id.endswith((":lever", "_button")):
        face = {"floor": "up", "ceiling": "down"}.get(str(block.state("face")), str(block.state("facing")))
    elif _ON_A_WALL.fullmatch(block.id):
        face = str(block.state("facing"))
    elif _ON_A_FLOOR.fullmatch(block.id):
        face = "up"
    else:
        return True
    support = level.block(beside(position, face, -1))
    if block.id.endswith("_carpet"):
        return not support.is_air
    if block.id.endswith(_CONTENT_WITH_ANY_SOLID):
        return support.is_solid or support.id.endswith(("_sign", "_banner"))
    return is_sturdy(support, face, 7 / 16 if face == "up" and block.id.endswith(_CONTENT_WITH_A_POST) else 0)
