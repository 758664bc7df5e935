"""What every system shares: the game, its switches, its clocks, and where each player is."""

import math
from dataclasses import dataclass
from enum import Enum

from mgc import Game, Group, Player, State, Vec, option, players, saved, seen_as, setting
from mgc.survival import (
    END,
    NETHER,
    OVERWORLD,
    Block,
    Pace,
    dimension_of,
    is_in_a_game,
    location_in_thousandths,
    second_overworld,
)
from mgc.world import Stopwatch

game = Game("apocalypse", title="Miner Apocalypse")

# The square of the longest distance has to fit in 32 bits.
HALF = option("size", 10_000, min=64, max=26_000, doc="Blocks from one edge of the world to the other") // 2
SIZE = 2 * HALF
ALTERNATE = second_overworld("alternate")
BEAT = 4
"""Ticks from one of the game's steps to the next."""
BEATS_A_SECOND = 20 // BEAT
HOUR = 3600
HIGHEST = 4096
MILLI = 1000
"""Places and rads are counted in thousandths, since sums of ints take far fewer commands than sums of floats."""
LONGEST_SIDE = 26_000
"""Three squares of it fit in 32 bits."""

COMMANDS = option("commands_per_tick", 4500, min=1000, max=50_000, doc="A busy tick keeps to about this many")
pace = Pace(COMMANDS * 2 // 5, "jobs")
step_pace, tower_pace = Pace(COMMANDS * 2 // 5, "players"), Pace(COMMANDS // 5, "towers")
"""These are for work that cannot wait inside a step. What they have no room for is left for the next."""
respawn_pace = Pace(COMMANDS // 5, "respawns")
"""Apart from the check-ups, which a crowd in a hot spot can keep full for good."""
clock = Stopwatch("clock")


class Phase(Enum):
    UNSTARTED = 0
    PREPARING = 1
    RUNNING = 2
    PAUSED = 3


class World(State):
    overworld: bool = setting(True, doc="Whether the rules apply in the overworld")
    nether: bool = setting(True, doc="Whether the rules apply in the Nether")
    end: bool = setting(True, doc="Whether the rules apply in the End")
    alternate: bool = setting(True, doc="Whether the alternate universe can be entered, and the rules apply there")
    random_spawning: bool = setting(True, doc="Whether players start at random places")
    radiation_damage: bool = setting(True, doc="Whether radiation, rain and water do harm")
    chat_distance: int = setting(
        50, min=-100, max=10_000, doc="Blocks that speech carries. -5 lifts the limit, and another negative ends speech"
    )
    crater_chance: int = setting(100, min=0, max=1000, doc="Chunks in 100,000 with a crater. Set it before the start")
    shelter_chance: int = setting(100, min=0, max=1000, doc="Chunks in 100,000 with a shelter. Set it before the start")

    phase: Phase = saved(Phase.UNSTARTED)
    beat: int = saved(0)
    now: int = saved(0)
    """Real seconds since the start, while the server was up."""
    serials: int = saved(0)

    def rules(self, dimension: int) -> bool:
        if dimension == OVERWORLD:
            return self.overworld
        if dimension == ALTERNATE:
            return self.alternate
        return self.nether if dimension == NETHER else dimension == END and self.end

    def next_serial(self) -> int:
        self.serials += 1
        return self.serials


world = World()


@dataclass(frozen=True)
class Point:
    """In thousandths of a block."""

    x: int = 0
    y: int = 0
    z: int = 0

    @staticmethod
    def on_the_floor_of(x: int, y: int, z: int) -> Point:
        return Point(x * MILLI + MILLI // 2, y * MILLI, z * MILLI + MILLI // 2)

    @property
    def in_blocks(self) -> Vec:
        return Vec(self.x / MILLI, self.y / MILLI, self.z / MILLI)

    @property
    def is_inside(self) -> bool:
        return -HALF * MILLI <= self.x <= HALF * MILLI and -HALF * MILLI <= self.z <= HALF * MILLI


def diagonal(x: int, y: int, z: int) -> int:
    """Of a box with these sides, to four digits."""
    unit = max(x, y, z, 0) // LONGEST_SIDE + 1
    x, y, z = x // unit, y // unit, z // unit
    return math.isqrt(max(x * x + y * y + z * z, 0)) * unit


class Survivor(Player):
    number: int = saved(0)
    at: Point = Point()
    """With `dimension`, where `locate` last found them."""
    dimension: int = 0
    is_away: bool = saved(False)
    """From joining another game until the end of the first step after it."""

    def locate(self) -> None:
        x, y, z = location_in_thousandths(self)
        self.at = Point(x, min(y, HIGHEST * MILLI), z)
        self.dimension = dimension_of(self)

    @property
    def block(self) -> Block:
        return Block(self.at.x // MILLI, self.at.y // MILLI, self.at.z // MILLI, self.dimension)


def is_at_home(player: Player) -> bool:
    """No rule applies to someone whom another game has."""
    return not is_in_a_game(player) and not seen_as(Survivor, player).is_away


def at_home[P: Player](member: type[P]) -> Group[P]:
    return players(member).where(is_at_home)


def is_inside(x: int, z: int) -> bool:
    return -HALF <= x <= HALF and -HALF <= z <= HALF


@game.on_join
def _give_a_number(player: Survivor) -> None:
    if player.number == 0:
        player.number = world.next_serial()
