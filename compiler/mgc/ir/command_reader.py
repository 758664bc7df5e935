"""Reads the text of a command or a selector's option into its structure. No later stage looks at that text again.

It only finds where words, clauses and options end, and leaves it to the checker to say whether they are valid. A real
parser would take longer than the rest of a build.
"""

import re
from functools import lru_cache

from mgc.ir.commands import UNREAD, Argument, Clause, Command
from mgc.ir.holes import Hole, Parts, Use
from mgc.ir.selectors import Advancements, Option, Options, ScoreRanges, Selector, Setting
from mgc.ir.words import WithHoles, Word

# While a template is read, a hole is one of these, by how many words it stands for. No UTF-8 file can hold them.
_ONE_WORD, _TWO_WORDS, _THREE_WORDS = "\udbfd", "\udbfe", "\udbff"
_MARKS = {Use.SCORE: _TWO_WORDS, Use.READ: _THREE_WORDS, Use.CHANGED: _THREE_WORDS}
_WIDTHS = {_TWO_WORDS: 2, _THREE_WORDS: 3}
_HOLE = re.compile(f"[{_ONE_WORD}-{_THREE_WORDS}]")

_STRING = r""""[^"\\]*+(?:\\.[^"\\]*+)*+"|'[^'\\]*+(?:\\.[^'\\]*+)*+'"""
_NESTS = re.compile(r"""["'\[{]""")
_TOKENS = {separator: re.compile(rf"{_STRING}|[][{{}}{separator}]") for separator in " ,"}
_SELECTOR = re.compile(r"(@[a-z])(?:\[(.*)\])?", re.DOTALL)
_PLAIN_ENTRIES = re.compile(r"\{[^{}\"'=,]+=[^{}=,]+(?:,[^{}\"'=,]+=[^{}=,]+)*\}")

_TESTS = {"entity": 1, "predicate": 1, "function": 1, "dimension": 1, "stopwatch": 2, "loaded": 3, "biome": 4}
_TESTS |= {"block": 4, "blocks": 10, "data": 3, "data block": 5, "items": 4, "items block": 6, "score": 4}
_STORES = {"": 5, "score": 3, "bossbar": 3, "block": 7}
_CLAUSE_LENGTHS: dict[tuple[str, ...], int] = {
    **{(keyword,): 1 for keyword in ("as", "at", "on", "in", "align", "anchored", "summon")},
    ("positioned",): 3,
    ("positioned", "as"): 2,
    ("positioned", "over"): 2,
    ("rotated",): 2,
    ("rotated", "as"): 2,
    ("facing",): 3,
    ("facing", "entity"): 3,
    **{(keyword, *test.split()): 1 + count for keyword in ("if", "unless") for test, count in _TESTS.items()},
    **{("store", what, *to.split()): 1 + count for what in ("result", "success") for to, count in _STORES.items()},
}
"""How many words follow a clause's keyword, by how the clause starts. The longest start counts."""
_CHAT = ("say", "me", "msg", "tell", "w", "teammsg", "tm")
"""These end in free text, where what looks like a selector has to stay just as it is written."""
_RELATIONS = ("<", "<=", "=", ">=", ">")


def read_command(line: Parts, context: Parts = ()) -> tuple[Command, tuple[Hole, ...]]:
    """`context` is some `execute` clauses to go before the line's own."""
    if line and isinstance(line[0], str):
        line = (line[0].lstrip(), *line[1:])  # The game allows spaces before a command only at the start of a line.
    parts = ("execute ", *context, " run ", *line) if any(context) else line
    template = "".join([part if isinstance(part, str) else _MARKS.get(part.use, _ONE_WORD) for part in parts])
    return _read_template(template), tuple([part for part in parts if isinstance(part, Hole)])


@lru_cache(maxsize=1024)
def read_options(*texts: str) -> Options:
    """Each text is one option, or several with commas between them."""
    return _Reader().options(",".join(texts))


@lru_cache(maxsize=16384)
def _read_template(template: str) -> Command:
    return _Reader().command(_split(template, " "))


def _split(text: str, separator: str) -> list[str]:
    """At each separator that is outside brackets and quotes."""
    if not _NESTS.search(text):
        return text.split(separator)
    found, start, depth = [], 0, 0
    for token in _TOKENS[separator].finditer(text):
        if (symbol := token[0]) == separator:
            if depth <= 0:
                found.append(text[start : token.start()])
                start = token.end()
        elif symbol in ("[", "{"):
            depth += 1
        elif symbol in ("]", "}"):
            depth -= 1
    return [*found, text[start:]]


def _end_of_clause(words: list[str], start: int) -> int | None:
    """None if the words from `start` on are no clause that has more of the command, or nothing, after it."""
    starts = (tuple(words[start : start + length]) for length in (3, 2, 1))
    if (missing := next(filter(None, map(_CLAUSE_LENGTHS.get, starts)), None)) is None:
        return None
    end = start + 1
    while missing > 0 and end < len(words):
        compares = missing == 2 and words[start + 1] == "score" and words[end] in _RELATIONS
        missing -= 0 if compares else _WIDTHS.get(words[end][:1], 1)  # Two words follow a relation, and one `matches`.
        end += 1
    return None if missing else end


class _Reader:
    """Numbers the holes in the order in which it meets them."""

    def __init__(self) -> None:
        self._holes = 0

    def command(self, words: list[str]) -> Command:
        clauses: list[Clause] = []
        at = 0
        while at + 1 < len(words) and words[at] == "execute":
            at += 1
            while at < len(words) and words[at] != "run":
                first_hole = self._holes
                if (end := _end_of_clause(words, at)) is None:
                    clauses.append(Clause(UNREAD, self._arguments(words[at:]), first_hole))
                    return Command(tuple(clauses), (), self._holes, self._holes)
                clauses.append(Clause(words[at], self._arguments(words[at + 1 : end]), first_hole))
                at = end
            at += 1
        first_hole, rest = self._holes, words[at:]
        arguments = tuple(map(self._word, rest)) if rest and rest[0] in _CHAT else self._arguments(rest)
        return Command(tuple(clauses), arguments, first_hole, self._holes)

    def _arguments(self, words: list[str]) -> tuple[Argument, ...]:
        return tuple([word if word.isascii() and word[:1] != "@" else self._argument(word) for word in words])

    def _argument(self, text: str) -> Argument:
        found = _SELECTOR.fullmatch(text)
        if not found or (found[2] is not None and not all(map(_is_an_option, _split(found[2], ",")))):
            return self._word(text)
        return Selector(found[1], self.options(found[2] or ""))

    def _word(self, text: str) -> Word:
        first, *others = _HOLE.split(text)
        if not others:
            return text
        pieces: list[str | int] = [first] if first else []
        for other in others:
            pieces += (self._holes, other) if other else (self._holes,)
            self._holes += 1
        return WithHoles(tuple(pieces))

    def options(self, text: str) -> Options:
        return tuple([self._option(option) for option in _split(text, ",") if option.strip()])

    def _option(self, text: str) -> Option:
        key, _, value = (piece.strip() for piece in text.partition("="))
        if key in ("scores", "advancements") and _PLAIN_ENTRIES.fullmatch(value) and not _HOLE.search(value):
            entries = [
                (name.strip(), wanted.strip()) for name, wanted in (e.split("=") for e in value[1:-1].split(","))
            ]
            if key == "scores":
                return ScoreRanges(tuple(entries))
            if all(wanted in ("true", "false") for _, wanted in entries):
                return Advancements(tuple((name, wanted == "true") for name, wanted in entries))
        return Setting(key, self._word(value.removeprefix("!")), value.startswith("!"))


def _is_an_option(text: str) -> bool:
    key, equals, _ = text.partition("=")
    return bool(equals) and key.strip().isidentifier()
