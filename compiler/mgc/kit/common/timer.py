"""A countdown that displays can read, and times as they are shown."""

from contextlib import AbstractContextManager

from mgc import State, Text, every, seconds

__library__ = "shared"

_HUNDREDTHS_IN_A_TICK = 100 // seconds(1)


def time_text(ticks: int) -> Text:
    """Gives that many ticks as on a stopwatch, such as `1:02.35`. A negative time is shown as zero."""
    whole, rest = divmod(max(ticks, 0), seconds(1))
    return stopwatch_text(whole, rest * _HUNDREDTHS_IN_A_TICK)


def stopwatch_text(whole_seconds: int, hundredths: int) -> Text:
    return t"{whole_seconds // 60}:{whole_seconds % 60:02}.{hundredths:02}"


class Timer(State):
    """Counts down the seconds that are left, for a round to show."""

    left: int = 0
    """Holds the whole seconds that are left."""

    def counting(self, length: int) -> AbstractContextManager[None]:
        """Starts at `length` seconds, and runs down to 0 inside the `with` block. Put it before what reads it."""
        self.left = length
        return every(seconds(1), self._pass_a_second)

    def _pass_a_second(self) -> None:
        self.left = max(self.left - 1, 0)
