"""Checks what the game demands of a command's arguments while parsing, beyond what mecha does."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator

from mgc.base.diagnostics import did_you_mean
from mgc.minecraft.commands.syntax import (
    Argument,
    BlockArgument,
    Command,
    CommandError,
    ItemArgument,
    ItemPredicate,
    Named,
    Particle,
    Range,
    Selector,
)
from mgc.minecraft.nbt.snbt_reader import parse_uuid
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
_INT_LIMIT = 2**31
_MOST_CHOICES_SHOWN = 8


def explained(text: str, message: str, keywords: list[str], start: int, end: int) -> CommandError:
    """mecha's complaint, with the likely cause where it is a known one."""
    word = text[start:].partition(" ")[0]
    hint = ""
    if text.startswith("/"):
        message, hint = "a command in a function has no leading `/`", "Remove it. A comment starts with `#`."
    elif word.startswith("#") and message.startswith("Expected eof"):
        message, hint = "a comment cannot follow a command", "Put it on a line of its own."
    elif re.search(r"particle \S*(dust|block|item)\w* [^~^]", text):
        hint = "Since 1.20.5 a particle's options go in a compound: `dust{color:[1,0,0],scale:1}`."
    elif text[:start].endswith("gamerule "):
        snake_case = re.sub(r"[A-Z]", lambda capital: f"_{capital[0].lower()}", word)
        hint = did_you_mean(renamed(word) or snake_case, keywords)
        message = f"unknown game rule `{word}`"
    elif keywords:
        hint = did_you_mean(word, keywords)
        if len(keywords) > _MOST_CHOICES_SHOWN:
            message = f"`{word}` is not a command or keyword that fits here" if word else "the command is incomplete"
    return CommandError(message.rstrip("."), min(start, len(text)), min(max(end, start), len(text)), hint)


def require_id(version: Version, registry: str, name: str) -> None:
    if problem := tables.unknown_id(version, registry, name):
        raise CommandError(problem[0], hint=problem[1], code="unknown-id")


def _require_word(kind: str, word: str, known: Collection[str]) -> None:
    if word not in known:
        raise CommandError(
            f"unknown {kind} `{word}`", hint=did_you_mean(renamed(word) or word, known), code="unknown-id"
        )


def violations(command: Command, version: Version) -> Iterator[CommandError]:
    text, position = command.text, 0
    for argument in (argument for stage in command.stages for argument in stage.arguments):
        yield from _wrong_spacing(text, position, argument.start)
        position = argument.end
        if text[position : position + 1] not in ("", " ") or text[argument.start - 1] != " ":
            yield CommandError("expected a space between arguments", argument.start, position + 1)
        try:
            _check_argument(argument, version, text[argument.start : position])
        except CommandError as error:
            error.start, error.end = argument.start, position
            yield error
    yield from _wrong_spacing(text, position, len(text))


def _wrong_spacing(text: str, start: int, end: int) -> Iterator[CommandError]:
    if found := re.compile(r"  |\t").search(text, start, end):
        yield CommandError(
            "arguments are separated by exactly one space", found.start(), found.end(), "Remove the rest."
        )


def _check_argument(argument: Argument, version: Version, spelled: str) -> None:
    value, parser = argument.value, argument.parser.partition(":")[2]
    match value:
        case Selector():
            if re.match(r"@.\s", spelled):
                raise CommandError("there must be no space before a selector's `[`")
            check_selector(value, version)
        case Named() if parser != "score_holder":
            _check_name(value.name.strip("\"'"), argument)
        case BlockArgument():
            check_block(value, version)
        case ItemArgument():
            require_id(version, "item", value.id)
            for key, count in Counter(key for key, _ in value.components).items():
                require_id(version, "data_component_type", key)
                if count > 1:
                    raise CommandError(f"the component `{key}` is given twice")
        case ItemPredicate():
            _check_item_predicate(value, version)
        case Particle():
            require_id(version, "particle_type", value.id)
        case Range():
            _check_range(value, whole=parser == "int_range")
        case _ if parser in _RULES:
            _RULES[parser](argument, version, spelled)


def _check_name(name: str, argument: Argument) -> None:
    if parse_uuid(name) is not None:
        if argument.properties.get("type") == "players":
            raise CommandError("only players can be named here, and a UUID may be any entity")
    elif argument.parser == "minecraft:entity" and not re.fullmatch(r"[A-Za-z0-9_.+-]{1,16}", name):
        raise CommandError(f"`{name}` is not a player's name, a UUID or a selector")


def _check_range(bounds: Range, *, whole: bool) -> None:
    if whole and any(bound is not None and not -_INT_LIMIT <= bound < _INT_LIMIT for bound in bounds):
        raise CommandError("a bound does not fit in 32 bits", code="range")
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
            _check_range(value, whole=key == "level")
            if any(bound is not None and bound < 0 for bound in value):
                raise CommandError(f"`{key}` cannot be negative", code="selector")
        elif key == "scores":
            for _, bounds in value:
                _check_range(bounds, whole=True)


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


def _check_number(argument: Argument, _version: Version, spelled: str) -> None:
    bits = {"brigadier:integer": 32, "brigadier:long": 64}[argument.parser]
    if not -(2 ** (bits - 1)) <= argument.value < 2 ** (bits - 1):
        raise CommandError(f"{spelled} does not fit in {bits} bits", code="range")


def _check_time(argument: Argument, _version: Version, spelled: str) -> None:
    if not argument.properties.get("min", 0) <= argument.value < _INT_LIMIT:
        raise CommandError(f"the time must be at least {argument.properties.get('min', 0)} ticks", code="range")


def _check_coordinates(argument: Argument, _version: Version, spelled: str) -> None:
    for error in _wrong_spacing(spelled, 0, len(spelled)):
        raise error
    kinds = {coordinate.kind == "local" for coordinate in argument.value}
    if len(kinds) > 1 or (kinds == {True} and len(argument.value) < 3):
        raise CommandError("`^` cannot be mixed with other coordinates", hint="Use `^` for all three, or for none.")
    fractional = any(c.kind == "absolute" and isinstance(c.value, float) for c in argument.value)
    if fractional and argument.parser == "minecraft:block_pos":
        raise CommandError("a block's position is in whole numbers")


def _check_resource(argument: Argument, version: Version, _spelled: str) -> None:
    registry = argument.properties.get("registry", "").removeprefix("minecraft:")
    if registry in tables.BUILT_IN_REGISTRIES and not argument.value.startswith("#"):
        require_id(version, registry, argument.value)


def _check_criterion(argument: Argument, version: Version, _spelled: str) -> None:
    kind, colon, subject = (part.replace(".", ":", 1) for part in argument.value.partition(":"))
    if not colon:
        _require_word("criterion", argument.value, _CRITERIA)
        return
    require_id(version, "stat_type", qualified(kind))
    require_id(version, _STATISTICS.get(kind.removeprefix("minecraft:"), "item"), qualified(subject))


def _check_slot(argument: Argument, version: Version, spelled: str) -> None:
    if isinstance(argument.value, str) and ":" not in argument.value:
        _require_word("slot", argument.value, slot_ranges(version))
        if argument.parser == "minecraft:item_slot" and "*" in argument.value:
            raise CommandError("only a single slot can be named here")


_RULES: dict[str, Callable[[Argument, Version, str], None]] = {
    "integer": _check_number,
    "long": _check_number,
    "time": _check_time,
    **dict.fromkeys(("vec2", "vec3", "block_pos", "column_pos", "rotation"), _check_coordinates),
    **dict.fromkeys(("resource", "resource_or_tag"), _check_resource),
    **dict.fromkeys(("item_slot", "item_slots", "slot_source"), _check_slot),
    "objective_criteria": _check_criterion,
    "scoreboard_slot": lambda argument, _version, _spelled: _require_word(
        "display slot", argument.value, DISPLAY_SLOTS
    ),
}
