"""Breaking a block: what it drops and spills, and what comes down with it."""

from collections.abc import Iterable

from mgc.minecraft.nbt import Byte
from mgc.sim.data import loot
from mgc.sim.data.predicates import Context
from mgc.sim.mechanics import supports
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import FACES, BlockPos, Vec, middle
from mgc.sim.state.items import ItemStack
from mgc.sim.state.level import AIR, LOOSE, BlockState, Level
from mgc.sim.state.world import World

_ITEM_SIZE = 0.25


def loot_of(
    world: World,
    level: Level,
    position: BlockPos,
    *,
    tool: ItemStack | None = None,
    breaker: Entity | None = None,
    explosion: float | None = None,
) -> list[ItemStack]:
    """What the block's loot table gives. It must still be there."""
    name = level.block(position).id.removeprefix("minecraft:")
    tables = (f"minecraft:blocks/{own}" for own in (name, name.replace("wall_", "")))
    table = next((table for table in tables if world.resources.has("loot_table", table)), None)
    context = Context(world, level, middle(position), {"this": breaker}, block=position, explosion=explosion)
    context.tool = tool or ItemStack("minecraft:air", 0)
    return loot.roll(table, context) if table else []


def pop(world: World, level: Level, position: BlockPos, stacks: Iterable[ItemStack]) -> None:
    """Lets them hop out of the middle of a block."""
    spread = world.random.uniform
    for stack in stacks if level.rules["block_drops"] else ():
        place = middle(position, 0.5 - _ITEM_SIZE / 2).plus(*(spread(-0.25, 0.25) for _ in range(3)))
        world.drop(stack, level, place).motion = Vec(spread(-0.1, 0.1), 0.2, spread(-0.1, 0.1))


def destroy(world: World, level: Level, position: BlockPos) -> None:
    """Breaks a block with no tool, as a command does."""
    stacks = loot_of(world, level, position)
    remove(world, level, position)
    pop(world, level, position, stacks)


def remove(world: World, level: Level, position: BlockPos, *, other_half_drops: bool = True) -> None:
    """Takes a block away and leaves its water. A container spills, and what the block held up breaks or falls."""
    block = level.block(position)
    _spill(world, level, position)
    level.set_block(position, level.default("water") if block.fluid not in (None, block.id) else AIR)
    if (other := supports.other_half(position, block)) and level.block(other).id == block.id:
        (destroy if other_half_drops else remove)(world, level, other)
    for face in FACES:
        neighbour = level.block(place := beside(position, face))
        if not neighbour.is_air and not supports.is_held(world.resources, level, place, neighbour):
            destroy(world, level, place)
    let_fall(world, level, beside(position, "up"))


def _spill(world: World, level: Level, position: BlockPos) -> None:
    container, random = level.block_entities.get(position), world.random
    if container and "LootTable" in container.data and container.kind != "shulker_box":
        loot.unpack(Context(world, level, middle(position)), container)
    for stack in container.slots.values() if container and container.kind != "shulker_box" else ():
        x, y, z = (edge + random.random() * (1 - _ITEM_SIZE) for edge in position)
        left = stack.count
        while left > 0:
            count = min(random.randint(10, 30), left)
            world.drop(stack.copy(count), level, Vec(x + _ITEM_SIZE / 2, y, z + _ITEM_SIZE / 2), delay=0)
            left -= count


def is_replaceable(world: World, block: BlockState) -> bool:
    is_deep_snow = block.id == "minecraft:snow" and block.state("layers") != "1"
    return world.resources.is_in("block", block.id, "#replaceable") and not is_deep_snow


def let_fall(world: World, level: Level, position: BlockPos) -> None:
    """Sand and its like start to fall if nothing is below."""
    block = level.block(position)
    if block.id.endswith(LOOSE) and is_replaceable(world, level.block(beside(position, "down"))):
        data = {"BlockState": block.save(world.version)}
        hurts = {"HurtEntities": Byte(1)} if block.id.endswith("anvil") else {}
        world.summon("minecraft:falling_block", level, middle(position, 0), data | hurts)
        remove(world, level, position)
