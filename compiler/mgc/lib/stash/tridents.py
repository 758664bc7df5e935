"""Loyal tridents, which fly to their owner from wherever they are."""

from string.templatelib import Template

from mgc.lang.players import Player
from mgc.lowlevel import change, namespace

__library__ = "inline"

LOYALTY = 'item.components."minecraft:enchantments"."minecraft:loyalty"'
_NEAREST_TRIDENT = "@n[type=minecraft:trident]"


def _to_each_loyal_trident(player: Player, command: Template) -> None:
    """The command runs as the player, at the trident."""
    ids, loyal = t"{namespace()}.id", t"as @e[type=minecraft:trident] if data entity @s {LOYALTY:raw} at @s"
    change(
        t"{command:raw}",
        context=t"{loyal:raw} on origin if score @s {ids:raw} = {player} {ids:raw}",
        costly="once for each trident, as someone is fetched back or logs in after a crash",
    )


def fetch_tridents(player: Player) -> None:
    """For just after a long teleport. A loyal trident left behind would unload, and come back after the round."""
    _to_each_loyal_trident(player, t"tp {_NEAREST_TRIDENT:raw} @s")


def remove_tridents(player: Player) -> None:
    """For when a crash has brought back those that were caught as the player came in or left."""
    _to_each_loyal_trident(player, t"kill {_NEAREST_TRIDENT:raw}")
