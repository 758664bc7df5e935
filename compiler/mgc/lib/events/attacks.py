"""How long ago a mob or a player attacked someone who was in no game. It takes no command until that happens."""

from mgc.lang.game import Game
from mgc.lang.players import Player
from mgc.lang.primitives import seen_as
from mgc.lang.state import counted
from mgc.lowlevel import namespace, require

__library__ = "inline"

_REMEMBERED = 1_000_000
"""Ticks. An attack sets the count this far below 0."""


class _Target(Player):
    peace: int = counted("minecraft.custom:minecraft.play_time")
    """The game adds to it on each tick online, so time that is spent logged out does not count."""


def was_attacked(player: Player, within: int) -> bool:
    """In the last `within` ticks that they were online."""
    require(_install)
    return -_REMEMBERED <= seen_as(_Target, player).peace < within - _REMEMBERED


def _install(game: Game) -> None:
    name, score = f"{namespace()}:mgc/attacked", f"@s {namespace()}.mgc._Target.peace"
    attack = {"trigger": "minecraft:entity_hurt_player", "conditions": {"damage": {"source_entity": {}}}}
    game.add_json(
        "advancement",
        "mgc/attacked",
        {
            "criteria": {"attack": attack},
            "rewards": {"function": name},
        },
    )
    lines = [
        "# Notes that a player was attacked",
        f"advancement revoke @s only {name}",
        f"execute if entity @s[tag=!mgc.playing] run scoreboard players set {score} {-_REMEMBERED}",
    ]
    game.add_commands("mgc/attacked", *lines)
