"""Finds macro lines that can never parse, whatever their variables hold.

The variables are filled with samples. A variable that stands free could be several arguments, so a syntax error after
one proves nothing. One inside brackets, quotes, an id or a coordinate is taken to stay there.
"""

import re
import sys
from dataclasses import dataclass
from itertools import accumulate

from mgc.minecraft.commands import argument_rules
from mgc.minecraft.commands.parser import parser_for
from mgc.minecraft.commands.syntax import Command, CommandError
from mgc.minecraft.releases.versions import Version
from mgc.minecraft.rules.command_rules import command_facts
from mgc.minecraft.rules.findings import Facts, Problem, TextRange

_SAMPLES = ("1", "a", "{}", "@s", "~ ~ ~", "a:1", "a=1", "tag=a", "true", "say a")
_READ_WHILE_PARSING = re.compile(r"""(?:uuid\(\s*["'][^"']*|\\[xuU][0-9a-fA-F]{0,7}|\\N\{[^}]*|\\)$""")
"""Where the text in a string matters to the parser."""
_AFTER = {" run ": "say a", 'uuid("': "1-1-1-1-1", "\\u": "0001"}
"""What to try first after these, to save attempts."""
_MOST_ATTEMPTS = 24


@dataclass(frozen=True)
class _Filled:
    pieces: list[str]
    samples: list[str]

    @property
    def parts(self) -> list[str]:
        return [self.samples[index // 2] if index % 2 else piece for index, piece in enumerate(self.pieces)]

    @property
    def text(self) -> str:
        return "".join(self.parts)

    @property
    def spans(self) -> list[tuple[int, int]]:
        ends = list(accumulate(map(len, self.parts)))
        return list(zip(ends[:-1:2], ends[1::2], strict=True))

    def touches_variable(self, start: int, end: int) -> bool:
        return any(first <= end and start <= last for first, last in self.spans)

    def original(self, position: int) -> int:
        """The position in the line as written, with its `$` and its `$(name)`s."""
        widths = (
            len(self.pieces[2 * n + 1]) + 3 - (last - first)
            for n, (first, last) in enumerate(self.spans)
            if last <= position
        )
        return 1 + position + sum(widths)


def macro_facts(pieces: list[str], version: Version, line: int) -> Facts:
    filled, outcome = _best_filling(pieces, version)
    if isinstance(outcome, Command):
        return _static_facts(filled, outcome, version, line)
    facts = Facts()
    if _is_certain(filled, outcome):
        place = TextRange(line, filled.original(outcome.start), filled.original(outcome.end))
        facts.problems.append(Problem(place, "macro", f"this line can never parse: {outcome}", outcome.hint, False))
    elif " run " in pieces[-1] and _context(filled.text[: filled.text.rindex(" run ")]) == ([], ""):
        # Whatever the variables hold, the command at the end is a whole one.
        tail = pieces[-1].rpartition(" run ")[2]
        try:
            parser_for(version).parse(tail)
        except CommandError as error:
            offset = filled.original(len(filled.text) - len(tail))
            place = TextRange(line, offset + error.start, offset + error.end)
            facts.problems.append(Problem(place, "macro", f"this line can never parse: {error}", error.hint, False))
    return facts


def _likeliest(before: str) -> str:
    return next((sample for ending, sample in _AFTER.items() if before.endswith(ending)), _SAMPLES[0])


def _best_filling(pieces: list[str], version: Version) -> tuple[_Filled, Command | CommandError]:
    """Changes the sample nearest before the error for as long as that gets the parser further."""

    def attempt(samples: list[str]) -> tuple[_Filled, Command | CommandError]:
        filled = _Filled(pieces, samples)
        try:
            return filled, parser_for(version).parse_syntax(filled.text)
        except CommandError as error:
            return filled, error

    filled, outcome = attempt([_likeliest(before) for before in pieces[:-1:2]])
    tried: set[tuple[int, str]] = set()
    for _ in range(_MOST_ATTEMPTS):
        if isinstance(outcome, Command):
            break
        suspects = [n for n, (first, _) in enumerate(filled.spans) if first <= outcome.end]
        untried = [sample for sample in _SAMPLES[1:] if suspects and (suspects[-1], sample) not in tried]
        if not untried:
            break
        tried.add((suspect := suspects[-1], untried[0]))
        other, result = attempt([untried[0] if n == suspect else sample for n, sample in enumerate(filled.samples)])
        if isinstance(result, Command) or other.original(result.start) > filled.original(outcome.start):
            filled, outcome = other, result
    return filled, outcome


def _context(text: str) -> tuple[list[str], str]:
    """The brackets that are open at the end of some text, and the quote that is."""
    brackets: list[str] = []
    quote, escaped = "", False
    for character in text:
        if quote:
            quote, escaped = "" if character == quote and not escaped else quote, character == "\\" and not escaped
        elif character in "\"'":
            quote = character
        elif character in "[{":
            brackets.append(character)
        elif character in "]}":
            del brackets[-1:]
    return brackets, quote


def _is_certain(filled: _Filled, error: CommandError) -> bool:
    text = filled.text
    word_end = len(text) if (space := text.find(" ", error.start)) < 0 else space
    for first, last in filled.spans:
        brackets, quote = _context(text[:first])
        if first > max(word_end, error.end) or (quote and not _READ_WHILE_PARSING.search(text, 0, first)):
            continue
        is_enclosed = bool(brackets) or text[first - 1 : first] in (":", "/", "~", "^", ".")
        # An error in the same argument may be the sample's fault.
        gaps = (position for position in range(last, error.start) if text[position] == " ")
        if not is_enclosed or not any(not _context(text[:gap])[0] for gap in gaps):
            return False
    return True


def _is_word(argument: str) -> bool:
    """A number may have been meant for a later argument than the samples put it in."""
    return not argument.removeprefix("minecraft:").lstrip("-").replace(".", "").isdigit()


def _static_facts(filled: _Filled, command: Command, version: Version, line: int) -> Facts:
    """What the rules find in the arguments that no variable is part of."""
    found = command_facts(command, version, line)
    found.problems += (
        Problem(TextRange(line, error.start, error.end), error.code, error.message, error.hint)
        for error in argument_rules.violations(command, version)
        if _is_certain(filled, error)
        or (
            not filled.touches_variable(error.start, error.end)
            and _is_word(filled.text[error.start : error.end])
            and error.hint
        )
    )

    def is_static(place: TextRange) -> bool:
        return not filled.touches_variable(place.start, place.end)

    def moved(place: TextRange) -> TextRange:
        return TextRange(line, filled.original(place.start), filled.original(place.end))

    def holds_anyway(problem: Problem) -> bool:
        key = re.split(r"[.\]]", problem.message.partition(": ")[0])[-1]
        is_written_out = re.compile(rf"""[{{,]\s*["']?{re.escape(key)}["']?\s*:""")
        is_about_a_key = problem.code == "unknown-key" and any(map(is_written_out.search, filled.pieces[::2]))
        return problem.code == "permission" or is_about_a_key or is_static(problem.place)

    arguments_vary = any(
        a.name == "arguments" and not is_static(TextRange(line, a.start, a.end)) for a in command.stages[-1].arguments
    )
    return Facts(
        problems=[p._replace(place=moved(p.place), stops_loading=False) for p in found.problems if holds_anyway(p)],
        references=[
            r._replace(place=moved(r.place), stops_loading=False)
            for r in found.references
            if is_static(r.place) and _is_word(r.name)
        ],
        calls=[
            c._replace(place=moved(c.place), arguments=None if arguments_vary else c.arguments)
            for c in found.calls
            if is_static(c.place)
        ],
        large_areas=[(moved(place), blocks) for place, blocks in found.large_areas if is_static(place)],
        block_limits=[sys.maxsize] * len(found.block_limits),
        costs=[
            cost._replace(place=moved(cost.place))
            for cost in found.costs
            if cost.code == "entity-nbt" or is_static(cost.place)
        ],
    )
