"""`mgc install` builds games and puts their packs into a world."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from mgc.base.diagnostics import InputError
from mgc.base.targets import Target
from mgc.cli import options
from mgc.cli.build import build_flags, build_options, warn
from mgc.minecraft.releases.versions import Version
from mgc.project.build_all import BuildOptions, build_all
from mgc.project.incremental_output import Updater


def install_all(games: Mapping[Path, BuildOptions], folder: Path, updater: Updater, *, checked: bool) -> None:
    from mgc.check import check
    from mgc.minecraft.packs import Pack
    from mgc.project.install import WorldFolder

    world = WorldFolder.find(folder)
    for how, (namespace, pack) in zip(games.values(), build_all(games, warn).items(), strict=True):
        findings = (
            (finding.diagnostic for finding in check([Pack(namespace, pack.files)], how.version)) if checked else ()
        )
        if errors := [diagnostic for diagnostic in findings if diagnostic.severity == "error"]:
            raise InputError(*errors)
        path, read_at_start = world.install(namespace, pack.files, how.version, updater, warn)
        click.echo(f"Installed {path} for Minecraft {how.version}")
        if read_at_start:
            click.echo(f"Restart the server, or reopen the world: /reload does not read {read_at_start[0]}.")
        else:
            click.echo("Run /reload in the game. This change needs no restart.")
        if how.target == Target.COMMAND_BLOCKS:
            click.echo(f"Then run /function {namespace}:blocks/place and switch the lever on.")


@click.command()
@click.argument("source", metavar="GAME")
@click.argument("folder", metavar="WORLD", type=options.UserPath(exists=True, file_okay=False))
@options.minecraft(default="the one that last opened the world")
@build_flags
def install(source: str, folder: Path, version: Version | None, **asked: Any) -> None:
    """Build a game for a world, check it, and put it in place of any older copy.

    GAME is a .py file, a folder with game.py, or a bundled game's name. WORLD is a world's folder, or a server's.
    """
    from mgc.project.install import WorldFolder

    entry = options.entry_file(source)
    how = build_options(entry, version or WorldFolder.find(folder).version(), **asked)
    install_all({entry: how}, folder, Updater(), checked=True)
