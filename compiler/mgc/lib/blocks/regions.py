"""Boxes of blocks that tell who and what is in them."""

import json
import math
from typing import cast

from mgc.lang.declarations import current
from mgc.lang.ids import BlockId
from mgc.lang.places import Pos
from mgc.lang.players import Player
from mgc.lang.primitives import store
from mgc.lang.state import State, saved
from mgc.lib.blocks.filling import fill
from mgc.lib.blocks.kinds import Kinds
from mgc.lib.blocks.single_blocks import Block
from mgc.lib.support.dimensions import OVERWORLD, dimension_id, known_dimensions, pasted_id
from mgc.lib.support.predicates import Condition
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import (
    Actor,
    CompileError,
    Place,
    Stored,
    between,
    build_time,
    change,
    namespace,
    query,
    resource_id,
    selects,
    shared,
)
from mgc.minecraft.releases.dialects import for_release
from mgc.minecraft.releases.versions import LATEST

__library__ = "inline"

_FARTHEST, _HIGHEST = 30_000_000, 2048
_ALMOST_ONE = 0.999999


class _Box(State):
    """The corners of a region that moves. A fixed one has none, so that changing it changes nothing that is saved."""

    is_placed: bool = saved(False)
    dimension: int = saved(OVERWORLD)
    west: int = saved(0)
    bottom: int = saved(0)
    north: int = saved(0)
    east: int = saved(0)
    top: int = saved(0)
    south: int = saved(0)

    @property
    def corners(self) -> tuple[Block, Block]:
        low = Block(self.west, self.bottom, self.north, self.dimension)
        return low, Block(self.east, self.top, self.south, self.dimension)

    @shared
    def span(self, dimension: int, x0: int, y0: int, z0: int, x1: int, y1: int, z1: int) -> None:
        self.west, self.bottom, self.north = min(x0, x1), min(y0, y1), min(z0, z1)
        self.east, self.top, self.south = max(x0, x1), max(y0, y1), max(z0, z1)
        self.is_placed, self.dimension = True, dimension
        # The macros' arguments are written once, where each test would have to.
        change(t'data modify {_arguments(self).at("dimension")} set value "{pasted_id(dimension):raw}"')
        for name, number in (
            *(("x0", self.west), ("y0", self.bottom), ("z0", self.north)),
            *(("x1", self.east), ("y1", self.top), ("z1", self.south)),
            *(("dx", abs(x1 - x0)), ("dy", abs(y1 - y0)), ("dz", abs(z1 - z0))),
        ):
            store(int, _arguments(self).at(name), number)


class Region(State):
    """A `Region` is a box of blocks. `place in region` tells whether a place, or someone's feet, are in one of them.

    `Region(first, second)` is fixed, and includes both corners. `Region()` holds nothing until `span` gives it corners,
    which are saved.

    Several such regions at module level need a `key` each.
    """

    def __init__(
        self, first: Pos | None = None, second: Pos | None = None, *, key: str = "", optional: bool = False
    ) -> None:
        """Among an arena's attributes, a map marks the corners, and has to unless the region is `optional`."""
        self._is_optional = optional
        self._fixed = None if first is None and second is None else _corners(first, second)
        super().__init__(key or (f"fixed_{len(current().states)}" if self._fixed else ""))
        if self._fixed is None:
            self._box = _Box(f"{type(self).__name__}_{key}")

    @property
    def placed(self) -> bool:
        """Tells whether it has corners."""
        return self._fixed is not None or self._box.is_placed

    @property
    def low(self) -> Block:
        """Gives the corner with the least x, y and z."""
        return (self._box.corners if self._fixed is None else self._fixed)[0]

    @property
    def high(self) -> Block:
        """Gives the corner with the greatest x, y and z."""
        return (self._box.corners if self._fixed is None else self._fixed)[1]

    def span(self, first: Place, second: Place) -> None:
        """Makes the blocks of two places its corners. It is in the dimension of the first."""
        _require_movable(self)
        a, b = Block.of(first), Block.of(second)
        self._box.span(a.dimension, a.x, a.y, a.z, b.x, b.y, b.z)

    def forget(self) -> None:
        """Takes its corners away again."""
        _require_movable(self)
        self._box.is_placed = False

    async def fill(self, block: BlockId, *, only: Kinds | None = None) -> None:
        """Sets all its blocks, or `only` those of some kinds. A large region takes several ticks."""
        if self.placed:
            await fill(self.low, self.high, block, only)

    def __contains__(self, place: Place) -> bool:
        # One expression, so that a fixed region can become part of a selector.
        return (
            selects(place, f"predicate={_condition(self)._file()}")
            if self._fixed is not None and isinstance(place, Actor)
            else self._holds(place)
        )

    def _holds(self, place: Place) -> bool:
        if isinstance(place, Actor):
            test = t"function {_tester(self)} with {_arguments(self._box)}"
            return self._box.is_placed and query(test, context=t"at {place}") > 0
        at, low, high = Block.of(place), self.low, self.high
        is_within = low.x <= at.x <= high.x and low.y <= at.y <= high.y and low.z <= at.z <= high.z
        return self.placed and at.dimension == low.dimension and is_within


def spanned(first: Pos, second: Pos) -> tuple[str, tuple[int, ...], tuple[int, ...]]:
    """The dimension of the box between two corners, and its lowest and highest block."""
    name = resource_id(first.dimension, "dimension")
    if name != resource_id(second.dimension, "dimension"):
        raise CompileError("the corners of this region are in different dimensions", "Give both the same `dimension`.")
    ranges = (
        sorted(math.floor(between(getattr(corner, axis), -most, most, axis)) for corner in (first, second))
        for axis, most in (("x", _FARTHEST), ("y", _HIGHEST), ("z", _FARTHEST))
    )
    low, high = zip(*ranges, strict=True)
    return name, low, high


def _corners(first: Pos | None, second: Pos | None) -> tuple[Block, Block]:
    if not (isinstance(first, Pos) and isinstance(second, Pos)):
        hint = "Write `Region(Pos(0, 64, 0), Pos(9, 66, 9))`, or `Region()` and call its `span` in the game."
        raise CompileError("a fixed region is given by two corners", hint)
    name, low, high = spanned(first, second)
    numbers = {known: number for number, known in known_dimensions()}
    if name not in numbers:
        raise CompileError(f"a region cannot be in `{name}`", "Use one of the three dimensions, or one of the game's.")
    return Block(low[0], low[1], low[2], numbers[name]), Block(high[0], high[1], high[2], numbers[name])


@build_time
def _require_movable(region: Region) -> None:
    if region._fixed is not None:
        raise CompileError("this region is fixed", "Write `Region()` for one whose corners are set in the game.")


def _location(dimension: str, *ranges: tuple[object, object]) -> dict[str, object]:
    position = {axis: {"min": low, "max": high} for axis, (low, high) in zip("xyz", ranges, strict=True)}
    return {"type": "minecraft:location_check", "predicate": {"dimension": dimension, "position": position}}


@build_time
def _condition(region: Region) -> Condition:
    assert region._fixed is not None
    low, high = region._fixed
    ranges = ((getattr(low, axis), getattr(high, axis) + _ALMOST_ONE) for axis in "xyz")
    test = _location(dimension_id(low.dimension), *ranges)
    return Condition("region", lambda _: test)


@build_time
def _arguments(box: _Box) -> Stored:
    instances = box._state_instances
    place = Stored(f'{"" if instances else "saved."}regions."{box._state_key}"', instances=instances)
    return cast(Stored, vars(box).setdefault("_macro_arguments", place))


def _if_inside() -> str:
    """The `execute` clauses of a macro."""
    test = _location("$(dimension)", *((f"<$({axis}0)>", f"<$({axis}1)>") for axis in "xyz"))
    spelled = json.dumps(for_release("predicate", test, current().version or LATEST), separators=(",", ":"))
    return "align xyz if predicate " + spelled.replace('"<', "").replace('>"', "")


def _macro(region: Region, name: str, line: str) -> str:
    """Each region has functions of its own, as the game keeps only eight parsed forms of a macro."""
    regions = [state for state in current().states if isinstance(state, Region)]
    return raw_function(f"regions/{name}_{regions.index(region)}", line)


@build_time
def _tester(region: Region) -> str:
    return _macro(region, "holds", f"$return run execute {_if_inside()}")


@build_time
def _tagger(region: Region) -> str:
    near = "@a[x=$(x0),y=$(y0),z=$(z0),dx=$(dx),dy=$(dy),dz=$(dz)]"
    return _macro(region, "tag", f"$execute in $(dimension) as {near} at @s {_if_inside()} run tag @s add <ns>.inside")


class Occupants:
    """In its `with` block, which must not wait, `holds` is a plain test of a selector, even for a region that moves."""

    def __init__(self, region: Region) -> None:
        self.region = region

    def __enter__(self) -> Occupants:
        if self.region._fixed is None and self.region._box.is_placed:
            change(t"function {_tagger(self.region)} with {_arguments(self.region._box)}")
        return self

    def __exit__(self, *_: object) -> None:
        if self.region._fixed is None:
            change(t"tag @a remove {namespace()}.inside")

    def holds(self, player: Player) -> bool:
        return selects(player, f"tag={namespace()}.inside") if self.region._fixed is None else player in self.region
