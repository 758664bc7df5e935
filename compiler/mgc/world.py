"""The language for games that take the whole world: the border, time, scattering, structures and many teams."""

from mgc.lib.blocks.scatter import Scatter
from mgc.lib.blocks.structures import Structure
from mgc.lib.entities.decorations import Decoration
from mgc.lib.teams.numbered_teams import Teams
from mgc.lib.teams.roster import Roster
from mgc.lib.world.border import Border
from mgc.lib.world.daytime import Sun
from mgc.lib.world.stopwatch import Stopwatch

__all__ = ["Border", "Decoration", "Roster", "Scatter", "Stopwatch", "Structure", "Sun", "Teams"]
