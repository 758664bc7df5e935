"""The air around a plot that its players can reach. It is saved and put back with the plot."""

from mgc import State
from mgc.kit.arena.sky_sites import CEILING
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.sites import Use
from mgc.lowlevel import shared

__library__ = "shared"

BESIDE, BELOW, ABOVE = 9, 16, 41
"""What the fence allows, an arm's length, and the way that a player runs or falls between two of the guard's looks."""


class Margin(State):
    def __init__(self, plot: Area) -> None:
        super().__init__()
        self._plot, self.area = plot, Area()

    @shared
    def claim(self) -> None:
        """It has none where another site or a saved map is that close, whose rounds it would undo."""
        plot, area = self._plot, self.area
        height = min(plot.height + ABOVE, CEILING - plot.y) + BELOW
        area.place(
            plot.x - BESIDE, plot.y - BELOW, plot.z - BESIDE, plot.width + 2 * BESIDE, height, plot.depth + 2 * BESIDE
        )
        area.give_up()
        plot.give_up()
        if area.meets(Use.GROUND):
            area.forget()
        else:
            area.claim(Use.GROUND)
        plot.claim(Use.SITE)

    def surrounds(self, bounds: Area) -> bool:
        """Whether there is one, and the saved map is the plot and not what an op's corners span."""
        plot = self._plot
        is_there = bounds.x == plot.x and bounds.y == plot.y and bounds.z == plot.z
        is_as_large = bounds.width == plot.width and bounds.height == plot.height and bounds.depth == plot.depth
        return self.area.placed and is_there and is_as_large
