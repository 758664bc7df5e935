"""The long jobs on an arena's blocks: building a plot, saving a map, putting it back, and erasing."""

from typing import TYPE_CHECKING

from mgc import State, until
from mgc.kit.arena.designs import UNFINISHED
from mgc.kit.arena.map_sites import Job
from mgc.kit.arena.margins import BELOW
from mgc.kit.arena.sky_sites import Search, explain
from mgc.lib.blocks import held_by_entities, pasting, site_stones
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.sites import Use, survey
from mgc.lowlevel import change, query, shared

if TYPE_CHECKING:
    from mgc.kit.arena.maps import Map

__library__ = "shared"

_FLAG = "minecraft:structure_void"
"""It lies under a backup while its map is in use. A crash can take scores back to before a round, and not blocks."""
_MOST_PASSES = 3
"""Water and fire spread while a map is put back. A map with a running clock never stays the same."""


class Jobs(State):
    def __init__(self, blocks: Map) -> None:
        super().__init__()
        self._map = blocks

    @property
    def _covered(self) -> Area:
        """What the backup is a copy of, until the next search. Its size tells whether that is the plot's margin."""
        plot, backup, site = self._map.plot, self._map.backup, self._map.sky.site
        site.cover(self._map.bounds)
        if not backup.is_as_large_as(self._map.bounds):
            beside = (backup.width - plot.width) // 2
            site.place(plot.x - beside, plot.y - BELOW, plot.z - beside, backup.width, backup.height, backup.depth)
        return site

    async def do_one(self) -> None:
        """It leaves the next in the map's `job`. Each can be cut short anywhere, and begun again."""
        blocks, sites = self._map, self._map.sites
        if blocks.job is not Job.NONE:
            survey()
        await self._clear_the_way()
        relies_on_the_plot = blocks.job is not Job.NONE and blocks.job is not Job.RESTORE
        if blocks._wanted.are_several and blocks.owns_plot and relies_on_the_plot:
            await sites.notice_a_later_plot()
        if blocks.owns_backup and (blocks.job is not Job.NONE or blocks.grounds.in_use):
            is_empty = await blocks._crew.is_empty(blocks.backup)
            if blocks._wanted.are_several:
                sites.notice_a_later_backup()
            if (blocks.job is Job.REFRESH or blocks.job is Job.BUILD) and self._is_flagged():
                blocks.job = Job.RESTORE
                self._remove_forgotten_dams()
                return
            if blocks._arena._arena_spills and blocks.job is Job.ERASE and self._is_flagged():
                self._remove_forgotten_dams()
            await self._use_the_backup(is_empty)
        if blocks.job is Job.RESTORE:
            self._bring_back_entities()
        if blocks.job is Job.BUILD and blocks.owns_plot and blocks.built != UNFINISHED:
            await self._give_up_the_design()
        if blocks.owns_plot and (blocks.job is Job.BUILD or blocks.job is Job.ERASE):
            blocks._remove_entities()
        is_moving = blocks.job is Job.ERASE or (blocks.job is Job.BUILD and blocks.owns_plot and not blocks._fits)
        drops_backup = blocks.owns_backup and (blocks.job is Job.SAVE or blocks.job is Job.SEEK or is_moving)
        clears_plot = blocks.owns_plot and (is_moving or (blocks.job is Job.BUILD and not blocks._wanted.is_a_file))
        if drops_backup or clears_plot:
            await self._erase(drops_backup, is_moving)
            if drops_backup or is_moving:
                return
        if blocks.job is Job.ERASE:
            self._forget_the_map()
            if blocks._wanted.has_entities:
                held_by_entities.forget(blocks.plot)
        needs_a_site = blocks.job is Job.SAVE or (blocks.job is Job.BUILD and not blocks.owns_plot)
        if needs_a_site and not await sites.settle(blocks.job is Job.BUILD):
            self._do_without_room()
        elif blocks.job is Job.BUILD:
            await self._build()
        elif blocks.job is Job.REFRESH or blocks.job is Job.SAVE:
            await blocks._crew.copy(self._covered, blocks.backup)
            blocks.job, blocks.is_saved, blocks.is_all_air = Job.CHECK, True, True  # The check finds out the last.
        elif not (blocks.job is Job.SEEK and await sites.adopt_an_orphan()):
            blocks.job = Job.NONE

    def _remove_forgotten_dams(self) -> None:
        if spills := self._map._arena._arena_spills:
            spills.clear_up_after_a_crash()

    async def _clear_the_way(self) -> None:
        """A frame would drop from a wall that is missing for a while, so those that can be replaced go too."""
        blocks, grounds = self._map, self._map.grounds
        is_restoring = blocks.job is Job.RESTORE
        replaces_the_plot = blocks.owns_plot and (blocks.job is Job.BUILD or blocks.job is Job.ERASE)
        if is_restoring or blocks.is_littered or replaces_the_plot:
            await grounds.sweep(is_restoring and not grounds.litter.is_watching)
            blocks.is_littered = False
            if is_restoring and blocks.has_its_design:
                blocks._remove_entities()

    def _bring_back_entities(self) -> None:
        blocks = self._map
        blocks.renew_entities()
        if blocks._wanted.has_entities and blocks._knows_contents and not blocks.has_its_design:
            held_by_entities.refill(blocks.plot)

    async def _use_the_backup(self, is_empty: bool) -> None:
        blocks, backup = self._map, self._map.backup
        if blocks.has_a_margin and blocks.job is Job.ERASE and blocks.is_saved and not is_empty and self._is_flagged():
            await blocks._crew.copy(backup, self._covered)  # A crash has kept the last round from being undone.
        if blocks.job is Job.REFRESH:
            fits = backup.is_as_large_as(blocks.bounds)
            if blocks.has_a_margin:
                fits = backup.is_as_large_as(blocks.margin.area)
            if not fits:
                blocks.job = Job.SAVE
        if blocks.is_saved and (blocks.job is Job.RESTORE or blocks.job is Job.CHECK):
            await self._restore(is_empty)

    async def _give_up_the_design(self) -> None:
        """Unless someone has stored things on the plot. The arena then stays on the map that it has."""
        blocks = self._map
        blocks._note_contents()
        await blocks.things.look()
        if not blocks.things.are_found:
            blocks.built = UNFINISHED
            blocks.sites.mark_the_plot()
            return
        if blocks.picker:
            blocks.picker.stay()
        blocks._has_lost_its_design = blocks.built != blocks._wanted.number
        blocks.renew_entities()
        blocks.job = Job.REFRESH if blocks.is_saved else Job.NONE

    async def _build(self) -> None:
        blocks = self._map
        blocks.built, blocks._has_lost_its_design = UNFINISHED, False
        await blocks._wanted.build(blocks._crew)
        if blocks._wanted.has_entities:
            blocks._replace_entities()
        await blocks.things.note_as_built()
        blocks.built, blocks._last_choice = blocks._wanted.number, blocks.choice
        blocks.sites.mark_the_plot()
        if not blocks.is_saved:
            blocks.bounds.cover(blocks.plot)
        blocks.places.furnish()
        if blocks._wanted.are_several and blocks.grounds.in_use:
            blocks._arena._arena_fence.measure()
            blocks._post_the_guard()
        await until(lambda: not blocks.sky.border.is_busy)
        blocks.job = Job.REFRESH if blocks.is_saved else Job.SAVE if blocks.saves_plots else Job.NONE

    def _do_without_room(self) -> None:
        blocks, search = self._map, self._map.sites.search
        if search is Search.FOUND:
            return
        if blocks.job is Job.SAVE:
            explain("The map could not be saved.", search)
            blocks.job = Job.NONE
            return
        if blocks._wanted.are_several and blocks.choice != blocks._last_choice:
            blocks.choice = blocks._last_choice
            explain("The next map could not be built.", search)
            return
        explain("The arena could not be made.", search)
        blocks._arena.exists, blocks.job = False, Job.NONE
        blocks.places.forget()

    async def _restore(self, is_empty: bool) -> None:
        """Has the map saved afresh instead, as it stands, if its backup is gone or is shared with another pack.

        A crash can bring back the scores from before a backup was erased. Copying it would turn the map into air.
        """
        blocks = self._map
        is_gone = is_empty and not blocks.is_all_air
        blocks.is_all_air &= is_empty
        if blocks.job is Job.RESTORE and not is_gone:
            for _ in range(_MOST_PASSES):
                await blocks._crew.copy(blocks.backup, self._covered)
                blocks.grounds.clear()
                if blocks._crew.found == 0:
                    break
            self.set_flag(False)
        blocks.is_checked = True
        if is_gone or blocks.backup.meets(Use.LEFT, foreign=True):
            blocks.job = Job.SAVE

    def _is_flagged(self) -> bool:
        return query(t"execute if block ~ ~-1 ~ {_FLAG:raw}", context=self._map.backup.corner) > 0

    @shared
    def set_flag(self, is_raised: bool) -> None:
        if is_raised:
            change(t"setblock ~ ~-1 ~ {_FLAG:raw} keep", context=self._map.backup.corner)
        else:
            change(t"fill ~ ~-1 ~ ~ ~-1 ~ minecraft:air replace {_FLAG:raw}", context=self._map.backup.corner)

    async def _erase(self, is_backup: bool, is_moving: bool) -> None:
        """The backup or else the plot, which keeps its site unless it is moving, and so the places set on it."""
        blocks, site = self._map, self._map.sky.site
        if blocks._wanted.has_entities and blocks.job is Job.SEEK:  # It may have been a plot.
            pasting.remove_entities(blocks.plot)
        if is_backup:
            blocks.is_saved = False
            self.set_flag(False)
            blocks.backup.claim(Use.LEFT)
            site.cover(blocks.backup)
        else:
            blocks.built = UNFINISHED
            pasting.forget(blocks._crew)
            blocks.plot.claim(Use.LEFT)
            site.cover(blocks.plot)
        x, z = site.x, site.z
        await blocks._crew.erase(site)
        site_stones.visit(x, z, site_stones.REMOVE if is_backup or is_moving else site_stones.LEAVE)
        if is_backup:
            blocks.backup.note_as_erased()
            blocks.owns_backup = False
        elif is_moving:
            blocks.plot.note_as_erased()
            blocks.owns_plot = False
            self._forget_the_map()
        else:
            blocks.plot.claim(Use.SITE)

    @shared
    def _forget_the_map(self) -> None:
        blocks = self._map
        blocks.sites.give_up_empty_claims()
        blocks.bounds.give_up()
        blocks.bounds.forget()
        blocks.first_corner.placed = blocks.second_corner.placed = False
