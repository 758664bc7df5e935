"""Which of several maps an arena's plot holds: it keeps to one, takes them in turn, or lets its lobby vote."""

import random
from enum import Enum
from typing import TYPE_CHECKING, Any, cast

from mgc import Player, running, saved, seen_as, setting, sleep
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.choices import Choice
from mgc.kit.arena.layouts import Layout
from mgc.kit.arena.safeguards import Safeguards
from mgc.kit.common.members import Member, refuse
from mgc.lowlevel import shared

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"


class MapChoice(Enum):
    KEEP = 0
    ROTATE = 1
    VOTE = 2


class MapSettings(Safeguards):
    map_choice: MapChoice = setting(MapChoice.KEEP, doc="How an arena on a plot chooses the map of its next round")

    def __init__(self, default: MapChoice) -> None:
        super().__init__()
        self.map_choice = default


class _Voter(Player):
    is_aloft: bool = False
    """Whether they are a spectator only until the plot beneath them has changed."""


class _Ballot(Choice[Member]):
    def __init__(self, picker: MapPicker, names: tuple[str, ...]) -> None:
        super().__init__("next_map", "Vote for a map", names, icon="map")
        self._picker_of_maps = picker

    def _arrived(self, player: Member) -> None:
        seen_as(self._picker, player).picked = 0
        if self._picker_of_maps.is_voting:
            super()._arrived(player)

    def _is_open_to(self, player: Member) -> bool:
        return super()._is_open_to(player) and (self._picker_of_maps.is_voting or refuse("There is no vote here."))


def _turns(ready_made: tuple[int, ...], own_count: int, count: int) -> tuple[int, ...]:
    """The map that follows each. An owner's several maps replace a game's only one, and an arena on that stays."""
    is_replaced = own_count == 1 and count > 2
    taken = tuple(range(1, count)) if is_replaced else ready_made
    following = [next((later for later in taken if later > number), taken[0]) for number in range(count)]
    return (0, *following[1:]) if is_replaced else tuple(following)


class MapPicker(AddOn):
    """Only a game with several maps has one."""

    wanted: int = saved(0)
    """The key of the next round's map. It is kept while a build lacks that map."""

    def __init__(self, arena: Arena[Any], layouts: tuple[Layout, ...], own_count: int) -> None:
        super().__init__()
        self._arena, self._keys = arena, tuple(layout.key for layout in layouts)
        self.names = tuple(layout.name for layout in layouts)
        # No round could start on a map whose landmarks are left to an admin.
        self._ready_made = tuple(number for number, layout in enumerate(layouts) if not layout.lacks) or (0,)
        self._for_new_arenas = tuple(range(own_count if len(layouts) > own_count else 0, len(layouts)))
        self._following = _turns(self._ready_made, own_count, len(layouts))
        self._ballot = _Ballot(self, tuple(self.names[number] for number in self._ready_made))

    @property
    def _way(self) -> MapChoice:
        return cast(MapSettings, self._arena._arena_safeguards).map_choice

    @property
    def is_voting(self) -> bool:
        return self._way is MapChoice.VOTE and self._arena._map.has_a_plot and not self._arena._map.is_kept

    @shared
    def _number_of(self, key: int) -> int:
        for number, known in enumerate(self._keys):
            if key == known:
                return number
        return -1

    @property
    def next_number(self) -> int:
        """Without the wanted map, the plot keeps the one that it holds. A half-built one takes the first."""
        number = self._number_of(self.wanted)
        return number if number >= 0 else max(self._number_of(self._arena._map.places.key), 0)

    def recover(self) -> None:
        """A new build may have other maps, or list them in another order."""
        blocks = self._arena._map
        if not running(self._arena._host):
            blocks.choice = self.next_number

    def start_afresh(self) -> None:
        """For a new arena. They take the maps in turn, or those that the owner has added."""
        number = self._for_new_arenas[(self._arena.number - 1) % len(self._for_new_arenas)]
        self._arena._map.choice, self.wanted = number, self._keys[number]

    def pick(self, number: int) -> None:
        """An admin's choice waits until the arena is empty."""
        self.wanted = self._keys[number]
        if not running(self._arena._host):
            self._change_to(number)

    def stay(self) -> None:
        """On the map that the plot holds."""
        self.wanted = self._arena._map.places.key
        self._arena._map.choice = self.next_number

    @shared
    def _change_to(self, number: int) -> None:
        self._arena._map.change_to(number)
        self._arena._map.places.catch_up()  # Two maps can differ in their markers alone.

    def turn(self) -> None:
        """The arena has emptied, and its map is about to be put back."""
        blocks = self._arena._map
        is_due = self._arena.playing and self._way is MapChoice.ROTATE and not blocks.is_kept
        if is_due and self.next_number == blocks.choice:
            self.wanted = self._keys[self._following[blocks.choice]]
        blocks.choice = self.next_number
        blocks.places.catch_up()

    async def count_the_votes(self) -> None:
        """Ends once the winning map stands, with everyone in its lobby."""
        arena, blocks = self._arena, self._arena._map
        winner = self._winner() if self.is_voting else -1
        if winner < 0:
            return
        arena.audience.tell(t"{self.names[winner]:yellow} has won the vote.")
        if winner == blocks.choice:
            return
        self.wanted = self._keys[winner]
        self._change_to(winner)
        while blocks.is_changing or not blocks.grounds.is_ready:
            for player in arena.audience.where(lambda p: not seen_as(_Voter, p).is_aloft):
                seen_as(_Voter, player).is_aloft = True
                player.set_mode("spectator")
            await sleep(1)
        arena._arena_fence.measure()
        arena.lobby_point._receive(arena.audience)
        self._waiting()

    def _winner(self) -> int:
        """One of those with the most votes, at random, or -1 if there are none."""
        winner, most, tied = -1, 1, 0
        for option, number in enumerate(self._ready_made):
            votes = self._ballot.count(option)
            if votes > most:
                most, tied = votes, 0
            if votes == most:
                tied += 1
                if random.randrange(tied) == 0:
                    winner = number
        return winner

    def _arrived(self, player: Member) -> None:
        seen_as(_Voter, player).is_aloft = False

    def _started(self) -> None:
        for player in self._arena.audience.where(lambda p: seen_as(_Voter, p).is_aloft):
            seen_as(_Voter, player).is_aloft = False
            player.set_mode(self._arena.mode)

    @shared
    def _waiting(self) -> None:
        """Some may have been offline when the new map was ready."""
        for player in self._arena.audience.where(lambda p: seen_as(_Voter, p).is_aloft):
            seen_as(_Voter, player).is_aloft = False
            player.set_mode("adventure")
            self._arena._put_in_place(player)
