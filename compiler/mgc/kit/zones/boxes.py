"""Boxes of blocks, known at build time or chosen in the game, and the commands that look into them."""

import math
from dataclasses import dataclass
from itertools import product
from string.templatelib import Template

from mgc import Game, Player, Pos
from mgc.lowlevel import CompileError, between, build_time, is_constant, namespace, query, require, resource_id, show

__library__ = "inline"

_OUTLINE_TICKS = 30


@dataclass(frozen=True)
class Box:
    """Its lowest corner, and the steps from there to its highest, as a selector takes them."""

    FARTHEST = 29_999_000
    HIGHEST = 2000

    dimension: str
    x: int
    y: int
    z: int
    dx: int
    dy: int
    dz: int

    @property
    def there(self) -> Template:
        """The `execute` clause for its dimension."""
        return t"in {self.world:raw}"

    @property
    def world(self) -> Template:
        dimension = self.dimension
        return t"{dimension}" if is_constant(dimension) else t"{dimension:paste}"

    @property
    def corners(self) -> Template:
        return t"{self.x} {self.y} {self.z} {self.x + self.dx} {self.y + self.dy} {self.z + self.dz}"

    @property
    def _options(self) -> Template:
        return t"x={self.x},y={self.y},z={self.z},dx={self.dx},dy={self.dy},dz={self.dz},gamemode=!spectator"

    @property
    def occupants(self) -> Template:
        """The living players whose hitboxes reach into it, spectators aside. Unlike `@a`, `@e` skips the dead."""
        return t"@e[type=minecraft:player,{self._options:raw}]"

    @property
    def if_loaded(self) -> Template:
        """`execute` clauses for a box that is at most 16 blocks wide and deep."""
        east, south = self.x + self.dx, self.z + self.dz
        northern = t"if loaded {self.x} 0 {self.z} if loaded {east} 0 {self.z}"
        return t"{northern:raw} if loaded {self.x} 0 {south} if loaded {east} 0 {south}"

    @property
    def is_loaded(self) -> bool:
        return query(t"execute if loaded {self.x} 0 {self.z}", context=t"{self.there:raw} {self.if_loaded:raw}") > 0

    @property
    def is_occupied(self) -> bool:
        return query(t"execute if entity {self.occupants:raw}", context=self.there) > 0

    def holds(self, player: Player) -> bool:
        """Whether the player is one of its `occupants`."""
        in_its_dimension = t"as {player} at @s if dimension {self.world:raw}"  # `@s` would not look at that.
        return player.alive and query(t"execute if entity @s[{self._options:raw}]", context=in_its_dimension) > 0

    def sound(self, name: str) -> None:
        """Plays a sound in its middle, for everyone near."""
        middle = t"{self.x + self.dx // 2} {self.y + self.dy // 2} {self.z + self.dz // 2}"
        show(t"playsound {resource_id(name, 'sound_event')} block @a {middle:raw}", context=self.there)

    def outline(self, viewer: Player, colour: int) -> None:
        show(self.outlining(colour), context=t"as {viewer} {self.there:raw}")

    def outlining(self, colour: int) -> Template:
        """A command that sends a dot along each edge, for its executor's eyes only. Repeated, the dots form lines."""
        require(_add_outline)
        low = t"x0:{self.x},y0:{self.y},z0:{self.z}"
        high = t"x1:{self.x + self.dx + 1},y1:{self.y + self.dy + 1},z1:{self.z + self.dz + 1}"
        return t"function {namespace()}:mgc/outline {{{low:raw},{high:raw},colour:{colour}}}"


@build_time
def box_between(first: Pos, second: Pos) -> Box:
    """Both corners' blocks are part of it."""
    if not (isinstance(first, Pos) and isinstance(second, Pos)):
        raise CompileError("a box is given by two corners", "Write `(Pos(0, 64, 0), Pos(9, 66, 9))`.")
    dimension = resource_id(first.dimension, "dimension")
    if dimension != resource_id(second.dimension, "dimension"):
        raise CompileError("the corners of this box are in different dimensions", "Give both the same `dimension`.")
    xs, ys, zs = (
        sorted(math.floor(between(getattr(corner, axis), -most, most, axis)) for corner in (first, second))
        for axis, most in (("x", Box.FARTHEST), ("y", Box.HIGHEST), ("z", Box.FARTHEST))
    )
    return Box(dimension, xs[0], ys[0], zs[0], xs[1] - xs[0], ys[1] - ys[0], zs[1] - zs[0])


def _add_outline(game: Game) -> None:
    lines = ["# Shows the executor the edges of a box"]
    for start, end in product(product((0, 1), repeat=3), repeat=2):
        if start < end and sum(a != b for a, b in zip(start, end, strict=True)) == 1:
            # A whole x or z would mean the middle of the block.
            at, to = ([f"$({axis}{side}).0" for axis, side in zip("xyz", p, strict=True)] for p in (start, end))
            options = f"{{target:[{','.join(to)}],color:$(colour),duration:{_OUTLINE_TICKS}}}"
            lines.append(f"$particle minecraft:trail{options} {' '.join(at)} 0 0 0 0 1 force @s")
    game.add_commands("mgc/outline", *lines)
