"""Text on both sides of a door that shows its layer's count and its number, such as 2/3."""

from dataclasses import dataclass
from string.templatelib import Template

from mgc import Entities, Entity, Text
from mgc.kit.zones.boxes import Box
from mgc.kit.zones.headcounts import Scores
from mgc.lowlevel import SharedState

__library__ = "inline"

_GAP, _HIGHEST = 3, 18
"""In tenths of a block: from the door's face, and above its foot."""


class DoorCount(Entity):
    kind = "text_display"
    data = {"billboard": "vertical", "brightness": {"block": 15, "sky": 15}}  # noqa: RUF012
    door: int = 0


@dataclass(frozen=True)
class _Beside:
    """In tenths of a block from the lowest corner of a box."""

    box: Box
    x: int
    y: int
    z: int

    def _context(self) -> Template:
        corner = t"{self.box.there:raw} positioned {self.box.lowest:raw} align xz"
        return t"{corner:raw} positioned ~{self.x / 10} ~{self.y / 10} ~{self.z / 10}"


class CountSigns(SharedState):
    """A sign is made anew whenever its count changes. `clear` and a new build take all away, to be made again."""

    def __init__(self) -> None:
        super().__init__()
        self._signs, self._shown = Entities(DoorCount), Scores("shown")

    def clear(self) -> None:
        self._signs.clear()
        self._shown.clear()

    def reading(self, count: Template) -> Template:
        """A command that has to come before `if_outdated`. A layer without zones has no score, and counts as 0."""
        return t"execute store result {self._shown.of(t'#count'):raw} run scoreboard players get {count:raw}"

    def if_outdated(self, owner: int, door: Box) -> Template:
        shown = self._shown.named(t"door.{owner}")
        return t"unless {self._shown.of(t'#count'):raw} = {shown:raw} {door.there:raw} {door.grown(1).if_loaded:raw}"

    def show(self, owner: int, door: Box, count: int, number: int, *, is_on: bool) -> None:
        for old in self._signs.where(lambda sign: sign.door == owner):
            self._signs.remove(old)
        width, height, depth = 10 * (door.dx + 1), 10 * (door.dy + 1), 10 * (door.dz + 1)
        for side in range(2):
            x, y, z = width // 2, min(height - _GAP, _HIGHEST), depth // 2
            if height < min(width, depth):  # A hatch.
                y = side * (height + 3 * _GAP) - 2 * _GAP
            elif width < depth:
                x = side * (width + 2 * _GAP) - _GAP
            else:
                z = side * (depth + 2 * _GAP) - _GAP
            sign = self._signs.spawn(_Beside(door, x, y, z))
            sign.door = owner
            sign.update(text=_text(count, number, is_on))
        self._shown.set(t"door.{owner}", count)


def _text(count: int, number: int, is_on: bool) -> Text:
    words = t"{count}/{number}"
    return t"{words:green}" if is_on else t"{words:red}"
