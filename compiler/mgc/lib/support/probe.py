"""A marker that stands in for someone's eyes for a moment. Reading it is far cheaper than reading a player."""

from mgc.lang.coordinates import Coordinate, heading, rounded_down
from mgc.lowlevel import SCRATCH, Actor, change, query

__library__ = "inline"

PROBE = "6d6763-0-0-0-72"
"""Its UUID, by which the game finds it without a search."""
_DATA = "{UUID:[I;7169891,0,0,114]}"
_SAVED = SCRATCH.at("probe")


class Probe:
    """Inside the `with` block, which must not wait, it exists if the viewer is present in a loaded chunk."""

    def __init__(self, viewer: Actor) -> None:
        self._eyes = t"as {viewer} at @s anchored eyes positioned ^ ^ ^ if loaded ~ ~ ~"

    def __enter__(self) -> Probe:
        change(t"summon minecraft:marker ~ ~ ~ {_DATA:raw}", context=self._eyes)
        self.rewind()
        return self

    def __exit__(self, *_: object) -> None:
        change(t"kill {PROBE}")

    @property
    def exists(self) -> bool:
        return query(t"execute if entity {PROBE}") > 0

    def rewind(self) -> None:
        change(t"tp {PROBE} ~ ~ ~ ~ ~", context=self._eyes)

    def position(self) -> tuple[Coordinate, ...]:
        _SAVED.remove()
        change(t"data modify {_SAVED} set from entity {PROBE}", costly="only data gives a position as numbers")
        return tuple(rounded_down(_SAVED.at(f"Pos[{axis}]")) for axis in range(3))

    def read(self) -> tuple[tuple[Coordinate, ...], tuple[int, ...]]:
        """Where it is, and where it looks, in thousandths."""
        return self.position(), tuple((part + 500) // 1000 for part in heading(_SAVED.at("Rotation")))
