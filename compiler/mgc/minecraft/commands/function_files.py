"""Splits a function file into commands the way the game does, and macro lines into their pieces."""

import re
from collections.abc import Iterator

from mgc.base.diagnostics import FOR_THE_CALLER
from mgc.base.immutable import by_value
from mgc.minecraft.commands.syntax import CommandError

_BLANK = "".join(map(chr, range(33)))
_SOURCE_COMMENT = re.compile(rf"({FOR_THE_CALLER}: )?(\S+\.py:\d+)$")


@by_value
class FunctionLine:
    number: int
    text: str
    source: str = ""
    """The Python line that a comment above credits it to."""
    unfinished: bool = False
    """It ends in a backslash, and so does the file."""
    is_shared: bool = False
    """Its source is a library's, which works for whichever line has called it."""


def command_lines(text: str) -> Iterator[FunctionLine]:
    lines = enumerate(re.split(r"\r\n|\r|\n", text.removesuffix("\n").removesuffix("\r")), 1)
    source, is_shared = "", False
    for number, line in lines:
        pieces = [line.strip(_BLANK)]
        while pieces[-1].endswith("\\"):
            following = next(lines, None)
            if following is None:
                yield FunctionLine(number, "".join(pieces), unfinished=True)
                return
            pieces[-1:] = pieces[-1][:-1], following[1].strip(_BLANK)
        line = "".join(pieces)
        if line.startswith("#"):
            if found := _SOURCE_COMMENT.search(line[-300:]):
                source, is_shared = found[2], bool(found[1])
            elif line == f"# {FOR_THE_CALLER}":
                source, is_shared = "", False
        elif line:
            yield FunctionLine(number, line, source, is_shared=is_shared)


def title_of(text: str) -> str:
    """The Python function that a file's first comment credits it to."""
    header = text.partition("\n")[0]
    if header.startswith("# mgc:"):  # It speaks to the checker, of the line below.
        return ""
    return _SOURCE_COMMENT.sub("", header[2:]).removesuffix(", ").removeprefix("Part of ") * header.startswith("# ")


def macro_pieces(line: str) -> list[str]:
    """The text of a `$` line, with the names of its variables at the odd positions."""
    first, *others = line[1:].split("$(")
    if not others:
        raise CommandError("this macro line has no variable", 0, 1, "Remove the `$`.", "macro")
    pieces, position = [first], len(first) + 1
    for other in others:
        name, closed, rest = other.partition(")")
        if not closed:
            raise CommandError("this macro variable is not closed", position, len(line), "End it with `)`.", "macro")
        if not re.fullmatch(r"\w*", name):
            hint = "Use only letters, digits and `_`."
            raise CommandError(
                f"`{name}` cannot name a macro variable", position, position + len(name) + 3, hint, "macro"
            )
        pieces += [name, rest]
        position += len(other) + 2
    return pieces
