"""The Java Edition releases that mgc knows."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Version:
    """There is one object for each release. Every table is looked up by it, and that is fastest by identity."""

    pack_format: tuple[int, int]
    data_version: int
    name: str

    def __lt__(self, other: Version) -> bool:
        return self.data_version < other.data_version

    def __ge__(self, other: Version) -> bool:
        return self.data_version >= other.data_version

    def __reduce__(self) -> tuple[object, ...]:
        return _named, (self.name,)

    def __str__(self) -> str:
        return self.name


V1_21_11 = Version((94, 1), 4671, "1.21.11")
V26_1 = Version((101, 1), 4786, "26.1")
V26_2 = Version((107, 1), 4903, "26.2")
V26_3 = Version((121, 0), 5023, "26.3")

VERSIONS = {version.name: version for version in (V1_21_11, V26_1, V26_2, V26_3)}
LATEST = V26_3
CHOICES = {name: (version,) for name, version in VERSIONS.items()} | {"all": tuple(VERSIONS.values())}
"""The releases that a pack can be built for, by what `--minecraft` calls them."""
PREVIEWED_FORMAT = 128
"""The data pack format of 26.4's pre-release, which is the last whose changes are known."""
REMOVED_SOUND = "minecraft:intentionally_empty"
"""26.4 has no such sound event."""
BLOCK_STATE_RENAMED = 5006
"""From this data version, a block state has `id` and `properties` in place of `Name` and `Properties`."""


def spelled_range(versions: Sequence[Version]) -> str:
    """Releases that follow one another, oldest first."""
    return f"{versions[0]} to {versions[-1]}" if len(versions) > 1 else str(versions[0])


def _named(name: str) -> Version:
    return VERSIONS[name]
