"""Reads and writes a game's map files at build time."""

import hashlib
import inspect
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, Span
from mgc.base.map_files import AddedMap
from mgc.lang.declarations import current
from mgc.lang.source_lines import is_library
from mgc.lowlevel import CompileError
from mgc.maps.errors import MapError, printable
from mgc.maps.model import BlockMap, BlockState, Marker, Offset
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST

__library__ = "inline"

_LINES_OF_A_SIGN = 4


def game_folder() -> Path:
    """Outside a build, as when a test imports a game, it is the nearest with a `game.py` above the calling module."""
    if folder := current().folder:
        return folder
    caller = next(at for at in inspect.stack(0) if not is_library(at.frame.f_globals.get("__name__")))
    folders = Path(caller.filename).resolve().parents
    return next((folder for folder in folders if (folder / "game.py").is_file()), folders[0])


def added_by_the_owner() -> tuple[AddedMap, ...]:
    """Each file once."""
    maps = current().maps
    maps.are_taken = True
    return tuple({added.path.resolve(): added for added in maps.added}.values())


def offer_for_drawing(name: str, blocks: Callable[[], BlockMap]) -> None:
    current().maps.designs.append((name, blocks))


def list_signs(signs: list[tuple[str, str]]) -> None:
    """Each is a name, and how many of it a map needs."""
    current().maps.signs[:] = signs


def shown(path: Path | str) -> str:
    """A path or a name, as a message may quote it."""
    if isinstance(path, Path):
        bases = (base for base in (current().folder, Path.cwd()) if base and path.is_relative_to(base))
        path = path.relative_to(base) if (base := next(bases, None)) else path
    return printable(str(path)).replace("§", "?")


def read(path: Path, *, commands: bool) -> tuple[BlockMap, str]:
    """The map with all its signs, and a digest of the file."""
    from mgc.maps.reading import read_map

    if "\0" in str(path):
        raise CompileError(f"{shown(path)}: there is no such file")
    current().maps.read.add(path)
    try:
        blocks = read_map(path, current().version or LATEST, commands, markers=())
    except MapError as error:
        raise CompileError(error.message.replace(printable(str(path)), shown(path), 1), error.hint) from None
    with path.open("rb") as file:
        return blocks, hashlib.file_digest(file, "sha256").hexdigest()


def write(path: Path, blocks: BlockMap, signs: Iterable[Marker]) -> None:
    from mgc.maps.schematic_files import write_schematic
    from mgc.maps.structure_files import write_structure

    if path.suffix not in (".schem", ".nbt"):
        message = f"{shown(path)}: a map is written as a schematic or a structure"
        raise CompileError(message, "End the file's name with `.schem` or `.nbt`.")
    by_place: dict[Offset, list[Marker]] = {}
    for sign in signs:
        by_place.setdefault(sign.position, []).append(sign)
    for at, together in by_place.items():
        blocks = _with_sign(blocks, at, together)
    path.parent.mkdir(parents=True, exist_ok=True)
    encode = write_structure if path.suffix == ".nbt" else write_schematic
    path.write_bytes(encode(blocks, current().version or LATEST))


def _with_sign(blocks: BlockMap, at: Offset, markers: list[Marker]) -> BlockMap:
    (x, y, z), (width, _, depth) = at, blocks.size
    is_inside = all(0 <= number < end for number, end in zip(at, blocks.size, strict=True))
    is_free = is_inside and blocks[at].name in ("minecraft:air", "minecraft:light", "minecraft:water")
    if not is_free or len(markers) > _LINES_OF_A_SIGN or len({marker.facing for marker in markers}) > 1:
        message = f"there is no room for the sign `[{markers[0].name}]` at {x} {y} {z}"
        raise CompileError(message, "A sign takes an empty block of the plot, and has four lines and one facing.")
    rotation, is_wet = round(markers[0].facing / 22.5) % 16, blocks[at].name == "minecraft:water"
    sign = BlockState.parse(f"oak_sign[rotation={rotation},waterlogged={str(is_wet).lower()}]")
    palette = blocks.palette + (sign,) * (sign not in blocks.palette)
    indices = memoryview(bytearray(blocks.indices)).cast("H")
    indices[(y * depth + z) * width + x] = palette.index(sign)
    lines = [f"[{marker.name}]" for marker in markers] + [""] * (_LINES_OF_A_SIGN - len(markers))
    data = {"id": "minecraft:sign", "front_text": {"messages": lines}}
    return replace(blocks, palette=palette, indices=indices, block_data={**blocks.block_data, at: data})


def is_passable(block: BlockState) -> bool:
    return block.name in tables.properties(current().version or LATEST, "passable")


def warn(message: str, hint: str, span: Span | None) -> None:
    current().warnings.append(Diagnostic(message, span, hint, severity="warning"))
