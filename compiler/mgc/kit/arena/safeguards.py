"""An arena's settings that protect the world around it."""

from mgc import State, setting

__library__ = "shared"


class Safeguards(State):
    """They are not fields of `Arena`, where they would take names that a game's own class may have."""

    bounds_radius: int = setting(
        160, min=8, max=100_000, doc="How far players can go from the start, on a map without a plot or corners"
    )
    villager_only: bool = setting(False, doc="Whether joining and watching take a visit to the menu villager")
