"""Finds and claims the sites of an arena's plot and backup, and those that a crash has left without a claim."""

from enum import Enum
from typing import TYPE_CHECKING

from mgc import State, players, saved, sleep
from mgc.kit.arena.designs import UNFINISHED
from mgc.kit.arena.sky_sites import Search, floor_for
from mgc.lib.blocks import pasting, site_stones
from mgc.lib.blocks.sites import Use
from mgc.lowlevel import instance_number, shared

if TYPE_CHECKING:
    from mgc.kit.arena.maps import Map

__library__ = "shared"

_ROWS, _EMPTY_SITES_SEEN = 4, 2
"""An arena has rows for small and large plots and backups. Each takes the first free site in its row."""


class Job(Enum):
    NONE = 0
    BUILD = 1
    SAVE = 2
    RESTORE = 3
    ERASE = 4
    CHECK = 5
    REFRESH = 6
    """Brings the backup up to date as a lobby opens, so that only what happens from then on is undone."""
    SEEK = 7
    """Looks for plots and backups that a crash has left, and erases them."""


class Sites(State):
    search: Search = Search.FOUND
    may_have_orphans: bool = saved(False)
    """A crash leaves no trace in the scores, so this holds after any start of the server."""
    _is_installed: bool = saved(False)
    _is_adopted: bool = False
    _is_marked: bool = saved(False)
    """Whether the plot's stone has been given the number of its design."""

    def __init__(self, blocks: Map) -> None:
        super().__init__()
        self._map = blocks

    def note_a_load(self) -> None:
        self.may_have_orphans |= self._is_installed and not players()
        self._is_installed = True

    def check_for_room(self) -> Search:
        """Tells of what plainly hinders a new plot. `Job.BUILD` finds its site, and reports any other hindrance."""
        self._map.sky.look_from_here()
        search = self._look_for_one(True, 0)
        return Search.FOUND if search is Search.UNFINISHED else search

    @shared
    def _look_for_one(self, is_for_play: bool, obstacles: int) -> Search:
        blocks = self._map
        width, height, depth = blocks.bounds.width, blocks.bounds.height, blocks.bounds.depth
        if is_for_play:
            width, height, depth = blocks._wanted.width, blocks._wanted.height, blocks._wanted.depth
        elif blocks.has_a_margin:
            width, height, depth = blocks.margin.area.width, blocks.margin.area.height, blocks.margin.area.depth
        row = 2 * instance_number(self) + 1 - is_for_play
        return blocks.sky.find(row, width, height, depth, is_for_play, obstacles)

    async def settle(self, is_for_play: bool) -> bool:
        """Finds empty sky for the plot and its margin, or else for the backup.

        If it fails, `search` says why. It is `FOUND` for a site that a crash has left, which has to be cleared first.
        """
        blocks, site, obstacles = self._map, self._map.sky.site, 0
        while True:
            self.give_up_empty_claims()
            await sleep(1)  # By then it runs in the server's tick, which knows a place inside the border.
            self.search = self._look_for_one(is_for_play, obstacles)
            if self.search is Search.FOUND:
                self._claim(is_for_play)
                x, z, size = site.x, site.z, site_stones.packed(site.width, site.height, site.depth)
                if blocks.needs_a_margin and is_for_play and blocks.margin.area.placed:
                    site.cover(blocks.margin.area)
                is_empty = await blocks._crew.is_empty(site)
                if self._adopt(is_for_play, x, z, size, is_empty):
                    return not self._is_adopted
                blocks._crew.close()
                obstacles += 1
            elif self.search is not Search.UNFINISHED:
                return False

    @shared
    def _adopt(self, is_for_play: bool, x: int, z: int, size: int, is_empty: bool) -> bool:
        """Takes the claimed site if it is empty. One that has a stone was left by a crash, and is taken as it was."""
        blocks = self._map
        found = site_stones.visit(x, z, size if is_empty else site_stones.LEAVE)
        self._is_adopted = False
        if found > 0:
            self.give_up_empty_claims()
            self._place(x, z, found)
            self._is_adopted = is_empty = not blocks.sky.site.meets(Use.GROUND)
            if is_empty:
                self._claim(is_for_play)
        blocks.owns_plot |= is_empty and is_for_play
        blocks.owns_backup |= is_empty and not is_for_play
        return is_empty

    async def adopt_an_orphan(self) -> bool:
        """As its backup. It looks where a new plot would go, which may be inside the border, and then in the rows."""
        blocks, site = self._map, self._map.sky.site
        for place in range(-1, _ROWS * _EMPTY_SITES_SEEN):
            if place < 0:
                await sleep(1)
                while self._look_for_one(True, 0) is Search.UNFINISHED:
                    await sleep(1)
            else:
                blocks.sky.go_to(2 * instance_number(self) + place % 2, place % _ROWS >= 2, place // _ROWS)
            x, z = site.x, site.z
            site.width = site.height = site.depth = 1
            await blocks._crew.is_empty(site)
            if self._adopt(False, x, z, 0, False):
                return True
        self.may_have_orphans = False
        return False

    def _place(self, x: int, z: int, size: int) -> None:
        width, height, depth = site_stones.unpacked(size)
        self._map.sky.site.place(x, floor_for(height), z, width, height, depth)

    @shared
    def _claim(self, is_for_play: bool) -> None:
        blocks = self._map
        if is_for_play:
            blocks.plot.cover(blocks.sky.site)
            blocks.plot.claim(Use.SITE)
            blocks.built = UNFINISHED
            pasting.forget(blocks._crew)
            self.claim_a_margin()
        else:
            blocks.backup.cover(blocks.sky.site)
            blocks.backup.claim(Use.SITE)

    def claim_a_margin(self) -> None:
        blocks = self._map
        if blocks.needs_a_margin:
            blocks.bounds.give_up()
            blocks.margin.claim(blocks.margin.has_sides or blocks.sky.has_room_for_gaps(blocks.plot))

    @shared
    def give_up_empty_claims(self) -> None:
        """A site is claimed while it is looked at. The map's own claim keeps a new backup off it."""
        blocks = self._map
        if not blocks.owns_plot:
            blocks.plot.give_up()
            blocks.margin.area.give_up()  # An earlier build may have had one.
            if blocks.needs_a_margin:
                blocks.margin.area.forget()
        if not blocks.owns_backup:
            blocks.backup.give_up()
        if blocks.job is Job.SAVE:
            blocks.bounds.give_up()
            blocks.bounds.claim(Use.GROUND)

    def mark_the_plot(self) -> None:
        """With what it holds now. Its chunks are loaded."""
        blocks = self._map
        self._is_marked = blocks._wanted.are_several and site_stones.mark(blocks.plot.x, blocks.plot.z, blocks.built)

    async def notice_a_later_plot(self) -> None:
        """A crash can undo a whole change of map in the scores alone. The plot then takes the size on its stone."""
        blocks, plot = self._map, self._map.plot
        await blocks.grounds.load()
        size = site_stones.visit(plot.x, plot.z, site_stones.LEAVE)
        is_resized = size > 0 and size != site_stones.packed(plot.width, plot.height, plot.depth)
        if is_resized:
            self._place(plot.x, plot.z, size)
            self._claim(True)
            blocks.is_saved = False
        is_whole = self._is_marked and blocks.built != UNFINISHED
        if is_resized or (is_whole and not site_stones.has_mark(plot.x, plot.z, blocks.built)):
            blocks.built = UNFINISHED
            pasting.forget(blocks._crew)
            if blocks.job is not Job.ERASE:
                blocks.job = Job.BUILD

    def notice_a_later_backup(self) -> None:
        blocks, backup = self._map, self._map.backup
        size = site_stones.visit(backup.x, backup.z, site_stones.LEAVE)
        if size > 0 and size != site_stones.packed(backup.width, backup.height, backup.depth):
            self._place(backup.x, backup.z, size)
            self._claim(False)
            blocks.is_saved = False
            if blocks.job is not Job.ERASE and blocks.job is not Job.BUILD:
                blocks.job = Job.SAVE
