"""Picks the JSON that a dormant pack still offers, because the world refers to it and would suffer without it."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from mgc.backend.files import Files, as_json
from mgc.minecraft.packs import parse_json
from mgc.minecraft.releases.versions import LATEST, VERSIONS, Version

_JSON_FILE = re.compile(r"data/([^/]+)/((?:tags/)?(?:worldgen/)?[^/]+)/(.+)\.json")
_ON_ITEMS = ("banner_pattern", "instrument", "jukebox_song", "painting_variant", "trim_material", "trim_pattern")
"""Items and blocks name these, and they name no other file of a pack."""
_OF_TERRAIN = ("dimension_type", "timeline", "world_clock", "worldgen/", "tags/")
_QUOTED_ID = re.compile(rb'"(#?)(?:([a-z0-9_.-]+):)?([a-z0-9_./-]+)"')


def resources(files: Mapping[str, bytes]) -> Iterator[tuple[str, str, str]]:
    """Each JSON file's path, kind and id."""
    for path in files:
        if path.endswith(".json") and (found := _JSON_FILE.fullmatch(path)):
            yield path, found[2], f"{found[1]}:{found[3]}"


def stand_ins(files: Mapping[str, bytes], version: Version) -> Files:
    """The game drops an unknown id from a player's progress or an item for good. These keep the ids, and do nothing.

    Vanilla's own ids stay known anyway, and those under `mgc/` mark nothing that lasts.
    """
    kept = Files()
    for path, kind, name in resources(files):
        if kind not in (*_ON_ITEMS, "advancement", "enchantment") or re.match(r"minecraft:|[^:]+:mgc/", name):
            continue
        value = json.loads(files[path])
        if kind == "advancement":
            value = _unreachable(value)
        elif kind == "enchantment":
            value = _without_effect(value)
        if _loads_after(version, kind, value):
            kept[path] = as_json(value)
    return kept


def _unreachable(advancement: Any) -> Any:
    match advancement:
        case {"criteria": dict() as criteria}:
            grouping = {key: advancement[key] for key in ("requirements",) if key in advancement}
            return {"criteria": {name: {"trigger": "minecraft:impossible"} for name in criteria}, **grouping}
    return None


def _without_effect(enchantment: Any) -> Any:
    match enchantment:
        case {"description": description, "max_level": level}:
            free = {"base": 0, "per_level_above_first": 0}
            costs = {"weight": 1, "anvil_cost": 0, "min_cost": free, "max_cost": free}
            return {"description": description, "max_level": level, "supported_items": [], "slots": [], **costs}
    return None


def _loads_after(version: Version, kind: str, value: Any) -> bool:
    """The newest release stands for the previewed one, which reads these kinds alike."""
    from mgc.minecraft.rules.file_rules import resource_report

    later = [other for other in VERSIONS.values() if version < other] or [LATEST]
    return not any(resource_report(kind, parse_json(as_json(value)), other).refusal for other in later)


def terrain(files: Mapping[str, bytes]) -> Files:
    """The dimension types, and what they and the dimensions name.

    A world remembers its dimensions, but only the ids of their types, biomes and noises. Without those it cannot load,
    or loads with another height and loses blocks. With them it loads wherever their format still holds.
    """
    by_id: dict[str, list[str]] = {}
    pending: list[str] = []
    kept = Files()
    for path, kind, name in resources(files):
        if kind.startswith(_OF_TERRAIN) and kind != "tags/function":
            by_id.setdefault("#" * kind.startswith("tags/") + name, []).append(path)
        if kind in ("dimension", "dimension_type"):
            pending.append(path)
        if kind == "dimension_type":
            kept[path] = files[path]
    for path in pending:
        for mark, namespace, name in _QUOTED_ID.findall(files[path]):
            for named in by_id.pop((b"%b%b:%b" % (mark, namespace or b"minecraft", name)).decode(), ()):
                kept[named] = files[named]
                pending.append(named)
    return kept
