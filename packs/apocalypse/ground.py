"""Finds the ground of a column, under its trees, water and ice."""

from core import pace

from mgc.survival import Block, Condition, tag

GROWTH = tag(
    "block",
    "growth",
    *("#logs", "#leaves", "bamboo", "cactus", "lily_pad", "mangrove_roots", "bee_nest", "cocoa", "#wool_carpets"),
    *("mushroom_stem", "red_mushroom_block", "brown_mushroom_block"),
)
LIQUID = tag("block", "liquid", "water", "lava", "kelp", "kelp_plant", "seagrass", "tall_seagrass", "bubble_column")
IS_NO_GROUND = (Condition.passable() | Condition.block(GROWTH) | Condition.block("ice")).at(0, -1, 0)
IS_AFLOAT = (Condition.block(LIQUID) | Condition.block("ice")).at(0, -1, 0)


async def ground_of(column: Block, *, under_water: bool) -> Block:
    """The place just above it. Unless `under_water`, the top of a lake is ground too."""
    await pace.spend(100)
    place = column.surface("ocean_floor") if under_water else column.surface("motion_blocking_no_leaves")
    while place.meets(IS_NO_GROUND) and (under_water or not place.meets(IS_AFLOAT)):
        place = place.offset(0, -1, 0)
        await pace.spend(30)
    return place
