"""Clears up after arenas that an earlier build had and this one lacks, from the scores that they left.

One arena after the other, it removes what the round brought, puts the map back, and erases the backup and the plot.
"""

from mgc.lang.game import Game
from mgc.lib.leftovers.handwritten import define, spelled_out
from mgc.lib.support.arena_count import MOST_ARENAS, arena_count
from mgc.lowlevel import is_required, require

_MAP = "#arena$(arena)._map"
_BROUGHT = "<ns>.brought$(arena)"
_SEEN = "<ns>.mgc.seen$(arena)"
_ARENA = "<#lost_arena>"
"""The arena that is being cleared up."""
_SKY = 208
"""Where every plot and backup begins."""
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
        scoreboard players set <#layer> {_SKY}
        schedule function <ns>:mgc/left/step {_TIME_TO_LEAVE}
        """,
    )
    define(
        game,
        "left/step",
        "Does a tick's share",
        f"""
        execute unless score {_ARENA} matches {count + 1}..{MOST_ARENAS} run return 0
        schedule function <ns>:mgc/left/step 1
        execute store result <storage> scratch.left.arena int 1 run scoreboard players get {_ARENA}
        function <ns>:mgc/left/arena with <storage> scratch.left
        """,
    )
    _define_arena(game)
    _define_area(game)
    _define_sharing(game)
    game.add_cleanup(
        start=f"execute if score #arena{count + 1}.exists {game.namespace}.state matches 0.. run function {start}",
        unfinished=spelled_out(game, f"score {_ARENA} matches ..{MOST_ARENAS}"),
    )


def _define_arena(game: Game) -> None:
    def work(area: str, site: str, flag: str) -> str:
        arguments = f'{{arena:$(arena),area:"{area}",site:"{site}",flag:"{flag}"}}'
        return f"if score {_MAP}.{flag} <ns>.state matches 1 run return run function <ns>:mgc/left/area {arguments}"

    define(
        game,
        "left/arena",
        "Does what is next for one arena",
        f"""
        scoreboard objectives add {_SEEN} dummy
        execute as @e[type=!minecraft:player,tag={_BROUGHT}] on passengers run ride @s dismount
        execute as @e[type=!minecraft:player,tag={_BROUGHT}] at @s run tp @s ~ -2200 ~
        kill @e[type=!minecraft:player,tag={_BROUGHT}]
        execute if score {_MAP}.job <ns>.state matches 3 run scoreboard players set {_MAP}.played_on <ns>.state 1
        execute if score {_MAP}.is_saved <ns>.state matches 1 {work("bounds", "backup", "played_on")}
        execute {work("backup", "backup", "owns_backup")}
        execute {work("plot", "plot", "owns_plot")}
        scoreboard players set {_MAP}.played_on <ns>.state 0
        scoreboard players set {_MAP}.grounds.litter.is_watching <ns>.state 0
        scoreboard objectives remove {_SEEN}
        data remove storage mgc:registry sites[{{id:"<ns>._map.bounds.$(arena)"}}]
        data modify <storage> undo.due append from <storage> undo.pending[{{owner:"<ns>.left"}}]
        data remove <storage> undo.pending[{{owner:"<ns>.left"}}]
        function <ns>:mgc/undo
        scoreboard players add {_ARENA} 1
        """,
    )


def _define_area(game: Game) -> None:
    area = f"{_MAP}.$(area)"

    def copy(key: str, score: str) -> str:
        return f"execute store result <storage> scratch.left.{key} int 1 run scoreboard players get {score}"

    reads = "\n".join(copy(key, f"{area}.{key} <ns>.state") for key in ("x", "y", "z", "width", "height", "depth"))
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
    define(
        game,
        "left/area",
        "Works on the next slab of an area, and lowers its flag after the last",
        f"""
        function <ns>:mgc/left/load {{arena:$(arena),area:"$(site)"}}
        execute store result score <#top> run function <ns>:mgc/left/load {{arena:$(arena),area:"$(area)"}}
        execute if score <#top> matches 0 run return 0
        {copy("site_x", f"{_MAP}.$(site).x <ns>.state")}
        {copy("site_z", f"{_MAP}.$(site).z <ns>.state")}
        {copy("bottom", "<#layer>")}
        scoreboard players set <#top> 32768
        scoreboard players operation <#top> /= {area}.width <ns>.state
        scoreboard players operation <#top> /= {area}.depth <ns>.state
        scoreboard players operation <#layer> += <#top>
        scoreboard players set <#end> {_SKY}
        scoreboard players operation <#end> += {area}.height <ns>.state
        execute store result score <#top> run scoreboard players operation <#layer> < <#end>
        execute store result <storage> scratch.left.top int 1 run scoreboard players remove <#top> 1
        data modify <storage> scratch.left.packs set from storage mgc:registry packs
        data remove <storage> scratch.left.packs[{{id:"<ns>"}}]
        data modify <storage> scratch.left merge value {{area:"$(area)"}}
        function <ns>:mgc/left/slab with <storage> scratch.left
        execute if score <#layer> < <#end> run return 0
        scoreboard players set <#layer> {_SKY}
        scoreboard players set {_MAP}.$(flag) <ns>.state 0
        scoreboard players set {_MAP}.job <ns>.state 0
        data remove storage mgc:registry sites[{{id:"<ns>._map.$(area).$(arena)"}}]
        """,
    )
    corner = "in $(dimension) positioned $(x) $(y) $(z) align xz"
    box = "dx=$(width),dy=$(height),dz=$(depth)"
    # A selector's box is one block longer than it says, so this tests two that lie one block apart.
    is_new_inside = f"positioned ~-1 ~-1 ~-1 if entity @s[{box}] unless score @s {_SEEN} matches 1"
    site = f"in minecraft:overworld positioned $(site_x) $(y) $(site_z) positioned ~-1 ~-{_SKY} ~-1"
    slab = "~1 $(bottom) ~1 ~$(width) $(top) ~$(depth)"
    is_a_map = 'if data <storage> scratch.left{area:"bounds"}'
    define(
        game,
        "left/slab",
        "Copies a slab of the backup to the map, or erases a slab of a site",
        f"""
        execute {corner} as @e[type=minecraft:item,{box}] {is_new_inside} run kill @s
        execute {corner} as @e[type=minecraft:tnt,{box}] {is_new_inside} run kill @s
        execute {site} run fill ~1 {_SKY - 1} ~1 ~1 {_SKY - 1} ~1 minecraft:air replace minecraft:structure_void
        execute {is_a_map} {site} run return run clone {slab} to $(dimension) $(x) ~$(bottom) $(z) strict
        scoreboard players set #arena$(arena).exists <ns>.state 0
        execute unless function <ns>:mgc/left/is_shared {site} run fill {slab} minecraft:air strict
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
