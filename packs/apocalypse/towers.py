"""Radio towers. What a powered one sends is kept in a queue, so it goes on while the tower's chunk is unloaded."""

from core import BEATS_A_SECOND, MILLI, Point, game, pace, tower_pace, world
from radio import Transmission, broadcast, channel_of

from mgc import Entities, Entity, Id, State, option, players, reply, saved, start
from mgc.survival import SIDES, Block, Condition, Numeral, column_height, remove_matching, requeue, signs_changed

PERIOD = option("beacon_seconds", 2, min=1, max=3600, doc="Seconds between a powered tower's transmissions")
RANGE_PER_BAR = option("range_per_bar", 30, min=0, max=100, doc="Blocks of range for each bar of a tower")
MOST_BARS = option("most_bars", 16, min=1, max=384, doc="The bars of a tower that count")
BOOSTER_RANGE = option("booster_range", 550, min=0, max=10_000, doc="Blocks that a booster of full clarity adds")
CLARITY = {
    metal: option(
        f"{metal}_clarity", percent, min=0, max=100, doc=f"Percent of the range that a block of {metal} makes clear"
    )
    for metal, percent in (("iron", 15), ("lapis", 30), ("gold", 50), ("diamond", 100))
}
BOOSTERS = {Condition.block(Id(f"{metal}_block")).at(0, 1, 0): percent for metal, percent in CLARITY.items()}

BEATS = PERIOD * BEATS_A_SECOND
NEVER = 2**31 - 1
UNREAD = -1
LONGEST_LINE = 48
WITHIN_REACH, TURNS_UNREAD = 6, 10
"""A tower is looked over for each transmission while someone is that near, and otherwise after so many."""

JUKEBOX, SIGN = Condition.block("jukebox"), Condition.block("#all_signs")
SHAPE = JUKEBOX & Condition.any_of([SIGN.at(*side) for side in SIDES.values()])
PART = JUKEBOX | SIGN & Condition.any_of([JUKEBOX.at(*side) for side in SIDES.values()])
# At the rim of the loaded world, a tower's lever may be in a chunk that has gone.
IN_SIGHT = Condition.all_of([Condition.loaded().at(*side) for side in SIDES.values()])
LIVE = JUKEBOX & Condition.powered()
IS_ON, IS_OFF, IS_GONE = LIVE & IN_SIGHT, ~LIVE & IN_SIGHT, ~JUKEBOX & IN_SIGHT


class Tower(Entity):
    kind = "marker"
    number: int = saved(0)
    place: Block = saved(Block(0, 0, 0))
    is_on: bool = saved(False)
    seconds_left: int = 0
    turns_left: int = 0
    bars: int = 0
    clarity: int = 0
    era: int = UNREAD
    """That of the air when it was last read."""


class Air(State):
    queue: list[Transmission] = saved([])
    """In the order in which they are due, which a common period keeps."""
    next_due: int = saved(NEVER)
    era: int = saved(0)
    """How often every beacon has been silenced."""

    def note_what_is_next(self) -> None:
        self.next_due = self.queue[0].due if self.queue else NEVER

    def silence(self, tower: int) -> None:
        remove_matching(self.queue, "tower", tower)
        self.note_what_is_next()


towers = Entities(Tower, lasting=True)
air = Air()


def adopt(jukebox: Block) -> None:
    if not jukebox.has(Tower):
        pace.charge(400)
        tower = towers.spawn(jukebox)
        tower.number, tower.place = world.next_serial(), jukebox


def step() -> None:
    for tower in towers.where(lambda t: t.is_on and IS_OFF(t)):
        tower.is_on, tower.seconds_left, tower.turns_left, tower.era = False, 0, 0, UNREAD
        air.silence(tower.number)
    has_room = True
    for tower in towers.where(lambda t: t.seconds_left == 0 and IS_ON(t)):
        if has_room:
            has_room = take_turn(tower)
    if air.next_due <= world.beat:
        start(transmit())


def pass_a_second() -> None:
    for tower in towers.where(lambda t: t.seconds_left > 0):
        tower.seconds_left -= 1
    for tower in towers.where(lambda t: not t.is_on and IS_GONE(t)):
        towers.remove(tower)


def take_turn(tower: Tower) -> bool:
    """False if the tick has no room for it."""
    is_attended = bool(players().where(lambda p: p.near(tower, WITHIN_REACH)))
    if tower.turns_left == 0 or is_attended:
        if not tower_pace.take(100):
            return False
        look_over(tower)
        tower.turns_left = 1 if is_attended else TURNS_UNREAD
    tower.is_on, tower.seconds_left = True, PERIOD
    tower.turns_left -= 1
    return True


def look_over(tower: Tower) -> None:
    clarity, has_booster = 0, False
    for booster, percent in BOOSTERS.items():
        if booster(tower):
            clarity, has_booster = percent, True
    bars = column_height(tower, "iron_bars", y=2) if has_booster else column_height(tower, "iron_bars", y=1)
    if signs_changed(tower) or bars != tower.bars or clarity != tower.clarity or tower.era != air.era:
        tower.bars, tower.clarity, tower.era = bars, clarity, air.era
        read(tower)


def read(tower: Tower) -> None:
    """Puts what its signs say at the front of the queue, in place of what they said."""
    air.silence(tower.number)
    reach = min(tower.bars, MOST_BARS) * RANGE_PER_BAR * MILLI + BOOSTER_RANGE * MILLI // 100 * tower.clarity
    for x, _, z in SIDES.values():
        if tower.bars > 0 and SIGN.at(x, 0, z)(tower):
            read_sign(tower, x, z, reach)


def read_sign(tower: Tower, x: int, z: int, reach: int) -> None:
    tower_pace.charge(300)
    at = tower.place
    heading, first, second, third = (at.offset(x, 0, z).sign_line(line)[:LONGEST_LINE] for line in (1, 2, 3, 4))
    if frequency := Numeral.read(heading):
        source = (tower.number, world.beat, at.dimension, Point.on_the_floor_of(at.x, at.y, at.z), reach, tower.clarity)
        air.queue.insert(0, Transmission(*source, channel_of(frequency), heading, first, second, third))
        air.next_due = world.beat


async def transmit() -> None:
    while air.next_due <= world.beat:
        sent = air.queue[0]
        requeue(air.queue, "due", world.beat + BEATS)
        air.note_what_is_next()
        await pace.spend(200 + 10 * len(players()))
        if world.rules(sent.dimension):
            await broadcast(sent)


@game.function(panel="Silence every beacon")
def silence_beacons() -> None:
    """Stops every beacon until its chunk is loaded, for one whose marker was killed."""
    air.queue.clear()
    air.era += 1
    air.note_what_is_next()
    reply("Every beacon is silent. A tower that is still powered goes on once its chunk is loaded.")
