"""Villagers that ops place, and that do something when clicked."""

import re
from collections.abc import Callable
from string.templatelib import Template
from types import FunctionType, MethodType

from mgc.lang.entities import entities
from mgc.lang.players import Player, players, reply
from mgc.lang.primitives import call_action, running, start, store
from mgc.lang.state import saved
from mgc.lang.text import Text
from mgc.lang.waiting import sleep
from mgc.lib.entities.round_entities import KEPT, vanishing
from mgc.lib.events.handlers import Flag
from mgc.lib.support.chunk_leases import Lease
from mgc.lib.support.command_source import SOURCE, locate, there
from mgc.lib.support.reports import report
from mgc.lowlevel import SCRATCH, CompileError, SharedState, Stored, change, current_game, query, selects, shared

__library__ = "inline"

_OUT_OF_REACH = -2100
"""Below every dimension, where what a witch drops is lost."""
_REACH, _EARSHOT, _SIGHT = 6, 10, 256
_CHUNK, _LEFT = SCRATCH.at("villager"), SCRATCH.at("villagers")
_STANDS_STILL = "NoAI:true,Invulnerable:true,Silent:true,PersistenceRequired:true,CustomNameVisible:true"


def clicks_on(tag: str, name: str) -> Flag:
    """It is raised by either click on an interaction that has the tag."""
    predicate = {"minecraft:entity_type": "minecraft:interaction", "minecraft:nbt": f'{{Tags:["{tag}"]}}'}
    entity = {"type": "minecraft:entity_properties", "entity": "this", "predicate": predicate}
    triggers = ("minecraft:player_hurt_entity", "minecraft:player_interacted_with_entity")
    return Flag(name, *({"trigger": trigger, "conditions": {"entity": entity}} for trigger in triggers))


class Npc(SharedState):
    """Declares a kind of villager that calls `on_click(player)` when it is clicked.

    It brings the functions `place/<key>` and `remove/<key>`, and their panel buttons.
    """

    _placed: int = saved(0)
    """How many stand where the game has not noted, as those do that the first release placed."""

    def __init__(self, key: str, name: Text, on_click: Callable[..., object]) -> None:
        if not isinstance(key, str) or not re.fullmatch(r"[a-z0-9_]+", key):
            raise CompileError(f"{key!r} cannot name a villager", "Use a-z, 0-9 and `_`, like `shop`.")
        if not isinstance(on_click, FunctionType | MethodType):
            raise CompileError(
                f"a click calls a function, but this is {on_click!r}", "Name a `def` of yours, without `()`."
            )
        super().__init__(key)
        game = current_game()
        self._name, self._on_click, self._tag = name, on_click, f"{game.namespace}.npc.{key}"
        self._clicked = clicks_on(self._tag, f"npc/{key}")
        game.function(self._place, name=f"place/{key}", panel=f"Place a {key} villager")
        game.function(self._remove, name=f"remove/{key}", panel=f"Remove a {key} villager")
        game.on_poll(self._take_clicks)
        game.on_poll(self._undo_lightning)
        self._chunks, self._lease = Stored(f"saved.villagers.{key}"), Lease(f"mgc.npc.{key}")
        game.on_load(self._look_around)
        game.on_join(self._note_those_near)
        game.before_uninstall(self._remove_all)

    def _place(self) -> bool:
        """Two blocks in front of a player, facing them. Without a player, where the command is positioned."""
        if not locate("rotated ~ 0 positioned ^ ^ ^2 rotated ~180 0 "):
            return False
        self._summon(there(), t",Rotation:[{query(t'data get {SOURCE}.Rotation[0]')}f,0f]")
        # A box just larger than the villager takes the clicks, so that no trade screen opens.
        box = t'{{Tags:["{self._tag}","{KEPT}"],width:0.9f,height:2.1f,response:true}}'
        change(t"summon minecraft:interaction ~ ~ ~ {box:raw}", context=there())
        _CHUNK.at("dimension").assign(SOURCE.at("Dimension"))
        self._note_chunk(query(t"data get {SOURCE}.Pos[0]"), query(t"data get {SOURCE}.Pos[2]"))
        return True

    @shared
    def _note_chunk(self, x: int, z: int) -> None:
        """Its dimension is in `_CHUNK`."""
        store(int, _CHUNK.at("x"), x - x % 16)
        store(int, _CHUNK.at("z"), z - z % 16)
        change(t"data remove {self._chunks}[{_CHUNK:paste}]")
        change(t"data modify {self._chunks} append from {_CHUNK}")

    def _look_around(self) -> None:
        for player in players():
            self._note_those_near(player)

    @shared
    def _note_those_near(self, player: Player) -> None:
        """Notes their chunks, so that uninstalling can load them. Only a player's data names a dimension."""
        box = t"@n[type=minecraft:interaction,tag={self._tag},tag=!{KEPT},distance=..{_SIGHT}]"
        while self._placed > 0 and query(t"execute if entity {box:raw}", context=t"at {player}"):
            x, z = (
                query(
                    t"data get entity {box:raw} Pos[{axis}]",
                    context=t"at {player}",
                    costly="only data gives a position as numbers",
                )
                for axis in (0, 2)
            )
            change(
                t"data modify {_CHUNK}.dimension set from entity {player} Dimension",
                costly="only data names a dimension",
            )
            self._note_chunk(x, z)
            change(t"tag {box:raw} add {KEPT}", context=t"at {player}")
            self._placed -= 1

    def _summon(self, place: Template, more: Template = t"") -> None:
        villager = t'{{Tags:["{self._tag}","{KEPT}"],CustomName:{self._name:text},{_STANDS_STILL:raw}{more:raw}}}'
        change(t"summon minecraft:villager ~ ~ ~ {villager:raw}", context=place)

    def _undo_lightning(self) -> None:
        """Lightning turns even an invulnerable villager into a witch, which keeps its tags."""
        witches = entities("witch").where(lambda witch: selects(witch, f"tag={self._tag}"))
        if witches:  # An idle poll makes this test at no extra command.
            for witch in witches:
                self._summon(t"at {witch}")
                change(t"rotate @n[type=minecraft:villager,tag={self._tag},distance=..1] ~ 0", context=t"at {witch}")
            change(t"tp @s ~ {_OUT_OF_REACH} ~", context=t"as {witches} at @s")
            change(t"kill {witches}")

    def _remove(self) -> bool:
        """The nearest, if it is within a few blocks."""
        if not locate():
            return False
        box = t"@n[type=minecraft:interaction,tag={self._tag},distance=..{_REACH}]"
        if not query(t"execute if entity {box:raw}", context=there()):
            if query(t"execute if loaded ~ ~ ~", context=there()):
                report(t"There is no such villager within {_REACH} blocks.")
            else:
                report("That place is not loaded. Use forceload first, or send a player there.")
            return False
        self._placed -= query(t"execute if entity @s[tag=!{KEPT}]", context=t"{there():raw} as {box:raw}")
        villager = t"@n[type=minecraft:villager,tag={self._tag},distance=..1]"
        change(t"kill {villager:raw}", context=t"{there():raw} at {box:raw}")
        change(t"kill {box:raw}", context=there())
        return True

    def _is_near(self, player: Player) -> bool:
        """Whether one of them is close enough to have been clicked a moment ago."""
        box = t"@e[type=minecraft:interaction,tag={self._tag},distance=..{_EARSHOT},limit=1]"
        return query(t"execute if entity {box:raw}", context=t"at {player}") > 0

    def _take_clicks(self) -> None:
        for player in players().where(self._clicked.is_raised):
            self._clicked.lower(player)
            self._note_those_near(player)
            call_action(self._on_click, player)

    def _remove_all(self) -> bool:
        start(self._fetch())
        if self._placed > 0:
            reply(t"{t'Villagers are left in chunks that are not loaded ({self._placed}). Go near them.':red}")
        return self._placed <= 0 and not running(self._fetch)

    async def _fetch(self) -> None:
        with self._lease:
            has_waited = False
            while not self._hold_their_chunks():
                has_waited = True
                await sleep(1)
            self._chunks.remove()
            self._placed -= query(t"execute if entity @e[type=minecraft:interaction,tag={self._tag},tag=!{KEPT}]")
            change(t"kill @e[type=minecraft:interaction,tag={self._tag}]")
            change(
                t"function {vanishing()}",
                context=t"as @e[type=!minecraft:player,tag={self._tag}]",
                costly="its parts are of several types",
            )
            if has_waited:
                await sleep(2)  # They are gone after their next tick.

    def _hold_their_chunks(self) -> bool:
        arrived, first = True, _LEFT.at("[0]")
        _LEFT.assign([])
        _LEFT.assign(self._chunks)
        while first.exists():
            x, z = query(t"data get {first}.x"), query(t"data get {first}.z")
            arrived &= self._lease._force(t"{first.at('dimension'):paste}", x, z)
            first.remove()
        return arrived
