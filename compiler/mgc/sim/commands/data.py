"""`data` and `compute`, and the stored data that other commands read and write."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import Stage
from mgc.minecraft.nbt import Compound, Float, Tag
from mgc.minecraft.nbt.paths import NbtPath, PathError
from mgc.sim.commands.registry import Action, command, compiled
from mgc.sim.data import numbers
from mgc.sim.data.predicates import Context
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed
from mgc.sim.limits import small_enough
from mgc.sim.state import saved_data
from mgc.sim.state.geometry import middle
from mgc.sim.state.player import Player

_UNCHANGED = "Nothing changed. The specified properties already have these values"


@dataclass(slots=True)
class _Copied:
    """The data of a block or an entity, which hands out a copy."""

    read: Callable[[Sequence[str]], Compound]
    write: Callable[[Compound], None]


type Holder = _Copied | tuple[dict[str, Compound], str]
"""Something with data. For storage it is all the world's, and a name in that."""


def holder_of(source: Source, kind: str, target: Any) -> Holder:
    if kind != "storage":
        return _copied(source, kind, target)
    source.world.cost.storage_uses += 1
    return source.world.storage, target


def _copied(source: Source, kind: str, target: Any) -> _Copied:
    world = source.world
    if kind == "block":
        level, position = source.level, source.loaded_block(target)
        if position not in level.block_entities:
            raise CommandFailed("The target block is not a block entity")
        block = level.block_entities[position]
        return _Copied(
            lambda keys: level.read_block_data(position, keys),
            lambda data: block.load(saved_data.accepted(world, "block_entity", block.kind, data, block.save())),
        )
    entity = source.one_entity(target)

    def write(data: Compound) -> None:
        if isinstance(entity, Player):
            raise CommandFailed("Unable to modify player data")
        world.cost.entity_writes += 1
        entity.load(saved_data.accepted(world, "entity", entity.kind, data, entity.save()))

    return _Copied(entity.read_data, write)


def found_at(source: Source, kind: str, target: Any, path: NbtPath | None) -> list[Tag]:
    if kind == "storage":
        data = source.world.storage.get(target, {})
    else:
        data = _copied(source, kind, target).read(path.top_keys() if path else ())
    return path.get(data) if path else [data]


def _some(source: Source, kind: str, target: Any, path: NbtPath | None) -> list[Tag]:
    found = found_at(source, kind, target, path)
    if not found:
        raise CommandFailed(f"Found no elements matching {path and path.text}")
    return found


def _single(source: Source, kind: str, target: Any, path: NbtPath | None) -> Tag:
    found = _some(source, kind, target, path)
    if len(found) > 1:
        raise CommandFailed("This argument accepts a single NBT value")
    return found[0]


def function_arguments(stage: Stage) -> Callable[[Source], Compound | None]:
    if "with" not in stage.words:
        given: Compound | None = stage.get("arguments")
        return lambda _source: given
    kind, holder, path = stage.words[2], stage["source"], stage.get("path")

    def read(source: Source) -> Compound:
        found = path.get(source.world.storage.get(holder, {})) if path and kind == "storage" else []
        arguments = found[0] if len(found) == 1 else _single(source, kind, holder, path)
        if type(arguments) is not dict:
            raise CommandFailed("Invalid argument type, expected Compound")
        return arguments

    return read


def edit[*Details](holder: Holder, change: Callable[[Compound, *Details], int], *details: *Details) -> int:
    if not (count := try_to_edit(holder, change, *details)):
        raise CommandFailed(_UNCHANGED)
    return count


def try_to_edit[*Details](holder: Holder, change: Callable[[Compound, *Details], int], *details: *Details) -> int:
    """It gives 0 if nothing changes, which is too common to raise an exception for where nobody is told."""
    data = holder[0].get(holder[1], {}) if isinstance(holder, tuple) else holder.read(())
    try:
        count = change(data, *details)
    except PathError as error:
        raise CommandFailed(str(error)) from None
    if not count:
        return 0
    if isinstance(holder, tuple):
        holder[0][holder[1]] = data
    else:
        holder.write(data)
    return count


@compiled("data get")
def _get(stage: Stage) -> Action:
    kind, target, path, scale = stage.words[2], stage["target"], stage.get("path"), stage.get("scale")

    def run(source: Source) -> int:
        source.world.cost.storage_uses += kind == "storage"
        tag = _single(source, kind, target, path)
        if source.feedback:
            source.say(nbt.to_snbt(tag))
        if path is None:
            return 1
        if isinstance(tag, (int, float)):
            return nbt.floored(float(tag) * (1 if scale is None else scale))
        if scale is not None:
            raise CommandFailed(f"Can't get {path.text}; only numeric tags are allowed")
        return len(nbt.utf16(tag)) // 2 if isinstance(tag, str) else len(tag)

    return run


def _merge_into(target: Tag, addition: Compound) -> int:
    if type(target) is not dict:
        raise CommandFailed(f"Expected an object, got: {nbt.to_snbt(target)}")
    before = nbt.copy(target)
    return not nbt.equal(before, nbt.merge(target, addition))


@command("data merge")
def _merge(source: Source, stage: Stage) -> int:
    return int(edit(holder_of(source, stage.words[2], stage["target"]), _merge_into, stage["nbt"]))


@compiled("data remove")
def _remove(stage: Stage) -> Action:
    kind, target, path = stage.words[2], stage["target"], stage["path"]
    return lambda source: edit(holder_of(source, kind, target), path.remove)


@compiled("data modify")
def _modify(stage: Stage) -> Action:
    (kind, operation), target, path = stage.words[2:4], stage["target"], stage["targetPath"]
    new_values, index = _value_finder(stage), stage.get("index", 0 if operation == "prepend" else -1)

    def set_in_storage(source: Source) -> int:
        if not (count := try_to_edit(holder_of(source, kind, target), path.set, new_values(source)[-1])):
            raise CommandFailed(_UNCHANGED)
        return count

    def run(source: Source) -> int:
        values, holder = new_values(source), holder_of(source, kind, target)
        if operation == "set":
            return edit(holder, path.set, values[-1])
        if operation == "merge":
            return edit(holder, _merge_at, path, _combined(values))
        return edit(holder, path.insert, index, values)

    return set_in_storage if (kind, operation) == ("storage", "set") else run


def _combined(values: list[Tag]) -> Compound:
    combined: Compound = {}
    for value in values:
        if type(value) is not dict:
            raise CommandFailed(f"Expected an object, got: {nbt.to_snbt(value)}")
        nbt.merge(combined, value)
    return combined


def _merge_at(data: Compound, path: NbtPath, addition: Compound) -> int:
    return sum(_merge_into(target, addition) for target in path.create(data, dict))


def _value_finder(stage: Stage) -> Callable[[Source], list[Tag]]:
    origin = stage.words[4]
    if origin == "value":
        values = [stage["value"]]
        return lambda _source: values
    if origin == "compute":
        return lambda source: [Float(_computed(source, stage)) if "float" in stage.words else _computed(source, stage)]
    kind, holder, path = stage.words[5], stage["source"], stage.get("sourcePath")
    if origin == "from":
        return lambda source: small_enough(_some(source, kind, holder, path))
    start, end = stage.get("start", 0), stage.get("end")
    return lambda source: [_substring(tag, start, end) for tag in _some(source, kind, holder, path)]


def _substring(tag: Tag, start: int, end: int | None) -> str:
    if isinstance(tag, list | dict):
        raise CommandFailed(f"Expected a value, got: {nbt.to_snbt(tag)}")
    units = nbt.utf16(tag if isinstance(tag, str) else nbt.to_snbt(tag))
    length = len(units) // 2
    first, last = (index + length * (index < 0) for index in (start, length if end is None else end))
    if not 0 <= first <= last <= length:
        raise CommandFailed(f"Invalid substring indices: {first} to {last}")
    return nbt.from_utf16(units[2 * first : 2 * last])


def _computed(source: Source, stage: Stage) -> float:
    context = Context.of(source)
    if "computeTarget" in stage.values:
        context.entities["target_entity"] = source.one_entity(stage["computeTarget"])
    if "computePos" in stage.values:
        context.block = source.loaded_block(stage["computePos"])
        context.origin = middle(context.block)
    try:
        return (numbers.decimal if "float" in stage.words else numbers.whole)(stage["provider"], context)
    except ArithmeticError as error:
        raise CommandFailed(f"The value cannot be computed: {error}") from None


@command("compute")
def _compute(source: Source, stage: Stage) -> int:
    result = _computed(source, stage)
    return (
        nbt.floored(nbt.float32(result * nbt.float32(stage.get("scale", 1)))) if "float" in stage.words else int(result)
    )
