"""Setting entities, blocks and TNT alight."""

import math

from mgc.minecraft.nbt import Short
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, Vec, middle
from mgc.sim.state.level import AIR, Level
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player
from mgc.sim.state.world import World

FULL_FUSE = 80
IMMUNE = {
    *("area_effect_cloud", "blaze", "ender_dragon", "end_crystal", "ghast", "magma_cube", "shulker", "strider"),
    *("tnt", "vex", "warden", "wither", "wither_skeleton", "zoglin", "zombified_piglin"),
}


def set_ticks(entity: Entity, ticks: int) -> None:
    if isinstance(entity, Player):
        entity.set_fire(ticks)
    else:
        entity.data["Fire"] = Short(0 if entity.short_kind in IMMUNE else ticks)


def ignite(entity: Entity, ticks: int) -> None:
    scale = entity.attribute("minecraft:burning_time", 1) if isinstance(entity, Living) else 1
    set_ticks(entity, max(entity.data["Fire"], math.ceil(ticks * scale)))


def light(world: World, level: Level, position: BlockPos) -> None:
    x, y, z = position
    is_on_souls = world.resources.is_in("block", level.block((x, y - 1, z)).id, "#soul_fire_base_blocks")
    level.set_block(position, level.default("soul_fire" if is_on_souls else "fire"))


def prime(world: World, level: Level, position: BlockPos, owner: Entity | None, fuse: int = FULL_FUSE) -> bool:
    """Turns a block of TNT into the lit entity."""
    if not level.rules["tnt_explodes"]:
        return False
    data = {"fuse": Short(fuse)} | ({"owner": uuid_tag(owner.uuid)} if isinstance(owner, Living) else {})
    tnt, angle = world.summon("minecraft:tnt", level, middle(position, 0), data), world.random.uniform(0, math.tau)
    tnt.motion = Vec(math.sin(angle) * 0.02, 0.2, math.cos(angle) * 0.02)
    level.set_block(position, AIR)
    return True
