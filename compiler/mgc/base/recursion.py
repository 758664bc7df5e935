"""Helps recursive work: with more frames than Python allows by default, and with the garbage that it leaves."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def frames(at_least: int) -> Iterator[None]:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, at_least))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def release(function: Callable[..., object]) -> None:
    """For a nested function that calls itself, once it has done its work. It cannot be called afterwards.

    It refers to itself, so all that it captures would wait for the garbage collector, which is several times slower.
    """
    assert function.__closure__
    del function.__closure__[function.__code__.co_freevars.index(function.__name__)].cell_contents
