"""What must hold in any game, all along and once it is at rest."""

from collections import Counter
from collections.abc import Callable, Iterator

from mgc.bots.belongings import Belongings, listed, owner_of, tally
from mgc.bots.bot import Bot
from mgc.bots.driver import SECOND, Driver
from mgc.bots.script import Aspect, RoundScript
from mgc.sim.entities import Entity
from mgc.sim.player import Player
from mgc.sim.rules import Rules
from mgc.sim.world import World

SETTLING = 2 * SECOND
"""How long a game may take to catch up with a player who has left, logged in or respawned."""
_LOOK_EVERY = 5


class Broken(AssertionError):
    """An invariant does not hold."""


def _things(world: World) -> list[Entity]:
    return [entity for entity in world.entities.values() if not isinstance(entity, Player) and entity.alive]


def world_state(world: World, describe: Callable[[Entity], str]) -> dict[Aspect, Counter[str]]:
    board, levels = world.scoreboard, world.levels.values()
    registry = world.storage.get("mgc:registry", {})
    return {
        "entities": Counter(map(describe, _things(world))),
        "game rules": Counter(f"{name}={value}" for name, value in world.rules.items() if value != Rules()[name]),
        "border": Counter(f"{level.name}: {level.border}" for level in levels),
        "forced chunks": Counter(f"{level.name} {chunk}" for level in levels for chunk in sorted(level.forced)),
        "teams": Counter([*board.teams, *(f"the lease of {colour}" for colour in registry.get("colours", ()))]),
        "displays": Counter(
            [f"{slot}: {objective.name}" for slot, objective in board.displayed.items()]
            + [f"boss bar {name}" for name, bar in world.boss_bars.items() if bar.visible and bar.players]
        ),
    }


class Invariants:
    def __init__(self, driver: Driver) -> None:
        self._driver, self._script, self._world = driver, driver.script, driver.server.world
        self.belongings = {bot: Belongings(driver.script, bot) for bot in driver.bots}
        self._baselines: list[dict[Aspect, Counter[str]]] = []
        self._since: dict[tuple[Bot, str], int] = {}
        self.venues_played: Counter[int] = Counter()
        """How many rounds have begun at each."""
        self._running: set[int] = set()

    def remember_the_world(self) -> None:
        """At rest, each aspect of the world has to be as it was at one of these moments."""
        self._baselines.append(world_state(self._world, self._describe))

    def _describe(self, entity: Entity) -> str:
        tags = sorted(tag for tag in entity.tags if tag not in self._driver.server.scratch_tags)
        return f"{entity.short_kind}{tags or ''}{list(entity.slots.values()) or ''}"

    def notice_deaths(self) -> None:
        for bot, belongings in self.belongings.items():
            if belongings.notice_death():  # They may be back before the next look, with room for what they are owed.
                self._lasted(bot, "outside", False)

    def make_room(self) -> bool:
        """Tells whether anyone's inventory was full, in which case the game needs time to hand over the rest."""
        cramped = [bot for bot, belongings in self.belongings.items() if belongings.make_room()]
        for bot in cramped:
            self._lasted(bot, "outside", False)
        return bool(cramped)

    def check(self) -> None:
        self.notice_deaths()
        self._script.check()
        if self._world.ticks % _LOOK_EVERY == 0 and (rounds := self._driver.rounds):
            self._check_rounds(rounds)
        if self._world.ticks % SECOND == 0:
            self._check_for_duplicates()
            for bot in filter(self.is_settled, self._driver.bots):
                self._require(self.belongings[bot].faults())

    def _lasted(self, bot: Bot, what: str, holds: bool) -> int:
        """The ticks for which something has been so whenever it was looked at."""
        if not holds:
            self._since.pop((bot, what), None)
            return 0
        return self._world.ticks - self._since.setdefault((bot, what), self._world.ticks)

    def is_settled(self, bot: Bot) -> bool:
        """Whether a bot has been alive and outside the game for long enough to have everything back."""
        return self._lasted(bot, "outside", bot.online and bot.alive and not self._script.in_game(bot)) >= SETTLING

    def _check_rounds(self, script: RoundScript) -> None:
        running = set()
        for bot in self._driver.bots:
            self.is_settled(bot)
            is_playing = script.in_round(bot)
            running |= {script.venue_of(bot)} if is_playing else set()
            if self._lasted(bot, "playing", bot.online and is_playing) > script.patience:
                raise Broken(f"{bot.name} is stuck in a round that has not ended in {script.patience} ticks")
            venues = script.rounds_of(bot) if bot.online and bot.alive else set()
            if self._lasted(bot, "torn", len(venues) > 1) >= SETTLING:
                raise Broken(f"{bot.name} is in two rounds at once: {sorted(venues)}")
        self.venues_played.update(running - self._running)
        self._running = running

    def _check_for_duplicates(self) -> None:
        holders = (*self._world.entities.values(), *self._world.offline.values())
        found = tally(stack for holder in holders for stack in holder.slots.values() if owner_of(stack))
        for belongings in self.belongings.values():
            found -= belongings.items
        if found:
            raise Broken(f"items were duplicated: {listed(found)}")

    def check_at_rest(self) -> None:
        self._check_for_duplicates()
        for belongings in self.belongings.values():
            self._require(belongings.faults())
        self._require(self._world_faults())
        self._script.check_at_rest()

    def _world_faults(self) -> Iterator[tuple[Aspect, str]]:
        state = world_state(self._world, self._describe)
        if "entities" not in self._script.changes and not self._is_as_before("entities", state["entities"]):
            state["entities"] -= self._removed_on_a_visit(state["entities"] - self._baselines[-1]["entities"])
        for aspect, now in state.items():
            if not self._is_as_before(aspect, now):
                before = self._baselines[-1][aspect]
                sides = (("left behind", now - before), ("gone", before - now))
                yield aspect, f"{aspect} " + "; ".join(f"{how}: {listed(what)}" for how, what in sides if what)

    def _is_as_before(self, aspect: Aspect, now: Counter[str]) -> bool:
        return any(now == baseline[aspect] for baseline in self._baselines)

    def _removed_on_a_visit(self, extra: Counter[str]) -> Counter[str]:
        """No game can reach an entity in an unloaded chunk. It has to remove it once the chunk is back."""
        server = self._driver.server
        strays = {thing: self._describe(thing) for thing in _things(self._world) if not thing.loaded}
        strays = {thing: description for thing, description in strays.items() if description in extra}
        chunks = sorted({(thing.level.name, *thing.position.chunk) for thing in strays})
        forceloads = [f"execute in {level} run forceload {{}} {16 * x} {16 * z}" for level, x, z in chunks]
        forced = [command for command in forceloads if server.run(command.format("add")).success]
        server.tick_until(lambda: all(thing.loaded or not thing.alive for thing in strays))
        server.tick(SETTLING if strays else 0)
        for command in forced:
            server.run(command.format("remove"))
        return Counter(description for thing, description in strays.items() if not thing.alive)

    def _require(self, faults: Iterator[tuple[Aspect, str]]) -> None:
        for aspect, problem in faults:
            if aspect not in self._script.changes:
                raise Broken(f"{problem}\nIf the game means to, add {aspect!r} to the script's `changes`.")
