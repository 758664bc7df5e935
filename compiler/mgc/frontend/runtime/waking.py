"""The tasks' share of the tick: counting sleeps down, resuming the tasks that are due, and recovering from a cut."""

from collections.abc import Callable
from functools import partial
from typing import cast

from mgc.frontend.intrinsics import instances
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.compiled_tasks import CompiledTask
from mgc.frontend.runtime.task_scores import (
    BUSY,
    NEVER,
    QUIET,
    RUNNING,
    candidate,
    entry,
    finish,
    game_time,
    holds,
    remind,
    resume,
    set_entries,
    under_way,
    was_cancelled,
)
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, INT_MAX, TRUE, Binary, Cell, Const, Expr, Matching
from mgc.ir.functions import TASK_STARTING, Function
from mgc.ir.statements import Assign, Call, If, ResetStack, Run
from mgc.minecraft.nbt import snbt_writer


def _while_started(b: Builder, task: CompiledTask, role: str, compile_step: Callable[[Builder], object]) -> None:
    """Does a step for each instance of a task. Without a fork the step is one command, which needs no function."""
    if task.entities:
        b.branch(holds(task.started, None, BUSY), partial(compile_step, b))
        return
    if task.instance_set is None:
        compile_step(b)
        return
    body = task.function
    step = Function(f"{body.path}/{role}", body.title, body.span, for_every_instance=not task.has_owner)
    b.unit.schedule(step, None, compile_step)
    numbers = [Const(number + 1) for number in range(task.instance_set.count)] if task.has_owner else [None]
    b.emit(
        If(
            algebra.within(task.started, 1, INT_MAX),
            tuple(Call(step, instance=instance, span=b.span) for instance in numbers),
        )
    )


def count_down(b: Builder, task: CompiledTask) -> None:
    def step(b: Builder) -> None:
        sleeper = candidate(task, "player")
        wake = entry(task.wake, sleeper)
        sleepers = Matching(sleeper, algebra.within(wake, 1, INT_MAX))
        left: Expr = Binary("-", wake, TRUE)
        if task.deadline:
            # A sleep for ever wraps its deadline round, and the subtraction wraps it back.
            left = Binary("min", left, Binary("max", Binary("-", entry(task.deadline, sleeper), game_time(b)), FALSE))
        b.fork(sleepers, lambda: b.emit(Assign(wake, left)))
        other = candidate(task, "player")
        still_asleep = Matching(other, algebra.within(entry(task.wake, other), 1, INT_MAX))
        b.branch(algebra.nonzero(still_asleep), lambda: remind(b, task))

    if task.has_owner:
        _while_started(b, task, "count_down", step)


def look_for_entities(b: Builder, task: CompiledTask) -> None:
    """The poll's share. Nothing tells a pack when an entity with a task dies, or when its chunk is loaded again."""

    def look() -> None:
        found = algebra.nonzero(under_way(task, candidate(task, "entity")))
        busy = partial(set_entries, b, None, (task.started, BUSY), (b.unit.due, 0))
        b.branch(found, busy, partial(set_entries, b, None, (task.started, QUIET)))

    if task.entities:
        b.branch(algebra.nonzero(task.started), look)


def resume_those_due(b: Builder) -> None:
    """The tasks' share of a tick. Most servers use one arena, whose other tasks are seldom under way."""
    tasks = list(b.unit.tasks.values())
    main = next((task for task in tasks if task.instance_set and not task.has_owner), None)
    first_rare = len(tasks)
    while main and first_rare > tasks.index(main) and _is_rare(tasks[first_rare - 1]):
        first_rare -= 1
    for task in tasks[:first_rare]:
        _resume_if_due(b, task, _waker(b, task))
    others = tasks[first_rare:]
    if not others:
        return
    wake, in_several = None, cast(Expr, FALSE)
    if main and others[0] is main:
        wake, in_several = _waker(b, others.pop(0)), algebra.within(main.last_instance, 2, INT_MAX)
        b.branch(algebra.within(main.last_instance, 1, 1), partial(b.emit, Call(wake, instance=TRUE)))

    def the_rest() -> None:
        if main and wake:
            b.branch(in_several, partial(_wake_every_instance, b, main, wake))
        for task in others:
            _resume_if_due(b, task, _waker(b, task))

    b.branch(algebra.either((in_several, *map(_is_under_way, others))), the_rest)


def _is_rare(task: CompiledTask) -> bool:
    """An arena's task, or a chore of a library that has no lines of its own."""
    return not task.has_owner and bool(task.instance_set or task.function.is_inline)


def _is_under_way(task: CompiledTask) -> Expr:
    if task.instance_set:
        return algebra.within(task.started, 1, INT_MAX)
    return algebra.within(entry(task.wake, None), RUNNING, NEVER - 1)


def _waker(b: Builder, task: CompiledTask) -> Function:
    body = task.function
    b.span = body.span
    parameters = (candidate(task, "owner"),) if task.has_owner else ()
    wake = Function(f"{body.path}/wake", body.title, body.span, parameters)
    b.unit.schedule(wake, None, lambda inner: _compile_wake(inner, task))
    return wake


def _resume_if_due(b: Builder, task: CompiledTask, wake: Function) -> None:
    every_instance = partial(_wake_every_instance, b, task, wake)
    if task.instance_set is None or task.has_owner:
        every_instance()
    else:
        first_only = partial(b.emit, Call(wake, instance=TRUE))
        choose = partial(b.branch, algebra.within(task.last_instance, 1, 1), first_only, every_instance)
        b.branch(algebra.within(task.started, 1, INT_MAX), choose)


def _wake_every_instance(b: Builder, task: CompiledTask, wake: Function) -> None:
    _while_started(b, task, "tick", lambda inner: _wake_if_due(inner, task, wake))


def _wake_if_due(b: Builder, task: CompiledTask, wake: Function) -> None:
    if not task.has_owner:
        b.branch(algebra.within(entry(task.wake, None), RUNNING, NEVER - 1), lambda: b.emit(Call(wake)))
        return
    owner = candidate(task, "player")
    due = algebra.both((under_way(task, owner).where, algebra.within(entry(task.wake, owner), RUNNING, 0)))
    # An earlier player's turn may have cancelled or restarted this one's task.
    b.fork(Matching(owner, due), lambda: b.branch(due, lambda: b.emit(Call(wake, (owner,)))))


def _compile_wake(b: Builder, task: CompiledTask) -> None:
    owner = b.function.executor

    def recover() -> None:
        warning = f"[{b.unit.game.title}] {task.function.title} ran out of commands in one tick and was stopped."
        text = snbt_writer.write({"text": warning, "color": "red"})
        b.emit(Run.of((f"tellraw @a[tag={b.unit.game.namespace}.admin] {text}",)))
        b.emit(ResetStack())
        hopeless = algebra.either((was_cancelled(task, owner), holds(task.place, owner, TASK_STARTING)))
        b.branch(hopeless, lambda: finish(b, task, owner), unwind)

    def unwind() -> None:
        set_entries(b, owner, (task.cancelled, 1))
        resume(b, task, owner)

    def unless_it_sleeps_on() -> None:
        if isinstance(task.wake, Cell):
            b.branch(algebra.within(task.wake, 0, INT_MAX), partial(remind, b, task), recover)
        else:
            recover()

    is_due = algebra.within(entry(task.wake, owner), 0, INT_MAX)
    if isinstance(task.wake, Cell):
        is_due = algebra.both((algebra.compare(">", b.unit.clock, task.wake), is_due))
    b.branch(is_due, lambda: resume(b, task, owner), unless_it_sleeps_on)


def rewind_clock(b: Builder) -> None:
    """Each load restarts the clock, which would otherwise overflow after three years of ticks."""

    def rebase(wake: Cell, b: Builder) -> None:
        rebased = Binary("max", Binary("-", wake, b.unit.clock), FALSE)
        b.emit(If(algebra.within(wake, 0, NEVER - 1), (Assign(wake, rebased, span=b.span),)))

    for wake in (task.wake for task in b.unit.tasks.values() if isinstance(task.wake, Cell)):
        instances.for_each(b, wake.instance_set, "mgc/rewind", partial(rebase, wake))
    b.emit(Assign(b.unit.clock, Const(0)))
