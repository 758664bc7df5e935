"""Writes sky_spiral.nbt: five stages of jumps that wind up to the top of a tower."""

import math
from dataclasses import dataclass
from pathlib import Path

from mgc import BlockId, Id, Pos
from mgc.kit import Plot

SIZE, HEIGHT, MIDDLE = 63, 40, 31
GROUND = 8
ORBIT, SHRINKING = 24, 1.6
"""The spiral's radius at the start, and what it loses with each radian."""


@dataclass(frozen=True)
class Stage:
    ground: BlockId
    rock: BlockId
    trunk: BlockId
    crown: BlockId
    step: BlockId
    """What a jump upwards lands on."""
    jumps: str
    """The gap of each in blocks, with + if it goes up a block, and - if it goes down."""


STAGES = [
    Stage("moss_block", "dirt", "cherry_log", Id("cherry_leaves[persistent=true]"), "oak_log", "1 2 1+ 2 2 2+ 2 1+"),
    Stage(
        "sandstone",
        "terracotta",
        "jungle_log",
        Id("oak_leaves[persistent=true]"),
        "orange_terracotta",
        "2 2+ 2 3 1+ 2+ 2 2+",
    ),
    Stage(
        "snow_block",
        "blue_ice",
        "spruce_log",
        Id("spruce_leaves[persistent=true]"),
        "packed_ice",
        "2+ 2 2+ 3- 2+ 2 2+ 3",
    ),
    Stage(
        "red_nether_bricks", "blackstone", "crimson_stem", "nether_wart_block", "shroomlight", "2+ 3 2+ 3 2+ 2+ 3 2+"
    ),
    Stage("end_stone_bricks", "end_stone", "purpur_pillar", "amethyst_block", "obsidian", "3 2+ 3 3 2+ 3 2+ 2+"),
]

boxes: list[tuple[BlockId, Pos, Pos]] = []
markers: list[tuple[str, Pos] | tuple[str, Pos, int]] = []
type Cell = tuple[int, int]


def column(block: BlockId, cell: Cell, bottom: int, top: int) -> None:
    boxes.append((block, Pos(cell[0], bottom, cell[1]), Pos(cell[0], top, cell[1])))


def disc(middle: Cell, radius: float) -> list[Cell]:
    span = range(-int(radius), int(radius) + 1)
    return [(middle[0] + x, middle[1] + z) for x in span for z in span if math.hypot(x, z) <= radius]


def on_spiral(angle: float, outwards: float = 0) -> Cell:
    radius = ORBIT - SHRINKING * angle + outwards
    return MIDDLE + round(radius * math.cos(angle)), MIDDLE + round(radius * math.sin(angle))


def gap(first: list[Cell], second: list[Cell]) -> float:
    return min(math.hypot(max(abs(x - a) - 1, 0), max(abs(z - b) - 1, 0)) for x, z in first for a, b in second)


def farthest(angle: float, behind: list[Cell], widest: float, radius: float) -> float:
    """How far along the spiral a disc can lie, and still be within that gap."""
    while gap(behind, disc(on_spiral(angle + 0.01), radius)) <= widest:
        angle += 0.01
    return angle


def island(middle: Cell, y: int, radius: float, ground: BlockId, rock: BlockId) -> None:
    for cell in disc(middle, radius):
        column(rock, cell, y - 1 - int(1.3 * (radius - math.dist(cell, middle))), y - 1)
        column(ground, cell, y, y)
    column("light", middle, y + 3, y + 3)  # It keeps monsters and snow away.


def tree(cell: Cell, y: int, stage: Stage) -> None:
    for height, radius in ((5, 2.3), (6, 1.5), (7, 1)):
        for leaf in disc(cell, radius):
            column(stage.crown, leaf, y + height, y + height)
    column(stage.rock, cell, y - 1, y)
    column(stage.trunk, cell, y + 1, y + 5)


def checkpoint(number: int, middle: Cell, y: int, facing: Cell) -> None:
    for cell in disc(middle, 1.5):
        column("gold_block", cell, y, y)
    yaw = round(math.degrees(math.atan2(middle[0] - facing[0], facing[1] - middle[1])))
    markers.append((f"checkpoint {number}", Pos(middle[0], y + 1, middle[1]), yaw))


home_x, home_z = home = on_spiral(-0.27)
island(home, GROUND, 5.4, "moss_block", "dirt")
for number, cell in enumerate(cell for cell in disc(home, 5.4) if math.dist(cell, home) > 4.4 and cell[1] < home_z + 3):
    column(("allium", "short_grass", "oxeye_daisy", "short_grass", "poppy")[number % 5], cell, GROUND + 1, GROUND + 1)
markers += [
    ("lobby", Pos(home_x, GROUND + 1, home_z - 2)),
    ("start", Pos(home_x, GROUND + 1, home_z + 3)),
    ("podium", Pos(home_x - 3, GROUND + 1, home_z + 1)),
]

angle, y = 0.0, GROUND
for number, stage in enumerate(STAGES, 1):
    island(on_spiral(angle), y, 2.3, stage.ground, stage.rock)
    tree(on_spiral(angle, 3), y, stage)
    checkpoint(number, on_spiral(angle), y, on_spiral(angle + 0.25))
    behind = disc(on_spiral(angle), 2.3)
    for jump in stage.jumps.split():
        rise = jump.count("+") - jump.count("-")
        angle, y = farthest(angle, behind, min(int(jump[0]) + 0.3, 3), 0), y + rise
        behind = [on_spiral(angle)]
        column(stage.rock, behind[0], y - 1, y - 1)
        column(stage.step if rise > 0 else stage.ground, behind[0], y, y)
        column("light", behind[0], y + 3, y + 3)
    if number < len(STAGES):
        angle = farthest(angle, behind, 2, 2.3)

# The tower's top reaches out to within a jump of the last stone.
tower = (MIDDLE, MIDDLE)
crown = next(radius / 2 for radius in range(6, 30) if gap(behind, disc(tower, radius / 2)) <= 3)
island(tower, GROUND, 5.4, "moss_block", "stone")
for cell in disc(tower, 2.3):
    column("quartz_bricks", cell, GROUND + 1, y)
    for band in range(GROUND + 4, y, 5):
        column("sea_lantern", cell, band, band)
island(tower, y, crown, "smooth_quartz", "quartz_bricks")
for cell in disc(tower, crown - 1):
    if int(math.dist(cell, tower)) % 2:
        column("light_blue_concrete", cell, y, y)
checkpoint(len(STAGES) + 1, tower, y, home)

Plot(SIZE, HEIGHT, SIZE, tuple(boxes), markers=markers).save(Path(__file__).with_name("sky_spiral.nbt"))
