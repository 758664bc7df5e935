"""The blocks that someone stands on. A player on a rim is carried by a block that their middle is not above."""

from collections.abc import Callable, Iterator
from typing import Any

from mgc.lang.game import Game
from mgc.lang.players import Group, Player
from mgc.lang.primitives import listen, store
from mgc.lib.blocks.found_blocks import NOTING_THE_POSITION, noted_block
from mgc.lib.blocks.kinds import Kinds, condition_of, expanded, fingerprint, release, tag_of
from mgc.lib.blocks.single_blocks import Block
from mgc.lib.support.dimensions import dimension_of
from mgc.lib.support.predicates import Condition
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import (
    SCRATCH,
    CompileError,
    Watcher,
    attempt,
    between,
    build_time,
    change,
    game_time,
    namespace,
    query,
    require,
)
from mgc.minecraft.releases import tables

__library__ = "inline"

_HALF_WIDTH = 0.299999
"""A player's, less a hair, so that a wall which they touch is not under them."""
_CORNERS = tuple((x * _HALF_WIDTH, z * _HALF_WIDTH) for x in (-1, 1) for z in (-1, 1))
_CRUMB = SCRATCH.at("crumb")


def _passable() -> frozenset[str]:
    return frozenset(tables.properties(release(), "passable")) & (tables.registry(release(), "block") or frozenset())


def _footholds(kinds: tuple[str, ...] | None, points: tuple[tuple[float, float], ...]) -> Iterator[str]:
    """The `execute` clauses that go from the feet to each such block. The feet are inside a plate, and not above it."""
    if kinds is None:
        layers = [(-0.01, f"unless block ~ ~ ~ {tag_of(tuple(sorted(_passable())))}")]
    else:
        thin, solid = (tuple(kind for kind in kinds if (kind in _passable()) is wanted) for wanted in (True, False))
        layers = [(y, f"if block ~ ~ ~ {tag_of(some)}") for y, some in ((0.01, thin), (-0.01, solid)) if some]
    return (f"positioned ~{x} ~{y} ~{z} {test}" for x, z in points for y, test in layers)


@build_time
def _finding(kinds: tuple[str, ...] | None, locates: bool) -> str:
    """A function that tells whether there is such a block under the feet, and may note its position."""
    probe = raw_function("blocks/probe", *NOTING_THE_POSITION, "kill @s", "return 1") if locates else ""
    action = f"summon minecraft:marker run return run function {probe}" if locates else "run return 1"
    lines = (f"execute {clauses} {action}" for clauses in _footholds(kinds, ((0, 0), *_CORNERS)))
    name = f"blocks/{'find' if locates else 'feel'}_{'any' if kinds is None else fingerprint(kinds)}"
    return raw_function(name, *lines, "return 0")


@build_time
def close_below(kinds: tuple[str, ...]) -> Condition:
    """A cheap test that passes for all who stand on such a block, and for a few more."""
    cells = [(x, y, z) for y in (-1, 0) for x in (0, -1, 1) for z in (0, -1, 1)]
    return Condition.any_of([condition_of(kinds).at(*cell) for cell in cells])


def stands_on(player: Player, kinds: tuple[str, ...]) -> bool:
    return query(t"function {_finding(kinds, False)}", context=t"at {player}") > 0


@build_time
def kinds_or_any(blocks: object, read: Callable[[Any], tuple[str, ...]]) -> tuple[str, ...] | None:
    """It takes `Kinds | None`, which mypy is very slow to narrow."""
    return None if blocks is None else read(blocks)


def underfoot(player: Player, blocks: Kinds | None = None) -> Block | None:
    """Gives the block that carries a player, or one of the given kinds. The one under their middle comes first.

    It goes by position, and not by what the client says. It does not see the top of a fence or a wall.
    """
    kinds = kinds_or_any(blocks, expanded)
    if attempt(t"function {_finding(kinds, True)}", context=t"at {player}"):
        return noted_block(dimension_of(player))
    return None


@build_time
def some_kinds(blocks: Kinds) -> tuple[str, ...]:
    if not (kinds := expanded(blocks)):
        raise CompileError("this names no kind of block, so nothing would ever happen", 'Write `"sand"` or `"#wool"`.')
    return kinds


def _clearing_up(game: Game) -> None:
    """A new build ends tasks without leaving their `with` blocks."""
    game.add_cleanup(start=f"kill @e[type=minecraft:marker,tag={game.namespace}.crumb]")
    game.on_poll(_remove_the_overdue)


def _remove_the_overdue() -> None:
    """They were not loaded when their `with` block ended, as happens just after a restart."""
    crumbs = t"type=minecraft:marker,tag={namespace()}.crumb"
    if query(t"execute if entity @e[{crumbs:raw},limit=1]"):
        change(t"kill @e[{crumbs:raw},scores={{{namespace()}.local=..{game_time() - 2}}}]")


@build_time
def _crumbling(kinds: tuple[str, ...], depth: int) -> tuple[str, str]:
    """A function that leaves a marker at a player's feet, and one that removes what is under those that are due.

    A marker for each tick costs less than searching for the one that a block may have already.
    """
    require(_clearing_up)
    name = f"{fingerprint(kinds)}_{int(between(depth, 1, 16, 'the depth'))}"
    marking = raw_function(
        "blocks/crumble/mark",
        "tag @s add <ns>.crumb",
        "scoreboard players operation @s <ns>.state = #mgc.owner <ns>.local",
        "scoreboard players operation @s <ns>.local = #mgc.due <ns>.local",
    )
    summoning = f"summon minecraft:marker run function {marking}"
    removal = f"run fill ~ ~ ~ ~ ~{1 - depth} ~ minecraft:air strict"
    falling = raw_function(
        f"blocks/crumble/fall_{name}", *(f"execute {to} {removal}" for to in _footholds(kinds, _CORNERS)), "kill @s"
    )
    due = "@e[type=minecraft:marker,scores={<ns>.local=..$(now),<ns>.state=$(owner)},tag=<ns>.crumb]"
    return (
        raw_function(
            f"blocks/crumble/feel_{name}",
            *(
                f"execute {to} positioned as @s run return run execute {summoning}"
                for to in _footholds(kinds, _CORNERS)
            ),
        ),
        raw_function(
            f"blocks/crumble/due_{name}",
            "execute store result score #mgc.due <ns>.local run data get storage <ns>:mgc scratch.crumb.due",
            "execute store result score #mgc.owner <ns>.local run data get storage <ns>:mgc scratch.crumb.owner",
            f"$execute as {due} at @s run function {falling}",
        ),
    )


class Crumbling[P: Player](Watcher):
    """Removes each such block that a living player of the group stands on, `after` ticks later.

    It works inside its `with` block.

    `depth` counts it and the blocks below that go with it. Nothing drops, and nothing beside them falls.

    A block that is still due when the `with` block ends stays.
    """

    def __init__(self, blocks: Kinds, group: Group[P], *, after: int = 8, depth: int = 1) -> None:
        self._kinds, self._group, self._after = some_kinds(blocks), group, after
        self._feeling, self._falling = _crumbling(self._kinds, depth)

    def __enter__(self) -> None:
        listen(self)
        self._owner = attempt(t"scoreboard players add #mgc.crumbling {namespace()}.local 1")

    def _work(self) -> None:
        now, is_close = game_time(), close_below(self._kinds)
        for key, number in (("owner", self._owner), ("now", now), ("due", now + self._after)):
            store(int, _CRUMB.at(key), number)
        change(t"function {self._falling} with {_CRUMB}")
        for player in self._group.where(lambda p: p.alive and not p.in_mode("spectator") and is_close(p)):
            change(t"function {self._feeling}", context=t"as {player} at @s")

    def __exit__(self, *_: object) -> None:
        """What has not gone yet stays, as the map may be put back next."""
        super().__exit__()
        own = t"tag={namespace()}.crumb,scores={{{namespace()}.state={self._owner}}}"
        change(t"kill @e[type=minecraft:marker,{own:raw}]")
