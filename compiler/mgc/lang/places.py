"""Where players can be sent."""

import math
from dataclasses import dataclass
from string.templatelib import Template

from mgc.lang.actors import Actor, Place, Targets, context_of, is_within, offset
from mgc.lang.arguments import coordinate
from mgc.lang.declarations import build_time, current_game, resource_id, shared
from mgc.lang.game import contents_of
from mgc.lang.locating import block_of
from mgc.lang.players import Player
from mgc.lang.primitives import as_string, change, is_constant, new_storage, query
from mgc.lang.state import State, saved
from mgc.lang.storage import SCRATCH, Stored
from mgc.lang.strings.methods import StoredString
from mgc.lang.vectors import Vec

__library__ = "inline"

_PLACER = SCRATCH.at("placer")


_VANILLA = {prefix + name: name for prefix in ("", "minecraft:") for name in ("overworld", "the_nether", "the_end")}


@dataclass(frozen=True)
class Pos:
    """A `Pos` is a point in the world. As in a command, a whole `x` or `z` means the middle of that block."""

    x: float
    """Holds the coordinate that grows to the east."""
    y: float
    """Holds the height."""
    z: float
    """Holds the coordinate that grows to the south."""
    dimension: str = "overworld"
    """Names the dimension that it is in."""

    def offset(self, x: float, y: float, z: float) -> Pos:
        """Gives the point that far away."""
        return Pos(_moved(self.x, x), self.y + y, _moved(self.z, z), self.dimension)

    def _block(self) -> tuple[int, int, int]:
        return math.floor(self.x), math.floor(self.y), math.floor(self.z)

    def _receive(self, who: Targets) -> None:
        if self._is_pasted:
            who._each(lambda one: one._arrive(self._coordinates(), self._frame()))
        else:
            change(t"tp {who} {self._coordinates():raw}", context=self._frame())

    def _context(self) -> Template:
        """The `execute` clauses that go here."""
        return t"{self._frame():raw} positioned {self._coordinates():raw}"

    def _is_within(self, who: Actor, reach: Template) -> bool:
        return is_within(who, reach, self._dimension_id(), self._context())

    @property
    def _is_pasted(self) -> bool:
        return any(isinstance(number, float) and not is_constant(number) for number in (self.x, self.z))

    def _dimension_id(self) -> Template:
        """A string from storage could be anything, so it only chooses among vanilla's three."""
        if not isinstance(self.dimension, StoredString):
            return t"{resource_id(self.dimension, 'dimension')}"
        known = new_storage()
        known.assign(_VANILLA[self.dimension])
        return t"{known:paste}"

    def _frame(self) -> Template:
        dimension = self._dimension_id()
        if not self._is_pasted:
            return t"in {dimension:raw}"
        x, z = ("0" if isinstance(number, int) else "0.0" for number in (self.x, self.z))
        return t"in {dimension:raw} positioned {x} 0.0 {z}"

    def _coordinates(self) -> Template:
        x, y, z = coordinate(self.x), coordinate(self.y), coordinate(self.z)
        return offset(Vec(x, y, z)) if self._is_pasted else t"{x:number} {y:number} {z:number}"


def _moved(start: float, by: float) -> float:
    """A whole number means the middle of a block, and a float does not."""
    return start + 0.5 + by if isinstance(start, int) and not isinstance(by, int) else start + by


@build_time
def _dimensions() -> tuple[str, ...]:
    game = current_game()
    own = (name for kind, name in contents_of(game).json_files if kind == "dimension")
    return (*(name for name in _VANILLA if ":" in name), *own)


@dataclass(frozen=True)
class _Beside:
    """Stands for a place at some distance from a spot, which moves with it. `Spot.offset` gives one."""

    _spot: Spot
    _by: Pos

    def offset(self, x: float, y: float, z: float) -> _Beside:
        """Gives the place that much farther away."""
        return _Beside(self._spot, Pos(self._by.x + x, self._by.y + y, self._by.z + z))

    def _context(self) -> Template:
        by = self._by
        return t"{self._spot._context():raw} positioned ~{by.x:number} ~{by.y:number} ~{by.z:number}"

    def _block(self) -> tuple[int, int, int]:
        spot, by = self._spot, self._by
        x, y, z = Pos(0, 0, 0).offset(by.x, by.y, by.z)._block()
        return spot.x + x, spot.y + y, spot.z + z

    def _receive(self, who: Targets) -> None:
        if self._spot.placed:
            who._each(lambda one: one._arrive(t"~ ~ ~ ~ ~", self._context()))


class Spot(State):
    """A `Spot` is a block and a direction that are chosen in the game.

    It is saved, and sends nobody until it is placed.
    """

    placed: bool = saved(False)
    """Is True once it has been given a place."""
    dimension: str = saved("")
    """Names the dimension that it is in."""
    x: int = saved(0)
    """Holds the x of its block."""
    y: int = saved(0)
    """Holds the y of its block."""
    z: int = saved(0)
    """Holds the z of its block."""
    yaw: int = saved(0)
    """Holds the direction that it faces, in degrees."""

    def place_at(self, player: Place) -> bool:
        """Moves the spot to a player, or to any other place. Fails if that is absent or not placed."""
        if isinstance(player, Player):
            return self._place_at_player(player)
        if isinstance(player, Spot):
            if player.placed:
                self.x, self.y, self.z, self.yaw, self.placed = player.x, player.y, player.z, player.yaw, True
                self.dimension = player.dimension
            return player.placed
        return self._place_in_block(player)

    def offset(self, x: float, y: float, z: float) -> _Beside:
        """Gives the place that far from the middle of the spot's floor, with the same direction."""
        return _Beside(self, Pos(x, y, z))

    def _place_in_block(self, place: Place) -> bool:
        is_found = False
        for dimension in _dimensions():
            if query(t"execute if dimension {dimension}", context=context_of(place)):
                self.dimension, is_found = dimension, True
        if is_found:
            self.x, self.y, self.z = block_of(place)
            self.yaw, self.placed = 0, True
        return is_found

    @shared
    def _place_at_player(self, player: Player) -> bool:
        if player.present:
            change(t"data modify {_PLACER} set from entity {player}", costly="only data gives a position as numbers")
            self._place_as(_PLACER)
            _PLACER.remove()
        return player.present

    def _place_as(self, data: Stored) -> None:
        """By the `Dimension`, `Pos` and `Rotation` in a player's data."""
        self.dimension = as_string(data.at("Dimension"))
        self.x = query(t"data get {data}.Pos[0]")
        # Rounded up, so that a spot on a slab is above it and not inside.
        self.y = -query(t"data get {data}.Pos[1] -1")
        self.z = query(t"data get {data}.Pos[2]")
        self.yaw = query(t"data get {data}.Rotation[0]")
        self.placed = True

    def _place(self, x: int, y: int, z: int, dimension: str = "minecraft:overworld") -> None:
        self.x, self.y, self.z, self.yaw, self.placed = x, y, z, 0, True
        self.dimension = resource_id(dimension, "dimension")

    def _block(self) -> tuple[int, int, int]:
        return self.x, self.y, self.z

    def _context(self) -> Template:
        return t"in {self.dimension:paste} positioned {self.x} {self.y} {self.z} rotated {self.yaw} 0"

    def _is_within(self, who: Actor, reach: Template) -> bool:
        there = t"positioned {self.x} {self.y} {self.z}"
        return self.placed and is_within(who, reach, t"{self.dimension:paste}", there)

    def _receive(self, who: Targets) -> None:
        if self.placed:
            change(t"tp {who} {self.x} {self.y} {self.z} {self.yaw} 0", context=t"in {self.dimension:paste}")
