"""How bots play, for `mgc chaos` and `mgc profile`."""

import math

from mgc.bots import ArenaScript, Bot

SHORT_ROUNDS = {"arenas": 2, "countdown": 1, "length": 10}
AIR = "minecraft:air"
SIGHT = 6
TURNS = (0, 0.4, -0.4, 0.9, -0.9, 1.5, -1.5, 2.1, -2.1)
"""In radians. They never turn right round, since the floor behind them is about to go."""


class Runners(ArenaScript):
    settings = SHORT_ROUNDS
    ticks = 400

    def set_up(self) -> None:
        super().set_up()
        self.headings: dict[str, float] = {}

    def play(self, bot: Bot) -> None:
        """They sprint on where the most floor is left, and jump a hole in their way."""
        if bot.on_ground:
            before = self.headings.get(bot.name, self.random.uniform(0, math.tau))
            heading = max((before + turn for turn in TURNS), key=lambda angle: self.rate(bot, angle))
            self.headings[bot.name] = heading
            bot.press("sprint")
            bot.walk_to(bot.position.x + SIGHT * math.cos(heading), bot.position.z + SIGHT * math.sin(heading))
            if not all(self.has_floor(bot, heading, distance) for distance in (0.8, 1.5)):
                bot.jump()

    def rate(self, bot: Bot, angle: float) -> int:
        return sum(self.has_floor(bot, angle, distance) for distance in range(1, SIGHT + 1))

    def has_floor(self, bot: Bot, angle: float, distance: float) -> bool:
        x, y, z = bot.position.plus(distance * math.cos(angle), 0.5, distance * math.sin(angle)).block
        return self.server.block(x, y - 1, z) != AIR and self.server.block(x, y, z) == AIR
