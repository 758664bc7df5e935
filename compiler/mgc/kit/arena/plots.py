"""The design of a map that the pack builds by itself."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from mgc import BlockId, Blueprint, Pos
from mgc.kit.arena.sky_sites import TALLEST
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.blueprints import placed_block, require_blueprint
from mgc.lowlevel import CompileError
from mgc.maps.model import BlockMap

__library__ = "shared"


@dataclass(frozen=True)
class Plot:
    """A ready-to-play map. Its positions count from its lowest corner."""

    width: int
    height: int
    depth: int
    blueprint: Blueprint
    lobby: Pos
    start: Pos

    def __post_init__(self) -> None:
        if not (0 < self.width <= Area.WIDEST and 0 < self.depth <= Area.WIDEST and 0 < self.height <= TALLEST):
            raise CompileError(f"a plot is at most {Area.WIDEST} blocks wide and deep, and {TALLEST} high")
        require_blueprint(self.blueprint)
        for place in (self.lobby, self.start):
            require_position(place)
        for corner in (corner for _, *corners in self.blueprint for corner in corners):
            if not self._holds(corner):
                last = f"Pos({self.width - 1}, {self.height - 1}, {self.depth - 1})"
                raise CompileError(
                    f"Pos({corner.x}, {corner.y}, {corner.z}) lies outside the plot, where someone may have built",
                    f"Positions count from 0, so the last one is `{last}`.",
                )

    @cached_property
    def _blocks(self) -> BlockMap:
        """Every block of it."""
        boxes = ((placed_block(block), low._block(), high._block()) for block, low, high in self.blueprint)
        return BlockMap.from_boxes(boxes, (self.width, self.height, self.depth))

    @cached_property
    def _digest(self) -> str:
        """Sixteen hexadecimal digits. Worlds keep them, so they depend on nothing but what the author gave."""
        boxes = [(str(block), low._block(), high._block()) for block, low, high in self.blueprint]
        return hashlib.sha256(ascii((self.width, self.height, self.depth, boxes)).encode()).hexdigest()[:16]

    def _holds(self, place: Pos) -> bool:
        return 0 <= place.x < self.width and 0 <= place.y < self.height and 0 <= place.z < self.depth


def require_position(place: object) -> None:
    if not isinstance(place, Pos):
        numbers = place if isinstance(place, tuple) and len(place) == 3 else (1, 1, 1)
        raise CompileError(f"a place on a plot is a `Pos`, and not {place!r}", f"Write `Pos{numbers}`.")


def _walls(block: BlockId, low: int, high: int, bottom: int, top: int) -> Blueprint:
    sides = ((low, low, high, low), (low, high, high, high), (low, low, low, high), (high, low, high, high))
    return tuple((block, Pos(x0, bottom, z0), Pos(x1, top, z1)) for x0, z0, x1, z1 in sides)


COURTYARD = Plot(
    width=41,
    height=12,
    depth=41,
    blueprint=(
        ("moss_block", Pos(0, 0, 0), Pos(40, 0, 40)),
        ("light", Pos(1, 4, 1), Pos(39, 4, 39)),  # No monster spawns under it.
        *_walls("stone_bricks", 0, 40, 1, 2),
        *_walls("barrier", 0, 40, 3, 11),
        *(("mossy_cobblestone", Pos(x, 1, z), Pos(x + 4, 3, z + 4)) for x in (7, 29) for z in (7, 29)),
        *(("oak_planks", Pos(16, 1, z), Pos(24, 2, z)) for z in (9, 31)),
        *(("oak_planks", Pos(x, 1, 16), Pos(x, 2, 24)) for x in (9, 31)),
        ("glass", Pos(15, 8, 15), Pos(25, 8, 25)),
        *_walls("glass", 15, 25, 9, 11),
    ),
    lobby=Pos(20, 9, 20),
    start=Pos(20, 1, 20),
)
