"""Writes a pack's files to disk. The old pack stays whole until the new one is, and other people's files are kept."""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError

MANIFEST = "mgc-files.json"
"""Lists what the build wrote, which is all that a later build may replace or remove."""

_CURRENT_FOLDER = -100
_EXCHANGE = 2


def write_pack(files: Mapping[str, bytes], target: Path) -> None:
    """`target` is a folder, or a zip if its name says so."""
    contents = {**files, MANIFEST: manifest_of(files)}
    try:
        target = target.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        # One level down, so that a server never takes the unfinished copy for a pack.
        with tempfile.TemporaryDirectory(prefix=".mgc-", dir=target.parent) as scratch:
            (_write_zip if target.suffix == ".zip" else _write_folder)(contents, target, Path(scratch, "new"))
    except OSError as error:
        raise InputError(Diagnostic(f"cannot write {target}: {error.strerror or error}")) from None


def manifest_of(names: Iterable[str]) -> bytes:
    return json.dumps(sorted(names), indent=0).encode() + b"\n"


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


def _foreign(present: Iterable[str], manifest: bytes | None, contents: Mapping[str, bytes], target: Path) -> list[str]:
    try:
        ours = {MANIFEST, *json.loads(manifest)} if manifest else set()
    except ValueError, TypeError:
        ours = set()
    foreign = sorted(set(present) - ours)
    folders = folders_of(contents)
    if clashes := [name for name in foreign if name in contents or name in folders]:
        message = f"{target} holds {clashes[0]}, which mgc did not write and would overwrite"
        raise InputError(Diagnostic(message, hint="Move it away, or choose another `--out`."))
    return foreign


def _write_folder(contents: Mapping[str, bytes], target: Path, staged: Path) -> None:
    previous = target.with_name(f".{target.name}.mgc-previous")
    if (previous / "pack").exists() and not target.exists():
        (previous / "pack").rename(target)  # A build was killed between its two renames.
    if target.exists() and not target.is_dir():
        raise InputError(Diagnostic(f"{target} is a file, not a pack", hint="Move it away, or choose another `--out`."))
    if Path.cwd().is_relative_to(target):
        # The new pack is a new folder, so the caller's shell would be left in a deleted one.
        raise InputError(
            Diagnostic(f"{target} would be replaced, and you are inside it", hint="Choose another `--out`.")
        )
    present = list(entries_in(target)) if target.exists() else []
    manifest = (target / MANIFEST).read_bytes() if MANIFEST in present else None
    foreign = _foreign(present, manifest, contents, target)
    for folder in ("", *sorted(folders_of((*contents, *foreign)))):
        (staged / folder).mkdir(exist_ok=True)
    for name, data in contents.items():
        Path(f"{staged}/{name}").write_bytes(data)
    for name in foreign:
        if not name.endswith("/"):
            shutil.copy2(target / name, staged / name, follow_symlinks=False)
    if not target.exists():
        staged.rename(target)
    elif not _exchange(staged, target):
        shutil.rmtree(previous, ignore_errors=True)
        previous.mkdir()
        try:
            target.rename(previous / "pack")
            staged.rename(target)
        finally:
            if not target.exists():
                (previous / "pack").rename(target)
    shutil.rmtree(previous, ignore_errors=True)


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system can."""
    import ctypes

    swap = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    paths = (_CURRENT_FOLDER, os.fsencode(first), _CURRENT_FOLDER, os.fsencode(second))
    return swap is not None and swap(*paths, _EXCHANGE) == 0


def _write_zip(contents: Mapping[str, bytes], target: Path, staged: Path) -> None:
    import zipfile

    kept: dict[str, bytes] = {}
    if target.exists():
        try:
            with zipfile.ZipFile(target) as old:
                present = [name for name in old.namelist() if not name.endswith("/")]
                manifest = old.read(MANIFEST) if MANIFEST in present else None
                kept = {name: old.read(name) for name in _foreign(present, manifest, contents, target)}
        except zipfile.BadZipFile:
            message = f"{target} exists and is not a zip that mgc wrote"
            raise InputError(Diagnostic(message, hint="Move it away, or choose another `--out`.")) from None
    # A new `ZipInfo` has a fixed date, so the same files give the same zip.
    with zipfile.ZipFile(staged, "w") as archive:
        for name, data in sorted({**kept, **contents}.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    staged.replace(target)
