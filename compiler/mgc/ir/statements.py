"""Statements. Control flow is structured, and each statement knows what it reads and writes and how it can be left."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Self

from mgc.diagnostics import Span
from mgc.ir.expressions import (
    Column,
    Expr,
    Family,
    Field,
    Location,
    Matching,
    Place,
    Shared,
    Var,
    map_player,
    reads,
)

type Body = tuple[Statement, ...]
type Change = Callable[[Expr], Expr]


class Label:
    """Names a block or loop for the exits inside it."""


FUNCTION = Label()
"""What `Return` and `Suspend` leave."""


@dataclass(eq=False)
class Function:
    path: str
    """Where it goes in the pack. The back end makes paths legal and unique."""
    title: str
    span: Span | None
    parameters: tuple[Var, ...] = ()
    body: Body = ()
    returns_value: bool = False
    resume_point: Place | None = None
    """For a task: where `Suspend` records the place to go on from."""
    writes: frozenset[Location] = frozenset({Shared.EVERYTHING, Shared.RAW})
    """What a call can change. It assumes the worst until the whole program is known."""
    recursive: bool = False
    snapshots: list[Span | None] = field(default_factory=list)
    """Where it remembers a set of players, which a recursive call would overwrite."""
    family: Family | None = None
    """Set if it uses state that exists in several copies. The pack then holds it once for each."""
    for_every_copy: bool = False
    """Its statements are single commands, and each is repeated for every copy."""

    @property
    def executor(self) -> Var | None:
        """The parameter that is passed as `@s`."""
        return next((parameter for parameter in self.parameters if parameter.in_hand), None)


@dataclass(frozen=True, eq=False)
class Statement:
    _: KW_ONLY
    span: Span | None = None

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
        return frozenset()

    @property
    def defines(self) -> Var | None:
        """The variable that the statement always overwrites."""
        return None

    @cached_property
    def own_reads(self) -> frozenset[Location]:
        return frozenset[Location]().union(*map(reads, self.operands()))

    @cached_property
    def reads(self) -> frozenset[Location]:
        """What the statement and its bodies evaluate. What callees read is not included."""
        return self.own_reads.union(*(inner.reads for body in self.bodies() for inner in body))

    @cached_property
    def writes(self) -> frozenset[Location]:
        return self.own_writes().union(*map(written_by, self.bodies()))

    @cached_property
    def escapes(self) -> frozenset[Label]:
        """The enclosing labels that the statement may jump out to."""
        return frozenset[Label]().union(*map(escapes_of, self.bodies()))

    @cached_property
    def completes(self) -> bool:
        """Whether the next statement can be reached."""
        return True


def written_by(body: Body) -> frozenset[Location]:
    return frozenset[Location]().union(*(statement.writes for statement in body))


def read_by(body: Body) -> frozenset[Location]:
    return frozenset[Location]().union(*(statement.reads for statement in body))


def escapes_of(body: Body) -> frozenset[Label]:
    return frozenset[Label]().union(*(statement.escapes for statement in body))


def completes(body: Body) -> bool:
    return all(statement.completes for statement in body)


def descend(body: Body) -> Iterator[Statement]:
    for statement in body:
        yield statement
        for inner in statement.bodies():
            yield from descend(inner)


def rewrite(body: Body, change: Callable[[Statement], Body]) -> Body:
    """Replaces each statement, innermost first."""
    return tuple(new for old in body for new in change(old.map_bodies(lambda inner: rewrite(inner, change))))


def _location(place: Place) -> Location:
    return place.column if isinstance(place, Field) else place


@dataclass(frozen=True, eq=False)
class Assign(Statement):
    target: Place
    value: Expr

    def operands(self) -> tuple[Expr, ...]:
        return (self.value, self.target.player) if isinstance(self.target, Field) else (self.value,)

    def map_operands(self, change: Change) -> Self:
        target = self.target
        if isinstance(target, Field):
            target = Field(map_player(target.player, change), target.column)
        return type(self)(target, change(self.value), span=self.span)

    def own_writes(self) -> frozenset[Location]:
        return frozenset({_location(self.target)})

    @property
    def defines(self) -> Var | None:
        return self.target if isinstance(self.target, Var) else None


@dataclass(frozen=True, eq=False)
class ResetColumn(Statement):
    """Returns a column to its default for every player, offline ones included."""

    column: Column
    named: str = ""
    """The storage path of a player's name, if it is only for that player."""

    def own_writes(self) -> frozenset[Location]:
        return frozenset({self.column})


class ResetStack(Statement):
    """Drops the frames that an interrupted recursion left behind."""


class Uninstall(Statement):
    """Removes all that the pack has stored. Nothing can run after it."""

    def own_writes(self) -> frozenset[Location]:
        return frozenset({Shared.EVERYTHING})


class Use(Enum):
    NUMBER = auto()
    """Digits in the command's own syntax. It takes a macro unless it is constant."""
    DECIMAL = auto()
    """Like `NUMBER`, for a score that counts thousandths. A macro leaves out the point of a whole number."""
    SHOWN = auto()
    """The contents of a text component that shows a number."""
    SCORE = auto()
    """A holder and an objective."""
    PLAYER = auto()
    GROUP = auto()
    PASTED = auto()
    """The data at `Hole.source`, through a macro. The value is the number of the copy that it belongs to."""


@dataclass(frozen=True, slots=True)
class Hole:
    use: Use
    value: Expr
    source: str = ""


type Parts = tuple[str | Hole, ...]


@dataclass(frozen=True, eq=False)
class Run(Statement):
    """One game command with typed holes, after the `execute` clauses in `context`."""

    command: Parts
    touches: frozenset[Location] = frozenset()
    context: Parts = ()
    executor: Var | None = None
    result: Var | None = None

    def operands(self) -> tuple[Expr, ...]:
        holes = tuple(part.value for part in self.context + self.command if isinstance(part, Hole))
        return (*holes, self.executor) if self.executor else holes

    def map_operands(self, change: Change) -> Self:
        def fill(part: str | Hole) -> str | Hole:
            if isinstance(part, str):
                return part
            if part.use is Use.PLAYER and isinstance(part.value, Var):
                return Hole(part.use, map_player(part.value, change))
            return replace(part, value=change(part.value))

        return replace(
            self,
            command=tuple(map(fill, self.command)),
            context=tuple(map(fill, self.context)),
            executor=self.executor and map_player(self.executor, change),
        )

    def own_writes(self) -> frozenset[Location]:
        return self.touches | {self.result} if self.result else self.touches

    @property
    def defines(self) -> Var | None:
        return self.result


@dataclass(frozen=True, eq=False)
class Call(Statement):
    function: Function
    arguments: tuple[Expr, ...] = ()
    result: Var | None = None
    resumes: bool = False
    """Goes on with a suspended task instead of starting at its top. Only its executor is passed."""
    saves: tuple[Var, ...] = ()
    """Locals to keep on the call stack, because the callee may re-enter the caller."""
    copy: Expr | None = None
    """Which copy of the callee to run, if not the caller's own. It is within the family's range."""

    def operands(self) -> tuple[Expr, ...]:
        return (*self.arguments, self.copy) if self.copy else self.arguments

    def map_operands(self, change: Change) -> Self:
        return replace(self, arguments=tuple(map(change, self.arguments)), copy=self.copy and change(self.copy))

    def own_writes(self) -> frozenset[Location]:
        return self.function.writes | {self.result} if self.result else self.function.writes

    @property
    def defines(self) -> Var | None:
        return self.result


@dataclass(frozen=True, eq=False)
class If(Statement):
    condition: Expr
    then: Body
    otherwise: Body = ()

    def operands(self) -> tuple[Expr, ...]:
        return (self.condition,)

    def map_operands(self, change: Change) -> Self:
        return type(self)(change(self.condition), self.then, self.otherwise, span=self.span)

    def bodies(self) -> tuple[Body, ...]:
        return (self.then, self.otherwise)

    def map_bodies(self, change: Callable[[Body], Body]) -> Self:
        return type(self)(self.condition, change(self.then), change(self.otherwise), span=self.span)

    @cached_property
    def completes(self) -> bool:
        return completes(self.then) or completes(self.otherwise)


@dataclass(frozen=True, eq=False)
class Labelled(Statement):
    label: Label
    body: Body

    def bodies(self) -> tuple[Body, ...]:
        return (self.body,)

    def map_bodies(self, change: Callable[[Body], Body]) -> Self:
        return type(self)(self.label, change(self.body), span=self.span)

    @cached_property
    def escapes(self) -> frozenset[Label]:
        return escapes_of(self.body) - {self.label}


class Block(Labelled):
    """Runs its body once. An exit skips the rest."""

    @cached_property
    def completes(self) -> bool:
        return completes(self.body) or self.label in escapes_of(self.body)


class Loop(Labelled):
    """Repeats its body until something exits."""

    @cached_property
    def completes(self) -> bool:
        return self.label in escapes_of(self.body)


@dataclass(frozen=True, eq=False)
class ForEach(Statement):
    """The only fork. It chooses its players first, then runs the body for one after the other."""

    group: Matching
    body: Body
    shuffled: bool = False
    limit: int | None = None

    def operands(self) -> tuple[Expr, ...]:
        return (self.group,)

    def map_operands(self, change: Change) -> Self:
        group = change(self.group)
        assert isinstance(group, Matching)
        return replace(self, group=group)

    def bodies(self) -> tuple[Body, ...]:
        return (self.body,)

    def map_bodies(self, change: Callable[[Body], Body]) -> Self:
        return replace(self, body=change(self.body))

    def own_writes(self) -> frozenset[Location]:
        return frozenset({self.group.player})


@dataclass(frozen=True, eq=False)
class Exit(Statement):
    label: Label

    @cached_property
    def escapes(self) -> frozenset[Label]:
        return frozenset({self.label})

    @cached_property
    def completes(self) -> bool:
        return False


@dataclass(frozen=True, eq=False)
class Return(Statement):
    value: Expr | None = None
    failed: bool = False
    """Tells the command that called an exported function that its arguments were refused."""

    def operands(self) -> tuple[Expr, ...]:
        return () if self.value is None else (self.value,)

    def map_operands(self, change: Change) -> Self:
        return self if self.value is None else type(self)(change(self.value), span=self.span)

    @cached_property
    def escapes(self) -> frozenset[Label]:
        return frozenset({FUNCTION})

    @cached_property
    def completes(self) -> bool:
        return False


@dataclass(frozen=True, eq=False)
class Suspend(Statement):
    """Leaves a task until a resuming `Call`. Its locals keep their values; anything else may change."""

    weight: int = 0
    """A guess at how often the task is resumed here, against its other waits. It is 0 for a sleep."""

    def own_writes(self) -> frozenset[Location]:
        return frozenset({Shared.EVERYTHING})

    @cached_property
    def escapes(self) -> frozenset[Label]:
        return frozenset({FUNCTION})


TASK_IDLE = 0
TASK_STARTING = 1
"""Values of `Function.resume_point`. Higher ones number the task's suspensions."""
