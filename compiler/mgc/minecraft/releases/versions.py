"""The Java Edition releases that mgc knows."""

from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Version:
    pack_format: tuple[int, int]
    data_version: int
    name: str

    def __hash__(self) -> int:
        """Every table is looked up by release, and hashing all the fields each time shows in a profile."""
        return self.data_version

    def __str__(self) -> str:
        return self.name


V1_21_11 = Version((94, 1), 4671, "1.21.11")
V26_1 = Version((101, 1), 4786, "26.1")
V26_2 = Version((107, 1), 4903, "26.2")
V26_3 = Version((121, 0), 5023, "26.3")

VERSIONS = {version.name: version for version in (V1_21_11, V26_1, V26_2, V26_3)}
LATEST = V26_3
BLOCK_STATE_RENAMED = 5006
"""From this data version, a block state has `id` and `properties` in place of `Name` and `Properties`."""
