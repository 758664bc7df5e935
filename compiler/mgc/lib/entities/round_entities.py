"""Tells the entities that a round brings from the world's own, and removes the former without a trace.

Whatever exists when the watch begins is the world's. Each later entity is judged once, when it is first seen.
"""

from string.templatelib import Template

from mgc.lang.game import Game
from mgc.lang.players import Group, Player
from mgc.lang.state import State, saved
from mgc.lib.inventory.thrown_items import FARTHEST_TOSS
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import Stored, build_time, change, instance_number, namespace, query, require, shared

__library__ = "inline"

KEPT = "mgc.kept"
"""The tag of an entity that some pack looks after itself. No round takes it for its own."""
VOID = -2200
"""Below the deepest dimension that a world can have."""
DYING = "{Health:0f,DeathTime:19s}"
"""A mob with this data is removed on its next tick. It has not died, so it drops nothing."""

_RANGE, _ARM = 96, 6
"""How far what a player throws or shoots can get between two looks, and how far they can reach."""
_NEW, _NEAR, _JUDGED, _OLDER = range(4)
_OUT_OF_REACH, _TICKS_OUT_OF_REACH = 16, 30
_LASTING_OBJECTIVES = Stored("objectives.lasting")
_MONSTERS = ("#undead", "#raiders", "creeper", "spider", "slime", "magma_cube")
_ENTITY_TAGS = {
    "scenery": ("player", "marker", "interaction", "block_display", "item_display", "text_display"),
    "hazards": ("tnt", "area_effect_cloud", "#arrows", *_MONSTERS),
    "loose": ("item", "experience_orb", "#arrows", "tnt", "falling_block"),
}


@build_time
def is_scenery(kind: str) -> bool:
    """Of an entity type, or of none. No round takes these for its own, and they go without a trace."""
    return kind.removeprefix("minecraft:") in ("", *_ENTITY_TAGS["scenery"])


def _add_tags(game: Game) -> None:
    for name, kinds in _ENTITY_TAGS.items():
        values = [f"{'#' * kind.startswith('#')}minecraft:{kind.lstrip('#')}" for kind in kinds]
        game.add_json("tags/entity_type", f"mgc/{name}", {"values": values})


def _add_slimes(game: Game) -> None:
    values = ["minecraft:slime", "minecraft:magma_cube", {"id": "minecraft:sulfur_cube", "required": False}]
    game.add_json("tags/entity_type", "mgc/slimes", {"values": values})


@build_time
def vanishing() -> str:
    """A function that removes its executor, with no drops, no death message and no smaller slimes."""
    require(_add_slimes)
    return raw_function(
        "litter/vanish",
        "# Removes an entity under the world, where what it holds falls out",
        "execute on passengers run ride @s dismount",
        "ride @s dismount",
        "effect clear @s",
        f"execute at @s run tp @s ~ {VOID} ~",
        "# mgc: ignore[entity-nbt]",
        "execute if entity @s[type=#<ns>:mgc/slimes] run data merge entity @s {Size:0}",
        "# mgc: ignore[entity-nbt]",
        f"data merge entity @s {DYING}",
        "kill @s",
        "execute at @s run kill @e[type=minecraft:item,distance=..4]",
    )


@build_time
def _judging() -> str:
    return raw_function(
        "litter/judge",
        "# Tells whether the round has brought a new entity",
        f"execute if entity @s[tag={KEPT}] run return 0",
        "execute on origin if entity @s[type=minecraft:player] run return run execute if entity @s[tag=<ns>.member]",
        "# A pet comes from any distance, and a bee from its hive.",
        "execute on owner if entity @s[type=minecraft:player] run return 0",
        "# mgc: ignore[entity-nbt]",
        "execute if entity @s[type=minecraft:bee] if data entity @s hive_pos run return 0",
        "execute unless entity @s[tag=<ns>.suspect] run return 0",
        "execute if entity @s[type=#<ns>:mgc/hazards] run return 1",
        f"execute at @s as @p[distance=..{_ARM},gamemode=!spectator] unless entity @s[tag=<ns>.member] run return 0",
        "return 1",
    )


@build_time
def _withholding() -> str:
    return raw_function(
        "litter/withhold",
        "# Keeps everyone from picking an item up until after the next look",
        "# mgc: ignore[entity-nbt]",
        "execute store result score #mgc.delay <ns>.local run data get entity @s PickupDelay",
        "# mgc: ignore[entity-nbt]",
        f"execute if score #mgc.delay <ns>.local matches ..{_TICKS_OUT_OF_REACH - 1}"
        f" run data merge entity @s {{PickupDelay:{_TICKS_OUT_OF_REACH}s}}",
    )


class Litter(State):
    """A score marks what has been seen, since one command takes it off every entity again, loaded or not."""

    is_watching: bool = saved(False)
    has_slimes: bool = saved(False)
    """One that was killed in the last second has yet to split."""

    @property
    def _seen(self) -> Template:
        return t"{namespace()}.mgc.seen{instance_number(self)}"

    @property
    def _brought(self) -> Template:
        return t"{namespace()}.brought{instance_number(self)}"

    @property
    def _anything(self) -> str:
        require(_add_tags)
        return f"type=!#{namespace()}:mgc/scenery"

    def _marked(self, mark: int = _NEW) -> Template:
        return t"{self._anything:raw},scores={{{self._seen:raw}={mark}}}"

    def watch(self) -> None:
        """Takes all that is loaded and has not been judged for the world's own."""
        removal = t'{{command:"scoreboard objectives remove {self._seen:raw}"}}'
        change(t"data remove {_LASTING_OBJECTIVES}[{removal:raw}]")
        change(t"data modify {_LASTING_OBJECTIVES} append value {removal:raw}")
        change(t"scoreboard objectives add {self._seen:raw} dummy")
        older = t"@e[{self._anything:raw},tag=!{self._brought:raw},tag=!{KEPT}]"
        change(t"scoreboard players set {older:raw} {self._seen:raw} {_OLDER}")
        self.is_watching = True

    def stop(self) -> None:
        change(t"scoreboard objectives remove {self._seen:raw}")
        self.is_watching, self.has_slimes = False, False

    def has_news(self) -> bool:
        """While it is watching. If so, name the places to `suspect`, and then call `judge`."""
        change(t"scoreboard players add @e[{self._anything:raw}] {self._seen:raw} 0")
        return query(t"execute if entity @e[{self._marked():raw},limit=1]") > 0

    def suspect(self, context: Template, where: Template) -> None:
        """What is new there is the round's, unless it belongs to someone outside it or lies nearest to them."""
        change(t"tag @e[{self._marked():raw},{where:raw}] add {namespace()}.suspect", context=context)

    def judge[P: Player](self, members: Group[P], reach: int) -> None:
        member, suspect = f"{namespace()}.member", f"{namespace()}.suspect"
        suspects = t"@e[{self._anything:raw},tag={suspect}]"
        change(t"tag {members} add {member}")
        self.suspect(t"at @a[tag={member},gamemode=!spectator]", t"distance=..{reach}")
        in_range = t"@e[{self._marked():raw},distance=..{_RANGE}]"
        change(t"scoreboard players set {in_range:raw} {self._seen:raw} {_NEAR}", context=t"at @a[tag={member}]")
        change(t"scoreboard players set {suspects:raw} {self._seen:raw} {_NEAR}")
        change(t"tag @s add {self._brought:raw}", context=t"as @e[{self._marked(_NEAR):raw}] if function {_judging()}")
        unsettled = t"@e[{self._anything:raw},scores={{{self._seen:raw}=..{_JUDGED - 1}}}]"
        change(t"scoreboard players set {unsettled:raw} {self._seen:raw} {_JUDGED}")
        change(t"tag {suspects:raw} remove {suspect}")
        change(t"tag @a remove {member}")
        require(_add_slimes)
        if query(t"execute if entity @e[type=#{namespace()}:mgc/slimes,tag={self._brought:raw}]"):
            self.has_slimes = True

    @property
    def has_older_items(self) -> bool:
        return query(t"execute if entity @e[type=minecraft:item,scores={{{self._seen:raw}={_OLDER}}},limit=1]") > 0

    def withhold[P: Player](self, members: Group[P]) -> None:
        """Keeps members from picking up the items that lay there before, which they would lose with the round's."""
        older = t"@e[type=minecraft:item,scores={{{self._seen:raw}={_OLDER}}},distance=..{_OUT_OF_REACH}]"
        change(t"function {_withholding()}", context=t"at {members} as {older:raw}")

    def condemn_loose(self, context: Template, where: Template) -> None:
        """Takes items, arrows, experience, lit TNT and falling blocks for the round's, whoever left them."""
        change(t"tag @e[type=#{namespace()}:mgc/loose,{where:raw}] add {self._brought:raw}", context=context)

    def clear(self) -> bool:
        """Tells whether it has removed more than items. Mobs need their chunks to stay loaded for another tick."""
        change(t"kill @e[type=minecraft:item,tag={self._brought:raw}]")
        brought = t"@e[{self._anything:raw},tag={self._brought:raw}]"
        found = query(t"execute if entity {brought:raw}")
        change(t"function {vanishing()}", context=t"as {brought:raw}")
        return found > 0

    def clear_vehicle(self, player: Player) -> None:
        """A vehicle logs out with its rider, so the sweep after its round may have missed it."""
        change(t"function {vanishing()}", context=t"as {player} on vehicle if entity @s[tag={self._brought:raw}]")


@shared
def remove_dropped(player: Player) -> None:
    """Removes what a player has thrown in the last two seconds, or dropped by dying, without any watch."""
    nearby = t"@e[type=minecraft:item,distance=..{FARTHEST_TOSS}]"
    if query(t"execute if entity {nearby:raw}", context=t"at {player}"):
        change(t"tag {player} add {namespace()}.member")
        change(t"kill @s", context=t"at {player} as {nearby:raw} if function {_is_dropped()}")
        change(t"tag {player} remove {namespace()}.member")


@build_time
def _is_dropped() -> str:
    return raw_function(
        "litter/is_dropped",
        "# Tells whether an item has just come from the marked player",
        "# mgc: ignore[entity-nbt]",
        "execute store result score #mgc.delay <ns>.local run data get entity @s PickupDelay",
        "execute unless score #mgc.delay <ns>.local matches 1..40 run return 0",
        "execute on origin run return run execute if entity @s[tag=<ns>.member]",
        "# What the dead drop has no thrower. Only `@a` finds them.",
        "execute if entity @e[type=minecraft:player,tag=<ns>.member] run return 0",
        f"execute at @s run return run execute if entity @a[tag=<ns>.member,distance=..{_ARM}]",
    )
