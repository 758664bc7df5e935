"""Finds out which of a build's maps stands on a plot that an earlier build has made."""

from typing import TYPE_CHECKING

from mgc.kit.arena.designs import number_of
from mgc.kit.arena.layouts import Layout
from mgc.kit.arena.plots import COURTYARD

if TYPE_CHECKING:
    from mgc.kit.arena.maps import Map

__library__ = "shared"

_NO_KEY = 0
"""The first release kept none. Its plots were the courtyard, or had no name."""


class KnownMaps:
    def __init__(self, blocks: Map, layouts: tuple[Layout, ...]) -> None:
        self._map = blocks
        self.names = tuple(layout.name for layout in layouts)
        self._keys = tuple(layout.key for layout in layouts)
        self._keys_by_blocks = tuple((layout.key, number_of(layout.plot)) for layout in reversed(layouts))
        self._nameless = tuple(layout.key for layout in layouts if not layout.plot.name)
        self._courtyards = tuple(layout.key for layout in layouts if layout.plot is COURTYARD)

    def recognise(self) -> bool:
        """Tells whether this build has the map, and leaves its key with the plot's places."""
        blocks, places, plot = self._map, self._map.places, self._map.plot
        for key in self._courtyards:
            is_as_large = (plot.width, plot.height, plot.depth) == (COURTYARD.width, COURTYARD.height, COURTYARD.depth)
            if places.key == _NO_KEY and is_as_large:
                places.key = key
        for key in self._nameless:
            if places.key == _NO_KEY:
                places.key = key
        is_known = False
        for key in self._keys:
            is_known |= places.key == key
        for key, number in self._keys_by_blocks:
            if not is_known and blocks.built == blocks._wanted.as_data(number):  # It has only been renamed.
                places.key, is_known = key, True
        return is_known
