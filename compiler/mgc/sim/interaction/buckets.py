"""Scooping up and pouring out water and lava."""

from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.interaction import sight
from mgc.sim.interaction.clicks import may_build_on, may_click
from mgc.sim.mechanics import drops, neighbours, wear
from mgc.sim.mechanics.collisions import LAVA, WATER
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.geometry import BlockPos, local_offset
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import AIR, CUBE
from mgc.sim.state.player import Player

CONTENTS = {"minecraft:bucket": None, "minecraft:water_bucket": WATER, "minecraft:lava_bucket": LAVA}


def use(player: Player, hand: int, bucket: ItemStack) -> bool:
    level, fluid = player.level, CONTENTS[bucket.id]
    gaze = local_offset(player.rotation, 0, 0, player.attribute("minecraft:block_interaction_range"))
    hit = sight.first_block(level, player.eyes, gaze, lambda b: CUBE if not fluid and b.is_source else b.shape)
    if hit is None or not may_click(player, hit.position) or not may_build_on(player, bucket, hit.position):
        return False
    if (block := level.block(hit.position)).id.endswith("cauldron"):
        raise NotModelled(f"using {bucket.id} on {block.id}")
    if fluid:
        is_soaked = fluid == WATER and block.state("waterlogged") == "false" and "sneak" not in player.inputs
        if not _pour(player, bucket, hit.position if is_soaked else beside(hit.position, hit.face), fluid):
            return False
        result = ItemStack("minecraft:bucket")
    elif block.is_source and (block.id == block.fluid or block.state("waterlogged")):
        level.set_block(hit.position, AIR if block.id == block.fluid else block.with_states(waterlogged="false"))
        result = ItemStack(f"{block.fluid}_bucket")
        advancements.fire(player, "filled_bucket", item=result)
    else:
        return False
    player.count(bucket.id, kind="used")
    neighbours.react(player.world, level)
    wear.spend(player, hand, bucket)
    if player.item_in(hand) is None:
        player.put(hand, result)
    elif player.mode != "creative" or not (fluid or result in player.slots.values()):
        player.give_or_drop(result)
    return True


def _pour(player: Player, bucket: ItemStack, position: BlockPos, fluid: str) -> bool:
    level, block = player.level, player.level.block(position)
    soaks = fluid == WATER and block.state("waterlogged") is not None
    if block.is_solid and not soaks:
        return False
    if fluid != WATER or level.name != "minecraft:the_nether":
        if not (soaks or block.is_air or block.fluid):
            drops.destroy(player.world, level, position)
        level.set_block(position, block.with_states(waterlogged="true") if soaks else level.default(fluid))
    advancements.fire(player, "placed_block", location=(position, bucket))
    return True
