"""Runs a world's functions within the command budget. Each is loaded when it is first used."""

import sys
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Final

from mgc.minecraft import nbt
from mgc.minecraft.commands.function_files import FunctionLine
from mgc.minecraft.commands.parser import LONGEST_COMMAND
from mgc.minecraft.commands.permissions import FUNCTION_LEVEL
from mgc.minecraft.commands.syntax import CommandError
from mgc.minecraft.nbt import Compound
from mgc.sim.engine.loading import read_command, read_function
from mgc.sim.engine.resources import BrokenTag
from mgc.sim.errors import (
    UNFORESEEN,
    BudgetExhausted,
    CommandFailed,
    PackError,
    SimulationError,
    StackEntry,
    TooLarge,
    as_simulation_error,
)

if TYPE_CHECKING:
    from mgc.sim.engine.source import Source
    from mgc.sim.state.world import World

MACRO_CACHE_SIZE = 8
_MOST_FILLED_EARLIER = 512
_PYTHON_FRAMES_PER_CALL = 6

type Returned = tuple[bool, int]
"""A success and a result."""
FAILURE: Final[Returned] = (False, 0)
LEFT: Final = "left without a result"


@dataclass(slots=True)
class Body:
    """A function with its macro lines filled in."""

    name: str
    steps: list[tuple[Step, FunctionLine]]


@dataclass(slots=True)
class TailCall:
    """`return run function`, which loops are made of, runs in its caller's place."""

    body: Body
    source: Source


type Outcome = Returned | TailCall | str | None
"""Anything but None ends the function."""
type Step = Callable[[Source], Outcome]


@dataclass(slots=True)
class Function:
    body: Body
    macros: dict[int, list[str]]
    """The pieces of each macro line, by its position."""
    variables: tuple[str, ...]
    filled: OrderedDict[tuple[str, ...], Body] = field(default_factory=OrderedDict)
    """The forms that the game would have kept, by their arguments."""
    filled_earlier: dict[tuple[str, ...], Body] = field(default_factory=dict)
    """The game would parse these again. That is counted, but need not be done."""


class Engine:
    def __init__(self, world: World) -> None:
        self.world = world
        self.limit = 0
        """The reading of the budget at which the current run stops."""
        self.deferred: list[Callable[[], object]] = []
        """Functions that the running command set off. They run when it has finished."""
        self.calls = 0
        self.loaded: dict[str, Function | None] = {}
        """The functions that have been asked for so far."""
        self._running = False

    def forget_macros_and_failures(self) -> None:
        """All that loading the same files again changes."""
        self.loaded = {name: function for name, function in self.loaded.items() if function}
        for function in filter(None, self.loaded.values()):
            function.filled.clear()

    def step(self, command: str, permission: int = FUNCTION_LEVEL) -> Step:
        """Raises CommandError if the game would not parse the command."""
        world = self.world
        step, needs = read_command(command, permission, world.parser, world.compile_command)
        for need in needs:
            if not world.resources.has(*need):
                raise CommandError(world.resources.why_missing(*need), code="missing")
        return step

    def function(self, name: str) -> Function | None:
        """None if it is missing, or if one of its lines does not parse."""
        if name not in self.loaded:
            self.loaded[name] = None
            data = self.world.resources.file("function", name)
            self.loaded[name] = None if data is None else self._load(name, data.decode(errors="replace"))
        return self.loaded[name]

    def _load(self, name: str, text: str) -> Function | None:
        file, resources = read_function(text, self.world.parser, self.world.compile_command), self.world.resources
        missing = ((resources.why_missing(*need), line) for need, line in file.needs if not resources.has(*need))
        if mistake := next(missing, file.mistake):
            why, line = mistake
            self.world.report_error(_at(PackError(f"{name} does not load: {why}"), name, line))
            return None
        return Function(Body(name, file.steps), file.macros, file.variables)

    def functions(self, name: str) -> list[Function]:
        """The function or the tag's functions."""
        if not name.startswith("#"):
            if function := self.function(name):
                return [function]
            self.world.fail_if_strict(f"there is no function {name}")
            raise CommandFailed(f"Unknown function {name}")
        try:
            members = self.world.resources.tag("function", name, lambda member: self.function(member) is not None)
        except BrokenTag as error:
            self.world.report_error(error)
            members = None
        return [function for member in members or () if (function := self.function(member))]

    def fill(self, function: Function, arguments: Compound | None) -> Body:
        if not function.macros:
            return function.body
        self.world.cost.macro_calls += 1
        filled, given = function.filled, arguments or {}
        try:
            tags = [given[variable] for variable in function.variables]
        except KeyError as error:
            name, missing = function.body.name, error.args[0]
            self.world.fail_if_strict(f"{name} was called without its argument `{missing}`")
            raise CommandFailed(f"Failed to instantiate function {name}: Missing argument {missing}") from None
        key = tuple([str(tag) if type(tag) is int else nbt.macro_text(tag) for tag in tags])
        if body := filled.get(key):
            filled.move_to_end(key)
            return body
        self.world.cost.macro_misses += 1
        if not (body := function.filled_earlier.get(key)):
            body = self._substitute(function, dict(zip(function.variables, key, strict=True)))
            if len(function.filled_earlier) < _MOST_FILLED_EARLIER:
                function.filled_earlier[key] = body
        filled[key] = body
        if len(filled) > MACRO_CACHE_SIZE:
            filled.popitem(last=False)
        return body

    def _substitute(self, function: Function, values: dict[str, str]) -> Body:
        name, steps = function.body.name, list(function.body.steps)
        for position, pieces in function.macros.items():
            words, written = pieces.copy(), steps[position][1]
            words[1::2] = [values[variable] for variable in pieces[1::2]]
            if sum(map(len, words)) > LONGEST_COMMAND:  # The parser refuses it anyway, and it may not fit in memory.
                words = [words[0].ljust(LONGEST_COMMAND + 1)]
            command = "".join(words)
            line = FunctionLine(written.number, command, written.source, is_shared=written.is_shared)
            try:
                steps[position] = (self.step(command), line)
            except CommandError as error:
                if self.world.strict:
                    raise _at(PackError(f"a macro line of {name} does not parse: {error}"), name, line) from None
                raise CommandFailed(f"Failed to instantiate function {name}: {error}") from None
        return Body(name, steps)

    def call(self, body: Body, source: Source) -> Returned | None:
        """Runs a function. None means that it ended without a `return`."""
        cost, fallback = self.world.cost, None
        self.calls += 1
        while True:
            cost.budget += 1
            outcome: Outcome = None
            for step, line in body.steps:
                try:
                    if cost.budget >= self.limit:
                        raise BudgetExhausted(self.world.rules["max_command_sequence_length"])
                    outcome = step(source)
                except SimulationError as error:
                    if self.world.on_gap is None or isinstance(error, (BudgetExhausted, TooLarge)):
                        # Python's own traceback would grow by a frame for each of thousands of nested calls.
                        raise _at(error, body.name, line).with_traceback(None) from None
                    self.world.on_gap(_at(error, body.name, line))
                except UNFORESEEN as error:
                    if self.world.on_gap is None:
                        raise
                    self.world.on_gap(_at(as_simulation_error(error), body.name, line))
                if outcome is not None:
                    break
            if type(outcome) is not TailCall:
                return fallback if outcome is None else outcome if type(outcome) is tuple else None
            body, source, fallback = outcome.body, outcome.source, FAILURE

    def run_deferred(self) -> None:
        waiting, self.deferred = self.deferred, []
        for action in waiting:
            action()

    def start(self, action: Callable[[], object]) -> None:
        """Runs something with a budget of its own, or after the running command on that one's budget."""
        if self._running:
            self.deferred.append(action)
            return
        budget, depth = max(self.world.rules["max_command_sequence_length"], 1), sys.getrecursionlimit()
        self._running, self.limit = True, self.world.cost.budget + budget
        # Only the budget limits recursion in the game.
        sys.setrecursionlimit(min(depth + budget * _PYTHON_FRAMES_PER_CALL, 2**31 - 1))
        try:
            action()
            self.run_deferred()
        except BudgetExhausted as error:
            self.world.report_error(error.with_traceback(None))
        finally:
            self._running = False
            self.deferred.clear()
            sys.setrecursionlimit(depth)

    def run_by_name(self, name: str, source: Source) -> None:
        """As the server itself runs a function or a tag: without arguments, and ignoring failure."""
        for function in self.functions(name) if name.startswith("#") or self.function(name) else ():
            if function.macros:
                self.world.report_error(PackError(f"the server cannot run {function.body.name}, which needs arguments"))
            else:
                self.start(partial(self.call, function.body, source))


def _at[E: SimulationError](error: E, function: str, line: FunctionLine) -> E:
    error.stack.append(StackEntry(function, line.number, line.text, line.source))
    return error
