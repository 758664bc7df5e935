"""Keeps players who are in no game from touching an area's blocks."""

from mgc.lang.game import Game
from mgc.lang.players import Player
from mgc.lib.blocks.menus import containers
from mgc.lib.support.bystander_marks import KEPT_OFF, LET_GO, MODIFIER, STILL_NEAR, WATCH
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, build_time, change, namespace

__library__ = "inline"

_WHO = SCRATCH.at("bystander")
_RANGE = "minecraft:block_interaction_range"


def install(game: Game) -> None:
    game.on_join(_let_go)


def _let_go(player: Player) -> None:
    """After a crash, their own save and the world's list may disagree."""
    change(t"data modify {_WHO}.UUID set from entity {player} UUID", costly="only data has the UUID")
    change(t"function {namespace()}:mgc/{LET_GO:raw} with {_WHO}", context=t"as {player}")


def keep_off(player: Player) -> None:
    """Takes away their reach for blocks. It comes back by itself within a second of the last call."""
    change(t"function {_keeping_off()}", context=t"as {player}")


@build_time
def _keeping_off() -> str:
    beginning = raw_function(
        "bystander/begin",
        "# Lists a bystander, and closes their menu. It would stay open up to 4 blocks away, unless its block is new",
        f"tag @s add <ns>.{KEPT_OFF}",
        f"data modify storage <ns>:mgc {KEPT_OFF} append value {{}}",
        "# mgc: ignore[entity-nbt] only data has the UUID",
        f"data modify storage <ns>:mgc {KEPT_OFF}[-1].uuid set from entity @s UUID",
        f"schedule function <ns>:mgc/{WATCH} 1t",
        f"execute at @s run clone ~-4 ~-4 ~-4 ~4 ~6 ~4 ~-4 ~-4 ~-4 strict filtered {containers()} force",
    )
    return raw_function(
        "bystander/keep_off",
        "# Takes a bystander's reach for blocks",
        f"attribute @s {_RANGE} modifier add {MODIFIER} -1 add_multiplied_total",
        f"tag @s add <ns>.{STILL_NEAR}",
        f"execute if entity @s[tag=!<ns>.{KEPT_OFF}] run function {beginning}",
    )
