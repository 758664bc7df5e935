"""Player counter zones that a game declares: layers that count the players in their boxes, and doors that follow."""

import re
from collections.abc import Callable
from string.templatelib import Template

from mgc import Game, Player, Pos, State, Text, players, saved, setting
from mgc.kit.common.members import refuse
from mgc.kit.zones.block_stash import BlockStash
from mgc.kit.zones.boxes import Box, box_between
from mgc.kit.zones.headcounts import Headcounts
from mgc.lowlevel import SharedState

__library__ = "shared"

type Corners = tuple[Pos, Pos]

LAST_LAYER = 999
_UNFOLLOWED = -1
_LAYERS_A_TEST = 8
MINIMUM = 1000
"""One number, its code, stands for a layer: its id, plus this if it is of the minimum kind."""


def kind_of(code: int) -> str:
    return "minimum" if code > MINIMUM else "maximum"


def holder_of(code: int) -> Template:
    return t"{kind_of(code)}.{code % MINIMUM}"


def name_of(code: int) -> Text:
    return t"minimum layer {code % MINIMUM}" if code > MINIMUM else t"maximum layer {code}"


class Layer(State):
    """The living players in any of some boxes, spectators aside."""

    _followed: int = _UNFOLLOWED
    """The count that all its doors have caught up with."""

    def __init__(self, counts: Headcounts, code: int, boxes: tuple[Box, ...]) -> None:
        super().__init__(str(code))
        self._counts, self._code, self._boxes = counts, code, boxes

    @property
    def count(self) -> int:
        """As of the last count, at most four ticks ago."""
        return self._counts.get(holder_of(self._code))

    def holds(self, player: Player) -> bool:
        """Right now."""
        return any(box.holds(player) for box in self._boxes)


class Door(State):
    """ON means open. Its blocks follow once their chunks are loaded, and nobody is in the way of their closing."""

    is_on: bool = False
    is_open: bool = saved(False)
    """Whether its blocks are away."""

    def __init__(self, key: str, layer: Layer, number: int, box: Box | None, owner: int) -> None:
        super().__init__(key)
        self._layer, self._number, self._box, self._owner = layer, number, box, owner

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


class Zones(SharedState):
    """Holds a game's layers and doors, and brings them up to date every four ticks."""

    door_sounds: bool = setting(True, doc="Whether doors are heard opening and closing")
    _has_reopened: bool = False

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._counts, self._door_blocks = game, Headcounts("count"), BlockStash("doors")
        self._layers: list[Layer] = []
        self._doors: list[Door] = []
        self._after_counting: list[Callable[[], object]] = []
        self._after_rebuild: list[Callable[[], object]] = []
        game.on_load(self._load)
        game.before_poll(self._update)
        game.before_uninstall(self._doorways_are_clear)

    def maximum(self, layer: int, *boxes: Corners) -> Layer:
        """A layer whose doors are ON while it holds their number of players or more."""
        return self._declare(0, layer, boxes)

    def minimum(self, layer: int, *boxes: Corners) -> Layer:
        """A layer whose doors are ON while it holds fewer players than their number."""
        return self._declare(MINIMUM, layer, boxes)

    def _declare(self, kind: int, layer: int, boxes: tuple[Corners, ...]) -> Layer:
        if type(layer) is not int or not 1 <= layer <= LAST_LAYER:
            raise ValueError(f"a layer's id is a whole number from 1 to {LAST_LAYER}, not {layer!r}")
        if any(other._code == kind + layer for other in self._layers):
            raise ValueError(f"{kind_of(kind + layer)} layer {layer} is declared twice. Give one call all its boxes")
        if not boxes:
            raise ValueError("a layer needs a box, like `(Pos(0, 64, 0), Pos(9, 66, 9))`")
        self._layers.append(Layer(self._counts, kind + layer, tuple(map(_box, boxes))))
        return self._layers[-1]

    def door(self, key: str, layer: Layer, number: int, blocks: Corners | None = None) -> Door:
        """Without `blocks` it is only a state. It brings the function `door/<key>/is_on`."""
        if not isinstance(key, str) or not re.fullmatch(r"[a-z][a-z0-9_]*", key):
            raise ValueError(f"{key!r} cannot name a door. Use a-z, 0-9 and `_`, from a letter on, like `gate`")
        if layer not in self._layers:
            raise ValueError("a door's layer is what `zones.maximum(…)` or `zones.minimum(…)` gave")
        if type(number) is not int or number < 1:
            raise ValueError(f"a door's number is a whole number from 1, not {number!r}")
        box = None if blocks is None else _box(blocks)
        if box and not fits_a_door(box):
            raise ValueError(f"no side of a door is longer than {BlockStash.LONGEST} blocks. Use several doors")
        # Drawn doors own the numbers above 0.
        self._doors.append(door := Door(key, layer, number, box, -1 - len(self._doors)))
        self._game.function(door._state, name=f"door/{key}/is_on")
        return door

    def _open(self, owner: int, box: Box) -> None:
        if not self._door_blocks.take(owner, box):
            problem = t"The door at {box.x} {box.y} {box.z} cannot open. It is outside the world, or the sky is full."
            players().where(lambda p: p.is_admin).tell(t"{problem:red}")

    def _close(self, owner: int) -> None:
        self._door_blocks.put_back(owner)

    def _swing(self, owner: int, box: Box, *, opens: bool) -> None:
        if opens:
            self._open(owner, box)
            self._creak(box, "block.iron_door.open")
        else:
            self._close(owner)
            self._creak(box, "block.iron_door.close")

    def _creak(self, box: Box, sound: str) -> None:
        if self.door_sounds:
            box.sound(sound)

    def _load(self) -> None:
        """A new build starts with all blocks put back. Open doors open again in that tick, so none shuts on anyone."""
        if not self._has_reopened:
            self._has_reopened = True
            for door in self._doors:
                if door._box is not None and door.is_open:
                    self._open(door._owner, door._box)
            for step in self._after_rebuild:
                step()

    def _update(self) -> None:
        for first in tuple(range(0, len(self._layers), _LAYERS_A_TEST)):
            self._update_some(tuple(self._layers[first : first + _LAYERS_A_TEST]))
        for step in self._after_counting:
            step()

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
        if box.is_loaded and (door.is_on or not box.is_occupied):
            door.is_open = door.is_on
            self._swing(door._owner, box, opens=door.is_on)
        else:
            door._layer._followed = _UNFOLLOWED

    def _doorways_are_clear(self) -> bool:
        return all(can_shut(door._box) for door in self._doors if door._box is not None and door.is_open)


def can_shut(box: Box) -> bool:
    return not box.is_occupied or refuse(t"Someone stands in the open door at {box.x} {box.y} {box.z}.")


def fits_a_door(box: Box) -> bool:
    return max(box.dx, box.dy, box.dz) < BlockStash.LONGEST


def _box(corners: Corners) -> Box:
    if not isinstance(corners, tuple) or len(corners) != 2:
        raise ValueError("a box is a pair of corners, like `(Pos(0, 64, 0), Pos(9, 66, 9))`")
    return box_between(*corners)
