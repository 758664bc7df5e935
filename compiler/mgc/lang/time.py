"""Waiting, and what runs meanwhile. All times are the game's own ticks."""

from collections.abc import Callable

from mgc.lang.arguments import duration
from mgc.lang.primitives import (
    grow_older,
    is_cancelled,
    is_constant,
    listen,
    listeners,
    stop_if_cancelled,
    suspend,
    task_age,
    unlisten,
)

_LONGEST_STEP = 2**29
"""Keeps a task's waking time clear of the clock's 32-bit limit."""


def seconds(count: float) -> int:
    return round(count * 20)


def minutes(count: float) -> int:
    return round(count * 1200)


async def sleep(ticks: int) -> None:
    """Goes on `ticks` later. Zero or less does not wait."""
    if listeners():
        left = duration(ticks)
        while left > 0:
            left -= await _wait(left)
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


async def _wait(longest: int) -> int:
    """Sleeps until a listener has work, lets the listeners work, and returns the ticks that passed."""
    ticks = min(longest, _LONGEST_STEP)
    for listener in listeners():
        ticks = min(ticks, listener.patience())
    if (is_constant(longest) and longest == 1) or any(listener.is_eager for listener in listeners()):
        ticks = 1
    suspend(ticks)
    grow_older(ticks)
    for listener in listeners():
        if not is_cancelled():
            listener.work()
    stop_if_cancelled()
    return ticks


class Handler:
    """A `with` block whose work is done while the code inside it waits."""

    @property
    def is_eager(self) -> bool:
        return True

    def patience(self) -> int:
        return 1

    def work(self) -> None:
        raise NotImplementedError

    def __enter__(self) -> None:
        listen(self)

    def __exit__(self, *_: object) -> None:
        unlisten(self)


class Watcher(Handler):
    """Looks for something on every tick."""

    def __init__(self, look: Callable[[], object]) -> None:
        self.look = look

    def work(self) -> None:
        self.look()


class every(Handler):
    """`with every(ticks, handler):` calls the handler each time that many ticks have passed inside the block."""

    def __init__(self, ticks: int, handler: Callable[[], object]) -> None:
        self.period = max(duration(ticks), 1)
        self.handler = handler

    def __enter__(self) -> None:
        listen(self)
        self.next = task_age() + self.period

    @property
    def is_eager(self) -> bool:
        return is_constant(self.period) and self.period == 1

    def patience(self) -> int:
        return self.next - task_age()

    def work(self) -> None:
        if self.is_eager:
            self.handler()
        elif task_age() == self.next:
            self.next += self.period
            self.handler()
