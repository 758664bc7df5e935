"""A marker that stands in for someone's eyes for a moment. Reading it is far cheaper than reading a player."""

from mgc.lang.actors import Actor
from mgc.lang.primitives import change, from_thousandths, query
from mgc.lang.storage import SCRATCH
from mgc.lang.vectors import Vec, direction_of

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

    def read(self) -> tuple[Vec, Vec]:
        """Where it is, and where it looks."""
        _SAVED.remove()
        change(t"data modify {_SAVED} set from entity {PROBE}")
        x, y, z = (_number("Pos", axis) for axis in range(3))
        return Vec(x, y, z), direction_of(_number("Rotation", 0), _number("Rotation", 1))


def _number(key: str, index: int) -> float:
    return from_thousandths(query(t"data get {_SAVED}.{key}[{index}] 1000"))
