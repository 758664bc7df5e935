"""A place where rounds are played: a lobby that counts down, a round, and the way back out."""

from collections.abc import Sequence
from inspect import iscoroutinefunction
from typing import Any, ClassVar, Final, Literal, Self, get_args

from mgc import (
    Game,
    GameRules,
    Group,
    ItemId,
    Player,
    Sidebar,
    Spot,
    State,
    Team,
    Text,
    cancel,
    every,
    reset,
    running,
    saved,
    seconds,
    seen_as,
    setting,
    start,
    until,
)
from mgc.base.diagnostics import misspelt
from mgc.kit.arena.add_ons import AddOns
from mgc.kit.arena.arena_maps import install_maps, settings_for
from mgc.kit.arena.bounds import PATROL_TICKS, Fence
from mgc.kit.arena.departures import (
    Attendance,
    Departure,
    Fate,
    count_time_dead,
    goes_back,
    has_played,
    note_arrival,
    note_departure,
    note_respawning,
    time_dead,
    time_offline,
    why_left,
)
from mgc.kit.arena.game_traits import needs_prompt_fetching
from mgc.kit.arena.guard import Guard
from mgc.kit.arena.landmarks import Landmark, PlotSpot
from mgc.kit.arena.manager import ArenaManager
from mgc.kit.arena.map_needs import own_plots
from mgc.kit.arena.maps import Map
from mgc.kit.arena.name_clashes import refuse_clashes
from mgc.kit.arena.plots import COURTYARD, Plot
from mgc.kit.arena.spills import spills_of
from mgc.kit.common.hooks import refuse_lost_hooks
from mgc.kit.common.members import Member, refuse
from mgc.lang.instances import Instances
from mgc.lang.primitives import call_for, isolate
from mgc.lang.source_lines import line_of
from mgc.lang.waiting import OnWaking
from mgc.lib.blocks.areas import Area
from mgc.lib.entities.round_entities import remove_dropped
from mgc.lib.inventory.thrown_items import send_tossed
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lib.support.arena_count import arena_count
from mgc.lowlevel import (
    CompileError,
    Undoable,
    after_import,
    end_runs_of,
    instance_number,
    is_required,
    one_of,
    reference_to,
    require,
)

__library__ = "shared"

_LAST_SECONDS = 5
_TIME_TO_RESPAWN = seconds(15)
_MOST_LEAVING_AT_ONCE = 32
"""On a round's last tick. With `Quitters`, each takes about 1,000 units of the command budget."""
_TOO_LATE = t"{'You did not respawn in time, so you are out of this round.':red}"
_UPDATED = t"{'The game has been updated, so everyone has to leave the arena. You can join again.':red}"
_STOPPED = t"{'Your round has ended, because the server was stopped.':red}"
_AS_INHERITED: Any = object()
_KITS_OWN = ("_map.", "_arena_")
_HOOKS = ("while_waiting", "respawned", "reconnected", "release")


def _hint_for_play(arena: type) -> str:
    if "play" in vars(arena):
        return "Write `async def play(self)`."
    closest = misspelt("play", vars(arena)).removeprefix("Did you mean ").removesuffix("?")
    return f"Rename {closest} to `play`." if closest else "Add it to the class."


class Arena[M: Member](State):
    """An `Arena` is a place where rounds are played, with a lobby and a map.

    Subclass it, write `play`, and add it with `@game.arena`. Each arena that an admin makes has its own fields.
    """

    heading: ClassVar[Text] = ""
    """Sets the title of the menu and of the lobby's sidebar. The default is the game's title."""
    icon: ClassVar[ItemId] = "map"
    """Names the item whose picture is on the menu's buttons."""
    mode: ClassVar[Literal["adventure", "survival"]] = "adventure"
    """Sets the players' game mode in a round. The lobby is always in adventure mode."""
    immortal: ClassVar[bool] = False
    """Keeps players safe from damage, hunger and the void in a round, as they are in the lobby."""
    keeps_finds: ClassVar[bool] = False
    """Lets players keep all that they end a round with, and not just items with `keep=True`."""
    plot: ClassVar[Plot | Sequence[Plot]] = COURTYARD
    """Sets the map, or the several maps, that new arenas are built from. The default is a walled courtyard."""
    team: Team
    """Is the team that everyone in the arena is on at first."""

    minimum_players: int = setting(2, min=1, doc="Players needed to start the countdown")
    """Sets how many players it takes to start the countdown. An admin can change it for each arena."""
    maximum_players: int = setting(50, min=1, doc="Players who can join")
    """Sets how many players can join. An admin can change it for each arena."""
    countdown: int = setting(10, min=0, max=3600, doc="Seconds from reaching the minimum to the start")
    """Sets the seconds from reaching the minimum to the start. An admin can change it for each arena."""
    allow_spectators: bool = setting(True, doc="Whether players may watch a round")
    """Says whether players may watch a round. An admin can change it for each arena."""
    name: str = saved("")
    """Holds the name that an admin has given this arena."""
    exists: bool = saved(False)
    """Is True from when an admin makes this arena until it is deleted."""
    playing: bool = False
    """Is True during a round, and False in the lobby."""
    starts_in: int = 0
    """Holds the seconds of countdown that are left, or 0 while the lobby waits."""
    _arena_phase: int = saved(0)
    """Counts each lobby and each round. Whoever was offline when it moved on has been left behind."""
    _arena_longest_absence: ClassVar[int | None] = seconds(3)
    _arena_is_bounded: ClassVar[bool] = True
    _arena_map_choice: ClassVar[str] = ""

    def __init_subclass__(
        cls,
        *,
        longest_absence: int | None = _AS_INHERITED,
        bounded: bool = _AS_INHERITED,
        map_choice: Literal["keep", "rotate", "vote"] = _AS_INHERITED,
    ) -> None:
        """A player who misses more than `longest_absence` ticks of a round is out. None is no limit.

        Without `bounded`, those who are playing a round may go anywhere. `map_choice` is the default for several maps.
        """
        super().__init_subclass__()
        refuse_clashes(cls, Arena)
        if longest_absence is not _AS_INHERITED:
            if longest_absence is not None and not (isinstance(longest_absence, int) and longest_absence >= 0):
                raise CompileError("`longest_absence` is a number of ticks, or None", "Write it like `seconds(30)`.")
            cls._arena_longest_absence = longest_absence
        if bounded is not _AS_INHERITED:
            cls._arena_is_bounded = bool(bounded)
        one_of(cls.mode, ("adventure", "survival"), "mode for an arena")
        if map_choice is not _AS_INHERITED:
            cls._arena_map_choice = one_of(map_choice, ("keep", "rotate", "vote"), "way to choose a map")
        own_plots(cls)
        after_import(cls._arena_require_installing)

    def __init__(self, game: Game, count: int) -> None:
        super().__init__()
        self._member = self._member_class()
        self.audience: Final[Group[M]] = Group(self._member, self._arena_has, _has_stayed=self._arena_has)
        """Is the group of all who are online in this arena, both players and spectators."""
        self._arena_entrants: Final[Group[M]] = self.audience.where(lambda p: not p.spectating)
        self.players: Final[Group[M]] = self._arena_without_the_idle()
        """Is the group of those who are online and play in this arena, or wait in its lobby."""
        self.spectators: Final[Group[M]] = self.audience.where(lambda p: p.spectating)
        """Is the group of those who are online and watch this arena's round."""
        self.lobby_point: Final = PlotSpot()
        """Is the spot where players wait for a round."""
        self.start_point: Final = PlotSpot()
        """Is the spot where players begin a round, and come back after a death."""
        self.return_point: Final = Spot()
        """Is the spot where players go after a round. Until it is placed, they go back to where they were."""
        self._map: Final = Map(self)
        self._arena_fence: Final = Fence(self, holds_players=self._arena_is_bounded)
        self._arena_guard: Final = Guard(self, holds_players=self._arena_is_bounded)
        self._arena_spills: Final = spills_of(type(self))
        self._arena_attendance: Final = Attendance()
        self._arena_safeguards: Final = settings_for(type(self))
        if not hasattr(self, "team"):
            self.team = Team()
        instances = Instances("arena", count, self)
        instances.locate = _number_of_arena
        install_maps(self, instances)
        self._teams = tuple(part for part in instances.parts if isinstance(part, Team))
        self._rules = tuple(part for part in instances.parts if isinstance(part, GameRules))
        own_parts = (part for part in instances.parts if part._state_key and not part._state_key.startswith(_KITS_OWN))
        self._round_parts = tuple(part for part in own_parts if type(part) not in (Map, Spot, PlotSpot, Landmark))
        self._arena_safeguards._state_key = "kit"  # It is part of the names of their functions.
        self._arena_add_ons = AddOns(sorted(instances.parts, key=lambda part: part is not self._map.places))
        self._manager = ArenaManager(game, self, instances)
        self._arena_add_ons.attach(self)

    def _arena_has(self, player: M) -> bool:
        return player.arena == self.number

    def _arena_without_the_idle(self) -> Group[M]:
        """Nothing can reach someone on the death screen, so whoever lingers there counts as absent."""
        limit = self._arena_longest_absence
        return self._arena_entrants if limit is None else self._arena_entrants.where(lambda p: time_dead(p) <= limit)

    @classmethod
    def _member_class(cls) -> Any:
        arguments = (
            arg for kind in cls.__mro__ for base in vars(kind).get("__orig_bases__", ()) for arg in get_args(base)
        )
        member = next((arg for arg in arguments if isinstance(arg, type) and issubclass(arg, Player)), Member)
        if not issubclass(member, Member):
            raise CompileError(
                "an arena's players are members", f"Write `class {member.__name__}(Member)`, from `mgc.kit`."
            )
        return member

    @classmethod
    def _arena_require_installing(cls) -> None:
        """Without the decorator the pack would build, and do nothing."""
        if not is_required(arena_count) and not cls.__subclasses__():
            hint = "Put `@game.arena` above it."
            raise CompileError(f"`{cls.__name__}` is not part of the game", hint, line_of(cls, ""))

    @classmethod
    def _install(cls, game: Game) -> None:
        if cls.play is Arena.play or not iscoroutinefunction(cls.play):
            raise CompileError(
                f"`{cls.__name__}` needs `async def play(self)`, which plays one round", _hint_for_play(cls)
            )
        if is_required(arena_count):
            raise CompileError(
                f"a game has one arena class, and `{cls.__name__}` is a second",
                "Keep one, give it a setting such as `variant: int = setting(1)`, and let `play` choose by that. "
                "An op then sets it for each arena. Or move this class to a game of its own, in another folder.",
            )
        cls(game, require(arena_count))

    @classmethod
    def of(cls, player: Player) -> Self | None:
        """Gives the arena that a player is in, as a player or a spectator. Any code can use its fields and methods."""
        return reference_to(cls, seen_as(Member, player).arena)

    async def play(self) -> None:
        """Plays one round. Override it with your rules. When it returns, or is aborted, everyone leaves."""

    def while_waiting(self) -> None:
        """Runs about once a second in the lobby."""

    def respawned(self, player: M) -> object:
        """Runs for a player who died in the round, once they are back at the start point. It may be async."""
        return None

    def reconnected(self, player: M) -> object:
        """Runs for a player who logs in again while their round is still going. It may be async."""
        return None

    def release(self, player: M) -> None:
        """Runs as a player or spectator leaves, or when they next log in. `why_left(player)` tells the reason."""

    @property
    def number(self) -> int:
        """Gives this arena's number, from 1."""
        return instance_number(self)

    @property
    def bounds(self) -> Area:
        """Gives the area of the plot or the saved map, if there is one, for `Pickups.strew`."""
        return self._map.bounds

    @property
    def map_name(self) -> str:
        """Gives the name of the map on its plot, or else the arena's own."""
        return self._map.places.name

    def spectate(self, player: M) -> None:
        """Takes a player out of the round, and lets them watch the rest. Someone from elsewhere is left alone."""
        if not player.present:
            self._arena_attendance.put_out_later(player, Fate.WATCHES)
            self._arena_add_ons.lost(player)
        elif player.arena == self.number:
            self._arena_bench(player)
            self._arena_bench_the_idle()

    def _arena_bench(self, player: M) -> None:
        player.spectating = True
        player.set_mode("spectator")
        self.team.add(player)
        self._arena_add_ons.benched(player)

    def _arena_bench_the_idle(self) -> None:
        """Nobody outlasts the others on the death screen: whoever lingers there goes out with the last who played."""
        if self._arena_longest_absence is not None and not self.players:
            for player in self._arena_entrants:
                player.tell(_TOO_LATE)
                self._arena_bench(player)

    def leave(self, player: M) -> None:
        """Sends a player or a spectator home. Someone who is offline goes as they log in."""
        if not player.present:
            self._arena_attendance.put_out_later(player, Fate.LEAVES)
            self._arena_add_ons.lost(player)
        elif player.arena == self.number:
            self._map.grounds.keep_watch()
            self._dismiss(player)
            self._arena_bench_the_idle()
            self._manager.settle()

    def abort(self) -> None:
        """Ends the round or the lobby, and sends everyone out."""
        self._arena_add_ons.aborted()
        cancel(self._host)

    def _is_ready(self) -> bool:
        return self._arena_is_set_up() and not self._map.busy

    def _arena_is_set_up(self) -> bool:
        """Whether it needs nothing more from an admin. Its map may still be on its way back."""
        if not self.exists or not self._map.places.are_all_set():
            return False
        has_points = self.lobby_point.placed and self.start_point.placed
        return has_points and self.minimum_players <= self.maximum_players

    def _status(self) -> Text:
        if self.playing or not self._is_ready():
            return t"{'UNAVAILABLE':red}"
        if self.starts_in > 0:
            return t"{t'Starting in {self.starts_in} Seconds':green}"
        return t"{'Waiting for Players':yellow}"

    def _has_room(self, spectating: bool) -> bool:
        if self.playing and not spectating:
            return refuse("A round is running there. Try again when it ends.")
        if self.exists and self._map.busy:
            return refuse(t"{self.name} is not ready. Its map is being made ready, so try again in a moment.")
        if not self._is_ready():
            return refuse(t"{self.name} is not ready.") if self.exists else refuse("There is no such arena.")
        if spectating and not self.allow_spectators:
            return refuse("That arena allows no spectators.")
        if spectating and not self.playing:
            return refuse("No round is running there. You can watch once one has started.")
        if len(self.players) >= self.maximum_players and not spectating:
            return refuse("That arena is full.")
        return True

    def _admit(self, newcomer: Member, spectating: bool) -> bool:
        for team in self._teams:
            if not team.open():
                self._close_parts()
                return refuse("All 16 team colours are in use by other rounds. Try again when one ends.")
        player = seen_as(self._member, newcomer)
        PlayerStash.take(player, False, self.number)
        PlayerStash.keep_fed(player)
        reset(player)
        player.arena, player._arena_phase, player.spectating = self.number, self._arena_phase, spectating
        player._arena_deaths = 0
        note_arrival(player)
        self._arena_attendance.pardon(player)
        self._manager.count_an_entry(not running(self._host))
        if not running(self._host):
            self._arena_fence.measure()
        self.team.add(player)
        player.set_mode("spectator" if spectating else "adventure")
        self._put_in_place(player)
        if not spectating:
            self.audience.tell(t"{player:yellow} joined ({len(self.players)}/{self.maximum_players})")
        player.tell(self._manager.way_out)
        self._arena_add_ons.arrived(player)
        start(self._host())
        self._show_changes()
        return True

    def _put_in_place(self, player: Member) -> None:
        self._arena_guard.receive(player)
        if self.immortal or not self.playing:
            player.effect("resistance", level=5)
        if self.playing:
            player.teleport(self.start_point)
        else:
            player.teleport(self.lobby_point)

    def _rescue(self, player: Member) -> None:
        is_safe = self.immortal or player.spectating or not self.playing
        if is_safe and not self._arena_fence.is_in_the_void(player):
            self._put_in_place(player)

    def _revive(self, player: Member) -> None:
        player._arena_deaths = 0
        note_respawning(player)
        PlayerStash.respawned(player)
        self._take_back_tossed(player)
        self._put_in_place(player)
        if self.playing and not self._arena_add_ons.detain(player) and not player.spectating:
            self._arena_play_on(player)

    def _arena_play_on(self, player: Member) -> None:
        self._arena_add_ons.respawned(player)
        call_for(self.respawned, seen_as(self._member, player))

    def _take_back_tossed(self, player: Member) -> None:
        """Someone who has respawned or strayed outside could leave the game's items there before they are fetched."""
        send_tossed(player, self.start_point)

    def _welcome_back(self, player: Member) -> bool:
        """Tells whether the player's lobby or round is still there, and has room for them."""
        is_crowded = not self.playing and not player.spectating and len(self.players) > self.maximum_players
        attendance, was_playing = self._arena_attendance, has_played(player) and not player.spectating
        if was_playing:
            attendance.count_an_absence(player)
        is_late = self._arena_longest_absence is not None and time_offline(player) > self._arena_longest_absence
        fate = attendance.fate_of(player)
        if fate == Fate.LEAVES.value and player._arena_phase == self._arena_phase:
            self._release(player)
            return False
        if player._arena_phase != self._arena_phase or is_crowded or (was_playing and is_late):
            if player._arena_phase == self._arena_phase and self.playing:
                player.tell(t"{'You were away for too long, so you are out of this round.':red}")
            was_in_it = was_playing or why_left(player) is Departure.LEFT  # They may have asked, and then been put out.
            note_departure(player, attendance.why_absent(player) if was_in_it else Departure.NOT_PLAYING)
            if player._arena_phase != self._arena_phase and why_left(player) is Departure.SERVER_STOPPED:
                player.tell(t"[{self._manager.heading}] {_STOPPED}")
            self._release(player)
            return False
        if was_playing and fate == Fate.WATCHES.value:
            self._arena_bench(seen_as(self._member, player))
        elif was_playing:
            attendance.take_back(player)
            self._arena_add_ons.reconnected(player)
            call_for(self.reconnected, seen_as(self._member, player))
        return True

    def _dismiss(self, player: Member) -> None:
        self._manager.sign_out(player)
        self._release(player)

    def _release(self, player: Member) -> None:
        """A fault in the author's hook must not keep anyone's things from coming back."""
        end_runs_of(player)
        isolate(lambda: self.release(seen_as(self._member, player)))
        self._arena_add_ons.released(player)

    def _arena_note_leaving(self, player: Member) -> None:
        """The reason is settled as they ask, whatever happens before their turn."""
        note_departure(player, Departure.LEFT if self.playing and not player.spectating else Departure.NOT_PLAYING)

    def _arena_let_out_the_queue(self) -> None:
        """Whoever has asked to leave takes no part in a round's start or in its end."""
        for player in self.audience.where(self._manager.wants_out):
            self._manager.let_out(player)

    def _leave(self, player: Member) -> None:
        self.leave(seen_as(self._member, player))
        if player.arena > 0:  # The game has overridden `leave`, and kept them.
            note_departure(player, Departure.SENT_OUT)

    def _send_out(self, player: Member) -> None:
        if not goes_back(player):
            player.teleport(self.return_point)
        self._map.grounds.keep_watch()  # They may have landed beside something that they threw there.
        if not running(self._host):  # They have been here since it was swept, and may have died.
            self._map.is_littered |= self._map.owns_plot

    def _arena_tidy_after(self, player: Member) -> None:
        if not self.playing:
            remove_dropped(player)
            self._map.grounds.clear_vehicle(player)

    def _has_return_point(self) -> bool:
        return self.return_point.placed

    def _show_changes(self) -> None:
        if not self.playing:
            with Sidebar(self._manager.heading, self.team) as board:
                board.line(t"Map: {self._map.places.shown_name:yellow}")
                board.line(t"Players: {len(self.players):yellow}/{self.maximum_players:yellow}")
                board.line(self._status())

    async def _host(self) -> None:
        with _Session(self):
            with every(PATROL_TICKS, self._arena_fence.patrol):
                is_gathered = await self._gather()
            if is_gathered and self._begin():
                if needs_prompt_fetching(type(self)):
                    # It comes first, so that the round's own code never finds anyone alive at the world's spawn.
                    dead = self.audience.where(lambda p: p._arena_deaths > 0)
                    with OnWaking(lambda: self._arena_fetch(dead), lambda: dead):
                        await self._arena_play()
                else:
                    await self._arena_play()

    async def _arena_play(self) -> None:
        with every(PATROL_TICKS, self._arena_look_around):
            await self.play()
        await until(lambda: len(self.audience.where(self._manager.wants_out)) <= _MOST_LEAVING_AT_ONCE)
        await self._arena_add_ons.finishing()

    def _arena_fetch(self, dead: Group[M]) -> None:
        dead.where(lambda p: p.alive)._each(lambda player: isolate(lambda: self._revive(player)))

    async def _gather(self) -> bool:
        """Waits for the minimum and counts down, afresh whenever the lobby falls below it. False if it empties."""
        while self.audience:
            if len(self.players) < self.minimum_players:
                self.starts_in = 0
                self._pass_a_second()
                await until(lambda: len(self.players) >= self.minimum_players or not self.audience, timeout=seconds(1))
            elif await self._count_down():
                return True
        return False

    async def _count_down(self) -> bool:
        for left in range(self.countdown, 0, -1):
            self.starts_in = left
            self._pass_a_second()
            if left <= _LAST_SECONDS:
                self.audience.title(t"{left:gold}")
                self.audience.sound("block.note_block.hat")
            wait = seconds(1) - (left == 1)  # The last tick makes them whole.
            if await until(lambda: len(self.players) < self.minimum_players, timeout=wait):
                return False
        if self._map.picker:
            await self._map.picker.count_the_votes()
        # Those who asked in time still come in, and crowded arenas take turns to start.
        await until(lambda: self._map.grounds.is_ready and self._manager.lets_start())
        self._manager.count_a_start(len(self.players))
        await PlayerStash.make_whole(self.players, not self.immortal)
        self._arena_let_out_the_queue()
        return len(self.players) >= self.minimum_players

    def _pass_a_second(self) -> None:
        self._show_changes()
        self._map.grounds.keep_watch()
        self._arena_add_ons.waiting()
        self.while_waiting()

    def _begin(self) -> bool:
        for rules in self._rules:
            if not rules.claim():
                self.audience.tell(t"{'Another game needs different game rules now. Try again when it ends.':red}")
                return False
            rules._extend_to(self.start_point.dimension)
        self.playing, self.starts_in, self._map.played_on = True, 0, True
        self._arena_phase += 1
        for player in self.audience:
            player._arena_phase = self._arena_phase
        if not self.immortal:
            self.players.clear_effect()
        if self.mode != "adventure":
            self.players.set_mode(self.mode)
        self._arena_fence.measure()
        self._arena_fence.forget_everyone()
        self._arena_attendance.call_the_roll(self.players)
        self._map.renew_entities()
        self.start_point._receive(self.audience)
        self._map.grounds.keep_watch()
        with Sidebar(self._manager.heading, *self._teams):
            pass  # The lobby's lines go, and the other teams' sidebars get a title.
        self._arena_add_ons.started()
        return True

    def _arena_look_around(self) -> None:
        if self._arena_entrants:
            self._arena_attendance.call_the_roll(self._arena_entrants)
            self._arena_add_ons.patrolled()
            self._arena_fence.patrol()
            self._map.grounds.keep_watch()
            if self._arena_longest_absence is not None:
                self._arena_hurry_the_dead(max(self._arena_longest_absence, _TIME_TO_RESPAWN))
        else:
            self.abort()

    def _arena_hurry_the_dead(self, limit: int) -> None:
        """Nothing can reach a player on the death screen, so staying there is sitting the round out."""
        for player in self._arena_entrants.where(lambda p: p._arena_deaths > 0):
            if count_time_dead(player, PATROL_TICKS) > limit:
                player.tell(_TOO_LATE)
                self._arena_note_leaving(player)
                self._leave(player)

    def _close(self) -> None:
        self._arena_let_out_the_queue()
        self._arena_add_ons.closing()
        self._map.close()
        self._manager.count_an_ending(len(self.audience))
        departure = Departure.ROUND_ENDED if self._arena_attendance.in_a_round else Departure.NOT_PLAYING
        for player in self.audience:
            note_departure(player, departure)
            self._dismiss(player)
        self._arena_attendance.end_the_round()
        self._arena_fence.forget_everyone()
        self._arena_phase += 1
        self._close_parts()
        if self._map.picker:
            self._map.picker.turn()
        elif self._map._wanted.has_files:  # A new build may have moved its places during the round.
            self._map.places.catch_up()
        reset(self)
        self._manager.settle()
        self._map.put_back()

    def _close_parts(self) -> None:
        for part in self._round_parts:
            if isinstance(part, Undoable):
                part.close()
            else:
                reset(part)

    def _recover(self) -> None:
        refuse_lost_hooks(type(self), Arena, _HOOKS, self._member)
        if not self.audience:
            self._arena_attendance.note_a_stop()
        self._map.recover()
        if self.exists and not running(self._host):  # A new build of the game may have ended it.
            self.audience.tell(t"[{self._manager.heading}] {_UPDATED}")
            self._close()
        elif self._map.would_change_under_a_lobby:
            self.audience.tell(t"[{self._manager.heading}] {_UPDATED}")
            self.abort()


def _number_of_arena(player: Player, has_asked: bool) -> int:
    number = seen_as(Member, player).arena
    if has_asked and number == 0:
        refuse("You are not in an arena.")
    return number


class _Session[M: Member]:
    """Empties the arena on every way out."""

    def __init__(self, arena: Arena[M]) -> None:
        self.arena = arena

    def __enter__(self) -> None:
        self.arena._map.open()

    def __exit__(self, *_: object) -> None:
        self.arena._close()
