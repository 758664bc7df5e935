"""How bots play, for `mgc chaos` and `mgc profile`. They expect each side's bed in line with the middle."""

import math
from collections.abc import Iterator
from typing import Any

from mgc.bots import ArenaScript, Bot

SHORT_ROUNDS = {"arenas": 2, "countdown": 1, "stage_length": 8}
COLORS = ("red", "blue", "green", "yellow")
AIR = "minecraft:air"
SWORDS = ("iron_sword", "stone_sword", "wooden_sword")
TREATS = (("Specials", "Fireball", 40), ("Armour", "Chainmail", 24), ("Weapons", "Stone sword", 10))
"""What they buy with the iron that is left: its page, its name and its price."""

type Turns = Iterator[None]
"""A plan, which yields whenever the bot has done enough for one turn."""


class Life:
    """What a bot does from its spawn on: it collects, buys, bridges out and breaks beds."""

    def __init__(self, script: ArenaScript, bot: Bot, color: str) -> None:
        self.script, self.server, self.bot, self.color = script, script.server, bot, color
        self.arena = script.server.arena(script.venue_of(bot), game=script.namespace)
        self.base = getattr(self.arena.sides, color)
        self.wool, self.ground = f"{color}_wool", self.base.spawn.y - 1
        self.seen_at, self.turns = bot.position, self.plan()

    def plan(self) -> Turns:
        middle = self.arena.start_point
        if self.script.chance(0.2):
            yield from self.stock_up(32)
            yield from self.fetch_diamonds()
        yield from self.stock_up(16)
        while True:
            yield from self.go(middle.x, middle.z)
            bases = [getattr(self.arena.sides, color) for color in COLORS if color != self.color]
            if targets := [base for base in bases if base.has_bed]:
                yield from self.raid(self.script.random.choice(targets))
            yield

    def stock_up(self, wool: int) -> Turns:
        while self.bot.count(self.wool) < wool:
            while self.bot.count("iron_ingot") < 4:
                self.bot.head_for(self.base.forge.x + 0.5, self.base.forge.z + 0.5)
                yield
            yield from self.buy("shop", "Wool")
        for page, name, price in TREATS:
            if self.bot.count("iron_ingot") >= price:
                yield from self.buy("shop", page, name)

    def buy(self, shop: str, *buttons: str) -> Turns:
        while not self.bot.talk_to(shop):
            yield
        for words in buttons:
            yield
            self.bot.choose(words)
        yield
        if self.bot.dialog and self.bot.dialog.escape:
            self.bot.close_dialog()

    def fetch_diamonds(self) -> Turns:
        spawn = self.base.spawn
        x, _, z = min(self.arena.diamonds.at, key=lambda place: math.dist(place, self.bot.position))
        corner = (spawn.x, z) if spawn.x == self.arena.start_point.x else (x, spawn.z)
        for stop in (corner, (x, z), corner, (spawn.x, spawn.z)):
            yield from self.go(*stop)
        if self.bot.count("diamond"):
            yield from self.buy("upgrades", "Trap")

    def raid(self, base: Any) -> Turns:
        bed = base.bed
        yield from self.go(bed.x, bed.z, within=2)
        if self.hold(*SWORDS):
            yield
            self.bot.mine(bed.x, bed.y - 1, bed.z)

    def go(self, x: int, z: int, within: int = 0) -> Turns:
        """First sideways and then straight on, laying a block in each turn where there is no floor."""
        while math.dist((x, z), (here := self.bot.position.block)[::2]) > within:
            east, south = x - here[0], z - here[2]
            if south == 0 or 0 < abs(east) < abs(south):
                way = [(here[0] + step * (1 if east > 0 else -1), here[2]) for step in range(1, abs(east) + 1)]
            else:
                way = [(here[0], here[2] + step * (1 if south > 0 else -1)) for step in range(1, abs(south) + 1)]
            for ahead in way[:2]:
                if self.server.block(ahead[0], self.ground, ahead[1]) == AIR:
                    if self.hold(self.wool):
                        self.bot.place_block(ahead[0], self.ground, ahead[1])
                    else:
                        self.bot.walk_to(ahead[0] + 0.5, ahead[1] + 0.5)  # The void is the quickest way to more.
                    break
                self.bot.walk_to(ahead[0] + 0.5, ahead[1] + 0.5)
            yield

    def hold(self, *items: str) -> bool:
        """Takes the first of these that is in the hotbar."""
        hotbar = {stack.id for slot in range(9) if (stack := self.bot.item(f"hotbar.{slot}"))}
        for item in items:
            if f"minecraft:{item}" in hotbar:
                self.bot.select(item)
                return True
        return False

    def fight(self, enemy: Bot) -> bool:
        distance = self.bot.distance_to(enemy)
        if distance < 4:
            self.hold(*SWORDS)
            self.bot.attack(enemy)
        elif distance < 12 and self.hold("fire_charge"):
            self.bot.look_at(*enemy.position)
            self.bot.click_item()
        return distance < 4


class Warriors(ArenaScript):
    settings = SHORT_ROUNDS

    def set_up(self) -> None:
        super().set_up()
        self.lives: dict[str, Life] = {}

    def play(self, bot: Bot) -> None:
        life = self.lives.get(bot.name)
        if bot.mode != "adventure" or not bot.on_ground:
            return
        if life is None or math.dist(life.seen_at, bot.position) > 8:  # They have been sent to their spawn.
            last_line = bot.sidebar.lines[-1] if bot.sidebar and bot.sidebar.lines else ""
            if not last_line.startswith("You are "):
                return
            life = self.lives[bot.name] = Life(self, bot, last_line.removeprefix("You are ").lower())
        life.seen_at = bot.position
        enemy = bot.nearest(rival for rival in self.rivals(bot) if self.is_an_enemy(rival, life))
        if not (enemy and life.fight(enemy)):
            next(life.turns)

    def is_an_enemy(self, rival: Bot, life: Life) -> bool:
        return rival.mode == "adventure" and rival.name in self.lives and self.lives[rival.name].color != life.color

    def has_lost_nothing(self, bot: Bot) -> bool:
        return any(bot.count(f"{color}_wool") for color in COLORS)
