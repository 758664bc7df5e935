"""How a server is set up. Each option is a habit of real servers that would be in the way of most tests."""

from dataclasses import dataclass
from typing import TypedDict

from mgc.sim.state.terrain import Landscape


@dataclass
class Options:
    force_gamemode: bool = False
    """Each login sets the default game mode."""
    spam_kick: bool = False
    """A player who is not an op is kicked for sending too many commands or chat messages."""
    echo_triggers: bool = False
    """Each `/trigger` is reported to the player, the ops and the log."""
    pause_when_empty: bool = False
    """Nothing ticks once the server has been empty for a minute."""
    paper: bool = False
    """Paper with player collisions off: game rules for each dimension, and a team for players who have none."""
    loading_screen: bool = False
    """Nothing hurts a player for half a second after a login, while their client loads the world."""
    terrain: Landscape = "flat"
    """With `hills`, there are slopes and lakes, and the Nether has lava and a roof. `superflat` is 4 blocks deep."""


class Chosen(TypedDict, total=False):
    """The options as keywords."""

    force_gamemode: bool
    spam_kick: bool
    echo_triggers: bool
    pause_when_empty: bool
    paper: bool
    loading_screen: bool
    terrain: Landscape
