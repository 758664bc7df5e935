"""Blocks on their way down."""

from mgc.minecraft.releases.names import qualified
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import collisions, contact, drops, physics, supports
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import overlap
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import BlockState
from mgc.sim.state.living import Living

_LONGEST_FALL, _LONGEST_OUTSIDE_THE_WORLD = 600, 100


def _block(entity: Entity) -> BlockState:
    saved = entity.data.get("BlockState", "sand")
    saved = {"id": saved} if isinstance(saved, str) else saved
    block = entity.level.default(qualified(saved.get("id") or saved["Name"]))
    return block.with_states(**(saved.get("properties") or saved.get("Properties", {})))


def tick(entity: Entity) -> None:
    world, level, data, block = entity.world, entity.level, entity.data, _block(entity)
    data["Time"] += 1
    physics.advance(entity)
    contact.tick(entity)
    position = entity.position.block
    sets = block.id.endswith("_concrete_powder") and level.block(position).fluid == collisions.WATER
    has_landed = entity.on_ground or sets
    longest = _LONGEST_FALL if level.bottom < position[1] < level.top else _LONGEST_OUTSIDE_THE_WORLD
    if not (block.is_air or has_landed or data["Time"] > longest):
        return
    world.remove(entity)
    under = (e for e in world.entities_near(level, entity.box()) if isinstance(e, Living))
    if data.get("HurtEntities") and any(overlap(other.box(), entity.box()) for other in under):
        raise NotModelled(f"{block.id} falling on somebody")
    if block.is_air or (has_landed and data["CancelDrop"]):
        return
    rests = sets or not drops.is_replaceable(world, level.block(beside(position, "down")))
    fits = drops.is_replaceable(world, level.block(position)) and supports.is_held(
        world.resources, level, position, block
    )
    if has_landed and rests and fits and level.bottom <= position[1] < level.top:
        placed = level.default(block.id.removesuffix("_powder")) if sets else block
        level.set_block(position, placed, data.get("TileEntityData"))
    elif data["DropItem"] and level.rules["entity_drops"] and world.resources.has("item", block.id):
        world.drop(ItemStack(block.id), level, entity.position)
