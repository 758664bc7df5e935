"""Shops, and the keepers who open them: villagers that ops place, or traders who stand for one round."""

from collections.abc import Mapping, Sequence
from string.templatelib import Template
from typing import Any

from mgc import Entities, Game, Item, Npc, Place, Player, State, Text, players, seen_as
from mgc.kit.arena.add_ons import AddOn
from mgc.kit.arena.rounds import Arena
from mgc.kit.arena.stakes import has_left_a_round
from mgc.kit.common.members import Member
from mgc.kit.common.parts import Places, at_each, checked_places, set_of
from mgc.kit.items.offers import Offer
from mgc.kit.items.tills import Offers, Till, pages_of
from mgc.lang.primitives import call_action, isolate
from mgc.lib.ui.npcs import clicks_on
from mgc.lowlevel import CompileError, build_time, change, context_of, current_game, instance_number, query, require

__library__ = "shared"

_REACH = 6
STANDS_STILL = dict.fromkeys(("NoAI", "Invulnerable", "Silent", "PersistenceRequired"), True)
COUNTER = {"width": 0.9, "height": 2.1, "response": True}

type _Pages = Mapping[Text, Sequence[Offer]]


class Shop(State):
    """Sells offers to a `customer` for a `currency`, which is a field or an item. A dict of offers makes pages.

    Without `at` it exists once, and brings the functions `place/<key>` and `remove/<key>` for its villagers. With `at`
    it is a part of an arena: a keeper stands at each of those places during a round, and sells to its players.

    With `at=()`, only `place` adds keepers. A test finds a round's keepers with
    `server.entities("@e[type=interaction,tag=<namespace>.shop.<attribute>]")`. In a currency such as `"side.gold"`,
    the first word can also be a field of the player that refers to a state. Items that a buyer wears do not pay.
    """

    def __init__(
        self,
        title: Text,
        offers: Offers,
        customer: type[Player],
        currency: str | Item,
        *,
        key: str = "shop",
        at: Places | None = None,
    ) -> None:
        super().__init__(key)
        pages = pages_of(offers)
        self.at = None if at is None else checked_places(at)
        """Holds the places where a keeper stands during a round, or None if ops place its villagers."""
        self._till: _InTheWorld | _InARound = (
            _InTheWorld(title, pages, customer, currency, key)
            if self.at is None
            else _InARound(title, pages, customer, currency, self.at)
        )

    def open(self, player: Player) -> None:
        """Shows it to a player, who then needs no keeper near them."""
        self._till.open(player)

    def place(self, at: Places) -> None:
        """Adds a keeper at a place, or at each of several, until the round ends."""
        at_each(at, _in_a_round(self._till).place)


@build_time
def _in_a_round(till: Till) -> _InARound:
    if not isinstance(till, _InARound):
        hint = "Make it in the arena's class, with `at=()` if only your code places it."
        raise CompileError("this shop's villagers are placed by ops, as it has no `at`", hint)
    return till


def in_the_world(shop: object) -> _InTheWorld:
    if not (isinstance(shop, Shop) and isinstance(shop._till, _InTheWorld)):
        raise CompileError("a stall belongs to a `Shop` without `at`", "Make one at module level, and pass it first.")
    return shop._till


class _InTheWorld(Till):
    def __init__(self, title: Text, pages: _Pages, customer: type[Player], currency: str | Item, key: str) -> None:
        self._stock(title, pages, customer, currency, None)
        self._villagers = Npc(key, title, self.greet)

    def _admits(self, player: Player) -> bool:
        if has_left_a_round(player):  # They could spend what that round is still to take, or to take back.
            player.tell(t"{'You can shop again when the round that you left is over.':red}")
            return False
        return True

    def _has_a_keeper_near(self, player: Player) -> bool:
        return self._villagers._is_near(player)


def _keepers(_: Game) -> tuple[Entities[Any], Entities[Any]]:
    """Lightning would make a witch of a villager. A box just larger than the trader takes the clicks."""
    keepers = set_of("ShopKeeper_", "wandering_trader", {**STANDS_STILL})
    return keepers, set_of("ShopCounter_", "interaction", {**COUNTER})


class _InARound(Till, AddOn):
    def __init__(self, title: Text, pages: _Pages, customer: type[Player], currency: str | Item, at: Places) -> None:
        super().__init__()
        self._given, self._at = (title, pages, customer, currency), at
        self._traders, self._boxes = require(_keepers)

    def _require_an_arena(self) -> None:
        if not self._state_instances:
            raise CompileError("a `Shop` with `at` belongs to a round", "Make it in the arena's class.")

    def _attach(self, arena: Arena[Any]) -> None:
        super()._attach(arena)
        self._stock(*self._given, arena)
        game, name = current_game(), self._state_key.removesuffix("._till").lower()
        self._tag = f"{game.namespace}.shop.{name}"
        clicked = clicks_on(self._tag, f"shop/{name}")

        def take_clicks() -> None:
            for player in players().where(clicked.is_raised):
                clicked.lower(player)
                isolate(lambda: call_action(self.greet, player))  # noqa: B023

        game.on_poll(take_clicks, first=True)  # Before the game's own, an idle poll skips it.

    @property
    def _own_tag(self) -> Template:
        """Two arenas may be next to each other."""
        return t"{self._tag}.{instance_number(self)}"

    def _started(self) -> None:
        at_each(self._at, self.place)

    def place(self, place: Place) -> None:
        trader, box = self._traders.spawn(place), self._boxes.spawn(place)
        trader.update(name=self._title)
        change(t"rotate {trader} ~ 0", context=context_of(place))
        change(t"tag {box} add {self._tag}")
        change(t"tag {box} add {self._own_tag:raw}")

    def _admits(self, player: Player) -> bool:
        member = seen_as(Member, player)
        is_in = self._arena.playing and member.arena == self._arena.number and not member.spectating
        if is_in and member.alive and not member.is_respawning and not member.in_mode("spectator"):
            return True
        player.tell(t"{'This shop is only for those who are playing.':red}")
        return False

    def _has_a_keeper_near(self, player: Player) -> bool:
        box = t"@e[type=minecraft:interaction,tag={self._own_tag:raw},distance=..{_REACH},limit=1]"
        return query(t"execute if entity {box:raw}", context=t"at {player}") > 0
