"""The time of day in the real world, where no `ServerClock` can tell it. Someone sets it and a stopwatch keeps it."""

from mgc import Game, Text, players, saved
from mgc.lowlevel import SharedState
from mgc.world import Stopwatch

__library__ = "shared"

_MINUTES_A_DAY = 24 * 60


class WallClock(SharedState):
    """Keeps the real time of day, once someone has set it."""

    is_set: bool = saved(False)
    """Is True once `set` has been given a time."""
    may_be_behind: bool = saved(False)
    """Is True if the server may have been down since it was set. The clock stands still meanwhile."""
    _set_to: int = saved(0)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._since = Stopwatch("wall_clock")
        game.on_load(self._notice_a_restart)

    def set(self, hour: int, minute: int) -> bool:
        """Sets the time of day. It gives False, and changes nothing, if there is no such time."""
        if not (0 <= hour < 24 and 0 <= minute < 60):
            return False
        self.is_set, self.may_be_behind, self._set_to = True, False, hour * 60 + minute
        self._since.restart()
        return True

    @property
    def minutes(self) -> int:
        """Gives the minutes since midnight."""
        return (self._set_to + self._since.seconds // 60) % _MINUTES_A_DAY

    @property
    def text(self) -> Text:
        """Gives the time as text, such as `09:05`."""
        hour, minute = divmod(self.minutes, 60)
        return t"{hour // 10}{hour % 10}:{minute // 10}{minute % 10}"

    def _notice_a_restart(self) -> None:
        """A `/reload` from the console of an empty server looks the same."""
        if not players():
            self.may_be_behind = self.is_set
