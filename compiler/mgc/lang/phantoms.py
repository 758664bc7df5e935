"""Phantoms come for players under the open sky, whatever the light, so no plot can be built to keep them out."""

from mgc.lang.players import Group, Player
from mgc.lang.primitives import change

_WILD = "type=minecraft:phantom,tag="
"""Those that a game makes with `spawn` have tags."""
_OVERHEAD = "dx=32,dy=40,dz=32"
"""They appear 20 to 34 blocks above a player, and up to 10 to the side."""


def remove_phantoms_over[P: Player](group: Group[P]) -> None:
    """Spares those that someone has named, or that an op has made to stay."""
    wild = t"@e[{_WILD:raw},{_OVERHEAD:raw},nbt={{PersistenceRequired:0b}}]"
    change(t"kill {wild:raw}", context=t"if entity @e[{_WILD:raw},limit=1] at {group} positioned ~-16 ~ ~-16")
