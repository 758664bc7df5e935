"""Keeps an arena's players and spectators within its bounds."""

from typing import TYPE_CHECKING, Any

from mgc import Player, Spot, State, players, saved, seconds, seen_as
from mgc.kit.arena.game_traits import dies_of_a_fall, summons_phantoms
from mgc.kit.arena.landmarks import Landmarks
from mgc.kit.common.members import Member
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.bounds import Enclosure, Posts
from mgc.lib.blocks.edges import Edges
from mgc.lib.entities.entity_tests import is_on_the_ground
from mgc.lib.entities.phantoms import remove_phantoms_over
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lib.stash.tridents import fetch_tridents
from mgc.lowlevel import Actor, game_time, shared

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

PATROL_TICKS = 10
_BESIDE, _BELOW, _ABOVE = 1, 2, 32
"""How far outside the bounds one may stay. Corners are often set on the ground, so there is much room above."""
_WIDEST_LEAP, _LONGEST_LEAP = 24, seconds(3)
"""Someone who is knocked over the edge may yet get back, or is about to fall."""
_DEEPEST_DROP = 16
_TIME_IN_THE_VOID = seconds(1)
"""A game that looks for the fallen once a second finds them there."""
_LOWEST, _FULL_HEIGHT = -2032, 4064


class _Stray(Player):
    last_outside: int = 0
    outside_since: int = 0
    fell_at: int = 0


class Fence(State):
    """`area` is the corners, or else the plot, or else a radius around the start point and the landmarks."""

    is_tight: bool = saved(False)
    """Whether corners or a plot mark the bounds."""

    def __init__(self, arena: Arena[Any], *, holds_players: bool) -> None:
        super().__init__()
        self._arena, self._holds_players = arena, holds_players
        self.area, self._allowed = Edges(), Enclosure()

    def measure(self) -> None:
        """For the lobby or the round, whichever it is. A lobby outside tight bounds has the radius to itself."""
        arena, blocks, area = self._arena, self._arena._map, self.area
        first, second = blocks.first_corner, blocks.second_corner
        self.is_tight = False
        if first.placed and second.placed and first.dimension == second.dimension:
            area.span(first, second)
            self.is_tight = self._fits(arena.start_point)
        if blocks.owns_plot and not self.is_tight:
            plot = blocks.plot
            area.place(plot.x, plot.y, plot.z, plot.width, plot.height, plot.depth)
            self.is_tight = self._fits(arena.start_point)
        if not self.is_tight:
            self._spread(area, arena.start_point, blocks.landmarks, blocks.places.lists)
            self._allowed.surround(area, 0, 0, 0)
        if not arena.playing and not (self.is_tight and self._fits(arena.lobby_point)):
            self._spread(self._allowed, arena.lobby_point, (), ())
        self._allowed.prepare()
        area.prepare()
        arena._arena_guard.assess()

    @shared
    def holds_another_game(self) -> bool:
        """Whether someone who is in another arena, of any pack, is within tight bounds."""
        self.area.mark_those_inside()
        guests = players(Member).where(lambda p: Enclosure.is_marked(p) and PlayerStash.is_in_a_game(p))
        is_shared = self.is_tight and bool(guests.where(lambda p: p.arena != self._arena.number))
        Enclosure.unmark()
        return is_shared

    def _fits(self, spot: Spot) -> bool:
        """Allows the area with its margins, and tells whether the spot is in that."""
        box = self._allowed
        box.surround(self.area, _BESIDE, _BELOW, _ABOVE)
        is_inside = 0 <= spot.x - box.x < box.width and 0 <= spot.z - box.z < box.depth
        return is_inside and 0 <= spot.y - box.y < box.height and spot.dimension == box.dimension

    def _spread(self, area: Area, centre: Spot, others: tuple[Spot, ...], lists: tuple[Landmarks, ...]) -> None:
        west, east, north, south = centre.x, centre.x, centre.z, centre.z
        for spot in others:
            if spot.placed and spot.dimension == centre.dimension:
                west, east, north, south = min(west, spot.x), max(east, spot.x), min(north, spot.z), max(south, spot.z)
        for marks in lists:
            for mark in marks:
                if mark.dimension == centre.dimension:
                    west, east = min(west, mark.x), max(east, mark.x)
                    north, south = min(north, mark.z), max(south, mark.z)
        radius = self._arena._arena_safeguards.bounds_radius
        width, depth = east - west + 2 * radius + 1, south - north + 2 * radius + 1
        area.place(west - radius, _LOWEST, north - radius, width, _FULL_HEIGHT, depth)
        area.dimension = centre.dimension

    def follow(self, player: Member) -> None:
        """The game has sent a player to a place of its choice. If that is outside, they may stay around it."""
        if self._arena.playing and not player.spectating:
            self._arena._map.grounds.claim_thrown(player)
        if self._allowed.holds(player):
            Posts.forget(self._arena.number, player)
        else:
            Posts.note(self._arena.number, player)

    def lets_fly(self, marker: Actor) -> bool:
        """Whether a fireball may go on. Around a plot there is nothing that it could harm."""
        is_free = not self._holds_players or self._arena._map.owns_plot
        return self._arena.playing and (is_free or self._allowed.holds(marker))

    def forget_everyone(self) -> None:
        Posts.forget_all(self._arena.number)

    def patrol(self) -> None:
        arena = self._arena
        watched = arena.audience if self._holds_players else arena.audience.where(lambda p: not self._is_at_play(p))
        self._allowed.mark_those_inside()
        for player in watched.where(lambda p: not Enclosure.is_marked(p) and p._arena_deaths <= 0):
            self._deal_with(player)
        Enclosure.unmark()
        if not summons_phantoms(type(arena)):
            remove_phantoms_over(arena.audience)

    def is_in_the_void(self, player: Player) -> bool:
        """Whether the fence has dropped them there, and will see to them."""
        return game_time() - seen_as(_Stray, player).fell_at <= _TIME_IN_THE_VOID

    def _is_at_play(self, player: Member) -> bool:
        return self._arena.playing and not player.spectating and not player.in_mode("spectator")

    def _deal_with(self, player: Member) -> None:
        arena, stray, now = self._arena, seen_as(_Stray, player), game_time()
        if Posts.keep_near(arena.number, player, arena._arena_safeguards.bounds_radius):
            return
        if now - stray.last_outside > PATROL_TICKS:
            stray.outside_since, stray.fell_at = now, 0
        stray.last_outside = now
        is_close = self._allowed.holds(player, beside=_WIDEST_LEAP, below=_FULL_HEIGHT, above=_FULL_HEIGHT)
        if not (self.is_tight and is_close and self._is_at_play(player)):
            self._bring_back(player)
        elif stray.fell_at != 0:
            if now - stray.fell_at >= _TIME_IN_THE_VOID:
                self._end_the_fall(player)
        elif is_on_the_ground(player):
            self._bring_back(player)
        elif not self._allowed.holds(player, beside=_WIDEST_LEAP, below=_DEEPEST_DROP, above=_FULL_HEIGHT):
            stray.fell_at = now
            Enclosure.drop_into_void(player)
        elif now - stray.outside_since >= _LONGEST_LEAP:
            self._bring_back(player)

    def _end_the_fall(self, player: Member) -> None:
        if dies_of_a_fall(type(self._arena)):
            player.run("damage @s 1000000 minecraft:out_of_world")
        else:
            self._bring_back(player)

    def _bring_back(self, player: Member) -> None:
        seen_as(_Stray, player).last_outside = 0
        player.effect("slow_falling", 1)  # No teleport ends a fall, but a tick of this does.
        self._arena._take_back_tossed(player)
        self._arena._map.grounds.clear_vehicle(player)
        self._arena._put_in_place(player)
        fetch_tridents(player)
        player.tell(t"{'You cannot go that far from the arena.':red}")
