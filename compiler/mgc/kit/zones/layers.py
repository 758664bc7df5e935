"""Player counter zones that a game declares: layers that count the players in their boxes, and doors that follow."""

import re
import zlib
from collections.abc import Callable
from string.templatelib import Template
from typing import Protocol

from mgc import Game, Player, State, Text, saved, setting, sleep, start
from mgc.kit.common.members import refuse
from mgc.kit.zones.boxes import Box, Corners, box_of
from mgc.kit.zones.count_signs import CountSigns
from mgc.kit.zones.door_blocks import DoorBlocks
from mgc.kit.zones.headcounts import Headcounts
from mgc.kit.zones.quiet_doors import Watched, are_quiet, in_batches
from mgc.kit.zones.shelves import LONGEST
from mgc.lowlevel import SharedState, build_time, change, namespace, query

__library__ = "shared"

LAST_LAYER = 999
_UNFOLLOWED = -1
_LAYERS_A_TEST = 8
_CLEARING_UP_TICKS = 20
MINIMUM = 1000
"""One number, its code, stands for a layer: its id, plus this if it is of the minimum kind."""


def kind_of(code: int) -> str:
    return "minimum" if code > MINIMUM else "maximum"


def holder_of(code: int) -> Template:
    return t"{kind_of(code)}.{code % MINIMUM}"


def name_of(code: int) -> Text:
    return t"minimum layer {code % MINIMUM}" if code > MINIMUM else t"maximum layer {code}"


class Layer(State):
    """Counts the living players in any of some boxes, apart from spectators."""

    _followed: int = _UNFOLLOWED
    """The count that all its doors have caught up with."""

    def __init__(self, counts: Headcounts, code: int, boxes: tuple[Box, ...]) -> None:
        super().__init__(str(code))
        self._counts, self._code, self._boxes = counts, code, boxes

    @property
    def count(self) -> int:
        """Gives the number of players in it, as of at most four ticks ago."""
        return self._counts.get(holder_of(self._code))

    def holds(self, player: Player) -> bool:
        """Tells whether a player is in it right now, alive and not spectating."""
        return any(box.holds(player) for box in self._boxes)


class Door(State):
    """A `Door` opens and closes by a layer's count, and ON means open.

    Its blocks follow once their chunks are loaded, and nobody is in the way of their closing.
    """

    is_on: bool = False
    """Is True while the count says that it should be open."""
    is_open: bool = saved(False)
    """Tells whether its blocks are away."""

    def __init__(self, key: str, layer: Layer, number: int, box: Box | None, *, shows_count: bool) -> None:
        super().__init__(key)
        self._key = key
        self._layer, self._number, self._box, self._shows_count = layer, number, box, shows_count
        self._owner = -1 - zlib.crc32(f"{key} {box}".encode()) // 4
        """The same in each build that leaves it where it is. Drawn doors own the numbers above 0."""

    def _state(self) -> bool:
        """Gives 1 while the door is ON."""
        return self.is_on


class _Tally:
    """Some layers' counts. One command can tell that none has changed."""

    def __init__(self, earlier: _Tally | None, layer: Layer, count: int) -> None:
        self.earlier, self.layer, self.count = earlier, layer, count

    def is_followed(self) -> bool:
        return (self.earlier is None or self.earlier.is_followed()) and self.count == self.layer._followed

    def each_change(self, visit: Callable[[Layer, int], None]) -> None:
        if self.earlier is not None:
            self.earlier.each_change(visit)
        if self.count != self.layer._followed:
            visit(self.layer, self.count)


class DrawnDoors(Protocol):
    """The doors that builders have drawn, for which `Zones` calls each step beside its own."""

    is_active: bool

    def watch(self) -> None: ...
    def update(self) -> None: ...
    def take_over(self) -> None: ...
    def can_all_shut(self) -> bool: ...
    def note_all_shut(self) -> None: ...


class Zones(SharedState):
    """Holds a game's layers and doors, and brings them up to date every four ticks."""

    door_sounds: bool = setting(True, doc="Whether doors are heard opening and closing")
    """Says whether doors are heard opening and closing. An admin can change it."""
    _knows_its_doors: bool = False

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._counts, self._blocks = game, Headcounts("count"), DoorBlocks()
        self._layers: list[Layer] = []
        self._doors: list[Door] = []
        self._drawings: list[DrawnDoors] = []
        self._signs: CountSigns | None = None
        game.on_load(self._load)
        game.before_poll(self._update)
        game.before_uninstall(self._put_every_door_back, last=True)

    def _count_signs(self) -> CountSigns:
        """Only a game that can show a count pays for that."""
        if self._signs is None:
            self._signs = CountSigns()
        return self._signs

    def maximum(self, layer: int, *boxes: Corners) -> Layer:
        """Declares a layer whose doors are ON while it holds their number of players or more."""
        return self._declare(0, layer, boxes)

    def minimum(self, layer: int, *boxes: Corners) -> Layer:
        """Declares a layer whose doors are ON while it holds fewer players than their number."""
        return self._declare(MINIMUM, layer, boxes)

    def _declare(self, kind: int, layer: int, boxes: tuple[Corners, ...]) -> Layer:
        if type(layer) is not int or not 1 <= layer <= LAST_LAYER:
            raise ValueError(f"a layer's id is a whole number from 1 to {LAST_LAYER}, not {layer!r}")
        if any(other._code == kind + layer for other in self._layers):
            raise ValueError(f"{kind_of(kind + layer)} layer {layer} is declared twice. Give one call all its boxes")
        if not boxes:
            raise ValueError("a layer needs a box, like `(Pos(0, 64, 0), Pos(9, 66, 9))`")
        self._layers.append(Layer(self._counts, kind + layer, tuple(map(box_of, boxes))))
        return self._layers[-1]

    def door(
        self, key: str, layer: Layer, number: int, blocks: Corners | None = None, *, shows_count: bool = False
    ) -> Door:
        """Declares a door that follows a layer's count, and its function `door/<key>/is_on`.

        Without `blocks` it is only a state.

        With `shows_count`, text such as 2/3 floats on both sides of it.
        """
        if not isinstance(key, str) or not re.fullmatch(r"[a-z][a-z0-9_]*", key):
            raise ValueError(f"{key!r} cannot name a door. Use a-z, 0-9 and `_`, from a letter on, like `gate`")
        if layer not in self._layers:
            raise ValueError("a door's layer is what `zones.maximum(…)` or `zones.minimum(…)` gave")
        if type(number) is not int or number < 1:
            raise ValueError(f"a door's number is a whole number from 1, not {number!r}")
        box = None if blocks is None else box_of(blocks)
        if box and not fits_a_door(box):
            raise ValueError(f"no side of a door is longer than {LONGEST} blocks. Use several doors")
        if shows_count and box is None:
            raise ValueError("a door shows its count beside its blocks, so it needs `blocks`")
        if shows_count:
            self._count_signs()
        self._doors.append(door := Door(key, layer, number, box, shows_count=bool(shows_count)))
        self._game.function(door._state, name=f"door/{key}/is_on")
        return door

    def _swing(self, owner: int, box: Box, *, opens: bool) -> bool:
        """False if it has to be asked again."""
        if opens:
            return self._blocks.open(owner, box) and self._creak(box, "block.iron_door.open")
        return self._blocks.shut(owner, box) and self._creak(box, "block.iron_door.close")

    def _creak(self, box: Box, sound: str) -> bool:
        if self.door_sounds:
            box.sound(sound)
        return True

    def _load(self) -> None:
        """A new build leaves doors as they are, and closes those that it has moved or dropped."""
        if not self._knows_its_doors:
            self._knows_its_doors = True
            if self._signs is not None:
                self._signs.clear()
            self._blocks.shelves.begin_a_roll_call()
            for door in self._doors:
                if door._box is not None:
                    door.is_open = self._blocks.take_over(door._owner, door._box, is_open=door.is_open)
            for drawing in self._drawings:
                drawing.take_over()
            self._blocks.shelves.end_the_roll_call()
            self._blocks.clear_up()
            self._finish()

    def _finish(self) -> None:
        """It follows any work on the blocks of doors."""
        if self._blocks.has_moved:
            self._watch()
            self._blocks.has_moved = False
        self._blocks.finish()
        if self._blocks.is_behind or self._blocks.shelves.abandoned > 0:
            start(self._catch_up())

    async def _catch_up(self) -> None:
        """Does in the next ticks what one had no room for."""
        waited = 0
        while self._blocks.is_behind or self._blocks.shelves.abandoned > 0:
            await sleep(1)
            waited += 1
            if self._blocks.is_behind or waited % _CLEARING_UP_TICKS == 1:
                self._blocks.is_behind = False
                self._update()
                self._blocks.clear_up()
                self._finish()

    def _update(self) -> None:
        """Damage is looked for before any door moves, which tells the two apart."""
        if self._has_doors_with_blocks:
            self._watch()
        for first in tuple(range(0, len(self._layers), _LAYERS_A_TEST)):
            self._update_some(tuple(self._layers[first : first + _LAYERS_A_TEST]))
        for drawing in self._drawings:
            if drawing.is_active:
                drawing.update()
        for door in self._doors:
            if door._shows_count and door._box is not None and self._signs is not None:
                self._update_the_sign(self._signs, door, door._box)
        if self._has_doors_with_blocks and self._blocks.has_worked:
            self._finish()

    @property
    def _has_doors_with_blocks(self) -> bool:
        return any(door._box is not None for door in self._doors)

    def _watch(self) -> None:
        for doors, small_ones in self._batches():
            if not (small_ones and are_quiet(small_ones)):
                for door in doors:
                    if door._box is not None and not door.is_open and door._box.is_loaded:
                        self._blocks.watch(door._owner, door._box)
        for drawing in self._drawings:
            if drawing.is_active:
                drawing.watch()

    @build_time
    def _batches(self) -> tuple[tuple[tuple[Door, ...], tuple[Watched, ...]], ...]:
        watched = []
        for door in self._doors:
            if door._box is not None:
                openness = (f"#mgc.Door-{door._key}.is_open", f"{namespace()}.state")
                watched.append((door, self._blocks.watched(door._owner, door._box, openness)))
        return in_batches(watched)

    def _update_the_sign(self, signs: CountSigns, door: Door, box: Box) -> None:
        change(signs.reading(self._counts.named(holder_of(door._layer._code))))
        if query(t"execute {signs.if_outdated(door._owner, box):raw}"):
            signs.show(door._owner, box, door._layer.count, door._number, is_on=door.is_on)

    def _update_some(self, layers: tuple[Layer, ...]) -> None:
        tally = None
        for layer in layers:
            tally = _Tally(tally, layer, self._counts.count(holder_of(layer._code), layer._boxes))
        if tally is not None and not tally.is_followed():
            tally.each_change(self._follow)

    def _follow(self, layer: Layer, count: int) -> None:
        layer._followed = count
        for door in self._doors:
            if door._layer is layer:
                door.is_on = (count >= door._number) == (layer._code < MINIMUM)
                if door._box is not None and door.is_on != door.is_open:
                    self._move_blocks(door, door._box)

    def _move_blocks(self, door: Door, box: Box) -> None:
        can_move = box.is_loaded and (door.is_on or not box.is_occupied)
        if can_move and self._swing(door._owner, box, opens=door.is_on):
            door.is_open = door.is_on
        else:
            door._layer._followed = _UNFOLLOWED

    def _put_every_door_back(self) -> bool:
        if not all(can_shut(door._box) for door in self._doors if door._box is not None and door.is_open):
            return False
        if not all(drawing.can_all_shut() for drawing in self._drawings):
            return False
        for door in self._doors:
            door.is_open, door._layer._followed = False, _UNFOLLOWED
        for drawing in self._drawings:
            drawing.note_all_shut()
        self._blocks.shelves.abandon_all()
        self._blocks.shelves.is_urgent = True
        is_done = self._blocks.clear_up()
        self._finish()
        return is_done or refuse("A door has yet to close. Its chunk is loading, or a block is in its way.")


def can_shut(box: Box) -> bool:
    return not box.is_occupied or refuse(t"Someone stands in the open door at {box.x} {box.y} {box.z}.")


def fits_a_door(box: Box) -> bool:
    return max(box.dx, box.dy, box.dz) < LONGEST
