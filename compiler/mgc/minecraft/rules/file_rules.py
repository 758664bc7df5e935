"""Examines one file by itself. The result depends only on its kind, its bytes and the release, so it can be cached."""

import json
from collections.abc import Iterator
from typing import Any

from mgc.base import recursion
from mgc.minecraft.commands.function_files import FunctionLine, command_lines, macro_pieces
from mgc.minecraft.commands.parser import parser_for
from mgc.minecraft.commands.syntax import CommandError
from mgc.minecraft.packs import parse_json
from mgc.minecraft.releases.names import RESOURCE_ID, qualified
from mgc.minecraft.releases.schemas import Fault, Path, Report, schemas_for
from mgc.minecraft.releases.versions import Version
from mgc.minecraft.rules.command_rules import command_facts
from mgc.minecraft.rules.dialog_rules import dialog_faults
from mgc.minecraft.rules.findings import Call, Facts, Problem, Reference, TextRange
from mgc.minecraft.rules.json_ranges import range_of
from mgc.minecraft.rules.macro_rules import macro_facts

MOST_PROBLEMS_IN_A_FILE = 100
_FRAMES_FOR_DEEPEST_DATA = 10_000
_NEEDS = {
    **dict.fromkeys(("match_tool", "table_bonus"), "tool"),
    **dict.fromkeys(("block_state_property", "match_block"), "block"),
    "damage_source_properties": "damage source",
    "killed_by_player": "killer",
}
"""What a loot condition tests, if that is more than an entity and a position."""


def file_facts(kind: str, data: bytes, version: Version) -> Facts:
    """`kind` is the folder, such as `function` or `tags/block`."""
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        return Facts([Problem(TextRange(data[: error.start].count(b"\n") + 1), "encoding", "the file is not UTF-8")])
    if "\0" in text[:100]:
        return Facts([Problem(TextRange(), "encoding", "the file is not UTF-8 text")])
    try:
        with recursion.frames(_FRAMES_FOR_DEEPEST_DATA):
            return _function(text, version) if kind == "function" else _json(kind, data, version)
    except RecursionError:
        return Facts([Problem(TextRange(), "unreadable", "the file is nested too deeply to check")])


def _function(text: str, version: Version) -> Facts:
    facts = Facts()
    if text.startswith("\ufeff"):
        facts.problems.append(Problem(TextRange(), "encoding", "a byte-order mark makes the first line a bad command"))
    for line in command_lines(text.removeprefix("\ufeff")):
        facts.absorb(line_facts(line, version))
        if len(facts.problems) >= MOST_PROBLEMS_IN_A_FILE:
            # Warnings must not crowd out an error further down.
            facts.problems.sort(key=lambda problem: problem.is_warning)
            del facts.problems[MOST_PROBLEMS_IN_A_FILE:]
            if not facts.problems[-1].is_warning:
                break
    return facts


def line_facts(line: FunctionLine, version: Version) -> Facts:
    try:
        if line.unfinished:
            raise CommandError("the file ends in a line continuation", hint="Remove the last `\\`.")
        if not line.text.startswith("$"):
            return command_facts(parser_for(version).parse(line.text), version, line.number)
        pieces = macro_pieces(line.text)
    except CommandError as error:
        hint = error.hint
        if "$(" in line.text and not line.text.startswith("$"):
            hint = "A line with a macro variable starts with `$`."
        return Facts([Problem(TextRange(line.number, error.start, error.end), error.code, error.message, hint)])
    facts = macro_facts(pieces, version, line.number)
    facts.variables = pieces[1::2]
    return facts


def _json(kind: str, data: bytes, version: Version) -> Facts:
    try:
        value = parse_json(data)
    except json.JSONDecodeError as error:
        return Facts(
            [Problem(TextRange(error.lineno, error.colno - 1), "json", f"this is not valid JSON: {error.msg}")]
        )
    except ValueError as error:
        return Facts([Problem(TextRange(), "json", f"the JSON cannot be read: {error}")])
    facts, text = Facts(), data.decode("utf-8-sig")
    if kind.startswith("tags/"):
        _tag(facts, kind.removeprefix("tags/"), value, text)
    elif kind in schemas_for(version).roots:
        report = resource_report(kind, value, version)
        report.faults.sort(key=lambda fault: fault.is_ignored)
        del report.faults[MOST_PROBLEMS_IN_A_FILE:]
        facts.add_report(report, lambda path: range_of(text, path))
        if kind == "advancement" and not report.refusal and "parent" in value:
            facts.members.append(qualified(value["parent"]))
        facts.calls += (Call(r.place, r.name, frozenset()) for r in facts.references if r.registry == "function")
    return facts


def resource_report(kind: str, value: Any, version: Version) -> Report:
    report = schemas_for(version).check(kind, value, is_nbt=False)
    if kind in _EXTRA_RULES and not report.refusal:
        report.faults += _EXTRA_RULES[kind](value)
    return report


def _tag(facts: Facts, registry: str, value: Any, text: str) -> None:
    if not isinstance(value, dict) or not isinstance(value.get("values"), list):
        facts.problems.append(Problem(TextRange(), "schema", "a tag needs a `values` list", 'Write `{"values": […]}`.'))
        return
    if not isinstance(value.get("replace", False), bool):
        facts.problems.append(Problem(range_of(text, ("replace",)), "schema", "`replace` must be true or false"))
    for index, entry in enumerate(value["values"]):
        name = entry.get("id") if isinstance(entry, dict) else entry
        place = range_of(text, ("values", index))
        if not isinstance(name, str) or not RESOURCE_ID.fullmatch(name.removeprefix("#")):
            facts.problems.append(Problem(place, "schema", f"{json.dumps(name)} is not a valid id"))
            continue
        facts.members.append(qualified(name))
        if not isinstance(entry, dict) or entry.get("required", True):
            facts.references.append(Reference(place, registry, qualified(name)))


def _advancement(advancement: Any) -> list[Fault]:
    criteria = set(advancement["criteria"])
    if not criteria:
        return [Fault(("criteria",), "an advancement needs a criterion", "Add one with the trigger `impossible`.")]
    required = {name for group in advancement.get("requirements", [criteria]) for name in group}
    return [
        *(
            Fault(("requirements",), f"`{name}` is not a criterion", "Name only the criteria.")
            for name in sorted(required - criteria)
        ),
        *(
            Fault(("requirements",), f"the criterion `{name}` is left out", "Name every criterion.")
            for name in sorted(criteria - required)
        ),
        *(fault for name, criterion in advancement["criteria"].items() for fault in _criterion(name, criterion)),
    ]


def _criterion(name: str, criterion: Any) -> Iterator[Fault]:
    """The game loads a condition that has nothing to test, and logs a warning."""
    has_tool = qualified(criterion["trigger"]) != "minecraft:default_block_use"
    fields = criterion.get("conditions")
    for key, conditions in fields.items() if isinstance(fields, dict) else ():
        given = ("block", *["tool"] * has_tool) if key == "location" else ()
        for path, kind in _conditions(conditions, ("criteria", name, "conditions", key)):
            if kind in _NEEDS and _NEEDS[kind] not in given:
                message = f"`{kind}` has no {_NEEDS[kind]} to test here"
                yield Fault(path, message, "Test the entity with `entity_properties`.", "suspect", is_ignored=True)


def _conditions(node: Any, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(node, list):
        for index, part in enumerate(node):
            yield from _conditions(part, (*path, index))
    elif isinstance(node, dict) and isinstance(kind := node.get("condition", node.get("type")), str):
        yield path, kind.removeprefix("minecraft:")
        for key in ("term", "terms"):
            yield from _conditions(node.get(key), (*path, key))


def _recipe(recipe: Any) -> list[Fault]:
    if qualified(recipe["type"]) != "minecraft:crafting_shaped":
        return []
    used, keys = set("".join(recipe["pattern"])) - {" "}, set(recipe["key"])
    return [
        *[Fault(("pattern",), "the rows differ in width", "Pad them with spaces.")]
        * (len(set(map(len, recipe["pattern"]))) > 1),
        *(Fault(("pattern",), f"`{symbol}` is not in `key`", "Add it there.") for symbol in sorted(used - keys)),
        *(Fault(("key", symbol), "the pattern does not use this", "Remove it.") for symbol in sorted(keys - used)),
    ]


_EXTRA_RULES = {"advancement": _advancement, "recipe": _recipe, "dialog": dialog_faults}
"""What the game demands beyond the schemas."""
