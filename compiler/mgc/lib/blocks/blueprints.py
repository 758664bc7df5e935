"""Blueprints, which describe a building as boxes of blocks."""

import re
from collections.abc import Iterator
from itertools import product
from math import floor, prod

from mgc.lang.game import Game
from mgc.lang.ids import BlockId
from mgc.lang.places import Pos
from mgc.lang.validation import check_command
from mgc.lib.blocks.tiles import EFFORT, Chore, define_chore, reading
from mgc.lib.support.allowance import MOST_BLOCKS
from mgc.lowlevel import CompileError, build_time, current_game, require, resource_id

__library__ = "inline"

type Blueprint = tuple[tuple[BlockId, Pos, Pos], ...]
"""Lists the boxes of a build, each a block and two corners, counted from the lowest corner of the whole."""

_EXAMPLE = 'Write it like `(("stone", Pos(0, 0, 0), Pos(4, 0, 4)),)`, with a comma after each box.'


@build_time
def placed_block(block: str) -> str:
    """An id, with any states and data after it."""
    name, *rest = re.split(r"(?=[\[{])", block, maxsplit=1) if isinstance(block, str) else [block]
    try:
        spelled = resource_id(name, "block") + "".join(rest)
        if rest:
            check_command(f"setblock ~ ~ ~ {spelled} replace", f"`{block}` is not a block")
    except CompileError as mistake:
        mistake.subject = str(block)
        raise
    return spelled


def require_blueprint(blueprint: object) -> None:
    """Where it is declared, since it is used only deep inside the library."""
    if not isinstance(blueprint, (tuple, list)):
        hint = _EXAMPLE + " It cannot name a file. An admin can also save a built map in the game." * isinstance(
            blueprint, str
        )
        raise CompileError(f"a blueprint is a tuple of boxes, and not {blueprint!r}", hint)
    for box in blueprint:
        match box:
            case (block, Pos(), Pos()):
                placed_block(block)
            case _:
                raise CompileError(f"a box is a block and two corners, and not {box!r}", _EXAMPLE)


@build_time
def steps_of(blueprint: Blueprint) -> tuple[int, int]:
    """Adds it to the pack as steps that each fit into a tick, and gives the range of their numbers."""
    game, known = current_game(), require(_define_building)
    pieces = tuple((placed_block(block), piece) for block, *corners in blueprint for piece in _pieces(*corners))
    if pieces not in known:
        first = step = max((end for _, end in known.values()), default=0)
        room, lines = MOST_BLOCKS, []
        for block, piece in pieces:
            if (volume := prod(map(len, piece))) > room:
                step, room = step + 1, MOST_BLOCKS
            room -= volume
            corners = " ".join(f"~{axis[end]}" for end in (0, -1) for axis in piece)
            lines.append(
                f"execute if score #mgc.number {game.namespace}.local matches {step} run fill {corners} {block}"
            )
        game.add_commands("mgc/tile/build", *lines)
        known[pieces] = (first, step + 1)
    return known[pieces]


def _define_building(_: Game) -> dict[object, tuple[int, int]]:
    define_chore(
        Chore.BUILD, "# Builds one step of a blueprint", reading("number"), f"scoreboard players set {EFFORT} 0"
    )
    return {}


def _pieces(one: Pos, other: Pos) -> Iterator[tuple[range, range, range]]:
    """From the bottom up."""
    pairs = ((one.x, other.x), (one.y, other.y), (one.z, other.z))
    xs, ys, zs = (range(floor(min(pair)), floor(max(pair)) + 1) for pair in pairs)
    rows = min(MOST_BLOCKS // len(xs), len(zs))
    layers = MOST_BLOCKS // (len(xs) * rows) if rows == len(zs) else 1
    for y, z in product(range(0, len(ys), layers), range(0, len(zs), rows)):
        yield xs, ys[y : y + layers], zs[z : z + rows]
