"""The craters, how they decay, and what one gives at a distance."""

import math
from dataclasses import dataclass

from core import HOUR, world

from mgc import State, Vec, option, saved
from mgc.survival import thousandths

NATURAL_RADS = option("crater_rads", 50_000, min=1, max=1_000_000, doc="Rads a second, a block from a natural crater")
NATURAL_HOURS = option("natural_age", 343, min=1, max=343, doc="Hours that a natural crater is old at the start")
SEVENFOLD = option("decay_factor", 7, min=7, max=100, doc="Radiation falls to a tenth when age grows by this factor")

NATURAL_BIRTH = -NATURAL_HOURS * HOUR
DECAY = math.log(10) / math.log(SEVENFOLD)
NEW_RADS = NATURAL_RADS * NATURAL_HOURS**DECAY
MOST_AT_ONE_PLACE = int(2e9 / NEW_RADS)
"""So many new craters fit in one record, whose strength is 32 bits."""
LOG_OF_STRENGTH = math.log(NEW_RADS / 1000) + DECAY * math.log(HOUR / 1000)
"""At the age of 1,000 seconds, if decay had no floor, and in thousands of rads."""

MILLION = 1_000_000
MOST_MEGARADS = 1_900_000
LONGEST_SIDE = 26_000
"""Three squares of it fit in 32 bits."""
NEAREST = 100
"""In thousandths of a block."""
STEPS, MILD = 40, 2 * MILLION
"""From this many blocks on, as many steps to a block measure finely enough. A mild strength fits in thousandths."""
FAR = LONGEST_SIDE * 1000 // STEPS


@dataclass(frozen=True)
class Crater:
    """It radiates from the middle of its block's floor, as much as `count` craters."""

    number: int
    district: int
    """A natural crater's, from 0 up. Any other has minus its dimension."""
    x: int
    y: int
    z: int
    born: int
    count: int


@dataclass(frozen=True)
class Source:
    """A crater as strong as it is now, near the player with the number `owner`."""

    owner: int = 0
    x: float = 0
    y: float = 0
    z: float = 0
    strength: int = 0


class Craters(State):
    all: list[Crater] = saved([])


craters = Craters()


def age_of(born: int) -> int:
    """In seconds. A crater in its first hour counts as an hour old."""
    return max(world.now - born, HOUR)


def strength_at(age: int) -> int:
    """The rads a second that one crater gives at a distance of one block."""
    return thousandths(math.exp(LOG_OF_STRENGTH - DECAY * math.log(age / 1000)))


def steps_squared(side: int) -> int:
    steps = side // (1000 // STEPS)
    return steps * steps


class Meter(State):
    """Adds up rads a second. A float ends at two million, so the millions are counted apart."""

    rads: float = 0
    megarads: float = 0

    def add(self, source: Source, at: Vec) -> None:
        x, y, z = thousandths(source.x - at.x), thousandths(source.y - at.y), thousandths(source.z - at.z)
        self.add_crater(source.strength, x, y, z)

    def add_crater(self, strength: int, x: int, y: int, z: int) -> None:
        """The distances are in thousandths of a block. A mild source some way off, as most are, is quicker."""
        if strength <= MILD and -FAR <= x <= FAR and -FAR <= y <= FAR and -FAR <= z <= FAR:
            square = (steps_squared(x) + steps_squared(y) + steps_squared(z)) // STEPS**2
            if square >= STEPS**2:
                self.rads += strength * 1000 // square * 0.001
                return
        self.add_with_care(strength, abs(x), abs(y), abs(z))

    def add_with_care(self, strength: int, x: int, y: int, z: int) -> None:
        """Every step is scaled to keep four digits and fit in 32 bits."""
        unit = max(x, y, z) // LONGEST_SIDE + 1
        x, y, z, share = x // unit, y // unit, z // unit, strength // unit
        square = max(x * x + y * y + z * z, NEAREST * NEAREST)
        if share >= square:
            self.megarads = min(self.megarads + share / square / unit, MOST_MEGARADS)
        elif square < 2 * MILLION:
            self.rads += share * 1000 / square * 1000
        else:
            square //= 1000
            self.rads += (share // square * 1000 + share % square * 1000 / square) / unit
        if self.rads >= MILLION:
            self.rads, self.megarads = self.rads - MILLION, self.megarads + 1


meter = Meter()
