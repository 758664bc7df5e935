"""`mgc build` compiles games and writes their packs."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from mgc.base.diagnostics import Diagnostic
from mgc.base.targets import Target
from mgc.cli import options
from mgc.minecraft.releases.versions import CHOICES, LATEST, Version, spelled_range
from mgc.project import config
from mgc.project.build_all import BuildOptions, build_all
from mgc.project.output import write_pack

type Write = Callable[[Mapping[str, bytes], Path], None]


def build_flags[F: Callable[..., object]](command: F) -> F:
    """The options that `build_options` takes."""
    for option in (
        click.option(
            "--target",
            type=click.Choice([target.value for target in Target]),
            help="What drives the game: the load and tick tags (default), or command blocks with a lever.",
        ),
        click.option(
            "--messages",
            type=options.UserPath(),
            metavar="FILE",
            help="Reword messages. A folder of files such as de_de.toml translates them for each player.",
        ),
        click.option("-O", "level", type=click.Choice(["0", "1"]), default="1", help="-O0 turns optimisation off."),
        options.maps,
        options.overrides,
    ):
        command = option(command)
    return command


def build_options(
    entry: Path,
    versions: tuple[Version, ...],
    *,
    overrides: dict[str, str],
    maps: tuple[Path, ...],
    level: str,
    messages: Path | None,
    target: str | None,
    with_tests: bool = False,
) -> BuildOptions:
    """The command line goes before `mgc.toml`."""
    found = config.for_game(entry)
    general = found.general
    oldest, *later = versions or CHOICES[general.get("minecraft", LATEST.name)]
    return BuildOptions(
        oldest,
        found,
        overrides,
        messages or (Path(general["messages"]) if "messages" in general else None),
        Target(target or general.get("target", Target.TAGS)),
        level != "0",
        with_tests,
        maps=maps,
        later=tuple(later),
    )


def warn(warning: Diagnostic) -> None:
    click.echo(warning.render(), err=True)


def entries_of(sources: tuple[str, ...]) -> list[Path]:
    named = list({entry.resolve(): entry for entry in map(options.entry_file, sources)}.values())
    entries = named or ([Path("game.py")] if Path("game.py").is_file() else sorted(Path().glob("packs/*/game.py")))
    if not entries:
        raise click.UsageError("There is no game.py here or under packs/. Name a file, a folder or a bundled game.")
    return entries


def write_all(
    games: Mapping[Path, BuildOptions], out: Path | None, as_zip: bool | None, write: Write = write_pack
) -> list[Path]:
    """Gives where each pack is."""
    paths = []
    for how, (namespace, pack) in zip(games.values(), build_all(games, warn).items(), strict=True):
        general = how.config.general
        is_zip = general.get("zip") == "true" if as_zip is None else as_zip
        path = (out or Path(general.get("out", "dist"))) / (f"{namespace}.zip" if is_zip else namespace)
        write(pack.files, path)
        paths.append(path)
        _retire_other_copies(namespace, path)
        click.echo(f"Built {path} for Minecraft {spelled_range(pack.versions)}")
        zipped = path.with_name(f"{namespace}-resources.zip")
        if resources := pack.resources:
            write(resources.files(pack.versions), zipped)
            click.echo(f"Built {zipped}, the resource pack for its players")
        elif zipped.exists():
            from mgc.project.resources.zips import clear_away

            for news in clear_away(zipped):
                click.echo(news)
        if how.target == Target.COMMAND_BLOCKS:
            click.echo(f"In the game, run /function {namespace}:blocks/place and switch the lever on.")
    return paths


def _retire_other_copies(namespace: str, pack: Path) -> None:
    """`--out` may name a world's `datapacks` folder."""
    from mgc.project.install import WorldFolder
    from mgc.project.other_copies import retire

    if world := WorldFolder.holding(pack):
        for copy in world.other_copies(namespace, pack):
            warn(retire(copy, namespace))


@click.command()
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@options.out
@options.releases(default=f"mgc.toml's, or {LATEST}")
@click.option("--zip/--no-zip", "as_zip", default=None, help="Write NAMESPACE.zip instead of a folder.")
@build_flags
@click.option("--with-tests", is_flag=True, help="Include the game's packtest/*.mcfunction.")
def build(
    sources: tuple[str, ...], out: Path | None, versions: tuple[Version, ...], as_zip: bool | None, **asked: Any
) -> None:
    """Compile games to data packs.

    SOURCE is a .py file, a folder with game.py, or a bundled game's name. With none, this folder's game is built, or
    else every game under packs/.
    """
    write_all({entry: build_options(entry, versions, **asked) for entry in entries_of(sources)}, out, as_zip)
