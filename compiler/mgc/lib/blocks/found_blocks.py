"""The block that a raw function has just found, and the log of those placed or mined in the last two ticks."""

from collections.abc import Callable

from mgc.lang.game import Game
from mgc.lang.players import Player
from mgc.lang.primitives import new_storage, store
from mgc.lib.blocks.single_blocks import Block
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, Stored, attempt, build_time, change, namespace, query, require

__library__ = "inline"

PLACED = 0
"""The kind in the log of a block that was placed. A mined one has its own."""
_FOUND, _LOG = SCRATCH.at("block"), Stored("blocks.log")
_SERIAL = "#mgc.logged <ns>.local"
NOTING_THE_POSITION = (
    "# mgc: ignore[entity-nbt] only data gives a position as numbers",
    "data modify storage <ns>:mgc scratch.position set from entity @s Pos",
)
"""Lines for an executor that is no player."""


def keep_storage(game: Game) -> None:
    game.add_cleanup(storage=("blocks",))


@build_time
def reading() -> str:
    """A function that takes the block of its executor, which is no player, as the found one."""
    place = "storage <ns>:mgc scratch"
    return raw_function(
        "blocks/read",
        *NOTING_THE_POSITION,
        *(
            f"execute store result {place}.block.{axis} int 1 run data get {place}.position[{number}]"
            for number, axis in enumerate("xyz")
        ),
    )


def noted_block(dimension: int) -> Block:
    """That of the position which was noted last."""
    x, y, z = (query(t"data get {SCRATCH.at('position')}[{number}]") for number in (0, 1, 2))
    return Block(x, y, z, dimension)


def found_block(dimension: int) -> Block:
    x, y, z = (query(t"data get {_FOUND.at(axis)}") for axis in ("x", "y", "z"))
    return Block(x, y, z, dimension)


@build_time
def logging() -> str:
    """A function that enters the found block in the log, as its executor's work."""
    require(keep_storage)
    log, entry = "storage <ns>:mgc blocks.log", "storage <ns>:mgc scratch.block"
    pruning = raw_function(
        "blocks/prune",
        "# Drops what every handler has heard of",
        f"execute store result score #mgc.then <ns>.local run data get {log}[0].time",
        "execute if score #mgc.then <ns>.local >= #mgc.now <ns>.local run return 0",
        f"execute store success score #mgc.then <ns>.local run data remove {log}[0]",
        "execute if score #mgc.then <ns>.local matches 1 run function <self>",
    )
    return raw_function(
        "blocks/log",
        "# Enters a block in the log",
        f"execute store result {entry}.time int 1 store result score #mgc.now <ns>.local run time query gametime",
        "scoreboard players remove #mgc.now <ns>.local 1",
        f"function {pruning}",
        f"execute store result {entry}.serial int 1 run scoreboard players add {_SERIAL} 1",
        f"execute store result {entry}.who int 1 run scoreboard players get @s <ns>.id",
        f"data modify {log} append from {entry}",
    )


def log(player: Player, block: Block, kind: int) -> None:
    for key, number in (("x", block.x), ("y", block.y), ("z", block.z), ("kind", kind)):
        store(int, _FOUND.at(key), number)
    change(t"function {logging()}", context=t"as {player}")


def last_serial() -> int:
    return attempt(t"scoreboard players get #mgc.logged {namespace()}.local")


def read_log(after: int, visit: Callable[[int, int, int, int, int], object]) -> None:
    """Calls `visit(id of the player, x, y, z, kind)` for each entry with a later serial number."""
    entries = new_storage()
    entries.assign(_LOG)
    for _ in range(len(entries)):
        serial, who, x, y, z, kind = (
            query(t"data get {entries}[0].{key:raw}") for key in ("serial", "who", "x", "y", "z", "kind")
        )
        entries.at("[0]").remove()
        if serial > after:
            visit(who, x, y, z, kind)
