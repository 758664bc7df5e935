"""Reads and changes health. No command sets a player's, so it is cut down by their maximum, and raised by an effect.

Healing is added up through a tick and given at its end, since a second effect would take the place of the first.
Amounts are in millionths of a half heart.
"""

from typing import TYPE_CHECKING

from mgc.lang.combat.scores import RawScore
from mgc.lang.declarations import namespace, shared
from mgc.lang.primitives import change, command, query, selects, store
from mgc.lang.storage import SCRATCH

if TYPE_CHECKING:
    from mgc.lang.actors import Actor
    from mgc.lang.players import Player

__library__ = "inline"

MOST = 1024
"""In half hearts. The game allows no higher maximum."""
SETTLING = "combat/settle_health"
_UNIT = 1_000_000
_ROUNDING = 8
"""Health is a 32-bit float, so this many millionths make no difference."""
_LEAST_HEALED = 4 * _UNIT
_SHARE = SCRATCH.at("share")
_SHOWN, _HURT = RawScore("health", "health"), RawScore("hurt", "minecraft.custom:minecraft.damage_taken")
_STALE_UNTIL, _OWED, _OWED_UNTIL = RawScore("stale_until"), RawScore("owed_health"), RawScore("owed_until")
_OWED_IN_A_GAME = RawScore("owed_in_a_game")


def _now() -> int:
    return query(t"time query gametime")


def _exact(who: Actor) -> int:
    return query(t"data get entity {who} Health {_UNIT}", costly="only data has health as it is within a tick")


def _maximum(who: Actor) -> int:
    return query(t"attribute {who} minecraft:max_health get {_UNIT}")


def _half_hearts(millionths: int) -> int:
    return (millionths + _UNIT - 1 - _ROUNDING) // _UNIT


def of_mob(mob: Actor) -> int:
    return _half_hearts(_exact(mob))


def set_for_mob(mob: Actor, health: int) -> None:
    if health > 0:
        _write(mob, min(health, MOST) * _UNIT)
    elif _exact(mob) > 0:
        command(t"kill {mob}")


def heal_mob(mob: Actor, amount: int) -> None:
    _write(mob, _exact(mob) + amount * _UNIT)


@shared
def _write(mob: Actor, millionths: int) -> None:
    """The game keeps it within the maximum."""
    if _exact(mob) > 0:
        target = t"store result entity {mob} Health float 0.000001"
        change(t"scoreboard players get {millionths:score}", context=target, costly="only data sets a mob's health")


@shared
def of_player(player: Player) -> int:
    """The game's score includes absorption, and is written at the end of a tick. Only then is the data read."""
    if _HURT.of(player) > 0:
        _HURT.set(player, 0)
        _STALE_UNTIL.set(player, max(_STALE_UNTIL.of(player), _now() + 1))
    if not player.alive:
        return 0
    shown = _SHOWN.of(player)
    if (
        shown > 0
        and _STALE_UNTIL.of(player) <= _now()
        and not query(t"attribute {player} minecraft:max_absorption get")
    ):
        return shown
    return _half_hearts(min(_exact(player) + _owed(player), _maximum(player)))


def _is_in_a_game(player: Player) -> bool:
    return selects(player, "tag=mgc.playing")


@shared
def _owed(player: Player) -> int:
    """It lapses if they log out, or enter or leave a game, before it is given."""
    is_due = _now() < _OWED_UNTIL.of(player) and _OWED_IN_A_GAME.of(player) == int(_is_in_a_game(player))
    return _OWED.of(player) if is_due else 0


@shared
def _owe(player: Player, millionths: int) -> None:
    _OWED.set(player, millionths)
    _OWED_IN_A_GAME.set(player, int(_is_in_a_game(player)))
    _OWED_UNTIL.set(player, _now() + 2)
    _STALE_UNTIL.set(player, _now() + 2)
    if millionths != 0:
        change(t"schedule function {namespace()}:mgc/{SETTLING:raw} 1t")


@shared
def heal_player(player: Player, amount: int) -> None:
    if player.alive:
        _owe(player, min(_owed(player) + amount * _UNIT, MOST * _UNIT))


@shared
def set_for_player(player: Player, health: int) -> None:
    if health <= 0:
        command(t"kill {player}")
    elif player.alive:
        wanted = min(health, MOST) * _UNIT
        lack = wanted - _exact(player)
        if lack < 0:
            cut(player, "max_health", wanted)
        _owe(player, max(lack, 0))


def may_be_owed(player: Player) -> bool:
    return not selects(player, f"scores={{{_OWED.objective()}=0}}") and _OWED.of(player) != 0


def settle(player: Player) -> None:
    """Instant health gives 4, 8, 16 and so on, so it first cuts to that much less. Any excess goes a tick later."""
    owed = _owed(player)
    _OWED.set(player, 0)
    if owed == 0 or not player.alive:
        return
    now, most = _exact(player), _maximum(player)
    wanted = min(now + owed, most)
    if wanted < now:
        cut(player, "max_health", wanted)
    elif wanted > now:
        amplifier, healed = 0, _LEAST_HEALED
        while now + healed < wanted:
            amplifier, healed = amplifier + 1, healed * 2
        if wanted < most:
            start = min(max(wanted - healed, _UNIT), now)  # No maximum is below 1.
            cut(player, "max_health", start)
            _owe(player, wanted - min(start + healed, most))
        change(t"effect give {player} minecraft:instant_health 1 {amplifier} true")


@shared
def cut(player: Player, attribute: str, millionths: int) -> None:
    """The game fits health and absorption to their maximum whenever an effect ends."""
    most = query(t"attribute {player} minecraft:{attribute:raw} get 1000")
    if most * 1000 > millionths:
        share, rest = millionths // most, millionths % most
        for _ in (1, 2):
            share, rest = share * 1000 + rest * 1000 // most, rest * 1000 % most
        store(int, _SHARE, share + (rest > 0) - 1000 * _UNIT)
        change(t"data get {_SHARE}", context=t"store result {_SHARE} double 0.000000001")
        modifier = t"attribute {player} minecraft:{attribute:raw} modifier"
        change(t"{modifier:raw} add mgc:cut {_SHARE:paste} add_multiplied_total")
        change(t"effect give {player} minecraft:instant_damage 1 0 true")
        change(t"effect clear {player} minecraft:instant_damage")
        change(t"{modifier:raw} remove mgc:cut")
