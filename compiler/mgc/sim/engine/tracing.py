"""An engine that credits the cost of each command to its line, and to the calls that led there."""

from collections.abc import Iterator
from dataclasses import dataclass

from mgc.minecraft.commands.function_files import FunctionLine, title_of
from mgc.sim.engine.functions import Body, Engine, Function, Outcome, Step
from mgc.sim.engine.source import Source
from mgc.sim.state.world import World

type Path = tuple[str, ...]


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


class TracingEngine(Engine):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._titles: dict[str, str] = {}
        self._places: dict[tuple[str, str, Path], Place] = {}
        self._place = self._outside = Place("", "", ())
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
        self._visited.add(left)
        self._place, self._commands, self._microseconds = place, commands, microseconds

    def collect(self) -> Iterator[tuple[Place, int, float]]:
        """The commands and microseconds at each place since the last call."""
        visited, self._visited = self._visited - {self._outside}, set()
        for place in sorted(visited, key=lambda place: (place.line, place.path)):
            yield place, place.commands, place.microseconds
            place.commands, place.microseconds = 0, 0
