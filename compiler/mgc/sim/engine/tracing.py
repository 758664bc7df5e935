"""An engine that credits each command to its line, and to the calls that led there."""

from collections import Counter

from mgc.minecraft.commands.function_files import FunctionLine, title_of
from mgc.sim.engine.functions import Body, Engine, Function, Outcome, Step
from mgc.sim.engine.source import Source
from mgc.sim.state.world import World

type Path = tuple[str, ...]


class TracingEngine(Engine):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.by_line: Counter[str] = Counter()
        """Commands by the Python line that they come from, or else by their function.

        Those of a library's shared function, and those without a line, count for the calling line, if there is one.
        """
        self.by_path: Counter[Path] = Counter()
        """Commands by the Python functions that were running, outermost first."""
        self._titles: dict[str, str] = {}
        self._path: Path = ()
        self._calling_line = ""
        self._spent_inside = 0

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
        cost = self.world.cost

        def run(source: Source) -> Outcome:
            outer, siblings, before = self._path, self._spent_inside, cost.commands
            # Loops and branches are functions of their own, and recursion would make every depth a new path.
            path = self._path = outer[: outer.index(title) + 1] if title in outer else (*outer, title)
            caller = self._calling_line
            origin = self._calling_line = (caller if line.is_shared else "") or line.source or caller
            self._spent_inside = 0
            try:
                return step(source)
            finally:
                spent = cost.commands - before
                self.by_line[origin or title] += spent - self._spent_inside
                self.by_path[path] += spent - self._spent_inside
                self._path, self._calling_line, self._spent_inside = outer, caller, siblings + spent

        return run
