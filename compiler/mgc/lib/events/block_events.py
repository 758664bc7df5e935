"""The handlers of `on` for blocks and regions."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, cast

from mgc.lang.players import Group, Player, players
from mgc.lang.primitives import call_for, listen, marks, new_storage
from mgc.lib.blocks.found_blocks import PLACED, last_serial, read_log
from mgc.lib.blocks.kinds import Kinds, names_of, numbers_of, tag_of
from mgc.lib.blocks.mining import collect, has_mined, leaves_a_drop
from mgc.lib.blocks.placing import forget_placed, listen_for_placing
from mgc.lib.blocks.regions import Occupants, Region
from mgc.lib.blocks.single_blocks import Block
from mgc.lib.blocks.underfoot import close_below, kinds_or_any, some_kinds, stands_on, underfoot
from mgc.lib.support.dimensions import dimension_of
from mgc.lib.support.predicates import Condition
from mgc.lowlevel import CompileError, Watcher, build_time, change, game_time, id_of, query, with_id

__library__ = "inline"

_BETWEEN_CHECKS = 5
"""Finding a block is dear, so for someone who stands still on one it is done only this often."""


@build_time
def _require_players(member: type) -> None:
    if not issubclass(member, Player):
        raise CompileError("this handler hears only of players", "Pass a group that comes from `players(…)`.")


@build_time
def _require_a_region(kind: type) -> None:
    if not issubclass(kind, Region):
        raise CompileError(f"this {kind.__name__} is not a region", "Write `Region(Pos(…), Pos(…))` at module level.")


@build_time
def _traceable(blocks: Kinds) -> tuple[str, ...]:
    for kind in (kinds := some_kinds(blocks)):
        if not leaves_a_drop(kind):
            message = f"`{kind}` may leave no drop, and only a drop tells where a block was mined"
            count = f'counted("minecraft.mined:{kind.replace(":", ".")}")'
            raise CompileError(message, f"To count such blocks, give the players a field `{count}`.")
    return kinds


@build_time
def _moving() -> Condition:
    test = {"minecraft:movement": {"speed": {"min": 0.01}}}
    return Condition("moving", lambda _: {"type": "minecraft:entity_properties", "entity": "this", "predicate": test})


class _Logged[P: Player](Watcher):
    """Hears of each block that a member of the group places or mines from now on."""

    def __init__(self, group: Group[P]) -> None:
        self.group = group

    def __enter__(self) -> None:
        listen(self)
        self.heard = last_serial()

    def _catch_up(self, hear: Callable[[P, Block, int], object]) -> None:
        def visit(who: int, x: int, y: int, z: int, kind: int) -> None:
            for player in self.group.where(lambda p: id_of(p) == who):
                hear(player, Block(x, y, z, dimension_of(player)), kind)

        if (serial := last_serial()) != self.heard:
            earlier, self.heard = self.heard, serial
            read_log(earlier, visit)


class _Placing[P: Player](_Logged[P]):
    def __init__(self, kinds: tuple[str, ...] | None, group: Group[P], handler: Callable[[P, Block], object]) -> None:
        super().__init__(group)
        self.kinds, self.handler = kinds, handler

    def __enter__(self) -> None:
        super().__enter__()
        forget_placed()
        listen_for_placing()

    def _work(self) -> None:
        listen_for_placing()
        self._catch_up(self._hear)

    def _hear(self, player: P, block: Block, kind: int) -> None:
        if kind == PLACED and (
            self.kinds is None or query(t"execute if block ~ ~ ~ {tag_of(self.kinds)}", context=block._context())
        ):
            call_for(self.handler, player, block)


class _Mining[P: Player](_Logged[P]):
    def __init__(self, kinds: tuple[str, ...], group: Group[P], handler: Callable[[P, Block, str], object]) -> None:
        super().__init__(group)
        self.kinds, self.handler = kinds, handler

    def __enter__(self) -> None:
        self._collect()  # What was mined earlier is none of this handler's business.
        super().__enter__()

    def _work(self) -> None:
        self._collect()
        self._catch_up(self._hear)

    def _collect(self) -> None:
        for player in self.group.where(has_mined(self.kinds)):
            collect(player, self.kinds)

    def _hear(self, player: P, block: Block, kind: int) -> None:
        if kind in numbers_of(self.kinds):
            call_for(self.handler, player, block, names_of(self.kinds)[kind])


class _Stepping[P: Player](Watcher):
    def __init__(self, kinds: tuple[str, ...], group: Group[P], handler: Callable[[P, Block], object]) -> None:
        self.kinds, self.group, self.handler = kinds, group, handler

    def __enter__(self) -> None:
        listen(self)
        self.last = marks()

    def _work(self) -> None:
        last, is_close = self.last, close_below(self.kinds)
        for player in self.group.where(lambda p: last[p] > 0 or is_close(p)):
            if not (player.alive and not player.in_mode("spectator") and stands_on(player, self.kinds)):
                last[player] = 0
            elif last[player] == 0 or _moving()(player) or game_time() % _BETWEEN_CHECKS == 0:
                block = underfoot(player, cast(Any, self.kinds))
                if block is not None:
                    place = (block.x % 1000 * 1000 + block.y % 1000) * 1000 + block.z % 1000 + 1
                    if last[player] != place:
                        last[player] = place
                        call_for(self.handler, player, block)


class _Visits[P: Player](Watcher):
    """Nobody can be marked while offline, so the visitors are listed too. The sum of their ids shows a difference."""

    def __init__(self, region: Region, group: Group[P], handler: Callable[[P], object], on_entering: bool) -> None:
        _require_a_region(type(region))
        self.region, self.group, self.handler, self.on_entering = region, group, handler, on_entering

    def __enter__(self) -> None:
        listen(self)
        self.inside = marks()
        self.visitors = new_storage()
        self.visitors.assign([])
        self.total = 0

    def _work(self) -> None:
        inside, group = self.inside, self.group
        marked = players(group.member).where(lambda p: inside[p] == 1)
        if sum(id_of(p) for p in marked) != self.total:
            for player in marked:
                if not query(t"execute if data {self.visitors}[{{id:{id_of(player)}}}]"):
                    inside[player] = 0
            for position in range(len(self.visitors) - 1, -1, -1):
                identity = query(t"data get {self.visitors}[{position}].id")
                if not (absent := with_id(group.member, identity)).present:
                    self._note_leaving(absent, identity)
        with Occupants(self.region) as occupants:

            def is_visiting(player: P) -> bool:
                return bool(group._test(player)) and player.alive and occupants.holds(player)

            # Selectors can tell that all have stayed, but it takes a function for each to tell who has not.
            staying = marked.where(lambda p: bool(group._test(p)) and occupants.holds(p))
            if len(staying) != len(marked) or marked.where(lambda p: not p.alive):
                for player in marked.where(lambda p: not is_visiting(p)):
                    inside[player] = 0
                    self._note_leaving(player, id_of(player))
            for player in players(group.member).where(lambda p: is_visiting(p) and inside[p] == 0):
                inside[player] = 1
                change(t"data modify {self.visitors} append value {{id:{id_of(player)}}}")
                self.total += id_of(player)
                if self.on_entering:
                    call_for(self.handler, player)

    def _note_leaving(self, player: P, identity: int) -> None:
        change(t"data remove {self.visitors}[{{id:{identity}}}]")
        self.total -= identity
        if not self.on_entering:
            call_for(self.handler, player)


class BlockEvents:
    @staticmethod
    def place[P: Player](
        blocks: Kinds | None, group: Group[P], handler: Callable[[P, Block], object]
    ) -> AbstractContextManager[None]:
        """Calls `handler(player, block)` when a player of the group places such a block, or with `None` any."""
        _require_players(group.where(lambda _: True).member)
        return _Placing(kinds_or_any(blocks, some_kinds), group, handler)

    @staticmethod
    def mine[P: Player](
        blocks: Kinds, group: Group[P], handler: Callable[[P, Block, str], object]
    ) -> AbstractContextManager[None]:
        """Calls `handler(player, block, kind)` when a player of the group breaks such a block and it drops.

        A bed is reported at its head, and a door at its lower half.
        """
        _require_players(group.where(lambda _: True).member)
        return _Mining(_traceable(blocks), group, handler)

    @staticmethod
    def step[P: Player](
        blocks: Kinds, group: Group[P], handler: Callable[[P, Block], object]
    ) -> AbstractContextManager[None]:
        """Calls `handler(player, block)` when a player of the group comes to stand on such a block."""
        _require_players(group.where(lambda _: True).member)
        return _Stepping(some_kinds(blocks), group, handler)

    @staticmethod
    def enter[P: Player](
        region: Region, group: Group[P], handler: Callable[[P], object]
    ) -> AbstractContextManager[None]:
        """Calls `handler(player)` when a living player of the group is first found in the region."""
        _require_players(group.where(lambda _: True).member)
        return _Visits(region, group, handler, True)

    @staticmethod
    def leave[P: Player](
        region: Region, group: Group[P], handler: Callable[[P], object]
    ) -> AbstractContextManager[None]:
        """Calls `handler(player)` when one who was in the region moves out, dies, logs out or leaves the group."""
        _require_players(group.where(lambda _: True).member)
        return _Visits(region, group, handler, False)
