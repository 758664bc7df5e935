"""Checks the data that commands write to and read from entities and blocks."""

from collections.abc import Iterator
from dataclasses import replace

from mgc.minecraft.commands.syntax import BlockArgument, Named, Selector
from mgc.minecraft.nbt import Byte
from mgc.minecraft.nbt.paths import Key, NbtPath, Root
from mgc.minecraft.nbt.snbt_reader import parse_uuid
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.schemas import Fault, Path, Report, Schemas, unknown_key

PLAYER = "minecraft:player"


def entity_kind(target: Selector | Named, executor: str | None) -> str | None:
    """The type of whatever a target finds, if it can be told."""
    if isinstance(target, Named):
        return PLAYER if parse_uuid(target.name) is None else None
    kind: str | None = target.get("type")
    if target.finds_only_players:
        return PLAYER
    return kind if kind and not kind.startswith("#") else executor if target.kind == "s" else None


def check_data(schemas: Schemas, nodes: list[int], data: dict[str, object], *, partial: bool) -> Report:
    """Each key by itself, so that data for an entity of unknown type passes if any type has the key."""
    report = Report()
    for key, value in data.items():
        found, fault = follow_key(schemas, nodes, key)
        if fault:
            report.faults.append(fault)
        elif found and key != "id":
            inner = schemas.check(found, value, is_nbt=True, partial=partial)
            report.faults += (replace(fault, path=(key, *fault.path)) for fault in inner.faults)
            # A key such as `variant` means another registry for each type of entity.
            registries = {schemas.nodes[i][1] for i in schemas.members(found) if schemas.nodes[i][0] == "id"}
            report.mentions += inner.mentions if len(registries) < 2 else ()
    return report


def never_matching(schemas: Schemas, nodes: list[int], pattern: dict[str, object], path: Path = ()) -> Report:
    """A test compares with what the game saved, where flags are bytes and ids have their namespace."""
    report = Report()
    for key, value in pattern.items():
        found, _ = follow_key(schemas, nodes, key)
        kinds = {schemas.nodes[index][0] for index in schemas.members(found)}
        if kinds == {"bool"} and isinstance(value, int) and not isinstance(value, Byte):
            report.faults.append(Fault((*path, key), "this can never match", f"Write `{value:d}b`."))
        elif kinds == {"id"} and isinstance(value, str) and value and ":" not in value:
            report.faults.append(Fault((*path, key), "this can never match", f'Write `"minecraft:{value}"`.'))
        elif isinstance(value, dict):
            report.absorb(never_matching(schemas, found, value, (*path, key)))
        elif isinstance(value, list):
            elements = list(_elements(schemas, found))
            for index, item in enumerate(value):
                if isinstance(item, dict):
                    report.absorb(never_matching(schemas, elements, item, (*path, key, index)))
    return report


def check_block(schemas: Schemas, block: BlockArgument, *, partial: bool) -> Report:
    if block.data is None or block.id.startswith("#"):
        return Report()
    kind = tables.block_entity_kind(schemas.version, block.id)
    if kind is None:
        fault = Fault((), f"`{block.id}` holds no data", "Remove the `{…}`.", is_ignored=True)
        return Report([fault] if block.data else [])
    report = check_data(schemas, schemas.variant("block_entity", kind), block.data, partial=partial)
    if block.data.get("mode") != "LOAD":  # Any other structure block names a structure that it will make.
        report.mentions = [mention for mention in report.mentions if mention.registry != "structure"]
    return report


def follow(schemas: Schemas, nodes: list[int], path: NbtPath) -> tuple[list[int], Fault | None]:
    """The nodes that a path can lead to. There are none if it leads into data of any shape."""
    walked: tuple[str, ...] = ()
    for step in path.steps:
        nodes = schemas.members(nodes)
        if isinstance(step, Root):
            continue
        if any(schemas.nodes[index][0] == "any" for index in nodes):
            return [], None
        if not isinstance(step, Key):
            nodes = list(_elements(schemas, nodes))
            continue
        structs = [index for index in nodes if schemas.nodes[index][0] == "struct"]
        known = {key: None for index in structs for key in schemas.fields(index)}
        nodes = [schemas.fields(index)[step.name][0] for index in structs if step.name in schemas.fields(index)]
        nodes += [schemas.nodes[index][3][1] for index in structs if schemas.nodes[index][3] and not nodes]
        if not nodes:
            is_judged = not all(map(schemas.is_open, structs))
            return [], unknown_key(walked, step.name, known) if is_judged else None
        walked += (step.name,)
    return list(dict.fromkeys(nodes)), None


def follow_key(schemas: Schemas, nodes: list[int], key: str) -> tuple[list[int], Fault | None]:
    return follow(schemas, nodes, NbtPath(key, (Key(key),)))


def _elements(schemas: Schemas, nodes: list[int]) -> Iterator[int]:
    for kind, *details in (schemas.nodes[index] for index in schemas.members(nodes)):
        if kind == "list":
            yield details[0]
        elif kind == "tuple":
            yield from details[0]
