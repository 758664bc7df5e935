"""Tasks: async functions that the tick resumes. Each exists once, or once per player if it takes one first."""

import ast
from collections.abc import Callable, Container
from functools import partial
from inspect import Parameter
from types import MethodType
from typing import cast

from mgc.frontend.intrinsics import groups, instances
from mgc.frontend.model import forms
from mgc.frontend.model.builder import Builder, JumpTarget
from mgc.frontend.model.compiled_tasks import CompiledTask
from mgc.frontend.model.conversions import number, player
from mgc.frontend.model.flow import Unusable
from mgc.frontend.model.layout import scalar_kind
from mgc.frontend.model.shapes import Passed, Shape
from mgc.frontend.model.values import (
    NONE,
    Bound,
    Closure,
    Coroutine,
    Instance,
    Native,
    PlayerRef,
    Static,
    Value,
    describe,
)
from mgc.frontend.python import calls, faults, functions, operators
from mgc.ir import algebra
from mgc.ir.expressions import (
    FALSE,
    INT_MAX,
    TRUE,
    Assignable,
    Binary,
    Cell,
    Column,
    Const,
    Expr,
    Field,
    InstanceSet,
    Matching,
    Shared,
    Var,
    bound_player,
)
from mgc.ir.functions import TASK_IDLE, TASK_STARTING, Function
from mgc.ir.holes import Hole, Parts, Use
from mgc.ir.statements import Assign, Body, Call, ForEach, If, ResetColumn, ResetStack, Return, Run, Statement, Suspend
from mgc.lang import primitives
from mgc.lang.declarations import CompileError, current
from mgc.lang.entities import Entity
from mgc.lang.players import Player
from mgc.minecraft.nbt import snbt_writer

RUNNING = -1
"""The waking time of a task while it runs. If a tick finds it, the command budget cut the task short."""
NEVER = INT_MAX
_TO_RESTART = 2
"""What `CompiledTask.cancelled` holds, in place of 1, if the task has been started again since."""


def _of(storage: Cell | Column, owner: Var | None) -> Assignable:
    if isinstance(storage, Cell):
        return storage
    assert owner is not None
    return Field(owner, storage)


def _is(storage: Cell | Column, owner: Var | None, value: int) -> Expr:
    return algebra.within(_of(storage, owner), value, value)


def _task(b: Builder, function: Closure, receiver: Static | None) -> CompiledTask:
    key = (function.original, receiver and functions.key_of(receiver))
    if key in b.unit.tasks:
        return b.unit.tasks[key]
    if function.original is None:
        raise CompileError(
            "a task cannot be defined inside another function", "Make it a method, or move it to module level."
        )
    shape = _shape(function, receiver)
    body, arguments = functions.declare(b, function, shape)
    name = f"task.{len(b.unit.tasks)}.{function.original.__name__}"
    instance_set, started = _instance_set(b, receiver and receiver.value), Cell(f"{name}.started")
    name += f"-{instance_set.mark}" if instance_set else ""
    storage: tuple[Cell, Cell, Cell] | tuple[Column, Column, Column]
    states = (0, _TO_RESTART)
    if owner := body.executor:
        # With these defaults, resetting two columns cancels the task for players who are offline too.
        storage = Column(name), Column(f"{name}.wake"), Column(f"{name}.cancelled", 1, bounds=states)
    else:
        storage = Cell(name), Cell(f"{name}.wake", NEVER), Cell(f"{name}.cancelled", bounds=states)
    for part in storage:
        part.instance_set = instance_set
    body.resume_point = _of(storage[0], owner)
    parameters = (bound_player("owner"),) if owner else ()
    place, wake, cancelled = storage
    cancel = Function(f"{body.path}/cancel", body.title, body.span, parameters)
    last_instance, has_failed = (
        Cell(f"{started.name}.last"),
        Cell(f"{name}.failed", instance_set=instance_set, internal=True),
    )
    task = CompiledTask(body, shape, place, wake, cancelled, cancel, instance_set, started, last_instance, has_failed)
    if owner and function.signature.parameters[owner.name].kind is Parameter.KEYWORD_ONLY:
        task.deadline = Column(f"{name}.deadline", instance_set=instance_set)
    b.unit.tasks[key] = task
    b.unit.schedule(body, b.blame, lambda inner: _compile_body(inner, task, function, arguments))
    b.unit.schedule(task.cancel, b.blame, lambda inner: _compile_cancel(inner, task))
    return task


def _instance_set(b: Builder, receiver: object) -> InstanceSet | None:
    """A plain object among an arena's attributes has no fields, but each arena has its own run of its tasks."""
    all_instances = (state._state_instances for state in current().states if state._state_instances)
    owner = next((found for found in all_instances if found.owns(receiver)), None)
    return b.unit.layout.instance_set(owner) if owner else b.unit.layout.instance_set_of(receiver)


def _shape(function: Closure, receiver: Static | None) -> Shape:
    declared = functions.declared_kinds(function)
    shape: Shape = {}
    for position, name in enumerate(function.signature.parameters):
        kind = scalar_kind(declared.get(name))
        if position == 0 and receiver and not isinstance(receiver.value, type):
            shape[name] = receiver
        elif position == 0 and receiver and isinstance(receiver.value, type):
            shape[name] = Passed(receiver.value, is_bound=True)
        elif kind and issubclass(kind, Entity) and all(isinstance(part, Static) for part in shape.values()):
            raise CompileError(
                f"the task `{function.name}` cannot run once for each entity",
                "Keep its progress in the entity's fields, and loop over the entities in `every(1, …)`.",
            )
        elif kind:
            is_owner = issubclass(kind, Player) and all(isinstance(part, Static) for part in shape.values())
            shape[name] = Passed(kind, is_bound=is_owner)
        elif isinstance(form := forms.compound_form(declared.get(name)), type):
            shape[name] = Passed(form)
        else:
            raise CompileError(
                f"`{name}` of the task `{function.name}` must be annotated as a number, enum, player, string or record",
                "A task's arguments are kept in the world. To pass anything else, `await` the function instead.",
            )
    return shape


def _identify(b: Builder, function: Closure, first: Value | None) -> CompiledTask:
    """A method's task belongs to its object, or is one for each player if the method is a player's."""
    if "self" not in list(function.signature.parameters)[:1]:
        return _task(b, function, None)
    if isinstance(first, Static):
        return _task(b, function, first)
    owner = function.scope.globals.get(function.name.partition(".")[0])
    if isinstance(owner, type) and issubclass(owner, Player):
        return _task(b, function, Static(owner))
    raise CompileError("a task's object must outlive this call", "Make the object at module level, as a `State`.")


def start(b: Builder, call: Value) -> Value:
    if not isinstance(call := b.decide(call), Coroutine):
        raise CompileError(f"`start` takes a call to an async function, not {describe(call)}", "Write `start(job())`.")
    b.used.add(call)
    task = _identify(b, call.function, next(iter(call.arguments.values()), None))
    scores = functions.passed_scores(b, task.shape, call.arguments)
    owner = b.pinned(scores[0]) if task.per_player else None

    def launch(present: Var | None) -> None:
        arguments = (present, *scores[1:]) if present else scores
        is_cancelled, is_running = _is_cancelled(task, present), _is(task.wake, present, RUNNING)
        is_under_way = algebra.negate(_is(task.place, present, TASK_IDLE))
        if present:
            is_owed = algebra.both((is_cancelled, is_under_way, algebra.negate(is_running)))
            _optional(b, task.catch_ups, is_owed, partial(_resume, b, task, present))
        _optional(
            b, task.restarts, algebra.both((is_cancelled, is_running)), partial(_plan_restart, b, task, arguments)
        )
        b.branch(algebra.negate(is_under_way), lambda: b.emit(Call(task.function, arguments)))

    def claim() -> None:
        if task.per_player and not (b.task and owner is b.function.executor):
            raise CompileError(
                "this block could end while the task's player is offline",
                "Start it outside `with`, and call `cancel(function)` in an `__exit__`: that reaches everyone.",
            )

    _for_owner(b, owner, launch)
    stop = Native(lambda: _for_owner(b, owner, lambda present: _emit_cancel(b, task, present)))
    return Instance(primitives.Task, {"claim": Native(claim), "cancel": stop}, frozen=True)


def start_or_fail(b: Builder, call: Coroutine) -> None:
    """For an export, which fails if its task meets a fault before its first wait."""
    task = _identify(b, call.function, next(iter(call.arguments.values()), None))
    b.emit(Assign(task.has_failed, FALSE))
    start(b, call)
    b.branch(algebra.nonzero(task.has_failed), partial(b.emit, Return(failed=True)))


def _optional(b: Builder, record: dict[Statement, Function], condition: Expr, action: Callable[[], object]) -> None:
    """A branch that is taken out again if the finished game turns out not to need it."""
    if b.flow.reachable:
        b.branch(condition, action)
        record[b.body[-1]] = b.function


def _next_argument(b: Builder, task: CompiledTask, position: int, owner: Var | None) -> Assignable | Parts:
    """Where an argument waits for a restart. A player has no storage, so their string is filed under their id."""
    name = f"{task.place.name}.next{position}"
    if not task.function.parameters[position].stored:
        kind = Column if owner else Cell
        return _of(task.next_arguments.setdefault(position, kind(name, instance_set=task.instance_set)), owner)
    if owner:
        return (f'storage {b.unit.game.namespace}:mgc scratch."{name}".p', Hole(Use.NUMBER, owner))
    return _of(
        task.next_arguments.setdefault(
            position, Cell(f'scratch."{name}"', instance_set=task.instance_set, stored=True)
        ),
        None,
    )


def _plan_restart(b: Builder, task: CompiledTask, arguments: tuple[Expr, ...]) -> None:
    owner = cast(Var, arguments[0]) if task.per_player else None
    for position in range(task.per_player, len(arguments)):
        if isinstance(place := _next_argument(b, task, position, owner), tuple):
            text = Hole(Use.READ, b.copied(arguments[position]))
            b.emit(Run.of(("data modify ", *place, " set from ", text), frozenset({Shared.WORLD})))
        else:
            b.emit(Assign(place, arguments[position]))
    _set(b, owner, (task.cancelled, _TO_RESTART))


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


def _is_cancelled(task: CompiledTask, owner: Var | None) -> Expr:
    return algebra.within(_of(task.cancelled, owner), 1, INT_MAX)


def _for_owner(b: Builder, owner: Expr | None, action: Callable[[Var | None], object]) -> None:
    if owner is None:
        action(None)
    elif isinstance(owner, Var):
        groups.if_present(b, owner, action)


def _emit_cancel(b: Builder, task: CompiledTask, owner: Var | None) -> None:
    task.can_be_cancelled = True
    b.emit(Call(task.cancel, (owner,) if owner else ()))


def _named(b: Builder, function: Value, who: Value) -> tuple[CompiledTask, Var | None]:
    receiver: Value | None = None
    match function := b.decide(function):
        case Bound(method_function, method_receiver):
            function, receiver = method_function, method_receiver
        case Static(MethodType() as method):
            function, receiver = Static(method.__func__), Static(method.__self__)
    closure = b.unit.closure(function.value) if isinstance(function, Static) else function
    if not isinstance(closure, Closure) or not isinstance(closure.node, ast.AsyncFunctionDef):
        raise CompileError(
            f"expected an async function, but this is {describe(function)}", "Name it without calling it."
        )
    task = _identify(b, closure, receiver)
    owner = next((value for value in (receiver, who) if isinstance(value, PlayerRef)), None)
    if owner and not task.per_player:
        raise CompileError(f"`{closure.name}` does not run per player", "Leave the player out.")
    return task, player(b, owner) if owner else None


def cancel(b: Builder, function: Value, who: Value = NONE) -> None:
    task, owner = _named(b, function, who)
    if owner or not task.per_player:
        _for_owner(b, owner, lambda present: _emit_cancel(b, task, present))
        return
    anyone, task.is_cancelled_offline = bound_player("player"), True
    b.fork(_active(task, anyone), lambda: _emit_cancel(b, task, anyone))
    assert isinstance(task.cancelled, Column) and isinstance(task.wake, Column)
    _cancel_offline(b, task.cancelled, task.wake)


def _cancel_offline(b: Builder, cancelled: Column, wake: Column) -> None:
    """Resets the two columns for offline players only: an online one may be inside the task, or have restarted it."""
    for column in (cancelled, wake):
        kept, before, after = b.unit.scratch_column(), bound_player("player"), bound_player("player")
        b.emit(ForEach(Matching(before, TRUE), (Assign(Field(before, kept), Field(before, column), span=b.span),)))
        b.emit(ResetColumn(column))
        b.emit(ForEach(Matching(after, TRUE), (Assign(Field(after, column), Field(after, kept), span=b.span),)))


def running(b: Builder, function: Value, who: Value = NONE) -> Value:
    task, owner = _named(b, function, who)
    if owner or not task.per_player:
        return operators.as_bool(algebra.negate(_is(task.place, owner, TASK_IDLE)))
    return operators.as_bool(algebra.nonzero(_active(task, bound_player("player"))))


def _active(task: CompiledTask, candidate: Var) -> Matching:
    return Matching(candidate, algebra.within(_of(task.place, candidate), TASK_STARTING, INT_MAX))


def suspend(b: Builder, ticks: Value) -> None:
    task, owner = b.task, b.function.executor
    if task is None or b.forks:
        raise CompileError("this cannot wait here", "Use `await` in an `async def`, and in a plain `for` loop if any.")
    stop_if_cancelled(b)
    task.self_checks.update(b.body[-1:] if b.flow.reachable else ())
    wake, is_brief = _of(task.wake, owner), number(ticks) == TRUE
    if is_brief and not owner:
        # No task can be due sooner, and a copy costs no command of its own.
        b.emit(Assign(wake, b.unit.clock))
        b.emit(Assign(b.unit.soonest, wake))
    else:
        last_tick = Binary("+", b.unit.clock, algebra.binary("-", number(ticks), Const(1)))
        b.emit(Assign(wake, number(ticks) if owner else last_tick))
        if task.deadline:
            b.emit(Assign(_of(task.deadline, owner), Binary("+", _game_time(b), wake)))
        _remind(b, task)
    b.emit(Suspend(1 + len(b.flow.listeners) if is_brief else 0, b.is_called_by_author))
    _set(b, owner, (task.wake, RUNNING))
    for snapshot in b.snapshots if owner else ():
        b.flow.bindings[snapshot] = Unusable(
            "players chosen in a per-player task cannot be kept across `await`, as all its runs would share them",
            "Record the choice in a field, or make it in a task that belongs to the game or an arena.",
        )


def _game_time(b: Builder) -> Var:
    b.emit(Run.of(("time query gametime",), result=(now := Var(fixed=True))))
    return now


def advance_task_clock(b: Builder, ticks: Value) -> None:
    b.emit(Assign(b.task_age, Binary("+", b.task_age, number(ticks))))


def is_cancelled(b: Builder) -> Value:
    assert b.task
    return operators.as_bool(_is_cancelled(b.task, b.function.executor))


def _remind(b: Builder, task: CompiledTask) -> None:
    """Keeps the game from sleeping through a task's waking time. A player's counts down on every tick."""
    soonest = b.unit.soonest
    b.emit(Assign(soonest, Binary("min", soonest, task.wake) if isinstance(task.wake, Cell) else FALSE))


def stop_if_cancelled(b: Builder) -> None:
    way_out = b.way_out
    assert b.task and way_out
    b.branch(_is_cancelled(b.task, b.function.executor), lambda: b.jump(way_out))


def _set(b: Builder, owner: Var | None, *values: tuple[Cell | Column, int]) -> None:
    for storage, value in values:
        b.emit(Assign(_of(storage, owner), Const(value)))


def _compile_body(b: Builder, task: CompiledTask, function: Closure, arguments: dict[str, Value]) -> None:
    def run(end: JumpTarget) -> None:
        b.task = task
        with b.leading_to(end):
            calls.expand(b, function, arguments)

    _set(b, b.function.executor, (task.place, TASK_STARTING), (task.cancelled, 0), (task.wake, RUNNING))
    b.emit(Call(b.unit.forget_events))
    b.emit(Assign(b.unit.due, FALSE))
    _count(b, task, 1)
    b.emit(Assign(b.task_age, FALSE))
    b.block(run)
    faults.report_if_any(b, (Assign(task.has_failed, TRUE),))
    _finish(b, task, b.function.executor)
    _optional(b, task.restarts, _is(task.cancelled, b.function.executor, _TO_RESTART), partial(_restart, b, task))


def _finish(b: Builder, task: CompiledTask, owner: Var | None) -> None:
    _set(b, owner, (task.place, TASK_IDLE), (task.wake, task.wake.default))
    _count(b, task, -1)


def _count(b: Builder, task: CompiledTask, step: int) -> None:
    if task.instance_set:
        b.emit(Assign(task.started, Binary("+", task.started, Const(step))))
        if step > 0:
            b.emit(Assign(task.last_instance, Binary("max", task.last_instance, task.instance_set.number)))
        else:
            b.branch(algebra.within(task.started, 0, 0), lambda: b.emit(Assign(task.last_instance, FALSE)))


def _resume(b: Builder, task: CompiledTask, owner: Var | None) -> None:
    b.emit(Call(task.function, (owner,) if owner else (), resumes=True))


def _compile_cancel(b: Builder, task: CompiledTask) -> None:
    """A waiting task unwinds at once. One that is running, and so cancels itself, does at its next wait."""
    owner = b.function.executor

    def request() -> None:
        _set(b, owner, (task.cancelled, 1), (b.unit.due, 0))
        b.branch(algebra.negate(_is(task.wake, owner, RUNNING)), lambda: _resume(b, task, owner))

    b.branch(algebra.negate(_is(task.place, owner, TASK_IDLE)), request)


def _while_started(b: Builder, task: CompiledTask, role: str, compile_step: Callable[[Builder], object]) -> None:
    """Does a step for each instance of a task. Without a fork the step is one command, which needs no function."""
    if task.instance_set is None:
        compile_step(b)
        return
    body = task.function
    step = Function(f"{body.path}/{role}", body.title, body.span, for_every_instance=not task.per_player)
    b.unit.schedule(step, None, compile_step)
    numbers = [Const(number + 1) for number in range(task.instance_set.count)] if task.per_player else [None]
    b.emit(
        If(
            algebra.within(task.started, 1, INT_MAX),
            tuple(Call(step, instance=instance, span=b.span) for instance in numbers),
        )
    )


def count_down(b: Builder, task: CompiledTask) -> None:
    def step(b: Builder) -> None:
        sleeper = bound_player("player")
        wake = _of(task.wake, sleeper)
        sleepers = Matching(sleeper, algebra.within(wake, 1, INT_MAX))
        left: Expr = Binary("-", wake, TRUE)
        if task.deadline:
            # A sleep for ever wraps its deadline round, and the subtraction wraps it back.
            left = Binary("min", left, Binary("max", Binary("-", _of(task.deadline, sleeper), _game_time(b)), FALSE))
        b.fork(sleepers, lambda: b.emit(Assign(wake, left)))
        other = bound_player("player")
        still_asleep = Matching(other, algebra.within(_of(task.wake, other), 1, INT_MAX))
        b.branch(algebra.nonzero(still_asleep), lambda: _remind(b, task))

    if task.per_player:
        _while_started(b, task, "count_down", step)


def resume_those_due(b: Builder) -> None:
    """The tasks' share of a tick. Most servers use one arena, whose other tasks are seldom under way."""
    tasks = list(b.unit.tasks.values())
    main = next((task for task in tasks if task.instance_set and not task.per_player), None)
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
    return not task.per_player and bool(task.instance_set or task.function.is_inline)


def _is_under_way(task: CompiledTask) -> Expr:
    if task.instance_set:
        return algebra.within(task.started, 1, INT_MAX)
    return algebra.within(_of(task.wake, None), RUNNING, NEVER - 1)


def _waker(b: Builder, task: CompiledTask) -> Function:
    body = task.function
    b.span = body.span
    parameters = (bound_player("owner"),) if task.per_player else ()
    wake = Function(f"{body.path}/wake", body.title, body.span, parameters)
    b.unit.schedule(wake, None, lambda inner: _compile_wake(inner, task))
    return wake


def _resume_if_due(b: Builder, task: CompiledTask, wake: Function) -> None:
    every_instance = partial(_wake_every_instance, b, task, wake)
    if task.instance_set is None or task.per_player:
        every_instance()
    else:
        first_only = partial(b.emit, Call(wake, instance=TRUE))
        choose = partial(b.branch, algebra.within(task.last_instance, 1, 1), first_only, every_instance)
        b.branch(algebra.within(task.started, 1, INT_MAX), choose)


def _wake_every_instance(b: Builder, task: CompiledTask, wake: Function) -> None:
    _while_started(b, task, "tick", lambda inner: _wake_if_due(inner, task, wake))


def _wake_if_due(b: Builder, task: CompiledTask, wake: Function) -> None:
    if not task.per_player:
        b.branch(algebra.within(_of(task.wake, None), RUNNING, NEVER - 1), lambda: b.emit(Call(wake)))
        return
    owner = bound_player("player")
    due = algebra.both((_active(task, owner).where, algebra.within(_of(task.wake, owner), RUNNING, 0)))
    # An earlier player's turn may have cancelled or restarted this one's task.
    b.fork(Matching(owner, due), lambda: b.branch(due, lambda: b.emit(Call(wake, (owner,)))))


def _compile_wake(b: Builder, task: CompiledTask) -> None:
    owner = b.function.executor

    def recover() -> None:
        warning = f"[{b.unit.game.title}] {task.function.title} ran out of commands in one tick and was stopped."
        text = snbt_writer.write({"text": warning, "color": "red"})
        b.emit(Run.of((f"tellraw @a[tag={b.unit.game.namespace}.admin] {text}",)))
        b.emit(ResetStack())
        hopeless = algebra.either((_is_cancelled(task, owner), _is(task.place, owner, TASK_STARTING)))
        b.branch(hopeless, lambda: _finish(b, task, owner), unwind)

    def unwind() -> None:
        _set(b, owner, (task.cancelled, 1))
        _resume(b, task, owner)

    def unless_it_sleeps_on() -> None:
        if isinstance(task.wake, Cell):
            b.branch(algebra.within(task.wake, 0, INT_MAX), partial(_remind, b, task), recover)
        else:
            recover()

    is_due = algebra.within(_of(task.wake, owner), 0, INT_MAX)
    if isinstance(task.wake, Cell):
        is_due = algebra.both((algebra.compare(">", b.unit.clock, task.wake), is_due))
    b.branch(is_due, lambda: _resume(b, task, owner), unless_it_sleeps_on)


def drop_needless_checks(task: CompiledTask) -> None:
    """Once all the game is compiled. Recovery from an exhausted budget cancels any task, but only while it waits."""
    if not task.can_be_cancelled:
        task.function.body = _without(task.self_checks, task.function.body)


def drop_needless_restarts(task: CompiledTask) -> None:
    """Only a task that can be cancelled, and that leads to a start of itself, can be started while it is ending."""
    reached, pending = {task.function}, [task.function]
    while pending:
        fresh = {call.function for call in pending.pop().calls} - reached
        reached, pending = reached | fresh, [*pending, *fresh]
    places = [function for function in reached for statement in function.statements if statement in task.restarts]
    needless = {} if task.can_be_cancelled and len(places) > 1 else dict(task.restarts)
    needless |= {} if task.is_cancelled_offline else task.catch_ups
    for function in dict.fromkeys(needless.values()):
        function.body = _without(needless, function.body)


def _without(dropped: Container[Statement], body: Body) -> Body:
    return tuple(s.map_bodies(partial(_without, dropped)) for s in body if s not in dropped)


def rewind_clock(b: Builder) -> None:
    """Each load restarts the clock, which would otherwise overflow after three years of ticks."""

    def rebase(wake: Cell, b: Builder) -> None:
        rebased = Binary("max", Binary("-", wake, b.unit.clock), FALSE)
        b.emit(If(algebra.within(wake, 0, NEVER - 1), (Assign(wake, rebased, span=b.span),)))

    for wake in (task.wake for task in b.unit.tasks.values() if isinstance(task.wake, Cell)):
        instances.for_each(b, wake.instance_set, "mgc/rewind", partial(rebase, wake))
    b.emit(Assign(b.unit.clock, Const(0)))
