"""Which blocks stop a ray or a projectile. Commands cannot see a block's shape, so each is a full cube or nothing."""

from string.templatelib import Template

from mgc.lang.coordinates import BLOCK, Coordinate
from mgc.lang.declarations import current
from mgc.lang.game import Game
from mgc.lowlevel import build_time, namespace, query, require
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST

__library__ = "inline"

_THIN = ("#minecraft:wool_carpets", "minecraft:moss_carpet", "minecraft:pale_moss_carpet", "minecraft:ladder")


def _add_tags(game: Game) -> None:
    version = current().version or LATEST
    passable = (tables.registry(version, "block") or frozenset()) & tables.properties(version, "passable").keys()
    game.add_json("tags/block", "mgc/passable", {"values": [*sorted(passable), *_THIN]})
    game.add_json("tags/block", "mgc/doorways", {"values": ["#minecraft:doors", "#minecraft:fence_gates"]})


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
