"""Tells a game of the lasting world where other games keep their blocks, so that it can leave those alone."""

from mgc.lib.blocks import sites
from mgc.lib.blocks.single_blocks import Block
from mgc.lib.support.dimensions import OVERWORLD
from mgc.lowlevel import shared

__library__ = "inline"

_LOWEST, _FULL_HEIGHT = -2032, 4064


@shared
def is_near_a_map(block: Block, reach: int) -> bool:
    """Tells whether any pack's plot, saved map, backup or structure comes within `reach` sideways, at any height.

    Packs record those only in the overworld.
    """
    if block.dimension != OVERWORLD:
        return False
    sites.survey()
    side = 2 * reach + 1
    return sites.overlaps(sites.Use.GROUND, False, block.x - reach, _LOWEST, block.z - reach, side, _FULL_HEIGHT, side)
