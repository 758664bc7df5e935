"""Remembers that a piston could have pushed a row of blocks into a door.

That leaves the door with as many blocks as before, so nobody looks at it, and the piston may be gone when someone does.
"""

from mgc import Player
from mgc.kit.zones.boxes import OVERWORLD, Box
from mgc.kit.zones.holes import STICKY, has_blocks
from mgc.kit.zones.shelves import Shelves
from mgc.lib.events.handlers import Flag
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import change, current_game, query, shared

__library__ = "inline"

_PISTONS = ("piston", "sticky_piston")
_LONGEST_PUSH, _ARM = 13, 7
_SLAB = 14
"""Around the largest door, one command can look through this many layers."""


class Pistons:
    """Its methods concern the door that is selected in `shelves`."""

    def __init__(self, shelves: Shelves) -> None:
        self._shelves = shelves
        looking = current_game().add_internal_function("doors/look_for_pistons", self._look_around)
        reward = raw_function(
            "doors/piston_placed",
            "# Runs as anyone places a piston, or a block that drags others along",
            "advancement revoke @s only <self>",
            f"function {looking}",
        )
        blocks = {"block": {"blocks": [f"minecraft:{kind}" for kind in (*_PISTONS, *STICKY)]}}
        place = {"type": "minecraft:location_check", "predicate": blocks}
        criterion = {"trigger": "minecraft:placed_block", "conditions": {"location": place}}
        Flag("doors/piston_placed", criterion, reward=reward)

    @shared
    def may_have_pushed(self) -> bool:
        return query(t"execute if data {self._shelves.entry:raw}.is_pushable") > 0

    @shared
    def forget(self) -> None:
        """The door has been seen as it was built."""
        change(t"data remove {self._shelves.entry:raw}.is_pushable")

    @shared
    def look(self) -> None:
        if not self.may_have_pushed() and _can_be_pushed(self._shelves.door):
            change(t"data modify {self._shelves.entry:raw}.is_pushable set value true")

    def _look_around(self, player: Player) -> None:
        shelves = self._shelves
        for position in range(shelves.places):
            shelves.select_the_place_at(position)
            if shelves.door.grown(_LONGEST_PUSH + _ARM).holds(player):
                self.look()


def _can_be_pushed(door: Box) -> bool:
    """A row that moves one of its blocks is in line with it, and ends at a piston, or at or beside slime or honey."""
    is_tall = query(t"execute if dimension {OVERWORLD}", context=door.there) > 0
    bottom = min(max(door.y - _LONGEST_PUSH, -64 * is_tall), door.y)
    top = max(min(door.y + door.dy + _LONGEST_PUSH, 255 + 64 * is_tall), door.y + door.dy)
    if not _is_in_line(door, bottom, top, (*_PISTONS, *STICKY)):
        return False
    if _is_in_line(door, bottom, top, _PISTONS):
        return True
    wide = door.grown(_LONGEST_PUSH)
    slabs = (
        wide.part(0, y - wide.y, 0, wide.dx, min(_SLAB - 1, top - y), wide.dz) for y in range(bottom, top + 1, _SLAB)
    )
    return any(has_blocks(slab, _PISTONS) for slab in slabs)


def _is_in_line(door: Box, bottom: int, top: int, kinds: tuple[str, ...]) -> bool:
    low, high, far = max(door.y - 1, bottom) - door.y, min(door.y + door.dy + 1, top) - door.y, _LONGEST_PUSH
    return (
        has_blocks(door.part(-far, low, -1, door.dx + 2 * far, high - low, door.dz + 2), kinds)
        or has_blocks(door.part(-1, low, -far, door.dx + 2, high - low, door.dz + 2 * far), kinds)
        or has_blocks(door.part(-1, bottom - door.y, -1, door.dx + 2, top - bottom, door.dz + 2), kinds)
    )
