"""The places that a game needs in each of its arenas."""

from mgc import Pos, Spot
from mgc.kit.arena.plots import require_position

__library__ = "shared"


class Landmark(Spot):
    """A spot that every arena needs. An admin sets it, except on a plot if `on_plot` says where it is there."""

    def __init__(self, key_or_place: str | Pos | None = None, /, on_plot: Pos | None = None, *, yaw: int = 0) -> None:
        """A string is its key, as for any state. A `Pos` there is short for `on_plot`."""
        super().__init__(key_or_place if isinstance(key_or_place, str) else "")
        self._on_plot, self._yaw_on_plot = on_plot if isinstance(key_or_place, str | None) else key_or_place, yaw
        if self._on_plot is not None:
            require_position(self._on_plot)

    @property
    def _name(self) -> str:
        return self._state_key.replace(".", "_").strip("_").lower()

    @property
    def _label(self) -> str:
        return self._name.replace("_", " ")
