"""Things that happen to players. A `with` block owns each handler."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Any

from mgc.lang.entities import Entity
from mgc.lang.ids import ItemId, ItemTag
from mgc.lang.items import Item, marks_pattern
from mgc.lang.players import Audience, Group, Player
from mgc.lang.primitives import call_for, happened, has_events, listen, listeners, seen_as
from mgc.lang.waiting import GuardedWatcher
from mgc.lib.events.block_events import BlockEvents
from mgc.lib.events.collecting import Collecting, arrival_of
from mgc.lowlevel import (
    Actor,
    CompileError,
    Watcher,
    build_time,
    change,
    current_game,
    is_constant,
    query,
    selects,
    with_id,
)

__library__ = "inline"

_LONGEST_GAP = 2
"""The game reports a use on every tick that the button is down. A longer gap is a new click."""


class Flag:
    """An advancement that the game grants a player on any of some events, and that stays until it is lowered.

    `reward` is the id of a function that runs as it is raised.
    """

    def __init__(self, name: str, *criteria: object, reward: str = "") -> None:
        game, named = current_game(), {f"event_{number}": criterion for number, criterion in enumerate(criteria)}
        rewards = {"rewards": {"function": reward}} if reward else {}
        game.add_json("advancement", f"mgc/{name}", {"criteria": named, "requirements": [list(named)], **rewards})
        self.id = f"{game.namespace}:mgc/{name}"

    def is_raised(self, player: Player) -> bool:
        return selects(player, f"advancements={{{self.id}=true}}")

    def lower(self, who: Audience) -> None:
        if isinstance(who, Group):
            require_players(who, "this event")
        change(t"advancement revoke {who} only {self.id}")


def require_players(group: Group[Any], event: str) -> None:
    """Refuses a group that cannot hold a player, for an event that the game reports only of players."""
    _require_player_class(group.where(lambda _: True).member, event)  # A set of entities has `where`, but no `member`.


@build_time
def _require_player_class(member: type, event: str) -> None:
    kind = member._selected_type() if issubclass(member, Entity) else ""
    if kind not in ("", "minecraft:player") and not kind.startswith(("#", "!")):
        raise CompileError(
            f"{event} hears only of players, and this group holds `{kind}` entities, so its handler would never run",
            "Pass a group of players. To watch entities, use `on.touch`, or look at them in `every(…)`.",
        )


@build_time
def _require_findable_when_dead(member: type) -> None:
    if issubclass(member, Entity):
        message = "a group of entities holds only the living, so this handler would never run"
        raise CompileError(message, "Pass a group that comes from `players(…)`.")


@build_time
def _using(item: Item) -> Flag:
    if not isinstance(item, Item) or not item._usable:
        raise CompileError("`on.use` takes a usable item", 'Write `Item("stick", key="wand", usable=True)`.')
    eating = item._components["minecraft:consumable"]
    if isinstance(eating, Mapping) and eating.get("consume_seconds") == 0:
        message = "this item is used up at once, so the game never reports it as being in use"
        raise CompileError(message, "Leave `consumable` out of its components, and `take` it in the handler.")
    test = {"predicates": {"minecraft:custom_data": marks_pattern(key=item.key)}}
    return Flag(f"use/{item.key}", {"trigger": "minecraft:using_item", "conditions": {"item": test}})


@build_time
def _getting(item: Item | str) -> Flag:
    return Flag(*arrival_of(item))


class _User(Player):
    last_use: int = -_LONGEST_GAP - 1


class _ItemWatcher[P: Player](GuardedWatcher):
    def __init__(self, using: Flag, group: Group[P], handler: Callable[[P], object]) -> None:
        def look() -> None:
            for player in group.where(using.is_raised):
                using.lower(player)
                user, now = seen_as(_User, player), query(t"time query gametime")
                is_new, user.last_use = now - user.last_use > _LONGEST_GAP, now
                if is_new:
                    call_for(handler, player)

        super().__init__(look, lambda: group.where(using.is_raised))
        self.using, self.group = using, group

    def __enter__(self) -> None:
        for outer in listeners():
            if isinstance(outer, _ItemWatcher) and outer.using.id == self.using.id:
                _require_clicks_left(outer.group is self.group)
                _require_clicks_left(_is_always_true(outer.group._test(with_id(outer.group.member, 0))))
        self.using.lower(self.group)
        listen(self)


def _is_always_true(verdict: object) -> bool:
    return is_constant(verdict) and bool(verdict)


@build_time
def _require_clicks_left(are_taken: bool) -> None:
    if are_taken:
        raise CompileError(
            "an earlier `on.use` takes all these clicks with this item, so this handler would never run",
            "Call both functions from one handler, or give the two blocks different groups.",
        )


class _Touches(Watcher):
    _repeats = True
    """The same touch is reported on each tick, so an async handler has one run at a time for a pair."""


class on(BlockEvents):
    @staticmethod
    def hit[P: Player](group: Group[P], handler: Callable[[P, P], object]) -> AbstractContextManager[None]:
        """Calls `handler(attacker, victim)` when one player of the group hurts another."""
        require_players(group, "`on.hit`")

        def look() -> None:
            hit_by = happened("hit")
            for victim in group.where(lambda p: has_events() and hit_by[p] > 0):
                attacker = with_id(group.member, hit_by[victim])
                if attacker is not victim and attacker in group and victim in group:
                    handler(attacker, victim)

        return GuardedWatcher(look, lambda: has_events())

    @staticmethod
    def death[P: Player](group: Group[P], handler: Callable[[P], object]) -> AbstractContextManager[None]:
        """Calls `handler(player)` for each player of the group who has died."""
        require_players(group, "`on.death`")
        _require_findable_when_dead(group.where(lambda _: True).member)

        def look() -> None:
            for player in group.where(lambda p: has_events() and happened("death")[p] > 0):
                handler(player)

        return GuardedWatcher(look, lambda: has_events())

    @staticmethod
    def use[P: Player](item: Item, group: Group[P], handler: Callable[[P], object]) -> AbstractContextManager[None]:
        """Calls `handler(player)` once for each right click with a usable item, however long it is held."""
        require_players(group, "`on.use`")
        return _ItemWatcher(_using(item), group, handler)

    @staticmethod
    def collect[P: Player](
        item: Item | ItemId | ItemTag, group: Group[P], handler: Callable[[P, int], object]
    ) -> AbstractContextManager[None]:
        """Takes such items from whoever picks them up or gets them otherwise, and calls `handler(player, count)`."""
        require_players(group, "`on.collect`")
        return Collecting(_getting(item), item, group, handler)

    @staticmethod
    def touch[P: Actor, Q: Actor](
        first: Group[P], second: Group[Q], handler: Callable[[P, Q], object]
    ) -> AbstractContextManager[None]:
        """Calls `handler(a, b)` on each tick for each touching pair, as long as both are still in their groups."""

        def touching(a: P) -> Group[Q]:
            return second.where(lambda b: b.touches(a))

        def look() -> None:
            for a in first.where(touching):
                for b in touching(a):
                    if a is not b and a in first and b in second:
                        handler(a, b)

        return _Touches(look)
