"""The pack's function files as lines, kept in pieces so that they can be joined and moved without being parsed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from mgc.backend.names import Names
from mgc.base.diagnostics import Span
from mgc.base.immutable import by_value
from mgc.ir.expressions import Location
from mgc.ir.functions import Function

CALL, JUMP = "function", "return run function"
CHOSEN = 0
"""In place of an instance's number: the line before has put the number among the macro arguments."""


class Test(str):
    """A clause that passes or fails, and leaves who runs the command, and where, as it was."""

    __slots__ = ("holds", "reads", "subject")
    holds: bool
    subject: str
    reads: frozenset[Location] | None
    """What its answer depends on. It is None if asking again would be dear, or could give another answer anyway."""

    def __new__(cls, holds: bool, subject: str, reads: frozenset[Location] | None = None) -> Self:
        test = super().__new__(cls, f"{'if' if holds else 'unless'} {subject}")
        test.holds, test.subject, test.reads = holds, subject, reads
        return test

    def opposite(self) -> Test:
        return Test(not self.holds, self.subject, self.reads)


@by_value
class Callee:
    """The function that a line ends by naming."""

    name: str
    instance: int | None = None
    """Which instance it runs for, if not the caller's own."""
    is_macro: bool = False
    """Whether it takes the macro arguments that the lines before have stored."""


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
    """A comment that silences the checker's warning about a cost that is borne here on purpose, and says why."""
    callee: Callee | None = None
    writes: frozenset[Location] | None = None
    """What running it can change, if that is known."""
    frequency: float | None = None
    """A guess at how often it is reached in a tick, if there is one."""

    def behind(self, clauses: Iterable[str], *, forks: bool = False) -> Line:
        return self._with(self.command, (*clauses, *self.clauses), forks or self.forks, self.returns)

    def described(self, writes: frozenset[Location] | None, frequency: float) -> Line:
        # Python makes an object fastest from a full row of arguments, without `*` or names.
        command, clauses, span, forks, returns = self.command, self.clauses, self.span, self.forks, self.returns
        return Line(command, clauses, span, forks, returns, self.macro, self.intended, self.callee, writes, frequency)

    def leaving(self) -> Line | None:
        """A line that does the same, and then always returns. A fork has none, as `return run` stops at its first."""
        if self.returns or self.forks:
            return self if self.always_returns else None
        return self._with(f"return run {self.start}", (), False, True)

    def _with(self, command: str, clauses: tuple[str, ...], forks: bool, returns: bool) -> Line:
        """`dataclasses.replace` takes four times as long."""
        macro, intended, callee = self.macro, self.intended, self.callee
        return Line(command, clauses, self.span, forks, returns, macro, intended, callee, self.writes, self.frequency)

    @property
    def always_returns(self) -> bool:
        return self.returns and not self.clauses

    @property
    def start(self) -> str:
        """All of its text but the callee."""
        if not self.clauses:
            return self.command
        return f"execute {' '.join(self.clauses)}" + (f" run {self.command}" if self.command else "")

    def __str__(self) -> str:
        return f"{self.start} {self.callee.name}" if self.callee else self.start


@dataclass(eq=False)
class File:
    header: str
    lines: list[Line]
    function: Function | None = None
    """The IR function that it was compiled from."""
    is_part: bool = False
    """It holds a branch, a loop or a macro line, and only the `callee` of a line names it. So it can be merged away."""
    gives_result: bool = True
    """Whether anything but its callers' lines may look at what it returns."""
    is_looked_for: bool = False
    """An author would look for it under its name, so it is not moved into each instance's folder."""
    takes_no_arguments: bool = False
    """`if function` calls it, so it cannot be told its instance."""

    @property
    def frequency(self) -> float:
        return max((line.frequency or 0 for line in self.lines), default=0)


@dataclass
class Output:
    """The function files so far."""

    names: Names
    files: dict[str, File] = field(default_factory=dict)
    entries: set[str] = field(default_factory=set)
    """Those that an op or a command block calls, other than the exports."""

    def add(self, name: str, header: str, lines: list[Line]) -> None:
        self.files[name] = File(header, lines)
