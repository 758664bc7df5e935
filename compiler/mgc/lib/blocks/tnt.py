"""Finds what TNT blows out of containers. A pack hears of no explosion, but sees a fuse end and what then spills."""

from collections.abc import Callable

from mgc.lang.entities import entities
from mgc.lang.ids import ItemId
from mgc.lang.items import Item
from mgc.lang.waiting import sleep
from mgc.lib.blocks.single_blocks import Block
from mgc.lib.support.predicates import Condition, Items
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import build_time, change, namespace, query, selects

__library__ = "inline"

_REACH = 10
"""TNT breaks blocks up to 7 away, and moves once more before it explodes."""
_ON_PURPOSE = (
    "# mgc: ignore[entity-nbt] only data tells TNT that is about to go off, and a stack that it has just spilled"
)
_MARKS = "@e[type=minecraft:marker,tag=<ns>.blast]"


def is_tnt_lit() -> bool:
    """Tells whether any lit TNT is in the loaded world."""
    return bool(entities("tnt"))


@build_time
def _marking_blasts() -> str:
    mark = 'summon minecraft:marker ~ ~ ~ {Tags:["<ns>.blast"]}'
    return raw_function("mark_blasts", _ON_PURPOSE, f"execute at @e[type=minecraft:tnt,nbt={{fuse:1s}}] run {mark}")


@build_time
def _tagging_spilled(item: Items) -> str:
    """What a player drops, or a dying one, has a delay before it can be picked up."""
    holds = Condition.stack_of(item)
    stacks = f"@e[type=minecraft:item,distance=..{_REACH},predicate={holds._file()},nbt={{Age:0s,PickupDelay:0s}}]"
    tagging = f"execute at {_MARKS} run tag {stacks} add <ns>.spilled"
    return raw_function(f"spilled/{holds._file().rpartition('/')[2]}", _ON_PURPOSE, tagging, f"kill {_MARKS}")


async def watch_tnt(item: Item | ItemId, handler: Callable[[Block, int], bool]) -> None:
    """Calls `handler(container, count)` when a blast spills the item from a container.

    If that gives True, the item is removed. It returns once no TNT is lit.

    Containers that are blown open together count as one. So that a second blast in the same tick does not destroy
    the item first, give it `damage_resistant`.
    """
    spilled = entities("item").where(lambda stack: selects(stack, f"tag={namespace()}.spilled"))
    together = t"@e[type=minecraft:item,tag={namespace()}.spilled,distance=..{_REACH}]"
    while is_tnt_lit():
        change(t"function {_marking_blasts()}")
        await sleep(1)
        change(t"function {_tagging_spilled(item)}")
        while (first := spilled.first()) is not None:
            count = query(t"execute if items entity {together:raw} contents *", context=t"at {first}")
            if handler(Block.of(first), count):
                change(t"kill {together:raw}", context=t"at {first}")
            else:
                change(t"tag {together:raw} remove {namespace()}.spilled", context=t"at {first}")
