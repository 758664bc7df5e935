"""The words that a game shows, and an owner's rewording or translation of them."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from json import dumps
from pathlib import Path
from string import Formatter

from mgc.base.diagnostics import Diagnostic, InputError, Span, did_you_mean
from mgc.base.text_files import TextFile
from mgc.base.toml_limits import check_limits
from mgc.base.translations import Piece, Translated, translated

_MOST_HINTS = 20
"""Finding the closest message is slow, and a file for another game has none."""
_COMMAND = re.compile(r"/(function|trigger) [\w.:/{}-]+( (set|add) [\d{}-]+)?")
"""A player has to type it as it is, so it is no message."""
_KEY = r"""\s*+("(?:[^"\\]|\\.)*+"|'[^']*+'|[\w-]*+)"""


@dataclass(frozen=True)
class Wording:
    pieces: tuple[Piece, ...]
    span: Span


@dataclass(frozen=True)
class Languages:
    """The translations that go into a resource pack."""

    prefix: str = ""
    """What their keys start with."""
    wordings: Mapping[str, Mapping[str, Wording]] = field(default_factory=dict)
    """By the code of their language."""


@dataclass
class Catalogue:
    """A message is known by its original words, with `{1}`, `{2}` and so on for its values."""

    wordings: dict[str, Wording] = field(default_factory=dict)
    seen: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Each message of the game, and the source code of its values."""
    languages: Languages = field(default_factory=Languages)
    translated: dict[str, Translated] = field(default_factory=dict)
    """The messages that the pack leaves to the client to translate."""

    def reword(self, literals: tuple[str, ...], values: tuple[str, ...] = ()) -> Wording | None:
        if not any(letter.isalpha() for literal in literals for letter in literal):
            return None
        if _COMMAND.fullmatch(pattern := pattern_of(literals)):
            return None
        self.seen.setdefault(pattern, values)
        return self.wordings.get(pattern)

    def translate(self, literals: tuple[str, ...]) -> Translated | None:
        """None if every player would read the same."""
        if not self.languages.wordings or (pattern := pattern_of(literals)) not in self.seen:
            return None
        if pattern not in self.translated:
            own = self.wordings[pattern].pieces if pattern in self.wordings else tuple(_pieces(pattern, pattern))
            others = {
                code: found[pattern].pieces for code, found in self.languages.wordings.items() if pattern in found
            }
            if all(pieces == own for pieces in others.values()):
                return None
            self.translated[pattern] = translated(self.languages.prefix, pattern, own, others)
        return self.translated[pattern]

    @contextmanager
    def in_one_language(self) -> Iterator[None]:
        """Meanwhile, text is in the build's words alone."""
        languages, self.languages = self.languages, Languages()
        try:
            yield
        finally:
            self.languages = languages

    def unused(self) -> Iterator[Diagnostic]:
        for count, pattern in enumerate(pattern for pattern in self.wordings if pattern not in self.seen):
            hint = did_you_mean(pattern, self.seen) if count < _MOST_HINTS else ""
            hint = hint or "`mgc messages` lists the ones that it has."
            span = self.wordings[pattern].span
            yield Diagnostic(f"the game has no message {_quoted(pattern)}", span, hint, severity="warning")


def pattern_of(literals: tuple[str, ...]) -> str:
    escaped = (literal.replace("{", "{{").replace("}", "}}") for literal in literals)
    return "".join(f"{{{number}}}" * bool(number) + literal for number, literal in enumerate(escaped))


def _quoted(text: str) -> str:
    return dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


type Sections = Mapping[str, Mapping[str, tuple[str, ...]]]
"""By heading, messages and what their values are."""


def template(sections: Sections, started: str | None = None) -> str:
    """`started` is the text of a file to add these messages to."""
    heading = "# Change the right-hand sides. {1} may be moved, left out or styled, as in {1:bold red}.\n[messages]"
    lines = [heading if started is None else f"{started.rstrip()}\n"]
    filled = {title: seen for title, seen in sections.items() if seen}
    for title, seen in filled.items():
        lines += [f"\n# {title}"] * (len(filled) > 1)
        for pattern, values in sorted(seen.items()):
            legend = ", ".join(f"{{{n}}} {' '.join(value.split())}" for n, value in enumerate(values, 1) if value)
            lines.append(f"{_quoted(pattern)} = {_quoted(pattern)}" + f"  # {legend}" * bool(legend))
    return "\n".join(lines) + "\n"


def read(path: Path) -> dict[str, Wording]:
    check_limits(file := TextFile(path))
    span = file.line
    try:
        table = tomllib.loads(file.text).get("messages")
    except tomllib.TOMLDecodeError as error:
        if error.msg == "Cannot overwrite a value":
            raise InputError(Diagnostic("this message is listed twice", span(error.lineno), "Keep one.")) from None
        hint = 'Each line is like "old words" = "new words", with straight quotes.'
        raise InputError(Diagnostic(error.msg, span(error.lineno), hint)) from None
    if not isinstance(table, dict):
        raise InputError(Diagnostic("this file has no `[messages]` table", span(1), "Start from `mgc messages`."))
    wordings, problems = {}, []
    lines = {key[1]: number for number, line in enumerate(file.lines, 1) if (key := re.match(_KEY, line))}
    for pattern, words in table.items():
        spellings = (_quoted(pattern), f"'{pattern}'", pattern)
        place = span(next((lines[key] for key in spellings if key in lines), 1))
        try:
            wordings[pattern] = Wording(tuple(_pieces(words, pattern)), place)
        except ValueError as error:
            problems.append(Diagnostic(str(error), place, "Values are {1}, {2} and so on. Double a brace to show it."))
    if problems:
        raise InputError(*problems)
    return wordings


def _pieces(words: object, original: str) -> Iterator[Piece]:
    if not isinstance(words, str):
        raise ValueError("a message is text in quotes")
    try:
        available = {name for _, name, _, _ in Formatter().parse(original) if name and name.isdecimal()}
        parts = list(Formatter().parse(words))
    except ValueError:
        raise ValueError("a brace has no partner") from None
    for literal, name, style, conversion in parts:
        yield literal
        if name is not None:
            if name not in available or conversion:
                raise ValueError(f"this message has no value {{{name}{f'!{conversion}' if conversion else ''}}}")
            yield int(name) - 1, style or ""
