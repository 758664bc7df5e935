"""Positions and angles, with the game's own rounding: packs compute with it."""

import math
from typing import NamedTuple

from mgc.minecraft.nbt import float32

type Rotation = tuple[float, float]
"""Yaw and pitch, in degrees."""
type BlockPos = tuple[int, int, int]
type Box = tuple[float, float, float, float, float, float]

WORLD_EDGE = 30_000_000
FACES = {
    "down": (0, -1, 0),
    "up": (0, 1, 0),
    "north": (0, 0, -1),
    "south": (0, 0, 1),
    "west": (-1, 0, 0),
    "east": (1, 0, 0),
}
SIDES = ("north", "east", "south", "west")
OPPOSITE = {"down": "up", "up": "down", "north": "south", "south": "north", "west": "east", "east": "west"}
_RADIANS = float32(math.pi / 180)
_STEPS = 65536


class Vec(NamedTuple):
    """A `Vec` is a position or a direction in the simulated world. It is a tuple of three floats."""

    x: float
    """Holds the coordinate that grows to the east."""
    y: float
    """Holds the height."""
    z: float
    """Holds the coordinate that grows to the south."""

    def plus(self, x: float, y: float, z: float) -> Vec:
        """Gives the position that far away."""
        return tuple.__new__(Vec, (self.x + x, self.y + y, self.z + z))  # `Vec(…)` takes twice as long.

    def minus(self, other: Vec) -> Vec:
        """Gives the way from another position to this one."""
        return tuple.__new__(Vec, (self.x - other.x, self.y - other.y, self.z - other.z))

    def times(self, factor: float) -> Vec:
        """Gives it with each part multiplied by a factor."""
        return tuple.__new__(Vec, (self.x * factor, self.y * factor, self.z * factor))

    @property
    def unit(self) -> Vec:
        """Gives the same direction with length 1, or with length 0 if it is too short to have one."""
        length = math.hypot(*self)
        return self.times(1 / length if length >= 1e-5 else 0)

    @property
    def block(self) -> BlockPos:
        """Gives the coordinates of the block that it is in."""
        return (math.floor(self.x), math.floor(self.y), math.floor(self.z))

    @property
    def chunk(self) -> tuple[int, int]:
        """Gives the x and z of the chunk that it is in."""
        return (math.floor(self.x) >> 4, math.floor(self.z) >> 4)


ORIGIN = Vec(0.0, 0.0, 0.0)


def middle(block: BlockPos, height: float = 0.5) -> Vec:
    return Vec(block[0] + 0.5, block[1] + height, block[2] + 0.5)


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[3] and a[3] > b[0] and a[1] < b[4] and a[4] > b[1] and a[2] < b[5] and a[5] > b[2]


def shifted(box: Box, x: float, y: float, z: float) -> Box:
    return (box[0] + x, box[1] + y, box[2] + z, box[3] + x, box[4] + y, box[5] + z)


def widened(box: Box, margin: float) -> Box:
    return (box[0] - margin, box[1] - margin, box[2] - margin, box[3] + margin, box[4] + margin, box[5] + margin)


def sine(radians: float, quarter_turns: int = 0) -> float:
    """The game looks sines up in a table of 65,536."""
    step = int(radians * 10430.378350470453 + quarter_turns * _STEPS / 4) % _STEPS
    return float32(math.sin(step / 10430.378350470453))


def wrap_degrees(angle: float) -> float:
    angle = math.fmod(float32(angle), 360)
    return float32(angle - 360 if angle >= 180 else angle + 360 if angle < -180 else angle)


def _direction(yaw: float, elevation: float) -> Vec:
    turn, rise = (float32(float32(degrees) * _RADIANS) for degrees in (yaw + 90, elevation))
    level = sine(rise, 1)
    return Vec(float32(sine(turn, 1) * level), sine(rise), float32(sine(turn) * level))


def local_offset(rotation: Rotation, left: float, up: float, forward: float) -> Vec:
    ahead, above = _direction(rotation[0], -rotation[1]), _direction(rotation[0], 90 - rotation[1])
    side = Vec(
        ahead.z * above.y - ahead.y * above.z,
        ahead.x * above.z - ahead.z * above.x,
        ahead.y * above.x - ahead.x * above.y,
    )
    return Vec(*(a * forward + b * up + c * left for a, b, c in zip(ahead, above, side, strict=True)))


def facing(origin: Vec, target: Vec) -> Rotation:
    x, y, z = target.x - origin.x, target.y - origin.y, target.z - origin.z
    yaw = float32(math.degrees(math.atan2(z, x))) - 90
    return (wrap_degrees(yaw), wrap_degrees(-math.degrees(math.atan2(y, math.hypot(x, z)))))
