"""Items that a player has just thrown."""

from mgc.lang.entities import entities
from mgc.lang.places import Spot
from mgc.lang.players import Player
from mgc.lowlevel import id_of, namespace, query

__library__ = "inline"

FARTHEST_TOSS = 16


def send_tossed(player: Player, to: Spot) -> None:
    """Moves what they threw in the last two seconds, which is how long nobody can pick it up."""
    for item in entities("item").where(lambda item: item.near(player, FARTHEST_TOSS)):
        thrower = query(t"scoreboard players get @s {namespace()}.id", context=t"as {item} on origin")
        if (
            thrower == id_of(player)
            and query(t"data get entity {item} PickupDelay", costly="only data has an item's pickup delay") > 0
        ):
            item.teleport(to)
