"""Reads `mgc.toml`: how to build, and a table of values for each game."""

import os
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError, Span, did_you_mean
from mgc.base.map_files import AddedMap
from mgc.base.options import LocatedValue, spelled
from mgc.base.targets import Target
from mgc.base.text_files import TextFile
from mgc.base.toml_limits import check_limits
from mgc.minecraft.releases.versions import CHOICES

NAME = "mgc.toml"
FORMAT = 1
GENERAL_KEYS: dict[str, tuple[str, ...] | None] = {
    "minecraft": tuple(CHOICES),
    "target": tuple(map(str, Target)),
    "zip": ("true", "false"),
    "out": None,
    "messages": None,
}
_PATHS = ("out", "messages")
_KEY = r"""[ \t]*+(?:([\w-]++)\.)?["']?([\w-]++)["']?[ \t]*+=[ \t]*+"""
_TIME_OR_RELEASE = re.compile(
    rf"^({_KEY})(\d[\d. ]*+[a-df-zA-DF-Z](?: *+[\w.])*+|\d++\.\d++\.\d++)([ \t]*+(?:#.*)?)$", re.MULTILINE
)
"""People leave out the quotes that TOML wants around `90s` and `1.21.11`."""
_LIST_HINT = 'Write several names as one text, like "Ann,Bob".'
_PATH_HINT = 'Write a path with `/`, like "C:/packs", or double each backslash.'
MAPS_HINT = 'Write `maps = ["island.schem"]` in the game\'s table.'
_GAME = re.compile(r"""\bGame\(\s*+(?:namespace\s*+=\s*+)?["']([\w.-]++)["']""")
_TABLE = re.compile(r"""[ \t]*+\[[ \t]*+["']?([\w-]+)""")


@dataclass(frozen=True)
class Config:
    general: Mapping[str, LocatedValue] = field(default_factory=dict)
    games: Mapping[str, Mapping[str, LocatedValue]] = field(default_factory=dict)
    headings: Mapping[str, Span] = field(default_factory=dict)
    maps: Mapping[str, tuple[AddedMap, ...]] = field(default_factory=dict)
    """By game."""

    def over(self, other: Config) -> Config:
        """Both together. Where both give a key, this one's value counts, and their maps add up."""
        games = {name: {**other.games.get(name, {}), **values} for name, values in self.games.items()}
        maps = {
            name: tuple({os.path.realpath(file.path): file for file in (*other.maps.get(name, ()), *files)}.values())
            for name, files in self.maps.items()
        }
        return Config(
            {**other.general, **self.general},
            {**other.games, **games},
            {**other.headings, **self.headings},
            {**other.maps, **maps},
        )

    def unknown_games(self, known: Iterable[str]) -> Iterator[Diagnostic]:
        for name in sorted(self.games.keys() - set(known)):
            if name in _games_below(Path(self.headings[name].file).parent):
                continue
            hint = did_you_mean(name, known) or "A table is named after a game's namespace."
            yield Diagnostic(f"no game here is called `{name}`", self.headings[name], hint, severity="warning")


def _games_below(folder: Path) -> Iterator[str]:
    """Several games may share a file. Their names are read from their text, since nobody has asked to run them."""
    for pattern in ("*.py", "*/*.py", "*/*/game.py"):
        for path in filter(Path.is_file, folder.glob(pattern)):
            with suppress(InputError):
                yield from _GAME.findall(TextFile(path).text)


def misnamed(entry: Path) -> Iterator[Diagnostic]:
    """Notepad adds `.txt` to a new file's name, and Explorer hides it."""
    for folder in {folder.resolve(): folder for folder in (entry.parent, Path())}.values():
        if (path := folder / f"{NAME}.txt").exists() and not (folder / NAME).exists():
            yield Diagnostic(f"{path} is not read", hint=f"Rename it to `{NAME}`.", severity="warning")


def for_game(entry: Path, folder: Path = Path()) -> Config:
    """The file in `folder`, which is the current one, goes before the one beside the game."""
    found = read(folder / NAME)
    return found if entry.parent.resolve() == folder.resolve() else found.over(read(entry.parent / NAME))


def read(path: Path) -> Config:
    """An empty one if there is no such file. The paths in the result count from the current folder."""
    if not os.path.lexists(path):
        return Config()
    check_limits(file := TextFile(path))
    try:
        table = tomllib.loads(_TIME_OR_RELEASE.sub(_quoted, file.text), parse_float=str)
    except tomllib.TOMLDecodeError as error:
        twice = error.msg.startswith(("Cannot overwrite", "Cannot declare"))
        hint = "Keep one." if twice else 'Write `key = 20`, `key = true` or `key = "words"`, with straight quotes.'
        hint = _PATH_HINT if "\\" in file.line(error.lineno).text and not twice else hint
        message = "this is given twice" if twice else error.msg
        raise InputError(Diagnostic(message, file.line(error.lineno), hint)) from None
    problems: list[Diagnostic] = []

    lines = _lines_of_keys(file)

    def line_of(section: str, key: str = "") -> Span:
        return file.line(lines.get((section, key)) or lines.get((section, "")) or lines.get(("", section), 1))

    def located(written: str, span: Span) -> Path:
        if re.search(r"[\x00-\x1f]", written):
            problems.append(Diagnostic("a path cannot hold a control character, such as `\\n`", span, _PATH_HINT))
            return path
        if variable := re.match(r"\$\{?\w+\}?|%\w+%", written):
            hint = "Write the folder out, or `~` for your home folder."
            problems.append(Diagnostic(f"a path cannot start with a variable, such as `{variable[0]}`", span, hint))
        return path.parent / with_home(written)

    def given(section: str, key: str, value: object) -> LocatedValue:
        span, text = line_of(section, key), spelled(value)
        found = LocatedValue(located(text, span) if not section and key in _PATHS else text)
        found.span = span
        if not isinstance(value, int | str) and (section, key) != ("", "maps"):
            problems.append(Diagnostic(f"`{key}` is one number, word or text", found.span, _LIST_HINT))
        return found

    def listed(section: str, files: list[object]) -> tuple[AddedMap, ...]:
        span = line_of(section, "maps")
        if not all(isinstance(name, str) for name in files):
            problems.append(Diagnostic("`maps` is a list of files", span, MAPS_HINT))
        return tuple(AddedMap(located(str(name), span), span) for name in files)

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
    return Config(general, games, {name: line_of(name) for name in games}, maps)


def with_home(path: str) -> Path:
    """A `~` at its start is the home folder. Unlike `Path.expanduser`, this takes `~name` of nobody as it stands."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def _quoted(found: re.Match[str]) -> str:
    return f'{found[1]}"{found[4]}"{found[5]}'


def _lines_of_keys(file: TextFile) -> dict[tuple[str, str], int]:
    """By table and key. A table's own line has no key."""
    found: dict[tuple[str, str], int] = {}
    table = ""
    for number, line in enumerate(file.lines, 1):
        if heading := _TABLE.match(line):
            found.setdefault((table := heading[1], ""), number)
        elif entry := re.match(_KEY, line):
            found.setdefault((entry[1] or "", "") if entry[1] and not table else (table, entry[1] or entry[2]), number)
            found.setdefault((table or entry[1] or "", entry[2]), number)
    return found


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
