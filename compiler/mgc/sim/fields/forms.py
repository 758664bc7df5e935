"""Turns a Python value into the form in which a game stores it, and back. A score holds the same form as storage."""

import math
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import TYPE_CHECKING, Any

from mgc.base.diagnostics import did_you_mean
from mgc.minecraft.nbt import Tag
from mgc.sim.fields.games import Description, Game
from mgc.sim.fields.values import Member, Record, Save, fields_of, live, name_of
from mgc.sim.state.entities import Entity
from mgc.sim.state.player import Player

if TYPE_CHECKING:
    from mgc.sim.client import Client

_LEAD, _WORD, _BIAS, _LARGEST_EXPONENT = 2**22, 2**30, 255, 510


def decoded(game: Game, kind: Description, stored: Tag, save: Save) -> Any:
    match kind["type"]:
        case "int":
            return int(stored)
        case "bool":
            return bool(stored)
        case "float":
            return _float_of(*stored)
        case "str":
            return stored if isinstance(stored, str) else "".join(stored)
        case "enum" | "flag":
            return _member_of(kind, int(stored))
        case "player" | "entity":
            who = game.with_id(abs(stored))
            return game.server._client_of(who) if isinstance(who, Player) else who
        case "state":
            return next((name for name, code in kind["members"].items() if code == stored), None)
        case "record":
            parts = {name: decoded(game, part, stored[name], save) for name, part in kind["fields"].items()}
            return Record(kind["name"], parts, save)
        case "list":
            return live([decoded(game, kind["item"], item, save) for item in stored], save)
    raise AssertionError(f"mgc-fields.json has the unknown type {kind['type']}")


def encoded(game: Game, kind: Description, value: Any, what: str) -> Tag:
    """It raises for a value that the game's own code could not have put there."""
    match kind["type"], value:
        case "int", int():
            if not -(2**31) <= value < 2**31:
                raise ValueError(f"{what} is a score, and {value} does not fit in one")
            return int(value)
        case "bool", bool():
            return int(value)
        case "float", int() | float():
            return _scores_of(float(value), what)
        case "str", str():
            return str.__str__(value)
        case "enum" | "flag", Member() | Enum() | str() | int():
            return _code_of(kind, value, what)
        case "state", str():
            return _code_of(kind, value, what)
        case "player" | "entity" | "state", None:
            return 0
        case "player" | "entity", _ if isinstance(
            who := entity_of(value), Player if kind["type"] == "player" else Entity
        ):
            if not (identity := game.id_of(who)):
                raise ValueError(f"{game.namespace} has not met {who.name} yet. A player is admitted within 4 ticks.")
            return identity
        case "record", _ if _parts_of(kind, value):
            parts = _parts_of(kind, value)
            return {name: encoded(game, part, parts[name], f"{what}.{name}") for name, part in kind["fields"].items()}
        case "list", Iterable() if not isinstance(value, (str, Mapping)):
            return [encoded(game, kind["item"], item, f"an item of {what}") for item in value]
    raise TypeError(f"{what} holds {_described(kind)}, and not {value!r}")


def entity_of(who: Client | Entity) -> Entity | None:
    found = getattr(who, "entity", who)
    return found if isinstance(found, Entity) else None


def _described(kind: Description) -> str:
    name = kind.get("name", kind["type"])
    fields = f"({', '.join(kind['fields'])})" if kind["type"] == "record" else ""
    return f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}{fields}"


def _parts_of(kind: Description, value: object) -> Mapping[str, object]:
    names = kind["fields"].keys()
    if isinstance(value, tuple):
        return dict(zip(names, value, strict=True)) if len(value) == len(names) else {}
    given = value if isinstance(value, Mapping) else fields_of(value) if name_of(value) == kind["name"] else None
    return given if given is not None and given.keys() == names else {}


def _member_of(kind: Description, code: int) -> Member:
    members: dict[str, int] = kind["members"]
    names = [name for name in members if members[name] == code][:1]
    if kind["type"] == "flag" and not names:
        names = [name for name, bit in members.items() if bit.bit_count() == 1 and bit & code]
    return Member(kind["name"], "|".join(names), code)


def _code_of(kind: Description, value: Member | Enum | str | int, what: str) -> int:
    members: dict[str, int] = kind["members"]
    is_flag = kind["type"] == "flag"
    if isinstance(value, (Member, Enum)):
        if (value.kind if isinstance(value, Member) else type(value).__name__) != kind["name"]:
            raise TypeError(f"{what} holds {_described(kind)}, and not {value!r}")
        value = value.name or ""
    if isinstance(value, int):
        if value not in members.values() and not (is_flag and _code_of(kind, _member_of(kind, value), what) == value):
            raise ValueError(f"{value} is not a valid {kind['name']}")
        return value
    code = 0
    for name in filter(None, value.split("|")) if is_flag else [value]:
        if name not in members:
            hint = did_you_mean(name.upper(), members) or f"It has {', '.join(members)}."
            raise ValueError(f"{kind['name']} has no member `{name}`. {hint}")
        code |= members[name]
    return code


def _float_of(high: int, low: int) -> float:
    """docs/packs.md gives the form."""
    exponent, top = divmod(abs(high), _LEAD)
    return math.copysign(math.ldexp((top + _LEAD) * _WORD + abs(low), exponent - _BIAS - 52), high) if high else 0.0


def _scores_of(number: float, what: str) -> list[int]:
    if number == 0:
        return [0, 0]
    fraction, exponent = math.frexp(abs(number))
    if not math.isfinite(number) or not 1 <= exponent - 1 + _BIAS <= _LARGEST_EXPONENT:
        raise ValueError(f"{what} is a float of the game, and {number} does not fit in one")
    top, low = divmod(int(math.ldexp(fraction, 53)), _WORD)
    sign = -1 if number < 0 else 1
    return [sign * ((exponent - 2 + _BIAS) * _LEAD + top), sign * low]
