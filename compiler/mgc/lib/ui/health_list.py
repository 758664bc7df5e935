"""Everyone's hearts in the tab list."""

import re

from mgc.lang.players import Group, Player
from mgc.lang.state import option
from mgc.lowlevel import CompileError, Undoable, change

__library__ = "inline"


class HealthList(Undoable):
    """Shows health in the tab list from `show` to `close`.

    Afterwards that shows the objective in the option `tab_list_home`.
    """

    _is_shown: bool = False

    def __init__(self) -> None:
        super().__init__("health_list")
        self._home = option("tab_list_home", "", doc="The objective that the tab list goes back to, if it shows one")
        if not re.fullmatch(r"[A-Za-z0-9_.+-]*", self._home):
            raise CompileError(f"{self._home!r} cannot name an objective", "Use letters, digits and `_ . + -`.")

    def show[P: Player](self, group: Group[P]) -> None:
        """Puts hearts in the tab list.

        The game fills a score in only when health changes, so the group gets a second of Absorption.
        """
        if not self._is_shown:
            self._is_shown = True
            if self._home:
                self.on_close(t"scoreboard objectives setdisplay list {self._home}")
            self.on_close(t"scoreboard objectives remove {self.unique_id:raw}")
            change(t"scoreboard objectives add {self.unique_id:raw} health")
            change(t"scoreboard objectives setdisplay list {self.unique_id:raw}")
        change(t"effect give {group} minecraft:absorption 1 0 true")
