"""The ids, block states and other figures of each release. compiler/scripts/generate_tables.py writes the data."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from mgc.minecraft.names import qualified
from mgc.minecraft.versions import Version


@cache
def data(name: str) -> dict[str, Any]:
    found: dict[str, Any] = json.loads((files("mgc.minecraft") / "data" / f"{name}.json").read_bytes())
    return found


@cache
def registry(version: Version, name: str) -> frozenset[str] | None:
    """The vanilla ids of a registry, with their namespace. A registry's tags are under `tag/<name>`."""
    ids = data(version.name)["registries"].get(name)
    return None if ids is None else frozenset(f"minecraft:{entry}" for entry in ids.split())


@cache
def block_states(version: Version, block: str) -> dict[str, list[str]]:
    """The values of each of a block's properties, with the default first."""
    spelled = data(version.name)["block_states"].get(block.removeprefix("minecraft:"), "")
    return {name: values.split("|") for name, _, values in (part.partition("=") for part in spelled.split())}


@cache
def properties(version: Version, section: str) -> dict[str, Any]:
    """Figures by namespaced id."""
    return {qualified(name): value for name, value in data("properties")[section].items()}


def vanilla_tag(version: Version, registry_name: str, tag: str) -> list[Any] | None:
    entries = data("properties")["tags"].get(f"{registry_name}/{tag.removeprefix('minecraft:')}")
    return None if entries is None else [{"id": qualified(entry), "required": False} for entry in entries.split()]
