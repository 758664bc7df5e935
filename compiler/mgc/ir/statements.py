"""The kinds of statement. Control flow is structured."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Never, Self

from mgc.base.diagnostics import Span
from mgc.base.immutable import by_identity, derived
from mgc.ir.bodies import (
    FUNCTION,
    Body,
    Compound,
    Label,
    Statement,
    completes,
    escapes_of,
)
from mgc.ir.command_reader import read_command
from mgc.ir.commands import Command
from mgc.ir.errors import Error
from mgc.ir.expressions import (
    Assignable,
    Cell,
    Change,
    Column,
    Expr,
    Field,
    Location,
    Matching,
    Shared,
    Var,
    map_player,
)
from mgc.ir.holes import Hole, Parts, Use, refilled

if TYPE_CHECKING:
    from mgc.ir.functions import Function

_NOTHING: frozenset[Never] = frozenset()
_OUT_OF_THE_FUNCTION = frozenset({FUNCTION})


class _Simple(Statement):
    """It has no bodies. Most statements are such, and need not each work that out."""

    inner, has_loops = (), False


class _Plain(_Simple):
    """Nor does it ever jump."""

    escapes, completes = _NOTHING, True


@by_identity
class Assign(_Plain):
    target: Assignable
    value: Expr

    def operands(self) -> tuple[Expr, ...]:
        return (self.value, self.target.player) if type(self.target) is Field else (self.value,)

    def map_operands(self, change: Change) -> Self:
        target = self.target
        if type(target) is Field and (player := map_player(target.player, change)) is not target.player:
            target = Field(player, target.column)
        value = change(self.value)
        if target is self.target and (value is self.value or value == self.value):
            return self
        return type(self)(target, value, span=self.span)

    def own_writes(self) -> frozenset[Location]:
        return self.writes

    @derived
    def writes(self) -> frozenset[Location]:
        return frozenset((self.target.column if isinstance(self.target, Field) else self.target,))

    @property
    def defines(self) -> Var | None:
        return self.target if type(self.target) is Var else None


@by_identity
class ResetColumn(Statement):
    """Returns a column to its default for every player, offline ones included."""

    column: Column
    named: str = ""
    """The storage path of a player's name, if it is only for that player."""

    def own_writes(self) -> frozenset[Location]:
        return frozenset({self.column})


class ResetStack(Statement):
    """Drops the frames that an interrupted recursion left behind."""


@by_identity
class Admit(Statement):
    """Gives players who have just logged in an id, and a value for every field."""

    presence: str
    """The objective that tells who has been admitted."""
    most: int
    """How many it admits. The rest are left for another time."""

    def own_writes(self) -> frozenset[Location]:
        return frozenset({Shared.EVERYTHING})


class Uninstall(Statement):
    """Removes all that the pack has stored. Nothing can run after it."""

    def own_writes(self) -> frozenset[Location]:
        return frozenset({Shared.EVERYTHING})


@by_identity
class Run(_Plain):
    """One game command, and what fills its holes."""

    command: Command
    holes: tuple[Hole, ...] = ()
    touches: frozenset[Location] = frozenset()
    executor: Var | None = None
    result: Var | None = None
    display: Cell | None = None
    """Set if it only sets a part of a display. The cell tells which code drew all of that display last, or is 0."""
    costly: str = ""
    """Why it may read an entity's data or search every type. Without a reason, `mgc check` warns of that."""

    @classmethod
    def of(
        cls,
        line: Parts,
        touches: frozenset[Location] = _NOTHING,
        context: Parts = (),
        executor: Var | None = None,
        result: Var | None = None,
        display: Cell | None = None,
        *,
        span: Span | None = None,
    ) -> Self:
        """Reads a command as it is written, after the `execute` clauses in `context`."""
        return cls(*read_command(line, context), touches, executor, result, display, span=span)

    def operands(self) -> tuple[Expr, ...]:
        values = [hole.value for hole in self.holes]
        return (*values, self.executor) if self.executor else tuple(values)

    def map_operands(self, change: Change) -> Self:
        if not self.holes and not self.executor:
            return self
        holes = tuple([refilled(hole, change) for hole in self.holes])
        executor = self.executor and map_player(self.executor, change)
        if holes == self.holes and executor is self.executor:
            return self
        return type(self)(
            self.command, holes, self.touches, executor, self.result, self.display, self.costly, span=self.span
        )

    def own_writes(self) -> frozenset[Location]:
        return self.writes

    @derived
    def writes(self) -> frozenset[Location]:
        written = [hole.value for hole in self.holes if hole.use is Use.CHANGED and isinstance(hole.value, (Var, Cell))]
        if self.result:
            written.append(self.result)
        return self.touches.union(written) if written else self.touches

    @property
    def defines(self) -> Var | None:
        return self.result


@by_identity
class Call(_Plain):
    function: Function
    arguments: tuple[Expr, ...] = ()
    result: Var | None = None
    resumes: bool = False
    """Goes on with a suspended task instead of starting at its top. Only its executor is passed."""
    saves: tuple[Var, ...] = ()
    """Locals to keep on the call stack, because the callee may re-enter the caller."""
    instance: Expr | None = None
    """Which instance of the callee to run, if not the caller's own. It is within range."""
    caller: Var | None = None
    """Whom `CALLER` means in the callee, if not the same as here."""

    def operands(self) -> tuple[Expr, ...]:
        return (*self.arguments, self.instance) if self.instance else self.arguments

    def map_operands(self, change: Change) -> Self:
        arguments, instance = tuple(map(change, self.arguments)), self.instance and change(self.instance)
        if (arguments, instance) == (self.arguments, self.instance):
            return self
        return type(self)(
            self.function, arguments, self.result, self.resumes, self.saves, instance, self.caller, span=self.span
        )

    def own_writes(self) -> frozenset[Location]:
        return self.function.writes | {self.result} if self.result else self.function.writes

    @property
    def defines(self) -> Var | None:
        return self.result


@by_identity
class If(Compound):
    condition: Expr
    then: Body
    otherwise: Body = ()

    def operands(self) -> tuple[Expr, ...]:
        return (self.condition,)

    def map_operands(self, change: Change) -> Self:
        condition = change(self.condition)
        if condition is self.condition or condition == self.condition:
            return self
        return type(self)(condition, self.then, self.otherwise, span=self.span)

    @derived
    def inner(self) -> Body:
        return self.then + self.otherwise

    def bodies(self) -> tuple[Body, ...]:
        return (self.then, self.otherwise)

    def map_bodies(self, change: Callable[[Body], Body]) -> Self:
        return self.with_bodies(change(self.then), change(self.otherwise))

    def with_bodies(self, then: Body, otherwise: Body) -> Self:
        if then == self.then and otherwise == self.otherwise:
            return self
        return type(self)(self.condition, then, otherwise, span=self.span)

    @derived
    def completes(self) -> bool:
        return completes(self.then) or completes(self.otherwise)


@by_identity
class Labelled(Compound):
    label: Label
    body: Body

    def bodies(self) -> tuple[Body, ...]:
        return (self.body,)

    def map_bodies(self, change: Callable[[Body], Body]) -> Self:
        return self.with_body(change(self.body))

    def with_body(self, body: Body) -> Self:
        return self if body == self.body else type(self)(self.label, body, span=self.span)

    @derived
    def inner(self) -> Body:
        return self.body

    @derived
    def escapes(self) -> frozenset[Label]:
        return escapes_of(self.body) - {self.label}


class LabelledBlock(Labelled):
    """Runs its body once. An exit skips the rest."""

    @derived
    def completes(self) -> bool:
        return completes(self.body) or self.label in escapes_of(self.body)


class Loop(Labelled):
    """Repeats its body until something exits."""

    has_loops = True

    @derived
    def completes(self) -> bool:
        return self.label in escapes_of(self.body)


@by_identity
class ForEach(Compound):
    """The only fork. It chooses its players first, then runs the body for one after the other."""

    group: Matching
    body: Body
    shuffled: bool = False
    limit: int | None = None
    has_loops = True

    def operands(self) -> tuple[Expr, ...]:
        return (self.group,)

    def map_operands(self, change: Change) -> Self:
        group = change(self.group)
        assert isinstance(group, Matching)
        return self if group == self.group else replace(self, group=group)

    def bodies(self) -> tuple[Body, ...]:
        return (self.body,)

    def map_bodies(self, change: Callable[[Body], Body]) -> Self:
        return self.with_body(change(self.body))

    def with_body(self, body: Body) -> Self:
        return self if body == self.body else replace(self, body=body)

    @derived
    def inner(self) -> Body:
        return self.body

    def own_writes(self) -> frozenset[Location]:
        return frozenset({self.group.player})


@by_identity
class Exit(_Simple):
    label: Label
    completes = False

    @derived
    def escapes(self) -> frozenset[Label]:
        return frozenset({self.label})


@by_identity
class Return(_Simple):
    value: Expr | None = None
    failed: bool = False
    """Tells the command that called an exported function that it was refused, or ended in a fault."""
    escapes = _OUT_OF_THE_FUNCTION
    completes = False

    def operands(self) -> tuple[Expr, ...]:
        return () if self.value is None else (self.value,)

    def map_operands(self, change: Change) -> Self:
        value = self.value and change(self.value)
        return self if value == self.value else type(self)(value, self.failed, span=self.span)


@by_identity
class Raise(_Simple):
    """Leaves for `label`, or leaves the function, with a fault. Without `error` it passes on the one under way."""

    label: Label
    error: Error | None = None
    line: Span | None = None
    """The author's line. Library code that has a body of its own has none, and leaves it to its callers."""
    after: Function | None = None
    """If set, it raises only if the call to this function just before it has ended in a fault."""
    first: Expr | None = None
    """If the exception has been raised before: its code then, whose line it keeps."""

    def operands(self) -> tuple[Expr, ...]:
        return (self.first,) if self.first else ()

    @derived
    def escapes(self) -> frozenset[Label]:
        return frozenset({self.label})

    @derived
    def completes(self) -> bool:
        return self.after is not None


@by_identity
class SortFault(Statement):
    """Tells whether the fault with this code is one of some errors. Those are numbered once all of them are known."""

    result: Var
    code: Expr
    accepts: Callable[[Error], bool]

    def operands(self) -> tuple[Expr, ...]:
        return (self.code,)

    def map_operands(self, change: Change) -> Self:
        return replace(self, code=change(self.code))

    def own_writes(self) -> frozenset[Location]:
        return frozenset({self.result})

    @property
    def defines(self) -> Var | None:
        return self.result


@by_identity
class DescribeFault(Statement):
    """Writes the `error`, `message` and `place` of the fault with this code into the compound at a storage address."""

    code: Var
    address: str

    def operands(self) -> tuple[Expr, ...]:
        return (self.code,)


@by_identity
class Suspend(Statement):
    """Leaves a task until a resuming `Call`. Its locals keep their values; anything else may change."""

    weight: int = 0
    """A guess at how often the task is resumed here, against its other waits. It is 0 for a sleep."""
    is_authors: bool = False
    """Whether the author's code waits here, or has awaited the code that does."""
    escapes = _OUT_OF_THE_FUNCTION

    def own_writes(self) -> frozenset[Location]:
        return frozenset({Shared.EVERYTHING})
