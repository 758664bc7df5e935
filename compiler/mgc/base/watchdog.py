"""Stops work that takes too much time or memory, and names the line that it was at.

No count can bound the author's own Python, nor every way in which input multiplies. So a timer looks at the stack ten
times a second of processor time, which costs the work itself nothing. Windows has no such timer.
"""

import os
import signal
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NamedTuple

from mgc.base.diagnostics import Diagnostic, InputError, Span

SECONDS = 10
"""For one task. `MGC_TIME_LIMIT` changes it."""
MEMORY = 1 << 30
_RESERVE = 64 << 20
_INTERVAL = 0.1
_GRACE = 1.5
"""Seconds that a refusal may take to come out."""

may_end_the_process = False
"""The command line sets it. Python cannot interrupt one long call into C, such as `sum(range(10**12))`."""


class Work(NamedTuple):
    task: Hashable
    """Each has its own allowance of time. What None does is bounded in other ways."""
    title: str
    span: Span | None
    hint: str = ""


type Locator = Callable[[Iterator[FrameType]], Work]
"""It gets the frames with the innermost first."""


class OverLimit(BaseException):
    """No `except Exception` may take it for a fault to go on from."""


@contextmanager
def watched(locate: Locator, *, tasks_in_all: int | None = None) -> Iterator[None]:
    """Raises InputError past a limit. All the work together may take as long as `tasks_in_all` tasks."""
    reserve = bytes(_RESERVE)  # Never touched, so it takes only addresses. A refusal for memory needs some itself.
    try:
        with _timed(_Watchdog(locate, tasks_in_all)):
            yield
    except OverLimit as error:
        raise InputError(error.args[0]) from None
    except (MemoryError, RecursionError, ValueError) as error:
        del reserve
        if isinstance(error, MemoryError):
            problem = "needs more memory than there is"
        elif isinstance(error, RecursionError):
            problem = "is nested too deeply"
        elif "integer string conversion" in str(error):
            problem = f"has a number of more than {sys.get_int_max_str_digits():,} digits"
        else:
            raise
        import traceback

        work = locate(reversed([frame for frame, _ in traceback.walk_tb(error.__traceback__)]))
        raise InputError(Diagnostic(f"{work.title} {problem}", work.span)) from None


class _Watchdog:
    def __init__(self, locate: Locator, tasks_in_all: int | None) -> None:
        given = os.environ.get("MGC_TIME_LIMIT") or str(SECONDS)
        if not (given.replace(".", "", 1).isdecimal() and 0 < float(given) < 1e8):
            raise InputError(Diagnostic(f"MGC_TIME_LIMIT is `{given}`", hint="Give a number of seconds, such as 60."))
        self.locate, self.tasks_in_all, self.seconds = locate, tasks_in_all, float(given)
        self.started = self.looked = time.process_time()
        self.spent: dict[Hashable, float] = defaultdict(float)
        self.peak, self.grown = _peak_memory(), 0
        self.refusal: Diagnostic | None = None
        self.last_resort: object = None
        self.is_busy = False

    def look(self, _signal: int, frame: FrameType | None) -> None:
        # A look at a deep stack can outlast the interval, and `_end` is interrupted before its first line.
        if self.is_busy or (frame and frame.f_code is self._end.__code__):
            return
        self.is_busy = True
        try:
            if self.refusal and time.process_time() < self.looked + _GRACE / 2:
                return  # Cleaning up gets a moment. After that, some `except:` must have caught the refusal.
            self.refusal = self.refusal or self._judge(frame)
        finally:
            self.is_busy = False
        if self.refusal:
            raise OverLimit(self.refusal)

    def _judge(self, frame: FrameType | None) -> Diagnostic | None:
        work, now, peak = self.locate(_outwards(frame)), time.process_time(), _peak_memory()
        if work.task is not None:
            self.spent[work.task] += now - self.looked
            self.grown += peak - self.peak
        self.looked, self.peak = now, peak
        more = f"{work.hint} If it only needs longer, set MGC_TIME_LIMIT to more seconds.".strip()
        refusal = None
        if self.grown > MEMORY:
            refusal = Diagnostic(f"{work.title} needs more than {MEMORY >> 30} GiB of memory", work.span, work.hint)
        elif self.spent[work.task] > self.seconds:
            refusal = Diagnostic(f"{work.title} takes more than {self.seconds:g} seconds", work.span, more)
        elif self.tasks_in_all and now - self.started > (total := self.tasks_in_all * self.seconds):
            refusal = Diagnostic(f"all the work up to here takes more than {total:g} seconds", work.span, more)
        elif now > _time_cap() - _GRACE:
            message = f"{work.title} has not ended within the {_time_cap():g} seconds that the system allows mgc"
            refusal = Diagnostic(message, work.span, work.hint)
        self.arm(_GRACE if refusal else self.seconds - self.spent[work.task])
        return refusal

    def arm(self, seconds: float) -> None:
        """Ends the process unless it is called again within about that time.

        A handler that `signal` has set would wait for a call into C to return. One set from C runs in the middle of it,
        which is safe only because it never goes back there.
        """
        if not may_end_the_process:
            return
        if self.last_resort is None:
            import ctypes

            self.last_resort = ctypes.CFUNCTYPE(None, ctypes.c_int)(self._end)
            ctypes.CDLL(None).signal(signal.SIGVTALRM, self.last_resort)
        left = min(seconds, _time_cap() - _GRACE - self.looked)
        signal.setitimer(signal.ITIMER_VIRTUAL, max(left, 0) + _GRACE / 2)

    def _end(self, _signal: int) -> None:
        try:
            self.is_busy = True
            self.seconds = min(self.seconds, round(time.process_time() - self.started))
            work = self.locate(_outwards(sys._getframe()))
            late = Diagnostic(f"{work.title} takes more than {self.seconds:g} seconds", work.span, work.hint)
            os.write(2, f"{(self.refusal or late).render()}\n".encode(errors="backslashreplace"))
        finally:
            os._exit(1)


@contextmanager
def _timed(watchdog: _Watchdog) -> Iterator[None]:
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    if signal.getitimer(signal.ITIMER_PROF)[1]:  # An outer watchdog has the timer, or a profiler has.
        yield
        return
    before = signal.signal(signal.SIGPROF, watchdog.look)
    try:
        watchdog.arm(watchdog.seconds)
        signal.setitimer(signal.ITIMER_PROF, _INTERVAL, _INTERVAL)
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
        if watchdog.last_resort:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, signal.SIG_DFL)


def _outwards(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def _peak_memory() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _time_cap() -> float:
    """What `ulimit -t` has set. The system would end the process there without a word."""
    import resource

    cap = resource.getrlimit(resource.RLIMIT_CPU)[0]
    return float("inf") if cap == resource.RLIM_INFINITY else cap
