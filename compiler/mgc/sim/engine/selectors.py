"""Entity selectors, each compiled once into a function."""

import math
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import Named, Option, Range, Selector
from mgc.minecraft.nbt.snbt_reader import parse_uuid
from mgc.sim.data import advancement_progress, predicates
from mgc.sim.errors import CommandFailed
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import Vec, overlap, wrap_degrees
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.engine.source import Source
    from mgc.sim.state.world import World

type Finder = Callable[[Source], list[Entity]]
type Test = Callable[[Entity], bool]

_SPATIAL = ("x", "y", "z", "dx", "dy", "dz", "distance")
_DEFAULT_SORT = {"p": "nearest", "n": "nearest", "r": "random"}
_MOST_CACHED = 100_000


def finder(world: World, target: Selector | Named) -> Finder:
    cache = world.engine.finders
    if id(target) not in cache:
        if len(cache) > _MOST_CACHED:
            cache.clear()
        # The target is kept with its finder, so that its id is not used again.
        cache[id(target)] = (
            target,
            _by_name(world, target.name) if isinstance(target, Named) else _compile(world, target),
        )
    return cache[id(target)][1]


def holder_finder(world: World, target: Selector | Named, *, wildcard: bool = True) -> Callable[[Source], list[str]]:
    """A score holder need not be an entity. Finding none is a failure."""
    if isinstance(target, Named) and target.name.startswith("#"):
        names = [target.name]
        return lambda _source: names
    find, cost = finder(world, target), world.cost
    is_executor = isinstance(target, Selector) and target.kind == "s" and not target.options

    def holders(source: Source) -> list[str]:
        if is_executor and source.entity:
            cost.entities_visited += 1
            return [source.entity.holder]
        found = [entity.holder for entity in find(source)]
        if isinstance(target, Named) and not found:
            found = [target.name] if target.name != "*" else world.scoreboard.holders() if wildcard else []
        if not found:
            raise CommandFailed("No entity was found")
        return found

    return holders


def _by_name(world: World, name: str) -> Finder:
    identity, key = parse_uuid(name), name.strip("\"'").lower()

    def find(_source: Source) -> list[Entity]:
        entity = world.players.get(key) if identity is None else world.entities.get(identity)
        return [entity] if entity and entity.loaded else []

    return find


def _compile(world: World, selector: Selector) -> Finder:
    kind = selector.kind
    tests = [test for option in selector.options if (test := _test(world, option))]
    if kind in "en":
        tests.insert(0, attrgetter("alive"))
    only_players = kind in "apr" or selector.get("type") == "minecraft:player"
    only_players = only_players or any(
        option.key in ("gamemode", "level", "advancements") for option in selector.options
    )
    spatial = any(option.key in _SPATIAL for option in selector.options)
    sort = selector.get("sort") or _DEFAULT_SORT.get(kind, "arbitrary")
    limit = selector.get("limit") or (1 if kind in "prn" else None)
    fixed = [selector.get(axis) for axis in "xyz"]

    def find(source: Source) -> list[Entity]:
        found: list[Entity]
        if kind == "s":
            found = [source.entity] if source.entity else []
        else:
            found = list(world.players.values() if only_players else world.loaded_entities())
            if spatial:
                found = [entity for entity in found if entity.level is source.level]
        world.cost.entities_visited += len(found)
        for test in tests:
            if found:
                found = list(filter(test, found))
        origin = source.position
        if spatial:
            origin = Vec(*(now if given is None else given for now, given in zip(origin, fixed, strict=True)))
            found = list(_within(found, selector, origin))
        if sort == "random":
            world.random.shuffle(found)
        elif sort != "arbitrary":
            found.sort(key=lambda entity: math.dist(entity.position, origin), reverse=sort == "furthest")
        return found[:limit] if limit else found

    return find


def _within(entities: Iterable[Entity], selector: Selector, origin: Vec) -> Iterable[Entity]:
    sizes = [selector.get(f"d{axis}") for axis in "xyz"]
    if sizes != [None] * 3:
        x, y, z = (size or 0 for size in sizes)
        box = (*origin.plus(min(x, 0), min(y, 0), min(z, 0)), *origin.plus(max(x, 0) + 1, max(y, 0) + 1, max(z, 0) + 1))
        entities = (entity for entity in entities if overlap(entity.box(), box))
    if (distance := selector.get("distance")) is not None:
        entities = (entity for entity in entities if distance.holds(math.dist(entity.position, origin)))
    return entities


def _test(world: World, option: Option) -> Test | None:
    key, negated, value = option
    match key:
        case "scores":
            return _scores(world, value)
        case "tag" if value:
            return lambda entity: (value in entity.tags) != negated
        case "tag":
            return lambda entity: bool(entity.tags) == negated
        case "team":
            return lambda entity: ((entity.team.name if entity.team else None) == value) != negated
        case "type":
            return lambda entity: _is_of_type(entity, value) != negated
        case "name":
            return lambda entity: (entity.name == value) != negated
        case "gamemode":
            return lambda entity: isinstance(entity, Player) and (entity.mode == value) != negated
        case "level":
            return lambda entity: isinstance(entity, Player) and value.holds(entity.xp_level)
        case "nbt":
            return lambda entity: nbt.matches(value, entity.read_data(value)) != negated
        case "predicate":
            return lambda entity: _passes_predicate(entity, value, negated)
        case "advancements":
            return lambda entity: (
                isinstance(entity, Player) and all(advancement_progress.has_progress(entity, *entry) for entry in value)
            )
        case "x_rotation" | "y_rotation":
            return lambda entity: _turned(entity.rotation[key == "x_rotation"], value)
    return None


def _scores(world: World, wanted: tuple[tuple[str, Range], ...]) -> Test:
    objectives = world.scoreboard.objectives
    ranges = [
        (name, -math.inf if low is None else low, math.inf if high is None else high)
        for name, (low, high) in dict(wanted).items()
    ]

    def test(entity: Entity) -> bool:
        for name, low, high in ranges:
            objective = objectives.get(name)
            score = objective.scores.get(entity.holder) if objective else None
            if score is None or not low <= score <= high:
                return False
        return True

    return test


def _is_of_type(entity: Entity, wanted: str) -> bool:
    if wanted.startswith("#"):
        return entity.kind in (entity.world.resources.tag("entity_type", wanted) or ())
    return entity.kind == wanted


def _passes_predicate(entity: Entity, name: str, negated: bool) -> bool:
    """A missing predicate matches nobody, negated or not."""
    if not entity.world.resources.has("predicate", name):
        return False
    return predicates.holds(name, predicates.Context.of(entity.world.source(entity))) != negated


def _turned(angle: float, bounds: Range) -> bool:
    low, high = wrap_degrees(bounds.low or 0), wrap_degrees(359 if bounds.high is None else bounds.high)
    angle = wrap_degrees(angle)
    return angle >= low or angle <= high if low > high else low <= angle <= high
