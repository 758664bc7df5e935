"""The resource pack of one game, or of all the games in a world."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from mgc.backend.files import as_json
from mgc.minecraft.releases.versions import Version
from mgc.project.resources.merging import merged

INDEX = "mgc-games.json"
"""Lists the files of each game, so that installing one keeps those of the others."""


@dataclass(frozen=True)
class ResourcePack:
    games: Mapping[str, Mapping[str, bytes]]
    """The files under `assets/` of each game, by their paths in the pack."""
    icon: bytes

    def files(self, releases: Iterable[Version]) -> dict[str, bytes]:
        """All that the zip holds, for clients of these releases."""
        import beet

        known = beet.ResourcePack.pack_format_registry
        formats = [known[tuple(map(int, release.name.split(".")))] for release in sorted(releases)]
        first, last = (list(found) if isinstance(found, tuple) else [found, 0] for found in (formats[0], formats[-1]))
        description = f"Resources of {', '.join(sorted(self.games))}"
        metadata = {"pack": {"description": description, "min_format": first, "max_format": last[0]}}
        index = {game: sorted(files) for game, files in sorted(self.games.items())}
        files = {}
        for path in {path for own in self.games.values() for path in own}:
            parts = {game: own[path] for game, own in sorted(self.games.items()) if path in own}
            files[path] = merged(path, parts.values())
            files |= {part_of(game, path): data for game, data in parts.items() if data != files[path]}
        files |= {"pack.mcmeta": as_json(metadata), "pack.png": self.icon, INDEX: as_json(index)}
        return dict(sorted(files.items()))


def part_of(game: str, path: str) -> str:
    """Where the zip keeps a game's own share of a merged file. Minecraft does not look there."""
    return f"mgc-parts/{game}/{path}"
