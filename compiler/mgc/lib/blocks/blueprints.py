"""Blueprints, which describe a building as boxes of blocks."""

import re

from mgc.lang.ids import BlockId
from mgc.lang.places import Pos
from mgc.lang.validation import check_command
from mgc.lowlevel import CompileError, build_time, resource_id

__library__ = "inline"

type Blueprint = tuple[tuple[BlockId, Pos, Pos], ...]
"""A block and two corners, counted from an area's lowest corner, for each box to fill."""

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
