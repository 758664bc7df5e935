"""Reads the text files that people write by hand."""

import json
import re
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError, Span

LARGEST = 1 << 20
MOST_LINES = 10_000


def decoded(data: bytes, path: Path, errors: str = "strict") -> str:
    """The text of the file at `path`, with `\\n` for each line ending."""
    try:
        return re.sub("\r\n?", "\n", data.decode(json.detect_encoding(data), errors))
    except UnicodeDecodeError as error:
        line = Span(str(path), error.object.count(b"\n", 0, error.start) + 1)
        raise InputError(Diagnostic("this line is not UTF-8", line, "Save the file as UTF-8.")) from None


class TextFile:
    """In UTF-8, UTF-16 or UTF-32, with any line endings. `errors` is that of `bytes.decode`."""

    def __init__(self, path: Path, errors: str = "strict") -> None:
        self.path = path
        try:
            with path.open("rb") as file:
                data = file.read(LARGEST + 1)
            if len(data) > LARGEST:
                raise InputError(Diagnostic(f"{path} is larger than {LARGEST >> 20} MiB, the most that mgc reads"))
        except OSError as error:
            raise InputError(Diagnostic(f"{path} cannot be read: {error.strerror}")) from None
        self.text = decoded(data, path, errors)
        self.lines = self.text.split("\n")
        if len(self.lines) > MOST_LINES:
            message = f"the file has more than {MOST_LINES:,} lines, the most that mgc reads"
            raise InputError(Diagnostic(message, self.line(MOST_LINES + 1)))

    def line(self, number: int) -> Span:
        text = self.lines[min(number, len(self.lines)) - 1]
        return Span(str(self.path), number, 0, len(text), text)

    def line_at(self, offset: int) -> Span:
        return self.line(self.text.count("\n", 0, offset) + 1)
