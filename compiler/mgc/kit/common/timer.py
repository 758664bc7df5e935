"""A countdown that displays can read."""

from contextlib import AbstractContextManager

from mgc import State, every, seconds

__library__ = "shared"


class Timer(State):
    left: int = 0
    """Whole seconds."""

    def counting(self, length: int) -> AbstractContextManager[None]:
        """Starts at `length` seconds, and runs down to 0 inside the `with` block. Put it before what reads it."""
        self.left = length
        return every(seconds(1), self._pass_a_second)

    def _pass_a_second(self) -> None:
        self.left = max(self.left - 1, 0)
