"""Lit TNT, and what an explosion or a burst of wind does to blocks and entities."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

from mgc.minecraft.nbt import Short
from mgc.minecraft.nbt.snbt_reader import uuid_tag
from mgc.sim.errors import NotModelled
from mgc.sim.interaction import sight
from mgc.sim.mechanics import contact, damage, doors, drops, fire, objects, physics, redstone
from mgc.sim.mechanics.damage import Damage
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, Vec, widened
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import CUBE, BlockState, Level
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

_WEAKEST = 1e-5
_POWER = 4.0
_CRYSTAL_POWER = 6
_CREEPER_POWER, _CREEPER_FUSE = 3, 30
_STEP, _LOST_EACH_STEP = 0.3, 0.225
_RAYS_ALONG_AN_EDGE = 16
_FLUID_RESISTANCE = 100
_MOST_IN_A_DROP = 16
_UNMOVED = ("_display", ":marker", ":interaction", ":area_effect_cloud", "wind_charge", ":lightning_bolt")


def tick_tnt(tnt: Entity) -> None:
    physics.advance(tnt)
    contact.tick(tnt)
    tnt.data["fuse"] = Short(tnt.data["fuse"] - 1)
    if tnt.data["fuse"] <= 0:
        tnt.world.remove(tnt)
        if tnt.level.rules["tnt_explodes"]:
            explode(tnt, tnt.position.plus(0, tnt.size()[1] / 16, 0), float(tnt.data.get("explosion_power", _POWER)))


def tick_creeper(creeper: Living) -> None:
    """It goes off if it has been lit or has no fuse. Creeping up on a player is left out."""
    swell = creeper.memory["swell"] = creeper.memory.get("swell", 0) + bool(creeper.data.get("ignited"))
    if creeper.alive and swell >= creeper.data.get("Fuse", _CREEPER_FUSE):
        creeper.world.remove(creeper)
        if creeper.effects:
            raise NotModelled("the cloud that a creeper with effects leaves")
        power = creeper.data.get("ExplosionRadius", _CREEPER_POWER) * (2 if creeper.data.get("powered") else 1)
        explode(creeper, creeper.position, power)


def tick_crystal(crystal: Entity) -> None:
    """The game sets it off as it is hit, which is up to a tick sooner."""
    if crystal.memory.get("is_struck"):
        crystal.world.remove(crystal)
        explode(crystal, crystal.position, _CRYSTAL_POWER)


def explode(source: Entity, centre: Vec, power: float, *, burns: bool = False) -> None:
    """Entities are hurt before blocks break, so what the blocks drop survives this blast."""
    world, level, is_tnt = source.world, source.level, source.short_kind == "tnt"
    owner = source if isinstance(source, Living) else source.owner if isinstance(source.owner, Living) else None
    is_crystal = source.short_kind == "end_crystal"
    breaks = is_tnt or is_crystal or bool(level.rules["mob_griefing"])
    reached = _reached(source, centre, power, _resistance) if breaks else []
    harm = Damage("minecraft:player_explosion" if owner else "minecraft:explosion", source, owner)
    for entity, impact in _struck(source, centre, power, spares_objects=not breaks):
        damage.hurt(entity, harm, (impact * impact + impact) * 7 * power + 1)
        _push(entity, centre, impact)
        if entity.short_kind == "fireball" and owner:
            entity.data["Owner"] = uuid_tag(owner.uuid)
    world.random.shuffle(reached)
    decays = level.rules[f"{'tnt' if is_tnt else 'block' if is_crystal else 'mob'}_explosion_drop_decay"]
    heaps: list[tuple[BlockPos, ItemStack]] = []
    for position in reached:
        if (block := level.block(position)).id == "minecraft:tnt":
            fire.prime(world, level, position, owner, fire.FULL_FUSE // 8 + world.random.randrange(fire.FULL_FUSE // 4))
        elif not block.is_air:
            for stack in drops.loot_of(world, level, position, breaker=source, explosion=power if decays else None):
                _heap(heaps, position, stack)
        if not level.block(position).is_air:
            drops.remove(world, level, position)
    for position, stack in heaps:
        drops.pop(world, level, position, [stack])
    for x, y, z in reached if burns else ():
        if not world.random.randrange(3) and level.block((x, y, z)).is_air and level.block((x, y - 1, z)).shape == CUBE:
            fire.light(world, level, (x, y, z))


def burst(source: Entity, centre: Vec, power: float, strength: float) -> None:
    """A wind charge's. It pushes without hurting, and works doors and switches."""
    level, is_in = source.level, source.world.resources.is_in
    for entity, impact in _struck(source, centre, power, spares_objects=True):
        _push(entity, centre, impact * strength)
        if isinstance(entity, Player) and source.short_kind == "wind_charge":
            entity.memory["lifted_at"] = entity.position.y

    def resistance(block: BlockState) -> float | None:
        return math.inf if is_in("block", block.id, "#blocks_wind_charge_explosions") else None

    for position in _reached(source, centre, power, resistance):
        if redstone.is_switch(block := level.block(position)):
            level.redstone.operate(position)
        elif doors.opens_by_hand(block) and block.state("half") != "upper" and block.state("powered") != "true":
            doors.swing(level, position)


def _heap(heaps: list[tuple[BlockPos, ItemStack]], position: BlockPos, stack: ItemStack) -> None:
    for _, heap in heaps:
        if heap.stacks_with(stack) and heap.count + stack.count <= min(heap.most, _MOST_IN_A_DROP):
            heap.count += stack.count
            return
    heaps.append((position, stack))


@cache
def _resistance(block: BlockState) -> float | None:
    return None if block.is_air else max(block.strength.resistance, _FLUID_RESISTANCE if block.fluid else 0)


@cache
def _rays() -> list[Vec]:
    last = _RAYS_ALONG_AN_EDGE - 1
    on_the_cube = (point for point in product(range(last + 1), repeat=3) if 0 in point or last in point)
    return [Vec(*(2 * index / last - 1 for index in point)).unit.times(_STEP) for point in on_the_cube]


def _reached(
    source: Entity, centre: Vec, power: float, resistance: Callable[[BlockState], float | None]
) -> list[BlockPos]:
    level, found, losses = source.level, dict[BlockPos, None](), dict[BlockPos, float]()
    for east, up, south in _rays():
        left, (x, y, z) = power * source.world.random.uniform(0.7, 1.3), centre
        while left > 0 and level.bottom <= y < level.top:
            if (position := (math.floor(x), math.floor(y), math.floor(z))) not in losses:
                figure = resistance(level.block(position))
                losses[position] = 0 if figure is None else (figure + 0.3) * 0.3
            if (left := left - losses[position]) > 0:
                found[position] = None
            left, x, y, z = left - _LOST_EACH_STEP, x + east, y + up, z + south
    return list(found)


def _struck(source: Entity, centre: Vec, power: float, *, spares_objects: bool) -> Iterator[tuple[Entity, float]]:
    """Each entity in range, and how hard it is hit, from 0 to 1."""
    for entity in source.world.entities_near(source.level, widened((*centre, *centre), 2 * power)):
        is_object = entity.kind.endswith((":item", ":armor_stand", *objects.HANGING))
        is_spared = entity.kind.endswith(_UNMOVED) or (
            is_object and (spares_objects or (entity.data.get("Invisible") and isinstance(entity, Living)))
        )
        if is_spared or entity is source or (isinstance(entity, Player) and entity.mode == "spectator"):
            continue
        if power >= _WEAKEST and (nearness := 1 - math.dist(entity.position, centre) / (2 * power)) >= 0:
            yield entity, nearness * _exposure(entity, source.level, centre)


def _exposure(entity: Entity, level: Level, centre: Vec) -> float:
    """The share of points on it that see the centre."""
    box, axes = entity.box(), []
    for axis in range(3):
        size = box[axis + 3] - box[axis]
        stride = 1 / (2 * size + 1)
        strides = math.floor(1 / stride)
        shift = 0 if axis == 1 else (1 - strides * stride) / 2
        axes.append([box[axis] + size * stride * number + shift for number in range(strides + 1)])
    points = [Vec(*point) for point in product(*axes)]
    paths = ((point, centre.minus(point).times(1 - 1e-7)) for point in points)  # The ground it lies on hides nothing.
    return sum(sight.first_block(level, *path) is None for path in paths) / len(points)


def _push(entity: Entity, centre: Vec, strength: float) -> None:
    if isinstance(entity, Living):
        strength *= 1 - entity.attribute("minecraft:explosion_knockback_resistance", 0)
    start = entity.position if entity.short_kind == "tnt" else entity.eyes
    entity.motion = entity.motion.plus(*start.minus(centre).unit.times(strength))
