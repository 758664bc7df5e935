"""Lines of a function file, kept in pieces until the end so that they can be joined without parsing them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from mgc.backend.names import Names
from mgc.base.diagnostics import FOR_THE_CALLER, Span
from mgc.base.immutable import by_value
from mgc.ir.expressions import COPY_MARK

_COPIED_FUNCTION = re.compile("(:[a-z0-9_]+_\x01[0-9]+\x01/[a-z0-9_/-]+)")
"""Without the namespace, since a search that starts with a fixed character is many times faster."""


@by_value
class Line:
    command: str
    """Empty if the last clause is a test whose own result is wanted."""
    clauses: tuple[str, ...] = ()
    span: Span | None = None
    forks: bool = False
    returns: bool = False
    macro: bool = False
    intended: str = ""
    """The checker's warning about a cost that the library bears here on purpose, and not on every tick."""

    def behind(self, clauses: Iterable[str], *, forks: bool = False) -> Line:
        clauses = (*clauses, *self.clauses)
        return Line(self.command, clauses, self.span, forks or self.forks, self.returns, self.macro, self.intended)

    def __str__(self) -> str:
        if not self.clauses:
            return self.command
        return f"execute {' '.join(self.clauses)}" + (f" run {self.command}" if self.command else "")


@dataclass
class Output:
    """The function files so far."""

    names: Names
    files: dict[str, tuple[str, list[Line]]] = field(default_factory=dict)

    def add(self, name: str, header: str, lines: list[Line]) -> None:
        self.files[name] = (header, lines)

    def written(self) -> Iterator[tuple[str, str]]:
        """Each function's name and text. A file named after a copy is repeated for each, and elsewhere a line is."""
        texts = {name: self._render(name) for name in self.files}
        for name, text in _shared_where_equal(texts, self.names.namespace, self.names.entrances).items():
            if COPY_MARK.search(name):
                yield from zip(_for_each_copy(name), _for_each_copy(text, like=name), strict=True)
            elif not COPY_MARK.search(text):
                yield name, text
            else:
                yield name, "".join(f"{copy}\n" for line in text.split("\n")[:-1] for copy in _for_each_copy(line))

    def _render(self, name: str) -> str:
        header, lines = self.files[name]
        text = [_comment(header)]
        place = header.rpartition(", ")[2]
        without_span = place  # What is put before a function's own lines counts for its heading.
        for line in lines:
            without_span = FOR_THE_CALLER if line.span else without_span
            if (here := line.span.credit if line.span else without_span) != place:
                text.append(_comment(place := here))
            if line.intended:
                text.append(f"# mgc: ignore[{line.intended}]")
            text.append(f"${line}" if line.macro else str(line))
        return "\n".join(text) + "\n"


def _shared_where_equal(texts: dict[str, str], namespace: str, entrances: Iterable[str]) -> dict[str, str]:
    """Much of a copied function does not depend on the copy. Those files are written once, under `…_all`."""
    callers = defaultdict(list)
    differing = list(entrances)
    split = {name: _COPIED_FUNCTION.split(text) for name, text in texts.items()}
    for name, pieces in split.items():
        if COPY_MARK.search(name):
            for callee in pieces[1::2]:
                callers[namespace + callee].append(name)
            differing += [name] * any(map(COPY_MARK.search, pieces[::2]))
    needed: set[str] = set()
    while differing:
        if (name := differing.pop()) not in needed:
            needed.add(name)
            differing += callers[name]

    def renamed(name: str) -> str:
        return name if name in needed else COPY_MARK.sub("all", name)

    for pieces in split.values():
        pieces[1::2] = [renamed(namespace + callee).removeprefix(namespace) for callee in pieces[1::2]]
    return {renamed(name): "".join(pieces) for name, pieces in split.items()}


def _for_each_copy(text: str, like: str | None = None) -> list[str]:
    mark = COPY_MARK.search(like or text)
    if mark is None:
        return [text]
    pieces = text.split(mark[0])
    return [str(number).join(pieces) for number in range(1, int(mark[1]) + 1)]


def _comment(text: str) -> str:
    """A line break or a final backslash in a file's name must not reach into the next line."""
    if text.isprintable() and "\\" not in text:
        return "# " + text
    return "# " + "".join(c if c.isprintable() and c != "\\" else "?" for c in text)
