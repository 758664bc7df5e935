"""Keeps what a build would otherwise destroy, in a place from which Minecraft loads nothing."""

import os
import shutil
import sys
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from mgc.base.diagnostics import Diagnostic
from mgc.minecraft.packs import LARGEST_FILE
from mgc.project.manifests import Checksums

_MOST_NAMED = 10

type Edits = Mapping[str, bytes | Path]
"""By name in the pack: the contents of a zip's entry, or a file or link on disk."""


def new_place(pack: Path) -> Path:
    """Makes a folder that no earlier build has used. Beside a pack it is hidden, so that `dist/*` gives only packs."""
    folder = pack.parent.parent if pack.parent.name in ("datapacks", "resourcepacks") else pack.parent
    is_in_a_world = pack.parent.name == "datapacks" or (folder / "level.dat").is_file()
    root = folder / "mgc-kept" if is_in_a_world else pack.parent / ".mgc-kept"
    root.mkdir(exist_ok=True)
    place = next(place for n in count(1) if not os.path.lexists(place := root / f"{pack.stem}-{n}"))
    place.mkdir()
    return place


def keep_edits(edits: Edits, record: Checksums, pack: Path) -> None:
    """Copies the files and says so, before they are replaced: a build that is killed later has still told."""
    if not edits:
        return
    place = new_place(pack)
    try:
        for name, edit in edits.items():
            # A zip may name an entry `../x`.
            copy = place.joinpath(*(part.replace(":", "_") for part in _parts(name)))
            copy.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(edit, bytes):
                copy.write_bytes(edit)
            elif edit.is_symlink():
                copy.symlink_to(os.path.realpath(edit))
            elif edit.stat().st_size > LARGEST_FILE:
                link_or_copy(edit, copy)
            else:
                shutil.copy2(edit, copy)
    except BaseException:
        shutil.rmtree(place, ignore_errors=True)
        with suppress(OSError):
            place.parent.rmdir()
        raise
    print(_warning(sorted(edits), record, pack, place).render(), file=sys.stderr)


def link_or_copy(old: Path, new: Path) -> None:
    """A second name keeps the owner and the mode, and takes no room. Not every file system has those."""
    try:
        os.link(old, new, follow_symlinks=False)
    except OSError, NotImplementedError:
        shutil.copy2(old, new, follow_symlinks=False)


def move_away(pack: Path) -> Path:
    """Gives where it now is."""
    moved = new_place(pack) / pack.name
    if pack.is_symlink():
        moved.symlink_to(pack.resolve())
        pack.unlink()
    else:
        shutil.move(pack, moved)
    return moved


def _parts(name: str) -> list[str]:
    return [part for part in name.replace("\\", "/").split("/") if part.strip(".")]


def _warning(names: list[str], record: Checksums, pack: Path, place: Path) -> Diagnostic:
    if all(record[name] is None for name in names):
        message = (
            f"an earlier mgc wrote {pack}, and left no record that would show hand edits. "
            f"The files that this build replaces or removes are kept in {place}"
        )
        return Diagnostic(message, hint="If you edited none of them, delete that folder.", severity="warning")
    listed = "".join(f"\n    {name}" for name in names[:_MOST_NAMED])
    more = f"\n    and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    message = f"this build replaces or removes files of {pack} that were edited by hand. They are kept in {place}:"
    hint = "Make the change in the game's source, or in a new file of your own, which builds leave alone."
    return Diagnostic(message + listed + more, hint=hint, severity="warning")
