"""Reads a map file of any kind."""

import hashlib
import os
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from mgc.base.diagnostics import did_you_mean
from mgc.maps import binary_reader
from mgc.maps.errors import MapError as MapError
from mgc.maps.errors import naming
from mgc.maps.fitting import fitted
from mgc.maps.formats import draft_of
from mgc.maps.markers import signs_of, with_markers
from mgc.maps.model import BlockMap
from mgc.minecraft.releases.versions import Version

_MOST_BYTES = 128 << 20
_MAPS_KEPT = 16
_OF_BEDROCK = (".mcstructure", ".mcworld")


def read_map(
    path: str | os.PathLike[str], version: Version, commands: bool = False, *, markers: Collection[str] | None = None
) -> BlockMap:
    """A structure, Sponge schematic or litematic, whatever its suffix, as `version` needs it.

    Signs with the names in `markers` are taken out, or all that have a name in brackets if that is None. Without
    `commands`, nothing in the map runs one.
    """
    path = Path(path)
    with naming(path):
        if path.is_dir():
            raise MapError("it is a folder", "`mgc map export` cuts a map file from a world.")
        if path.exists() and not path.is_file():
            raise MapError("it is not an ordinary file")
        if path.is_symlink() and not path.exists():
            raise MapError("it is a link to a file that does not exist")
        if not path.exists():
            others = [other.name for other in path.parent.glob("*")]
            raise MapError("there is no such file", did_you_mean(path.name, others))
        if path.suffix.lower() in _OF_BEDROCK:
            raise MapError("it is from Bedrock Edition, and mgc reads only the files of Java Edition")
        if not 0 < path.stat().st_size <= _MOST_BYTES:
            raise MapError(f"it is larger than {_MOST_BYTES >> 20} MB" if path.stat().st_size else "it is empty")
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").digest()
        return with_markers(_read(path, digest, version, commands), markers)


@lru_cache(maxsize=_MAPS_KEPT)
def _read(path: Path, _digest: bytes, version: Version, commands: bool) -> BlockMap:
    with path.open("rb") as file:
        draft = draft_of(binary_reader.read(file))
    blocks = fitted(draft, version, path.name, commands=commands)
    return replace(blocks, other_signs=signs_of(blocks))
