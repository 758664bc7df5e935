"""The language for games in a lasting world: blocks, strings, dimensions, recipes, wear and long jobs."""

from mgc.lang.blasts import is_tnt_lit, watch_tnt
from mgc.lang.blocks import (
    Block,
    Chunks,
    column_height,
    is_covered,
    location_in_thousandths,
    location_of,
    signs_changed,
)
from mgc.lang.books import read_book, wipe_book
from mgc.lang.conditions import SIDES, Condition
from mgc.lang.dimensions import (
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
from mgc.lang.happenings import Happening, RightClicks, take_click
from mgc.lang.lists import matching, remove_matching, requeue
from mgc.lang.pace import Pace
from mgc.lang.primitives import thousandths
from mgc.lang.recipes import crafting, smelting, tag
from mgc.lang.strings import Numeral, garbled
from mgc.lang.wear import Harm, durability_of, mend_carried, wear

__all__ = [
    "ELSEWHERE",
    "END",
    "NETHER",
    "OVERWORLD",
    "SIDES",
    "Block",
    "Chunks",
    "Condition",
    "Happening",
    "Harm",
    "Numeral",
    "Pace",
    "RightClicks",
    "column_height",
    "crafting",
    "dimension_exists",
    "dimension_id",
    "dimension_of",
    "dimension_of_death",
    "durability_of",
    "garbled",
    "has_respawn_point",
    "is_covered",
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
    "smelting",
    "tag",
    "take_click",
    "thousandths",
    "watch_tnt",
    "wear",
    "wipe_book",
]
