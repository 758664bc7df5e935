"""Hollow End, the map that `create_plot` builds: a walled town around a square, and a lodge outside for the lobby.

Zombies are often slower than their prey, so whatever can be stood on has steps that lead to it. There are no doors,
chests or pots, in which a round could leave something behind.
"""

from collections.abc import Iterator

from mgc import Id, Pos
from mgc.kit import Plot

type Boxes = Iterator[tuple[Id, Pos, Pos]]
type Span = int | tuple[int, int]
type Pair = tuple[int, int]

EAST, SOUTH, TOP = 60, 52, 15
"""The town's wall runs along 0, `EAST` and `SOUTH`."""
LODGE_END = 63
LEAVES = "dark_oak_leaves[persistent=true]"
MAZE = (
    "#####.#######",
    "#...#.....#.#",
    "#.#.#####.#.#",
    "..#.....#...#",
    "#.#####.###.#",
    "#.....#...#..",
    "###.#.###.#.#",
    "....#...#...#",
    "#.#####.###.#",
    "#.#...#.....#",
    "#...#...###.#",
    "#######.#####",
)


def box(block: str, x: Span, y: Span, z: Span) -> Boxes:
    (west, east), (bottom, top), (north, south) = ((at, at) if isinstance(at, int) else at for at in (x, y, z))
    yield Id(block), Pos(west, bottom, north), Pos(east, top, south)


def walls(block: str, x: Pair, y: Span, z: Pair) -> Boxes:
    for side in (0, 1):
        yield from box(block, x[side], y, z)
        yield from box(block, x, y, z[side])


def steps(wood: str, first_x: int, direction: int, z: Span, height: int) -> Boxes:
    """A flight that climbs to the east if `direction` is 1, and to the west if it is -1."""
    for step in range(height):
        x = first_x + step * direction
        yield from box("cobblestone", x, (0, step), z)
        yield from box(f"{wood}_stairs[facing={'east' if direction > 0 else 'west'}]", x, step + 1, z)


def house(wall: str, post: str, x: Pair, z: Pair, height: int) -> Boxes:
    """It has a way in from the north and one from the south, so that nobody is cornered in it."""
    middle = sum(x) // 2
    yield from box("spruce_planks", x, 0, z)
    yield from walls(wall, x, (1, height), z)
    for side in z:
        for window in (x[0] + 2, x[1] - 2):
            yield from box("gray_stained_glass", window, (2, 3), side)
        yield from box("air", (middle, middle + 1), (1, 2), side)
        for corner in x:
            yield from box(post, corner, (1, height), side)


def flat_roof(deck: str, rim: str, x: Pair, y: int, z: Pair) -> Boxes:
    yield from box(rim, x, y, z)
    yield from box(deck, (x[0] + 1, x[1] - 1), y, (z[0] + 1, z[1] - 1))


def pitched_roof(tiles: str, gable: str, x: Pair, y: int, z: Pair) -> Boxes:
    """Its ridge runs from west to east, over an odd number of rows."""
    rows = (z[1] - z[0]) // 2
    for row in range(rows):
        north, south = z[0] + row, z[1] - row
        for end in x:
            yield from box(gable, end, y + row, (north, south))
        yield from box(f"{tiles}_stairs[facing=south]", x, y + row, north)
        yield from box(f"{tiles}_stairs[facing=north]", x, y + row, south)
    yield from box(gable, x, y + rows - 1, z[0] + rows)


def grounds() -> Boxes:
    yield from box("moss_block", (0, EAST), 0, (0, SOUTH))
    for y in (3, 8):  # No monster spawns near it.
        yield from box("light", (1, EAST - 1), y, (1, SOUTH - 1))
    for z in ((15, 17), (35, 37)):
        yield from box("packed_mud", (1, EAST - 1), 0, z)
    for x in ((17, 18), (42, 43)):
        yield from box("packed_mud", x, 0, (1, SOUTH - 1))
    yield from walls("mossy_stone_bricks", (0, EAST), (1, 4), (0, SOUTH))
    yield from walls("barrier", (0, EAST), (5, TOP), (0, SOUTH))


def square() -> Boxes:
    """It is left open, for a crowd to start on."""
    for inset, paving in ((0, "stone_bricks"), (1, "cobblestone"), (5, "polished_andesite"), (6, "mossy_cobblestone")):
        yield from box(paving, (19 + inset, 41 - inset), 0, (18 + inset, 34 - inset))
    for x, z in ((20, 19), (40, 19), (20, 33), (40, 33), (30, 26)):
        yield from box("verdant_froglight", x, 0, z)


def chapel() -> Boxes:
    """Its tower is the highest place in town, and is reached along the ridge."""
    yield from house("stone_bricks", "polished_deepslate", (3, 15), (3, 11), 4)
    yield from pitched_roof("deepslate_tile", "stone_bricks", (3, 15), 5, (3, 11))
    yield from box("stone_bricks", (3, 5), (1, 9), (6, 8))
    yield from box("chiseled_stone_bricks", (3, 5), 10, (6, 8))
    yield from box("stone_brick_stairs[facing=west]", 6, 9, 7)
    yield from box("bell[attachment=floor]", 3, 11, 7)
    for x in (8, 11, 13):
        yield from box("dark_oak_stairs[facing=east]", x, 1, (6, 8))
    yield from steps("stone_brick", 16, -1, (12, 13), 4)
    yield from box("cobblestone", 12, (1, 4), (12, 13))


def terrace() -> Boxes:
    """Three houses, whose roofs are joined by planks to each other and to the warehouse."""
    for x, wall in ((20, "white_terracotta"), (28, "cyan_terracotta"), (36, "mud_bricks")):
        yield from house(wall, "dark_oak_log", (x, x + 5), (3, 11), 4)
        yield from box("bookshelf", (x + 1, x + 3), (1, 4), 7)
        yield from flat_roof("spruce_planks", "dark_oak_planks", (x, x + 5), 5, (3, 11))
        yield from box("bricks", (x + 1, x + 2), (6, 7), 5)
        yield from box("bricks", x + 3, 6, 5)
        yield from box("oak_planks", (x + 6, x + 7 if x < 36 else 44), 5, (7, 8))
    yield from steps("spruce", 24, 1, (1, 2), 4)
    yield from box("cobblestone", 28, (1, 4), (1, 2))
    yield from steps("spruce", 34, -1, (12, 13), 2)
    yield from box("spruce_planks", (29, 32), 3, (12, 13))
    yield from box("spruce_planks", (28, 29), 4, (12, 13))


def warehouse() -> Boxes:
    yield from house("bricks", "polished_andesite", (45, 57), (3, 13), 5)
    yield from flat_roof("smooth_stone", "polished_andesite", (45, 57), 6, (3, 13))
    yield from box("air", (50, 52), 6, (7, 9))  # A way down in a hurry.
    for x, z in (((47, 48), (5, 9)), ((54, 56), (6, 6)), ((54, 54), (9, 11))):
        yield from box("stripped_oak_wood", x, (1, 5), z)
    yield from steps("stone_brick", 49, 1, (1, 2), 5)


def graveyard() -> Boxes:
    yield from box("podzol", (2, 15), 0, (19, 33))
    for x in (10, 13):
        for z in range(20, 33, 3):
            yield from box("mossy_cobblestone" if (x + z) % 2 else "chiseled_tuff", x, 1, z)
            yield from box("coarse_dirt", (x + 1, x + 2), 0, z)
    yield from box("cracked_deepslate_tiles", (2, 7), 0, (23, 29))
    yield from walls("deepslate_bricks", (2, 7), (1, 3), (23, 29))
    yield from box("air", 7, (1, 2), 26)
    yield from box("deepslate_bricks", 5, (1, 3), (25, 27))
    yield from flat_roof("polished_deepslate", "chiseled_deepslate", (2, 7), 4, (23, 29))
    yield from box("soul_lantern", 3, 1, 24)
    yield from steps("cobbled_deepslate", 7, -1, (30, 31), 3)


def maze() -> Boxes:
    for row, line in enumerate(MAZE):
        x = 46
        for hedge in line.split("."):
            if hedge:
                yield from box(LEAVES, (x, x + len(hedge) - 1), (1, 2), 20 + row)
            x += len(hedge) + 1
    # Each stretch of hedge is a short jump from the next.
    yield from box("mossy_cobblestone", 45, 1, 21)
    yield from box("mossy_cobblestone", 55, 1, 32)


def barn() -> Boxes:
    yield from house("red_terracotta", "stripped_birch_log", (3, 15), (41, 49), 4)
    yield from pitched_roof("spruce", "spruce_planks", (3, 15), 5, (41, 49))
    for x, y, z in (((6, 7), (1, 2), (44, 48)), (8, 1, (46, 48)), (12, (1, 2), (42, 46)), (11, 1, (42, 43))):
        yield from box("hay_block", x, y, z)
    for height in (1, 2, 3, 4):
        yield from box("hay_block", 8 - height, (1, height), (39, 40))


def market() -> Boxes:
    """Stalls with a counter to crouch behind, and crates that lead onto the awning."""
    for number, cloth in enumerate(("red", "yellow", "light_blue", "lime", "orange", "purple")):
        x, z = 21 + 7 * (number % 3), 40 + 6 * (number // 3)
        yield from box("stripped_spruce_wood", (x, x + 3), 1, z)
        yield from box("spruce_planks", (x, x + 3), (1, 2), z + 3)
        yield from box("white_wool", (x, x + 3), 3, (z, z + 3))
        for stripe in (x, x + 2):
            yield from box(f"{cloth}_wool", stripe, 3, (z, z + 3))
        yield from box("pumpkin" if number % 2 else "melon", x + 4, 1, z + 2)
        yield from box("stripped_oak_wood", x + 4, (1, 2), z + 3)


def inn() -> Boxes:
    """It has two floors, and steps from the balcony to the roof."""
    yield from house("calcite", "spruce_log", (45, 57), (41, 49), 7)
    yield from box("spruce_planks", (46, 56), 4, (42, 48))
    yield from box("air", (52, 56), 4, (47, 48))
    yield from steps("oak", 53, 1, (47, 48), 4)
    yield from box("stripped_dark_oak_wood", 48, 1, (42, 46))
    yield from box("calcite", 49, (5, 7), (42, 46))
    yield from box("light", (46, 48), 7, 44)
    yield from box("spruce_planks", (46, 57), 4, (39, 40))
    yield from box("air", (54, 55), (5, 6), 41)
    for step in (0, 1, 2):
        yield from box("spruce_planks", (46, 51 - step), 5 + step, (39, 40))
        yield from box("spruce_stairs[facing=west]", 52 - step, 5 + step, (39, 40))
    yield from flat_roof("waxed_oxidized_cut_copper", "spruce_planks", (45, 57), 8, (41, 49))


def lodge() -> Boxes:
    """The lobby is closed all round, and looks over the wall into the town."""
    x, z = (18, 42), (SOUTH + 1, LODGE_END)
    for post in range(x[0], x[1] + 1, 6):
        for side in z:
            yield from box("stone_bricks", post, (0, 4), side)
    yield from box("spruce_planks", x, 5, z)
    yield from box("red_wool", (21, 39), 5, (57, 59))
    yield from walls("glass", x, (6, 10), z)
    for post in range(x[0], x[1] + 1, 6):
        for side in z:
            yield from box("dark_oak_log", post, (6, 10), side)
    yield from box("light", (19, 41), 9, (z[0] + 1, z[1] - 1))
    yield from flat_roof("glass", "dark_oak_planks", x, 11, z)
    yield from box("emerald_block", (21, 23), 5, (57, 59))


PARTS = (grounds, square, chapel, terrace, warehouse, graveyard, maze, barn, market, inn, lodge)
TOWN = Plot(
    EAST + 1,
    TOP + 1,
    LODGE_END + 1,
    tuple(piece for part in PARTS for piece in part()),
    name="Hollow End",
    markers=[
        ("lobby", Pos(30, 6, 59), 180),
        ("shop", Pos(22, 6, 58), -90),
        ("podium", Pos(38, 7, 58)),
        ("start", Pos(30, 1, 26)),
    ],
)
