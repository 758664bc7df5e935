"""How bots play Zombie Hunt, for `mgc chaos`."""

from mgc.bots import ArenaScript, Bot

SHORT_ROUNDS = {"countdown": 1, "warning": 1, "grace": 2, "outbreak": 8, "starting_points": 3000}


class Hunters(ArenaScript):
    settings = SHORT_ROUNDS
    villagers = ("menu", "shop")

    def roam(self, bot: Bot) -> None:
        if not bot.choose(" - "):
            bot.talk_to("shop")

    def play(self, bot: Bot) -> None:
        is_zombie = bot.field("zombie")
        enemy = bot.nearest(other for other in self.rivals(bot) if other.field("zombie") != is_zombie)
        if enemy is None:
            bot.wander()
        elif is_zombie:
            bot.press("sprint")
            bot.chase(enemy)
        elif bot.can_reach(enemy) and self.chance(0.5):
            bot.hit(enemy)
        else:
            bot.press("sprint", down=False)
            bot.flee(enemy)
