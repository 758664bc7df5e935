"""Reads and sets the scores that tell how far a task has come: cells, or columns for its player or entity."""

from collections.abc import Callable

from mgc.frontend.intrinsics import groups
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.compiled_tasks import CompiledTask
from mgc.ir import algebra
from mgc.ir.bodies import Statement
from mgc.ir.expressions import (
    FALSE,
    INT_MAX,
    Assignable,
    Binary,
    Cell,
    Column,
    Const,
    Expr,
    Field,
    Matching,
    Var,
    bound_player,
)
from mgc.ir.functions import TASK_IDLE, TASK_STARTING, Function
from mgc.ir.statements import Assign, Call, Run

RUNNING = -1
"""The waking time of a task while it runs. If a tick finds it, the command budget cut the task short."""
NEVER = INT_MAX
QUIET, BUSY = 1, 2
"""What `CompiledTask.started` holds once an entity's task has run: whether a loaded entity is in it."""
TO_RESTART = 2
"""What `CompiledTask.cancelled` holds, in place of 1, if the task has been started again since."""


def entry(storage: Cell | Column, owner: Var | None) -> Assignable:
    if isinstance(storage, Cell):
        return storage
    assert owner is not None
    return Field(owner, storage)


def holds(storage: Cell | Column, owner: Var | None, value: int) -> Expr:
    return algebra.within(entry(storage, owner), value, value)


def set_entries(b: Builder, owner: Var | None, *values: tuple[Cell | Column, int]) -> None:
    for storage, value in values:
        b.emit(Assign(entry(storage, owner), Const(value)))


def candidate(task: CompiledTask, name: str) -> Var:
    """A variable for any of those whom a task can run for."""
    owner = task.function.executor
    return bound_player(name, owner.population if owner else None)


def was_cancelled(task: CompiledTask, owner: Var | None) -> Expr:
    return algebra.within(entry(task.cancelled, owner), 1, INT_MAX)


def under_way(task: CompiledTask, anyone: Var) -> Matching:
    return Matching(anyone, algebra.within(entry(task.place, anyone), TASK_STARTING, INT_MAX))


def for_owner(b: Builder, owner: Expr | None, action: Callable[[Var | None], object]) -> None:
    if owner is None:
        action(None)
    elif isinstance(owner, Var):
        groups.if_present(b, owner, action)


def emit_cancel(b: Builder, task: CompiledTask, owner: Var | None) -> None:
    task.can_be_cancelled = True
    b.emit(Call(task.cancel, (owner,) if owner else ()))


def resume(b: Builder, task: CompiledTask, owner: Var | None) -> None:
    if task.entities and owner:
        home = Field(owner, task.entities.home) if task.entities.instance_set else None
        b.emit(Call(task.entities.resume, (owner,), instance=home))
    else:
        b.emit(Call(task.function, (owner,) if owner else (), resumes=True))


def remind(b: Builder, task: CompiledTask) -> None:
    """Keeps the game from sleeping through a task's waking time. A player's counts down on every tick."""
    soonest = b.unit.soonest
    b.emit(Assign(soonest, Binary("min", soonest, task.wake) if isinstance(task.wake, Cell) else FALSE))


def game_time(b: Builder) -> Var:
    b.emit(Run.of(("time query gametime",), result=(now := Var(fixed=True))))
    return now


def finish(b: Builder, task: CompiledTask, owner: Var | None) -> None:
    set_entries(b, owner, (task.place, TASK_IDLE), (task.wake, task.wake.default))
    count_runs(b, task, -1)


def count_runs(b: Builder, task: CompiledTask, step: int) -> None:
    if (entities := task.entities) and step > 0:
        b.emit(Assign(task.started, Const(BUSY)))
        b.emit(Assign(entry(entities.started_in, b.function.executor), entities.era))
        if entities.instance_set:
            b.emit(Assign(entry(entities.home, b.function.executor), entities.instance_set.number))
    if task.instance_set:
        b.emit(Assign(task.started, Binary("+", task.started, Const(step))))
        if step > 0:
            b.emit(Assign(task.last_instance, Binary("max", task.last_instance, task.instance_set.number)))
        else:
            b.branch(algebra.within(task.started, 0, 0), lambda: b.emit(Assign(task.last_instance, FALSE)))


def optional(b: Builder, record: dict[Statement, Function], condition: Expr, action: Callable[[], object]) -> None:
    """A branch that is taken out again if the finished game turns out not to need it."""
    if b.flow.reachable:
        b.branch(condition, action)
        record[b.body[-1]] = b.function
