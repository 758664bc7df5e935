"""Finds the blocks that players have just mined. A statistic tells who mined which kind, and the drop tells where."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol, cast

from mgc.lang.entities import Entity, entities
from mgc.lang.game import Game
from mgc.lang.players import Player
from mgc.lang.primitives import seen_as
from mgc.lang.state import counted
from mgc.lib.blocks.found_blocks import found_block, log, reading
from mgc.lib.blocks.kinds import LOAD_KIND, number_of, pass_kind, release
from mgc.lib.blocks.placing import FARTHEST, forget_the_found_block
from mgc.lib.blocks.single_blocks import Block
from mgc.lib.support.dimensions import dimension_of
from mgc.lib.support.predicates import Condition
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import attempt, build_time, namespace, query, require, selects, shared
from mgc.minecraft.releases import tables

__library__ = "inline"

FRESH = "nbt={PickupDelay:10s}"
"""The option that selects what a block has dropped since the entities last moved."""
ONLY_DATA_TELLS = "# mgc: ignore[entity-nbt] only data tells what a block has just dropped"
_IS_ITS_DROP = "blocks/is_its_drop"
_MOST_AT_ONCE = 64
_GATES = ("condition", "conditions")


class Judge(Protocol):
    """Something that can take a player's mining back."""

    def _lets_mine(self, player: Player, block: Block, kind: int) -> bool: ...

    def _look_for_holes(self, player: Player, kind: int) -> None:
        """They have mined a block, and no drop, or more than one, could be its."""


def judges(_: Game) -> list[Judge]:
    return []


@build_time
def _judges() -> tuple[Judge, ...]:
    return tuple(require(judges))


def _loot(kind: str) -> Any:
    return tables.vanilla_loot(release(), "loot_table", f"blocks/{kind.removeprefix('minecraft:')}") or {}


def _items_in(node: Any) -> Iterator[str]:
    if node.get("type") == "minecraft:item":
        yield node["name"]
    for part in (*node.get("pools", ()), *node.get("entries", ()), *node.get("children", ())):
        yield from _items_in(part)


def _yields(node: Any) -> bool:
    """Whether a part of a loot table gives something with any tool. A condition on the block's state counts as met."""
    gates = str([node.get(key) for key in _GATES])
    if any(word in gates for word in ("tool", "chance", "table_bonus")):
        return False
    parts = (*node.get("pools", ()), *node.get("entries", ()), *node.get("children", ()))
    return node.get("type") == "minecraft:item" or any(map(_yields, parts))


@build_time
def leaves_a_drop(kind: str) -> bool:
    return _yields(_loot(kind))


def _counters(_: Game) -> dict[str, type[Player]]:
    return {}


@build_time
def _counter(kind: str) -> type[Player]:
    """A class whose field `mined` is the kind's statistic. A field's objective goes when a build drops it."""
    known, name = require(_counters), kind.removeprefix("minecraft:")
    if kind not in known:
        fields = {"mined": counted(f"minecraft.mined:minecraft.{name}"), "__annotations__": {"mined": int}}
        known[kind] = type(f"_Mined_{name}", (Player,), fields | {"__module__": __name__})
        for item in _items_in(_loot(kind)):
            is_of_the_kind = f"if score #mgc.kind <ns>.local matches {number_of(kind)}"
            raw_function(_IS_ITS_DROP, f"execute {is_of_the_kind} if items entity @s contents {item} run return 1")
    return known[kind]


def _miner(player: Player, kind: str) -> Any:
    return cast(Any, seen_as(_counter(kind), player))


@build_time
def _finding(claims: bool) -> str:
    """A function that tells whether there is an unclaimed drop of the kind, and may make its cell the found block."""
    claiming = raw_function(
        "blocks/claim_drop",
        f"function {reading()}",
        "execute at @s align xyz run tag @e[type=minecraft:item,dx=0] add <ns>.mined",
        "return 1",
    )
    drops = f"@e[type=minecraft:item,distance=..{FARTHEST + 3},tag=!<ns>.mined,{FRESH},sort=nearest]"
    is_its_drop = raw_function(_IS_ITS_DROP, "# Tells whether a kind of block drops this item")
    ahead, found = "anchored eyes positioned ^ ^ ^2", f"run function {claiming}" if claims else "1"
    return raw_function(
        f"blocks/{'find' if claims else 'has'}_drop",
        LOAD_KIND,
        ONLY_DATA_TELLS,
        f"execute {ahead} as {drops} if function {is_its_drop} run return {found}",
        "return 0",
    )


@build_time
def has_mined(kinds: tuple[str, ...]) -> Condition:
    """It holds for a player until `collect` has seen to them."""
    scores = {f"{namespace()}.mgc.{_counter(kind).__name__}.mined": 0 for kind in kinds}
    test = {"type": "minecraft:entity_scores", "entity": "this", "scores": scores}
    return ~Condition("idle", lambda _: test)


@shared
def collect(player: Player, kinds: tuple[str, ...]) -> None:
    """Logs what they have mined, unless a judge takes it back. It must run in the same tick, as a drop soon moves."""
    for kind in kinds:
        miner = _miner(player, kind)
        count, miner.mined = miner.mined, 0
        if count > 0:
            _trace(player, number_of(kind), count)


@shared
def _trace(player: Player, kind: int, count: int) -> None:
    left = min(count, _MOST_AT_ONCE)
    while left > 0 and _finds_a_drop(player, kind, claims=True):
        left -= 1
        block = found_block(dimension_of(player))
        if all(judge._lets_mine(player, block, kind) for judge in _judges()):
            log(player, block, kind)
            forget_the_found_block()
    for judge in _judges():
        # A drop to spare may mean that another was taken for the block's, such as a ladder that lost its wall.
        if left > 0 or _finds_a_drop(player, kind, claims=False):
            judge._look_for_holes(player, kind)


@build_time
def _testing_a_drop() -> str:
    is_its_drop = raw_function(_IS_ITS_DROP, "# Tells whether a kind of block drops this item")
    return raw_function("blocks/test_drop", LOAD_KIND, f"execute if function {is_its_drop} run return 1", "return 0")


@build_time
def _testing_freshness() -> str:
    return raw_function("blocks/is_fresh", ONLY_DATA_TELLS, f"return run execute if entity @s[{FRESH}]")


def each_unclaimed_drop(visit: Callable[[Entity], object]) -> None:
    """Visits the items that may have come from a block in this tick, and that `collect` has taken for nobody's."""
    for drop in entities("item").where(lambda item: selects(item, f"tag=!{namespace()}.mined")):
        if query(t"function {_testing_freshness()}", context=t"as {drop}"):
            visit(drop)


def is_a_drop_of(drop: Entity, kind: int) -> bool:
    pass_kind(kind)
    return query(t"function {_testing_a_drop()}", context=t"as {drop}") > 0


def _finds_a_drop(player: Player, kind: int, *, claims: bool) -> bool:
    pass_kind(kind)
    return attempt(t"function {_finding(claims)}", context=t"as {player} at @s") > 0
