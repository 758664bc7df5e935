"""Keeps an arena's chunks loaded while it is in use, and clears away the entities that its use has brought."""

from string.templatelib import Template
from typing import TYPE_CHECKING, Any

from mgc import Game, Player, Spot, State, sleep
from mgc.kit.arena.game_traits import brings_pets
from mgc.lib.blocks.areas import Area
from mgc.lib.entities.round_entities import Litter
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lib.support.chunk_leases import Lease
from mgc.lowlevel import is_required, shared

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_BEYOND_THE_BOUNDS, _WITHOUT_BOUNDS = 6, 32
"""How far from the players and the arena's points something new is taken for the round's."""
_OVER_AND_UNDER_A_PLOT = 32
"""What falls off is seen before it has fallen further."""
_DEATH_TICKS = 21
_THROWN = "mgc.thrown"


def keeps_backup_loaded(_: Game) -> None:
    """Require it to compare blocks with the saved map during a round."""


class Grounds(State):
    """Everywhere that something new is suspected has to be loaded, or the world's own would look new as it loads."""

    in_use: bool = False
    is_ready: bool = False
    """Whether the chunks have arrived, and the watch has begun."""
    has_bodies: bool = False
    _has_items: bool = False
    _has_brought_items: bool = False

    def __init__(self, arena: Arena[Any], plot: Area) -> None:
        super().__init__()
        self._arena, self._plot = arena, plot
        self.litter, self._chunks, self._box = Litter(), Lease(), Area()

    @property
    def _points(self) -> tuple[Spot, ...]:
        return (self._arena.lobby_point, self._arena.start_point, *self._arena._map.landmarks)

    @property
    def _reach(self) -> int:
        return _BEYOND_THE_BOUNDS if self._box.placed or self._arena._map.owns_plot else _WITHOUT_BOUNDS

    def _measure(self) -> None:
        """The box is the saved map, or else what the corners span if that could be saved."""
        blocks, box = self._arena._map, self._box
        first, second = blocks.first_corner, blocks.second_corner
        box.forget()
        if first.placed and second.placed and blocks.is_saved:
            box.cover(blocks.bounds)
        elif first.placed and second.placed and first.dimension == second.dimension:
            box.span(first, second)
            if max(box.width, box.depth) > Area.WIDEST:
                box.forget()

    @shared
    def _hold(self) -> bool:
        self._measure()
        blocks, reach = self._arena._map, self._reach
        arrived = self._hold_around(blocks.owns_plot, self._plot, 0, self._plot.width, self._plot.depth)
        if is_required(keeps_backup_loaded):
            backup = blocks.backup
            arrived &= self._hold_around(self.in_use and blocks.is_saved, backup, 0, backup.width, backup.depth)
        arrived &= self._hold_around(self._box.placed, self._box, reach, self._box.width, self._box.depth)
        for point in self._points:
            arrived &= self._hold_around(point.placed, point, reach, 1, 1)
        for marks in blocks.places.lists:
            if marks._is_by_hand:  # The others are on the plot.
                for mark in marks:
                    arrived &= self._hold_box(True, mark.dimension, mark.x, mark.z, reach, 1, 1)
        return arrived

    def _hold_around(self, is_there: bool, place: Area | Spot, margin: int, width: int, depth: int) -> bool:
        return self._hold_box(is_there, place.dimension, place.x, place.z, margin, width, depth)

    @shared
    def _hold_box(self, is_there: bool, dimension: str, x: int, z: int, margin: int, width: int, depth: int) -> bool:
        if not is_there:
            return True
        return self._chunks._force_in(dimension, x - margin, z - margin, width + 2 * margin, depth + 2 * margin)

    async def load(self) -> None:
        while not self._hold():
            await sleep(1)

    async def attend(self) -> None:
        """Begins the watch if the arena is in use, and otherwise lets its chunks go."""
        if self.has_bodies and not self.in_use:
            await sleep(2)
        self.has_bodies = False
        if not self.in_use:
            self.litter.stop()
            self._chunks.close()
            return
        await self.load()
        self.litter.watch()
        self.is_ready, self._has_items = True, self.litter.has_older_items
        self.keep_watch()

    @shared
    def keep_watch(self) -> None:
        """Call it at least once a second, when the members have been moved, and before one leaves."""
        if self.is_ready:
            if self.litter.has_news():
                self._judge()
            if not brings_pets(type(self._arena)):
                PlayerStash.send_back_pets(self._arena.audience, self.litter.brought)
            if self._has_items:
                self.litter.withhold(self._arena.audience)
            if self._has_brought_items:
                self.litter.reserve()

    @shared
    def _judge(self) -> None:
        litter, reach = self.litter, self._reach
        if self._arena._map.owns_plot:
            litter.suspect(*self._around(self._plot, _OVER_AND_UNDER_A_PLOT))
        if self._box.placed:
            litter.suspect(*self._around(self._box, 0))
        for point in self._points:
            if point.placed:
                litter.suspect(point._context(), t"distance=..{reach}")
        for marks in self._arena._map.places.lists:
            if marks._is_by_hand:
                for mark in marks:
                    litter.suspect(mark._context(), t"distance=..{reach}")
        audience = self._arena.audience
        litter.judge(audience, audience.where(lambda p: not (p.is_respawning and p.alive)), reach)
        self._has_items, self._has_brought_items = litter.has_older_items, litter.has_brought_items

    def claim_thrown(self, player: Player) -> None:
        """For someone who has just been teleported. The place where they were may be unloaded by the next look."""
        if self.is_ready and self.litter.tag_thrown(player, _THROWN):
            self.claim_items(_THROWN)

    def claim_items(self, tag: str) -> None:
        self.litter.claim_items(tag)
        self._has_brought_items = True

    def _around(self, area: Area, margin: int) -> tuple[Template, Template]:
        sides = t"dx={area.width - 1},dy={area.height - 1 + 2 * margin},dz={area.depth - 1}"
        return t"in {area.dimension:paste}", t"x={area.x},y={area.y - margin},z={area.z},{sides:raw}"

    @shared
    def clear_vehicle(self, player: Player) -> None:
        if self._arena._map.owns_plot:
            self.litter.condemn_vehicle(player, *self._around(self._plot, 0))
        self.litter.clear_vehicle(player)

    @shared
    def clear(self) -> None:
        if self.litter.is_watching and self.litter.has_news():
            self._judge()
        self.has_bodies |= self.litter.clear()

    async def sweep(self, is_unwatched: bool) -> None:
        """Nothing loose on a plot is the world's. After a round that no watch saw, an own map loses only lit TNT."""
        await self.load()
        if self._arena._map.owns_plot:
            self.litter.condemn_loose(*self._around(self._plot, 0))
        if is_unwatched and self._arena._map.bounds.placed:
            self.litter.condemn_tnt(*self._around(self._arena._map.bounds, 0))
        self.clear()
        if self.litter.has_slimes:
            await sleep(_DEATH_TICKS)
            self.clear()
            self.litter.has_slimes = False
