"""Points and directions."""

import math
from dataclasses import dataclass

__library__ = "inline"


@dataclass(frozen=True)
class Vec:
    """A `Vec` is three floats, for a position or a direction.

    Unlike a `Pos`, it is in no dimension, and a whole number is exactly that.
    """

    x: float
    """Holds the part that points east."""
    y: float
    """Holds the part that points up."""
    z: float
    """Holds the part that points south."""

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __neg__(self) -> Vec:
        return Vec(-self.x, -self.y, -self.z)

    def __mul__(self, factor: float) -> Vec:
        scale = float(factor)  # A constant vector may hold ints, and products of ints would wrap.
        return Vec(self.x * scale, self.y * scale, self.z * scale)

    def __rmul__(self, factor: float) -> Vec:
        return self * factor

    def __truediv__(self, divisor: float) -> Vec:
        return Vec(self.x / divisor, self.y / divisor, self.z / divisor)

    def dot(self, other: Vec) -> float:
        """Gives its dot product with another vector."""
        return self.x * other.x + self.y * other.y + self.z * other.z

    @property
    def length(self) -> float:
        """Gives its length."""
        return math.hypot(self.x, self.y, self.z)

    def normalized(self) -> Vec:
        """Gives the vector of length 1 that has the same direction. The zero vector stays as it is."""
        return self / (self.length or 1.0)
