"""`mgc watch`."""

import time
from pathlib import Path
from typing import Any

import click

from mgc import config
from mgc.cli import options
from mgc.cli.build import entries_of, order_from, ordering, write_all
from mgc.cli.install import install_all
from mgc.diagnostics import InputError
from mgc.minecraft.versions import LATEST, Version

_SOURCES = (".py", ".toml")


@click.command()
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@options.out
@click.option(
    "--world",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Write into this world or server, in place of --out.",
)
@options.minecraft(default=f"the world's, or mgc.toml's, or {LATEST}")
@ordering
def watch(
    sources: tuple[str, ...], out: Path | None, world: Path | None, version: Version | None, **asked: Any
) -> None:
    """Build games again whenever their files are saved, until Ctrl+C. After a mistake, the last good pack stays."""
    import watchfiles

    from mgc.saves import World

    if out and world:
        raise click.UsageError("Give --out or --world, not both.")
    entries = entries_of(sources)
    version = version or (World.find(world).version() if world else None)

    def rebuild() -> None:
        started = time.perf_counter()
        try:
            order = order_from(version, **asked)
            if world:
                install_all(entries, order, world, checked=False)
            else:
                write_all(entries, order, out, None)
        except InputError as error:
            click.echo(str(error), err=True)
        click.echo(f"That took {time.perf_counter() - started:.2f} s. Watching for changes.")

    def is_a_source(_change: object, path: str) -> bool:
        return path.endswith(_SOURCES) and watchfiles.DefaultFilter()(watchfiles.Change.modified, path)

    others = (Path(config.NAME), asked["messages"])
    watched = {entry.parent.resolve() for entry in entries} | {
        path.resolve() for path in others if path and path.exists()
    }
    # The watcher starts first, so that a save during the first build is not missed. Its first answer is empty.
    changes = watchfiles.watch(
        *watched, watch_filter=is_a_source, step=20, rust_timeout=200, yield_on_timeout=True, raise_interrupt=False
    )
    for number, changed in enumerate(changes):
        if changed or number == 0:
            rebuild()
