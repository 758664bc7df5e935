"""The natural craters, filed by districts of the world. From afar, a district radiates like one large crater."""

import math
from dataclasses import dataclass

from core import HALF, SIZE, pace
from craters import NATURAL_RADS, Crater, craters

from mgc import State, saved
from mgc.survival import matching

ACROSS = 6
MARGIN = round(800 * max(NATURAL_RADS / 50_000, 1) ** (1 / 3))
"""This far beyond a district's outermost crater, their pattern makes a difference of hundredths of a rad."""


@dataclass(frozen=True)
class District:
    number: int
    count: int
    x: int
    z: int
    """The middle of its craters."""
    spread: int
    """The mean square of their distances from it."""
    reach: int
    """Nearer than this to the middle, they have to be taken one by one."""


def district_of(x: int, z: int) -> int:
    return (x + HALF) * ACROSS // SIZE * ACROSS + (z + HALF) * ACROSS // SIZE


class Atlas(State):
    districts: list[District] = saved([])
    mapped: int = saved(0)
    """It is saved, so that a new build of the game goes on where the last one stopped."""
    members: list[Crater] = saved([])
    x: int = 0
    z: int = 0
    spread: int = 0
    outermost: int = 0

    async def draw(self) -> None:
        while self.mapped < ACROSS**2:
            await pace.spend(100)
            self.members.clear()
            self.members.extend(matching(craters.all, "district", self.mapped))
            if count := len(self.members):
                self.x, self.z, self.spread, self.outermost = 0, 0, 0, 0
                await pace.each(self.members, 8, self.add_place)
                self.x, self.z = self.x // count, self.z // count
                await pace.each(self.members, 20, self.add_distance)
                reach = math.isqrt(self.outermost) + MARGIN
                self.districts.append(District(self.mapped, count, self.x, self.z, self.spread, reach))
            self.mapped += 1
        self.members.clear()

    def add_place(self, crater: Crater) -> None:
        self.x, self.z = self.x + crater.x, self.z + crater.z

    def add_distance(self, crater: Crater) -> None:
        square = (crater.x - self.x) ** 2 + (crater.z - self.z) ** 2
        self.spread += square // len(self.members)
        self.outermost = max(self.outermost, square)


atlas = Atlas()
