"""What shields from craters: a solid roof close overhead, which reaches two blocks out on at least three sides."""

from mgc import Player, option
from mgc.survival import NETHER, Condition, tag

HEIGHT = option("cover_height", 8, min=1, max=32, doc="Blocks above the head within which a roof shields")
NETHER_CEILING = option("nether_ceiling", 90, min=0, max=256, doc="From this height the Nether's own rock is no cover")

NETHER_ROCK = tag(
    "block",
    "nether_rock",
    *("#base_stone_nether", "bedrock", "glowstone", "gravel", "soul_sand", "soul_soil", "magma_block", "#wart_blocks"),
    *("nether_quartz_ore", "nether_gold_ore", "ancient_debris"),
)
IN_THE_NETHER = Condition.dimension(NETHER)
QUARTERS = [[(x, z), (2 * x, 2 * z), (x - z, z + x)] for x, z in ((1, 0), (0, 1), (-1, 0), (0, -1))]
"""One may be open, as it is beside a shaft."""


class Roof:
    def __init__(self, material: Condition) -> None:
        self.column = Condition.any_of([material.at(0, y, 0) for y in range(2, 2 + HEIGHT)])
        self.quarters = [Condition.all_of([self.column.at(x, 0, z) for x, z in quarter]) for quarter in QUARTERS]

    def is_over(self, player: Player) -> bool:
        return self.column(player) and sum(quarter(player) for quarter in self.quarters) >= len(QUARTERS) - 1


ANY_ROOF, BUILT_ROOF = Roof(Condition.solid()), Roof(Condition.solid() & ~Condition.block(NETHER_ROCK))


def has_cover(player: Player) -> bool:
    if IN_THE_NETHER(player) and not player.below(NETHER_CEILING):
        return BUILT_ROOF.is_over(player)
    return ANY_ROOF.is_over(player)
