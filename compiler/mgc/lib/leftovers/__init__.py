"""Finishes what an earlier build left in a world. Every pack gets this, since any build may follow one with arenas.

These functions are written as commands, because compiling them for every pack would be slow.
"""

from mgc.lang.game import Game
from mgc.lib.leftovers import arenas, bystanders, guests, leases


def install(game: Game) -> None:
    """Call it once the game's modules have run, when it is known what the game clears up by itself."""
    game.add_cleanup(storage=("dialogs", "cloakroom"))
    leases.install(game)
    guests.install(game)
    bystanders.install(game)
    arenas.install(game)
