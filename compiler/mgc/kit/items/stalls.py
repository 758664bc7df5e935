"""A shop's keeper in an arena's lobby."""

from mgc import Pos
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.landmarks import Landmark
from mgc.kit.common.parts import set_of
from mgc.kit.items.shop import COUNTER, STANDS_STILL, Shop, in_the_world
from mgc.lib.entities.round_entities import KEPT
from mgc.lowlevel import change

__library__ = "inline"


class Stall(Landmark, AddOn):
    """A `Stall` is a landmark where a shop's keeper stands while the lobby is open. The `Shop` must have no `at`."""

    _is_open: bool = False

    def __init__(self, shop: Shop, on_plot: Pos | None = None) -> None:
        till = in_the_world(shop)
        super().__init__(on_plot=on_plot, optional=True)
        self._title, self._tag = till._title, till._villagers._tag
        self._keepers = set_of("StallKeeper_", "wandering_trader", {**STANDS_STILL, "CustomNameVisible": True})
        self._counters = set_of("StallCounter_", "interaction", {**COUNTER})

    def _waiting(self) -> None:
        """Its chunk may not be loaded at the first try."""
        if self.placed and not self._is_open:
            keeper, counter = self._keepers.spawn(self), self._counters.spawn(self)
            self._is_open = counter.present
            keeper.update(name=self._title)
            change(t"rotate {keeper} {self.yaw} 0")
            for tag in (self._tag, KEPT):  # With these, the shop takes it for the counter of one of its villagers.
                change(t"tag {counter} add {tag}")

    def _started(self) -> None:
        self._keepers.clear()
        self._counters.clear()
