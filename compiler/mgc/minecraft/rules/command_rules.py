"""Checks one parsed command."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from mgc.minecraft.commands.parser import parser_for
from mgc.minecraft.commands.permissions import FUNCTION_LEVEL, stage_level
from mgc.minecraft.commands.syntax import (
    Argument,
    BlockArgument,
    Command,
    CommandError,
    ItemArgument,
    ItemPredicate,
    Particle,
    Selector,
    Stage,
)
from mgc.minecraft.nbt import paths
from mgc.minecraft.nbt.snbt_reader import SnbtError
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import NOT_SUMMONABLE
from mgc.minecraft.releases.schemas import Fault, Report, Schemas, schemas_for, swapped_bounds, unknown_key
from mgc.minecraft.releases.versions import Version
from mgc.minecraft.rules import data_rules, limit_rules, region_rules
from mgc.minecraft.rules.data_rules import PLAYER, entity_kind
from mgc.minecraft.rules.dialog_rules import dialog_faults
from mgc.minecraft.rules.findings import Call, Facts, Problem, Reference, TextRange

_INLINE_OR_NAMED = {
    "loot_table": "loot_table",
    "loot_predicate": "predicate",
    "loot_modifier": "item_modifier",
    "dialog": "dialog",
    "context_int_provider": "context_int_provider",
    "context_float_provider": "context_float_provider",
    "slot_source": "slot_source",
}
_NAMED_BY_ARGUMENT = {"sound": "sound_event", "template": "structure"}
_HAVE_AREAS = ("fill", "clone", "fillbiome", "forceload", "execute", "gamerule")
_BOUNDS = ("min", "max")
_NOT_IN_CHAT = re.compile(r"[\x00-\x1f\x7f§]")
_TEXT_TEMPLATES = {"selector": "kill {}", "entity": "kill {}", "block": "data get block {}"}


def command_facts(command: Command, version: Version, line: int = 1, permission: int = FUNCTION_LEVEL) -> Facts:
    rules = _Rules(schemas_for(version), Facts(), line)
    for stage in command.stages:
        if (level := stage_level(stage)) > permission:
            message = f"`{stage.words[0]}` needs permission level {level}, and functions have {permission}"
            rules.facts.problems.append(Problem(TextRange(line, 0, len(command.text)), "permission", message))
        rules.check(stage)
        if stage.arguments and stage.words[0] in _HAVE_AREAS:
            rules.check_area(stage)
    if "  " in command.text:
        rules.check_spacing(command)
    return rules.facts


def check_text(schemas: Schemas, component: Any) -> Report:
    report = schemas.check("text", component, is_nbt=True)
    if not report.faults:
        report.faults += _embedded_syntax(schemas.version, component, ())
    return report


def _embedded_syntax(version: Version, component: Any, path: tuple[str | int, ...]) -> Iterator[Fault]:
    """The selectors, positions and NBT paths that a text component holds as strings."""
    if isinstance(component, list):
        for index, part in enumerate(component):
            yield from _embedded_syntax(version, part, (*path, index))
    for key, value in component.items() if isinstance(component, dict) else ():
        try:
            if key in ("extra", "with", "separator", "hover_event", "value"):
                yield from _embedded_syntax(version, value, (*path, key))
            elif key == "click_event" and _NOT_IN_CHAT.search(value.get("command", "")):
                yield Fault((*path, key, "command"), "a clicked command cannot hold `§` or a control character")
            elif key == "nbt" and isinstance(value, str) and paths.parse(value).text != value:
                yield Fault((*path, key), "a space in an NBT path needs quotes around its key", code="syntax")
            elif key in _TEXT_TEMPLATES and isinstance(value, str) and not value.strip():
                yield Fault((*path, key), "must not be empty", code="syntax")
            elif key in _TEXT_TEMPLATES and isinstance(value, str):
                parser_for(version).parse(_TEXT_TEMPLATES[key].format(value.strip()))
            elif key == "score" and value["name"].startswith("@"):
                parser_for(version).parse(f"kill {value['name']}")
        except (CommandError, SnbtError) as error:
            yield Fault((*path, key), str(error), getattr(error, "hint", ""), "syntax")


@dataclass
class _Rules:
    schemas: Schemas
    facts: Facts
    line: int
    executor: str | None = None
    """The type of `@s`, where the line itself settles it."""

    def place(self, argument: Argument) -> TextRange:
        return TextRange(self.line, argument.start, argument.end)

    def add(self, argument: Argument, report: Report, *, stops_loading: bool = True) -> None:
        self.facts.add_report(report, lambda _path: self.place(argument), stops_loading=stops_loading)

    def refer(self, argument: Argument, registry: str, name: str, *, stops_loading: bool = True) -> None:
        self.facts.references.append(Reference(self.place(argument), registry, name, stops_loading))

    def fails(self, argument: Argument, code: str, message: str) -> None:
        """For a command that loads, and fails whenever it runs."""
        self.facts.problems.append(Problem(self.place(argument), code, message, stops_loading=False))

    def costs(self, argument: Argument, code: str, message: str) -> None:
        self.facts.costs.append(Problem(self.place(argument), code, message, stops_loading=False))

    def check(self, stage: Stage) -> None:
        for position, argument in enumerate(stage.arguments):
            self._argument(stage, argument)
            if "summon" in stage.words and argument.name == "entity" and argument.value in NOT_SUMMONABLE:
                self.facts.problems.append(
                    Problem(self.place(argument), "unknown-id", f"`{argument.value}` cannot be summoned")
                )
            if argument.parser == "minecraft:entity" and _reaches_data(stage, argument):
                self._entity_data(stage, argument, stage.arguments[position + 1 :])
        for first, last, message in limit_rules.beyond_limits(stage, self.schemas.version):
            place = TextRange(self.line, first.start, last.end)
            self.facts.problems.append(Problem(place, "range", message, stops_loading=False))
        match stage.words:
            case ("summon",) if "nbt" in stage.values:
                nodes = self.schemas.variant("entity", stage["entity"])
                report = data_rules.check_data(self.schemas, nodes, stage["nbt"], partial=False)
                self.add(stage.arguments[-1], report, stops_loading=False)
            case ("execute", "as"):
                self.executor = entity_kind(stage["targets"], self.executor)
            case ("execute", "summon" | "on", *_):
                self.executor = stage.get("entity")

    def check_area(self, stage: Stage) -> None:
        if stage.words[-1].endswith(region_rules.BLOCK_LIMIT_RULE):
            self.facts.block_limits.append(stage["value"])
            return
        if problem := region_rules.beyond_a_fixed_limit(stage):
            self.facts.problems.append(Problem(self._corners(stage), "range", problem, "Split the area.", False))
        elif (blocks := region_rules.blocks_changed(stage)) > region_rules.MOST_BLOCKS:
            self.facts.large_areas.append((self._corners(stage), blocks))

    def _corners(self, stage: Stage) -> TextRange:
        corners = [argument for argument in stage.arguments if argument.parser.endswith("_pos")][:2]
        return TextRange(self.line, corners[0].start, corners[-1].end)

    def check_spacing(self, command: Command) -> None:
        for argument in (argument for stage in command.stages for argument in stage.arguments):
            spelled = command.text[argument.start : argument.end]
            is_position = argument.parser.endswith(("_pos", "vec2", "vec3", "rotation"))
            if "" in (spelled.split(" ") if is_position else [spelled]):
                message = "the game reads two spaces as an empty argument or a 0"
                self.facts.problems.append(Problem(self.place(argument), "suspect", message, "Remove one.", False))

    def _argument(self, stage: Stage, argument: Argument) -> None:
        value, parser, schemas = argument.value, argument.parser.partition(":")[2], self.schemas
        match value:
            case Selector():
                self._selector(argument, value)
            case BlockArgument():
                if value.id.startswith("#"):
                    self.refer(argument, "block", value.id)
                self.add(argument, data_rules.check_block(schemas, value, partial=True), stops_loading=False)
            case ItemArgument():
                components = {key: component for key, component in value.components if component is not None}
                self.add(argument, schemas.check("components", components, is_nbt=True))
                if _wears_out_and_stacks(value, schemas.version):
                    self.fails(argument, "schema", "an item cannot both take damage and stack")
            case ItemPredicate():
                self._item_predicate(argument, value)
            case Particle():
                self.add(argument, schemas.check("particle", (value.options or {}) | {"type": value.id}, is_nbt=True))
            case _ if parser == "component":
                self.add(argument, check_text(schemas, value))
            case _ if parser == "style":
                self.add(argument, schemas.check("style", value, is_nbt=True))
            case dict() | list() if parser in _INLINE_OR_NAMED:
                report = schemas.check(_INLINE_OR_NAMED[parser], value, is_nbt=True)
                if parser == "dialog" and all(fault.is_ignored for fault in report.faults):
                    report.faults += dialog_faults(value)
                self.add(argument, report)
            case str() if parser == "feature":
                self.refer(argument, "worldgen/feature", value)
            case str() if parser in _INLINE_OR_NAMED and ":" in value:
                self.refer(argument, _INLINE_OR_NAMED[parser], value)
            case str() if parser == "function" and stage.words != ("schedule", "clear"):
                self._call(stage, argument)
            case str() if parser == "dimension":
                self.refer(argument, "dimension", value, stops_loading=False)
            case str() if "registry" in argument.properties and parser != "resource_selector":
                registry = argument.properties["registry"].removeprefix("minecraft:")
                self.refer(argument, registry, value, stops_loading=not parser.endswith("key"))
            case str() if parser == "resource_location" and argument.name in _NAMED_BY_ARGUMENT:
                self.refer(argument, _NAMED_BY_ARGUMENT[argument.name], value, stops_loading=False)

    def _call(self, stage: Stage, argument: Argument) -> None:
        given = None if "with" in stage.words else frozenset(stage.get("arguments", ()))
        # An empty tag is how a pack lets others hook in, and it need not have a file.
        is_tag = argument.value.startswith("#")
        self.facts.references.append(Reference(self.place(argument), "function", argument.value, False, is_tag))
        self.facts.calls.append(Call(self.place(argument), argument.value, given, stage.get("time", 0)))
        if stage.get("time") == 0:
            self.fails(argument, "range", "a schedule needs at least 1 tick")

    def _selector(self, argument: Argument, selector: Selector) -> None:
        for key, _, value in selector.options:
            if key == "predicate" or (key == "type" and value.startswith("#")):
                self.refer(argument, "entity_type" if key == "type" else key, value, stops_loading=False)
            elif key == "advancements":
                for name, _ in value:
                    self.refer(argument, "advancement", name, stops_loading=False)
            elif key == "nbt":
                nodes = self.schemas.variant("entity", entity_kind(selector, self.executor))
                self.add(argument, data_rules.check_data(self.schemas, nodes, value, partial=True), stops_loading=False)
                self.add(argument, data_rules.never_matching(self.schemas, nodes, value), stops_loading=False)
                self.costs(argument, "entity-nbt", "`nbt=` saves each entity whole to test it")
        distance = selector.get("distance")
        has_box = any(option.key in ("dx", "dy", "dz") for option in selector.options)
        if selector.kind in "en" and not (has_box or selector.get("type") or (distance and distance.high is not None)):
            self.costs(argument, "unbounded-selector", f"this @{selector.kind} tests every loaded entity")

    def _item_predicate(self, argument: Argument, predicate: ItemPredicate) -> None:
        if predicate.id.startswith("#"):
            self.refer(argument, "item", predicate.id)
        for test in (test for group in predicate.tests for test in group):
            if test.key == "minecraft:count":
                bounds = test.value if isinstance(test.value, dict) else {}
                unknown = [unknown_key((), key, _BOUNDS) for key in bounds if key not in _BOUNDS]
                self.add(argument, Report(unknown + swapped_bounds(bounds)))
            elif test.operator:
                root = "components" if test.operator == "=" else "component_tests"
                self.add(argument, self.schemas.check(root, {test.key: test.value}, is_nbt=True))

    def _entity_data(self, stage: Stage, target: Argument, following: tuple[Argument, ...]) -> None:
        kind = entity_kind(target.value, self.executor)
        writes = target.name == "target" and stage.words[1] != "get"
        if writes and kind == PLAYER:
            self.fails(target, "player-data", "a player's data cannot be changed")
            return
        self.costs(target, "entity-nbt", "this saves the entity whole" + ", and loads it again" * writes)
        nodes = self.schemas.variant("entity", kind)
        if following and following[0].parser == "minecraft:nbt_compound_tag":
            report = data_rules.check_data(self.schemas, nodes, following[0].value, partial=True)
            self.add(following[0], report, stops_loading=False)
        elif following and following[0].parser == "minecraft:nbt_path":
            found, fault = data_rules.follow(self.schemas, nodes, following[0].value)
            if isinstance(root := following[0].value.steps[0], paths.Root):
                self.add(
                    following[0],
                    data_rules.check_data(self.schemas, nodes, root.pattern, partial=True),
                    stops_loading=False,
                )
            if fault:
                self.add(
                    following[0], Report([replace(fault, message="no such key in this data")]), stops_loading=False
                )
            elif found and writes and stage.words[3:] == ("set", "value"):
                self.add(following[1], self.schemas.check(found, stage["value"], is_nbt=True), stops_loading=False)


def _reaches_data(stage: Stage, argument: Argument) -> bool:
    is_data_command = (
        stage.words[0] in ("data", "function") or stage.words[2:3] == ("data",) or stage.words[1:2] == ("store",)
    )
    return is_data_command and argument.name in ("source", "target")


def _wears_out_and_stacks(item: ItemArgument, version: Version) -> bool:
    given = dict(item.components)
    wears_out = given.get("minecraft:max_damage", tables.properties(version, "durability").get(item.id))
    return wears_out is not None and limit_rules.stack_size(item, version) > 1
