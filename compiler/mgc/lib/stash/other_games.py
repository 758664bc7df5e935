"""Tells a game of the lasting world which players an arena or a match has, so that it can leave them alone."""

from mgc.lang.game import Game
from mgc.lang.players import Player, players
from mgc.lib.stash import playing_tag
from mgc.lowlevel import build_time, require

__library__ = "inline"


def is_in_a_game(player: Player) -> bool:
    """Tells whether a game of any mgc pack has put their things away. In `group.where(…)` it costs no command."""
    return _is_kept_true() and playing_tag.is_playing(player)  # Only one expression can become part of a selector.


@build_time
def _is_kept_true() -> bool:
    require(_free_the_stranded)
    return True


def _free_the_stranded(game: Game) -> None:
    """Otherwise the players of a pack that was deleted in mid-round would be left alone for good."""
    require(playing_tag.answer)
    game.on_join(playing_tag.free_if_stranded)
    game.on_load(_free_those_online)


def _free_those_online() -> None:
    for player in players().where(playing_tag.is_playing):
        playing_tag.free_if_stranded(player)
