"""Refuses TOML on which tomllib would run out of stack, digits or memory, since it names no line for those.

It also names the spaces that come along from a web page, which tomllib's message leaves invisible.
"""

import re

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.base.text_files import TextFile

DEEPEST = 32
LONGEST_WORD = 200

_TEXTS_AND_COMMENTS = (
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}',
    r"'''(?:[^']|'(?!''))*+'{0,5}",
    r'"(?:[^"\\\n]|\\.)*+"?',
    r"'[^'\n]*+'?",
    r"#[^\n]*+",
)
_TOKEN = "|".join((*_TEXTS_AND_COMMENTS, r"(?P<word>[\w-]++)", r"(?P<space>[^\S \t\n])", r"[\[\]{}.,=\n]"))


def check_limits(file: TextFile) -> None:
    brackets = dots = 0
    for token in re.finditer(_TOKEN, file.text, re.DOTALL):
        brackets += (token[0] in "[{") - (token[0] in "]}")
        dots = 0 if token[0] in ",=\n" else dots + (token[0] == ".")
        if brackets + dots > DEEPEST:
            message = f"this is nested more than {DEEPEST} deep, the most that mgc reads"
            raise InputError(Diagnostic(message, file.line_at(token.start()), "Close each bracket, and nest less."))
        if token["space"]:
            message = f"this line has a special space, U+{ord(token[0]):04X}"
            raise InputError(Diagnostic(message, file.line_at(token.start()), "Type its spaces again."))
        if len(token["word"] or "") > LONGEST_WORD:
            message = f"a number or a name has more than {LONGEST_WORD} characters, the most that mgc reads"
            raise InputError(Diagnostic(message, file.line_at(token.start()), "Shorten it, or put text in quotes."))
