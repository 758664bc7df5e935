"""What blocks do to an entity that is in them or on them: burning, pricking, smothering and pressing plates."""

import math
from itertools import product

from mgc.sim.data import advancements
from mgc.sim.errors import NotModelled
from mgc.sim.mechanics import collisions, effects, fire, physics, plates
from mgc.sim.mechanics.collisions import LAVA, WATER
from mgc.sim.mechanics.damage import Damage, hurt
from mgc.sim.mechanics.gravity import FALL_DRAG, gravity_of
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, widened
from mgc.sim.state.level import CUBE, BlockState
from mgc.sim.state.living import Effect, Living
from mgc.sim.state.player import NOT_BURNING, Player

_LAVA_BURN_TICKS, _FIRE_BURN_TICKS = 300, 160
_CRAWLING_HEIGHT = 0.6
_FLAMES = {"minecraft:fire": 1, "minecraft:soul_fire": 2}
_CAMPFIRES = {"minecraft:campfire": 1, "minecraft:soul_campfire": 2}
_UNKNOWN_EFFECTS = (
    ":tripwire",
    "_portal",
    ":end_gateway",
    ":powder_snow",
    ":bubble_column",
    ":scaffolding",
    "cauldron",
)
_AIRY_CUBES = ("glass", "_leaves", "_grate", ":mangrove_roots")


def tick(entity: Entity) -> None:
    is_ghost = isinstance(entity, Player) and entity.mode == "spectator"
    touched = [] if is_ghost else collisions.touched(entity)
    if (before := entity.data["Fire"]) > 0:
        if before % 20 == 0 and not any(block.id == LAVA for _, block in touched):
            hurt(entity, Damage("minecraft:on_fire"), 1)
        fire.set_ticks(entity, before := before - 1)
    if entity.short_kind == "item" and entity.on_ground and entity.level.block_entities:
        floor = entity.level.block(entity.position.plus(0, -0.1, 0).block)
        if floor.id == "minecraft:hopper" and floor.state("enabled") == "true":
            raise NotModelled("a hopper taking in an item")
    if touched:
        _burn(entity, {block.id for _, block in touched})
        for position, block in touched:
            _meet(entity, position, block)
    if entity.data["Fire"] > 0 and not is_ghost and is_wet(entity):
        fire.set_ticks(entity, 0)
    if isinstance(entity, Player) and not is_ghost and NOT_BURNING != entity.data["Fire"] <= min(before, 0):
        entity.set_fire(NOT_BURNING)


def report_entries(player: Player) -> None:
    """Fires `enter_block` for each block that the hitbox is in, on every tick."""
    if advancements.listeners(player.world.resources).get("enter_block") and player.mode != "spectator":
        box = widened(player.box(), -1e-5)
        for x, y, z in product(*(range(math.floor(box[axis]), math.floor(box[axis + 3]) + 1) for axis in range(3))):
            if not player.level.block((x, y, z)).is_air:
                advancements.fire(player, "enter_block", block=(x, y, z), blocks=(x, y, z), state=(x, y, z))


def is_wet(entity: Entity) -> bool:
    x, y, z = entity.position.block
    is_raining = entity.world.weather != "clear" and entity.level is entity.world.overworld
    is_in_rain = is_raining and entity.level.height(x, z, lambda block: block.is_solid) <= y + 1
    return is_in_rain or collisions.fluid_around(entity) == WATER


def _burn(entity: Entity, blocks: set[str]) -> None:
    if LAVA in blocks:
        fire.ignite(entity, _LAVA_BURN_TICKS)
        hurt(entity, Damage("minecraft:lava"), 4)
    elif amount := max(_FLAMES.get(block, 0) for block in blocks):
        if isinstance(entity, Player):
            ticks = entity.data["Fire"]
            entity.set_fire(ticks + (1 if ticks < 0 else entity.world.random.randint(1, 2)))
        if entity.data["Fire"] >= 0:
            fire.ignite(entity, _FIRE_BURN_TICKS)
        hurt(entity, Damage("minecraft:in_fire"), amount)


def _meet(entity: Entity, position: BlockPos, block: BlockState) -> None:
    name = block.id.removeprefix("minecraft:")
    if name.endswith("_pressure_plate"):
        plates.step_on(entity.world, entity.level, position)
    elif name == "cactus":
        hurt(entity, Damage("minecraft:cactus"), 1)
    elif name == "honey_block":
        _slide_down(entity, position)
    elif name == "big_dripleaf" and entity.on_ground and entity.position.y > position[1] + 11 / 16:
        raise NotModelled(f"{block.id} tipping under {entity.kind}")
    elif not isinstance(entity, Living):
        return
    elif block.id in _CAMPFIRES and block.state("lit") == "true":
        hurt(entity, Damage("minecraft:campfire"), _CAMPFIRES[block.id])
    elif name == "magma_block" and entity.on_ground and not physics.holds(entity, "sneak"):
        is_shod = any(stack.level_of("frost_walker") for stack in entity.worn())
        if collisions.floor_of(entity, 0.2)[0] == position and not is_shod:
            hurt(entity, Damage("minecraft:hot_floor"), 1)
    elif name == "sweet_berry_bush" and block.state("age") != "0":
        x, _, z = entity.velocity if isinstance(entity, Player) else entity.motion
        if max(abs(x), abs(z)) >= 0.003:
            hurt(entity, Damage("minecraft:sweet_berry_bush"), 1)
    elif name == "wither_rose" and entity.world.difficulty_in(entity.level) != "peaceful":
        effects.give(entity, "minecraft:wither", Effect(0, 40))
    elif block.id.endswith(_UNKNOWN_EFFECTS) and position == entity.position.block and gravity_of(entity) is not None:
        raise NotModelled(f"what {block.id} does when {entity.kind} is in it")


def _slide_down(entity: Entity, honey: BlockPos) -> None:
    (x, y, z), speed = entity.position, entity.motion.y / FALL_DRAG + 0.08
    is_beside = max(abs(honey[0] + 0.5 - x), abs(honey[2] + 0.5 - z)) + 1e-7 > 7 / 16 + entity.size()[0] / 2
    if is_beside and not entity.on_ground and y < honey[1] + 15 / 16 and speed < -0.08:
        entity.motion = entity.motion.times(-0.05 / speed if speed < -0.13 else 1)._replace(y=-0.13 * FALL_DRAG)
        entity.fall_distance = 0.0


def is_smothered(player: Player) -> bool:
    """Whether their eyes are in a full block that gives no air. With room to crawl, they would get down."""
    level, state = player.level, (player.position, player.level.changes)
    if player.memory.get("breathes_at") == state or player.mode == "spectator":
        return False
    box = player.box()
    if not collisions.is_free(level, (*box[:4], box[1] + _CRAWLING_HEIGHT, box[5])):
        (x, y, z), reach = player.eyes, (box[3] - box[0]) * 0.4
        for east, south in ((x + a, z + b) for a in (-reach, reach) for b in (-reach, reach)):
            block = level.block((math.floor(east), math.floor(y), math.floor(south)))
            if block.shape == CUBE and not block.id.endswith(_AIRY_CUBES):
                return True
    player.memory["breathes_at"] = state
    return False
