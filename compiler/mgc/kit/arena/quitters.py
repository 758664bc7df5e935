"""Makes players pay for leaving a round or logging out of it.

Nothing can be read from a player who has logged out. So it notes where each one is twice a second, and what they carry
whenever that changes. The notes are in storage, where they outlast the round and a new build.
"""

from contextlib import AbstractContextManager
from string.templatelib import Template
from typing import TYPE_CHECKING, Any

from mgc import Drops, Game, Group, Place, Spot, entities, every, players, seen_as, sleep
from mgc.kit.arena import leavers_gear, stakes
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.departures import Departure, why_left
from mgc.kit.common.members import Member
from mgc.lib.events.handlers import Flag
from mgc.lib.inventory.stacks import BODY, read_body
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lib.stash.records import stacks_marked
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import (
    SCRATCH,
    CompileError,
    Stored,
    build_time,
    change,
    current_game,
    id_of,
    query,
    require,
    selects,
    shared,
    with_id,
)

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "inline"

_NOTES, _PLACES = Stored("saved.quitters.notes"), Stored("saved.quitters.places")
_NOTE, _SEEN = SCRATCH.at("quitter.note"), SCRATCH.at("quitter.seen")
_WORN = ("offhand", "head", "chest", "legs", "feet")
_FARTHEST_RUN = 24
"""From where they were last noted."""
_JUST_NOW = 2
_MOST_AT_ONCE = 4
"""Of those who log out together. Changing an absent player's fields is costly, so the rest pay in the next ticks."""


class _Staker(Member):
    is_watched: bool = False


class Quitters(AddOn):
    """Drops the gear of whoever quits, and calls the arena's method `forfeit(player, place)`, at once.

    After a logout the player is absent. Their gear goes to `drops`, and is gone from them when they are back.
    An abort or a restart gives the gear back, and calls the arena's `refund(player)`, if it has one.

    Items with `keep=False` are not dropped. After a logout, `place` is where the player was up to half a second
    before. Of those who log out together, four forfeit in each tick. If an inventory changed in the tick of the
    logout, nothing is dropped until its player returns, so that no item is doubled. No `Shop` without `at` serves a
    quitter until the round is over.

    A kick of all the players in one tick calls the round off too. Those who have not left then get what they carried
    when the watching began, in place of what they carry. Those who have left get the gear that they dropped, once
    they are in no game and have room, unless a player has since been let go with theirs. `refund` runs for each who
    was watched, online or not, unless they have begun another round.
    """

    remaining: int = 0
    """Counts those who began the round and have not left it, including those who are offline."""
    _is_on: bool = False
    _headcount: int = 0

    def __init__(self, drops: Drops) -> None:
        if not isinstance(drops, Drops):
            raise CompileError("quitters drop their gear into a `Drops`", "Make one in the arena's class, and pass it.")
        super().__init__()
        self._drops, self._place = drops, _LastPlace()

    def _attach(self, arena: Arena[Any]) -> None:
        if not hasattr(arena, "forfeit"):
            hint = "Write `def forfeit(self, player, place)`, which says what else quitting costs."
            raise CompileError("an arena with `Quitters` needs the method `forfeit`", hint)
        super()._attach(arena)
        self._forfeit, self._changed = arena.forfeit, require(_inventory_changes)
        self._refund = getattr(arena, "refund", None)
        require(stakes.keeps_stakes)
        require(leavers_gear.install)
        arena._manager.farewells += (stakes.return_gear,)
        current_game().on_load(self._end_the_stopped_rounds)

    def watching(self) -> AbstractContextManager[None]:
        """Makes quitting count, from the first such `with` block on. Stay inside one until the round is decided."""
        if not self._is_on:
            self._is_on = True
            change(t"data remove {self._left_over:raw}")
            for player in self._arena.players:
                stakes.stake(player, self._arena.number)
                self._watch(player)
            self._note_places()
        return every(1, self._glance)

    @property
    def _watched(self) -> Group[_Staker]:
        return Group(_Staker, lambda p: p.arena == self._arena.number and p.is_watched)

    @property
    def _left_over(self) -> Template:
        """The last places of those who have logged out, and have yet to pay for it."""
        return t"{_PLACES}.left{self._arena.number}"

    def _end_the_stopped_rounds(self) -> None:
        """Before their first tick, in which everyone would seem to have logged out."""
        instances = self._arena._manager.instances
        for number in range(1, instances.count + 1):
            instances.visit(number, self._end_if_stopped)

    def _end_if_stopped(self) -> None:
        if self._arena.playing and not self._arena.audience:
            self._is_on = False
            self._arena.abort()

    def _glance(self) -> None:
        """One count does for most ticks: it falls short if anyone has gone, or carries something else."""
        unchanged = self._watched.where(lambda p: selects(p, f"advancements={{{self._changed.id}=false}}"))
        if len(unchanged) != self._headcount:
            self._look()

    @shared
    def _look(self) -> None:
        if len(self._watched) != self._headcount:
            # A kick may empty the round before the server stops, and command blocks run no `on_load` after a restart.
            if self._headcount > 1 and not self._watched and (not players() or stakes.are_whole(self._arena.number)):
                self._arena.abort()
                return
            self._find_the_missing()
        for player in self._watched.where(self._changed.is_raised):
            self._watch(player)

    @shared
    def _watch(self, player: Member) -> None:
        seen_as(_Staker, player).is_watched = True
        self._changed.lower(player)
        read_body(player)
        _NOTE.assign({"gear": []})
        change(t"data modify {_NOTE}.gear append from {BODY}.Inventory[]")
        for slot in _WORN:
            change(t"data modify {_NOTE}.gear append from {BODY}.equipment.{slot}")
        change(t"data remove {_NOTE}.gear[{stacks_marked(keep=False):raw}]")
        change(t"data modify {_NOTES}.p{id_of(player)} set from {_NOTE}")

    @shared
    def _note_places(self) -> None:
        _SEEN.assign([])
        change(t"function {_noting_a_place()}", context=t"as {self._watched} at @s")
        change(t"data modify {_SEEN} append from {self._left_over:raw}[]")
        change(t"data modify {_PLACES}.a{self._arena.number} set from {_SEEN}")
        self._headcount = len(_SEEN)

    @shared
    def _strike_off(self, player: Member) -> None:
        """Whoever else is missing is found by the next look, as the count is still off."""
        places = t"{_PLACES}.a{self._arena.number}"
        change(t"data remove {places:raw}[{{id:{id_of(player)}}}]")
        change(t"data remove {self._left_over:raw}[{{id:{id_of(player)}}}]")
        self._headcount = query(t"data get {places:raw}")

    def _add_place(self, player: Member) -> None:
        _SEEN.assign([])
        change(t"function {_noting_a_place()}", context=t"as {player} at @s")
        change(t"data modify {_PLACES}.a{self._arena.number} append from {_SEEN}[]")
        self._headcount += 1

    @shared
    def _find_the_missing(self) -> None:
        most = _MOST_AT_ONCE
        change(t"data remove {self._left_over:raw}")
        while query(t"execute if data {_PLACES}.a{self._arena.number}[0]"):
            change(t"data modify {_SEEN} set from {_PLACES}.a{self._arena.number}[-1]")
            change(t"data remove {_PLACES}.a{self._arena.number}[-1]")
            player = with_id(Member, query(t"data get {_SEEN}.id"))
            if player.present:
                continue
            if most > 0:
                most -= 1
                self._place._take_from(_SEEN, self._arena.start_point.dimension)
                self._log_out(player)
            else:
                change(t"data modify {self._left_over:raw} append from {_SEEN}")
        self._note_places()

    def _log_out(self, player: Member) -> None:
        _read_note(player)
        # What they threw as they went is in the note too, and must not be there twice.
        is_known = _NOTE.at("gear").exists() and not _has_new_items(self._place, self._drops)
        if is_known:
            self._drops._spill_stacks(_NOTE.at("gear"), self._place)
        change(t"data modify {_NOTES}.p{id_of(player)} set value {{has_quit:1,has_dropped:{int(is_known)}}}")
        self._forfeit(seen_as(self._arena._member, player), self._place)

    @shared
    def _settle(self, player: Member, quits_now: bool) -> bool:
        """Takes what they still owe, and forgets them. Tells whether they have lost their gear."""
        _read_note(player)
        has_quit = _NOTE.at("has_quit").exists()
        # After a crash, someone may be released again who has had their own things back.
        loses_gear = _NOTE.exists() and (has_quit or quits_now) and PlayerStash.holds(player)
        if loses_gear:
            is_in_the_round = player._arena_phase == self._arena._arena_phase
            if is_in_the_round and query(t"data get {_NOTE}.has_dropped") == 0:
                self._drops.spill_gear(player)
            self._drops._clear_gear(player)
            if not has_quit:
                self._place.place_at(player)
                self._forfeit(seen_as(self._arena._member, player), self._place)
        self._forget(player)
        return loses_gear

    def _arrived(self, player: Member) -> None:
        self._forget(player)
        stakes.forget_owed(player)

    def _forget(self, player: Member) -> None:
        seen_as(_Staker, player).is_watched = False
        change(t"data remove {_NOTES}.p{id_of(player)}")

    def _benched(self, player: Member) -> None:
        self._forget(player)
        if self._is_on:
            self._strike_off(player)

    def _started(self) -> None:
        self.remaining = len(self._arena.players)
        for player in self._arena.players:
            stakes.move_on(player)

    def _patrolled(self) -> None:
        if self._is_on:
            self._look()
            self._note_places()

    def _reconnected(self, player: Member) -> None:
        if self._is_on:
            stakes.stake(player, self._arena.number)
            self._settle(player, True)  # They may have been gone for less than a tick.
            self._watch(player)
            self._strike_off(player)
            self._add_place(player)

    def _released(self, player: Member) -> None:
        has_left = why_left(player) is Departure.LEFT
        self.remaining -= has_left
        has_dropped_gear = self._settle(player, has_left)
        if self._is_on and why_left(player) is not Departure.ROUND_ENDED:
            stakes.give_up(player, self._arena.number, has_dropped_gear)
            self._strike_off(player)

    def _aborted(self) -> None:
        """A round that its players have abandoned one by one is not called off."""
        if self._is_on and self._headcount == 1:
            self._find_the_missing()
        self._is_on &= self._headcount == 0

    async def _finishing(self) -> None:
        while self._is_on and query(t"execute if data {self._left_over:raw}[0]"):
            await sleep(1)
            self._find_the_missing()

    def _closing(self) -> None:
        if not self._is_on:  # A new build that ends the round has reset it too.
            for player in stakes.call_off(self._arena.number, self._arena.keeps_finds):
                if self._refund is not None:
                    self._refund(seen_as(self._arena._member, player))
        stakes.drop_stakes(self._arena.number)


class _LastPlace(Spot):
    def _take_from(self, seen: Stored, dimension: str) -> None:
        self.x, self.y, self.z = (query(t"data get {seen}.Pos[{axis}]") for axis in (0, 1, 2))
        self.dimension, self.placed = dimension, True


def _read_note(player: Member) -> None:
    _NOTE.remove()
    change(t"data modify {_NOTE} set from {_NOTES}.p{id_of(player)}")


def _has_new_items(place: Place, drops: Drops) -> bool:
    return any(
        not drops._has_spilled(item)
        and query(t"data get entity {item} Age", costly="only data has an item's age") <= _JUST_NOW
        for item in entities("item").where(lambda item: item.near(place, _FARTHEST_RUN))
    )


def _inventory_changes(_: Game) -> Flag:
    """A change voids the note at once, since they may log out before the next one is taken."""
    scratch = "storage <ns>:mgc scratch.quitter"
    by_id = raw_function("quitters/void_note", f"$data remove storage <ns>:mgc {_NOTES.path}.p$(id).gear")
    reward = raw_function(
        "quitters/changed",
        "# Forgets what a player carries",
        f"execute store result {scratch}.id int 1 run scoreboard players get @s <ns>.id",
        f"function {by_id} with {scratch}",
    )
    return Flag("quitters/changed", {"trigger": "minecraft:inventory_changed"}, reward=reward)


@build_time
def _noting_a_place() -> str:
    seen = f"storage <ns>:mgc {_SEEN.path}"
    reading = raw_function(
        "quitters/read_place",
        "# mgc: ignore[entity-nbt] a marker is far cheaper to read than a player",
        f"data modify {seen}[-1].Pos set from entity @s Pos",
        "kill @s",
    )
    return raw_function(
        "quitters/note_place",
        "# Lists a player and their position",
        f"data modify {seen} append value {{}}",
        f"execute store result {seen}[-1].id int 1 run scoreboard players get @s <ns>.id",
        f"execute if loaded ~ ~ ~ summon minecraft:marker run return run function {reading}",
        "# mgc: ignore[entity-nbt] no marker can be made there yet",
        f"data modify {seen}[-1].Pos set from entity @s Pos",
    )
