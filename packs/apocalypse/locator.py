"""Keeps everyone off the locator bar.

The game rule does that for the whole server, and leaves no trace on a player who is offline when the game is removed.
Only while someone is in another game, which may want the bar, is each of the others hidden instead.
"""

from core import at_home

from mgc import GameRules, Player, State, players
from mgc.survival import is_in_a_game

NO_BAR = GameRules(locator_bar=False)


class Bar(State):
    is_off: bool = False


bar = Bar()


def hide(player: Player) -> None:
    player.set_locatable(bar.is_off)


def choose_the_way() -> None:
    if players().where(is_in_a_game):
        if bar.is_off:
            at_home(Player).set_locatable(False)
            give_back_the_rule()
    elif not bar.is_off and NO_BAR.claim():
        bar.is_off = True
        players().set_locatable(True)


def give_back_the_rule() -> None:
    NO_BAR.close()
    bar.is_off = False


def show_everyone() -> None:
    give_back_the_rule()
    players().set_locatable(True)
