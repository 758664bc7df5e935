"""Finds a world and its release, and puts a pack into it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.base.text_files import TextFile
from mgc.minecraft.releases.versions import VERSIONS, Version
from mgc.project.incremental_output import Updater
from mgc.project.other_copies import copies_of, is_from_a_build, never_dormant, retire
from mgc.project.restarts import read_at_start

_ANYWAY = "To build for another release anyway, give `--minecraft`."
_WOULD_SLEEP = "A pack for another release would do nothing there."
_UPGRADE = "Upgrade mgc if that release is newer, and Minecraft if it is older."


class UnknownRelease(InputError):
    """A world is from a release that mgc does not build for."""


@dataclass(frozen=True)
class WorldFolder:
    folder: Path
    remarks: tuple[Diagnostic, ...] = ()
    """Why this may not be the folder that the owner had in mind."""

    @classmethod
    def find(cls, path: Path) -> WorldFolder:
        """`path` is a world, its `datapacks` folder, or a server's folder."""
        for folder in (path, *[path.resolve().parent] * (path.resolve().name == "datapacks")):
            if _is_a_world(folder):
                return cls._with_the_packs_of(folder)
        if _is_a_world(played := path / (_level_name(path) or "world")):
            return cls(played)
        hint = "Name a server that has been started once, or the world's own folder."
        raise InputError(Diagnostic(f"there is no level.dat in `{path}` or `{played}`", hint=hint))

    @classmethod
    def holding(cls, pack: Path) -> WorldFolder | None:
        """The world in whose `datapacks` folder it lies, if any."""
        folder = pack.parent.resolve()
        return cls(folder.parent) if folder.name == "datapacks" and _is_a_world(folder.parent) else None

    @classmethod
    def _with_the_packs_of(cls, folder: Path) -> WorldFolder:
        """Paper and Spigot give each dimension a folder with a level.dat, and read the packs of only the first."""
        real, played = folder.resolve(), None
        with suppress(InputError):  # The owner has named a world, so the server's file is only a second opinion.
            played = _level_name(real.parent)
        if played and (real.parent / played).resolve() == real:
            return cls(folder)
        main = (folder if folder.name == real.name else real).parent / re.sub("_(nether|the_end)$", "", real.name)
        if main.name != real.name and _is_a_world(main):
            if played == main.name:
                message = (
                    f"{folder} is a dimension of {main}, and the server reads packs only there, so the pack goes there"
                )
                return cls(main, (Diagnostic(message, severity="warning"),))
            message = f"{folder} looks like a dimension of {main}, and Paper reads packs only from the main world"
            return cls(folder, (Diagnostic(message, hint=f"If so, install into {main}.", severity="warning"),))
        if played:
            message = f"server.properties names the world `{played}`, so the server reads no packs from {folder}"
            hint = "Name the server's folder, or change `level-name`."
            return cls(folder, (Diagnostic(message, hint=hint, severity="warning"),))
        return cls(folder)

    @cached_property
    def _level(self) -> Any:
        from mgc.maps import binary_reader
        from mgc.maps.errors import MapError

        path = self.folder / "level.dat"
        try:
            with path.open("rb") as file:
                return binary_reader.read(file).get("Data")
        except OSError as error:
            raise InputError(Diagnostic(f"{path} cannot be read: {error.strerror}", hint=_ANYWAY)) from None
        except MapError:
            limits = (
                f"{binary_reader.MOST_VALUES:,} values, {binary_reader.MOST_ARRAY_BYTES >> 20} MiB "
                f"or {binary_reader.DEEPEST} levels of nesting"
            )
            message = f"{path} is damaged, or has more than mgc reads: {limits}"
            raise InputError(Diagnostic(message, hint=_ANYWAY)) from None

    def version(self) -> Version:
        match self._level:
            case {"Version": {"Name": str(name)}}:
                for version in VERSIONS.values():
                    if name == version.name or name.startswith(f"{version.name}."):
                        return version
                message = (
                    f"{self.folder} was last opened in Minecraft {name[:40]}, and mgc builds for {', '.join(VERSIONS)}"
                )
                raise UnknownRelease(Diagnostic(message, hint=f"{_WOULD_SLEEP} {_UPGRADE}"))
        raise InputError(Diagnostic(f"{self.folder / 'level.dat'} does not say which release saved it", hint=_ANYWAY))

    def version_among(self, covered: Sequence[Version], warn: Callable[[Diagnostic], object]) -> Version:
        """The release as which the world will read a pack, or else the pack's oldest."""
        try:
            if (own := self.version()) in covered:
                return own
            message = f"{self.folder} was last opened in Minecraft {own}, which the pack does not cover"
            warn(Diagnostic(message, hint="The pack will do nothing there.", severity="warning"))
        except UnknownRelease as error:
            warn(replace(error.diagnostics[0], hint="The pack will do nothing there.", severity="warning"))
        except InputError:
            pass  # With `--minecraft`, a level.dat need not be readable.
        return covered[0]

    def resource_pack(self, assumed: Version) -> Path:
        """Where the release that last opened it looks. 26.1 moves the file when it opens an older world."""
        release = assumed.name
        with suppress(InputError):  # With `--minecraft`, a level.dat need not be readable.
            match self._level:
                case {"Version": {"Name": str(name)}}:
                    release = name
        return self.folder / ("resources.zip" if release.startswith("1.") else "resourcepacks/resources.zip")

    def install(
        self,
        namespace: str,
        files: Mapping[str, bytes],
        version: Version,
        updater: Updater,
        warn: Callable[[Diagnostic], object],
    ) -> tuple[Path, list[str]]:
        """Replaces the old copy, folder or zip. Gives where it is, and the changed files that need a restart."""
        target, disabled = self.place_of(namespace), set(self._disabled_packs())
        copies = self.other_copies(namespace, target)
        before = read_at_start([*copies, target], version)
        updater.write(files, target)
        for warning in (*self.remarks, *(retire(copy, namespace) for copy in copies)):
            warn(warning)
        for pack in sorted(target.parent.iterdir()):
            for warning in never_dormant(pack) if f"file/{pack.name}" not in disabled else ():
                warn(warning)
        if f"file/{target.name}" in disabled:
            hint = f'Run /datapack enable "file/{target.name}".'
            warn(
                Diagnostic(f"{target.name} was turned off when the world was last saved", hint=hint, severity="warning")
            )
        after = read_at_start([*copies, target], version)
        return target, sorted({f"data/{name}" for name, _ in before.items() ^ after.items()})

    def place_of(self, namespace: str) -> Path:
        """Where its pack goes. A copy that is on goes before one that is off, so that the game stays on."""
        folder = self.folder / "datapacks" / namespace
        archive = folder.with_name(f"{namespace}.zip")
        usual = archive if archive.exists() and not folder.exists() else folder
        if f"file/{usual.name}" not in self._disabled_packs():
            return usual
        copies = sorted(self.other_copies(namespace, usual), key=lambda copy: copy != archive)
        return next(filter(is_from_a_build, copies), usual)

    def other_copies(self, namespace: str, pack: Path) -> list[Path]:
        """Those beside it that the world has not turned off."""
        return [copy for copy in copies_of(namespace, pack) if f"file/{copy.name}" not in self._disabled_packs()]

    def _disabled_packs(self) -> Iterator[str]:
        with suppress(InputError):  # With `--minecraft`, a level.dat need not be readable.
            match self._level:
                case {"DataPacks": {"Disabled": list(names)}}:
                    yield from map(str, names)


def _is_a_world(folder: Path) -> bool:
    return (folder / "level.dat").is_file()


def server_properties(world: WorldFolder, named: Path) -> Mapping[str, str] | None:
    """Those of the server whose world it is, if any. `named` is the folder that led to it."""
    with suppress(InputError):  # It is still a server.
        found = map(_properties, (named, world.folder.resolve().parent))
        return next((properties for properties in found if properties is not None), None)
    return {}


def _level_name(server: Path) -> str | None:
    """None if this is no server's folder."""
    if (properties := _properties(server)) is None:
        return None
    if "\N{REPLACEMENT CHARACTER}" in (name := properties.get("level-name") or "world"):
        file = TextFile(server / "server.properties", errors="replace")
        line = max((n for n, text in enumerate(file.lines, 1) if text.lstrip().startswith("level-name")), default=1)
        hint = "Save the file as UTF-8, or name the world's own folder."
        raise InputError(Diagnostic("the name of the world is not UTF-8", file.line(line), hint))
    return name


def _properties(server: Path) -> dict[str, str] | None:
    """None if this is no server's folder."""
    if not (path := server / "server.properties").is_file():
        return None
    import javaproperties

    file = TextFile(path, errors="replace")  # A stray byte in the `motd` must not stop an install.
    try:
        return javaproperties.loads(file.text)
    except javaproperties.InvalidUEscapeError as error:
        line = file.line_at(max(file.text.find(error.escape), 0))
        hint = "Write a path with `/`, or double each backslash."
        raise InputError(Diagnostic(f"`{error.escape}` is no escape that Java reads", line, hint)) from None
