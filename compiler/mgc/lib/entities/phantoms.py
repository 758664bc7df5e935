"""Removes wild phantoms. They come under any open sky, whatever the light, so no plot can keep them out."""

from mgc.lang.players import Group, Player
from mgc.lowlevel import build_time, change, current_game

__library__ = "inline"

_WILD = "type=minecraft:phantom,tag="
"""Those that a game makes with `spawn` have tags."""
_OVERHEAD = "dx=32,dy=40,dz=32"
"""They appear 20 to 34 blocks above a player, and up to 10 to the side."""


@build_time
def _would_despawn() -> str:
    game, test = current_game(), {"minecraft:nbt": "{PersistenceRequired:0b}"}
    predicate = {"type": "minecraft:entity_properties", "entity": "this", "predicate": test}
    game.add_json("predicate", "mgc/would_despawn", predicate)
    return f"{game.namespace}:mgc/would_despawn"


def remove_phantoms_over[P: Player](group: Group[P]) -> None:
    """Spares those that someone has named, or that an op has made to stay."""
    wild = t"@e[{_WILD:raw},{_OVERHEAD:raw},predicate={_would_despawn()}]"
    change(t"kill {wild:raw}", context=t"if entity @e[{_WILD:raw},limit=1] at {group} positioned ~-16 ~ ~-16")
