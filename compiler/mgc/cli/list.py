"""`mgc list` shows the games that ship with mgc."""

from pathlib import Path

import click

from mgc.base import bundled
from mgc.base.diagnostics import InputError
from mgc.base.map_files import AddedMap, MapFiles
from mgc.base.options import spelled
from mgc.cli import options
from mgc.project import config


@click.command("list")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@options.maps
def list_games(sources: tuple[str, ...], maps: tuple[Path, ...]) -> None:
    """Show games and what `--set` can change in them. With no SOURCE: this folder's game, or else the bundled."""
    from mgc.frontend import outline

    local = [Path("game.py")] * Path("game.py").is_file()
    for entry in map(options.entry_file, sources) if sources else local or bundled.games().values():
        chosen = config.for_game(entry)
        try:
            game, configurables = outline(entry)
            if added := (*chosen.maps.get(game.namespace, ()), *map(AddedMap, maps)):
                configurables = outline(entry, MapFiles(added))[1]
        except InputError as error:
            raise InputError(
                *(options.relative_to_current_folder(diagnostic, entry) for diagnostic in error.diagnostics)
            ) from None
        click.echo(f"{game.namespace}: {game.title}")
        for key, found in sorted(configurables.items()):
            where = "; also in the game" * found.in_game
            if (given := chosen.games.get(game.namespace, {}).get(key)) is not None:
                where += f"; {given.span} sets {given}"
            click.echo(f"  {f'{key} = {spelled(found.default)}':<30}  {found.doc} ({found.choices}{where})")
        click.echo()
    if not (sources or local):
        click.echo(f"Examples, which `mgc list NAME` shows: {', '.join(bundled.examples())}")
