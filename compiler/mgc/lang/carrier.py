"""An invisible entity that holds one stack for a moment. Items pass through it between players and storage."""

from string.templatelib import Template
from typing import TYPE_CHECKING

from mgc.lang.declarations import namespace
from mgc.lang.game import Game, require
from mgc.lang.primitives import change
from mgc.lang.storage import Stored

if TYPE_CHECKING:
    from mgc.lang.players import Player

__library__ = "inline"

CARRIER = "6d6763-0-0-0-1"
"""Its UUID, by which the game finds it without a search."""
_DATA = "{UUID:[I;7169891,0,0,1]}"


def summon_carrier(place: Template) -> None:
    # In a chunk that is not loaded it could not be killed, and would keep its UUID from every later one.
    change(t"summon minecraft:item_display ~ ~ ~ {_DATA:raw}", context=t"{place:raw} if loaded ~ ~ ~")


class Carrying:
    """Keeps the carrier beside a player for a `with` block, which must not wait. Their chunk must be loaded."""

    def __init__(self, player: Player) -> None:
        self.player = player

    def __enter__(self) -> None:
        summon_carrier(t"at {self.player}")

    def __exit__(self, *_: object) -> None:
        change(t"kill {CARRIER}")


def head(*modifiers: object) -> dict[str, object]:
    """A loot table that gives the executor's head."""
    fill = {"type": "minecraft:fill_player_head", "entity": "this"}
    entry = {"type": "minecraft:item", "name": "minecraft:player_head", "modifier": [fill, *modifiers]}
    return {"pools": [{"rolls": 1, "entries": [entry]}]}


def _add_head_table(game: Game) -> None:
    game.add_json("loot_table", "mgc/head", head())


def copy_name(player: Player, to: Stored) -> None:
    """A head is the one thing that the game writes a player's name into as data."""
    require(_add_head_table)
    to.assign("")
    with Carrying(player):
        change(t"loot replace entity {CARRIER} contents loot {namespace()}:mgc/head", context=t"as {player}")
        change(
            t'data modify {to} set from entity {CARRIER} item.components."minecraft:profile".name',
            costly="only an item's data has a name as text",
        )
