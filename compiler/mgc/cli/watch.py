"""`mgc watch` builds again whenever a source file changes."""

import gc
import time
import traceback
from pathlib import Path
from typing import Any

import click

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.cli import options
from mgc.cli.build import build_flags, build_options, entries_of, warn, write_all
from mgc.cli.install import install_all
from mgc.minecraft.releases.versions import LATEST, Version
from mgc.project import config
from mgc.project.incremental_output import Updater
from mgc.project.resources import FOLDER as ASSETS

_SOURCES = (".py", ".toml", "pack.png")
_QUIET_MS = 10
"""How long the files must rest, since an editor may save in several steps."""
_POLL_MS = 40


@click.command()
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@options.out
@click.option(
    "--world",
    type=options.UserPath(exists=True, file_okay=False),
    help="Write into this world or server, in place of --out.",
)
@options.releases(default=f"the world's, or mgc.toml's, or {LATEST}")
@build_flags
def watch(
    sources: tuple[str, ...], out: Path | None, world: Path | None, versions: tuple[Version, ...], **asked: Any
) -> None:
    """Build games again whenever their files are saved, until Ctrl+C. After a mistake, the last good pack stays."""
    import watchfiles

    from mgc.project.install import WorldFolder

    if out and world:
        raise click.UsageError("Give --out or --world, not both.")
    entries = entries_of(sources)
    versions = versions or ((WorldFolder.find(world).version(),) if world else ())

    updater = Updater()
    written: list[Path] = []
    settings = [Path(config.NAME), *filter(None, [asked["messages"]])]

    def rebuild() -> None:
        started = time.perf_counter()
        try:
            games = {entry: build_options(entry, versions, **asked) for entry in entries}
            for path in {how.messages for how in games.values() if how.messages}.difference(settings):
                settings.append(path)
                stamps[path] = _stamp(path)
            try:
                paths = install_all(games, world, updater) if world else write_all(games, out, None, updater.write)
                for left in (path for path in written if path not in paths and path.exists()):
                    hint = "Remove it, unless you want both."
                    warn(Diagnostic(f"{left} is still there, from an earlier build", hint=hint, severity="warning"))
                written[:] = paths
            finally:
                for path in {path for how in games.values() for path in how.maps_read}.difference(settings):
                    settings.append(path)
                    stamps[path] = _stamp(path)
        except InputError as error:
            click.echo(str(error), err=True)
        except Exception:  # Such as from a file that changed halfway through. The next save may well mend it.
            click.echo(traceback.format_exc(), err=True)
        click.echo(f"That took {time.perf_counter() - started:.2f} s. Watching for changes.")

    folders = {entry.parent.resolve() for entry in entries}
    is_visible = watchfiles.DefaultFilter()

    def is_a_source(change: watchfiles.Change, path: str) -> bool:
        """Only the part below the game's folder can hide a file, which may itself lie in a `.venv`."""
        is_an_asset = (
            any(Path(path).is_relative_to(folder / ASSETS) for folder in folders) and Path(path).name[0] != "."
        )
        if not (path.endswith(_SOURCES) or is_an_asset) or Path(path) in map(Path.resolve, settings):
            return False
        inside = (Path(path).relative_to(folder) for folder in folders if Path(path).is_relative_to(folder))
        return is_visible(change, str(next(inside, path)))

    # The watcher starts first, so that a save during the first build is not missed. Its first answer is empty.
    changes = watchfiles.watch(
        *folders,
        watch_filter=is_a_source,
        step=_QUIET_MS,
        rust_timeout=_POLL_MS,
        yield_on_timeout=True,
        raise_interrupt=False,
    )
    stamps: dict[Path, object] = {}
    gc.disable()  # Garbage is collected once the pack is written, while nobody waits.
    try:
        for changed in changes:
            # These are how, not watched: they may lie elsewhere, not exist yet, or be replaced by an editor.
            before, stamps = stamps, {path: _stamp(path) for path in settings}
            if changed or stamps != before:
                rebuild()
                gc.collect()
                if not before:
                    gc.freeze()  # The library stays, and going through it again would hold up the next save.
    finally:
        gc.enable()


def _stamp(path: Path) -> object:
    try:
        if path.is_dir():
            return {file: _stamp(file) for file in path.glob("*.toml")}
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
