"""Waiting, and what runs meanwhile. All times are the game's own ticks."""

from collections.abc import Callable

from mgc.lang.arguments import duration
from mgc.lang.primitives import (
    HowOften,
    Listener,
    advance_task_clock,
    is_cancelled,
    is_constant,
    listen,
    listeners,
    query,
    stop_if_cancelled,
    suspend,
    task_age,
    unlisten,
)
from mgc.lang.unused_handlers import HandlerClass

__library__ = "inline"

_LONGEST_STEP = 2**29
"""Keeps a task's waking time clear of the clock's 32-bit limit."""
_SELDOM = 10


def seconds(count: float) -> int:
    """Turns seconds into ticks, of which a second has 20."""
    return round(count * 20)


def minutes(count: float) -> int:
    """Turns minutes into ticks, of which a minute has 1,200."""
    return round(count * 1200)


def game_time() -> int:
    """Gives the ticks that the world has run."""
    return query(t"time query gametime")


async def sleep(ticks: int) -> None:
    """Waits for that many ticks. Zero or less does not wait."""
    if listeners():
        end = task_age() + max(duration(ticks), 0)
        while task_age() != end:
            await _wait(end - task_age())
    elif duration(ticks) > 0:
        suspend(min(int(ticks), _LONGEST_STEP))
        stop_if_cancelled()


async def until(condition: Callable[[], object], *, timeout: int | None = None) -> bool:
    """Waits for a condition, tested now and after each tick's handlers. Returns False if the time runs out first."""
    deadline = 0 if timeout is None else task_age() + max(duration(timeout), 0)
    while not condition():
        if timeout is not None and task_age() == deadline:
            return False
        await _wait(1)
    return True


async def forever() -> None:
    """Waits until the task is cancelled, while the enclosing blocks' handlers run."""
    while True:
        await _wait(_LONGEST_STEP)


async def _wait(longest: int) -> None:
    """Sleeps until a listener has work, and lets the listeners work."""
    if (is_constant(longest) and longest == 1) or any(listener._is_eager for listener in listeners()):
        suspend(1)
        advance_task_clock(1)
    else:
        ticks = min(longest, _LONGEST_STEP)
        for listener in listeners():
            ticks = min(ticks, listener._ticks_until_due())
        suspend(ticks)
        advance_task_clock(ticks)
    row = None
    for listener in listeners():
        if row is not None and (listener._works != row.last._works or listener._works == "always"):
            if row.earlier is None or row.may_have_work():
                row._work()
            row = None
        row = _Row(row, listener)
    if row is None or row.last._works == "always" or is_cancelled() or row.may_have_work():
        if row is not None:
            row._work()
        stop_if_cancelled()


class _Row:
    """Neighbouring listeners that have work about as often. One command can tell that none of them has any."""

    def __init__(self, earlier: _Row | None, last: Listener) -> None:
        self.earlier, self.last = earlier, last

    def may_have_work(self) -> bool:
        return (self.earlier is not None and self.earlier.may_have_work()) or self.last._may_have_work()

    def _work(self) -> None:
        if self.earlier is not None:
            self.earlier._work()
        if not is_cancelled():
            self.last._work()


class Handler(metaclass=HandlerClass):
    """A `with` block whose work is done while the code inside it waits."""

    @property
    def _is_eager(self) -> bool:
        return True

    @property
    def _works(self) -> HowOften:
        return "always"

    def _may_have_work(self) -> bool:
        return True

    def _ticks_until_due(self) -> int:
        return 1

    def _work(self) -> None:
        raise NotImplementedError

    def __enter__(self) -> None:
        listen(self)

    def __exit__(self, *_: object) -> None:
        unlisten(self)


class Watcher(Handler):
    """Calls `look()` on every tick inside its `with` block. A library returns or subclasses it to make a handler."""

    def __init__(self, look: Callable[[], object]) -> None:
        self.look = look

    def _work(self) -> None:
        self.look()


class GuardedWatcher(Watcher):
    """Looks for something that is not always there. `look` does nothing on a tick when `sign` is false."""

    def __init__(self, look: Callable[[], object], sign: Callable[[], object], works: HowOften = "seldom") -> None:
        self.look, self.sign, self.works = look, sign, works

    @property
    def _works(self) -> HowOften:
        return self.works

    def _may_have_work(self) -> bool:
        return bool(self.sign())


class OnWaking(GuardedWatcher):
    """Looks whenever its task wakes, before the handlers and the code inside it, but never wakes the task itself."""

    @property
    def _is_eager(self) -> bool:
        return False

    def _ticks_until_due(self) -> int:
        return _LONGEST_STEP


class every(Handler):
    """`with every(ticks, handler):` calls the handler each time that many ticks have passed inside the block."""

    def __init__(self, ticks: int, handler: Callable[[], object]) -> None:
        self._period = max(duration(ticks), 1)
        self._handler = handler

    def __enter__(self) -> None:
        listen(self)
        self._next = task_age() + self._period

    @property
    def _is_eager(self) -> bool:
        return is_constant(self._period) and self._period == 1

    @property
    def _works(self) -> HowOften:
        return "always" if is_constant(self._period) and self._period < _SELDOM else "seldom"

    def _may_have_work(self) -> bool:
        return task_age() == self._next

    def _ticks_until_due(self) -> int:
        return self._next - task_age()

    def _work(self) -> None:
        if self._is_eager:
            self._handler()
        elif task_age() == self._next:
            self._next += self._period
            self._handler()
