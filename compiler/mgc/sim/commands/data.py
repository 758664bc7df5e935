"""`data` and `compute`, and the stored data that other commands read and write."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import Stage
from mgc.minecraft.nbt import Compound, Float, Tag
from mgc.minecraft.nbt.paths import NbtPath, PathError
from mgc.sim.commands.registry import changed, command
from mgc.sim.data import numbers
from mgc.sim.data.predicates import Context
from mgc.sim.engine.source import Source
from mgc.sim.errors import CommandFailed
from mgc.sim.state import saved_data
from mgc.sim.state.geometry import middle
from mgc.sim.state.player import Player

_UNCHANGED = "Nothing changed. The specified properties already have these values"


@dataclass(slots=True)
class Holder:
    """Something with data. Storage hands out the data itself, and the others a copy."""

    read: Callable[[Sequence[str]], Compound]
    write: Callable[[Compound], None]


def holder_of(source: Source, kind: str, target: Any) -> Holder:
    world = source.world
    if kind == "storage":
        return Holder(lambda _keys: world.storage.get(target, {}), lambda data: world.storage.__setitem__(target, data))
    if kind == "block":
        level, position = source.level, source.loaded_block(target)
        if position not in level.block_entities:
            raise CommandFailed("The target block is not a block entity")
        block = level.block_entities[position]
        return Holder(
            lambda keys: level.read_block_data(position, keys),
            lambda data: block.load(saved_data.accepted(world, "block_entity", block.kind, data, block.save())),
        )
    entity = source.one_entity(target)

    def write(data: Compound) -> None:
        if isinstance(entity, Player):
            raise CommandFailed("Unable to modify player data")
        world.cost.entity_writes += 1
        entity.load(saved_data.accepted(world, "entity", entity.kind, data, entity.save()))

    return Holder(entity.read_data, write)


def found_at(source: Source, kind: str, target: Any, path: NbtPath | None) -> list[Tag]:
    if kind == "storage":
        data = source.world.storage.get(target, {})
    else:
        data = holder_of(source, kind, target).read(path.top_keys() if path else ())
    return path.get(data) if path else [data]


def _some(source: Source, kind: str, target: Any, path: NbtPath | None) -> list[Tag]:
    found = found_at(source, kind, target, path)
    if not found:
        raise CommandFailed(f"Found no elements matching {path and path.text}")
    return found


def _single(source: Source, kind: str, target: Any, path: NbtPath | None) -> Tag:
    first, *others = _some(source, kind, target, path)
    if others:
        raise CommandFailed("This argument accepts a single NBT value")
    return first


def function_arguments(stage: Stage) -> Callable[[Source], Compound | None]:
    if "with" not in stage.words:
        given: Compound | None = stage.get("arguments")
        return lambda _source: given

    def read(source: Source) -> Compound:
        arguments = _single(source, stage.words[2], stage["source"], stage.get("path"))
        if type(arguments) is not dict:
            raise CommandFailed("Invalid argument type, expected Compound")
        return arguments

    return read


def edit(holder: Holder, change: Callable[[Compound], int]) -> int:
    data = holder.read(())
    try:
        count = changed(change(data), _UNCHANGED)
    except PathError as error:
        raise CommandFailed(str(error)) from None
    holder.write(data)
    return count


@command("data get")
def _get(source: Source, stage: Stage) -> int:
    tag = _single(source, stage.words[2], stage["target"], stage.get("path"))
    if source.feedback:
        source.say(nbt.to_snbt(tag))
    if "path" not in stage.values:
        return 1
    if isinstance(tag, int | float):
        return nbt.floored(float(tag) * stage.get("scale", 1))
    if "scale" in stage.values:
        raise CommandFailed(f"Can't get {stage['path'].text}; only numeric tags are allowed")
    return len(nbt.utf16(tag)) // 2 if isinstance(tag, str) else len(tag)


def _merge_into(target: Tag, addition: Compound) -> int:
    if type(target) is not dict:
        raise CommandFailed(f"Expected an object, got: {nbt.to_snbt(target)}")
    before = nbt.copy(target)
    return not nbt.equal(before, nbt.merge(target, addition))


@command("data merge")
def _merge(source: Source, stage: Stage) -> int:
    return int(edit(holder_of(source, stage.words[2], stage["target"]), lambda data: _merge_into(data, stage["nbt"])))


@command("data remove")
def _remove(source: Source, stage: Stage) -> int:
    return edit(holder_of(source, stage.words[2], stage["target"]), stage["path"].remove)


@command("data modify")
def _modify(source: Source, stage: Stage) -> int:
    values, path, operation = _new_values(source, stage), stage["targetPath"], stage.words[3]
    holder = holder_of(source, stage.words[2], stage["target"])
    if operation == "set":
        return edit(holder, lambda data: path.set(data, values[-1]))
    if operation != "merge":
        index = stage.get("index", 0 if operation == "prepend" else -1)
        return edit(holder, lambda data: path.insert(data, index, values))
    combined: Compound = {}
    for value in values:
        if type(value) is not dict:
            raise CommandFailed(f"Expected an object, got: {nbt.to_snbt(value)}")
        nbt.merge(combined, value)
    return edit(holder, lambda data: sum(_merge_into(target, combined) for target in path.create(data, dict)))


def _new_values(source: Source, stage: Stage) -> list[Tag]:
    origin = stage.words[4]
    if origin == "value":
        return [stage["value"]]
    if origin == "compute":
        result = _computed(source, stage)
        return [Float(result) if "float" in stage.words else result]
    found = _some(source, stage.words[5], stage["source"], stage.get("sourcePath"))
    return found if origin == "from" else [_substring(tag, stage.get("start", 0), stage.get("end")) for tag in found]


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
