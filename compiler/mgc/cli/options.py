"""Options that several commands take."""

from collections.abc import Callable
from pathlib import Path

import click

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
