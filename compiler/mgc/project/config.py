"""Reads `mgc.toml`: how to build, and a table of values for each game."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError, Span, did_you_mean
from mgc.base.map_files import AddedMap
from mgc.base.options import LocatedValue, spelled
from mgc.base.targets import Target
from mgc.base.text_files import decoded, whole_line
from mgc.minecraft.releases.versions import VERSIONS

NAME = "mgc.toml"
FORMAT = 1
GENERAL_KEYS: dict[str, tuple[str, ...] | None] = {
    "minecraft": tuple(VERSIONS),
    "target": tuple(map(str, Target)),
    "zip": ("true", "false"),
    "out": None,
    "messages": None,
}
_KEY = r"""[ \t]*(?:[\w-]+\.)?["']?([\w-]+)["']?[ \t]*=[ \t]*"""
_TIME_OR_RELEASE = re.compile(
    rf"^({_KEY})(\d[\d. ]*[a-df-zA-DF-Z][\w. ]*?|\d+\.\d+\.\d+)([ \t]*(?:#.*)?)$", re.MULTILINE
)
"""People leave out the quotes that TOML wants around `90s` and `1.21.11`."""
_LIST_HINT = 'Write several names as one text, like "Ann,Bob".'
MAPS_HINT = 'Write `maps = ["island.schem"]` in the game\'s table.'
_TABLE = re.compile(r"""[ \t]*\[[ \t]*["']?([\w-]+)""")


@dataclass(frozen=True)
class Config:
    general: Mapping[str, LocatedValue] = field(default_factory=dict)
    games: Mapping[str, Mapping[str, LocatedValue]] = field(default_factory=dict)
    headings: Mapping[str, Span] = field(default_factory=dict)
    maps: Mapping[str, tuple[AddedMap, ...]] = field(default_factory=dict)
    """By game."""

    def unknown_games(self, known: Iterable[str]) -> Iterator[Diagnostic]:
        for name in sorted(self.games.keys() - set(known)):
            hint = did_you_mean(name, known) or "A table is named after a game's namespace."
            yield Diagnostic(f"no game here is called `{name}`", self.headings[name], hint, severity="warning")


def read(path: Path) -> Config:
    """An empty one if there is no such file."""
    if not path.exists():
        return Config()
    text = decoded(path)
    try:
        table = tomllib.loads(_TIME_OR_RELEASE.sub(_quoted, text), parse_float=str)
    except tomllib.TOMLDecodeError as error:
        twice = error.msg.startswith(("Cannot overwrite", "Cannot declare"))
        hint = "Keep one." if twice else 'Write `key = 20`, `key = true` or `key = "words"`, with straight quotes.'
        message = "this is given twice" if twice else error.msg
        raise InputError(Diagnostic(message, whole_line(path, text, error.lineno), hint)) from None
    problems: list[Diagnostic] = []

    def given(section: str, key: str, value: object) -> LocatedValue:
        found = LocatedValue(spelled(value))
        found.span = whole_line(path, text, _line_of(text, section, key))
        if not isinstance(value, int | str) and (section, key) != ("", "maps"):
            problems.append(Diagnostic(f"`{key}` is one number, word or text", found.span, _LIST_HINT))
        return found

    def listed(section: str, files: list[object]) -> tuple[AddedMap, ...]:
        span = whole_line(path, text, _line_of(text, section, "maps"))
        if not all(isinstance(file, str) and "\0" not in file for file in files):
            problems.append(Diagnostic("`maps` is a list of files", span, MAPS_HINT))
        return tuple(AddedMap(path.parent / str(file), span) for file in files)

    maps = {
        name: listed(name, values.pop("maps"))
        for name, values in table.items()
        if isinstance(values, dict) and isinstance(values.get("maps"), list)
    }
    general = {key: given("", key, value) for key, value in table.items() if not isinstance(value, dict)}
    games = {
        name: {key: given(name, key, value) for key, value in values.items()}
        for name, values in table.items()
        if isinstance(values, dict)
    }
    problems += filter(None, (_fault_in(key, value) for key, value in general.items()))
    if problems:
        raise InputError(*problems)
    return Config(general, games, {name: whole_line(path, text, _line_of(text, name, None)) for name in games}, maps)


def _quoted(found: re.Match[str]) -> str:
    return f'{found[1]}"{found[3]}"{found[4]}'


def _line_of(text: str, section: str, key: str | None) -> int:
    current = ""
    for number, line in enumerate(text.split("\n"), 1):
        current = heading[1] if (heading := _TABLE.match(line)) else current
        entry = re.match(_KEY, line)
        is_inside = current == section or (section and line.lstrip().startswith(section))
        if is_inside and (key is None or (entry and entry[1] in (key, section))):
            return number
    return 1


def _fault_in(key: str, value: LocatedValue) -> Diagnostic | None:
    if key == "format":
        newer = Diagnostic("a newer mgc wrote this file", value.span, "Upgrade mgc.")
        return None if value == str(FORMAT) else newer
    if key not in GENERAL_KEYS:
        hint = f"The choices are: {', '.join(GENERAL_KEYS)}. A game's own values go under its name, like `[uhc]`."
        hint = MAPS_HINT if key == "maps" else hint
        return Diagnostic(f"`{key}` is not a way to build", value.span, did_you_mean(key, GENERAL_KEYS) or hint)
    if (choices := GENERAL_KEYS[key]) and value not in choices:
        return Diagnostic(f"`{key}` cannot be `{value}`", value.span, f"Use one of: {', '.join(choices)}.")
    return None
