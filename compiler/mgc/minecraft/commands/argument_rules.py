"""Checks what the game demands of a command's arguments while parsing, beyond their shape."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator

from mgc.base.diagnostics import did_you_mean
from mgc.minecraft.commands.syntax import (
    Argument,
    BlockArgument,
    Command,
    CommandError,
    ItemPredicate,
    Range,
    Selector,
)
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.names import COLORS, qualified
from mgc.minecraft.releases.renames import renamed
from mgc.minecraft.releases.slots import slot_ranges
from mgc.minecraft.releases.versions import Version

DISPLAY_SLOTS = ("list", "sidebar", "below_name", *(f"sidebar.team.{color}" for color in COLORS))
READ_ONLY_CRITERIA = ("health", "food", "air", "armor", "xp", "level")
_CRITERIA = (
    *("dummy", "trigger", "deathCount", "playerKillCount", "totalKillCount", *READ_ONLY_CRITERIA),
    *(f"{kind}.{color}" for kind in ("teamkill", "killedByTeam") for color in COLORS),
)
_STATISTICS = {"custom": "custom_stat", "mined": "block", "killed": "entity_type", "killed_by": "entity_type"}
_REPEATABLE = ("tag", "nbt", "predicate")
_REPEATABLE_IF_NEGATED = ("team", "name", "gamemode", "type")


def require_id(version: Version, registry: str, name: str) -> None:
    if name not in (tables.registry(version, registry) or ()):
        message, hint = tables.describe_unknown(version, registry, name)
        raise CommandError(message, hint=hint, code="unknown-id")


def _require_word(kind: str, word: str, known: Collection[str]) -> None:
    if word not in known:
        raise CommandError(
            f"unknown {kind} `{word}`", hint=lambda: did_you_mean(renamed(word) or word, known), code="unknown-id"
        )


def violations(command: Command, version: Version) -> Iterator[CommandError]:
    for stage in command.stages:
        for argument in stage.arguments:
            if rule := _RULES.get(argument.parser):
                try:
                    rule(argument, version)
                except CommandError as error:
                    error.start, error.end = argument.start, argument.end
                    yield error


def _check_targets(argument: Argument, version: Version) -> None:
    for part in argument.value if isinstance(argument.value, tuple) else (argument.value,):
        if isinstance(part, Selector) and part.options:
            check_selector(part, version)


def _check_item(argument: Argument, version: Version) -> None:
    require_id(version, "item", argument.value.id)
    for key, count in Counter(key for key, _ in argument.value.components).items():
        require_id(version, "data_component_type", key)
        if count > 1:
            raise CommandError(f"the component `{key}` is given twice")


def _check_range(bounds: Range) -> None:
    if bounds.low is not None and bounds.high is not None and bounds.low > bounds.high:
        raise CommandError("the minimum is above the maximum", hint="Swap them.", code="range")


def check_selector(selector: Selector, version: Version) -> None:
    settled: set[str] = set()
    excluded: set[str] = set()
    for key, negated, value in selector.options:
        inapplicable = (key in ("limit", "sort") and selector.kind == "s") or (key == "type" and selector.kind in "apr")
        if inapplicable:
            raise CommandError(f"`{key}` does not apply to @{selector.kind}", hint="Remove it.", code="selector")
        is_tag = key == "type" and value.startswith("#")
        if key in settled or (key in excluded and not negated and key != "team"):
            raise CommandError(f"`{key}` cannot be given again", hint="Only negated ones can repeat.", code="selector")
        if key not in _REPEATABLE and not (is_tag and not negated):
            (excluded if negated and key in _REPEATABLE_IF_NEGATED else settled).add(key)
        if key == "type" and not is_tag:
            require_id(version, "entity_type", value)
        elif key == "limit" and value < 1:
            raise CommandError("`limit` must be at least 1", code="selector")
        elif key in ("distance", "level"):
            _check_range(value)
            if any(bound is not None and bound < 0 for bound in value):
                raise CommandError(f"`{key}` cannot be negative", code="selector")
        elif key == "scores":
            for _, bounds in value:
                _check_range(bounds)


def check_block(block: BlockArgument, version: Version) -> None:
    if len(dict(block.states)) < len(block.states):
        raise CommandError("a block property is given twice", code="block-state")
    if block.id.startswith("#"):
        return
    require_id(version, "block", block.id)
    states = tables.block_states(version, block.id)
    for name, value in block.states:
        if name not in states:
            hint = did_you_mean(name, states) or (f"It has: {', '.join(states)}." if states else "It has none.")
            raise CommandError(f"`{block.id}` has no property `{name}`", hint=hint, code="block-state")
        if value not in states[name]:
            hint = f"Use one of: {', '.join(sorted(states[name]))}."
            raise CommandError(f"`{name}` of `{block.id}` cannot be `{value}`", hint=hint, code="block-state")


def _check_item_predicate(predicate: ItemPredicate, version: Version) -> None:
    if predicate.id[0] not in "#*":
        require_id(version, "item", predicate.id)
    for test in (test for group in predicate.tests for test in group if test.key != "minecraft:count"):
        if test.operator != "~" or test.key not in (tables.registry(version, "data_component_predicate_type") or ()):
            require_id(version, "data_component_type", test.key)


def _check_time(argument: Argument, _version: Version) -> None:
    if argument.value < argument.properties.get("min", 0):
        raise CommandError(f"the time must be at least {argument.properties.get('min', 0)} ticks", code="range")


def _check_resource(argument: Argument, version: Version) -> None:
    registry = argument.properties.get("registry", "").removeprefix("minecraft:")
    if registry in tables.BUILT_IN_REGISTRIES and not argument.value.startswith("#"):
        require_id(version, registry, argument.value)


def _check_criterion(argument: Argument, version: Version) -> None:
    kind, colon, subject = (part.replace(".", ":", 1) for part in argument.value.partition(":"))
    if not colon:
        _require_word("criterion", argument.value, _CRITERIA)
        return
    require_id(version, "stat_type", qualified(kind))
    require_id(version, _STATISTICS.get(kind.removeprefix("minecraft:"), "item"), qualified(subject))


def _check_slot(argument: Argument, version: Version) -> None:
    if argument.parser != "minecraft:slot_source" or (isinstance(argument.value, str) and ":" not in argument.value):
        _require_word("slot", argument.value, slot_ranges(version))
        if argument.parser == "minecraft:item_slot" and "*" in argument.value:
            raise CommandError("only a single slot can be named here")


_BY_PARSER: dict[str, Callable[[Argument, Version], None]] = {
    **dict.fromkeys(("entity", "score_holder", "game_profile", "message"), _check_targets),
    **dict.fromkeys(("block_state", "block_predicate"), lambda argument, version: check_block(argument.value, version)),
    "item_stack": _check_item,
    "item_predicate": lambda argument, version: _check_item_predicate(argument.value, version),
    "particle": lambda argument, version: require_id(version, "particle_type", argument.value.id),
    **dict.fromkeys(("int_range", "float_range"), lambda argument, _version: _check_range(argument.value)),
    "time": _check_time,
    **dict.fromkeys(("resource", "resource_or_tag"), _check_resource),
    **dict.fromkeys(("item_slot", "item_slots", "slot_source"), _check_slot),
    "objective_criteria": _check_criterion,
    "scoreboard_slot": lambda argument, _version: _require_word("display slot", argument.value, DISPLAY_SLOTS),
}
_RULES = {f"minecraft:{parser}": rule for parser, rule in _BY_PARSER.items()}
