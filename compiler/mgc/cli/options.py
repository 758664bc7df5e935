"""Options that several commands take."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import click

from mgc import shipped
from mgc.diagnostics import Diagnostic, did_you_mean
from mgc.minecraft.versions import LATEST, VERSIONS

packs = click.argument(
    "packs", metavar="PACK...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path)
)


def minecraft[F: Callable[..., object]](*, from_pack: bool) -> Callable[[F], F]:
    return click.option(
        "--minecraft",
        "version",
        type=click.Choice(list(VERSIONS)),
        default=None if from_pack else LATEST.name,
        callback=lambda _context, _parameter, name: VERSIONS.get(name),
        help=f"The Java Edition release. Default: {'the newest that the packs support' if from_pack else LATEST}.",
    )


seed = click.option("--seed", type=int, default=0, help="Seeds the simulator's randomness.")


def entry_file(source: str) -> Path:
    if entry := shipped.entry_file(source):
        return entry
    bundled = shipped.games()
    problem = "is not a .py file or a folder with game.py" if Path(source).exists() else "does not exist"
    hint = did_you_mean(source, bundled) or f"The bundled games are: {', '.join(bundled)}."
    raise click.UsageError(f"{source} {problem}. {hint}")


def seen_from_here(diagnostic: Diagnostic, entry: Path) -> Diagnostic:
    """The compiler names files from the game's folder. An editor needs them from the current one."""
    span = diagnostic.span
    if span is None or not (entry.parent / span.file).exists():
        return diagnostic
    return replace(diagnostic, span=replace(span, file=str(entry.parent / span.file)))
