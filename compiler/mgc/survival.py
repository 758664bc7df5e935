"""The language for games in a lasting world: blocks, strings, dimensions, recipes, wear and long jobs."""

from mgc.lang.lists import matching, remove_matching, requeue
from mgc.lang.locating import location_in_thousandths, location_of
from mgc.lang.primitives import thousandths
from mgc.lang.strings.pieces import size_of
from mgc.lang.strings.speech import Numeral, garbled
from mgc.lib.blocks.block_pace import BlockPace
from mgc.lib.blocks.other_maps import is_near_a_map
from mgc.lib.blocks.single_blocks import (
    Block,
    Chunks,
    column_height,
    is_covered,
    signs_changed,
)
from mgc.lib.blocks.tnt import is_tnt_lit, watch_tnt
from mgc.lib.events.polled_events import Happening, RightClicks, take_click
from mgc.lib.inventory.books import read_book, wipe_book
from mgc.lib.inventory.damage import Harm, durability_of, mend_carried, wear
from mgc.lib.inventory.packed_items import count_packed
from mgc.lib.inventory.recipes import crafting, smelting, tag
from mgc.lib.stash.other_games import is_in_a_game
from mgc.lib.support.dimensions import (
    ELSEWHERE,
    END,
    NETHER,
    OVERWORLD,
    dimension_exists,
    dimension_id,
    dimension_of,
    dimension_of_death,
    has_respawn_point,
    second_overworld,
)
from mgc.lib.support.predicates import SIDES, Condition
from mgc.lib.support.work_budget import Pace

__all__ = [
    "ELSEWHERE",
    "END",
    "NETHER",
    "OVERWORLD",
    "SIDES",
    "Block",
    "BlockPace",
    "Chunks",
    "Condition",
    "Happening",
    "Harm",
    "Numeral",
    "Pace",
    "RightClicks",
    "column_height",
    "count_packed",
    "crafting",
    "dimension_exists",
    "dimension_id",
    "dimension_of",
    "dimension_of_death",
    "durability_of",
    "garbled",
    "has_respawn_point",
    "is_covered",
    "is_in_a_game",
    "is_near_a_map",
    "is_tnt_lit",
    "location_in_thousandths",
    "location_of",
    "matching",
    "mend_carried",
    "read_book",
    "remove_matching",
    "requeue",
    "second_overworld",
    "signs_changed",
    "size_of",
    "smelting",
    "tag",
    "take_click",
    "thousandths",
    "watch_tnt",
    "wear",
    "wipe_book",
]
