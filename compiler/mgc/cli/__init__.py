"""The `mgc` command. Exit status: 0 fine, 1 the input has faults, 2 wrong usage."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from mgc.base import watchdog
from mgc.base.diagnostics import InputError

_COMMANDS = {
    **{
        name: name
        for name in ("new", "build", "watch", "install", "messages", "check", "run", "test", "chaos", "profile")
    },
    "list": "list.list_games",
    "map": "map.map_commands",
    "explain": "profile.explain",
}
"""Each one's module, and its function if that has another name."""
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""Parsed commands stay cached, and at Python's default going through them again takes a third of a run."""


class _Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        # All are needed to suggest one for a misspelled name.
        for wanted in [name] if name in _COMMANDS else _COMMANDS:
            module, _, function = _COMMANDS[wanted].partition(".")
            self.add_command(getattr(import_module(f"mgc.cli.{module}"), function or module), wanted)
        return super().get_command(ctx, name)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        """Unlike `main`, this is called only where the command has the process to itself."""
        watchdog.may_end_the_process = True
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        if sys.argv[1:2] == ["build"]:
            gc.disable()  # It collects between games, and what the last one leaves goes with the process.
        atexit.register(gc.freeze)  # Otherwise Python takes all that is left apart, one cycle at a time.
        return super().__call__(*arguments, **keywords)

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(str(error), err=True)
            if len(error.diagnostics) > 1:
                click.echo(f"\n{len(error.diagnostics)} errors", err=True)
            ctx.exit(1)
        except MemoryError:
            pass  # What has filled the memory is freed only after this block.
        click.echo("error: the input needs more memory than there is", err=True)
        raise click.exceptions.Exit(1)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="minigame-compiler", prog_name="mgc", message="%(prog)s %(version)s")
def main() -> None:
    """Compile minigames written in Python to Minecraft data packs, and play them in a simulator."""
