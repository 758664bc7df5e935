"""The ids, block states and other figures of each release. compiler/scripts/generate_tables.py writes the data."""

import heapq
import json
import re
from collections.abc import Callable, Collection
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from mgc.base.diagnostics import did_you_mean
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.renames import renamed
from mgc.minecraft.releases.versions import V26_1, VERSIONS, Version

BUILT_IN_REGISTRIES = (
    *("item", "block", "entity_type", "block_entity_type", "fluid", "mob_effect", "potion", "attribute"),
    *("particle_type", "data_component_type", "custom_stat", "stat_type", "game_event", "game_rule"),
    *("villager_profession", "villager_type", "point_of_interest_type"),
)
"""No data pack can add to these."""
_MOST_COMPARED = 20


@cache
def data(name: str) -> dict[str, Any]:
    found: dict[str, Any] = json.loads((Path(__file__).parents[1] / "data" / f"{name}.json").read_bytes())
    return found


@cache
def registry(version: Version, name: str) -> frozenset[str] | None:
    """The vanilla ids of a registry, with their namespace. A registry's tags are under `tag/<name>`."""
    ids = data(version.name)["registries"].get(name)
    return None if ids is None else frozenset(f"minecraft:{entry}" for entry in ids.split())


def unknown_id(version: Version, kind: str, name: str, others: Collection[str] = ()) -> tuple[str, str] | None:
    """A message and a hint, if an id is neither vanilla's nor among `others`."""
    if name in (registry(version, kind) or ()) or name in others:
        return None
    message, hint = describe_unknown(version, kind, name, others)
    return message, hint()


def describe_unknown(
    version: Version, kind: str, name: str, others: Collection[str] = ()
) -> tuple[str, Callable[[], str]]:
    """A message, and what works out a hint. That is slow, and often nobody reads it."""
    message = f"unknown {kind.removeprefix('tag/').replace('_', ' ')}{' tag' * kind.startswith('tag/')} `{name}`"
    if releases := [other.name for other in VERSIONS.values() if name in (registry(other, kind) or ())]:
        return f"{message} on {version}", lambda: f"It exists on {', '.join(releases)}."

    def hint() -> str:
        short = name.removeprefix("minecraft:")
        choices = _likely(short, [e.removeprefix("minecraft:") for e in (*(registry(version, kind) or ()), *others)])
        is_renamed = qualified(renamed(short) or "") in (registry(version, kind) or ())
        return f"Did you mean `{renamed(short)}`?" if is_renamed else did_you_mean(short, choices)

    return message, hint


def _likely(name: str, choices: list[str]) -> list[str]:
    """A proper comparison with each of a large pack's ids would take longer than checking the pack."""
    pairs = set(pairwise(name))

    def likeness(other: str) -> tuple[float, str]:
        return len(pairs.intersection(pairwise(other))) / (len(name) + len(other)), other

    return heapq.nlargest(_MOST_COMPARED, choices, key=likeness)


@cache
def block_states(version: Version, block: str) -> dict[str, list[str]]:
    """The values of each of a block's properties, with the default first."""
    spelled = data(version.name)["block_states"].get(block.removeprefix("minecraft:"), "")
    return {name: values.split("|") for name, _, values in (part.partition("=") for part in spelled.split())}


@cache
def properties(version: Version, section: str) -> dict[str, Any]:
    """Figures by namespaced id. Those that only minecraft-data has are taken to be the same in every release."""
    entries = data(version.name).get(section) or data("properties")[section]
    return {qualified(name): value for name, value in entries.items()}


def vanilla_tag(version: Version, registry_name: str, tag: str) -> list[Any] | None:
    """Its entries are optional, as 1.21.11 borrows the tags of 26.1."""
    entries = data(version.name)["tags"].get(f"{registry_name}/{tag.removeprefix('minecraft:')}")
    return None if entries is None else [{"id": qualified(entry), "required": False} for entry in entries.split()]


@cache
def _loot_forms(version: Version) -> dict[str, str]:
    return {path: form for form, paths in data("loot")[max(version, V26_1).name].items() for path in paths.split()}


def vanilla_loot(version: Version, kind: str, name: str) -> Any:
    """One of vanilla's loot tables, or a predicate that they share, or None. 1.21.11 borrows those of 26.1."""
    form = _loot_forms(version).get(f"{kind}/{name.removeprefix('minecraft:')}")
    own_name = json.dumps(qualified(name.removeprefix("minecraft:").rpartition("/")[2]))
    return form and json.loads(json.dumps(data("loot")["forms"][form]).replace('"*"', own_name))


@cache
def vanilla_files(version: Version) -> dict[str, Any]:
    """Advancements, timelines, and recipes that smelt or are special, as `kind/path`. 1.21.11 borrows those of 26.1."""
    files: dict[str, Any] = {}
    for release, changes in data("files").items():
        files |= changes if VERSIONS[release] <= max(version, V26_1) else {}
    return {path: file for path, file in files.items() if file}


class Strength(NamedTuple):
    hardness: float
    """-1 for a block that cannot be mined."""
    resistance: float
    needs_tool: bool
    """Whether it drops nothing without the right one."""


@cache
def strength(block: str) -> Strength | None:
    figures = data("blocks")["blocks"].get(block.removeprefix("minecraft:"), [])[1:]
    return Strength(*figures) if figures else None


@cache
def collision_shape(block: str, states: tuple[tuple[str, str], ...]) -> tuple[tuple[float, ...], ...] | None:
    """The boxes that stop an entity, from the block's lowest corner. None for a block that the tables lack."""
    table, chosen, index = data("blocks"), dict(states), 0
    if (figures := table["blocks"].get(block.removeprefix("minecraft:"))) is None:
        return None
    deciding, shapes = table["layouts"][str(figures[0])]
    for name, values in deciding.items():
        index = index * len(values) + values.index(chosen[name])
    boxes = filter(None, table["shapes"][str(shapes[index])].split(","))
    return tuple(tuple(float(edge) / 16 for edge in box.split()) for box in boxes)


_BLOCK_ENTITY_FAMILIES = {
    "hanging_sign": "hanging_sign",
    "sign": "sign",
    "skull": "skull",
    "(?<!piston_)head": "skull",
    "banner": "banner",
    "command_block": "command_block",
    "shulker_box": "shulker_box",
    "bed": "bed",
    "copper_chest": "chest",
    "campfire": "campfire",
    "bee_nest": "beehive",
    "(?<!book)shelf": "shelf",
    "^spawner": "mob_spawner",
    "moving_piston": "piston",
    "suspicious_[a-z]+": "brushable_block",
    "copper_golem_statue": "copper_golem_statue",
}


@cache
def block_entity_kind(version: Version, block: str) -> str | None:
    name = block.removeprefix("minecraft:")
    kind = next((kind for ending, kind in _BLOCK_ENTITY_FAMILIES.items() if re.search(f"{ending}$", name)), None)
    kind = kind or (name if name != "piston" else None)
    return kind if f"minecraft:{kind}" in (registry(version, "block_entity_type") or ()) else None
