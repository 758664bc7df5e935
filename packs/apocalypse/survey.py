"""Keeps the cost of a reading independent of distant craters.

For each player, two surveys split the craters into a few that are kept, and a background that is summed once. The wide
survey looks at all of them, and the close one at what the wide one kept. Each works out how far the player can go, and
for how long, before its background could be wrong by more than its tolerance.
"""

import math
from dataclasses import dataclass, replace

import terrain
from core import Survivor, game, pace, world
from craters import Crater, age_of, craters, meter, strength_at

from mgc import State, players, saved, start
from mgc.survival import Block, matching, remove_matching, thousandths

WIDE_SHARE, CLOSE_SHARE = 50, 1
"""A survey keeps a crater that gives more than one rad in so many."""
WIDE_LEEWAY, CLOSE_LEEWAY = 400, 48
ALWAYS_KEPT = 32 * 32
"""Nearer than this, squared, whole blocks are too coarse a measure."""
TOLERANCE, TOLERATED_SHARE = 0.38, 0.004
AGE_PER_VALID_SECOND = 240
"""A crater loses half a percent in this share of its age."""
NEVER = 2**31 - 1
COST = 34


@dataclass(frozen=True)
class Kept:
    owner: int
    number: int
    x: int
    y: int
    z: int
    born: int
    count: int


@dataclass(frozen=True)
class Source:
    owner: int
    x: int
    y: int
    z: int
    strength: int


@dataclass(frozen=True)
class Background:
    """The rads of the craters that a survey did not keep, and where and until when that holds."""

    rads: float = 0
    dimension: int = 0
    x: int = 0
    y: int = 0
    z: int = 0
    leeway: int = 0
    expires: int = 0

    def squared_distance(self, to: Block) -> int:
        return (to.x - self.x) ** 2 + (to.y - self.y) ** 2 + (to.z - self.z) ** 2

    def holds_at(self, place: Block) -> bool:
        is_near = self.squared_distance(place) <= self.leeway**2
        return is_near and place.dimension == self.dimension and world.now < self.expires


class Surveyed(Survivor):
    wide: Background = Background()
    close: Background = Background()
    """Its rads include the wide one's."""
    sources: int = 0
    needs_wide: bool = True
    needs_close: bool = True

    @property
    def is_settled(self) -> bool:
        """Otherwise a reading still uses the last survey, which was made a few steps away or before a teleport."""
        return not self.needs_close and surveyor.owner != self.number

    def add_craters_to_meter(self) -> None:
        """At the place where they were last located."""
        if self.is_settled and not self.close.holds_at(self.block):
            self.needs_close = True
        if self.dimension == self.close.dimension:
            meter.rads += self.close.rads
            if self.sources > 0:
                for source in matching(surveyor.nearby, "owner", self.number):
                    x, y, z = source.x + 0.5 - self.at.x, source.y - self.at.y, source.z + 0.5 - self.at.z
                    meter.add_crater(source.strength, abs(thousandths(x)), abs(thousandths(y)), abs(thousandths(z)))


def is_waiting(player: Surveyed) -> bool:
    return player.needs_close and player.dimension > 0


class Surveyor(State):
    regional: list[Kept] = saved([])
    nearby: list[Source] = saved([])
    found: list[Source] = saved([])
    corrected: list[Kept] = saved([])
    news: list[Crater] = saved([])

    last_surveyed: Surveyed | None = None
    owner: int = 0
    is_surveying_widely: bool = False
    here: Block = Block(0, 0, 0)
    rads: float = 0
    summed: int = 0
    nearest: int = 0
    """The squared distance to the nearest crater in the sum."""
    youngest: int = 0
    born: int = 0
    strength: int = 0
    """Of a crater of that birth. Natural ones share it, and it takes long to work out."""

    async def work(self) -> None:
        while True:
            while self.news:
                await pace.spend(100 + 25 * len(players()))
                self.make_known(self.news.pop(0))
            if (player := players(Surveyed).where(is_waiting).first()) is None:
                return
            self.owner, self.here, player.needs_close = player.number, player.block, False
            if not self.can_use_survey_of(player):
                self.is_surveying_widely = True
                await self.survey_widely(player)
                self.is_surveying_widely = False
            wide = player.wide
            await pace.spend(400)
            self.begin()
            self.found.clear()
            await pace.each(matching(self.regional, "owner", self.owner), COST, self.sort_close)
            await pace.spend(600 + 20 * len(self.found))
            self.hand_over(player, wide)
            terrain.look_around(self.here)
            start(build())
            self.owner = 0

    def make_known(self, c: Crater) -> None:
        """Everyone's wide survey keeps it, so that a bomb is felt without new ones."""
        craters.all.append(c)
        for player in players(Surveyed).where(lambda p: p.wide.dimension == c.dimension):
            self.regional.append(Kept(player.number, c.number, c.x, c.y, c.z, c.born, c.count))

    def can_use_survey_of(self, player: Surveyed) -> bool:
        return not player.needs_wide and self.leeway_left(player.wide) > player.wide.leeway // 4

    async def survey_widely(self, player: Surveyed) -> None:
        """Those who travel together, or log in at one base, share the work."""
        companion = self.last_surveyed
        remove_matching(self.regional, "owner", self.owner)
        if companion is not None and self.can_use_survey_of(companion):
            player.wide, player.needs_wide = companion.wide, False
            await pace.each(matching(self.regional, "owner", companion.number), COST, self.copy)
        else:
            player.needs_wide = False
            self.begin()
            await pace.each(matching(craters.all, "dimension", self.here.dimension), COST, self.sort_wide)
            player.wide = self.background(WIDE_LEEWAY)
        self.last_surveyed = player

    def copy(self, crater: Kept) -> None:
        self.regional.append(replace(crater, owner=self.owner))

    def leeway_left(self, wide: Background) -> int:
        return wide.leeway - math.isqrt(wide.squared_distance(self.here)) if wide.holds_at(self.here) else 0

    def begin(self) -> None:
        self.rads, self.summed, self.nearest, self.youngest, self.born = 0, 0, NEVER, -NEVER, NEVER

    def is_kept(self, x: int, y: int, z: int, born: int, count: int, share: int) -> bool:
        """Otherwise the crater goes into the sum."""
        if born != self.born:
            self.born, self.strength = born, strength_at(age_of(born))
            pace.charge(150)
        square, strength = (
            (x - self.here.x) ** 2 + (y - self.here.y) ** 2 + (z - self.here.z) ** 2,
            self.strength * count,
        )
        if square // share <= strength or square < ALWAYS_KEPT:
            return True
        self.rads += strength / square
        self.summed += 1
        self.nearest, self.youngest = min(self.nearest, square), max(self.youngest, born)
        return False

    def sort_wide(self, c: Crater) -> None:
        if self.is_kept(c.x, c.y, c.z, c.born, c.count, WIDE_SHARE):
            self.regional.append(Kept(self.owner, c.number, c.x, c.y, c.z, c.born, c.count))
            pace.charge(15)

    def sort_close(self, c: Kept) -> None:
        if self.is_kept(c.x, c.y, c.z, c.born, c.count, CLOSE_SHARE):
            self.found.append(Source(self.owner, c.x, c.y, c.z, self.strength * c.count))
            self.youngest = max(self.youngest, c.born)

    def background(self, most_leeway: int) -> Background:
        """Going `r` towards craters that are `d` or more away multiplies their sum by at most `(1 - r / d) ** -2`."""
        rads = self.rads + self.summed / 2000  # Each was rounded down to a thousandth.
        tolerance = TOLERANCE + rads * TOLERATED_SHARE
        leeway = int(math.isqrt(self.nearest) * (tolerance / (2 * rads + 1.5 * tolerance)))
        expires = NEVER if self.youngest == -NEVER else world.now + age_of(self.youngest) // AGE_PER_VALID_SECOND
        here = self.here
        return Background(rads, here.dimension, here.x, here.y, here.z, min(leeway, most_leeway), expires)

    def hand_over(self, player: Surveyed, wide: Background) -> None:
        close = self.background(min(self.leeway_left(wide), CLOSE_LEEWAY))
        expires = min(close.expires, wide.expires)
        player.close = Background(
            close.rads + wide.rads, close.dimension, close.x, close.y, close.z, close.leeway, expires
        )
        player.sources = len(self.found)
        remove_matching(self.nearby, "owner", self.owner)
        self.nearby.extend(self.found)


surveyor = Surveyor()


async def build() -> None:
    await terrain.build(correct_height)


def correct_height(number: int, centre: Block) -> None:
    """A survey that is under way may still keep the guess, so it is made again."""
    surveyor.corrected = [replace(kept, y=centre.y) for kept in matching(surveyor.regional, "number", number)]
    remove_matching(surveyor.regional, "number", number)
    surveyor.regional.extend(surveyor.corrected)
    pace.charge(40 * len(surveyor.corrected))
    for player in players(Surveyed):
        if player.number == surveyor.owner and surveyor.is_surveying_widely:
            player.needs_wide, player.needs_close = True, True
        elif max(abs(player.at.x - centre.x), abs(player.at.z - centre.z)) < WIDE_LEEWAY:
            player.needs_close = True


def step() -> None:
    if players(Surveyed).where(is_waiting):
        start(surveyor.work())


def add_crater(place: Block, age: int, count: int = 1) -> None:
    surveyor.news.append(
        Crater(world.next_serial(), place.dimension, place.x, place.y, place.z, world.now - age, count)
    )
    for player in players(Surveyed):
        player.needs_close = True
    start(surveyor.work())


@game.on_join
def forget(player: Surveyed) -> None:
    player.needs_wide, player.needs_close, player.dimension = True, True, 0


@game.on_load
def _drop_the_surveys_of_those_who_left() -> None:
    surveyor.regional.clear()
    surveyor.nearby.clear()
    for player in players(Surveyed):
        forget(player)
