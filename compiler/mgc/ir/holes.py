"""The typed holes of a command, for what is only known at run time."""

from enum import Enum, auto

from mgc.base.immutable import by_value
from mgc.ir.expressions import Cell, Change, Expr, Var, is_stored, map_player

DECIMAL_PLACES = 6


class Use(Enum):
    NUMBER = auto()
    """Digits in the command's own syntax. It takes a macro unless it is constant."""
    DECIMAL = auto()
    """A point and the digits after it, for a score that holds `DECIMAL_PLACES` of them. For 0 it is nothing."""
    SIGN = auto()
    """A minus if the number is negative, and otherwise nothing."""
    SHOWN = auto()
    """The contents of a text component that shows a number."""
    SCORE = auto()
    """A holder and an objective."""
    PLAYER = auto()
    GROUP = auto()
    EXECUTOR = auto()
    """Whoever runs the command. The value means nothing."""
    PASTED = auto()
    """Stored data, through a macro."""
    STORED = auto()
    """The contents of a text component that shows stored data."""
    READ = auto()
    """The storage and path of data that the command only reads."""
    CHANGED = auto()
    """The storage and path of data that the command changes in place."""


@by_value
class Hole:
    use: Use
    value: Expr
    source: str = ""
    """The path into a stored value. For data at a fixed place it is the whole address, and the value is the number of
    the instance that the place belongs to."""
    players_only: bool = False
    """An entity is used as a player here. A command for players does not load with `@e`."""


type Parts = tuple[str | Hole, ...]
"""A command as it is written, before `Run.of` has read it."""


def refilled(hole: Hole, change: Change) -> Hole:
    old = hole.value
    if hole.use is Use.CHANGED:
        return hole  # Like an assignment's target, it cannot give way to something that holds an equal value.
    new = map_player(old, change) if type(old) is Var and hole.use is Use.PLAYER else change(old)
    if new is old or (is_stored(old) and not isinstance(new, (Var, Cell))):
        return hole
    return Hole(hole.use, new, hole.source, hole.players_only)
