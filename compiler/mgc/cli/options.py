"""Options that several commands take."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mgc.base import bundled
from mgc.base.diagnostics import Diagnostic, InputError, Span, did_you_mean
from mgc.base.options import spelled
from mgc.minecraft.releases.versions import CHOICES, LATEST, VERSIONS, Version
from mgc.project import config
from mgc.project.build_all import BuildOptions, build_all
from mgc.project.build_all import relative_to_current_folder as relative_to_current_folder

if TYPE_CHECKING:
    from mgc.passes import Watcher
    from mgc.project.build import BuiltPack


class UserPath(click.Path):
    """Shells leave the `~` in `--out=~/packs` alone, and on Windows every one."""

    def __init__(self, *, exists: bool = False, file_okay: bool = True) -> None:
        super().__init__(exists=exists, file_okay=file_okay, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(config.with_home(value), param, ctx)


def _built_packs(_context: click.Context, _parameter: click.Parameter, paths: tuple[Path, ...]) -> tuple[Path, ...]:
    for path in paths:
        if not (path / "data").exists() and bundled.entry_file(str(path)):
            raise click.BadParameter(f"{path} is a game's source. Run `mgc build {path}`, and name what that writes.")
        if not path.exists():
            raise click.BadParameter(f"{path} does not exist.")
    return paths


packs = click.argument("packs", metavar="PACK...", nargs=-1, required=True, type=UserPath(), callback=_built_packs)


def minecraft[F: Callable[..., object]](*, from_pack: bool = False, default: str = "") -> Callable[[F], F]:
    """With a `default`, which describes where the release comes from, the option is None unless it is given."""
    default = "the newest that the packs support" if from_pack else default
    return click.option(
        "--minecraft",
        "version",
        type=click.Choice(list(VERSIONS)),
        default=None if default else LATEST.name,
        callback=lambda _context, _parameter, name: VERSIONS.get(name),
        help=f"The Java Edition release. Default: {default or LATEST}.",
    )


def releases[F: Callable[..., object]](default: str) -> Callable[[F], F]:
    """Like `minecraft`, but it also takes `all`. It gives the releases oldest first, or none unless it is given."""
    return click.option(
        "--minecraft",
        "versions",
        type=click.Choice(list(CHOICES)),
        callback=lambda _context, _parameter, name: CHOICES.get(name, ()),
        help=f"The Java Edition release, or all of them. Default: {default}.",
    )


out = click.option("--out", type=UserPath(), metavar="DIR", help="Default: mgc.toml's, or dist.")
seed = click.option("--seed", type=int, default=0, help="Seeds the simulator's randomness.")


def _pairs(_context: click.Context, _parameter: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"{pair!r} is not KEY=VALUE")
    return {key.strip(): value for key, _, value in (pair.partition("=") for pair in pairs)}


overrides = click.option(
    "--set", "overrides", multiple=True, metavar="KEY=VALUE", callback=_pairs, help="Change an option or setting."
)
maps = click.option(
    "--map",
    "maps",
    multiple=True,
    type=UserPath(),
    metavar="FILE",
    help="Add a map for the game's arenas: a .nbt, .schem or .litematic file.",
)


def entry_file(source: str) -> Path:
    if entry := bundled.entry_file(str(config.with_home(source))):
        return entry
    games, examples = (", ".join(names) for names in (bundled.games(), bundled.examples()))
    problem = "is not a .py file or a folder with game.py" if Path(source).exists() else "does not exist"
    hint = did_you_mean(source, bundled.games_and_examples())
    hint = hint or f"The bundled games are: {games}. The examples are: {examples}."
    raise click.UsageError(f"{source} {problem}. {hint}")


def built(
    entry: Path,
    version: Version,
    given: Mapping[str, str],
    of_the_bots: Mapping[str, object] | None = None,
    watch: Watcher | None = None,
    maps: tuple[Path, ...] = (),
) -> BuiltPack:
    """The game in memory. `--set` goes before the settings of its bots' script, and those before `mgc.toml`."""
    from mgc.frontend import outline

    settings = {key: spelled(value) for key, value in (of_the_bots or {}).items()}
    how = BuildOptions(version, config.for_game(entry), settings | dict(given), watch=watch, maps=maps)
    try:
        known = set(outline(entry)[1] if settings else ())
    except InputError:
        known = set(settings)  # The build reports it.
    for key in sorted(settings.keys() - known):
        message = f"{entry.parent / 'bots.py'}: no option or setting is called `{key}`"
        raise InputError(Diagnostic(message, hint=did_you_mean(key, known)))
    (pack,) = build_all({entry: how}, lambda warning: click.echo(warning.render(), err=True)).values()
    return pack


def fault_in_script(error: Exception, script: Path) -> Diagnostic:
    import traceback

    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(script)]
    span = Span(str(script), lines[-1] or 1) if lines else None
    return Diagnostic(f"the bots could not play: {traceback.format_exception_only(error)[-1].strip()}", span)
