"""What can go wrong in a simulation."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


class CommandFailed(Exception):
    """A command fails as it would in the game. Its function goes on."""


@dataclass(frozen=True)
class StackEntry:
    function: str
    line: int
    command: str
    source: str = ""
    """The Python line that the command was compiled from, if the pack says."""

    def __str__(self) -> str:
        origin = f" ({self.source})" if self.source else ""
        return f"  {self.function}, line {self.line}{origin}\n    {self.command[:200]}"


class SimulationError(Exception):
    """Is raised when the simulation cannot go on.

    The message ends with the functions that were running, innermost first.
    """

    _MOST_ENTRIES_SHOWN = 12

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message
        self.stack: list[StackEntry] = []

    def __str__(self) -> str:
        hidden = len(self.stack) - self._MOST_ENTRIES_SHOWN
        shown = map(str, self.stack[: self._MOST_ENTRIES_SHOWN])
        return "\n".join([self.message, *shown, *[f"  and {hidden} more"] * (hidden > 0)])


class NotModelled(SimulationError):
    """Is raised when the pack relies on something that the simulator does not model."""

    def __init__(self, what: str) -> None:
        super().__init__(f"the simulator does not model {what}")


class TooLarge(SimulationError):
    """The game would go on, but the simulator would run out of time or memory."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{what}, which is past the simulator's limit")


class PackError(SimulationError):
    """Is raised for a fault that a real server would only write to its log, such as a function that does not load."""


class BudgetExhausted(PackError):
    """Is raised when a command or a tick runs past the game's limit on commands."""

    def __init__(self, limit: int) -> None:
        super().__init__(f"the budget of {limit} commands ran out, and the rest was dropped")


UNFORESEEN = (LookupError, TypeError, AttributeError, ArithmeticError, ValueError, RecursionError)


def as_simulation_error(error: Exception) -> SimulationError:
    if isinstance(error, SimulationError):
        return error
    return SimulationError(f"the simulator cannot make sense of this ({error!r}); `mgc check` may say why")


@contextmanager
def unforeseen_as_errors() -> Iterator[None]:
    """For the command line, where data of a shape that the simulator did not expect must not show a traceback."""
    try:
        yield
    except UNFORESEEN as error:
        raise as_simulation_error(error) from None
