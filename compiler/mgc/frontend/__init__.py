"""From a game's Python modules to IR."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mgc.diagnostics import Diagnostic, InputError, Span
from mgc.frontend.entries import assemble
from mgc.frontend.loader import loaded
from mgc.frontend.sources import Sources
from mgc.frontend.unit import Unit
from mgc.ir.program import Program
from mgc.lang.declarations import Declarations
from mgc.lang.game import Game
from mgc.messages import Catalogue
from mgc.minecraft.versions import Version


@dataclass(frozen=True)
class Translation:
    game: Game
    program: Program
    keys: frozenset[str]
    """The options and settings that `--set` can change."""


def translate(entry: Path, version: Version, overrides: Mapping[str, str], catalogue: Catalogue) -> Translation:
    sources, declarations = Sources(entry.parent), Declarations(overrides, version, catalogue=catalogue)
    with loaded(entry, sources, declarations) as module:
        if not declarations.games:
            hint = 'Add `from mgc import Game` and `game = Game("my_game")`.'
            raise InputError(Diagnostic("this file defines no game", Span(entry.name, 1), hint))
        unit = Unit(declarations.games[0], sources, module, version)
        program = assemble(unit, declarations.states)
    if unit.diagnostics:
        distinct = dict.fromkeys(unit.diagnostics)
        raise InputError(*sorted(distinct, key=lambda d: (d.span.file, d.span.line) if d.span else ("", 0)))
    return Translation(unit.game, program, frozenset(declarations.keys))
