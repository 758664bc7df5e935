"""Keeps chunks loaded. Any number of arenas and packs can hold one chunk at once."""

from string.templatelib import Template

from mgc.lowlevel import Undoable, attempt, namespace

__library__ = "inline"


class Lease(Undoable):
    """`close` lets go of its chunks. Those that the world's owner has forced, or that others hold, stay loaded."""

    def _force(self, dimension: Template, x: int, z: int, width: int = 1, depth: int = 1) -> bool:
        """Holds the chunks under a box, and tells whether their entities have arrived. Their blocks come at once."""
        box = t'dimension:"{dimension:raw}",x:{x},z:{z},width:{width},depth:{depth}'
        return attempt(t'function {namespace()}:mgc/chunk/hold {{owner:"{self.unique_id:raw}",{box:raw}}}') > 0
