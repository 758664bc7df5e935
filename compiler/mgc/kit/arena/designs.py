"""The design that an arena's plot should hold, which is chosen at run time among those that the pack has."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from mgc.base.map_files import MAP_FACT
from mgc.lib.blocks import pasting
from mgc.lib.blocks.blueprints import steps_of
from mgc.lib.blocks.crews import Crew
from mgc.lowlevel import build_time, namespace, query
from mgc.maps.model import BlockMap

if TYPE_CHECKING:
    from mgc.kit.arena.maps import Map
    from mgc.kit.arena.plots import Plot

__library__ = "inline"

UNKNOWN, UNFINISHED = 0, -1
"""They stand in for the number of a design."""


def number_of(design: Plot) -> int:
    return int(design._digest[:7], 16) + 1


_FACTS: dict[str, Callable[[Plot], int]] = {
    "number": number_of,
    "width": lambda design: design.width,
    "height": lambda design: design.height,
    "depth": lambda design: design.depth,
    "is_a_file": lambda design: not design.blueprint,
    "has_entities": lambda design: not design.blueprint and bool(design._blocks.entities),
    "may_hold_items": lambda design: not design.blueprint or bool(design._blocks.block_data),
    "first_step": lambda design: steps_of(design.blueprint)[0] if design.blueprint else 0,
    "end_of_steps": lambda design: steps_of(design.blueprint)[1] if design.blueprint else 0,
}


@build_time
def _of_each(designs: tuple[Plot, ...], fact: str) -> tuple[int, ...]:
    return tuple(int(_FACTS[fact](design)) for design in designs)


@build_time
def _is_alike(designs: tuple[Plot, ...], fact: str) -> bool:
    return len(set(_of_each(designs, fact))) == 1


@build_time
def _files(designs: tuple[Plot, ...]) -> tuple[tuple[int, BlockMap], ...]:
    return tuple((index, design._blocks) for index, design in enumerate(designs) if not design.blueprint)


class Designs:
    """What all designs have in common is known at build time, and costs nothing."""

    def __init__(self, blocks: Map) -> None:
        self._map = blocks

    @property
    def are_several(self) -> bool:
        return len(self._map.designs) > 1

    @property
    def has_files(self) -> bool:
        return len(_files(self._map.designs)) > 0

    @property
    def has_entities(self) -> bool:
        """Whether any has."""
        return max(_of_each(self._map.designs, "has_entities")) > 0

    @property
    def may_hold_items(self) -> bool:
        """Whether any may, as it is built."""
        return max(_of_each(self._map.designs, "may_hold_items")) > 0

    @property
    def number(self) -> int:
        """It is above 0, and changes with the design."""
        return self._measure("number")

    @property
    def width(self) -> int:
        return self._measure("width")

    @property
    def height(self) -> int:
        return self._measure("height")

    @property
    def depth(self) -> int:
        return self._measure("depth")

    @property
    def is_a_file(self) -> bool:
        return self._fact("is_a_file") > 0

    def as_data(self, number: int) -> int:
        """Hides a number from the optimiser if maps come from files, so that another file gives the same code."""
        if self.has_files:
            return query(t"scoreboard players set {MAP_FACT:raw} {namespace()}.local {number}")
        return number

    def _measure(self, fact: str) -> int:
        return self._read(fact) if self.has_files else self._fact(fact)

    def _read(self, fact: str) -> int:
        values = _of_each(self._map.designs, fact)
        value = self.as_data(values[0])
        for index, other in enumerate(values):
            if index > 0 and self._map.choice == index:
                value = self.as_data(other)
        return value

    def _fact(self, fact: str) -> int:
        values = _of_each(self._map.designs, fact)
        if _is_alike(self._map.designs, fact):
            return values[0]
        value = values[0]
        for index, other in enumerate(values):
            if index > 0 and self._map.choice == index:
                value = other
        return value

    def _is_chosen(self, index: int) -> bool:
        choice, count = self._map.choice, len(self._map.designs)
        return count == 1 or choice == index or (index == 0 and choice >= count)

    async def build(self, crew: Crew) -> None:
        """A blueprint needs an empty plot. It is filled box by box, so that its fences join and its water flows."""
        if self.is_a_file:
            await pasting.paste(crew, self._map.plot)
        else:
            await crew.build(self._map.plot, self._fact("first_step"), self._fact("end_of_steps"))

    def list_tiles(self) -> None:
        for index, blocks in _files(self._map.designs):
            if self._is_chosen(index) and self._map._crew.is_pasting:
                pasting.choose(self._map._crew, blocks)

    def add_entities(self) -> None:
        for index, blocks in _files(self._map.designs):
            if self._is_chosen(index):
                pasting.add_entities(self._map.plot, blocks)
