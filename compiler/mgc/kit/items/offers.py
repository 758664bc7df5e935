"""What a shop sells, and the items and fields that it is paid in."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any

from mgc import Id, Item, ItemId, Player, Text, seen_as
from mgc.base.diagnostics import misspelt
from mgc.kit.sides.sides import Sides
from mgc.lowlevel import CompileError, query
from mgc.minecraft.releases.item_components import default_components

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena
    from mgc.lang.ids import ItemTag

__library__ = "shared"


@dataclass(frozen=True)
class Offer:
    """Sells `count` of an item, or calls `action(player)`, or both. `item` can be a function of the player.

    With a `level`, which names a field, it is an upgrade: it has a price for each level, and raises the field.
    It is on sale only to those for whom `condition(player)` holds.
    """

    label: Text
    """Holds the words on its button."""
    item: Item | ItemId | Callable[..., Item | ItemId] | None = None
    """Names the item that is sold, or a function of the buyer that gives it. With None there is no item."""
    price: int | Sequence[int] = -1
    """Holds the price, or for an upgrade a price for each level."""
    count: int = 1
    """Says how many of the item one purchase gives."""
    _: KW_ONLY
    currency: str | Item | None = None
    """Names the field or the item that pays for it, in place of the shop's currency."""
    level: str = ""
    """Makes it an upgrade, by naming the field that counts the levels bought, such as `"side.sharpness"`."""
    action: Callable[..., object] | None = None
    """Is called with the buyer once they have paid."""
    condition: Callable[..., object] | None = None
    """Is called with a player, and keeps the offer from them unless it gives True."""
    replaces: Item | ItemId | ItemTag | None = None
    """Names an item whose place the new one takes, if the buyer has it."""
    description: Text = ""
    """Holds the tooltip of its button."""


class Field:
    """An int of a player, or of their side or their arena, as in `"coins"`, `"side.gold"` and `"arena.gold"`."""

    def __init__(self, path: str, customer: type[Player], arena: Arena[Any] | None) -> None:
        self._holder, _, self.name = path.rpartition(".")
        self._customer, self._arena, self._sides = customer, arena, None
        owners: Sequence[type] = (customer,)
        if self._holder == "arena" and arena is not None:
            owners = (type(arena),)
        elif self._holder and hasattr(customer, self._holder) and self._holder != "arena":
            owners = ()  # Its class is known only to the compiler, which checks the name.
        elif self._holder == "side" and arena is not None and (sides := _sides_of(arena)) is not None:
            self._sides, owners = sides, [type(side) for side in sides._all]
        elif self._holder == "side" and arena is not None:
            hint = 'Give it some, like `sides = Sides("red", "blue")`, or name a field of the player.'
            raise CompileError(f"this arena has no `Sides`, so there is no {path!r}", hint, subject=path)
        elif self._holder:
            hint = 'Write "coins" for a field of the player. With `at=`, "side.gold" and "arena.gold" work too.'
            raise CompileError(f"a shop cannot find the `{self._holder}` in {path!r}", hint, subject=path)
        for owner in owners:
            if not hasattr(owner, self.name):
                hint = misspelt(self.name, [name for name in dir(owner) if name[0] != "_"])
                raise CompileError(f"{owner.__name__} has no field `{self.name}`", hint, subject=path)

    def _owner(self, player: Player) -> Any:
        if self._sides is not None:
            return self._sides.of(player)
        if self._holder == "arena":
            return self._arena
        customer = seen_as(self._customer, player)
        return getattr(customer, self._holder) if self._holder else customer

    def exists_for(self, player: Player) -> bool:
        """Someone may be on no side."""
        return not self._holder or self._owner(player) is not None

    def amount(self, player: Player) -> int:
        if not self.exists_for(player):
            return 0
        amount: int = getattr(self._owner(player), self.name)
        return amount

    def take(self, player: Player, amount: int) -> None:
        if self.exists_for(player):
            setattr(self._owner(player), self.name, self.amount(player) - amount)


def _sides_of(arena: Arena[Any]) -> Sides[Any] | None:
    return next((part for part in arena._arena_add_ons.parts if isinstance(part, Sides)), None)


class Items:
    """Those of one kind that a player carries. What they wear is no money."""

    def __init__(self, item: Item) -> None:
        self._item = item
        name = item._name or item.id.partition(":")[2].replace("_", " ")
        self.name = t"x {name}"  # It follows a number, and no rule gives every item's plural.
        self._can_be_worn = "minecraft:equippable" in default_components(item.id) | item._components

    def amount(self, player: Player) -> int:
        worn = query(t"execute if items entity {player} armor.* {self._item._test:raw}") if self._can_be_worn else 0
        return player.count(self._item) - worn

    def take(self, player: Player, amount: int) -> None:
        player.take(self._item, amount)


def currency_named(name: str | Item, customer: type[Player], arena: Arena[Any] | None) -> Field | Items:
    """A field of the player goes before an item of the same name."""
    if isinstance(name, Item):
        return Items(name)
    if "." in name or hasattr(customer, name):
        return Field(name, customer, arena)
    try:
        return Items(Item(Id(name)))
    except CompileError as unknown:
        message = f"{customer.__name__} has no field `{name}` to pay with, and there is no such item"
        raise CompileError(message, misspelt(name, dir(customer)) or unknown.hint, subject=name) from None
