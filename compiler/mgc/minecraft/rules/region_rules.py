"""Finds the commands whose area is larger than the game allows."""

import math
from collections.abc import Sequence

from mgc.minecraft.commands.syntax import Coordinate, Stage

MOST_BLOCKS = 32768
MOST_FORCED_CHUNKS = 256
BLOCK_LIMIT_RULE = "max_block_modifications"


def _lengths(stage: Stage, first: str, second: str, cell: int = 1) -> list[int]:
    """The fewest cells that each side can have, wherever the command runs."""
    corners: tuple[Sequence[Coordinate], ...] = (stage[first], stage.get(second, stage[first]))
    lengths = []
    for one, other in zip(*corners, strict=True):
        if one.kind == other.kind == "absolute":
            lengths.append(abs(int(one.value) // cell - int(other.value) // cell) + 1)
        else:
            lengths.append(int(abs(one.value - other.value) // cell) + 1 if one.kind == other.kind == "relative" else 1)
    return lengths


def blocks_changed(stage: Stage) -> int:
    """As the game counts them against its rule `max_block_modifications`."""
    match stage.words[0]:
        case "fill":
            return math.prod(_lengths(stage, "from", "to"))
        case "clone":
            return math.prod(_lengths(stage, "begin", "end"))
        case "fillbiome":
            return math.prod(4 * length - 3 for length in _lengths(stage, "from", "to", 4))
    return 0


def beyond_a_fixed_limit(stage: Stage) -> str:
    if stage.words[0] == "forceload" and "from" in stage.values:
        if (chunks := math.prod(_lengths(stage, "from", "to", 16))) > MOST_FORCED_CHUNKS:
            return f"this covers {chunks} chunks, and the game allows {MOST_FORCED_CHUNKS}"
    elif stage.words[2:3] == ("blocks",) and (blocks := math.prod(_lengths(stage, "start", "end"))) > MOST_BLOCKS:
        return f"this compares {blocks} blocks, and the game allows {MOST_BLOCKS}"
    return ""
