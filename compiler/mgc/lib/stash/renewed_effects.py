"""Effects "for good" on a game's guests. They are given for half a minute and renewed, so they end with the pack.

A tag on the player names each such effect and its level. The functions that renew and drop them gain a line for each
one that the game can give, as the compiler comes across it.
"""

from typing import TYPE_CHECKING

from mgc.lang.declarations import current
from mgc.lowlevel import build_time, change, current_game, is_constant, namespace
from mgc.minecraft.nbt import snbt_writer
from mgc.minecraft.releases.dialects import for_release
from mgc.minecraft.releases.versions import LATEST

if TYPE_CHECKING:
    from mgc.lang.actors import Targets
    from mgc.lang.game import Game

__library__ = "inline"

RENEWAL = 200
"""In ticks. Regeneration, poison and wither act when the time left is a multiple of 50, 25 or 40, which this keeps."""
INSTANT_EFFECTS = ("minecraft:instant_health", "minecraft:instant_damage", "minecraft:saturation")
"""`effect give` counts their time in ticks."""
_SECONDS = 30
"""Night vision flickers in its last ten."""
_ENDS_BY_ITSELF = "minecraft:absorption"
"""It goes with its last heart, and renewing it would bring the hearts back."""


def enable(game: Game) -> None:
    """A game that has guests passes this to `require`, and renews their effects."""
    game.on_action("lasting_effect", _give_for_good)
    game.on_action("clear_effect", _drop)
    game.on_load(_add_objectives)
    game.on_uninstall(_remove_objectives)


def _add_objectives() -> None:
    change(t"function {_function('add_objectives')}")


def _remove_objectives() -> None:
    change(t"function {_function('remove_objectives')}")


@build_time
def _function(path: str, *lines: str) -> str:
    """Adds the lines that the function lacks, and gives its id."""
    return current_game().add_commands(f"mgc/effects/{path}", *lines)


@build_time
def _length(effect: str) -> int:
    return _SECONDS * 20 if effect in INSTANT_EFFECTS else _SECONDS


@build_time
def _dropping(effect: str | None) -> str:
    return _function("drop" if effect is None else f"drop/{effect.partition(':')[2]}")


@build_time
def _declare(effect: str, hidden: str, amplifier: int | None) -> str:
    """Gives the tag. An amplifier that is known only in the game is kept in an objective of the same name."""
    short = effect.partition(":")[2]
    name = f"{short}.{'any' if amplifier is None else amplifier}{'' if hidden == 'true' else '.shown'}"
    tag, giving = f"{namespace()}.renews.{name}", f"{effect} {_length(effect)}"
    test = {"minecraft:effects": {effect: {"amplifier": {"min": amplifier or 0}}}}
    has = {"type": "minecraft:entity_properties", "entity": "this", "predicate": test}
    lasts = snbt_writer.write(for_release("predicate", has, current().version or LATEST))
    for path in ("drop", f"drop/{short}"):
        _function(path, f"tag @s remove {tag}")
    if amplifier is None:
        _function("add_objectives", f"scoreboard objectives add {tag} dummy")
        _function("remove_objectives", f"scoreboard objectives remove {tag}")
        scratch, file = f"storage {namespace()}:mgc scratch", name.replace(".", "_")
        at_level = _function(f"give/{file}", f"$effect give @s {giving} $(amplifier) {hidden}")
        at_own_level = _function(
            f"renew/{file}",
            f"execute store result {scratch}.amplifier int 1 run scoreboard players get @s {tag}",
            f"function {at_level} with {scratch}",
        )
    for path, everyone in (("renew_all", "@a"), ("renew_one", "@s")):
        who = f"{everyone}[tag={tag}]"
        renewal = (
            f"execute as {who} run function {at_own_level}"
            if amplifier is None
            else f"effect give {who} {giving} {amplifier} {hidden}"
        )
        _function(path, f"execute as {who} unless predicate {lasts} run tag @s remove {tag}", renewal)
    return tag


def _give_for_good(who: Targets, effect: str, amplifier: int, hidden: str) -> None:
    if effect == _ENDS_BY_ITSELF:
        change(t"effect give {who} {effect} infinite {amplifier} {hidden}")
        return
    guests = t"as {who} if entity @s[tag={namespace()}.away]"
    others = t"as {who} unless entity @s[tag={namespace()}.away]"
    change(t"effect give @s {effect} infinite {amplifier} {hidden}", context=others)
    change(t"effect give @s {effect} {_length(effect)} {amplifier} {hidden}", context=guests)
    tag = _declare(effect, hidden, amplifier if is_constant(amplifier) else None)
    if not is_constant(amplifier):
        is_stronger = t"unless entity @s[tag={tag:raw},scores={{{tag:raw}={amplifier}..}}]"
        change(t"scoreboard players set @s {tag:raw} {amplifier}", context=t"{guests:raw} {is_stronger:raw}")
    change(t"tag @s add {tag:raw}", context=guests)


def _drop(who: Targets, effect: str | None) -> None:
    """It goes with clearing an effect, or all. Otherwise the next one of its kind would be renewed in its place."""
    change(t"function {_dropping(effect)}", context=t"as {who}")


def renew(who: Targets | None = None) -> None:
    """For one player, or all. An effect that has gone in another way, as by milk or death, is not given again."""
    if who is None:
        change(t"function {_function('renew_all')}")
    else:
        change(t"function {_function('renew_one')}", context=t"as {who}")
