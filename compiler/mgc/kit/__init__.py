"""Parts that many games share. They are written in the language, like any game."""

from mgc.kit.admin.control_panel import ControlPanel
from mgc.kit.admin.paged_panel import PagedPanel
from mgc.kit.arena.building import Building
from mgc.kit.arena.choices import Choice
from mgc.kit.arena.departures import Departure, has_quit, time_offline, why_left
from mgc.kit.arena.landmarks import Landmark, Landmarks
from mgc.kit.arena.plots import Plot
from mgc.kit.arena.quitters import Quitters
from mgc.kit.arena.respawns import Respawns
from mgc.kit.arena.rounds import Arena
from mgc.kit.common.members import Member, refuse
from mgc.kit.common.picker import PlayerPicker
from mgc.kit.common.statistics import Statistic
from mgc.kit.common.timer import Timer, time_text
from mgc.kit.common.wall_clock import WallClock
from mgc.kit.items.chests import Chests
from mgc.kit.items.generators import Generator
from mgc.kit.items.offers import Offer
from mgc.kit.items.shop import Shop
from mgc.kit.items.stalls import Stall
from mgc.kit.open_world.doorman import Doorman
from mgc.kit.results.leaderboards import Leaderboard, Podium
from mgc.kit.results.results import Results
from mgc.kit.sides.kits import Kit, Kits
from mgc.kit.sides.sides import Side, Sides
from mgc.kit.stomp.health_givers import HealthGivers
from mgc.kit.stomp.rules import Stomp, Stomper, heart_text
from mgc.kit.zones.editor import ZoneEditor
from mgc.kit.zones.layers import Zones

__all__ = [
    "Arena",
    "Building",
    "Chests",
    "Choice",
    "ControlPanel",
    "Departure",
    "Doorman",
    "Generator",
    "HealthGivers",
    "Kit",
    "Kits",
    "Landmark",
    "Landmarks",
    "Leaderboard",
    "Member",
    "Offer",
    "PagedPanel",
    "PlayerPicker",
    "Plot",
    "Podium",
    "Quitters",
    "Respawns",
    "Results",
    "Shop",
    "Side",
    "Sides",
    "Stall",
    "Statistic",
    "Stomp",
    "Stomper",
    "Timer",
    "WallClock",
    "ZoneEditor",
    "Zones",
    "has_quit",
    "heart_text",
    "refuse",
    "time_offline",
    "time_text",
    "why_left",
]
