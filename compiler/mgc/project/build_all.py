"""Builds games as the command line and `mgc.toml` ask, and reports every fault in either."""

import gc
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from mgc.base import bundled, messages
from mgc.base.diagnostics import Diagnostic, InputError, Span, did_you_mean
from mgc.base.map_files import AddedMap, MapFiles
from mgc.base.options import LocatedValue
from mgc.base.targets import Target
from mgc.minecraft.releases.versions import Version
from mgc.project.config import GENERAL_KEYS, MAPS_HINT, NAME, Config, misnamed
from mgc.project.resources import assets_of

if TYPE_CHECKING:
    from mgc.passes import Watcher
    from mgc.project.build import BuiltPack

type Worded = Mapping[str, dict[str, messages.Wording]]
"""What `--messages` gives, by the code of its language."""
_OWN = ""
"""In place of a code, for the build's own words."""


@dataclass(frozen=True)
class BuildOptions:
    version: Version
    config: Config = field(default_factory=Config)
    overrides: Mapping[str, str] = field(default_factory=dict)
    """From `--set`. They go before the file's."""
    messages: Path | None = None
    target: Target = Target.TAGS
    optimise: bool = True
    with_tests: bool = False
    watch: Watcher | None = None
    maps: tuple[Path, ...] = ()
    """From `--map`. They are added to the file's."""
    maps_read: set[Path] = field(default_factory=set)
    """Building adds each map file that a game has asked for."""
    later: tuple[Version, ...] = ()
    """The releases after `version` that the pack also covers."""
    needs_later: bool = True
    """Without it, the pack ends before the first of those that the game does not build for, with a warning."""
    vet: Callable[[BuiltPack], object] | None = None
    """It is given the build for each release, and raises InputError if that will not do."""


def build_all(games: Mapping[Path, BuildOptions], warn: Callable[[Diagnostic], object]) -> dict[str, BuiltPack]:
    """Takes games by their entry files, and gives their packs by namespace, in the same order."""
    worded = {how.messages: _wordings(how.messages) for how in games.values() if how.messages}
    built: dict[str, BuiltPack] = {}
    problems: list[Diagnostic] = []
    has_arenas = False
    for warning in dict.fromkeys(warning for entry in games for warning in misnamed(entry)):
        warn(warning)
    for entry, how in games.items():
        if built:
            gc.collect()  # A build leaves its garbage for later, and several would add up.
        try:
            pack, maps = _build(entry, how, worded[how.messages] if how.messages else {})
        except InputError as error:
            problems += [relative_to_current_folder(diagnostic, entry) for diagnostic in error.diagnostics]
            continue
        for warning in pack.warnings:
            warn(relative_to_current_folder(warning, entry))
        problems += _unknown(how.config.games.get(pack.namespace, {}), pack.keys)
        has_arenas |= maps.are_taken
        if not maps.are_taken:
            problems += {_no_arenas(added.span) for added in maps.added if added.span}
        if built.setdefault(pack.namespace, pack) is not pack:
            problems.append(Diagnostic(f"{entry} is a second game named `{pack.namespace}`", hint="Rename one."))
    if any(how.maps for how in games.values()) and not (has_arenas or problems):
        problems.append(_no_arenas(None))
    overrides = {key: value for how in games.values() for key, value in how.overrides.items()}
    if problems := problems or list(_unknown(overrides, frozenset().union(*(p.keys for p in built.values())))):
        raise InputError(*problems)
    shown = {pattern: values for pack in built.values() for pattern, values in pack.messages.seen.items()}
    given = (wordings for by_language in worded.values() for wordings in by_language.values())
    unused = [warning for wordings in given for warning in messages.Catalogue(wordings, shown).unused()]
    for warning in (*unused, *dict.fromkeys(_unknown_games(games, built))):
        warn(warning)
    return built


def _wordings(path: Path) -> Worded:
    """A file has the build's own words, and a folder has translations."""
    if not path.is_dir():
        return {_OWN: messages.read(path)}
    from mgc.project.resources.assets import translations_in

    return translations_in(path)


def _unknown_games(games: Mapping[Path, BuildOptions], built: Iterable[str]) -> Iterator[Diagnostic]:
    known = [*built, *bundled.games_and_examples(), *(entry.parent.name for entry in Path().glob("packs/*/game.py"))]
    has_other_game = (own := Path("game.py").resolve()).is_file() and own not in map(Path.resolve, games)
    for how in games.values():
        # Any table in this folder's file could be that of this folder's game.
        its = [name for name, span in how.config.headings.items() if has_other_game and span.file == NAME]
        yield from how.config.unknown_games([*known, *its])


def _build(entry: Path, how: BuildOptions, worded: Worded) -> tuple[BuiltPack, MapFiles]:
    from mgc.frontend import outline
    from mgc.project.build import build, joined

    # A game may read an option before it names itself, so its name is found first.
    name = outline(entry)[0].namespace if how.config.maps or any(how.config.games.values()) else ""
    assets = assets_of(entry, {code: wordings for code, wordings in worded.items() if code != _OWN})
    packs: list[BuiltPack] = []
    for version in (how.version, *how.later):
        if packs:
            gc.collect()
        maps = MapFiles((*how.config.maps.get(name, ()), *map(AddedMap, how.maps)), how.maps_read)
        try:
            pack = build(
                entry,
                version=version,
                overrides={**how.config.games.get(name, {}), **how.overrides},
                optimise=how.optimise,
                wordings=worded.get(_OWN),
                with_tests=how.with_tests,
                target=how.target,
                watch=how.watch,
                maps=maps,
                assets=assets,
            )
            if how.vet:
                how.vet(pack)
        except InputError as error:
            if not packs:
                raise
            if how.needs_later:
                raise InputError(*(_on(version, diagnostic) for diagnostic in error.diagnostics)) from None
            cause = _on(version, error.diagnostics[0])
            hint = f"The pack will do nothing on {version} and later, until this is mended. {cause.hint}".strip()
            packs[-1] = replace(
                packs[-1], warnings=(*packs[-1].warnings, replace(cause, hint=hint, severity="warning"))
            )
            break
        packs.append(pack)
        taken = maps
    return joined(packs), taken


def _on(version: Version, diagnostic: Diagnostic) -> Diagnostic:
    """For a mistake that an earlier release did not have."""
    if version.name in diagnostic.message:
        return diagnostic
    return replace(diagnostic, message=f"on {version}, {diagnostic.message}")


def _no_arenas(span: Span | None) -> Diagnostic:
    message = f"{'' if span else '--map: '}this game has no arenas, so it takes no maps"
    return Diagnostic(
        message, span, "It is played in the world itself. Paste the map there, with WorldEdit or the like."
    )


def _unknown(values: Mapping[str, str], known: frozenset[str]) -> Iterator[Diagnostic]:
    for key in sorted(values.keys() - known):
        value, message = values[key], f"no option or setting is called `{key}`"
        choices = f"The choices are: {', '.join(sorted(known))}." if known else "The game declares none."
        hint = f"{did_you_mean(key, known)} {choices}".strip()
        if key in ("map", "maps"):
            hint = MAPS_HINT if isinstance(value, LocatedValue) else "Write `--map FILE`."
            message = "`maps` is a list of files" if key == "maps" and isinstance(value, LocatedValue) else message
        elif key in GENERAL_KEYS:
            is_in_a_file = isinstance(value, LocatedValue)
            hint = "Move this line above the first `[table]`." if is_in_a_file else f"Use the option `--{key}`."
        yield (
            Diagnostic(message, value.span, hint)
            if isinstance(value, LocatedValue)
            else Diagnostic(f"--set: {message}", hint=hint)
        )


def relative_to_current_folder(diagnostic: Diagnostic, entry: Path) -> Diagnostic:
    """The compiler names files from the game's folder. An editor needs them from the current one."""
    span = diagnostic.span
    if span is None or not span.file.endswith(".py") or not (entry.parent / span.file).exists():
        return diagnostic
    return replace(diagnostic, span=replace(span, file=str(entry.parent / span.file)))
