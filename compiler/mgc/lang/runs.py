"""The runs of an async handler. Each event starts one, so many can be waiting, each with its locals in storage."""

from collections.abc import Callable

from mgc.lang.declarations import shared
from mgc.lang.instances import Instances
from mgc.lang.players import Player
from mgc.lang.primitives import change, isolate, load, primitive, query, start, store, with_id
from mgc.lang.state import State
from mgc.lang.storage import Stored
from mgc.lang.waiting import game_time, sleep

__library__ = "inline"

MOST_RUNS = 200
"""For one player. Each waiting run costs commands whenever another is due, and a player can click at will."""
_TOO_MANY = f"more than {MOST_RUNS} runs of this handler are waiting"
_FAR_AHEAD = 2**29
_NEVER = -1


@primitive
def resume_run(runs: Runs, /) -> None:
    """Goes on with the run that is in `runs.frame`."""


@primitive
def end_runs_of(player: Player, /) -> None:
    """Cancels what the running arena's async handlers and commands are doing for a player."""


class Runs(State):
    """One run at a time is at work. Its record is then in `frame`, and those of the others are in a list."""

    place: int = 0
    """Where the run at work has stopped to wait, or 0 if it has ended."""
    ticks: int = 0
    """How long it waits there."""
    cancelled: bool = False
    _player: int = 0
    _block: int = 0
    _at_work_in: int = _NEVER
    """A game time, so that a tick which the command budget cuts short leaves nothing locked."""
    _soonest: int = 0
    _has_cancelled: bool = False
    _has_a_list: bool = False
    """A new build resets it, and so ends the runs of the last."""

    def __init__(self, number: int, instances: Instances | None) -> None:
        super().__init__(f"_runs.{number}")
        self._state_instances = instances
        home = Stored(f"_runs.n{number}", instances=instances) if instances else Stored(f"scratch.runs.n{number}")
        self.frame, self._waiting = home.at("frame"), home.at("waiting")

    def begin(self, launch: Callable[[], object], block: int, player: int, pair: tuple[int, int] | None) -> None:
        """`player` is the id of the one whom the run is about, or 0. With a `pair`, only one run at a time has it."""
        if pair is not None and self._has_run_for(block, *pair):
            return
        if self._is_at_work():
            isolate(lambda: _stop("a handler cannot start itself while it is running"))
        elif self._is_full(player):
            isolate(lambda: _stop(_TOO_MANY))
        else:
            self._open(block, player)
            if pair is not None:
                store(int, self.frame.at("first"), pair[0])
                store(int, self.frame.at("second"), pair[1])
            launch()
            self._close()

    @shared
    def _has_run_for(self, block: int, first: int, second: int) -> bool:
        found = t"{self._waiting}[{{block:{block},first:{first},second:{second}}}]"
        return self._has_a_list and query(t"execute if data {found:raw}") > 0

    def _is_at_work(self) -> bool:
        return self._at_work_in == game_time()

    @shared
    def _is_full(self, player: int) -> bool:
        if not self._has_a_list:
            self._has_a_list = True
            self._waiting.assign([])
        if len(self._waiting) < MOST_RUNS:
            return False
        return query(t"execute if data {self._waiting}[{{player:{player}}}]") >= MOST_RUNS

    @shared
    def _open(self, block: int, player: int) -> None:
        self._block, self._player, self._at_work_in, self.cancelled = block, player, game_time(), False
        self.frame.assign({})
        store(int, self.frame.at("block"), block)
        store(int, self.frame.at("player"), player)

    @shared
    def _close(self) -> None:
        self._put_aside()
        self._unwind_cancelled()
        if self._waiting.at("[0]").exists():
            start(self._keep_time())

    @shared
    def _put_aside(self) -> None:
        self._at_work_in = _NEVER
        if self.place != 0:
            store(int, self.frame.at("place"), self.place)
            store(int, self.frame.at("wake"), wake := game_time() + self.ticks)
            self._put_back(wake)

    def _put_back(self, wake: int) -> None:
        change(t"data modify {self._waiting} append from {self.frame}")
        if wake - self._soonest < 0:
            self._soonest = wake

    async def _keep_time(self) -> None:
        self._soonest = game_time()
        while self._waiting.at("[0]").exists():
            await sleep(1)
            if (now := game_time()) - self._soonest >= 0:
                self._soonest = now + _FAR_AHEAD
                self._go_round(True)
                self._unwind_cancelled()

    @shared
    def _go_round(self, wakes: bool) -> None:
        """Takes each run from the front of the list. One that is still waiting afterwards goes to the end."""
        now, first = game_time(), self._waiting.at("[0]")
        for _ in range(len(self._waiting)):
            self.frame.assign(first)
            first.remove()
            wake, self.cancelled = load(int, self.frame.at("wake")), self.frame.at("cancelled").exists()
            self._player = load(int, self.frame.at("player"))
            is_due = wakes and now - wake >= 0 and (self._player == 0 or with_id(Player, self._player).present)
            if is_due or self.cancelled:
                self.place, self._block = load(int, self.frame.at("place")), load(int, self.frame.at("block"))
                self._at_work_in = now
                resume_run(self)
                self._put_aside()
            else:
                self._put_back(wake)

    @shared
    def _unwind_cancelled(self) -> None:
        while self._has_cancelled and not self._is_at_work():
            self._has_cancelled = False
            self._go_round(False)

    def end_block(self, block: int) -> None:
        self._cancel("block", block, self._block)

    def end_player(self, player: int) -> None:
        self._cancel("player", player, self._player)

    @shared
    def _cancel(self, key: str, value: int, at_work: int) -> None:
        """All runs share their locals' scores, so while one is at work the others are unwound only after it."""
        if at_work == value:
            self.cancelled = True
        if self._has_a_list and self._waiting.at("[0]").exists():
            chosen = t"{self._waiting}[{{{key:raw}:{value}}}]"
            change(t"data modify {chosen:raw}.cancelled set value true", context=t"if data {chosen:raw}")
            self._has_cancelled = True
            self._unwind_cancelled()


def _stop(reason: str) -> None:
    raise RuntimeError(reason)
