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

    @property
    def has_sides(self) -> bool:
        """Without them it lies only above and below the plot, and the guard cuts reach at the plot's sides."""
        return self.area.width > self._plot.width

    @shared
    def claim(self, has_room: bool) -> None:
        """It keeps off other sites and saved maps, whose rounds it would undo."""
        plot, area = self._plot, self.area
        area.give_up()
        plot.give_up()
        if not ((has_room and self._take(BESIDE)) or self._take(0)):
            area.forget()
        plot.claim(Use.SITE)

    @shared
    def _take(self, beside: int) -> bool:
        plot, area = self._plot, self.area
        height = min(plot.height + ABOVE, CEILING - plot.y) + BELOW
        area.place(
            plot.x - beside, plot.y - BELOW, plot.z - beside, plot.width + 2 * beside, height, plot.depth + 2 * beside
        )
        if area.meets(Use.GROUND):
            return False
        area.claim(Use.GROUND)
        return True
