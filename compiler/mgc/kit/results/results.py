"""The end of a round: who has won, the screen that says so, another round, and the owner's reward."""

from collections.abc import Callable
from string.templatelib import Template
from typing import TYPE_CHECKING, Any

from mgc import Dialog, Game, Group, Icon, Player, Styled, Text, players, saved, seen_as
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.bounds import PATROL_TICKS
from mgc.kit.common.alarms import Alarm
from mgc.kit.common.members import Member
from mgc.kit.common.statistics import StatisticsScreen, saved_number
from mgc.kit.sides.sides import Side, Sided
from mgc.lang.primitives import as_text, store
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lowlevel import (
    SCRATCH,
    CompileError,
    SharedState,
    Stored,
    build_time,
    change,
    game_time,
    id_of,
    is_required,
    namespace,
    query,
    require,
    selects,
    shared,
    store_text,
)

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "inline"

type Line = Text | Callable[[Any], Text]

_SCREENS, _VERDICTS = Stored("saved.results.screens"), Stored("saved.results.verdicts")
_COMMON, _SCREEN, _LINE, _VERDICT = (SCRATCH.at(f"results.{key}") for key in ("common", "screen", "line", "verdict"))
_VERDICTS_KEPT = 1000
_MOST_NAMED = 10
_FOR_GOOD = 2**31 - 1


class _Contestant(Member):
    round: int = saved(0)
    """The number of the one that they have played in, until they leave it."""
    last_seen: int = saved(0)
    has_won: bool = False


class Results(AddOn):
    """Lets an arena `declare` a round's winners. `wins` names the players' saved field that counts their wins.

    Without it that is the field `wins`, if they have one.

    The screen names up to ten winners. Its "Play again" waits until the arena is free, and then joins by the usual
    rules, so it does not get past `villager_only`. Leaving, logging out or joining another game ends that wait.
    """

    _round: int = 0
    _has_a_verdict: bool = False
    _is_open: bool = False
    """From the start of a round until it is decided or aborted."""

    def __init__(self, *, wins: str = "") -> None:
        super().__init__()
        self._wins = wins

    def _attach(self, arena: Arena[Any]) -> None:
        if is_required(_Ceremony):
            raise CompileError("an arena has one `Results`, and this has two", "Keep one.")
        super()._attach(arena)
        field, self._wins = self._wins or ("wins" if hasattr(arena._member, "wins") else ""), ""
        if field:
            saved_number(arena._member, field)
            self._wins = field  # One that was refused would be a second mistake wherever it is counted.
        self._ceremony = require(_Ceremony)
        self._ceremony.manager = arena._manager
        arena._manager.homecoming += (self._ceremony.welcome_home,)

    def declare(self, winners: Player | Group[Any] | Side[Any] | None, *lines: Line, title: Text = "") -> None:
        """Decides the round. Nobody wins with None or an empty group. A line may be a function of its reader.

        It shows the winners at once. The screen and the reward come to each player as they get their things back.
        """
        if not self._is_open:
            return
        self._is_open = False
        self._choose(winners)
        if not isinstance(title, str) or title:
            store_text(_LINE, title)
        elif isinstance(winners, Side):
            store_text(_LINE, t"{winners.name} wins")
        else:
            self._name_the_outcome()
        self._announce()
        for reader in self._arena.audience:
            _SCREEN.assign(_COMMON)
            for line in lines:
                _add_line(_SCREEN, line if isinstance(line, (str, Template, Styled, Icon)) else line(reader))
            _keep_screen(reader)

    def add_winner(self, player: Player) -> None:
        """Makes one more player a winner, before `declare`. Unlike those of a group, they may be offline."""
        if self._is_open:
            self._choose_one(player)

    @property
    def _contestants(self) -> Group[_Contestant]:
        return Group(_Contestant, lambda p: p.arena == self._arena.number and p.round == self._round)

    @property
    def _winners(self) -> Group[_Contestant]:
        return self._contestants.where(lambda p: p.has_won)

    def _choose(self, winners: Player | Group[Any] | Side[Any] | None) -> None:
        if winners is None:
            return
        if isinstance(winners, Side):
            self._choose_side(winners._position)
        elif isinstance(winners, Player):
            self._choose_one(winners)
        else:
            _require_a_group(type(winners))
            for winner in winners:
                self._mark(winner)

    def _choose_one(self, winner: Player) -> None:
        self._mark(winner)
        if not winner.present:
            self._leave_a_verdict(-id_of(winner))

    def _mark(self, winner: Player) -> None:
        if seen_as(_Contestant, winner) in self._contestants:
            seen_as(_Contestant, winner).has_won = True

    @shared
    def _choose_side(self, position: int) -> None:
        for player in self._contestants.where(lambda p: seen_as(Sided, p).last_side == position):
            player.has_won = True
        self._leave_a_verdict(position)

    @shared
    def _leave_a_verdict(self, winner: int) -> None:
        """For winners who are offline. `winner` is a side's position, or the negative of a player's id."""
        limit, self._has_a_verdict = self._arena._arena_longest_absence, True
        since = -_FOR_GOOD if limit is None else game_time() - limit
        change(t"data modify {_VERDICTS} append value {{round:{self._round},winner:{winner},since:{since}}}")
        if len(_VERDICTS) > _VERDICTS_KEPT:
            _VERDICTS.at("[0]").remove()

    @shared
    def _name_the_outcome(self) -> None:
        winner = self._winners.first()
        if winner is None:
            store_text(_LINE, "Nobody wins")
        elif len(self._winners) == 1:
            store_text(_LINE, t"{winner.name:gold} wins")
        else:
            store_text(_LINE, t"{len(self._winners):gold} players win")

    @shared
    def _announce(self) -> None:
        """The headline is in `_LINE`."""
        _COMMON.assign({})
        _COMMON.at("title").assign(_LINE)
        store(int, _COMMON.at("arena"), self._arena.number)
        self._arena.audience.title(as_text(_COMMON.at("title")))
        if self._winners:
            _add_line(_COMMON, t"{'Winners:':gold} ")
        for number, winner in enumerate(self._winners):
            self._crown(winner)
            if number < _MOST_NAMED:
                _add_words(_COMMON, t"{', ' if number else ''}{winner.name}")
            elif number == _MOST_NAMED:
                _add_words(_COMMON, t" and {len(self._winners) - _MOST_NAMED} more")

    @shared
    def _crown(self, winner: _Contestant) -> None:
        """The tag is in their own save, with their items, so a crash neither loses nor doubles a reward."""
        change(t"tag {winner} add {namespace()}.winner")
        if self._wins:
            member = seen_as(self._arena._member, winner)
            setattr(member, self._wins, getattr(member, self._wins) + 1)
        winner.sound("ui.toast.challenge_complete")

    def _arrived(self, player: Member) -> None:
        contestant = seen_as(_Contestant, player)
        contestant.round, contestant.has_won = 0, False

    def _started(self) -> None:
        self._ceremony.rounds += 1
        self._round, self._is_open = self._ceremony.rounds, True
        for player in self._arena.audience:
            seen_as(_Contestant, player).round = self._round
        self._patrolled()

    def _patrolled(self) -> None:
        now = game_time()
        for player in self._arena.audience:
            seen_as(_Contestant, player).last_seen = now

    def _aborted(self) -> None:
        self._is_open = False

    def _released(self, player: Member) -> None:
        contestant = seen_as(_Contestant, player)
        # After a crash, someone may be released again who has had their things and their reward.
        is_uncrowned = PlayerStash.holds(player) and not selects(player, f"tag={namespace()}.winner")
        may_have_a_verdict = self._has_a_verdict or contestant.round != self._round
        if may_have_a_verdict and is_uncrowned and _has_won_while_offline(contestant):
            self._crown(contestant)
            _SCREEN.assign({})
            store_text(_SCREEN.at("title"), "You won")
            store(int, _SCREEN.at("arena"), self._arena.number)
            _add_line(_SCREEN, "The round was decided just after you logged out.")
            _keep_screen(player)
        contestant.round = 0


@build_time
def _require_a_group(kind: type) -> None:
    if not issubclass(kind, Group):
        hint = "Give a player, a group such as `self.players.where(…)`, a side, or None."
        raise CompileError(f"this {kind.__name__} cannot be a round's winners", hint)


@shared
def _has_won_while_offline(player: _Contestant) -> bool:
    _VERDICT.remove()
    change(t"data modify {_VERDICT} set from {_VERDICTS}[{{round:{player.round}}}]")
    change(t"data modify {_VERDICT} set from {_VERDICTS}[{{round:{player.round},winner:{-id_of(player)}}}]")
    winner = query(t"data get {_VERDICT}.winner")
    is_theirs = winner == -id_of(player) or (winner > 0 and winner == seen_as(Sided, player).last_side)
    return is_theirs and player.last_seen >= query(t"data get {_VERDICT}.since")


def _add_line(screen: Stored, text: Text) -> None:
    change(t'data modify {screen}.lines append value {{text:""}}')
    _add_words(screen, text)


def _add_words(screen: Stored, text: Text) -> None:
    store_text(_LINE, text)
    change(t"data modify {screen}.lines[-1].extra append from {_LINE}")


@shared
def _keep_screen(reader: Player) -> None:
    change(t"data modify {_SCREENS}.p{id_of(reader)} set from {_SCREEN}")


class _Ceremony(SharedState):
    """What happens once a player is outside the arena."""

    rounds: int = saved(0)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.manager: Any = None
        self._tag = game.add_json("tags/function", "winner", {"values": []})
        self._alarm = Alarm("play_again", self._let_in_the_waiting)
        self._stop = Styled("here", "underlined", click=f"/trigger {game.namespace}.leave")

    @shared
    def welcome_home(self, player: Member) -> None:
        _SCREEN.remove()
        change(t"data modify {_SCREEN} set from {_SCREENS}.p{id_of(player)}")
        if _SCREEN.exists():
            change(t"data remove {_SCREENS}.p{id_of(player)}")
            self._show(player)
        if selects(player, f"tag={namespace()}.winner"):
            change(t"tag {player} remove {namespace()}.winner")
            player.run(t"function #{self._tag:raw}")

    def _show(self, player: Member) -> None:
        dialog = Dialog(as_text(_SCREEN.at("title")))
        while _SCREEN.at("lines[0]").exists():
            dialog.text(as_text(_SCREEN.at("lines[0]")))
            _SCREEN.at("lines[0]").remove()
        dialog.button("Play again", self._ask_again, query(t"data get {_SCREEN}.arena"))
        if is_required(StatisticsScreen):
            dialog.button("Your statistics", require(StatisticsScreen).show)
        dialog.show(player)

    def _ask_again(self, player: Member, arena: int) -> None:
        if self._is_busy(arena) and not PlayerStash.is_in_a_game(player):
            player._arena_wanted = -arena
            self.manager.hand_a_ticket(player)
            player.tell(t"{t'You will join as soon as the arena is ready. To stop waiting, click {self._stop}.':gray}")
            self._alarm.set(PATROL_TICKS)
        else:
            self.manager.join(player, arena)

    def _let_in_the_waiting(self) -> None:
        """Leaving and logging in set `_arena_wanted` to 0. They come in by turns, in the order in which they asked."""
        for player in players(Member).where(lambda p: p._arena_wanted < 0):
            arena = -player._arena_wanted
            if PlayerStash.is_in_a_game(player):
                player._arena_wanted = 0
            elif self._is_busy(arena):
                self._alarm.set(PATROL_TICKS)
            else:
                self.manager.call_up(player, arena)

    @shared
    def _is_busy(self, arena: int) -> bool:
        is_busy: bool = self.manager.instances.visit(arena, self._is_this_one_busy)
        return is_busy

    def _is_this_one_busy(self) -> bool:
        arena = self.manager.arena
        return bool(arena.exists and (arena.playing or arena._map.busy))
