"""A villager who sells items for a number that each player has."""

from collections.abc import Sequence
from dataclasses import dataclass

from mgc import Dialog, Item, Npc, Player, Text, seen_as

__library__ = "shared"


@dataclass(frozen=True)
class Offer:
    label: Text
    item: Item
    price: int
    count: int = 1


class Shop:
    """Charges the field `currency` of `customer`. It brings the functions `place/<key>` and `remove/<key>`."""

    def __init__(
        self, title: Text, offers: Sequence[Offer], customer: type[Player], currency: str, *, key: str = "shop"
    ) -> None:
        if not hasattr(customer, currency):
            raise ValueError(f"{customer.__name__} has no field `{currency}` to pay with")
        if any(offer.price < 0 or offer.count < 1 for offer in offers):
            raise ValueError("an offer has a price of 0 or more, and a count of 1 or more")
        self._title, self._offers, self._customer, self._currency = title, tuple(offers), customer, currency
        Npc(key, title, self.open)

    def _funds(self, player: Player) -> int:
        funds: int = getattr(seen_as(self._customer, player), self._currency)
        return funds

    def open(self, player: Player) -> None:
        dialog = Dialog(self._title, columns=1)
        dialog.text(t"You have {self._funds(player):gold} {self._currency}")
        for number, offer in enumerate(self._offers):
            dialog.button(t"{offer.label} - {offer.price:gold}", self._buy, number)
        dialog.show(player)

    def _buy(self, player: Player, number: int) -> None:
        for position, offer in enumerate(self._offers):
            if position == number:
                self._sell(player, offer)
        self.open(player)

    def _sell(self, player: Player, offer: Offer) -> None:
        if self._funds(player) < offer.price:
            player.tell(t"{t'That costs {offer.price} {self._currency}, and you have {self._funds(player)}.':red}")
            player.sound("entity.villager.no")
        elif not player.alive or not player.give_if_room(offer.item, offer.count):
            player.tell(t"{'You have no room for that.':red}")
            player.sound("entity.villager.no")
        else:
            setattr(seen_as(self._customer, player), self._currency, self._funds(player) - offer.price)
            player.tell(t"You bought {offer.label:yellow} for {offer.price:gold} {self._currency}.")
            player.sound("entity.villager.yes")
