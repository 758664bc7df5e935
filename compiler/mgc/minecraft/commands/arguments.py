"""The reader for each kind of argument in the game's command tree."""

import math
import re
from typing import Any

from mgc.minecraft.commands import selector_reader, tokens
from mgc.minecraft.commands.syntax import (
    BlockArgument,
    CommandError,
    Coordinate,
    ItemArgument,
    ItemPredicate,
    ItemTest,
    Particle,
    Selector,
)
from mgc.minecraft.commands.tokens import Reader
from mgc.minecraft.nbt import Tag, float32, floored, paths
from mgc.minecraft.nbt.snbt_reader import parse_uuid
from mgc.minecraft.releases.names import COLORS, GAME_MODES, qualified

_LONGEST_MESSAGE = 256
_TICKS = {"d": 24000, "s": 20, "t": 1, "": 1}
_SELECTOR_START = re.compile("|".join(selector_reader.KINDS))
_SLOT_NAME = re.compile(r"[a-z]+(?:\.[a-z0-9*]+)*(?= |$)")
_COLOR_NAMES = {name.replace("_", ""): name for name in (*COLORS, "reset")}


def _bounded(read: Reader[Any], properties: dict[str, Any]) -> Reader[Any]:
    low, high = properties.get("min", -math.inf), properties.get("max", math.inf)

    def bounded(text: str, start: int) -> tuple[Any, int]:
        value, end = read(text, start)
        if not low <= value <= high:
            limit = f"at least {low}" if value < low else f"at most {high}"
            raise CommandError(f"the number must be {limit}", start, end)
        return value, end

    return bounded


def _time(text: str, start: int) -> tuple[int, int]:
    amount, position = tokens.number(text, start)
    unit, end = tokens.word(text, position)
    if unit not in _TICKS:
        raise CommandError("expected `t`, `s` or `d` as the unit of time", position, end)
    return floored(float32(float32(amount) * _TICKS[unit]) + 0.5), end


def _coordinates(count: int, *, whole: bool = False) -> Reader[tuple[Coordinate, ...]]:
    def read(text: str, start: int) -> tuple[tuple[Coordinate, ...], int]:
        found, position = list[Coordinate](), start
        is_local = count == 3 and text.startswith("^", start)
        for index in range(count):
            if index and not text.startswith(" ", position) and position < len(text):
                raise tokens.expected("a space between coordinates", text, position)
            position += index > 0
            mark = text[position : position + 1]
            if not mark:
                raise CommandError(f"expected {count} coordinates", len(text), len(text))
            if (mark == "^") != is_local:
                hint = "Use `^` for all three, or for none."
                raise CommandError("`^` cannot be mixed with other coordinates", position, position + 1, hint)
            position += mark in "~^"
            value: float = 0
            if text[position : position + 1] not in ("", " "):
                value, position = (tokens.integer if whole and mark not in "~^" else tokens.number)(text, position)
            found.append(Coordinate("local" if is_local else "relative" if mark == "~" else "absolute", value))
        return tuple(found), position

    return read


def _property(text: str, start: int) -> tuple[tuple[str, str], int]:
    name, position = tokens.phrase(text, start)
    value, position = tokens.phrase(text, tokens.after("=", text, position))
    return (name, value), position


def _block(name: Reader[str]) -> Reader[BlockArgument]:
    def read(text: str, start: int) -> tuple[BlockArgument, int]:
        block, end = name(text, start)
        states, end = tokens.entries(_property, text, end) if text.startswith("[", end) else ([], end)
        data, end = tokens.compound(text, end) if text.startswith("{", end) else (None, end)
        return BlockArgument(block, tuple(states), data), end

    return read


def _some_id(text: str, start: int) -> tuple[str, int]:
    name, end = tokens.resource_id(text, start)
    if end == start:
        raise tokens.expected("an id", text, start)
    return name, end


def _refuse_old_nbt(text: str, start: int, end: int) -> None:
    if text.startswith("{", end):
        hint = 'Since 1.20.5 items have components: `stick[custom_name="Wand"]`.'
        raise CommandError("an item cannot have NBT in `{…}`", start, tokens.end_of_word(text, end), hint, "outdated")


def _component(text: str, start: int) -> tuple[tuple[str, Tag | None], int]:
    is_removed = text.startswith("!", start)
    key, end = _some_id(text, start + is_removed)
    value, end = (None, end) if is_removed else tokens.tag(text, tokens.after("=", text, end))
    return (key, value), end


def _item(text: str, start: int) -> tuple[ItemArgument, int]:
    item, end = _some_id(text, start)
    components, end = tokens.entries(_component, text, end) if text.startswith("[", end) else ([], end)
    _refuse_old_nbt(text, start, end)
    return ItemArgument(item, tuple(components)), end


def _item_tests(text: str, start: int) -> tuple[tuple[ItemTest, ...], int]:
    """Those that `|` joins."""
    tests, position, goes_on = [], start, True
    while goes_on:
        negated, position = tokens.marked("!", text, position)
        key, position = _some_id(text, position)
        position = tokens.after_space(text, position)
        if text.startswith(("=", "~"), position):
            is_exact = text[position] == "="
            value, position = tokens.tag(text, position + 1)
            tests.append(ItemTest(negated, key, "=" if is_exact else "~", value))
        else:
            tests.append(ItemTest(negated, key, "", None))
        goes_on, position = tokens.marked("|", text, tokens.after_space(text, position))
    return tuple(tests), position


def _item_predicate(text: str, start: int) -> tuple[ItemPredicate, int]:
    is_tag, position = tokens.marked("#", text, tokens.after_space(text, start))
    item, end = ("*", position + 1) if text.startswith("*", position) and not is_tag else _some_id(text, position)
    bracket = tokens.after_space(text, end)
    tests, end = tokens.entries(_item_tests, text, bracket) if text.startswith("[", bracket) else ([], end)
    if text[:end].removesuffix("]").rstrip().endswith(","):
        raise CommandError("expected another test after `,`", end - 1, end)
    _refuse_old_nbt(text, start, end)
    return ItemPredicate("#" * is_tag + item, tuple(tests)), end


def _particle(text: str, start: int) -> tuple[Particle, int]:
    name, end = _some_id(text, start)
    options, end = tokens.compound(text, end) if text.startswith("{", end) else (None, end)
    return Particle(name, options), end


def _named_or_inline(text: str, start: int) -> tuple[Any, int]:
    start = tokens.after_space(text, start)
    return tokens.tag(text, start) if text.startswith(("{", "["), start) else _some_id(text, start)


def _slot_source(text: str, start: int) -> tuple[Any, int]:
    found = _SLOT_NAME.match(text, start)
    return (found[0], found.end()) if found else _named_or_inline(text, start)


def _message(text: str, start: int) -> tuple[tuple[str | Selector, ...], int]:
    """The rest of the line. An `@` that starts no selector is text."""
    if len(text) - start > _LONGEST_MESSAGE:
        raise CommandError(f"a message may have {_LONGEST_MESSAGE} characters at most", start, len(text))
    parts: list[str | Selector] = []
    while found := _SELECTOR_START.search(text, start):
        parts.append(text[start : found.start()])
        selector, start = selector_reader.selector(text, found.start())
        parts.append(selector)
    return (*parts, text[start:]), len(text)


def _color_name(text: str, start: int) -> tuple[str, int]:
    """Before 26.2 the game looks only at a colour's letters."""
    name, end = tokens.word(text, start)
    return _COLOR_NAMES.get(re.sub("[^a-z]", "", name.lower()), name), end


def _lower_case(text: str, start: int) -> tuple[str, int]:
    name, end = tokens.word(text, start)
    return name.lower(), end


def _matching(pattern: str, what: str) -> Reader[str]:
    def read(text: str, start: int) -> tuple[str, int]:
        spelled, end = tokens.up_to_space(text, start)
        if not re.fullmatch(pattern, spelled):
            raise tokens.expected(what, text, start)
        return spelled, end

    return read


def _uuid(text: str, start: int) -> tuple[int, int]:
    spelled, end = tokens.up_to_space(text, start)
    if (value := parse_uuid(spelled)) is None:
        raise tokens.expected("a UUID", text, start)
    return value, end


_id_pattern = _matching(r"[a-z0-9_:/.*?-]+", "an id, in which `*` and `?` may stand")


def _resource_selector(text: str, start: int) -> tuple[str, int]:
    pattern, end = _id_pattern(text, start)
    return qualified(pattern), end


_STRINGS: dict[str, Reader[str]] = {
    "word": tokens.word,
    "phrase": tokens.phrase,
    "greedy": lambda text, start: (text[start:], len(text)),
}
_HEIGHTMAPS = ("world_surface", "motion_blocking", "motion_blocking_no_leaves", "ocean_floor")
_READERS: dict[str, Reader[Any]] = {
    "bool": tokens.boolean,
    "block_pos": _coordinates(3, whole=True),
    "column_pos": _coordinates(2, whole=True),
    "vec3": _coordinates(3),
    **dict.fromkeys(("vec2", "rotation"), _coordinates(2)),
    "block_state": _block(_some_id),
    "block_predicate": _block(tokens.id_or_tag),
    "item_stack": _item,
    "item_predicate": _item_predicate,
    "particle": _particle,
    "message": _message,
    "time": _time,
    "uuid": _uuid,
    "int_range": tokens.whole_range,
    "float_range": tokens.decimal_range,
    "nbt_path": tokens.with_places(paths.read),
    "nbt_compound_tag": tokens.compound,
    **dict.fromkeys(("nbt_tag", "component", "style"), tokens.tag),
    **dict.fromkeys(("objective", "team"), tokens.word),
    **dict.fromkeys(("objective_criteria", "scoreboard_slot", "item_slot", "item_slots"), tokens.up_to_space),
    **dict.fromkeys(("resource_location", "resource", "resource_key", "dimension"), tokens.resource_id),
    **dict.fromkeys(("function", "resource_or_tag", "resource_or_tag_key"), tokens.id_or_tag),
    **dict.fromkeys(("loot_table", "loot_predicate", "loot_modifier", "dialog", "feature"), _named_or_inline),
    **dict.fromkeys(("context_int_provider", "context_float_provider"), _named_or_inline),
    "slot_source": _slot_source,
    "resource_selector": _resource_selector,
    "game_profile": selector_reader.holder(single=False, players=True),
    "color": tokens.one_of((*COLORS, "reset"), "a colour", _color_name),
    "team_color": tokens.one_of(COLORS, "a colour"),
    "hex_color": _matching(r"(?:[0-9a-fA-F]{3}){1,2}", "three or six hexadecimal digits"),
    "swizzle": _matching(r"(?!.*(.).*\1)[xyz]*", "some of `x`, `y` and `z`, each once"),
    "operation": tokens.one_of(("=", "+=", "-=", "*=", "/=", "%=", "<", ">", "><"), "an operation", tokens.up_to_space),
    "gamemode": tokens.one_of(GAME_MODES, "a game mode"),
    "entity_anchor": tokens.one_of(("eyes", "feet"), "`eyes` or `feet`"),
    "heightmap": tokens.one_of(_HEIGHTMAPS, "a heightmap", _lower_case),
    "template_mirror": tokens.one_of(("none", "left_right", "front_back"), "a mirror"),
    "template_rotation": tokens.one_of(("none", "clockwise_90", "180", "counterclockwise_90"), "a rotation"),
    "swing_animation": tokens.one_of(("none", "whack", "stab"), "an animation"),
}


def reader_for(parser: str, properties: dict[str, Any]) -> Reader[Any]:
    single = properties.get("amount") == "single"
    match kind := parser.partition(":")[2]:
        case "integer":
            return _bounded(tokens.integer, properties)
        case "float" | "double":
            return _bounded(tokens.number, properties)
        case "string":
            return _STRINGS[properties["type"]]
        case "entity":
            return selector_reader.entity(single=single, players=properties["type"] == "players")
        case "score_holder":
            return selector_reader.holder(single=single)
    return _READERS[kind]
