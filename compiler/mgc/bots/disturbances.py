"""What players and the server do to a game at the worst moment."""

import math
from collections.abc import Callable

from mgc.bots.arenas import ArenaScript
from mgc.bots.belongings import FAR_AWAY
from mgc.bots.bot import Bot
from mgc.bots.cheats import Cheats
from mgc.bots.driver import SECOND, Driver
from mgc.bots.invariants import Invariants
from mgc.bots.outfits import owner_of
from mgc.bots.script import RoundScript
from mgc.sim.data import text
from mgc.sim.engine import ticking
from mgc.sim.mechanics import lightning
from mgc.sim.state.level import VIEW_DISTANCE, Chunk, Level

_EDGES = (-(2**31), -(2**31) + 1, -1, 0, 1, 2, 3, 8, 9, 100, 101, 65536, 10**9, 10**9 + 1, 2**31 - 1)
_RECENT_MESSAGES = 12
_ABSENCES = (1, 3, SECOND, 3 * SECOND, 10 * SECOND, 30 * SECOND)
_MEAN_TICKS_BETWEEN = (4, 10, 25)


class Disturbances:
    """Each seed has its own mix, since a fault may need much of one kind and none of another."""

    def __init__(self, driver: Driver, invariants: Invariants, note: Callable[[str], None]) -> None:
        self._driver, self._invariants, self._note = driver, invariants, note
        self._server, self._script, self._random = driver.server, driver.scripts[0], driver.server.random
        self.cheats = Cheats(driver, invariants, self._log_out)
        self._returns: dict[Bot, int] = {}
        self._sent: list[str] = []
        """What buttons have sent. Anyone can type it again, long after its dialog has gone."""
        self._slow_until = 0
        self._loaded_around: list[tuple[Level, Chunk]] = []
        self._server.watchers.insert(0, self._hold_chunks_back)  # Or a check would see chunks that the pack never does.
        usual: dict[Callable[[], None], float] = {
            self._send_nonsense: 8,
            self._click: 8,
            self._replay_a_click: 2,
            self._cheat: 8,
            self._disconnect: 3,
            self._die: 3,
            self._leave: 2,
            self._change_venue: 1,
            self._drop: 1,
            self._restock: 1,
            self._meddle: 1,
            self._unload: 0.5,
            self._slow_loading: 0.5,
            self._reload: 0.5,
            self._save: 0.7,
            self._crash: 0.3,
            self._restart: 0.3,
            self._pause: 0.1,
            self._lightning: 0.1,
            self._rebuild: 0.2,
        }
        self._kinds = list(usual)
        self._weights = [weight * self._random.choice((0.01, 1, 1, 2)) for weight in usual.values()]
        self._rate = 1 / self._random.choice(_MEAN_TICKS_BETWEEN)

    def strike(self) -> None:
        """Call it before each tick. Disturbances come in bursts, as two in one tick are what games get wrong."""
        for bot in self._driver.bots:
            if not bot.online and bot not in self._returns:
                self._note(f"{bot.name} has been kicked")
                self._returns[bot] = self._server.ticks + self._random.choice(_ABSENCES)
        for bot in [bot for bot, tick in self._returns.items() if tick <= self._server.ticks]:
            self._reconnect(bot)
        chance = self._rate
        while self._script.chance(chance):
            self._random.choices(self._kinds, self._weights)[0]()
            self._invariants.notice_deaths()
            self._invariants.look_at_bodies()
            chance = 0.3
        self._hold_chunks_back()

    def _hold_chunks_back(self) -> None:
        for level in self._server.world.levels.values() if self._server.ticks < self._slow_until else ():
            level.load_around(frozenset(chunk for where, chunk in self._loaded_around if where is level))

    def stop(self) -> None:
        self._slow_until = 0
        self.cheats.watches.clear()
        for bot in (*self._driver.bots, self._driver.op):
            self._reconnect(bot)

    def _reconnect(self, bot: Bot) -> None:
        self._returns.pop(bot, None)
        if not bot.online:
            self._note(f"{bot.name} logs in")
            self._invariants.log_in(bot)
            self._loaded_around.append((bot.entity.level, bot.position.chunk))

    def _someone(self, test: Callable[[Bot], object] = lambda bot: True) -> Bot | None:
        candidates = [bot for bot in self._driver.bots if bot.online and test(bot)]
        return self._random.choice(candidates) if candidates else None

    def _type(self, bot: Bot, command: str) -> None:
        self._note(f"{bot.name} sends /{command.removeprefix('/')}")
        bot.run(command)

    def _send_nonsense(self) -> None:
        triggers = self._server.world.scoreboard.tracking("trigger")
        if triggers and (bot := self._someone()):
            value = self._random.choice(_EDGES)
            ending = self._random.choice(("", f" set {value}", f" set {value}", f" add {value}", " set 1", " set 2"))
            self._type(bot, f"trigger {self._random.choice(triggers).name}{ending}")

    def _click(self) -> None:
        bot = self._someone(lambda bot: bot.dialog) if self._script.chance(0.7) else self._someone()
        if bot and (dialog := bot.dialog):
            button = self._random.choice(dialog.buttons)
            self._sent += [button.action["command"]] if button.action and "command" in button.action else []
            self._note(f"{bot.name} clicks {str(button.label)!r} in {str(dialog.title)!r}")
            bot.choose(button.label)
        elif bot:
            styles = (style for message in bot.chat[-_RECENT_MESSAGES:] for _, style in text.spans(message.component))
            events = (style.get("click_event", {}) for style in styles)
            if commands := [event["command"] for event in events if event.get("action") == "run_command"]:
                self._type(bot, self._random.choice(commands))

    def _replay_a_click(self) -> None:
        if self._sent and (bot := self._someone()):
            self._type(bot, self._random.choice(self._sent))

    def _disconnect(self) -> None:
        if bot := self._someone():
            self._log_out(bot)

    def _log_out(self, bot: Bot, ticks: int = 0) -> None:
        self._note(f"{bot.name} logs out")
        bot.leave()
        self._returns[bot] = self._server.ticks + (ticks or self._random.choice(_ABSENCES))

    def _die(self) -> None:
        if bot := self._someone(lambda bot: bot.alive):
            self._invariants.notice_deaths()
            self._note(f"{bot.name} is killed")
            self._server.run(f"kill {bot.name}")

    def _cheat(self) -> None:
        if (bot := self._someone(lambda bot: bot.alive)) and (deed := self.cheats.attempt(bot)):
            self._note(deed)

    def _leave(self) -> None:
        bot = self._someone(self._driver.holder)
        if bot and (seat := self._driver.holder(bot)) and isinstance(seat.script, RoundScript):
            self._note(f"{bot.name} asks to leave")
            seat.script.leave(seat.bot)

    def _change_venue(self) -> None:
        """It can be another game's."""
        if bot := self._someone(lambda bot: bot.alive):
            script, player = self._random.choice(self._driver.seats(bot))
            if isinstance(script, RoundScript):
                player.venue = self._random.randint(1, script.venues)
                self._note(f"{bot.name} tries to enter venue {player.venue} of {script.namespace}")
                script.enter(player)

    def _is_in_a_round(self, bot: Bot) -> bool:
        seat = self._driver.holder(bot)
        return seat is not None and isinstance(seat.script, RoundScript) and seat.script.in_round(seat.bot)

    def _drop(self) -> None:
        if bot := self._someone(lambda bot: bot.alive and self._is_in_a_round(bot)):
            bot.select(self._random.choice([slot for slot in range(9) if slot in bot.entity.slots] or [0]))
            if (stack := bot.item()) and not owner_of(stack):
                self._note(f"{bot.name} drops {stack.id}")
                bot.drop(whole_stack=self._script.chance(0.5))

    def _restock(self) -> None:
        """Death outside the game leaves a bot with nothing at stake."""
        all_belongings = self._invariants.belongings
        if bot := self._someone(lambda bot: self._invariants.is_settled(bot) and not bot.inventory):
            belongings = all_belongings[bot]
            if self._invariants.visits[bot].is_rested and not any(belongings.faults()):
                self._note(f"{bot.name} gets new belongings")
                belongings.outfit()

    def _meddle(self) -> None:
        if self._driver.op.online and (deed := self._random.choice(self._driver.scripts).disturb()):
            self._note(deed)

    def _unload(self) -> None:
        """Chunks unload when nobody is near: those in a game log out, and the others travel or log out."""
        if not (centre := self._someone()):
            return
        x, z = centre.position.x, centre.position.z
        self._note(f"the chunks around {x:.0f}, {z:.0f} unload")
        for bot in (*self._driver.bots, self._driver.op):
            if bot.online and math.dist((x, z), (bot.position.x, bot.position.z)) < 2 * 16 * VIEW_DISTANCE:
                if any(bot in script.bots for script in self._driver.rounds) and self._invariants.is_settled(bot):
                    self._server.run(f"tp {bot.name} {FAR_AWAY[0]} 64 {FAR_AWAY[1]}")
                else:
                    self._log_out(bot)

    def _slow_loading(self) -> None:
        """On a busy server, someone who is teleported gets there before the chunks do."""
        ticks = self._random.randint(2, SECOND)
        self._note(f"no chunks load around those who are teleported in the next {ticks} ticks")
        self._slow_until = self._server.ticks + ticks
        self._loaded_around = [(bot.entity.level, bot.position.chunk) for bot in self._server.players]

    def _reload(self) -> None:
        self._note("the server reloads")
        self._server.reload()

    def _expect_everyone_back(self) -> None:
        for bot in (*self._driver.bots, self._driver.op):
            self._returns[bot] = self._server.ticks + self._random.choice(_ABSENCES[:-1])

    def _restart(self) -> None:
        crash = self._script.chance(0.3)
        self._note("the server restarts" + " without counting who left" * crash)
        self._expect_everyone_back()
        self._server.restart(crash=crash)

    def _save(self) -> None:
        self._note("the world is saved")
        self._server.save()

    def _crash(self) -> None:
        """Half the time someone has just logged out, so that their file is newer than the world."""
        if self._script.chance(0.5):
            self._disconnect()
        keep_blocks = self._script.chance(0.5) and all(isinstance(s, ArenaScript) for s in self._driver.scripts)
        self._note("the server crashes" + ", with its chunks just written" * keep_blocks)
        self._expect_everyone_back()
        self._invariants.owners_world.note_a_crash(keeps_blocks=keep_blocks)
        self.cheats.watches.clear()
        self._server.crash(keep_blocks=keep_blocks)
        for belongings in self._invariants.belongings.values():
            belongings.notice_crash()

    def _pause(self) -> None:
        """The minute before the pause is cut short to a second."""
        self._note("everyone logs out, and the empty server pauses and reloads")
        for client in self._server.players:
            client.leave()
        self._server.tick(SECOND)
        self._server.world.empty_ticks = ticking.TICKS_BEFORE_PAUSING
        self._server.reload()
        self._expect_everyone_back()

    def _lightning(self) -> None:
        tags = tuple(f"{script.namespace}.npc." for script in self._driver.scripts)
        villagers = self._server.entities("@e[type=villager]")
        if own := [villager for villager in villagers if any(tag.startswith(tags) for tag in villager.tags)]:
            self._note("lightning strikes a villager")
            lightning.strike(self._random.choice(own))

    def _rebuild(self) -> None:
        """A pack knows another build's world by this number, and then ends whatever was running."""
        namespace = self._random.choice(self._driver.scripts).namespace
        storage = self._server.world.storage.get(f"{namespace}:mgc", {})
        if "build" in storage:
            self._note(f"the server reloads with a new build of {namespace}")
            storage["build"] = -1
            self._server.reload()
