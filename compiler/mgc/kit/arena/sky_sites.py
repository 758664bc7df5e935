"""Finds room in the overworld's sky for plots and backups."""

from enum import Enum

from mgc import option
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.inside_border import BorderProbe, here
from mgc.lib.blocks.sites import Use, overlaps, survey
from mgc.lib.support.reports import report
from mgc.lowlevel import SharedState, shared

__library__ = "shared"

TALLEST = 128
_FLOOR, CEILING = 208, 320
_SPACING = 256
_SITES_TRIED = 16
_PLOTS_ABREAST = 4
_MOST_MISSES = 3
"""The server takes two ticks to notice where the border is."""
_OFF_THE_OLD_ROWS = 128
"""Packs of mgc's first release take the northern half of each row, and heed no claims.

What is too large for the other half goes to the west, where they never look.
"""
_GAPS, _PLACES_TRIED, _INSET = (128, 2), 32, 16
"""Inside a border, plots are far apart while there is room, and then close."""


class Search(Enum):
    FOUND = 0
    NO_EMPTY_SKY = 1
    BORDER_TOO_SMALL = 2
    BORDER_IS_ELSEWHERE = 3
    """No place inside the border is known here. The server's tick runs at one."""
    UNFINISHED = 4
    """Ask again on the next tick."""


_REASONS = {
    Search.NO_EMPTY_SKY: "There is no empty sky for it. Build the game with another plots_x or plots_z.",
    Search.BORDER_TOO_SMALL: "There is no room inside the world border. Widen the border, or use a map of your own.",
    Search.BORDER_IS_ELSEWHERE: "Stand inside the world border, in the overworld, and try again.",
}


def floor_for(height: int) -> int:
    return min(_FLOOR, CEILING - height)


def explain(failure: str, search: Search) -> None:
    for outcome, reason in _REASONS.items():
        if search is outcome:
            report(f"{failure} {reason}")


class Sky(SharedState):
    """A search leaves `site` placed. Claim it in the same tick, before another pack does. It may not be empty."""

    _obstacles: int = 0
    _near_x: int = 0
    _near_z: int = 0
    """A place that may be inside the border."""
    _misses: int = 0

    def __init__(self, gap: int) -> None:
        """A plot keeps this far from every claim."""
        super().__init__()
        self._gap = gap
        doc = "Where plots and map backups begin"
        x, z = (option(f"plots_{axis}", 8192, min=-29_000_000, max=29_000_000, doc=doc) for axis in "xz")
        self._origin, self.site, self.border = (x, z), Area("mgc.site"), BorderProbe(x, z)

    def has_room_for_gaps(self, plot: Area) -> bool:
        """Inside a narrow border, they would leave no room for other plots."""
        return self.border.diameter >= _PLOTS_ABREAST * (max(plot.width, plot.depth) + 2 * self._gap)

    def look_from_here(self) -> None:
        self._misses = 0
        self._move_here()

    @shared
    def _move_here(self) -> None:
        self._near_x, self._near_z = here()

    @shared
    def find(self, row: int, width: int, height: int, depth: int, is_for_play: bool, obstacles: int) -> Search:
        """It passes over as many sites as have turned out to hold `obstacles`.

        Clicks do nothing outside the world border, so what is for play has to lie inside it.
        """
        if self.border.diameter < max(width, depth) * is_for_play:
            return Search.BORDER_TOO_SMALL
        if obstacles >= _SITES_TRIED:
            return Search.NO_EMPTY_SKY
        survey()
        self._obstacles, self.border.is_stalled = obstacles, False
        self.site.place(0, floor_for(height), 0, width, height, depth)
        search = self._search(row, is_for_play)
        return Search.UNFINISHED if self.border.is_stalled else search

    def _enter(self, row: int, is_large: bool) -> None:
        site, (west, north) = self.site, self._origin
        site.x, site.z = west - 2 * _SPACING * is_large, north + row * _SPACING * (1 + is_large) + _OFF_THE_OLD_ROWS

    def go_to(self, row: int, is_large: bool, skipped: int) -> None:
        """Moves `site` to the first in a row that nobody has claimed, or as many of those further on."""
        self._enter(row, is_large)
        self.site.place(self.site.x, _FLOOR, self.site.z, 1, 1, 1)
        self._obstacles = skipped
        for _ in range(_SITES_TRIED):
            if self._judge(False) is Search.FOUND:
                return
            self.site.x += _SPACING * (1 - 3 * is_large)

    def _search(self, row: int, is_for_play: bool) -> Search:
        site = self.site
        is_large = max(site.width, site.depth) > _OFF_THE_OLD_ROWS
        self._enter(row, is_large)
        for _ in range(_SITES_TRIED):
            verdict = self._judge(is_for_play)
            if verdict is Search.FOUND:
                return verdict
            if verdict is Search.BORDER_TOO_SMALL:
                return self._find_inside_the_border(site.width, site.depth)
            site.x += _SPACING * (1 - 3 * is_large)
        return Search.NO_EMPTY_SKY

    @shared
    def _judge(self, is_for_play: bool) -> Search:
        site, border = self.site, self.border
        gap = self._gap * (is_for_play and self.has_room_for_gaps(site)) if self._gap else 0
        if overlaps(
            Use.GROUND,
            False,
            site.x - gap,
            site.y,
            site.z - gap,
            site.width + 2 * gap,
            site.height,
            site.depth + 2 * gap,
        ):
            return Search.NO_EMPTY_SKY
        if is_for_play:
            is_inside = border.is_inside(site.x, site.z)
            if not is_inside & border.is_inside(site.x + site.width - 1, site.z + site.depth - 1):
                return Search.BORDER_TOO_SMALL
        self._obstacles -= 1
        return Search.FOUND if self._obstacles < 0 else Search.NO_EMPTY_SKY

    def _find_inside_the_border(self, width: int, depth: int) -> Search:
        """Starts in the corner that is farthest from whoever has asked, and so from what people have built."""
        x, z = self._near_x, self._near_z
        if not self.border.is_inside(x, z):
            if not self.border.is_stalled:
                self._misses += 1
                self._move_here()
            return Search.BORDER_IS_ELSEWHERE if self._misses > _MOST_MISSES else Search.UNFINISHED
        first_x, last_x = self._range(x, z, 1, 0, width)
        first_z, last_z = self._range(x, z, 0, 1, depth)
        for gap in _GAPS:
            if self._try_places(first_x, last_x, first_z, last_z, gap, width, depth):
                return Search.FOUND
        return Search.BORDER_TOO_SMALL

    def _range(self, x: int, z: int, east: int, south: int, length: int) -> tuple[int, int]:
        """The far and the near place for a plot's lowest corner, along one axis."""
        slack, start = self.border.diameter - length, x * east + z * south
        ahead, behind = self.border.reach(x, z, east, south, slack), self.border.reach(x, z, -east, -south, slack)
        low, high = start - behind, start + ahead + 1 - length
        inset = max(min((high - low) // 8, _INSET), 0)
        span = (high - low - 2 * inset) * (ahead >= behind)
        return low + inset + span, high - inset - span

    @shared
    def _try_places(
        self, first_x: int, last_x: int, first_z: int, last_z: int, gap: int, width: int, depth: int
    ) -> bool:
        step_x, step_z = max(width + gap, 1), max(depth + gap, 1)
        columns, rows = max(abs(last_x - first_x) // step_x + 1, 1), abs(last_z - first_z) // step_z + 1
        step_x, step_z = step_x * (2 * (last_x > first_x) - 1), step_z * (2 * (last_z > first_z) - 1)
        for place in range(min(columns * rows, _PLACES_TRIED)):
            row, column = divmod(place, columns)
            self.site.x, self.site.z = first_x + column * step_x, first_z + row * step_z
            if self._judge(True) is Search.FOUND:
                return True
        return False
