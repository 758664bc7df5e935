"""From a game's Python modules to IR."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mgc.base.asset_ids import AssetIds
from mgc.base.diagnostics import Diagnostic, InputError, Span
from mgc.base.map_files import MapFiles
from mgc.base.messages import Catalogue
from mgc.base.options import Configurable
from mgc.frontend.advice import module_level
from mgc.frontend.limits import limited
from mgc.frontend.model.heap import Findings
from mgc.frontend.model.layout import Layout
from mgc.frontend.model.unit import Unit
from mgc.frontend.python import prints
from mgc.frontend.runtime.debugging import offer_prints
from mgc.frontend.runtime.entries import assemble
from mgc.frontend.runtime.finishing import finish
from mgc.frontend.saved_data import field_table
from mgc.frontend.source.loader import loaded
from mgc.frontend.source.locating import game_line_in, is_in_mgc, located
from mgc.frontend.source.sources import Sources
from mgc.frontend.wiring import HOOKS
from mgc.ir.program import Program
from mgc.lang.contents import Contents
from mgc.lang.declarations import CompileError, Declarations
from mgc.lang.game import Game
from mgc.lang.source_lines import project_modules
from mgc.maps.model import BlockMap
from mgc.minecraft.releases.versions import Version


@dataclass(frozen=True)
class Translation:
    game: Game
    contents: Contents
    program: Program
    configurables: Mapping[str, Configurable]
    fields: field_table.Description
    game_line: Span
    """It takes the blame for a mistake that no other line of the author's can."""
    warnings: tuple[Diagnostic, ...]


def translate(
    entry: Path,
    version: Version,
    overrides: Mapping[str, str],
    catalogue: Catalogue,
    extend: Callable[[Game], object],
    maps: MapFiles,
    assets: AssetIds,
) -> Translation:
    """`extend` can add to the game once its modules have run."""
    findings = Findings()
    while True:
        declarations = Declarations(
            overrides,
            version,
            catalogue=catalogue,
            folder=entry.resolve().parent,
            maps=maps,
            assets=assets,
        )
        if translation := _attempt(entry, declarations, extend, findings):
            return translation


def _attempt(
    entry: Path, declarations: Declarations, extend: Callable[[Game], object], findings: Findings
) -> Translation | None:
    """It gives nothing if it has added to the findings, so that what it compiled is out of date."""
    sources, version = Sources(entry.parent), declarations.version
    assert version
    early: list[Diagnostic] = []
    with loaded(entry, sources, declarations, module_level.hint, early) as module:
        modules = project_modules(module)
        game_line = game_line_in(sys.modules[module]) or Span(entry.name, 1)
        if early:
            later = _mistakes_in_functions(declarations, sources, module, version)
            raise InputError(*located([*early, *later], modules, game_line))
        unit = Unit(_game(entry, declarations), sources, module, version, HOOKS, findings)
        _run_checks(unit, declarations)
        offer_prints(unit, module)
        extend(unit.game)
        program = assemble(unit, declarations.states)
        if not unit.heap.is_out_of_date:
            finish(unit, program, declarations.states)
        if unit.heap.is_out_of_date:
            return None
        if unit.diagnostics:
            raise InputError(*located(unit.diagnostics, modules, game_line))
        fields = field_table.describe(unit, declarations.states, module, prints=prints.is_used(program))
        warnings = tuple(located([*unit.warnings.values(), *declarations.warnings], modules, game_line))
    return Translation(unit.game, unit.contents, program, declarations.configurables, fields, game_line, warnings)


def _mistakes_in_functions(
    declarations: Declarations, sources: Sources, module: str, version: Version
) -> list[Diagnostic]:
    """For a game that is only half declared. What the library makes of the missing half is of no use to the author."""
    if not declarations.games:
        return []
    unit = Unit(declarations.games[0], sources, module, version, HOOKS, Findings())
    with suppress(Exception):
        assemble(unit, declarations.states)
    found = [] if unit.heap.is_out_of_date else unit.diagnostics
    return [diagnostic for diagnostic in found if not is_in_mgc(diagnostic.span)]


def outline(entry: Path, maps: MapFiles | None = None) -> tuple[Game, Mapping[str, Configurable]]:
    """A game and what can be configured in it, without compiling it."""
    sources, declarations = Sources(entry.parent), Declarations(folder=entry.resolve().parent, maps=maps or MapFiles())
    with limited(entry), loaded(entry, sources, declarations, module_level.hint) as module:
        game, layout = _game(entry, declarations), Layout(sources, module)
        for state in declarations.states:
            with suppress(CompileError):  # A build reports it.
                layout.cells(state)
    return game, declarations.configurables


def maps_of(entry: Path) -> list[tuple[str, BlockMap]]:
    """The maps of a game's arenas, by name, without compiling it."""
    declarations = Declarations(folder=entry.resolve().parent)
    with limited(entry), loaded(entry, Sources(entry.parent), declarations, module_level.hint):
        game = _game(entry, declarations)
        return [(name or game.namespace, blocks()) for name, blocks in declarations.maps.designs]


def _game(entry: Path, declarations: Declarations) -> Game:
    if not declarations.games:
        hint = 'Add `from mgc import Game` and `game = Game("my_game")`.'
        raise InputError(Diagnostic("this file defines no game", Span(entry.name, 1), hint))
    return declarations.games[0]


def _run_checks(unit: Unit, declarations: Declarations) -> None:
    for check in declarations.checks:
        try:
            check()
        except CompileError as mistake:
            unit.report(mistake, None)
