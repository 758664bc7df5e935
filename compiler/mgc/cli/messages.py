"""`mgc messages` prints the words that a game shows, for rewording or translating."""

from pathlib import Path

import click

from mgc.base.messages import template
from mgc.cli import options
from mgc.minecraft.releases.versions import LATEST


@click.command()
@click.argument("source", default=".")
@options.maps
def messages(source: str, maps: tuple[Path, ...]) -> None:
    """Print a game's messages, as a file to edit and give to `mgc build --messages`."""
    pack = options.built(options.entry_file(source), LATEST, {}, maps=maps)
    click.echo(template(pack.messages.seen).encode(), nl=False)  # As bytes, so that it is UTF-8 on every system.
