"""A box as a plain value, and the commands that look into it or change it.

Unlike a `Region`, it can be kept in a list, can lie in any pack's dimension, and goes by hitboxes.
"""

from dataclasses import dataclass
from itertools import product
from string.templatelib import Template

from mgc import Game, Player, Pos, Region
from mgc.lib.blocks.regions import spanned
from mgc.lib.support.dimensions import dimension_id
from mgc.lowlevel import change, is_constant, namespace, query, require, resource_id, show

__library__ = "inline"

type Corners = tuple[Pos, Pos] | Region

OVERWORLD = "minecraft:overworld"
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
    def lowest(self) -> Template:
        return t"{self.x} {self.y} {self.z}"

    @property
    def corners(self) -> Template:
        return t"{self.lowest:raw} {self.x + self.dx} {self.y + self.dy} {self.z + self.dz}"

    @property
    def area(self) -> Template:
        """The options of a selector."""
        return t"x={self.x},y={self.y},z={self.z},dx={self.dx},dy={self.dy},dz={self.dz}"

    @property
    def _options(self) -> Template:
        return t"{self.area:raw},gamemode=!spectator"

    def part(self, x: int, y: int, z: int, dx: int, dy: int, dz: int) -> Box:
        """Counted from its lowest corner."""
        return Box(self.dimension, self.x + x, self.y + y, self.z + z, dx, dy, dz)

    def grown(self, by: int) -> Box:
        return self.part(-by, -by, -by, self.dx + 2 * by, self.dy + 2 * by, self.dz + 2 * by)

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

    def has(self, option: str) -> bool:
        """Whether an entity that fits the option of a selector reaches into it."""
        return query(t"execute if entity @e[{option:raw},{self.area:raw},limit=1]", context=self.there) > 0

    def has_players(self, mode: str) -> bool:
        return self.has(f"type=minecraft:player,gamemode={mode}")

    @property
    def if_blocks(self) -> Template:
        """Comparing a box with itself counts its blocks that are not air."""
        return t"if blocks {self.corners:raw} {self.lowest:raw} masked"

    @property
    def blocks(self) -> int:
        return query(t"execute {self.there:raw} {self.if_blocks:raw}")

    @property
    def has_blocks_at_hand(self) -> bool:
        """Whether it is within the world's height, and its chunks' blocks have arrived. Their entities come later."""
        return query(t"execute if blocks {self.corners:raw} {self.lowest:raw} all", context=self.there) > 0

    def copy_to(self, other: Box, how: str) -> None:
        """`how` ends the `clone` command. Like `clear` and `replace`, it updates no neighbour."""
        source, target = t"{self.world:raw} {self.corners:raw}", t"{other.world:raw} {other.lowest:raw}"
        change(t"clone from {source:raw} to {target:raw} strict {how:raw}")

    def clear(self) -> None:
        change(t"fill {self.corners:raw} minecraft:air strict", context=self.there)

    def replace(self, kinds: str, block: str) -> None:
        change(t"fill {self.corners:raw} minecraft:{block:raw} replace {kinds:raw} strict", context=self.there)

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


def box_of(corners: Corners) -> Box:
    """Both corners' blocks are part of it."""
    match corners:
        case (Pos() as first, Pos() as second):
            dimension, (x, y, z), (east, top, south) = spanned(first, second)
        case Region(_fixed=(low, high)):
            dimension, (x, y, z), (east, top, south) = dimension_id(low.dimension), low._block(), high._block()
        case _:
            raise ValueError("a box is a pair of corners, like `(Pos(0, 64, 0), Pos(9, 66, 9))`, or a fixed `Region`")
    return Box(dimension, x, y, z, east - x, top - y, south - z)


def _add_outline(game: Game) -> None:
    lines = ["# Shows the executor the edges of a box"]
    for start, end in product(product((0, 1), repeat=3), repeat=2):
        if start < end and sum(a != b for a, b in zip(start, end, strict=True)) == 1:
            # A whole x or z would mean the middle of the block.
            at, to = ([f"$({axis}{side}).0" for axis, side in zip("xyz", p, strict=True)] for p in (start, end))
            options = f"{{target:[{','.join(to)}],color:$(colour),duration:{_OUTLINE_TICKS}}}"
            lines.append(f"$particle minecraft:trail{options} {' '.join(at)} 0 0 0 0 1 force @s")
    game.add_commands("mgc/outline", *lines)
