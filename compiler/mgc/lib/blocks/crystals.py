"""Lets end crystals in the boxes of `blasts` hurt and push as usual, but break nothing.

Nothing changes a crystal's power, and it goes off as it is hit. So it stands in a light block all along, with a marker
that reports the blast once the crystal is gone.
"""

from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import build_time, current_game

__library__ = "inline"

_WARDS = "@e[type=minecraft:marker,tag=<ns>.ward]"
HAS_WARDS = "#mgc.wards <ns>.local"
_DATA = "# mgc: ignore[entity-nbt] once for each crystal, as the marker carries the report"
_POWER = 6


@build_time
def meeting() -> str:
    """A function for each crystal in a box, on each tick."""
    posting = raw_function(
        "blocks/crystals/post",
        "# Sets a marker to watch a crystal",
        *(f"tag @s add <ns>.{tag}" for tag in ("ward", "guarded")),
        _DATA,
        "data modify entity @s data set from storage <ns>:mgc scratch.blast",
        _DATA,
        f"data modify entity @s data.power set value {_POWER}f",
        f"scoreboard players set {HAS_WARDS} 1",
    )
    middle = "align xyz positioned ~0.5 ~0.5 ~0.5"
    return raw_function(
        "blocks/crystals/meet",
        "# Keeps a crystal in a light block, which stops every ray that would break something",
        *(
            f"execute if block ~ ~ ~ #minecraft:{kinds} run setblock ~ ~ ~ minecraft:light[level=0] strict"
            for kinds in ("air", "fire")
        ),
        f"execute {middle} as {_WARDS[:-1]},distance=..0.1] run return run tag @s add <ns>.guarded",
        f"execute {middle} summon minecraft:marker run function {posting}",
    )


@build_time
def following(blasts: str) -> str:
    """A command for each tick, before the boxes are searched. It sets the score `blasts` if there was one."""
    game = current_game()
    game.add_cleanup(unfinished=f"entity {_WARDS}".replace("<ns>", game.namespace))
    one = raw_function(
        "blocks/crystals/follow",
        "# Reports a crystal that has gone, and frees one that is no longer in a box",
        "execute if entity @s[tag=<ns>.guarded] run return run tag @s remove <ns>.guarded",
        "execute align xyz unless entity @e[type=minecraft:end_crystal,dx=0] run tag @s add <ns>.shielded",
        "tag @s remove <ns>.ward",
        f"execute if entity @s[tag=<ns>.shielded] run return run scoreboard players set {blasts} 1",
        "execute if block ~ ~ ~ minecraft:light run setblock ~ ~ ~ minecraft:air strict",
        "kill @s",
    )
    each = raw_function(
        "blocks/crystals/follow_all",
        "# Looks at the marker of each crystal",
        f"execute as {_WARDS} at @s run function {one}",
        f"execute store success score {HAS_WARDS} if entity {_WARDS}",
    )
    return f"execute if score {HAS_WARDS} matches 1 run function {each}"
