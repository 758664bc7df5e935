"""The best of everyone who has ever played, in a dialog or floating in the world."""

import re
from collections.abc import Iterator
from string.templatelib import Template
from typing import Any

from mgc import Dialog, Place, Player, Pos, Text, players, reset, seconds, seen_as
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.landmarks import Landmark
from mgc.kit.common.alarms import Alarm
from mgc.kit.common.members import Member
from mgc.kit.common.statistics import Statistic, StatisticsScreen
from mgc.kit.results.floating_text import FloatingText
from mgc.lang.primitives import store
from mgc.lowlevel import (
    SCRATCH,
    CompileError,
    SharedState,
    Stored,
    between,
    change,
    current_game,
    id_of,
    instance_number,
    namespace,
    query,
    require,
    shared,
    store_text,
    watch_field,
    with_id,
)

__library__ = "inline"

_ENTRY, _LINE, _DRAFT = (SCRATCH.at(f"leaderboard.{key}") for key in ("entry", "line", "draft"))
_MOST_ROWS = 25
_PLAYERS_IN_A_TICK, _CROWD_FOR_ONE_FEWER = 10, 12
"""Ranking someone takes a search through all who are online."""
_NOBODY = "Nobody yet"


class Leaderboard(SharedState):
    """Ranks everyone who has ever played by a statistic. It brings the functions `place/<key>` and `remove/<key>`.

    The world keeps the whole ranking, so that whoever is next moves up when a score falls.
    """

    _unread: int = 0
    """The players with ids up to this are still to be ranked afresh."""
    _has_moved: bool = False
    _is_awake: bool = False

    def __init__(self, statistic: Statistic, *, rows: int = 10, key: str = "", in_rounds: bool = True) -> None:
        """Without `in_rounds`, it follows a player's score only once they have left their arena."""
        if not isinstance(statistic, Statistic):
            hint = 'Write `Leaderboard(Statistic("Wins", Runner, "wins"))`.'
            raise CompileError("a leaderboard shows a `Statistic`", hint)
        key = key or f"top_{statistic._field.lower()}"
        if not re.fullmatch(r"[a-z0-9_]+", key):
            raise CompileError(f"{key!r} cannot name a leaderboard", 'Give a key of a-z, 0-9 and `_`: `key="top"`.')
        super().__init__(key)
        game, screen = current_game(), require(StatisticsScreen)
        self._statistic, self._rows = statistic, int(between(rows, 1, _MOST_ROWS, "the number of rows"))
        home = Stored(f"saved.leaderboards.{key}")
        self._ranks, self._queue, self._batch = home.at("ranks"), home.at("queue"), home.at("batch")
        self._due = home.at("due")
        self._floating, self._alarm = FloatingText(key), Alarm(f"leaderboard/{key}", self._keep_up)

        class Ranked(Player):
            _stored_as = f"Ranked-{key}"
            is_queued: bool = False
            seen: int = 0

        class Deferred(Member):
            _stored_as = f"Deferred-{key}"
            is_due: bool = False

        self._ranked: Any = Ranked
        self._deferred: Any = Deferred
        self._defers = not in_rounds
        words = key.replace("_", " ")
        game.function(self._place_here, name=f"place/{key}", panel=f"Place the leaderboard {words}")
        game.function(self._remove_here, name=f"remove/{key}", panel=f"Remove a leaderboard {words}")
        game.on_load(self._read_everyone)
        game.on_join(self._welcome)
        if statistic._is_counted:
            game.on_poll(self._look_for_counts)
        watch_field(statistic._member, statistic._field, self._note, self._start_afresh)
        screen.leaderboards += ((statistic._label, self.show),)

    @shared
    def show(self, player: Player) -> None:
        """Opens the leaderboard in a dialog, with the player's own place below."""
        self._rank_the_queued()
        self._rank(id_of(player))
        self._wake()
        dialog = Dialog(self._statistic._label)
        for line in self._lines():
            dialog.text(line)
        if not self._ranks.at("[0]").exists():
            dialog.text(_NOBODY)
        if self._is_ranked(id_of(player)):
            place = self._count_ahead(self._statistic._score(player), False) + 1
            dialog.text(t"{t'You are number {place} of {len(self._ranks)}, with {self._statistic.text(player)}.':gray}")
        dialog.show(player)

    def place(self, where: Place) -> None:
        """Has the leaderboard float at a place from now on. Placing it there again does nothing."""
        self._put(where, t"")

    def remove(self, where: Place) -> None:
        """Takes the leaderboard from where `place` has put it."""
        self._floating.take_from(where)

    def _put(self, where: Place, owner: Template) -> None:
        self._prepare_to_float()
        self._floating.put(where, owner)

    def _place_here(self) -> bool:
        """Two blocks in front of a player. Without a player, where the command is positioned."""
        self._prepare_to_float()
        return self._floating.put_at_the_command()

    def _remove_here(self) -> bool:
        """The nearest, if it is within a few blocks."""
        return self._floating.take_from_the_command()

    @shared
    def _prepare_to_float(self) -> None:
        if not self._floating.is_anywhere:
            self._draw()

    def _welcome(self, player: Player) -> None:
        """They may have a new name, or a value that had to wait for them."""
        self._note(player)
        self._has_moved = True

    def _look_for_counts(self) -> None:
        """The game itself changes a counted field, which no code hears of."""
        for player in players().where(lambda p: seen_as(self._ranked, p).seen != self._statistic._value(p)):
            seen_as(self._ranked, player).seen = self._statistic._value(player)
            self._note(player)

    @shared
    def _note(self, player: Player) -> None:
        if self._defers and seen_as(self._deferred, player).is_due:
            return
        if self._defers and player.present and seen_as(Member, player).arena > 0:
            seen_as(self._deferred, player).is_due = True
            self._line_up(player, self._due)
        elif not seen_as(self._ranked, player).is_queued:
            seen_as(self._ranked, player).is_queued = True
            self._line_up(player, self._queue)

    def _line_up(self, player: Player, line: Stored) -> None:
        store(int, _ENTRY, id_of(player))
        change(t"data modify {line} append from {_ENTRY}")
        self._wake()

    def _start_afresh(self) -> None:
        self._ranks.remove()
        self._read_everyone()

    @shared
    def _read_everyone(self) -> None:
        """After loading too, as a migration or an op may have changed any score, or the leaderboard may be new."""
        self._unread, self._has_moved = query(t"scoreboard players get #mgc.last_id {namespace()}.state"), True
        self._is_awake = False
        self._wake()

    @shared
    def _wake(self) -> None:
        if not self._is_awake:
            self._is_awake = True
            self._alarm.set(1)

    def _keep_up(self) -> None:
        is_waiting = self._defers and self._note_the_leavers()
        if not self._has_moved:  # noqa: SIM102 - `and` would keep its answers in a score.
            if not (self._has_unranked or self._queue.at("[0]").exists()):
                self._is_awake = is_waiting
                if is_waiting:
                    self._alarm.set(seconds(1))
                return
        self._rank_the_queued()
        if self._has_unranked:
            self._alarm.set(1)
            return
        if self._has_moved and self._floating.is_anywhere:
            self._draw()
        self._has_moved = False
        self._alarm.set(seconds(1))  # A score that changes on every tick is ranked once a second.

    def _note_the_leavers(self) -> bool:
        """Tells whether any still wait. Only the count shows that one has logged out, so then all are ranked."""
        waiting = len(players(self._deferred).where(lambda p: p.is_due and p.arena > 0))
        if waiting == len(self._due):
            return waiting > 0
        change(t"data modify {self._queue} append from {self._due}[]")
        self._due.remove()
        reset(self._deferred, "is_due")
        return False

    @property
    def _has_unranked(self) -> bool:
        return self._unread > 0 or self._batch.at("[0]").exists()

    @shared
    def _rank_the_queued(self) -> None:
        """Later changes wait until a batch is done, so that it ends however busy the game is."""
        if not self._has_unranked:
            self._batch.assign(self._queue)
            self._queue.remove()
            reset(self._ranked, "is_queued")
        for _ in range(max(_PLAYERS_IN_A_TICK - len(players()) // _CROWD_FOR_ONE_FEWER, 1)):
            if self._batch.at("[0]").exists():
                identity = query(t"data get {self._batch}[0]")
                self._batch.at("[0]").remove()
            elif self._unread > 0:
                identity = self._unread
                self._unread -= 1
            else:
                return
            self._rank(identity)

    @shared
    def _rank(self, identity: int) -> None:
        """Of those with the same score, whoever had it first stays first."""
        player = with_id(Player, identity)
        statistic = self._statistic
        has_scored = statistic._has_scored(player) or (statistic._starts_at_a_score and self._is_ranked(identity))
        # Entities draw their ids from the same count, and have no name.
        is_listed, score = has_scored and len(player.name) > 0, statistic._score(player)
        if is_listed and query(t"execute if data {self._ranks}[{{id:{identity},score:{score}}}]"):
            return
        change(t"data remove {self._ranks}[{{id:{identity}}}]")
        if is_listed:
            position = self._count_ahead(score, True)
            change(t"data modify {self._ranks} insert {position} value {{id:{identity},score:{score}}}")
        self._has_moved = True

    def _is_ranked(self, identity: int) -> bool:
        return query(t"execute if data {self._ranks}[{{id:{identity}}}]") > 0

    @shared
    def _count_ahead(self, score: int, with_equals: bool) -> int:
        low, high = 0, len(self._ranks)
        while low < high:
            middle = (low + high) // 2
            other = query(t"data get {self._ranks}[{middle}].score")
            is_better = other < score if self._statistic._lowest_first else other > score
            if is_better or (with_equals and other == score):
                low = middle + 1
            else:
                high = middle
        return low

    def _lines(self) -> Iterator[Text]:
        """Equal scores share a place."""
        place, last_score = 0, 0
        for row in range(min(len(self._ranks), self._rows)):
            change(t"data modify {_ENTRY} set from {self._ranks}[{row}]")
            player, score = with_id(Player, query(t"data get {_ENTRY}.id")), query(t"data get {_ENTRY}.score")
            if row == 0 or score != last_score:
                place, last_score = row + 1, score
            yield t"{place:gray}. {player.name}: {self._statistic.text(player):yellow}"

    @shared
    def _draw(self) -> None:
        _DRAFT.assign({"text": ""})
        _add_line(t"{self._statistic._label:bold gold}")
        for line in self._lines():
            _add_line(t"\n{line}")
        if not self._ranks.at("[0]").exists():
            _add_line(t"\n{_NOBODY:gray}")
        self._floating.write(_DRAFT)


def _add_line(text: Text) -> None:
    store_text(_LINE, text)
    change(t"data modify {_DRAFT}.extra append from {_LINE}")


class Podium(Landmark, AddOn):
    """A `Podium` is a landmark where a leaderboard floats while the arena is in use."""

    _is_up: bool = False

    def __init__(self, leaderboard: Leaderboard, on_plot: Pos | None = None) -> None:
        if not isinstance(leaderboard, Leaderboard):
            raise CompileError("a podium shows a `Leaderboard`", "Make one at module level, and pass it first.")
        super().__init__(on_plot=on_plot, optional=True)
        self._leaderboard = leaderboard

    @property
    def _owner(self) -> Template:
        return t"{self._name}.{instance_number(self)}"

    def _arrived(self, player: Member) -> None:
        if not self._is_up:
            self._raise()

    def _started(self) -> None:
        """A vote may have changed the map."""
        self._raise()

    def _closing(self) -> None:
        self._leaderboard._floating.take_down(self._owner)

    @shared
    def _raise(self) -> None:
        self._closing()
        self._is_up = True
        if self.placed:
            self._leaderboard._put(self, self._owner)
