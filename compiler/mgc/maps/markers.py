"""Finds the signs that mark places, such as `[start]`."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from mgc.maps.model import AIR, BlockMap, BlockState, Marker, Offset
from mgc.minecraft.nbt import Compound, Tag

_MARKER = re.compile(r"\[([\w\s-]*)\]")
_STYLE_CODE = re.compile("§.")
_YAWS = {"south": 0.0, "west": 90.0, "north": 180.0, "east": -90.0}
_WATER = BlockState("minecraft:water", (("level", "0"),))


def marker_name(words: str) -> str:
    """`Red Base`, `red-base` and `red_base` are one name."""
    return "_".join(words.lower().replace("-", " ").split())


def signs_of(blocks: BlockMap) -> tuple[Marker, ...]:
    """Each name in brackets that has a line of a sign to itself."""
    found = (sign for at, data in blocks.block_data.items() for sign in _markers_on(blocks[at], data, at))
    return _in_order(found)


def lines_of_signs(blocks: BlockMap) -> Iterator[tuple[str, Offset]]:
    """Each line that is not blank, whether or not it is a marker."""
    for at, data in sorted(blocks.block_data.items()):
        if blocks[at].name.endswith("_sign"):
            yield from ((line, at) for side in ("front_text", "back_text") for line in _lines(data, side) if line)


def name_on(line: str) -> str:
    """It is empty unless the line is a marker."""
    found = _MARKER.fullmatch(line)
    return name if found and (name := marker_name(found[1])).strip("_") else ""


def with_markers(blocks: BlockMap, names: Collection[str] | None) -> BlockMap:
    """Takes the signs with these names out of the map, or all if `names` is None."""
    wanted = {sign.name for sign in blocks.other_signs} if names is None else {marker_name(name) for name in names}
    taken = [sign for sign in blocks.other_signs if sign.name in wanted]
    if not taken:
        return blocks
    places, (width, _, depth) = {sign.position for sign in taken}, blocks.size
    palette, indices = list(blocks.palette), memoryview(bytearray(blocks.indices)).cast("H")
    for x, y, z in places:
        left = _WATER if blocks[x, y, z].get("waterlogged") == "true" else AIR
        palette += [left] * (left not in palette)
        indices[(y * depth + z) * width + x] = palette.index(left)
    return replace(
        blocks,
        palette=tuple(palette),
        indices=indices.toreadonly(),
        block_data={at: data for at, data in blocks.block_data.items() if at not in places},
        markers=_in_order([*blocks.markers, *taken]),
        other_signs=tuple(sign for sign in blocks.other_signs if sign.name not in wanted),
    )


def _in_order(markers: Iterable[Marker]) -> tuple[Marker, ...]:
    return tuple(sorted(markers, key=lambda one: (one.position[0], one.position[2], one.position[1], one.name)))


def _markers_on(sign: BlockState, data: Compound, at: Offset) -> Iterator[Marker]:
    if not sign.name.endswith("_sign"):
        return
    front = _YAWS[sign.get("facing")] if sign.get("facing") else int(sign.get("rotation", "0")) * 22.5
    seen = set()
    for side, yaw in (("front_text", front), ("back_text", front + 180)):
        for name in map(name_on, _lines(data, side)):
            if name and name not in seen:
                seen.add(name)
                yield Marker(name, at, 180 - (180 - yaw) % 360)


def _lines(sign: Compound, side: str) -> Iterator[str]:
    return (_STYLE_CODE.sub("", _plain(line)).strip() for line in sign.get(side, {}).get("messages", ()))


def _plain(text: Tag) -> str:
    if isinstance(text, dict):
        return _plain(text.get("text", "")) + _plain(text.get("extra", ""))
    return "".join(map(_plain, text)) if isinstance(text, list) else str(text)
