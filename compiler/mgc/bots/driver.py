"""Lets the bots of one script or several play, undisturbed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mgc.bots.bot import Bot
from mgc.bots.names import GameNames
from mgc.bots.script import RoundScript, Script
from mgc.bots.stage import Stage
from mgc.minecraft.releases.versions import Version
from mgc.sim.options import Options

SECOND = 20
_PACE = 4
"""Ticks between a bot's turns."""
_RESPAWN_CHANCE = 0.3
_TICKS_TO_BE_ADMITTED, _ADMITTED_IN_A_TICK = 5, 16


class Seat(NamedTuple):
    """A game, and a player as its script sees them."""

    script: Script
    bot: Bot


class Driver:
    """Call `set_up`, then `play`. To measure each tick, add a function to `server.watchers`.

    Each script has bots of its own. A bot whom another game takes in is played by that game's script meanwhile.
    """

    def __init__(
        self, server: Stage, scripts: Sequence[type[Script]], *, seed: int, options: Options, players: int | None = None
    ) -> None:
        self.server = server
        server.begin(seed, options)
        self.op = Bot(server, server.games[0], server.join("Op", op=True).entity)
        self.bots: list[Bot] = []
        self.scripts = [self._cast(game, script, players) for game, script in zip(server.games, scripts, strict=True)]
        self.rounds = [script for script in self.scripts if isinstance(script, RoundScript)]
        """The scripts of the games that have rounds."""
        self._seats = {bot: self._seats_of(script, bot) for script in self.scripts for bot in script.bots}
        self._steps = 0
        self.spread_out()

    @classmethod
    def of(
        cls,
        pack: Mapping[str, bytes],
        script: type[Script],
        *,
        version: str | Version | None = None,
        seed: int = 0,
        players: int | None = None,
    ) -> Driver:
        """For one game, on a quiet server."""
        return cls(Stage([pack], version), [script], seed=seed, options=Options(), players=players)

    def _cast(self, game: GameNames, script: type[Script], players: int | None) -> Script:
        numbers = range(len(self.bots) + 1, len(self.bots) + 1 + (script.players if players is None else players))
        bots = [Bot(self.server, game, self.server.join(f"Bot{number}").entity) for number in numbers]
        self.bots += bots
        return script(self.server, Bot(self.server, game, self.op.entity), bots)

    def _seats_of(self, home: Script, bot: Bot) -> list[Seat]:
        others = (script for script in self.rounds if script is not home)
        return [Seat(home, bot), *(Seat(other, Bot(self.server, other._names, bot.entity)) for other in others)]

    def seats(self, bot: Bot) -> list[Seat]:
        """The bot's own game comes first, and then every other that has rounds."""
        return self._seats[bot]

    def holder(self, bot: Bot) -> Seat | None:
        """The game that has the bot in any way."""
        for seat in self._seats[bot]:
            if seat.script._names.is_installed and seat.script.in_game(seat.bot):
                return seat
        return None

    def keeper(self, bot: Bot) -> Seat | None:
        """The game that has the bot's things. After a crash, a game can count someone whose things it never had."""
        seat = self.holder(bot)
        return seat if seat and seat.script._has_put_away(seat.bot) else None

    def spread_out(self) -> None:
        """Shares each game's bots evenly among its venues."""
        for script in self.rounds:
            for position, bot in enumerate(script.bots):
                bot.venue = position % script.venues + 1

    def set_up(self) -> None:
        self.server.tick(_TICKS_TO_BE_ADMITTED + len(self.bots) // _ADMITTED_IN_A_TICK)
        for script in self.scripts:
            script.set_up()

    def play(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            self._steps += 1
            for script in self.scripts if self._steps % SECOND == 0 and self.op.online else ():
                if script.is_open:
                    script.direct()
            for bot in self.bots[self._steps % _PACE :: _PACE]:
                self._take_turn(bot)
            if self.op.online and not self.op.alive:
                self.op.respawn()
            self.server.tick()

    def wait_for_rest(self) -> None:
        """Lets ticks pass in which no bot plays, until every game is at rest or the scripts' patience ends."""
        for _ in range(max(script.patience for script in self.scripts)):
            if all(not script._names.is_installed or script.at_rest() for script in self.scripts):
                break
            self.server.tick()

    def _take_turn(self, bot: Bot) -> None:
        if not bot.online:
            return
        script, player = self.holder(bot) or self._seats[bot][0]
        if not bot.alive:
            if script.chance(_RESPAWN_CHANCE):
                bot.respawn()
        elif script.is_open or isinstance(script, RoundScript):  # Playing on would keep any other game from resting.
            script._take_turn(player)
