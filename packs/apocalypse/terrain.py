"""Where craters and shelters lie, and digging them. Each is chosen at the start, and built when a player comes near."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from core import HALF, MILLI, SIZE, pace, world
from craters import NATURAL_BIRTH, Crater, craters
from districts import atlas, district_of

from mgc import Id, State, option, saved
from mgc.survival import OVERWORLD, Block, Chunks, Condition, matching, remove_matching, tag, thousandths

RADIUS = option("crater_radius", 8, min=2, max=16, doc="Blocks from the middle of a natural crater to its rim")

CHUNKS_ACROSS = SIZE // 16
SEA_LEVEL = 63
SECTOR = 256
"""Sites are filed by squares of this width. Those within half of it from a player get built."""
SHELTER_DEPTH, LOWEST_SHELTER, DEEPEST_SEA = 9, -58, 96

DIGGABLE = tag(
    "block",
    "diggable",
    *("#mineable/pickaxe", "#mineable/shovel", "#mineable/axe", "#mineable/hoe", "#wool", "#wool_carpets"),
    *("#flowers", "#beds", "short_grass", "tall_grass", "fern", "large_fern", "cactus", "glass", "glass_pane"),
)
DRAWS = 2**30
OVER_THE_GROUND = (Condition.passable() | Condition.block("#logs") | Condition.block("#leaves")).at(0, -1, 0)
SHELTER = (
    ("stone_bricks", (-3, -1, -3), (6, 4, 6)),
    ("air", (-2, 0, -2), (4, 2, 4)),
    ("glowstone", (0, 3, 1), (0, 0, 0)),
    ("crafting_table", (-2, 0, 2), (0, 0, 0)),
    ("furnace", (-1, 0, 2), (0, 0, 0)),
)
"""Each box's block, its lowest corner counted from the middle of the floor, and how far it extends."""

chunks = Chunks("terrain")


@dataclass(frozen=True)
class Site:
    number: int
    sector: int
    x: int
    z: int
    is_crater: bool


@dataclass(frozen=True)
class Hole:
    dimension: int
    x: int
    y: int
    z: int
    radius: int
    is_flooded: bool


class Terrain(State):
    """All of it is saved, so that a new build of the game goes on where the last one stopped."""

    sites: list[Site] = saved([])
    due: list[Site] = saved([])
    holes: list[Hole] = saved([])
    last_crater: int = saved(-1)
    last_shelter: int = saved(-1)
    """The chunks, counted row by row, up to which the dice have been thrown."""


terrain = Terrain()


def chunks_to_skip(chance: int) -> int:
    """How many throws miss before one hits. That is the same as throwing for each chunk, and far quicker."""
    if chance == 0:
        return CHUNKS_ACROSS**2
    rarity = round(math.log(DRAWS) * MILLI) - thousandths(math.log(random.randint(1, DRAWS)))
    return rarity * (100_000 - chance // 2) // chance // MILLI


def sector_of(x: int, z: int) -> int:
    return x // SECTOR * 1000 + z // SECTOR


def add_site(chunk: int, is_crater: bool) -> None:
    x, z = chunk % CHUNKS_ACROSS * 16 + 8 - HALF, chunk // CHUNKS_ACROSS * 16 + 8 - HALF
    site = Site(world.next_serial(), sector_of(x, z), x, z, is_crater)
    terrain.sites.append(site)
    if is_crater:
        craters.all.append(natural_crater(site, SEA_LEVEL))


def natural_crater(site: Site, y: int) -> Crater:
    return Crater(site.number, district_of(site.x, site.z), site.x, y, site.z, NATURAL_BIRTH, 1)


async def choose_sites() -> None:
    while (chunk := terrain.last_crater + 1 + chunks_to_skip(world.crater_chance)) < CHUNKS_ACROSS**2:
        add_site(chunk, True)
        terrain.last_crater = chunk
        await pace.spend(320)
    terrain.last_crater = CHUNKS_ACROSS**2
    await atlas.draw()
    while (chunk := terrain.last_shelter + 1 + chunks_to_skip(world.shelter_chance)) < CHUNKS_ACROSS**2:
        add_site(chunk, False)
        terrain.last_shelter = chunk
        await pace.spend(320)
    terrain.last_shelter = CHUNKS_ACROSS**2


def look_around(here: Block) -> None:
    if here.dimension == OVERWORLD:
        find_sites(here.x, here.z)


def find_sites(x: int, z: int) -> None:
    reach = SECTOR // 2
    for corner in range(4):
        sector = sector_of(x - reach + corner % 2 * SECTOR, z - reach + corner // 2 * SECTOR)
        for site in matching(terrain.sites, "sector", sector):
            if max(abs(site.x - x), abs(site.z - z)) < reach:
                remove_matching(terrain.sites, "number", site.number)
                terrain.due.append(site)


def blast(centre: Block, radius: int) -> None:
    terrain.holes.append(Hole(centre.dimension, centre.x, centre.y, centre.z, radius, False))


async def build(on_crater_dug: Callable[[Block], object]) -> None:
    while terrain.holes or terrain.due:
        with chunks:
            if terrain.holes:
                await dig(terrain.holes[0])
                del terrain.holes[0]
                continue
            site = terrain.due[0]
            await chunks.load(Block(site.x, 0, site.z), 3)
            await pace.spend(1000)
            surface = Block(site.x, 0, site.z).surface("motion_blocking_no_leaves")
            ground = ground_under(surface)
            if site.is_crater:
                on_crater_dug(sink_crater(site, ground))
            else:
                build_shelter(ground, surface.y)
            del terrain.due[0]


def ground_under(surface: Block) -> Block:
    for _ in range(DEEPEST_SEA):
        if not surface.meets(OVER_THE_GROUND):
            break
        surface = surface.offset(0, -1, 0)
        pace.charge(25)
    return surface


def sink_crater(site: Site, ground: Block) -> Block:
    """Its height was a guess until now. It radiates from the bottom of its bowl."""
    bottom = ground.offset(0, -(RADIUS // 2), 0)
    remove_matching(craters.all, "number", site.number)
    craters.all.append(natural_crater(site, bottom.y))
    terrain.holes.append(Hole(OVERWORLD, ground.x, ground.y, ground.z, RADIUS, ground.is_a("water")))
    bottom.offset(0, -1, 0).fill(0, 0, 0, "crying_obsidian", only=DIGGABLE)
    return bottom


async def dig(hole: Hole) -> None:
    """A bowl half as deep as its radius, under a dome. It goes from the top, each layer from its middle."""
    centre, radius = Block(hole.x, hole.y, hole.z, hole.dimension), hole.radius
    for y in range(radius, -(radius // 2) - 1, -1):
        await pace.spend(45 * (radius // 8 + 2) ** 2)
        await chunks.load(centre, radius)
        square = radius * (radius + 1) - (y * y if y > 0 else 4 * y * y)
        near = 0
        while near * near <= square:
            half = math.isqrt(square - near * near)
            far = math.isqrt(square - half * half)
            await pace.spend(150 + half * (far - near + 1))
            # The rows from `near` to `far` are equally long, on both sides of the middle.
            clear(centre.offset(-half, y, -far), 2 * half, far - near, hole.is_flooded)
            clear(centre.offset(-half, y, near), 2 * half, far - near, hole.is_flooded)
            near = far + 1


def clear(corner: Block, x: int, z: int, is_flooded: bool) -> None:
    if is_flooded:
        corner.fill(x, 0, z, "water", only=DIGGABLE)
    else:
        corner.fill(x, 0, z, "air", only=DIGGABLE)


def build_shelter(ground: Block, surface: int) -> None:
    floor = Block(ground.x, max(ground.y - SHELTER_DEPTH, LOWEST_SHELTER), ground.z)
    foot_of_the_ladder, climb = floor.offset(0, 0, -2), surface - floor.y - 1
    foot_of_the_ladder.offset(-1, 0, -1).fill(2, climb, 2, "stone_bricks")
    for block, corner, extent in SHELTER:
        floor.offset(*corner).fill(*extent, Id(block))
    foot_of_the_ladder.fill(0, climb - 1, 0, Id("ladder[facing=south]"))
    foot_of_the_ladder.offset(0, climb, 0).set(Id("oak_trapdoor[facing=south,half=top]"))
    floor.offset(2, 0, 2).set("chest")
    floor.offset(2, 0, 2).put(13, "sponge")
