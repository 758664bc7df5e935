"""Reads commands and function files into closures. Those hold nothing of a world, so all servers share them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from mgc.check.links import can_be_judged
from mgc.minecraft.commands.function_files import FunctionLine, command_lines, macro_pieces
from mgc.minecraft.commands.parser import CommandParser
from mgc.minecraft.commands.permissions import FUNCTION_LEVEL, level_needed
from mgc.minecraft.commands.syntax import Command, CommandError
from mgc.minecraft.rules.command_rules import command_facts
from mgc.minecraft.rules.findings import table_of

if TYPE_CHECKING:
    from mgc.sim.engine.functions import Outcome, Step
    from mgc.sim.engine.source import Source

type CommandCompiler = Callable[[Command], Step]
type Need = tuple[str, str]
"""A registry, and a name that the world must have in it for a command to load."""

_MOST_COMMANDS, _MOST_FILES = 100_000, 20_000


@dataclass(slots=True)
class FunctionFile:
    steps: list[tuple[Step, FunctionLine]] = field(default_factory=list)
    macros: dict[int, list[str]] = field(default_factory=dict)
    """The pieces of each macro line, by its position."""
    variables: tuple[str, ...] = ()
    needs: list[tuple[Need, FunctionLine]] = field(default_factory=list)
    mistake: tuple[str, FunctionLine] | None = None
    """Why no world would load it. The rest then describes only the lines above that one."""


@lru_cache(maxsize=_MOST_COMMANDS)
def read_command(
    text: str, permission: int, parser: CommandParser, compile_command: CommandCompiler
) -> tuple[Step, tuple[Need, ...]]:
    """Raises CommandError if the game would not parse it. That includes its text, components and inline JSON."""
    command = parser.parse(text)
    if (level := level_needed(command)) > permission:
        raise CommandError(f"this needs permission level {level}, not {permission}", code="permission")
    facts = command_facts(command, parser.version, permission=permission)
    for problem in facts.problems:
        if problem.stops_loading:
            raise CommandError(problem.message, hint=problem.hint, code=problem.code)
    needs = [table_of(one) for one in facts.references if one.stops_loading and can_be_judged(one, parser.version)]
    return compile_command(command), tuple(needs)


@lru_cache(maxsize=_MOST_FILES)
def read_function(text: str, parser: CommandParser, compile_command: CommandCompiler) -> FunctionFile:
    file = FunctionFile()
    for line in command_lines(text):
        try:
            if line.unfinished:
                raise CommandError("the file ends in a line continuation")
            if line.text.startswith("$"):
                file.macros[len(file.steps)] = macro_pieces(line.text)
                file.steps.append((_unfilled, line))
            else:
                step, needs = read_command(line.text, FUNCTION_LEVEL, parser, compile_command)
                file.steps.append((step, line))
                file.needs += [(need, line) for need in needs]
        except CommandError as error:
            file.mistake = (str(error), line)
            break
    file.variables = tuple(dict.fromkeys(name for pieces in file.macros.values() for name in pieces[1::2]))
    return file


def _unfilled(_source: Source) -> Outcome:
    raise AssertionError("a macro line ran before it was filled in")
