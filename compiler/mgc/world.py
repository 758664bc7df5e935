"""The language for games that take the whole world: the border, time, scattering, structures and many teams."""

from mgc.lang.border import Border
from mgc.lang.decorations import Decoration
from mgc.lang.roster import Roster
from mgc.lang.scatter import Scatter
from mgc.lang.stopwatch import Stopwatch
from mgc.lang.structures import Structure
from mgc.lang.sun import Sun
from mgc.lang.teams import Teams

__all__ = ["Border", "Decoration", "Roster", "Scatter", "Stopwatch", "Structure", "Sun", "Teams"]
