"""Buildings that a game puts into the world for a while. What they replace is kept, and put back."""

import re
import zlib
from collections.abc import Sequence
from contextlib import AbstractContextManager
from string.templatelib import Template

from mgc.lang.places import Pos
from mgc.lang.players import Group, Player
from mgc.lang.primitives import start
from mgc.lang.state import State, option, saved
from mgc.lang.waiting import every, until
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.blueprints import Blueprint, require_blueprint, steps_of
from mgc.lib.blocks.crews import Crew
from mgc.lib.blocks.sites import Use, survey
from mgc.lib.entities.decorations import TURN_TICKS, Decoration
from mgc.lowlevel import CompileError, change, current_game, namespace, shared

__library__ = "inline"

_SKY, _TALLEST = 256, 64
_SITES_TRIED, _ROWS, _SITE_SPACING = 16, 1000, 256


class Structure(State):
    """A `Structure` is a blueprint that the game can build in the overworld, and remove again.

    Players who are sent to it arrive at `entrance`, counted from its lowest corner.

    Its fields are saved, and `build` and `remove` can be cut short and run again, also by a later build of the game.
    """

    stands: bool = saved(False)
    """Is True while any of it is in the world."""
    _has_backup: bool = saved(False)
    _is_busy: bool = False

    def __init__(self, key: str, blueprint: Blueprint, entrance: Pos, decorations: Sequence[Decoration] = ()) -> None:
        if not isinstance(key, str) or not re.fullmatch(r"[a-z0-9_]+", key):
            raise CompileError(f"{key!r} cannot name a structure", "Use a-z, 0-9 and `_`, like `lobby`.")
        super().__init__(key)
        self._blueprint, self._entrance, self._decorations = blueprint, entrance, tuple(decorations)
        self._size = _size_of(blueprint)
        self._tag = f"{current_game().namespace}.{key}"
        self._site, self._backup = Area(f"{key}.site"), Area(f"{key}.backup")
        self._crew = Crew(f"{key}.crew")
        doc = "Where the blocks that structures replace are kept, in the sky"
        self._backups_x, first_row = (
            option(f"backups_{axis}", 1_000_000, min=-29_000_000, max=29_000_000, doc=doc) for axis in "xz"
        )
        self._backups_z = first_row + zlib.crc32(self._tag.encode()) % _ROWS * _SITE_SPACING
        current_game().on_load(self._claim)
        current_game().before_uninstall(self._is_cleared_away, last=True)

    def _is_cleared_away(self) -> bool:
        if self.stands or self._has_backup:
            start(self.remove())
        return not (self.stands or self._has_backup)

    def _claim(self) -> None:
        if self.stands:
            self._site.claim(Use.GROUND)
        if self._has_backup:
            self._backup.claim(Use.SITE)

    async def build(self, x: int, y: int, z: int) -> bool:
        """Builds it with its floor at `y`, centred on `x, z`, and keeps it loaded.

        It gives False if the old blocks cannot be kept, or if a plot or a backup is there.
        """
        await until(lambda: not self._is_busy)
        self._is_busy = True
        try:
            return await self._build(x, y, z)
        finally:
            self._is_busy = False

    async def remove(self) -> None:
        """Takes it away, and puts back the blocks that were there, with their contents."""
        await until(lambda: not self._is_busy)
        self._is_busy = True
        try:
            await self._remove()
        finally:
            self._is_busy = False

    async def _build(self, x: int, y: int, z: int) -> bool:
        site, (width, height, depth) = self._site, self._size
        west, north = x - width // 2, z - depth // 2
        is_there = site.x == west and site.y == y and site.z == north
        if not (self.stands and is_there and site.width == width and site.height == height and site.depth == depth):
            await self._remove()
            site.place(west, y, north, width, height, depth)
            survey()
            if site.meets(Use.SITE):
                return False
            site.claim(Use.GROUND)
            if not (await self._crew.is_empty(site) or await self._back_up()):
                site.give_up()
                self._crew.close()
                return False
            self.stands = True
        await self._crew.build(site, *steps_of(self._blueprint))
        self._take_down_decorations()
        for number, decoration in enumerate(self._decorations):
            data, at = decoration._data(self._tag, f"{self._tag}.{number}"), decoration.at
            change(t"summon minecraft:item_display ~{at.x} ~{at.y} ~{at.z} {data:raw}", context=site.corner)
        return True

    async def _remove(self) -> None:
        if self.stands:
            if self._has_backup:
                await self._crew.copy(self._backup, self._site)
            else:
                await self._crew.erase(self._site)
            self._take_down_decorations()
            self.stands = False
        self._site.give_up()
        if self._has_backup:
            self._backup.claim(Use.LEFT)
            await self._crew.erase(self._backup)
            self._backup.note_as_erased()
            self._has_backup = False
        self._backup.give_up()
        self._crew.close()

    def _context(self) -> Template:
        at = self._entrance
        return t"{self._site.corner:raw} positioned ~{at.x} ~{at.y} ~{at.z}"

    def keep_in[P: Player](self, group: Group[P]) -> None:
        """Brings back to the entrance those who are not within its outer blocks."""
        if group:
            change(t"tag {group} add {namespace()}.strayed")
            self._fetch_strays()

    def spinning(self) -> AbstractContextManager[None]:
        """Turns the decorations, inside its `with` block."""
        return every(TURN_TICKS, self._turn)

    @shared
    def _fetch_strays(self) -> None:
        site, (width, height, depth), tag = self._site, self._size, f"{namespace()}.strayed"
        inside = t"dx={max(width - 3, 0)},dy={max(height - 3, 0)},dz={max(depth - 3, 0)}"
        change(t"tag @a[{inside:raw}] remove {tag}", context=t"{site.corner:raw} positioned ~0.5 ~1 ~0.5")
        at = self._entrance
        change(t"tp @a[tag={tag}] ~{at.x} ~{at.y} ~{at.z}", context=site.corner)
        change(t"tp @s @s", context=t"as @a[tag={tag}]")  # After `~` alone they would fall on, through a thin floor.
        change(t"tag @a remove {tag}")

    def _turn(self) -> None:
        for number, decoration in enumerate(self._decorations):
            if decoration.spin:
                each = t"as @e[type=minecraft:item_display,tag={self._tag}.{number},limit=1] at @s"
                change(t"tp @s ~ ~ ~ ~{decoration.spin} ~", context=each)

    def _take_down_decorations(self) -> None:
        change(t"kill @e[type=minecraft:item_display,tag={self._tag}]")

    async def _back_up(self) -> bool:
        for number in range(_SITES_TRIED):
            self._backup.place(self._backups_x + number * _SITE_SPACING, _SKY, self._backups_z, *self._size)
            if not self._backup.meets(Use.GROUND):
                self._backup.claim(Use.SITE)
                self._has_backup = await self._crew.is_empty(self._backup)
                if self._has_backup:
                    await self._crew.copy(self._site, self._backup)
                else:
                    self._backup.give_up()
                self._crew.close()
                if self._has_backup:
                    return True
        return False


def _size_of(blueprint: Blueprint) -> tuple[int, int, int]:
    require_blueprint(blueprint)
    corners = [(corner.x, corner.y, corner.z) for _, *both in blueprint for corner in both]
    if not corners or min(map(min, corners)) < 0:
        raise CompileError(
            "a blueprint needs a box, and counts up from 0", 'Write `(("stone", Pos(0, 0, 0), Pos(4, 0, 4)),)`.'
        )
    width, height, depth = (int(max(axis)) + 1 for axis in zip(*corners, strict=True))
    if max(width, depth) > Area.WIDEST or height > _TALLEST:
        raise CompileError(f"a structure is at most {Area.WIDEST} blocks wide and deep, and {_TALLEST} high")
    return width, height, depth
