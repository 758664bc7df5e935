"""Writes three_rings.nbt: three round floors between four towers, with a balcony to wait on."""

import math
from pathlib import Path

from mgc import BlockId, Pos
from mgc.kit import Plot

SIZE, HEIGHT, MIDDLE = 43, 36, 21
RADIUS = 15.5
TOP, ROOF = 27, 35
FLOORS: dict[int, tuple[BlockId, BlockId]] = {
    TOP: ("sand", "red_sand"),
    17: ("white_concrete_powder", "cyan_concrete_powder"),
    7: ("gravel", "purple_concrete_powder"),
}

boxes: list[tuple[BlockId, Pos, Pos]] = []


def box(block: BlockId, x: int, y: int, z: int, width: int = 1, height: int = 1, depth: int = 1) -> None:
    boxes.append((block, Pos(x, y, z), Pos(x + width - 1, y + height - 1, z + depth - 1)))


for x in range(SIZE):
    for z in range(SIZE):
        distance, angle = math.hypot(x - MIDDLE, z - MIDDLE), math.atan2(z - MIDDLE, x - MIDDLE)
        if distance <= RADIUS:
            box("barrier", x, ROOF, z)
            for y, colours in FLOORS.items():
                box("tnt", x, y - 1, z)
                box(colours[int(angle / math.tau * 12 + distance / 5 + 12) % 2], x, y, z)
                if x % 5 == z % 5 == 1:
                    box("light", x, y + 3, z)  # It keeps monsters and snow away.
        elif distance <= RADIUS + 1.5:
            # The wall is flush from bottom to top, so there is no ledge to rest on.
            box("barrier", x, 0, z, height=HEIGHT)
            for y in FLOORS:
                box("polished_blackstone_bricks", x, y - 1, z)
                box("sea_lantern" if x == MIDDLE or z == MIDDLE else "smooth_quartz", x, y, z)

for x in (6, 34):
    for z in (6, 34):
        box("polished_blackstone_bricks", x, 2, z, 3, TOP + 2, 3)
        box("polished_blackstone_bricks", x + 1, 0, z + 1, height=2)
        for y in (*FLOORS, TOP + 4):
            box("red_nether_bricks", x, y, z, 3, 1, 3)
        box("shroomlight", x + 1, TOP + 5, z + 1)

box("barrier", 13, TOP + 1, 0, 17, 8, 6)
box("air", 14, TOP + 2, 1, 15, 6, 4)
box("polished_blackstone_bricks", 14, TOP, 1, 15, 1, 4)
box("smooth_quartz", 13, TOP + 1, 0, 17, 1, 5)
box("red_concrete", 15, TOP + 1, 2, 13, 1, 1)
box("red_stained_glass", 13, TOP + 2, 0, 17)
for x in (13, 29):
    box("red_stained_glass", x, TOP + 2, 0, depth=5)
    box("sea_lantern", x, TOP + 2, 0)
box("light", MIDDLE, TOP + 5, 2)

markers: list[tuple[str, Pos] | tuple[str, Pos, int]] = [
    ("lobby", Pos(MIDDLE, TOP + 2, 2)),
    ("podium", Pos(16, TOP + 2, 2)),
    ("floors", Pos(4, 4, 4)),
    ("floors", Pos(38, ROOF, 38)),
]
for turn in range(8):
    angle = turn * math.tau / 8
    place = Pos(MIDDLE + round(10 * math.sin(angle)), TOP + 1, MIDDLE - round(10 * math.cos(angle)))
    markers.append(("start", place, (turn * 45 + 180) % 360 - 180))

Plot(SIZE, HEIGHT, SIZE, tuple(boxes), markers=markers).save(Path(__file__).with_name("three_rings.nbt"))
