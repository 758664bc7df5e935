"""Puts a game's resources into a world. A world has one resource pack, which all the games of mgc in it share."""

import hashlib
import json
import os
import uuid
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.minecraft.packs import read_pack
from mgc.minecraft.releases.versions import Version
from mgc.project.resources.pack import INDEX, ResourcePack

type Warn = Callable[[Diagnostic], object]


class Installation:
    """It is planned first, so that a clash with another game stops an install before anything has changed."""

    def __init__(self, place: Path, namespace: str, own: ResourcePack | None) -> None:
        self._place, self._path, self._namespace, self._pack = place, place, namespace, own
        if not os.path.lexists(place):
            return
        if (present := _read(place)) is None:
            self._path = place.with_name(f"{namespace}-resources.zip")
        elif own or namespace in present.games:
            others = {game: files for game, files in present.games.items() if game != namespace}
            if own:
                self._refuse_clashes(own.games[namespace], others)
            icon = own.icon if own and not others else present.icon
            self._pack = ResourcePack({**others, **(own.games if own else {})}, icon)

    def _refuse_clashes(self, own: Mapping[str, bytes], others: Mapping[str, Mapping[str, bytes]]) -> None:
        for game, files in others.items():
            if name := next((name for name, data in own.items() if files.get(name, data) != data), None):
                message = f"`{self._namespace}` and `{game}` have different files {name}, and would share {self._place}"
                hint = f"Rename one of the files. If `{game}` is no longer played there, delete the zip."
                raise InputError(Diagnostic(message, hint=hint))

    def carry_out(
        self,
        releases: Iterable[Version],
        server: Callable[[], Mapping[str, str] | None],
        write: Callable[[Mapping[str, bytes], Path], object],
        warn: Warn,
    ) -> Iterator[str]:
        """Gives what to tell the owner. `server` gives the properties of the server whose world it is, if any."""
        pack, path = self._pack, self._path
        if pack is None:
            return
        before = _sha1(path) if path.is_file() else None
        write(pack.files(releases), path)
        others = ", ".join(sorted(pack.games.keys() - {self._namespace}))
        if path != self._place:
            message = f"{self._place} is someone else's resource pack, and a world has only one, so mgc left it alone"
            hint = f"Merge {path.name} into it, or turn that on as a resource pack in Minecraft's options."
            warn(Diagnostic(message, hint=hint, severity="warning"))
            yield f"Wrote {path}"
        elif self._namespace in pack.games:
            yield f"Installed the resource pack {path}{f', which also serves {others}' * bool(others)}"
        else:
            yield f"Took the resources of {self._namespace} out of {path}"
        if (properties := server()) is not None:
            yield from _for_a_server(pack, _sha1(path), properties, warn)
        elif path == self._place and before != _sha1(path):
            yield "Reopen the world to load the resource pack."


def _read(path: Path) -> ResourcePack | None:
    """None if mgc did not make it."""
    try:
        with zipfile.ZipFile(path) as archive:
            archive.getinfo(INDEX)  # A stranger's pack may be large, and is not read further.
        files = read_pack(path).files
        index = json.loads(files[INDEX])
        games = {game: {name: files[name] for name in names if name in files} for game, names in index.items()}
        return ResourcePack(games, files["pack.png"])
    except OSError, zipfile.BadZipFile, InputError, KeyError, ValueError, TypeError, AttributeError:
        return None


def _sha1(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha1").hexdigest()


def _for_a_server(pack: ResourcePack, sha1: str, properties: Mapping[str, str], warn: Warn) -> Iterator[str]:
    address = properties.get("resource-pack", "")
    if not pack.games:
        return
    if address and properties.get("resource-pack-sha1", "").lower() == sha1:
        yield "server.properties names this resource pack already."
        return
    ids = [str(uuid.uuid5(uuid.NAMESPACE_URL, f"mgc:{game}")) for game in sorted(pack.games)]
    is_ours = bool(address) and properties.get("resource-pack-id") in ids
    if address and not is_ours:
        message = f"the server sends the resource pack {address}, and can send only one"
        warn(Diagnostic(message, hint="To keep that one too, merge the two.", severity="warning"))
    yield "A server does not send that file itself. Upload it, put these lines in server.properties, and restart:"
    yield f"resource-pack={address if is_ours else '<the address from which players download it>'}"
    yield f"resource-pack-sha1={sha1}"
    yield f"resource-pack-id={properties['resource-pack-id'] if is_ours else ids[0]}"
