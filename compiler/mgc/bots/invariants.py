"""What must hold in any game, all along and once it is at rest."""

from collections import Counter

from mgc.bots.belongings import Belongings, Faults, listed, tally
from mgc.bots.bot import Bot
from mgc.bots.driver import SECOND, Driver
from mgc.bots.outfits import owner_of
from mgc.bots.owners_world import OwnersWorld
from mgc.bots.script import RoundScript
from mgc.bots.visits import Visits

SETTLING = 2 * SECOND
"""How long a game may take to catch up with a player who has left, logged in or respawned."""
_LOOK_EVERY = 5


class Broken(AssertionError):
    """An invariant does not hold."""


class Invariants:
    def __init__(self, driver: Driver) -> None:
        self._driver, self._world = driver, driver.server.world
        self.belongings = {bot: Belongings(driver, bot) for bot in driver.bots}
        self.visits = {bot: Visits(bot) for bot in driver.bots}
        self.owners_world = OwnersWorld(driver)
        self._changes = {aspect for script in driver.scripts for aspect in script.changes} - {"fire"}
        """`Visits` excuses fire, and only for the game that has had the bot."""
        self._since: dict[tuple[Bot, str], int] = {}
        self.venues_played: Counter[tuple[RoundScript, int]] = Counter()
        """How many rounds have begun at each."""
        self._running: set[tuple[RoundScript, int]] = set()
        self.is_uninstalling = False

    def log_in(self, bot: Bot) -> None:
        bot.rejoin()
        self.lasted(bot, "outside", False)
        if self._world.options.force_gamemode and bot in self.belongings:
            self.belongings[bot].allow("mode", self._world.default_mode)

    def expect_uninstalling(self) -> None:
        self.is_uninstalling = True
        self.owners_world.expect_no_games()
        for visits in self.visits.values():
            visits.last_exits = {script: script.return_points() for script in self._driver.rounds}

    def notice_deaths(self) -> None:
        for bot, belongings in self.belongings.items():
            # They may be back before the next look, with room for what they are owed.
            if bot.online and belongings.notice_death(in_game=self._driver.keeper(bot) is not None):
                self.lasted(bot, "outside", False)

    def make_room(self) -> bool:
        """Tells whether anyone's inventory was full, in which case the game needs time to hand over the rest."""
        cramped = [bot for bot, belongings in self.belongings.items() if bot.online and belongings.make_room()]
        for bot in cramped:
            self.lasted(bot, "outside", False)
        return bool(cramped)

    def let_everyone_be_served(self) -> None:
        """Lets the time pass that a game needs for the dead, for full inventories and for hunger."""
        server = self._driver.server
        dead = [bot for bot in self._driver.bots if not bot.alive]
        for bot in dead:
            bot.respawn()
        server.tick(SETTLING if dead else 0)
        server.tick(SETTLING if self.make_room() else 0)
        server.tick_until(
            lambda: all(visits.is_rested or self._driver.holder(bot) for bot, visits in self.visits.items())
        )

    def look_at_bodies(self, *, after_a_tick: bool = False) -> None:
        for bot, visits in self.visits.items():
            if bot.online:
                self.require(visits.look(self._driver.keeper(bot), after_a_tick=after_a_tick))

    def check(self) -> None:
        self.notice_deaths()
        self.look_at_bodies(after_a_tick=True)
        for script in () if self.is_uninstalling else self._driver.scripts:
            script.check()
        if self._world.ticks % _LOOK_EVERY == 0 and self._driver.rounds:
            self._check_rounds()
        if self._world.ticks % SECOND == 0:
            self._check_for_duplicates()
            self.require(self.owners_world.strayed())
            for bot in filter(self.is_settled, self._driver.bots):
                self.require(self.belongings[bot].faults())

    def lasted(self, bot: Bot, what: str, holds: bool) -> int:
        """The ticks for which something has been so whenever it was looked at."""
        if not holds:
            self._since.pop((bot, what), None)
            return 0
        return self._world.ticks - self._since.setdefault((bot, what), self._world.ticks)

    def is_settled(self, bot: Bot) -> bool:
        """Whether a bot has been alive and outside the game for long enough to have everything back."""
        return self.lasted(bot, "outside", bot.online and bot.alive and not self._driver.holder(bot)) >= SETTLING

    def _check_rounds(self) -> None:
        running = set()
        for bot in self._driver.bots:
            self.is_settled(bot)
            venues: list[str] = []
            for script, player in self._driver.seats(bot):
                if isinstance(script, RoundScript) and script._names.is_installed:
                    running |= {(script, script.venue_of(player))} if self._check_player(script, player) else set()
                    signs = script.rounds_of(player) | ({script.venue_of(player)} if script.in_round(player) else set())
                    venues += (f"{script.namespace} {number}" for number in sorted(signs))
            if self.lasted(bot, "torn", bot.online and bot.alive and len(venues) > 1) >= SETTLING:
                raise Broken(f"{bot.name} is in two rounds at once: {' and '.join(venues)}")
        self.venues_played.update(running - self._running)
        self._running = running

    def _check_player(self, script: RoundScript, bot: Bot) -> bool:
        """Tells whether they are in a round."""
        is_playing = script.in_round(bot)
        if self.lasted(bot, "playing", bot.online and is_playing) > script.patience:
            raise Broken(f"{bot.name} is stuck in a round that has not ended in {script.patience} ticks")
        is_there = bot.online and bot.alive and script.restores_players and script.in_game(bot)
        is_forced = self._world.options.force_gamemode and bot.mode == self._world.default_mode == "creative"
        if self.lasted(bot, "creative", is_there and is_forced) >= SETTLING:
            raise Broken(f"{bot.name} is still in the creative mode that the server set as they logged in")
        if self.lasted(bot, "watching", is_there and script._watches_no_round(bot)) >= SETTLING:
            raise Broken(f"{bot.name} is a spectator where no round is running")
        return is_playing

    def _check_for_duplicates(self) -> None:
        holders = (*self._world.entities.values(), *self._world.offline.values())
        found = tally(stack for holder in holders for stack in holder.slots.values() if owner_of(stack))
        for belongings in self.belongings.values():
            found -= belongings.marked_items
        if found:
            raise Broken(f"items were duplicated: {listed(found)}")

    def check_at_rest(self) -> None:
        self._check_for_duplicates()
        for belongings in self.belongings.values():
            self.require(belongings.faults())
        self.require(self.owners_world.faults(self._changes))
        for script in () if self.is_uninstalling else self._driver.scripts:
            script.check_at_rest()

    def require(self, faults: Faults) -> None:
        for aspect, problem in faults:
            if aspect not in self._changes:
                raise Broken(f"{problem}\nIf the game means to, add {aspect!r} to the script's `changes`.")
