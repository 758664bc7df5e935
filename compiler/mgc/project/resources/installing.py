"""Puts a game's resources into a world. A world has one resource pack, which all the games of mgc in it share."""

import hashlib
import os
import uuid
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.minecraft.releases.versions import Version
from mgc.project.resources import zips
from mgc.project.resources.merging import Clash, merged
from mgc.project.resources.pack import ResourcePack

type Warn = Callable[[Diagnostic], object]

_ID = str(uuid.uuid5(uuid.NAMESPACE_URL, "mgc:resources"))
_SENT = ".mgc-sent"
"""Beside the zip. It has the hash of an earlier form of that, which server.properties was seen to name."""


class Installation:
    """It is planned first, so that a clash with another game stops an install before anything has changed."""

    def __init__(self, place: Path, namespace: str, own: ResourcePack | None, in_the_world: Collection[str]) -> None:
        self._place, self._namespace, self._pack = place, namespace, own
        present = zips.read(place)
        self._is_foreign = present is None and os.path.lexists(place)
        self._taken_out: list[str] = []
        if present is None:
            return
        others = {game: files for game, files in present.games.items() if game != namespace and game in in_the_world}
        games = {**others, **(own.games if own else {})}
        self._taken_out = sorted(present.games.keys() - games.keys())
        if own:
            self._refuse_clashes(own.games[namespace], others)
        if own or self._taken_out:
            self._pack = ResourcePack(games, own.icon if own and not others else present.icon)

    def _refuse_clashes(self, own: Mapping[str, bytes], others: Mapping[str, Mapping[str, bytes]]) -> None:
        for game, files in others.items():
            for name in sorted(own.keys() & files.keys()):
                try:
                    merged(name, (files[name], own[name]))
                except Clash as clash:
                    fault = f"disagree about {clash} in" if clash.args else "have different files"
                    message = f"`{self._namespace}` and `{game}` {fault} {name}, and would share {self._place}"
                    hint = f"Change one of the games, or take `{game}` out of the world."
                    raise InputError(Diagnostic(message, hint=hint)) from None

    def carry_out(
        self,
        releases: Iterable[Version],
        server: Callable[[], Mapping[str, str] | None],
        write: Callable[[Mapping[str, bytes], Path], object],
        warn: Warn,
    ) -> Iterator[str]:
        """Gives what to tell the owner. `server` gives the properties of the server whose world it is, if any."""
        pack, path, beside = self._pack, self._place, self._place.with_name(f"{self._namespace}-resources.zip")
        if pack and self._is_foreign and not zips.has_all(path, pack.games[self._namespace]):
            path = beside
        else:
            yield from zips.clear_away(beside)
        if pack is None:
            return
        before = _sha1(path) if path.is_file() else None
        if path == beside or not self._is_foreign:
            write(pack.files(releases), path)
        if path == beside:
            message = f"{self._place} is someone else's resource pack, and a world has only one, so mgc left it alone"
            hint = f"Merge the `assets` folder of {path.name} into it, or turn that zip on in Minecraft's options."
            warn(Diagnostic(message, hint=hint, severity="warning"))
            yield f"Wrote {path}"
        elif self._is_foreign:
            yield f"{path} has the resources of {self._namespace} already"
        elif self._namespace in pack.games:
            others = ", ".join(sorted(pack.games.keys() - {self._namespace}))
            yield f"Installed the resource pack {path}{f', which also serves {others}' * bool(others)}"
        if self._taken_out:
            yield f"Took the resources of {', '.join(self._taken_out)} out of {path}"
        if (properties := server()) is not None:
            yield from _for_a_server(path, before, properties, warn) if pack.games else ()
        elif path == self._place and before != _sha1(path):
            yield "Reopen the world to load the resource pack."


def _sha1(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha1").hexdigest()


def _was_sent(path: Path, before: str | None, named: str) -> bool:
    """Whether the hash is of an earlier form of the zip. The owner may install again before entering the new one."""
    note = path.with_name(_SENT)
    with suppress(OSError):
        if named == before:
            note.write_bytes(named.encode())
        return bool(named) and note.read_bytes() == named.encode(errors="replace")
    return named == before


def _for_a_server(path: Path, before: str | None, properties: Mapping[str, str], warn: Warn) -> Iterator[str]:
    address, named = properties.get("resource-pack", ""), properties.get("resource-pack-sha1", "").lower()
    sha1, entered_id = _sha1(path), properties.get("resource-pack-id")
    if address and named == sha1:
        yield "server.properties names this resource pack already."
        return
    is_ours = bool(address) and (entered_id == _ID or _was_sent(path, before, named))
    if address and not is_ours:
        message = f"the server sends the resource pack {address}, and can send only one"
        hint = f"To keep that one too, merge the `assets` folder of {path.name} into it."
        warn(Diagnostic(message, hint=hint, severity="warning"))
    yield "A server does not send that file itself. Upload it, put these lines in server.properties, and restart:"
    yield f"resource-pack={address if is_ours else '<the address from which players download it>'}"
    yield f"resource-pack-sha1={sha1}"
    yield f"resource-pack-id={(is_ours and entered_id) or _ID}"
