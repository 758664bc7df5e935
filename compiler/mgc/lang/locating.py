"""Finding out where a place is, as numbers. A marker goes there and is read, which is cheaper than reading a player."""

import math
from string.templatelib import Template
from typing import Any, cast

from mgc.lang.actors import Actor, Place, context_of, has_shortcut
from mgc.lang.coordinates import BLOCK, Coordinate, rounded_down
from mgc.lang.declarations import build_time, current_game
from mgc.lang.primitives import change, query
from mgc.lang.storage import SCRATCH
from mgc.lang.vectors import Vec

__library__ = "inline"

_POSITION = SCRATCH.at("position")
_OUT_OF_EARSHOT = 1000
"""The marker that is read dies this far up, where no sculk sensor or warden hears it."""


@build_time
def _reader() -> str:
    game = current_game()
    return game.add_commands(
        "mgc/read_position",
        "# mgc: ignore[entity-nbt] only data gives a position as numbers",
        f"data modify storage {game.namespace}:mgc scratch.position set from entity @s Pos",
        "kill @s",
    )


def _copy_position(context: Template) -> None:
    _POSITION.remove()
    # Half a thousandth, since reading rounds down.
    lift = t"positioned ~0.0005 ~{_OUT_OF_EARSHOT}.0005 ~0.0005"
    change(t"function {_reader()}", context=t"{context:raw} {lift:raw} summon minecraft:marker")


def _read_position(context: Template) -> Vec:
    _copy_position(context)
    x, y, z = (rounded_down(_POSITION.at(f"[{axis}]")) for axis in range(3))
    return Vec(x.value, Coordinate(y.block - _OUT_OF_EARSHOT, y.within).value, z.value)


def location_of(actor: Actor) -> Vec:
    """Gives the position of someone's feet.

    It takes a few more commands than `location`, but the game need not save the whole player to answer.
    """
    return _read_position(t"at {actor}")


def location_in_thousandths(actor: Actor) -> tuple[int, int, int]:
    """Gives the position of someone's feet in thousandths of a block, as ints, which are cheap to work with.

    Each stops at the largest int, 2,147,483 blocks out.
    """
    _copy_position(t"at {actor}")
    x, y, z = (query(t"data get {_POSITION}[{axis}] {BLOCK}") for axis in range(3))
    return x, y - _OUT_OF_EARSHOT * BLOCK, z


def block_of(place: Place) -> tuple[int, int, int]:
    """Gives the coordinates of the block that a place is in."""
    if has_shortcut(type(place), "_block"):
        return cast(tuple[int, int, int], cast(Any, place)._block())
    at = _read_position(context_of(place))
    return math.floor(at.x), math.floor(at.y), math.floor(at.z)
