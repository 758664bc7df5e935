"""A right click on a block: first the block may answer it, and then the item in hand."""

import re

from mgc.minecraft.releases.slots import MAINHAND, OFFHAND
from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.interaction import screens
from mgc.sim.interaction.clicks import ADMINS_BLOCKS, may_build_on, reaches
from mgc.sim.mechanics import beds, doors, fire, neighbours, redstone, supports, wear
from mgc.sim.state.geometry import BlockPos
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import AIR, BlockState
from mgc.sim.state.player import Player

_LIGHTERS = ("minecraft:flint_and_steel", "minecraft:fire_charge")
_WITH_SCREENS = re.compile(
    r"minecraft:(\w*(chest|shulker_box|furnace|anvil|_sign)|barrel|smoker|hopper|dispenser|dropper|crafter|beacon|loom"
    r"|(crafting|enchanting|smithing|cartography)_table|brewing_stand|stonecutter|grindstone|bell)"
)
_ANSWERING = re.compile(
    r"minecraft:(repeater|comparator|daylight_detector|dragon_egg|potted_\w+|\w*candle_cake|\w+_shelf)"
)
_TAKING_ITEMS = re.compile(
    r"minecraft:(jukebox|lectern|composter|\w*cauldron|respawn_anchor|flower_pot|decorated_pot|chiseled_bookshelf"
    r"|\w*campfire|vault|bee_nest|beehive)"
)
_WORKING_ON_BLOCKS = {
    r"\w+_spawn_egg|\w*minecart|armor_stand|\w*item_frame|painting|end_crystal|firework_rocket|bone_meal|brush": r"\w+",
    r"\w+_(hoe|shovel)": r"\w*(dirt|grass_block|dirt_path|podzol|mycelium)",
    r"\w+_axe|honeycomb": r"\w*(_log|_wood|_stem|_hyphae|bamboo_block|copper\w*)",
    "shears|compass|ender_eye|potion": "pumpkin|lodestone|end_portal_frame|dirt",
}
"""Items whose work is not modelled, and the blocks that they work on."""


def use_block(player: Player, position: BlockPos) -> bool:
    """A click on a plain block with a plain item is no event in the game."""
    block, stack = player.level.block(position), player.item_in(MAINHAND)
    if not reaches(player, position) or block.is_air:
        return False
    is_passed_over = "sneak" in player.inputs and (stack or player.item_in(OFFHAND))
    if not is_passed_over and _answer(player, position, block):
        neighbours.react(player.world, player.level)
        screens.report_use(player, position)
        return True
    if stack is None or wear.is_cooling(player, stack):
        return False
    if stack.id in _LIGHTERS:
        return _light(player, position, stack, lights_tnt=not is_passed_over)
    for item, blocks in _WORKING_ON_BLOCKS.items():
        fits = re.fullmatch(f"minecraft:({item}) minecraft:({blocks})", f"{stack.id} {block.id}")
        if fits and may_build_on(player, stack, position):
            raise NotModelled(f"using {stack.id} on {block.id}")
    return False


def _answer(player: Player, position: BlockPos, block: BlockState) -> bool:
    level, stack = player.level, player.item_in(MAINHAND)
    is_ripe = block.state("berries") == "true" or (block.id.endswith("berry_bush") and block.state("age") in ("2", "3"))
    is_offered = stack is not None and stack.id not in _LIGHTERS
    is_filled = "true" in map(block.state, ("has_record", "has_book")) or block.state("charges") not in (None, "0")
    if beds.is_bed(block):
        return beds.click(player, position)
    if redstone.is_switch(block):
        level.redstone.operate(position)
    elif doors.opens_by_hand(block):
        doors.swing(level, position)
    elif block.id == "minecraft:note_block":
        level.set_block(position, block.with_states(note=str((int(block.state("note") or 0) + 1) % 25)))
        player.count("tune_noteblock")
    elif block.id == "minecraft:cake":
        return _eat_cake(player, position, int(block.state("bites") or 0))
    elif is_ripe or _ANSWERING.fullmatch(block.id) or ((is_offered or is_filled) and _TAKING_ITEMS.fullmatch(block.id)):
        raise NotModelled(f"a right click on {block.id}")
    elif block.id.endswith(ADMINS_BLOCKS):
        return player.is_op and player.mode == "creative"
    elif _WITH_SCREENS.fullmatch(block.id):
        screens.count_opening(player, position)
    else:
        return False
    return True


def _eat_cake(player: Player, position: BlockPos, bites: int) -> bool:
    if player.food >= 20 and player.mode != "creative":
        return False
    player.count("eat_cake_slice")
    player.eat(2, 0.4)
    player.level.set_block(
        position, player.level.block(position).with_states(bites=str(bites + 1)) if bites < 6 else AIR
    )
    return True


def _light(player: Player, position: BlockPos, lighter: ItemStack, *, lights_tnt: bool) -> bool:
    """A fire is lit on top of the block. TNT takes the flame itself, even in adventure mode."""
    level, block, above = player.level, player.level.block(position), redstone.beside(position, "up")
    if block.id == "minecraft:tnt" and lights_tnt:
        if not fire.prime(player.world, level, position, player):
            return False
    elif not may_build_on(player, lighter, position):
        return False
    elif block.id.endswith(("campfire", "candle")) and block.state("lit") == "false" and not block.fluid:
        level.set_block(position, block.with_states(lit="true"))
    elif block.id == "minecraft:obsidian":
        raise NotModelled("whether a fire on obsidian opens a portal")
    elif level.block(above).is_air and supports.is_sturdy(block, "up"):
        fire.light(player.world, level, above)
        if lighter.id == _LIGHTERS[0]:
            advancements.fire(player, "placed_block", location=(above, lighter))
    else:
        return False
    player.count(lighter.id, kind="used")
    for trigger in ("item_used_on_block", "any_block_use"):
        advancements.fire(player, trigger, location=(position, lighter))
    if lighter.id == _LIGHTERS[0]:
        wear.wear_out(player, MAINHAND, 1)
    else:
        wear.spend(player, MAINHAND, lighter)
    return True
