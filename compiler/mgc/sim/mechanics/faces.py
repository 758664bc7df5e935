"""How much of each side of its place a block's shape covers, in sixteenths."""

from functools import cache
from itertools import product

from mgc.sim.state.geometry import FACES
from mgc.sim.state.level import BlockState

type Patch = frozenset[tuple[int, int]]
"""On the top and the bottom, each pair is an x and a z."""


def patch(first: range, second: range) -> Patch:
    return frozenset(product(first, second))


WHOLE = patch(range(16), range(16))


@cache
def covered(block: BlockState, face: str) -> Patch:
    axis = next(index for index, step in enumerate(FACES[face]) if step)
    flush = [box for box in block.shape if (box[axis + 3] >= 1 if FACES[face][axis] > 0 else box[axis] <= 0)]
    spans = ([range(round(box[a] * 16), round(box[a + 3] * 16)) for a in range(3) if a != axis] for box in flush)
    return WHOLE & {spot for first, second in spans for spot in patch(first, second)}
