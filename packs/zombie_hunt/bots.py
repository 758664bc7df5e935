"""How bots play Zombie Hunt, for `mgc chaos`."""

from mgc.bots import ArenaScript, Bot

SHORT_ROUNDS = {"arenas": 3, "countdown": 1, "warning": 1, "grace": 2, "outbreak": 4, "starting_points": 3000}
GEAR = (("Pill", "ghast_tear", 1), ("Sword", "iron_sword", 1), ("rod", "fishing_rod", 1), ("arrows", "arrow", 64))
ALARM = 4
"""Survivors run from a zombie this near. If they ran sooner, few would be caught in so short a round."""


class Hunters(ArenaScript):
    settings = SHORT_ROUNDS
    ticks = 300
    villagers = ("menu", "shop")

    def roam(self, bot: Bot) -> None:
        if bot.dialog and bot.dialog.title == "Shop":
            bot.choose(" - " if self.chance(0.6) else "Close")
        elif bot.dialog is None and self.chance(0.3):
            bot.talk_to("shop")

    def play(self, bot: Bot) -> None:
        is_zombie = bot.field("zombie")
        enemy = bot.nearest(other for other in self.rivals(bot) if other.field("zombie") != is_zombie)
        bot.press("sprint", down=bool(is_zombie))
        if is_zombie:
            bot.chase(enemy)
        elif enemy is None or bot.distance_to(enemy) > ALARM:
            bot.wander(around=(self.arena_field(bot, "start_point.x"), self.arena_field(bot, "start_point.z")))
        elif bot.can_reach(enemy) and self.chance(0.5):
            bot.hit(enemy)
        else:
            bot.flee(enemy)

    def has_lost_nothing(self, bot: Bot) -> bool:
        """Before the outbreak there is nothing to sit out."""
        return bool(self.arena_field(bot, "broken_out") and not bot.field("zombie"))

    def check_at_rest(self) -> None:
        """Gear changes hands and gets lost, but there is never more of it than was bought."""
        receipts = [message for bot in self.bots for message in bot.chat if message.startswith("You bought")]
        for words, item, count in GEAR:
            bought = count * sum(words in receipt for receipt in receipts)
            owned = sum(bot.count(item) for bot in self.bots)
            assert owned <= bought, f"players have {owned} {item}, and bought {bought}"
