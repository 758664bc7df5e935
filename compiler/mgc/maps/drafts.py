"""A map as its file or world has it, before it is fitted to a release."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy

from mgc.maps.binary_reader import MOST_VALUES, as_tag, too_much_data
from mgc.maps.errors import MapError, damaged, printable
from mgc.maps.model import AIR, MOST_BLOCKS, TALLEST, WIDEST, BlockState, Offset
from mgc.minecraft.nbt import Compound, Tag
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import LATEST

MOST_ENTITIES, MOST_BLOCK_ENTITIES, MOST_STATES = 10_000, 100_000, 65_536
_MOST_NAMED = 6
_UNPACKED_AT_ONCE = 1 << 18
_LEFT_OF_A_PAINTING = ((1, 0), (0, 1), (-1, 0), (0, -1))
"""x and z, by its `facing`. One of an even size has its centre half a block that way, and up."""
_FRAMES = ("minecraft:item_frame", "minecraft:glow_item_frame")

type Point = tuple[float, float, float]


@dataclass
class Saved:
    """The data of a block entity or an entity."""

    data: Compound
    data_version: int


class Notes:
    """What was left out, in one sentence for each reason."""

    def __init__(self) -> None:
        self._found: dict[str, tuple[Counter[str], Sequence[float]]] = {}

    def add(self, reason: str, subject: str, at: Sequence[float]) -> None:
        self._found.setdefault(reason, (Counter(), at))[0][subject] += 1

    def sentences(self, source: object) -> tuple[str, ...]:
        def listed(subjects: Counter[str]) -> str:
            named = [
                f"{name[:80]} ({n} times)" if n > 1 else name[:80] for name, n in subjects.most_common(_MOST_NAMED)
            ]
            return ", ".join(named) + f" and {len(subjects) - len(named)} more" * (len(subjects) > len(named))

        return tuple(
            printable(f"{source}: left out {reason}: {listed(subjects)}; the first is at {spelled(at)}")
            for reason, (subjects, at) in self._found.items()
        )


def spelled(at: Sequence[float]) -> str:
    return " ".join(str(math.floor(number)) for number in at)


def require_size(size: Sequence[int]) -> None:
    width, height, depth = size
    if min(size) < 1:
        raise MapError(f"it is empty, as its size is {width} by {height} by {depth}")
    if max(width, depth) > WIDEST or height > TALLEST or math.prod(size) > MOST_BLOCKS:
        message = f"it is too large, at {width} by {depth} blocks and {height} high"
        raise MapError(
            message, f"The limit is {WIDEST} by {WIDEST}, {TALLEST} high, and {MOST_BLOCKS:,} blocks in all."
        )


class Draft:
    """Each part has a data version of its own, since the game upgrades a world's chunks only as they are visited."""

    def __init__(self, size: Offset) -> None:
        require_size(size)
        self.blocks = numpy.zeros((size[1], size[2], size[0]), numpy.uint16)
        self.palette = {(AIR, LATEST.data_version): 0}
        self.block_data: dict[Offset, Saved] = {}
        self.entities: list[tuple[Point, Saved]] = []
        self.notes = Notes()
        self._values_left = MOST_VALUES

    @property
    def size(self) -> Offset:
        height, depth, width = self.blocks.shape
        return (width, height, depth)

    def has(self, at: Sequence[float]) -> bool:
        return all(0 <= number < end for number, end in zip(at, self.size, strict=True))

    def numbers(self, palette: Sequence[BlockState], data_version: int) -> numpy.ndarray:
        """This map's number for each state."""
        known = self.palette
        found = [0 if state == AIR else known.setdefault((state, data_version), len(known)) for state in palette]
        if len(known) > MOST_STATES:
            raise MapError(f"it has more than {MOST_STATES:,} kinds of block")
        return numpy.array(found, numpy.uint16)

    def put(self, low: Offset, indices: numpy.ndarray, palette: Sequence[BlockState], data_version: int) -> None:
        """`indices` goes by y, z and x. Its air covers nothing."""
        if indices.max() >= len(palette):
            raise damaged(f"a block has the number {indices.max()}, which its palette lacks")
        (x, y, z), (_, depth, width), numbers = low, indices.shape, self.numbers(palette, data_version)
        for height, layer in enumerate(indices, y):
            placed = numbers[layer]
            numpy.copyto(self.blocks[height, z : z + depth, x : x + width], placed, where=placed != 0)

    def add_block_data(self, at: Offset, data: Compound, data_version: int) -> None:
        if not self.has(at):
            self.notes.add("what lies outside its box", "a block's data", at)
            return
        self.block_data[at] = Saved(self._own(data, ("x", "y", "z", "Pos", "Id")), data_version)
        if len(self.block_data) > MOST_BLOCK_ENTITIES:
            raise MapError(f"it has more than {MOST_BLOCK_ENTITIES:,} containers, signs and other blocks with data")

    def add_entity(self, at: Point, data: Compound, data_version: int) -> None:
        kind = qualified(part(data, "id", str))
        x, y, z = at = anchor(at, data)
        if self.has((x, y - 1, z)) and not self.has(at):  # It stands on the top layer.
            require_size((self.size[0], self.size[1] + 1, self.size[2]))
            self.blocks = numpy.pad(self.blocks, ((0, 1), (0, 0), (0, 0)))
        if not self.has(at):
            self.notes.add("what lies outside its box", kind, at)
            return
        self.entities.append((at, Saved(self._own(data, ("Pos", "Id")) | {"id": kind}, data_version)))
        if len(self.entities) > MOST_ENTITIES:
            raise MapError(f"it has more than {MOST_ENTITIES:,} entities")

    def _own(self, data: Compound, without: tuple[str, ...]) -> Compound:
        self._values_left -= _count(data)
        if self._values_left < 0:
            raise too_much_data()
        return {key: plain(value) for key, value in data.items() if key not in without}


def _count(tag: Tag) -> int:
    if type(tag) in (dict, list):
        return 1 + sum(map(_count, tag.values() if type(tag) is dict else tag))
    return len(tag) if isinstance(tag, numpy.ndarray) else 1


def plain(tag: Tag) -> Tag:
    """A copy without numpy's arrays."""
    if type(tag) is dict:
        return {key: plain(value) for key, value in tag.items()}
    if type(tag) is list:
        return [plain(item) for item in tag]
    return as_tag(tag) if isinstance(tag, numpy.ndarray) else tag


def anchor(at: Point, data: Compound) -> Point:
    """For what hangs on a wall, the centre of its block. The place that it saves may be that of its old world."""
    (x, y, z), kind = at, qualified(part(data, "id", str))
    if kind == "minecraft:painting":
        east, south = _LEFT_OF_A_PAINTING[part(data, "facing", int, part(data, "Facing", int, 0)) % 4]
        x, y, z = x - east / 4, y - 1 / 4, z - south / 4
    elif kind not in _FRAMES:
        return at
    return (math.floor(x) + 0.5, math.floor(y) + 0.5, math.floor(z) + 0.5)


def part(compound: Tag, key: str, kind: type, default: object = None) -> Any:
    """Without a default, it must be there."""
    value = compound.get(key, default) if type(compound) is dict else None
    if not isinstance(value, kind):
        raise damaged(f"`{key}` is missing" if value is None else f"`{key}` has the wrong type")
    return value


def numbers_of(compound: Tag, key: str, element: str) -> numpy.ndarray:
    value = part(compound, key, object)
    if not (isinstance(value, numpy.ndarray) or (isinstance(value, list) and type(value) is not list)):
        raise damaged(f"`{key}` has the wrong type")
    return numpy.asarray(value).astype(element)


def point_of(compound: Tag, key: str) -> Point:
    """From a list, or from a compound with `x`, `y` and `z`."""
    value = part(compound, key, object)
    match [value.get(axis) for axis in "xyz"] if type(value) is dict else value:
        case [int() | float() as x, int() | float() as y, int() | float() as z] if math.isfinite(x + y + z):
            return (float(x), float(y), float(z))
    raise damaged(f"`{key}` is not three numbers")


def offset_of(compound: Tag, key: str) -> Offset:
    x, y, z = map(math.floor, point_of(compound, key))
    return (x, y, z)


def moved[N: (int, float)](at: tuple[N, N, N], by: Sequence[int], sign: int = 1) -> tuple[N, N, N]:
    return (at[0] + sign * by[0], at[1] + sign * by[1], at[2] + sign * by[2])


def state_of(tag: Tag) -> BlockState:
    """From any release's form."""
    if isinstance(tag, str):
        return BlockState.parse(tag)
    name, properties = ("id", "properties") if type(tag) is dict and "id" in tag else ("Name", "Properties")
    values = part(tag, properties, dict, {})
    return BlockState.of(part(tag, name, str), {key: part(values, key, str) for key in values})


def unpacked(words: numpy.ndarray, bits: int, count: int, *, spanning: bool) -> numpy.ndarray:
    """Numbers of `bits` bits from longs. If not `spanning`, none lies across two."""
    in_each = 64 // bits
    if bits > 16 or len(words) < (-(-count * bits // 64) if spanning else -(-count // in_each)):
        raise damaged("it has fewer blocks than its size needs")
    words, found = numpy.append(words, numpy.uint64(0)), numpy.empty(count, numpy.uint16)
    for first in range(0, count, _UNPACKED_AT_ONCE):
        places = numpy.arange(first, min(first + _UNPACKED_AT_ONCE, count), dtype=numpy.uint64)
        starts = places * bits if spanning else places // in_each * 64 + places % in_each * bits
        word, shift = starts >> 6, starts & 63
        both = (words[word] >> shift) | (words[word + 1] << 1 << (63 - shift))
        found[first : first + len(places)] = both & ((1 << bits) - 1)
    return found
