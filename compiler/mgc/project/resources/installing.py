"""Puts a game's resources into a world. A world has one resource pack, which all the games of mgc in it share."""

import hashlib
import json
import uuid
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.minecraft.packs import read_pack
from mgc.minecraft.releases.versions import Version
from mgc.project.resources.pack import INDEX, ResourcePack

type Write = Callable[[Mapping[str, bytes], Path], object]


def place_in(world: Path, saved_by: str) -> Path:
    """Where a release looks. 26.1 moves the file when it opens an older world."""
    return world / ("resources.zip" if saved_by.startswith("1.") else "resourcepacks/resources.zip")


def _installed(path: Path) -> ResourcePack | None:
    """None if mgc did not make it."""
    try:
        with zipfile.ZipFile(path) as archive:
            archive.getinfo(INDEX)  # A stranger's pack may be large, and is not read further.
        files = read_pack(path).files
        games = {
            game: {name: files[name] for name in names if name in files}
            for game, names in json.loads(files[INDEX]).items()
        }
        return ResourcePack(games, files["pack.png"])
    except OSError, zipfile.BadZipFile, InputError, KeyError, ValueError, TypeError, AttributeError:
        return None


def combined(path: Path, namespace: str, own: ResourcePack | None) -> ResourcePack | None:
    """What to write at `path`, with this game's files replaced. None if that is to be left alone."""
    if not (path.exists() or path.is_symlink()):
        return own
    present = _installed(path)
    if present is None or (own is None and namespace not in present.games):
        return None
    others = {game: files for game, files in present.games.items() if game != namespace}
    if own is None:
        return ResourcePack(others, present.icon)
    for game, files in others.items():
        for name, data in own.games[namespace].items():
            if files.get(name, data) != data:
                message = f"`{namespace}` and `{game}` have different files {name}, and a world has one resource pack"
                raise InputError(Diagnostic(message, hint=f"Rename one, or make them the same. The pack is {path}."))
    return ResourcePack({**others, **own.games}, present.icon if others else own.icon)


def install(
    path: Path,
    namespace: str,
    own: ResourcePack | None,
    releases: Iterable[Version],
    server: Mapping[str, str] | None,
    write: Write,
) -> Iterator[str]:
    """Gives what to tell the owner. `server` has the properties of the server whose world it is."""
    pack, is_in_place = combined(path, namespace, own), True
    if pack is None:
        if own is None:
            return
        yield f"warning: {path} is someone else's resource pack, so mgc left it alone. A world has only one."
        pack, path, is_in_place = own, path.with_name(f"{namespace}-resources.zip"), False
    before = _sha1(path) if path.is_file() else None
    write(pack.files(releases), path)
    if own is None:
        yield f"Took the resources of {namespace} out of {path}"
    else:
        others = ", ".join(sorted(pack.games.keys() - {namespace}))
        yield f"{'Installed' if is_in_place else 'Wrote'} {path}{f', which also serves {others}' * bool(others)}"
    if server is not None:
        yield from _for_a_server(pack, _sha1(path), server)
    elif not is_in_place:
        yield "Merge the two, or copy this one to .minecraft/resourcepacks and turn it on in the game's options."
    elif before != _sha1(path):
        yield "Reopen the world to load the resource pack."


def _sha1(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha1").hexdigest()


def _for_a_server(pack: ResourcePack, sha1: str, properties: Mapping[str, str]) -> Iterator[str]:
    address = properties.get("resource-pack", "")
    if address and properties.get("resource-pack-sha1", "").lower() == sha1:
        yield "server.properties names this resource pack already."
        return
    ids = [str(uuid.uuid5(uuid.NAMESPACE_URL, f"mgc:{game}")) for game in sorted(pack.games) or [""]]
    is_ours = bool(address) and properties.get("resource-pack-id") in ids
    yield "A server does not send that file itself. Upload it, put these lines in server.properties, and restart:"
    yield f"resource-pack={address if is_ours else '<the address from which players download it>'}"
    yield f"resource-pack-sha1={sha1}"
    yield f"resource-pack-id={properties['resource-pack-id'] if is_ours else ids[0]}"
    if address and not is_ours:
        yield f"warning: the server now sends {address}, and can send only one pack. To keep that one, merge the two."
