"""Lines of a function file, kept in pieces until the end so that they can be joined without parsing them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from mgc.backend.names import Names
from mgc.diagnostics import Span


@dataclass(frozen=True, slots=True)
class Line:
    command: str
    """Empty if the last clause is a test whose own result is wanted."""
    clauses: tuple[str, ...] = ()
    span: Span | None = None
    forks: bool = False
    returns: bool = False
    macro: bool = False

    def behind(self, clauses: Iterable[str], *, forks: bool = False) -> Line:
        return replace(self, clauses=(*clauses, *self.clauses), forks=forks or self.forks)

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

    def render(self, name: str) -> str:
        header, lines = self.files[name]
        text = [_comment(header)]
        place = header.rpartition(", ")[2]
        for line in lines:
            if line.span and str(line.span) != place:
                text.append(_comment(place := str(line.span)))
            text.append("$" * line.macro + str(line))
        return "\n".join(text) + "\n"


def _comment(text: str) -> str:
    """A line break or a final backslash in a file's name must not reach into the next line."""
    return "# " + "".join(c if c.isprintable() and c != "\\" else "?" for c in text)
