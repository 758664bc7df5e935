"""Finds a world and its release, and puts a pack into it."""

import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.minecraft.packs import read_pack
from mgc.minecraft.releases.names import READ_AT_START
from mgc.minecraft.releases.versions import VERSIONS, Version
from mgc.project.incremental_output import Updater


@dataclass(frozen=True)
class WorldFolder:
    folder: Path

    @classmethod
    def find(cls, path: Path) -> WorldFolder:
        """`path` is a world, its `datapacks` folder, or a server's folder."""
        candidates = [path, path / _level_name(path), *([path.resolve().parent] if path.name == "datapacks" else [])]
        for folder in candidates:
            if (folder / "level.dat").is_file():
                return cls(folder)
        hint = "Name a world, or a server that has been started once."
        raise InputError(Diagnostic(f"there is no level.dat in {path} or {candidates[1]}", hint=hint))

    def version(self) -> Version:
        import nbtlib

        level, hint = self.folder / "level.dat", "To build for another release anyway, give `--minecraft`."
        try:
            name = str(nbtlib.load(level)[""]["Data"]["Version"]["Name"])
        except Exception:
            raise InputError(Diagnostic(f"{level} does not say which release saved it", hint=hint)) from None
        for version in VERSIONS.values():
            if name == version.name or name.startswith(f"{version.name}."):
                return version
        message = f"{self.folder} was last opened in Minecraft {name}, and mgc builds for {', '.join(VERSIONS)}"
        raise InputError(Diagnostic(message, hint=hint))

    def install(self, namespace: str, files: Mapping[str, bytes], updater: Updater) -> tuple[Path, list[str]]:
        """Replaces the old copy, folder or zip. Gives where it is, and the changed files that need a restart."""
        folder = self.folder / "datapacks" / namespace
        archive = folder.with_name(f"{namespace}.zip")
        if folder.exists() and archive.exists():
            raise InputError(Diagnostic(f"both {folder} and {archive} exist", hint="Remove one."))
        target = archive if archive.exists() else folder
        try:
            old = (updater.known(target) or read_pack(target).files) if target.exists() else {}
        except InputError, OSError, zipfile.BadZipFile:
            old = {}  # Writing says what is wrong with it.
        updater.write(files, target)
        changed = (path for path in sorted({*old, *files}) if old.get(path) != files.get(path))
        return target, [path for path in changed if _is_read_at_start(path)]


def _level_name(server: Path) -> str:
    properties = server / "server.properties"
    for line in properties.read_text("utf-8-sig", errors="replace").splitlines() if properties.is_file() else ():
        key, _, value = line.partition("=")
        if key.strip() == "level-name" and value.strip():
            # Java escapes some characters, and older servers all that are not ASCII.
            return value.strip().encode("ascii", "backslashreplace").replace(b"\\:", b":").decode("unicode_escape")
    return "world"


def _is_read_at_start(path: str) -> bool:
    inside = path.split("/", 2)[-1] if path.startswith("data/") else ""
    return inside.startswith(tuple(f"{kind}/" for kind in (*READ_AT_START, "worldgen")))
