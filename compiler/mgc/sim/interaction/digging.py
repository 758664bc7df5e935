"""Mining a block: whether a player can, how long it takes, and what comes of it."""

import math

from mgc.minecraft.nbt import Tag
from mgc.minecraft.releases.slots import MAINHAND
from mgc.sim.interaction.clicks import ADMINS_BLOCKS, allows, reaches
from mgc.sim.mechanics import collisions, drops, fire, neighbours, orbs, wear
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.geometry import BlockPos, middle
from mgc.sim.state.level import BlockState
from mgc.sim.state.player import Player

_FATIGUE = (1, 0.3, 0.09, 0.0027, 0.00081)
_EXPERIENCE = {
    "coal_ore": (0, 2),
    "redstone_ore": (1, 5),
    "lapis_ore": (2, 5),
    "diamond_ore": (3, 7),
    "emerald_ore": (3, 7),
    "nether_gold_ore": (0, 1),
    "nether_quartz_ore": (2, 5),
    "sculk": (1, 1),
    "spawner": (15, 43),
}
_UNTOUCHABLE = (":water", ":lava", ":bubble_column")


def _tool_rule(player: Player, block: BlockState, key: str) -> Tag | None:
    """The first figure that the tool in hand has for the block."""
    stack, is_in = player.item_in(MAINHAND), player.world.resources.is_in
    tool = (stack.get("tool") if stack else None) or {"rules": []}
    fitting = (rule[key] for rule in tool["rules"] if key in rule and is_in("block", block.id, rule["blocks"]))
    return next(fitting, tool.get("default_mining_speed", 1) if key == "speed" else None)


def _harvests(player: Player, block: BlockState) -> bool:
    return not block.strength.needs_tool or bool(_tool_rule(player, block, "correct_for_drops"))


def is_slowed(player: Player) -> bool:
    return player.attribute("minecraft:block_break_speed") < 1 or player.effect_level("mining_fatigue") > 0


def ticks_needed(player: Player, position: BlockPos) -> int | None:
    """0 for a block that breaks at the first touch, and None for one that never would."""
    block, stack = player.level.block(position), player.item_in(MAINHAND)
    if block.is_air or block.id.endswith(_UNTOUCHABLE) or not reaches(player, position):
        return None
    if player.mode == "creative":
        tool = (stack.get("tool") if stack else None) or {}
        is_barred = block.id.endswith(ADMINS_BLOCKS) and not player.is_op
        return 0 if tool.get("can_destroy_blocks_in_creative", True) and not is_barred else None
    if player.mode == "adventure" and not (stack and allows(player, stack.get("can_break"), position)):
        return None
    speed = float(_tool_rule(player, block, "speed") or 0)
    speed += player.attribute("minecraft:mining_efficiency") * (speed > 1)
    speed *= 1 + 0.2 * max(player.effect_level("haste"), player.effect_level("conduit_power"))
    speed *= _FATIGUE[min(player.effect_level("mining_fatigue"), 4)] * player.attribute("minecraft:block_break_speed")
    if collisions.fluid_at(player.level, player.eyes) == collisions.WATER:
        speed *= player.attribute("minecraft:submerged_mining_speed")
    if block.strength.hardness < 0 or speed <= 0:  # With no speed, not even a torch breaks: 0 / 0 is not 1.
        return None
    work = block.strength.hardness * (30 if _harvests(player, block) else 100) * (1 if player.on_ground else 5)
    return 0 if work <= speed else math.ceil(work / speed - 1e-6)


def mine(player: Player, position: BlockPos) -> bool:
    """Breaks a block at once, if they ever could."""
    if ticks_needed(player, position) is None:
        return False
    world, level, block, held = player.world, player.level, player.level.block(position), player.item_in(MAINHAND)
    if player.mode == "creative":
        container = level.block_entities.get(position)
        is_packed = container is not None and container.kind == "shulker_box" and container.slots
        drops.pop(world, level, position, drops.loot_of(world, level, position) if is_packed else [])
        drops.remove(world, level, position, other_half_drops=False)
        neighbours.react(world, level)
        return True
    harvests, is_silky = _harvests(player, block), bool(held and held.level_of("silk_touch"))
    stacks = drops.loot_of(world, level, position, tool=held, breaker=player) if harvests else []
    if block.state("unstable") == "true":
        fire.prime(world, level, position, None)
    drops.remove(world, level, position, other_half_drops=harvests)
    if held and (tool := held.get("tool")) is not None:
        player.count(held.id, kind="used")
        if block.strength.hardness or held.id == "minecraft:shears":
            wear.wear_out(player, MAINHAND, tool.get("damage_per_block", 1))
    if harvests:
        player.count(block.id, kind="mined")
        player.add_exhaustion(0.005)
        drops.pop(world, level, position, stacks)
        if not is_silky:
            _leave_behind(player, position, block)
    neighbours.react(world, level)
    return True


def _leave_behind(player: Player, position: BlockPos, block: BlockState) -> None:
    world, level, name = player.world, player.level, block.id.removeprefix("minecraft:").removeprefix("deepslate_")
    below = level.block(beside(position, "down"))
    if name == "ice" and level.name != "minecraft:the_nether" and (below.is_solid or below.fluid):
        level.set_block(position, level.default("water"))
    elif name in _EXPERIENCE and level.rules["block_drops"]:
        orbs.scatter(world, level, middle(position), world.random.randint(*_EXPERIENCE[name]))
    elif name.startswith("infested_") and level.rules["block_drops"] and world.difficulty_in(level) != "peaceful":
        world.summon("minecraft:silverfish", level, middle(position, 0))
