"""Lines of text that float over players and mobs for a moment."""

from string.templatelib import Template

from mgc import State, Text, reply
from mgc.kit.stomp.creatures import Creature
from mgc.lib.support.same_score import same_score
from mgc.lowlevel import change, current_game, query, show

__library__ = "inline"

_PACE = 2
_LEASHES = (1.5, 10)
"""The first spares a crowd most tests. The second is further than anyone falls between two calls of `follow`."""
_OVER_THE_EYES = "at @s anchored eyes positioned ^ ^ ^ positioned ~ ~1.05 ~"
"""Just above where a name tag would be."""
_LOOKS = f'billboard:"center",teleport_duration:{_PACE},brightness:{{block:15,sky:15}}'


class Captions(State):
    """Each lasts for `ticks`, if `follow` is called on every other tick. Clients glide it along in between.

    Nothing can ride a player, so a caption and its owner carry the same number. A crowd gets its captions all at once,
    which is why they go without the bookkeeping of `Entities`.
    """

    has_strays: bool = False
    """Whether the last `clear` missed some, whose chunks were not loaded."""

    def __init__(self, name: str, ticks: int) -> None:
        super().__init__(name)
        game = current_game()
        self._name, self._tag = name, f"{game.namespace}.{name}"
        self._number, self._ticks_left = (f"{game.namespace}.mgc.{name}.{part}" for part in ("number", "ticks_left"))
        self._path = f"mgc/captions/{name.lower()}"
        self._functions = f"{game.namespace}:{self._path}"
        self._mobs = f"@e[type={Creature._selected_type()},type=!minecraft:player,scores={{{self._number}=1..}}]"
        self._displays = f"type=minecraft:text_display,tag={self._tag}"
        self._add_files(ticks)
        game.on_load(self._load)
        game.on_uninstall(self._uninstall)

    def _add_files(self, ticks: int) -> None:
        game, number, here = current_game(), self._number, self._functions
        ask = f"scoreboard players operation #wanted {number} = @s {number}"
        theirs = f"{self._displays},predicate={same_score(self._path, number, '#wanted')}"
        functions = {
            "enrol": [
                "# Gives a new caption its number, and returns that",
                f"tag @s remove {self._tag}.new",
                f"scoreboard players set @s {self._ticks_left} {ticks}",
                f"scoreboard players add #count {number} 1",
                f"return run execute store result score @s {number} run scoreboard players add #made {number} 1",
            ],
            "carry": [
                "# Brings a caption to its owner, or drops one that is out of reach",
                ask,
                *(f"execute as @e[{theirs},distance=..{far},limit=1] run return run tp @s ~ ~ ~" for far in _LEASHES),
                f"function {here}/drop",
            ],
            "drop": [
                "# Takes away an owner's caption",
                ask,
                f"execute as @e[{theirs},limit=1] run function {here}/remove",
                f"scoreboard players reset @s {number}",
            ],
            "remove": ["# Removes a caption", f"scoreboard players remove #count {number} 1", "kill @s"],
        }
        for name, lines in functions.items():
            game.add_commands(f"{self._path}/{name}", *lines)

    def show(self, who: Creature, text: Text) -> None:
        """In place of any that they have. A player cannot see their own, and reads it in the action bar."""
        self.hide(who)
        show(t"title @s actionbar {text:text}", context=t"as {who} if entity @s[type=minecraft:player]")
        there, new = t"as {who} {_OVER_THE_EYES:raw}", t"{self._tag}.new"
        data = t'{{Tags:["{self._tag}","{new:raw}"],text:{text:text},{_LOOKS:raw}}}'
        change(t"summon minecraft:text_display ~ ~ ~ {data:raw}", context=t"{there:raw} if loaded ~ ~ ~")
        summoned = t"@e[type=minecraft:text_display,tag={new:raw},distance=..1]"
        numbering = t"store result score @s {self._number} as {summoned:raw}"
        change(t"function {self._functions}/enrol", context=t"{there:raw} {numbering:raw}")

    def hide(self, who: Creature) -> None:
        change(t"function {self._functions}/drop", context=t"as {who} if score @s {self._number} matches 1..")

    def follow(self) -> None:
        """Ages them all, and moves those of players."""
        change(t"scoreboard players remove @e[{self._displays:raw}] {self._ticks_left} {_PACE}")
        expired = t"@e[{self._displays:raw},scores={{{self._ticks_left}=..0}}]"
        change(t"function {self._functions}/remove", context=t"as {expired:raw}")
        self._carry(t"@a[scores={{{self._number}=1..}}]")

    def follow_mobs(self) -> None:
        """Apart from `follow`, since it looks through all entities."""
        self._carry(t"{self._mobs:raw}")

    def _carry(self, owners: Template) -> None:
        change(t"function {self._functions}/carry", context=t"as {owners:raw} {_OVER_THE_EYES:raw}")

    def __bool__(self) -> bool:
        """Whether any is loaded."""
        return query(t"execute if entity @e[{self._displays:raw},limit=1]") > 0

    def clear(self) -> None:
        change(t"function {self._functions}/remove", context=t"as @e[{self._displays:raw}]")
        self.has_strays = query(t"scoreboard players get #count {self._number}") > 0

    def _load(self) -> None:
        for objective in (self._number, self._ticks_left):
            change(t"scoreboard objectives add {objective} dummy")
        self.clear()

    def _uninstall(self) -> None:
        self.clear()
        if self.has_strays:
            reply(t"Any {self._name} in a chunk that is not loaded stays there, with the tag {self._tag}.")
        for objective in (self._number, self._ticks_left):
            change(t"scoreboard objectives remove {objective}")
