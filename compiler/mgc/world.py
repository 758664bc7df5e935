"""The language for games that take the whole world: the border, time, scattering, structures and many teams."""

from mgc.lib.blocks.scatter import Scatter
from mgc.lib.blocks.structures import Structure
from mgc.lib.entities.decorations import Decoration
from mgc.lib.teams.numbered_teams import Teams
from mgc.lib.teams.roster import Roster
from mgc.lib.ui.health_list import HealthList
from mgc.lib.world.border import Border
from mgc.lib.world.daytime import Sun
from mgc.lib.world.difficulty import Difficulty
from mgc.lib.world.server_clock import ServerClock
from mgc.lib.world.stopwatch import Stopwatch

__all__ = [
    "Border",
    "Decoration",
    "Difficulty",
    "HealthList",
    "Roster",
    "Scatter",
    "ServerClock",
    "Stopwatch",
    "Structure",
    "Sun",
    "Teams",
]
