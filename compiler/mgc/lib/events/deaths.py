"""Players' deaths with who and what caused them, and those who quit to escape one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from mgc.lang.game import Game
from mgc.lang.lists import remove_matching
from mgc.lang.players import Group, Player
from mgc.lang.primitives import happened, has_events, listen, seen_as
from mgc.lang.waiting import GuardedWatcher
from mgc.lowlevel import (
    CompileError,
    Stored,
    accepts_none,
    arguments_needed,
    build_time,
    change,
    game_time,
    id_of,
    is_required,
    new_list,
    query,
    require,
    with_id,
)

__library__ = "inline"


_ESCAPED_AT = Stored("escaped_at")
"""By a player's id, the game time of their last escape."""


class Quitter(Player):
    killed_at: int = -1
    """The game time at which they were made to die for having logged out."""


def _note_escapes(game: Game) -> None:
    game.add_cleanup(storage=(_ESCAPED_AT.path,))


def _note_an_escape(victim: int, time: int) -> None:
    change(t"data modify {_ESCAPED_AT}.p{victim} set value {time}")


def _has_counted_as_an_escape(victim: Player) -> bool:
    """A death has that came in the tick of their logging out, or that they were dealt for it."""
    died_at, escaped_at = victim._died_at(), query(t"data get {_ESCAPED_AT}.p{id_of(victim)}")
    is_the_same = died_at <= escaped_at or died_at == seen_as(Quitter, victim).killed_at
    if is_the_same and victim._died_before() < escaped_at:
        _note_an_escape(id_of(victim), died_at)  # It now stands for this death, and for no later one.
        return True
    return False


def _among[P: Player](player: P | None, group: Group[P] | None) -> P | None:
    return player if group is None or (player is not None and player in group) else None


def require_none_for_a_killer(handler: Callable[..., object]) -> None:
    if arguments_needed(handler) >= 2 and not accepts_none(handler, 1):
        _refuse_a_certain_killer()


@build_time
def _refuse_a_certain_killer() -> None:
    message = "a death may have no killer, as after a fall, and this handler's second parameter does not allow for that"
    raise CompileError(message, "Add `| None` to its annotation, and test it with `if killer:` before using it.")


class Deaths(GuardedWatcher):
    _is_about_the_first = True
    """An async handler's run is the victim's, although it is given the killer too."""

    def __init__(self, group: Group[Any], handler: Callable[..., object], by: Group[Any] | None) -> None:
        self._on_death = handler

        def look() -> None:
            for victim in group.where(lambda p: has_events() and happened("death")[p] > 0):
                if is_required(_note_escapes) and _has_counted_as_an_escape(victim):
                    continue
                if arguments_needed(handler) <= 1:
                    handler(victim)
                    continue
                killer = _among(victim._killer(group.member if by is None else by.member), by)
                if arguments_needed(handler) == 2:
                    handler(victim, killer)
                else:
                    handler(victim, killer, victim._cause_of_death())

        super().__init__(look, lambda: has_events())

    def __enter__(self) -> None:
        require_none_for_a_killer(self._on_death)  # Not sooner, as a handler may be declared at module level.
        super().__enter__()


@dataclass(frozen=True)
class _Blow:
    victim: int
    attacker: int
    """Both are ids."""
    counts_until: int


class Escapes[P: Player](GuardedWatcher):
    """Nothing can be read from a player who has logged out, so it keeps a list of those who were hit lately."""

    def __init__(self, group: Group[P], handler: Callable[[P, P], object]) -> None:
        require(_note_escapes)
        self.group, self.handler = group, handler
        self.look, self.sign, self.works = self._look, self._has_news, "bursty"

    def __enter__(self) -> None:
        self.seen, self.headcount, self.forgets_at = self._blows_so_far(), 0, 0
        self.blows = cast(list[_Blow], new_list(_Blow))
        listen(self)

    def _blows_so_far(self) -> int:
        return self.group.member._blows().overall

    def _has_news(self) -> bool:
        return self.forgets_at != 0 or self._blows_so_far() != self.seen

    def _look(self) -> None:
        if self._blows_so_far() != self.seen:
            self._note_blows()
        if self.forgets_at != 0:
            for victim in self.group.where(lambda p: has_events() and happened("death")[p] > 0):
                remove_matching(self.blows, "victim", id_of(victim))
            if len(self.group) != self.headcount:
                self._report()
                self.headcount = len(self.group)
            if game_time() > self.forgets_at:
                self.blows.clear()
                self.forgets_at = 0

    def _note_blows(self) -> None:
        if self.forgets_at == 0:
            self.headcount = len(self.group)
        self.seen, noted = self._blows_so_far(), self.forgets_at
        for victim in self.group:
            if (until := victim._credit_ends()) >= noted and (attacker := victim.attacker) is not None:
                remove_matching(self.blows, "victim", id_of(victim))
                self.blows.append(_Blow(id_of(victim), id_of(attacker), until))
                self.forgets_at = max(self.forgets_at, until)

    def _report(self) -> None:
        for blow in list(self.blows):
            victim, attacker = with_id(self.group.member, blow.victim), with_id(self.group.member, blow.attacker)
            if not victim.present or not victim._is_in_a_game_with(attacker):
                remove_matching(self.blows, "victim", blow.victim)
                if game_time() <= blow.counts_until and victim not in self.group and attacker in self.group:
                    _note_an_escape(blow.victim, game_time())
                    self.handler(victim, attacker)
