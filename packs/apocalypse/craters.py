"""The craters, how they decay, and what one gives at a distance."""

import math
from dataclasses import dataclass

from core import HOUR, LONGEST_SIDE, MILLI, Point, world

from mgc import State, option, saved

NATURAL_RADS = option("crater_rads", 50_000, min=1, max=1_000_000, doc="Rads a second, a block from a natural crater")
NATURAL_HOURS = option("natural_age", 343, min=1, max=343, doc="Hours that a natural crater is old at the start")
SEVENFOLD = option("decay_factor", 7, min=7, max=100, doc="Radiation falls to a tenth when age grows by this factor")

NATURAL_BIRTH = -NATURAL_HOURS * HOUR
DECAY = math.log(10) / math.log(SEVENFOLD)
NEW_RADS = NATURAL_RADS * NATURAL_HOURS**DECAY
MOST_AT_ONE_PLACE = int(2e9 / NEW_RADS)
"""So many new craters fit in one record, whose strength is 32 bits."""
LOG_OF_STRENGTH = math.log(NEW_RADS) + DECAY * math.log(HOUR)
"""At the age of one second, if decay had no floor."""

MILLION = 1_000_000
MOST_KILORADS = 1_900_000_000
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
    x: int = 0
    y: int = 0
    z: int = 0
    """In thousandths of a block."""
    strength: int = 0


class Craters(State):
    all: list[Crater] = saved([])


craters = Craters()


def age_of(born: int) -> int:
    """In seconds. A crater in its first hour counts as an hour old."""
    return max(world.now - born, HOUR)


def strength_at(age: int) -> int:
    """The rads a second that one crater gives at a distance of one block."""
    return round(math.exp(LOG_OF_STRENGTH - DECAY * math.log(age)))


def steps_squared(side: int) -> int:
    steps = side // (1000 // STEPS)
    return steps * steps


def thousandths_of(dividend: int, divisor: int) -> int:
    """Divides two positive numbers, with no step beyond 32 bits."""
    whole, rest = divmod(dividend, divisor)
    return whole * 1000 + (rest * 1000 // divisor if divisor < 2 * MILLION else rest // (divisor // 1000))


class Meter(State):
    """Adds up rads a second. Thousandths of them end at two million, so from a million on it counts thousands."""

    millirads: int = 0
    kilorads: int = 0

    def add(self, source: Source, at: Point) -> None:
        self.add_crater(source.strength, source.x - at.x, source.y - at.y, source.z - at.z)

    def add_crater(self, strength: int, x: int, y: int, z: int) -> None:
        """The distances are in thousandths of a block. A mild source some way off, as most are, is quicker."""
        if strength <= MILD and -FAR <= x <= FAR and -FAR <= y <= FAR and -FAR <= z <= FAR:
            square = (steps_squared(x) + steps_squared(y) + steps_squared(z)) // STEPS**2
            if square >= STEPS**2:
                self.millirads += strength * MILLI // square
                return
        self.add_with_care(strength, abs(x), abs(y), abs(z))

    def add_with_care(self, strength: int, x: int, y: int, z: int) -> None:
        """Every step is scaled to keep four digits and fit in 32 bits."""
        unit = max(x, y, z, 0) // LONGEST_SIDE + 1
        x, y, z, share = x // unit, y // unit, z // unit, strength // unit
        square = max(x * x + y * y + z * z, NEAREST * NEAREST)
        if share >= square:
            self.kilorads = min(self.kilorads + thousandths_of(share, square) // unit, MOST_KILORADS)
        elif square < 2 * MILLION:
            self.millirads += thousandths_of(share * 1000, square) * 1000
        else:
            square //= 1000
            self.millirads += (share // square * MILLION + thousandths_of(share % square * 1000, square)) // unit
        if self.millirads >= MILLION * MILLI:
            self.millirads, self.kilorads = self.millirads - MILLION * MILLI, self.kilorads + 1000


meter = Meter()
