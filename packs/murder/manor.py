"""The map that `create_plot` builds: nine rooms under a glass roof, on which players wait and the dead watch."""

from mgc import BlockId, Pos
from mgc.kit import Plot

LAST = 36
WALLS = (0, 12, 24, LAST)
DOORS = (6, 18, 30)
ROOF = 5
FLOORS: tuple[BlockId, ...] = ("dark_oak_planks", "polished_andesite", "spruce_planks")

type Box = tuple[BlockId, Pos, Pos]


def both_ways(block: BlockId, x: tuple[int, int], y: tuple[int, int], z: tuple[int, int]) -> tuple[Box, Box]:
    """A box, and the same with x and z swapped."""
    return (
        (block, Pos(x[0], y[0], z[0]), Pos(x[1], y[1], z[1])),
        (block, Pos(z[0], y[0], x[0]), Pos(z[1], y[1], x[1])),
    )


ROOMS = [(x, z) for x in WALLS[:-1] for z in WALLS[:-1]]
blueprint: list[Box] = [(FLOORS[(x + 2 * z) // 12 % 3], Pos(x, 0, z), Pos(x + 12, 0, z + 12)) for x, z in ROOMS]
blueprint.append(("light", Pos(1, ROOF - 1, 1), Pos(LAST - 1, ROOF - 1, LAST - 1)))  # No monster spawns under it.
blueprint += [("bookshelf", Pos(x + 3, 1, z + 3), Pos(x + 4, ROOF - 1, z + 4)) for x, z in ROOMS]
for wall in WALLS:
    blueprint += both_ways("bricks", (wall, wall), (1, ROOF - 1), (0, LAST))
for wall in WALLS[1:-1]:
    for door in DOORS:
        blueprint += both_ways("air", (wall, wall), (1, 3), (door - 1, door + 1))
blueprint.append(("glass", Pos(0, ROOF, 0), Pos(LAST, ROOF, LAST)))
for wall in (0, LAST):
    blueprint += both_ways("barrier", (wall, wall), (ROOF + 1, ROOF + 3), (0, LAST))

MANOR = Plot(LAST + 1, ROOF + 4, LAST + 1, tuple(blueprint), lobby=Pos(18, ROOF + 1, 18), start=Pos(18, 1, 18))
