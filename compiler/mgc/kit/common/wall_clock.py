"""The time of day in the real world, where no `ServerClock` can tell it. Someone sets it and a stopwatch keeps it."""

from mgc import Game, Text, players, saved
from mgc.lowlevel import SharedState
from mgc.world import Stopwatch

__library__ = "shared"

_MINUTES_A_DAY = 24 * 60


class WallClock(SharedState):
    is_set: bool = saved(False)
    may_be_behind: bool = saved(False)
    """It stands still while the server is down."""
    _set_to: int = saved(0)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._since = Stopwatch("wall_clock")
        game.on_load(self._notice_a_restart)

    def set(self, hour: int, minute: int) -> bool:
        if not (0 <= hour < 24 and 0 <= minute < 60):
            return False
        self.is_set, self.may_be_behind, self._set_to = True, False, hour * 60 + minute
        self._since.restart()
        return True

    @property
    def minutes(self) -> int:
        """Since midnight."""
        return (self._set_to + self._since.seconds // 60) % _MINUTES_A_DAY

    @property
    def text(self) -> Text:
        """Such as `09:05`."""
        hour, minute = divmod(self.minutes, 60)
        return t"{hour // 10}{hour % 10}:{minute // 10}{minute % 10}"

    def _notice_a_restart(self) -> None:
        """A `/reload` from the console of an empty server looks the same."""
        if not players():
            self.may_be_behind = self.is_set
