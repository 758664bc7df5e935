"""`mgc map`."""

import click


@click.group("map")
def map_commands() -> None:
    """Work with map files."""
