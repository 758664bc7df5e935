"""Clears up after arenas that an earlier build had and this one lacks, from the scores that they left.

One arena after the other, it removes what the round brought, puts the map back, and erases the backup and the plot.
"""

from mgc.lang.game import Game
from mgc.lib.blocks.site_stones import LEVEL, STONE
from mgc.lib.leftovers.handwritten import define, spelled_out
from mgc.lib.support.allowance import ALLOWANCE, LONGEST_QUEUE, MOST_TILES, TILE_HEIGHT, TILE_SIDE
from mgc.lib.support.arena_count import MOST_ARENAS, arena_count
from mgc.lowlevel import is_required, require

_MAP = "#arena$(arena)._map"
_BROUGHT = "<ns>.brought$(arena)"
_SEEN = "<ns>.mgc.seen$(arena)"
_ARENA = "<#lost_arena>"
"""The arena that is being cleared up."""
_AXES = (("x", "width", TILE_SIDE), ("z", "depth", TILE_SIDE), ("y", "height", TILE_HEIGHT))
_AT_THE_START = "\n".join(f"scoreboard players set <#tile_{axis}> 0" for axis in "xyz")
_AT_THE_SITE = "in minecraft:overworld positioned $(site_x) $(site_y) $(site_z)"
_IS_A_MAP = 'data <storage> scratch.left{area:"bounds"}'
_TIME_TO_LEAVE = 10


def install(game: Game) -> None:
    count = require(arena_count) if is_required(arena_count) else 0
    if count == MOST_ARENAS:
        return
    start = define(
        game,
        "left/arenas",
        "Starts to clear up after the arenas that this build lacks",
        f"""
        scoreboard players set {_ARENA} {count + 1}
        {_AT_THE_START}
        schedule function <ns>:mgc/left/step {_TIME_TO_LEAVE}
        """,
    )
    define(
        game,
        "left/step",
        "Does a tick's share, unless another job has worked in this tick or the last",
        f"""
        execute unless score {_ARENA} matches {count + 1}..{MOST_ARENAS} run return 0
        schedule function <ns>:mgc/left/step 1
        execute store result score <#now> run time query gametime
        execute store result score <#then> run data get {ALLOWANCE}.forced_at
        scoreboard players operation <#then> -= <#now>
        execute if score <#then> matches -1..0 run return 0
        execute store result score <#then> run data get {ALLOWANCE}.free_from
        scoreboard players operation <#then> -= <#now>
        execute if score <#then> matches 0..{LONGEST_QUEUE} run return 0
        data modify <storage> scratch.left set value {{}}
        execute store result <storage> scratch.left.arena int 1 run scoreboard players get {_ARENA}
        function <ns>:mgc/left/arena with <storage> scratch.left
        """,
    )
    _define_arena(game)
    _define_area(game)
    _define_tiles(game)
    _define_sharing(game)
    game.add_cleanup(
        start=f"execute if score #arena{count + 1}.exists {game.namespace}.state matches 0.. run function {start}",
        unfinished=spelled_out(game, f"score {_ARENA} matches ..{MOST_ARENAS}"),
    )


def _define_arena(game: Game) -> None:
    def work(area: str, site: str, flag: str) -> str:
        arguments = f'{{arena:$(arena),area:"{area}",site:"{site}",flag:"{flag}"}}'
        return f"if score {_MAP}.{flag} <ns>.state matches 1 run return run function <ns>:mgc/left/area {arguments}"

    # The backup of a plot with a margin is a copy of that.
    comparing = "\n".join(
        f"execute if score {_MAP}.backup.{key} <ns>.state > {_MAP}.bounds.{key} <ns>.state"
        f" if score {_MAP}.backup.{key} <ns>.state = {_MAP}.margin.area.{key} <ns>.state"
        " run scoreboard players set <#has_a_margin> 1"
        for key in ("width", "height", "depth")
    )
    widening = "\n".join(
        "execute if score <#has_a_margin> matches 1 run scoreboard players operation"
        f" {_MAP}.bounds.{key} <ns>.state = {_MAP}.margin.area.{key} <ns>.state"
        for key in ("x", "y", "z", "height", "depth", "width")
    )
    areas = ("bounds", "plot", "backup", "margin.area")
    claims = "\n".join(f'data remove storage mgc:registry sites[{{id:"<ns>._map.{area}.$(arena)"}}]' for area in areas)
    define(
        game,
        "left/arena",
        "Does what is next for one arena",
        f"""
        scoreboard objectives add {_SEEN} dummy
        tag @e[type=!minecraft:player,tag=<ns>.map$(arena)] add {_BROUGHT}
        execute as @e[type=!minecraft:player,tag={_BROUGHT}] on passengers run ride @s dismount
        execute as @e[type=!minecraft:player,tag={_BROUGHT}] at @s run tp @s ~ -2200 ~
        kill @e[type=!minecraft:player,tag={_BROUGHT}]
        execute if score {_MAP}.job <ns>.state matches 3 run scoreboard players set {_MAP}.played_on <ns>.state 1
        scoreboard players set <#has_a_margin> 0
        {comparing}
        {widening}
        execute if score {_MAP}.is_saved <ns>.state matches 1 {work("bounds", "backup", "played_on")}
        execute {work("backup", "backup", "owns_backup")}
        execute {work("plot", "plot", "owns_plot")}
        scoreboard players set {_MAP}.played_on <ns>.state 0
        scoreboard players set {_MAP}.grounds.litter.is_watching <ns>.state 0
        scoreboard objectives remove {_SEEN}
        {claims}
        data modify <storage> undo.due append from <storage> undo.pending[{{owner:"<ns>.left"}}]
        data remove <storage> undo.pending[{{owner:"<ns>.left"}}]
        function <ns>:mgc/undo
        scoreboard players add {_ARENA} 1
        """,
    )


def _storing(key: str, score: str) -> str:
    return f"execute store result <storage> scratch.left.{key} int 1 run scoreboard players get {score}"


def _define_area(game: Game) -> None:
    area = f"{_MAP}.$(area)"
    reads = "\n".join(_storing(key, f"{area}.{key} <ns>.state") for key in ("x", "y", "z", "width", "height", "depth"))
    define(
        game,
        "left/load",
        "Loads one of an arena's areas, and tells whether it has arrived",
        f"""
        data modify <storage> scratch.left set value {{arena:$(arena),owner:"<ns>.left"}}
        data modify <storage> scratch.left.dimension set from <storage> saved.arena$(arena)."_map.$(area).dimension"
        {reads}
        return run function <ns>:mgc/chunk/hold with <storage> scratch.left
        """,
    )
    site = "\n".join(_storing(f"site_{axis}", f"{_MAP}.$(site).{axis} <ns>.state") for axis in "xyz")
    define(
        game,
        "left/area",
        "Works on the next tiles of an area, and lowers its flag after the last",
        f"""
        execute store result score <#is_there> run function <ns>:mgc/left/load {{arena:$(arena),area:"$(site)"}}
        execute if score <#is_there> matches 0 run return 0
        execute store result score <#is_there> run function <ns>:mgc/left/load {{arena:$(arena),area:"$(area)"}}
        execute if score <#is_there> matches 0 run return 0
        execute store result {ALLOWANCE}.free_from int 1 run scoreboard players add <#now> 1
        {site}
        data modify <storage> scratch.left.packs set from storage mgc:registry packs
        data remove <storage> scratch.left.packs[{{id:"<ns>"}}]
        data modify <storage> scratch.left merge value {{area:"$(area)"}}
        function <ns>:mgc/left/turn with <storage> scratch.left
        execute if score <#tile_y> < {area}.height <ns>.state run return 0
        {_AT_THE_START}
        scoreboard players set {_MAP}.$(flag) <ns>.state 0
        scoreboard players set {_MAP}.job <ns>.state 0
        data remove storage mgc:registry sites[{{id:"<ns>._map.$(area).$(arena)"}}]
        """,
    )
    corner = "in $(dimension) positioned $(x) $(y) $(z) align xz"
    box = "dx=$(width),dy=$(height),dz=$(depth)"
    # A selector's box is one block longer than it says, so this tests two that lie one block apart.
    is_new_inside = f"positioned ~-1 ~-1 ~-1 if entity @s[{box}] unless score @s {_SEEN} matches 1"
    sizes = "\n".join(f"scoreboard players set <#{length}> $({length})" for _, length, _ in _AXES)
    define(
        game,
        "left/turn",
        "Removes what is loose in an area, and works on its tiles unless it is a site that another pack has too",
        f"""
        execute {corner} as @e[type=minecraft:item,{box}] {is_new_inside} run kill @s
        execute {corner} as @e[type=minecraft:tnt,{box}] {is_new_inside} run kill @s
        execute {_AT_THE_SITE} run fill ~ ~-1 ~ ~ ~-1 ~ minecraft:air replace minecraft:structure_void
        {sizes}
        scoreboard players set <#effort> {MOST_TILES}
        execute if {_IS_A_MAP} run return run function <ns>:mgc/left/tiles
        scoreboard players set #arena$(arena).exists <ns>.state 0
        execute in minecraft:overworld positioned $(x) {LEVEL} $(z) if block ~ ~ ~ {STONE} run setblock ~ ~ ~ air
        execute unless function <ns>:mgc/left/is_shared run return run function <ns>:mgc/left/tiles
        scoreboard players set <#tile_y> $(height)
        """,
    )


def _define_tiles(game: Game) -> None:
    def measure(axis: str, length: str, step: int) -> str:
        return f"""
        {_storing(f"from_{axis}", f"<#tile_{axis}>")}
        execute store result score <#last> run data get <storage> scratch.left.{axis}
        scoreboard players operation <#last> += <#tile_{axis}>
        {_storing(f"at_{axis}", "<#last>")}
        scoreboard players operation <#last> = <#tile_{axis}>
        scoreboard players add <#last> {step}
        scoreboard players operation <#last> < <#{length}>
        execute store result <storage> scratch.left.to_{axis} int 1 run scoreboard players remove <#last> 1
        """

    define(
        game,
        "left/tiles",
        "Works on one tile after the other, until one has changed",
        f"""
        {"".join(measure(*axis) for axis in _AXES)}
        function <ns>:mgc/left/tile with <storage> scratch.left
        scoreboard players add <#tile_x> {TILE_SIDE}
        execute if score <#tile_x> >= <#width> run scoreboard players add <#tile_z> {TILE_SIDE}
        execute if score <#tile_x> >= <#width> run scoreboard players set <#tile_x> 0
        execute if score <#tile_z> >= <#depth> run scoreboard players add <#tile_y> {TILE_HEIGHT}
        execute if score <#tile_z> >= <#depth> run scoreboard players set <#tile_z> 0
        scoreboard players remove <#effort> 1
        execute if score <#effort> matches 1.. if score <#tile_y> < <#height> run function <ns>:mgc/left/tiles
        """,
    )
    low, high = (" ".join(f"~$({end}_{axis})" for axis in "xyz") for end in ("from", "to"))
    there = "$(at_x) $(at_y) $(at_z)"
    is_comparable = 'data <storage> scratch.left{area:"bounds",dimension:"minecraft:overworld"}'
    define(
        game,
        "left/tile",
        "Copies a tile of the backup to the map, or erases one of a site",
        f"""
        execute if {is_comparable} {_AT_THE_SITE} if blocks {low} {high} {there} all run return 0
        execute if {_IS_A_MAP} {_AT_THE_SITE} run clone {low} {high} to $(dimension) {there} strict
        execute unless {_IS_A_MAP} {_AT_THE_SITE} store success score <#last> run fill {low} {high} minecraft:air strict
        execute unless {_IS_A_MAP} if score <#last> matches 0 run return 0
        scoreboard players set <#effort> 0
        """,
    )


def _define_sharing(game: Game) -> None:
    """Packs of the first release could take the same site, which was then that of the arena with the same number."""
    define(
        game,
        "left/is_shared",
        "Tells whether another pack has the site too",
        """
        execute unless data <storage> scratch.left.packs[0] run return 0
        data modify <storage> scratch.left merge from <storage> scratch.left.packs[0]
        data remove <storage> scratch.left.packs[0]
        return run function <ns>:mgc/left/compare with <storage> scratch.left
        """,
    )
    same = " ".join(f"if score {_MAP}.$(area).{axis} $(id).state matches $({axis})" for axis in "xz")
    define(
        game,
        "left/compare",
        "Looks at one other pack",
        f"""
        execute if score {_MAP}.owns_$(area) $(id).state matches 1 {same} run return 1
        return run function <ns>:mgc/left/is_shared
        """,
    )
