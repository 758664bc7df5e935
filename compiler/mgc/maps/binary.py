"""NBT as files hold it.

nbtlib would read Java's strings wrongly, take a truncated file for a whole one, and allocate whatever a file asks for.
"""

import re
import struct

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, Tag

_KINDS = (None, nbt.Byte, nbt.Short, int, nbt.Long, nbt.Float, float, nbt.ByteArray, str, list, dict)
_IDS = {kind: number for number, kind in enumerate((*_KINDS, nbt.IntArray, nbt.LongArray))} | {bool: 1}
_LETTERS = {1: "b", 2: "h", 3: "i", 4: "q", 5: "f", 6: "d", 7: "b", 11: "i", 12: "q"}
_STRING, _LIST, _COMPOUND = 8, 9, 10
_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")


def write(root: Compound) -> bytes:
    return b"\x0a\0\0" + payload(root)


def payload(tag: Tag) -> bytes:
    kind = _IDS[type(tag)]
    if kind == _COMPOUND:
        return b"".join(entry(key, value) for key, value in tag.items()) + b"\0"
    if kind == _STRING:
        paired = _BEYOND_16_BITS.sub(lambda m: "".join(map(chr, struct.unpack("<2H", nbt.utf16(m[0])))), tag)
        data = paired.encode("utf-8", "surrogatepass").replace(b"\0", b"\xc0\x80")
        return struct.pack(">H", len(data)) + data
    if kind == _LIST:
        kinds = {_IDS[type(item)] for item in tag}
        if len(kinds) > 1:  # The game wraps the items of a mixed list.
            tag, kinds = [item if type(item) is dict else {"": item} for item in tag], {_COMPOUND}
        return struct.pack(">bi", max(kinds, default=0), len(tag)) + b"".join(map(payload, tag))
    if isinstance(tag, nbt.Array):
        return struct.pack(f">i{len(tag)}{_LETTERS[kind]}", len(tag), *tag)
    return struct.pack(">" + _LETTERS[kind], tag)


def entry(key: str, value: Tag) -> bytes:
    return bytes([_IDS[type(value)]]) + payload(key) + payload(value)
