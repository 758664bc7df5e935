"""An arena's blocks: building a plot, saving a map, and putting it back after each round."""

from enum import Enum
from typing import TYPE_CHECKING, Any

from mgc import Spot, State, cancel, saved, sleep, start, until
from mgc.kit.arena.landmarks import Landmark
from mgc.kit.arena.sky_sites import FLOOR, TALLEST, Search, Sky, explain
from mgc.kit.arena.upkeep import Grounds
from mgc.kit.common.members import refuse
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.sites import Use, survey
from mgc.lowlevel import change, instance_number, query, shared

if TYPE_CHECKING:
    from mgc.kit.arena.map_choice import MapPicker
    from mgc.kit.arena.plot_places import PlotPlaces
    from mgc.kit.arena.plots import Plot
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_FLAG = "minecraft:structure_void"
"""It lies under a backup while its map is in use. A crash can take scores back to before a round, and not blocks."""


class Job(Enum):
    NONE = 0
    BUILD = 1
    SAVE = 2
    RESTORE = 3
    ERASE = 4
    CHECK = 5
    REFRESH = 6
    """Brings the backup up to date as a lobby opens, so that only what happens from then on is undone."""


class Map(State):
    """Plots and backups go in the sky, far out, on sites that are claimed and hold nothing but air.

    Packs read the stored names of its fields from each other, and from builds that had more arenas.
    """

    job: Job = saved(Job.NONE)
    """Saved, so that a new build takes up what the last left half done."""
    played_on: bool = saved(False)
    owns_plot: bool = saved(False)
    owns_backup: bool = saved(False)
    is_saved: bool = saved(False)
    is_littered: bool = saved(False)
    is_all_air: bool = saved(False)
    is_checked: bool = saved(False)
    """False for a backup that the first release made, which another pack may have overwritten or erased."""
    choice: int = saved(0)

    def __init__(self, arena: Arena[Any]) -> None:
        super().__init__()
        self._arena, self.saves_plots = arena, arena.mode == "survival"
        self.points = (arena.lobby_point, arena.start_point)
        self.designs: tuple[Plot, ...] = ()
        self.landmarks: tuple[Landmark, ...] = ()
        self.names: tuple[str, ...] = ()
        """Those of the designs, if players are to see them."""
        self.places: PlotPlaces
        self.picker: MapPicker | None = None
        self.first_corner, self.second_corner = Spot(), Spot()
        self.plot, self.bounds, self.backup = Area(), Area(), Area()
        self.sky, self.grounds = Sky(), Grounds(arena, self.plot)

    @property
    def has_a_plot(self) -> bool:
        """Or is getting one."""
        return (self.owns_plot or self.job is Job.BUILD) and self.job is not Job.ERASE

    @property
    def is_changing(self) -> bool:
        return self.job is Job.BUILD

    def change_to(self, choice: int) -> None:
        self.choice = choice

    @property
    def busy(self) -> bool:
        """Whether the arena has to wait for its blocks before anyone can join."""
        return self.job is not Job.NONE and not self.grounds.in_use

    def begin(self, job: Job) -> None:
        cancel(self._work)
        self.job = job
        self.resume()

    def resume(self) -> None:
        # A sweep ends the watch, which has to last until a map that was played on is back.
        if self.job is not Job.NONE or (self.is_littered and not self.played_on):
            start(self._work())

    def recover(self) -> None:
        """On loading. The claims may be new to the world, or have gone with the registry."""
        if self.owns_plot:
            self.plot.claim(Use.SITE)
        if self.owns_backup:
            self.backup.claim(Use.SITE)
            self.bounds.claim(Use.GROUND)
        is_at_rest = not (self.busy or self.played_on or self.grounds.in_use)
        if is_at_rest and self.is_saved and (not self.is_checked or self.backup.meets(Use.LEFT, foreign=True)):
            self.job = Job.CHECK
        self.places.recover()
        self.resume()

    def open(self) -> None:
        """From the first player's joining."""
        fence, guard = self._arena._arena_fence, self._arena._arena_guard
        if not fence.holds_another_game():  # Its round would end up in this backup.
            if guard.needs_saving():
                self.is_saved, self.job = False, Job.SAVE
                self.bounds.cover(fence.area)
            elif self.is_saved:
                self.job = Job.REFRESH
        self.grounds.in_use = True
        self.follow_the_points()
        if guard.is_needed:
            cancel(guard.stand)
            start(guard.stand())

    @shared
    def follow_the_points(self) -> None:
        if self.grounds.in_use:
            self.grounds.is_ready = False
            start(self._work())

    def close(self) -> None:
        """While the players are still members, and before anything that is lit can blow up."""
        if self.grounds.in_use:
            cancel(self._work)
            if not self._arena.playing and self._arena._arena_fence.holds_another_game():
                self.played_on = False  # A mere lobby is no reason to undo that game's round under it.
        self.is_littered |= self.grounds.in_use or self.grounds.litter.is_watching
        self.grounds.in_use = self.grounds.is_ready = False
        if self.is_littered:
            self.grounds.clear()

    def put_back(self) -> None:
        if self.played_on:
            self.played_on = False
            self.begin(Job.RESTORE)
        self.resume()

    def take_a_site(self) -> Search:
        """For a new plot, which `Job.BUILD` then builds."""
        design, site = self.designs[0], self.sky.site
        search = self.sky.find(2 * instance_number(self), design.width, design.height, design.depth, True)
        if search is Search.FOUND:
            self.plot.place(site.x, FLOOR, site.z, design.width, design.height, design.depth)
            self.plot.claim(Use.SITE)
            self.owns_plot = True
        return search

    def save(self) -> bool:
        """Remembers the blocks between the corners, or else those of the plot."""
        first, second = self.first_corner, self.second_corner
        if first.placed and second.placed:
            widest = max(abs(first.x - second.x), abs(first.z - second.z))
            if first.dimension != second.dimension:
                return refuse("The two corners are in different dimensions.")
            if widest >= Area.WIDEST or abs(first.y - second.y) >= TALLEST:
                return refuse(t"A map is at most {Area.WIDEST} blocks wide and deep, and {TALLEST} high.")
            self.is_saved = False
            self.bounds.span(first, second)
        elif not self.owns_plot:
            return refuse("Set both corners of the map first.")
        self.begin(Job.SAVE)
        return True

    async def _work(self) -> None:
        with self:
            if self.job is not Job.NONE:
                survey()
            if self.job is Job.REFRESH and self._is_flagged():
                self.job = Job.RESTORE
            if self.job is Job.BUILD:
                await self._build()
            if self.job is Job.RESTORE or self.is_littered:
                await self.grounds.sweep(self.job is Job.RESTORE and not self.grounds.litter.is_watching)
            if self.job is Job.RESTORE and self.is_saved:
                await self._restore()
            if self.job is Job.CHECK:
                self._check()
            if self.job is Job.SAVE or self.job is Job.ERASE:
                await self._drop_backup()
            if self.job is Job.REFRESH or (self.job is Job.SAVE and self._find_a_site()):
                await self._back_up()
            elif self.job is Job.ERASE:
                await self._erase()
            if self.grounds.in_use and self.is_saved:
                self.played_on = True
                self._set_flag(True)
            self.job, self.is_littered = Job.NONE, False
        await self.grounds.attend()

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        for area in (self.plot, self.bounds, self.backup):
            area.close()

    async def _build(self) -> None:
        design, plot = self.designs[0], self.plot
        if not self.owns_plot:
            await sleep(2)  # By then it runs in the server's tick, which has noticed where the border is.
            if (search := self.take_a_site()) is not Search.FOUND:
                self._arena.exists = False
                explain("The arena could not be made.", search)
                return
        await plot.load()
        plot.build(design.blueprint)
        self.bounds.cover(plot)
        self.places.furnish()
        await until(lambda: not self.sky.border.is_busy)
        self.job = Job.SAVE if self.saves_plots else Job.NONE

    async def _restore(self) -> None:
        if self._backup_is_gone():
            self.job = Job.SAVE
        else:
            await self.backup.copy_to(self.bounds)
            self.grounds.clear()
            self._set_flag(False)
            self.job = Job.CHECK

    def _is_flagged(self) -> bool:
        self.backup.hold()
        return query(t"execute if block ~ ~-1 ~ {_FLAG:raw}", context=self.backup.corner) > 0

    @shared
    def _set_flag(self, is_raised: bool) -> None:
        self.backup.hold()
        if is_raised:
            change(t"setblock ~ ~-1 ~ {_FLAG:raw} keep", context=self.backup.corner)
        else:
            change(t"fill ~ ~-1 ~ ~ ~-1 ~ minecraft:air replace {_FLAG:raw}", context=self.backup.corner)

    @shared
    def _backup_is_gone(self) -> bool:
        """A crash can bring back the scores from before it was erased. Copying it would turn the map into air."""
        return not self.is_all_air and self.backup.is_empty()

    def _check(self) -> None:
        """Saves the map afresh, as it stands between rounds, if its backup is shared with another pack or is gone."""
        is_lost = self.backup.meets(Use.LEFT, foreign=True) or (not self.is_checked and self._backup_is_gone())
        self.job, self.is_checked = Job.SAVE if is_lost else Job.NONE, True

    async def _drop_backup(self) -> None:
        self.is_saved = False
        if self.owns_backup:
            self._set_flag(False)
            await self.backup.vacate()
            self.backup.close()
            self.owns_backup = False

    def _find_a_site(self) -> bool:
        bounds, site = self.bounds, self.sky.site
        bounds.give_up()
        bounds.claim(Use.GROUND)
        search = self.sky.find(2 * instance_number(self) + 1, bounds.width, bounds.height, bounds.depth, False)
        if search is not Search.FOUND:
            explain("The map could not be saved.", search)
            return False
        self.backup.cover(site)
        self.backup.claim(Use.SITE)
        self.owns_backup = True
        return True

    async def _back_up(self) -> None:
        await self.bounds.copy_to(self.backup)
        self.is_saved = self.is_checked = True
        self.is_all_air = self.backup.is_empty()

    async def _erase(self) -> None:
        if self.owns_plot:
            await self.plot.vacate()
            self.owns_plot = False
        self.bounds.give_up()
        self.bounds.forget()
        self.first_corner.placed = self.second_corner.placed = False
