"""Draws a map's blocks, from above and at a slant."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from mgc.maps.looks import Box, Look, look_of
from mgc.maps.model import BlockMap

type Pixel = tuple[float, float]

_RISE = 1.2
"""How tall a block is drawn, against half its width."""
_TOP, _SOUTH, _EAST = 1.0, 0.8, 0.62
"""How much light falls on each face."""


def _grid(blocks: BlockMap) -> NDArray[np.uint16]:
    width, height, depth = blocks.size
    return np.asarray(blocks.indices).reshape(height, depth, width)


def from_above(blocks: BlockMap) -> Image.Image:
    """One pixel for each column, with north at the top. Higher ground is lighter, and casts a shadow south-east."""
    grid, looks = _grid(blocks), [look_of(state) for state in blocks.palette]
    colours = np.array([look.colour for look in looks], float)
    opacities = np.array([look.opacity / 255 for look in looks])
    paint, covered = np.zeros((*grid.shape[1:], 3)), np.zeros(grid.shape[1:])
    heights = np.zeros(grid.shape[1:])
    for y, layer in enumerate(grid):
        if layer.any():
            share = opacities[layer]
            paint += (colours[layer] - paint) * share[..., None]
            covered += (1 - covered) * share
            heights[share > 0.5] = y + 1
    level = np.median(heights[covered > 0]) if covered.any() else 0
    behind = np.pad(heights, ((1, 0), (1, 0)), mode="edge")
    step = 2 * heights - behind[:-1, 1:] - behind[1:, :-1]
    light = 1 + np.clip((heights - level) * 0.015, -0.25, 0.25) + np.clip(step * 0.09, -0.3, 0.18)
    seen = paint / np.maximum(covered, 1e-6)[..., None] * light[..., None]
    return Image.fromarray(np.dstack([seen, covered * 255]).clip(0, 255).astype(np.uint8))


class Slant:
    """The view from the south-east. `unit` is half a block's width, in pixels, and is even."""

    def __init__(self, blocks: BlockMap, unit: int) -> None:
        width, height, depth = blocks.size
        self._blocks, self._unit, self._rise = blocks, unit, round(unit * _RISE)
        self._origin = (depth * unit, height * self._rise)
        self.size = ((width + depth) * unit + 1, (width + depth) * unit // 2 + height * self._rise + 1)

    def _offset(self, x: float, y: float, z: float) -> Pixel:
        return (x - z) * self._unit, (x + z) * self._unit / 2 - y * self._rise

    def pixel(self, x: float, y: float, z: float) -> Pixel:
        across, down = self._offset(x, y, z)
        return self._origin[0] + across, self._origin[1] + down

    def draw(self, background: tuple[int, int, int]) -> Image.Image:
        grid, looks = _grid(self._blocks), [look_of(state) for state in self._blocks.palette]
        picture = Image.new("RGB", self.size, background)
        faces = _open_faces(grid, looks)
        ys, zs, xs = np.nonzero(faces)
        far_to_near = np.argsort(xs + ys + zs, kind="stable")
        sprites: dict[tuple[int, int], Image.Image] = {}
        found = (axis[far_to_near].tolist() for axis in (xs, ys, zs, grid[ys, zs, xs], faces[ys, zs, xs]))
        for x, y, z, index, open_faces in zip(*found, strict=True):
            if (sprite := sprites.get((index, open_faces))) is None:
                sprite = sprites[index, open_faces] = self._sprite(looks[index], open_faces)
            across, down = self.pixel(x, y, z)
            picture.paste(sprite, (int(across) - self._unit, int(down) - self._rise), sprite)
        return picture

    def _sprite(self, look: Look, open_faces: int) -> Image.Image:
        sprite = Image.new("RGBA", (2 * self._unit + 1, self._unit + self._rise + 1))
        pen, has_edges = ImageDraw.Draw(sprite), self._unit >= 6 and look.opacity == 255
        for box in sorted(look.boxes, key=sum):
            for bit, (light, corners) in enumerate(_faces(box)):
                if look.opacity == 255 or open_faces >> bit & 1:
                    offsets = [self._offset(*corner) for corner in corners]
                    fill, edge = (
                        (*(round(part * light * shade) for part in look.colour), look.opacity) for shade in (1, 0.9)
                    )
                    points = [(across + self._unit, down + self._rise) for across, down in offsets]
                    pen.polygon(points, fill, edge if has_edges else None)
        return sprite


def _faces(box: Box) -> tuple[tuple[float, list[tuple[float, float, float]]], ...]:
    west, bottom, north, east, top, south = box
    return (
        (_TOP, [(west, top, north), (east, top, north), (east, top, south), (west, top, south)]),
        (_SOUTH, [(west, top, south), (east, top, south), (east, bottom, south), (west, bottom, south)]),
        (_EAST, [(east, top, north), (east, top, south), (east, bottom, south), (east, bottom, north)]),
    )


def _open_faces(grid: NDArray[np.uint16], looks: list[Look]) -> NDArray[np.uint8]:
    """For each block, a bit for each of its top, south and east faces that can be seen."""
    hides = np.array([look.hides for look in looks])
    is_clear = np.array([look.opacity < 255 for look in looks])[grid]
    padded, faces = np.pad(grid, (0, 1)), np.zeros(grid.shape, np.uint8)
    for bit, beside in enumerate((padded[1:, :-1, :-1], padded[:-1, 1:, :-1], padded[:-1, :-1, 1:])):
        faces |= (~hides[beside] & ~(is_clear & (beside == grid))).astype(np.uint8) << bit
    faces[~np.array([bool(look.boxes) for look in looks])[grid]] = 0
    return faces
