"""Items that float in the air, for show."""

import math
from dataclasses import dataclass

from mgc.lang.ids import ItemId
from mgc.lang.items import Item, as_item
from mgc.lang.places import Pos
from mgc.lowlevel import between, build_time
from mgc.minecraft.nbt import snbt_writer

__library__ = "inline"

TURN_TICKS = 20
"""Clients take this long to glide through each step of a turn."""

type Shown = Item | ItemId


@dataclass(frozen=True)
class Decoration:
    """A `Decoration` is an item that floats in a `Structure`."""

    item: Shown
    """Names the item that is shown."""
    at: Pos
    """Holds its position, counted from the structure's lowest corner."""
    scale: float = 1
    """Holds its size, where 1 is the usual one."""
    yaw: float = 0
    """Holds the degrees by which it is turned around the upright axis."""
    roll: float = 0
    """Holds the degrees by which it is tilted sideways."""
    spin: float = 0
    """Holds the degrees that it turns in a second, while the structure is `spinning`."""

    def __post_init__(self) -> None:
        as_item(self.item)
        between(self.spin, -179, 179, "a spin")  # Clients turn the shorter way round.

    @build_time
    def _data(self, *tags: str) -> str:
        """Of its item display."""
        item, half = as_item(self.item), math.radians(self.roll) / 2
        transformation = {
            "left_rotation": _floats(0, 0, math.sin(half), math.cos(half)),
            "right_rotation": _floats(0, 0, 0, 1),
            "scale": _floats(self.scale, self.scale, self.scale),
            "translation": _floats(0, 0, 0),
        }
        return snbt_writer.write(
            {
                "Tags": list(tags),
                "Rotation": _floats(self.yaw, 0),
                "item": {"id": item.id, "components": item._marked_components()},
                "transformation": transformation,
                "teleport_duration": TURN_TICKS,
            }
        )


def _floats(*numbers: float) -> list[float]:
    return [round(float(number), 4) for number in numbers]
