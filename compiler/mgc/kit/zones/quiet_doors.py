"""One command that tells that a game's small doors are as they were, which spares a look at each."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched, product
from string.templatelib import Template

from mgc.kit.zones.boxes import Box
from mgc.lib.support.predicates import Condition
from mgc.lowlevel import build_time, query

__library__ = "inline"

_MOST_BLOCKS, _DOORS_A_TEST = 16, 8
_IS_SOLID = ~Condition.block("#air")


@dataclass(frozen=True)
class Watched:
    box: Box
    openness: tuple[str, str]
    """The holder and the objective of a score that is 1 while it is open."""
    count: tuple[str, str]
    """Those of the number of its blocks at the last look."""
    new_items: Template


def in_batches[D](doors: Sequence[tuple[D, Watched]]) -> tuple[tuple[tuple[D, ...], tuple[Watched, ...]], ...]:
    """At build time. Each batch comes with what `are_quiet` takes, which is nothing for that of the large doors."""
    small = [(door, seen) for door, seen in doors if len(_blocks_of(seen.box)) <= _MOST_BLOCKS]
    large = tuple(door for door, seen in doors if len(_blocks_of(seen.box)) > _MOST_BLOCKS)
    batches = (
        batch
        for dimension in sorted({seen.box.dimension for _, seen in small})
        for batch in batched((one for one in small if one[1].box.dimension == dimension), _DOORS_A_TEST, strict=False)
    )
    return (large, ()), *((tuple(door for door, _ in batch), tuple(seen for _, seen in batch)) for batch in batches)


def are_quiet(doors: tuple[Watched, ...]) -> bool:
    """Each is open, or still fills its box as it did at the last look, and no new item lies by any."""
    return query(t"execute if predicate {_fullness(doors)}", context=_without_new_items(doors)) > 0


def _blocks_of(box: Box) -> list[tuple[int, ...]]:
    spans = ((box.x, box.dx), (box.y, box.dy), (box.z, box.dz))
    return list(product(*(range(start, start + steps + 1) for start, steps in spans)))


@build_time
def _without_new_items(doors: tuple[Watched, ...]) -> Template:
    clauses = t"in {doors[0].box.dimension} positioned 0.0 0.0 0.0"
    for door in doors:
        clauses = t"{clauses:raw} unless entity {door.new_items:raw}"
    return clauses


@build_time
def _fullness(doors: tuple[Watched, ...]) -> str:
    """A block that is not loaded passes for solid, as nothing can be done about it."""
    tests = []
    for door in doors:
        blocks = [_IS_SOLID.at(*block) for block in _blocks_of(door.box)]
        tests.append(_is(door.openness, 1) | Condition.all_of([_is(door.count, len(blocks)), *blocks]))
    return Condition.all_of(tests)._file()


def _is(score: tuple[str, str], number: int) -> Condition:
    value = {"type": "minecraft:score", "target": {"type": "minecraft:fixed", "name": score[0]}, "score": score[1]}
    test = {"type": "minecraft:int_value_check", "value": value, "test": {"min": number, "max": number}}
    return Condition("full_doors", lambda _: test)
