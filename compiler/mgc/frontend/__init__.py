"""From a game's Python modules to IR."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError, Span
from mgc.base.messages import Catalogue
from mgc.base.options import Configurable
from mgc.frontend.model.layout import Layout
from mgc.frontend.model.unit import Unit
from mgc.frontend.python import prints
from mgc.frontend.runtime.entries import assemble
from mgc.frontend.runtime.finishing import finish
from mgc.frontend.saved_data import field_table
from mgc.frontend.source.loader import loaded
from mgc.frontend.source.sources import Sources
from mgc.frontend.wiring import HOOKS
from mgc.ir.program import Program
from mgc.lang.contents import Contents
from mgc.lang.declarations import CompileError, Declarations
from mgc.lang.game import Game
from mgc.minecraft.releases.versions import Version


@dataclass(frozen=True)
class Translation:
    game: Game
    contents: Contents
    program: Program
    configurables: Mapping[str, Configurable]
    fields: field_table.Description


def translate(
    entry: Path, version: Version, overrides: Mapping[str, str], catalogue: Catalogue, extend: Callable[[Game], object]
) -> Translation:
    """`extend` can add to the game once its modules have run."""
    sources, declarations = Sources(entry.parent), Declarations(overrides, version, catalogue=catalogue)
    with loaded(entry, sources, declarations) as module:
        unit = Unit(_game(entry, declarations), sources, module, version, HOOKS)
        _run_checks(entry, declarations)
        extend(unit.game)
        program = assemble(unit, declarations.states)
        finish(unit, program, declarations.states)
        if not unit.diagnostics:
            fields = field_table.describe(unit, declarations.states, module, prints=prints.is_used(program))
    if unit.diagnostics:
        distinct = dict.fromkeys(unit.diagnostics)
        raise InputError(*sorted(distinct, key=lambda d: (d.span.file, d.span.line) if d.span else ("", 0)))
    return Translation(unit.game, unit.contents, program, declarations.configurables, fields)


def outline(entry: Path) -> tuple[Game, Mapping[str, Configurable]]:
    """A game and what can be configured in it, without compiling it."""
    sources, declarations = Sources(entry.parent), Declarations()
    with loaded(entry, sources, declarations) as module:
        game, layout = _game(entry, declarations), Layout(sources, module)
        for state in declarations.states:
            with suppress(CompileError):  # A build reports it.
                layout.cells(state)
    return game, declarations.configurables


def _game(entry: Path, declarations: Declarations) -> Game:
    if not declarations.games:
        hint = 'Add `from mgc import Game` and `game = Game("my_game")`.'
        raise InputError(Diagnostic("this file defines no game", Span(entry.name, 1), hint))
    return declarations.games[0]


def _run_checks(entry: Path, declarations: Declarations) -> None:
    try:
        for check in declarations.checks:
            check()
    except CompileError as error:
        raise InputError(Diagnostic(error.message, error.span or Span(entry.name, 1), error.hint)) from None
