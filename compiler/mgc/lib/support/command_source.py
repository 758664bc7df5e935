"""Where a function was run: at the player who ran it, or else where the command was positioned."""

from string.templatelib import Template

from mgc.lang.actors import ORIGIN
from mgc.lang.primitives import caller
from mgc.lib.support.raw_files import raw_function
from mgc.lib.support.reports import report
from mgc.lowlevel import SCRATCH, build_time, change, shared

__library__ = "inline"

SOURCE = SCRATCH.at("command")
"""The `Pos`, `Rotation` and `Dimension` that `locate` has found, as in a player's data."""
_DIMENSIONS = ("minecraft:overworld", "minecraft:the_nether", "minecraft:the_end")


@shared
def locate(from_the_player: str = "") -> bool:
    """`from_the_player` is `execute` clauses that move a player's place. It says why if it fails."""
    SOURCE.remove()
    player = t"as {caller()} if entity @s[type=minecraft:player] at @s {from_the_player:raw}"
    change(t"function {_noting()}", context=t"{player:raw}summon minecraft:marker")
    change(
        t"data modify {SOURCE}.Dimension set from entity @s Dimension",
        context=t"{player:raw}if entity @s",
        costly="only data names a dimension",
    )
    if not SOURCE.exists():
        change(t"function {_noting()}", context=t"summon minecraft:marker")
        for name in _DIMENSIONS:
            change(t'data modify {SOURCE}.Dimension set value "{name:raw}"', context=t"if dimension {name:raw}")
    if SOURCE.at("Dimension").exists():
        return True
    report("No command can name this dimension. Have a player stand there and run the function.")
    return False


def there() -> Template:
    """The `execute` clauses that go to what `locate` has found."""
    x, y, z = (SOURCE.at(f"Pos[{axis}]") for axis in range(3))
    return t"in {SOURCE.at('Dimension'):paste} {ORIGIN:raw} positioned ~{x:paste} ~{y:paste} ~{z:paste}"


@build_time
def _noting() -> str:
    return raw_function(
        "source/note",
        "# Stores where a marker is and how it was turned, and removes it",
        "tp @s ~ ~ ~ ~ ~",
        "# mgc: ignore[entity-nbt] only data gives a position as numbers",
        "data modify storage <ns>:mgc scratch.command set from entity @s",
        "kill @s",
    )
