"""Compares files: whether what one names exists, how macros are called, and what runs on every tick."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import Version
from mgc.minecraft.rules.findings import Facts, Problem, Reference, TextRange, table_of

_PACKS_ALONE_DEFINE = ("function", "predicate", "item_modifier", "slot_source")
_FROM_RESOURCE_PACKS = ("sound_event", "font", "atlas", "post_effect")
_SERVER_TAGS = ("minecraft:load", "minecraft:tick")


@dataclass(frozen=True)
class File:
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
    is_inlined = file.kind in ("predicate", "item_modifier", "loot_table")
    return [reference.name for reference in file.facts.references if is_inlined and reference.registry == file.kind]


class Links:
    def __init__(self, files: list[File], version: Version) -> None:
        self._version = version
        self._defined: dict[str, set[str]] = defaultdict(set)
        self._functions = {file.name: file for file in files if file.kind == "function"}
        self._tagged: dict[str, list[str]] = defaultdict(list)
        self._needs: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._namespaces = {"minecraft", *(file.name.partition(":")[0] for file in files)}
        for file in files:
            self._defined[file.kind.replace("tags/", "tag/", 1)].add(file.name)
            if file.kind == "tags/function":
                self._tagged[f"#{file.name}"] += file.facts.members
            self._needs[file.kind, file.name] += _needs(file)
        self._ticking = self._reachable_from_tick()

    def problems(self, file: File) -> Iterator[Problem]:
        for reference in file.facts.references:
            if problem := self._missing(reference):
                yield problem
        if self._needs_itself(file):
            yield Problem(TextRange(), "schema", f"`{file.name}` contains itself", "Break the cycle.")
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

    def _needs_itself(self, file: File) -> bool:
        pending, seen = _needs(file), set[str]()
        while pending and file.name not in seen:
            if (name := pending.pop()) not in seen:
                seen.add(name)
                pending += self._needs.get((file.kind, name), ())
        return file.name in seen

    def _missing(self, reference: Reference) -> Problem | None:
        table, name = table_of(reference)
        is_judged = can_be_judged(reference, self._version)
        problem = tables.unknown_id(self._version, table, name, self._defined[table]) if is_judged else None
        if problem is None or (name == "minecraft:empty" and table == "loot_table" and not reference.stops_loading):
            return None
        # A resource pack can add a sound, and a world can hold a structure. Only a near miss is surely a typo.
        if reference.registry in (*_FROM_RESOURCE_PACKS, "structure") and not problem[1]:
            return Problem(reference.place, "suspect", problem[0])
        if name.startswith("minecraft:") and reference.registry not in _PACKS_ALONE_DEFINE:
            return Problem(reference.place, "unknown-id", *problem)
        # A pack may call a library that is installed beside it, or not at all.
        is_optional = (
            reference.registry == "function"
            and not reference.stops_loading
            and name.partition(":")[0] not in self._namespaces
        )
        return Problem(reference.place, "other-pack" if is_optional else "missing", *problem)

    def _expanded(self, target: str, seen: set[str]) -> Iterator[File]:
        if target in self._functions:
            yield self._functions[target]
        elif target not in seen:
            seen.add(target)
            for member in self._tagged.get(target, ()):
                yield from self._expanded(member, seen)

    def _lacking_arguments(self, place: TextRange, target: str, given: frozenset[str]) -> Iterator[Problem]:
        for function in self._expanded(target, set()):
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
        pending, reached = ["#minecraft:tick", *looping], set[str]()
        while pending:
            for function in self._expanded(pending.pop(), set()):
                if function.name not in reached:
                    reached.add(function.name)
                    pending += (call.target for call in function.facts.calls if call.delay <= 1)
        return reached
