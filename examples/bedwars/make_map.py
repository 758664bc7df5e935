"""Writes four_winds.schem: four home islands, four diamond islands and a middle, each a quarter turn from the last."""

import math
import random
from pathlib import Path

from mgc import BlockId, Id, Pos
from mgc.kit import Plot

SIZE, HEIGHT, MIDDLE, GROUND = 79, 28, 39, 11
SIDES = {"red": "cherry", "blue": "spruce", "green": "oak", "yellow": "birch"}
"""Each with its trees, clockwise from the south."""
COMPASS = ("south", "west", "north", "east")
ROCKS = ("stone", "stone", "andesite", "tuff", "cobblestone")
FLOWERS = ("short_grass", "short_grass", "poppy", "azure_bluet", "cornflower", "dandelion")

blocks: dict[Pos, BlockId] = {}
markers: list[tuple[str, Pos, int]] = []


class Quarter:
    """Builds with x across, y up from the grass and z away from the middle. All four come out alike, to be fair."""

    def __init__(self, turns: int) -> None:
        self.turns, self.random = turns, random.Random(4)
        self.outwards, self.inwards = COMPASS[turns], COMPASS[turns - 2]

    def at(self, x: int, y: int, z: int) -> Pos:
        for _ in range(self.turns):
            x, z = -z, x
        return Pos(MIDDLE + x, GROUND + y, MIDDLE + z)

    def box(self, block: str, x: int, y: int, z: int, width: int = 1, height: int = 1, depth: int = 1) -> None:
        for across in range(x, x + width):
            for up in range(y, y + height):
                for away in range(z, z + depth):
                    blocks[self.at(across, up, away)] = Id(block)

    def mark(self, name: str, x: int, y: int, z: int, yaw: int = 180) -> None:
        markers.append((name, self.at(x, y, z), (yaw + 90 * self.turns + 180) % 360 - 180))

    def island(self, x: int, z: int, radius: float, ore: str) -> None:
        for across in range(-int(radius), int(radius) + 1):
            for away in range(-int(radius), int(radius) + 1):
                if (inland := radius - math.hypot(across, away)) >= 0:
                    self.box("grass_block", x + across, 0, z + away)
                    for down in range(1, min(int(1.5 + inland * self.random.uniform(0.9, 1.4)), GROUND) + 1):
                        rock = self.random.choice((*ROCKS, *ROCKS, ore))
                        self.box("dirt" if down == 1 else rock, x + across, -down, z + away)

    def tree(self, wood: str, x: int, z: int) -> None:
        leaves = f"{wood}_leaves[persistent=true]"
        for y, reach in ((4, 2), (5, 2), (6, 1)):
            self.box(leaves, x - reach, y, z - reach + 1, 2 * reach + 1, 1, 2 * reach - 1)
            self.box(leaves, x - reach + 1, y, z - reach, 2 * reach - 1, 1, 2 * reach + 1)
        self.box(f"{wood}_log", x, 1, z, height=5)

    def lamp(self, x: int, z: int) -> None:
        self.box("stone_brick_wall", x, 1, z, height=2)
        self.box("lantern", x, 3, z)

    def home(self, color: str, wood: str) -> None:
        self.island(0, 31, 8.4, "iron_ore")
        self.box("stone_bricks", -1, 0, 23, 3, 1, 12)
        self.box(f"{color}_concrete", -2, 0, 25, 5, 1, 4)
        self.box(f"{color}_bed[facing={self.inwards},part=head]", 0, 1, 26)
        self.box(f"{color}_bed[facing={self.inwards},part=foot]", 0, 1, 27)
        self.mark(f"{color}_bed", 0, 2, 26)
        self.box("stone_bricks", -5, 0, 32, 11, 1, 3)
        self.box(f"{color}_glazed_terracotta", 0, 0, 33)
        self.mark(f"{color}_spawn", 0, 1, 33)
        self.forge(color)
        for x, name, yaw in ((-5, "shop", -90), (5, "upgrades", 90)):
            self.mark(name, x, 1, 33, yaw)
            for z in (32, 34):
                self.box("spruce_fence", x + x // 5, 1, z, height=3)
            for z in (32, 33, 34):
                self.box("white_terracotta" if z == 33 else f"{color}_concrete", min(x, x + x // 5), 4, z, width=2)
            self.lamp(x * 3 // 5, 24)
            self.tree(wood, x + x // 5, 28)
        self.box(f"chest[facing={self.inwards}]", -3, 1, 35)
        self.box(f"ender_chest[facing={self.inwards}]", 3, 1, 35)

    def forge(self, color: str) -> None:
        self.box("polished_andesite", -2, 0, 35, 5, 1, 4)
        self.box("stone_bricks", -2, 1, 36, 5, 3, 3)
        self.box("air", -1, 1, 36, 3, 3, 2)
        self.box("iron_block", 0, 0, 36)
        self.box("shroomlight", 0, 2, 38)
        for step in range(3):
            self.box(f"{color}_concrete", step - 2, 4 + step, 36, 5 - 2 * step, 1, 3)
        self.mark(f"{color}_forge", 0, 1, 36)

    def diamonds(self) -> None:
        self.island(22, 22, 4.5, "diamond_ore")
        self.box("smooth_quartz", 21, 0, 21, 3, 1, 3)
        self.box("diamond_block", 22, 0, 22)
        for x, z, height in ((25, 22, 3), (22, 25, 3), (24, 24, 5)):
            self.box("quartz_pillar", x, 1, z, height=height)
            self.box("sea_lantern", x, height + 1, z)
        self.mark("diamond", 22, 1, 22)

    def middle(self) -> None:
        """A quarter of the temple, on whose roof the players wait."""
        self.box("stone_bricks", -1, 0, 5, 3, 1, 6)
        self.box("smooth_sandstone", 0, 0, 1, 5, 1, 4)
        self.box("cut_sandstone", 4, 1, 4, height=6)
        self.box("smooth_sandstone", 0, 7, 0, 5, 1, 5)
        self.box("oxidized_cut_copper", -5, 7, 5, 11)
        self.box("lime_stained_glass", 0, 7, 0, 2, 1, 2)
        self.box("sandstone_wall", -5, 8, 5, 11)
        self.box("lantern", 5, 9, 5)
        self.box("sea_lantern", 3, 0, 3)
        self.box("flowering_azalea_leaves[persistent=true]", 6, 1, 6, 2, 1, 1)
        self.box("flowering_azalea_leaves[persistent=true]", 6, 1, 6, 1, 2, 2)
        self.lamp(2, 9)
        self.lamp(-2, 9)
        self.box("oxidized_cut_copper", 0, 0, 1, 2)
        self.box("emerald_block", 0, 0, 0)

    def lights(self) -> None:
        """They keep monsters off the islands and the bridges."""
        for x in range(4, MIDDLE, 8):
            for z in range(4, MIDDLE, 8):
                blocks.setdefault(self.at(x, 5, z), "light")
        self.box("light", 0, 9, 36)

    def flowers(self) -> None:
        for x in range(-MIDDLE, MIDDLE):
            for z in range(abs(x), MIDDLE):
                is_free = blocks.get(self.at(x, 0, z)) == "grass_block" and self.at(x, 1, z) not in blocks
                if self.random.random() < 0.12 and is_free:
                    self.box(self.random.choice(FLOWERS), x, 1, z)


quarters = [Quarter(turns) for turns in range(4)]
Quarter(0).island(0, 0, 10.4, "emerald_ore")
for quarter, (color, wood) in zip(quarters, SIDES.items(), strict=True):
    quarter.home(color, wood)
    quarter.diamonds()
    quarter.middle()
for quarter in quarters:
    quarter.flowers()
    quarter.lights()
quarters[0].mark("emerald", 0, 1, 0)
quarters[0].mark("lobby", 0, 8, 3)
quarters[0].mark("start", 0, 8, 0)
quarters[0].mark("podium", 0, 8, -3)

boxes = tuple((block, place, place) for place, block in blocks.items() if str(block) != "air")
Plot(SIZE, HEIGHT, SIZE, boxes, markers=markers).save(Path(__file__).with_name("four_winds.schem"))
