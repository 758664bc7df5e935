"""For a game that takes the whole world: everyone who is online is in it, for as long as it is open."""

from collections.abc import Callable

from mgc import Game, Group, Player, counted, players, saved, seen_as
from mgc.kit.common.admission import install_stash, offer_keep_team, refuse_unknown_team, refuse_while_holding
from mgc.kit.common.hooks import require_plain
from mgc.kit.common.turns import RETURNING, Turns
from mgc.kit.open_world.insistence import Insistence
from mgc.lang.primitives import call_for
from mgc.lib.entities import guest_drops
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lowlevel import CompileError, SharedState, require

__library__ = "shared"

_TAKING, _PLACING = 450, 160
"""About what each takes of the command budget."""


class _Guest(Player):
    calls: int = counted("deathCount")
    """Above 0 while they are to be placed. A death adds to it by itself."""
    is_new: bool = saved(False)


class Doorman[P: Player](SharedState):
    """Keeps players' things from `open` to `close`, and gives them back, also to those who log in later.

    It calls `place(player)` for each who has come in, logged in or respawned, and for all after `summon`. Nobody comes
    in before `is_ready(player)` gives True.
    """

    _is_open: bool = saved(False)

    def __init__(
        self,
        game: Game,
        member: type[P],
        place: Callable[[P], object],
        *,
        is_ready: Callable[[P], bool] = lambda _: True,
    ) -> None:
        if not (isinstance(member, type) and issubclass(member, Player)):
            raise CompileError("a doorman looks after players", "Pass `Player`, or your subclass of it.")
        require_plain(place)
        require_plain(is_ready)
        super().__init__()
        self._member, self._place, self._is_ready = member, place, is_ready
        self._due = players(_Guest).where(lambda p: p.calls > 0 and p.alive)
        self._insistence = Insistence()
        self._turns = require(Turns)
        self._turns.queues += (self._serve_those_due,)
        install_stash(game)
        guest_drops.install(game)
        offer_keep_team(game)
        game.on_join(self._welcome)
        game.on_poll(self._look_after)
        game.before_uninstall(self._is_empty)
        game.on_load(self._call_guests)

    def open(self) -> None:
        """Begins to let every player in, and to put their things away."""
        self._is_open = True
        guest_drops.keep_drops()
        self.summon()

    def close(self) -> None:
        """Sends every guest home with their own things, and removes what they have dropped."""
        if self._is_open:
            guest_drops.note_drops()
            guest_drops.remove_drops()
        self._is_open = False
        self._insistence.close()
        self.summon()

    def insist(self, insists: bool) -> None:
        """Says whether to take in even those whom it would leave outside or waiting, as a match needs.

        Those on a team of the server's that it does not know stay on it. They are visitors, and go home afterwards.
        """
        if insists == self._insistence.is_on:
            return
        if insists:
            self._insistence.begin()
        else:
            self._insistence.close()
        for player in players().where(lambda p: not self.has(p) or self.is_visitor(p)):
            self.call(player)

    @staticmethod
    def is_visitor(player: Player) -> bool:
        """Tells whether a player is in only because it insists. They cannot be put on a team."""
        return PlayerStash.is_on_own_team(player)

    def _call_guests(self) -> None:
        """An earlier build may have taken them into an arena, or have insisted."""
        for player in players().where(PlayerStash.holds):
            if not self._is_welcome(player):
                self.call(player)

    def _is_welcome(self, guest: Player) -> bool:
        return self._is_open and (self._insistence.is_on or not self.is_visitor(guest))

    def _welcome(self, player: Player) -> None:
        self.call(player)
        if PlayerStash.holds(player):
            guest_drops.note_last_throws(player)
            self._insistence.hurry()

    def summon(self) -> None:
        """Has every player placed again."""
        for player in players():
            self.call(player)

    def call(self, player: Player) -> None:
        """Has one player placed again, within four ticks unless a crowd is ahead, or once they have respawned."""
        seen_as(_Guest, player).calls = 1

    @staticmethod
    def has(player: Player) -> bool:
        """Tells whether the player has come in, so that their own things are put away."""
        return PlayerStash.holds(player)

    @staticmethod
    def strip(player: Player) -> None:
        """Takes away the items, effects, experience and team that a guest has got, also from their ender chest."""
        if PlayerStash.holds(player):
            PlayerStash.strip(player)

    @staticmethod
    async def make_whole(group: Group[P]) -> None:
        """Gives the guests in a group full health and food, puts them out and ends their falls. It takes a tick."""
        await PlayerStash.make_whole(group.where(PlayerStash.holds), True)

    @property
    def is_busy(self) -> bool:
        """Tells whether a guest who is online and alive is still to be placed, or sent home."""
        return bool(self._due.where(PlayerStash.holds))

    def _look_after(self) -> None:
        self._serve_those_due()
        for player in PlayerStash.owed():  # Also while it is open, as not everyone is let in.
            PlayerStash.top_up(player)

    def _serve_those_due(self) -> None:
        if players(_Guest).where(lambda p: p.calls > 0):
            guest_drops.note_drops()  # While what they have just dropped is still on the side that they are on.
            if self._turns.has_a_turn():
                for player in self._due:
                    if self._turns.has_a_turn():
                        call_for(self._serve, player)

    def _serve(self, player: _Guest) -> None:
        is_in = PlayerStash.holds(player)
        if not self._insistence.is_on and not PlayerStash.is_in_a_game(player):
            Insistence.release(player)
        if is_in and self._is_welcome(player):
            self._usher(player)
        elif self._is_open and not is_in:
            self._let_in(player)
        else:
            self._let_out(player)

    def _let_in(self, player: _Guest) -> None:
        if (
            PlayerStash.is_in_a_game(player)
            or not self._is_ready(seen_as(self._member, player))
            or (not self._insistence.is_on and PlayerStash.is_in_danger(player))
            or not PlayerStash.prepare_entry(player)
        ):
            return
        self._turns.spend(_TAKING)
        if not PlayerStash.knows_team_of(player):
            if not self._insistence.is_on:
                player.calls = 0
                refuse_unknown_team()
                return
            PlayerStash.leave_on_own_team(player)
        Insistence.release(player)
        PlayerStash.take(player, True)
        guest_drops.note_drops()
        player.is_new = True
        self._usher(player)

    def _usher(self, player: _Guest) -> None:
        if PlayerStash.finish_taking(player):
            player.calls = 0
            self._turns.spend(_PLACING)
            Insistence.release(player)
            PlayerStash.respawned(player)
            self._place(seen_as(self._member, player))
            if player.is_new:  # These act in the player's next tick, so they come after anything that clears effects.
                player.is_new = False
                player.effect("instant_health", 1, level=9)
                player.effect("saturation", 1, level=20)

    def _let_out(self, player: _Guest) -> None:
        if PlayerStash.holds(player):
            if not PlayerStash.prepare_return(player):
                return
            Insistence.release(player)
            self._turns.spend(RETURNING, PlayerStash.give_back(player, False, True))
        player.calls = int(self._is_open or Insistence.holds(player))

    def _is_empty(self) -> bool:
        waiting = max(PlayerStash.guests(), Insistence.held())
        if waiting > 0 and not self._is_open:
            refuse_while_holding(waiting)
        return waiting == 0 and not self._is_open
