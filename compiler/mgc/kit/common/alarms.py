"""Work for later that costs nothing until it is due. A task costs a command in each tick in which another one runs."""

from collections.abc import Callable

from mgc.lowlevel import change, current_game

__library__ = "inline"


class Alarm:
    """Runs a function by the game's own `schedule`. A crash can lose that, so set it again on loading."""

    def __init__(self, path: str, function: Callable[[], None]) -> None:
        self._function = current_game().add_internal_function(path, function)
        current_game().on_uninstall(self._clear)

    def set(self, ticks: int) -> None:
        change(t"schedule function {self._function} {ticks}t")

    def _clear(self) -> None:
        change(t"schedule clear {self._function}")
