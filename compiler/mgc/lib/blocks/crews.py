"""Long jobs on the blocks of an area. Those of all packs take turns, and each tick is the turn of one."""

from collections.abc import Callable

from mgc.lang.primitives import store
from mgc.lang.state import saved
from mgc.lang.waiting import sleep
from mgc.lib.blocks import tiles
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.sites import Use, hull, overlaps
from mgc.lib.blocks.tiles import TILE, Chore
from mgc.lib.support.allowance import LONGEST_QUEUE, MOST_CHUNKS, TILE_HEIGHT, TILE_SIDE
from mgc.lib.support.chunk_leases import Lease
from mgc.lowlevel import SCRATCH, Stored, as_string, change, game_time, query, shared

__library__ = "inline"

_FREE_FROM = Stored("allowance.free_from", "mgc:registry")
_OVERWORLD = "minecraft:overworld"
_ACTIVITY = SCRATCH.at("activity")
_ACTIVITIES = (
    *((chore, "checking the site") for chore in (Chore.NOTE, Chore.LOOK, Chore.TALLY)),
    *((chore, "clearing the site") for chore in (Chore.ERASE, Chore.CLEAR)),
    *((chore, "copying blocks") for chore in (Chore.COPY, Chore.CARRY)),
)


def book_a_turn(now: int) -> int:
    """Gives its tick. Each tick is booked once, so a job that has just worked goes to the back of the queue."""
    free = query(t"data get {_FREE_FROM}")
    turn = now + (free - now) * (now < free < now + LONGEST_QUEUE)
    store(int, _FREE_FROM, turn + 1)
    return turn


class Crew(Lease):
    """It does one chore at a time, tile by tile, and keeps the chunks of all that it has worked on until `close`."""

    ticks: int = 0
    found: int = 0
    """By the last chore: the tiles that differed, or some of the blocks that are not air."""
    _chore: Chore = Chore.LOOK
    _first: int = 0
    _next: int = 0
    _end: int = 0
    _chunks_asked: int = 0
    _is_loaded: bool = False
    _turn: int = -1
    _source: str = saved("")
    _target: str = saved("")
    _x: int = 0
    _y: int = 0
    _z: int = 0
    _width: int = 0
    _height: int = 0
    _depth: int = 0
    _dx: int = 0
    _dy: int = 0
    _dz: int = 0

    def __init__(
        self, key: str = "", each_tick: Callable[[], object] | None = None, prepare: Callable[[], object] | None = None
    ) -> None:
        """`prepare` runs before each turn, for chores that need more in storage than the tile."""
        super().__init__(key)
        self._each_tick, self._prepare = each_tick, prepare

    @property
    def percent(self) -> int:
        """Of the present chore. Loading a chunk counts as much as working on a tile."""
        chunks = self._columns * self._rows
        loaded = max(min(self._chunks_asked, chunks), chunks * self._is_loaded)
        return min(100 * (loaded + self._next - self._first) // max(chunks + self._end - self._first, 1), 99)

    @property
    def activity(self) -> str:
        """The present chore, as players are told of it."""
        chore = self._chore
        change(t'data modify {_ACTIVITY} set value "building"')
        for known, words in _ACTIVITIES:
            if chore is known:
                change(t'data modify {_ACTIVITY} set value "{words:raw}"')
        return as_string(_ACTIVITY)

    @property
    def is_pasting(self) -> bool:
        return self._chore.value >= Chore.CLEAR.value

    @property
    def _columns(self) -> int:
        return (self._width + TILE_SIDE - 1) // TILE_SIDE

    @property
    def _rows(self) -> int:
        return (self._depth + TILE_SIDE - 1) // TILE_SIDE

    async def is_empty(self, area: Area) -> bool:
        await self.do(Chore.LOOK, area)
        return self.found == 0

    async def erase(self, area: Area) -> None:
        await self.do(Chore.ERASE, area)

    async def copy(self, area: Area, other: Area) -> None:
        """From the top down, so that what has been spilt does not run into the finished part."""
        self._source, self._target = area.dimension, other.dimension
        self._begin(Chore.COPY, *area._box, other.x - area.x, other.y - area.y, other.z - area.z)
        await self._finish()

    async def build(self, area: Area, first: int, end: int) -> None:
        """Takes the range from `steps_of`."""
        self._source = self._target = _OVERWORLD
        self._begin(Chore.BUILD, *area._box, 0, 0, 0)
        self._first, self._next, self._end = first, first, end
        await self._finish()

    async def do(self, chore: Chore, area: Area) -> None:
        """The area is in the overworld."""
        self._source = self._target = _OVERWORLD
        self._begin(chore, *area._box, 0, 0, 0)
        await self._finish()

    @shared
    def _begin(
        self, chore: Chore, x: int, y: int, z: int, width: int, height: int, depth: int, dx: int, dy: int, dz: int
    ) -> None:
        self._x, self._y, self._z, self._width, self._height, self._depth = x, y, z, width, height, depth
        self._chore, self._dx, self._dy, self._dz = chore, dx, dy, dz
        self._first = self._next = self._chunks_asked = self.found = 0
        self._end = self._columns * self._rows * ((height + TILE_HEIGHT - 1) // TILE_HEIGHT)
        self._is_loaded = False

    async def _finish(self) -> None:
        while not self._go_on():
            await sleep(1)

    @shared
    def _go_on(self) -> bool:
        """Tells whether the chore is done."""
        self.ticks += 1
        if self.ticks == 1:  # It may have been started between two ticks, and would then work twice in the next.
            return False
        if self._each_tick is not None:
            self._each_tick()
        if not self._is_loaded:
            self._chunks_asked += MOST_CHUNKS
            x, z, width, depth = self._x, self._z, self._width, self._depth
            is_there = self._force_in(self._source, x, z, width, depth)
            self._is_loaded = is_there & self._force_in(self._target, x + self._dx, z + self._dz, width, depth)
        if not (self._is_loaded and self._has_the_turn()):
            return False
        self._take_the_turn()
        return self._next >= self._end

    def _has_the_turn(self) -> bool:
        now = game_time()
        if self._turn < now:
            self._turn = book_a_turn(now)
        return self._turn == now

    def _take_the_turn(self) -> None:
        self._turn, first = -1, self._next
        self._describe()
        shift = self._find_what_to_spare()
        tiles.begin_a_turn()
        while min(self._end - self._next, tiles.tally("effort")) > 0:
            self._work_on_a_tile(shift)
            if tiles.tally("room") < 0:
                self._is_loaded = self._next > first
                break
            self._next += 1
        self._is_loaded &= self._chore is not Chore.BUILD  # Its next step may touch any of the chunks.
        self.found += tiles.tally("found")
        if self._chore is Chore.LOOK and self.found > 0:
            self._next = self._end

    def _describe(self) -> None:
        TILE.at("source").assign(self._source)
        TILE.at("target").assign(self._target)
        is_far = not query(t'execute if data {SCRATCH}{{tile:{{source:"{_OVERWORLD}",target:"{_OVERWORLD}"}}}}')
        for key, number in (("dx", self._dx), ("dy", self._dy), ("dz", self._dz), ("chore", self._chore.value)):
            store(int, TILE.at(key), number)
        if is_far:
            TILE.at("chore").assign(Chore.CARRY.value)
        if self._prepare is not None:
            self._prepare()

    def _find_what_to_spare(self) -> int:
        """Only mgc's first release let two sites overlap. Another pack's site in a map lies in what was air.

        It gives 0 if the `hull` of such sites is in the source, -1 if it is in the target, and otherwise 1.
        """
        x, y, z, size = self._x, self._y, self._z, (self._width, self._height, self._depth)
        if self._chore is Chore.ERASE and overlaps(Use.SITE, True, x, y, z, *size):
            return 0
        if self._chore is not Chore.COPY:
            return 1
        if _is_in_the_overworld("source") and _encloses(Use.LEFT, x, y, z, *size):
            return 0
        if _is_in_the_overworld("target") and _encloses(Use.SITE, x + self._dx, y + self._dy, z + self._dz, *size):
            return -1
        return 1

    def _work_on_a_tile(self, shift: int) -> None:
        store(int, TILE.at("number"), self._next)
        place = self._next * (self._chore is not Chore.BUILD)  # A blueprint's steps all count from the corner.
        place += (self._end - 1 - 2 * place) * (self._chore is Chore.COPY)
        place, column = divmod(place, self._columns)
        level, row = divmod(place, self._rows)
        x0, y0, z0 = self._x + column * TILE_SIDE, self._y + level * TILE_HEIGHT, self._z + row * TILE_SIDE
        x1, z1 = min(x0 + TILE_SIDE, self._x + self._width) - 1, min(z0 + TILE_SIDE, self._z + self._depth) - 1
        y1 = min(y0 + TILE_HEIGHT, self._y + self._height) - 1
        tiles.work_around(shift <= 0, shift * self._dx, shift * self._dy, shift * self._dz, x0, y0, z0, x1, y1, z1)


def _is_in_the_overworld(key: str) -> bool:
    return query(t'execute if data {TILE}{{{key}:"{_OVERWORLD}"}}') > 0


@shared
def _encloses(most: int, x: int, y: int, z: int, width: int, height: int, depth: int) -> bool:
    if not overlaps(most, True, x, y, z, width, height, depth):
        return False
    x0, y0, z0, x1, y1, z1 = hull()
    gaps = (x0 - x, y0 - y, z0 - z, x + width - 1 - x1, y + height - 1 - y1, z + depth - 1 - z1)
    return min(gaps) >= 0 and max(gaps) > 0
