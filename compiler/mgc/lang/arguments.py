"""Checks of the library's arguments, whether constant or known only in the game."""

from mgc.lang.declarations import CompileError, between, build_time
from mgc.lang.primitives import is_constant

__library__ = "inline"

_WORLD_EDGE = 30_000_000


@build_time
def _constant(number: object, what: str, hint: str) -> int:
    if not (isinstance(number, int) or (isinstance(number, float) and number.is_integer())):
        raise CompileError(f"{what} is a whole number, not {number!r}", hint)
    return int(number)


def whole(number: int, what: str, hint: str = "Round it, or divide with `//`.") -> int:
    return _constant(number, what, hint) if is_constant(number) else int(number)


def duration(ticks: int) -> int:
    return whole(ticks, "a time in ticks", "Write `seconds(1.5)` for 30 ticks.")


def coordinate(number: float) -> float:
    return between(number, -_WORLD_EDGE, _WORLD_EDGE, "a coordinate") if is_constant(number) else number
