"""Lays a game out inside somebody else's pack, so that only the game goes dormant on another release.

A tag in an overlay would hide that pack's own entries. So every tag stays in `data/`, where the two are merged, and
a dormant game empties the functions that its tags name instead.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from mgc.backend.files import Files, as_json
from mgc.minecraft.packs import DORMANT
from mgc.project.build import BuiltPack
from mgc.project.carried_over import resources


@dataclass(frozen=True)
class Overlay:
    entry: dict[str, Any]
    """As pack.mcmeta lists it."""
    files: Mapping[str, bytes]


def base(pack: BuiltPack) -> Files:
    """What every release reads. `pack` is for one release."""
    own = pack.editions[0].files
    files = Files({path: contents for path, contents in pack.files.items() if path.startswith("data/")})
    for path, kind, name in resources(own):
        if kind.startswith("tags/"):
            tag = json.loads(own[path])
            if kind != "tags/function":  # What it names may be in an overlay.
                tag["values"] = [_optional(value) for value in tag.get("values", ())]
            elif name == "minecraft:load":
                tag["values"].append(_optional(f"{pack.namespace}:mgc/dormant/load"))
            files[path] = as_json(tag)
    return files


def overlays(pack: BuiltPack) -> Iterator[Overlay]:
    """Each range has a folder of its own, since beet keeps only one range for a folder."""
    for number, entry in enumerate(json.loads(pack.files["pack.mcmeta"])["overlays"]["entries"], 1):
        prefix = f"{entry['directory']}/"
        inside = {path.removeprefix(prefix): data for path, data in pack.files.items() if path.startswith(prefix)}
        files = {path: data for path, data in inside.items() if path.split("/")[2] != "tags"}
        if entry["directory"] == DORMANT:
            for path in _tagged_functions(pack.editions[0].files):
                files[path] = b"# Not on this release\n"
        if files:
            yield Overlay(entry | {"directory": f"{pack.namespace}-{number}-{prefix[:-1]}"}, files)


def _id_of(value: Any) -> str:
    return str(value["id"] if isinstance(value, dict) else value)


def _optional(value: object) -> dict[str, object]:
    return {"id": _id_of(value), "required": False}


def _tagged_functions(files: Mapping[str, bytes]) -> Iterator[str]:
    for tag, kind, _ in resources(files):
        for value in json.loads(files[tag]).get("values", ()) if kind == "tags/function" else ():
            if (path := f"data/{_id_of(value).replace(':', '/function/')}.mcfunction") in files:
                yield path
