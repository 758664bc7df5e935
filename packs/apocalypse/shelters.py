"""A fallout shelter: a stocked room under the lowest ground near it, and a shaft up to the highest by its hatch."""

from core import pace
from digging import DIGGABLE, blocks, chunks
from ground import ground_of

from mgc import Id, Loot, option
from mgc.survival import Block

DEPTH = option("shelter_depth", 9, min=6, max=64, doc="Blocks from the ground down to a shelter's floor")
SUPPLIES = option("shelter_supplies", 5, min=1, max=13, doc="Draws of supplies in each half of a double chest")

LOWEST_FLOOR, REACH, SHAFT_Z, CEILING = -62, 4, -2, 3
ROOM = (
    ("stone_bricks", (-3, -1, -3), (6, 4, 6)),
    ("air", (-2, 0, -2), (4, 2, 4)),
    ("glowstone", (0, 3, 1), (0, 0, 0)),
    ("crafting_table", (-2, 0, 2), (0, 0, 0)),
    ("furnace", (-1, 0, 2), (0, 0, 0)),
)
"""Each box's block, its lowest corner counted from the middle of the floor, and how far it extends."""
FURNISHING = 400
"""Blocks, with the chests."""
FOOD = Loot("bread", "baked_potato", "cooked_beef", "carrot", "apple", count=(2, 6), rolls=SUPPLIES)
GEAR = Loot(
    Loot("torch", "coal", "iron_bars", "redstone", count=(3, 10), weight=8),
    Loot("iron_ingot", "gold_ingot", "oak_sign", count=(1, 3), weight=4),
    *("compass", "lever", "stone_pickaxe", "leather_helmet", "leather_chestplate", "leather_leggings", "leather_boots"),
    rolls=SUPPLIES,
)
DOUBLE_CHESTS = (
    (-2, -1, "facing=east,type=left", FOOD),
    (-2, 0, "facing=east,type=right", FOOD),
    (2, 0, "facing=west,type=left", GEAR),
    (2, -1, "facing=west,type=right", GEAR),
)


async def build_shelter(site: Block) -> None:
    """It can be cut short and begun again, since the chests come in its last tick."""
    await chunks.load(site, REACH)
    lowest, hatch, treetop = 2**15, LOWEST_FLOOR + CEILING, LOWEST_FLOOR
    for column in range(9):
        x, z = column % 3 - 1, column // 3 - 1
        bed = await ground_of(site.offset(x * REACH, 0, z * REACH), under_water=True)
        collar = await ground_of(site.offset(x, 0, z + SHAFT_Z), under_water=False)
        lowest, hatch, treetop = min(lowest, bed.y), max(hatch, collar.y - 1), max(treetop, collar.surface().y)
    floor = Block(site.x, max(min(lowest, hatch + 1) - DEPTH, LOWEST_FLOOR), site.z)
    ladder, climb = floor.offset(0, 0, SHAFT_Z), hatch - floor.y
    clearing = min(max(treetop - hatch, 2), 319 - hatch)
    await blocks.spend(9 * clearing)
    ladder.offset(-1, climb + 1, -1).fill(2, clearing - 1, 2, "air", only=DIGGABLE)
    await blocks.spend(9 * (climb + 1))
    ladder.offset(-1, 0, -1).fill(2, climb, 2, "stone_bricks")
    await pace.spend(600)
    await blocks.spend(FURNISHING + climb)
    for block, corner, extent in ROOM:
        floor.offset(*corner).fill(*extent, Id(block))
    ladder.fill(0, climb - 1, 0, Id("ladder[facing=south]"))
    ladder.offset(0, climb, 0).set(Id("oak_trapdoor[facing=south,half=top]"))
    stock(floor)


def stock(floor: Block) -> None:
    floor.offset(2, 0, 2).set("chest")
    floor.offset(2, 0, 2).put(13, "sponge")
    for x, z, states, supplies in DOUBLE_CHESTS:
        floor.offset(x, 0, z).set(Id(f"chest[{states}]"))
        supplies.put_in(floor.offset(x, 0, z))
