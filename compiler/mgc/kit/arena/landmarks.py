"""The places that a game needs in each of its arenas."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from string.templatelib import Template
from typing import overload

from mgc import Pos, Spot, State, saved
from mgc.kit.arena.plots import require_position
from mgc.lowlevel import Actor, CompileError, Stored, as_string, change, query, shared

__library__ = "inline"

MOST_MARKS = 500


def _name_of(part: State) -> str:
    """As it stands in the names of functions."""
    return part._state_key.replace(".", "_").strip("_").lower()


def _code_of(x: int, y: int, z: int, yaw: int) -> int:
    return ((x * 1021 + z) * 509 + y) * 367 + yaw


class PlotSpot(Spot):
    """A spot that moves with its plot's design, for as long as nobody else has moved it."""

    _given: int = saved(0)
    """Stands for where the design last wanted it."""

    @property
    def _is_as_given(self) -> bool:
        return _code_of(self.x, self.y, self.z, self.yaw) == self._given

    @shared
    def _follow(self, x: int, y: int, z: int, yaw: int) -> None:
        follows = not self.placed or self._is_as_given
        if follows:
            self._place(x, y, z)
            self.yaw = yaw
        self._given = _code_of(x, y, z, yaw)


class Landmark(PlotSpot):
    """A `Landmark` is a spot that every arena needs, unless it is `optional`.

    A map marks it with a sign, or an admin sets it.

    `on_plot` says where it is on those of the game's own plots that have no such sign. `marker` is the sign's name, if
    that is not the landmark's.
    """

    def __init__(
        self,
        key_or_place: str | Pos | None = None,
        /,
        on_plot: Pos | None = None,
        *,
        yaw: int = 0,
        optional: bool = False,
        marker: str = "",
    ) -> None:
        """A string is its key, as for any state. A `Pos` there is short for `on_plot`."""
        super().__init__(key_or_place if isinstance(key_or_place, str) else "")
        self._on_plot, self._yaw_on_plot = on_plot if isinstance(key_or_place, str | None) else key_or_place, yaw
        self._is_optional, self._marker = optional, _checked(marker)
        self._places_needed = int(not optional)
        self._label, self._is_a_spawn = "", False
        self._spawns: Spawns | None = None
        """All its signs, if it is a side's spawn and some map has several."""
        if self._on_plot is not None:
            require_position(self._on_plot)

    @property
    def _name(self) -> str:
        return _name_of(self)


@dataclass(frozen=True)
class Mark:
    """One of some `Landmarks`: a block and a direction."""

    x: int
    y: int
    z: int
    yaw: int = 0
    dimension: str = "minecraft:overworld"

    def offset(self, x: float, y: float, z: float) -> _Beside:
        """The place that far from the middle of the block's floor, with the same direction."""
        return _Beside(self, x, y, z)

    def _block(self) -> tuple[int, int, int]:
        return self.x, self.y, self.z

    def _context(self) -> Template:
        return t"in {self.dimension:paste} positioned {self.x} {self.y} {self.z} rotated {self.yaw} 0"

    def _receive(self, who: Actor) -> None:
        change(t"tp {who} {self.x} {self.y} {self.z} {self.yaw} 0", context=t"in {self.dimension:paste}")


@dataclass(frozen=True)
class _Beside:
    _mark: Mark
    _x: float
    _y: float
    _z: float

    def offset(self, x: float, y: float, z: float) -> _Beside:
        return _Beside(self._mark, self._x + x, self._y + y, self._z + z)

    def _context(self) -> Template:
        return t"{self._mark._context():raw} positioned ~{self._x:number} ~{self._y:number} ~{self._z:number}"

    def _receive(self, who: Actor) -> None:
        who._each(lambda one: one._arrive(t"~ ~ ~ ~ ~", self._context()))


class Landmarks(State):
    """Holds any number of places of one kind, from `least` up. A map marks each with a sign, or an admin adds them.

    It is read like a list. `on_plot`, `marker` and a string as the first argument are as for a `Landmark`.

    Each item is a place with `x`, `y`, `z`, `yaw` and `offset`. Numbered signs come in the order of their numbers,
    which may have gaps. Other signs come by x, then z, then y, and a plot's `markers` as they are listed.
    """

    _marks: list[Mark] = saved([])
    """They count from the block below, so that one command gives a plot any number of them."""
    _x: int = saved(0)
    _y: int = saved(0)
    _z: int = saved(0)
    _is_by_hand: bool = saved(False)

    def __init__(self, key: str = "", /, on_plot: Sequence[Pos] = (), *, least: int = 1, marker: str = "") -> None:
        if not isinstance(key, str) or isinstance(on_plot, Pos):
            raise CompileError("the places of `Landmarks` are a list", "Write `Landmarks(on_plot=[Pos(1, 1, 1)])`.")
        if not (isinstance(least, int) and 0 <= least <= MOST_MARKS):
            raise CompileError(f"`least` is a whole number from 0 to {MOST_MARKS}, and not {least!r}")
        super().__init__(key)
        self._on_plot, self._places_needed, self._marker = tuple(on_plot), least, _checked(marker)
        self._label = ""
        for place in self._on_plot:
            require_position(place)

    def __len__(self) -> int:
        return len(self._marks)

    @overload
    def __getitem__(self, index: int) -> Mark: ...
    @overload
    def __getitem__(self, index: slice) -> list[Mark]: ...
    def __getitem__(self, index: int | slice) -> Mark | list[Mark]:
        if isinstance(index, slice):
            return [self._moved(mark) for mark in self._marks[index]]
        return self._moved(self._marks[index])

    def __iter__(self) -> Iterator[Mark]:
        for mark in self._marks:
            yield self._moved(mark)

    def _moved(self, mark: Mark) -> Mark:
        return Mark(self._x + mark.x, self._y + mark.y, self._z + mark.z, mark.yaw, mark.dimension)

    def _each(self, visit: Callable[[Mark], object]) -> None:
        """The compiler loops with this, and so never takes the length to be known at build time."""
        for mark in self._marks:
            visit(self._moved(mark))

    _each_with_waits = _each

    def _each_backwards(self, visit: Callable[[Mark], object]) -> None:
        for mark in reversed(self._marks):
            visit(self._moved(mark))

    @property
    def _name(self) -> str:
        return _name_of(self)

    def _follow(self, marks: tuple[Mark, ...], x: int, y: int, z: int) -> None:
        """`marks` count from that corner."""
        if not self._is_by_hand:
            self._marks[:] = marks
            self._x, self._y, self._z = x, y, z

    def _add_as(self, data: Stored) -> None:
        """By the `Dimension`, `Pos` and `Rotation` in a player's data, as `Spot` reads them."""
        x = query(t"data get {data}.Pos[0]") - self._x
        y = -query(t"data get {data}.Pos[1] -1") - self._y
        z = query(t"data get {data}.Pos[2]") - self._z
        self._marks.append(Mark(x, y, z, query(t"data get {data}.Rotation[0]"), as_string(data.at("Dimension"))))
        self._is_by_hand = True

    def _clear(self, is_by_hand: bool) -> None:
        self._marks.clear()
        self._is_by_hand = is_by_hand


class Spawns(Landmarks):
    """The places of one side's spawn, which take players in turn."""

    _turn: int = 0

    @shared
    def _receive(self, who: Actor) -> None:
        self[self._turn % len(self)]._receive(who)
        self._turn += 1


def _checked(marker: object) -> str:
    if not isinstance(marker, str) or (marker and not any(map(str.isalnum, marker))):
        raise CompileError(f"{marker!r} cannot name a marker", 'Write the word on the sign, like `marker="chest"`.')
    return marker
