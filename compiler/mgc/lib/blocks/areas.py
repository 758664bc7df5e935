"""Boxes of blocks whose place is chosen in the game. A `Crew` works on their blocks."""

from string.templatelib import Template

from mgc.lang.places import Spot
from mgc.lang.state import saved
from mgc.lib.blocks import sites
from mgc.lowlevel import Undoable, change, shared

__library__ = "inline"


class Area(Undoable):
    """An `Area` is the box of blocks that an arena's map takes up. Pass it to `Pickups.strew`."""

    dimension: str = saved("")
    x: int = saved(0)
    y: int = saved(0)
    z: int = saved(0)
    width: int = saved(0)
    height: int = saved(0)
    depth: int = saved(0)

    WIDEST = 256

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

    def is_as_large_as(self, other: Area) -> bool:
        return self.width == other.width and self.height == other.height and self.depth == other.depth

    def contains(self, other: Area) -> bool:
        x, y, z = other.x - self.x, other.y - self.y, other.z - self.z
        room = min(self.width - other.width - x, self.height - other.height - y, self.depth - other.depth - z)
        return min(x, y, z, room) >= 0 and self.dimension == other.dimension

    @property
    def corner(self) -> Template:
        """An `execute` context at the middle of the floor of its lowest block. It must be in the overworld."""
        return t"in minecraft:overworld positioned {self.x} {self.y} {self.z}"

    @property
    def _box(self) -> tuple[int, int, int, int, int, int]:
        return self.x, self.y, self.z, self.width, self.height, self.depth

    @shared
    def claim(self, use: int) -> None:
        """Keeps other sites off it until `give_up` or `note_as_erased`. Sites are only in the overworld."""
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

    def note_as_erased(self) -> None:
        """Ends the claim on a site."""
        self._name_the_site()
        sites.vacate(*self._box)
