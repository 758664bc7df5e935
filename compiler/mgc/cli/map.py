"""`mgc map`."""

import click

from mgc.cli.map_export import export
from mgc.cli.map_show import show


@click.group("map")
def map_commands() -> None:
    """Work with map files."""


map_commands.add_command(export)
map_commands.add_command(show)
