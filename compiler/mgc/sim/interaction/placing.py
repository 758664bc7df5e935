"""Placing the block in hand: where it may go, and which way it faces."""

import re

from mgc.minecraft import nbt
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.slots import MAINHAND
from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.interaction.clicks import ADMINS_BLOCKS, may_build_on, reaches
from mgc.sim.mechanics import drops, flight, joins, neighbours, objects, supports, wear
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state import block_components
from mgc.sim.state.geometry import FACES, OPPOSITE, BlockPos, local_offset, overlap, shifted
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import BlockState
from mgc.sim.state.player import Player

_CLOCKWISE = ("south", "west", "north", "east")
_SIDES_TO_TRY = ("down", "north", "south", "west", "east", "up")
_PLANTED = {
    "redstone": "redstone_wire",
    "string": "tripwire",
    "wheat_seeds": "wheat",
    "carrot": "carrots",
    "potato": "potatoes",
    "beetroot_seeds": "beetroots",
    "melon_seeds": "melon_stem",
    "wheat": "",
    "pumpkin_seeds": "pumpkin_stem",
    "sweet_berries": "sweet_berry_bush",
    "torchflower_seeds": "torchflower_crop",
}
"""The items whose block has another name."""
_WITH_RULES_OF_THEIR_OWN = re.compile(
    r"minecraft:(\w*(hanging_sign|vines?|coral|coral_fan|dripleaf|amethyst_bud|_cluster|mushroom|fungus|_petals|_bucket)"
    r"|cocoa_beans|glow_berries|pitcher_pod|glow_lichen|sculk_vein|resin_clump|scaffolding|bamboo|cactus|sugar_cane|kelp"
    r"|seagrass|sea_pickle|lily_pad|frogspawn|pointed_dripstone|chorus_\w+|nether_wart|bell|crafter|jigsaw)"
)
_FACING_AS_THE_PLAYER = (
    "_stairs",
    "_door",
    "_bed",
    "_fence_gate",
    "campfire",
    ":decorated_pot",
    ":calibrated_sculk_sensor",
)
_FACING_AS_THE_SIDE = ("shulker_box", "_rod", ":ladder", ":tripwire_hook")
_ONLY_FROM_ADMINS = ("command_block", "sign", "hanging_sign", "lectern", "mob_spawner", "trial_spawner")


def place_block(player: Player, position: BlockPos, against: str | None = None) -> bool:
    """`against` is the side on which the clicked block lies. Without it, the first side that will do is taken."""
    stack, level = player.item_in(MAINHAND), player.level
    if stack is None or not reaches(player, position) or wear.is_cooling(player, stack):
        return False
    if _WITH_RULES_OF_THEIR_OWN.fullmatch(stack.id) and not stack.id.endswith("chorus_fruit"):
        raise NotModelled(f"placing {stack.id}")
    name = qualified(_PLANTED.get(stack.id.removeprefix("minecraft:"), stack.id))
    is_admin = player.is_op and player.mode == "creative"
    if not player.world.resources.has("block", name) or (name.endswith(ADMINS_BLOCKS) and not is_admin):
        return False
    clickable = [
        side for side in _SIDES_TO_TRY if not drops.is_replaceable(player.world, level.block(beside(position, side)))
    ]
    # With nothing near, building up to the place is the test's business.
    for side in [side for side in clickable if against in (None, side)] or ["down"] * (not against):
        parts = _parts(player, position, name, side) if may_build_on(player, stack, beside(position, side)) else {}
        if parts and all(_has_room(player, place, block) for place, block in parts.items()):
            _put(player, stack, position, parts)
            advancements.fire(player, "item_used_on_block", location=(beside(position, side), stack))
            advancements.fire(player, "any_block_use", location=(beside(position, side), stack))
            wear.spend(player, MAINHAND, stack)
            return True
    return False


def _parts(player: Player, position: BlockPos, name: str, side: str) -> dict[BlockPos, BlockState]:
    """The one or two blocks that it makes, or none if it could not stay."""
    world, level, old = player.world, player.level, player.level.block(position)
    if old.id == name and old.state("type") in ("bottom", "top"):
        return {position: old.with_states(type="double", waterlogged="false")}
    on_a_wall = re.sub("(torch|sign|banner|skull|head)$", r"wall_\1", name)
    name = on_a_wall if side in _CLOCKWISE and world.resources.has("block", on_a_wall) else name
    block = _turned(player, level.default(name), side)
    is_wet = old.id == "minecraft:water" and old.state("level") == "0"
    block = block.with_states(waterlogged=str(is_wet).lower(), persistent="true")
    parts = {position: joins.joined(level, position, block)}
    if other := supports.other_half(position, block):
        parts[other] = block.with_states(part="head", half="upper")
    is_free = all(drops.is_replaceable(world, level.block(place)) and level.block(place).id != name for place in parts)
    is_sideways = block.id.endswith((":ladder", ":tripwire_hook")) and side not in _CLOCKWISE
    return parts if is_free and not is_sideways and supports.is_held(world.resources, level, position, block) else {}


def _turned(player: Player, block: BlockState, side: str) -> BlockState:
    yaw, outward, gaze = player.rotation[0], OPPOSITE[side], local_offset(player.rotation, 0, 0, 1)
    ahead, is_on_a_wall = _CLOCKWISE[round(yaw / 90) % 4], side in _CLOCKWISE
    nearest = max(FACES, key=lambda face: sum(a * b for a, b in zip(FACES[face], gaze, strict=True)))
    if block.state("face") or block.id.endswith("_trapdoor"):
        facing = outward if is_on_a_wall else ahead if block.state("face") else OPPOSITE[ahead]
    elif "wall_" in block.id or block.id.endswith(_FACING_AS_THE_SIDE):
        facing = outward
    elif block.id == "minecraft:hopper":
        facing = side if is_on_a_wall else "down"
    elif block.id.endswith("anvil"):
        facing = _CLOCKWISE[(round(yaw / 90) + 1) % 4]
    elif block.id.endswith(("piston", ":dispenser", ":dropper", ":barrel", "command_block", ":observer")):
        facing = nearest if block.id.endswith("observer") else OPPOSITE[nearest]
    else:
        facing = ahead if block.id.endswith(_FACING_AS_THE_PLAYER) else OPPOSITE[ahead]
    half = "top" if side == "up" else "bottom"
    return block.with_states(
        facing=facing,
        face="wall" if is_on_a_wall else "floor" if side == "down" else "ceiling",
        axis=next(axis for axis, step in zip("xyz", FACES[side], strict=True) if step),
        rotation=str(round((yaw + 180 * block.id.endswith(("sign", "banner"))) / 22.5) % 16),
        hanging=str(side == "up").lower(),
        **{key: half for key in ("half", "type") if block.state(key) == "bottom"},
    )


def _has_room(player: Player, position: BlockPos, block: BlockState) -> bool:
    level, boxes = player.level, [shifted((a, b, c, d, e, f), *position) for a, b, c, d, e, f in block.shape]
    near = player.world.entities_near(level, (*position, *position))
    solid = [e for e in near if flight.is_target(e) and not e.kind.endswith((*objects.HANGING, *flight.REDIRECTABLE))]
    return level.bottom <= position[1] < level.top and not any(overlap(e.box(), box) for e in solid for box in boxes)


def _put(player: Player, stack: ItemStack, position: BlockPos, parts: dict[BlockPos, BlockState]) -> None:
    level, given = player.level, stack.get("block_entity_data")
    for place, block in parts.items():
        level.set_block(place, block.with_states(**stack.get("block_state") or {}))
    if entity := level.block_entities.get(position):
        may_load = entity.kind not in _ONLY_FROM_ADMINS or (player.is_op and player.mode == "creative")
        if given and qualified(given["id"]) == qualified(entity.kind) and may_load:
            entity.load(nbt.merge(entity.save(), nbt.copy(given)))
        block_components.apply(stack, entity)
    advancements.fire(player, "placed_block", location=(position, stack))
    player.count(stack.id, kind="used")
    drops.let_fall(player.world, level, position)
    neighbours.react(player.world, level)
