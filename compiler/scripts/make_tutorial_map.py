"""Writes the tutorial's schematic, and its picture."""

import math
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from mgc import Id, Pos
from mgc.cli import main
from mgc.kit import Plot
from mgc.maps.reading import read_map
from mgc.maps.schematic_files import write_schematic
from mgc.minecraft.releases.versions import VERSIONS

DOCS = Path(__file__).parents[2] / "docs"
MIDDLE, GROUND = 13, 4
MARKERS = [
    ("lobby", Pos(MIDDLE, GROUND + 3, 3), 0),
    ("start", Pos(MIDDLE - 4, GROUND + 1, MIDDLE), -90),
    ("start", Pos(MIDDLE + 4, GROUND + 1, MIDDLE), 90),
]


def column(x: int, z: int) -> Iterator[tuple[str, int, int]]:
    """Each block with its lowest and highest layer."""
    out = math.hypot(x - MIDDLE, z - MIDDLE)
    if out > MIDDLE + 0.4:
        return
    yield "stone", max(round(out / 3) - 1, 0), GROUND - 2
    yield "dirt", GROUND - 1, GROUND - 1
    yield "red_sandstone" if out < 1.5 else "smooth_sandstone" if out < 7.4 else "grass_block", GROUND, GROUND
    if 7.4 <= out < 8.4:
        yield "cut_sandstone", GROUND + 1, GROUND + 2
    if 8.4 <= out < MIDDLE - 0.6 and abs(x - MIDDLE) <= 3 and z < MIDDLE:
        yield "spruce_planks", GROUND + 1, GROUND + 2
    if out >= MIDDLE - 0.6:
        yield "oak_leaves[persistent=true]", GROUND + 1, GROUND + 1
        yield "barrier", GROUND + 2, GROUND + 6
    if abs(x - MIDDLE) == abs(z - MIDDLE) == 7:
        yield "stripped_oak_log", GROUND + 1, GROUND + 4
        yield "lantern", GROUND + 5, GROUND + 5


if __name__ == "__main__":
    side, oldest = 2 * MIDDLE + 1, min(VERSIONS.values())
    columns = ((x, z, *part) for x, z in product(range(side), repeat=2) for part in column(x, z))
    boxes = tuple((Id(block), Pos(x, low, z), Pos(x, high, z)) for x, z, block, low, high in columns)
    with tempfile.TemporaryDirectory() as folder:
        Plot(side, GROUND + 7, side, boxes, markers=MARKERS).save(structure := Path(folder, "ring.nbt"))
        (DOCS / "ring.schem").write_bytes(write_schematic(read_map(structure, oldest, markers=()), oldest))
    main(["map", "show", str(DOCS / "ring.schem"), "--out", str(DOCS / "ring.png")])
