"""Works out what the game keeps of the data that a command gives to an entity or a block."""

from typing import TYPE_CHECKING

from mgc.minecraft import nbt
from mgc.minecraft.nbt import Byte, Compound, Tag
from mgc.minecraft.nbt.paths import Elements, NbtPath
from mgc.minecraft.releases.schemas import Fault, Path, Schemas, schemas_for
from mgc.minecraft.rules import data_rules
from mgc.sim.errors import PackError

if TYPE_CHECKING:
    from mgc.sim.state.world import World

_ALWAYS_READ = ("id", "x", "y", "z")


def accepted(world: World, root: str, kind: str, data: Compound, before: Compound | None = None) -> Compound:
    """Without the parts that `kind` does not read or cannot decode. What is as it was `before` is not looked at."""
    schemas, kept = schemas_for(world.version), {}
    nodes = schemas.variant(root, kind)
    for key, value in data.items():
        if key in _ALWAYS_READ or (before is not None and nbt.equal(value, before.get(key))):
            kept[key] = value
            continue
        part = nbt.copy({key: value})
        while fault := _first_fault(schemas, nodes, part):
            if not fault.is_ignored:
                world.report_error(
                    PackError(f"the game drops `{fault.place}` from the data of {kind}: {fault.message}")
                )
            _drop(part, fault.path)
        kept |= _as_saved(schemas, nodes, part)
    return kept


def _first_fault(schemas: Schemas, nodes: list[int], data: Compound) -> Fault | None:
    """The game clamps most numbers that the schemas give a range."""
    faults = data_rules.check_data(schemas, nodes, data, partial=False).faults
    return next((f for f in faults if f.code != "range" and (f.code == "schema" or not f.is_ignored)), None)


def _drop(data: Tag, path: Path) -> None:
    """The game keeps the rest. What is left without a part that it needs goes in its turn."""
    for step in path[:-1]:
        data = data[step]
    del data[path[-1]]


def _as_saved(schemas: Schemas, nodes: list[int], value: Tag) -> Tag:
    """Flags become bytes, and unknown keys go."""
    if not nodes:
        return value
    if isinstance(value, int | float):
        is_flag = all(schemas.nodes[index][0] == "bool" for index in schemas.members(nodes))
        return Byte(value != 0) if is_flag else value
    if type(value) is list:
        inner, _ = data_rules.follow(schemas, nodes, NbtPath("[]", (Elements(),)))
        return [_as_saved(schemas, inner, item) for item in value]
    if isinstance(value, dict):
        found = {key: data_rules.follow_key(schemas, nodes, key) for key in value}
        # Inside `components`, a key may lack its namespace or start with `!`.
        return {
            key: value[key] if key == "components" else _as_saved(schemas, inner, value[key])
            for key, (inner, fault) in found.items()
            if not fault
        }
    return value
