"""Works out at build time where each map has the places that the game needs, and says what it lacks."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from mgc import Pos
from mgc.base.diagnostics import Span
from mgc.kit.arena.landmarks import MOST_MARKS, Mark
from mgc.kit.arena.marker_names import MarkerNames, Wanted
from mgc.kit.arena.plots import COURTYARD, Plot
from mgc.lib.support import map_files
from mgc.maps.markers import lines_of_signs, name_on
from mgc.maps.model import AIR, BlockMap, BlockState, Marker

__library__ = "shared"

_NOT_A_WALL = ("carpet", "slab", "stairs", "door", "ladder", "gate", "_bed", "scaffolding", "lily_pad", "path", "land")
"""How the ids end of the blocks that someone can stand in, although they do not let everything through."""
_MOST_SLIPS, _LONGEST_LINE = 6, 60


@dataclass(frozen=True, eq=False)
class Need:
    wanted: Wanted
    least: int
    most: int
    """1 for a landmark, and 2 for a region."""
    usual: tuple[Mark, ...] = ()
    """Where it is on those of the game's own plots that do not mark it."""
    is_a_spawn: bool = False
    """Whether a side's players begin there."""


LOBBY = Need(Wanted("lobby_point", False, "lobby"), 1, 1)
START = Need(Wanted("start_point", True, "start"), 1, MOST_MARKS)


class Layout:
    """One map, with the places that it has for each need. They count from its lowest corner."""

    def __init__(
        self, plot: Plot, needs: Sequence[Need], names: MarkerNames, span: Span | None, *, is_own: bool
    ) -> None:
        """`is_own` tells the game's maps from those that an owner has added."""
        self.name, self.span, self._names = plot.name or "Standard", span, names
        self.key = zlib.crc32(plot._key.encode(errors="replace")) >> 1 | 1
        self.faults: dict[str, str] = {}
        """Each with its hint."""
        self.lacks: dict[Need, str] = {}
        self._strays = [sign for sign in plot._signs if not names.meaning(sign.name)[0]]
        self.plot = plot._without_signs({sign.name for sign in plot._signs} - {sign.name for sign in self._strays})
        self.marks = {need: self._find(plot, need, is_own) for need in needs}
        self._spawns = [need for need in needs if need.is_a_spawn and self.marks[need]]
        self._missing_spawns = [need for need in needs if need.is_a_spawn and not self.marks[need]]
        if not self.marks[START] and len(self._spawns) > 1:  # Only those who watch stay at the start.
            self.marks[START] = self.marks[self._spawns[0]][:1]
            del self.lacks[START]
        elif START in self.lacks and self._missing_spawns:
            self.lacks[START] += f" (or spawns for two sides, such as {self._sign(self._missing_spawns[0])})"

    def _sign(self, need: Need) -> str:
        return f"`[{self._names.usual(need.wanted)}]`"

    def drawing(self) -> BlockMap:
        """The blocks, with a marker for each place that the game takes from the map."""
        markers = (
            Marker(self._names.usual(need.wanted), mark._block(), mark.yaw)
            for need, marks in self.marks.items()
            for mark in marks
        )
        return replace(self.plot._blocks, markers=tuple(markers))

    def _find(self, plot: Plot, need: Need, is_own: bool) -> tuple[Mark, ...]:
        meanings = ((sign, *self._names.meaning(sign.name)) for sign in plot._signs)
        signs = [(number, sign) for sign, wanted, number in meanings if need.wanted in wanted]
        given = plot.lobby if need is LOBBY else plot.start if need is START else None
        if given is not None and all(Pos(*sign.position) != given for _, sign in signs):
            return (Mark(int(given.x), int(given.y), int(given.z)),)
        name = self._names.usual(need.wanted)
        ordered = (sign for _, sign in sorted(signs, key=lambda pair: pair[0] or 0))
        marks = tuple(Mark(*sign.position, round(sign.facing)) for sign in ordered) or need.usual * is_own
        if not signs:
            outside = (mark for mark in marks if not plot._holds(Pos(*mark._block())))
            hint = "Positions count from 0, at the plot's lowest corner."
            self.faults |= {f"`{name}` lies outside the plot, at {_at(mark._block())}": hint for mark in outside}
        self.faults |= _faults_in(name, need, signs)
        if len(marks) < need.least or (need.most == 2 and len(marks) == 1):
            self.lacks[need] = _lack(name, need, len(marks)) + self._slips(need)
        return marks[: need.most]

    def _slips(self, need: Need) -> str:
        """Points out the signs that were probably meant."""
        lines = [(f"[{sign.name}]", sign.position) for sign in self._strays]
        if self.plot._file:
            lines += [(line, at) for line, at in lines_of_signs(self.plot._blocks) if not name_on(line)]
        likely = (
            f"`{map_files.shown(line)}` at {_at(at)}"
            for line, at in lines
            if len(line) <= _LONGEST_LINE and self._names.may_be_meant(line, need.wanted)
        )
        found = list(islice(likely, _MOST_SLIPS))
        return f" (was {' or '.join(found)} meant?)" if found else ""

    def warn(self) -> None:
        """Of what leaves the map usable, but is unlikely to be meant."""
        if self.plot is COURTYARD:
            return
        title, signs = self.plot._title, {sign.name: sign for sign in reversed(self._strays)}
        for note in self.plot._blocks.notes:
            map_files.warn(note, "", self.span)
        for sign in signs.values():
            if need := next((need for need in self.marks if self._names.is_like(sign.name, need.wanted)), None):
                message = f"{title}: `[{sign.name}]` at {_at(sign.position)} marks nothing"
                map_files.warn(message, f"Did you mean `[{self._names.usual(need.wanted)}]`?", self.span)
        if len(self._spawns) == 1 and self._missing_spawns:
            message = f"{title} has {self._sign(self._spawns[0])}, but no other side's spawn"
            hint = f"The other sides begin at `[start]`. Add {' or '.join(map(self._sign, self._missing_spawns))}."
            map_files.warn(message, hint, self.span)
        places = {mark: need for need in (START, *self._spawns) for mark in self.marks[need]}
        for mark, need in (*((mark, LOBBY) for mark in self.marks[LOBBY]), *places.items()):
            if danger := self._danger_at(mark):
                name = self._names.usual(need.wanted).replace("_", " ")
                message = f"{title}: the {name} at {_at(mark._block())} is {danger}"
                map_files.warn(message, "Give the block that a player's feet are in, above the floor.", self.span)

    def _danger_at(self, mark: Mark) -> str:
        def block_at(y: int) -> BlockState:
            return self.plot._blocks[mark.x, y, mark.z] if self.plot._holds(Pos(mark.x, y, mark.z)) else AIR

        for block in (block_at(mark.y), block_at(mark.y + 1)):
            if not (map_files.is_passable(block) or block.name.endswith(_NOT_A_WALL)):
                return f"inside {block.name.removeprefix('minecraft:')}"
        column = map(block_at, range(min(mark.y, self.plot.height), -1, -1))
        fluids = ("minecraft:water", "minecraft:lava")
        ground = next((block for block in column if block.name in fluids or not map_files.is_passable(block)), None)
        return "over the void" if ground is None else "over lava" * (ground.name == "minecraft:lava")


def how_many(need: Need) -> str:
    """For the pack's README."""
    if need.most == 2:
        return "Two, in opposite corners" + ", or none" * (not need.least)
    if need.most == 1:
        return "One" if need.least else "One or none"
    return {0: "Any number", 1: "One or more"}.get(need.least, f"{need.least} or more")


def _faults_in(name: str, need: Need, signs: list[tuple[int | None, Marker]]) -> Iterator[tuple[str, str]]:
    if len(signs) > need.most:
        places = ", ".join(_at(sign.position) for _, sign in signs[:4]) + ", …" * (len(signs) > 4)
        times = "twice" if len(signs) == 2 else f"{len(signs)} times"
        limit = {1: "it is one place", 2: "a region has two corners"}.get(need.most, f"{need.most} is the most")
        yield f"`[{name}]` is marked {times}, at {places}, but {limit}", "Remove the markers that are too many."
    numbered: dict[int | None, Marker] = {}
    for number, sign in signs:
        if (other := numbered.setdefault(number, sign)) is not sign and number is not None:
            places = f"{_at(other.position)} and {_at(sign.position)}"
            yield f"`[{name} {number}]` is marked twice, at {places}", "Give each marker a number of its own."
    if None in numbered and len(numbered) > 1:
        hint = "Number all the markers of a kind, or none."
        yield f"`[{name}]` at {_at(numbered[None].position)} has no number, but others of its kind have", hint


def _lack(name: str, need: Need, count: int) -> str:
    if need.most == 2:
        return f"the second `[{name}]` of a region" if count else f"two `[{name}]` in opposite corners of a region"
    return f"`[{name}]`" if need.least == 1 else f"{need.least} of `[{name}]` (it has {count})"


def _at(position: tuple[int, int, int]) -> str:
    return " ".join(map(str, position))
