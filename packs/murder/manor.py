"""The map that `create_plot` builds: eight rooms around a gallery and a garden.

Each room has a door to both neighbours and one to the gallery. Players wait on the glass roof, and the dead watch.
Nothing in it can be opened, lit or filled, so a round leaves it as it was.
"""

from mgc import BlockId, Id, Pos
from mgc.kit import Plot

LAST = 44
TOP = 5
"""Of the walls. The floor is at 0."""
ROOF = TOP + 1
HEDGE = "azalea_leaves[persistent=true]"
BLOSSOM = "flowering_azalea_leaves[persistent=true]"

boxes: list[tuple[BlockId, Pos, Pos]] = []
loot: list[Pos] = []


def box(block: str, x0: int, z0: int, x1: int, z1: int, bottom: int = 1, top: int | None = None) -> None:
    boxes.append((Id(block), Pos(x0, bottom, z0), Pos(x1, bottom if top is None else top, z1)))


def put(block: str, *places: tuple[int, int], y: int = 1, top: int | None = None) -> None:
    for x, z in places:
        box(block, x, z, x, z, y, top)


def ring(block: str, low: int, high: int, bottom: int, top: int) -> None:
    for side in (low, high):
        box(block, low, side, high, side, bottom, top)
        box(block, side, low, side, high, bottom, top)


def floor(block: str, x0: int, z0: int, x1: int, z1: int) -> None:
    box(block, x0, z0, x1, z1, 0)


def rug(edge: str, middle: str, x0: int, z0: int, x1: int, z1: int) -> None:
    floor(edge, x0, z0, x1, z1)
    floor(middle, x0 + 1, z0 + 1, x1 - 1, z1 - 1)


def wall(x0: int, z0: int, x1: int, z1: int) -> None:
    """Panelling, plaster and a beam."""
    box("spruce_planks", x0, z0, x1, z1)
    box("smooth_sandstone", x0, z0, x1, z1, 2, TOP - 1)
    box("dark_oak_planks", x0, z0, x1, z1, TOP)


def door(x: int, z: int, along: str) -> None:
    """Two blocks wide from there, so that nobody can block it, in a frame."""
    east, south = (1, 0) if along == "x" else (0, 1)
    box("stripped_dark_oak_wood", x - east, z - south, x + 2 * east, z + 2 * south, 1, 4)
    box("air", x, z, x + east, z + south, 1, 3)


def lamps(*places: tuple[int, int]) -> None:
    put("iron_chain", *places, y=TOP)
    put("lantern[hanging=true]", *places, y=TOP - 1)


def hide_loot(*places: tuple[int, int], y: int = 1) -> None:
    loot.extend(Pos(x, y, z) for x, z in places)


def shell() -> None:
    floor("dark_oak_planks", 0, 0, LAST, LAST)
    box("light", 1, 1, LAST - 1, LAST - 1, TOP)  # No monster spawns under it, and no snow settles over it.
    ring("stone_bricks", 0, LAST, 0, 1)
    ring("bricks", 0, LAST, 2, TOP - 1)
    ring("deepslate_tiles", 0, LAST, TOP, TOP)
    for start in (3, 8, 14, 21, 28, 34, 39):
        for side in (0, LAST):
            box("light_blue_stained_glass", start, side, start + 2, side, 2, 3)
            box("light_blue_stained_glass", side, start, side, start + 2, 2, 3)
    put("chiseled_stone_bricks", (0, 0), (0, LAST), (LAST, 0), (LAST, LAST), top=TOP)


def inner_walls() -> None:
    """They turn like a pinwheel, and no two doors are in line, so no shot crosses the house."""
    for ends in ((1, 12, 32, 12), (32, 1, 32, 32), (12, 32, 43, 32), (12, 12, 12, 43)):
        wall(*ends)
    for ends in ((18, 1, 18, 11), (33, 18, 43, 18), (26, 33, 26, 43), (1, 26, 11, 26)):
        wall(*ends)
    for x, z in ((2, 12), (14, 12), (25, 12), (35, 18), (41, 32), (29, 32), (18, 32), (8, 26)):
        door(x, z, "x")
    for x, z in ((18, 8), (32, 2), (32, 14), (32, 25), (26, 35), (12, 41), (12, 29), (12, 18)):
        door(x, z, "z")


def gallery() -> None:
    floor("polished_andesite", 13, 13, 31, 31)
    floor("red_wool", 14, 14, 30, 30)
    floor("polished_andesite", 15, 15, 29, 29)
    busts = ((20, 13), (31, 20), (24, 31), (13, 24))
    put("quartz_pillar", *busts)
    put("skeleton_skull", *busts, y=2)
    lamps((14, 14), (30, 14), (14, 30), (30, 30))
    hide_loot((13, 13), (31, 13), (13, 31), (31, 31))


def garden() -> None:
    floor("moss_block", 16, 16, 28, 28)
    ring("mossy_stone_bricks", 16, 28, 1, 1)
    ring(HEDGE, 16, 28, 2, 3)
    put("stone_bricks", (16, 16), (28, 16), (16, 28), (28, 28), top=TOP)
    for path in ((23, 16, 24, 19), (25, 23, 28, 24), (20, 25, 21, 28), (16, 20, 19, 21)):
        box("air", *path, 1, 3)
        floor("packed_mud", *path)
    floor("packed_mud", 19, 19, 25, 25)
    box("smooth_stone", 20, 20, 24, 24)
    box("water", 21, 21, 23, 23)
    put("quartz_pillar", (22, 22), top=3)
    put("sea_lantern", (22, 22), y=4)
    put("poppy", (18, 17), (27, 18), (26, 27), (17, 26))
    put("cornflower", (21, 17), (27, 21), (23, 27), (17, 23))
    hide_loot((17, 17), (27, 17), (27, 27), (17, 27))


def library() -> None:
    floor("oak_planks", 1, 1, 17, 11)
    rug("brown_wool", "green_wool", 12, 3, 16, 7)
    for x, north, south in ((3, 3, 8), (6, 1, 4), (6, 7, 9), (9, 3, 9)):
        box("bookshelf", x, north, x, south, 1, 4)
    box("bookshelf", 17, 1, 17, 5, 1, 4)
    box("dark_oak_slab[type=top]", 14, 4, 14, 6)
    put("lantern", (14, 5), y=2)
    lamps((5, 6), (11, 10))
    hide_loot((1, 1), (5, 1), (8, 8), (16, 1))


def study() -> None:
    floor("spruce_planks", 19, 1, 31, 11)
    rug("light_blue_wool", "blue_wool", 21, 3, 27, 8)
    box("bricks", 22, 1, 26, 1, 1, TOP)
    box("shroomlight", 23, 1, 25, 1)
    box("iron_bars", 23, 1, 25, 1, 2)
    box("spruce_stairs[facing=south]", 23, 6, 25, 6)
    box("bookshelf", 29, 5, 29, 9, 1, 3)
    box("dark_oak_slab[type=top]", 19, 3, 19, 5)
    put("iron_block", (31, 11), top=2)
    lamps((24, 4))
    hide_loot((19, 1), (31, 7), (21, 11))


def conservatory() -> None:
    floor("mud_bricks", 33, 1, 43, 17)
    for x, z in ((35, 4), (40, 7), (35, 10), (40, 13)):
        floor("moss_block", x - 1, z - 1, x + 2, z + 2)
        box(HEDGE, x, z, x + 1, z + 1, 1, 2)
        put("jungle_log", (x, z), top=3)
        box(BLOSSOM, x - 1, z - 1, x + 2, z + 2, 4)
        put("fern", (x + 2, z + 2), (x - 1, z - 1))
    box("bamboo_mosaic_stairs[facing=north]", 39, 1, 41, 1)
    hide_loot((43, 1), (33, 8), (43, 10), (43, 17))


def billiard_room() -> None:
    floor("mangrove_planks", 33, 19, 43, 31)
    box("stripped_dark_oak_wood", 37, 21, 40, 26)
    box("green_concrete", 38, 22, 39, 25)
    box("bookshelf", 35, 29, 39, 29, 1, 3)
    box("dark_oak_stairs[facing=east]", 43, 22, 43, 25)
    lamps((38, 22), (39, 25))
    hide_loot((43, 19), (36, 31), (33, 21))


def ballroom() -> None:
    rug("polished_blackstone", "smooth_quartz", 27, 33, 43, 43)
    put("gold_block", *((x, z) for x in (32, 34, 36) for z in (37, 39)), y=0)
    put("quartz_pillar", *((x, z) for x in (30, 34, 38) for z in (35, 41)), top=TOP)
    box("birch_planks", 41, 36, 43, 43)
    box("birch_stairs[facing=east]", 40, 37, 40, 39)
    box("red_wool", 41, 40, 41, 42, 2, TOP)
    put("black_concrete", (43, 37), (43, 38), y=2)
    lamps((32, 38), (36, 38))
    hide_loot((27, 43), (34, 33), (39, 43))
    hide_loot((43, 42), y=2)


def hall() -> None:
    floor("polished_diorite", 13, 33, 25, 43)
    rug("yellow_wool", "red_wool", 17, 33, 21, 43)
    for x, north in ((15, 35), (23, 38)):
        box("stripped_spruce_wood", x, north, x, north + 3, 1, 3)
    put("polished_deepslate", (19, 38), top=2)
    put("gold_block", (19, 38), y=3)
    box("dark_oak_planks", 18, LAST, 20, LAST, 1, 4)  # The front door is locked.
    lamps((19, 35), (19, 41))
    hide_loot((13, 33), (25, 43), (16, 43))


def kitchen() -> None:
    floor("smooth_stone", 1, 27, 11, 43)
    box("bricks", 1, 28, 1, 33)
    put("iron_block", (1, 30), (1, 31))
    box("bricks", 1, 30, 1, 31, 4, TOP)
    box("polished_granite", 5, 30, 7, 33)
    put("melon", (5, 30), y=2)
    wall(3, 37, 8, 37)  # The pantry, which is open at both ends.
    wall(8, 38, 8, 41)
    box("hay_block", 4, 40, 5, 41)
    put("pumpkin", (1, 43), (7, 38), (4, 38))
    lamps((6, 32), (3, 41))
    hide_loot((1, 27), (11, 35), (6, 39), (2, 43))


def dining_room() -> None:
    floor("birch_planks", 1, 13, 11, 25)
    rug("black_wool", "purple_wool", 3, 15, 9, 23)
    box("dark_oak_planks", 6, 16, 6, 22)
    put("spruce_stairs[facing=west]", (5, 17), (5, 19), (5, 21))
    put("spruce_stairs[facing=east]", (7, 17), (7, 19), (7, 21))
    put("lantern", (6, 17), (6, 21), y=2)
    box("stripped_oak_wood", 2, 24, 4, 24, 1, 3)
    hide_loot((11, 13), (1, 19), (3, 25))


def roof() -> None:
    box("glass", 0, 0, LAST, LAST, ROOF)
    ring("deepslate_tile_wall", 0, LAST, ROOF + 1, ROOF + 1)
    ring("barrier", 0, LAST, ROOF + 2, ROOF + 4)


ROOMS = (library, study, conservatory, billiard_room, ballroom, hall, kitchen, dining_room)
for build in (shell, inner_walls, gallery, garden, *ROOMS, roof):
    build()

MANOR = Plot(
    LAST + 1,
    ROOF + 5,
    LAST + 1,
    tuple(boxes),
    lobby=Pos(22, ROOF + 1, 22),
    start=Pos(22, 1, 25),
    name="Blackwood Manor",
    markers=[("loot", place) for place in loot],
)
