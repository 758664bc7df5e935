"""Finds room in the overworld's sky for plots and backups."""

from enum import Enum

from mgc import option
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.inside_border import BorderProbe, here
from mgc.lib.blocks.sites import Use, survey
from mgc.lib.support.reports import report
from mgc.lowlevel import SharedState, shared

__library__ = "shared"

FLOOR = 208
TALLEST = 320 - FLOOR
_SPACING = 256
_SITES_TRIED = 16
_OFF_THE_OLD_ROWS = 128
"""Packs of mgc's first release take the northern half of each row, and heed no claims."""
_GAPS, _PLACES_TRIED, _INSET = (128, 2), 32, 16
"""Inside a border, plots are far apart while there is room, and then close."""


class Search(Enum):
    FOUND = 0
    NO_EMPTY_SKY = 1
    BORDER_TOO_SMALL = 2
    BORDER_IS_ELSEWHERE = 3
    """No place inside the border is known here. The server's tick runs at one."""


_REASONS = {
    Search.NO_EMPTY_SKY: "There is no empty sky for it. Build the game with another plots_x or plots_z.",
    Search.BORDER_TOO_SMALL: "There is no room inside the world border. Widen the border, or use a map of your own.",
    Search.BORDER_IS_ELSEWHERE: "Stand inside the world border, in the overworld, and try again.",
}


def explain(failure: str, search: Search) -> None:
    for outcome, reason in _REASONS.items():
        if search is outcome:
            report(f"{failure} {reason}")


class Sky(SharedState):
    """A search takes one tick, so that no other pack can come between it and the claim. It leaves `site` placed."""

    _obstacles: int = 0

    def __init__(self) -> None:
        super().__init__()
        doc = "Where plots and map backups begin"
        x, z = (option(f"plots_{axis}", 8192, min=-29_000_000, max=29_000_000, doc=doc) for axis in "xz")
        self._origin, self.site, self.border = (x, z), Area("mgc.site"), BorderProbe(x, z)

    @shared
    def find(self, row: int, width: int, height: int, depth: int, is_for_play: bool) -> Search:
        """Clicks do nothing outside the world border, so what is for play has to lie inside it."""
        if is_for_play and self.border.diameter < max(width, depth):
            return Search.BORDER_TOO_SMALL
        survey()
        self._obstacles = 0
        north = self._origin[1] + row * _SPACING + _OFF_THE_OLD_ROWS
        for west in range(self._origin[0], self._origin[0] + _SITES_TRIED * _SPACING, _SPACING):
            self.site.place(west, FLOOR, north, width, height, depth)
            if not self.site.meets(Use.GROUND):
                if is_for_play and not self._is_inside_the_border():
                    return self._find_inside_the_border(width, height, depth)
                if self._is_empty():
                    return Search.FOUND
        return Search.NO_EMPTY_SKY

    @shared
    def _is_inside_the_border(self) -> bool:
        site, border = self.site, self.border
        return border.is_inside(site.x, site.z) and border.is_inside(site.x + site.width - 1, site.z + site.depth - 1)

    @shared
    def _is_empty(self) -> bool:
        is_empty = self.site.is_empty()
        self.site.close()
        self._obstacles += not is_empty
        return is_empty

    def _find_inside_the_border(self, width: int, height: int, depth: int) -> Search:
        """Starts in the corner that is farthest from here, which is likely to be far from what people have built."""
        x, z = here()
        if not self.border.is_inside(x, z):
            return Search.BORDER_IS_ELSEWHERE
        first_x, last_x = self._range(x, z, 1, 0, width)
        first_z, last_z = self._range(x, z, 0, 1, depth)
        for gap in _GAPS:
            if self._try_places(first_x, last_x, first_z, last_z, gap, width, height, depth):
                return Search.FOUND
        return Search.BORDER_TOO_SMALL

    def _range(self, x: int, z: int, east: int, south: int, length: int) -> tuple[int, int]:
        """The far and the near place for a plot's lowest corner, along one axis."""
        slack, start = self.border.diameter - length, x * east + z * south
        ahead, behind = self.border.reach(x, z, east, south, slack), self.border.reach(x, z, -east, -south, slack)
        low, high = start - behind, start + ahead + 1 - length
        inset = max(min((high - low) // 8, _INSET), 0)
        return (high - inset, low + inset) if ahead >= behind else (low + inset, high - inset)

    @shared
    def _try_places(
        self, first_x: int, last_x: int, first_z: int, last_z: int, gap: int, width: int, height: int, depth: int
    ) -> bool:
        columns, rows = abs(last_x - first_x) // (width + gap) + 1, abs(last_z - first_z) // (depth + gap) + 1
        step_x = width + gap if last_x > first_x else -width - gap
        step_z = depth + gap if last_z > first_z else -depth - gap
        for place in range(min(columns * rows, _PLACES_TRIED)):
            row, column = divmod(place, columns)
            self.site.place(first_x + column * step_x, FLOOR, first_z + row * step_z, width, height, depth)
            is_free = self._obstacles < _SITES_TRIED and not self.site.meets(Use.GROUND)
            if is_free and self._is_inside_the_border() and self._is_empty():
                return True
        return False
