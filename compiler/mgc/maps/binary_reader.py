"""Reads NBT that anyone may have written, in bounded time and memory.

nbtlib would garble Java's strings, take a truncated file for a whole one, and allocate whatever a file asks for.
"""

import gzip
import io
import re
import struct
import zlib
from dataclasses import dataclass, field

import numpy

from mgc.maps.binary import COMPOUND, KINDS, LETTERS, LIST, STRING
from mgc.maps.errors import MapError, damaged
from mgc.maps.model import MOST_BLOCKS
from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, Tag

DEEPEST, MOST_VALUES, MOST_ARRAY_BYTES = 100, 2_000_000, 80 << 20
_LETTERS_IN_A_VALUE = 4
"""A long string counts as several values, since it may be JSON."""
_LONGEST_ID, _LONGEST_LIST_ARRAY = 48, 16
_READ_AT_ONCE = 1 << 20
_ARRAYS: dict[int, type[nbt.Array]] = {1: nbt.ByteArray, 4: nbt.IntArray, 8: nbt.LongArray}
_NUMBERS = {kind: struct.Struct(">" + LETTERS[kind]) for kind in range(1, 7)}

# Nearly all of a structure file is blocks that have only `pos` and `state`, in either order.
_POS, _STATE = b"\x09\0\x03pos\x03\0\0\0\x03" + b"\0\0.." * 3, b"\x03\0\x05state\0\0.."
_RUNS = [
    (re.compile(b"(?:" + pattern + b"\0)++", re.DOTALL), [pos + 13, pos + 17, pos + 21, state + 10])
    for pattern, pos, state in ((_POS + _STATE, 0, 23), (_STATE + _POS, 12, 0))
]
_PLAIN_BLOCK_BYTES = 36


@dataclass
class StructureBlocks:
    plain: bytearray = field(default_factory=bytearray)
    """x, y, z and the state of each, in two bytes each with the high one first."""
    others: list[Tag] = field(default_factory=list)


def read(file: io.BufferedIOBase) -> Compound:
    """With or without gzip. A long array comes as numpy's, and a structure's `blocks` as `StructureBlocks`."""
    is_zipped = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    try:
        return _Reader(gzip.GzipFile(fileobj=file) if is_zipped else file).root()
    except EOFError:
        raise damaged("it ends too early") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise damaged(f"it cannot be unpacked ({error})") from None


def too_much_data() -> MapError:
    message = f"it holds more data than a map may, which is {MOST_VALUES:,} values beside its blocks"
    return MapError(message, "Save a smaller part, or one with fewer entities and containers.")


class _Reader:
    def __init__(self, file: io.BufferedIOBase) -> None:
        self.file, self.buffer, self.at = file, b"", 0
        self.values_left, self.array_bytes_left = MOST_VALUES, MOST_ARRAY_BYTES
        self.strings: dict[bytes, str] = {}

    def root(self) -> Compound:
        start = self.take(1)
        if start[0] != COMPOUND:
            kind = "a zip archive, so unpack it first" if start + self.take(1) == b"PK" else "not NBT data"
            raise MapError(f"it is {kind}", "A map is a structure `.nbt`, a WorldEdit `.schem` or a `.litematic`.")
        self.string()
        root: Compound = self.value(COMPOUND, 0)
        if len(self.file.read(_READ_AT_ONCE)) == _READ_AT_ONCE:  # Only at its end does gzip test the checksum.
            raise damaged("it goes on after its end")
        return root

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.buffer):
            self.buffer, self.at = self.buffer[self.at :] + self.file.read(max(count, _READ_AT_ONCE)), 0
            if count > len(self.buffer):
                raise EOFError
        self.at += count
        return self.buffer[self.at - count : self.at]

    def spend(self, values: int) -> None:
        self.values_left -= values
        if self.values_left < 0:
            raise too_much_data()

    def length(self) -> int:
        if (length := int.from_bytes(self.take(4), signed=True)) < 0:
            raise damaged("a list has a negative length")
        return length

    def string(self) -> str:
        data = self.take(int.from_bytes(self.take(2)))
        if (text := self.strings.get(data)) is None:
            try:
                halves = data.replace(b"\xc0\x80", b"\0").decode("utf-8", "surrogatepass")
            except UnicodeDecodeError:
                raise damaged("it has text that is not UTF-8") from None
            text = self.strings[data] = nbt.utf16(halves).decode("utf-16-le", "replace")
        return text

    def value(self, kind: int, depth: int) -> Tag:
        if number := _NUMBERS.get(kind):
            return KINDS[kind](number.unpack(self.take(number.size))[0])
        if kind == STRING:
            text = self.string()
            is_an_id = len(text) <= _LONGEST_ID and "[" not in text and "{" not in text
            self.spend(0 if is_an_id else len(text) // _LETTERS_IN_A_VALUE)
            return text
        if depth > DEEPEST:
            raise MapError(f"its data is nested more than {DEEPEST} deep")
        if kind == COMPOUND:
            return self.compound(depth)
        if kind == LIST:
            kind, length = self.take(1)[0], self.length()
            self.spend(length)
            items = [self.value(kind, depth + 1) for _ in range(length)]
            return [item[""] if kind == COMPOUND and item.keys() == {""} else item for item in items]
        if kind not in LETTERS:
            raise damaged(f"it has a tag of the unknown kind {kind}")
        return self.array(kind)

    def compound(self, depth: int) -> Compound:
        found = {}
        while kind := self.take(1)[0]:
            key = self.string()
            self.spend(1 + len(key) // 32)
            found[key] = self.blocks() if (depth, kind, key) == (0, LIST, "blocks") else self.value(kind, depth + 1)
        return found

    def array(self, kind: int) -> Tag:
        length, element = self.length(), numpy.dtype(">" + LETTERS[kind])
        self.array_bytes_left -= length * element.itemsize
        if self.array_bytes_left < 0:
            raise MapError(f"it unpacks to more than {MOST_ARRAY_BYTES >> 20} MB, which no map within the limits does")
        numbers = numpy.frombuffer(self.take(length * element.itemsize), element)
        self.spend(min(length, _LONGEST_LIST_ARRAY))
        return numbers if length > _LONGEST_LIST_ARRAY else as_tag(numbers)

    def blocks(self) -> StructureBlocks:
        kind, left, found = self.take(1)[0], self.length(), StructureBlocks()
        if left > MOST_BLOCKS:
            raise MapError(f"it lists {left:,} blocks, and a map can have {MOST_BLOCKS:,}")
        while left:
            for pattern, columns in _RUNS if kind == COMPOUND else ():
                if run := pattern.match(self.buffer, self.at, self.at + left * _PLAIN_BLOCK_BYTES):
                    rows = numpy.frombuffer(run[0], numpy.uint8).reshape(-1, _PLAIN_BLOCK_BYTES)
                    found.plain += rows[:, [column + byte for column in columns for byte in (0, 1)]].tobytes()
                    self.at, left = run.end(), left - len(rows)
                    self.spend(2)
                    break
            else:
                self.spend(1)
                found.others.append(self.value(kind, 2))
                left -= 1
        return found


def as_tag(numbers: numpy.ndarray) -> nbt.Array:
    kind = _ARRAYS[numbers.itemsize]
    return kind(map(kind.element, numbers.tolist()))
