"""Examines one file by itself. The result depends only on its kind, its bytes and the release, so it can be cached."""

import json
from typing import Any

from mgc.base import recursion
from mgc.minecraft.commands.function_files import FunctionLine, command_lines, macro_pieces
from mgc.minecraft.commands.parser import parser_for
from mgc.minecraft.commands.syntax import CommandError
from mgc.minecraft.packs import parse_json
from mgc.minecraft.releases.names import RESOURCE_ID, qualified
from mgc.minecraft.releases.schemas import Fault, Report, schemas_for
from mgc.minecraft.releases.versions import Version
from mgc.minecraft.rules.command_rules import command_facts
from mgc.minecraft.rules.dialog_rules import dialog_faults
from mgc.minecraft.rules.findings import Call, Facts, Problem, Reference, TextRange
from mgc.minecraft.rules.json_ranges import range_of
from mgc.minecraft.rules.macro_rules import macro_facts

MOST_PROBLEMS_IN_A_FILE = 100
_FRAMES_FOR_DEEPEST_DATA = 10_000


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
    ]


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
