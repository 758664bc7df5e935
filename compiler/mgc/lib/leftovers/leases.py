"""Forces chunks and releases them. The registry lists the packs that hold each, and the last to let go releases it.

A chunk that is forced and has no holder is the owner's, and is left alone. A tick forces only a few, so whoever asks
for more has to ask again.
"""

from mgc.lang.game import Game
from mgc.lib.leftovers.handwritten import define
from mgc.lib.support.allowance import ALLOWANCE, MOST_CHUNKS

_HOLDERS = 'storage mgc:registry chunks."$(dimension) $(x) $(z)"'


def install(game: Game) -> None:
    """Undo records name `mgc/chunk/release`, so every later build must have it."""
    release = "function <ns>:mgc/chunk/release with <storage> undo.due[-1]"
    define(
        game,
        "chunk/hold",
        "Forces the chunks under a box for an owner, and tells whether they have all arrived",
        f"""
        data modify <storage> scratch.chunk set value {{dimension:"$(dimension)",owner:"$(owner)",command:"{release}"}}
        scoreboard players set <#side> 16
        scoreboard players set <#arrived> 1
        execute store result score <#x> run scoreboard players set <#east> $(x)
        execute store result score <#north> run scoreboard players set <#south> $(z)
        scoreboard players add <#east> $(width)
        scoreboard players add <#south> $(depth)
        scoreboard players operation <#x> /= <#side>
        scoreboard players operation <#north> /= <#side>
        scoreboard players operation <#x> *= <#side>
        execute store result score <#z> run scoreboard players operation <#north> *= <#side>
        execute in $(dimension) run function <ns>:mgc/chunk/each
        return run scoreboard players get <#arrived>
        """,
    )
    define(
        game,
        "chunk/each",
        "Holds one chunk after the other",
        """
        execute store result <storage> scratch.chunk.x int 1 run scoreboard players get <#x>
        execute store result <storage> scratch.chunk.z int 1 run scoreboard players get <#z>
        function <ns>:mgc/chunk/one with <storage> scratch.chunk
        execute if score <#took> matches -1 run return run scoreboard players set <#arrived> 0
        scoreboard players add <#z> 16
        execute if score <#z> < <#south> run return run function <ns>:mgc/chunk/each
        scoreboard players operation <#z> = <#north>
        scoreboard players add <#x> 16
        execute if score <#x> < <#east> run function <ns>:mgc/chunk/each
        """,
    )
    define(
        game,
        "chunk/one",
        "Holds a chunk, unless the owner of the world has forced it",
        f"""
        scoreboard players set <#took> 0
        execute if data {_HOLDERS}[{{owner:"$(owner)"}}] if loaded $(x) 0 $(z) run return 0
        scoreboard players set <#took> -1
        execute store success score <#is_forced> run forceload query $(x) $(z)
        execute if score <#is_forced> matches 0 unless function <ns>:mgc/chunk/allow run return 0
        execute store success score <#took> run forceload add $(x) $(z)
        execute unless loaded $(x) 0 $(z) run scoreboard players set <#arrived> 0
        execute if data {_HOLDERS}[{{owner:"$(owner)"}}] run return 0
        execute if score <#took> matches 0 unless data {_HOLDERS} run return 0
        data modify {_HOLDERS} append value {{owner:"$(owner)"}}
        data modify <storage> undo.pending append from <storage> scratch.chunk
        """,
    )
    define(
        game,
        "chunk/allow",
        "Books the forcing of a chunk, if this tick has room for it",
        f"""
        execute store result score <#now> run time query gametime
        execute store result score <#then> run data get {ALLOWANCE}.forced_at
        execute store result score <#chunks> run data get {ALLOWANCE}.chunks
        execute unless score <#then> = <#now> run scoreboard players set <#chunks> 0
        execute if score <#chunks> matches {MOST_CHUNKS}.. run return 0
        execute store result {ALLOWANCE}.forced_at int 1 run scoreboard players get <#now>
        execute store result {ALLOWANCE}.chunks int 1 run scoreboard players add <#chunks> 1
        return 1
        """,
    )
    define(
        game,
        "chunk/release",
        "Lets go of a chunk, which stays forced while others hold it",
        f"""
        data remove {_HOLDERS}[{{owner:"$(owner)"}}]
        execute if data {_HOLDERS}[0] run return 0
        data remove {_HOLDERS}
        execute in $(dimension) run forceload remove $(x) $(z)
        """,
    )
