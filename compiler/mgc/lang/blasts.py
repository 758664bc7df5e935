"""What TNT blows out of containers. A pack hears of no explosion, but it can see a fuse end, and what then spills."""

from collections.abc import Callable

from mgc.lang.blocks import Block
from mgc.lang.conditions import Condition, item_predicate
from mgc.lang.declarations import build_time, namespace
from mgc.lang.entities import Entity, entities
from mgc.lang.items import Item
from mgc.lang.players import Group
from mgc.lang.primitives import change, query, selects
from mgc.lang.time import sleep

_REACH = 10
"""TNT breaks blocks up to 7 away, and moves once more before it explodes."""


def is_tnt_lit() -> bool:
    return bool(entities("tnt"))


def _spilled() -> Group[Entity]:
    return entities("item").where(lambda stack: selects(stack, f"tag={namespace()}.spilled"))


@build_time
def _holding(item: Item | str) -> Condition:
    test = {"minecraft:slots": {"contents": item_predicate(item)}}
    return Condition("stack", lambda _: {"type": "minecraft:entity_properties", "entity": "this", "predicate": test})


async def watch_tnt(item: Item | str, handler: Callable[[Block, int], bool]) -> None:
    """Lasts while TNT is lit. When a blast spills the item it calls `handler(container, count)`, and True removes it.

    Containers that are blown open together count as one. So that a second blast in the same tick does not destroy
    the item first, give it `damage_resistant`.
    """
    mark = t"type=minecraft:marker,tag={namespace()}.blast"
    while is_tnt_lit():
        is_due = False
        for tnt in entities("tnt"):
            if query(t"data get entity {tnt} fuse") <= 1:
                change(t'summon minecraft:marker ~ ~ ~ {{Tags:["{namespace()}.blast"]}}', context=t"at {tnt}")
                is_due = True
        await sleep(1)
        if not is_due:
            continue
        for stack in entities("item").where(_holding(item)):
            is_near = query(t"execute if entity @e[{mark:raw},distance=..{_REACH}]", context=t"at {stack}")
            # What a player drops, or a dying one, has a delay.
            if is_near and not any(query(t"data get entity {stack} {key}") for key in ("Age", "PickupDelay")):
                change(t"tag {stack} add {namespace()}.spilled")
        change(t"kill @e[{mark:raw}]")
        while (first := _spilled().first()) is not None:
            container, count = Block.of(first), 0
            together = _spilled().where(lambda stack: stack.near(first, _REACH))
            for stack in together:
                count += query(t"execute if items entity {stack} contents *")
            is_used_up = handler(container, count)
            for stack in together:
                change(t"tag {stack} remove {namespace()}.spilled")
                if is_used_up:
                    change(t"kill {stack}")
