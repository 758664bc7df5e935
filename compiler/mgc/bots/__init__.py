"""Bots that play a built pack on the simulator, and the chaos test. They see only the pack's files."""

from mgc.bots.arenas import ArenaScript
from mgc.bots.bot import Bot
from mgc.bots.chaos import Outcome
from mgc.bots.script import RoundScript, Script

__all__ = ["ArenaScript", "Bot", "Outcome", "RoundScript", "Script"]
