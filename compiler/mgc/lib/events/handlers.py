"""Things that happen to players. A `with` block owns each handler."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Any, Protocol, overload

from mgc.lang.combat.causes import Cause
from mgc.lang.entities import Entity
from mgc.lang.ids import ItemId, ItemTag
from mgc.lang.items import Item, marks_pattern
from mgc.lang.players import Audience, Group, Player, players
from mgc.lang.primitives import call_for, happened, has_events, listen, listeners, seen_as
from mgc.lang.waiting import GuardedWatcher
from mgc.lib.events.block_events import BlockEvents
from mgc.lib.events.collecting import Collecting, arrival_of
from mgc.lib.events.deaths import Deaths, Escapes
from mgc.lib.events.mobs import MobDeaths, MobHits
from mgc.lib.events.shots import Impact, Impacts, Missile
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
    with_subclasses,
)
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import LATEST

__library__ = "inline"

_NO_MOBS = {"minecraft:player", "minecraft:armor_stand"}
_LONGEST_GAP = 2
"""The game reports a use on every tick that the button is down. A longer gap is a new click."""


class Victims[A: Actor](Protocol):
    """A group, or a set of entities."""

    def where(self, test: Callable[[A], object]) -> Group[A]: ...


type DeathHandler[V, K] = Callable[[V, K | None], object] | Callable[[V, K | None, Cause], object]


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


def require_players(group: Group[Any], event: str, heard: str = "players") -> None:
    """Refuses a group that cannot hold a player, for an event that the game reports only of players."""
    _require_player_class(_as_group(group).member, event, heard)


@build_time
def _require_player_class(member: type, event: str, heard: str) -> None:
    kind = member._selected_type() if issubclass(member, Entity) else ""
    if kind not in ("", "minecraft:player") and not kind.startswith(("#", "!")):
        raise CompileError(
            f"{event} hears only of {heard}, and this group holds `{kind}` entities, so its handler would never run",
            "Pass a group of players. To watch entities, use `on.touch`, or look at them in `every(…)`.",
        )


def _as_group[A: Actor](group: Victims[A]) -> Group[A]:
    return group if isinstance(group, Group) else group.where(lambda _: True)


@build_time
def _holds_mobs(member: type) -> bool:
    """Of the living, an armour stand never dies, but is broken."""
    described = tables.properties(LATEST, "entities")
    kinds = (
        [qualified(one.kind) for one in with_subclasses(member)] if issubclass(member, Entity) else ["minecraft:player"]
    )
    return all(kind in described.keys() - _NO_MOBS and described[kind][2] for kind in kinds)


@build_time
def _require_a_player(victim: type, attacker: type) -> None:
    if _holds_mobs(victim) and _holds_mobs(attacker):
        hint = "Say whose hits count, as in `on.hit(zombies, handler, by=players())`."
        raise CompileError("the game reports a hit only if a player deals or takes it", hint)


@build_time
def _require_findable_when_dead(member: type) -> None:
    if issubclass(member, Entity):
        message = "a group of entities holds only the living, so this handler would never run for a player"
        raise CompileError(message, "Pass a group that comes from `players(…)`, or one of mobs that have a `kind`.")


@build_time
def use_flag(item: Item) -> Flag:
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
    """Makes the handlers for events. Each is used in a `with` block, and runs only while the code inside that waits."""

    @overload
    @staticmethod
    def hit[P: Player](group: Group[P], handler: Callable[[P, P], object]) -> AbstractContextManager[None]: ...
    @overload
    @staticmethod
    def hit[V: Actor, A: Actor](
        group: Victims[V], handler: Callable[[A, V], object], *, by: Victims[A]
    ) -> AbstractContextManager[None]: ...
    @staticmethod
    def hit(
        group: Victims[Any], handler: Callable[[Any, Any], object], *, by: Victims[Any] | None = None
    ) -> AbstractContextManager[None]:
        """Calls `handler(attacker, victim)` when one of the group is hurt by another of it, or else by one of `by`.

        One of the two groups may hold mobs.
        """
        victims = _as_group(group)
        attackers = victims if by is None else _as_group(by)
        for either in (victims, attackers):
            if not _holds_mobs(either.member):
                require_players(either, "`on.hit`", "players and mobs")
        if _holds_mobs(victims.member) or _holds_mobs(attackers.member):
            _require_a_player(victims.member, attackers.member)
            return MobHits(victims, handler, attackers, on_mobs=_holds_mobs(victims.member))

        def look() -> None:
            hit_by = happened("hit")
            for victim in victims.where(lambda p: has_events() and hit_by[p] > 0):
                attacker = with_id(attackers.member, hit_by[victim])
                if attacker is not victim and attacker in attackers and victim in victims:
                    handler(attacker, victim)

        return GuardedWatcher(look, lambda: has_events())

    @overload
    @staticmethod
    def death[V: Actor](group: Victims[V], handler: Callable[[V], object]) -> AbstractContextManager[None]: ...
    @overload
    @staticmethod
    def death[P: Player](group: Group[P], handler: DeathHandler[P, P]) -> AbstractContextManager[None]: ...
    @overload
    @staticmethod
    def death[V: Actor, P: Player](
        group: Victims[V], handler: DeathHandler[V, P], *, by: Group[P]
    ) -> AbstractContextManager[None]: ...
    @staticmethod
    def death(
        group: Victims[Any], handler: Callable[..., object], *, by: Group[Any] | None = None
    ) -> AbstractContextManager[None]:
        """Calls the handler for each player or mob of the group that has died.

        It takes `(victim)`, `(victim, killer)` or, for players, `(victim, killer, cause)`. The killer is a player, and
        one of `by` if that is given, or else None.

        An async handler of a player's death ends if they leave the arena. A mob is watched from the tick after it
        joins the group.
        """
        victims = _as_group(group)
        if by is not None:
            require_players(by, "the `by` of `on.death`")
        if _holds_mobs(victims.member):
            return MobDeaths(victims, handler, players() if by is None else by)
        require_players(victims, "`on.death`", "players and mobs")
        _require_findable_when_dead(victims.member)
        return Deaths(victims, handler, by)

    @staticmethod
    def escape[P: Player](group: Group[P], handler: Callable[[P, P], object]) -> AbstractContextManager[None]:
        """Calls `handler(victim, attacker)` when a player logs out or leaves within 10 seconds of another's hit.

        `on.death` is then not called for a death in the same tick, or for the one that `logout_kills` brings.
        """
        require_players(group, "`on.escape`")
        return Escapes(group, handler)

    @staticmethod
    def impact[P: Player](
        missile: Missile, group: Group[P], handler: Callable[[P, Impact], object]
    ) -> AbstractContextManager[None]:
        """Calls `handler(shooter, impact)` where a projectile lands that a player of the group has thrown or shot."""
        require_players(group, "`on.impact`")
        return Impacts(missile, group, handler)

    @staticmethod
    def use[P: Player](item: Item, group: Group[P], handler: Callable[[P], object]) -> AbstractContextManager[None]:
        """Calls `handler(player)` once for each right click with a usable item, however long it is held."""
        require_players(group, "`on.use`")
        return _ItemWatcher(use_flag(item), group, handler)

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
