"""Regenerates mgc/minecraft/data from registry packages. docs/versions.md says how to run it."""

import importlib
import json
import pkgutil
import re
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

OUTPUT = Path(__file__).parents[1] / "mgc" / "minecraft" / "data"

SANDSTONE = {"26.1": "1.0.19", "26.2": "1.1.21", "26.3": "1.2.36"}
MINECRAFT_DATA = "minecraft-data@3.119.0"
NEWEST_IN_MINECRAFT_DATA = "26.1"
CLIENT_ONLY = {
    "model",
    "texture",
    "sound",
    "lang",
    "translation_key",
    "item_definition",
    "block_definition",
    "equipment",
}
FROM_MINECRAFT_DATA = {
    "item": "items",
    "block": "blocks",
    "entity_type": "entities",
    "enchantment": "enchantments",
    "particle_type": "particles",
    "sound_event": "sounds",
    "worldgen/biome": "biomes",
}
TAGGED_REGISTRIES = ("block", "item", "entity_type", "damage_type", "fluid", "enchantment")

type Archive = dict[str, str]


def npm_files(package: str, pattern: str) -> Archive:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            members = (
                (found, archive.extractfile(member)) for member in archive if (found := re.search(pattern, member.name))
            )
            return {found[1]: file.read().decode() for found, file in members if file}


def registries(sandstone: Archive) -> dict[str, list[str]]:
    sets = {
        name: re.findall(r"'([^']+)'", body)
        for text in sandstone.values()
        for name, body in re.findall(r"export const (\w+)_SET = new Set\(\[(.*?)\]", text, re.DOTALL)
    }
    named = re.findall(r"'minecraft:([\w/]+)': (\w+),", sandstone["registry.ts"])
    return {
        registry: sets[constant] for registry, constant in named if constant in sets and registry not in CLIENT_ONLY
    }


def block_states(sandstone: Archive) -> dict[str, dict[str, list[str]]]:
    text = sandstone["_builtin/block_states.ts"]
    bodies = dict(re.findall(r"^type (\w+) = \{\n(.*?)^\}", text, re.DOTALL | re.MULTILINE))
    return {
        block: {
            name: re.findall(r"'([^']+)'", values)
            for name, values in re.findall(r"(\w+)\?: (.*?),$", bodies.get(alias, ""), re.DOTALL | re.MULTILINE)
        }
        for block, alias in re.findall(r"'minecraft:(\w+)': (\w+),", text)
    }


def described_states(block: dict[str, Any]) -> dict[str, list[str]]:
    """The values of each property, with the default first."""
    states, index = {}, block["defaultState"] - block["minStateId"]
    for state in reversed(block["states"]):
        values = state.get("values", ["true", "false"])
        index, default = divmod(index, len(values))
        states[state["name"]] = [values[default], *values[:default], *values[default + 1 :]]
    return dict(sorted(states.items()))


def with_defaults(
    states: dict[str, list[str]], name: str, known: dict[str, dict[str, list[str]]]
) -> dict[str, list[str]]:
    """A block newer than minecraft-data takes the defaults of the most similar name with the same properties."""
    alike = [other for other in known if known[other].keys() == states.keys()]
    words = name.split("_")[::-1]

    def shared_ending(other: str) -> int:
        pairs = zip(words, other.split("_")[::-1], strict=False)
        return next((index for index, (a, b) in enumerate(pairs) if a != b), len(words))

    model = known[name if name in alike else max(alike, key=shared_ending)] if alike else {}
    return {key: sorted(values, key=lambda v: v != model.get(key, ["false"])[0]) for key, values in states.items()}


def vanilla(folder: str) -> Iterator[tuple[str, Any]]:
    """Mojang's own data pack, as the vanilla-mcdoc package holds it."""
    root = importlib.import_module(f"vanilla_mcdoc.vanilla.data.{folder.replace('/', '.')}")
    below = (importlib.import_module(info.name) for info in pkgutil.walk_packages(root.__path__, f"{root.__name__}."))
    for module in (root, *below):
        prefix = "".join(f"{part}/" for part in module.__name__.removeprefix(root.__name__).split(".") if part)
        for constant, model in vars(module).items():
            if constant.isupper() and hasattr(model, "model_dump"):
                yield prefix + constant.lower(), model.model_dump(mode="json", exclude_none=True, by_alias=True)


def properties(described: dict[str, Any]) -> dict[str, dict[str, Any]]:
    living = ("animal", "hostile", "mob", "passive", "water_creature", "ambient", "living", "player")
    return {
        "entities": {e["name"]: [e["width"], e["height"], e["type"] in living] for e in described["entities"]},
        "stack_sizes": {i["name"]: i["stackSize"] for i in described["items"] if i["stackSize"] != 64},
        "durability": {i["name"]: i["maxDurability"] for i in described["items"] if "maxDurability" in i},
        "foods": {f["name"]: [f["foodPoints"], f["saturation"]] for f in described["foods"]},
        "passable": {b["name"]: True for b in described["blocks"] if b["boundingBox"] == "empty"},
        "clear": {b["name"]: True for b in described["blocks"] if not b["filterLight"]},
        "attributes": {a["resource"]: [a["default"], a["min"], a["max"]] for a in described["attributes"]},
        "damage_types": dict(vanilla("damage_type")),
        "dimension_types": {
            name: {key: kind[key] for key in ("min_y", "height", "coordinate_scale")}
            for name, kind in vanilla("dimension_type")
        },
        "enchantments": {
            name: {key: kind[key] for key in ("max_level", "supported_items", "exclusive_set") if key in kind}
            for name, kind in vanilla("enchantment")
        },
        "tags": {
            f"{registry}/{name}": " ".join(tag["values"]).replace("minecraft:", "")
            for registry in TAGGED_REGISTRIES
            for name, tag in vanilla(f"tags/{registry}")
        },
    }


def write(name: str, sections: dict[str, dict[str, Any]]) -> None:
    """One entry a line, so that a new release gives a readable diff."""

    def entries(section: dict[str, Any]) -> str:
        return ",\n".join(f"{json.dumps(k)}:{json.dumps(v, separators=(',', ':'))}" for k, v in sorted(section.items()))

    text = ",\n".join(f'"{title}":{{\n{entries(section)}\n}}' for title, section in sections.items())
    (OUTPUT / f"{name}.json").write_text(f"{{\n{text}\n}}\n", encoding="utf-8", newline="\n")


def write_release(version: str, ids: dict[str, list[str]], blocks: dict[str, dict[str, list[str]]]) -> None:
    spelled = {name: " ".join(f"{key}={'|'.join(v)}" for key, v in states.items()) for name, states in blocks.items()}
    write(
        version,
        {
            "registries": {registry: " ".join(sorted(names)) for registry, names in ids.items()},
            "block_states": {name: states for name, states in spelled.items() if states},
        },
    )


def main() -> None:
    files = npm_files(MINECRAFT_DATA, r"data/pc/((?:1\.21\.11|26\.1)/\w+)\.json$")

    def described(version: str) -> dict[str, Any]:
        return {
            name.partition("/")[2]: json.loads(text) for name, text in files.items() if name.startswith(f"{version}/")
        }

    newest = described(NEWEST_IN_MINECRAFT_DATA)
    known = {block["name"]: described_states(block) for block in newest["blocks"]}
    for version, release in SANDSTONE.items():
        sandstone = npm_files(f"sandstone@{release}", r"src/arguments/generated/((?!_json).*\.ts)$")
        ids = registries(sandstone)
        write_release(
            version, ids, {name: with_defaults(s, name, known) for name, s in block_states(sandstone).items()}
        )
        if version == "26.1":
            # No release of sandstone has 1.21.11, so it borrows from 26.1 what minecraft-data lacks.
            old = described("1.21.11")
            ids = ids | {
                registry: [entry["name"] for entry in old[file]] for registry, file in FROM_MINECRAFT_DATA.items()
            }
            del ids["world_clock"]
            write_release("1.21.11", ids, {block["name"]: described_states(block) for block in old["blocks"]})
    write("properties", properties(newest))


if __name__ == "__main__":
    main()
