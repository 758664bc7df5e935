"""Keeps the cost of a reading independent of distant craters.

A survey splits the craters into a few sources, which each reading measures, and a background that is summed once. It
also works out how far the player can go, and for how long, before that sum could be wrong by more than its tolerance.
"""

from dataclasses import dataclass, replace

import terrain
from core import HOUR, MILLI, Point, Survivor, game, pace, world
from craters import MILLION, NATURAL_BIRTH, Crater, Source, age_of, craters, meter, strength_at
from districts import MARGIN, District, atlas

from mgc import State, players, saved, start
from mgc.survival import OVERWORLD, Block, matching, remove_matching

NEAR, STEEP = 300, 2
"""A source is nearer than this, or gives more thousandths of a rad than this for each block of its distance."""
TOLERANCE, TOLERATED_PART = 550, 125
"""The background may be off by so many thousandths of a rad, or by one part in so many."""
MOST_LEEWAY, ROUNDING = 72, 2
"""A survey also looks for sites to build, so it cannot last for long. It measures in whole blocks."""
AGE_PER_VALID_SECOND = 240
"""A crater loses half a percent in this share of its age."""
NEVER = 2**31 - 1
COST = 40
SLOTS = ("first", "second", "third", "fourth")


@dataclass(frozen=True)
class Survey:
    """The background, and the box and the time in which that holds. Rads and places are in thousandths."""

    millirads: int = 0
    ceiling: int = 0
    """With the sources too, no place in the box has more."""
    sources: int = 0
    dimension: int = 0
    expires: int = 0
    west: int = 0
    east: int = 0
    bottom: int = 0
    top: int = 0
    north: int = 0
    south: int = 0

    def holds_for(self, p: Survivor) -> bool:
        return (
            self.west <= p.at.x <= self.east
            and self.north <= p.at.z <= self.south
            and self.bottom <= p.at.y <= self.top
            and self.dimension == p.dimension
            and world.now < self.expires
        )


class Surveyed(Survivor):
    survey: Survey = Survey()
    first: Source = Source()
    second: Source = Source()
    third: Source = Source()
    fourth: Source = Source()
    """Further sources are rare. They are in the surveyor's list, where finding them takes a macro."""
    needs_a_survey: bool = False
    is_urgent: bool = False
    """A new crater is near them, so they do not queue behind the rest of the server."""

    @property
    def is_settled(self) -> bool:
        """Otherwise a reading still uses the last survey, which was made a few steps away or before a teleport."""
        return not self.needs_a_survey and surveyor.owner != self.number

    def add_craters_to_meter(self) -> None:
        """At the place where they were last located."""
        if not self.survey.holds_for(self):
            if surveyor.owner != self.number:
                self.needs_a_survey = True
            if self.dimension != self.survey.dimension:
                return
        meter.millirads += self.survey.millirads
        for filled, slot in enumerate(SLOTS):
            if self.survey.sources == filled:
                return
            meter.add(getattr(self, slot), self.at)
        if self.survey.sources > len(SLOTS):
            for source in matching(surveyor.overflow, "owner", self.number):
                meter.add(source, self.at)


def is_waiting(player: Surveyed) -> bool:
    return player.dimension > 0 and player.needs_a_survey


def next_in_line() -> Surveyed | None:
    urgent = players(Surveyed).where(lambda p: p.is_urgent and is_waiting(p)).first()
    return players(Surveyed).where(is_waiting).first() if urgent is None else urgent


class Surveyor(State):
    overflow: list[Source] = saved([])
    one_by_one: list[Crater] = saved([])
    found: list[Source] = saved([])

    latest: Survey = Survey()
    """With `found`, it also serves those who travel together, or log in at one base."""
    is_outdated: bool = False
    owner: int = 0
    here: Block = Block(0, 0, 0)
    millirads: int = 0
    slope: int = 0
    """The sum of each part of the background over its distance, in millionths of a rad for a block."""
    youngest: int = 0
    born: int = 0
    strength: int = 0
    """Of a crater of that birth. Natural ones share it, and it takes long to work out."""

    async def work(self) -> None:
        while (player := next_in_line()) is not None:
            self.owner, player.needs_a_survey, player.is_urgent = player.number, False, False
            if self.is_outdated or not self.latest.holds_for(player):
                self.is_outdated, self.here = False, player.block
                await self.survey()
            await pace.spend(100 + 30 * len(self.found))
            self.hand_over(player)
            self.owner = 0

    async def survey(self) -> None:
        await pace.spend(300)
        self.millirads, self.slope, self.youngest, self.born = 0, 0, -NEVER, NEVER
        self.latest = Survey()
        self.found.clear()
        self.one_by_one.clear()
        if self.here.dimension == OVERWORLD and atlas.districts:
            self.consider_birth(NATURAL_BIRTH)
            await pace.each(atlas.districts, COST, self.sort_district)
        self.one_by_one.extend(matching(craters.all, "district", -self.here.dimension))
        await pace.each(self.one_by_one, COST, self.sort_crater)
        await pace.spend(400 + 80 * len(self.found))
        self.conclude()
        terrain.look_around(self.here)
        start(build())

    def consider_birth(self, born: int) -> None:
        self.born, self.strength, self.youngest = born, strength_at(age_of(born)), max(self.youngest, born)
        pace.charge(700)

    def sort_district(self, district: District) -> None:
        """Craters around a middle give more than they would at it. Taking off their spread makes up for that."""
        x, y, z = district.x - self.here.x, self.here.y - terrain.SEA_LEVEL, district.z - self.here.z
        square = x * x + z * z
        if square < district.reach * district.reach:
            self.one_by_one.extend(matching(craters.all, "district", district.number))
        else:
            millirads = self.strength * district.count // ((square + y * y - district.spread) // 1000)
            self.millirads += millirads
            self.slope += millirads * 1000 // district.reach

    def sort_crater(self, crater: Crater) -> None:
        if crater.born != self.born:
            self.consider_birth(crater.born)
        x, y, z = crater.x - self.here.x, crater.y - self.here.y, crater.z - self.here.z
        least_distance, square = max(abs(x), abs(z), NEAR), x * x + y * y + z * z
        if square >= NEAR * NEAR:
            millirads = self.strength * crater.count // ((square + 500) // 1000)
            if millirads <= STEEP * least_distance:
                self.millirads += millirads
                self.slope += millirads * 1000 // least_distance
                return
        at = Point.on_the_floor_of(crater.x, crater.y, crater.z)
        self.found.append(Source(0, at.x, at.y, at.z, self.strength * crater.count))

    def conclude(self) -> None:
        """Going `r` towards a crater `d` away multiplies its rads by at most `1 + 2 r / (d - 1.5 r)`."""
        millirads = self.millirads + len(self.one_by_one) // 2  # Each was rounded down to a thousandth.
        tolerance = max(TOLERANCE, millirads // TOLERATED_PART)
        leeway = tolerance * 1000 // (2 * self.slope + tolerance * 1500 // NEAR)
        third = max(min(leeway, MOST_LEEWAY) - ROUNDING, 0) * MILLI // 3
        x, y, z = (axis * MILLI + MILLI // 2 for axis in (self.here.x, self.here.y, self.here.z))
        # The corners of a box of 2 by 1 by 2 thirds each way are a whole leeway off.
        across, up = 2 * third + MILLI // 2, third + MILLI // 2
        box = (x - across, x + across, y - up, y + up, z - across, z + across)
        ceiling = self.ceiling(millirads, *box)
        self.latest = Survey(millirads, ceiling, len(self.found), self.here.dimension, self.expiry(), *box)

    def ceiling(self, millirads: int, *box: int) -> int:
        west, east, bottom, top, north, south = box
        meter.millirads, meter.kilorads = millirads, 0
        for s in self.found:
            meter.add(s, Point(min(max(s.x, west), east), min(max(s.y, bottom), top), min(max(s.z, north), south)))
        return MILLION * MILLI if meter.kilorads > 0 else meter.millirads

    def expiry(self) -> int:
        if self.youngest == -NEVER:
            return NEVER
        return max(world.now, self.youngest + HOUR) + age_of(self.youngest) // AGE_PER_VALID_SECOND

    def hand_over(self, player: Surveyed) -> None:
        if self.overflow:
            remove_matching(self.overflow, "owner", self.owner)
        player.survey = self.latest
        for number, source in enumerate(self.found):
            for filled, slot in enumerate(SLOTS):
                if number == filled:
                    setattr(player, slot, source)
            if number >= len(SLOTS):
                self.overflow.append(replace(source, owner=self.owner))


surveyor = Surveyor()


async def build() -> None:
    """A crater's height is a guess until it is dug. That was good enough for those far off."""
    await terrain.build(survey_again_around)


def survey_again_around(crater: Block) -> None:
    surveyor.is_outdated = True
    reach = MARGIN // 2
    west, east, north, south = (side * MILLI for axis in (crater.x, crater.z) for side in (axis - reach, axis + reach))
    for player in players(Surveyed).where(lambda p: west < p.at.x < east and north < p.at.z < south):
        player.needs_a_survey, player.is_urgent = True, True


def step() -> None:
    if players(Surveyed).where(is_waiting):
        start(surveyor.work())


def add_crater(place: Block, age: int, count: int = 1) -> None:
    craters.all.append(Crater(world.next_serial(), -place.dimension, place.x, place.y, place.z, world.now - age, count))
    survey_again_around(place)
    for player in players(Surveyed):
        player.needs_a_survey = True


@game.on_join
def forget(player: Surveyed) -> None:
    player.needs_a_survey, player.dimension = True, 0


@game.on_load
def _drop_the_surveys_of_those_who_left() -> None:
    surveyor.overflow.clear()
    for player in players(Surveyed):
        forget(player)
