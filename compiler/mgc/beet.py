"""The beet plugin. Put `mgc.beet` in a project's pipeline, and any of `source`, `set` and `messages` in `meta.mgc`."""

import io
import logging
import zipfile
from collections.abc import Mapping
from pathlib import Path

from beet import Atlas, BinaryFile, Context, DataPack, ErrorMessage, Font, Language, ResourcePack, SoundConfig

from mgc.base import bundled
from mgc.base.diagnostics import InputError, did_you_mean
from mgc.base.options import spelled
from mgc.minecraft.releases.versions import VERSIONS
from mgc.project import config
from mgc.project.build import FIELDS_FILE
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
    with zipfile.ZipFile(io.BytesIO(), "a") as archive:
        # The project has a pack.mcmeta of its own, and a tag in an overlay would hide the project's.
        for path, contents in pack.editions[0].files.items():
            archive.writestr(path, contents)
        game = DataPack(zipfile=archive)
        for name, file in game.all():
            file.ensure_serialized()  # beet reads lazily, and the archive is about to go.
            if name in ctx.data[type(file)] and not hasattr(file, "add"):
                raise ErrorMessage(f"the game would replace `{name}`, which the project has. Rename one.")
            ctx.data[type(file)].merge({name: file})
    ctx.data.extra[FIELDS_FILE] = BinaryFile(pack.files[FIELDS_FILE])
    if resources := pack.resources:
        _merge_assets(ctx, resources.games[pack.namespace], entry.parent)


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
