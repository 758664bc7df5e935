"""An arena's blocks: building a plot, saving a map, and putting it back after each round."""

from enum import Enum
from typing import TYPE_CHECKING, Any

from mgc import Spot, State, Text, cancel, players, saved, sleep, start, until
from mgc.kit.arena.designs import Designs
from mgc.kit.arena.game_traits import changes_its_map, lets_players_build
from mgc.kit.arena.landmarks import Landmark
from mgc.kit.arena.margins import BELOW, BESIDE, Margin
from mgc.kit.arena.sky_sites import TALLEST, Search, Sky, explain, floor_for
from mgc.kit.arena.upkeep import Grounds, keeps_backup_loaded
from mgc.kit.common.members import refuse
from mgc.lib.blocks import held_by_entities, pasting, site_stones
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.crews import Crew
from mgc.lib.blocks.sites import Use, survey
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lowlevel import change, instance_number, is_required, query, shared

if TYPE_CHECKING:
    from mgc.kit.arena.known_maps import KnownMaps
    from mgc.kit.arena.map_choice import MapPicker
    from mgc.kit.arena.plot_places import PlotPlaces
    from mgc.kit.arena.plots import Plot
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_FLAG = "minecraft:structure_void"
"""It lies under a backup while its map is in use. A crash can take scores back to before a round, and not blocks."""
_UNKNOWN, _UNFINISHED = 0, -1
_MOST_PASSES = 3
"""Water and fire spread while a map is put back. A map with a running clock never stays the same."""
_LONG_JOB, _BETWEEN_REPORTS = 20, 10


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
    """Which of `designs` the plot should hold."""
    built: int = saved(_UNKNOWN)
    """The number of the design that it does hold. The first release kept none."""
    _last_choice: int = saved(0)
    _has_lost_its_design: bool = saved(False)
    _search: Search = Search.FOUND
    _is_adopted: bool = False
    _knows_contents: bool = saved(False)
    """Whether what the map's entities hold has been noted since anyone outside a game could change it."""

    def __init__(self, arena: Arena[Any]) -> None:
        super().__init__()
        self._arena = arena
        self.holds_loot = False
        """Only a saved map keeps bystanders from its chests."""
        self.designs: tuple[Plot, ...] = ()
        self.landmarks: tuple[Landmark, ...] = ()
        self.names: tuple[str, ...] = ()
        """Those of the designs, if players are to see them."""
        self.known: KnownMaps
        self.places: PlotPlaces
        self.picker: MapPicker | None = None
        self.first_corner, self.second_corner = Spot(), Spot()
        self.plot, self.bounds, self.backup = Area(), Area(), Area()
        self.sky, self.grounds = Sky(BESIDE * lets_players_build(type(arena))), Grounds(arena, self.plot)
        self.margin = Margin(self.plot)
        self._wanted = Designs(self)
        self._crew = Crew(each_tick=self._show_progress, prepare=self._wanted.list_tiles)

    @property
    def has_a_plot(self) -> bool:
        """Or is getting one."""
        return (self.owns_plot or self.job is Job.BUILD) and self.job is not Job.ERASE

    @property
    def busy(self) -> bool:
        """Whether the arena has to wait for its blocks before anyone can join."""
        if self.needs_a_margin and self.owns_plot and (self.job is Job.SAVE or self.job is Job.CHECK):
            return False  # It takes a while with the margin, and can go on while a lobby waits.
        return self.job is not Job.NONE and not self.grounds.in_use

    @property
    def needs_a_margin(self) -> bool:
        """A `Building` lets nobody build outside the plot."""
        return lets_players_build(type(self._arena)) and not is_required(keeps_backup_loaded)

    @property
    def has_a_margin(self) -> bool:
        return self.needs_a_margin and self.margin.surrounds(self.bounds)

    @property
    def _covered(self) -> Area:
        """What the backup is a copy of, until the next search. Its size tells whether that has a margin."""
        bounds, backup, site = self.bounds, self.backup, self.sky.site
        is_wider = backup.width > bounds.width
        x, y, z = bounds.x - BESIDE * is_wider, bounds.y - BELOW * is_wider, bounds.z - BESIDE * is_wider
        site.place(x, y, z, backup.width, backup.height, backup.depth)
        site.dimension = bounds.dimension
        return site

    @property
    def is_kept(self) -> bool:
        """Whether the plot holds a map that this build lacks. It stays as it is, until an admin chooses another."""
        return self._has_lost_its_design and self.built != _UNFINISHED

    @property
    def is_changing(self) -> bool:
        """Whether it has a plot, or is getting one, that does not hold the chosen design."""
        return (self.owns_plot or self.job is Job.BUILD) and self.built != self._wanted.number and not self.is_kept

    @property
    def would_change_under_a_lobby(self) -> bool:
        """A lobby keeps its map through a new build once that is saved for it, but not before."""
        if not self._wanted.has_files:
            return False
        is_saving = self.job is Job.SAVE or self.job is Job.REFRESH or self.job is Job.CHECK
        return is_saving and self.grounds.in_use and not self.played_on and self.is_changing

    @property
    def saves_plots(self) -> bool:
        is_changed_in_play = changes_its_map(type(self._arena)) or self.holds_loot
        return is_changed_in_play or self._wanted.has_files or is_required(keeps_backup_loaded)

    @property
    def progress(self) -> Text:
        return t"Its map is being made ready: {self._crew.activity}, {self._crew.percent}%."

    def _show_progress(self) -> None:
        arena, ticks = self._arena, self._crew.ticks
        if ticks >= _LONG_JOB and ticks % _BETWEEN_REPORTS == 0:
            admins = players().where(lambda p: p.is_admin and not PlayerStash.is_in_a_game(p))
            line = t"{arena.name:yellow}: working on the map, {self._crew.activity}, {self._crew.percent}%"
            admins.actionbar(line)
            arena.audience.actionbar(line)

    def begin(self, job: Job) -> None:
        cancel(self._work)
        self.job = job
        self.resume()

    def resume(self) -> None:
        if self.job is Job.NONE and not self.grounds.in_use:
            self._notice_a_change()
        # A sweep ends the watch, which has to last until a map that was played on is back.
        if self.job is not Job.NONE or (self.is_littered and not self.played_on):
            start(self._work())

    def _notice_a_change(self) -> None:
        if self.is_changing and not (self.played_on or self._arena.playing):
            self.job = Job.BUILD

    def change_to(self, choice: int) -> None:
        """Replaces the plot as soon as no round runs. A lobby's round waits for that."""
        self.choice = choice
        if self.is_changing and not self._arena.playing:
            self.grounds.keep_watch()  # The new watch takes whatever is unjudged for the world's.
            self.grounds.is_ready = False
            if self.job is Job.NONE or self.job is Job.BUILD:
                job, self.played_on = Job.RESTORE if self.played_on else Job.BUILD, False
                self.begin(job)
            self._post_the_guard()

    def distrust(self) -> None:
        """Has the plot built afresh. After a crash, it may hold a later design than the scores say."""
        if self.owns_plot and not self.grounds.in_use:
            self.built = _UNFINISHED
            pasting.forget(self._crew)

    def recover(self) -> None:
        """On loading. The claims may be new to the world, or have gone with the registry."""
        self._has_lost_its_design = self.owns_plot and not self.known.recognise() and self.job is not Job.BUILD
        if self.picker:
            self.picker.recover()
        if self.owns_plot:
            self.plot.claim(Use.SITE)
            self._claim_a_margin()
        if self.owns_backup:
            self.backup.claim(Use.SITE)
            self.bounds.claim(Use.GROUND)
        if self.job is Job.BUILD:
            cancel(self._work)  # The choice may be another by now.
        is_unnumbered = self.built == _UNKNOWN and self.job is not Job.BUILD and not self._has_lost_its_design
        if is_unnumbered and self._fits and not self._wanted.is_a_file:
            self.built = self._wanted.number
        is_at_rest = not (self.job is not Job.NONE or self.played_on or self.grounds.in_use)
        if is_at_rest and self.is_saved and (not self.is_checked or self.backup.meets(Use.LEFT, foreign=True)):
            self.job = Job.CHECK
        self.places.recover()
        self.resume()

    @property
    def _fits(self) -> bool:
        plot, wanted = self.plot, self._wanted
        return plot.width == wanted.width and plot.height == wanted.height and plot.depth == wanted.depth

    def open(self) -> None:
        """From the first player's joining."""
        fence, guard = self._arena._arena_fence, self._arena._arena_guard
        cancel(self._work)
        if not fence.holds_another_game():  # Its round would end up in this backup.
            if guard.needs_saving():
                self.is_saved, self.job = False, Job.SAVE
                self.bounds.cover(fence.area)
            elif self.is_saved:
                self.job = Job.REFRESH
            elif self.saves_plots and self.owns_plot:
                self.job = Job.SAVE
        self.grounds.in_use = True
        self.follow_the_points()
        self._post_the_guard()

    def _post_the_guard(self) -> None:
        guard = self._arena._arena_guard
        if self.grounds.in_use and (self.job is not Job.NONE or guard.is_needed):
            cancel(guard.stand)
            start(guard.stand())

    @shared
    def follow_the_points(self) -> None:
        if self.grounds.in_use:
            self.grounds.keep_watch()  # The new watch takes whatever is unjudged for the world's.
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

    @shared
    def renew_entities(self) -> None:
        """Those of the plot's design. Its chunks are loaded."""
        if self._wanted.has_entities and self.owns_plot and not (self.is_changing or self.is_kept):
            self._remove_entities()
            self._wanted.add_entities()
            self._knows_contents = self.grounds.in_use

    def _remove_entities(self) -> None:
        self._note_contents()
        self.grounds.has_bodies |= pasting.remove_entities(self.plot)
        if self._wanted.has_entities:
            held_by_entities.note_as_gone(self.plot)

    def _note_contents(self) -> None:
        if self._wanted.has_entities and not self._knows_contents:
            self._knows_contents = True
            held_by_entities.remember(self.plot)

    def take_a_site(self) -> Search:
        """Tells of what plainly hinders a new plot. `Job.BUILD` finds its site, and reports any other hindrance."""
        self.sky.look_from_here()
        search = self._look_for_a_site(True, 0)
        return Search.FOUND if search is Search.UNFINISHED else search

    @shared
    def _look_for_a_site(self, is_for_play: bool, obstacles: int) -> Search:
        width, height, depth = self.bounds.width, self.bounds.height, self.bounds.depth
        if is_for_play:
            width, height, depth = self._wanted.width, self._wanted.height, self._wanted.depth
        elif self.has_a_margin:
            width, height, depth = self.margin.area.width, self.margin.area.height, self.margin.area.depth
        return self.sky.find(2 * instance_number(self) + 1 - is_for_play, width, height, depth, is_for_play, obstacles)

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
        with self._crew:
            while True:
                await self._do_the_job()
                if self.job is Job.NONE:
                    self._notice_a_change()
                if self.job is Job.NONE and not self.is_littered:
                    break
            if self.grounds.in_use and self.is_saved:
                self.played_on = True
                self._set_flag(True)
            if self._wanted.has_entities and self.grounds.in_use:
                await self.grounds.load()
                self._note_contents()
            elif self._wanted.has_entities and not self.played_on:
                self._knows_contents = False
        await self.grounds.attend()

    async def _do_the_job(self) -> None:
        """It leaves the next in `job`. Each can be cut short anywhere, and begun again."""
        if self.job is not Job.NONE:
            survey()
        await self._clear_the_way()
        relies_on_the_plot = self.job is Job.REFRESH or self.job is Job.BUILD or self.job is Job.ERASE
        if self._wanted.are_several and self.owns_plot and relies_on_the_plot:
            await self._notice_a_later_plot()
        if self.owns_backup and (self.job is not Job.NONE or self.grounds.in_use):
            is_empty = await self._crew.is_empty(self.backup)
            if self._wanted.are_several:
                self._notice_a_later_backup()
            if (self.job is Job.REFRESH or self.job is Job.BUILD) and self._is_flagged():
                self.job = Job.RESTORE
                return
            if self.has_a_margin and self.job is Job.ERASE and self.is_saved and not is_empty and self._is_flagged():
                await self._crew.copy(self.backup, self._covered)  # A crash has kept the last round from being undone.
            if self.job is Job.REFRESH and self.backup.width != self.bounds.width + 2 * BESIDE * self.has_a_margin:
                self.job = Job.SAVE
            if self.is_saved and (self.job is Job.RESTORE or self.job is Job.CHECK):
                await self._restore(is_empty)
        if self.job is Job.RESTORE:
            self.renew_entities()
        is_moving = self.job is Job.ERASE or (self.job is Job.BUILD and self.owns_plot and not self._fits)
        drops_backup = self.owns_backup and (self.job is Job.SAVE or is_moving)
        clears_plot = self.owns_plot and (is_moving or (self.job is Job.BUILD and not self._wanted.is_a_file))
        if drops_backup or clears_plot:
            await self._erase(drops_backup, is_moving)
            if drops_backup or is_moving:
                return
        if self.job is Job.ERASE:
            self._forget_the_map()
            if self._wanted.has_entities:
                held_by_entities.forget(self.plot)
        needs_a_site = self.job is Job.SAVE or (self.job is Job.BUILD and not self.owns_plot)
        if needs_a_site and not await self._settle(self.job is Job.BUILD):
            self._do_without_room()
            return
        if self.job is Job.BUILD:
            await self._build()
        elif self.job is Job.REFRESH or self.job is Job.SAVE:
            await self._crew.copy(self._covered, self.backup)
            self.job, self.is_saved, self.is_all_air = Job.CHECK, True, True  # The check finds out about the last.
        else:
            self.job = Job.NONE

    async def _clear_the_way(self) -> None:
        """A frame would drop from a wall that is missing for a while, so the map's own entities go too."""
        changes_blocks = self.job is Job.RESTORE or self.job is Job.BUILD or self.job is Job.ERASE
        if self.job is Job.RESTORE or self.is_littered or (changes_blocks and self.owns_plot):
            await self.grounds.sweep(self.job is Job.RESTORE and not self.grounds.litter.is_watching)
            self.is_littered = False
            if changes_blocks and not (self.is_kept and self.job is Job.RESTORE):  # Nothing could replace them.
                self._remove_entities()

    async def _notice_a_later_plot(self) -> None:
        """A crash can undo a whole change of map in the scores alone. The plot then takes the size on its stone."""
        await self.grounds.load()
        plot = self.plot
        size = site_stones.visit(plot.x, plot.z, site_stones.LEAVE)
        if size > 0 and size != site_stones.packed(plot.width, plot.height, plot.depth):
            self._place_the_site(plot.x, plot.z, size)
            self._claim_the_site(True)
            self.built, self.is_saved = _UNFINISHED, False
            if self.job is not Job.ERASE:
                self.job = Job.BUILD

    def _notice_a_later_backup(self) -> None:
        backup = self.backup
        size = site_stones.visit(backup.x, backup.z, site_stones.LEAVE)
        if size > 0 and size != site_stones.packed(backup.width, backup.height, backup.depth):
            self._place_the_site(backup.x, backup.z, size)
            self._claim_the_site(False)
            self.is_saved = False
            if self.job is not Job.ERASE and self.job is not Job.BUILD:
                self.job = Job.SAVE

    def _place_the_site(self, x: int, z: int, size: int) -> None:
        width, height, depth = site_stones.unpacked(size)
        self.sky.site.place(x, floor_for(height), z, width, height, depth)

    def _adopt(self, is_for_play: bool, x: int, z: int, size: int, is_empty: bool) -> bool:
        """Takes the claimed site if it is empty. One that has a stone was left by a crash, and is taken as it was."""
        found = site_stones.visit(x, z, size if is_empty else site_stones.LEAVE)
        self._is_adopted = False
        if found > 0:
            self._give_up_empty_claims()
            self._place_the_site(x, z, found)
            self._is_adopted = is_empty = not self.sky.site.meets(Use.GROUND)
            if is_empty:
                self._claim_the_site(is_for_play)
        self.owns_plot |= is_empty and is_for_play
        self.owns_backup |= is_empty and not is_for_play
        return is_empty

    async def _settle(self, is_for_play: bool) -> bool:
        """Finds empty sky for the plot, or else for the backup.

        If it fails, `_search` says why. It is `FOUND` for a site that a crash has left, which has to be cleared first.
        """
        obstacles = 0
        while True:
            self._give_up_empty_claims()
            await sleep(1)  # By then it runs in the server's tick, which knows a place inside the border.
            self._search = self._look_for_a_site(is_for_play, obstacles)
            if self._search is Search.FOUND:
                self._claim_the_site(is_for_play)
                site = self.sky.site
                x, z, size = site.x, site.z, site_stones.packed(site.width, site.height, site.depth)
                is_empty = await self._crew.is_empty(site)
                if self._adopt(is_for_play, x, z, size, is_empty):
                    return not self._is_adopted
                self._crew.close()
                obstacles += 1
            elif self._search is not Search.UNFINISHED:
                return False

    @shared
    def _claim_the_site(self, is_for_play: bool) -> None:
        if is_for_play:
            self.plot.cover(self.sky.site)
            self.plot.claim(Use.SITE)
            self.built = _UNFINISHED
            pasting.forget(self._crew)
            self._claim_a_margin()
        else:
            self.backup.cover(self.sky.site)
            self.backup.claim(Use.SITE)

    def _claim_a_margin(self) -> None:
        if self.needs_a_margin and (self.margin.area.placed or self.sky.has_room_for_gaps(self.plot)):
            self.bounds.give_up()
            self.margin.claim()

    @shared
    def _give_up_empty_claims(self) -> None:
        """A site is claimed while it is looked at. The map's own claim keeps a new backup off it."""
        if not self.owns_plot:
            self.plot.give_up()
            self.margin.area.give_up()  # An earlier build may have had one.
            if self.needs_a_margin:
                self.margin.area.forget()
        if not self.owns_backup:
            self.backup.give_up()
        if self.job is Job.SAVE:
            self.bounds.give_up()
            self.bounds.claim(Use.GROUND)

    async def _build(self) -> None:
        self.built, self._has_lost_its_design = _UNFINISHED, False
        await self._wanted.build(self._crew)
        self.built, self._last_choice = self._wanted.number, self.choice
        if not self.is_saved:
            self.bounds.cover(self.plot)
        self.places.furnish()
        self.renew_entities()
        if self._wanted.are_several and self.grounds.in_use:
            self._arena._arena_fence.measure()
            self._post_the_guard()
        await until(lambda: not self.sky.border.is_busy)
        self.job = Job.REFRESH if self.is_saved else Job.SAVE if self.saves_plots else Job.NONE

    def _do_without_room(self) -> None:
        if self._search is Search.FOUND:
            return
        if self.job is Job.SAVE:
            explain("The map could not be saved.", self._search)
            self.job = Job.NONE
            return
        if self._wanted.are_several and self.choice != self._last_choice:
            self.choice = self._last_choice
            explain("The next map could not be built.", self._search)
            return
        explain("The arena could not be made.", self._search)
        self._arena.exists, self.job = False, Job.NONE
        self.places.forget()

    async def _restore(self, is_empty: bool) -> None:
        """Has the map saved afresh instead, as it stands, if its backup is gone or is shared with another pack.

        A crash can bring back the scores from before a backup was erased. Copying it would turn the map into air.
        """
        is_gone = is_empty and not self.is_all_air
        self.is_all_air &= is_empty
        if self.job is Job.RESTORE and not is_gone:
            for _ in range(_MOST_PASSES):
                await self._crew.copy(self.backup, self._covered)
                self.grounds.clear()
                if self._crew.found == 0:
                    break
            self._set_flag(False)
        self.is_checked = True
        if is_gone or self.backup.meets(Use.LEFT, foreign=True):
            self.job = Job.SAVE

    def _is_flagged(self) -> bool:
        return query(t"execute if block ~ ~-1 ~ {_FLAG:raw}", context=self.backup.corner) > 0

    @shared
    def _set_flag(self, is_raised: bool) -> None:
        if is_raised:
            change(t"setblock ~ ~-1 ~ {_FLAG:raw} keep", context=self.backup.corner)
        else:
            change(t"fill ~ ~-1 ~ ~ ~-1 ~ minecraft:air replace {_FLAG:raw}", context=self.backup.corner)

    async def _erase(self, is_backup: bool, is_moving: bool) -> None:
        """The backup or else the plot, which keeps its site unless it is moving, and so the places set on it."""
        site = self.sky.site
        if is_backup:
            self.is_saved = False
            self._set_flag(False)
            self.backup.claim(Use.LEFT)
            site.cover(self.backup)
        else:
            self.built = _UNFINISHED
            pasting.forget(self._crew)
            self.plot.claim(Use.LEFT)
            site.cover(self.plot)
        x, z = site.x, site.z
        await self._crew.erase(site)
        site_stones.visit(x, z, site_stones.REMOVE if is_backup or is_moving else site_stones.LEAVE)
        if is_backup:
            self.backup.note_as_erased()
            self.owns_backup = False
        elif is_moving:
            self.plot.note_as_erased()
            self.owns_plot = False
            self._forget_the_map()
        else:
            self.plot.claim(Use.SITE)

    @shared
    def _forget_the_map(self) -> None:
        self._give_up_empty_claims()
        self.bounds.give_up()
        self.bounds.forget()
        self.first_corner.placed = self.second_corner.placed = False
