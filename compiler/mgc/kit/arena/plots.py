"""The design of a map that the pack builds by itself."""

import hashlib
import os
from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mgc import BlockId, Blueprint, Pos
from mgc.kit.arena.sky_sites import TALLEST
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.blueprints import placed_block, require_blueprint
from mgc.lib.support import map_files
from mgc.lowlevel import CompileError
from mgc.maps.markers import marker_name, with_markers
from mgc.maps.model import BlockMap, Marker

__library__ = "shared"

type Markers = Sequence[tuple[str, Pos] | tuple[str, Pos, int]]

_BY_A_MARKER: Any = None
_LONGEST_NAME = 32


@dataclass(frozen=True)
class _File:
    path: Path
    blocks: BlockMap
    digest: str


@dataclass(frozen=True)
class Plot:
    """A `Plot` is a map that the pack builds in empty sky. Its positions count from its lowest corner.

    Each of `markers` is a name, a position and perhaps a yaw, and does what a sign with that name would.

    A block of the blueprint may have states and data, as in `"ladder[facing=south]"`. If a game's only plot is made
    in Python without `markers`, it may leave its landmarks for an admin to set.
    """

    width: int
    """Holds its size along x, in blocks."""
    height: int
    """Holds its size along y, in blocks."""
    depth: int
    """Holds its size along z, in blocks."""
    blueprint: Blueprint
    """Lists the boxes of blocks that it is built from."""
    lobby: Pos = _BY_A_MARKER
    """Says where players wait for a round. A marker called `lobby` can stand for it."""
    start: Pos = _BY_A_MARKER
    """Says where players begin a round. One or more markers called `start` can stand for it."""
    _: KW_ONLY
    name: str = ""
    """Holds the name that players see in the menu and the lobby."""
    markers: Markers = ()
    """Lists its named places, each a name, a position and perhaps a yaw."""
    _file: _File | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if not (0 < self.width <= Area.WIDEST and 0 < self.depth <= Area.WIDEST and 0 < self.height <= TALLEST):
            size = f"{self._title} is {self.width} wide, {self.depth} deep and {self.height} high, but "
            limit = f"a plot is at most {Area.WIDEST} blocks wide and deep, and {TALLEST} high"
            raise CompileError(size * bool(self._file) + limit)
        if not (isinstance(self.name, str) and self.name.isprintable() and len(self.name) <= _LONGEST_NAME):
            raise CompileError(f"a map's name is a line of up to {_LONGEST_NAME} letters, and not {self.name!r}")
        require_blueprint(self.blueprint)
        object.__setattr__(self, "markers", _checked(self.markers))
        for point in ("lobby", "start"):
            if getattr(self, point) is not None:
                require_position(getattr(self, point))
            elif signs := [sign for sign in self._signs if sign.name == point]:
                object.__setattr__(self, point, Pos(*signs[0].position))
        corners = (corner for _, *corners in self.blueprint for corner in corners)
        for corner in (*corners, *(marker[1] for marker in self.markers)):
            if not self._holds(corner):
                last = f"Pos({self.width - 1}, {self.height - 1}, {self.depth - 1})"
                raise CompileError(
                    f"Pos({corner.x}, {corner.y}, {corner.z}) lies outside the plot, where someone may have built",
                    f"Positions count from 0, so the last one is `{last}`.",
                )

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        lobby: Pos | None = None,
        start: Pos | None = None,
        *,
        name: str = "",
        markers: Markers = (),
        commands: bool = False,
    ) -> Plot:
        """Reads a `.nbt`, `.schem` or `.litematic` file, whose path counts from the game's folder.

        The signs `[lobby]` and `[start]` can stand for those positions. With `commands`, the map's commands may run.

        The default `name` is made from the file's, so `sky_high.schem` is "Sky high", and 32 letters are kept. The
        format is told from the contents. Places that a structure leaves out are air, and of several palettes the
        first is used.
        """
        if not isinstance(path, str | os.PathLike):
            raise CompileError(f"a map is loaded from a path, and not {path!r}", 'Write `Plot.load("island.schem")`.')
        found = map_files.game_folder() / path
        blocks, contents = map_files.read(found, commands=commands)
        file, points = _File(found, blocks, _digest_of(contents, bool(commands))), (lobby, start)
        words = " ".join(map_files.shown(found.stem).replace("_", " ").replace("-", " ").split())[:_LONGEST_NAME]
        name = name or words[:1].upper()[:1] + words[1:] or "Map"
        return cls(*blocks.size, (), *points, name=name, markers=markers, _file=file)  # type: ignore[arg-type]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes it as a `.schem` file, or as a structure, `.nbt`. Its lobby, start and markers become signs.

        The path counts from the current folder. A structure is larger, and slower to load.
        """
        signs = list(self._coded_signs)
        for point in ("lobby", "start"):
            place = getattr(self, point)
            if place is not None and not any(sign[:2] == (point, place._block()) for sign in self._signs):
                signs.append(Marker(point, place._block(), 0))
        map_files.write(Path(path), self._blocks, signs)

    @property
    def _title(self) -> str:
        """What errors call it."""
        return (
            map_files.shown(self._file.path) if self._file else f"the plot `{self.name}`" if self.name else "the plot"
        )

    @property
    def _key(self) -> str:
        """What worlds know it by."""
        return marker_name(self._file.path.stem if self._file else self.name)

    @property
    def _coded_signs(self) -> tuple[Marker, ...]:
        return tuple(Marker(marker_name(name), place._block(), sum(yaw)) for name, place, *yaw in self.markers)

    @property
    def _signs(self) -> tuple[Marker, ...]:
        """A file's, by x, z and y, and then those of `markers` as they are listed."""
        return (*(self._file.blocks.other_signs if self._file else ()), *self._coded_signs)

    def _without_signs(self, names: Collection[str]) -> Plot:
        if not self._file:
            return self
        blocks = with_markers(self._file.blocks, names)
        digest = _digest_of(self._file.digest, sorted({sign.position for sign in blocks.markers}))
        return replace(self, _file=_File(self._file.path, blocks, digest))

    @cached_property
    def _blocks(self) -> BlockMap:
        boxes = ((placed_block(block), low._block(), high._block()) for block, low, high in self.blueprint)
        return self._file.blocks if self._file else BlockMap.from_boxes(boxes, (self.width, self.height, self.depth))

    @cached_property
    def _digest(self) -> str:
        """Sixteen hexadecimal digits. Worlds keep them, so they depend on nothing but what the author gave."""
        boxes = [(str(block), low._block(), high._block()) for block, low, high in self.blueprint]
        return self._file.digest if self._file else _digest_of(self.width, self.height, self.depth, boxes)

    def _holds(self, place: Pos) -> bool:
        return 0 <= place.x < self.width and 0 <= place.y < self.height and 0 <= place.z < self.depth


def _digest_of(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def _checked(markers: Any) -> Markers:
    hint = 'Write them like `markers=[("chest", Pos(1, 1, 1)), ("start", Pos(4, 1, 4), 90)]`.'
    if isinstance(markers, str | dict) or not hasattr(markers, "__iter__"):
        raise CompileError(f"a plot's markers are a list, and not {markers!r}", hint)
    for marker in (listed := tuple(markers)):
        match marker:
            case (str(name), Pos()) | (str(name), Pos(), int() | float()):
                if not marker_name(name).replace("_", "").isalnum():
                    raise CompileError(f"{name!r} cannot name a marker", "Use letters, digits and `_`.", subject=name)
            case _:
                raise CompileError(f"a marker is a name, a position and perhaps a yaw, and not {marker!r}", hint)
    return listed


def require_position(place: object) -> None:
    if not isinstance(place, Pos):
        numbers = place if isinstance(place, tuple) and len(place) == 3 else (1, 1, 1)
        raise CompileError(f"a place on a plot is a `Pos`, and not {place!r}", f"Write `Pos{numbers}`.")


def _walls(block: BlockId, low: int, high: int, bottom: int, top: int) -> Blueprint:
    sides = ((low, low, high, low), (low, high, high, high), (low, low, low, high), (high, low, high, high))
    return tuple((block, Pos(x0, bottom, z0), Pos(x1, top, z1)) for x0, z0, x1, z1 in sides)


COURTYARD = Plot(
    width=41,
    height=12,
    depth=41,
    blueprint=(
        ("moss_block", Pos(0, 0, 0), Pos(40, 0, 40)),
        ("light", Pos(1, 4, 1), Pos(39, 4, 39)),  # No monster spawns under it.
        *_walls("stone_bricks", 0, 40, 1, 2),
        *_walls("barrier", 0, 40, 3, 11),
        *(("mossy_cobblestone", Pos(x, 1, z), Pos(x + 4, 3, z + 4)) for x in (7, 29) for z in (7, 29)),
        *(("oak_planks", Pos(16, 1, z), Pos(24, 2, z)) for z in (9, 31)),
        *(("oak_planks", Pos(x, 1, 16), Pos(x, 2, 24)) for x in (9, 31)),
        ("glass", Pos(15, 8, 15), Pos(25, 8, 25)),
        *_walls("glass", 15, 25, 9, 11),
    ),
    lobby=Pos(20, 9, 20),
    start=Pos(20, 1, 20),
    name="Courtyard",
)
