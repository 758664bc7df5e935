"""Where a player can click, and what adventure mode lets them do there."""

import math

from mgc.minecraft.nbt import Long, Tag
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.sim.data import predicates
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, middle
from mgc.sim.state.items import ItemStack
from mgc.sim.state.player import Player

ADMINS_BLOCKS = ("command_block", ":structure_block", ":jigsaw", ":test_block", ":test_instance_block")
"""Only an op in creative mode can place, break or open these."""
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


def allows(player: Player, wanted: Tag | None, position: BlockPos) -> bool:
    """Whether an item's `can_break` or `can_place_on` names the block there."""
    context = predicates.Context.of(player.world.source(player))
    choices = wanted if isinstance(wanted, list) else [] if wanted is None else [wanted]
    return any(predicates.location_matches({"block": one}, player.level, middle(position), context) for one in choices)


def may_build_on(player: Player, stack: ItemStack, position: BlockPos) -> bool:
    return player.mode != "adventure" or allows(player, stack.get("can_place_on"), position)


def record(player: Player, target: Entity, key: str) -> None:
    """Notes a click in an interaction entity."""
    target.data[key] = {"player": uuid_tag(player.uuid), "timestamp": Long(player.world.game_time)}
