"""Runs each `case_…(n)` of a source under CPython and in a built pack, and gives what the two say and raise."""

import re

from support.games import Demo
from support.oracle import Oracle

INPUTS = (-2147483648, -1, 0, 1, 2, 5)
_SAY = "def say(text): players().tell(text)\n"


def cases_of(source):
    return re.findall(r"^(?:async )?def (case_\w+)\(", source, re.MULTILINE)


def game_of(source):
    return source + _SAY + "".join(f"game.function({name})\n" for name in cases_of(source))


def expected(source):
    oracle, found = Oracle(source), {}
    oracle.names["say"] = lambda text: oracle.lines.append(text) if isinstance(text, str) else oracle.tell(text)
    for name in cases_of(source):
        for n in INPUTS:
            oracle.attempt(name, n)
            found[name, n], oracle.lines = oracle.lines, []
    return found


def outcomes(source, files):
    demo, found = Demo(files, players=1), {}
    (reader,) = demo.everyone
    for name in cases_of(source):
        for n in INPUTS:
            demo.attempt(name, reader, n=n)
            demo.tick(12 if f"async def {name}(" in source else 0)
            lines = [str(line) for line in reader.chat if not str(line).startswith(("Running", "Function"))]
            found[name, n] = [re.sub(r"^\[demo\] (\w+ at [\w.]+:\d+).*", r"\1", line) for line in lines]
            reader.chat.clear()
    return found
