"""Parts that many games share. They are written in the language, like any game."""

from mgc.kit.arena import Arena
from mgc.kit.control_panel import ControlPanel
from mgc.kit.maps import Plot
from mgc.kit.members import Member, refuse
from mgc.kit.shop import Offer, Shop
from mgc.kit.timer import Timer

__all__ = ["Arena", "ControlPanel", "Member", "Offer", "Plot", "Shop", "Timer", "refuse"]
