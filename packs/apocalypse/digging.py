"""Digs the hole of a crater. Water that reaches its rim fills it to the water's own level, and no higher."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from core import pace

from mgc import option
from mgc.survival import Block, BlockPace, Chunks, Condition, tag

HIGHEST_WALL = option("highest_wall", 64, min=0, max=384, doc="Blocks of hillside that a natural crater cuts through")

WATER_PLANTS = ("kelp", "kelp_plant", "seagrass", "tall_seagrass", "bubble_column")
DIGGABLE = tag(
    "block",
    "diggable",
    *("#mineable/pickaxe", "#mineable/shovel", "#mineable/axe", "#mineable/hoe", "#wool", "#wool_carpets", "#beds"),
    *("#flowers", "#saplings", "#crops", "short_grass", "tall_grass", "fern", "large_fern", "bush", "dead_bush"),
    *("leaf_litter", "cactus", "sugar_cane", "lily_pad", "bamboo", "powder_snow", "glass", "glass_pane", *WATER_PLANTS),
)
WET = tag("block", "wet", "water", *WATER_PLANTS)
STILL_WATER = Condition.block("water", level=0) | Condition.block(WET) & ~Condition.block("water")
PASSABLE = Condition.passable()
DIRECTIONS = 24
QUARTER_OF_THE_RIM = tuple(
    (round(1000 * math.cos(turn * math.tau / DIRECTIONS)), round(1000 * math.sin(turn * math.tau / DIRECTIONS)))
    for turn in range(DIRECTIONS // 4)
)
TREETOPS = 2
"""Layers that are cleared above the highest block that was found, since only some columns are looked at."""

chunks, blocks = Chunks("terrain"), BlockPace()


@dataclass(frozen=True)
class Hole:
    """A bowl half as deep as its radius. Above it is a dome, or else an upright wall that reaches the sky."""

    dimension: int
    x: int
    y: int
    z: int
    radius: int
    is_open_to_the_sky: bool = False

    def square_at(self, y: int) -> int:
        """Of the radius, that many layers above its middle."""
        narrowing = 4 * y * y if y < 0 else 0 if self.is_open_to_the_sky else y * y
        return self.radius * (self.radius + 1) - narrowing


async def dig(hole: Hole) -> None:
    """From the top down. It can be cut short and begun again."""
    centre, is_flooded = Block(hole.x, hole.y, hole.z, hole.dimension), False
    await chunks.load(centre, hole.radius + 1)
    top = await height_of_the_wall(centre, hole.radius) if hole.is_open_to_the_sky else hole.radius
    for y in range(top, -(hole.radius // 2) - 1, -1):
        await pace.spend(45 * (hole.radius // 8 + 2) ** 2)
        await chunks.load(centre, hole.radius + 1)
        middle = centre.offset(0, y, 0)
        if not is_flooded:
            await pace.spend(45 * DIRECTIONS)
            is_flooded = holds_water(middle, math.isqrt(hole.square_at(min(y, 0))) + 1)
        await dig_layer(middle, hole.square_at(y), is_flooded)


async def height_of_the_wall(centre: Block, radius: int) -> int:
    """Above the hillside and its trees, so that nothing is left hanging over the hole."""
    highest = centre.y
    for column in range(25):
        await pace.spend(60)
        x, z = (column % 5 - 2) * radius // 2, (column // 5 - 2) * radius // 2
        highest = max(highest, centre.offset(x, 0, z).surface("ocean_floor").y)
    return min(highest - centre.y + TREETOPS, HIGHEST_WALL)


def holds_water(middle: Block, radius: int) -> bool:
    """Whether water stands on this ring, and has few ways out of it. A pond up the hill has many."""
    wet, leaks = 0, 0
    for step in range(DIRECTIONS):
        along, across = QUARTER_OF_THE_RIM[step // 4]
        x, z = (along * radius + 500) // 1000, (across * radius + 500) // 1000
        for _ in range(step % 4):
            x, z = -z, x
        place = middle.offset(x, 0, z)
        if place.meets(PASSABLE):
            is_wet = place.meets(STILL_WATER)
            wet, leaks = wet + is_wet, leaks + (not is_wet)
            if 3 * leaks >= DIRECTIONS:
                return False
    return wet > 2 * leaks


async def dig_layer(middle: Block, square: int, is_flooded: bool) -> None:
    """First it makes rock of what does not belong in the layer, a block wider. So nothing runs in or out."""
    for margin in (1, 0):
        for half, near, far in strips(square):
            width, depth = 2 * (half + margin), far - near + 2 * margin
            for z in (-far, near):
                await pace.spend(60)
                await blocks.spend((width + 1) * (depth + 1))
                change = dig_out if margin == 0 else seal
                change(middle.offset(-half - margin, 0, z - margin), width, depth, is_flooded)


def strips(square: int) -> Iterator[tuple[int, int, int]]:
    """A disc's rows from `near` to `far` reach `half` to each side, both north and south of its middle."""
    near = 0
    while near * near <= square:
        half = math.isqrt(square - near * near)
        far = math.isqrt(square - half * half)
        pace.charge(100)
        yield half, near, far
        near = far + 1


def seal(corner: Block, x: int, z: int, is_flooded: bool) -> None:
    if is_flooded:
        corner.fill(x, 0, z, "tuff", only="#air")
    else:
        corner.fill(x, 0, z, "tuff", only=WET)


def dig_out(corner: Block, x: int, z: int, is_flooded: bool) -> None:
    if is_flooded:
        corner.fill(x, 0, z, "water", only=DIGGABLE)
    else:
        corner.fill(x, 0, z, "air", only=DIGGABLE)
