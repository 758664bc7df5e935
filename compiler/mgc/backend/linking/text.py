"""The text of a function file: its commands, and comments that tell which Python line each comes from."""

from mgc.backend.lines import Line
from mgc.base.diagnostics import FOR_THE_CALLER


def file_text(header: str, commands: list[tuple[Line, str]]) -> str:
    text = [_comment(header)]
    place = header.rpartition(", ")[2]
    without_span = place  # What is put before a function's own lines counts for its heading.
    for line, command in commands:
        without_span = FOR_THE_CALLER if line.span else without_span
        if (here := line.span.credit if line.span else without_span) != place:
            text.append(_comment(place := here))
        if line.intended:
            text.append(_comment(line.intended))
        text.append(command)
    return "\n".join(text) + "\n"


def _comment(text: str) -> str:
    """A line break or a final backslash in a file's name must not reach into the next line."""
    if text.isprintable() and "\\" not in text:
        return "# " + text
    return "# " + "".join(c if c.isprintable() and c != "\\" else "?" for c in text)
