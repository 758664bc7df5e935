"""Closes the menus of containers. No command does, but one ends when its block is copied onto itself."""

from mgc.lang.players import Player
from mgc.lib.blocks.kinds import expanded
from mgc.lib.inventory.stacks import BODY, read_body
from mgc.lowlevel import attempt, build_time, current_game, query, shared

__library__ = "inline"

_CONTAINERS = (
    *("chest", "trapped_chest", "barrel", "hopper", "dispenser", "dropper", "crafter", "lectern", "brewing_stand"),
    *("furnace", "blast_furnace", "smoker", "#shulker_boxes", "#copper_chests"),
)
_REACH = 7
"""From the block of the feet. It covers the height of the eyes, and the extra block that the server allows."""


@build_time
def containers() -> str:
    """The tag of the blocks that have a menu, and keep what is put in it."""
    values = [f"{'#' * name.startswith('#')}minecraft:{name.lstrip('#')}" for name in _CONTAINERS]
    return "#" + current_game().add_json("tags/block", "mgc/containers", {"values": values})


def kinds_of_container() -> frozenset[str]:
    return frozenset(expanded(_CONTAINERS))


def close_those_outside(
    player: Player, has_box: bool, x: int, y: int, z: int, width: int, height: int, depth: int
) -> bool:
    """Those within a player's reach that are not in the box, if there is one. Tells whether there were any."""
    read_body(player)
    across, up, along = (query(t"data get {BODY}.Pos[{axis}]") for axis in (0, 1, 2))
    west, east, north, south = across - _REACH, across + _REACH, along - _REACH, along + _REACH
    closed = 0
    for layer in range(up - _REACH, up + _REACH + 1):  # One that is outside the world's height fails by itself.
        spared = width * has_box * (y <= layer) * (layer < y + height)
        closed += _close(player, layer, west, min(east, x - 1), north, south)
        closed += _close(player, layer, max(west, x + spared), east, north, south)
        closed += _close(player, layer, west, east, north, min(south, z - 1))
        closed += _close(player, layer, west, east, max(north, z + depth), south)
    return closed > 0


@shared
def _close(player: Player, y: int, west: int, east: int, north: int, south: int) -> int:
    if min(east - west, south - north) < 0:
        return 0
    lowest = t"{west} {y} {north}"
    copying = t"clone {lowest:raw} {east} {y} {south} {lowest:raw} strict filtered {containers():raw} force"
    return attempt(copying, context=t"at {player}")
