"""How many arenas a game can have."""

from mgc.lang.game import Game
from mgc.lang.state import option

MOST_ARENAS = 8
"""Each has a sidebar or two, and a server has 16 to give."""


def arena_count(game: Game) -> int:
    """A game with arenas passes this to `require`."""
    return option("arenas", MOST_ARENAS, min=1, max=MOST_ARENAS, doc="How many arenas can exist")
