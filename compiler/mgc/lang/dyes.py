"""Gives an item a colour, by choosing among its sixteen kinds or by dyeing it."""

import re

from mgc.base.diagnostics import misspelt
from mgc.lang.declarations import CompileError, between, current
from mgc.minecraft.releases import tables
from mgc.minecraft.releases.versions import LATEST

DYED_COLOR = "minecraft:dyed_color"
BRIGHTEST = 0xFFFFFF
_DYES = {
    "white": 0xF9FFFE,
    "orange": 0xF9801D,
    "magenta": 0xC74EBD,
    "light_blue": 0x3AB3DA,
    "yellow": 0xFED83D,
    "lime": 0x80C71F,
    "pink": 0xF38BAA,
    "gray": 0x474F52,
    "light_gray": 0x9D9D97,
    "cyan": 0x169C9C,
    "purple": 0x8932B8,
    "blue": 0x3C44AA,
    "brown": 0x835432,
    "green": 0x5E7C16,
    "red": 0xB02E26,
    "black": 0x1D1D21,
}
_FOR_TEAMS = {
    "aqua": "light_blue",
    "dark_aqua": "cyan",
    "dark_blue": "blue",
    "dark_gray": "gray",
    "dark_green": "green",
    "dark_purple": "purple",
    "dark_red": "red",
    "gold": "orange",
    "light_purple": "magenta",
}
"""The dye for each team colour that is not the name of one."""


def colored(item: str, color: str | int) -> tuple[str, dict[str, object]]:
    """The id and the components of an item in that colour."""
    name = str(item).removeprefix("minecraft:")
    if re.fullmatch(r"leather_\w+|wolf_armor", name):
        return item, {DYED_COLOR: _as_number(color)}
    family = re.sub(f"^({'|'.join(_DYES)})_", "", name)
    known = tables.registry(current().version or LATEST, "item") or ()
    if not all(f"minecraft:{dye}_{family}" in known for dye in _DYES):
        hint = "Colour leather armour, or what comes in all sixteen colours, such as `white_wool`."
        raise CompileError(f"`{name}` cannot be given a colour", hint)
    if not isinstance(color, str) or color.startswith("#"):
        raise CompileError(
            f"`{name}` comes only in the colours of dyes", 'Name one, like `"red"`, or a team\'s colour.'
        )
    return f"{_dye(color)}_{family}", {}


def _dye(color: str) -> str:
    if color not in _DYES and color not in _FOR_TEAMS:
        hint = misspelt(color, [*_DYES, *_FOR_TEAMS]) or "Name a dye or a team's colour."
        raise CompileError(f"{color!r} is not a colour", hint, subject=color)
    return _FOR_TEAMS.get(color, color)


def _as_number(color: str | int) -> int:
    if not isinstance(color, str):
        return int(between(color, 0, BRIGHTEST, "a colour"))
    return int(color[1:], 16) if re.fullmatch(r"#[0-9a-fA-F]{6}", color) else _DYES[_dye(color)]
