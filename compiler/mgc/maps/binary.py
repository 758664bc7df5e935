"""Writes NBT as files hold it, with Java's strings and mixed lists, which nbtlib lacks."""

import re
import struct
from collections.abc import Iterator

from mgc.maps.errors import MapError
from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, Tag

KINDS: tuple[type, ...] = (
    *(type(None), nbt.Byte, nbt.Short, int, nbt.Long, nbt.Float, float),
    *(nbt.ByteArray, str, list, dict, nbt.IntArray, nbt.LongArray),
)
LETTERS = {1: "b", 2: "h", 3: "i", 4: "q", 5: "f", 6: "d", 7: "b", 11: "i", 12: "q"}
STRING, LIST, COMPOUND = 8, 9, 10
_IDS = {kind: number for number, kind in enumerate(KINDS)} | {bool: 1, bytes: 7}
_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")
_LONGEST_STRING = 0xFFFF
_OWNERS_DATA = ("minecraft:custom_data", "custom_data")


def write(root: Compound, *, java: bool = True) -> bytes:
    """Without `java`, strings are in standard UTF-8."""
    return b"\x0a\0\0" + payload(root, java)


def payload(tag: Tag, java: bool = True) -> bytes:
    kind = _IDS[type(tag)]
    if kind == COMPOUND:
        return b"".join(entry(key, value, java) for key, value in tag.items()) + b"\0"
    if kind == STRING:
        data = _as_java(tag) if java else tag.encode("utf-8", "replace")
        if len(data) > _LONGEST_STRING:
            raise MapError(f"a text in a map can have {_LONGEST_STRING:,} bytes, and one has {len(data):,}")
        return struct.pack(">H", len(data)) + data
    if kind == LIST:
        kinds = {_IDS[type(item)] for item in tag}
        if len(kinds) > 1:  # The game wraps the items of a mixed list.
            tag, kinds = [item if type(item) is dict else {"": item} for item in tag], {COMPOUND}
        return struct.pack(">bi", max(kinds, default=0), len(tag)) + b"".join(payload(item, java) for item in tag)
    if isinstance(tag, bytes):
        return struct.pack(">i", len(tag)) + tag
    if isinstance(tag, nbt.Array):
        return struct.pack(f">i{len(tag)}{LETTERS[kind]}", len(tag), *tag)
    return struct.pack(">" + LETTERS[kind], tag)


def entry(key: str, value: Tag, java: bool = True) -> bytes:
    return bytes([_IDS[type(value)]]) + payload(key, java) + payload(value, java)


def _as_java(text: str) -> bytes:
    paired = _BEYOND_16_BITS.sub(lambda found: "".join(map(chr, struct.unpack("<2H", nbt.utf16(found[0])))), text)
    return paired.encode("utf-8", "surrogatepass").replace(b"\0", b"\xc0\x80")


def compounds(tag: Tag, *, custom: bool = False) -> Iterator[Compound]:
    """Each before those inside it, so it may be changed. `custom` includes data that means nothing to the game."""
    waiting = [tag]
    while waiting:
        tag = waiting.pop()
        if type(tag) is list:
            waiting += tag
        elif type(tag) is dict:
            yield tag
            # An entity's `data` is custom too, but that of a spawner's weighted entry is not.
            skipped = () if custom else _OWNERS_DATA if "weight" in tag else (*_OWNERS_DATA, "data")
            waiting += (value for key, value in tag.items() if key not in skipped)
