"""How bots play Zombie Hunt, for `mgc chaos`."""

from collections import Counter
from functools import cached_property

from mgc.bots import ArenaScript, Bot

SHORT_ROUNDS = {"arenas": 3, "countdown": 1, "warning": 1, "grace": 2, "outbreak": 4, "starting_points": 3000}
GEAR = (("Pill", "ghast_tear", 1), ("Sword", "iron_sword", 1), ("rod", "fishing_rod", 1), ("arrows", "arrow", 64))
ALARM = 4
"""Survivors run from a zombie this near. If they ran sooner, few would be caught in so short a round."""
LONGEST_SLIP = 30
"""The ticks within which the game notices what a zombie has picked up, or that someone has respawned."""


class Hunters(ArenaScript):
    settings = SHORT_ROUNDS
    ticks = 300
    villagers = ("menu", "shop")
    latest_time = 0
    has_crashed = False

    @cached_property
    def streaks(self) -> Counter[tuple[str, str]]:
        """For how many ticks on end each thing has been true of each bot."""
        return Counter()

    def roam(self, bot: Bot) -> None:
        if bot.dialog and bot.dialog.title == "Shop":
            bot.choose(" - " if self.chance(0.6) else "Close")
        elif bot.dialog is None and self.chance(0.3):
            bot.talk_to("shop")

    def wait(self, bot: Bot) -> None:
        if bot.field("Member.spectating"):
            super().wait(bot)
        else:
            self.roam(bot)

    def play(self, bot: Bot) -> None:
        if not self.is_profiled and self.chance(0.1) and self.cheat(bot):
            return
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

    def cheat(self, bot: Bot) -> bool:
        if not self.arena_field(bot, "has_picked") or self.streaks[bot.name, "plays"] < 2:
            return False
        if not bot.field("infected"):
            return self.chance(0.2) and self.quit_to_save_points(bot)
        if bot.field("zombie"):
            bot.chase(bot.nearest(self.server.entities("@e[type=item]")))
        elif held := next((stack.id for stack in bot.inventory), None):  # To pick it up again after the outbreak.
            bot.select(held)
            bot.drop()
        return True

    def quit_to_save_points(self, bot: Bot) -> bool:
        before = bot.field("points")
        self.server.run(f"execute as {bot.name} run function {self.namespace}:leave")
        assert before < 100 or bot.field("points") < before, f"{bot.name} has left after the pick, and lost nothing"
        return True

    def has_lost_nothing(self, bot: Bot) -> bool:
        """Nobody is a zombie before the outbreak."""
        return bool(self.arena_field(bot, "broken_out") and not bot.field("zombie"))

    def check(self) -> None:
        now = self.server.run("time query gametime").value or 0
        self.has_crashed, self.latest_time = self.has_crashed or now < self.latest_time, now
        for bot in self.bots:
            plays = bot.online and bot.alive and self.in_round(bot)
            self.count(bot, "plays", plays)
            is_armed = plays and bot.field("zombie") and any(bot.count(item) for _, item, _ in GEAR)
            assert self.count(bot, "is armed", is_armed) < LONGEST_SLIP, f"{bot.name} is a zombie, and has gear"
            is_excused = plays and bot.field("was_away") and self.arena_field(bot, "broken_out")
            is_excused = is_excused and not bot.field("zombie")
            assert self.count(bot, "is excused", is_excused) < LONGEST_SLIP, f"{bot.name} was away, and is no zombie"
            tracks = plays and bot.locator_bar
            assert self.count(bot, "tracks", tracks) < LONGEST_SLIP, f"{bot.name} has others on their locator bar"

    def count(self, bot: Bot, fact: str, holds: object) -> int:
        self.streaks[bot.name, fact] = self.streaks[bot.name, fact] + 1 if holds else 0
        return self.streaks[bot.name, fact]

    def check_at_rest(self) -> None:
        """Gear changes hands and gets lost, but there is never more of it than was bought.

        A crash can double any item that has changed hands, since Minecraft saves each player at a different time.
        """
        if self.has_crashed:
            return
        receipts = [message for bot in self.bots for message in bot.chat if message.startswith("You bought")]
        for words, item, count in GEAR:
            bought = count * sum(words in receipt for receipt in receipts)
            owned = sum(bot.count(item) for bot in self.bots)
            assert owned <= bought, f"players have {owned} {item}, and bought {bought}"
