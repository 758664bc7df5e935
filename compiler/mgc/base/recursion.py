"""Raises Python's recursion limit for work that nests more deeply than it allows by default."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def frames(at_least: int) -> Iterator[None]:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, at_least))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
