"""A block of fire ages, goes out, eats what is beside it and leaps to what is near."""

import math
import re
from functools import cache
from itertools import product

from mgc.sim.mechanics import drops, fire, supports
from mgc.sim.mechanics.redstone import beside
from mgc.sim.state.geometry import FACES, SIDES, BlockPos, middle
from mgc.sim.state.level import AIR, BlockState, Level
from mgc.sim.state.world import World

FIRE = "minecraft:fire"
_OLDEST = 15
_DIFFICULTIES = ("peaceful", "easy", "normal", "hard")
_WOOD = "(oak|spruce|birch|jungle|acacia|cherry|dark_oak|pale_oak|mangrove|bamboo|poplar)"
_ODDS = {
    f"{_WOOD}(_mosaic)?_(planks|slab|stairs|fence|fence_gate)|bamboo_mosaic|mangrove_roots|composter|beehive": (5, 20),
    f"(stripped_)?({_WOOD}_(log|wood)|bamboo_block)|coal_block": (5, 5),
    r"\w+_(leaves|wool|wool_slab|wool_stairs)|dried_kelp_block|(flowering_)?azalea|hanging_roots": (30, 60),
    f"{_WOOD}_shelf|bookshelf|lectern|bee_nest": (30, 20),
    "tnt|vine|glow_lichen": (15, 100),
    "pale_(moss_block|moss_carpet|hanging_moss)": (5, 100),
    r"(?!moss)\w+_carpet|hay_block": (60, 20),
    "target": (15, 20),
    "bamboo|scaffolding": (60, 60),
    "cave_vines(_plant)?": (15, 60),
    r"(?!potted)((short|tall)_(dry_)?grass|(large_)?fern|\w*bush|sunflower|lilac|peony|\w*dandelion|poppy|\w+_tulip"
    r"|\w+_eyeblossom|blue_orchid|allium|azure_bluet|oxeye_daisy|cornflower|lily_of_the_valley|torchflower|wither_rose"
    r"|pitcher_plant|pink_petals|wildflowers|leaf_litter|cactus_flower|spore_blossom|\w+_dripleaf(_stem)?)": (60, 100),
}


@cache
def odds_of(block: BlockState) -> tuple[int, int]:
    """How readily fire appears beside it, and how readily it burns away."""
    name = block.id.removeprefix("minecraft:")
    return next((odds for names, odds in _ODDS.items() if re.fullmatch(names, name) and not block.fluid), (0, 0))


def _fuel_around(level: Level, position: BlockPos) -> int:
    return max(odds_of(level.block(beside(position, face)))[0] for face in FACES)


def _has_a_floor(level: Level, position: BlockPos) -> bool:
    return supports.is_sturdy(level.block(beside(position, "down")), "up")


def _flame(world: World, level: Level, position: BlockPos, age: int) -> BlockState:
    """With nothing to stand on, it clings to what can burn."""
    below = level.block(beside(position, "down"))
    if world.resources.is_in("block", below.id, "#soul_fire_base_blocks"):
        return level.default("soul_fire")
    faces = () if odds_of(below)[0] or _has_a_floor(level, position) else FACES
    held = {face: "true" for face in faces if odds_of(level.block(beside(position, face)))[0]}
    return level.default(FIRE).with_states(age=str(min(age, _OLDEST)), **held)


def disturb(world: World, level: Level, position: BlockPos, block: BlockState) -> None:
    """For a fire, when it or a neighbour has changed."""
    if _has_a_floor(level, position) or _fuel_around(level, position):
        level.set_block(position, _flame(world, level, position, int(block.state("age") or 0)))
        level.schedule(position, FIRE, world.random.randrange(30, 40))
    else:
        level.set_block(position, AIR)


def _is_in_rain(world: World, level: Level, position: BlockPos, sides: tuple[str, ...] = SIDES) -> bool:
    places = (position, *(beside(position, side) for side in sides))
    is_raining = world.weather != "clear" and level is world.overworld
    return is_raining and any(level.height(x, z, lambda b: b.is_solid or bool(b.fluid)) <= y for x, y, z in places)


def _is_near_a_player(world: World, level: Level, position: BlockPos) -> bool:
    radius = level.rules["fire_spread_radius_around_player"]
    present = (player for player in world.players.values() if player.level is level and player.mode != "spectator")
    return radius == -1 or any(math.dist(player.position, middle(position)) < radius for player in present)


def tick(world: World, level: Level, position: BlockPos) -> None:
    block, below, random = level.block(position), level.block(beside(position, "down")), world.random
    if block.id != FIRE:
        return
    level.schedule(position, FIRE, random.randrange(30, 40))
    if not _is_near_a_player(world, level, position):
        return
    age = int(block.state("age") or 0)
    level.set_block(position, block.with_states(age=str(min(age + random.randrange(3) // 2, _OLDEST))), updates=False)
    if not world.resources.is_in("block", below.id, level.infiniburn):
        has_fuel = _fuel_around(level, position)
        is_spent = age == _OLDEST and not odds_of(below)[0] and not random.randrange(4) if has_fuel else age > 3
        if is_spent or (_is_in_rain(world, level, position) and random.random() < 0.2 + 0.03 * age):
            level.set_block(position, AIR)
            return
        if not has_fuel:
            return
    for face in FACES:
        if random.randrange(300 if face in SIDES else 250) < odds_of(level.block(beside(position, face)))[1]:
            _consume(world, level, beside(position, face), age)
    _leap(world, level, position, age)


def _consume(world: World, level: Level, position: BlockPos, age: int) -> None:
    if level.block(position).id == "minecraft:tnt":
        fire.prime(world, level, position, None)
    drops.remove(world, level, position)
    if world.random.randrange(age + 10) < 5 and not _is_in_rain(world, level, position, ()):
        level.set_block(position, _flame(world, level, position, age + world.random.randrange(5) // 4))


def _leap(world: World, level: Level, position: BlockPos, age: int) -> None:
    (x, y, z), random = position, world.random
    for east, south, up in product((-1, 0, 1), (-1, 0, 1), range(-1, 5)):
        if level.block(place := (x + east, y + up, z + south)).is_air and (fuel := _fuel_around(level, place)):
            odds = (fuel + 40 + 7 * _DIFFICULTIES.index(world.difficulty_in(level))) // (age + 30)
            if odds and random.randrange(100 * max(up, 1)) <= odds and not _is_in_rain(world, level, place):
                level.set_block(place, _flame(world, level, place, age + random.randrange(5) // 4))
