"""Boxes of blocks whose place is chosen in the game. Long jobs on them are spread over ticks."""

from string.templatelib import Template

from mgc.lang.declarations import resource_id, shared
from mgc.lang.ids import BlockId
from mgc.lang.places import Pos, Spot
from mgc.lang.primitives import attempt, change, query
from mgc.lang.state import saved
from mgc.lang.time import sleep
from mgc.lang.undo import Undoable

type Blueprint = tuple[tuple[BlockId, Pos, Pos], ...]
"""A block and two corners, counted from an area's lowest corner, for each box to fill."""

_MOST_BLOCKS_AT_ONCE = 32768
_LITTER = ("item", "experience_orb", "#arrows")


class Area(Undoable):
    """Its methods load its chunks as needed. `close` lets go of those that were not forced already."""

    dimension: str = saved("")
    x: int = saved(0)
    y: int = saved(0)
    z: int = saved(0)
    width: int = saved(0)
    height: int = saved(0)
    depth: int = saved(0)

    WIDEST = 128

    @property
    def placed(self) -> bool:
        return self.width > 0

    @shared
    def place(self, x: int, y: int, z: int, width: int, height: int, depth: int) -> None:
        """In the overworld. Neither `width` nor `depth` may be above `WIDEST`."""
        self.dimension = "minecraft:overworld"
        self.x, self.y, self.z, self.width, self.height, self.depth = x, y, z, width, height, depth

    def span(self, first: Spot, second: Spot) -> None:
        x, y, z = min(first.x, second.x), min(first.y, second.y), min(first.z, second.z)
        self.place(x, y, z, abs(first.x - second.x) + 1, abs(first.y - second.y) + 1, abs(first.z - second.z) + 1)
        self.dimension = first.dimension

    def forget(self) -> None:
        self.width = 0

    @property
    def _there(self) -> Template:
        return t"in {self.dimension:paste}"

    @property
    def corner(self) -> Template:
        """An `execute` context at the middle of the floor of its lowest block. It must be in the overworld."""
        return t"in minecraft:overworld positioned {self.x} {self.y} {self.z}"

    @shared
    def _hold(self) -> bool:
        """Forces the chunks, and tells whether they have all arrived."""
        arrived = True
        for x in range(self.x - self.x % 16, self.x + self.width, 16):
            for z in range(self.z - self.z % 16, self.z + self.depth, 16):
                if attempt(t"forceload add {x} {z}", context=self._there):
                    self._on_close(t"execute {self._there:raw} run forceload remove {x} {z}")
                if not query(t"execute if loaded {x} 0 {z}", context=self._there):
                    arrived = False
        return arrived

    async def load(self) -> None:
        while not self._hold():
            await sleep(2)

    def _slab(self, bottom: int) -> Template:
        top = min(bottom + self._slab_height, self.height) - 1
        return t"{self.x} {self.y + bottom} {self.z} {self.x + self.width - 1} {self.y + top} {self.z + self.depth - 1}"

    @property
    def _slab_height(self) -> int:
        return _MOST_BLOCKS_AT_ONCE // (self.width * self.depth)

    async def is_empty(self) -> bool:
        for bottom in range(0, self.height, self._slab_height):
            await self.load()
            # Comparing a box with itself counts its blocks that are not air.
            itself = t"{self._slab(bottom):raw} {self.x} {self.y + bottom} {self.z}"
            if query(t"execute if blocks {itself:raw} masked", context=self._there):
                return False
            await sleep(1)
        return True

    async def erase(self) -> None:
        for bottom in range(0, self.height, self._slab_height):
            await self.load()
            change(t"fill {self._slab(bottom):raw} minecraft:air strict", context=self._there)
            await sleep(1)

    async def copy_to(self, other: Area) -> None:
        """The other area is as large. No block is updated, so nothing flows, falls or pops off."""
        for bottom in range(0, self.height, self._slab_height):
            while not (self._hold() & other._hold()):
                await sleep(2)
            source = t"from {self.dimension:paste} {self._slab(bottom):raw}"
            change(t"clone {source:raw} to {other.dimension:paste} {other.x} {other.y + bottom} {other.z} strict")
            await sleep(1)

    def build(self, blueprint: Blueprint) -> None:
        """It must be loaded, and in the overworld."""
        _build(self.x, self.y, self.z, blueprint)

    def sweep(self) -> None:
        """Removes the items, arrows and experience that lie in it. It must be loaded."""
        box = t"x={self.x},y={self.y},z={self.z},dx={self.width - 1},dy={self.height - 1},dz={self.depth - 1}"
        for kind in _LITTER:
            change(t"kill @e[type={kind},{box:raw}]", context=self._there)


@shared
def _build(x: int, y: int, z: int, blueprint: Blueprint) -> None:
    for block, low, high in blueprint:
        corners = t"~{low.x} ~{low.y} ~{low.z} ~{high.x} ~{high.y} ~{high.z}"
        change(
            t"fill {corners:raw} {resource_id(block, 'block')}",
            context=t"in minecraft:overworld positioned {x} {y} {z}",
        )
