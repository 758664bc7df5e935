"""Entity selectors, each compiled once into a function."""

import math
from collections.abc import Callable
from itertools import takewhile
from typing import TYPE_CHECKING

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import Named, Option, Range, Selector
from mgc.minecraft.nbt.snbt_reader import parse_uuid
from mgc.sim.data import advancement_progress, predicates
from mgc.sim.errors import CommandFailed
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Box, Vec, overlap, wrap_degrees
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.engine.source import Source

type Finder = Callable[[Source], list[Entity]]
type Filter = Callable[[list[Entity]], list[Entity]]
type Test = Callable[[Entity], bool]

_SPATIAL = ("x", "y", "z", "dx", "dy", "dz", "distance")
_DEFAULT_SORT = {"p": "nearest", "n": "nearest", "r": "random"}
_MOST_CACHED = 100_000
_FINDERS: dict[int, tuple[Selector | Named, Finder]] = {}
"""By the target's id. The target is kept with its finder, so that its id is not used again."""


def finder(target: Selector | Named) -> Finder:
    if not (known := _FINDERS.get(id(target))):
        if len(_FINDERS) > _MOST_CACHED:
            _FINDERS.clear()
        known = _FINDERS[id(target)] = target, _by_name(target.name) if isinstance(target, Named) else _compile(target)
    return known[1]


def fixed_holder(target: Selector | Named) -> str:
    """The name of a score holder that can be no entity, or else nothing."""
    return target.name if isinstance(target, Named) and target.name.startswith("#") else ""


def holder_finder(target: Selector | Named, *, wildcard: bool = True) -> Callable[[Source], list[str]]:
    """A score holder need not be an entity. Finding none is a failure."""
    if name := fixed_holder(target):
        names = [name]
        return lambda _source: names
    find = finder(target)
    is_executor = isinstance(target, Selector) and target.kind == "s" and not target.options

    def holders(source: Source) -> list[str]:
        if is_executor and source.entity:
            return [source.entity.holder]
        found = [entity.holder for entity in find(source)]
        if isinstance(target, Named) and not found:
            found = [target.name] if target.name != "*" else source.world.scoreboard.holders() if wildcard else []
        if not found:
            raise CommandFailed("No entity was found")
        return found

    return holders


def _by_name(name: str) -> Finder:
    identity, key = parse_uuid(name), name.strip("\"'").lower()

    def find(source: Source) -> list[Entity]:
        entity = source.world.players.get(key) if identity is None else source.world.entities.get(identity)
        return [entity] if entity and entity.loaded else []

    return find


def _compile(selector: Selector) -> Finder:
    kind = selector.kind
    filters = [one for option in selector.options if (one := _filter(option))]
    if kind in "en":
        # Tags, types and scores are quicker to look at, and looking costs the pack nothing.
        quick = takewhile(_is_quick, selector.options)
        filters.insert(sum(1 for _ in quick), lambda found: [entity for entity in found if entity.alive])
    only_players = selector.finds_only_players
    spatial = any(option.key in _SPATIAL for option in selector.options)
    sort = selector.get("sort") or _DEFAULT_SORT.get(kind, "arbitrary")
    limit: int = selector.get("limit") or int(kind in "prn")
    fixed = [selector.get(axis) for axis in "xyz"]
    has_own_origin = fixed != [None] * 3
    sizes, distance = [selector.get(f"d{axis}") for axis in "xyz"], selector.get("distance")
    box = None if only_players else _box_to_search(sizes, distance)
    sides = _box_to_search(sizes, None) if only_players or kind == "s" else None  # Any other has been tested for it.
    of_type = selector.get("type") or "#"  # Only a single type is rejected before the tests.
    stops_early = bool(limit) and sort == "arbitrary"

    def find(source: Source) -> list[Entity]:
        world, origin = source.world, source.position
        if has_own_origin:
            origin = Vec(*(now if given is None else given for now, given in zip(origin, fixed, strict=True)))
        met: list[Entity]
        if kind == "s":
            tested = met = [source.entity] if source.entity else []
        elif only_players:
            everyone = world.players.values()
            tested = met = [one for one in everyone if one.level is source.level] if spatial else list(everyone)
        else:
            if box:
                met = _around(source, here := (*origin.plus(*box[:3]), *origin.plus(*box[3:])))
            else:
                met = [e for e in world.entities.values() if e.loaded and (not spatial or e.level is source.level)]
            tested = met if of_type.startswith("#") else [entity for entity in met if entity.kind == of_type]
            if box:
                tested = [entity for entity in tested if overlap(entity.box(), here)]
        found = tested
        for narrowed in filters:
            if found:
                found = narrowed(found)
        if spatial and found:
            found = _within(found, origin, sides, distance)
        visited, all_met = len(tested), len(met)
        if stops_early and len(found) >= limit:
            last = found[limit - 1]
            visited, all_met = tested.index(last) + 1, met.index(last) + 1
        world.cost.entities_visited += visited
        world.cost.entities_skipped += all_met - visited
        if sort == "random":
            world.random.shuffle(found)
        elif sort != "arbitrary":
            found.sort(key=lambda entity: math.dist(entity.position, origin), reverse=sort == "furthest")
        return found[:limit] if limit else found

    def find_the_executor(source: Source) -> list[Entity]:
        if not source.entity:
            return []
        source.world.cost.entities_visited += bool(filters)
        found = [source.entity]
        for narrowed in filters:
            if not (found := narrowed(found)):
                break
        return found

    return find_the_executor if kind == "s" and not spatial and sort == "arbitrary" else find


def _box_to_search(sizes: list[float | None], distance: Range | None) -> Box | None:
    """From the origin. Without one, the game goes through every loaded entity."""
    if sizes != [None] * 3:
        x, y, z = (size or 0 for size in sizes)
        return min(x, 0), min(y, 0), min(z, 0), max(x, 0) + 1, max(y, 0) + 1, max(z, 0) + 1
    if distance and (far := distance.high) is not None:
        return -far, -far, -far, far + 1, far + 1, far + 1
    return None


def _around(source: Source, box: Box) -> list[Entity]:
    """The entities in the chunk sections that the game looks into for a box."""
    x0, y0, z0 = (box[0] - 2) // 16 * 16, (box[1] - 4) // 16 * 16, (box[2] - 2) // 16 * 16
    x1, y1, z1 = (box[3] + 2) // 16 * 16 + 16, box[4] // 16 * 16 + 16, (box[5] + 2) // 16 * 16 + 16
    level = source.level
    return [
        entity
        for entity in source.world.entities.values()
        if x0 <= (at := entity.position)[0] < x1 and z0 <= at[2] < z1 and y0 <= at[1] < y1
        if entity.level is level and entity.loaded
    ]


def _is_quick(option: Option) -> bool:
    return option.key in ("tag", "scores") or (option.key == "type" and not option.value.startswith("#"))


def _within(entities: list[Entity], origin: Vec, sides: Box | None, distance: Range | None) -> list[Entity]:
    if sides:
        box = (*origin.plus(*sides[:3]), *origin.plus(*sides[3:]))
        entities = [entity for entity in entities if overlap(entity.box(), box)]
    if distance is not None:
        low, high = limits(distance)
        entities = [entity for entity in entities if low <= math.dist(entity.position, origin) <= high]
    return entities


def limits(bounds: Range) -> tuple[float, float]:
    return -math.inf if bounds.low is None else bounds.low, math.inf if bounds.high is None else bounds.high


def _filter(option: Option) -> Filter | None:
    """The commonest options look at a whole list, which saves a call for each entity."""
    key, negated, value = option
    if key == "scores":
        return _scores(value)
    if key == "tag" and value:
        return lambda found: [entity for entity in found if (value in entity.tags) != negated]
    if key == "type" and not value.startswith("#"):
        return lambda found: [entity for entity in found if (entity.kind == value) != negated]
    if key == "type":
        return lambda found: _of_types(found, value, negated)
    if key == "predicate":
        return lambda found: _passing_predicate(found, value, negated)
    test = _test(option)
    return (lambda found: [entity for entity in found if test(entity)]) if test else None


def _test(option: Option) -> Test | None:
    key, negated, value = option
    match key:
        case "tag":
            return lambda entity: bool(entity.tags) == negated
        case "team":
            return lambda entity: ((entity.team.name if entity.team else None) == value) != negated
        case "name":
            return lambda entity: (entity.name == value) != negated
        case "gamemode":
            return lambda entity: isinstance(entity, Player) and (entity.mode == value) != negated
        case "level":
            return lambda entity: isinstance(entity, Player) and value.holds(entity.xp_level)
        case "nbt":
            return lambda entity: nbt.matches(value, entity.read_data(value)) != negated
        case "advancements":
            return lambda entity: (
                isinstance(entity, Player) and all(advancement_progress.has_progress(entity, *entry) for entry in value)
            )
        case "x_rotation" | "y_rotation":
            return lambda entity: _turned(entity.rotation[key == "x_rotation"], value)
    return None


def _scores(wanted: tuple[tuple[str, Range], ...]) -> Filter:
    ranges = [(name, *limits(bounds)) for name, bounds in dict(wanted).items()]

    def narrowed(found: list[Entity]) -> list[Entity]:
        objectives = found[0].world.scoreboard.objectives
        for name, low, high in ranges:
            if name not in objectives:
                return []
            score = objectives[name].scores.get
            if low == high:
                found = [one for one in found if score(one.holder) == low]
            else:
                found = [one for one in found if low <= score(one.holder, math.nan) <= high]
        return found

    return narrowed


def _of_types(found: list[Entity], tag: str, negated: bool) -> list[Entity]:
    kinds = found[0].world.resources.tag("entity_type", tag) or ()
    return [entity for entity in found if (entity.kind in kinds) != negated]


def _passing_predicate(found: list[Entity], name: str, negated: bool) -> list[Entity]:
    """A missing predicate matches nobody, negated or not."""
    world = found[0].world
    if not world.resources.has("predicate", name):
        return []
    test, holds, context = world.resources.json("predicate", name), predicates.holds, predicates.Context
    return [one for one in found if holds(test, context(world, one.level, one.position, {"this": one})) != negated]


def _turned(angle: float, bounds: Range) -> bool:
    low, high = wrap_degrees(bounds.low or 0), wrap_degrees(359 if bounds.high is None else bounds.high)
    angle = wrap_degrees(angle)
    return angle >= low or angle <= high if low > high else low <= angle <= high
