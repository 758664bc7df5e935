"""Room in empty sky, far away, for the blocks of doors."""

from string.templatelib import Template

from mgc import Game, option, saved
from mgc.kit.zones.boxes import OVERWORLD, Box
from mgc.lib.blocks import sites
from mgc.lowlevel import SCRATCH, Stored, Undoable, as_string, attempt, change, current_game, namespace, query, shared

__library__ = "inline"

LONGEST = 16
NOBODY = 0
"""The owner of a place whose door is gone."""

_PLACES, _PLACE = Stored("saved.shelves"), SCRATCH.at("shelf")
_PENDING, _DUE = Stored("undo.pending"), Stored("undo.due")
_BENCH_LEVEL, _LOWEST_SHELF, _WORK_LEVEL = 239, 240, 304
_SIZES = 3
_ROWS_TRIED = 8
_STRIP_LENGTH, _STRIPS_TRIED = 1 << 18, 64


class Shelves(Undoable):
    """Each door has a place here, which outlasts builds. One door at a time is selected, and all else concerns that.

    A place is the `shelf`, to which the blocks move while the door is open, and the `pattern`, a copy of the door as it
    was built. Places are packed by size, so that one chunk serves up to 128 doors. `forceload` brings a chunk's blocks
    at once, so it is held only until `close`, in the same tick.
    """

    _stored_as = "Stowage"

    _owner: int = saved(0)
    _dimension: str = saved("")
    _x: int = 0
    _y: int = 0
    _z: int = 0
    _dx: int = 0
    _dy: int = 0
    _dz: int = 0
    _west: int = 0
    _bottom: int = 0
    _north: int = 0
    has_place: bool = False
    is_full: bool = False
    """Whether the last `find_place` failed for want of empty sky."""
    is_urgent: bool = False
    """An op is waiting for the answer, so a chunk is forced even if the tick has had its share."""
    _strip: int = -1
    _row: int = 0

    def __init__(self, key: str) -> None:
        super().__init__(key)
        doc = "Where the blocks of doors are kept, in the overworld's sky"
        x, z = (option(f"{key}_{axis}", -1_000_000, min=-29_000_000, max=29_000_000, doc=doc) for axis in "xz")
        self._site = (x - x % 16, z - z % 16)
        game = current_game()
        _add_last_resort(game)
        game.on_load(self._provide_for_the_next_build)
        game.on_uninstall(self._leave_to_the_last_resort)

    @property
    def owner(self) -> int:
        return self._owner

    @property
    def door(self) -> Box:
        return Box(self._dimension, self._x, self._y, self._z, self._dx, self._dy, self._dz)

    @property
    def shelf(self) -> Box:
        return self._in_the_sky(self._west, self._bottom, self._north)

    @property
    def pattern(self) -> Box:
        return self._in_the_sky(self._west, self._bottom + self._dy + 1, self._north)

    @property
    def work(self) -> Box:
        """All doors of a chunk share it, and leave it empty."""
        return self._in_the_sky(self._west // 16 * 16, _WORK_LEVEL, self._north // 16 * 16)

    def bench(self, number: int) -> Box:
        """One of two single blocks, which are shared in the same way."""
        return Box(OVERWORLD, self._west // 16 * 16 + number, _BENCH_LEVEL, self._north // 16 * 16, 0, 0, 0)

    def _in_the_sky(self, x: int, y: int, z: int) -> Box:
        return Box(OVERWORLD, x, y, z, self._dx, self._dy, self._dz)

    @property
    def entry(self) -> Template:
        """Where the place is stored."""
        return t"{_PLACES}[{{west:{self._west},bottom:{self._bottom},north:{self._north}}}]"

    def select(self, owner: int, door: Box) -> None:
        self._dimension = door.dimension
        self._select(owner, door.x, door.y, door.z, door.dx, door.dy, door.dz)

    @shared
    def _select(self, owner: int, x: int, y: int, z: int, dx: int, dy: int, dz: int) -> None:
        self._owner, self._x, self._y, self._z, self._dx, self._dy, self._dz = owner, x, y, z, dx, dy, dz
        self._look_up(owner)

    @shared
    def _look_up(self, owner: int) -> None:
        _PLACE.remove()
        change(t"data modify {_PLACE} set from {_PLACES}[{{owner:{owner}}}]")
        self.has_place = _PLACE.exists()
        self._west, self._bottom, self._north = _field("west"), _field("bottom"), _field("north")

    @shared
    def select_an_abandoned_place(self) -> bool:
        """Each call takes another, if there are several."""
        self._look_up(NOBODY)
        if self.has_place:
            self._read_the_door()
            change(t"data remove {self.entry:raw}")
            change(t"data modify {_PLACES} prepend from {_PLACE}")
        return self.has_place

    def select_the_place_at(self, position: int) -> None:
        """It is counted from 0, and is less than `places`."""
        change(t"data modify {_PLACE} set from {_PLACES}[{position}]")
        self._west, self._bottom, self._north, self.has_place = _field("west"), _field("bottom"), _field("north"), True
        self._read_the_door()

    @shared
    def _read_the_door(self) -> None:
        self._owner, self._dimension = _field("owner"), as_string(_PLACE.at("dimension"))
        self._x, self._y, self._z = _field("x"), _field("y"), _field("z")
        self._dx, self._dy, self._dz = _field("dx"), _field("dy"), _field("dz")

    @property
    def places(self) -> int:
        return len(_PLACES)

    @property
    def abandoned(self) -> int:
        return query(t"execute if data {_PLACES}[{{owner:{NOBODY}}}]")

    def abandon(self) -> None:
        if self.has_place:
            change(t"data modify {self.entry:raw}.owner set value {NOBODY}")

    def abandon_all(self) -> None:
        if len(_PLACES) > 0:
            change(t"data modify {_PLACES}[].owner set value {NOBODY}")

    def begin_a_roll_call(self) -> None:
        """Each door then has to `answer`, or `end_the_roll_call` abandons its place."""
        if len(_PLACES) > 0:
            change(t"data modify {_PLACES}[].is_missed set value true")

    def answer(self) -> None:
        if self.has_place:
            change(t"data remove {self.entry:raw}.is_missed")

    def end_the_roll_call(self) -> None:
        if query(t"execute if data {_PLACES}[{{is_missed:true}}]"):
            change(t"data modify {_PLACES}[{{is_missed:true}}].owner set value {NOBODY}")

    @shared
    def hold(self) -> bool:
        """Loads the place's chunk, if the tick has room for that."""
        if query(t"forceload query {self._west} {self._north}", context=t"in {OVERWORLD}"):
            return True
        if not attempt(t"function {namespace()}:mgc/chunk/allow") and not self.is_urgent:
            return False
        change(t"forceload add {self._west} {self._north}", context=t"in {OVERWORLD}")
        self.on_close(t"execute in {OVERWORLD} run forceload remove {self._west} {self._north}")
        return True

    @shared
    def release(self) -> None:
        strip, row = self._strip, self._row
        self.close()
        self._strip, self._row = strip, row

    @shared
    def find_place(self) -> bool:
        """Gives the door a place if it has none, and holds it. Unless `is_full`, another tick will have more luck."""
        self.is_full = False
        if self.has_place:
            return self.hold()
        if self._strip >= 0 or self._claim_a_strip():
            while self._row < _ROWS_TRIED:
                self._pick_a_place()
                if not self.hold():
                    return False
                if self._is_empty():
                    self._enter()
                    return True
                self._row += 1
        self.is_full, self._row = True, 0
        return False

    def _claim_a_strip(self) -> bool:
        name = t"{namespace()}.{self._state_key}.shelves"
        sites.give_up(name)
        sites.survey()
        for strip in range(_STRIPS_TRIED):
            corner = (self._site[0], _BENCH_LEVEL, self._site[1] + 16 * _ROWS_TRIED * strip)
            size = (_STRIP_LENGTH, _WORK_LEVEL + LONGEST - _BENCH_LEVEL, 16 * _ROWS_TRIED)
            if not sites.overlaps(sites.Use.GROUND, False, *corner, *size):
                change(t'data modify {sites.NAME} set value "{name:raw}"')
                sites.claim(sites.Use.SITE, *corner, *size)
                self._strip = strip
                return True
        return False

    def _pick_a_place(self) -> None:
        """A chunk holds places of one size: 4, 8 or 16 blocks wide and deep, and twice as high."""
        size = min(max(self._dx, self._dy, self._dz) // 4, _SIZES - 1)
        side = max(4, 8 * size)
        number = max(self._owner - 1, 0)
        while True:
            rest, level = divmod(number, (_WORK_LEVEL - _LOWEST_SHELF) // (2 * side))
            rest, east = divmod(rest, 16 // side)
            chunk, south = divmod(rest, 16 // side)
            self._west = self._site[0] + 16 * (_SIZES * chunk + size) + side * east
            self._bottom = _LOWEST_SHELF + 2 * side * level
            self._north = self._site[1] + 16 * (_ROWS_TRIED * self._strip + self._row) + side * south
            if not query(t"execute if data {self.entry:raw}"):
                return
            number += 1

    def _is_empty(self) -> bool:
        return sum(box.blocks for box in (self.shelf, self.pattern, self.work, self.bench(0), self.bench(1))) == 0

    def _enter(self) -> None:
        door = t'dimension:"{self._dimension:paste}",x:{self._x},y:{self._y},z:{self._z}'
        size = t"dx:{self._dx},dy:{self._dy},dz:{self._dz}"
        place = t"west:{self._west},bottom:{self._bottom},north:{self._north}"
        ends = t'x2:{self._x + self._dx},z2:{self._z + self._dz},doorway:"{self.door.corners:raw}"'
        sky = t'shelf:"{self.shelf.corners:raw}",pattern:"{self.pattern.corners:raw}"'
        entry = t"{{owner:{self._owner},{door:raw},{size:raw},{place:raw},{ends:raw},{sky:raw}}}"
        change(t"data modify {_PLACES} append value {entry:raw}")
        change(t"function {namespace()}:mgc/doors/last_resort with {_PLACES}[-1]")
        self.has_place = True

    @shared
    def give_up(self) -> None:
        """Erases the pattern. The place must be held."""
        self.pattern.clear()
        change(t"data remove {self.entry:raw}")
        self.has_place = False

    def _provide_for_the_next_build(self) -> None:
        """A new build runs the last of these first. If it has doors, that takes the other two off its list."""
        owner = t'owner:"{namespace()}.shelves"'
        change(t"data remove {_PENDING}[{{{owner:raw}}}]")
        for command in (
            t"data remove {_PLACES}",
            t"data modify {_DUE} prepend from {_PLACES}[].undo[]",
            t"function #{namespace()}:mgc/doors/stay",
        ):
            change(t'data modify {_PENDING} append value {{{owner:raw},command:"{command:raw}"}}')

    def _leave_to_the_last_resort(self) -> None:
        """Only `uninstall/force` gets here with places left."""
        change(t"data modify {_PENDING} append from {_PLACES}[].undo[]")


def _field(key: str) -> int:
    return query(t"data get {_PLACE}.{key}")


def _add_last_resort(game: Game) -> None:
    """A build without doors has none of their functions, so each place holds plain commands that clear it up."""
    name = game.namespace

    def flag(part: object) -> str:
        return f"score #mgc.stow.{part} {name}.local"

    corners = (("$(dimension)", f"$({x}) $({z})") for x in ("x", "x2") for z in ("z", "z2"))
    chunks = list(enumerate([(OVERWORLD, "$(west) $(north)"), *corners]))
    is_open = f"if {flag('blocks')} matches 1.."
    undo = [
        *(f"execute in {where} store success {flag(n)} run forceload add {at}" for n, (where, at) in chunks),
        f"execute in {OVERWORLD} store result {flag('blocks')} if blocks $(shelf) $(west) $(bottom) $(north) masked",
        f"execute {is_open} in $(dimension) run fill $(doorway) minecraft:air destroy",
        f"clone from {OVERWORLD} $(shelf) to $(dimension) $(x) $(y) $(z) strict masked move",
        f"execute in {OVERWORLD} run fill $(pattern) minecraft:air strict",
        *(f"execute in {where} if {flag(n)} matches 1 run forceload remove {at}" for n, (where, at) in chunks),
    ]
    listed = ",".join(f'{{command:"{line}"}}' for line in reversed(undo))  # The last runs first.
    game.add_commands(
        "mgc/doors/last_resort",
        "# Records how to clear up the newest place",
        f"$data modify storage {name}:mgc {_PLACES.path}[-1].undo set value [{listed}]",
    )
    stay = game.add_commands(
        "mgc/doors/stay",
        "# Leaves the doors as they are. The caller removes one more entry, which it takes for this one's",
        f'data remove storage {name}:mgc undo.due[{{owner:"{name}.shelves"}}]',
        f"data modify storage {name}:mgc undo.due append value {{}}",
    )
    game.add_json("tags/function", "mgc/doors/stay", {"values": [stay]})
