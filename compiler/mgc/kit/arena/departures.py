"""Why a player has left an arena, and how long they were offline in their round."""

from enum import Enum

from mgc import Group, Player, State, counted, saved, seen_as
from mgc.lowlevel import Stored, change, game_time, id_of, instance_number, query

__library__ = "shared"

_STOPS_REMEMBERED = 200
_PUT_OUT = Stored("saved.put_out")
"""By arena and id, those whom the game has put out of the round while they were offline."""


class Departure(Enum):
    """A `Departure` is the reason why a player has left an arena, as `why_left` gives it."""

    ROUND_ENDED = 0
    """The round is over. That includes a round that an admin or a new build has ended."""
    LEFT = 1
    """They left a round that they were still playing, or would not respawn in it."""
    LOGGED_OUT = 2
    """They logged out of a round that they were still playing, and were not back in time."""
    SERVER_STOPPED = 3
    """They were playing when the server stopped or crashed."""
    SENT_OUT = 4
    """The game has called `leave`."""
    NOT_PLAYING = 5
    """They were in the lobby, or gave up watching."""


class Fate(Enum):
    """Of someone whom the game has put out while they were offline. Of two, the greater holds."""

    WATCHES = 1
    LEAVES = 2


class _Attendee(Player):
    departure: Departure = saved(Departure.ROUND_ENDED)
    last_call: int = saved(0)
    """The game time of the last roll call that found them playing, or 0 if they have not played since joining."""
    ticks_online: int = counted("minecraft.custom:minecraft.play_time")
    """Since that roll call. It includes their wait to be admitted after a login."""
    ticks_missed: int = saved(0)
    ticks_dead: int = 0
    """Since their last death."""
    goes_back: bool = saved(False)
    """Whether they go to where they joined from, even if the arena has a return point."""
    came_from_afar: bool = saved(False)
    """Whether the return point would be a free trip for them."""


def why_left(player: Player) -> Departure:
    """Gives the reason why a player has left. Call it in the arena's `release`."""
    return seen_as(_Attendee, player).departure


def has_quit(player: Player) -> bool:
    """Tells whether a player left or logged out of a round that they were still playing. Call it in `release`."""
    return why_left(player) is Departure.LEFT or why_left(player) is Departure.LOGGED_OUT


def time_offline(player: Player) -> int:
    """Gives the ticks that a player has missed of their round, in all."""
    return seen_as(_Attendee, player).ticks_missed


def has_played(player: Player) -> bool:
    return seen_as(_Attendee, player).last_call != 0


def goes_back(player: Player) -> bool:
    return seen_as(_Attendee, player).goes_back


def note_origin(player: Player, is_far: bool) -> None:
    seen_as(_Attendee, player).came_from_afar = is_far


def note_arrival(player: Player) -> None:
    attendee = seen_as(_Attendee, player)
    attendee.departure, attendee.last_call, attendee.ticks_missed = Departure.SENT_OUT, 0, 0
    note_respawning(player)


def note_respawning(player: Player) -> None:
    seen_as(_Attendee, player).ticks_dead = 0


def time_dead(player: Player) -> int:
    return seen_as(_Attendee, player).ticks_dead


def count_time_dead(player: Player, ticks: int) -> int:
    """Gives the time since their death."""
    seen_as(_Attendee, player).ticks_dead += ticks
    return seen_as(_Attendee, player).ticks_dead


def note_departure(player: Player, departure: Departure) -> None:
    seen_as(_Attendee, player).departure = departure


def choose_the_way_out(player: Player) -> None:
    """The return point is for those who came from around it, and have played."""
    attendee = seen_as(_Attendee, player)
    attendee.goes_back = attendee.came_from_afar or has_quit(player) or not has_played(player)


class Attendance(State):
    """Nothing tells a pack of a logout or a stop. But those who were online at a stop answered the last roll call."""

    _last_call: int = saved(0)
    """0 between rounds."""
    _stops: list[int] = saved([])
    """The last roll call of each round that the server's stopping cut short."""
    _has_put_out: bool = False

    def call_the_roll[P: Player](self, group: Group[P]) -> None:
        self._last_call = game_time()
        for player in group:
            seen_as(_Attendee, player).last_call = self._last_call
            seen_as(_Attendee, player).ticks_online = 0

    @property
    def in_a_round(self) -> bool:
        """Unlike the arena's `playing`, it outlasts a new build."""
        return self._last_call != 0

    def end_the_round(self) -> None:
        self._last_call = 0

    def note_a_stop(self) -> None:
        if self.in_a_round:
            self._stops.append(self._last_call)
            if len(self._stops) > _STOPS_REMEMBERED:
                del self._stops[0]

    def why_absent(self, player: Player) -> Departure:
        was_cut_off = seen_as(_Attendee, player).last_call in self._stops
        return Departure.SERVER_STOPPED if was_cut_off else Departure.LOGGED_OUT

    def count_an_absence(self, player: Player) -> None:
        attendee = seen_as(_Attendee, player)
        attendee.ticks_missed += max(game_time() - attendee.last_call - attendee.ticks_online, 0)

    def put_out_later(self, absent: Player, fate: Fate) -> None:
        if not self._has_put_out:
            change(t"data remove {_PUT_OUT}.a{instance_number(self)}")
        self._has_put_out = True
        self._seal(absent, max(fate.value, self.fate_of(absent)))

    def pardon(self, player: Player) -> None:
        """They have come in anew."""
        if self._has_put_out:
            self._seal(player, 0)

    def _seal(self, player: Player, fate: int) -> None:
        change(t"data modify {_PUT_OUT}.a{instance_number(self)}.p{id_of(player)} set value {fate}")

    def fate_of(self, player: Player) -> int:
        """The value of a `Fate`, or 0."""
        return query(t"data get {_PUT_OUT}.a{instance_number(self)}.p{id_of(player)}") if self._has_put_out else 0

    def take_back(self, player: Player) -> None:
        attendee = seen_as(_Attendee, player)
        attendee.last_call, attendee.ticks_online = game_time(), 0
