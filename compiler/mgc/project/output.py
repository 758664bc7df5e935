"""Writes a pack's files to disk. The old pack stays whole until the new one is, and other people's files are kept."""

import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.minecraft.packs import open_zip, read_file, read_pack
from mgc.project.keeping import keep_edits, link_or_copy
from mgc.project.manifests import MANIFEST, Checksums, checksum, checksums_of, manifest_of, recorded

_CURRENT_FOLDER = -100
_EXCHANGE = 2
_MOST_COMPARED = 256 << 20
_MOVE_IT = "Move it away, and try again."


def write_pack(files: Mapping[str, bytes], target: Path) -> None:
    """`target` is a folder, or a zip if its name says so. Files that were edited by hand are kept, with a warning."""
    contents = {**files, MANIFEST: manifest_of(checksums_of(files))}
    try:
        real = target.resolve()
        real.parent.mkdir(parents=True, exist_ok=True)
        # One level down, so that a server never takes the unfinished copy for a pack.
        scratch = Path(tempfile.mkdtemp(prefix=".mgc-", dir=real.parent))
        try:
            (_write_zip if target.suffix == ".zip" else _write_folder)(contents, target, scratch / "new")
        finally:
            _discard(scratch)
    except OSError as error:
        hint = "Nothing in the pack that is there was changed." * os.path.lexists(target)
        raise InputError(Diagnostic(f"cannot write {target}: {error.strerror or error}", hint=hint)) from None


def folders_of(names: Iterable[str]) -> set[str]:
    """All that hold these files, however far up."""
    found: set[str] = set()
    for name in names:
        while (name := name.rpartition("/")[0]) and name not in found:
            found.add(name)
    return found


def entries_in(folder: Path) -> dict[str, os.DirEntry[str]]:
    """Files, links and empty folders, by their paths. A folder's ends with `/`."""
    found: dict[str, os.DirEntry[str]] = {}
    pending = [("", str(folder))]
    for prefix, path in pending:
        with os.scandir(path) as entries:
            for entry in entries:
                found.pop(prefix, None)
                name = prefix + entry.name
                if entry.is_dir(follow_symlinks=False):
                    pending.append((name := f"{name}/", entry.path))
                found[name] = entry
    return found


def _foreign(present: Iterable[str], record: Checksums, contents: Mapping[str, bytes], target: Path) -> list[str]:
    foreign = sorted(set(present) - record.keys())
    in_the_way = (contents.keys() | folders_of(contents)).intersection(foreign) | (
        contents.keys() & folders_of(foreign)
    )
    if in_the_way:
        message = f"{target} holds {min(in_the_way)}, which mgc did not write and would overwrite"
        raise InputError(Diagnostic(message, hint=_MOVE_IT))
    return foreign


def _would_be_lost(data: bytes, written: str | None, new: bytes | None) -> bool:
    found = checksum(data)
    return found != written and (new is None or found != checksum(new))


def _write_folder(contents: Mapping[str, bytes], named: Path, staged: Path) -> None:
    target = named.resolve()
    previous = target.with_name(f".{target.name}.mgc-previous")
    if (previous / "pack").exists() and not target.exists():
        (previous / "pack").rename(target)  # A build was killed between its two renames.
    if target.exists() and not target.is_dir():
        raise InputError(Diagnostic(f"{target} is a file, not a pack", hint=_MOVE_IT))
    if Path.cwd().is_relative_to(target):
        # The new pack is a new folder, so the caller's shell would be left in a deleted one.
        raise InputError(
            Diagnostic(f"{target} would be replaced, and you are inside it", hint="Run mgc from another folder.")
        )
    present = entries_in(target) if target.exists() else {}
    record = recorded(read_file(target / MANIFEST), named) if MANIFEST in present else {}
    foreign = _foreign(present, record, contents, named)
    folders = ["", *sorted(folders_of((*contents, *foreign)))]
    for folder in folders:
        (staged / folder).mkdir()
    for name, data in contents.items():
        Path(f"{staged}/{name}").write_bytes(data)
    for name in foreign:
        if not name.endswith("/"):
            link_or_copy(target / name, staged / name)
    ours = {name: entry for name, entry in present.items() if name in record}
    plain = {name: entry for name, entry in ours.items() if entry.is_file(follow_symlinks=False)}
    usual = _access((staged / MANIFEST).stat())
    for name in plain.keys() & contents.keys():
        if _access(status := plain[name].stat()) != usual:
            _give_access(staged / name, status)
    for folder in reversed(folders):
        if (target / folder).is_dir():
            _give_access(staged / folder, (target / folder).stat())
    edits = {
        name: Path(entry.path)
        for name, entry in ours.items()
        if name not in plain or _would_be_lost(_contents(entry), record[name], contents.get(name))
    }
    keep_edits(edits, record, named)
    if not target.exists():
        staged.rename(target)
    elif not _exchange(staged, target):
        _discard(previous)
        previous.mkdir()
        try:
            target.rename(previous / "pack")
            staged.rename(target)
        finally:
            if not target.exists():
                (previous / "pack").rename(target)
            _discard(previous)
    _discard(previous)


def _contents(entry: os.DirEntry[str]) -> bytes:
    """A file that has grown past all reason is edited, as its start shows."""
    with open(entry.path, "rb") as file:  # noqa: PTH123
        return file.read(min(entry.stat().st_size, _MOST_COMPARED))


def _access(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)


def _give_access(path: Path, like: os.stat_result) -> None:
    """A server often runs as another user than whoever builds. Only root may give a file away."""
    if sys.platform != "win32":
        for owner, group in ((-1, like.st_gid), (like.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, owner, group)
    with suppress(PermissionError):  # From a file system without modes.
        path.chmod(stat.S_IMODE(like.st_mode))


def _discard(folder: Path) -> None:
    """`TemporaryDirectory` would also unlock the files in a read-only folder, which may be second names of a user's."""
    shutil.rmtree(folder, ignore_errors=True)
    for parent, children, _ in folder.walk():
        for child in children:
            with suppress(OSError):
                (parent / child).chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system can."""
    import ctypes

    swap = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    paths = (_CURRENT_FOLDER, os.fsencode(first), _CURRENT_FOLDER, os.fsencode(second))
    return swap is not None and swap(*paths, _EXCHANGE) == 0


def _write_zip(contents: Mapping[str, bytes], target: Path, staged: Path) -> None:
    import zipfile

    entries: dict[str, tuple[zipfile.ZipInfo, bytes]] = {}
    old: Mapping[str, bytes] = {}
    record: Checksums = {}
    comment = b""
    if target.exists():
        if not zipfile.is_zipfile(target):
            raise InputError(Diagnostic(f"{target} exists and is not a zip that mgc wrote", hint=_MOVE_IT))
        old = read_pack(target).files
        record = recorded(old[MANIFEST], target) if MANIFEST in old else {}
        with open_zip(target) as archive:
            comment, emptied = archive.comment, folders_of(record) - folders_of(contents)
            present = {
                info.filename: info
                for info in archive.infolist()
                if info.filename[:-1] not in emptied or not info.is_dir()
            }
        entries = {name: (present[name], old.get(name, b"")) for name in _foreign(present, record, contents, target)}
    for name, data in contents.items():
        entry = zipfile.ZipInfo(name)  # It has a fixed date, so the same files give the same zip.
        entry.create_system, entry.external_attr = 3, 0o100644 << 16
        entries[name] = entry, data
    with zipfile.ZipFile(staged, "w") as archive:
        archive.comment = comment
        for name in sorted(entries):
            archive.writestr(*entries[name], zipfile.ZIP_DEFLATED)
    if target.exists():
        _give_access(staged, target.stat())
    edits = {
        name: old[name] for name in old.keys() & record if _would_be_lost(old[name], record[name], contents.get(name))
    }
    keep_edits(edits, record, target)
    staged.replace(target.resolve())
