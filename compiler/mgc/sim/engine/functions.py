"""Loads and runs functions: lazily, as closures, within the command budget."""

import sys
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Final

from mgc.check.links import can_be_judged
from mgc.minecraft import nbt
from mgc.minecraft.commands.function_files import FunctionLine, command_lines, macro_pieces
from mgc.minecraft.commands.parser import CommandParser
from mgc.minecraft.commands.permissions import FUNCTION_LEVEL, level_needed
from mgc.minecraft.commands.syntax import Command, CommandError
from mgc.minecraft.nbt import Compound
from mgc.minecraft.rules.command_rules import command_facts
from mgc.minecraft.rules.findings import Facts, table_of
from mgc.sim.engine.resources import BrokenTag
from mgc.sim.errors import (
    UNFORESEEN,
    BudgetExhausted,
    CommandFailed,
    PackError,
    SimulationError,
    StackEntry,
    as_simulation_error,
)

if TYPE_CHECKING:
    from mgc.sim.engine.selectors import Finder
    from mgc.sim.engine.source import Source
    from mgc.sim.state.world import World

MACRO_CACHE_SIZE = 8
_PYTHON_FRAMES_PER_CALL = 6
_MOST_CACHED_LINES = 100_000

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
type CommandCompiler = Callable[[World, Command], Step]


@dataclass
class Function:
    body: Body
    macros: dict[int, list[str]] = field(default_factory=dict)
    """The pieces of each macro line, by its position."""
    variables: tuple[str, ...] = ()
    filled: OrderedDict[tuple[str, ...], Body] = field(default_factory=OrderedDict)


def _unfilled(_source: Source) -> Outcome:
    raise AssertionError("a macro line ran before it was filled in")


@lru_cache(maxsize=_MOST_CACHED_LINES)
def _facts(parser: CommandParser, command: str, permission: int) -> Facts:
    """They depend on no world, and a test run starts many."""
    return command_facts(parser.parse(command), parser.version, permission=permission)


class Engine:
    def __init__(self, world: World) -> None:
        self.world = world
        self.limit = 0
        """The reading of the budget at which the current run stops."""
        self.deferred: list[Callable[[], object]] = []
        """Functions that the running command set off. They run when it has finished."""
        self.calls = 0
        self.finders: dict[int, tuple[object, Finder]] = {}
        self._running = False
        self._functions: dict[str, Function | None] = {}
        self._steps: dict[tuple[str, int], Step] = {}

    def forget_macros_and_failures(self) -> None:
        """All that loading the same files again changes."""
        self._functions = {name: function for name, function in self._functions.items() if function}
        for function in filter(None, self._functions.values()):
            function.filled.clear()

    def forget_compiled(self) -> None:
        """This is most of a world, and is freed far faster now than later, as part of the world's cycles."""
        for cached in (self._functions, self._steps, self.finders):
            cached.clear()

    def step(self, command: str, permission: int = FUNCTION_LEVEL) -> Step:
        """Raises CommandError if the game would not parse the command."""
        if (command, permission) not in self._steps:
            parsed = self.world.parser.parse(command)
            if level_needed(parsed) > permission:
                raise CommandError(
                    f"this needs permission level {level_needed(parsed)}, not {permission}", code="permission"
                )
            self._require_loadable(parsed, permission)
            if len(self._steps) > _MOST_CACHED_LINES:
                self._steps.clear()
            self._steps[command, permission] = self.world.compile_command(self.world, parsed)
        return self._steps[command, permission]

    def _require_loadable(self, command: Command, permission: int) -> None:
        """The game reads text, components and inline JSON, and looks some ids up, while it parses."""
        resources = self.world.resources
        facts = _facts(self.world.parser, command.text, permission)
        for problem in facts.problems:
            if problem.stops_loading:
                raise CommandError(problem.message, hint=problem.hint, code=problem.code)
        for reference in facts.references:
            table, name = table_of(reference)
            if (
                reference.stops_loading
                and can_be_judged(reference, resources.version)
                and not resources.has(table, name)
            ):
                raise CommandError(resources.why_missing(table, name), code="missing")

    def function(self, name: str) -> Function | None:
        """None if it is missing, or if one of its lines does not parse."""
        if name not in self._functions:
            self._functions[name] = None
            data = self.world.resources.file("function", name)
            self._functions[name] = None if data is None else self._load(name, data.decode(errors="replace"))
        return self._functions[name]

    def _load(self, name: str, text: str) -> Function | None:
        function = Function(Body(name, []))
        for line in command_lines(text):
            try:
                if line.unfinished:
                    raise CommandError("the file ends in a line continuation")
                if line.text.startswith("$"):
                    function.macros[len(function.body.steps)] = macro_pieces(line.text)
                function.body.steps.append((_unfilled if line.text.startswith("$") else self.step(line.text), line))
            except CommandError as error:
                self.world.report_error(_at(PackError(f"{name} does not load: {error}"), name, line))
                return None
        function.variables = tuple(dict.fromkeys(name for pieces in function.macros.values() for name in pieces[1::2]))
        return function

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
        name = function.body.name
        if missing := [variable for variable in function.variables if variable not in (arguments or {})]:
            self.world.fail_if_strict(f"{name} was called without its argument `{missing[0]}`")
            raise CommandFailed(f"Failed to instantiate function {name}: Missing argument {missing[0]}")
        assert arguments is not None
        values = {variable: nbt.macro_text(arguments[variable]) for variable in function.variables}
        key = tuple(values.values())
        if key not in function.filled:
            self.world.cost.macro_misses += 1
            function.filled[key] = self._substitute(function, values)
            if len(function.filled) > MACRO_CACHE_SIZE:
                function.filled.popitem(last=False)
        function.filled.move_to_end(key)
        return function.filled[key]

    def _substitute(self, function: Function, values: dict[str, str]) -> Body:
        name, steps = function.body.name, list(function.body.steps)
        for position, pieces in function.macros.items():
            command = "".join(values[piece] if index % 2 else piece for index, piece in enumerate(pieces))
            line = replace(steps[position][1], text=command)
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
                    if self.world.on_gap is None or isinstance(error, BudgetExhausted):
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
        waiting, self.deferred[:] = list(self.deferred), []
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
