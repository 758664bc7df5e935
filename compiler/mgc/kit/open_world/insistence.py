"""The time in which a doorman leaves nobody outside, because the world is not safe for them, or from them."""

from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import Undoable, build_time, change

__library__ = "inline"


@build_time
def _shielding() -> str:
    """The effects have under a second left when a player's own are noted, so they are not given back with those."""
    one = raw_function(
        "doorman/shield",
        "# Keeps someone who has yet to come in from harm, and from doing any",
        "effect give @s minecraft:resistance 1 4 true",
        "effect give @s minecraft:weakness 1 255 true",
        "effect give @s minecraft:mining_fatigue 1 255 true",
    )
    return raw_function(
        "doorman/shield_all",
        "# A border can kill in the tick of a login, so this does not wait for the next poll",
        f"execute as @a[tag=!mgc.playing] run function {one}",
        "schedule function <self> 1t",
    )


class Insistence(Undoable):
    is_on: bool = False

    def __init__(self) -> None:
        super().__init__("insistence")

    def begin(self) -> None:
        self.is_on = True
        self.on_close(t"schedule clear {_shielding()}")
        change(t"schedule function {_shielding()} 1t")
