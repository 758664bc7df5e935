"""Reads and writes the fields of mutable records in the heap."""

from mgc.lang.heap import contents
from mgc.lang.primitives import change
from mgc.lang.storage import Stored

__library__ = "inline"


def fetch(number: int, copy: Stored) -> None:
    change(t"data modify {copy} set from {contents(number):raw}")


def put_back(number: int, copy: Stored, step: str) -> None:
    """With a step, the copy is of that one field."""
    change(t"data modify {contents(number):raw}{step:raw} set from {copy}")
