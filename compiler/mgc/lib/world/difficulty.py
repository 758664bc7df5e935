"""Keeps a match off Peaceful, where nothing hunts the players and nobody goes hungry."""

from mgc.lib.support.dimensions import known_dimensions
from mgc.lowlevel import Undoable, attempt, change, query, shared

__library__ = "inline"

_LEVELS = ("peaceful", "easy", "normal", "hard")


class Difficulty(Undoable):
    """Keeps the world out of Peaceful during a match. `close` makes Peaceful again what `keep_hostile` has raised."""

    _latest: int = 1

    def __init__(self, key: str = "difficulty") -> None:
        super().__init__(key)

    @property
    def is_peaceful(self) -> bool:
        """Tells whether the overworld is in Peaceful. Paper has a difficulty for each dimension."""
        return _of_the_overworld() == 0

    @shared
    def keep_hostile(self) -> bool:
        """Raises each peaceful dimension to the overworld's last other difficulty, and tells whether there was one."""
        self._latest, has_raised = _of_the_overworld() or self._latest, False
        for _, dimension in known_dimensions():
            if attempt(t"difficulty", context=t"in {dimension}") == 0:
                has_raised = True
                self.on_close(t"execute in {dimension} run difficulty peaceful")
                for number, name in enumerate(_LEVELS[1:], 1):
                    if number == self._latest:
                        change(t"difficulty {name}", context=t"in {dimension}")
        return has_raised


def _of_the_overworld() -> int:
    return query(t"difficulty", context=t"in minecraft:overworld")
