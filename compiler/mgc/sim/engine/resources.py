"""The functions, tags and JSON files of the loaded packs, on top of what the simulator knows of vanilla's."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

from mgc.base import recursion
from mgc.check.links import can_be_judged
from mgc.minecraft.packs import EXTENSIONS, MOST_FILES, Pack, parse_json
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import READ_AT_START, qualified
from mgc.minecraft.releases.schemas import Report, schemas_for
from mgc.minecraft.releases.versions import V26_3, Version
from mgc.minecraft.rules.file_rules import resource_report
from mgc.minecraft.rules.findings import Facts, TextRange, table_of
from mgc.sim.errors import NotModelled, PackError

type Json = Any

_VANILLA_SECTIONS = {"damage_type": "damage_types", "enchantment": "enchantments", "dimension_type": "dimension_types"}
_RELOADED = (
    *("predicate", "item_modifier", "loot_table", "recipe", "advancement"),
    *("slot_source", "context_int_provider", "context_float_provider"),
)
_ADVANCEMENT_NAMES = [
    re.compile(rb"%b/(?<![\w/.-]%b/)\w+" % (tab, tab))  # A pattern that starts with plain letters is found far faster.
    for tab in (b"story", b"nether", b"end", b"adventure", b"husbandry")
]
_MOST_CACHED_FILES = 20_000
_FRAMES = 3 * MOST_FILES
"""Enough for the deepest JSON that is read, and for a chain of tags through all the files of a pack."""


class Resources:
    def __init__(self, packs: list[Pack], version: Version, at_start: Resources | None = None) -> None:
        self.packs = packs
        self.version = version
        self.listeners: dict[str, list[tuple[str, str, Json]]] | None = None
        self._at_start = at_start
        self._files: dict[str, list[bytes]] = {}
        self._refused: set[tuple[str, str]] = set()
        self._names: dict[str, list[str]] = {}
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
        return self.version is other.version and self._files == other._files and mine._files == theirs._files

    def _layers(self, kind: str, name: str) -> list[bytes]:
        if kind in READ_AT_START and self._at_start:
            return self._at_start._layers(kind, name)
        if (kind, name) in self._refused:
            return []
        namespace, _, path = name.partition(":")
        return self._files.get(f"{namespace}/{kind}/{path}{EXTENSIONS.get(kind, '.json')}", [])

    def file(self, kind: str, name: str) -> bytes | None:
        layers = self._layers(kind, name)
        return layers[-1] if layers else None

    def names(self, kind: str) -> list[str]:
        if kind in READ_AT_START and self._at_start:
            return self._at_start.names(kind)
        if kind not in self._names:
            extension = EXTENSIONS.get(kind, ".json")
            paths = (path.partition("/")[::2] for path in self._files if path.endswith(extension))
            self._names[kind] = sorted(
                f"{space}:{rest[len(kind) + 1 : -len(extension)]}"
                for space, rest in paths
                if rest.startswith(f"{kind}/")
            )
        return [name for name in self._names[kind] if (kind, name) not in self._refused]

    def every(self, registry: str, choices: Json = None) -> list[str]:
        """The ids that an id, a #tag or a list names, or else all of vanilla's and the packs'."""
        if choices is None:
            return sorted({*(tables.registry(self.version, registry) or ()), *self.names(registry)})
        if isinstance(choices, str) and choices.startswith("#"):
            return list(self.tag(registry, choices) or ())
        return [qualified(name) for name in (choices if isinstance(choices, list) else [choices])]

    def json(self, kind: str, name: str) -> Json:
        name = qualified(name)
        if (kind, name) not in self._parsed:
            self._parsed[kind, name] = self._load(kind, name)
        return self._parsed[kind, name]

    def inline_or_named(self, kind: str, value: Json) -> Json:
        return self.json(kind, value) if isinstance(value, str) else value

    def _load(self, kind: str, name: str) -> Json:
        if (data := self.file(kind, name)) is not None:
            return self._valid(kind, name, data)
        if found := tables.vanilla_files(self.version).get(f"{kind}/{name.removeprefix('minecraft:')}"):
            return found
        if kind in ("loot_table", "predicate") and (found := tables.vanilla_loot(self.version, kind, name)):
            return found
        if not self.has(kind, name):
            raise PackError(self.why_missing(kind, name))
        if kind not in _VANILLA_SECTIONS or name not in tables.properties(self.version, _VANILLA_SECTIONS[kind]):
            raise NotModelled(f"vanilla's {kind} {name}")
        return tables.properties(self.version, _VANILLA_SECTIONS[kind])[name]

    def _valid(self, kind: str, name: str, data: bytes) -> Json:
        try:
            value, report = _examined(kind, data, self.version)
        except ValueError as error:
            raise PackError(f"the {kind} {name} does not load, as it is not valid JSON: {error}") from None
        if report.refusal:
            raise PackError(f"the {kind} {name} does not load: {report.refusal}")
        facts = Facts()
        facts.add_report(Report(mentions=report.mentions), lambda _path: TextRange())
        for reference in facts.references:
            if (
                reference.stops_loading
                and can_be_judged(reference, self.version)
                and not self.has(*table_of(reference))
            ):
                raise PackError(f"the {kind} {name} does not load: {self.why_missing(*table_of(reference))}")
        return value

    def ignored_keys(self, kind: str, name: str) -> set[tuple[str | int, ...]]:
        data = self.file(kind, name)
        faults = _examined(kind, data, self.version)[1].faults if data else []
        return {fault.path for fault in faults if fault.code == "unknown-key"}

    def read_registries(self) -> None:
        """A fault in one of these stops a real server from starting."""
        for kind in (kind for kind in READ_AT_START if not kind.startswith("tags/")):
            for name in self.names(kind):
                self.json(kind, name)

    def read_reloadable(self, report: Callable[[PackError], None]) -> None:
        """From 26.3 one faulty file stops them all. Before, the game logs it and goes on without it."""
        for kind in _RELOADED:
            for name in self.names(kind) if kind in schemas_for(self.version).roots else ():
                try:
                    self.json(kind, name)
                except PackError as error:
                    if self.version >= V26_3:
                        raise
                    self._refused.add((kind, name))
                    report(error)
        known: dict[str, str] = {}
        for name, why in [
            (name, why) for name in self.names("advancement") if (why := self._why_rootless(name, known))
        ]:
            self._refused.add(("advancement", name))
            report(PackError(f"the advancement {name} does not load, as {why}"))

    def _why_rootless(self, name: str, known: dict[str, str]) -> str:
        """`known` collects the answers, so that no chain is followed twice."""
        seen, why = set(), ""
        while not why and name not in known and self.file("advancement", name):
            seen.add(name)
            if not (parent := self.json("advancement", name).get("parent")):
                break
            if (name := qualified(parent)) in seen:
                why = f"{name} is its own ancestor"
            elif not self.has("advancement", name):
                why = f"its parent {name} is missing"
        why = why or known.get(name, "")
        known.update(dict.fromkeys(seen, why))
        return why

    def advancements_in_play(self) -> list[str]:
        """The packs' own, and those of vanilla that they name. Nothing could tell whether the others were met."""
        texts = (data for path, layers in self._files.items() if not path.endswith(".nbt") for data in layers)
        named = _advancements_named(tuple(texts))
        return sorted({*self.names("advancement"), *(name for name in named if self.has("advancement", name))})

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
            with recursion.frames(_FRAMES):
                self._tags[key] = self._load_tag(registry, key[1], exists)  # A call with `*` would use C's stack.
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
            name in (tables.registry(self.version, registry) or ()) and (registry, name) not in self._refused
        ) or self.file(registry.replace("tag/", "tags/", 1), name) is not None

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


@lru_cache(maxsize=_MOST_CACHED_FILES)
def _examined(kind: str, data: bytes, version: Version) -> tuple[Json, Report]:
    """It depends on no world, and a test run starts many."""
    value = parse_json(data)
    with recursion.frames(_FRAMES):
        return value, resource_report(kind, value, version) if kind in schemas_for(version).roots else Report()


@lru_cache(maxsize=16)
def _advancements_named(files: tuple[bytes, ...]) -> frozenset[str]:
    text = b"\n".join(files)
    return frozenset(f"minecraft:{name.decode()}" for pattern in _ADVANCEMENT_NAMES for name in pattern.findall(text))


def _parsed(kind: str, name: str, data: bytes) -> Json:
    try:
        return parse_json(data)
    except ValueError as error:
        raise PackError(f"the {kind} {name} is not valid JSON: {error}") from None
