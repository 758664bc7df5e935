"""Compares files: whether what one names exists, how macros are called, and what runs on every tick."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from mgc.check.cycles import on_cycles
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import Version
from mgc.minecraft.rules.findings import Facts, Problem, Reference, TextRange, table_of
from mgc.minecraft.rules.region_rules import BLOCK_LIMIT_RULE, MOST_BLOCKS

_PACKS_ALONE_DEFINE = ("function", "predicate", "item_modifier", "slot_source")
_FROM_RESOURCE_PACKS = ("sound_event", "font", "atlas", "post_effect")
_MOST_HINTS = 100
"""Each one compares a name with all the others."""
_SERVER_TAGS = ("minecraft:load", "minecraft:tick")


@dataclass(frozen=True)
class File:
    pack: int
    kind: str
    name: str
    facts: Facts


def can_be_judged(reference: Reference, version: Version) -> bool:
    if reference.registry in _FROM_RESOURCE_PACKS and not reference.name.startswith("minecraft:"):
        return False
    return reference.registry in _PACKS_ALONE_DEFINE or tables.registry(version, reference.registry) is not None


def _needs(file: File) -> list[str]:
    """The files of its own kind that a file is made of."""
    if file.kind.startswith("tags/"):
        return [member[1:] for member in file.facts.members if member.startswith("#")]
    if file.kind == "advancement":
        return file.facts.members
    is_inlined = file.kind in ("predicate", "item_modifier", "loot_table")
    return [reference.name for reference in file.facts.references if is_inlined and reference.registry == file.kind]


class Links:
    def __init__(self, files: list[File], version: Version, assets: set[tuple[str, str]]) -> None:
        self._version = version
        self._defined: dict[str, set[str]] = defaultdict(set)
        self._functions = {file.name: file for file in files if file.kind == "function"}
        self._tagged: dict[str, list[str]] = defaultdict(list)
        needs: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
        self._namespaces = {(file.pack, file.name.partition(":")[0]) for file in files}
        for kind, name in assets:
            self._defined[kind].add(name)
        self._block_limit = max((limit for file in files for limit in file.facts.block_limits), default=0)
        self._why_unknown = cache(self._unknown)
        self._hints_left = _MOST_HINTS
        self._macros_in = cache(lambda target: [f for f in self._expanded(target, set()) if f.facts.variables])
        for file in files:
            self._defined[file.kind.replace("tags/", "tag/", 1)].add(file.name)
            if file.kind == "tags/function":
                self._tagged[f"#{file.name}"] += file.facts.members
            needs[file.kind, file.name] += ((file.kind, name) for name in _needs(file))
        self._on_cycles = on_cycles(needs)
        self._ticking = self._reachable_from_tick()

    def problems(self, file: File) -> Iterator[Problem]:
        for reference in file.facts.references:
            if problem := self._missing(file, reference):
                yield problem
        if (file.kind, file.name) in self._on_cycles:
            fault = "is its own ancestor" if file.kind == "advancement" else "contains itself"
            yield Problem(TextRange(), "schema", f"`{file.name}` {fault}", "Break the cycle.")
        for place, blocks in file.facts.large_areas:
            if blocks > self._block_limit:
                message = f"this covers {blocks} blocks, and the game allows {max(self._block_limit, MOST_BLOCKS)}"
                yield Problem(place, "range", message, f"Split the area, or raise the game rule `{BLOCK_LIMIT_RULE}`.")
        for call in file.facts.calls:
            if call.arguments is not None:
                yield from self._lacking_arguments(call.place, call.target, call.arguments)
        if file.kind == "tags/function" and file.name in _SERVER_TAGS:
            for reference in file.facts.references:
                yield from self._lacking_arguments(reference.place, reference.name, frozenset())
        if file.kind == "function" and file.name in self._ticking:
            yield from (
                cost._replace(message=f"{cost.message}, in a function that the tick reaches")
                for cost in file.facts.costs
            )

    def _unknown(self, table: str, name: str) -> tuple[str, str] | None:
        if name in self._defined[table] or name in (tables.registry(self._version, table) or ()):
            return None
        message, hint = tables.describe_unknown(self._version, table, name, self._defined[table])
        self._hints_left -= 1
        return message, hint() if self._hints_left >= 0 else ""

    def _missing(self, file: File, reference: Reference) -> Problem | None:
        table, name = table_of(reference)
        problem = self._why_unknown(table, name) if can_be_judged(reference, self._version) else None
        if problem is None or (name == "minecraft:empty" and table == "loot_table" and not reference.stops_loading):
            return None
        # A resource pack can add a sound, and a world can hold a structure.
        if reference.registry in (*_FROM_RESOURCE_PACKS, "structure"):
            return Problem(reference.place, "suspect", *problem)
        namespace = name.partition(":")[0]
        # A pack may use another that is installed beside it, or not at all.
        if not reference.stops_loading and namespace != "minecraft" and (file.pack, namespace) not in self._namespaces:
            return Problem(reference.place, "other-pack", *problem)
        code = "unknown-id" if namespace == "minecraft" and reference.registry not in _PACKS_ALONE_DEFINE else "missing"
        return Problem(reference.place, code, *problem, is_harmless=reference.is_harmless)

    def _expanded(self, target: str, seen: set[str]) -> Iterator[File]:
        pending = [target]
        while pending:
            if (name := pending.pop()) in self._functions:
                yield self._functions[name]
            elif name not in seen:
                seen.add(name)
                pending += reversed(self._tagged.get(name, ()))

    def _lacking_arguments(self, place: TextRange, target: str, given: frozenset[str]) -> Iterator[Problem]:
        for function in self._macros_in(target):
            if lacking := sorted(set(function.facts.variables) - given):
                yield Problem(
                    place, "macro-arguments", f"`{function.name}` is a macro, and gets no {', '.join(lacking)}"
                )

    def _reachable_from_tick(self) -> set[str]:
        """A function that schedules itself for the next tick counts as a tick function."""
        looping = (
            name
            for name, file in self._functions.items()
            if any(c.target == name and c.delay == 1 for c in file.facts.calls)
        )
        pending, reached, tags = ["#minecraft:tick", *looping], set[str](), set[str]()
        while pending:
            for function in self._expanded(pending.pop(), tags):
                if function.name not in reached:
                    reached.add(function.name)
                    pending += (call.target for call in function.facts.calls if call.delay <= 1)
        return reached
