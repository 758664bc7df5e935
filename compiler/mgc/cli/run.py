"""`mgc run` opens a console on a simulated server."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from mgc.base.diagnostics import Diagnostic, InputError, Span
from mgc.cli import options
from mgc.minecraft.releases.versions import Version

_LONGEST_LINE = 10_000_000
"""Well past the longest command, which the simulator refuses as the game does."""


@click.command()
@options.packs
@options.minecraft(from_pack=True)
@click.option("--players", type=click.IntRange(0, 10_000), default=0, metavar="N", help="Join Player1 to PlayerN.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each line of input.")
@options.seed
def run(packs: tuple[Path, ...], version: Version | None, players: int, as_json: bool, seed: int) -> None:
    """A server console on the simulator. It reads commands from standard input; `help` lists its own."""
    from mgc.cli.console import Console
    from mgc.cli.console_views import JsonView, TerminalView
    from mgc.sim import Server, SimulationError
    from mgc.sim.errors import unforeseen_as_errors
    from mgc.sim.limits import limited

    view = JsonView() if as_json else TerminalView()
    lines_read = 0
    with limited(lambda: lines_read):
        try:
            with unforeseen_as_errors():
                console = Console(Server(*packs, version=version, seed=seed, strict=False, start=False))
            view.show_start(console.start(players))
        except SimulationError as error:
            raise InputError(Diagnostic(str(error))) from None
        for line in _input_lines(interactive=sys.stdin.isatty() and not as_json):
            lines_read += 1
            if line.strip() in ("stop", "/stop"):
                if as_json:
                    view.show(console.handle(""))
                break
            view.show(console.handle(line))
    if console.met_faults:
        raise SystemExit(1)


def _input_lines(*, interactive: bool) -> Iterator[str]:
    if not interactive:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
        for number, line in enumerate(iter(partial(sys.stdin.readline, _LONGEST_LINE + 1), ""), 1):
            if len(line.removesuffix("\n")) > _LONGEST_LINE:
                message = f"the line has more than {_LONGEST_LINE:,} characters, the most that mgc reads"
                raise InputError(Diagnostic(message, Span("<stdin>", number)))
            yield line
        return
    with suppress(ImportError):
        import readline  # noqa: F401  Importing it gives `input` history and editing.
    click.echo("Type any command, or `help`. Ctrl-D leaves.")
    with suppress(EOFError):
        while True:
            yield input("> ")
