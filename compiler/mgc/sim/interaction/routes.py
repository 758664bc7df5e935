"""Finds a way on foot, with jumps, and moves a player along it."""

import heapq
import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from mgc.sim.interaction import walking
from mgc.sim.mechanics import collisions
from mgc.sim.state.geometry import Box, Vec, facing
from mgc.sim.state.level import Level
from mgc.sim.state.player import Player

_HALF_WIDTH, _HEIGHT = 0.3, 1.8
_STEP, _HIGHEST, _DEEPEST = 0.6, 1.25, 3
_WIDEST, _WIDEST_UPWARDS = 3.0, 2.3
"""Gaps from edge to edge. A sprinting jump from a standstill on the rim clears about 0.4 more."""
_REACH = 4
_MOST_VISITED = 3000
_ASTRAY = 1.0


class _Foothold(NamedTuple):
    feet: Vec
    top: Box


type _Columns = Callable[[int, int, int], list[_Foothold]]


def set_off(player: Player, goal: Vec) -> bool:
    """False if they are in the air, or no way is found."""
    level, here = player.level, player.position
    in_column = cache(partial(_in_column, level))  # Each is in reach of 81 others.
    underfoot = (found for found in _footholds(in_column, here, 1) if abs(found.feet.y - here.y) < _STEP)
    first = min(underfoot, key=lambda found: math.dist(found.feet, here), default=None)
    route = _search(level, in_column, first, goal) if first and player.on_ground else []
    player.route = [(here, False), *route] if route else []
    player.destination = None
    return bool(route)


def follow(player: Player) -> None:
    """Takes the next step or jump once the last is done. A fall or a teleport ends the route."""
    if not player.route or player.destination is not None or not player.on_ground:
        return
    reached, _ = player.route.pop(0)
    if not player.route or math.dist(reached, player.position) > _ASTRAY:
        player.route = []
        return
    target, is_a_jump = player.route[0]
    player.destination, player.rotation = target, facing(player.position, target._replace(y=player.position.y))
    player.inputs |= {"forward", "sprint"}
    if is_a_jump:
        walking.jump(player)


def _search(level: Level, in_column: _Columns, first: _Foothold, goal: Vec) -> list[tuple[Vec, bool]]:
    """A*. Each place of the result comes with whether it takes a jump."""
    costs, ways = {first: 0.0}, {first: [(first.feet, False)]}
    frontier, visited = [(0.0, first)], set[_Foothold]()
    while frontier and len(visited) < _MOST_VISITED:
        _, here = heapq.heappop(frontier)
        if here.feet.block[::2] == goal.block[::2] and abs(here.feet.y - goal.y) < 1:
            return ways[here]
        if here in visited:
            continue
        visited.add(here)
        for there in _footholds(in_column, here.feet, _REACH):
            distance, rise = math.dist(here.feet[::2], there.feet[::2]), there.feet.y - here.feet.y
            gap = _gap(here.top, there.top)
            is_a_jump = distance > 1 or gap > _HALF_WIDTH or rise > _STEP
            cost = costs[here] + distance + 2 * is_a_jump
            is_possible = distance > 0 and gap <= (_WIDEST_UPWARDS if rise > 0 else _WIDEST)
            if is_possible and cost < costs.get(there, math.inf) and _is_clear(level, here.feet, there.feet, is_a_jump):
                costs[there], ways[there] = cost, [*ways[here], (there.feet, is_a_jump)]
                heapq.heappush(frontier, (cost + 2 * math.dist(there.feet, goal), there))
    return []


def _footholds(in_column: _Columns, around: Vec, reach: int) -> Iterator[_Foothold]:
    """Those that are neither too high nor too far down."""
    middle_x, middle_y, middle_z = around.block
    for x in range(middle_x - reach, middle_x + reach + 1):
        for z in range(middle_z - reach, middle_z + reach + 1):
            yield from (
                found for found in in_column(x, middle_y, z) if -_DEEPEST <= found.feet.y - around.y <= _HIGHEST
            )


def _in_column(level: Level, x: int, middle_y: int, z: int) -> list[_Foothold]:
    """The middles of the blocks near that height that have room above them."""
    heights, found = range(middle_y - _DEEPEST - 1, middle_y + 3), []
    for y, block in zip(heights, level.column(x, z, heights), strict=True):
        central = (box for box in block.shape if box[0] <= 0.5 <= box[3] and box[2] <= 0.5 <= box[5])
        if not block.is_air and (top := max(central, key=lambda box: box[4], default=None)):
            feet = Vec(x + 0.5, y + top[4], z + 0.5)
            if _has_room(level, feet, feet.y + _HEIGHT):
                found.append(_Foothold(feet, (x + top[0], feet.y, z + top[2], x + top[3], feet.y, z + top[5])))
    return found


def _gap(first: Box, second: Box) -> float:
    return math.hypot(*(max(first[axis] - second[axis + 3], second[axis] - first[axis + 3], 0) for axis in (0, 2)))


def _is_clear(level: Level, start: Vec, end: Vec, is_a_jump: bool) -> bool:
    """It asks for the room of a jump's highest point all the way."""
    samples = math.ceil(math.dist(start, end) / _HALF_WIDTH)
    line = (start.plus(*end.minus(start).times(number / samples)) for number in range(samples + 1))
    ceiling = max(start.y + _HIGHEST * is_a_jump, end.y) + _HEIGHT
    is_open = all(_has_room(level, point._replace(y=max(start.y, end.y)), ceiling) for point in line)
    return is_open and _has_room(level, end, ceiling)


def _has_room(level: Level, feet: Vec, ceiling: float) -> bool:
    x, y, z = feet
    return collisions.is_free(level, (x - _HALF_WIDTH, y, z - _HALF_WIDTH, x + _HALF_WIDTH, ceiling, z + _HALF_WIDTH))
