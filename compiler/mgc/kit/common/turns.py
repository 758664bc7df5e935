"""Shares out the work of bringing players in and sending them home, so that a crowd takes several ticks."""

from collections.abc import Callable

from mgc import Game, players
from mgc.kit.common.alarms import Alarm
from mgc.lowlevel import SharedState, namespace, query, shared

__library__ = "inline"

RETURNING, _MOVING_A_STACK = 950, 25
"""About what each takes of the command budget."""
_SHARE = 1800
"""Of each tick. Whoever begins within it is served in full, and later ticks make up for the excess."""
_FEW, _DISCOUNT = 16, 8
"""A server with few players has time to spare, so there a whole party comes or goes in one tick."""


class Turns(SharedState):
    """Ask `has_a_turn` before serving someone, and `spend` what that took. Keep the rest in a queue of your own."""

    _spent: int = 0
    _has_a_queue: bool = False

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.queues: tuple[Callable[[], None], ...] = ()
        """Each serves those who are waiting. They are called at the ends of ticks, until nobody is refused a turn."""
        self._alarm = Alarm("turns", self._end_the_tick)
        game.on_poll(self._give_way)
        game.on_load(self._forget)

    @property
    def is_busy(self) -> bool:
        """Whether a crowd is being served, so that work which can wait should."""
        return self._has_a_queue or self._spent >= _SHARE

    def has_a_turn(self) -> bool:
        """Nobody has one out of turn while others wait."""
        if self._spent >= _SHARE:
            self._has_a_queue = True
        return not self._has_a_queue

    def form_a_queue(self) -> None:
        self._has_a_queue = True
        self._alarm.set(1)

    @shared
    def put_off_in_a_crowd(self) -> None:
        """For a command or a click. On a crowded server it then waits for the tick after the poll."""
        if len(players()) > _FEW:
            self.form_a_queue()

    @shared
    def spend(self, units: int, stacks: int = 0) -> None:
        self._spent += (units if len(players()) > _FEW else units // _DISCOUNT) + stacks * _MOVING_A_STACK
        self._alarm.set(1)

    def _give_way(self) -> None:
        """A poll has a crowd's commands and clicks to see to. It also sets the alarm, which a crash may have lost."""
        if self._has_a_queue:
            self._spent = max(self._spent, _SHARE)
            self._alarm.set(1)

    def _forget(self) -> None:
        """After a crash, no alarm may be left to do it."""
        self._spent = 0

    def _end_the_tick(self) -> None:
        # The record of someone who has just logged in may be out of date until the poll has welcomed them.
        newcomers = t"@a[scores={{{namespace()}.mgc.joined=1..}},limit=1]"
        if self._has_a_queue and self._spent < _SHARE and not query(t"execute if entity {newcomers:raw}"):
            self._has_a_queue = False
            for serve in self.queues:
                serve()
        self._spent = max(self._spent - _SHARE, 0)
        if self._spent > 0 or self._has_a_queue:
            self._alarm.set(1)
