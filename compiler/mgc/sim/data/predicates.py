"""Predicates, in the dialect of the simulated release. One in another dialect is an error, as it would not load."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import repeat
from typing import TYPE_CHECKING

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.item_components import default_components
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.slots import BODY, CHEST, EQUIPMENT, FEET, HEAD, LEGS, MAINHAND, OFFHAND, slot_ranges
from mgc.minecraft.releases.versions import V26_2, V26_3
from mgc.sim.data import advancement_progress, clocks, numbers
from mgc.sim.engine.resources import Json
from mgc.sim.errors import NotModelled, PackError
from mgc.sim.interaction import sight
from mgc.sim.mechanics import gravity
from mgc.sim.state import block_components, items
from mgc.sim.state.entities import Entity
from mgc.sim.state.geometry import BlockPos, Vec
from mgc.sim.state.items import ItemStack, in_bounds
from mgc.sim.state.level import BlockEntity, BlockState, Level
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.engine.source import Source
    from mgc.sim.mechanics.damage import Damage
    from mgc.sim.state.world import World

_SLOT_GROUPS = {"hand": (MAINHAND, OFFHAND), "armor": (FEET, LEGS, CHEST, HEAD, BODY), "any": (*EQUIPMENT.values(),)}
_TESTED_EQUIPMENT = ("head", "chest", "legs", "feet", "body", "mainhand", "offhand")
_DYES = (
    *("white", "orange", "magenta", "light_blue", "yellow", "lime", "pink", "gray"),
    *("light_gray", "cyan", "purple", "blue", "brown", "green", "red", "black"),
)
_RAIDERS = ("evoker", "illusioner", "pillager", "ravager", "vindicator", "witch")
_SMOKE_REACH = 5
_FULL_LIGHT, _DAY, _BROAD_DAY = 15, 24000, range(133, 11868)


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

    luck: float = 0
    enchantment_level: int = 0

    @property
    def block_entity(self) -> BlockEntity | None:
        return self.level.block_entities.get(self.block) if self.block else None

    def attackers_level(self, enchantment: str) -> int:
        """Of an enchantment such as Looting, on what the attacker holds or wears where it works."""
        attacker, groups = self.entities.get("attacker"), self.world.resources.json("enchantment", enchantment)["slots"]
        stacks = filter(None, map(attacker.item_in, slots_of(groups))) if attacker else ()
        return max((stack.level_of(enchantment) for stack in stacks), default=0)

    @classmethod
    def of(cls, source: Source) -> Context:
        return cls(source.world, source.level, source.position, {"this": source.entity})

    def about(self, entity: Entity | None) -> Context:
        return Context(self.world, self.level, self.origin, {"this": entity}, self.damage, self.tool, self.block)

    def satisfies(self, condition: Json) -> bool:
        """For number providers, which hold predicates just as predicates hold them."""
        return holds(condition, self)


def slots_of(groups: list[str]) -> set[int]:
    return {slot for group in groups for slot in _SLOT_GROUPS.get(group) or [EQUIPMENT[group]]}


def kind_of(node: Json, old_key: str, context: Context) -> str:
    """26.3 names every kind with `type`."""
    key = "type" if context.world.version >= V26_3 else old_key
    if not isinstance(node, dict) or not isinstance(node.get(key), str):
        raise PackError(f"on {context.world.version} a {old_key} needs the key `{key}`, and this has none: {node}")
    return qualified(node[key]).removeprefix("minecraft:")


def all_hold(conditions: Json, context: Context) -> bool:
    if not isinstance(conditions, list):
        return holds(conditions, context)
    return all(map(holds, conditions, repeat(context)))


def guard_holds(node: Json, context: Context) -> bool:
    """The conditions on a loot pool, entry or function."""
    return all_hold(node.get("condition" if context.world.version >= V26_3 else "conditions", []), context)


def holds(condition: Json, context: Context) -> bool:
    world = context.world
    if isinstance(condition, str):
        condition = world.resources.json("predicate", condition)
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
            return any(map(holds, terms if isinstance(terms, list) else [terms], repeat(context)))
        case "inverted":
            return not holds(condition["term"], context)
        case "reference":
            return holds(condition["name"], context)
        case "random_chance":
            return world.random.random() < numbers.decimal(condition["chance"], context)
        case "random_chance_with_enchanted_bonus":
            level = context.attackers_level(condition["enchantment"])
            chance = (
                numbers.at_level(condition["enchanted_chance"], level) if level else condition["unenchanted_chance"]
            )
            return bool(world.random.random() < chance)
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
            place = context.origin.plus(
                condition.get("offsetX", 0), condition.get("offsetY", 0), condition.get("offsetZ", 0)
            )
            return location_matches(condition.get("predicate", {}), context.level, place, context)
        case "weather_check":
            now = {"raining": world.weather != "clear", "thundering": world.weather == "thunder"}
            return all(condition.get(key, state) == state for key, state in now.items())
        case "time_check":
            time = int(clocks.named(world, condition.get("clock", clocks.OVERWORLD))["time"])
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
            return context.block is not None and block_matches(wanted, context.level, context.block, context)
        case "match_block":
            wanted = {key: value for key, value in condition.items() if key != "type"}
            return context.block is not None and block_matches(wanted, context.level, context.block, context)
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
        elif key in ("entity_type", "entity_tags") or key.startswith(("minecraft:", "type_specific/")):
            context.world.fail_if_strict(f"an entity predicate has no part `{key}` on {version}, which ignores it")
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
            return all(_flag(entity, name) in (value, None) for name, value in wanted.items())
        case "effects":
            return isinstance(entity, Living) and all(_effect_matches(entity, *entry) for entry in wanted.items())
        case "equipment":
            slots = (slot for slot in _TESTED_EQUIPMENT if slot in wanted)
            tests = (items.satisfies(entity.item_in(EQUIPMENT[slot]), wanted[slot], resources) for slot in slots)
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
        case "components" | "predicates":
            return items.satisfies(_as_stack(_components_of(entity, wanted)), {key: wanted}, resources)
        case "targeted_entity":
            return False  # No mob hunts here.
        case _ if key.startswith("type_specific/"):
            return _kind_matches(key.partition("/")[2], wanted, entity)
    return True  # The game ignores any other key.


def _kind_matches(kind: str, wanted: Json, entity: Entity) -> bool:
    data = entity.data
    match kind:
        case "sheep":
            is_sheared = bool(data.get("Sheared"))
            return entity.short_kind == "sheep" and wanted.get("sheared", is_sheared) == is_sheared
        case "slime" | "cube_mob":
            is_cube = entity.short_kind.endswith(("slime", "_cube"))
            return is_cube and (
                "size" not in wanted or in_bounds(wanted["size"], entity.read_data(["Size"])["Size"] + 1)
            )
        case "raider":
            banner = entity.item_in(HEAD)
            is_captain = bool(data.get("PatrolLeader") and banner and banner.id == "minecraft:white_banner")
            is_as_wanted = not wanted.get("has_raid") and wanted.get("is_captain", False) == is_captain
            return entity.short_kind in _RAIDERS and is_as_wanted
        case "fishing_hook" if "in_open_water" not in wanted:
            return True
    if entity.short_kind in ("fishing_bobber", "lightning_bolt"):
        raise NotModelled(f"the entity predicate `{kind}`")
    return False


def _as_stack(components: Compound) -> ItemStack:
    """Entities and blocks have no default components, so those that every item has are taken away."""
    return ItemStack("minecraft:air", 1, dict.fromkeys(default_components("minecraft:air")) | components)


def _components_of(entity: Entity, wanted: Json) -> Compound:
    found = {"minecraft:custom_data": entity.data.get("data"), "minecraft:custom_name": entity.data.get("CustomName")}
    for name in map(qualified, wanted):
        if name == "minecraft:sheep/color" and entity.short_kind == "sheep":
            found[name] = _DYES[entity.data.get("Color", 0) & 15]
        elif name.partition("/")[0] == entity.kind and "/" in name:
            variant = entity.data.get(name.partition("/")[2])
            if not isinstance(variant, str):
                raise NotModelled(f"the component {name} of an entity")
            found[name] = variant
    return found


def _measures_match(wanted: Json, **measures: float) -> bool:
    return all(in_bounds(wanted.get(name), value) for name, value in measures.items())


def _flag(entity: Entity, name: str) -> bool | None:
    """None for a key that the game ignores."""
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
    return bool(flags[name]) if name in flags else None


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
            keys = ("forward", "backward", "left", "right", "jump", "sneak", "sprint")
            return all((name in player.inputs) == wanted[name] for name in keys if name in wanted)
        case "recipes":
            return all((qualified(name) in player.recipes) == is_known for name, is_known in wanted.items())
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
    return True  # The game ignores any other key.


def location_matches(predicate: Json, level: Level, place: Vec, context: Context) -> bool:
    return all(_place_matches(key, wanted, level, place, context) for key, wanted in predicate.items())


def _place_matches(key: str, wanted: Json, level: Level, place: Vec, context: Context) -> bool:
    if key in ("position", "dimension"):
        return _measures_match(wanted, **place._asdict()) if key == "position" else level.name == qualified(wanted)
    if key not in ("block", "fluid", "biomes", "structures", "smokey", "light", "can_see_sky"):
        return True
    x, y, z = position = place.block
    is_in_the_world = key == "can_see_sky" or level.bottom <= y < level.top
    if not level.has_blocks(position) or not is_in_the_world:
        return False
    match key:
        case "block":
            return block_matches(wanted, level, position, context)
        case "fluid":
            fluid, states = _fluid(level.block(position))
            is_of_kind = context.world.resources.is_in("fluid", fluid, wanted.get("fluids", fluid))
            return is_of_kind and _states_match(wanted.get("state", {}), states)
        case "structures":
            return False  # None is generated here.
        case "smokey":
            return bool(wanted == _is_smokey(level, place))
        case "biomes":
            return context.world.resources.is_in("worldgen/biome", context.world.biome_at(level, position), wanted)
        case "light" if _is_broad_day(level, context) and _place_matches("can_see_sky", True, level, place, context):
            return in_bounds(wanted.get("light"), _FULL_LIGHT)
        case "can_see_sky":
            clear = tables.properties(level.version, "clear")
            is_open = level.name != "minecraft:the_nether" and y >= level.height(x, z, lambda b: b.id not in clear)
            return bool(wanted == is_open)
    raise NotModelled("the light anywhere but under the open sky on a clear day")


def _is_broad_day(level: Level, context: Context) -> bool:
    world = context.world
    return level is world.overworld and world.weather == "clear" and int(world.clock["time"]) % _DAY in _BROAD_DAY


def _fluid(block: BlockState) -> tuple[str, dict[str, str]]:
    """Its id and its properties. A block's `level` counts up from the source, and from 8 it falls."""
    depth = int(block.state("level") or 0) if block.id == block.fluid else 0
    if block.fluid is None or depth == 0:
        return (block.fluid, {"falling": "false"}) if block.fluid else ("minecraft:empty", {})
    states = {"falling": str(depth >= 8).lower(), "level": str(8 if depth >= 8 else 8 - depth)}
    return block.fluid.replace(":", ":flowing_"), states


def _is_smokey(level: Level, place: Vec) -> bool:
    """Smoke passes one block that lies on the fire, and no other."""
    x, y, z = place.block
    below = [level.block((x, y - depth, z)) for depth in range(1, _SMOKE_REACH + 2)]
    burns = [block.id.endswith("campfire") and block.state("lit") == "true" for block in below]
    for depth, block in enumerate(below[:-1]):
        if burns[depth] or any(max(box[0], box[2]) < 10 / 16 and min(box[3], box[5]) > 6 / 16 for box in block.shape):
            return burns[depth] or burns[depth + 1]
    return False


def _states_match(wanted: Json, states: dict[str, str]) -> bool:
    def matches(name: str, test: Json) -> bool:
        if isinstance(test, dict):
            is_number = states.get(name, "").isdigit()
            return is_number and in_bounds({end: int(limit) for end, limit in test.items()}, int(states[name]))
        return states.get(name) == str(test).lower()

    return all(matches(name, test) for name, test in wanted.items())


def block_matches(predicate: Json, level: Level, position: BlockPos, context: Context) -> bool:
    block, entity, resources = level.block(position), level.block_entities.get(position), context.world.resources
    components = {key: predicate[key] for key in ("components", "predicates") if predicate.get(key)}
    return (
        resources.is_in("block", block.id, predicate.get("blocks", block.id))
        and _states_match(predicate.get("state", {}), dict(block.states))
        and (
            "nbt" not in predicate
            or nbt.matches(items.data_pattern(nbt.from_json(predicate["nbt"])), level.block_data(position))
        )
        and (
            not components
            or (
                entity is not None
                and items.satisfies(_as_stack(block_components.collect(entity)), components, resources)
            )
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
