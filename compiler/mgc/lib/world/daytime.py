"""Sets the time of day for a while."""

from typing import Literal

from mgc.lib.world.game_rules import GameRules
from mgc.lowlevel import Undoable, change, one_of

__library__ = "inline"

type TimeOfDay = Literal["day", "noon", "night", "midnight"]


class Sun(Undoable):
    """Sets and stops the time of day."""

    is_stopped: bool = False
    """Is True from `stop_at` until `close`."""

    def __init__(self, key: str = "sun") -> None:
        super().__init__(key)
        self._rule = GameRules(f"{key}.rule", advance_time=False)

    @staticmethod
    def move_to(time: TimeOfDay) -> None:
        """Sets the time of day."""
        change(
            t"time set {one_of(time, TimeOfDay.__value__.__args__, 'time of day')}", context=t"in minecraft:overworld"
        )

    def stop_at(self, time: TimeOfDay) -> bool:
        """Sets the time of day and holds it there. It gives False while another game needs time to pass."""
        self.is_stopped = self.is_stopped or self._rule.claim()
        if self.is_stopped:
            self.move_to(time)
        return self.is_stopped

    def close(self) -> None:
        """Lets a stopped sun go on from where it stands."""
        self._rule.close()
        self.is_stopped = False
