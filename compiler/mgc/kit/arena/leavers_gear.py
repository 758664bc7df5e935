"""Returns the gear that someone dropped by leaving a round, once that round has been called off.

They have their own things back by then, and may be offline or in another game, so it waits in a list.
"""

from mgc import Game, Player, seconds, sleep, start
from mgc.lang.carrier import Carrying
from mgc.lib.inventory.stacks import hand_over
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lib.stash.records import stacks_marked
from mgc.lowlevel import SCRATCH, Stored, change, query, shared, with_id

__library__ = "inline"

_DUE, _GEAR = Stored("saved.quitters.due"), SCRATCH.at("quitter.due")
_RETURNED = t"{'The round that you left was called off, so you have your gear back.':gray}"


def install(game: Game) -> None:
    game.on_load(hand_back)
    game.on_join(_welcome)


def owe(stake: Stored, keeps_finds: bool) -> None:
    """Only what they could have taken out of the round."""
    change(t"data modify {_DUE} append from {stake}")
    if keeps_finds:
        change(t"data remove {_DUE}[-1].gear[{stacks_marked(keep=False):raw}]")
    else:
        _DUE.at("[-1].gear").assign([])
        change(t"data modify {_DUE}[-1].gear append from {stake}.gear[{stacks_marked(keep=True):raw}]")


def _welcome(_: Player) -> None:
    hand_back()


@shared
def hand_back() -> None:
    if _DUE.at("[0]").exists():
        start(_keep_trying())


async def _keep_trying() -> None:
    while _try_each():
        await sleep(seconds(1))


def _try_each() -> bool:
    """Tells whether anyone who is online still waits, for room or for the end of a game."""
    is_anyone_waiting = False
    for _ in range(len(_DUE)):
        player = with_id(Player, query(t"data get {_DUE}[0].id"))
        _GEAR.assign(_DUE.at("[0].gear"))
        if len(_GEAR) > 0 and player.alive and player.loaded and not PlayerStash.is_in_a_game(player):
            with Carrying(player):
                hand_over(player, _GEAR)
            _DUE.at("[0].gear").assign(_GEAR)
            if len(_GEAR) == 0:
                player.tell(_RETURNED)
        if len(_GEAR) > 0:
            is_anyone_waiting |= player.present
            change(t"data modify {_DUE} append from {_DUE}[0]")
        _DUE.at("[0]").remove()
    return is_anyone_waiting
