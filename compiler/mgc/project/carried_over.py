"""Picks the JSON that a dormant pack still offers, because the world refers to it and would suffer without it."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from mgc.backend.files import Files, as_json
from mgc.minecraft.releases.names import qualified
from mgc.minecraft.releases.versions import REMOVED_SOUND, V26_3, Version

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

    Every release from `version` to the previewed one reads them. Vanilla's own ids stay known anyway, and
    those under `mgc/` mark nothing that lasts.
    """
    kept = Files()
    for path, kind, name in resources(files):
        if kind not in (*_ON_ITEMS, "advancement", "enchantment") or re.match(r"minecraft:|[^:]+:mgc/", name):
            continue
        if kind == "trim_material" and version < V26_3:  # Its format changes there.
            continue
        with suppress(ValueError):  # `mgc check` reports a file that is not JSON.
            if value := _stand_in(kind, json.loads(files[path])):
                kept[path] = as_json(value)
    return kept


def _stand_in(kind: str, value: Any) -> Any:
    match kind, value:
        case "advancement", {"criteria": dict() as criteria}:
            grouping = {"requirements": value["requirements"]} if "requirements" in value else {}
            return {"criteria": {name: {"trigger": "minecraft:impossible"} for name in criteria}, **grouping}
        case "enchantment", {"description": description, "max_level": level}:
            free = {"base": 0, "per_level_above_first": 0}
            costs = {"weight": 1, "anvil_cost": 0, "min_cost": free, "max_cost": free}
            return {"description": description, "max_level": level, "supported_items": [], "slots": [], **costs}
        case _, {"sound_event": str(sound)} if qualified(sound) == REMOVED_SOUND:
            return value | {"sound_event": {"sound_id": REMOVED_SOUND}}  # In this form it need not be in the registry.
    return value if kind in _ON_ITEMS else None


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
