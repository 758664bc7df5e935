"""The transformation of display entities. Packs use the game's handling of a matrix to divide and take lengths."""

import math
from itertools import combinations

from mgc.minecraft.nbt import Compound, Float, Tag, float32
from mgc.sim.errors import NotModelled


def _floats(*values: float) -> list[Float]:
    return [Float(float32(value)) for value in values]


def identity() -> Compound:
    rotations = {side: _floats(0, 0, 0, 1) for side in ("left_rotation", "right_rotation")}
    return rotations | {"translation": _floats(0, 0, 0), "scale": _floats(1, 1, 1)}


def decomposed(transformation: Tag) -> Compound:
    """As the game saves it. One that it cannot read becomes the identity."""
    if isinstance(transformation, dict):
        if transformation.keys() < identity().keys():
            return identity()
        return {key: _floats(*value) if isinstance(value, list) else value for key, value in transformation.items()}
    if not isinstance(transformation, list) or len(transformation) != 16:
        return identity()
    factor = float32(1 / transformation[15]) if transformation[15] else math.inf
    *columns, translation = (
        [float32(transformation[4 * row + column] * factor) for row in range(3)] for column in range(4)
    )
    if any(math.sumprod(first, second) for first, second in combinations(columns, 2)):
        raise NotModelled("splitting up a matrix whose columns are not at right angles")
    (a, b, c), (d, e, f), (g, h, i) = columns
    determinant = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)
    x, y, z = (math.hypot(*column) for column in columns)
    parts = identity() | {"translation": _floats(*translation), "scale": _floats(x, y, -z if determinant < 0 else z)}
    if (a, e, i) != (x, y, z):
        del parts["left_rotation"]  # The game finds it by an approximation, which is not modelled.
    return parts
