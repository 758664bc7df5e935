"""The beet plugin. Put `mgc.beet` in a project's pipeline, and any of `source`, `set` and `messages` in `meta.mgc`."""

import io
import logging
import zipfile
from collections.abc import Mapping
from pathlib import Path

from beet import (
    Atlas,
    BinaryFile,
    Context,
    DataPack,
    ErrorMessage,
    Font,
    Language,
    NamespaceFile,
    ResourcePack,
    SoundConfig,
)

from mgc.base import bundled
from mgc.base.diagnostics import InputError, did_you_mean
from mgc.base.options import spelled
from mgc.minecraft.releases.versions import VERSIONS
from mgc.project import config, guest_layout
from mgc.project.build import FIELDS_FILE, BuiltPack
from mgc.project.build_all import BuildOptions, build_all

KEYS = ("source", "set", "messages")


def beet_default(ctx: Context) -> None:
    asked = ctx.meta.get("mgc", {})
    for key in sorted(asked.keys() - KEYS):
        raise ErrorMessage(f"meta.mgc has no `{key}`. {did_you_mean(key, KEYS) or f'It takes {", ".join(KEYS)}.'}")
    source = asked.get("source", ".")
    entry = bundled.entry_file(str(ctx.directory / source)) or bundled.games_and_examples().get(source)
    if entry is None:
        raise ErrorMessage(f"meta.mgc.source: {source} is not a .py file, a folder with game.py, or a bundled game")
    release = next((name for name in VERSIONS if f"{ctx.minecraft_version}.".startswith(f"{name}.")), None)
    if release is None:
        raise ErrorMessage(f"mgc builds for Minecraft {', '.join(VERSIONS)}. Set `minecraft` to one of them.")
    try:
        how = BuildOptions(
            VERSIONS[release],
            config.for_game(entry, ctx.directory),
            {key: spelled(value) for key, value in asked.get("set", {}).items()},
            ctx.directory / asked["messages"] if "messages" in asked else None,
        )
        (pack,) = build_all({entry: how}, lambda warning: logging.getLogger("mgc").warning(warning.render())).values()
    except InputError as error:
        raise ErrorMessage(str(error)) from None
    _merge_data(ctx, pack)
    ctx.data.extra[FIELDS_FILE] = BinaryFile(pack.files[FIELDS_FILE])
    if resources := pack.resources:
        _merge_assets(ctx, resources.games[pack.namespace], entry.parent)


def _merge_data(ctx: Context, pack: BuiltPack) -> None:
    for name, file in _files_of(pack.editions[0].files):
        if name in ctx.data[type(file)] and not hasattr(file, "add"):
            raise ErrorMessage(f"the game would replace `{name}`, which the project has. Rename one.")
    for name, file in _files_of(guest_layout.base(pack)):
        ctx.data[type(file)].merge({name: file})
    # If one overlay is for a release before 1.21.9, Minecraft wants the older field on all of them.
    has_old_field = any(overlay.supported_formats is not None for overlay in ctx.data.overlays.values())
    for overlay in guest_layout.overlays(pack):
        directory, low, high = (overlay.entry[key] for key in ("directory", "min_format", "max_format"))
        target = ctx.data.overlays[directory]
        target.min_format, target.max_format = low, high
        if has_old_field:
            target.supported_formats = [low[0], high if isinstance(high, int) else high[0]]
        for name, file in _files_of(overlay.files):
            target[name] = file


def _files_of(files: Mapping[str, bytes]) -> list[tuple[str, NamespaceFile]]:
    with zipfile.ZipFile(io.BytesIO(), "a") as archive:
        for path, contents in files.items():
            archive.writestr(path, contents)
        found = list(DataPack(zipfile=archive).all())
        for _, file in found:
            file.ensure_serialized()  # beet reads lazily, and the archive is about to go.
    return found


def _merge_assets(ctx: Context, files: Mapping[str, bytes], folder: Path) -> None:
    """A project that loads the game's folder as its resource pack has the files already, but for the translations."""
    present, new = dict(ctx.assets.list_files()), dict(files)
    for path in sorted(present.keys() & files.keys()):
        theirs = present[path]
        source = theirs.original.source_path
        if source and Path(source).resolve() == (folder / path).resolve() and not isinstance(theirs, Language):
            del new[path]
        elif not isinstance(theirs, Language | SoundConfig | Font | Atlas):
            raise ErrorMessage(f"the game would replace {path}, which the project has. Rename one.")
    with zipfile.ZipFile(io.BytesIO(), "a") as archive:
        for path, contents in new.items():
            archive.writestr(path, contents)
        assets = ResourcePack(zipfile=archive)
        loaded = dict(assets.list_files())
        for file in loaded.values():
            file.ensure_serialized()
    for namespace in assets:
        ctx.assets[namespace].merge(assets[namespace])
    for path in sorted(new.keys() - loaded.keys()):  # Such as an OpenType font, for which beet has no class.
        ctx.assets.extra[path] = BinaryFile(new[path])
