"""How bots play, for `mgc chaos` and `mgc profile`."""

from mgc.bots import ArenaScript, Bot

SHORT_ROUNDS = {"arenas": 2, "countdown": 1, "goal": 4, "length": 8, "prize": 100}


class Climbers(ArenaScript):
    settings = SHORT_ROUNDS
    villagers = ("menu", "shop")
    ticks = 300

    def play(self, bot: Bot) -> None:
        rival = bot.nearest(self.rivals(bot))
        if rival and bot.can_reach(rival):
            bot.attack(rival)
        else:
            bot.head_for(self.arena_field(bot, "hill.x"), self.arena_field(bot, "hill.z"))

    def roam(self, bot: Bot) -> None:
        if not bot.choose("Shover"):
            bot.talk_to("shop")
