"""An item that the game decides who has, whatever players do with their inventories."""

from collections.abc import Callable

from mgc.lang.items import Item
from mgc.lang.players import Group, Player
from mgc.lib.inventory.thrown_items import FARTHEST_TOSS
from mgc.lowlevel import CompileError, build_time, change, query, shared

__library__ = "inline"

_HOTBAR = tuple(f"hotbar.{number}" for number in range(9))


@build_time
class Issued:
    """Hands out an item that has a `key`, so that nobody else notices.

    It makes no sound, and never arrives in the hand.
    """

    def __init__(self, item: Item) -> None:
        if not isinstance(item, Item) or not item.key:
            raise CompileError("`Issued` takes an item with a key", 'Write `Item("stick", key="wand")`.')
        self.item = item
        """Holds the item that it hands out."""

    @shared
    def give(self, player: Player) -> None:
        """Leaves a player with exactly one. Any that they have thrown away goes."""
        if player.count(self.item) != 1:
            self.take(player)
            for slot in _HOTBAR:
                if not query(t"execute if items entity {player} {slot} *"):
                    change(t"item replace entity {player} {slot} with {self.item._argument:raw}")
                    if not player.holds(self.item):
                        return
                    player.take(self.item)
            player.give_if_room(self.item)

    @shared
    def take(self, player: Player) -> None:
        """Leaves a player with none. Any that they have thrown away goes too."""
        player.take(self.item)
        tossed = t"at {player} as @e[type=minecraft:item,distance=..{FARTHEST_TOSS}]"
        change(t"kill @s", context=t"{tossed:raw} if items entity @s contents {self.item._test:raw}")

    def share_out[P: Player](self, group: Group[P], is_due: Callable[[P], bool]) -> None:
        """Leaves those who are due one with one, and the rest of the group with none. Call it now and then."""
        group.where(lambda p: not is_due(p)).take(self.item)
        for player in group.where(is_due):
            self.give(player)
