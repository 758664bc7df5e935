"""Hears of items that get into a player's inventory, and takes them out again."""

import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from mgc.lang.ids import ItemId, ItemTag
from mgc.lang.items import Item
from mgc.lang.players import Group, Player
from mgc.lang.primitives import call_for, listen
from mgc.lang.waiting import GuardedWatcher
from mgc.lib.support.predicates import item_predicate
from mgc.lowlevel import build_time, change

if TYPE_CHECKING:
    from mgc.lib.events.handlers import Flag

__library__ = "inline"


@build_time
def arrival_of(item: Item | str) -> tuple[str, object]:
    """A flag's name and criterion. The statistic of picking up misses part of a stack, and counts an item again."""
    wanted = item_predicate(item)
    name = f"collect/{zlib.crc32(repr((wanted, getattr(item, '_test', ''))).encode()):08x}"
    return name, {"trigger": "minecraft:inventory_changed", "conditions": {"items": [wanted]}}


class Collecting[P: Player](GuardedWatcher):
    def __init__(
        self, arrival: Flag, item: Item | ItemId | ItemTag, group: Group[P], handler: Callable[[P, int], object]
    ) -> None:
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
