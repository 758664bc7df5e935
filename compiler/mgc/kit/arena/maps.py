"""An arena's blocks: what is known of them, and which job they need as lobbies open, rounds end and builds change."""

from typing import TYPE_CHECKING, Any

from mgc import Spot, State, Text, cancel, players, saved, sleep, start
from mgc.kit.arena.designs import UNFINISHED, UNKNOWN, Designs
from mgc.kit.arena.game_traits import changes_its_map, lets_players_build
from mgc.kit.arena.landmarks import Landmark
from mgc.kit.arena.map_jobs import Jobs
from mgc.kit.arena.map_sites import Job, Sites
from mgc.kit.arena.margins import BESIDE, Margin
from mgc.kit.arena.sky_sites import TALLEST, Sky
from mgc.kit.arena.stored_things import StoredThings
from mgc.kit.arena.upkeep import Grounds, keeps_backup_loaded
from mgc.kit.common.members import refuse
from mgc.lib.blocks import held_by_entities, pasting
from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.crews import Crew
from mgc.lib.blocks.sites import Use
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lowlevel import is_required, shared

if TYPE_CHECKING:
    from mgc.kit.arena.known_maps import KnownMaps
    from mgc.kit.arena.map_choice import MapPicker
    from mgc.kit.arena.plot_places import PlotPlaces
    from mgc.kit.arena.plots import Plot
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_LONG_JOB, _BETWEEN_REPORTS = 20, 10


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
    built: int = saved(UNKNOWN)
    """The number of the design that it does hold. The first release kept none."""
    _last_choice: int = saved(0)
    _has_lost_its_design: bool = saved(False)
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
        self.sites, self.things = Sites(self), StoredThings(self)
        self._wanted, self._jobs = Designs(self), Jobs(self)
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
        """Whether there is one around the saved map, which is then saved in its place."""
        return self.needs_a_margin and self.margin.area.contains(self.bounds)

    @property
    def is_kept(self) -> bool:
        """Whether the plot holds a map that this build lacks. It stays as it is until an admin chooses another."""
        return self._has_lost_its_design and self.built != UNFINISHED

    @property
    def is_changing(self) -> bool:
        """Whether it has a plot, or is getting one, that does not hold the chosen design."""
        return (self.owns_plot or self.job is Job.BUILD) and self.built != self._wanted.number and not self.is_kept

    @property
    def has_its_design(self) -> bool:
        return not (self.is_changing or self.is_kept)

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
        is_replaced = self._wanted.has_files or self._wanted.are_several  # No round may seem to have stored things.
        return is_changed_in_play or is_replaced or is_required(keeps_backup_loaded)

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

    def recover(self) -> None:
        """On loading. The claims may be new to the world, or have gone with the registry."""
        self._has_lost_its_design = self.owns_plot and not self.known.recognise() and self.job is not Job.BUILD
        if self.picker:
            self.picker.recover()
        if self.owns_plot:
            self.plot.claim(Use.SITE)
            self.sites.claim_a_margin()
        if self.owns_backup:
            self.backup.claim(Use.SITE)
            self.bounds.claim(Use.GROUND)
        if self.job is Job.BUILD:
            cancel(self._work)  # The choice may be another by now.
        is_unnumbered = self.built == UNKNOWN and self.job is not Job.BUILD and not self._has_lost_its_design
        if is_unnumbered and self._fits and not self._wanted.is_a_file:
            self.built = self._wanted.number
        is_at_rest = not (self.job is not Job.NONE or self.played_on or self.grounds.in_use)
        if is_at_rest and self.is_saved and (not self.is_checked or self.backup.meets(Use.LEFT, foreign=True)):
            self.job = Job.CHECK
        if self._wanted.are_several and is_at_rest and self.owns_plot and not players():
            self.job = Job.CHECK  # The server has just started, and a crash may have undone a change of map.
        self.sites.note_a_load()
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
        self.things.forget_the_question()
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

    def renew_entities(self) -> None:
        """Those of the plot's design. Its chunks are loaded."""
        if self._wanted.has_entities and self.owns_plot and self.has_its_design:
            self._replace_entities()

    @shared
    def _replace_entities(self) -> None:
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
            self.things.note_entities()

    @property
    def has_corners_too_far_apart(self) -> bool:
        first, second = self.first_corner, self.second_corner
        widest = max(abs(first.x - second.x), abs(first.z - second.z))
        return first.placed and second.placed and (widest >= Area.WIDEST or abs(first.y - second.y) >= TALLEST)

    def save(self) -> bool:
        """Remembers the blocks between the corners, or else those of the plot."""
        first, second = self.first_corner, self.second_corner
        if first.placed and second.placed:
            if first.dimension != second.dimension:
                return refuse("The two corners are in different dimensions.")
            if self.has_corners_too_far_apart:
                return refuse(t"A map is at most {Area.WIDEST} blocks wide and deep, and {TALLEST} high.")
            self.is_saved = False
            self.bounds.span(first, second)
        elif not self.owns_plot:
            return refuse("Set both corners of the map first.")
        self.begin(Job.SAVE)
        return True

    async def _work(self) -> None:
        if self._arena._manager.turns.is_busy:  # A crowded round's last tick has enough to do.
            await sleep(1)
        with self._crew:
            while True:
                await self._jobs.do_one()
                if self.job is Job.NONE:
                    self._notice_a_change()
                if self.job is Job.NONE and not self.is_littered:
                    break
            if self.grounds.in_use and self.is_saved:
                self.played_on = True
                self._jobs.set_flag(True)
            if self._wanted.has_entities and self.grounds.in_use:
                await self.grounds.load()
                self._note_contents()
            elif self._wanted.has_entities and not self.played_on:
                self._knows_contents = False
        await self.grounds.attend()
