"""Keeps chunks loaded. Any number of arenas and packs can hold one chunk at once."""

from string.templatelib import Template

from mgc.lang.primitives import store
from mgc.lowlevel import SCRATCH, Undoable, attempt, change, namespace

__library__ = "inline"

_BOX = SCRATCH.at("lease")


class Lease(Undoable):
    """`close` lets go of its chunks. Those that the world's owner has forced, or that others hold, stay loaded."""

    def _force(self, dimension: Template, x: int, z: int, width: int = 1, depth: int = 1) -> bool:
        """Holds the chunks under a box, and tells whether they have arrived. Until then, call it again on each tick."""
        box = t'dimension:"{dimension:raw}",x:{x},z:{z},width:{width},depth:{depth}'
        return attempt(t'function {namespace()}:mgc/chunk/hold {{owner:"{self.unique_id:raw}",{box:raw}}}') > 0

    def _force_in(self, dimension: str, x: int, z: int, width: int, depth: int) -> bool:
        """The same for a dimension that is stored. It adds no macro to the pack, however often it is written."""
        change(t'data modify {_BOX}.owner set value "{self.unique_id:raw}"')
        _BOX.at("dimension").assign(dimension)
        for key, number in (("x", x), ("z", z), ("width", width), ("depth", depth)):
            store(int, _BOX.at(key), number)
        return attempt(t"function {namespace()}:mgc/chunk/hold with {_BOX}") > 0
