"""Writes packs again and again, as `mgc watch` does. Of a folder, only the files that differ are touched."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mgc.output import MANIFEST, entries_in, folders_of, manifest_of, write_pack

type Files = Mapping[str, bytes]
type Stamps = dict[str, tuple[int, int]]


@dataclass(frozen=True)
class _Written:
    files: Files
    stamps: Stamps
    """Of all that was there afterwards. If they still hold, nobody else has been at the pack."""


class Updater:
    def __init__(self) -> None:
        self._written: dict[Path, _Written] = {}

    def known(self, target: Path) -> Files | None:
        """What this updater last wrote there."""
        written = self._written.get(target.resolve())
        return written.files if written else None

    def write(self, files: Files, target: Path) -> None:
        """Leaves what `write_pack` would, and leaves it to that whenever anything is out of the ordinary."""
        target = target.resolve()
        if last := self._written.pop(target, None):
            with suppress(OSError):
                if target.is_dir() and _stamps(target) == last.stamps and not _is_in_the_way(last, files):
                    self._written[target] = _updated(target, last, files)
                    return
        write_pack(files, target)
        with suppress(OSError):
            self._written[target] = _Written(files, _stamps(target) if target.is_dir() else {})


def _stamp(status: os.stat_result) -> tuple[int, int]:
    """A file with a second name may be somebody's backup, so it is not written over."""
    return (status.st_size, status.st_mtime_ns) if status.st_nlink < 2 else (-1, -1)


def _stamps(folder: Path) -> Stamps:
    return {name: _stamp(entry.stat(follow_symlinks=False)) for name, entry in entries_in(folder).items()}


def _is_in_the_way(last: _Written, files: Files) -> bool:
    new = files.keys() - last.files.keys()
    return not last.stamps.keys().isdisjoint(new | folders_of(new))


def _updated(folder: Path, last: _Written, files: Files) -> _Written:
    changed = [name for name, data in files.items() if last.files.get(name) != data]
    changed += last.files.keys() - files.keys()
    stamps = dict(last.stamps)

    def put(name: str, data: bytes | None) -> None:
        path = Path(f"{folder}/{name}")
        if data is None:
            stamps.pop(name, None)
            _remove(path)
        else:
            _overwrite(path, data)
            stamps[name] = _stamp(path.stat())

    has_other_names = files.keys() != last.files.keys()
    try:
        if has_other_names:  # If the process is killed, the next build must know every file for its own.
            put(MANIFEST, manifest_of({*files, *last.files}))
        for name in changed:
            put(name, files.get(name))
        if has_other_names:
            put(MANIFEST, manifest_of(files))
    except BaseException:
        for name, data in (*((name, last.files.get(name)) for name in changed), (MANIFEST, manifest_of(last.files))):
            with suppress(OSError):
                put(name, data)
        raise
    return _Written(files, stamps)


def _overwrite(path: Path, data: bytes) -> None:
    """Emptying a file first, or renaming another over it, takes three to ten times as long."""
    try:
        with path.open("r+b") as file:
            file.write(data)
            file.truncate()
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    with suppress(OSError):  # At the first folder that is not empty. The pack's own holds the manifest.
        for parent in path.parents:
            parent.rmdir()
