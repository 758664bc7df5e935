"""The teams of a round: who is on which, where they start, and which are still in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

from mgc import Group, Player, Pos, State, Styled, Team, Text, minutes, saved, seen_as, until
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.choices import Choice
from mgc.kit.arena.landmarks import Landmark
from mgc.kit.common.members import Member
from mgc.lang.primitives import for_each, isolate
from mgc.lowlevel import CompileError, game_time

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

_LONGEST_WAIT = minutes(1)
"""For a side whose players are all offline, in a game that sets no limit to an absence."""


class Sided(Player):
    last_side: int = saved(0)
    """Its position from 1. It outlasts the round, for a winner who was offline at the end."""


@dataclass(frozen=True)
class _Owner:
    """As a plain attribute of a side, the other sides would be stored under that one's name."""

    sides: Sides[Any]


class Side[M: Member = Member](State):
    """A `Side` is one of an arena's competing teams. Subclass it to give each side fields and parts of your own.

    A `Pos` for `spawn` says where it starts on a plot that has no marker for that.

    `color` is a constant, as in `Id(f"{side.color}_wool")`, and `name` is text in that colour. `team` is its `Team`,
    which has no friendly fire unless you pass your own. `spawn` is a landmark, which is optional unless you pass a
    `Landmark`.
    """

    is_out: bool = False
    """Tells whether it has nobody left in the round."""
    _size: int = 0
    """Its players, including those who have logged out."""
    _missing: int = 0
    _waits_until: int = 0
    _is_news: bool = False

    def __init__(
        self,
        color: str,
        name: Text = "",
        *,
        spawn: Pos | Landmark | None = None,
        team: Team | None = None,
    ) -> None:
        super().__init__(color)
        self.team = team or Team(color, friendly_fire=False)
        """Is its Minecraft team. Unless you pass one, its players cannot hurt each other."""
        self.color = color
        """Holds its colour, such as `"red"`."""
        self.name = Styled(name or color.replace("_", " ").title(), color)
        """Holds its name, as text in its colour."""
        self.spawn = spawn if isinstance(spawn, Landmark) else Landmark(on_plot=spawn, optional=True)
        """Is the landmark where its players start and respawn."""
        self.spawn._is_a_spawn = True

    def _join(self, sides: Sides[Any], position: int) -> None:
        self._owner, self._position = _Owner(sides), position

    @property
    def _sides(self) -> Sides[Any]:
        return self._owner.sides

    @property
    def arena(self) -> Arena[M]:
        """Gives the arena that it belongs to."""
        return self._sides._arena

    @property
    def members(self) -> Group[M]:
        """Gives the group of its members who are online, including those who are out and watch the rest."""
        return self.arena.audience.where(self._has)

    @property
    def players(self) -> Group[M]:
        """Gives the group of its members who are online and still playing."""
        return self.arena.players.where(self._has)

    def add(self, player: Player) -> None:
        """Moves one of the round's players to this side, without teleporting them.

        A side that was out is then in again.
        """
        self._sides._move(seen_as(Member, player), self._position)

    def eliminate(self) -> None:
        """Makes spectators of all its players."""
        self._sides._eliminate(self._position)

    def eliminated(self) -> None:
        """Runs when it has lost its last player. Override it to say something else, or nothing."""
        self.arena.audience.tell(t"{self.name} has been eliminated.")

    def _has(self, player: Player) -> bool:
        return seen_as(Sided, player).last_side == self._position


class _SideChoice(Choice):
    def __init__(self, sides: tuple[Side[Any], ...]) -> None:
        super().__init__("side", "Choose a side", [*(side.name for side in sides), "Any side"], icon="white_banner")
        self._side_count = len(sides)

    def label(self, number: int) -> Text:
        if number == self._side_count:
            return self._options[number]
        return t"{self._options[number]} ({self.count(number)})"


class Sides[S: Side[Any]](AddOn):
    """Deals an arena's players onto sides as a round starts, and has them start and respawn at their side's spawn.

    Each side is a colour or a `Side`. With `choose`, players say in the lobby which they would like. With a
    `size`, a round uses only as many sides as it takes for each to have at most so many players.

    Index it with a player, a colour or a position. `teams` holds the sides' teams, for a `Sidebar`.
    """

    left: int = 0
    """Tells how many sides are still in the round."""
    _counted: int = 0
    """How many of their players were online at the last look."""
    _is_waiting: bool = False
    _is_dealt: bool = False
    _spare_seats: int = 0

    @overload
    def __init__(self: Sides[Side], *sides: str, choose: bool = True, size: int | None = None) -> None: ...
    @overload
    def __init__(self, *sides: S, choose: bool = True, size: int | None = None) -> None: ...
    def __init__(self, *sides: Any, choose: bool = True, size: int | None = None) -> None:
        super().__init__()
        if size is not None and not (isinstance(size, int) and size >= 1):
            raise CompileError(f"the size of a side is a number of players, and not {size!r}", "Write `size=2`.")
        self._most = size
        if len(sides) < 2 or not all(isinstance(side, str | Side) for side in sides):
            hint = 'Write `Sides("red", "blue")`, or put `*` before a list.'
            raise CompileError("`Sides` takes two or more colours, or objects of a `Side` class", hint)
        self._all: tuple[S, ...] = tuple(Side(side) if isinstance(side, str) else side for side in sides)  # type: ignore[misc]
        for position, side in enumerate(self._all, 1):
            if "color" not in vars(side):
                raise CompileError(f"this `{type(side).__name__}` has no colour", "Call `super().__init__(color)`.")
            if side.color in vars(self):
                raise CompileError(f"two sides are {side.color}", "Give each a colour of its own.")
            setattr(self, side.color, side)  # This gives it its stored name.
            side._join(self, position)
        self.teams = tuple(side.team for side in self._all)
        """Holds each side's team, as for `Sidebar(title, *self.sides.teams)`."""
        self._choice = _SideChoice(self._all) if choose else None
        kind = next(base for base in type(self._all[0]).__mro__ if all(isinstance(side, base) for side in self._all))

        class Holder(Player):
            _stored_as = "SideHolder"
            _reaches_the_absent = True
            side: kind | None = saved(None)  # type: ignore[valid-type]
            is_counted: bool = saved(False)
            """Whether their side's size includes them."""

        self._holder: Any = Holder

    def _attach(self, arena: Arena[Any]) -> None:
        if any(isinstance(other, Sides) and other is not self for other in arena._arena_add_ons.parts):
            raise CompileError("an arena has one `Sides`, and this has two", "Put all the sides in one.")
        super()._attach(arena)

    def __iter__(self) -> Iterator[S]:
        yield from self._all

    def __len__(self) -> int:
        return len(self._all)

    def __getitem__(self, key: Player | str | int) -> S:
        """A side by its colour or position, or a player's. It is a `KeyError` if they have none."""
        if isinstance(key, str):
            return {side.color: side for side in self._all}[key]
        if isinstance(key, int):
            return self._all[key]
        side = self.of(key)
        if side is None:
            raise KeyError("this player is on no side")
        return side

    def of(self, player: Player) -> S | None:
        """Gives a player's side, also once they are out or offline.

        It is None in the lobby, and for someone who came to watch.
        """
        side: S | None = seen_as(self._holder, player).side
        return side

    async def last_standing(self, timeout: int | None = None) -> S | None:
        """Waits until at most one side is left, and gives it. It is None if none is, or if the time runs out."""
        await until(lambda: self.left <= 1, timeout=timeout)
        return self._only_one()

    def _only_one(self) -> S | None:
        if self.left == 1:
            for side in self._all:
                if not side.is_out:
                    return side
        return None

    @property
    def _in_play(self) -> Group[Member]:
        return self._arena.audience.where(lambda p: seen_as(self._holder, p).is_counted)

    def _arrived(self, player: Member) -> None:
        self._forget(player)
        seen_as(Sided, player).last_side = 0

    def _forget(self, player: Member) -> None:
        seen_as(self._holder, player).side, seen_as(self._holder, player).is_counted = None, False

    def _started(self) -> None:
        everyone = self._arena.players
        spawns = sum(side.spawn.placed for side in self._all)
        for side in self._all:
            side.is_out = spawns >= 2 and not side.spawn.placed  # This map is for fewer sides.
        if self._most is not None:
            self._keep_sides(max((len(everyone) + self._most - 1) // self._most, 2))
        if self._choice is not None:
            self._grant_wishes(self._choice)
        unseated = everyone.where(lambda p: not seen_as(self._holder, p).is_counted)
        for_each(unseated, self._seat_on_the_smallest, shuffled=True)
        for player in everyone:
            self._respawned(player)
        for side in self._all:
            side.is_out = side._size == 0
        self._is_dealt = True
        self._take_stock()

    def _keep_sides(self, count: int) -> None:
        """Those that the most players have chosen, and among equals the first."""
        for _ in range(sum(not side.is_out for side in self._all) - count):
            spare, fewest = 0, 0
            for number in range(len(self._all)):
                wishes = 0 if self._choice is None else self._choice.count(number)
                if not self._is_out(number + 1) and (spare == 0 or wishes <= fewest):
                    spare, fewest = number + 1, wishes
            for side in self._all:
                side.is_out |= side._position == spare

    def _grant_wishes(self, choice: _SideChoice) -> None:
        """The sides get equal shares, and the seats that are left over go to different ones."""
        everyone = self._arena.players
        count, wanted, wished, most = len(everyone), 0, 0, 0
        for number in range(len(self._all)):
            wishes = 0 if self._is_out(number + 1) else choice.count(number)
            wanted, wished, most = wanted + (wishes > 0), wished + wishes, max(most, wishes)
        all_agree = wanted >= 2 and wanted * most == count == wished and (self._most is None or most <= self._most)
        in_use = wanted if all_agree else sum(not side.is_out for side in self._all)
        share, self._spare_seats = divmod(count, in_use)

        def grant(player: Member) -> None:
            position = choice.of(player) + 1
            size = self._size_of(position)
            if not self._is_out(position) and (size < share or (size == share and self._spare_seats > 0)):
                self._spare_seats -= size == share
                self._seat(player, position)
            else:
                player.tell(t"{'That side has no room for you, so you play on another.':yellow}")

        for_each(everyone.where(lambda p: 0 <= choice.of(p) < len(self._all)), grant, shuffled=True)

    def _is_out(self, position: int) -> bool:
        return any(side._position == position and side.is_out for side in self._all)

    def _size_of(self, position: int) -> int:
        for side in self._all:
            if side._position == position:
                return side._size
        return 0

    def _seat_on_the_smallest(self, player: Member) -> None:
        smallest, least = 0, 0
        for side in self._all:
            if not side.is_out and (smallest == 0 or side._size < least):
                smallest, least = side._position, side._size
        self._seat(player, smallest)

    def _seat(self, player: Member, position: int) -> None:
        seen_as(Sided, player).last_side, seen_as(self._holder, player).is_counted = position, True
        for side in self._all:
            if side._position == position:
                seen_as(self._holder, player).side = side
                side._size += 1
                side.is_out = False
                side.team.add(player)

    def _unseat(self, player: Member) -> None:
        if seen_as(self._holder, player).is_counted and player._arena_phase == self._arena._arena_phase:
            for side in self._all:
                side._size -= side._has(player)
        seen_as(self._holder, player).is_counted = False

    def _move(self, player: Member, position: int) -> None:
        if self._is_dealt and player.arena == self._arena.number and not player.spectating:
            self._unseat(player)
            self._seat(player, position)
            self._take_stock()

    def _eliminate(self, position: int) -> None:
        for player in self._in_play.where(lambda p: seen_as(Sided, p).last_side == position):
            self._arena.spectate(player)
        for side in self._all:
            if side._position == position:
                side._missing, side._waits_until = side._size, 0  # Those who are offline are not waited for.
        self._take_stock()

    def _take_stock(self) -> None:
        """Nothing reports a logout, so a side waits from when one of its players is first missed."""
        if not self._is_dealt:
            return
        limit = self._arena._arena_longest_absence
        now, self._counted, self._is_waiting, self.left = game_time(), len(self._in_play), False, 0
        for side in self._all:
            if not side.is_out:
                online = len(self._in_play.where(side._has))
                if side._size - online > side._missing:
                    side._waits_until = now + (_LONGEST_WAIT if limit is None else limit)
                side._missing = side._size - online
                if online > 0 or (side._missing > 0 and now < side._waits_until):
                    self.left += 1
                    self._is_waiting |= online == 0
                else:
                    side.is_out, side._is_news = True, True
        for side in self._all:
            if side._is_news:
                side._is_news = False
                isolate(side.eliminated)

    def _patrolled(self) -> None:
        if self._is_waiting or self._counted != len(self._in_play):
            self._take_stock()

    def _respawned(self, player: Member) -> None:
        for side in self._all:
            if side._has(player):
                spawns = side.spawn._spawns
                if spawns is not None and len(spawns) > 1 and side.spawn._is_as_given:
                    spawns._receive(player)
                else:
                    player.teleport(side.spawn)

    def _reconnected(self, player: Member) -> None:
        for side in self._all:
            if side._has(player) and side.is_out:
                self._arena.spectate(player)
        self._take_stock()

    def _benched(self, player: Member) -> None:
        self._unseat(player)
        self._take_stock()

    def _lost(self, absent: Member) -> None:
        holder = seen_as(self._holder, absent)
        for side in self._all:
            if holder.side is side and holder.is_counted:
                holder.is_counted = False
                side._size -= 1
        self._take_stock()

    def _released(self, player: Member) -> None:
        self._unseat(player)
        self._forget(player)
        self._take_stock()

    def _closing(self) -> None:
        self._is_dealt = False
