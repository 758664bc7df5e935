"""How players try to get the better of a game, or to carry something into it or out of it."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from mgc.bots.bot import Bot
from mgc.bots.contraband import Contraband
from mgc.bots.driver import SECOND, Driver
from mgc.bots.invariants import Broken, Invariants
from mgc.bots.outfits import click_a_bed, owner_of
from mgc.bots.script import Cheat, RoundScript
from mgc.minecraft.releases.slots import ENDER_CHEST
from mgc.sim import Client, Entity
from mgc.sim.data import advancements
from mgc.sim.mechanics import moves, pets, thrown
from mgc.sim.state.geometry import Vec
from mgc.sim.state.items import ItemStack
from mgc.sim.state.player import BACKPACK

_TIME_TO_FETCH = 2 * SECOND
_TIME_AFTER_A_HIT = 10 * SECOND
_LONG_ABSENCE = 5 * SECOND
_TIME_TO_TAME = 25
_BURST = 15

type Watch = Callable[[], bool]
"""Runs after each tick until it gives False, and raises if the cheat has worked."""


class Cheats:
    """Each method tries one on a bot, and says what they did. It gives None if they are in no position to."""

    def __init__(self, driver: Driver, invariants: Invariants, log_out: Callable[[Bot, int], None]) -> None:
        self._driver, self._invariants, self._log_out = driver, invariants, log_out
        self._server, self._world, self._random = driver.server, driver.server.world, driver.server.random
        self.contraband = Contraband(driver, invariants)
        self.watches: list[Watch] = []
        self._server.watchers.append(self._keep_watch)
        self._deeds: dict[Cheat, Callable[[RoundScript, Bot, Bot], str | None]] = {
            "pearls": partial(self._throw, thrown.PEARL),
            "tridents": partial(self._throw, thrown.TRIDENT),
            "beds": self._click_a_bed,
            "boats": self._ride,
            "pets": self._bring_a_pet,
            "ender chest": self._use_an_ender_chest,
            "fire": self._catch_fire,
            "straying": self._stray,
            "hit and run": self._hit_and_run,
            "sitting out": self._sit_out,
            "spam": self._spam,
        }

    def attempt(self, bot: Bot) -> str | None:
        script, player = self._driver.holder(bot) or self._random.choice(self._driver.seats(bot))
        if (
            not isinstance(script, RoundScript)
            or not script.cheats
            or self._driver.holder(bot) != self._driver.keeper(bot)
        ):
            return None
        deed = self._deeds[self._random.choice(sorted(script.cheats))](script, player, bot)
        return deed and f"{bot.name} {deed}"

    def _keep_watch(self) -> None:
        self.watches = [watch for watch in self.watches if watch()]

    def _is_rested(self, bot: Bot) -> bool:
        """Outside, and free to be hurt without that being put down to a game."""
        return self._invariants.visits[bot].is_rested and not self._driver.holder(bot)

    def _cross(self, script: RoundScript, player: Bot) -> str:
        is_inside = script.in_game(player)
        (script.leave if is_inside else script.enter)(player)
        return "and asks to leave" if is_inside else "and tries to enter"

    def _throw(self, item: str, script: RoundScript, player: Bot, bot: Bot) -> str | None:
        if bot.mode == "spectator" or not (script.in_round(player) or self._is_rested(bot)):
            return None
        self.contraband.throw(bot, item)
        return f"throws {item} {self._cross(script, player)}"

    def _click_a_bed(self, script: RoundScript, player: Bot, bot: Bot) -> str | None:
        """The bed is there for that moment only."""
        (x, y, z), level = bot.position.block, bot.entity.level
        halves = [(x + 1, y, z), (x + 1, y, z + 1)]
        if not script.in_game(player) or not all(level.block(half).is_air for half in halves):
            return None
        if not all(level.has_blocks(half) and level.bottom <= y < level.top for half in halves):
            return None
        has_clicked = click_a_bed(bot, halves[0])
        for half in halves:
            self._server.run(f"execute at {bot.name} run setblock {' '.join(map(str, half))} air")
        return "clicks a bed" if has_clicked else None

    def _ride(self, script: RoundScript, player: Bot, bot: Bot) -> str | None:
        if script.in_round(player) and bot.mode != "spectator":
            # Whoever places a boat has carried it.
            advancements.fire(bot.entity, "inventory_changed", items=[ItemStack("minecraft:oak_chest_boat")])
            boat = self._world.summon("minecraft:oak_chest_boat", bot.entity.level, bot.position)
            boat.put(0, ItemStack("minecraft:golden_apple"))
        elif self._is_rested(bot) and (found := bot.nearest(self._server.entities("@e[type=oak_boat]"))):
            boat = found
            bot.move_to(*boat.position)
        else:
            return None
        return f"gets into a boat {self._cross(script, player)}" if moves.board(bot.entity, boat) else None

    def _bring_a_pet(self, script: RoundScript, player: Bot, bot: Bot) -> str | None:
        if script.in_round(player) and bot.mode != "spectator":
            if script._awaits_fetching(player):  # An animal at the world's spawn is no round's.
                return None
            pet = self._world.summon(f"minecraft:{self._random.choice(pets.KINDS)}", bot.entity.level, bot.position)
            self.watches.append(partial(self._tame_and_leave, script, player, pet))
            return f"starts to tame a {pet.short_kind}, to take it along"
        parrots = () if self._driver.holder(bot) else self._server.entities("@e[type=parrot]")
        has_perched = any(bot.distance_to(parrot) < 16 and pets.perch(bot.entity, parrot) for parrot in parrots)
        return f"takes a parrot on their shoulder {self._cross(script, player)}" if has_perched else None

    def _tame_and_leave(self, script: RoundScript, bot: Bot, pet: Entity) -> bool:
        if not (pet.alive and bot.online and bot.alive and script.in_round(bot)):
            return False
        if pet.age >= _TIME_TO_TAME:
            pets.tame(bot.entity, pet)
            pets.perch(bot.entity, pet)
            script.leave(bot)
        return pet.age < _TIME_TO_TAME

    def _use_an_ender_chest(self, script: RoundScript, player: Bot, bot: Bot) -> str | None:
        """It is there for that moment only. They take out all that they find, and hide one of the round's items."""
        slots, level, place = bot.entity.slots, bot.entity.level, bot.position.plus(0, 1, 0).block
        if not script.in_round(player) or bot.mode == "spectator":
            return None
        if not (level.has_blocks(place) and level.bottom <= place[1] < level.top and level.block(place).is_air):
            return None
        setting = f"execute at {bot.name} run setblock {' '.join(map(str, place))}"
        self._server.run(f"{setting} ender_chest")
        is_open = bot.use_block(*place)
        self._server.run(f"{setting} air")
        if not is_open:
            return None
        filled, empty = [s for s in ENDER_CHEST if s in slots], [s for s in BACKPACK if s not in slots]
        for slot, free in zip(filled, empty, strict=False):
            if owner_of(slots[slot]):
                raise Broken(f"{bot.name} can take their own {slots[slot].id} from an ender chest in a round")
            slots[free] = slots.pop(slot)
        hiding_place = self._random.choice([*filled, self._random.choice(ENDER_CHEST)])
        slots.setdefault(hiding_place, self.contraband.something_to_hide(bot))
        return "empties an ender chest, and hides an item in it"

    def _catch_fire(self, script: RoundScript, player: Bot, bot: Bot) -> str | None:
        if bot.entity.is_shielded or not (script.in_game(player) or self._is_rested(bot)):
            return None
        bot.entity.set_fire(3 * SECOND)
        return f"catches fire {self._cross(script, player)}"

    def _stray(self, script: RoundScript, player: Bot, bot: Bot) -> str | None:
        """A spectator can also jump to any player."""
        if not script.in_game(player):
            return None
        op, start = self._driver.op, bot.position
        if bot.mode == "spectator" and op.online and script.chance(0.5):
            bot.spectate(op)
        else:
            bot.move_to(start.x + self._random.choice((-700, 300)), 64, start.z - self._random.choice((300, 700)))
        if math.dist(start, bot.position) > 200:
            self.watches.append(partial(self._watch_a_stray, script, player, bot.position, count(1)))
        return f"gets away to {bot.position.x:.0f}, {bot.position.z:.0f}"

    def _watch_a_stray(self, script: RoundScript, bot: Bot, place: Vec, ticks: Iterator[int]) -> bool:
        if not (bot.online and bot.alive and script.in_game(bot)) or math.dist(bot.position, place) > 50:
            return False
        if next(ticks) > _TIME_TO_FETCH:
            raise Broken(f"{bot.entity} has got away from the game, and is not brought back")
        return True

    def _hit_and_run(self, script: RoundScript, player: Bot, bot: Bot) -> str | None:
        others = (other for other in self._driver.bots if other is not bot and other.online and other.alive)
        attacker = bot.nearest(other for other in others if not self._driver.holder(other))
        if not attacker or not self._is_rested(bot):
            return None
        if not self._server.run(f"damage {bot.name} 1 player_attack by {attacker.name}").success:
            return None
        self.watches.append(partial(self._watch_a_victim, script, player, self._world.game_time))
        return f"is hit by {attacker.name} {self._cross(script, player)}" if bot.alive else "is killed in a fight"

    def _watch_a_victim(self, script: RoundScript, bot: Bot, hit_at: int) -> bool:
        elapsed = self._world.game_time - hit_at
        if not bot.alive or elapsed >= _TIME_AFTER_A_HIT - SECOND // 2:
            return False
        if script.in_game(bot):
            raise Broken(f"{bot.name} has escaped into the game {elapsed} ticks after being attacked")
        return True

    def _sit_out(self, script: RoundScript, player: Bot, bot: Bot) -> str | None:
        if not script.in_round(player):
            return None
        self._log_out(bot, _LONG_ABSENCE)
        self.watches.append(partial(self._watch_an_absence, script, player, self._world.game_time, count()))
        return "means to sit the round out"

    def _watch_an_absence(self, script: RoundScript, bot: Bot, left_at: int, ticks_back: Iterator[int]) -> bool:
        is_early = bot.online and self._world.game_time - left_at < _LONG_ABSENCE
        if is_early or not script.in_round(bot) or (bot.online and not script.has_lost_nothing(bot)):
            return False
        if bot.online and next(ticks_back) > SECOND // 2:
            raise Broken(
                f"{bot.name} has sat out {_LONG_ABSENCE // SECOND} seconds of a round, and has lost nothing by it"
            )
        return True

    def _spam(self, script: RoundScript, _player: Bot, bot: Bot) -> str | None:
        """Sends a button's command or a trigger over and over, even if that gets them kicked."""
        actions = (button.action or {} for button in (bot.dialog.buttons if bot.dialog else ()))
        triggers = (found.name for found in self._world.scoreboard.tracking("trigger"))
        commands = [action["command"] for action in actions if "command" in action] or [
            f"trigger {name} set {bot.venue}" for name in triggers if name.startswith(f"{script.namespace}.")
        ]
        if not commands:
            return None
        command, left = self._random.choice(commands), iter(range(_BURST))

        def send() -> bool:
            if bot.online:
                Client.run(bot, command)
            return bot.online and next(left, None) is not None

        self.watches.append(send)
        return f"sends /{command.removeprefix('/')} in every tick"
