"""The language that games are written in."""

from mgc.lang.events import on
from mgc.lang.game import Game
from mgc.lang.items import Item
from mgc.lang.places import Pos, Spot
from mgc.lang.players import Group, Player, players
from mgc.lang.primitives import cancel, command, reset, running, start
from mgc.lang.state import State, option, saved, setting
from mgc.lang.text import Styled, Text
from mgc.lang.time import every, forever, minutes, seconds, sleep, until

__all__ = [
    "Game",
    "Group",
    "Item",
    "Player",
    "Pos",
    "Spot",
    "State",
    "Styled",
    "Text",
    "cancel",
    "command",
    "every",
    "forever",
    "minutes",
    "on",
    "option",
    "players",
    "reset",
    "running",
    "saved",
    "seconds",
    "setting",
    "sleep",
    "start",
    "until",
]
