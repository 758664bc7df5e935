"""Checks JSON and NBT against a release's schemas.

A schema is a list of nodes that refer to each other by index:

    any | bool | int low high | float low high | str pattern | enum words
    id registry tags prefix may_be_empty
    list item shortest longest | tuple items
    struct {key: [node, required]} parent [other_key other_value]
    union members | switch key {word: node} fallback
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from mgc.base.diagnostics import did_you_mean
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.corrections import LEAST_POSITIVE, correct
from mgc.minecraft.releases.names import RESOURCE_ID, qualified
from mgc.minecraft.releases.renames import renamed
from mgc.minecraft.releases.versions import Version

type Path = tuple[str | int, ...]
type Node = list[Any]

_MOST_CHOICES_SHOWN = 8
_BLOCK_TESTS = (("block", "properties"), ("block", "state"), ("blocks", "state"))
_JSON_TEXT = re.compile(r'(\[\s*(""\s*,\s*)?)?\{\s*"(text|translate|selector|score|nbt|color|italic|bold)"\s*:')
_KINDS = {"bool": "true or false", "int": "a number", "float": "a number", "list": "a list", "tuple": "a list"}
_KINDS |= {"str": "a string", "id": "an id", "enum": "a word", "struct": "a compound", "switch": "a compound"}
_unknown_id = lru_cache(maxsize=1024)(tables.unknown_id)
"""Its hint is slow, and a map from a modded world repeats the same few ids."""


@dataclass(frozen=True)
class Fault:
    path: Path
    message: str
    hint: str = ""
    code: str = "schema"
    is_ignored: bool = False
    """The game skips the value without a word, where any other fault makes it refuse the whole."""

    @property
    def place(self) -> str:
        return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path).lstrip(".")

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.path else self.message


@dataclass(frozen=True)
class Mention:
    """An id that a data pack could define, so whether it exists depends on the packs."""

    path: Path
    registry: str
    name: str


@dataclass
class Report:
    faults: list[Fault] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)

    @property
    def refusal(self) -> Fault | None:
        return next((fault for fault in self.faults if not fault.is_ignored), None)

    def absorb(self, other: Report) -> None:
        self.faults += other.faults
        self.mentions += other.mentions


class Schemas:
    def __init__(self, version: Version) -> None:
        data = tables.data(version.name)
        self.version = version
        self.roots: dict[str, int] = data["schema_roots"]
        self.nodes: list[Node] = list(data["schema_nodes"].values())
        self.lenient = correct(self.nodes, version)
        self._members = cache(self._open_up)
        self.fields = cache(self._fields)
        self.entity_keys = cache(self._entity_keys)

    def _fields(self, index: int) -> dict[str, list[int]]:
        _, own, parent, _ = self.nodes[index]
        return (self.fields(parent) if parent is not None else {}) | dict(own)

    def is_open(self, index: int) -> bool:
        """The source of the schemas loses the fields of a few kinds, and leaves only the key that names the kind."""
        _, own, parent, others = self.nodes[index]
        return (
            not others
            and parent is None
            and [*own] in (["type"], ["id"])
            and self.nodes[next(iter(own.values()))[0]][0] in ("enum", "any", "id")
        )

    def members(self, indices: Iterable[int]) -> list[int]:
        """The nodes with every union and switch opened up."""
        return self._members(tuple(indices))

    def _open_up(self, indices: tuple[int, ...]) -> list[int]:
        found: dict[int, None] = {}
        for index in indices:
            match self.nodes[index]:
                case ["union", members]:
                    found |= dict.fromkeys(self.members(members))
                case ["switch", _, cases, fallback]:
                    found |= dict.fromkeys(self.members([*cases.values(), *[fallback] * (fallback is not None)]))
                case _:
                    found[index] = None
        return list(found)

    def variant(self, root: str, word: str | None) -> list[int]:
        """The structs for one kind of a root such as `entity`, or for every kind if the word is not known."""
        node = self.nodes[self.roots[root]]
        while node[0] == "union" and len(node[1]) == 1:
            node = self.nodes[node[1][0]]
        chosen = node[2].get(word.removeprefix("minecraft:"), node[3]) if word and node[0] == "switch" else None
        return self.members([self.roots[root] if chosen is None else chosen])

    def _entity_keys(self, kind: str) -> frozenset[str]:
        return frozenset(key for index in self.variant("entity", kind) for key in self.fields(index))

    def check(self, root: str | list[int], value: Any, *, is_nbt: bool, partial: bool = False) -> Report:
        """`partial` is for data that is merged into, or matched against, other data: it may lack anything."""
        walk = _Walk(self, is_nbt, partial)
        return walk.union([self.roots[root]] if isinstance(root, str) else root, value, ())


@cache
def schemas_for(version: Version) -> Schemas:
    return Schemas(version)


def _short(word: Any) -> Any:
    return word.removeprefix("minecraft:") if isinstance(word, str) else word


def _choose_from(word: str, choices: Iterable[str]) -> str:
    choices = sorted(map(_short, choices))
    hint = f"Did you mean `{renamed(word)}`?" if renamed(word) in choices else did_you_mean(word, choices)
    return hint or (f"Use one of: {', '.join(choices)}." if 0 < len(choices) <= _MOST_CHOICES_SHOWN else "")


def is_comment(key: str) -> bool:
    return key.startswith(("_", "$", "//")) or key == "comment"


def unknown_key(path: Path, key: str, known: Iterable[str], *, is_ignored: bool = True) -> Fault:
    hint = _choose_from(_short(key), known) or "Remove it."
    return Fault((*path, key), "unknown key" + ", which the game ignores" * is_ignored, hint, "unknown-key", is_ignored)


def swapped_bounds(bounds: dict[str, Any], path: Path = ()) -> list[Fault]:
    low, high = bounds.get("min"), bounds.get("max")
    is_swapped = isinstance(low, int | float) and isinstance(high, int | float) and low > high
    return [Fault(path, "the minimum is above the maximum", "Swap them.", "range")] * is_swapped


@dataclass(frozen=True)
class _Walk:
    schemas: Schemas
    is_nbt: bool
    partial: bool
    tried: dict[tuple[int, Path], Report] = field(default_factory=dict)
    """Members of a union that tie would otherwise each walk all that lies below, at every level."""

    def has_shape(self, node: Node, value: Any) -> bool:
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        match node[0]:
            case "bool":
                return isinstance(value, bool) or (self.is_nbt and is_number)
            case "int" | "float":
                return is_number
            case "str" | "id":
                return isinstance(value, str)
            case "enum":
                return isinstance(value, str) if isinstance(node[1][0], str) else isinstance(value, int | float)
            case "list" | "tuple":
                return isinstance(value, list)
            case "struct" | "switch":
                return isinstance(value, dict)
            case "union":
                return any(self.has_shape(self.schemas.nodes[member], value) for member in node[1])
        return True

    def union(self, members: list[int], value: Any, path: Path) -> Report:
        nodes = self.schemas.nodes
        if len(members) == 1 and self.has_shape(nodes[members[0]], value):
            return self.visit(members[0], value, path)
        fitting = [
            member for member in members if self.has_shape(nodes[member], value) or self._falls_back(member, value)
        ]
        if not fitting:
            wanted = dict.fromkeys(_KINDS[nodes[member][0]] for member in self.schemas.members(members))
            return Report([Fault(path, f"expected {' or '.join(wanted)}")])
        if isinstance(value, dict) and len(fitting) > 1:
            # Trying only the likeliest keeps deep nesting from taking exponential time.
            scores = [self._likeness(member, value) for member in fitting]
            fitting = [member for member, score in zip(fitting, scores, strict=True) if score == max(scores)]
        reports = []
        for member in fitting:
            if not isinstance(value, dict | list):
                reports.append(self.visit(member, value, path))
            else:
                if (member, path) not in self.tried:
                    self.tried[member, path] = self.visit(member, value, path)
                reports.append(self.tried[member, path])
            if not reports[-1].faults:
                return reports[-1]
        return min(
            reports, key=lambda report: (sum(not fault.is_ignored for fault in report.faults), len(report.faults))
        )

    def _falls_back(self, index: int, value: Any) -> bool:
        node = self.schemas.nodes[index]
        return node[0] == "switch" and node[3] is not None and self.has_shape(self.schemas.nodes[node[3]], value)

    def _likeness(self, index: int, value: dict[str, Any]) -> tuple[bool, int]:
        """Whether it has all that the node requires, and how many of its keys the node knows."""
        match self.schemas.nodes[index]:
            case ["switch", key, cases, fallback]:
                chosen = cases.get(_short(value[key])) if isinstance(value.get(key), str) else None
                chosen = fallback if chosen is None else chosen
                return (key in value, key in value) if chosen is None else self._likeness(chosen, value)
            case ["union", members]:
                return max(
                    self._likeness(m, value) if self.has_shape(self.schemas.nodes[m], value) else (False, -1)
                    for m in members
                )
            case ["struct", _, _, others]:
                fields = self.schemas.fields(index)
                known = sum(bool(others) or key in fields or qualified(key) in fields for key in value)
                return (self.partial or all(key in value for key, (_, required) in fields.items() if required), known)
        return (True, len(value))

    def visit(self, index: int, value: Any, path: Path) -> Report:
        if index == self.schemas.roots["text"] and isinstance(value, str) and _JSON_TEXT.match(value):
            hint = "Since 1.21.5, write the component without quotes around it."
            return Report([Fault(path, "players will see this JSON as it is", hint, "suspect", is_ignored=True)])
        match node := self.schemas.nodes[index]:
            case ["union", members]:
                return self.union(members, value, path)
            case ["switch", key, cases, fallback]:
                return self._switch(key, cases, fallback, value, path)
            case ["struct", *_]:
                return self._struct(index, value, path)
            case ["list" | "tuple", *_]:
                return self._list(node, value, path)
            case ["id", *_]:
                return self._id(node, value, path)
            case ["enum", words] if _short(value) not in words:
                return Report([Fault(path, f"`{value}` is not a choice", _choose_from(str(value), map(str, words)))])
            case ["float", low, None] if low == LEAST_POSITIVE and value < low:
                return Report([Fault(path, f"must be above 0, not {value + 0}", code="range")])
            case ["int" | "float", low, high] if (low is not None and value < low) or (
                high is not None and value > high
            ):
                limits = [f"at {word} {limit}" for word, limit in (("least", low), ("most", high)) if limit is not None]
                return Report([Fault(path, f"must be {' and '.join(limits)}, not {value + 0}", code="range")])
            case ["str", str(pattern)] if not re.search(r"^#[0-9a-fA-F]{1,6}$" if pattern == "^#" else pattern, value):
                return Report([Fault(path, f"`{value}` does not have the right form")])
        return Report()

    def _switch(self, key: str, cases: dict[str, int], fallback: int | None, value: Any, path: Path) -> Report:
        word = _short(value.get(key)) if isinstance(value, dict) else None
        chosen = cases.get(word, fallback) if isinstance(word, str) else fallback
        if chosen is not None:
            return self.union([chosen], value, path)
        if word is not None:
            return Report(
                [Fault((*path, key), f"`{word}` is not a known kind", _choose_from(str(word), cases), "unknown-id")]
            )
        if self.partial:
            return Report()
        other = next((name for name, text in value.items() if isinstance(text, str) and _short(text) in cases), None)
        hint = f"On {self.schemas.version}, write `{key}` in place of `{other}`." if other else f"Add `{key}`."
        return Report([Fault(path, f"the key `{key}` is missing", hint)])

    def _struct(self, index: int, value: dict[str, Any], path: Path) -> Report:
        fields, others, report = self.schemas.fields(index), self.schemas.nodes[index][3], Report()
        for key, item in value.items():
            if entry := fields.get(key) or fields.get(qualified(key)):
                inner = self.union(entry[:1], item, (*path, key))
                if entry[0] in self.schemas.lenient and (refusal := inner.refusal):
                    message = f"the game uses the default, as {refusal.message}"
                    inner = Report([Fault((*path, key), message, refusal.hint, is_ignored=True)])
                report.absorb(inner)
            elif others:
                for node, part in zip(others, (key, item), strict=True):
                    is_numeric_key = part is key and not self.has_shape(self.schemas.nodes[node], key)
                    report.absorb(Report() if is_numeric_key else self.union([node], part, (*path, key)))
            elif not (is_comment(key) or self.schemas.is_open(index)):
                keyed_by_id = bool(fields) and all(name.startswith("minecraft:") for name in fields)
                report.faults.append(unknown_key(path, key, fields, is_ignored=not keyed_by_id))
        for key, (_, required) in fields.items():
            if required and not self.partial and key not in value and _short(key) not in value:
                report.faults.append(Fault(path, f"the key `{key}` is missing", f"Add `{key}`."))
        if not report.refusal:
            report.faults += self._contradictions(fields, value, path)
        return report

    def _contradictions(self, fields: dict[str, list[int]], value: dict[str, Any], path: Path) -> Iterator[Fault]:
        """Between fields that are each valid."""
        nodes = self.schemas.nodes
        # Bounds that can be number providers load in any order.
        if fields.keys() == {"min", "max"} and nodes[fields["min"][0]][0] in ("int", "float"):
            yield from swapped_bounds(value, path)
        for owner, key in _BLOCK_TESTS:
            if owner in fields and key in fields and owner in value and isinstance(value.get(key), dict):
                blocks = value[owner] if isinstance(value[owner], list) else [value[owner]]
                if blocks and not any(block.startswith("#") for block in blocks):
                    yield from self._states([*map(qualified, blocks)], value[key], (*path, key), owner == "block")

    def _states(self, blocks: list[str], wanted: dict[str, Any], path: Path, is_validated: bool) -> Iterator[Fault]:
        """Where a test names one block, the game refuses a property that it lacks. Any other fault never matches."""
        states = [tables.block_states(self.schemas.version, block) for block in blocks]
        subject = " or ".join(f"`{block}`" for block in blocks)
        for name, test in wanted.items():
            if not (values := {word for known in states for word in known.get(name, ())}):
                hint = _choose_from(name, {key for known in states for key in known})
                yield Fault((*path, name), f"not a property of {subject}", hint, "block-state", not is_validated)
            elif isinstance(test, str) and test not in values:
                message = f"this can never match, as it is never `{test}` for {subject}"
                yield Fault((*path, name), message, _choose_from(test, values), "block-state", is_ignored=True)

    def _list(self, node: Node, value: list[Any], path: Path) -> Report:
        shortest, longest = (len(node[1]),) * 2 if node[0] == "tuple" else node[2:]
        if len(value) > (len(value) if longest is None else longest) or (
            len(value) < (shortest or 0) and not self.partial
        ):
            wanted = (
                shortest
                if shortest == longest
                else f"at least {shortest}"
                if len(value) < (shortest or 0)
                else f"at most {longest}"
            )
            return Report([Fault(path, f"the list must have {wanted} entries, not {len(value)}")])
        report = Report()
        for position, item in enumerate(value):
            report.absorb(self.union([node[1][position] if node[0] == "tuple" else node[1]], item, (*path, position)))
        return report

    def _id(self, node: Node, value: str, path: Path) -> Report:
        _, registry, tags, prefix, may_be_empty = node
        name = value.removeprefix(prefix or "")
        is_tag = name.startswith("#") and tags in ("allowed", "required")
        if not RESOURCE_ID.fullmatch(name[is_tag:]) or (tags == "required" and not is_tag):
            wanted = "a tag, starting with `#`" if tags == "required" else "a valid id"
            return Report([] if may_be_empty and not value else [Fault(path, f"`{value}` is not {wanted}")])
        name = qualified("#" + name if tags == "implicit" else name)
        if registry in tables.BUILT_IN_REGISTRIES and not name.startswith("#"):
            problem = _unknown_id(self.schemas.version, registry, name)
            return Report([Fault(path, *problem, code="unknown-id")] if problem else [])
        return Report(mentions=[Mention(path, registry, name)] if registry else [])
