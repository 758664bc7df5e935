"""Stomp hearts: land on someone's head to take one of theirs, and bump off them from the side."""

from mgc import (
    Entity,
    Game,
    Group,
    Player,
    Text,
    option,
    players,
    running,
    saved,
    seconds,
    seen_as,
    sleep,
    start,
)
from mgc.kit.common.hooks import refuse_lost_hooks
from mgc.kit.common.members import refuse
from mgc.kit.stomp import motion
from mgc.kit.stomp.captions import Captions
from mgc.kit.stomp.creatures import Creature, creatures
from mgc.lowlevel import SharedState, game_time

__library__ = "shared"

INFINITE = -1
_ENDLESS = 1_000_000
"""How infinite hearts are stored, so that one range of scores selects everyone who takes part."""
_BOUNCE_TICKS = 6
"""Long enough to get clear of the head, and for a slow client to stop reporting its fall."""
_BOUNCE_SLACK = 5
"""A bounce lasts about a tick for each level of its strength, and these more for a slow client."""
_LIFT_TICKS = 3
_PUSH_TICKS = 10
"""The game ignores a second push for this long."""
_MOB_SEARCH_TICKS = 40


class Stomper(Creature):
    """A `Stomper` is a player or a mob that can have stomp hearts."""

    _hearts: int = saved(0)
    _takes_part_as_mob: bool = saved(False)
    _next_drop: int = saved(0)
    """A mob's speed, kept from the tick before, since hitting the ground wipes it."""
    _bouncing: int = saved(0)
    _reeling: int = saved(0)
    """These two count ticks down."""
    _safe_until: int = saved(0)
    """The game time from which they can lose another heart."""
    _bounced_off: int = saved(0)
    """The `_safe_until` of the last head that they landed on, which tells it from other heads."""
    _back_by: int = saved(0)
    """The game time by which that bounce has come down again."""
    _company: int = saved(0)
    """How many the last search around them found, themselves included."""
    _is_looking: bool = saved(False)
    """Keeps them out of their own search, and lets a neighbour find them, for less than `is` would cost."""


def heart_text(hearts: int) -> Text:
    """Gives a count of hearts as text, such as `❤ 3`."""
    return t"{'❤':red} ∞" if hearts == INFINITE else _finite_text(hearts)


def _finite_text(hearts: int) -> Text:
    return t"{'❤':red} {hearts}"


class Stomp(SharedState):
    """Adds stomp hearts to a game: landing on a head takes one.

    The rules hold everywhere, for the players and mobs who are given hearts.
    """

    _has_had_mobs: bool = saved(False)
    _has_mobs: bool = False
    """Whether one that takes part is loaded. Otherwise no tick looks through the world's entities."""

    _is_everyones_turn: bool = False
    """Whether the search for bumps takes in those who stand still."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.most_hearts = option("most_hearts", 999, min=1, max=_ENDLESS - 1, doc="The most hearts that can be given")
        """Holds the most hearts that can be given. It is an option of the build."""
        self._damage = option("hearts_per_stomp", 1, min=1, max=999, doc="Hearts that a stomp takes")
        self._bounce = option("bounce", 16, min=8, max=100, doc="Strength of a bounce. 16 is about 1.5 blocks high")
        self._longest_bounce = self._bounce + _BOUNCE_SLACK
        self._safe_for = seconds(option("safe_seconds", 1.0, min=0.05, max=60, doc="Safety after losing a heart"))
        shown_for = seconds(option("heart_seconds", 1.5, min=0.25, max=60, doc="How long a count shows"))
        self._counts = Captions("HeartCount", shown_for)
        game.on_poll(self._clear_stray_counts)
        game.on_load(self._resume)
        game.on_join(self._welcome)
        game.before_uninstall(self._put_down)

    def stomped(self, jumper: Stomper, victim: Stomper) -> None:
        """Runs after each stomp, for you to override.

        The heart is gone already, and a victim with none left dies just after.
        """

    def hearts(self, who: Player | Entity) -> int:
        """Gives someone's hearts, which are 0 if they do not take part, and -1 if they are infinite."""
        stomper = seen_as(Stomper, who)
        if stomper._hearts > 0:
            return INFINITE if stomper._hearts == _ENDLESS else stomper._hearts
        return 0

    def takes_part(self, who: Player | Entity) -> bool:
        """Tells whether a player or a mob has hearts."""
        return seen_as(Stomper, who)._hearts > 0

    def _allows(self, hearts: int) -> bool:
        """Tells whoever clicked or ran the function if the value is not one that `give` takes."""
        return INFINITE <= hearts <= self.most_hearts or refuse(
            t"Hearts are from 1 to {self.most_hearts}, or 0 for none, or -1 for infinite. {hearts} is not possible."
        )

    def give(self, who: Player | Entity, hearts: int, *, quietly: bool = False) -> bool:
        """Sets their hearts. 0 takes them out of the game, alive. Tells whether the value was allowed."""
        if INFINITE <= hearts <= self.most_hearts:  # This way round, a round's start skips no lines of the refusal.
            self._set_hearts(who, hearts, quietly)
            return True
        return self._allows(hearts)

    def _set_hearts(self, who: Player | Entity, hearts: int, quietly: bool) -> None:
        stomper = seen_as(Stomper, who)
        is_mob = not isinstance(who, Player) and stomper.is_mob  # For a `Player` that is known at build time.
        if is_mob:
            stomper._enlist()
        stomper._hearts = _ENDLESS if hearts == INFINITE else hearts
        if is_mob and hearts != 0:
            stomper._takes_part_as_mob = self._has_had_mobs = self._has_mobs = True
            start(self._look_for_mobs())
        self._counts.hide(stomper)
        if hearts != 0:
            if not quietly:
                stomper._emit_sound("entity.experience_orb.pickup")
                self._show_count(stomper)
            self._wake()

    @property
    def _players(self) -> Group[Player]:
        """The dead too: asking would cost each search a clause, and `_may_meet_someone` turns them away."""
        return players().where(self.takes_part)

    @property
    def _steady_players(self) -> Group[Player]:
        return self._players.where(lambda p: self._is_steady(seen_as(Stomper, p)))

    @property
    def _mobs(self) -> Group[Stomper]:
        return creatures(Stomper).where(lambda c: c._takes_part_as_mob)

    @property
    def _everyone(self) -> Group[Stomper]:
        return creatures(Stomper).where(lambda c: c._hearts > 0)

    def _resume(self) -> None:
        """A new build has ended the tasks."""
        refuse_lost_hooks(type(self), Stomp, ("stomped",))
        start(self._look_for_mobs())
        if self._players:
            self._wake()

    def _welcome(self, player: Player) -> None:
        self._end_lift(seen_as(Stomper, player))
        if self.takes_part(player):
            self._wake()

    async def _look_for_mobs(self) -> None:
        """Nothing tells a pack that a mob's chunk has loaded."""
        while self._has_had_mobs:
            self._has_mobs = bool(self._mobs)
            if self._has_mobs:
                self._wake()
            await sleep(_MOB_SEARCH_TICKS)

    def _wake(self) -> None:
        start(self._run())

    async def _run(self) -> None:
        while True:
            await sleep(1)
            self._find_landings()
            self._find_bumps()
            await sleep(1)
            self._find_landings()
            self._look_sideways()
            self._find_bumps()
            for player in players():
                seen_as(Stomper, player)._company = 0
            self._counts.follow()
            if self._has_mobs:
                self._counts.follow_mobs()
            elif not self._players:  # noqa: SIM102 - `and` would keep its answer in a score.
                if self._has_settled():
                    break
        self._counts.clear()

    def _has_settled(self) -> bool:
        return not self._counts and not players().where(lambda p: seen_as(Stomper, p)._bouncing > 0)

    def _clear_stray_counts(self) -> None:
        if not running(self._run) and self._counts.has_strays:
            self._counts.clear()

    def _find_landings(self) -> None:
        """A loop that only counts is one command for each player, so it comes first and spares most the rest."""
        self._pass_time()
        falling = self._players.where(lambda p: seen_as(Stomper, p)._bouncing == 0 and motion.is_falling(p))
        for player in falling:
            self._count_wake(seen_as(Stomper, player))
        for player in falling.where(self._may_meet_someone):
            self._fall(seen_as(Stomper, player), None)
        if self._has_mobs:
            self._move_mobs()

    def _look_sideways(self) -> None:
        """Each search looks at the whole crowd, so there are as few as will do.

        Even two who sprint and jump at each other are side by side for two ticks. Whoever moves finds those who do not,
        and a faller has just searched.
        """
        self._is_everyones_turn = not self._is_everyones_turn
        grounded = self._steady_players.where(lambda p: not motion.is_falling(p))
        if self._is_everyones_turn:
            for player in grounded:
                self._count_neighbours(seen_as(Stomper, player))
        else:
            for player in grounded.where(motion.is_moving):
                self._count_neighbours(seen_as(Stomper, player))
        if self._has_mobs:
            for mob in self._mobs.where(lambda c: c._hearts > 0 and self._is_steady(c)):
                self._count_neighbours(mob)
                if self._has_company(mob):
                    self._bump(mob)

    def _find_bumps(self) -> None:
        """It comes after the landings, or the one underneath would take a landing for a bump."""
        for player in self._steady_players.where(self._may_meet_someone):
            self._bump(seen_as(Stomper, player))

    def _pass_time(self) -> None:
        for player in players().where(lambda p: seen_as(Stomper, p)._bouncing > 0):
            self._rise(seen_as(Stomper, player))
        for player in players().where(lambda p: seen_as(Stomper, p)._reeling > 0):
            seen_as(Stomper, player)._reeling -= 1

    def _rise(self, jumper: Stomper) -> None:
        jumper._bouncing -= 1
        if jumper._bouncing == _BOUNCE_TICKS - _LIFT_TICKS:
            jumper.clear_effect("levitation")

    def _move_mobs(self) -> None:
        for mob in self._mobs:
            if mob._bouncing > 0:
                self._rise(mob)
            if mob._reeling > 0:
                mob._reeling -= 1
            if mob._hearts > 0:
                drop, mob._next_drop = mob._next_drop, motion.fall_speed(mob) if motion.is_falling(mob) else 0
                if drop > 0 and mob._bouncing == 0 and self._is_solid(mob):
                    self._fall(mob, drop)
            elif mob._bouncing == 0:
                mob._takes_part_as_mob = False

    def _may_meet_someone(self, player: Player) -> bool:
        return self._has_company(seen_as(Stomper, player)) and player.alive

    def _has_company(self, who: Stomper) -> bool:
        return who._company > 1 and self._is_solid(who)

    def _count_wake(self, jumper: Stomper) -> None:
        jumper._company = len(self._everyone.where(lambda c: motion.is_in_wake(c, jumper)))

    def _fall(self, jumper: Stomper, drop: int | None) -> None:
        motion.mark_heads(jumper, self._everyone, drop)
        if self._everyone.where(lambda c: motion.is_underfoot(c, jumper)):
            self._land(jumper, motion.fall_speed(jumper) if drop is None else drop)

    def _land(self, jumper: Stomper, drop: int) -> None:
        """In a loop over the victim, each use of the jumper is a search. So the loops use them only for a heart."""
        depth, is_met, safe_until = motion.mark_highest_head(jumper), False, 0
        head = self._everyone.where(lambda c: motion.is_highest_head(c, jumper))
        for victim in head:
            if victim.is_mob:
                victim._enlist()  # An earlier build may have given it hearts, and not all of today's fields.
            is_met, safe_until = True, victim._safe_until
        now, takes_a_heart = game_time(), False
        if is_met and jumper._hearts > 0:  # An earlier landing of this tick may have taken the last.
            motion.stop_fall(jumper, min(depth - 1, drop))
            jumper.effect("levitation", seconds(1), level=self._bounce)
            jumper._bouncing = _BOUNCE_TICKS
            # A bounce goes straight up, so one jump comes down on a head for as long as neither moves.
            takes_a_heart = safe_until <= now and (jumper._back_by < now or jumper._bounced_off != safe_until)
            jumper._bounced_off = now + self._safe_for if takes_a_heart else safe_until
            jumper._back_by = now + self._longest_bounce
        if takes_a_heart:
            for victim in head:
                motion.unmark(victim)
                self._take_heart(victim, jumper)
        else:
            for victim in head:
                motion.unmark(victim)

    def _take_heart(self, victim: Stomper, jumper: Stomper) -> None:
        victim._safe_until = game_time() + self._safe_for
        if victim._hearts != _ENDLESS:
            victim._hearts = max(victim._hearts - self._damage, 0)
        victim._emit_sound("entity.slime.squish")
        self._show_count(victim)
        self.stomped(jumper, victim)
        if victim._hearts == 0:
            victim.kill()

    def _is_solid(self, who: Stomper) -> bool:
        """A rider is always inside their mount, and goes where it goes."""
        return not who._is_ghost and not motion.is_riding(who)

    def _is_steady(self, who: Stomper) -> bool:
        return who._bouncing == 0 and who._reeling == 0

    def _neighbours(self, who: Stomper) -> Group[Stomper]:
        return self._everyone.where(lambda c: motion.is_beside(c, who) and c._bouncing == 0)

    def _count_neighbours(self, who: Stomper) -> None:
        who._company = len(self._neighbours(who))

    def _bump(self, who: Stomper) -> None:
        """Nearly always the first neighbour will do, which spares a crowd the search."""
        if who._reeling == 0:
            who._is_looking = True
            neighbours = self._neighbours(who).where(lambda c: not c._is_looking)
            for other in neighbours:
                self._try_push(other)
                break
            if who._reeling == 0:
                for other in neighbours:
                    self._try_push(other)
            who._is_looking = False

    def _try_push(self, other: Stomper) -> None:
        looking = creatures(Stomper).where(lambda c: c._is_looking and c._reeling == 0)
        in_reach = looking.where(lambda c: motion.reaches_above(c, other))
        if self._is_solid(other) and in_reach:
            motion.push_apart(looking, other)
            for who in in_reach:
                who._reeling = _PUSH_TICKS
            if other._reeling == 0:
                other._reeling = _PUSH_TICKS

    def _show_count(self, who: Stomper) -> None:
        if who._hearts == _ENDLESS:
            self._counts.show(who, heart_text(INFINITE))
        else:
            # A copy, since a display would look the field up on itself.
            self._counts.show(who, _finite_text(max(who._hearts, 0)))

    def _put_down(self) -> None:
        for jumper in creatures(Stomper):
            self._end_lift(jumper)

    def _end_lift(self, jumper: Stomper) -> None:
        if jumper._bouncing > _BOUNCE_TICKS - _LIFT_TICKS:
            jumper._bouncing = 0
            jumper.clear_effect("levitation")
