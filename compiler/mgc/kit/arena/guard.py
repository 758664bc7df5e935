"""Keeps an arena's players from the world's blocks, and the world's players from those that will be put back."""

from typing import TYPE_CHECKING, Any

from mgc import Player, State, players, saved, seen_as, sleep
from mgc.kit.arena.map_sites import Job
from mgc.kit.arena.sky_sites import TALLEST
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.bounds import Enclosure, Posts
from mgc.lib.blocks.edges import restore_reach
from mgc.lib.blocks.keep_off import keep_off
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lowlevel import query, shared

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_BETWEEN_LOOKS = 4
_OUT_OF_REACH = 8
"""From a saved map. It is an arm's length, and what a player can run between two looks."""
_A_THROW = 16


class _Guarded(Player):
    is_held_back: bool = saved(False)


class Guard(State):
    """It looks on every tick while anyone is near a side, and otherwise on every fourth."""

    _is_sheltered: bool = False
    """Whether the arena is played on its plot, and its players can reach nothing there that would not be put back."""

    def __init__(self, arena: Arena[Any], *, holds_players: bool) -> None:
        super().__init__()
        self._arena, self._holds_players, self._surroundings = arena, holds_players, Enclosure()

    @property
    def _has_neighbours(self) -> bool:
        return self._holds_players and not self._is_sheltered

    def assess(self) -> None:
        """The fence has been measured."""
        blocks, fence = self._arena._map, self._arena._arena_fence
        if blocks.needs_a_margin:
            is_covered = blocks.has_a_margin and blocks.margin.has_sides
        else:
            is_covered = blocks.bounds.contains(blocks.plot)
        self._is_sheltered = blocks.owns_plot and is_covered and blocks.plot.contains(fence.area)

    @property
    def is_needed(self) -> bool:
        """Without corners, `receive` does all that there is to do."""
        return (self._has_neighbours and self._arena._arena_fence.is_tight) or self._arena._map.is_saved

    @shared
    def needs_saving(self) -> bool:
        """Whether corners mark an op's own map that could be put back, and would not be."""
        fence, area = self._arena._arena_fence, self._arena._arena_fence.area
        fits = area.width <= Area.WIDEST and area.depth <= Area.WIDEST and area.height <= TALLEST
        return self._has_neighbours and fence.is_tight and fits and not self._is_saved

    @property
    def _is_saved(self) -> bool:
        """Whether the saved map is just what the fence surrounds."""
        blocks, area = self._arena._map, self._arena._arena_fence.area
        is_there = area.x == blocks.bounds.x and area.y == blocks.bounds.y and area.z == blocks.bounds.z
        return blocks.is_saved and is_there and area.is_as_large_as(blocks.bounds)

    def receive(self, player: Player) -> None:
        """Someone who has just come in, or been fetched, has no reach until a look gives them some."""
        if self._has_neighbours or self._arena._map.job is not Job.NONE:
            seen_as(_Guarded, player).is_held_back = True
            self._arena._arena_fence.area.shorten_reach(player, True)

    async def stand(self) -> None:
        """From the lobby's opening until the map is back."""
        blocks = self._arena._map
        self._surroundings.surround(blocks.bounds, _OUT_OF_REACH, _OUT_OF_REACH, _OUT_OF_REACH)
        if blocks.has_a_margin:
            self._surroundings.surround(blocks.margin.area, _OUT_OF_REACH, _OUT_OF_REACH, _OUT_OF_REACH)
        self._surroundings.prepare()
        while blocks.grounds.in_use or blocks.job is Job.RESTORE:
            has_company = (blocks.is_saved or blocks.job is Job.SAVE) and self._keep_bystanders_off()
            if has_company or (self._has_neighbours and self._is_anyone_a_throw_away()):
                has_company = True
                blocks.grounds.keep_watch()
            await sleep(1 if self._hold_players_back() or has_company else _BETWEEN_LOOKS)

    def _keep_bystanders_off(self) -> bool:
        self._surroundings.mark_those_inside()
        near = players().where(lambda p: Enclosure.is_marked(p) and not PlayerStash.is_in_a_game(p))
        is_anyone_near = False
        for bystander in near.where(lambda p: not p.in_mode("spectator")):
            is_anyone_near = True
            keep_off(bystander)
            bystander.actionbar(t"{'A game is using this place, so you cannot touch its blocks.':gray}")
        Enclosure.unmark()
        return is_anyone_near

    def _is_anyone_a_throw_away(self) -> bool:
        outsiders = t"@a[tag=!mgc.playing,distance=..{_A_THROW},limit=1]"
        return query(t"execute if entity {outsiders:raw}", context=t"at {self._arena.players}") > 0

    def _hold_players_back(self) -> bool:
        """Tells whether anyone's reach ends at a side. Where nothing would be put back, they have none."""
        arena, area, is_near = self._arena, self._arena._arena_fence.area, False
        is_unsafe = self._has_neighbours and not (arena._arena_fence.is_tight and self._is_saved)
        is_closed = is_unsafe or arena._map.job is not Job.NONE
        for player in arena.audience.where(lambda p: seen_as(_Guarded, p).is_held_back):
            seen_as(_Guarded, player).is_held_back = False
            restore_reach(player)
        if is_closed or self._has_neighbours:
            if not is_closed:
                area.mark_those_far_from_the_sides()
            for player in arena.players.where(lambda p: not Enclosure.is_marked(p)):
                if is_closed or not Posts.has(arena.number, player):
                    seen_as(_Guarded, player).is_held_back = is_near = True
                    area.shorten_reach(player, is_closed)
            Enclosure.unmark()
            area.damp_tnt(arena._map.grounds.litter.lit_tnt)
        elif arena._map.needs_a_margin and self._holds_players and arena.playing:
            self._hold_strays_back()
        return is_near and not is_unsafe

    def _hold_strays_back(self) -> None:
        """Whoever leaps over the fence could build past the plot's margin."""
        arena, fence = self._arena, self._arena._arena_fence
        fence._allowed.mark_those_inside()
        for player in arena.players.where(lambda p: not Enclosure.is_marked(p)):
            if not Posts.has(arena.number, player):
                seen_as(_Guarded, player).is_held_back = True
                fence.area.shorten_reach(player, True)
        Enclosure.unmark()
