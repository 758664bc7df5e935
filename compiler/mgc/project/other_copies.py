"""Finds the games in a world's other packs. Minecraft would mix a second copy's functions with the new ones."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.minecraft.packs import read_pack
from mgc.project.keeping import move_away
from mgc.project.manifests import MANIFEST, recorded

_LOAD = "mgc/load"


def copies_of(namespace: str, target: Path) -> Iterator[Path]:
    for path in sorted(target.parent.glob("*")):
        if path.resolve() != target.resolve() and namespace in _games_with(_LOAD, path):
            yield path


def games_in(datapacks: Path) -> set[str]:
    return {game for pack in datapacks.glob("*") for game in _games_with(_LOAD, pack)}


def never_dormant(pack: Path) -> Iterator[Diagnostic]:
    """Warns of each game in it that the first release built."""
    for game in sorted(_games_with(_LOAD, pack) - _games_with("mgc/dormant/load", pack)):
        message = f"{pack} is from the first release of mgc, and can stop a later Minecraft from loading this world"
        yield Diagnostic(message, hint=f"Install `{game}` again before you upgrade Minecraft.", severity="warning")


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


def is_from_a_build(copy: Path) -> bool:
    """Whether a build could replace it, which it cannot where someone has merged the game into another pack."""
    try:
        return MANIFEST in read_pack(copy).files
    except InputError:
        return False


def _games_with(function: str, pack: Path) -> set[str]:
    """It may be in an overlay. Like the game, it takes only folders and zips with a `pack.mcmeta` for packs."""
    sign = f"data/*/function/{function}.mcfunction"
    try:
        if pack.is_dir():
            found = (path for pattern in ("pack.mcmeta", sign, f"*/{sign}") for path in pack.glob(pattern))
            names = [path.relative_to(pack).as_posix() for path in found]
        elif pack.suffix == ".zip" and pack.is_file():
            with zipfile.ZipFile(pack) as archive:
                names = archive.namelist()
        else:
            return set()
    except OSError, zipfile.BadZipFile, ValueError, NotImplementedError:
        return set()
    pattern = re.compile(rf"(?:[^/]+/)?data/([^/]+)/function/{function}\.mcfunction")
    return {named[1] for name in names if (named := pattern.fullmatch(name))} if "pack.mcmeta" in names else set()


def _added_by_hand(copy: Path) -> str:
    """One of the files that Minecraft reads."""
    files = read_pack(copy).files
    record = recorded(files[MANIFEST], copy) if MANIFEST in files else {}
    read = re.compile(r"(?:[\w.-]+/)?data/[a-z0-9_./-]+\.(?:json|mcfunction|nbt)")
    return next((name for name in files if name not in record and read.fullmatch(name)), "")
