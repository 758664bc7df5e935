"""A box of blocks with its entities, which is what every kind of map file becomes."""

import hashlib
import math
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, snbt_reader
from mgc.minecraft.releases.names import qualified

type Offset = tuple[int, int, int]
"""x, y and z, counted from a map's lowest corner."""

WIDEST, TALLEST, MOST_BLOCKS = 512, 384, 256 * 256 * 256


class BlockState(NamedTuple):
    name: str
    """With its namespace."""
    properties: tuple[tuple[str, str], ...] = ()
    """Sorted. One that is left out has its default."""

    @classmethod
    def parse(cls, text: str) -> BlockState:
        """From `oak_stairs[facing=east]`. Nothing is checked."""
        name, _, rest = text.partition("[")
        pairs = (pair.partition("=") for pair in rest.rstrip("] ").split(",") if pair.strip())
        return cls.of(name.strip(), {key.strip(): value.strip().strip("\"'") for key, _, value in pairs})

    @classmethod
    def of(cls, name: str, properties: Mapping[str, str]) -> BlockState:
        return cls(qualified(name), tuple(sorted(properties.items())))

    def get(self, name: str, default: str = "") -> str:
        return dict(self.properties).get(name, default)

    def __str__(self) -> str:
        listed = ",".join(f"{key}={value}" for key, value in self.properties)
        return f"{self.name}[{listed}]" if listed else self.name


AIR = BlockState("minecraft:air")


class MapEntity(NamedTuple):
    position: tuple[float, float, float]
    data: Compound
    """With `id`, and without `Pos`, `UUID` or any other place in the world that it came from."""

    @property
    def block(self) -> Offset:
        x, y, z = map(math.floor, self.position)
        return (x, y, z)


class Marker(NamedTuple):
    name: str
    """In lower case, without the brackets."""
    position: Offset
    facing: float
    """A yaw: 0 is south, 90 west, 180 north and -90 east."""


@dataclass(frozen=True, eq=False, repr=False)
class BlockMap:
    """Never change one or its data, since those who read the same file share it."""

    size: Offset
    palette: tuple[BlockState, ...]
    """Air comes first, whether or not it is used."""
    indices: memoryview
    """Two bytes for each block, its place in the palette. x runs fastest, then z, then y."""
    block_data: Mapping[Offset, Compound] = field(default_factory=dict)
    """What each block entity saves, without `x`, `y` and `z`."""
    entities: tuple[MapEntity, ...] = ()
    markers: tuple[Marker, ...] = ()
    """The signs that were taken out of the map, ordered by x, z and y."""
    other_signs: tuple[Marker, ...] = ()
    """Those that look like markers, but whose names nobody asked for. They are still in the map."""
    notes: tuple[str, ...] = ()
    """What reading the file left out, for a warning each."""

    @classmethod
    def from_boxes(cls, boxes: Iterable[tuple[str, Offset, Offset]], size: Offset | None = None) -> BlockMap:
        """Each is a valid block as `setblock` takes it, and two corners. A later box covers an earlier one."""
        spans = [(block, [range(min(pair), max(pair) + 1) for pair in zip(a, b, strict=True)]) for block, a, b in boxes]
        width, height, depth = size or (max((box[axis].stop for _, box in spans), default=1) for axis in range(3))
        palette, indices = {AIR: 0}, array("H", bytes(2 * width * height * depth))
        block_data: dict[Offset, Compound] = {}
        for block, (xs, ys, zs) in spans:
            if min(xs.start, ys.start, zs.start) < 0 or xs.stop > width or ys.stop > height or zs.stop > depth:
                raise ValueError(f"a box of {block} is outside the map")
            state, brace, data = block.partition("{")
            row = array("H", [palette.setdefault(BlockState.parse(state), len(palette))]) * len(xs)
            for y, z in product(ys, zs):
                start = (y * depth + z) * width
                indices[start + xs.start : start + xs.stop] = row
            block_data = {at: d for at, d in block_data.items() if not (at[0] in xs and at[1] in ys and at[2] in zs)}
            if brace:
                saved: Compound = snbt_reader.parse(brace + data)
                block_data |= dict.fromkeys(product(xs, ys, zs), saved)
        return cls((width, height, depth), tuple(palette), packed(indices.tobytes()), block_data)

    def __getitem__(self, at: Offset) -> BlockState:
        (x, y, z), (width, height, depth) = at, self.size
        if not (0 <= x < width and 0 <= y < height and 0 <= z < depth):
            raise IndexError(f"{at} is outside a map of {self.size}")
        return self.palette[self.indices[(y * depth + z) * width + x]]

    def blocks(self, *, air: bool = False) -> Iterator[tuple[Offset, BlockState]]:
        """From the bottom up."""
        width, height, depth = self.size
        empty = memoryview(bytes(2 * width)).cast("H")
        for number, (y, z) in enumerate(product(range(height), range(depth))):
            row = self.indices[number * width : (number + 1) * width]
            if air or row != empty:
                yield from (((x, y, z), self.palette[index]) for x, index in enumerate(row) if air or index)

    @cached_property
    def counts(self) -> Mapping[BlockState, int]:
        """How often each block that is there occurs, without air."""
        return {self.palette[index]: count for index, count in sorted(Counter(filter(None, self.indices)).items())}

    @property
    def is_empty(self) -> bool:
        """Whether it has only air, and no entity."""
        return not self.entities and self.indices.tobytes().count(0) == self.indices.nbytes

    @cached_property
    def digest(self) -> str:
        """Sixteen hexadecimal digits, which change with any block, entity or marker."""
        data = [(at, nbt.to_snbt(self.block_data[at])) for at in sorted(self.block_data)]
        entities = [(entity.position, nbt.to_snbt(entity.data)) for entity in self.entities]
        summed = hashlib.sha256(ascii((self.size, self.palette, data, entities, self.markers)).encode())
        summed.update(self.indices)
        return summed.hexdigest()[:16]

    def cut(self, low: Offset, size: Offset) -> BlockMap:
        """The box with that lowest corner, as far as the map reaches. It has a palette of its own."""
        xs, ys, zs = (range(max(a, 0), min(a + n, end)) for a, n, end in zip(low, size, self.size, strict=True))
        width, _, depth = self.size
        starts = ((y * depth + z) * width for y in ys for z in zs)
        taken = packed(b"".join(self.indices[start + xs.start : start + xs.stop] for start in starts))
        used = sorted({0, *taken})
        renumbered = {old: new for new, old in enumerate(used)}
        if used[-1] >= len(used):
            taken = packed(array("H", map(renumbered.__getitem__, taken)).tobytes())

        def has(at: Offset) -> bool:
            return at[0] in xs and at[1] in ys and at[2] in zs

        def moved[N: (int, float)](at: tuple[N, N, N]) -> tuple[N, N, N]:
            return (at[0] - xs.start, at[1] - ys.start, at[2] - zs.start)

        def among(signs: tuple[Marker, ...]) -> tuple[Marker, ...]:
            return tuple(sign._replace(position=moved(sign.position)) for sign in signs if has(sign.position))

        return replace(
            self,
            size=(len(xs), len(ys), len(zs)),
            palette=tuple(self.palette[index] for index in used),
            indices=taken,
            block_data={moved(at): data for at, data in self.block_data.items() if has(at)},
            entities=tuple(MapEntity(moved(one.position), one.data) for one in self.entities if has(one.block)),
            markers=among(self.markers),
            other_signs=among(self.other_signs),
        )

    def __repr__(self) -> str:
        return "<a map of {} by {} by {}>".format(*self.size)


def packed(indices: bytes) -> memoryview:
    return memoryview(indices).cast("H")
