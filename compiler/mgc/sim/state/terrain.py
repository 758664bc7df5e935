"""The blocks of a dimension that nobody has changed."""

import math
import random
from functools import lru_cache
from typing import Literal

type Landscape = Literal["flat", "hills", "superflat"]
type Layers = tuple[tuple[int, str], ...]
"""From the bottom up: the height below which each block lies. Above the last there is air."""

GROUND = 64
"""The height that players stand at on flat terrain, and at the origin on any."""
_SEA, _LAVA_SEA, _NETHER_ROOF = 63, 32, 128
_END_ISLAND = 100
_SUPERFLAT_DEPTH = 4
_WAVES = ((11, 37), (6, 17), (3, 7))
"""The height and the rough length of each wave that the hills are a sum of."""
_NETHER, _END = "minecraft:the_nether", "minecraft:the_end"


class Terrain:
    """Hills have slopes and lakes. Their Nether has lava and a roof, and their End is an island in the void."""

    def __init__(self, dimension: str, bottom: int, landscape: Landscape, seed: int) -> None:
        if landscape not in ("flat", "hills", "superflat"):
            raise ValueError(f"unknown terrain {landscape!r}; use 'flat', 'hills' or 'superflat'")
        self._dimension, self._bottom, self.is_flat = dimension, bottom, landscape != "hills"
        self.ground = bottom + _SUPERFLAT_DEPTH if landscape == "superflat" else GROUND
        """The height that players stand at, at the origin."""
        self.shore = bottom - 1 if self.is_flat else {_NETHER: _LAVA_SEA, _END: bottom - 1}.get(dimension, _SEA)
        """No block above this height is beside a lake."""
        chance = random.Random(f"{seed} {dimension}")
        self._waves = [
            (height, math.cos(angle) / length, math.sin(angle) / length)
            for height, length in _WAVES
            for angle in [chance.uniform(0, math.tau)]
        ]
        self.layers = lru_cache(maxsize=1 << 16)(self._layers)

    def _layers(self, x: int, z: int) -> Layers:
        rise = (
            0 if self.is_flat else sum(height * math.sin(x * east + z * south) for height, east, south in self._waves)
        )
        bedrock, top = (self._bottom + 1, "bedrock"), self.ground + round(rise)
        if self._dimension == _NETHER and not self.is_flat:
            floor = (min(GROUND + round(rise * 2.5), 100), "netherrack")
            roof = ((108 - round(rise / 4), "air"), (_NETHER_ROOF - 3, "netherrack"), (_NETHER_ROOF, "bedrock"))
            return (bedrock, floor, *[(_LAVA_SEA, "lava")] * (floor[0] < _LAVA_SEA), *roof)
        if self._dimension == _END and not self.is_flat:
            return ((20, "air"), (GROUND + round(rise / 4), "end_stone")) if math.hypot(x, z) < _END_ISLAND else ()
        if self._dimension in (_NETHER, _END):
            return (bedrock, (top, "netherrack" if self._dimension == _NETHER else "end_stone"))
        cover = ((top, "sand"), (_SEA, "water")) if top < self.shore else ((top, "grass_block"),)
        return (bedrock, (top - 4, "stone"), (top - 1, "dirt"), *cover)
