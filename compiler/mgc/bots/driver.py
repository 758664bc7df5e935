"""Lets a script's bots play, undisturbed."""

from collections.abc import Mapping

from mgc.bots.bot import Bot
from mgc.bots.script import RoundScript, Script
from mgc.bots.stage import Stage
from mgc.minecraft.versions import Version

SECOND = 20
_PACE = 4
"""Ticks between a bot's turns."""
_RESPAWN_CHANCE = 0.3
_TICKS_TO_BE_ADMITTED = 5


class Driver:
    """Call `set_up`, then `play`. To measure each tick, add a function to `server.watchers`."""

    def __init__(
        self,
        pack: Mapping[str, bytes],
        script: type[Script],
        *,
        version: str | Version | None = None,
        seed: int = 0,
        players: int | None = None,
    ) -> None:
        self.server = Stage(pack, version, seed)
        self.op = Bot(self.server, "Op", op=True)
        count = script.players if players is None else players
        self.bots = [Bot(self.server, f"Bot{number}") for number in range(1, count + 1)]
        self.script = script(self.server, self.op, self.bots)
        self.rounds = self.script if isinstance(self.script, RoundScript) else None
        """The script again, if the game has rounds."""
        self._steps = 0
        self.spread_out()

    def spread_out(self) -> None:
        """Shares the bots evenly among the venues."""
        for position, bot in enumerate(self.bots):
            bot.venue = position % (self.rounds.venues if self.rounds else 1) + 1

    def set_up(self) -> None:
        self.server.tick(_TICKS_TO_BE_ADMITTED)
        self.script.set_up()

    def play(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            self._steps += 1
            if self._steps % SECOND == 0 and self.op.online and (self.rounds is None or self.rounds.is_open):
                self.script.direct()
            for bot in self.bots[self._steps % _PACE :: _PACE]:
                self._take_turn(bot)
            if self.op.online and not self.op.alive:
                self.op.respawn()
            self.server.tick()

    def _take_turn(self, bot: Bot) -> None:
        if not bot.online:
            return
        if bot.alive:
            self.script._take_turn(bot)
        elif self.script.chance(_RESPAWN_CHANCE):
            bot.respawn()
