"""`mgc install` builds games and puts their packs into a world."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mgc.base.diagnostics import InputError
from mgc.base.targets import Target
from mgc.cli import options
from mgc.cli.build import build_flags, build_options, warn
from mgc.minecraft.releases.versions import VERSIONS, Version, spelled_range
from mgc.project.build_all import BuildOptions, build_all
from mgc.project.incremental_output import Updater

if TYPE_CHECKING:
    from mgc.project.build import BuiltPack
    from mgc.project.install import WorldFolder


def _check(pack: BuiltPack) -> None:
    from mgc.check import check
    from mgc.minecraft.packs import Pack

    findings = (finding.diagnostic for finding in check([Pack(pack.namespace, pack.files)], pack.versions[0]))
    if errors := [diagnostic for diagnostic in findings if diagnostic.severity == "error"]:
        raise InputError(*errors)


def _has_already(world: WorldFolder, pack: BuiltPack) -> bool:
    from mgc.minecraft.packs import read_pack
    from mgc.project.manifests import MANIFEST, checksums_of, manifest_of

    place = world.place_of(pack.namespace)
    with suppress(InputError):
        files = {**pack.files, MANIFEST: manifest_of(checksums_of(pack.files))}
        return files.items() <= read_pack(place).files.items() and not world.other_copies(pack.namespace, place)
    return False


def install_all(games: Mapping[Path, BuildOptions], folder: Path, updater: Updater) -> list[Path]:
    """Gives where each pack is. Only for a build that is vetted does it take the time to read the pack on disk."""
    from mgc.project.install import WorldFolder, server_properties
    from mgc.project.other_copies import games_in
    from mgc.project.resources.installing import Installation

    world, paths = WorldFolder.find(folder), []
    for how, (namespace, pack) in zip(games.values(), build_all(games, warn).items(), strict=True):
        version = world.version_among(pack.versions, warn)
        resources = Installation(
            world.resource_pack(version), namespace, pack.resources, games_in(world.folder / "datapacks")
        )
        is_unchanged = bool(how.vet) and _has_already(world, pack)
        path, read_at_start = world.install(namespace, pack.files, version, updater, warn)
        paths.append(path)
        if how.vet:
            from mgc.project.added_files import faults_in_added_files

            for warning in faults_in_added_files(path, pack.files, pack.versions):
                warn(warning)
        click.echo(f"Installed {path} for Minecraft {spelled_range(pack.versions)}")
        if read_at_start:
            click.echo(f"Restart the server, or reopen the world: /reload does not read {read_at_start[0]}.")
        elif is_unchanged:
            click.echo("The data pack has not changed. Do what the last install asked for, if you have not yet.")
        else:
            click.echo("Run /reload in the game. This change needs no restart, but an earlier one still may.")
        if how.target == Target.COMMAND_BLOCKS:
            click.echo(f"Then run /function {namespace}:blocks/place and switch the lever on.")
        for news in resources.carry_out(pack.versions, partial(server_properties, world, folder), updater.write, warn):
            click.echo(news)
    return paths


@click.command()
@click.argument("source", metavar="GAME")
@click.argument("folder", metavar="WORLD", type=options.UserPath(exists=True, file_okay=False))
@options.releases(default="the one that last opened the world")
@build_flags
def install(source: str, folder: Path, versions: tuple[Version, ...], **asked: Any) -> None:
    """Build a game for a world, check it, and put it in place of any older copy.

    GAME is a .py file, a folder with game.py, or a bundled game's name. WORLD is a world's folder, or a server's.
    The pack also covers every later release that mgc knows.
    """
    from mgc.project.install import WorldFolder

    entry = options.entry_file(source)
    if len(versions) != 1:
        own = WorldFolder.find(folder).version()  # It refuses a world that none of the releases would run in.
        versions = versions or (own,)
    oldest = versions[0]
    how = build_options(entry, tuple(version for version in VERSIONS.values() if version >= oldest), **asked)
    install_all({entry: replace(how, needs_later=len(versions) > 1, vet=_check)}, folder, Updater())
