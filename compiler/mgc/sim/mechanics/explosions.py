"""Lit TNT, and what its explosion does to blocks and entities. Blocks drop nothing, but containers spill."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import product

from mgc.minecraft.nbt import Short
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import damage, physics
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, Vec, middle
from mgc.sim.state.level import AIR, BlockState, Level
from mgc.sim.state.living import Living
from mgc.sim.state.world import World

_WEAKEST = 1e-5
_POWER = 4.0
_STEP, _LOST_EACH_STEP = 0.3, 0.225
_RAYS_ALONG_AN_EDGE = 16
_FULL_FUSE = 80
_ITEM_SIZE = 0.25
_RESISTANCES = {
    name: resistance
    for resistance, names in {
        0: "tnt",
        0.3: "glass glowstone",
        0.4: "netherrack ladder",
        0.5: "dirt coarse_dirt sand lever",
        0.6: "grass_block gravel sponge",
        1: "oak_sign oak_wall_sign",
        1.5: "piston",
        2.5: "chest barrel crafting_table",
        3: "oak_planks oak_trapdoor lapis_block",
        3.5: "furnace",
        6: "stone cobblestone stone_bricks iron_bars jukebox redstone_block iron_block gold_block diamond_block",
        9: "end_stone",
        100: "water lava",
        1200: "obsidian crying_obsidian",
        3_600_000: "bedrock barrier",
    }.items()
    for name in names.split()
}


def tick_tnt(tnt: Entity) -> None:
    physics.advance(tnt)
    tnt.data["fuse"] = Short(tnt.data["fuse"] - 1)
    if tnt.data["fuse"] <= 0:
        tnt.world.remove(tnt)
        if tnt.level.rules["tnt_explodes"]:
            centre = tnt.position.plus(0, tnt.size()[1] / 16, 0)
            explode(tnt.world, tnt.level, centre, float(tnt.data.get("explosion_power", _POWER)))


def explode(world: World, level: Level, centre: Vec, power: float) -> None:
    """Entities are hurt before blocks break, so what a container spills survives this blast."""
    broken = _broken(world, level, centre, power)
    for entity in [entity for entity in world.loaded_entities() if entity.level is level]:
        if power >= _WEAKEST and (nearness := 1 - math.dist(entity.position, centre) / (2 * power)) >= 0:
            _strike(entity, centre, nearness * _exposure(entity, centre), power)
    for position in broken:
        _break(world, level, position)


def _resistance(block: BlockState) -> float:
    name = block.id.removeprefix("minecraft:")
    if name not in _RESISTANCES:
        raise NotModelled(f"how well {block.id} resists an explosion")
    return max(_RESISTANCES[name], _RESISTANCES["water"] if block.fluid else 0)


@cache
def _rays() -> list[Vec]:
    last = _RAYS_ALONG_AN_EDGE - 1
    on_the_cube = (point for point in product(range(last + 1), repeat=3) if 0 in point or last in point)
    directions = ([2 * index / last - 1 for index in point] for point in on_the_cube)
    return [Vec(*(part * _STEP / math.hypot(*direction) for part in direction)) for direction in directions]


def _broken(world: World, level: Level, centre: Vec, power: float) -> list[BlockPos]:
    found: dict[BlockPos, None] = {}
    for step in _rays():
        left, point = power * world.random.uniform(0.7, 1.3), centre
        while left > 0 and level.bottom <= point.y < level.top:
            if not (block := level.block(point.block)).is_air:
                left -= (_resistance(block) + 0.3) * 0.3
                if left > 0:
                    found[point.block] = None
            left, point = left - _LOST_EACH_STEP, point.plus(*step)
    return list(found)


def _samples(entity: Entity) -> Iterator[Vec]:
    box, axes = entity.box(), []
    for axis in range(3):
        size = box[axis + 3] - box[axis]
        stride = 1 / (2 * size + 1)
        strides = math.floor(1 / stride)
        shift = 0 if axis == 1 else (1 - strides * stride) / 2
        axes.append([box[axis] + size * stride * number + shift for number in range(strides + 1)])
    return (Vec(*point) for point in product(*axes))


def _exposure(entity: Entity, centre: Vec) -> float:
    """The share of points on it that see the centre. The lines are sampled here, where the game traces them."""

    def is_clear(start: Vec) -> bool:
        count = math.ceil(math.dist(start, centre) * 10) + 1
        points = (
            Vec(*(a + (b - a) * number / count for a, b in zip(start, centre, strict=True)))
            for number in range(1, count)
        )
        return not any(entity.level.block(block).is_solid for block in {point.block for point in points})

    seen = [is_clear(point) for point in _samples(entity)]
    return sum(seen) / len(seen)


def _strike(entity: Entity, centre: Vec, impact: float, power: float) -> None:
    amount, push = (impact * impact + impact) * 7 * power + 1, impact
    if isinstance(entity, Living):
        damage.hurt(entity, Damage("minecraft:explosion"), amount)
        push *= 1 - entity.attribute("minecraft:explosion_knockback_resistance", 0)
    elif entity.short_kind == "item":
        _damage_item(entity, amount)
    elif entity.short_kind != "tnt":
        return
    start = entity.position.plus(0, 0 if entity.short_kind == "tnt" else entity.eye_height, 0)
    if distance := math.dist(start, centre):
        entity.motion = entity.motion.plus(*((a - b) * push / distance for a, b in zip(start, centre, strict=True)))


def _damage_item(item: Entity, amount: float) -> None:
    resists = (item.slots[0].given("damage_resistant") or {}).get("types", []) if item.slots else []
    if not item.world.resources.is_in("damage_type", "minecraft:explosion", resists):
        item.data["Health"] = Short(max(int(item.data["Health"] - amount), 0))
        if item.data["Health"] <= 0:
            item.world.remove(item)


def _break(world: World, level: Level, position: BlockPos) -> None:
    container, random = level.block_entities.get(position), world.random
    for stack in container.slots.values() if container else ():
        x, y, z = (edge + random.random() * (1 - _ITEM_SIZE) for edge in position)
        left = stack.count
        while left > 0:
            count = min(random.randint(10, 30), left)
            world.drop(stack.copy(count), level, Vec(x + _ITEM_SIZE / 2, y, z + _ITEM_SIZE / 2), delay=0)
            left -= count
    if level.block(position).id == "minecraft:tnt":
        fuse = Short(_FULL_FUSE // 8 + random.randrange(_FULL_FUSE // 4))
        world.summon("minecraft:tnt", level, middle(position, 0), {"fuse": fuse})
    level.set_block(position, AIR)
