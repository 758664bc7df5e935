"""The time in which a doorman leaves nobody outside, because the world is not safe for them, or from them."""

from mgc import Player
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import Stored, Undoable, build_time, change, namespace, selects, shared

__library__ = "inline"

_ACTIVE_MODES = ("survival", "creative", "adventure")
_HELD = Stored("saved.held")
"""Who has yet to get their mode back, so that uninstalling can wait for them. The mode is a tag, saved with them."""
_POLL_PERIOD = 4


@build_time
def _watching() -> str:
    """It runs before the packets of the tick after a login or a respawn. Unlike `@a`, `@e` skips the dead.

    A guest who logs in may still be playing, which only the game can tell. So it is polled once more, out of turn.
    """
    note = raw_function(
        "doorman/note_mode",
        "# Notes a player's game mode, and makes them a spectator",
        "tag @s add <ns>.held",
        *(f"tag @s[gamemode={mode}] add <ns>.held.{mode}" for mode in _ACTIVE_MODES),
        f"data modify storage <ns>:mgc {_HELD.path} append value {{}}",
        "# mgc: ignore[entity-nbt] a name can change, and they may have no id yet",
        f"data modify storage <ns>:mgc {_HELD.path}[-1].uuid set from entity @s UUID",
        "gamemode spectator @s",
    )
    outsider = raw_function(
        "doorman/hold",
        "# Keeps someone who has yet to come in from harm, and from doing any",
        f"execute if entity @s[tag=!<ns>.held] run return run function {note}",
        "gamemode spectator @s",
    )
    respawned = "type=minecraft:player,tag=<ns>.away,tag=!<ns>.held,scores={<ns>.mgc.Guest.deaths=1..}"
    return raw_function(
        "doorman/watch",
        "# A border can kill, and a player act, in the tick of a login, so this does not wait for the next poll",
        "schedule function <self> 1t",
        f"execute as @e[type=minecraft:player,tag=!mgc.playing] run function {outsider}",
        f"execute as @e[{respawned}] run function {note}",
        f"execute if entity @a[tag=<ns>.away,scores={{<ns>.online=0..}},limit=1] run function {_polling()}",
    )


@build_time
def _polling() -> str:
    return raw_function(
        "doorman/poll_now",
        "# Deals with logins at once, and leaves the next poll when it was",
        f"scoreboard players remove #mgc.next_poll <ns>.state {_POLL_PERIOD}",
        "function <ns>:mgc/poll",
    )


@build_time
def _releasing() -> str:
    forget = raw_function("doorman/forget", f"$data remove storage <ns>:mgc {_HELD.path}[{{uuid:$(UUID)}}]")
    return raw_function(
        "doorman/release",
        "# Gives back the game mode that was noted, unless something has set another since",
        *(f"gamemode {mode} @s[gamemode=spectator,tag=<ns>.held.{mode}]" for mode in _ACTIVE_MODES),
        *(f"tag @s remove <ns>.held.{mode}" for mode in _ACTIVE_MODES),
        "tag @s remove <ns>.held",
        "# mgc: ignore[entity-nbt] a name can change",
        f"execute if data storage <ns>:mgc {_HELD.path}[0] run function {forget} with entity @s",
    )


class Insistence(Undoable):
    is_on: bool = False

    def __init__(self) -> None:
        super().__init__("insistence")

    def begin(self) -> None:
        self.is_on = True
        self.on_close(t"schedule clear {_watching()}")
        self.on_close(t"schedule clear {_polling()}")
        change(t"schedule function {_watching()} 1t")

    def hurry(self) -> None:
        """For a guest's login, which a task that wakes takes in without a poll."""
        if self.is_on:
            change(t"schedule function {_polling()} 1t")  # The game time has yet to advance, so that is this tick.

    @staticmethod
    def holds(player: Player) -> bool:
        """Whether they are a spectator only until they are placed."""
        return selects(player, f"tag={namespace()}.held")

    @staticmethod
    @shared
    def release(player: Player) -> None:
        """A crash can leave them with the tag or on the list alone, so it goes by either."""
        if Insistence.holds(player) or len(_HELD) > 0:
            change(t"function {_releasing()}", context=t"as {player}")

    @staticmethod
    def held() -> int:
        """How many it holds, online or not."""
        return len(_HELD)
