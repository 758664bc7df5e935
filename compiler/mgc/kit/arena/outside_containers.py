"""Lets an arena's players open only the containers that are put back, so that none carries items in or out of a round.

No pack can forbid the click. The game reports it before the player's next packet, and the menu is closed then.
"""

from typing import TYPE_CHECKING, Any

from mgc.kit.arena.plots import Plot
from mgc.kit.common.members import Member
from mgc.lang.instances import Instances
from mgc.lib.blocks.bounds import Posts
from mgc.lib.blocks.menus import close_those_outside, containers, kinds_of_container
from mgc.lib.events.handlers import Flag
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import current_game

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_NAME = "containers/opened"


def has_containers(plot: Plot) -> bool:
    return not kinds_of_container().isdisjoint(block.name for block in plot._blocks.palette)


class OutsideContainers:
    def __init__(self, arena: Arena[Any], instances: Instances) -> None:
        self._arena, self._instances = arena, instances
        judging = current_game().add_internal_function("containers/judge", self._judge)
        reward = raw_function(
            _NAME,
            "# Runs as anyone opens a container",
            "advancement revoke @s only <self>",
            f"execute if entity @s[tag=<ns>.away] run function {judging}",
        )
        place = {"type": "minecraft:location_check", "predicate": {"block": {"blocks": containers()}}}
        Flag(_NAME, {"trigger": "minecraft:default_block_use", "conditions": {"location": place}}, reward=reward)

    def _judge(self, player: Member) -> None:
        self._instances.visit(player.arena, self._close, player)

    def _close(self, player: Member) -> None:
        """Someone whom the game has sent outside its bounds is meant to use what is there."""
        blocks = self._arena._map
        box = blocks.margin.area._box if blocks.has_a_margin else blocks.bounds._box
        if not Posts.has(self._arena.number, player) and close_those_outside(player, blocks.is_saved, *box):
            player.actionbar(t"{'In a game, only the containers of its saved map open.':gray}")
