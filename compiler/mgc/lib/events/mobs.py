"""Hits between players and mobs, and the deaths of mobs.

No selector finds a mob that has died, but a marker that rides it still does. While the handler runs, the mob is given
a trace of health, so that all of the game's code can reach it.
"""

import zlib
from collections.abc import Callable
from string.templatelib import Template
from typing import Any

from mgc.lang.entities import entities, selector_options
from mgc.lang.game import Game
from mgc.lang.players import Group
from mgc.lang.primitives import listen
from mgc.lang.waiting import GuardedWatcher
from mgc.lib.events.deaths import require_none_for_a_killer
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import (
    Actor,
    CompileError,
    RawScore,
    arguments_needed,
    build_time,
    change,
    current_game,
    namespace,
    require,
    selects,
)

__library__ = "inline"

_HIT, _FELL, _RIDERS = RawScore("hit_number"), RawScore("death_number"), RawScore("riders")
"""The pack's own score counts them, and that of the victim, or of its rider, says which one was theirs."""
_MARKED, _FALLEN = "mgc.attacker", "mgc.fallen"
_DATA = "only data tells a mob's death from its living, and changes that"


def _reward(name: str, trigger: str, conditions: object, *lines: str) -> str:
    revoke = f"advancement revoke @s only <ns>:mgc/combat/{name}"
    reward = raw_function(f"combat/{name}", lines[0], revoke, *lines[1:])
    criteria = {"hit": {"trigger": f"minecraft:{trigger}", "conditions": conditions}}
    current_game().add_json(
        "advancement", f"mgc/combat/{name}", {"criteria": criteria, "rewards": {"function": reward}}
    )
    return reward


def _numbering(score: RawScore) -> str:
    return f"store result score @s {score.objective()} run scoreboard players add #mgc {score.objective()} 1"


@build_time
def _number_hits_by_mobs() -> None:
    conditions: object = {"damage": {"source_entity": {}}}
    _reward("mob_hit", "entity_hurt_player", conditions, "# Numbers a hit on a player", f"execute {_numbering(_HIT)}")


@build_time
def _number_hits_on(member: type) -> None:
    """The game does not say which mob it was, but that one has just begun to flinch."""
    is_theirs = raw_function("combat/is_provoked", f"return run execute on attacker if entity @s[tag={_MARKED}]")
    is_new = raw_function(
        "combat/has_just_been_hit",
        f"execute unless function {is_theirs} run return 0",
        "# mgc: ignore[entity-nbt] only data tells which mob has just been hit",
        "return run execute if data entity @s {HurtTime:10s}",
    )
    search = f"@e[{','.join((*selector_options(member), 'distance=..128'))}]"
    name = f"hit_on_{_key(member)}"
    _reward(
        name,
        "player_hurt_entity",
        {},
        "# Numbers a player's hit on a mob",
        f"tag @s add {_MARKED}",
        f"execute as {search} if function {is_new} {_numbering(_HIT)}",
        f"tag @s remove {_MARKED}",
    )


@build_time
def _key(member: type) -> str:
    return f"{zlib.crc32(','.join(selector_options(member)).encode()):08x}"


def _attacker_among[A: Actor](victim: Actor, attackers: Group[A]) -> A | None:
    change(t"tag @s add {_MARKED}", context=t"as {victim} on attacker")
    found = attackers.where(lambda one: selects(one, f"tag={_MARKED}")).first()
    change(t"tag @s remove {_MARKED}", context=t"as {victim} on attacker")
    return found


class MobHits(GuardedWatcher):
    """One of the two groups holds players."""

    seen: int

    def __init__(self, group: Group[Any], handler: Callable[..., object], by: Group[Any], *, on_mobs: bool) -> None:
        if on_mobs:
            _number_hits_on(group.member)
        else:
            _number_hits_by_mobs()

        def look() -> None:
            if (latest := _HIT.overall) != self.seen:
                earlier, self.seen = self.seen, latest
                for victim in group.where(lambda one: selects(one, f"scores={{{_HIT.objective()}=1..}}")):
                    if earlier < _HIT.of(victim) <= latest and (attacker := _attacker_among(victim, by)) is not None:
                        handler(attacker, victim)

        super().__init__(look, lambda: _HIT.overall != self.seen)

    def __enter__(self) -> None:
        self.seen = _HIT.overall
        listen(self)


@build_time
def _watched(member: type) -> str:
    """The tag of a mob that has a rider, and of that rider."""
    require(_install)
    tag = f"{namespace()}.watched.{_key(member)}"
    raw_function(
        "combat/dismiss_riders",
        f"execute as @e[type=minecraft:marker,tag={tag}] on vehicle run tag @s remove {tag}",
        f"kill @e[type=minecraft:marker,tag={tag}]",
    )
    return tag


def _install(game: Game) -> None:
    game.on_load(_dismiss_riders)
    game.on_uninstall(_dismiss_riders)


def _dismiss_riders() -> None:
    """A new build ends the blocks without leaving them. One that goes on gives its mobs new riders."""
    change(t"function {namespace()}:mgc/combat/dismiss_riders")


@build_time
def _mounting(member: type) -> str:
    tag = _watched(member)
    return raw_function(
        f"combat/mount_{_key(member)}",
        "# Gives a mob a rider, by which it can be found when it has died",
        f"tag @s add {tag}",
        f"tag @s add {_FALLEN}",
        "execute summon minecraft:marker run function "
        + raw_function(
            f"combat/ride_{_key(member)}",
            f"tag @s add {tag}",
            f"ride @s mount @n[{','.join((*selector_options(member), f'tag={_FALLEN}'))},distance=..1]",
        ),
        f"tag @s remove {_FALLEN}",
        f"scoreboard players add #mgc {_RIDERS.objective()} 1",
    )


@build_time
def _checking() -> str:
    return raw_function(
        "combat/check_mount",
        "# Numbers the death of a rider's mob, and removes a rider that has none",
        f"execute unless function {raw_function('combat/rides', 'return run execute on vehicle if entity @s')}"
        " run return run kill @s",
        f"execute if score @s {_FELL.objective()} matches 1.. run return 0",
        f"# mgc: ignore[entity-nbt] {_DATA}",
        "execute on vehicle unless data entity @s {Health:0.0f} run return 0",
        f"execute {_numbering(_FELL)}",
    )


@build_time
def _require_no_cause(count: int) -> None:
    if count > 2:
        raise CompileError("the game does not tell what a mob has died of", "Let the handler take `(mob, killer)`.")


class MobDeaths(GuardedWatcher):
    def __init__(self, group: Group[Any], handler: Callable[..., object], by: Group[Any]) -> None:
        _require_no_cause(arguments_needed(handler))
        require_none_for_a_killer(handler)
        self.group, self.handler, self.by, self.tag = group, handler, by, _watched(group.member)
        self.look, self.sign, self.works = self._look, lambda: True, "always"

    def __enter__(self) -> None:
        self.seen, self.gone = _FELL.overall, -1
        self._mount()
        listen(self)

    def __exit__(self, *_: object) -> None:
        for mob in self.group:
            change(t"kill @s[tag={self.tag}]", context=t"as {mob} on passengers")
            change(t"tag {mob} remove {self.tag}")
        riders = t"as {self._riders()} unless score @s {_FELL.objective()} matches ..{self.seen}"
        change(t"function {_checking()}", context=riders)
        change(t"kill @e[type=minecraft:marker,tag={self.tag},scores={{{_FELL.objective()}=..{self.seen}}}]")
        super().__exit__()

    def _riders(self) -> Group[Any]:
        return entities("marker").where(lambda one: selects(one, f"tag={self.tag}"))

    def _mount(self) -> None:
        new = self.group.where(lambda mob: selects(mob, f"tag=!{self.tag}"))
        change(t"function {_mounting(self.group.member)}", context=t"as {new} at @s")

    def _look(self) -> None:
        self._mount()
        gone = _RIDERS.overall - len(self.group._everyone.where(lambda mob: selects(mob, f"tag={self.tag}")))
        if gone != self.gone:
            self.gone = gone
            change(t"function {_checking()}", context=t"as {self._riders()}")
        if (latest := _FELL.overall) != self.seen:
            earlier, self.seen = self.seen, latest
            for rider in self._riders():
                if earlier < _FELL.of(rider) <= latest:
                    self._report(t"as {rider} on vehicle")

    def _report(self, corpse: Template) -> None:
        change(t"data merge entity @s {{Health:0.0000001f}}", context=corpse, costly=_DATA)
        change(t"tag @s add {_FALLEN}", context=corpse)
        try:
            for mob in self.group.where(lambda one: selects(one, f"tag={_FALLEN}")):
                if arguments_needed(self.handler) <= 1:
                    self.handler(mob)
                else:
                    self.handler(mob, _attacker_among(mob, self.by))
        finally:
            change(t"tag @s remove {_FALLEN}", context=corpse)
            change(t"data merge entity @s {{Health:0.0f}}", context=corpse, costly=_DATA)
