"""Connects a command's words to its implementation."""

from collections.abc import Callable

from mgc.minecraft.commands.syntax import Stage
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed, NotModelled

type Action = Callable[[Source], int]
type Compiler = Callable[[Stage], Action]
type Implementation = Callable[[Source, Stage], int]

_COMPILERS: dict[tuple[str, ...], Compiler] = {}


def compiled(*names: str) -> Callable[[Compiler], Compiler]:
    """For a command that runs often enough to be worth preparing once. Its action then serves every world."""

    def register(compiler: Compiler) -> Compiler:
        _COMPILERS.update({tuple(name.split()): compiler for name in names})
        return compiler

    return register


def command(*names: str) -> Callable[[Implementation], Implementation]:
    def register(implementation: Implementation) -> Implementation:
        compiled(*names)(lambda stage: lambda source: implementation(source, stage))
        return implementation

    return register


def find_action(stage: Stage) -> Action:
    for length in range(len(stage.words), 0, -1):
        if compiler := _COMPILERS.get(stage.words[:length]):
            return compiler(stage)

    def unmodelled(_source: Source) -> int:
        raise NotModelled(f"the command `{' '.join(stage.words)}`")

    return unmodelled


def changed(count: int, otherwise: str = "Nothing changed") -> int:
    """Most commands fail when they had nothing to do."""
    if not count:
        raise CommandFailed(otherwise)
    return count
