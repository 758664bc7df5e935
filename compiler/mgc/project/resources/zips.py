"""Tells mgc's resource packs from other people's, and clears away those that are no longer needed."""

import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.minecraft.packs import read_pack
from mgc.project.keeping import move_away
from mgc.project.manifests import MANIFEST, checksum, checksums_of, recorded
from mgc.project.resources.pack import INDEX, ResourcePack, part_of


def read(path: Path) -> ResourcePack | None:
    """None if it is not mgc's. Merging brings mgc's records into an owner's pack, so its pack.mcmeta decides."""
    try:
        with zipfile.ZipFile(path) as archive:
            archive.getinfo(INDEX)  # A stranger's pack may be large, and is not read further.
        files = read_pack(path).files
        if recorded(files[MANIFEST], path)["pack.mcmeta"] != checksum(files["pack.mcmeta"]):
            return None
        games = {
            game: {name: files.get(part_of(game, name), files[name]) for name in names if name in files}
            for game, names in json.loads(files[INDEX]).items()
        }
        return ResourcePack(games, files["pack.png"])
    except OSError, zipfile.BadZipFile, InputError, KeyError, ValueError, TypeError, AttributeError:
        return None


def has_all(path: Path, files: Mapping[str, bytes]) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return all(zlib.crc32(data) == archive.getinfo(name).CRC for name, data in files.items())
    except OSError, zipfile.BadZipFile, KeyError, ValueError, NotImplementedError:
        return False


def clear_away(path: Path) -> Iterator[str]:
    """Gives what to tell the owner. A zip in which somebody has changed or added a file is kept elsewhere."""
    if read(path) is None:
        return
    files = read_pack(path).files
    try:
        if checksums_of(files) == recorded(files[MANIFEST], path):
            path.unlink()
            yield f"Removed {path}, which is no longer needed"
        else:
            yield f"{path} is no longer needed. It was changed by hand, so it is kept as {move_away(path)}"
    except OSError as error:
        raise InputError(Diagnostic(f"cannot remove {path}, which is outdated: {error.strerror}")) from None
