"""Reads selectors, and the arguments that may be one."""

from typing import Any

from mgc.base.diagnostics import did_you_mean
from mgc.minecraft.commands import tokens
from mgc.minecraft.commands.syntax import CommandError, Named, Option, Selector
from mgc.minecraft.commands.tokens import Reader
from mgc.minecraft.nbt.snbt_reader import parse_uuid
from mgc.minecraft.releases.names import GAME_MODES

KINDS = ("@a", "@e", "@n", "@p", "@r", "@s")
_LONGEST_NAME = 16


def _pairs(key: Reader[str], value: Reader[Any]) -> Reader[tuple[tuple[str, Any], ...]]:
    def pair(text: str, start: int) -> tuple[tuple[str, Any], int]:
        name, position = key(text, start)
        found, position = value(text, tokens.after("=", text, position))
        return (name, found), position

    def read(text: str, start: int) -> tuple[tuple[tuple[str, Any], ...], int]:
        tokens.after("{", text, start)
        found, end = tokens.entries(pair, text, start, "}")
        return tuple(found), end

    return read


_criteria = _pairs(tokens.word, tokens.boolean)


def _progress(text: str, start: int) -> tuple[bool | dict[str, bool], int]:
    if not text.startswith("{", start):
        return tokens.boolean(text, start)
    criteria, end = _criteria(text, start)
    return dict(criteria), end


def _word_or_none(text: str, start: int) -> tuple[str | None, int]:
    found, end = tokens.word(text, start)
    return found or None, end


def _entity_type(text: str, start: int) -> tuple[str, int]:
    is_tag, start = tokens.marked("#", text, start)
    name, end = tokens.resource_id(text, start)
    return "#" * is_tag + name, end


_NEGATABLE: dict[str, Reader[Any]] = {
    "name": tokens.phrase,
    "tag": _word_or_none,
    "team": _word_or_none,
    "gamemode": tokens.one_of(GAME_MODES, "a game mode"),
    "type": _entity_type,
    "nbt": tokens.compound,
    "predicate": tokens.resource_id,
}
_OPTIONS: dict[str, Reader[Any]] = {
    **_NEGATABLE,
    **dict.fromkeys(("x", "y", "z", "dx", "dy", "dz"), tokens.number),
    **dict.fromkeys(("distance", "x_rotation", "y_rotation"), tokens.decimal_range),
    "level": tokens.whole_range,
    "limit": tokens.integer,
    "sort": tokens.one_of(("nearest", "furthest", "random", "arbitrary"), "an order"),
    "scores": _pairs(tokens.word, tokens.whole_range),
    "advancements": _pairs(tokens.resource_id, _progress),
}


def _option(text: str, start: int) -> tuple[Option, int]:
    key, position = tokens.phrase(text, start)
    if key not in _OPTIONS:
        message = f"a selector has no option `{key}`" if key else "expected an option or `]`"
        raise CommandError(message, start, position, lambda: did_you_mean(key, _OPTIONS))
    position = tokens.after("=", text, position)
    negated, position = tokens.marked("!", text, position) if key in _NEGATABLE else (False, position)
    value, position = _OPTIONS[key](text, position)
    return Option(key, negated, value), position


def selector(text: str, start: int) -> tuple[Selector, int]:
    if not text.startswith(KINDS, start):
        raise tokens.expected("a selector", text, start, f"Use one of: {', '.join(KINDS)}.")
    if not text.startswith("[", start + 2):
        return Selector(text[start + 1]), start + 2
    options, end = tokens.entries(_option, text, start + 2)
    return Selector(text[start + 1], tuple(options)), end


def _fitting(text: str, start: int, *, single: bool, players: bool) -> tuple[Selector, int]:
    found, end = selector(text, start)
    if single and (found.get("limit") or (2 if found.kind in "ae" else 1)) > 1:
        raise CommandError("only one entity is allowed here, and this can find more", start, end, "Add `limit=1`.")
    if players and found.kind != "s" and not found.finds_only_players:
        raise CommandError("only players are allowed here, and this can find other entities", start, end, "Use `@a`.")
    return found, end


def entity(*, single: bool, players: bool) -> Reader[Selector | Named]:
    def read(text: str, start: int) -> tuple[Selector | Named, int]:
        if text.startswith("@", start):
            return _fitting(text, start, single=single, players=players)
        name, end = tokens.phrase(text, start)
        if parse_uuid(name) is None and not 0 < len(name) <= _LONGEST_NAME:
            raise tokens.expected("a player's name, a UUID or a selector", text, start)
        if players and parse_uuid(name) is not None:
            raise CommandError("only players can be named here, and a UUID may be any entity", start, end)
        return Named(text[start:end]), end

    return read


def holder(*, single: bool, players: bool = False) -> Reader[Selector | Named]:
    """Anything up to the next space can name the holder of a score, or a profile."""

    def read(text: str, start: int) -> tuple[Selector | Named, int]:
        if text.startswith("@", start):
            return _fitting(text, start, single=single, players=players)
        name, end = tokens.up_to_space(text, start)
        return Named(name), end

    return read
