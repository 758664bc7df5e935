"""Finds the other packs in a world that hold the same game. Minecraft would mix their functions with the new ones."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.minecraft.packs import read_pack
from mgc.project.keeping import move_away
from mgc.project.manifests import MANIFEST, recorded


def copies_of(namespace: str, target: Path) -> Iterator[Path]:
    """Like the game, it takes only folders and `.zip` files with a `pack.mcmeta` at the top for packs."""
    sign = f"data/{namespace}/function/mgc/load.mcfunction"
    for path in sorted(target.parent.glob("*")):
        if path.resolve() != target.resolve() and _holds(path, sign):
            yield path


def retire(copy: Path, namespace: str) -> Diagnostic:
    """Takes it out of the world, unless that would take something else along. Gives what to tell the owner."""
    problem = f"{copy} is another copy of `{namespace}`"
    try:
        if extra := _added_by_hand(copy):
            message = f"{problem}, and Minecraft will load both. It was left, since mgc did not write its {extra}"
            return Diagnostic(message, hint="Move what you need out of it, and remove it.", severity="warning")
        return Diagnostic(f"{problem}, so it was moved to {move_away(copy)}", severity="warning")
    except InputError, OSError:
        message = f"{problem}, and Minecraft will load both. It could not be moved away"
        return Diagnostic(message, hint="Stop the server, and remove it.", severity="warning")


def _holds(pack: Path, sign: str) -> bool:
    """The file may be in an overlay."""
    try:
        if pack.is_dir():
            return (pack / "pack.mcmeta").is_file() and any((root / sign).is_file() for root in (pack, *pack.iterdir()))
        if pack.suffix != ".zip" or not pack.is_file():
            return False
        with zipfile.ZipFile(pack) as archive:
            names = archive.namelist()
    except OSError, zipfile.BadZipFile, ValueError, NotImplementedError:
        return False
    return "pack.mcmeta" in names and any(sign in (name, name.partition("/")[2]) for name in names)


def _added_by_hand(copy: Path) -> str:
    """One of the files that Minecraft reads."""
    files = read_pack(copy).files
    record = recorded(files[MANIFEST], copy) if MANIFEST in files else {}
    read = re.compile(r"(?:[\w.-]+/)?data/[a-z0-9_./-]+\.(?:json|mcfunction|nbt)")
    return next((name for name in files if name not in record and read.fullmatch(name)), "")
