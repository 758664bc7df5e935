"""The scores that stand for a float and for a member of an enum."""

import math
from enum import Enum

from mgc.base.diagnostics import did_you_mean
from mgc.sim.fields.games import Description
from mgc.sim.fields.values import Member

_LEAD, _WORD, _BIAS, _LARGEST_EXPONENT = 2**22, 2**30, 255, 510


def member_of(kind: Description, code: int) -> Member:
    members: dict[str, int] = kind["members"]
    names = [name for name in members if members[name] == code][:1]
    if kind["type"] == "flag" and not names:
        names = [name for name, bit in members.items() if bit.bit_count() == 1 and bit & code]
    return Member(kind["name"], "|".join(names), code)


def code_of(kind: Description, value: Member | Enum | str | int, what: str) -> int:
    members: dict[str, int] = kind["members"]
    is_flag = kind["type"] == "flag"
    if isinstance(value, (Member, Enum)):
        if (value.kind if isinstance(value, Member) else type(value).__name__) != kind["name"]:
            raise TypeError(f"{what} holds a member of {kind['name']}, and not {value!r}")
        value = value.name or ""
    if isinstance(value, int):
        if value not in members.values() and not (is_flag and code_of(kind, member_of(kind, value), what) == value):
            raise ValueError(f"{value} is not a valid {kind['name']}")
        return value
    code = 0
    for name in filter(None, value.split("|")) if is_flag else [value]:
        if name not in members:
            hint = did_you_mean(name.upper(), members) or f"It has {', '.join(members)}."
            raise ValueError(f"{kind['name']} has no member `{name}`. {hint}")
        code |= members[name]
    return code


def float_of(high: int, low: int) -> float:
    """docs/packs.md gives the form."""
    exponent, top = divmod(abs(high), _LEAD)
    return math.copysign(math.ldexp((top + _LEAD) * _WORD + abs(low), exponent - _BIAS - 52), high) if high else 0.0


def scores_of(number: float, what: str) -> list[int]:
    if number == 0:
        return [0, 0]
    fraction, exponent = math.frexp(abs(number))
    if not math.isfinite(number) or not 1 <= exponent - 1 + _BIAS <= _LARGEST_EXPONENT:
        raise ValueError(f"{what} is a float of the game, and {number} does not fit in one")
    top, low = divmod(int(math.ldexp(fraction, 53)), _WORD)
    sign = -1 if number < 0 else 1
    return [sign * ((exponent - 2 + _BIAS) * _LEAD + top), sign * low]
