"""What is known about the places in a door that could not be mended at once, and what may have made them."""

from enum import Enum
from string.templatelib import Template

from mgc.kit.zones.boxes import Box
from mgc.kit.zones.shelves import Shelves
from mgc.lib.blocks.kinds import tag_of
from mgc.lowlevel import attempt, build_time, change, query

__library__ = "inline"

MOST_HOLES = 16
"""Each that is noted is looked at in every repair."""
_PISTONS = ("piston", "sticky_piston", "piston_head", "moving_piston")
STICKY = ("slime_block", "honey_block")
_CARRIERS = ("hopper_minecart", "enderman", "allay", "falling_block")
_FARTHEST_PISTON = 7
"""Around the largest door, that is as much as one command can look through."""


class Hole(Enum):
    UNKNOWN = 0
    PAID_FOR = 1
    """Nobody has its block, so it is mended as soon as nobody stands in it."""
    OWED = 2
    """Its block may be elsewhere, so mending would make a second."""
    SWAPPED = 3
    """As `OWED`, but it has not been seen empty. What is there may be its own block, weathered."""


class Holes:
    """Those of the selected door. They are counted from its lowest corner."""

    @staticmethod
    def count(shelves: Shelves) -> int:
        return query(t"data get {shelves.entry:raw}.holes")

    @staticmethod
    def at(shelves: Shelves, x: int, y: int, z: int) -> Hole:
        return Hole(query(t"data get {_one(shelves, x, y, z):raw}.kind"))

    @staticmethod
    def note(shelves: Shelves, x: int, y: int, z: int, hole: Hole) -> None:
        change(t"data remove {_one(shelves, x, y, z):raw}")
        if hole is not Hole.UNKNOWN:
            change(t"data modify {shelves.entry:raw}.holes append value {{x:{x},y:{y},z:{z},kind:{hole.value}}}")

    @staticmethod
    def forget(shelves: Shelves) -> None:
        change(t"data remove {shelves.entry:raw}.holes")


def _one(shelves: Shelves, x: int, y: int, z: int) -> Template:
    return t"{shelves.entry:raw}.holes[{{x:{x},y:{y},z:{z}}}]"


def is_near_a_machine(door: Box) -> bool:
    """Whether something may have carried off a block or its drop. Slime and honey need a piston for that."""
    return (
        has_blocks(door.grown(2), (*_PISTONS, "hopper"))
        or any(door.grown(4).has(f"type=minecraft:{kind}") for kind in _CARRIERS)
        or (has_blocks(door.grown(2), STICKY) and has_blocks(door.grown(_FARTHEST_PISTON), _PISTONS))
    )


@build_time
def _tag(kinds: tuple[str, ...]) -> str:
    return tag_of(tuple(f"minecraft:{kind}" for kind in kinds))


def has_blocks(box: Box, kinds: tuple[str, ...]) -> bool:
    """No command only counts blocks of a kind. Copying them onto themselves does."""
    counting = t"clone {box.corners:raw} {box.lowest:raw} strict filtered {_tag(kinds):raw} force"
    return attempt(counting, context=box.there) > 0
