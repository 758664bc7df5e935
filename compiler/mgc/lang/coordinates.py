"""Reads positions and rotations out of stored data, as ints. They become floats only where something needs that."""

from dataclasses import dataclass

from mgc.lang.declarations import shared
from mgc.lang.doubles.bits import times
from mgc.lang.doubles.trigonometry import QUARTER, whole_sine
from mgc.lang.primitives import change, from_coordinate, if_needed, query
from mgc.lang.storage import SCRATCH, Stored
from mgc.lang.vectors import Vec

__library__ = "inline"

BLOCK = 1000
"""A position is read in thousandths."""
UNIT = 1_000_000
"""A direction is worked out in millionths."""

_FAR = 1_000_000
"""Further out, a score cannot hold a coordinate in halves of a thousandth."""
_NUMBER, _DIGITS = SCRATCH.at("far.number"), SCRATCH.at("far.digits")


@dataclass(frozen=True)
class Coordinate:
    block: int
    within: int
    """Thousandths, from 0 to 999."""

    @property
    def value(self) -> float:
        return from_coordinate(self.block, self.within)


def rounded_down(place: Stored) -> Coordinate:
    block = query(t"data get {place}")
    return Coordinate(block, if_needed(lambda: _steps_within(place, block, BLOCK)))


def nearest(place: Stored) -> Coordinate:
    """Rounds to the nearest thousandth that is in the same block."""
    block = query(t"data get {place}")
    return Coordinate(block, if_needed(lambda: min((_steps_within(place, block, 2 * BLOCK) + 1) // 2, BLOCK - 1)))


def _steps_within(place: Stored, block: int, scale: int) -> int:
    steps = query(t"data get {place} {scale}")
    if not -_FAR <= block <= _FAR:
        _NUMBER.assign(place)
        steps = _far_halves() // (2 * BLOCK // scale)
    return steps % scale


@shared
def _far_halves() -> int:
    """Gives the fraction of `_NUMBER`, with its sign, in halves of a thousandth.

    `data get` would saturate. But a macro spells the number without an exponent, so its whole part can be cut off.
    """
    floor = query(t"data get {_NUMBER}")
    whole, length = max(floor, query(t"data get {_NUMBER} -1")), int(floor < 0)
    while whole > 0:
        whole, length = whole // 10, length + 1
    change(t'data modify {_DIGITS} set value "{_NUMBER:paste}"')
    change(t"data modify {_DIGITS} set string {_DIGITS} {length}")
    change(t"data modify {_NUMBER} set value 0{_DIGITS:paste}d")
    return query(t"data get {_NUMBER} -2000") if floor < 0 else query(t"data get {_NUMBER} 2000")


def point(position: Stored) -> Vec:
    """Takes a list of three doubles."""
    return Vec(*tuple(nearest(position.at(f"[{axis}]")).value for axis in range(3)))


def heading(rotation: Stored) -> tuple[int, int, int]:
    """Gives, in `UNIT`s, where an entity with that yaw and pitch looks."""
    return _heading(query(t"data get {rotation}[0] 1000"), query(t"data get {rotation}[1] 1000"))


@shared
def _heading(yaw: int, pitch: int) -> tuple[int, int, int]:
    turn, tilt = parts_of_a_turn(yaw), parts_of_a_turn(pitch)
    level = times(whole_sine(tilt + QUARTER) * 64, UNIT * 64)
    x, z = _scaled(whole_sine(-turn), level), _scaled(whole_sine(turn + QUARTER), level)
    return x, _scaled(whole_sine(-tilt), UNIT * 64), z


def parts_of_a_turn(millidegrees: int) -> int:
    """There are 2**30 parts to 360,000 thousandths of a degree, which is 2982.6162 to each."""
    angle = millidegrees % 360_000
    return angle * 2982 + angle * 5546 // 9000


@shared
def _scaled(sine: int, length: int) -> int:
    """Takes a length in 64ths of a `UNIT`, and rounds to the nearest whole one."""
    return (times(sine * 64, length) + 32) // 64
