"""`mgc messages` prints the words that a game shows, for rewording or translating."""

import click

from mgc.base.diagnostics import InputError
from mgc.base.messages import template
from mgc.cli import options


@click.command()
@click.argument("source", default=".")
def messages(source: str) -> None:
    """Print a game's messages, as a file to edit and give to `mgc build --messages`."""
    from mgc.project.build import build

    entry = options.entry_file(source)
    try:
        pack = build(entry)
    except InputError as error:
        raise InputError(
            *(options.relative_to_current_folder(diagnostic, entry) for diagnostic in error.diagnostics)
        ) from None
    click.echo(template(pack.messages.seen).encode(), nl=False)  # As bytes, so that it is UTF-8 on every system.
