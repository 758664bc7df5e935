"""Lets explosions in some boxes hurt and push as usual, but break nothing, and reports where they were.

TNT goes off inside a light block, which stops every ray that would break something and hides nobody. It has to stay in
that block, so only one goes off in a tick, where a second would be pushed out. Nothing tells when a fireball or a
creeper will go off. They lose their power and carry a marker instead, which becomes such TNT once they are gone.

All this runs in a scheduled function. That comes after the tick's tasks, which may summon explosives, and before any
entity moves.
"""

from string.templatelib import Template

from mgc.lib.blocks import crystals
from mgc.lib.blocks.found_blocks import keep_storage, reading
from mgc.lib.blocks.kinds import tag_of
from mgc.lib.support.obstacles import passable
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, Stored, build_time, change, current_game, namespace, query, require

__library__ = "inline"

BOXES = Stored("blocks.guarded")
"""Each has a `dimension`, the numbers of a selector's box, and a `number` that its blasts are reported with."""
MARGIN = 8
"""TNT breaks blocks up to 7 away."""
_WATCH = "blocks/blasts/watch"
_BLAST = SCRATCH.at("blast")
_SCRATCH = "storage <ns>:mgc scratch"
_BLASTS, _FUSES = "@e[type=minecraft:marker,tag=<ns>.shielded]", "@e[type=minecraft:marker,tag=<ns>.fuse]"
_ON_PURPOSE = "# mgc: ignore[entity-nbt] only data has an explosive's fuse, power and speed"
_POWER_KEYS = {"fireball": "ExplosionPower", "creeper": "ExplosionRadius"}
_CREEPERS_HEIGHT = 1.7
_NEARBY = ((0, 0, 0), (0, 1, 0), (1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1), (0, -1, 0), (0, 2, 0))
_STEPS = 8
"""In which a fireball's last move is retraced."""


def _score(name: str) -> str:
    return f"#mgc.{name} <ns>.local"


def _function(name: str, *lines: str) -> str:
    """Each line that looks into an entity is marked as meant."""
    marked: list[str] = []
    for line in lines:
        marked += [_ON_PURPOSE, line] if "data " in line and " entity " in line else [line]
    return raw_function(f"blocks/blasts/{name}", *marked)


def _setting_off() -> str:
    """A function for TNT that explodes in this tick."""
    still = "data merge entity @s {Motion:[0d,0d,0d],NoGravity:1b}"
    noting = _function("note", "tag @s add <ns>.shielded", f"data modify entity @s data set from {_SCRATCH}.blast")
    shielding = _function(
        "shield",
        "tp @s ~ ~ ~",
        "setblock ~ ~ ~ minecraft:light[level=0] strict",
        f"data modify {_SCRATCH}.blast.power set value 4f",
        f"data modify {_SCRATCH}.blast.power set from entity @s explosion_power",
        f"execute align xyz positioned ~0.5 ~0.5 ~0.5 summon minecraft:marker run function {noting}",
        f"scoreboard players set {_score('blasts')} 1",
    )
    cell, shield = "positioned ~ ~0.06125 ~ align y", f"run return run function {shielding}"
    return _function(
        "set_off",
        f"scoreboard players set {_score('busy')} 1",
        still,
        *(f"execute {cell} if block ~ ~ ~ minecraft:{fluid} run return run tp @s ~ ~ ~" for fluid in ("water", "lava")),
        *(f"execute {cell} positioned ~{x} ~{y} ~{z} if block ~ ~ ~ #minecraft:air {shield}" for x, y, z in _NEARBY),
        "data merge entity @s {explosion_power:0f}",
    )


def _meeting(setting_off: str) -> str:
    """A function for each explosive in a box."""
    timing = _function(
        "tnt",
        f"execute store result score {_score('fuse')} run data get entity @s fuse",
        f"execute if score {_score('fuse')} matches 2.. run return 0",
        f"execute if score {_score('busy')} matches 1 run return run data merge entity @s {{fuse:2s}}",
        f"execute store result score {_score('fuse')} run gamerule tnt_explodes",
        f"execute if score {_score('fuse')} matches 1 if loaded ~ ~ ~ run function {setting_off}",
    )
    mounting = _function(
        "mount",
        "tag @s add <ns>.fuse",
        f"data modify entity @s data set from {_SCRATCH}.blast",
        "ride @s mount @n[tag=<ns>.defusing,distance=..1]",
    )
    defusing = _function(
        "defuse",
        *(
            f"execute if entity @s[type=minecraft:{kind}] run data {line}"
            for kind, key in _POWER_KEYS.items()
            for line in (f"modify {_SCRATCH}.blast.power set from entity @s {key}", f"merge entity @s {{{key}:0b}}")
        ),
        f"execute store success {_SCRATCH}.blast.doubled byte 1 if data entity @s {{powered:1b}}",
        "tag @s add <ns>.defusing",
        f"execute summon minecraft:marker run function {mounting}",
        "tag @s remove <ns>.defusing",
        f"scoreboard players set {_score('fuses')} 1",
    )
    tracking = _function(
        "track",
        f"data modify {_SCRATCH}.ball set from entity @s",
        f"data modify {_SCRATCH}.last set value {{}}",
        *(f"data modify {_SCRATCH}.last.{key} set from {_SCRATCH}.ball.{key}" for key in ("Pos", "Motion", "Owner")),
        f"execute on passengers run data modify entity @s[tag=<ns>.fuse] data.last set from {_SCRATCH}.last",
    )
    has_fuse = _function("has_fuse", "execute on passengers if entity @s[tag=<ns>.fuse] run return 1")
    return _function(
        "meet",
        f"execute if entity @s[type=minecraft:tnt] run return run function {timing}",
        f"execute unless function {has_fuse} run function {defusing}",
        "execute on passengers run tag @s[tag=<ns>.fuse] add <ns>.guarded",
        f"execute if entity @s[type=minecraft:fireball] run function {tracking}",
    )


def _following(setting_off: str) -> str:
    """A function for each fuse."""
    lighting = _function(
        "light",
        f"data modify entity @s explosion_power set from {_SCRATCH}.blast.power",
        f"execute if data {_SCRATCH}.blast{{doubled:1b}} store result entity @s explosion_power float 2 "
        f"run data get {_SCRATCH}.blast.power",
        f"data modify entity @s owner set from {_SCRATCH}.blast.last.Owner",
        "data merge entity @s {fuse:1s}",
        f"function {setting_off}",
    )
    exploding = f"execute summon minecraft:tnt run function {lighting}"
    player_here = "positioned ~ ~-0.4 ~ if entity @a[distance=..1,gamemode=!spectator]"
    flying = _function(
        "fly",
        f"scoreboard players add {_score('steps')} 1",
        f"execute if score {_score('steps')} matches {_STEPS + 2}.. run return run {exploding}",
        f"execute if score {_score('close')} matches 0 {player_here} positioned ~ ~0.4 ~ run return run {exploding}",
        f"$execute positioned ~$(x) ~$(y) ~$(z) if block ~ ~ ~ {passable()} "
        f"run return run function <self> with {_SCRATCH}.step",
        exploding,
    )
    retracing = _function(
        "retrace",
        f"data modify entity @s Pos set from {_SCRATCH}.blast.last.Pos",
        *(
            f"execute store result {_SCRATCH}.step.{axis} double {1 / 1000 / _STEPS:f} "
            f"run data get {_SCRATCH}.blast.last.Motion[{number}] 1000"
            for number, axis in enumerate("xyz")
        ),
        f"scoreboard players set {_score('steps')} 0",
        f"execute store success score {_score('close')} at @s {player_here}",
        f"execute at @s run function {flying} with {_SCRATCH}.step",
    )
    releasing = _function(
        "release",
        *(
            f"execute on vehicle if entity @s[type=minecraft:{kind}] "
            f"run data modify entity @s {key} set from {_SCRATCH}.blast.power"
            for kind, key in _POWER_KEYS.items()
        ),
        "kill @s",
    )
    is_carried = _function("is_carried", "execute on vehicle run return 1")
    return _function(
        "fuse",
        f"execute if entity @s[tag=<ns>.guarded] if function {is_carried} run return run tag @s remove <ns>.guarded",
        f"data modify {_SCRATCH}.blast set from entity @s data",
        f"execute if entity @s[tag=!<ns>.guarded] run return run function {releasing}",
        f"execute if score {_score('busy')} matches 1 run return 0",
        f"execute if data {_SCRATCH}.blast.last run function {retracing}",
        f"execute unless data {_SCRATCH}.blast.last positioned ~ ~-{_CREEPERS_HEIGHT} ~ run {exploding}",
        "kill @s",
    )


@build_time
def install(report: str, has_crystals: bool) -> None:
    """`report` is a function that runs a tick after each blast, whose cell is then the found block."""
    game, setting_off = current_game(), _setting_off()
    require(keep_storage)
    game.add_cleanup(unfinished=f"entity {_FUSES}".replace("<ns>", game.namespace))
    meeting = _meeting(setting_off)
    box = ",".join(f"{key}=$({key})" for key in ("x", "y", "z", "dx", "dy", "dz"))
    searching = _function(
        "search",
        f"$data modify {_SCRATCH}.blast set value {{number:$(number)}}",
        # The game passes quickly over entities of another type, but tests each one against a tag of types.
        *(
            f"$execute in $(dimension) as @e[type=minecraft:{kind},{box}] at @s run function {meeting}"
            for kind in ("tnt", *_POWER_KEYS)
        ),
        *(
            f"$execute in $(dimension) as @e[type=minecraft:end_crystal,{box}] at @s run function {crystals.meeting()}"
            for _ in range(has_crystals)
        ),
        f"data remove {_SCRATCH}.boxes[0]",
        f"execute if data {_SCRATCH}.boxes[0] run function <self> with {_SCRATCH}.boxes[0]",
    )
    reporting = _function(
        "report",
        "execute if block ~ ~ ~ minecraft:light run setblock ~ ~ ~ minecraft:air strict",
        f"data modify {_SCRATCH}.blast set from entity @s data",
        f"function {reading()}",
        f"function {report}",
        "kill @s",
    )
    following = _function(
        "fuses",
        f"execute as {_FUSES} at @s run function {_following(setting_off)}",
        f"execute store success score {_score('fuses')} if entity {_FUSES}",
    )
    raw_function(
        _WATCH,
        "# Looks after the explosives in each guarded box, for as long as there is one",
        f"execute if score {_score('blasts')} matches 1 as {_BLASTS} at @s run function {reporting}",
        f"scoreboard players set {_score('blasts')} 0",
        f"scoreboard players set {_score('busy')} 0",
        f"execute if score {_score('fuses')} matches 1 run function {following}",
        *(crystals.following(_score("blasts")) for _ in range(has_crystals)),
        f"execute unless data storage <ns>:mgc blocks.guarded[0] unless score {_score('blasts')} matches 1 "
        f"unless score {_score('fuses')} matches 1 {f'unless score {crystals.HAS_WARDS} matches 1 ' * has_crystals}"
        "run return 0",
        "schedule function <self> 1t",
        f"data modify {_SCRATCH}.boxes set from storage <ns>:mgc blocks.guarded",
        f"execute if data {_SCRATCH}.boxes[0] run function {searching} with {_SCRATCH}.boxes[0]",
    )


def start_watching() -> None:
    """Call it after adding to `BOXES`."""
    change(t"schedule function {namespace()}:mgc/{_WATCH:raw} 1t")


def last_blast() -> tuple[int, int]:
    """In the report: the number of its box, and its power in hundredths."""
    return query(t"data get {_BLAST}.number"), query(t"data get {_BLAST}.power 100")


@build_time
def _tracing(weak: tuple[str, ...]) -> str:
    return _function(
        "is_exposed",
        "execute if entity @e[type=minecraft:marker,tag=<ns>.shielded,distance=..0.8] run return 1",
        f"execute unless block ~ ~ ~ {passable()} unless block ~ ~ ~ {tag_of(weak)} run return 0",
        "return run execute facing entity @n[type=minecraft:marker,tag=<ns>.shielded,distance=..16] feet "
        "positioned ^ ^ ^1 run function <self>",
    )


def is_exposed(cell: Template, weak: tuple[str, ...]) -> bool:
    """In the report: whether nothing but such blocks lies between a cell and the blast."""
    return query(t"function {_tracing(weak)}", context=t"{cell:raw} positioned ~ ~0.5 ~") > 0
