"""Gives bystanders their reach back once no map keeps them off, whichever build is running by then.

A game takes it by giving them the modifier, both tags and a place in the list, and has to renew `STILL_NEAR`.
"""

from mgc.lang.game import Game
from mgc.lib.leftovers.handwritten import define, spelled_out
from mgc.lib.support.bystander_marks import KEPT_OFF, LET_GO, MODIFIER, STILL_NEAR, WATCH

_PERIOD = 10


def install(game: Game) -> None:
    define(
        game,
        LET_GO,
        "Gives a bystander their reach back",
        f"""
        attribute @s minecraft:block_interaction_range modifier remove {MODIFIER}
        tag @s remove <ns>.{KEPT_OFF}
        data remove <storage> {KEPT_OFF}[{{uuid:$(UUID)}}]
        """,
    )
    start = define(
        game,
        WATCH,
        "Lets go of those who are no longer near a map that is in use",
        f"""
        # mgc: ignore[entity-nbt] once as they leave, and the list is kept by UUID
        execute as @a[tag=<ns>.{KEPT_OFF},tag=!<ns>.{STILL_NEAR}] run function <ns>:mgc/{LET_GO} with entity @s
        tag @a remove <ns>.{STILL_NEAR}
        execute if data <storage> {KEPT_OFF}[0] run schedule function <ns>:mgc/{WATCH} {_PERIOD}
        """,
    )
    unfinished = spelled_out(game, f"data <storage> {KEPT_OFF}[0]")
    game.add_cleanup(start=f"execute if {unfinished} run function {start}", unfinished=unfinished, storage=(KEPT_OFF,))
