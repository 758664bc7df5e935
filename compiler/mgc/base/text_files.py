"""Reads the text files that people write by hand."""

import re
from pathlib import Path

from mgc.base.diagnostics import Diagnostic, InputError, Span


def decoded(path: Path) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark for the first, and with any line endings."""
    try:
        data = path.read_bytes()
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise InputError(Diagnostic(f"{path} cannot be read: {error.strerror}")) from None
    except UnicodeDecodeError as error:
        line = Span(str(path), data.count(b"\n", 0, error.start) + 1)
        raise InputError(Diagnostic("this line is not UTF-8", line, "Save the file as UTF-8.")) from None
    return re.sub("\r\n?", "\n", text)


def whole_line(path: Path, text: str, number: int) -> Span:
    lines = text.split("\n")
    line = lines[min(number, len(lines)) - 1]
    return Span(str(path), number, 0, len(line), line)
