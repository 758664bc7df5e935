"""How bots play Stomp, for `mgc chaos`."""

from mgc.bots import ArenaScript, Bot

SHORT_ROUNDS = {"countdown": 1, "hearts": 2, "length": 6, "ending": 1}
GIVERS = {(-3, 3): 2, (0, 3): 0, (3, 3): -1}
"""By their offset from the spawn."""
ENDLESS = 1_000_000
TAKE_OFF = 2.6
CLEARING = 200


class Stompers(ArenaScript):
    settings = SHORT_ROUNDS
    ticks = 400
    changes = ("entities",)  # A heart count can unload with its chunk. `check_at_rest` sees that it goes on loading.

    def set_up(self) -> None:
        home = self.op.position
        self.home = (home.x, home.z)
        for (x, z), hearts in GIVERS.items():
            self.op.move_to(home.x + x, home.y, home.z + z)
            assert self.call("giver/place", hearts=hearts).value
        self.op.move_to(*home)
        super().set_up()
        self.furniture = self._entities()

    def roam(self, bot: Bot) -> None:
        bot.wander(around=self.home, radius=4)

    def play(self, bot: Bot) -> None:
        rival = bot.nearest(self.rivals(bot))
        if rival is None or (bot.entity.on_ground and self.chance(0.3)):
            bot.wander()
        elif not bot.entity.on_ground or bot.distance_to(rival) > TAKE_OFF:
            bot.chase(rival)
        elif self.chance(0.5):
            bot.walk_to(bot.position.x, bot.position.z)  # Straight up, or the two would bump on the way.
            bot.jump()

    def check(self) -> None:
        for bot in self.bots:
            if bot.online and (lift := bot.effects.get("levitation")):
                assert lift.ticks > 10, f"{bot.name} goes on rising after a bounce"

    def check_at_rest(self) -> None:
        for bot in self.bots:
            hearts = bot.field("Stomper.hearts")
            assert not bot.field("has_checked_in"), f"the game still holds the hearts of {bot.name}"
            assert hearts in (0, 1, 2, ENDLESS), f"{bot.name} has {hearts} hearts, which no giver gives"
            if bot.online and bot.alive:
                bot.move_to(*bot.position)  # Or it may walk into a giver, and get a new count.
        unloaded = sorted({thing.position.chunk for thing in self.server.world.entities.values() if not thing.loaded})
        for x, z in unloaded:
            self.server.run(f"forceload add {16 * x} {16 * z}")
        for _ in range(CLEARING):
            if self._entities() != self.furniture:
                self.server.tick()
        assert self._entities() == self.furniture, f"the world held {self.furniture}, and now {self._entities()}"
        for x, z in unloaded:
            self.server.run(f"forceload remove {16 * x} {16 * z}")

    def _entities(self) -> list[str]:
        things = (thing for thing in self.server.world.entities.values() if thing.alive)
        return sorted(thing.short_kind for thing in things if thing.short_kind not in ("player", "item"))
