"""Things that happen to players. A `with` block owns each handler."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from mgc.lang.players import Group, Player
from mgc.lang.primitives import happened, with_id
from mgc.lang.time import Watcher


class on:
    @staticmethod
    def hit[P: Player](group: Group[P], handler: Callable[[P, P], object]) -> AbstractContextManager[None]:
        """Calls `handler(attacker, victim)` when one player of the group hurts another."""

        def look() -> None:
            hit_by = happened("hit")
            for victim in group.where(lambda p: hit_by[p] > 0):
                attacker = with_id(group.member, hit_by[victim])
                if attacker is not victim and attacker in group and victim in group:
                    handler(attacker, victim)

        return Watcher(look)

    @staticmethod
    def death[P: Player](group: Group[P], handler: Callable[[P], object]) -> AbstractContextManager[None]:
        """Calls `handler(player)` for each player of the group who has died."""

        def look() -> None:
            for player in group.where(lambda p: happened("death")[p] > 0):
                handler(player)

        return Watcher(look)

    @staticmethod
    def touch[P: Player, Q: Player](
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

        return Watcher(look)
