"""Parts that many games share. They are written in the language, like any game."""

from mgc.kit.arena import Arena
from mgc.kit.control_panel import ControlPanel
from mgc.kit.departures import Departure, has_quit, time_offline, why_left
from mgc.kit.doorman import Doorman
from mgc.kit.health_givers import HealthGivers
from mgc.kit.maps import Landmark, Plot
from mgc.kit.members import Member, refuse
from mgc.kit.picker import PlayerPicker
from mgc.kit.shop import Offer, Shop
from mgc.kit.stomp import Stomp, Stomper, heart_text
from mgc.kit.timer import Timer
from mgc.kit.wall_clock import WallClock
from mgc.kit.zone_editor import ZoneEditor
from mgc.kit.zones import Zones

__all__ = [
    "Arena",
    "ControlPanel",
    "Departure",
    "Doorman",
    "HealthGivers",
    "Landmark",
    "Member",
    "Offer",
    "PlayerPicker",
    "Plot",
    "Shop",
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
    "why_left",
]
