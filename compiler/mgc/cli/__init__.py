"""The `mgc` command. Exit status: 0 fine, 1 the input has faults, 2 wrong usage."""

import gc
import io
import sys
from typing import Any

import click

from mgc.cli.build import build
from mgc.cli.chaos import chaos
from mgc.cli.check import check
from mgc.cli.install import install
from mgc.cli.list import list_games
from mgc.cli.messages import messages
from mgc.cli.new import new
from mgc.cli.profile import explain, profile
from mgc.cli.run import run
from mgc.cli.test import test
from mgc.cli.watch import watch
from mgc.diagnostics import InputError

_OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""Parsed commands stay cached, and at Python's default going through them again takes a third of a run."""


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        gc.set_threshold(max(gc.get_threshold()[0], _OBJECTS_BETWEEN_COLLECTIONS))
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(str(error), err=True)
            if len(error.diagnostics) > 1:
                click.echo(f"\n{len(error.diagnostics)} errors", err=True)
            ctx.exit(1)


@click.group(
    cls=_Commands,
    commands=[new, list_games, build, watch, install, messages, check, run, test, chaos, profile, explain],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="minigame-compiler", prog_name="mgc", message="%(prog)s %(version)s")
def main() -> None:
    """Compile minigames written in Python to Minecraft data packs, and play them in a simulator."""
