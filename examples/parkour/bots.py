"""How bots play, for `mgc chaos` and `mgc profile`."""

import math

from mgc.bots import ArenaScript, Bot

SHORT_ROUNDS = {"arenas": 2, "countdown": 1, "length": 40}
FARTHEST_CHECKPOINT = 100


class Runners(ArenaScript):
    settings = SHORT_ROUNDS
    players = 4
    ticks = 400

    def play(self, bot: Bot) -> None:
        if bot.field("time"):
            return
        if self.chance(0.005):
            bot.wander()  # They stumble.
        elif self.chance(0.003) and bot.count("feather"):
            bot.select("feather")
            bot.click_item()
        elif bot.on_ground and not bot.is_travelling:
            checkpoints = self.server.arena(self.venue_of(bot), game=self.namespace).checkpoints
            goal = checkpoints[bot.field("reached")]
            if (
                math.dist(bot.position, goal) < FARTHEST_CHECKPOINT
            ):  # A search from off the course is slow, and in vain.
                bot.travel_to(*goal)
