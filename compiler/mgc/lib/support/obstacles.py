"""Which blocks stop a ray or a projectile. Commands cannot see a block's shape, so each is a full cube or nothing."""

from string.templatelib import Template

from mgc.lang.coordinates import BLOCK, Coordinate
from mgc.lang.declarations import current
from mgc.lang.game import Game
from mgc.lowlevel import build_time, namespace, query, require
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST, Version

__library__ = "inline"

_THIN = ("#minecraft:wool_carpets", "minecraft:moss_carpet", "minecraft:pale_moss_carpet", "minecraft:ladder")
_SEE_THROUGH = ("glass", "_leaves", "_grate", "spawner", ":ice", ":frosted_ice", ":barrier", ":beacon", ":slime_block")


def _add_tags(game: Game) -> None:
    version = current().version or LATEST
    passable = (tables.registry(version, "block") or frozenset()) & tables.properties(version, "passable").keys()
    game.add_json("tags/block", "mgc/passable", {"values": [*sorted(passable), *_THIN]})
    game.add_json("tags/block", "mgc/doorways", {"values": ["#minecraft:doors", "#minecraft:fence_gates"]})


def _is_a_roof(block: str, version: Version) -> bool:
    default = tuple((name, values[0]) for name, values in tables.block_states(version, block).items())
    boxes = tables.collision_shape(block, default)
    if boxes is None:  # It is newer than the tables.
        return not block.endswith(("_shrub", "_mushroom", "_spike"))
    return any((x0, z0, x1, z1) == (0, 0, 1, 1) and y1 - y0 >= 0.5 for x0, y0, z0, x1, y1, z1 in boxes)


def _add_solid(game: Game) -> None:
    version = current().version or LATEST
    firm = (tables.registry(version, "block") or frozenset()) - tables.properties(version, "passable").keys()
    solid = sorted(block for block in firm if not block.endswith(_SEE_THROUGH) and _is_a_roof(block, version))
    game.add_json("tags/block", "mgc/solid", {"values": solid})


@build_time
def solid() -> str:
    require(_add_solid)
    return f"#{namespace()}:mgc/solid"


@build_time
def _tag(name: str) -> str:
    require(_add_tags)
    return f"#{namespace()}:mgc/{name}"


def passable() -> str:
    return _tag("passable")


def if_obstacle() -> Template:
    """The `execute` clauses that pass inside a block that is in the way. They fail where nothing is loaded."""
    return t"unless block ~ ~ ~ {passable()} unless block ~ ~ ~ {_tag('doorways')}[open=true]"


def is_obstacle(place: Template) -> bool:
    """At the place that some `execute` clauses go to."""
    return query(t"execute {if_obstacle():raw}", context=place) > 0


def heads_inwards(start: tuple[Coordinate, ...], heading: tuple[int, ...]) -> bool:
    """Eyes can share a block with a pane or a door, which is then in the way only towards that block's middle."""
    return (BLOCK // 2 - start[0].within) * heading[0] + (BLOCK // 2 - start[2].within) * heading[2] > 0
