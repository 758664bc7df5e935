"""How bots play Murder, for `mgc chaos`."""

from collections import Counter
from functools import cached_property

from mgc.bots import ArenaScript, Bot
from mgc.sim import Entity

SHORT_ROUNDS = {"countdown": 1, "freeze": 1, "time_limit": 15, "loot_every": 1, "gun_price": 2, "smoke_after": 4}
SHORT_WAITS = {"penalty": 2, "knife_return": 5, "spread": 24, "reveal": 1, "arenas": 2}
ONE_ROUND = {"countdown": 1, "time_limit": 120}
CHEST = 1.2
LONGEST = {"dodging": 20, "haunting": 80}
"""The ticks within which the game has to undo each cheat."""


class Suspects(ArenaScript):
    settings = SHORT_ROUNDS | SHORT_WAITS
    profile_settings = ONE_ROUND
    players = 8
    ticks = 400
    forbids_pvp = False

    @cached_property
    def cheating(self) -> Counter[tuple[str, Bot]]:
        """For how many ticks each has got away with it."""
        return Counter()

    def set_up(self) -> None:
        is_alone = len(self.server.games) == 1  # Another game may need the rule, or change it.
        self.forbids_pvp = is_alone and not self.is_profiled and self.chance(0.5)
        if self.forbids_pvp:
            self.server.run("gamerule pvp false")
        super().set_up()

    def play(self, bot: Bot) -> None:
        if not self.is_profiled and self.chance(0.01):
            self.cheat(bot)
            return
        if not bot.field("living"):
            bot.wander()
            return
        other = bot.nearest(self.living_rivals(bot))
        if bot.field("guilty"):
            self.stalk(bot, other)
        elif bot.field("Suspect.bullets") and other and self.chance(0.05):
            self.use_weapon(bot, other)
        elif find := self.nearest_prop(bot, "LyingGun") or self.nearest_prop(bot, "Loot"):
            bot.chase(find)
        else:
            bot.wander()

    def has_lost_nothing(self, bot: Bot) -> bool:
        return bool(bot.field("living"))

    def stalk(self, bot: Bot, victim: Bot | None) -> None:
        corpse = self.nearest_prop(bot, "Corpse")
        if corpse and bot.can_reach(corpse) and self.chance(0.5):
            bot.interact(corpse)
        elif not bot.field("has_knife"):
            bot.chase(self.nearest_prop(bot, "LyingKnife"))
        elif (loot := self.nearest_prop(bot, "Loot")) and bot.distance_to(loot) < 6:
            bot.chase(loot)
        elif victim and bot.distance_to(victim) < 6 and self.chance(0.1):
            self.use_weapon(bot, victim)
        elif victim and bot.can_reach(victim) and self.chance(0.2) and self.draw(bot):
            bot.hit(victim)
        elif bot.is_travelling:
            return
        elif victim and bot.distance_to(victim) > 6 and self.chance(0.1):
            bot.travel_to(*victim.position.block)
        else:
            bot.chase(victim)

    def cheat(self, bot: Bot) -> None:
        if not bot.field("living"):
            if neighbour := bot.nearest(self.living_rivals(bot)):
                bot.move_to(*neighbour.position)
                self.cheating["haunting", bot] = 0
        elif self.chance(0.3):
            bot.leave()
            bot.rejoin()
            self.cheating["dodging", bot] = 0
        elif self.draw(bot):  # For an accomplice to pick up.
            bot.drop()

    def living_rivals(self, bot: Bot) -> list[Bot]:
        return [rival for rival in self.rivals(bot) if rival.field("living")]

    def gets_away_with(self, cheat: str, bot: Bot) -> bool:
        if not (bot.online and bot.alive and self.in_round(bot)):
            return False
        if cheat == "dodging":
            return bool(bot.field("living"))
        return not bot.field("living") and any(bot.distance_to(rival) < 1 for rival in self.living_rivals(bot))

    def nearest_prop(self, bot: Bot, kind: str) -> Entity | None:
        props = self.server.entities(f"@e[tag=murder.{kind}]")
        return bot.nearest(prop for prop in props if bot.distance_to(prop) < 60)

    def draw(self, bot: Bot) -> bool:
        """False while the weapon is not in the hotbar, as after dropping it."""
        for slot in range(9):
            if (stack := bot.item(f"hotbar.{slot}")) and stack.id == "minecraft:stick":
                bot.select(slot)
                return True
        return False

    def use_weapon(self, bot: Bot, target: Bot) -> None:
        if self.draw(bot):
            bot.look_at(*target.position.plus(0, CHEST, 0))
            bot.click_item()

    def check(self) -> None:
        assert not (self.forbids_pvp and self.server.run("gamerule pvp").value), "the game has switched PvP on"
        for cheat, bot in list(self.cheating):
            self.cheating[cheat, bot] += 1
            if self.gets_away_with(cheat, bot):
                assert self.cheating[cheat, bot] < LONGEST[cheat], f"{bot.name} gets away with {cheat}"
            else:
                del self.cheating[cheat, bot]
        for bot in self.bots:
            if bot.online and self.in_round(bot) and bot.alive and not bot.field("Member._arena_deaths"):
                assert bot.mode == "adventure", f"the tab list shows {bot.name} in {bot.mode} mode"
                assert "invisibility" in bot.effects, f"{bot.name}'s skin is showing"
                assert not (bot.field("has_gun") and bot.field("guilty")), "the murderer has a revolver"
                assert not bot.field("has_knife") or bot.field("guilty"), "a bystander has the knife"
                assert not (bot.field("banished") and bot.field("has_gun")), "a ghost has a revolver"
