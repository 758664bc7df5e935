"""An engine that credits the cost of each command to its line, and to the calls that led there."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from mgc.minecraft.commands.function_files import FunctionLine, title_of
from mgc.sim.engine.functions import Body, Engine, Function, Outcome, Step
from mgc.sim.engine.source import Source
from mgc.sim.state.world import World

type Path = tuple[str, ...]

UNWEIGHED = ("blocks_changed", "chunks_forced")
"""The counts that the estimate leaves out. They are always credited to their lines."""
OUTSIDE = "outside the pack"
"""In place of a line, for a command that a player or the console has typed."""


@dataclass(slots=True, eq=False)
class Place:
    origin: str
    """The Python line. In a library's shared function, and for a command without one, it is the calling line."""
    line: str
    """The origin, or else the function."""
    path: Path
    """The Python functions that are running, outermost first."""
    commands: int = 0
    microseconds: float = 0


class Trace(NamedTuple):
    """What some work cost, by where it was done."""

    places: list[tuple[Place, int, float]]
    """The commands and microseconds at each place."""
    counts: dict[str, Counter[str]]
    """The other counts that are followed, by unit and then by line."""

    def by_line(self, unit: str) -> Mapping[str, float]:
        if unit not in ("commands", "microseconds"):
            return self.counts.get(unit, {})
        found: defaultdict[str, float] = defaultdict(float)
        for place, commands, microseconds in self.places:
            found[place.line] += commands if unit == "commands" else microseconds
        return found


class TracingEngine(Engine):
    def __init__(self, world: World, units: Iterable[str] = ()) -> None:
        """`units` are further counts of a `Cost` to follow. To follow them all would slow every command down."""
        super().__init__(world)
        self._units = sorted({*UNWEIGHED, *units} - {"commands", "microseconds"})
        self._read = attrgetter(*self._units)
        self._readings: tuple[int, ...] = self._read(world.cost)
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._titles: dict[str, str] = {}
        self._places: dict[tuple[str, str, Path], Place] = {}
        self._place = Place("", OUTSIDE, ())
        self._visited: set[Place] = set()
        self._commands, self._microseconds = 0, 0.0

    def _load(self, name: str, text: str) -> Function | None:
        self._titles[name] = title_of(text) or name
        function = super()._load(name, text)
        if function and not function.macros:
            function.body = self._traced(function.body)
        return function

    def _substitute(self, function: Function, values: dict[str, str]) -> Body:
        return self._traced(super()._substitute(function, values))

    def _traced(self, body: Body) -> Body:
        title = self._titles[body.name]
        return Body(body.name, [(self._traced_step(step, line, title), line) for step, line in body.steps])

    def _traced_step(self, step: Step, line: FunctionLine, title: str) -> Step:
        places: dict[Place, Place] = {}

        def run(source: Source) -> Outcome:
            caller = self._place
            if not (place := places.get(caller)):
                place = places[caller] = self._place_of(line, title, caller)
            if place is caller:
                return step(source)
            self._visited.add(place)
            self._turn_to(place)
            try:
                return step(source)
            finally:
                self._turn_to(caller)

        return run

    def _place_of(self, line: FunctionLine, title: str, caller: Place) -> Place:
        outer = caller.path
        # Loops and branches are functions of their own, and recursion would make every depth a new path.
        path = outer[: outer.index(title) + 1] if title in outer else (*outer, title)
        origin = (caller.origin if line.is_shared else "") or line.source or caller.origin
        return self._places.setdefault((origin, title, path), Place(origin, origin or title, path))

    def _turn_to(self, place: Place) -> None:
        cost, left = self.world.cost, self._place
        commands, microseconds = cost.commands, cost.microseconds
        left.commands += commands - self._commands
        left.microseconds += microseconds - self._microseconds
        if (readings := self._read(cost)) != self._readings:
            for unit, now, before in zip(self._units, readings, self._readings, strict=True):
                if now > before:
                    self._counts[unit][left.line] += now - before
            self._readings = readings
        self._place, self._commands, self._microseconds = place, commands, microseconds

    def collect(self) -> Trace:
        """The work since the last call."""
        self._turn_to(self._place)
        trace = Trace([], self._counts)
        for place in sorted(self._visited, key=attrgetter("line", "path")):
            trace.places.append((place, place.commands, place.microseconds))
            place.commands, place.microseconds = 0, 0
        self._visited, self._counts = set(), defaultdict(Counter)
        return trace
