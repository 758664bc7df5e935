"""Compiles what runs inside a task: its start, its waits, its end, and unwinding it when it is cancelled."""

from functools import partial
from typing import cast

from mgc.frontend.model.builder import Builder, JumpTarget
from mgc.frontend.model.compiled_tasks import CompiledTask
from mgc.frontend.model.conversions import number
from mgc.frontend.model.flow import Unusable
from mgc.frontend.model.values import (
    Closure,
    Value,
)
from mgc.frontend.python import calls, faults, operators
from mgc.frontend.runtime.task_scores import (
    RUNNING,
    TO_RESTART,
    count_runs,
    entry,
    finish,
    game_time,
    holds,
    optional,
    remind,
    resume,
    set_entries,
    under_way,
    was_cancelled,
)
from mgc.ir import algebra
from mgc.ir.expressions import (
    FALSE,
    TRUE,
    Assignable,
    Binary,
    Cell,
    Column,
    Const,
    Expr,
    Field,
    Selects,
    Shared,
    Var,
)
from mgc.ir.functions import TASK_IDLE, TASK_STARTING
from mgc.ir.holes import Hole, Parts, Use
from mgc.ir.statements import Assign, Call, Run, Suspend
from mgc.lang.declarations import CompileError


def compile_body(b: Builder, task: CompiledTask, function: Closure, arguments: dict[str, Value]) -> None:
    def run(end: JumpTarget) -> None:
        b.task = task
        with b.leading_to(end):
            calls.expand(b, function, arguments)

    set_entries(b, b.function.executor, (task.place, TASK_STARTING), (task.cancelled, 0), (task.wake, RUNNING))
    b.emit(Call(b.unit.forget_events))
    b.emit(Assign(b.unit.due, FALSE))
    count_runs(b, task, 1)
    b.emit(Assign(b.task_age, FALSE))
    b.block(run)
    faults.report_if_any(b, (Assign(task.has_failed, TRUE),))
    if task.entities:  # Setting a score would leave it in the world for good, if the entity's others have gone.
        b.branch(_has_entries(b, task), partial(finish, b, task, b.function.executor))
    else:
        finish(b, task, b.function.executor)
    optional(b, task.restarts, holds(task.cancelled, b.function.executor, TO_RESTART), partial(_restart, b, task))


def _has_entries(b: Builder, task: CompiledTask) -> Expr:
    b.emit(
        Run.of(
            ("scoreboard players get ", Hole(Use.SCORE, entry(task.place, b.function.executor))),
            result=(place := Var()),
        )
    )
    return algebra.nonzero(place)


def compile_resuming(b: Builder, task: CompiledTask) -> None:
    owner, entities = b.function.executor, task.entities
    assert owner and entities
    was_missed = algebra.negate(algebra.compare("==", Field(owner, entities.started_in), entities.era))
    is_news = algebra.both((was_missed, holds(task.cancelled, owner, 0)))
    optional(b, task.catch_ups, is_news, partial(set_entries, b, owner, (task.cancelled, 1)))
    b.emit(Call(task.function, (owner,), resumes=True))


def compile_cancel(b: Builder, task: CompiledTask) -> None:
    """A waiting task unwinds at once. One that is running, and so cancels itself, does at its next wait."""
    owner = b.function.executor

    def request() -> None:
        set_entries(b, owner, (task.cancelled, 1), (b.unit.due, 0))
        b.branch(algebra.negate(holds(task.wake, owner, RUNNING)), lambda: resume(b, task, owner))

    has_begun = under_way(task, owner).where if owner and task.entities else None
    b.branch(has_begun or algebra.negate(holds(task.place, owner, TASK_IDLE)), request)


def suspend(b: Builder, ticks: Value) -> None:
    task, owner = b.task, b.function.executor
    if task is None or b.forks:
        raise CompileError("this cannot wait here", "Use `await` in an `async def`, and in a plain `for` loop if any.")
    stop_if_cancelled(b)
    task.self_checks.update(b.body[-1:] if b.flow.reachable else ())
    if task.entities:
        b.branch(algebra.negate(_is_still_there(b)), partial(b.jump, cast(JumpTarget, b.way_out)))
    wake, is_brief = entry(task.wake, owner), number(ticks) == TRUE
    if task.function.frame:  # A handler's run, whose `Runs` keeps the time.
        b.emit(Assign(wake, number(ticks)))
    elif is_brief and not owner:
        # No task can be due sooner, and a copy costs no command of its own.
        b.emit(Assign(wake, b.unit.clock))
        b.emit(Assign(b.unit.soonest, wake))
    else:
        last_tick = Binary("+", b.unit.clock, algebra.binary("-", number(ticks), Const(1)))
        b.emit(Assign(wake, number(ticks) if owner else last_tick))
        if task.deadline:
            b.emit(Assign(entry(task.deadline, owner), Binary("+", game_time(b), wake)))
        remind(b, task)
    b.emit(Suspend(1 + len(b.flow.listeners) if is_brief else 0, b.is_called_by_author))
    set_entries(b, owner, (task.wake, RUNNING))
    for snapshot in b.snapshots if owner or task.function.frame else ():
        b.flow.bindings[snapshot] = Unusable(
            "players chosen in a per-player task or a handler cannot be kept across `await`, as its runs share them",
            "Record the choice in a field, or make it in a task that belongs to the game or an arena.",
        )


def _is_still_there(b: Builder) -> Expr:
    """An entity that has just been killed may have lost its scores."""
    owner = b.function.executor
    assert owner and owner.population
    return Selects(owner, owner.population.still_there) if owner.population.numbered else TRUE


def advance_task_clock(b: Builder, ticks: Value) -> None:
    b.emit(Assign(b.task_age, Binary("+", b.task_age, number(ticks))))


def is_cancelled(b: Builder) -> Value:
    assert b.task
    return operators.as_bool(was_cancelled(b.task, b.function.executor))


def stop_if_cancelled(b: Builder) -> None:
    way_out = b.way_out
    assert b.task and way_out
    b.branch(was_cancelled(b.task, b.function.executor), lambda: b.jump(way_out))


def _next_argument(b: Builder, task: CompiledTask, position: int, owner: Var | None) -> Assignable | Parts:
    """Where an argument waits for a restart. A player has no storage, so their string is filed under their id."""
    name = f"{task.place.name}.next{position}"
    if not task.function.parameters[position].stored:
        kind = Column if owner else Cell
        return entry(task.next_arguments.setdefault(position, kind(name, instance_set=task.instance_set)), owner)
    if owner:
        return (f'storage {b.unit.game.namespace}:mgc scratch."{name}".p', Hole(Use.NUMBER, owner))
    return entry(
        task.next_arguments.setdefault(
            position, Cell(f'scratch."{name}"', instance_set=task.instance_set, stored=True)
        ),
        None,
    )


def plan_restart(b: Builder, task: CompiledTask, arguments: tuple[Expr, ...]) -> None:
    owner = cast(Var, arguments[0]) if task.has_owner else None
    for position in range(task.has_owner, len(arguments)):
        if isinstance(place := _next_argument(b, task, position, owner), tuple):
            text = Hole(Use.READ, b.copied(arguments[position]))
            b.emit(Run.of(("data modify ", *place, " set from ", text), frozenset({Shared.WORLD})))
        else:
            b.emit(Assign(place, arguments[position]))
    set_entries(b, owner, (task.cancelled, TO_RESTART))


def _restart(b: Builder, task: CompiledTask) -> None:
    owner = b.function.executor
    arguments: list[Expr] = [owner] if owner else []
    for position in range(len(arguments), len(task.function.parameters)):
        if isinstance(place := _next_argument(b, task, position, owner), tuple):
            arguments.append(text := Var(stored=True))
            b.emit(Run.of(("data modify ", Hole(Use.CHANGED, text), " set from ", *place)))
        else:
            arguments.append(b.copied(place))
    b.emit(Call(task.function, tuple(arguments)))
