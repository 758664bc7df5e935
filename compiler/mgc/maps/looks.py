"""What a block looks like in a picture: one colour, and a few boxes."""

from functools import cache
from typing import NamedTuple

from mgc.maps.model import BlockState
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST

type Box = tuple[float, ...]

CUBE: Box = (0, 0, 0, 1, 1, 1)
_TUFT: Box = (0.3, 0, 0.3, 0.7, 0.6, 0.7)
_FILM: Box = (0, 0, 0, 1, 0.06, 1)
_UNSEEN = ("air", "cave_air", "void_air", "barrier", "light", "structure_void")
_FLAT = ("rail", "pressure_plate", "redstone_wire", "snow", "pink_petals", "wildflowers", "leaf_litter")
_FILLING = ("water", "lava", "bubble_column", "powder_snow", "nether_portal")
_OPACITY = {"water": 150, "bubble_column": 150, "glass": 70, "glass_pane": 90}
_GREY = "909090"
_DAYLIGHT = 0.8
"""Shading darkens two faces of three, so this power lifts the dark colours."""


class Look(NamedTuple):
    colour: tuple[int, int, int]
    opacity: int
    """From 0 to 255."""
    boxes: tuple[Box, ...]

    @property
    def hides(self) -> bool:
        """Whether nothing behind it shows."""
        return self.opacity == 255 and self.boxes == (CUBE,)


@cache
def look_of(block: BlockState) -> Look:
    name = block.name.removeprefix("minecraft:")
    if name in _UNSEEN:
        return Look((0, 0, 0), 0, ())
    texture = bytes.fromhex(tables.data("colours").get(name, _GREY))
    red, green, blue = (round(255 * (part / 255) ** _DAYLIGHT) for part in texture)
    opacity = next((value for ending, value in _OPACITY.items() if name.endswith(ending)), 255)
    return Look((red, green, blue), opacity * 2 if "stained" in name else opacity, _boxes(name, block))


def _boxes(name: str, block: BlockState) -> tuple[Box, ...]:
    defaults = {key: values[0] for key, values in tables.block_states(LATEST, block.name).items()}
    solid = tables.collision_shape(block.name, tuple((defaults | dict(block.properties)).items()))
    if solid is None or name in _FILLING:
        return (CUBE,)
    # A fence stops an entity half a block above what can be seen of it.
    return tuple((*box[:4], min(box[4], 1), box[5]) for box in solid) or (_FILM if name.endswith(_FLAT) else _TUFT,)
