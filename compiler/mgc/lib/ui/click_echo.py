"""Keeps a dialog's clicks out of chat. Each is a `/trigger`, which the game reports to the player and to every op."""

from collections.abc import Callable

from mgc.lang.game import Game
from mgc.lang.state import State, option
from mgc.lang.waiting import seconds
from mgc.lib.world.game_rules import GameRules
from mgc.lowlevel import game_time, shared

__library__ = "inline"

_LONGEST_QUIET = seconds(60)
"""After the last dialog was shown, so that one which is left open does not keep the ops' own commands silent."""


class ClickEcho(State):
    """The only switch is the rule that silences every command, so it is held just while someone can click."""

    is_muted: bool = False
    muted_until: int = 0

    def __init__(self, game: Game, can_anyone_click: Callable[[], bool]) -> None:
        super().__init__()
        self._can_anyone_click, self._rule = can_anyone_click, GameRules("click_echo", send_command_feedback=False)
        self._is_wanted = option("quiet_clicks", True, doc="Turn off send_command_feedback while a dialog is open")
        if self._is_wanted:
            game.on_poll(self._unmute_if_due, first=True)
            game.on_uninstall(self._rule.close, first=True)  # Before the registry goes.

    @shared
    def mute(self) -> None:
        if self._is_wanted:
            self.muted_until = game_time() + _LONGEST_QUIET
            if not self.is_muted:
                self.is_muted = self._rule.claim()

    def _unmute_if_due(self) -> None:
        if self.is_muted:
            self._unmute_if_idle()

    def _unmute_if_idle(self) -> None:
        if not self._can_anyone_click() or game_time() >= self.muted_until:
            self.is_muted = False
            self._rule.close()
