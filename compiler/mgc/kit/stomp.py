"""Stomp hearts: land on someone's head to take one of theirs, and bump off them from the side."""

from mgc import (
    Entities,
    Entity,
    Game,
    Group,
    Player,
    State,
    Text,
    option,
    players,
    saved,
    seconds,
    seen_as,
    sleep,
    start,
)
from mgc._parts import Creature, creatures, motion
from mgc.kit.members import refuse

INFINITE = -1
_ENDLESS = 1_000_000
"""How infinite hearts are stored, so that one range of scores selects everyone who takes part."""
_SLACK = 1
"""Steps by which feet may have missed the top of a head. Speeds are rounded, and clients report them unevenly."""
_BOUNCE_TICKS = 6
"""Long enough to get clear of the head, and for a slow client to stop reporting its fall."""
_LIFT_TICKS = 3
_PUSH_TICKS = 10
"""The game ignores a second push for this long."""
_CAPTION_LEASH = 8
_MOB_SEARCH_TICKS = 40
_SEARCH_EFFORT = 4
_MOST_EFFORT = 96
"""Heads measured in a tick. In a heap everyone is over everyone, which would exhaust the budget."""


class Stomper(Creature):
    """A player or a mob, as the rules see them."""

    hearts: int = saved(0)
    takes_part_as_mob: bool = saved(False)
    next_drop: int = saved(0)
    """A mob's speed, kept from the tick before, since hitting the ground wipes it."""
    bouncing: int = saved(0)
    reeling: int = saved(0)
    captioned: int = saved(0)
    """These three count ticks down."""
    caption: int = saved(0)
    company: int = saved(0)
    """How many are within bumping distance, themselves included."""
    is_looking: bool = saved(False)
    """Keeps them out of their own search, for less than `is not` would cost."""


class HeartCount(Entity):
    kind = "text_display"
    data = {"billboard": "center", "teleport_duration": 2, "brightness": {"block": 15, "sky": 15}}  # noqa: RUF012
    number: int = 0
    ticks_left: int = 0


def heart_text(hearts: int) -> Text:
    return t"{'❤':red} ∞" if hearts == INFINITE else t"{'❤':red} {hearts}"


class Stomp(State):
    """`Stomp(game)` makes the rules hold everywhere, for the players and mobs who are given hearts."""

    has_had_mobs: bool = saved(False)
    has_mobs: bool = False
    """Whether one that takes part is loaded. Otherwise no tick looks through the world's entities."""
    captions_made: int = saved(0)
    is_needed: bool = False
    counts_end_in: int = 0
    is_even_tick: bool = False
    landing_effort: int = 0

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.most_hearts = option("most_hearts", 999, min=1, max=_ENDLESS - 1, doc="The most hearts that can be given")
        self._damage = option("hearts_per_stomp", 1, min=1, max=999, doc="Hearts that a stomp takes")
        self._bounce = option("bounce", 16, min=8, max=100, doc="Strength of a bounce. 16 is about 1.5 blocks high")
        self._caption_ticks = seconds(option("heart_seconds", 1.5, min=0.25, max=60, doc="How long a count shows"))
        self._captions = Entities(HeartCount)
        game.on_load(self._resume)
        game.on_join(self._welcome)
        game.before_uninstall(self._put_down)

    def stomped(self, jumper: Stomper, victim: Stomper) -> None:
        """Override it to act on a stomp. The heart is gone already, and a victim with none left dies just after."""

    def hearts(self, who: Player | Entity) -> int:
        """0 for someone who does not take part, or `INFINITE`."""
        stomper = seen_as(Stomper, who)
        if stomper.hearts > 0:
            return INFINITE if stomper.hearts == _ENDLESS else stomper.hearts
        return 0

    def takes_part(self, who: Player | Entity) -> bool:
        return seen_as(Stomper, who).hearts > 0

    def allows(self, hearts: int) -> bool:
        """Tells whoever clicked or ran the function if the value is not one that `give` takes."""
        return INFINITE <= hearts <= self.most_hearts or refuse(
            t"Hearts are from 1 to {self.most_hearts}, or 0 for none, or -1 for infinite. {hearts} is not possible."
        )

    def give(self, who: Player | Entity, hearts: int, *, quietly: bool = False) -> bool:
        """Sets their hearts. 0 takes them out of the game, alive. Tells whether the value was allowed."""
        if not self.allows(hearts):
            return False
        stomper = seen_as(Stomper, who)
        stomper.enlist()
        stomper.hearts = _ENDLESS if hearts == INFINITE else hearts
        if stomper.is_mob and hearts != 0:
            stomper.takes_part_as_mob = self.has_had_mobs = self.has_mobs = True
            start(self._look_for_mobs())
        if hearts == 0 or quietly:
            self._hide_count(stomper)
        else:
            stomper.emit_sound("entity.experience_orb.pickup")
            self._show_count(stomper)
        if hearts != 0:
            self._wake()
        return True

    @property
    def _players(self) -> Group[Player]:
        return players().where(lambda p: self.takes_part(p) and p.alive)

    @property
    def _mobs(self) -> Group[Stomper]:
        return creatures(Stomper).where(lambda c: c.takes_part_as_mob)

    @property
    def _everyone(self) -> Group[Stomper]:
        return creatures(Stomper).where(lambda c: c.hearts > 0)

    @property
    def _others(self) -> Group[Stomper]:
        return self._everyone.where(lambda c: not c.is_looking and not c.is_ghost)

    def _resume(self) -> None:
        """A new build has ended the tasks."""
        start(self._look_for_mobs())
        if players().where(self.takes_part):
            self._wake()

    def _welcome(self, player: Player) -> None:
        self._end_lift(seen_as(Stomper, player))
        if self.takes_part(player):
            self._wake()

    async def _look_for_mobs(self) -> None:
        """Nothing tells a pack that a mob's chunk has loaded."""
        while self.has_had_mobs:
            self.has_mobs = bool(self._mobs)
            if self.has_mobs:
                self._wake()
            await sleep(_MOB_SEARCH_TICKS)

    def _wake(self) -> None:
        self.is_needed = True
        start(self._run())

    async def _run(self) -> None:
        """It outlasts the last need by long enough for every countdown to end."""
        while self.is_needed:
            self.is_needed = self.has_mobs or bool(players().where(self.takes_part))
            for _ in range(self._caption_ticks + _PUSH_TICKS):
                await sleep(1)
                self._tick()

    def _tick(self) -> None:
        """All landings come before any push, or the one underneath would take a landing for a bump."""
        self.landing_effort = 0
        self._pass_time()
        for player in self._players.where(lambda p: seen_as(Stomper, p).bouncing == 0 and motion.is_falling(p)):
            jumper = seen_as(Stomper, player)
            if self._has_company_in_wake(jumper):
                self._land(jumper, motion.fall_speed(jumper))
        if self.has_mobs:
            self._move_mobs()
        steady = self._players.where(lambda p: self._is_steady(seen_as(Stomper, p)))
        for player in steady:
            self._count_company(seen_as(Stomper, player))
        for player in steady.where(lambda p: seen_as(Stomper, p).company > 1):
            self._bump(seen_as(Stomper, player))

    def _pass_time(self) -> None:
        for player in players().where(lambda p: seen_as(Stomper, p).bouncing > 0):
            self._go_on_bouncing(seen_as(Stomper, player))
        for player in players().where(lambda p: seen_as(Stomper, p).reeling > 0):
            seen_as(Stomper, player).reeling -= 1
        if self.counts_end_in > 0:
            self.counts_end_in -= 1
            self.is_even_tick = not self.is_even_tick
            if self.counts_end_in == 0:
                self._captions.clear()  # Also those whose chunks have unloaded.
            elif self.is_even_tick:
                self._move_counts()

    def _move_counts(self) -> None:
        """Every other tick is enough, as clients glide a display to its new place."""
        for player in players().where(lambda p: seen_as(Stomper, p).captioned > 0):
            self._carry_count(seen_as(Stomper, player))
        if self.has_mobs:
            for mob in self._mobs.where(lambda c: c.captioned > 0):
                self._carry_count(mob)
        for caption in self._captions:
            caption.ticks_left -= 2
        for caption in self._captions.where(lambda c: c.ticks_left <= 0):
            self._captions.remove(caption)

    def _move_mobs(self) -> None:
        for mob in self._mobs:
            if mob.bouncing > 0:
                self._go_on_bouncing(mob)
            if mob.reeling > 0:
                mob.reeling -= 1
            if mob.hearts > 0:
                drop, mob.next_drop = mob.next_drop, motion.fall_speed(mob) if motion.is_falling(mob) else 0
                if drop > 0 and self._has_company_in_wake(mob):
                    self._land(mob, drop)
            elif mob.bouncing == 0:
                mob.takes_part_as_mob = False
        for mob in self._mobs.where(lambda c: c.hearts > 0 and self._is_steady(c)):
            self._count_company(mob)
            if mob.company > 1:
                self._bump(mob)

    def _has_company_in_wake(self, jumper: Stomper) -> bool:
        return len(self._everyone.where(lambda c: motion.is_in_wake(c, jumper))) > 1

    def _land(self, jumper: Stomper, drop: int) -> None:
        """A head was hit if it was below the jumper's feet a tick ago. A fast fall meets the highest first."""
        if jumper.bouncing > 0 or self.landing_effort >= _MOST_EFFORT or not self._is_solid(jumper):
            return
        self.landing_effort += _SEARCH_EFFORT
        victim, deepest = None, 0
        jumper.is_looking = True
        for other in self._others.where(lambda c: motion.is_in_wake(c, jumper)):
            self.landing_effort += 1
            depth = motion.depth_below(jumper, other)
            # Someone who bounced on this tick has been put back, about where they were.
            flight = 0 if other.bouncing == _BOUNCE_TICKS else motion.fall_speed(other)
            if depth > deepest and depth <= drop - flight + _SLACK:
                victim, deepest = other, depth
        jumper.is_looking = False
        if victim is not None and jumper.hearts > 0:
            motion.stop_fall(jumper, min(deepest - 1, drop))
            jumper.effect("levitation", seconds(1), level=self._bounce)
            jumper.bouncing = _BOUNCE_TICKS
            self._take_heart(victim, jumper)

    def _take_heart(self, victim: Stomper, jumper: Stomper) -> None:
        if victim.hearts != _ENDLESS:
            victim.hearts = max(victim.hearts - self._damage, 0)
        victim.emit_sound("entity.slime.squish")
        self._show_count(victim)
        self.stomped(jumper, victim)
        if victim.hearts == 0:
            victim.kill()

    def _go_on_bouncing(self, jumper: Stomper) -> None:
        jumper.bouncing -= 1
        if jumper.bouncing == _BOUNCE_TICKS - _LIFT_TICKS:
            jumper.clear_effect("levitation")

    def _is_solid(self, who: Stomper) -> bool:
        """A rider is always inside their mount, and goes where it goes."""
        return not who.is_ghost and not motion.is_riding(who)

    def _is_steady(self, who: Stomper) -> bool:
        return who.bouncing == 0 and who.reeling == 0

    def _neighbours(self, who: Stomper) -> Group[Stomper]:
        return self._everyone.where(lambda c: motion.is_beside(c, who) and c.bouncing == 0)

    def _count_company(self, who: Stomper) -> None:
        who.company = len(self._neighbours(who))

    def _bump(self, who: Stomper) -> None:
        if who.reeling > 0 or not self._is_solid(who):
            return
        who.is_looking = True
        for other in self._neighbours(who).where(lambda c: not c.is_looking):
            if self._is_solid(other) and motion.reaches_above(who, other, 1):
                motion.push_away(who, other)
                motion.push_away(other, who)
                who.reeling = _PUSH_TICKS
                if other.reeling == 0:
                    other.reeling = _PUSH_TICKS
                break
        who.is_looking = False

    def _hide_count(self, who: Stomper) -> None:
        number, who.captioned = who.caption, 0
        for caption in self._captions.where(lambda c: c.number == number):
            self._captions.remove(caption)

    def _show_count(self, who: Stomper) -> None:
        self._hide_count(who)
        self.captions_made += 1
        caption = self._captions.spawn(who)
        who.caption = caption.number = self.captions_made
        who.captioned = caption.ticks_left = self.counts_end_in = self._caption_ticks
        text = heart_text(self.hearts(who))
        caption.update(t"{{text:{text:text}}}")
        who.hold_overhead(caption)
        if (player := who.player) is not None:
            player.actionbar(text)

    def _carry_count(self, who: Stomper) -> None:
        who.captioned -= 2
        number = who.caption
        who.hold_overhead(self._captions.where(lambda c: c.near(who, _CAPTION_LEASH) and c.number == number))

    def _put_down(self) -> None:
        for jumper in creatures(Stomper):
            self._end_lift(jumper)

    def _end_lift(self, jumper: Stomper) -> None:
        if jumper.bouncing > _BOUNCE_TICKS - _LIFT_TICKS:
            jumper.bouncing = 0
            jumper.clear_effect("levitation")
