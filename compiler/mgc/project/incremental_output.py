"""Writes packs again and again, as `mgc watch` does. Of a folder, only the files that differ are touched."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mgc.project.manifests import MANIFEST, Checksums, checksum, checksums_of, manifest_of
from mgc.project.output import folders_of, write_pack

type Files = Mapping[str, bytes]
type Stamps = dict[str, tuple[int, int, int]]

_WHOLE = ""
_FOR_WRITING = os.O_WRONLY | getattr(os, "O_BINARY", 0)


@dataclass(frozen=True)
class _Written:
    files: Files
    stamps: Stamps
    """Of those and the manifest, or of the whole zip. If they still hold, nobody else has been at them."""
    folders: set[str]
    checksums: Checksums


class Updater:
    def __init__(self) -> None:
        self._written: dict[Path, _Written] = {}

    def write(self, files: Files, target: Path) -> None:
        """Leaves what `write_pack` would, and leaves it to that whenever anything is out of the ordinary."""
        named, target = target, target.resolve()
        if last := self._written.pop(target, None):
            with suppress(OSError):
                if last.stamps == {_WHOLE: _stamp(str(target))} and last.files == files:
                    self._written[target] = last
                    return
                if _is_untouched(target, last) and not _is_in_the_way(target, last, files):
                    self._written[target] = _updated(target, last, files)
                    return
        write_pack(files, named)
        with suppress(OSError):
            stamps = _stamps(target, (*files, MANIFEST)) if target.is_dir() else {_WHOLE: _stamp(str(target))}
            self._written[target] = _Written(files, stamps, folders_of(files), checksums_of(files))


def _stamp(path: str) -> tuple[int, int, int]:
    """A file with a second name may be somebody's backup, so it is not written over."""
    status = os.lstat(path)
    return (status.st_size, status.st_mtime_ns, status.st_ctime_ns) if status.st_nlink < 2 else (-1, -1, -1)


def _stamps(folder: Path, names: Iterable[str]) -> Stamps:
    prefix = f"{folder}/"
    return {name: _stamp(prefix + name) for name in names}


def _is_untouched(target: Path, last: _Written) -> bool:
    """Other people's files stay as they are, so the folders need not be listed. None may have become a link."""
    if not target.is_dir() or any(os.path.islink(f"{target}/{name}") for name in last.folders):  # noqa: PTH114
        return False
    return bool(last.stamps) and _stamps(target, last.stamps) == last.stamps


def _is_in_the_way(target: Path, last: _Written, files: Files) -> bool:
    new = files.keys() - last.files.keys()
    return any(os.path.lexists(target / name) for name in new | (folders_of(new) - last.folders))


def _updated(folder: Path, last: _Written, files: Files) -> _Written:
    changed = [name for name, data in files.items() if last.files.get(name) != data]
    gone = last.files.keys() - files.keys()
    checksums = {name: found for name, found in last.checksums.items() if name not in gone}
    checksums |= {name: checksum(files[name]) for name in changed}
    changed += gone
    stamps, prefix = dict(last.stamps), f"{folder}/"

    def put(name: str, data: bytes | None) -> None:
        if data is None:
            stamps.pop(name, None)
            _remove(folder / name)
        else:
            _overwrite(prefix + name, data)
            stamps[name] = _stamp(prefix + name)

    new = [name for name in changed if name not in last.files]
    try:
        if new:  # If the process is killed, the next build must know every file for its own.
            put(MANIFEST, manifest_of({**checksums, **last.checksums}))
        for name in changed:
            put(name, files.get(name))
        if changed:
            put(MANIFEST, manifest_of(checksums))
    except BaseException:
        for name, data in (
            *((name, last.files.get(name)) for name in changed),
            (MANIFEST, manifest_of(last.checksums)),
        ):
            with suppress(OSError):
                put(name, data)
        raise
    return _Written(files, stamps, folders_of(files) if gone else last.folders | folders_of(new), checksums)


def _overwrite(path: str, data: bytes) -> None:
    """Emptying a file first, or renaming another over it, takes three to ten times as long, and `open` twice."""
    try:
        file = os.open(path, _FOR_WRITING)
    except FileNotFoundError:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(data)
        return
    try:
        written = 0
        while written < len(data):
            written += os.write(file, data[written:])
        if os.lseek(file, 0, os.SEEK_END) > written:
            os.ftruncate(file, written)
    finally:
        os.close(file)


def _remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    with suppress(OSError):  # At the first folder that is not empty. The pack's own holds the manifest.
        for parent in path.parents:
            parent.rmdir()
