"""How bots play Stomp, for `mgc chaos`."""

from collections import Counter

from mgc.bots import ArenaScript, Bot

SHORT_ROUNDS = {"countdown": 1, "hearts": 2, "length": 6, "sudden_death": 2, "giver_rest": 2, "ending": 1}
GIVERS = {(-3, 3): 2, (0, 3): 0, (3, 3): -1}
"""By their offset from the spawn."""
ENDLESS = 1_000_000
TAKE_OFF = 2.6
COUNT = "stomp.HeartCount"


class Stompers(ArenaScript):
    settings = SHORT_ROUNDS
    ticks = 400

    def set_up(self) -> None:
        self._was_offline: set[str] = set()
        self._back_for: Counter[str] = Counter()
        home = self.op.position
        self.home = (home.x, home.z)
        for (x, z), hearts in GIVERS.items():
            self.op.move_to(home.x + x, home.y, home.z + z)
            assert self.call("giver/place", hearts=hearts).value
        self.op.move_to(*home)
        super().set_up()

    def roam(self, bot: Bot) -> None:
        if self.is_open:  # After that, a walk into a giver would put a new count into a world that is to come to rest.
            bot.wander(around=self.home, radius=4)

    def play(self, bot: Bot) -> None:
        rival = bot.nearest(self.rivals(bot))
        if rival is None or (bot.on_ground and self.chance(0.3)):
            bot.wander()
        elif not bot.on_ground or bot.distance_to(rival) > TAKE_OFF:
            bot.chase(rival)
        elif self.chance(0.5):
            bot.walk_to(bot.position.x, bot.position.z)  # Straight up, or the two would bump on the way.
            bot.jump()

    def check(self) -> None:
        for bot in self.bots:
            if bot.online and (lift := bot.effects.get("levitation")):
                assert lift.ticks > 10, f"{bot.name} goes on rising after a bounce"
            self._check_the_forfeit(bot)

    def _check_the_forfeit(self, bot: Bot) -> None:
        """Whoever has been offline in a round is out of it as soon as the game has seen them again."""
        if not self.in_round(bot):
            self._was_offline.discard(bot.name)
        elif not bot.online:
            self._was_offline.add(bot.name)
        is_back = bot.online and bot.name in self._was_offline
        self._back_for[bot.name] = (self._back_for[bot.name] + 1) * is_back
        assert self._back_for[bot.name] < 20, f"{bot.name} has logged out of a round, and plays on"

    def wind_down(self) -> None:
        """A bot whose goal lies behind another would be pushed back, and try again, for ever."""
        for bot in self.bots:
            if bot.online and bot.alive:
                bot.walk_to(bot.position.x, bot.position.z)

    def at_rest(self) -> bool:
        return super().at_rest() and not self.server.entities(f"@e[tag={COUNT}]")

    def check_at_rest(self) -> None:
        for bot in self.bots:
            hearts = bot.field("Stomper._hearts")
            assert not bot.field("has_checked_in"), f"the game still holds the hearts of {bot.name}"
            assert hearts in (0, 1, 2, ENDLESS), f"{bot.name} has {hearts} hearts, which no giver gives"
