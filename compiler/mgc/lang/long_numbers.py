"""Shows whole numbers that are too long for one score."""

from mgc.lang.declarations import shared
from mgc.lang.primitives import change
from mgc.lang.storage import SCRATCH, Stored

__library__ = "inline"

_BILLIONS, _ZEROS = SCRATCH.at("digits.billions"), SCRATCH.at("digits.zeros")


def lead(front: Stored, billions: int, units: int) -> None:
    """Adds to the string in `front` the billions, and the zeros that bring `units` to nine digits."""
    _BILLIONS.assign(front)
    _add_digits(billions, units)
    front.assign(_BILLIONS)


@shared
def _add_digits(billions: int, units: int) -> None:
    _ZEROS.assign("00000000")
    while units >= 10:
        units //= 10
        change(t"data modify {_ZEROS} set string {_ZEROS} 1")
    change(t'data modify {_BILLIONS} set value "{_BILLIONS:paste}{billions}{_ZEROS:paste}"')
