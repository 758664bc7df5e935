"""The time of day: from the server's clock where a command block can tell it, and otherwise as a controller set it."""

from config import DAY, game, settings
from event import Phase, event

from mgc import Player, players, reply, seen_as
from mgc.kit import WallClock, refuse
from mgc.world import ServerClock


class Asker(Player):
    awaits_the_time: bool = False


def ask_the_time(player: Player) -> None:
    seen_as(Asker, player).awaits_the_time = True
    look_at_the_clock(player)
    if not server_clock.is_reading:
        answer()


def answer() -> None:
    askers = players(Asker).where(lambda p: p.awaits_the_time)
    if (local := server_clock.minutes) is not None:
        hour, minute = divmod((local - settings.utc_offset) % DAY, 60)
        askers.tell(t"It is {t'{hour:02}:{minute:02}':gold} UTC.")
    elif not wall_clock.is_set:
        askers.tell("A controller has not set the UTC time yet.")
    elif wall_clock.may_be_behind:
        askers.tell(
            t"It is {wall_clock.text:gold} UTC, or later: the server has restarted since a controller set the time."
        )
    else:
        askers.tell(t"It is {wall_clock.text:gold} UTC.")
    for asker in askers:
        asker.awaits_the_time = False


wall_clock, server_clock = WallClock(game), ServerClock(game, answer)


@game.on_join
def look_at_the_clock(player: Player) -> None:
    """While the match starts, the death room's site is copied, and a command block must not be in the copy."""
    if event.phase is not Phase.STARTING:
        server_clock.read()


@game.function(panel="Set the UTC time")
def set_utc(hhmm: int) -> bool:
    if not wall_clock.set(hhmm // 100, hhmm % 100):
        return refuse("Give the time as one number, such as 1430 for 14:30, or 5 for 00:05.")
    if (local := server_clock.minutes) is not None:
        settings.utc_offset = (local - wall_clock.minutes + DAY // 2) % DAY - DAY // 2
    reply(t"It is {wall_clock.text:gold} UTC.")
    return True
