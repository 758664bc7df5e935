"""The subcommands of `execute`."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import partial

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import Stage
from mgc.minecraft.nbt import Byte, Float, Long, Short
from mgc.minecraft.releases.slots import BODY, MAINHAND, OFFHAND, SADDLE
from mgc.sim.commands import blocks, data, inventory, server, teams
from mgc.sim.commands.entities import anchor_of
from mgc.sim.commands.registry import Action, compiled
from mgc.sim.data import predicates
from mgc.sim.engine.selectors import finder, fixed_holder, holder_finder, limits
from mgc.sim.engine.source import Callback, EntityArgument, Source
from mgc.sim.errors import CommandFailed, NotModelled
from mgc.sim.state import items
from mgc.sim.state.entities import Entity, uuid_of
from mgc.sim.state.geometry import Vec, facing
from mgc.sim.state.level import BlockState
from mgc.sim.state.living import Living
from mgc.sim.state.player import Player

type Modifier = Callable[[Source], Sequence[Source]]
type Test = Callable[[Source], int]
"""How many things match."""

ATTACKER_MEMORY = 100
_LURES = {"pig": "minecraft:carrot_on_a_stick", "strider": "minecraft:warped_fungus_on_a_stick"}
_RELATIONS: dict[str, Callable[[float, float], bool]]
_RELATIONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
_INTEGERS: dict[str, type[int]] = {"byte": Byte, "short": Short, "long": Long}
_HEIGHTMAPS: dict[str, Callable[[BlockState], bool]] = {
    "world_surface": lambda block: not block.is_air,
    "ocean_floor": lambda block: block.is_solid,
    "motion_blocking": lambda block: block.is_solid or bool(block.fluid),
    "motion_blocking_no_leaves": lambda block: (block.is_solid or bool(block.fluid)) and "leaves" not in block.id,
}


def find_modifier(stage: Stage) -> Modifier:
    match stage.words[1:]:
        case ("if" | "unless" as keyword, *_):
            test, wanted = find_test(stage, stage.words[2:]), keyword == "if"
            return lambda source: (source,) if (test(source) > 0) == wanted else ()
        case ("store", *_):
            return _store(stage)
        case ("on", relation):
            return lambda source: [
                _as(source, entity) for entity in _related(source.entity, relation) if not entity.removed
            ]
        case ("summon",):
            return lambda source: (_as(source, source.world.summon(stage["entity"], source.level, source.position)),)
        case ("as",):
            find = finder(stage["targets"])
            return lambda source: [_as(source, entity) for entity in find(source)]
    if "targets" in stage.values:
        targets = finder(stage["targets"])
        if stage.words[1] == "at":
            return lambda source: [_at(source, entity) for entity in targets(source)]
        return lambda source: [_from_entity(source, stage, entity) for entity in targets(source)]
    return lambda source: (_moved(source, stage),)


def _as(source: Source, entity: Entity) -> Source:
    changed = source.copy()
    changed.entity = entity
    return changed


def _at(source: Source, entity: Entity) -> Source:
    changed = source.copy()
    changed.level, changed.position, changed.rotation = entity.level, entity.position, entity.rotation
    return changed


def _from_entity(source: Source, stage: Stage, entity: Entity) -> Source:
    changed = source.copy()
    match stage.words[1]:
        case "positioned":
            changed.position = entity.position
        case "rotated":
            changed.rotation = entity.rotation
        case "facing":
            changed.rotation = facing(source.anchor, anchor_of(entity, stage["anchor"]))
    return changed


def _moved(source: Source, stage: Stage) -> Source:
    changed, (x, y, z) = source.copy(), source.position
    match stage.words[1:]:
        case ("positioned",):
            changed.position, changed.at_eyes = source.position_of(stage["pos"], centred=True), False
        case ("positioned", "over"):
            if not source.level.has_blocks(source.position.block):
                raise CommandFailed("That position is not loaded")
            changed.position = Vec(
                x, source.level.height(math.floor(x), math.floor(z), _HEIGHTMAPS[stage["heightmap"]]), z
            )
        case ("rotated",):
            changed.rotation = source.rotation_of(stage["rot"])
        case ("facing",):
            changed.rotation = facing(source.anchor, source.position_of(stage["pos"], centred=True))
        case ("align",):
            axes = zip("xyz", source.position, strict=True)
            changed.position = Vec(
                *(float(math.floor(value)) if axis in stage["axes"] else value for axis, value in axes)
            )
        case ("anchored",):
            changed.at_eyes = stage["anchor"] == "eyes"
        case ("in",):
            changed.level = source.world.level(stage["dimension"])
            scale = source.level.scale / changed.level.scale
            changed.position = Vec(x * scale, y, z * scale)
        case _:
            raise NotModelled(f"`{' '.join(stage.words)}`")
    return changed


def _related(entity: Entity | None, relation: str) -> list[Entity]:
    if entity is None:
        return []
    if relation in ("passengers", "vehicle"):
        return entity.passengers if relation == "passengers" else [entity.vehicle] if entity.vehicle else []
    if relation == "attacker" and isinstance(entity, Living):
        attacker, then = entity.attacker or (None, 0)
        return [attacker] if attacker and attacker.alive and entity.age - then <= ATTACKER_MEMORY else []
    if entity.short_kind == "interaction" and relation in ("attacker", "target"):
        reference = entity.data.get("attack" if relation == "attacker" else "interaction", {}).get("player")
    elif relation in ("origin", "owner"):
        has_an_origin = not isinstance(entity, Living) or entity.short_kind == "vex"
        return [entity.owner] if entity.owner and has_an_origin == (relation == "origin") else []
    elif relation == "controller":
        return [rider for rider in entity.passengers[:1] if _steers(rider, entity)]
    elif relation == "leasher":
        leash = entity.data.get("leash", {})
        if not isinstance(leash, dict):
            raise NotModelled("the knot that a lead is tied to")
        reference = leash.get("UUID")
    else:
        return []  # No mob has a target here.
    found = entity.world.entities.get(uuid_of(reference) or -1)
    return [found] if found and found.loaded else []


def _steers(rider: Entity, vehicle: Entity) -> bool:
    if not isinstance(rider, Living) or not isinstance(vehicle, Living):
        return isinstance(rider, Living) and vehicle.kind.endswith(("_boat", "_raft"))
    if not isinstance(rider, Player):
        are_mobs = not {rider.short_kind, vehicle.short_kind} & {"armor_stand", "mannequin"}
        can_steer = not rider.world.resources.is_in("entity_type", rider.kind, "#non_controlling_rider")
        return are_mobs and can_steer and not vehicle.data.get("NoAI")
    lure, held = _LURES.get(vehicle.short_kind), (rider.item_in(hand) for hand in (MAINHAND, OFFHAND))
    has_lure = lure is None or any(stack and stack.id == lure for stack in held)
    return has_lure and vehicle.item_in(BODY if vehicle.short_kind == "happy_ghast" else SADDLE) is not None


def find_writer(stage: Stage) -> Callable[[Source], Callback]:
    """For `store`. It finds the place before the command runs, and gives what then writes there."""
    return _score_writer(stage) if stage.words[3] == "score" else _other_writer(stage)


def _store(stage: Stage) -> Modifier:
    prepare = find_writer(stage)

    def attach(source: Source) -> Sequence[Source]:
        changed = source.copy()
        changed.callbacks = (*source.callbacks, prepare(source))
        return (changed,)

    return attach


def _score_writer(stage: Stage) -> Callable[[Source], Callback]:
    holders, objective, takes_result = holder_finder(stage["targets"]), stage["objective"], stage.words[2] == "result"

    def prepare(source: Source) -> Callback:
        names, scores = holders(source), source.world.scoreboard.writable[objective]
        return partial(_write_scores, scores, names, takes_result)

    return prepare


def _write_scores(scores: dict[str, int], names: list[str], takes_result: bool, success: bool, result: int) -> None:
    value = int(result if takes_result else success)
    for name in names:
        scores[name] = value if -(2**31) <= value < 2**31 else nbt.wrapped(value)


def _other_writer(stage: Stage) -> Callable[[Source], Callback]:
    what, kind, form = stage.words[2:5]
    target, path, scale = stage.get("target"), stage.get("path"), stage.get("scale")

    def prepare_bar(source: Source) -> Callback:
        bar = teams.boss_bar(source, stage)
        return lambda success, result: setattr(bar, form, result if what == "result" else int(success))

    def write(holder: data.Holder, success: bool, result: int) -> None:
        tag = _number_tag(form, float(result if what == "result" else success) * scale)
        try:
            data.try_to_edit(holder, path.set, tag)
        except CommandFailed:
            return

    def prepare_data(source: Source) -> Callback:
        return partial(write, data.holder_of(source, kind, target))

    return prepare_bar if kind == "bossbar" else prepare_data


def _number_tag(form: str, value: float) -> nbt.Tag:
    if form == "int":
        return nbt.truncated(value)
    if form in _INTEGERS:
        return nbt.narrowed(_INTEGERS[form], nbt.truncated(value, 64 if form == "long" else 32))
    return Float(nbt.float32(value)) if form == "float" else value


@compiled("execute if", "execute unless")
def _final_test(stage: Stage) -> Action:
    test, wanted = find_test(stage, stage.words[2:]), stage.words[1] == "if"

    def run(source: Source) -> int:
        count = test(source)
        if (count > 0) != wanted:
            raise CommandFailed("Test failed")
        return int(count) if wanted else 1

    return run


def find_test(stage: Stage, words: tuple[str, ...]) -> Test:
    """`words` are those after `if` or `unless`."""
    if words[0] == "score":
        return _score_test(stage, words[1])
    if words[0] == "entity":
        find = finder(stage["entities"])
        return lambda source: len(find(source))
    if words[0] == "data":
        kind, holder, path = words[1], stage["source"], stage["path"]
        return lambda source: len(data.found_at(source, kind, holder, path))
    return lambda source: _count(source, stage, words)


def score_range(stage: Stage) -> tuple[str, str, float, float] | None:
    """The objective, the holder and the limits, if it tests a score that is no entity's against a range."""
    if stage.words[2:] == ("score", "matches") and (name := fixed_holder(stage["target"])):
        return stage["targetObjective"], name, *limits(stage["range"])
    return None


def _score_test(stage: Stage, relation: str) -> Test:
    def reader(target: EntityArgument, objective: str) -> Callable[[Source], int | None]:
        if name := fixed_holder(target):
            return lambda source: source.world.scoreboard.readable[objective].get(name)
        holders = holder_finder(target, wildcard=False)
        return lambda source: source.world.scoreboard.readable[objective].get(holders(source)[0])

    name, objective = fixed_holder(stage["target"]), stage["targetObjective"]
    left = reader(stage["target"], objective)
    if relation == "matches":
        low, high = limits(stage["range"])
        if name:  # By far the commonest test. An unset score is in no range, and neither is NaN.
            return lambda source: low <= source.world.scoreboard.readable[objective].get(name, math.nan) <= high
        return lambda source: (value := left(source)) is not None and low <= value <= high
    other, other_objective = fixed_holder(stage["source"]), stage["sourceObjective"]
    right, compare = reader(stage["source"], other_objective), _RELATIONS[relation]

    def test_one_pair(source: Source) -> int:
        readable = source.world.scoreboard.readable
        return compare(readable[objective].get(name, math.nan), readable[other_objective].get(other, math.nan))

    def test(source: Source) -> int:
        first, second = left(source), right(source)
        return first is not None and second is not None and compare(first, second)

    return test_one_pair if name and other else test


def _count(source: Source, stage: Stage, words: tuple[str, ...]) -> int:
    world, level = source.world, source.level
    match words:
        case ("predicate",):
            return predicates.holds(stage["predicate"], predicates.Context.of(source))
        case ("block",):
            return blocks.matches(source, source.loaded_block(stage["pos"]), stage["block"])
        case ("blocks", mode):
            return blocks.count_same(source, stage, masked=mode == "masked")
        case ("items", kind):
            stacks = [
                slot.get() for slot in inventory.slots_named(source, kind, stage.arguments[0].value, stage["slots"])
            ]
            return sum(
                stack.count
                for stack in stacks
                if stack and items.passes(stack, stage["item_predicate"], world.resources)
            )
        case ("slots", kind):
            return len(inventory.slots_named(source, kind, stage["source"], stage["slots"]))
        case ("dimension",):
            return level is world.level(stage["dimension"])
        case ("loaded",):
            return level.ticks_entities(source.position_of(stage["pos"]).chunk)
        case ("biome",):
            biome = world.biome_at(level, source.loaded_block(stage["pos"]))
            return world.resources.is_in("worldgen/biome", biome, stage["biome"])
        case ("stopwatch",):
            return bool(stage["range"].holds(server.stopwatch_seconds(world, stage["id"])))
    raise NotModelled(f"the condition `{' '.join(words)}`")
