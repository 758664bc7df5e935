"""Lets a block of the source be compiled from somewhere else, as a `finally` is at each way out of its `try`."""

from collections.abc import Iterator
from contextlib import contextmanager

from mgc.frontend.model.builder import Builder


class Surroundings:
    """All that gives `return`, `break`, `raise` and a fault their meaning at the point where it is made."""

    def __init__(self, b: Builder) -> None:
        self._b, self._frame, self._lines = b, b.frame, (b.span, b.blame)
        self._jumps = list(b.frame.loops), b.frame.leave
        self._faults = b.way_out, b.catching, b.handled

    @contextmanager
    def again(self) -> Iterator[None]:
        b, frame = self._b, self._frame
        jumps, faults = (frame.loops, frame.leave), (b.way_out, b.catching, b.handled)
        frame.loops, frame.leave = list(self._jumps[0]), self._jumps[1]
        b.way_out, b.catching, b.handled = self._faults
        try:
            with b.inside(frame):
                b.span, b.blame = self._lines
                yield
        finally:
            frame.loops, frame.leave = jumps
            b.way_out, b.catching, b.handled = faults
