"""Mistakes in a user's input, as values. The compiler and the pack tools share them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from mgc.base.immutable import by_value

FOR_THE_CALLER = "for the calling line"
"""In a function file, the comment above commands that have no author's line of their own."""
_LIKE_A_TYPO = 0.8


@by_value
class Span:
    """A stretch of one line. Lines count from 1, and columns count characters from 0."""

    file: str
    line: int
    start: int = 0
    end: int = 0
    text: str = ""
    is_library: bool = False
    is_inline: bool = False
    """It is in a library whose commands count for the line that called it."""

    @property
    def credit(self) -> str:
        """How a comment in a function file names it."""
        return f"{FOR_THE_CALLER}: {self}" if self.is_inline else str(self)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


NO_LINE = Span("", 0)
"""For a fault in what the command line names, which no line of the game is to blame for."""


@dataclass(frozen=True, slots=True)
class Diagnostic:
    message: str
    span: Span | None = None
    hint: str = ""
    code: str = ""
    severity: Literal["error", "warning"] = "error"
    subject: str = ""
    """A string of the author's that is at fault, and that may be written far from where it is used."""

    def render(self) -> str:
        label = f"{self.severity}[{self.code}]" if self.code else self.severity
        message = re.sub(r"(?<!\S)(\S{40})\S{500,}", r"\1…", self.message)  # It may quote input that is far too long.
        lines = [f"{self.span}: {label}: {message}" if self.span else f"{label}: {message}"]
        if self.span and self.span.text:
            lines += _excerpt(self.span)
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(lines)


class InputError(Exception):
    """The input has faults. The command line prints them, without a traceback."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__("\n\n".join(diagnostic.render() for diagnostic in diagnostics))
        self.diagnostics = diagnostics


def a_or_an(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint naming the closest choice, or nothing when none is close."""
    import difflib

    known = sorted(choices)
    closest = difflib.get_close_matches(word, known, n=1) or difflib.get_close_matches(word.lower(), known, n=1)
    closest = closest or sorted((choice for choice in known if word and word in re.split("[_.:/]", choice)), key=len)
    return f"Did you mean `{closest[0]}`?" if closest else ""


def misspelt(word: str, choices: Iterable[str]) -> str:
    """Like `did_you_mean`, for names in code. One that is merely similar would build, and do something else."""
    import difflib

    def plain(name: str) -> str:
        return name.lower().replace("_", "")

    known = {plain(choice): choice for choice in sorted(choices, reverse=True) if choice != word}
    swapped = [name for name in known if name[:1] == plain(word)[:1] and sorted(name) == sorted(plain(word))]
    closest = difflib.get_close_matches(plain(word), known, n=1, cutoff=_LIKE_A_TYPO) or swapped
    return f"Did you mean `{known[closest[0]]}`?" if closest else ""


_EXCERPT_WIDTH = 160


def _excerpt(span: Span) -> list[str]:
    skipped = max(span.start - _EXCERPT_WIDTH // 2, 0) if len(span.text) > _EXCERPT_WIDTH else 0
    text = span.text[skipped : skipped + _EXCERPT_WIDTH].replace("\t", " ").rstrip()
    start, end = span.start - skipped, span.end - skipped
    gutter = f"{span.line:>5} | "
    carets = " " * _width(text[:start]) + "^" * max(_width(text[start:end]), 1)
    return [gutter + text, "| ".rjust(len(gutter)) + carets]


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else not unicodedata.combining(c) for c in text)
