"""Boxes of blocks whose place is chosen in the game. Long jobs on them are spread over ticks."""

from string.templatelib import Template

from mgc.lang.places import Spot
from mgc.lang.state import saved
from mgc.lang.waiting import sleep
from mgc.lib.blocks import bulk_changes, sites
from mgc.lib.blocks.blueprints import Blueprint, placed_block
from mgc.lib.blocks.sites import Use
from mgc.lib.support.chunk_leases import Lease
from mgc.lowlevel import change, shared

__library__ = "inline"


class Area(Lease):
    """Its methods load its chunks as needed. `close` lets go of them."""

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

    def cover(self, other: Area) -> None:
        self.place(*other._box)
        self.dimension = other.dimension

    def forget(self) -> None:
        self.width = 0

    @property
    def corner(self) -> Template:
        """An `execute` context at the middle of the floor of its lowest block. It must be in the overworld."""
        return t"in minecraft:overworld positioned {self.x} {self.y} {self.z}"

    @property
    def _box(self) -> tuple[int, int, int, int, int, int]:
        return self.x, self.y, self.z, self.width, self.height, self.depth

    @shared
    def hold(self) -> bool:
        """Forces the chunks, and tells whether they have all arrived."""
        return self._force_in(self.dimension, self.x, self.z, self.width, self.depth)

    async def load(self) -> None:
        while not self.hold():
            await sleep(2)

    def is_empty(self) -> bool:
        """It must be in the overworld."""
        self.hold()
        return bulk_changes.is_air(*self._box)

    @shared
    def claim(self, use: int) -> None:
        """Keeps other sites off it until `give_up` or `vacate`. Sites are only in the overworld."""
        if self.dimension == "minecraft:overworld":
            self._name_the_site()
            sites.claim(use, *self._box)

    def _name_the_site(self) -> None:
        change(t'data modify {sites.NAME} set value "{self.unique_id:raw}"')

    def give_up(self) -> None:
        sites.give_up(self.unique_id)

    def meets(self, most: int, *, foreign: bool = False) -> bool:
        """Whether a claim with a use up to `most` reaches into it. With `foreign`, this pack's do not count."""
        return sites.overlaps(most, foreign, *self._box)

    async def erase(self) -> None:
        """It must be in the overworld."""
        bottom = 0
        while bottom < self.height:
            if self.hold():
                bulk_changes.erase_slab(*self._box, bottom)
                bottom += bulk_changes.slab_height(self.width, self.depth)
            await sleep(1)

    async def vacate(self) -> None:
        """Erases a site, and ends the claim on it."""
        self.claim(Use.LEFT)
        await self.erase()
        self._name_the_site()
        sites.vacate(*self._box)

    async def copy_to(self, other: Area) -> None:
        """The other area is as large."""
        bottom = 0
        while bottom < self.height:
            if self.hold() & other.hold():
                bulk_changes.SOURCE.assign(self.dimension)
                bulk_changes.TARGET.assign(other.dimension)
                bulk_changes.copy_slab(*self._box, bottom, other.x - self.x, other.y - self.y, other.z - self.z)
                bottom += bulk_changes.slab_height(self.width, self.depth)
            await sleep(1)

    def build(self, blueprint: Blueprint) -> None:
        """It must be loaded, and in the overworld."""
        _build(self.x, self.y, self.z, blueprint)


@shared
def _build(x: int, y: int, z: int, blueprint: Blueprint) -> None:
    for block, low, high in blueprint:
        corners = t"~{low.x} ~{low.y} ~{low.z} ~{high.x} ~{high.y} ~{high.z}"
        change(
            t"fill {corners:raw} {placed_block(block):raw}",
            context=t"in minecraft:overworld positioned {x} {y} {z}",
        )
