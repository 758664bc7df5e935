"""Spreads long jobs over ticks, so that together they keep within an allowance."""

from collections.abc import Callable, Iterable
from typing import Any, cast

from mgc.lang.lists import StoredList
from mgc.lang.players import Group
from mgc.lang.primitives import load, marks
from mgc.lang.state import State
from mgc.lang.waiting import sleep
from mgc.lowlevel import CompileError, between, build_time, query, shared

__library__ = "inline"

_BATCH = 12
_BOOKED, _USED, _REFUSED = range(3)


@build_time
def _refuse() -> None:
    raise CompileError("`each` takes a list or a group", "In any other loop, call `await pace.spend(cost)`.")


class Pace(State):
    """Spreads a long job over ticks, by allowing so many commands in each. The costs are your own estimates."""

    _used: int = 0
    _tick: int = 0
    _promised: int = 0
    """Of the next tick, to tasks that this one had no room for."""

    def __init__(self, per_tick: int, key: str = "") -> None:
        super().__init__(key)
        self._per_tick = int(between(per_tick, 1, 1_000_000, "a tick's allowance"))

    @shared
    def take(self, cost: int) -> bool:
        """Books the cost if this tick has room for it. The first in a tick always has, so no job is too large."""
        self._turn_the_page()
        self._used += cost
        if self._used > self._per_tick and self._used > cost:
            self._used -= cost
            return False
        return True

    def _turn_the_page(self) -> None:
        if (now := query(t"time query gametime")) != self._tick:
            self._tick, self._used, self._promised = now, self._promised, 0

    @shared
    def _promise(self, cost: int) -> bool:
        """Otherwise the task that comes first could use up every tick."""
        if self._promised > 0 and self._promised + cost > self._per_tick:
            return False
        self._promised += cost
        return True

    def charge(self, cost: int) -> None:
        """Books work that turned out to be needed, after a `take` or `spend` in the same tick."""
        self._used += cost

    async def spend(self, cost: int) -> None:
        """Waits for a tick that has room for the cost, and books it."""
        while not self.take(cost):
            is_promised = self._promise(cost)
            await sleep(1)
            if is_promised:
                self._turn_the_page()
                return

    async def each[T](self, items: Iterable[T], cost: int, visit: Callable[[T], object]) -> None:
        """Visits a list or a group as it stands now, at `cost` for each. It needs no macro or search by id."""
        if isinstance(items, StoredList):
            await self._each_stored(items, cost, visit)
        elif isinstance(items, Group):
            await self._each_member(items, cost, cast(Any, visit))
        else:
            _refuse()

    async def _each_stored[T](self, items: StoredList[T], cost: int, visit: Callable[[T], object]) -> None:
        rest = items._draft().place
        left = len(rest)
        while left > 0:
            batch = min(left, _BATCH)
            await self.spend(cost * batch)
            left -= batch
            while batch > 0:
                item = load(items.kind, rest.at("[0]"))
                rest.at("[0]").remove()
                visit(item)
                batch -= 1

    async def _each_member(self, group: Group[Any], cost: int, visit: Callable[[Any], object]) -> None:
        due = marks()
        for member in group:
            due[member] = 1
        waiting = Group(group.member, lambda member: due[member] == 1)
        while waiting:
            await self.spend(cost)
            room = _BOOKED
            for member in waiting:
                if room == _USED:
                    room = _BOOKED if self.take(cost) else _REFUSED
                if room == _BOOKED:
                    room, due[member] = _USED, 0
                    visit(member)
