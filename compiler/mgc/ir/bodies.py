"""What all statements have in common: each knows what it reads and writes, and how it can be left."""

from collections.abc import Callable
from dataclasses import KW_ONLY
from operator import attrgetter
from typing import Never, Self, cast

from mgc.base.diagnostics import Span
from mgc.base.immutable import by_identity, derived
from mgc.ir.expressions import (
    Change,
    Const,
    Expr,
    Location,
    Var,
    add_reads,
)

type Body = tuple[Statement, ...]


class Label:
    """Names a block or loop for the exits inside it."""


FUNCTION = Label()
"""What `Return` and `Suspend` leave."""
_NOTHING: frozenset[Never] = frozenset()
_COMPLETES = attrgetter("completes")
_HAS_LOOPS = attrgetter("has_loops")
_READS, _WRITES = attrgetter("reads"), attrgetter("writes")


@by_identity
class Statement:
    """What follows from a statement is worked out once. So a rewrite that changes nothing gives back the same one."""

    _: KW_ONLY
    span: Span | None = None

    def at(self, span: Span | None) -> Self:
        """A copy that is credited to that line. `replace` would take several times as long."""
        copy = object.__new__(type(self))
        fields = copy.__dict__ = self.__dict__.copy()
        fields["span"] = span
        return copy

    def operands(self) -> tuple[Expr, ...]:
        """What the statement evaluates itself, before any of its bodies runs."""
        return ()

    def map_operands(self, change: Change) -> Self:
        return self

    def bodies(self) -> tuple[Body, ...]:
        return ()

    def map_bodies(self, change: Callable[[Body], Body]) -> Self:
        return self

    def own_writes(self) -> frozenset[Location]:
        return _NOTHING

    @property
    def defines(self) -> Var | None:
        """The variable that the statement always overwrites."""
        return None

    @derived
    def own_reads(self) -> frozenset[Location]:
        found: set[Location] = set()
        for operand in self.operands():
            if type(operand) is not Const:
                add_reads(operand, found)
        return frozenset(found) if found else _NOTHING

    @derived
    def own_variables(self) -> frozenset[Var]:
        """The locals among `own_reads`."""
        read = self.own_reads
        if not (found := [location for location in read if type(location) is Var]):
            return _NOTHING
        return cast("frozenset[Var]", read) if len(found) == len(read) else frozenset(found)

    @property
    def reads(self) -> frozenset[Location]:
        """What the statement and its bodies evaluate. What callees read is not included."""
        return self.own_reads

    @property
    def writes(self) -> frozenset[Location]:
        return self.own_writes()

    @derived
    def escapes(self) -> frozenset[Label]:
        """The enclosing labels that the statement may jump out to."""
        return _NOTHING

    @derived
    def completes(self) -> bool:
        """Whether the next statement can be reached."""
        return True

    @derived
    def inner(self) -> Body:
        """The statements of its bodies."""
        return ()

    @derived
    def has_loops(self) -> bool:
        """Whether it is a loop, over players or not, or holds one."""
        return False


class Compound(Statement):
    """A statement with bodies."""

    @derived
    def reads(self) -> frozenset[Location]:
        return self.own_reads | read_by(self.inner)

    @derived
    def writes(self) -> frozenset[Location]:
        own = self.own_writes()
        return own | written_by(self.inner) if own else written_by(self.inner)

    @derived
    def escapes(self) -> frozenset[Label]:
        return escapes_of(self.inner)

    @derived
    def has_loops(self) -> bool:
        return any(map(_HAS_LOOPS, self.inner))

    def forget_writes(self) -> None:
        """They change when more is known about a callee."""
        vars(self).pop("writes", None)


def written_by(body: Body) -> frozenset[Location]:
    return body[0].writes if len(body) == 1 else _NOTHING.union(*map(_WRITES, body))


def read_by(body: Body) -> frozenset[Location]:
    return body[0].reads if len(body) == 1 else _NOTHING.union(*map(_READS, body))


def escapes_of(body: Body) -> frozenset[Label]:
    found: frozenset[Label] = _NOTHING
    for statement in body:
        if escapes := statement.escapes:
            found = found | escapes if found else escapes
    return found


def completes(body: Body) -> bool:
    return all(map(_COMPLETES, body))


def descend(body: Body) -> list[Statement]:
    found: list[Statement] = []
    _descend(body, found)
    return found


def _descend(body: Body, found: list[Statement]) -> None:
    for statement in body:
        found.append(statement)
        if inner := statement.inner:
            _descend(inner, found)
