"""What arenas and the open world have in common when they put players' things away and give them back."""

from mgc import Game
from mgc.kit.common.members import refuse
from mgc.lib.leftovers.guests import serves_guests
from mgc.lib.stash.player_stash import PlayerStash
from mgc.lowlevel import require

__library__ = "inline"


def install_stash(game: Game) -> None:
    PlayerStash.install(game)
    require(serves_guests)


def offer_keep_team(game: Game) -> None:
    game.function(PlayerStash.list_team, name="keep_team", panel="Let a server team play")


def refuse_unknown_team() -> bool:
    return refuse("You are on a team that the game could not put you back in. An op can list it in the panel.")


def refuse_while_holding(waiting: int) -> None:
    refuse(t"The game still holds the items of some players ({waiting}). They get them when they log in.")
