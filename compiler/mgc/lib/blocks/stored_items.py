"""Sums up what the containers in an area hold, so that a later sum tells whether anyone has been at them."""

from mgc.lib.blocks.areas import Area
from mgc.lib.blocks.as_built import HELD, IS_NOTING, weighing
from mgc.lib.blocks.crews import Crew
from mgc.lib.blocks.tiles import COUNT, COUNTING, EFFORT, FOUND, WITH_THE_TILE, Chore, define_chore, reading
from mgc.lib.support.allowance import MOST_BLOCKS, TILE_HEIGHT, TILE_SIDE
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import build_time, current_game

__library__ = "inline"

_CONTAINERS = (
    *("chest", "trapped_chest", "barrel", "hopper", "dispenser", "dropper", "crafter", "brewing_stand", "furnace"),
    *("blast_furnace", "smoker", "chiseled_bookshelf", "decorated_pot", "jukebox"),
    *("#shulker_boxes", "#copper_chests", "#wooden_shelves"),
)
CONTENTS = ("Items", "item", "RecordItem")


async def tally(crew: Crew, area: Area, is_stocked: bool) -> None:
    """Leaves the sum in `crew.found`. It is 0 if they hold nothing. `is_stocked` says that any map comes with items."""
    await crew.do(_chore(is_stocked), area)


async def tally_as_built(crew: Crew, area: Area, is_stocked: bool) -> None:
    await crew.do(_noting() if is_stocked else _chore(False), area)


@build_time
def _noting() -> Chore:
    _chore(True)
    define_chore(
        Chore.NOTE,
        "# Notes what the containers of a tile were built with",
        f"scoreboard players set {IS_NOTING} 1",
        f"function <ns>:mgc/tile/tally {WITH_THE_TILE}",
        f"scoreboard players reset {IS_NOTING}",
    )
    return Chore.NOTE


def _weighing() -> list[str]:
    return [
        f"execute if score {COUNT} matches 0 run return 0",
        f"data modify {HELD} set value {{}}",
        *(f"data modify {HELD}.{key} set from block ~ ~ ~ {key}" for key in CONTENTS),
        f"execute store result score {COUNT} run function {weighing()}",
        f"return run scoreboard players operation {FOUND} += {COUNT}",
    ]


def _steps(key: str, axis: int, count: int) -> list[str]:
    places = (" ".join(f"~{step}" if index == axis else "~" for index in range(3)) for step in range(count))
    return [f"execute if score #mgc.{key} <ns>.local matches {n}.. positioned {at}" for n, at in enumerate(places)]


@build_time
def _chore(is_stocked: bool) -> Chore:
    values = [f"{'#' * name.startswith('#')}minecraft:{name.lstrip('#')}" for name in _CONTAINERS]
    containers = "#" + current_game().add_json("tags/block", "mgc/stores", {"values": values})
    adding = f"scoreboard players operation {FOUND} += {COUNT}"
    one = raw_function(
        "tile/tally_block",
        "# Adds what a container holds. Looking would draw its loot, and a clock's items go from hopper to hopper",
        "execute if data block ~ ~ ~ LootTable run return 0",
        f"execute store result score {COUNT} if items block ~ ~ ~ container.* *",
        adding,
        "execute if block ~ ~ ~ minecraft:hopper run return 0",
        "execute if block ~ ~ ~ minecraft:dropper run return 0",
        *(_weighing() if is_stocked else ()),
    )
    blocks = (f"{step} if block ~ ~ ~ {containers} run function {one}" for step in _steps("w", 0, TILE_SIDE))
    row = raw_function("tile/tally_row", "# Adds what the containers of a row hold", *blocks)
    layer = raw_function(
        "tile/tally_layer",
        "# Adds what the containers of a layer hold. Copying them onto themselves tells whether there are any",
        f"$execute store result score {COUNT} run clone ~ ~ ~ ~$(w) ~ ~$(d) ~ ~ ~ strict filtered {containers} force",
        f"execute if score {COUNT} matches 0 run return 0",
        f"scoreboard players remove {EFFORT} {MOST_BLOCKS}",
        *(f"{step} run function {row}" for step in _steps("d", 2, TILE_SIDE)),
    )
    define_chore(
        Chore.TALLY,
        "# Adds what the containers of a tile hold",
        f"$execute {COUNTING}",
        f"execute if score {COUNT} matches 0 run return 0",
        *map(reading, "whd"),
        *(f"{step} run function {layer} {WITH_THE_TILE}" for step in _steps("h", 1, TILE_HEIGHT)),
    )
    return Chore.TALLY
