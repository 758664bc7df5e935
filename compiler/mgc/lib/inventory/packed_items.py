"""Counts items that a player has packed into bundles and shulker boxes. `clear` does not look inside those."""

from mgc.lang.carrier import Carrying
from mgc.lang.items import Item, marks_pattern
from mgc.lang.players import Player
from mgc.lang.storage import snbt
from mgc.lib.inventory.stacks import STACKS, list_carried
from mgc.lib.support.predicates import Json, item_predicate
from mgc.lowlevel import SCRATCH, CompileError, attempt, build_time, change, query, shared

__library__ = "inline"

_INNER, _FOUND, _SIZE = (SCRATCH.at(key) for key in ("inner", "found", "size"))
_BUNDLE, _BOX = "minecraft:bundle_contents", "minecraft:container"


def _holding(test: Json) -> Json:
    return {"items": {"contains": [test]}}


def _bundle_of(test: Json) -> Json:
    return {"predicates": {_BUNDLE: _holding(test)}}


@build_time
def _may_hold(item: Item) -> str:
    """A predicate cannot call itself, so it passes anything that is packed more than two deep."""
    if not isinstance(item, Item) or not item.key:
        raise CompileError("`count_packed` takes an item that has a key", 'Write `Item("paper", key="map")`.')
    contents = (item_predicate(item), _bundle_of(item_predicate(item)), _bundle_of(_bundle_of({})))
    return f"*[{'|'.join(f'{holder}~{snbt(_holding(test))}' for holder in (_BUNDLE, _BOX) for test in contents)}]"


def count_packed(player: Player, item: Item) -> int:
    """Tells how many of an item with a key are inside the bundles and shulker boxes that they carry, however deep.

    It takes one command if there are none, and otherwise makes the game save the whole player.
    """
    if query(t"clear {player} {_may_hold(item):raw} 0") == 0:
        return 0
    return _unpack(player, marks_pattern(key=item.key))


@shared
def _unpack(player: Player, marks: str) -> int:
    with Carrying(player):
        list_carried(player)
    _FOUND.assign([])
    while STACKS.at("[0]").exists():
        _INNER.assign([])
        change(t'data modify {_INNER} append from {STACKS}[].components."{_BUNDLE:raw}"[]')
        change(t'data modify {_INNER} append from {STACKS}[].components."{_BOX:raw}"[].item')
        change(t'data modify {_FOUND} append from {_INNER}[{{components:{{"minecraft:custom_data":{marks:raw}}}}}]')
        STACKS.assign(_INNER)
    total = 0
    while _FOUND.at("[].count").exists():  # Stacks of one size go together, so a thousand take at most 99 turns.
        change(t"data modify {_SIZE} set from {_FOUND}[].count")
        size = query(t"data get {_SIZE}")
        total += size * attempt(t"data remove {_FOUND}[{{count:{size}}}]")
    return total + len(_FOUND)  # The game leaves out a count of 1.
