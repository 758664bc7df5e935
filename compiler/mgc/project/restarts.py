"""Tells which changes to a pack take effect only when the server starts."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from mgc.base.diagnostics import InputError
from mgc.minecraft.packs import LARGEST_FILE, Pack, read_pack
from mgc.minecraft.releases.versions import Version
from mgc.project.manifests import checksum

_RELOADED = {
    *("function", "advancement", "recipe", "loot_table", "predicate", "item_modifier", "structure", "tags"),
    *("slot_source", "context_int_provider", "context_float_provider"),
}
"""Any other kind counts as read at start, so a kind that a new release adds errs on the safe side."""
_TAGS_USED_AT_START = ("tags/dialog/", "tags/timeline/", "tags/worldgen/")


def read_at_start(packs: Iterable[Path], version: Version) -> dict[str, str]:
    """The checksum of each such file that this release would use, by its path below `data/`."""
    found: dict[str, str] = {}
    for path in packs:
        with suppress(InputError, OSError):  # The server cannot have read it either.
            pack = Pack(path.name, dict(_few_files(path))) if path.is_dir() else read_pack(path)
            used = pack.data(version).items()
            found |= {name: checksum(pack.files[file]) for name, file in used if _is_read_at_start(name)}
    return found


def _is_read_at_start(name: str) -> bool:
    kind, _, rest = (inside := name.partition("/")[2]).partition("/")
    return rest.endswith(".json") and (kind not in _RELOADED or inside.startswith(_TAGS_USED_AT_START))


def _few_files(pack: Path) -> Iterator[tuple[str, bytes]]:
    """Nearly all of a pack is functions, and `mgc watch` has no time to list those."""
    for folder, children, names in pack.walk():
        if folder.parent.name == "data":
            children[:] = [name for name in children if name == "tags" or name not in _RELOADED]
        for path in (folder / name for name in names if name.endswith((".json", ".mcmeta"))):
            if path.is_file() and path.stat().st_size <= LARGEST_FILE:
                yield path.relative_to(pack).as_posix(), path.read_bytes()
