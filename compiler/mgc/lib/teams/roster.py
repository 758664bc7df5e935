"""Who is still in a match, whether online or not. Selectors see only those who are."""

from collections.abc import Callable
from typing import cast

from mgc.lang.carrier import copy_name
from mgc.lang.players import Player, players
from mgc.lang.primitives import new_storage, reset, seen_as, store
from mgc.lang.state import counted
from mgc.lang.storage import is_one_word
from mgc.lowlevel import (
    SCRATCH,
    Stored,
    Undoable,
    as_string,
    change,
    current_game,
    id_of,
    namespace,
    query,
    shared,
    with_id,
)

__library__ = "inline"

type Exit = Callable[[str, int], object]
"""Takes the name and the side of someone who has just gone out."""

_ENTRY, _UNCALLED, _STRUCK = (SCRATCH.at(f"roster.{key}") for key in ("entry", "uncalled", "struck"))
_NAME = SCRATCH.at("roster.name")
_LISTS = Stored("saved.roster")
_STANDING = _LISTS.at("standing")
_LONGEST_NAME = 16
_UNKNOWN = -1


class _Listed(Player):
    is_listed: bool = False
    deaths: int = counted("deathCount")


def _now() -> int:
    return query(t"time query gametime")


class Roster(Undoable):
    """Keeps track of who is still in a match, including those who are offline.

    Each player in it has a side, such as their team's number, and one life. A game has one.
    """

    size: int = 0
    """Counts the players who are still in."""
    sides: int = 0
    """Counts the sides that still have a player."""
    _online: int = 0
    _has_absentees: bool = False
    _longest_absent_since: int = 0

    def __init__(self) -> None:
        super().__init__("roster")
        self._listed = players(_Listed).where(lambda p: p.is_listed)
        current_game().on_join(self._take_back)

    @shared
    def add(self, player: Player, side: int) -> None:
        """Enters a player on a side, which is any number. Their chunk must be loaded."""
        if seen_as(_Listed, player).is_listed:
            return
        if not _LISTS.exists():
            _LISTS.assign({"everyone": [], "standing": []})
            self.on_close(t"data remove {_LISTS}")
            # A field cannot be read for someone who has logged out, as many do on dying.
            self.on_close(t"scoreboard objectives remove {self.unique_id:raw}")
            change(t"scoreboard objectives add {self.unique_id:raw} deathCount")
        self.sides += self.left_on(side) == 0
        change(t"data modify {_ENTRY} set value {{id:{id_of(player)},side:{side}}}")
        copy_name(player, _ENTRY.at("name"))
        for key in ("everyone", "standing"):
            change(t"data modify {_LISTS.at(key)} append from {_ENTRY}")
        change(t"scoreboard players set {player} {self.unique_id:raw} 0")
        listed = seen_as(_Listed, player)
        listed.is_listed, listed.deaths = True, 0
        self.size, self._online = self.size + 1, self._online + 1

    def has(self, player: Player) -> bool:
        """Tells whether a player is still in."""
        return seen_as(_Listed, player).is_listed and seen_as(_Listed, player).deaths == 0

    def left_on(self, side: int) -> int:
        """Counts the players who are still in on a side."""
        return query(t"execute if data {_STANDING}[{{side:{side}}}]")

    @property
    def last_side(self) -> int:
        """Gives one of the sides that are left, or 0."""
        return query(t"data get {_STANDING}[0].side")

    def names(self, side: int) -> str:
        """Gives the names of all who were ever on a side, with commas, for chat and titles."""
        names = new_storage()
        names.assign([])
        change(t"data modify {names} append from {_LISTS}.everyone[{{side:{side}}}].name")
        return cast(str, names.at("[]"))

    def strike(self, player: Player, handler: Exit) -> None:
        """Puts a player out, and calls `handler(name, side)`."""
        if seen_as(_Listed, player).is_listed:
            self._strike(player)
            self._report(handler)

    def update(self, handler: Exit, killed: Callable[[Player, Player], object] | None = None) -> None:
        """Strikes off the dead, and notes who has left and returned. It takes two commands if nothing has happened.

        `killed(victim, killer)` comes first, if the killer is online. Unlike `on.death`, it costs a quiet tick nothing.
        """
        if len(self._listed.where(lambda p: p.deaths == 0)) != self._online:
            for player in self._listed.where(lambda p: p.deaths > 0):
                if killed is not None and (killer := player._killer(Player)) is not None:
                    killed(player, killer)
                self.strike(player, handler)
            if len(self._listed) != self._online:
                self._call_the_roll(_UNKNOWN)
                if killed is not None:
                    self._credit_the_absent(killed)
                self._report(handler)

    def _credit_the_absent(self, killed: Callable[[Player, Player], object]) -> None:
        """The handler cannot read the fields of someone who has just left, so their side is compared here."""
        _UNCALLED.assign(_STRUCK)
        while _UNCALLED.at("[0]").exists():
            if (killer := Player._killer_by_name(Player, _UNCALLED.at("[0].name"))) is not None:
                side = query(t"data get {_LISTS}.everyone[{{id:{id_of(killer)}}}].side")
                if side != query(t"data get {_UNCALLED}[0].side"):
                    killed(with_id(Player, query(t"data get {_UNCALLED}[0].id")), killer)
            _UNCALLED.at("[0]").remove()

    def strike_absent(self, ticks: int, handler: Exit) -> None:
        """Strikes off those who have been offline for that long, all their absences taken together."""
        if self._has_absentees and _now() - self._longest_absent_since >= ticks:
            self._call_the_roll(max(ticks, 0))
            self._report(handler)

    @shared
    def close(self) -> None:
        """Empties the roster."""
        super().close()
        reset(_Listed)

    def _take_back(self, player: _Listed) -> None:
        if player.is_listed:
            player.is_listed = query(t"execute if data {_STANDING}[{{id:{id_of(player)}}}]") > 0
            self._online = _UNKNOWN
            copy_name(player, _NAME)  # They may have changed it.
            if player.is_listed and len(_NAME) > 0:
                for key in ("everyone", "standing"):
                    change(t"data modify {_LISTS.at(key)}[{{id:{id_of(player)}}}].name set from {_NAME}")

    @shared
    def _strike(self, player: Player) -> None:
        seen_as(_Listed, player).is_listed = False
        self._online -= self._online != _UNKNOWN
        _STRUCK.assign([])
        change(t"data modify {_STRUCK} append from {_STANDING}[{{id:{id_of(player)}}}]")

    @shared
    def _call_the_roll(self, patience: int) -> None:
        """Lists in `_STRUCK` the absent who have died, or, given a patience, those who have used it up."""
        now = _now()
        self._online, self._has_absentees, self._longest_absent_since = len(self._listed), False, now
        _UNCALLED.assign(_STANDING)
        _STRUCK.assign([])
        _STANDING.assign([])
        for _ in range(len(_UNCALLED)):
            _ENTRY.assign(_UNCALLED.at("[0]"))
            _UNCALLED.at("[0]").remove()
            if with_id(Player, query(t"data get {_ENTRY}.id")).present:
                if _ENTRY.at("left").exists():
                    store(int, _ENTRY.at("missed"), now - query(t"data get {_ENTRY}.left"))
                    _ENTRY.at("left").remove()
            elif self._is_out(now, patience):
                change(t"data modify {_STRUCK} append from {_ENTRY}")
            change(t"data modify {_STANDING} append from {_ENTRY}")

    def _is_out(self, now: int, patience: int) -> bool:
        if not _ENTRY.at("left").exists():
            # It is dated back by their earlier absences.
            store(int, _ENTRY.at("left"), now - query(t"data get {_ENTRY}.missed"))
            if self._died_before_leaving():
                return True
        left = query(t"data get {_ENTRY}.left")
        if 0 <= patience <= now - left:
            return True
        self._has_absentees, self._longest_absent_since = True, min(self._longest_absent_since, left)
        return False

    def _died_before_leaving(self) -> bool:
        """The deaths of a name's next owner do not count."""
        name = _ENTRY.at("name")
        return (
            is_one_word(name, _LONGEST_NAME)
            and query(t"scoreboard players get {name:paste} {namespace()}.id") == query(t"data get {_ENTRY}.id")
            and query(t"scoreboard players get {name:paste} {self.unique_id:raw}") > 0
        )

    def _report(self, handler: Exit) -> None:
        """One at a time, so that the handler sees the counts as they are after each."""
        while _STRUCK.at("[0]").exists():
            handler(as_string(_STRUCK.at("[0].name")), self._cross_out())
            _STRUCK.at("[0]").remove()

    @shared
    def _cross_out(self) -> int:
        identity, side = (query(t"data get {_STRUCK}[0].{key}") for key in ("id", "side"))
        change(t"data remove {_STANDING}[{{id:{identity}}}]")
        self.size -= 1
        self.sides -= self.left_on(side) == 0
        return side
