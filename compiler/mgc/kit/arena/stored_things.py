"""Notices what people have stored on a plot between rounds, so that no new map replaces it unannounced."""

from typing import TYPE_CHECKING

from mgc import State, saved
from mgc.kit.common.members import refuse
from mgc.lib.blocks import held_by_entities, stored_items
from mgc.lowlevel import build_time, show

if TYPE_CHECKING:
    from mgc.kit.arena.maps import Map
    from mgc.kit.arena.plots import Plot

__library__ = "shared"

WARNING = "Someone has stored things in its plot's containers or frames, and a new map would destroy them."
_WAY_OUT = "Take them out, or choose the map again to give them up."
_GIVEN_UP = -1


@build_time
def _are_stocked(designs: tuple[Plot, ...]) -> bool:
    held = (
        data.get(key) for plot in designs for data in plot._blocks.block_data.values() for key in stored_items.CONTENTS
    )
    return any(held)


class StoredThings(State):
    """It goes by the sums of `stored_items` and `held_by_entities`."""

    are_found: bool = saved(False)
    _is_asked: bool = saved(False)
    """Whether an admin has chosen a map since the last lobby opened, and so is told if they are found."""
    _as_built: int = saved(0)
    _in_entities: int = saved(0)

    def __init__(self, blocks: Map) -> None:
        super().__init__()
        self._map = blocks

    def note_entities(self) -> None:
        self._in_entities = held_by_entities.remember(self._map.plot, False)

    async def note_as_built(self) -> None:
        blocks = self._map
        self.are_found = self._is_asked = False
        self._as_built = self._in_entities = 0
        if blocks._wanted.has_entities:
            self._in_entities = held_by_entities.remember(blocks.plot, True)
        if blocks._wanted.may_hold_items:
            await stored_items.tally_as_built(blocks._crew, blocks.plot, _are_stocked(blocks.designs))
            self._as_built = blocks._crew.found + self._in_entities

    async def look(self) -> None:
        """Sets `are_found`, and says so the first time, and whenever an admin has asked."""
        blocks, is_news = self._map, self._is_asked or not self.are_found
        self.are_found = False
        if self._as_built != _GIVEN_UP:
            await stored_items.tally(blocks._crew, blocks.plot, _are_stocked(blocks.designs))
            total = blocks._crew.found + self._in_entities
            self.are_found = total != 0 and total != self._as_built
        if self.are_found and is_news:
            news = t"Arena {blocks._arena.number} keeps its map. {WARNING} {_WAY_OUT}"
            show(t"say {news:plain}")  # No admin may be online, and this reaches the log too.

    def ask(self) -> bool:
        """An admin chooses a map. The second time, they have been warned."""
        was_asked, self._is_asked = self._is_asked, True
        if self.are_found and not was_asked:
            return refuse(t"{WARNING} {_WAY_OUT}")
        if self.are_found:
            self._as_built = _GIVEN_UP
        return True

    def forget_the_question(self) -> None:
        self._is_asked = False
