"""Reading and changing single blocks, and finding out where someone is without reading their data."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from string.templatelib import Template
from typing import Literal

from mgc.lang.actors import Targets
from mgc.lang.entities import Entity, selector_options
from mgc.lang.ids import BlockId, BlockTag, ItemId
from mgc.lang.items import Item, as_item
from mgc.lang.primitives import new_storage
from mgc.lang.validation import check_command
from mgc.lang.waiting import sleep
from mgc.lib.support.chunk_leases import Lease
from mgc.lib.support.dimensions import OVERWORLD, dimension_at, pasted_id
from mgc.lib.support.predicates import SIDES, Condition, id_or_tag
from mgc.lib.support.raw_files import raw_function
from mgc.lib.support.work_budget import Pace
from mgc.lowlevel import (
    SCRATCH,
    Actor,
    Place,
    as_string,
    attempt,
    between,
    block_of,
    build_time,
    change,
    namespace,
    one_of,
    query,
    shared,
)

__library__ = "inline"

type Heightmap = Literal["world_surface", "motion_blocking", "motion_blocking_no_leaves", "ocean_floor"]

_HEIGHTMAPS = ("world_surface", "motion_blocking", "motion_blocking_no_leaves", "ocean_floor")
_SIGNS = SCRATCH.at("signs")
_STRIDE = 8


@build_time
def _pattern(block: str) -> str:
    """An id or a `#tag`, with any states and data after it."""
    name, *rest = re.split(r"(?=[\[{])", block, maxsplit=1) if isinstance(block, str) else [block]
    spelled = id_or_tag(name, "block") + "".join(rest)
    if rest:
        check_command(f"execute if block ~ ~ ~ {spelled}", f"`{block}` is not a block")
    return spelled


@build_time
def _options(kind: type[Entity]) -> str:
    return ",".join(selector_options(kind))


def is_covered(actor: Actor, x: int = 0, z: int = 0) -> bool:
    """Tells whether something other than leaves is above the height of their head, `x` and `z` blocks away."""
    top = t"at {actor} positioned ~{x} ~ ~{z} positioned over motion_blocking_no_leaves"
    back = t"positioned ~{-x - 0.5} ~-1 ~{-z - 0.5}"
    return query(t"execute unless entity @s[dy=4096]", context=t"as {actor} {top:raw} {back:raw}") > 0


@build_time
def _replacing(only: str | None) -> str:
    return f" replace {_pattern(only)}" if only else ""


@build_time
def _counter(block: str) -> str:
    name = "column/" + re.sub(r"[^a-z0-9_]+", "_", _pattern(block).partition(":")[2])

    def stands(height: int) -> str:
        return " ".join(f"if block ~ ~{y} ~ {_pattern(block)}" for y in range(height))

    add = "scoreboard players add #mgc.column <ns>.local"
    climb = f"execute positioned ~ ~{_STRIDE} ~ run function <ns>:mgc/{name}"
    stride = raw_function(f"{name}/up", f"{add} {_STRIDE}", climb)
    rest = (f"execute {stands(height)} run return run {add} {height}" for height in range(_STRIDE - 1, 0, -1))
    return raw_function(name, f"execute {stands(_STRIDE)} run return run function {stride}", *rest)


def column_height(actor: Actor, block: BlockId | BlockTag, x: int = 0, y: int = 0, z: int = 0) -> int:
    """Tells how many of a block stand on each other, from that far off the feet upwards. Eight cost three commands."""
    count = t"#mgc.column {namespace()}.local"
    change(t"scoreboard players set {count:raw} 0")
    change(t"function {_counter(block)}", context=t"at {actor} positioned ~{x} ~{y} ~{z}")
    return attempt(t"scoreboard players get {count:raw}")


def signs_changed(entity: Entity) -> bool:
    """Tells whether the fronts of the signs on its four sides differ from the last time.

    It keeps them in its own data.
    """
    _SIGNS.assign({})
    for side, (x, _, z) in SIDES.items():
        change(t"data modify {_SIGNS.at(side)} set from block ~{x} ~ ~{z} front_text.messages", context=t"at {entity}")
    return (
        attempt(
            t"data modify entity {entity} data.signs set from {_SIGNS}",
            costly="a marker has little data, and this is its memory",
        )
        > 0
    )


@dataclass(frozen=True)
class _Reached:
    clauses: Template

    def _context(self) -> Template:
        return self.clauses


@dataclass(frozen=True)
class Block:
    """A `Block` is the place of one block. Where no chunk is loaded, it is nothing and cannot be changed."""

    x: int
    """Holds the coordinate that grows to the east."""
    y: int
    """Holds the height."""
    z: int
    """Holds the coordinate that grows to the south."""
    dimension: int = OVERWORLD
    """Holds its dimension's number, such as `OVERWORLD` from `mgc.survival`."""

    @staticmethod
    def of(actor: Place) -> Block:
        """Gives the block that a place is in, or that someone's feet are in."""
        if isinstance(actor, Block):
            return actor
        return Block(*block_of(actor), dimension_at(actor))

    def offset(self, x: int, y: int, z: int) -> Block:
        """Gives the block that far away."""
        return Block(self.x + x, self.y + y, self.z + z, self.dimension)

    def _context(self) -> Template:
        """At the middle of its floor."""
        return t"in {pasted_id(self.dimension):raw} positioned {self.x} {self.y} {self.z}"

    def _block(self) -> tuple[int, int, int]:
        return self.x, self.y, self.z

    def _receive(self, who: Targets) -> None:
        change(t"tp {who} {self.x} {self.y} {self.z}", context=t"in {pasted_id(self.dimension):raw}")

    @property
    def loaded(self) -> bool:
        """Tells whether its chunk is loaded."""
        return query(t"execute if loaded ~ ~ ~", context=self._context()) > 0

    def is_a(self, block: BlockId | BlockTag) -> bool:
        """Tells whether the block there has an id or is in a `#tag`.

        It takes states too, as in `lever[powered=true]`.
        """
        return query(t"execute if block ~ ~ ~ {_pattern(block):raw}", context=self._context()) > 0

    def meets(self, condition: Condition) -> bool:
        """Tells whether a condition holds at this block."""
        return query(t"execute if predicate {condition._file()}", context=self._context()) > 0

    def has(self, kind: type[Entity]) -> bool:
        """Tells whether an entity of that class stands in the middle of it."""
        return query(t"execute if entity @e[{_options(kind):raw},distance=..0.3]", context=self._context()) > 0

    def surface(self, heightmap: Heightmap = "motion_blocking") -> Block:
        """Gives the place just above the highest block of this column. It must be loaded."""
        over = t"{self._context():raw} positioned over {one_of(heightmap, _HEIGHTMAPS, 'heightmap')}"
        return Block(self.x, block_of(_Reached(over))[1], self.z, self.dimension)

    def sign_line(self, number: int) -> str:
        """Reads line 1 to 4 of a sign's front.

        It is empty for any other block, and for a line that is not plain words.
        """
        line, path = new_storage(), t"front_text.messages[{int(between(number, 1, 4, 'a line')) - 1}]"
        styled = SCRATCH.at("sign_line")
        styled.remove()
        change(t"data modify {styled} set from block ~ ~ ~ {path:raw}", context=self._context())
        change(t"data modify {line} set string {styled}.text")
        change(t"data modify {line} set string {styled}")
        return as_string(line)

    def count(self, item: Item | ItemId) -> int:
        """Tells how many of an item the container holds."""
        return query(t"execute if items block ~ ~ ~ container.* {as_item(item)._test:raw}", context=self._context())

    def put(self, slot: int, item: Item | ItemId, count: int = 1) -> bool:
        """Replaces what is in a slot of the container."""
        stack = t"{as_item(item)._argument:raw} {count}"
        return attempt(t"item replace block ~ ~ ~ container.{slot} with {stack:raw}", context=self._context()) > 0

    def set(self, block: BlockId) -> None:
        """Puts a block there, in place of what is there."""
        change(t"setblock ~ ~ ~ {_pattern(block):raw}", context=self._context())

    def fill(self, x: int, y: int, z: int, block: BlockId, *, only: BlockId | BlockTag | None = None) -> None:
        """Fills the box from here to that offset, which holds at most 32,768 blocks.

        `only` says which may be replaced.
        """
        replacing = _replacing(only)
        change(t"fill ~ ~ ~ ~{x} ~{y} ~{z} {_pattern(block):raw}{replacing:raw}", context=self._context())

    async def search(
        self, reach: int, condition: Condition, pace: Pace, cost: int, visit: Callable[[Block], object]
    ) -> None:
        """Visits, at `cost` each, the blocks that meet the condition in the cube that reaches so far from here."""
        rows, blocks = _scanners(condition, reach)
        for y in range(-reach, reach + 1):
            await pace.spend(60 + 6 * reach)
            hit_rows, z = self.offset(0, y, 0)._scan(rows), -reach
            while hit_rows > 0:
                hit_blocks, x = self.offset(0, y, z)._scan(blocks) if hit_rows % 2 else 0, -reach
                while hit_blocks > 0:
                    if hit_blocks % 2:
                        await pace.spend(cost + 10 * reach)
                        visit(self.offset(x, y, z))
                    hit_blocks, x = hit_blocks // 2, x + 1
                hit_rows, z = hit_rows // 2, z + 1

    def _scan(self, scanner: str) -> int:
        return attempt(t"function {scanner}", context=self._context())


@build_time
def _scanners(condition: Condition, reach: int) -> tuple[str, str]:
    """Functions that give a bit for each row of a layer with a hit, and for each hit in a row."""
    along = range(-int(between(reach, 0, 15, "the reach")), reach + 1)
    row, bits = Condition.any_of([condition.at(x, 0, 0) for x in along]), "#mgc.hits <ns>.local"

    def scanner(test: Condition, shift: str) -> str:
        note = f"if predicate {test._file()} run scoreboard players add {bits}"
        steps = (f"execute positioned {shift.format(step)} {note} {2**bit}" for bit, step in enumerate(along))
        name = f"scan/{test._file().rpartition('/')[2]}_{reach}_{'x' if test is condition else 'z'}"
        return raw_function(
            name, f"scoreboard players set {bits} 0", *steps, f"return run scoreboard players get {bits}"
        )

    return scanner(row, "~ ~ ~{}"), scanner(condition, "~{} ~ ~")


class Chunks(Lease):
    """Keeps chunks loaded until `close`, or the end of its `with` block. Those that were forced already stay so."""

    async def load(self, block: Place, reach: int = 0) -> None:
        """Waits until everything within `reach` blocks of a place, sideways, is loaded, if its dimension exists."""
        at = Block.of(block)
        while not self._hold(at.x, at.z, at.dimension, reach):
            await sleep(1)

    @shared
    def _hold(self, x: int, z: int, dimension: int, reach: int) -> bool:
        name = pasted_id(dimension)
        if not query(t"execute if dimension {name:raw}", context=t"in {name:raw}"):
            return True
        return self._force(name, x - reach, z - reach, 2 * reach + 1, 2 * reach + 1)
