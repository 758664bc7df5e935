"""Takes players to places that may not be loaded yet, and sets them down safely. The world's edges wrap."""

import math
import random
from enum import Enum

from core import ALTERNATE, HALF, MILLI, SIZE, Point, Survivor, at_home, pace, step_pace, world

from mgc import Pos, Vec, saved, start
from mgc.survival import END, NETHER, OVERWORLD, Block, Chunks, Condition, dimension_id, tag
from mgc.world import Scatter

HAZARD = Condition.block(
    tag("block", "hazards", "lava", "#fire", "#campfires", "magma_block", "cactus", "powder_snow", "sweet_berry_bush")
)
CLEAR = Condition.passable() & ~HAZARD
ROOM = CLEAR & CLEAR.at(0, 1, 0)
FOOTING = (~Condition.passable() & ~HAZARD).at(0, -1, 0)
"""Water is none, since it hurts."""
OUTSIDE = ~Condition.within(HALF)
NETHER_SEA, NETHER_ROOF, OVER_THE_VOID, DEEPEST_DRIFT = 33, 118, 64, 8

chunks = Chunks("travel")
scatters = {OVERWORLD: Scatter("overworld"), ALTERNATE: Scatter("alternate", dimension=dimension_id(ALTERNATE))}


class Journey(Enum):
    NONE = 0
    ANYWHERE = 1
    ONTO_THE_GROUND = 2
    TO_THE_SAME_SPOT = 3


class Traveller(Survivor):
    journey: Journey = saved(Journey.NONE)
    goal: Vec = saved(Vec(0, 0, 0))
    goal_dimension: int = saved(0)

    @property
    def is_travelling(self) -> bool:
        return self.journey.value > Journey.NONE.value

    def send(self, journey: Journey, dimension: int) -> None:
        """The goal is where they were last located."""
        self.journey, self.goal, self.goal_dimension = journey, self.at.in_blocks, dimension
        step_pace.charge(200)


def wrap_the_edges() -> None:
    for player in at_home(Traveller).where(lambda p: p.journey is Journey.NONE and OUTSIDE(p)):
        wrap(player)


def step() -> None:
    if at_home(Traveller).where(is_waiting):
        start(carry())


def is_waiting(player: Traveller) -> bool:
    return player.alive and player.is_travelling


def wrap(player: Traveller) -> None:
    if step_pace.take(50):
        player.locate()
        if world.rules(player.dimension):
            x, z = ((axis // MILLI + HALF) % SIZE - HALF for axis in (player.at.x, player.at.z))
            player.at = Point(x * MILLI, player.at.y, z * MILLI)
            player.send(Journey.ONTO_THE_GROUND, player.dimension)
            player.actionbar("You have crossed the edge of the world.")


async def carry() -> None:
    while (player := at_home(Traveller).where(is_waiting).first()) is not None:
        await pace.spend(1200)
        if player.journey is Journey.ANYWHERE:
            await choose_a_goal(player)
        goal, dimension = player.goal, player.goal_dimension
        block = Block(math.floor(goal.x), math.floor(goal.y + 0.5), math.floor(goal.z), dimension)
        with chunks:
            await chunks.load(block, 1)
            # They may have left, died or been given another goal, while it loaded.
            if (
                player in at_home(Traveller).where(is_waiting)
                and player.goal == goal
                and player.goal_dimension == dimension
            ):
                set_down(player, block)


async def choose_a_goal(player: Traveller) -> None:
    x, z = random.randrange(-HALF, HALF), random.randrange(-HALF, HALF)
    for dimension, scatter in scatters.items():
        if player.goal_dimension == dimension:
            with scatter:
                if await scatter.find(1, 0, 0, SIZE - 2):
                    x, z = scatter.places[0].x, scatter.places[0].z
    if player.journey is Journey.ANYWHERE:
        player.journey, player.goal = Journey.ONTO_THE_GROUND, Vec(x, 0, z)


def set_down(player: Traveller, block: Block) -> None:
    if player.journey is Journey.TO_THE_SAME_SPOT and block.meets(ROOM):
        for universe in (OVERWORLD, ALTERNATE):
            if block.dimension == universe:
                player.teleport(Pos(player.goal.x, player.goal.y, player.goal.z, dimension_id(universe)))
    else:
        ground = hollow_out(block) if block.dimension == NETHER else top_of(block)
        if not ground.meets(FOOTING):
            ground.offset(0, -1, 0).set("cobblestone")
        player.teleport(ground)
    player.journey = Journey.NONE


def top_of(column: Block) -> Block:
    top = column.surface()
    if top.dimension == END and top.y <= 0:
        return top.offset(0, OVER_THE_VOID, 0)
    for _ in range(DEEPEST_DRIFT):
        if top.meets(ROOM):
            break
        top = top.offset(0, 1, 0)
    return top


def hollow_out(near: Block) -> Block:
    """The Nether's highest block is its roof, so the player keeps their height."""
    place = Block(near.x, max(NETHER_SEA, min(near.y, NETHER_ROOF)), near.z, NETHER)
    if not place.meets(ROOM):
        place.offset(-1, 0, -1).fill(2, 2, 2, "netherrack", only="lava")
        place.fill(0, 1, 0, "air")
    return place
