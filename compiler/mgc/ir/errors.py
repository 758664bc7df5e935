"""What a `raise` raises."""

from collections.abc import Hashable

from mgc.base.immutable import by_value
from mgc.ir.expressions import Cell


@by_value
class Error:
    """Each different one gets a number, which is all that a fault's code holds of it."""

    kind: type[Exception]
    message: str
    shape: Hashable = None
    """How the front end puts the exception together again, if there is more to it than its message."""
    values: tuple[Cell, ...] = ()
    """Where its run-time values are while it is under way."""
    spelled: Cell | None = None
    """The one of those that holds its message, if that is known only in the game."""
