"""Lets bots idle and then play, and notes the cost of every tick."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from mgc.bots import Bot, Script
from mgc.bots.driver import Driver
from mgc.minecraft.releases.versions import Version
from mgc.profiler.size import Size, size_of
from mgc.sim import Cost
from mgc.sim.engine.tracing import UNWEIGHED, Path, Trace, TracingEngine

if TYPE_CHECKING:
    from mgc.profiler.scenery import Scenery

UNITS = ("microseconds", *(unit.name for unit in fields(Cost)))
PHASES = ("idle", "playing", "whole")
IDLE_TICKS = 200
_SETTLING_TICKS = 40
_PLAYERS_PER_VENUE = 50
_MOST_FRAMES, _MOST_SCENERIES = 600, 12

type Mark = tuple[float, float, bool] | None
"""A bot's x and z, and whether it is in a round. None while it is dead or away."""


class Tick(NamedTuple):
    number: int
    """In the whole run, from 0."""
    during: str
    cost: Cost
    trace: Trace


def _by_unit_and_line() -> defaultdict[str, Counter[str]]:
    return defaultdict(Counter)


@dataclass
class Phase:
    ticks: list[Cost] = field(default_factory=list)
    counted: list[bool] = field(default_factory=list)
    """Whether each tick goes into the mean. Those between rounds do not, but can be the worst."""
    commands_by_line: Counter[str] = field(default_factory=Counter)
    time_by_line: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    time_by_path: defaultdict[Path, float] = field(default_factory=lambda: defaultdict(float))
    counts_by_line: defaultdict[str, Counter[str]] = field(default_factory=_by_unit_and_line)
    """The totals of the other units that are followed."""
    most_by_line: defaultdict[str, Counter[str]] = field(default_factory=_by_unit_and_line)
    """The most of them that each line has reached in one tick."""
    worst_ticks: dict[str, Tick] = field(default_factory=dict)
    """For each unit that is followed, the first tick that had the most."""

    def add(self, tick: Tick, units: Collection[str], *, counts: bool) -> None:
        self.ticks.append(tick.cost)
        self.counted.append(counts)
        for unit in units:
            if getattr(tick.cost, unit) > getattr(self.worst_ticks.setdefault(unit, tick).cost, unit):
                self.worst_ticks[unit] = tick
        for unit, lines in tick.trace.counts.items():
            self.most_by_line[unit] |= lines
            if counts:
                self.counts_by_line[unit].update(lines)
        for place, commands, microseconds in tick.trace.places if counts else ():
            self.commands_by_line[place.line] += commands
            self.time_by_line[place.line] += microseconds
            self.time_by_path[place.path] += microseconds

    def mean(self, unit: str = "commands") -> float:
        return fmean(
            [getattr(cost, unit) for cost, counts in zip(self.ticks, self.counted, strict=True) if counts] or [0]
        )

    def worst(self, unit: str = "commands") -> float:
        return max((getattr(cost, unit) for cost in self.ticks), default=0)

    def by_line(self, unit: str) -> Mapping[str, float]:
        """The totals of the ticks that go into the mean."""
        if unit == "microseconds":
            return self.time_by_line
        return self.commands_by_line if unit == "commands" else self.counts_by_line[unit]

    def per_tick(self, total: float) -> float:
        return total / max(sum(self.counted), 1)


@dataclass
class Recording:
    namespace: str
    version: Version
    names: list[str]
    size: Size
    idle: Phase = field(default_factory=Phase)
    playing: Phase = field(default_factory=Phase)
    whole: Phase = field(default_factory=Phase)
    """Every tick from the set-up on."""
    rounds: int = 0
    """How many ended while the bots played."""
    frames: dict[int, list[Mark]] = field(default_factory=dict)
    """Where the bots were, by the tick of play."""
    sceneries: list[Scenery] = field(default_factory=list)
    """The blocks around the first player of each round, as it began."""


class _Recorder:
    def __init__(self, driver: Driver, whole: Phase, units: Collection[str]) -> None:
        self._driver, self._server, self._whole = driver, driver.server, whole
        self._units = {"microseconds", *UNWEIGHED, *units}
        self._tracer = self._server.world.engine = TracingEngine(self._server.world, units)
        self.phase: Phase | None = None
        self._before = self._server.cost
        self._server.watchers.append(self._note)
        self.needs_a_round = False

    def is_in_round(self) -> bool:
        return all(any(map(rounds.in_round, self._driver.bots)) for rounds in self._driver.rounds)

    def _note(self) -> None:
        """What the bots' clicks and hits set off between ticks counts towards the next."""
        now, trace = self._server.cost, self._tracer.collect()
        cost, self._before = now - self._before, now
        counts = not self.needs_a_round or self.is_in_round()
        if self.needs_a_round:
            during = "in play" if counts else "between rounds"
        else:
            during = "while idle" if self.phase else "in the set-up"
        tick = Tick(len(self._whole.ticks), during, cost, trace)
        self._whole.add(tick, self._units, counts=True)
        if self.phase:
            self.phase.add(tick, self._units, counts=counts)


def _draw_scenery(recording: Recording, playing: list[Bot]) -> None:
    from mgc.profiler.scenery import around

    player = next((bot for bot in playing if bot.online and bot.alive), None)
    if scenery := player and around(player, len(recording.playing.ticks)):
        recording.sceneries.append(scenery)


def record(
    pack: Mapping[str, bytes],
    script: type[Script],
    version: Version,
    *,
    players: int,
    ticks: int,
    seed: int,
    units: Collection[str] = (),
    with_scenery: bool = False,
    after_a_tick: Callable[[], object] = lambda: None,
) -> Recording:
    """Time, commands, blocks and chunks are always credited to their lines. `units` names others that should be."""
    driver = Driver.of(pack, script, version=version, seed=seed, players=players)
    server, rounds = driver.server, next(iter(driver.rounds), None)
    driver.scripts[0].is_profiled = True
    recording = Recording(driver.scripts[0].namespace, version, [bot.name for bot in driver.bots], size_of(pack))
    recorder = _Recorder(driver, recording.whole, units)

    def stand_idle() -> None:
        driver.op.leave()
        server.tick(_SETTLING_TICKS)
        recorder.phase = recording.idle
        server.tick(IDLE_TICKS)
        recorder.phase = None
        driver.op.rejoin()

    if rounds:
        rounds.venues = min(rounds.venues, -(-players // _PLAYERS_PER_VENUE))
        driver.spread_out()
        driver.set_up()
        stand_idle()
    else:  # Once it is set up, a game without rounds is never idle.
        stand_idle()
        driver.set_up()
    server.tick(_SETTLING_TICKS)

    recorder.needs_a_round = True
    recorder.phase = recording.playing
    was_in_round, drawn_at = False, -1
    for step in range(ticks):
        driver.play()
        after_a_tick()
        recording.rounds += was_in_round and not recorder.is_in_round()
        if recorder.is_in_round() and not was_in_round:
            drawn_at = step + _SETTLING_TICKS // 4  # By then the game has sent its players to their places.
        was_in_round = recorder.is_in_round()
        if with_scenery and step == drawn_at and len(recording.sceneries) < _MOST_SCENERIES:
            _draw_scenery(recording, [bot for bot in driver.bots if rounds is None or rounds.in_round(bot)])
        if step % -(-ticks // _MOST_FRAMES) == 0:
            recording.frames[len(recording.playing.ticks) - 1] = [
                (round(bot.position.x, 1), round(bot.position.z, 1), rounds is None or rounds.in_round(bot))
                if bot.online and bot.alive
                else None
                for bot in driver.bots
            ]
    return recording
