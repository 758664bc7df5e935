"""Where a player can click."""

import math

from mgc.sim.state.geometry import BlockPos
from mgc.sim.state.player import Player

_USUAL_REACH = 4.5


def may_click(player: Player, position: BlockPos) -> bool:
    """The server drops a click on anything beyond the world border."""
    return player.mode != "spectator" and player.level.border.holds(position[0], position[2])


def reaches(player: Player, position: BlockPos) -> bool:
    """Walking up to a block is the test's business, unless the player's reach has been shortened."""
    reach = player.attribute("minecraft:block_interaction_range")
    eyes = player.position.plus(0, player.eye_height, 0)
    nearest = [min(max(value, low), low + 1) for value, low in zip(eyes, position, strict=True)]
    return may_click(player, position) and (reach >= _USUAL_REACH or math.dist(eyes, nearest) < reach)
