"""The blocks that a round is played on, seen from above, for the replay."""

import base64
import io
from dataclasses import dataclass

import numpy as np

from mgc.maps.model import AIR, BlockMap, BlockState, packed
from mgc.maps.views import from_above
from mgc.sim import Client
from mgc.sim.state.terrain import GROUND

_BELOW, _ABOVE = 12, 3
"""The layers that are drawn, from a player's feet. A roof above them would hide the floor."""
_REACH_IN_THE_SKY, _REACH_ON_THE_GROUND = 256, 64


@dataclass(frozen=True)
class Scenery:
    tick: int
    west: int
    north: int
    width: int
    depth: int
    picture: str
    """A `data:` address, with one pixel for each block."""


def around(player: Client, tick: int) -> Scenery | None:
    """None if there is nothing but air."""
    level, (x, y, z) = player.entity.level, player.position.block
    heights = range(y - _BELOW, y + _ABOVE)
    reach = _REACH_IN_THE_SKY if heights.start >= GROUND and level.is_flat else _REACH_ON_THE_GROUND
    side, west, north = 2 * reach + 1, x - reach, z - reach
    palette, indices = {AIR: 0}, np.zeros((len(heights), side, side), np.uint16)
    columns = level.built_columns() if reach == _REACH_IN_THE_SKY else _square(west, north, side)
    for column_x, column_z in columns:
        if abs(column_x - x) <= reach and abs(column_z - z) <= reach:
            states = (BlockState(block.id, block.states) for block in level.column(column_x, column_z, heights))
            indices[:, column_z - north, column_x - west] = [
                palette.setdefault(state, len(palette)) for state in states
            ]
    _keep_the_nearest_site(indices, reach)
    plan = from_above(BlockMap((side, len(heights), side), tuple(palette), packed(indices.tobytes())))
    if not (box := plan.getbbox()):
        return None
    plan.crop(box).save(png := io.BytesIO(), "PNG")
    address = "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
    return Scenery(tick, west + box[0], north + box[1], box[2] - box[0], box[3] - box[1], address)


def _square(west: int, north: int, side: int) -> list[tuple[int, int]]:
    return [(x, z) for x in range(west, west + side) for z in range(north, north + side)]


def _keep_the_nearest_site(indices: np.typing.NDArray[np.uint16], middle: int) -> None:
    """Other plots and backups are in reach too, beyond a wide band of air."""
    for rows in (indices.transpose(1, 0, 2), indices.transpose(2, 0, 1)):
        for half in (rows[middle:], rows[middle::-1]):
            empty = np.convolve(half.any(axis=(1, 2)), np.ones(_REACH_ON_THE_GROUND), "valid") == 0
            if empty.any():
                half[empty.argmax() :] = 0
