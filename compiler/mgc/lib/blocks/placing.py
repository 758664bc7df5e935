"""Finds the block that a player has just placed, as they place it.

An advancement can test the block's place, but its reward runs at the player's. So the advancement has a criterion for
each whole distance along each axis, and a pair for each of some traits of the block. The distances have no sign, which
leaves up to eight cells. Of those with the same traits, one where nothing was seen placed before wins, and then the
one that the player looks towards.
"""

from collections.abc import Iterator

from mgc.lang.game import Game
from mgc.lang.ids import Id
from mgc.lib.blocks.found_blocks import PLACED, logging, reading
from mgc.lib.support.predicates import SIDES, Condition, Json
from mgc.lib.support.raw_files import raw_function
from mgc.lowlevel import SCRATCH, Stored, build_time, change, namespace, require

__library__ = "inline"

FARTHEST = 15
"""Along each axis, from the feet. Nobody reaches further than 8 unless their attribute is changed."""
_SHIFT = 0.0001
"""Keeps the limits between distances off the whole numbers, where players often stand."""
_MOST_SEEN = 8192
_PATH, _JUDGE = "mgc/blocks/placed", "blocks/refuse_placing"
_CANDIDATES = "type=minecraft:marker,tag=<ns>.placed,distance=..32"
_SEEN = 'storage <ns>:mgc blocks.seen."$(x) $(y) $(z)"'
_ALL_SEEN = Stored("blocks.seen")
_FOUND = "storage <ns>:mgc scratch.block"


def listen_for_placing() -> None:
    """Call it on each tick. When nobody does, a placed block costs four commands."""
    require(_install)
    change(t"execute store result score #mgc.listened {namespace()}.local run time query gametime")


def forget_placed() -> None:
    """Call it as a round begins. It only makes the choice between like cells less sure for other rounds."""
    change(t"data remove {_ALL_SEEN}")


def forget_the_found_block() -> None:
    """It has been mined, so the next block there is new."""
    change(t"function {_unseeing()} with {SCRATCH.at('block')}")


@build_time
def _unseeing() -> str:
    return raw_function("blocks/unsee", f"$data remove {_SEEN}")


@build_time
def add_judge(function: str) -> None:
    """It runs as the player, before their item is used up, and refuses the found block by giving 1."""
    raw_function(_JUDGE, "# Gives 1 if a placed block was refused", f"execute if function {function} run return 1")


def _traits() -> list[Condition]:
    families = ("#wool", "#mineable/pickaxe", "#mineable/axe", "#mineable/shovel")
    around = (*SIDES.values(), (0, -1, 0), (0, 1, 0))
    return [
        *(Condition.block(Id(family)) for family in families),
        *(Condition.block("#air").at(*side) for side in around),
    ]


def of_the_player(part: str, test: Json) -> Condition:
    whole = {"type": "minecraft:entity_properties", "entity": "this", "predicate": {f"minecraft:{part}": test}}
    return Condition("player", lambda _: whole)


def _groups() -> Iterator[dict[str, Json]]:
    """Exactly one criterion of each group is met, so the reward runs once the last has been granted."""
    for axis in "xyz":
        limits = [{"min": max(whole - _SHIFT, 0), "max": whole + 1 - _SHIFT} for whole in range(FARTHEST)]
        limits.append({"min": FARTHEST - _SHIFT})
        yield {f"{axis}{whole}": of_the_player("distance", {axis: limit})._json() for whole, limit in enumerate(limits)}
    for number, trait in enumerate(_traits()):
        yield {f"is{number}": trait._json(), f"not{number}": (~trait)._json()}


def _fitting(advancement: str) -> str:
    """A predicate that holds at a block with the traits of the placed one."""
    tests = [~Condition.block("#air")]
    for number, trait in enumerate(_traits()):
        had = of_the_player("type_specific/player", {"advancements": {advancement: {f"is{number}": True}}})
        tests.append((had & trait) | (~had & ~trait))
    return Condition("placed", Condition.all_of(tests)._predicate)._file()


def _marking(advancement: str) -> list[str]:
    """Lines that put a marker into each cell that fits."""
    next_step = raw_function(
        "blocks/candidate",
        f"execute if predicate {_fitting(advancement)} align xyz positioned ~0.5 ~0.5 ~0.5 "
        "unless entity @e[type=minecraft:marker,tag=<ns>.placed,distance=..0.1] "
        'run summon minecraft:marker ~ ~ ~ {Tags:["<ns>.placed"]}',
    )
    lines = []
    for axis in "xzy":
        tests = (f"@s[advancements={{{advancement}={{{axis}{whole}=true}}}}]" for whole in range(FARTHEST))
        distance = raw_function(
            f"blocks/distance_{axis}",
            *(f"execute if entity {test} run return {whole}" for whole, test in enumerate(tests)),
            f"return {FARTHEST}",
        )
        lines.append(f"execute store result storage <ns>:mgc scratch.away.{axis} int 1 run function {distance}")
        steps = (" ".join(f"~{sign}$({axis}).4999" if one == axis else "~" for one in "xyz") for sign in ("", "-"))
        either_way = raw_function(
            f"blocks/along_{axis}", *(f"$execute positioned {s} run function {next_step}" for s in steps)
        )
        next_step = f"{either_way} with storage <ns>:mgc scratch.away"
    too_far = (f"execute if data storage <ns>:mgc scratch.away{{{axis}:{FARTHEST}}} run return 0" for axis in "xyz")
    return [*lines, *too_far, f"function {next_step}"]


def _choosing() -> list[str]:
    """Lines that make the likeliest marker the found block, and remove them all."""
    was_seen = raw_function("blocks/was_seen", f"$execute unless data {_SEEN} run tag @s add <ns>.new")
    sorting = raw_function("blocks/sort", f"function {reading()}", f"function {was_seen} with {_FOUND}")
    preferring = raw_function(
        "blocks/prefer_new",
        f"execute as @e[{_CANDIDATES}] run function {sorting}",
        f"execute if entity @e[{_CANDIDATES},tag=<ns>.new] run kill @e[{_CANDIDATES},tag=!<ns>.new]",
    )
    return [
        f"execute store result score #mgc.cells <ns>.local if entity @e[{_CANDIDATES}]",
        "execute if score #mgc.cells <ns>.local matches 0 run return 0",
        f"execute if score #mgc.cells <ns>.local matches 2.. run function {preferring}",
        f"execute anchored eyes positioned ^ ^ ^3 as @n[{_CANDIDATES}] run function {reading()}",
        f"kill @e[{_CANDIDATES}]",
    ]


def _install(game: Game) -> None:
    advancement, groups = f"{game.namespace}:{_PATH}", list(_groups())
    seeing = raw_function("blocks/see", f"$data modify {_SEEN} set value 1b")
    forgetting = "data remove storage <ns>:mgc blocks.seen"
    locating = raw_function(
        "blocks/locate",
        "# Finds the placed block, and logs it unless it is refused",
        *_marking(advancement),
        *_choosing(),
        f"data modify storage <ns>:mgc blocks.placed set from {_FOUND}",
        f"execute if function {raw_function(_JUDGE, '# Gives 1 if a placed block was refused')} run return 0",
        f"data modify {_FOUND} set from storage <ns>:mgc blocks.placed",
        "execute store result score #mgc.cells <ns>.local run data get storage <ns>:mgc blocks.seen",
        f"execute if score #mgc.cells <ns>.local matches {_MOST_SEEN}.. run {forgetting}",
        f"function {seeing} with {_FOUND}",
        f"data modify {_FOUND}.kind set value {PLACED}",
        f"function {logging()}",
    )
    reward = raw_function(
        "blocks/placed",
        "# Runs as a player places a block",
        "execute store result score #mgc.now <ns>.local run time query gametime",
        "scoreboard players operation #mgc.now <ns>.local -= #mgc.listened <ns>.local",
        f"execute if score #mgc.now <ns>.local matches ..1 run function {locating}",
        f"advancement revoke @s only {advancement}",
    )
    criteria = {
        name: {"trigger": "minecraft:placed_block", "conditions": {"location": test}}
        for group in groups
        for name, test in group.items()
    }
    requirements = [list(group) for group in groups]
    game.add_json(
        "advancement", _PATH, {"criteria": criteria, "requirements": requirements, "rewards": {"function": reward}}
    )
