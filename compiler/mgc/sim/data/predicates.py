"""Predicates, in the dialect of the simulated release. One in another dialect is an error, as it would not load."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from mgc.minecraft import nbt
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.slots import EQUIPMENT, slot_ranges
from mgc.minecraft.releases.versions import V26_2, V26_3
from mgc.sim.data import advancement_progress, numbers
from mgc.sim.engine.resources import Json
from mgc.sim.errors import NotModelled, PackError
from mgc.sim.interaction import sight
from mgc.sim.mechanics import gravity
from mgc.sim.state import items
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, Vec
from mgc.sim.state.items import ItemStack, in_bounds
from mgc.sim.state.level import Level
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.engine.source import Source
    from mgc.sim.mechanics.damage import Damage
    from mgc.sim.state.world import World


@dataclass(slots=True)
class Context:
    world: World
    level: Level
    origin: Vec
    entities: dict[str, Entity | None] = field(default_factory=dict)
    """By role: `this`, `attacker`, `direct_attacker`, `attacking_player`."""
    damage: Damage | None = None
    tool: ItemStack | None = None
    block: BlockPos | None = None
    explosion: float | None = None
    """The power of the explosion that breaks the block, if it makes drops decay."""

    @classmethod
    def of(cls, source: Source) -> Context:
        return cls(source.world, source.level, source.position, {"this": source.entity})

    def about(self, entity: Entity | None) -> Context:
        return Context(self.world, self.level, self.origin, {"this": entity}, self.damage, self.tool, self.block)

    def satisfies(self, condition: Json) -> bool:
        """For number providers, which hold predicates just as predicates hold them."""
        return holds(condition, self)


def kind_of(node: Json, old_key: str, context: Context) -> str:
    """26.3 names every kind with `type`."""
    key = "type" if context.world.version >= V26_3 else old_key
    if not isinstance(node, dict) or not isinstance(node.get(key), str):
        raise PackError(f"on {context.world.version} a {old_key} needs the key `{key}`, and this has none: {node}")
    return qualified(node[key]).removeprefix("minecraft:")


def all_hold(conditions: Json, context: Context) -> bool:
    return all(
        holds(condition, context) for condition in (conditions if isinstance(conditions, list) else [conditions])
    )


def guard_holds(node: Json, context: Context) -> bool:
    """The conditions on a loot pool, entry or function."""
    return all_hold(node.get("condition" if context.world.version >= V26_3 else "conditions", []), context)


def holds(condition: Json, context: Context) -> bool:
    world = context.world
    condition = world.resources.inline_or_named("predicate", condition)
    if isinstance(condition, list) and world.version < V26_3:
        return all_hold(condition, context)
    kind = kind_of(condition, "condition", context)
    if f"minecraft:{kind}" not in (tables.registry(world.version, "loot_condition_type") or ()):
        raise PackError(f"{world.version} has no condition `{kind}`")
    world.cost.conditions += 1
    match kind:
        case "all_of":
            return all_hold(condition["terms"], context)
        case "any_of":
            terms = condition["terms"]
            return any(holds(term, context) for term in (terms if isinstance(terms, list) else [terms]))
        case "inverted":
            return not holds(condition["term"], context)
        case "reference":
            return holds(condition["name"], context)
        case "random_chance":
            return world.random.random() < numbers.decimal(condition["chance"], context)
        case "value_check" | "int_value_check":
            return _in_range(
                condition["range" if kind == "value_check" else "test"],
                numbers.whole(condition["value"], context),
                context,
            )
        case "float_value_check":
            return _in_range(condition["test"], numbers.decimal(condition["value"], context), context, numbers.decimal)
        case "entity_properties":
            entity = context.entities.get(condition["entity"])
            return "predicate" not in condition or entity_matches(condition["predicate"], entity, context)
        case "entity_scores":
            return _scores_match(condition["scores"], context.entities.get(condition["entity"]), context)
        case "location_check":
            place = context.origin.plus(*(condition.get(f"offset{axis}", 0) for axis in "XYZ"))
            return location_matches(condition.get("predicate", {}), context.level, place, context)
        case "weather_check":
            now = {"raining": world.weather != "clear", "thundering": world.weather == "thunder"}
            return all(condition.get(key, state) == state for key, state in now.items())
        case "time_check":
            time = int(world.clock["time"])
            return _in_range(condition["value"], time % condition["period"] if "period" in condition else time, context)
        case "match_tool":
            return context.tool is not None and items.satisfies(
                context.tool, condition.get("predicate", {}), world.resources
            )
        case "damage_source_properties":
            return context.damage is not None and damage_matches(
                condition.get("predicate", {}), context.damage, context
            )
        case "killed_by_player":
            return context.entities.get("attacking_player") is not None
        case "survives_explosion":
            return not context.explosion or world.random.random() <= 1 / context.explosion
        case "table_bonus":
            level, chances = (
                context.tool.level_of(condition["enchantment"]) if context.tool else 0,
                condition["chances"],
            )
            return bool(world.random.random() < chances[min(level, len(chances) - 1)])
        case "block_state_property":
            wanted = {"blocks": condition["block"], "state": condition.get("properties", {})}
            return context.block is not None and _block_matches(wanted, context.level, context.block, context)
        case "match_block":
            wanted = {key: value for key, value in condition.items() if key != "type"}
            return context.block is not None and _block_matches(wanted, context.level, context.block, context)
    raise NotModelled(f"the condition `{kind}`")


def _in_range(bounds: Json, value: float, context: Context, read: numbers.Reader | None = None) -> bool:
    read = read or numbers.whole
    if isinstance(bounds, dict) and "type" not in bounds:
        return in_bounds({key: read(limit, context) for key, limit in bounds.items()}, value)
    return read(bounds, context) == value


def _scores_match(wanted: Json, entity: Entity | None, context: Context) -> bool:
    for name, bounds in wanted.items():
        objective = context.world.scoreboard.objectives.get(name)
        score = objective.scores.get(entity.holder) if objective and entity else None
        if score is None or not _in_range(bounds, score, context):
            return False
    return entity is not None


def _parts(predicate: Json, context: Context) -> Iterator[tuple[str, Json]]:
    """An entity predicate's parts under their names from 26.2."""
    version = context.world.version
    for key, value in predicate.items():
        if version >= V26_2:
            if qualified(key) not in (tables.registry(version, "entity_sub_predicate_type") or ()):
                raise PackError(f"an entity predicate has no part `{key}` on {version}")
            yield key.removeprefix("minecraft:"), value
        elif key == "type_specific":
            yield f"{key}/{qualified(value['type']).partition(':')[2]}", {k: v for k, v in value.items() if k != "type"}
        elif ":" in key or "/" in key or key in ("entity_type", "entity_tags"):
            raise PackError(f"an entity predicate has no part `{key}` on {version}")
        else:
            yield "entity_type" if key == "type" else key, value


def entity_matches(predicate: Json, entity: Entity | None, context: Context) -> bool:
    return entity is not None and all(
        _part_matches(key, value, entity, context) for key, value in _parts(predicate, context)
    )


def _part_matches(key: str, wanted: Json, entity: Entity, context: Context) -> bool:
    resources = context.world.resources
    match key:
        case "entity_type":
            return resources.is_in("entity_type", entity.kind, wanted)
        case "entity_tags":
            present = entity.tags.keys()
            some = "any_of" not in wanted or not present.isdisjoint(wanted["any_of"])
            return some and present >= set(wanted.get("all_of", ())) and present.isdisjoint(wanted.get("none_of", ()))
        case "team":
            return entity.team is not None and entity.team.name == wanted
        case "nbt":
            pattern = items.data_pattern(nbt.from_json(wanted))
            return nbt.matches(pattern, entity.read_data(pattern))
        case "location" | "stepping_on" | "movement_affected_by":
            place = entity.position.plus(0, {"location": 0, "stepping_on": -1e-5}.get(key, -0.500001), 0)
            return (entity.on_ground or key != "stepping_on") and location_matches(wanted, entity.level, place, context)
        case "distance":
            x, y, z = (abs(a - b) for a, b in zip(entity.position, context.origin, strict=True))
            return _measures_match(wanted, x=x, y=y, z=z, horizontal=math.hypot(x, z), absolute=math.hypot(x, y, z))
        case "movement":
            x, y, z = (20 * step for step in gravity.known_movement(entity))
            speeds = {"speed": math.hypot(x, y, z), "horizontal_speed": math.hypot(x, z), "vertical_speed": abs(y)}
            return _measures_match(wanted, x=x, y=y, z=z, fall_distance=entity.fall_distance, **speeds)
        case "flags":
            return all(_flag(entity, name) == value for name, value in wanted.items())
        case "effects":
            return isinstance(entity, Living) and all(_effect_matches(entity, *entry) for entry in wanted.items())
        case "equipment":
            tests = (items.satisfies(entity.item_in(EQUIPMENT[slot]), item, resources) for slot, item in wanted.items())
            return isinstance(entity, Living) and all(tests)
        case "slots":
            ranges = slot_ranges(context.world.version)
            return all(
                any(
                    entity.slot_key(slot) is not None and items.satisfies(entity.item_in(slot), item, resources)
                    for slot in ranges[name]
                )
                for name, item in wanted.items()
            )
        case "vehicle":
            return entity_matches(wanted, entity.vehicle, context)
        case "passenger":
            return any(entity_matches(wanted, rider, context) for rider in entity.passengers)
        case "periodic_tick":
            return bool(entity.age % wanted == 0)
        case "type_specific/player":
            return isinstance(entity, Player) and all(
                _player_matches(entity, name, test, context) for name, test in wanted.items()
            )
    raise NotModelled(f"the entity predicate `{key}`")


def _measures_match(wanted: Json, **measures: float) -> bool:
    return all(in_bounds(wanted.get(name), value) for name, value in measures.items())


def _flag(entity: Entity, name: str) -> bool:
    inputs = entity.inputs if isinstance(entity, Player) else set()
    flags = {
        "is_on_ground": entity.on_ground,
        "is_on_fire": entity.data["Fire"] > 0,
        "is_sneaking": "sneak" in inputs,
        "is_sprinting": "sprint" in inputs,
        "is_in_water": entity.level.block(entity.position.block).fluid == "minecraft:water",
        "is_flying": isinstance(entity, Player) and entity.mode == "spectator",
        "is_baby": bool(entity.data.get("IsBaby")) or (isinstance(entity, Living) and entity.data.get("Age", 0) < 0),
        # Nobody can do these here.
        "is_swimming": False,
        "is_fall_flying": False,
    }
    if name not in flags:
        raise NotModelled(f"the entity flag `{name}`")
    return bool(flags[name])


def _effect_matches(entity: Living, name: str, wanted: Json) -> bool:
    effect = entity.effects.get(qualified(name))
    if effect is None or wanted.get("ambient") or wanted.get("visible", effect.particles) != effect.particles:
        return False
    return _measures_match(wanted, amplifier=effect.amplifier, duration=effect.ticks)


def _player_matches(player: Player, key: str, wanted: Json, context: Context) -> bool:
    match key:
        case "looking_at":
            return entity_matches(wanted, sight.looked_at(player), Context.of(context.world.source(player)))
        case "gamemode":
            return player.mode in wanted
        case "level":
            return in_bounds(wanted, player.xp_level)
        case "food":
            return _measures_match(wanted, level=player.food, saturation=player.saturation)
        case "input":
            return all((name in player.inputs) == pressed for name, pressed in wanted.items())
        case "advancements":
            return all(
                advancement_progress.has_progress(player, qualified(name), state) for name, state in wanted.items()
            )
        case "stats":
            names = (
                ":".join(qualified(entry[part]).replace(":", ".") for part in ("type", "stat")) for entry in wanted
            )
            return all(
                in_bounds(e.get("value"), player.statistics.get(n, 0)) for n, e in zip(names, wanted, strict=True)
            )
    raise NotModelled(f"the player predicate `{key}`")


def location_matches(predicate: Json, level: Level, place: Vec, context: Context) -> bool:
    def part(key: str, wanted: Json) -> bool:
        if key in ("position", "dimension"):
            return _measures_match(wanted, **place._asdict()) if key == "position" else level.name == qualified(wanted)
        is_in_the_world = key == "can_see_sky" or level.bottom <= place.block[1] < level.top
        if not level.has_blocks(place.block) or not is_in_the_world:
            return False
        match key:
            case "block":
                return _block_matches(wanted, level, place.block, context)
            case "fluid" if "state" not in wanted:
                fluid = level.block(place.block).fluid or "minecraft:empty"
                return context.world.resources.is_in("fluid", fluid, wanted.get("fluids", fluid))
            case "biomes":
                return context.world.resources.is_in("worldgen/biome", level.biome, wanted)
            case "can_see_sky":
                clear, (x, y, z) = tables.properties(level.version, "clear"), place.block
                return bool(
                    wanted
                    == (level.name != "minecraft:the_nether" and y >= level.height(x, z, lambda b: b.id not in clear))
                )
        raise NotModelled(f"the location predicate `{key}`")

    return all(part(key, wanted) for key, wanted in predicate.items())


def _block_matches(predicate: Json, level: Level, position: BlockPos, context: Context) -> bool:
    if unknown := predicate.keys() - {"blocks", "state", "nbt"}:
        raise NotModelled(f"the block predicate `{min(unknown)}`")
    block = level.block(position)
    states = dict(block.states)

    def state_matches(name: str, wanted: Json) -> bool:
        if isinstance(wanted, dict):
            return states.get(name, "").isdigit() and in_bounds(
                {k: int(v) for k, v in wanted.items()}, int(states[name])
            )
        return states.get(name) == str(wanted).lower()

    return (
        context.world.resources.is_in("block", block.id, predicate.get("blocks", block.id))
        and all(state_matches(*entry) for entry in predicate.get("state", {}).items())
        and (
            "nbt" not in predicate
            or nbt.matches(items.data_pattern(nbt.from_json(predicate["nbt"])), level.block_data(position))
        )
    )


def damage_matches(predicate: Json, damage: Damage, context: Context) -> bool:
    prefix = "" if context.world.version >= V26_3 else "#"
    return (
        all(
            context.world.resources.is_in("damage_type", damage.kind, prefix + tag["id"]) == tag["expected"]
            for tag in predicate.get("tags", ())
        )
        and all(
            entity_matches(predicate[key], entity, context)
            for key, entity in (("source_entity", damage.cause), ("direct_entity", damage.direct))
            if key in predicate
        )
        and predicate.get("is_direct", damage.cause is damage.direct) == (damage.cause is damage.direct)
    )
