"""Hears of items that get into a player's inventory, and takes them out again."""

import zlib
from collections.abc import Callable

from mgc.lang.ids import ItemId, ItemTag
from mgc.lang.items import Item
from mgc.lang.players import Group, Player
from mgc.lang.primitives import call_for, listen
from mgc.lang.waiting import GuardedWatcher
from mgc.lib.events.flags import Flag
from mgc.lib.support.predicates import item_predicate
from mgc.lowlevel import build_time, change

__library__ = "inline"


@build_time
def _arrival(item: Item | str) -> Flag:
    """The statistic of picking up would miss half a stack, and count what is thrown and picked up again."""
    wanted = item_predicate(item)
    name = f"collect/{zlib.crc32(repr((wanted, getattr(item, '_test', ''))).encode()):08x}"
    return Flag(name, {"trigger": "minecraft:inventory_changed", "conditions": {"items": [wanted]}})


class Collecting[P: Player](GuardedWatcher):
    def __init__(self, item: Item | ItemId | ItemTag, group: Group[P], handler: Callable[[P, int], object]) -> None:
        arrival = _arrival(item)

        def look() -> None:
            for player in group.where(arrival.is_raised):
                count = player.count(item)
                player.take(item)
                arrival.lower(player)
                if count > 0:
                    call_for(handler, player, count)

        super().__init__(look, lambda: group.where(arrival.is_raised))
        self.arrival, self.group = arrival, group

    def __enter__(self) -> None:
        change(t"advancement grant {self.group} only {self.arrival.id}")  # They may carry some already.
        listen(self)
