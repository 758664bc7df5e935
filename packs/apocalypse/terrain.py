"""Where craters and shelters lie, which is chosen at the start. Each is built when a player comes near."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from core import HALF, MILLI, SIZE, pace, world
from craters import NATURAL_BIRTH, Crater, craters
from digging import Hole, chunks, dig
from districts import atlas, district_of
from ground import ground_of
from shelters import REACH, build_shelter

from mgc import State, option, saved, sleep
from mgc.survival import OVERWORLD, Block, is_near_a_map, matching, remove_matching, thousandths

RADIUS = option("crater_radius", 8, min=2, max=16, doc="Blocks from the middle of a natural crater to its rim")

CHUNKS_ACROSS = SIZE // 16
SEA_LEVEL = 63
SECTOR = 256
"""Sites are filed by squares of this width. Those within half of it from a player get built."""
DRAWS = 2**30


@dataclass(frozen=True)
class Site:
    number: int
    sector: int
    x: int
    z: int
    is_crater: bool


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
    terrain.holes.append(Hole(centre.dimension, centre.x, centre.y, centre.z, radius))


async def build(on_crater_dug: Callable[[Block], object]) -> None:
    while terrain.holes or terrain.due:
        await sleep(1)
        with chunks:
            if terrain.holes:
                hole = terrain.holes[0]
                if await is_free(Block(hole.x, hole.y, hole.z, hole.dimension), hole.radius + 1):
                    await dig(hole)
                del terrain.holes[0]
                continue
            site = terrain.due[0]
            column = Block(site.x, 0, site.z)
            if not await is_free(column, max(RADIUS + 1, REACH)):
                del terrain.due[0]
                continue
            if site.is_crater:
                await chunks.load(column)
                ground = await ground_of(column, under_water=True)
                await pace.spend(500)
                on_crater_dug(sink_crater(site, ground))
            else:
                await build_shelter(column)
            del terrain.due[0]


async def is_free(centre: Block, reach: int) -> bool:
    """Nothing is dug into another game's map, or under a plot in the sky, which would pass for the ground."""
    await pace.spend(600)
    return not is_near_a_map(centre, reach)


def sink_crater(site: Site, ground: Block) -> Block:
    """Its height was a guess until now. It radiates from the bottom of its bowl."""
    bottom = ground.offset(0, -(RADIUS // 2), 0)
    remove_matching(craters.all, "number", site.number)
    craters.all.append(natural_crater(site, bottom.y))
    terrain.holes.append(Hole(OVERWORLD, ground.x, ground.y, ground.z, RADIUS, True))
    if not bottom.offset(0, -1, 0).is_a("bedrock"):
        bottom.offset(0, -1, 0).set("crying_obsidian")
    return bottom
