"""The language that games are written in."""

from mgc.lang.aliases import Alias
from mgc.lang.border import Border
from mgc.lang.corpses import Corpse, Corpses
from mgc.lang.costumes import Costumes, Masked
from mgc.lang.decorations import Decoration
from mgc.lang.dialogs import Dialog
from mgc.lang.displays import BossBar, Sidebar, Team
from mgc.lang.drops import Drops
from mgc.lang.entities import Entity, entities
from mgc.lang.entity_sets import Entities
from mgc.lang.events import on
from mgc.lang.floors import stroll
from mgc.lang.game import Game
from mgc.lang.issued import Issued
from mgc.lang.items import Item
from mgc.lang.npcs import Npc
from mgc.lang.pickups import Pickup, Pickups
from mgc.lang.places import Pos, Spot
from mgc.lang.players import Group, Player, players, reply
from mgc.lang.primitives import cancel, command, reset, running, start
from mgc.lang.projectiles import Projectile, Projectiles
from mgc.lang.rays import BlockHit, block_ahead, first_ahead
from mgc.lang.registry import GameRules
from mgc.lang.roster import Roster
from mgc.lang.scatter import Scatter
from mgc.lang.state import State, counted, option, saved, setting
from mgc.lang.stopwatch import Stopwatch
from mgc.lang.structures import Structure
from mgc.lang.sun import Sun
from mgc.lang.teams import Teams
from mgc.lang.text import Icon, Styled, Text
from mgc.lang.time import every, forever, minutes, seconds, sleep, until
from mgc.lang.vectors import Vec

__all__ = [
    "Alias",
    "BlockHit",
    "Border",
    "BossBar",
    "Corpse",
    "Corpses",
    "Costumes",
    "Decoration",
    "Dialog",
    "Drops",
    "Entities",
    "Entity",
    "Game",
    "GameRules",
    "Group",
    "Icon",
    "Issued",
    "Item",
    "Masked",
    "Npc",
    "Pickup",
    "Pickups",
    "Player",
    "Pos",
    "Projectile",
    "Projectiles",
    "Roster",
    "Scatter",
    "Sidebar",
    "Spot",
    "State",
    "Stopwatch",
    "Structure",
    "Styled",
    "Sun",
    "Team",
    "Teams",
    "Text",
    "Vec",
    "block_ahead",
    "cancel",
    "command",
    "counted",
    "entities",
    "every",
    "first_ahead",
    "forever",
    "minutes",
    "on",
    "option",
    "players",
    "reply",
    "reset",
    "running",
    "saved",
    "seconds",
    "setting",
    "sleep",
    "start",
    "stroll",
    "until",
]
