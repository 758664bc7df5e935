"""The text of a command, with typed holes for what is only known at run time."""

from enum import Enum, auto

from mgc.immutable import by_value
from mgc.ir.expressions import Change, Expr, Var, map_player


class Use(Enum):
    NUMBER = auto()
    """Digits in the command's own syntax. It takes a macro unless it is constant."""
    DECIMAL = auto()
    """Like `NUMBER`, for a score that counts thousandths. A macro leaves out the point of a whole number."""
    SHOWN = auto()
    """The contents of a text component that shows a number."""
    SCORE = auto()
    """A holder and an objective."""
    PLAYER = auto()
    GROUP = auto()
    PASTED = auto()
    """The data at `Hole.source`, through a macro. The value is the number of the copy that it belongs to."""
    STORED = auto()
    """The contents of a text component that shows a stored string: `Hole.source`. The value is as above."""


@by_value
class Hole:
    use: Use
    value: Expr
    source: str = ""


type Parts = tuple[str | Hole, ...]


def filled(parts: Parts, change: Change) -> Parts:
    return tuple([_refilled(part, change) if type(part) is Hole else part for part in parts])


def _refilled(hole: Hole, change: Change) -> Hole:
    old = hole.value
    new = map_player(old, change) if type(old) is Var and hole.use is Use.PLAYER else change(old)
    return hole if new is old else Hole(hole.use, new, hole.source)
