"""Stomp's map: a walled garden, with four stairways of platforms up to a giant toadstool.

Whatever floats has at least four blocks of air beneath it, or it would be a roof under which nobody can be stomped.
"""

from collections.abc import Iterator
from math import atan2, degrees

from mgc import BlockId, Pos
from mgc.kit import Plot

type Box = tuple[BlockId, Pos, Pos]

SIDE, HEIGHT = 41, 18
LAST, MIDDLE = SIDE - 1, SIDE // 2
CAP = 6
STARTS = (Pos(15, 1, 4), Pos(20, 1, 12), Pos(26, 1, 3), Pos(11, 1, 10), Pos(20, 1, 4), Pos(16, 1, 9))
"""Like all that `quarter` builds, they are repeated on the other three sides."""


def turned(place: Pos, quarters: int) -> Pos:
    return turned(Pos(LAST - place.z, place.y, place.x), quarters - 1) if quarters else place


def one(block: BlockId, x: int, y: int, z: int) -> Box:
    return block, Pos(x, y, z), Pos(x, y, z)


def wall() -> Iterator[Box]:
    yield "stone_bricks", Pos(0, 0, 0), Pos(LAST - 1, 2, 0)
    yield "mossy_stone_bricks", Pos(0, 3, 0), Pos(LAST - 1, 3, 0)
    yield "barrier", Pos(0, 4, 0), Pos(LAST - 1, HEIGHT - 1, 0)
    for x in range(0, LAST, 8):
        yield "stripped_oak_log", Pos(x, 1, 0), Pos(x, 4, 0)
        yield one("shroomlight", x, 5, 0)


def paths() -> Iterator[Box]:
    yield "packed_mud", Pos(19, 0, 1), Pos(21, 0, 18)
    yield "packed_mud", Pos(14, 0, 14), Pos(26, 0, 15)
    for x, z in ((20, 6), (14, 14), (13, 7), (27, 9), (3, 12)):
        yield one("ochre_froglight", x, 0, z)
    for x, z in ((13, 2), (17, 6), (9, 8), (23, 2), (24, 11), (31, 2)):
        yield one("oxeye_daisy" if x % 2 else "cornflower", x, 1, z)


def terrace() -> Iterator[Box]:
    yield "sandstone", Pos(1, 1, 1), Pos(7, 2, 7)
    yield "smooth_sandstone", Pos(1, 3, 1), Pos(7, 3, 7)
    yield "cut_sandstone", Pos(8, 1, 1), Pos(9, 2, 5)
    yield "cut_sandstone", Pos(10, 1, 1), Pos(11, 1, 5)
    yield "pink_concrete", Pos(3, 3, 3), Pos(5, 3, 5)
    yield one("pearlescent_froglight", 4, 3, 4)


def stump() -> Iterator[Box]:
    yield "oak_wood", Pos(5, 1, 10), Pos(7, 3, 12)
    yield "oak_log", Pos(5, 4, 10), Pos(7, 4, 12)


def bridge() -> Iterator[Box]:
    yield "bricks", Pos(6, 5, 15), Pos(13, 5, 17)
    for x in (8, 11):
        yield one("shroomlight", x, 5, 16)


def hay_bales() -> Iterator[Box]:
    """Something to jump from, out on the lawn."""
    yield "hay_block", Pos(14, 1, 11), Pos(15, 1, 12)


def quarter() -> Iterator[Box]:
    for part in (wall, paths, terrace, stump, bridge, hay_bales):
        yield from part()
    yield "red_concrete", Pos(17, CAP, 16), Pos(23, CAP, MIDDLE)
    yield "white_concrete", Pos(18, CAP, 17), Pos(19, CAP, 18)
    yield one("white_concrete", 22, CAP, 16)


def blueprint() -> Iterator[Box]:
    yield "moss_block", Pos(1, 0, 1), Pos(LAST - 1, 0, LAST - 1)
    for block, first, second in quarter():
        yield from ((block, turned(first, quarters), turned(second, quarters)) for quarters in range(4))
    yield "mushroom_stem", Pos(MIDDLE - 1, 0, MIDDLE - 1), Pos(MIDDLE + 1, CAP - 1, MIDDLE + 1)
    yield one("pearlescent_froglight", MIDDLE, CAP, MIDDLE)


def markers() -> Iterator[tuple[str, Pos, int]]:
    yield "lobby", Pos(MIDDLE, 1, 8), 0
    yield "giver", Pos(MIDDLE, CAP + 1, MIDDLE), 0
    yield from (("giver", turned(Pos(4, 4, 4), quarters), 0) for quarters in range(4))
    # Starts are dealt in this order, so a small round has one player on each side.
    for start in (turned(place, quarters) for place in STARTS for quarters in range(4)):
        yield "start", start, round(degrees(atan2(start.x - MIDDLE, MIDDLE - start.z)))


GARDEN = Plot(SIDE, HEIGHT, SIDE, tuple(blueprint()), name="Toadstool Garden", markers=tuple(markers()))
