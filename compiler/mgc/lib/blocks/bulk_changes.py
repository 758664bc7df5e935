"""Erases and copies as many blocks as one command can, and spares the sites of other packs.

Only mgc's first release, which made no claims, let two sites overlap.
"""

from mgc.lib.blocks.sites import Use, hull, overlaps
from mgc.lowlevel import SCRATCH, change, query, shared

__library__ = "inline"

SOURCE, TARGET = SCRATCH.at("source"), SCRATCH.at("target")
"""The dimensions that `copy_slab` works in."""
_MOST_BLOCKS_AT_ONCE = 32768


def slab_height(width: int, depth: int) -> int:
    return _MOST_BLOCKS_AT_ONCE // (width * depth)


@shared
def is_air(x: int, y: int, z: int, width: int, height: int, depth: int) -> bool:
    """Of a box in the overworld, whose chunks are forced."""
    step = slab_height(width, depth)
    for bottom in range(y, y + height, step):
        # Comparing a box with itself counts its blocks that are not air.
        box = t"{x} {bottom} {z} {x + width - 1} {min(bottom + step, y + height) - 1} {z + depth - 1}"
        if query(t"execute if blocks {box:raw} {x} {bottom} {z} masked", context=t"in minecraft:overworld"):
            return False
    return True


@shared
def erase_slab(x: int, y: int, z: int, width: int, height: int, depth: int, bottom: int) -> None:
    """The slab that starts `bottom` blocks up a box in the overworld."""
    spares = overlaps(Use.SITE, True, x, y, z, width, height, depth)
    top = min(bottom + slab_height(width, depth), height) - 1
    _work_around(spares, 0, 0, 0, x, y + bottom, z, x + width - 1, y + top, z + depth - 1, False, 0, 0, 0)


@shared
def copy_slab(
    x: int, y: int, z: int, width: int, height: int, depth: int, bottom: int, dx: int, dy: int, dz: int
) -> None:
    """Moves it by `dx, dy, dz`. Another pack's site inside either box lies in what was air, and is left out."""
    spares, back = False, 0
    if _is_in_the_overworld("source") and _encloses(Use.LEFT, x, y, z, width, height, depth):
        spares = True
    elif _is_in_the_overworld("target") and _encloses(Use.SITE, x + dx, y + dy, z + dz, width, height, depth):
        spares, back = True, -1
    top = min(bottom + slab_height(width, depth), height) - 1
    x1, z1 = x + width - 1, z + depth - 1
    _work_around(spares, back * dx, back * dy, back * dz, x, y + bottom, z, x1, y + top, z1, True, dx, dy, dz)


def _is_in_the_overworld(key: str) -> bool:
    return query(t'execute if data {SCRATCH}{{{key}:"minecraft:overworld"}}') > 0


@shared
def _encloses(most: int, x: int, y: int, z: int, width: int, height: int, depth: int) -> bool:
    if not overlaps(most, True, x, y, z, width, height, depth):
        return False
    x0, y0, z0, x1, y1, z1 = hull()
    gaps = (x0 - x, y0 - y, z0 - z, x + width - 1 - x1, y + height - 1 - y1, z + depth - 1 - z1)
    return min(gaps) >= 0 and max(gaps) > 0


@shared
def _work_around(
    spares: bool,
    shift_x: int,
    shift_y: int,
    shift_z: int,
    x0: int,
    y0: int,
    z0: int,
    x1: int,
    y1: int,
    z1: int,
    copies: bool,
    dx: int,
    dy: int,
    dz: int,
) -> None:
    """Works on a box, or with `spares` on the six that are left of it around the shifted `hull`."""
    if not spares:
        _work(x0, y0, z0, x1, y1, z1, copies, dx, dy, dz)
        return
    west, bottom, north, east, top, south = hull()
    west, bottom, north = max(west + shift_x, x0), max(bottom + shift_y, y0), max(north + shift_z, z0)
    east, top, south = min(east + shift_x, x1), min(top + shift_y, y1), min(south + shift_z, z1)
    _work(x0, y0, z0, x1, min(bottom - 1, y1), z1, copies, dx, dy, dz)
    _work(x0, max(top + 1, y0), z0, x1, y1, z1, copies, dx, dy, dz)
    _work(x0, bottom, z0, west - 1, top, z1, copies, dx, dy, dz)
    _work(east + 1, bottom, z0, x1, top, z1, copies, dx, dy, dz)
    _work(west, bottom, z0, east, top, north - 1, copies, dx, dy, dz)
    _work(west, bottom, south + 1, east, top, z1, copies, dx, dy, dz)


@shared
def _work(x0: int, y0: int, z0: int, x1: int, y1: int, z1: int, copies: bool, dx: int, dy: int, dz: int) -> None:
    """No block is updated, so nothing flows, falls or pops off."""
    if x0 <= x1 and y0 <= y1 and z0 <= z1:
        box = t"{x0} {y0} {z0} {x1} {y1} {z1}"
        if copies:
            corner = t"{x0 + dx} {y0 + dy} {z0 + dz}"
            # `clone` sets each block twice even if it stays the same. Only one dimension's can be compared.
            is_comparable = _is_in_the_overworld("source") and _is_in_the_overworld("target")
            if not (is_comparable and query(t"execute in minecraft:overworld if blocks {box:raw} {corner:raw} all")):
                change(t"clone from {SOURCE:paste} {box:raw} to {TARGET:paste} {corner:raw} strict")
        else:
            change(t"fill {box:raw} minecraft:air strict", context=t"in minecraft:overworld")
