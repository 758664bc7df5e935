"""Water and lava run downhill, dry up without a source, and make stone where they meet."""

import math
from functools import cache
from typing import NamedTuple

from mgc.sim.mechanics import drops, faces
from mgc.sim.mechanics.collisions import LAVA, WATER
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.geometry import OPPOSITE, SIDES, BlockPos
from mgc.sim.state.level import AIR, FALLING, BlockState, Level
from mgc.sim.state.world import World

_SOLID_IF_SMALL = ("_pressure_plate", "_banner", ":cake", ":turtle_egg", ":bamboo", ":moving_piston", ":bell")
_FLIMSY = (":snow", ":end_rod", ":chorus_plant", ":chorus_flower", "azalea", ":ladder", ":big_dripleaf")
_WATERTIGHT = (":sugar_cane", ":bubble_column", "_portal", ":end_gateway", ":structure_void", "_door")
_LEAST_SOLID_SIZE = 35 / 16
"""The sum of a shape's three lengths."""
_THINNEST_LAVA_TO_GIVE_WAY = 4


class _Pace(NamedTuple):
    delay: int
    loss: int
    """How many ninths of a block it loses with each step sideways."""
    foresight: int
    """How many blocks further it looks for a way down."""


def _pace(level: Level, fluid: str) -> _Pace:
    if fluid == WATER:
        return _Pace(5, 1, 4)
    return _Pace(10, 1, 4) if level.name == "minecraft:the_nether" else _Pace(30, 2, 2)


@cache
def is_firm(block: BlockState) -> bool:
    """The game's own idea of a solid block, which a carpet or a flower pot is not."""
    if block.id.endswith(_SOLID_IF_SMALL + _FLIMSY) or not block.shape:
        return block.id.endswith((*_SOLID_IF_SMALL, "_fence_gate"))
    lengths = [max(box[axis + 3] for box in block.shape) - min(box[axis] for box in block.shape) for axis in range(3)]
    return sum(lengths) >= _LEAST_SOLID_SIZE or lengths[1] >= 1


@cache
def _is_washed_away(block: BlockState) -> bool:
    """Air and the fluids themselves are too."""
    is_soakable = block.state("waterlogged") is not None or block.fluid not in (None, block.id)
    return not (is_soakable or is_firm(block) or block.id.endswith(_WATERTIGHT))


@cache
def _is_open(block: BlockState, face: str, other: BlockState) -> bool:
    return faces.covered(block, face) | faces.covered(other, OPPOSITE[face]) != faces.WHOLE


@cache
def _may_enter(fluid: str, block: BlockState, face: str, other: BlockState) -> bool:
    has_room = _is_washed_away(other) or (other.state("waterlogged") == "false" and other.state("type") != "double")
    return has_room and not (other.fluid == fluid and other.is_source) and _is_open(block, face, other)


def _ways(level: Level, position: BlockPos, fluid: str, directions: tuple[str, ...]) -> list[tuple[str, BlockPos]]:
    block = level.block(position)
    places = ((face, beside(position, face)) for face in directions)
    return [(f, to) for f, to in places if to[1] >= level.bottom and _may_enter(fluid, block, f, level.block(to))]


def disturb(level: Level, position: BlockPos, block: BlockState) -> None:
    """For a block with a fluid, when it or a neighbour has changed."""
    fluid = str(block.fluid)
    if fluid == LAVA and (stone := _hardened(level, position, block)):
        level.set_block(position, level.default(stone))
    elif not block.is_source or _ways(level, position, fluid, ("down", *SIDES)):
        level.schedule(position, fluid, _pace(level, fluid).delay)


def _hardened(level: Level, position: BlockPos, lava: BlockState) -> str | None:
    is_on_souls = level.block(beside(position, "down")).id == "minecraft:soul_soil"
    for face in ("up", *SIDES):
        if (other := level.block(beside(position, face))).fluid == WATER:
            return "obsidian" if lava.is_source else "cobblestone"
        if is_on_souls and other.id == "minecraft:blue_ice":
            return "basalt"
    return None


def tick(world: World, level: Level, position: BlockPos, fluid: str) -> None:
    block, pace = level.block(position), _pace(level, fluid)
    if block.fluid != fluid:
        return
    if not block.is_source and (fed := _fed(level, position, fluid)) != block:
        lingers = fluid == LAVA and block.depth < fed.depth and not fed.is_falling and world.random.randrange(4)
        level.set_block(position, block := fed)
        if fed.is_air:
            return
        level.schedule(position, fluid, pace.delay * (4 if lingers else 1))
    if any(_pour(world, level, below, fluid, "down") for _, below in _ways(level, position, fluid, ("down",))):
        around = (level.block(beside(position, side)) for side in SIDES)
        spreads = sum(other.fluid == fluid and other.is_source for other in around) >= 3
    else:
        spreads = block.is_source or not _is_over_a_hole(level, position, fluid)
    if spreads and block.depth > pace.loss:
        ways = [way for way in _ways(level, position, fluid, SIDES) if _takes(level, way[1], fluid)]
        steps = [_steps_to_a_hole(level, position, to, fluid) for _, to in ways]
        for side, to in [way for way, count in zip(ways, steps, strict=True) if count == min(steps)]:
            _pour(world, level, to, fluid, side)


def _fed(level: Level, position: BlockPos, fluid: str) -> BlockState:
    """The fluid that its neighbours would keep up in a place."""
    block, source = level.block(position), level.default(fluid)
    around = {face: level.block(beside(position, face)) for face in (*SIDES, "up")}
    feeders = {face: other for face, other in around.items() if other.fluid == fluid and _is_open(block, face, other)}
    above = feeders.pop("up", None)
    is_renewed = level.rules[f"{fluid.removeprefix('minecraft:')}_source_conversion"]
    if is_renewed and sum(other.is_source for other in feeders.values()) >= 2:
        below = level.block(beside(position, "down"))
        if is_firm(below) or (below.fluid == fluid and below.is_source):
            return source
    if above:
        return source.with_states(level=str(FALLING))
    depth = max((other.depth for other in feeders.values()), default=0) - _pace(level, fluid).loss
    return source.with_states(level=str(FALLING - depth)) if depth > 0 else AIR


def _takes(level: Level, position: BlockPos, fluid: str) -> bool:
    """What can be waterlogged takes only a source."""
    return _is_washed_away(level.block(position)) or (fluid == WATER and _fed(level, position, fluid).is_source)


def _pour(world: World, level: Level, position: BlockPos, fluid: str, face: str) -> bool:
    old = level.block(position)
    if old.fluid == WATER and fluid == LAVA and face == "down":
        level.set_block(position, level.default("stone"))
        return True
    gives_way = not old.fluid or (old.fluid == LAVA and fluid == WATER and old.depth >= _THINNEST_LAVA_TO_GIVE_WAY)
    if not (gives_way and _takes(level, position, fluid)):
        return False
    if not _is_washed_away(old):
        level.set_block(position, old.with_states(waterlogged="true"))
        return True
    if not (old.is_air or old.fluid):
        (drops.destroy if fluid == WATER else drops.remove)(world, level, position)
    level.set_block(position, _fed(level, position, fluid))
    return True


def _is_over_a_hole(level: Level, position: BlockPos, fluid: str) -> bool:
    below = level.block(beside(position, "down"))
    return (below.fluid == fluid or _is_washed_away(below)) and _is_open(level.block(position), "down", below)


def _steps_to_a_hole(level: Level, origin: BlockPos, first: BlockPos, fluid: str) -> float:
    seen, edge = {origin}, {first}
    for steps in range(_pace(level, fluid).foresight + 1):
        if any(_is_over_a_hole(level, place, fluid) for place in edge):
            return steps
        seen |= edge
        onward = {to for place in edge for _, to in _ways(level, place, fluid, SIDES)} - seen
        edge = {place for place in onward if _is_washed_away(level.block(place))}
    return math.inf
