"""The language that games are written in."""

from mgc.lang.actors import Place, Slot
from mgc.lang.combat.causes import Cause
from mgc.lang.entities import Entity, entities
from mgc.lang.game import Game
from mgc.lang.ids import BlockId, EffectId, Id, ItemId, SoundId
from mgc.lang.items import Item
from mgc.lang.places import Pos, Spot
from mgc.lang.players import Group, Player, players, reply
from mgc.lang.primitives import cancel, command, reset, running, seen_as, start
from mgc.lang.state import State, counted, option, saved, setting
from mgc.lang.text import Icon, Styled, Text
from mgc.lang.vectors import Vec
from mgc.lang.waiting import every, forever, game_time, minutes, seconds, sleep, until
from mgc.lib.blocks.blueprints import Blueprint
from mgc.lib.blocks.regions import Region
from mgc.lib.blocks.single_blocks import Block
from mgc.lib.blocks.underfoot import Crumbling, underfoot
from mgc.lib.entities.entity_sets import Entities
from mgc.lib.events.handlers import on
from mgc.lib.events.shots import Impact, explode, shoot
from mgc.lib.inventory.drops import Drops
from mgc.lib.inventory.loot import Loot
from mgc.lib.support.predicates import Condition
from mgc.lib.ui.dialogs import Dialog
from mgc.lib.ui.displays import BossBar, Sidebar, Team
from mgc.lib.ui.npcs import Npc
from mgc.lib.world.game_rules import GameRules

__all__ = [
    "Block",
    "BlockId",
    "Blueprint",
    "BossBar",
    "Cause",
    "Condition",
    "Crumbling",
    "Dialog",
    "Drops",
    "EffectId",
    "Entities",
    "Entity",
    "Game",
    "GameRules",
    "Group",
    "Icon",
    "Id",
    "Impact",
    "Item",
    "ItemId",
    "Loot",
    "Npc",
    "Place",
    "Player",
    "Pos",
    "Region",
    "Sidebar",
    "Slot",
    "SoundId",
    "Spot",
    "State",
    "Styled",
    "Team",
    "Text",
    "Vec",
    "cancel",
    "command",
    "counted",
    "entities",
    "every",
    "explode",
    "forever",
    "game_time",
    "minutes",
    "on",
    "option",
    "players",
    "reply",
    "reset",
    "running",
    "saved",
    "seconds",
    "seen_as",
    "setting",
    "shoot",
    "sleep",
    "start",
    "underfoot",
    "until",
]
