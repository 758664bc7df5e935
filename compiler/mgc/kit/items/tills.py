"""A shop's dialog, and the sale that a click leads to. The dialog may be stale, so a sale checks everything again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from mgc import Dialog, Id, Item, Player, Text, seen_as
from mgc.kit.common.parts import bound
from mgc.kit.items.offers import Field, Items, Offer, currency_named
from mgc.kit.sides.kits import replacements
from mgc.lang.primitives import call_for
from mgc.lowlevel import CompileError, build_time, require

if TYPE_CHECKING:
    from mgc.kit.arena.rounds import Arena

__library__ = "shared"

type Offers = Sequence[Offer] | Mapping[Text, Sequence[Offer]]

_MOST_BUTTONS = 10_000
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


class _Shopper(Player):
    needs_no_keeper: bool = False
    """Whether the game has opened the shop for them, wherever they were."""


def _as_sold(item: object, arena: object) -> Any:
    return Item(Id(item)) if isinstance(item, str) else bound(item, arena)


class _Ware:
    """An offer with its names looked up. Each level has its own button, so a click names the price that was shown."""

    def __init__(self, offer: Offer, number: int, currency: Field | Items, level: Field | None, arena: object) -> None:
        self.offer, self.currency, self.level = offer, currency, level
        self.item, self._replaces = _as_sold(offer.item, arena), cast(Any, offer.replaces)
        if self._replaces is not None and isinstance(self.item, Item):
            require(replacements).append((self._replaces, self.item))
        self.action, self.condition = bound(offer.action, arena), bound(offer.condition, arena)
        prices = (offer.price,) if isinstance(offer.price, int) else offer.price
        self.steps = tuple(_Step(number + level, level, price) for level, price in enumerate(prices))

    def is_on_sale(self, player: Player, customer: type[Player]) -> bool:
        if self.level is not None and not self.level.exists_for(player):
            return False
        return self.condition is None or bool(self.condition(seen_as(customer, player)))

    def hand_over(self, player: Player, customer: type[Player]) -> bool:
        if self.item is None:
            return True
        item = self.item if isinstance(self.item, Item) else self.item(seen_as(customer, player))
        if self._replaces is not None and player.replace_item(self._replaces, item):
            return True
        return player.give_if_room(item, self.offer.count)


@dataclass(frozen=True)
class _Step:
    number: int
    level: int
    """Before the purchase."""
    price: int


@dataclass(frozen=True)
class _Page:
    title: Text
    wares: tuple[_Ware, ...]
    currencies: tuple[Field | Items, ...]


@build_time
def _numeral(level: int) -> str:
    return _NUMERALS[level] if level < len(_NUMERALS) else str(level + 1)


def pages_of(offers: Offers) -> dict[Text, tuple[Offer, ...]]:
    pages = {title: tuple(page) for title, page in (offers if isinstance(offers, Mapping) else {"": offers}).items()}
    for page in pages.values():
        for offer in page:
            _check(offer)
    return pages or {"": ()}


def _check(offer: Offer) -> None:
    if not isinstance(offer, Offer):
        raise CompileError(f"a shop sells offers, and this is {offer!r}", 'Write `Offer("Bow", "bow", price=5)`.')
    prices = offer.price if isinstance(offer.price, Sequence) else (offer.price,)
    if not prices or not all(isinstance(price, int) and price >= 0 for price in prices) or offer.count < 1:
        raise ValueError("an offer has a price of 0 or more, and a count of 1 or more")
    if isinstance(offer.price, Sequence) and not offer.level:
        hint = 'Name the field that counts the levels, as in `level="side.sharpness"`.'
        raise CompileError("an offer with several prices is an upgrade", hint)
    if offer.item is None and offer.action is None and not offer.level:
        raise CompileError("this offer gives nothing", "Give it an item, an `action` or a `level`.")
    if offer.replaces is not None and (offer.item is None or offer.count != 1):
        raise CompileError("only an offer of one item can replace another", "Take the old one in an `action`.")


class Till:
    """A subclass says who may buy, and where the keepers are."""

    def _stock(
        self,
        title: Text,
        pages: Mapping[Text, Sequence[Offer]],
        customer: type[Player],
        currency: str | Item,
        arena: Arena[Any] | None,
    ) -> None:
        usual = currency_named(currency, customer, arena)
        known, number, stocked = {currency: usual}, 0, []
        for heading, offers in pages.items():
            wares = []
            for offer in offers:
                name = offer.currency or currency
                paid_in = known.setdefault(name, currency_named(name, customer, arena))
                level = Field(offer.level, customer, arena) if offer.level else None
                wares.append(_Ware(offer, number, paid_in, level, arena))
                number += len(wares[-1].steps)
            stocked.append(_Page(heading, tuple(wares), tuple(dict.fromkeys(w.currency for w in wares)) or (usual,)))
        if number > _MOST_BUTTONS:
            raise CompileError(f"a shop has at most {_MOST_BUTTONS:,} offers and levels", "Split it in two.")
        self._title, self._pages, self._customer = title, tuple(stocked), customer
        self._names_currencies = len(known) > 1

    def _admits(self, player: Player) -> bool:
        """Tells them why not."""
        return True

    def _has_a_keeper_near(self, player: Player) -> bool:
        raise NotImplementedError

    def greet(self, player: Player) -> None:
        seen_as(_Shopper, player).needs_no_keeper = False
        if self._admits(player):
            self._show(player, 0)

    def open(self, player: Player) -> None:
        seen_as(_Shopper, player).needs_no_keeper = True
        if self._admits(player):
            self._show(player, 0)

    def _serves(self, player: Player) -> bool:
        if self._has_a_keeper_near(player) or seen_as(_Shopper, player).needs_no_keeper:
            return self._admits(player)
        player.tell(t"{'You are too far from the shop.':red}")
        return False

    def _show(self, player: Player, shown: int) -> None:
        has_pages = len(self._pages) > 1
        dialog = Dialog(self._title, columns=2 if has_pages else 1)
        for number, page in enumerate(self._pages):
            if not has_pages or number == shown:
                if has_pages:
                    dialog.text(t"{page.title:bold}")
                for currency in page.currencies:
                    dialog.text(t"You have {currency.amount(player):gold} {currency.name}")
                for ware in page.wares:
                    if ware.is_on_sale(player, self._customer):
                        self._list(player, ware)
        for number, page in enumerate(self._pages):
            if has_pages and number != shown:
                dialog.button(t"» {page.title:aqua}", self._turn_to, number)
        dialog.show(player)

    def _list(self, player: Player, ware: _Ware) -> None:
        if ware.level is None:
            self._add_button(ware, ware.steps[0], ware.offer.label)
            return
        level = ware.level.amount(player)
        for step in ware.steps:
            if level == step.level:
                label = ware.offer.label
                self._add_button(ware, step, t"{label} {_numeral(step.level)}" if len(ware.steps) > 1 else label)

    def _add_button(self, ware: _Ware, step: _Step, label: Text) -> None:
        priced = t"{label} - {step.price:gold}"
        words = t"{priced} {ware.currency.name}" if self._names_currencies else priced
        Dialog.button(words, self._buy, step.number, tooltip=ware.offer.description)

    def _turn_to(self, player: Player, page: int) -> None:
        if self._serves(player):
            self._show(player, page)

    def _buy(self, player: Player, number: int) -> None:
        if not self._serves(player):
            return
        shown = 0
        for position, page in enumerate(self._pages):
            for ware in page.wares:
                if ware.steps[0].number <= number <= ware.steps[-1].number:
                    shown = position
                    self._consider(player, ware, number - ware.steps[0].number)
        if player in Dialog.viewers(0):  # An action may have shown one of its own.
            self._show(player, shown)

    def _consider(self, player: Player, ware: _Ware, level: int) -> None:
        if not ware.is_on_sale(player, self._customer) or (
            ware.level is not None and ware.level.amount(player) != level
        ):
            _refuse(player, "That is no longer on offer.")
            return
        price = ware.steps[0].price
        for step in ware.steps[1:]:
            if level == step.level:
                price = step.price
        self._sell(player, ware, price)

    def _sell(self, player: Player, ware: _Ware, price: int) -> None:
        currency, funds = ware.currency, ware.currency.amount(player)
        if funds < price:
            _refuse(player, t"That costs {price} {currency.name}, and you have {funds}.")
        elif not player.alive or not self._deliver(player, ware):
            _refuse(player, "You have no room for that.")
        else:
            currency.take(player, price)
            player.tell(t"You bought {ware.offer.label:yellow} for {price:gold} {currency.name}.")
            player.sound("entity.villager.yes")
            if ware.action is not None:
                call_for(ware.action, seen_as(self._customer, player))

    def _deliver(self, player: Player, ware: _Ware) -> bool:
        """The level rises first, so that a function for the item sees the one that is being bought."""
        if ware.level is not None:
            ware.level.take(player, -1)
        fits = ware.hand_over(player, self._customer)
        if ware.level is not None and not fits:
            ware.level.take(player, 1)
        return fits


def _refuse(player: Player, reason: Text) -> None:
    player.tell(t"{reason:red}")
    player.sound("entity.villager.no")
