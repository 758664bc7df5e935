"""The functions, tags and JSON files of the loaded packs, on top of what the simulator knows of vanilla's."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from mgc.minecraft.packs import EXTENSIONS, Pack, parse_json
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import READ_AT_START, qualified
from mgc.minecraft.releases.schemas import schemas_for
from mgc.minecraft.releases.versions import Version
from mgc.minecraft.rules.file_rules import resource_report
from mgc.sim.errors import NotModelled, PackError

type Json = Any

_VANILLA_SECTIONS = {"damage_type": "damage_types", "enchantment": "enchantments", "dimension_type": "dimension_types"}


class Resources:
    def __init__(self, packs: list[Pack], version: Version, at_start: Resources | None = None) -> None:
        self.packs = packs
        self.version = version
        self.listeners: dict[str, list[tuple[str, str, Json]]] | None = None
        self._at_start = at_start
        self._files: dict[str, list[bytes]] = {}
        self._parsed: dict[tuple[str, str], Json] = {}
        self._tags: dict[tuple[str, str], dict[str, None] | None] = {}
        for pack in packs:
            for path, name in pack.data(version).items():
                self._files.setdefault(path, []).append(pack.files[name])

    def reloaded(self, packs: list[Pack]) -> Resources:
        return Resources(packs, self.version, self._at_start or self)

    def reads_as(self, other: Resources) -> bool:
        """Whether every lookup gives the same in both, so that what was compiled for one holds for the other."""
        mine, theirs = self._at_start or self, other._at_start or other
        return self._files == other._files and mine._files == theirs._files

    def _layers(self, kind: str, name: str) -> list[bytes]:
        if kind in READ_AT_START and self._at_start:
            return self._at_start._layers(kind, name)
        namespace, _, path = name.partition(":")
        return self._files.get(f"{namespace}/{kind}/{path}{EXTENSIONS.get(kind, '.json')}", [])

    def file(self, kind: str, name: str) -> bytes | None:
        layers = self._layers(kind, name)
        return layers[-1] if layers else None

    def names(self, kind: str) -> list[str]:
        if kind in READ_AT_START and self._at_start:
            return self._at_start.names(kind)
        extension = EXTENSIONS.get(kind, ".json")
        paths = (path.partition("/")[::2] for path in self._files if path.endswith(extension))
        return sorted(
            f"{space}:{rest[len(kind) + 1 : -len(extension)]}" for space, rest in paths if rest.startswith(f"{kind}/")
        )

    def json(self, kind: str, name: str) -> Json:
        name = qualified(name)
        if (kind, name) not in self._parsed:
            self._parsed[kind, name] = self._load(kind, name)
        return self._parsed[kind, name]

    def inline_or_named(self, kind: str, value: Json) -> Json:
        return self.json(kind, value) if isinstance(value, str) else value

    def _load(self, kind: str, name: str) -> Json:
        if (data := self.file(kind, name)) is not None:
            return self._valid(kind, name, _parsed(kind, name, data))
        if kind in ("loot_table", "predicate") and (found := tables.vanilla_loot(self.version, kind, name)):
            return found
        if not self.has(kind, name):
            raise PackError(self.why_missing(kind, name))
        if kind not in _VANILLA_SECTIONS or name not in tables.properties(self.version, _VANILLA_SECTIONS[kind]):
            raise NotModelled(f"vanilla's {kind} {name}")
        return tables.properties(self.version, _VANILLA_SECTIONS[kind])[name]

    def _valid(self, kind: str, name: str, value: Json) -> Json:
        faults = resource_report(kind, value, self.version).faults if kind in schemas_for(self.version).roots else []
        for fault in faults:
            if not fault.is_ignored:
                raise PackError(f"the {kind} {name} does not load: {fault}")
        return value

    def read_registries(self) -> None:
        """A fault in one of these stops a real server from starting."""
        for kind in (kind for kind in READ_AT_START if not kind.startswith("tags/")):
            for name in self.names(kind):
                self.json(kind, name)

    @cached_property
    def acting_enchantments(self) -> set[str]:
        return {name for name in self.names("enchantment") if self.json("enchantment", name).get("effects")}

    def why_missing(self, kind: str, name: str) -> str:
        needs_restart = kind in READ_AT_START and Resources(self.packs, self.version).file(kind, name)
        return f"there is no {kind} {name}" + (": it needs a restart, not a reload" if needs_restart else "")

    def tag(self, registry: str, name: str, exists: Callable[[str], bool] | None = None) -> dict[str, None] | None:
        """A tag's members in order, or None if it is missing or does not load."""
        key = (registry, qualified(name.removeprefix("#")))
        if key not in self._tags:
            self._tags[key] = None  # A tag that contains itself does not load.
            self._tags[key] = self._load_tag(*key, exists)
        return self._tags[key]

    def _load_tag(self, registry: str, name: str, exists: Callable[[str], bool] | None) -> dict[str, None] | None:
        kind = f"tags/{registry}"
        entries: list[Json] | None = tables.vanilla_tag(self.version, registry, name)
        if entries is None and name in (tables.registry(self.version, f"tag/{registry}") or ()):
            raise NotModelled(f"the members of vanilla's {registry} tag #{name}")
        for layer in (_parsed(kind, name, data) for data in self._layers(kind, name)):
            if not isinstance(layer, dict) or not isinstance(layer.get("values"), list):
                raise PackError(f"the {registry} tag #{name} has no `values` list")
            entries = ([] if layer.get("replace") else entries or []) + layer["values"]
        if entries is None:
            return None
        members: dict[str, None] = {}
        for entry in entries:
            if not isinstance(entry.get("id") if isinstance(entry, dict) else entry, str):
                raise BrokenTag(f"the {registry} tag #{name} does not load, as {entry!r} is not an id")
            member = qualified(entry["id"] if isinstance(entry, dict) else entry)
            if member.startswith("#"):
                found = self.tag(registry, member, exists)
            else:
                found = {member: None} if (exists(member) if exists else self.has(registry, member)) else None
            if found is None and (not isinstance(entry, dict) or entry.get("required", True)):
                raise BrokenTag(f"the {registry} tag #{name} does not load, as {member} is missing")
            members |= found or {}
        return members

    def has(self, registry: str, name: str) -> bool:
        return (
            name in (tables.registry(self.version, registry) or ())
            or self.file(registry.replace("tag/", "tags/", 1), name) is not None
        )

    def is_in(self, registry: str, name: str, choices: Json) -> bool:
        """Whether an id is among `choices`: an id, a #tag, or a list of ids."""
        if isinstance(choices, list):
            return name in map(qualified, choices)
        if not choices.startswith("#"):
            return name == qualified(choices)
        members = self.tag(registry, choices)
        if members is None:
            raise PackError(f"there is no {registry} tag {choices}")
        return name in members


class BrokenTag(PackError):
    """One of its required entries is missing."""


def _parsed(kind: str, name: str, data: bytes) -> Json:
    try:
        return parse_json(data)
    except ValueError as error:
        raise PackError(f"the {kind} {name} is not valid JSON: {error}") from None
