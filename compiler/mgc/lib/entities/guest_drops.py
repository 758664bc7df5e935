"""Removes what guests have dropped, in a game that is played all over the world.

Such items lie in chunks that may stay unloaded for long after the game, so they are looked for until it is uninstalled.
"""

from mgc.lang.entities import entities
from mgc.lang.game import Game
from mgc.lang.players import Player
from mgc.lib.entities.round_entities import BYSTANDERS, KEPT, spare_death_drops
from mgc.lib.inventory.thrown_items import FARTHEST_TOSS
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import build_time, change, id_of, namespace, query, selects

__library__ = "inline"

_NEAR, _FRESH = 32, 45
_BETWEEN_LOOKS, _BETWEEN_SWEEPS = 40, 4
_LOOK, _SWEEP = "drops/look", "drops/sweep"


def install(game: Game) -> None:
    game.add_json("tags/entity_type", "mgc/drops", {"values": ["minecraft:item", "minecraft:experience_orb"]})
    game.on_uninstall(_stop)


def _stop() -> None:
    remove_drops()
    for tag in ("judged", "unclaimed"):
        change(t"tag @e[type=#{namespace()}:mgc/drops] remove {namespace()}.{tag:raw}")
    for path in (_LOOK, _SWEEP):
        change(t"schedule clear {namespace()}:mgc/{path:raw}")


def note_drops() -> None:
    """Marks what guests have just dropped, mined or hunted. It goes on by itself while any guest is online."""
    spare_death_drops()
    change(t"function {_looking()}")


def note_last_throws(guest: Player) -> None:
    """At a login. What they threw just before they logged out or the server stopped may be old by now."""
    ns = namespace()
    for item in entities("item").where(lambda item: item.near(guest, FARTHEST_TOSS)):
        is_open = selects(item, f"tag={ns}.unclaimed") or selects(item, f"tag=!{ns}.judged")
        if is_open and query(t"scoreboard players get @s {ns}.id", context=t"as {item} on origin") == id_of(guest):
            change(t"tag {item} add {ns}.dropped")


def keep_drops() -> None:
    change(t"schedule clear {namespace()}:mgc/{_SWEEP:raw}")


def remove_drops() -> None:
    """Until `keep_drops`, as their chunks load."""
    change(t"function {_sweeping()}")


@build_time
def _looking() -> str:
    judging = raw_function(
        "drops/judge",
        "# Marks a new item as a guest's, unless it may be from someone else",
        "scoreboard players set #mgc.ours <ns>.local 0",
        "execute on origin run scoreboard players set #mgc.ours <ns>.local 1",
        "# One whose thrower is offline is looked at again when they log in.",
        "# mgc: ignore[entity-nbt] only data names a thrower who is offline",
        "execute unless score #mgc.ours <ns>.local matches 1 if data entity @s Thrower run tag @s add <ns>.unclaimed",
        "tag @s add <ns>.judged",
        f"execute unless entity @a[tag=<ns>.away,distance=..{_NEAR}] run return 0",
        "# mgc: ignore[entity-nbt] only data has an item's age",
        "execute store result score #mgc.age <ns>.local run data get entity @s Age",
        f"execute unless score #mgc.age <ns>.local matches 0..{_FRESH} run return 0",
        "scoreboard players set #mgc.ours <ns>.local 1",
        f"execute if entity @a[tag=!<ns>.away,distance=..{_NEAR}] run scoreboard players set #mgc.ours <ns>.local 0",
        "execute on origin store success score #mgc.ours <ns>.local if entity @s[tag=<ns>.away]",
        "execute if score #mgc.ours <ns>.local matches 1 run tag @s add <ns>.dropped",
    )
    unjudged = f"type=#<ns>:mgc/drops,tag=!<ns>.judged,tag=!{KEPT},tag=!{BYSTANDERS},distance=..{_NEAR}"
    return raw_function(
        _LOOK,
        "# Looks at the items around every player",
        f"execute at @a as @e[{unjudged}] at @s run function {judging}",
        f"execute if entity @a[tag=<ns>.away,limit=1] run schedule function <self> {_BETWEEN_LOOKS}t",
    )


@build_time
def _sweeping() -> str:
    return raw_function(
        _SWEEP,
        "# Removes the guests' items that are loaded",
        "kill @e[type=#<ns>:mgc/drops,tag=<ns>.dropped]",
        f"schedule function <self> {_BETWEEN_SWEEPS}t",
    )
