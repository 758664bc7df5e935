"""Tasks: async functions that the tick resumes.

Each exists once, or once for each player or entity if it takes one first.
"""

import ast
from collections.abc import Callable, Container
from functools import partial
from inspect import Parameter
from types import MethodType
from typing import cast

from mgc.frontend.intrinsics import groups
from mgc.frontend.model import forms
from mgc.frontend.model.builder import Builder, JumpTarget
from mgc.frontend.model.compiled_tasks import CompiledTask, OnEntities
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
    Selects,
    Shared,
    Var,
    bound_player,
)
from mgc.ir.functions import TASK_IDLE, TASK_STARTING, Function
from mgc.ir.holes import Hole, Parts, Use
from mgc.ir.statements import Assign, Body, Call, ForEach, ResetColumn, Return, Run, Statement, Suspend
from mgc.lang import primitives
from mgc.lang.actors import Actor
from mgc.lang.declarations import CompileError, current
from mgc.lang.players import Player

RUNNING = -1
"""The waking time of a task while it runs. If a tick finds it, the command budget cut the task short."""
NEVER = INT_MAX
QUIET, BUSY = 1, 2
"""What `CompiledTask.started` holds once an entity's task has run: whether a loaded entity is in it."""
_TO_RESTART = 2
"""What `CompiledTask.cancelled` holds, in place of 1, if the task has been started again since."""


def entry(storage: Cell | Column, owner: Var | None) -> Assignable:
    if isinstance(storage, Cell):
        return storage
    assert owner is not None
    return Field(owner, storage)


def holds(storage: Cell | Column, owner: Var | None, value: int) -> Expr:
    return algebra.within(entry(storage, owner), value, value)


def candidate(task: CompiledTask, name: str) -> Var:
    """A variable for any of those whom a task can run for."""
    owner = task.function.executor
    return bound_player(name, owner.population if owner else None)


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
    entities = _on_entities(body, shape, name, instance_set)
    instance_set = None if entities else instance_set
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
    body.resume_point = entry(storage[0], owner)
    parameters = (bound_player("owner", owner.population),) if owner else ()
    place, wake, cancelled = storage
    cancel = Function(f"{body.path}/cancel", body.title, body.span, parameters)
    last_instance, has_failed = (
        Cell(f"{started.name}.last"),
        Cell(f"{name}.failed", instance_set=instance_set, internal=True),
    )
    task = CompiledTask(body, shape, place, wake, cancelled, cancel, instance_set, started, last_instance, has_failed)
    if owner and function.signature.parameters[owner.name].kind is Parameter.KEYWORD_ONLY:
        task.deadline = Column(f"{name}.deadline", instance_set=instance_set)
    b.unit.tasks[key], task.entities = task, entities
    if entities:
        b.unit.schedule(entities.resume, b.blame, lambda inner: _compile_resuming(inner, task))
    b.unit.schedule(body, b.blame, lambda inner: _compile_body(inner, task, function, arguments))
    b.unit.schedule(task.cancel, b.blame, lambda inner: _compile_cancel(inner, task))
    return task


def _on_entities(body: Function, shape: Shape, name: str, instance_set: InstanceSet | None) -> OnEntities | None:
    kind = next((part.kind for part in shape.values() if isinstance(part, Passed) and part.is_bound), Player)
    if issubclass(kind, Player) or not body.executor:
        return None
    resuming = Function(f"{body.path}/go_on", body.title, body.span, (bound_player("owner", body.executor.population),))
    era = Cell(f"{name}.era" + (f"-{instance_set.mark}" if instance_set else ""), instance_set=instance_set)
    return OnEntities(kind, resuming, instance_set, Column(f"{name}.home"), era, Column(f"{name}.era"))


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
        elif kind:
            is_owner = issubclass(kind, Actor) and all(isinstance(part, Static) for part in shape.values())
            shape[name] = Passed(kind, is_bound=is_owner)
        elif (form := forms.compound_form(declared.get(name))) and not isinstance(form, tuple):
            shape[name] = Passed(form)
        else:
            raise CompileError(
                f"`{name}` of the task `{function.name}` must be annotated as a number, enum, player, string or such",
                "A task's arguments are kept in the world. To pass anything else, `await` the function instead.",
            )
    return shape


def _identify(b: Builder, function: Closure, first: Value | None) -> CompiledTask:
    """A method's task belongs to its object, or is one for each player or entity if the method is theirs."""
    if "self" not in list(function.signature.parameters)[:1]:
        return _task(b, function, None)
    if isinstance(first, Static):
        return _task(b, function, first)
    owner = function.scope.globals.get(function.name.partition(".")[0])
    if isinstance(first, PlayerRef) and not (isinstance(owner, type) and issubclass(owner, Actor)):
        owner = first.kind  # The method comes from a mixin, or its class was made in a function.
    if isinstance(owner, type) and issubclass(owner, Actor):
        return _task(b, function, Static(owner))
    raise CompileError("a task's object must outlive this call", "Make the object at module level, as a `State`.")


def task_of(b: Builder, call: Coroutine) -> CompiledTask:
    return _identify(b, call.function, next(iter(call.arguments.values()), None))


def start(b: Builder, call: Value) -> Value:
    if not isinstance(call := b.decide(call), Coroutine):
        raise CompileError(f"`start` takes a call to an async function, not {describe(call)}", "Write `start(job())`.")
    b.used.add(call)
    task = task_of(b, call)
    task.is_started = True
    scores = functions.passed_scores(b, task.shape, call.arguments)
    owner = _as_owner(b, task, b.pinned(scores[0])) if task.has_owner else None

    def launch(present: Var | None) -> None:
        arguments = (present, *scores[1:]) if present else scores
        is_cancelled, is_running = was_cancelled(task, present), holds(task.wake, present, RUNNING)
        is_under_way = algebra.negate(holds(task.place, present, TASK_IDLE))
        if present:
            _give_entries(b, task, present)
            is_owed = algebra.both((is_cancelled, is_under_way, algebra.negate(is_running)))
            _optional(b, task.catch_ups, is_owed, partial(resume, b, task, present))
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

    for_owner(b, owner, launch)
    stop = Native(lambda: for_owner(b, owner, lambda present: emit_cancel(b, task, present)))
    return Instance(primitives.Task, {"claim": Native(claim), "cancel": stop}, frozen=True)


def _as_owner(b: Builder, task: CompiledTask, who: Expr) -> Expr:
    return player(b, PlayerRef(who, task.entities.kind)) if task.entities and isinstance(who, Var) else who


def _give_entries(b: Builder, task: CompiledTask, owner: Var | None) -> None:
    """A player gets a score in each column on logging in, but an entity has none before its first run."""
    if task.entities:
        assert isinstance(task.place, Column)
        place = Hole(Use.SCORE, entry(task.place, owner))
        b.emit(Run.of(("scoreboard players add ", place, " 0"), frozenset({task.place})))


def start_or_fail(b: Builder, call: Coroutine) -> None:
    """For an export, which fails if its task meets a fault before its first wait."""
    task = task_of(b, call)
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
        return entry(task.next_arguments.setdefault(position, kind(name, instance_set=task.instance_set)), owner)
    if owner:
        return (f'storage {b.unit.game.namespace}:mgc scratch."{name}".p', Hole(Use.NUMBER, owner))
    return entry(
        task.next_arguments.setdefault(
            position, Cell(f'scratch."{name}"', instance_set=task.instance_set, stored=True)
        ),
        None,
    )


def _plan_restart(b: Builder, task: CompiledTask, arguments: tuple[Expr, ...]) -> None:
    owner = cast(Var, arguments[0]) if task.has_owner else None
    for position in range(task.has_owner, len(arguments)):
        if isinstance(place := _next_argument(b, task, position, owner), tuple):
            text = Hole(Use.READ, b.copied(arguments[position]))
            b.emit(Run.of(("data modify ", *place, " set from ", text), frozenset({Shared.WORLD})))
        else:
            b.emit(Assign(place, arguments[position]))
    set_entries(b, owner, (task.cancelled, _TO_RESTART))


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


def was_cancelled(task: CompiledTask, owner: Var | None) -> Expr:
    return algebra.within(entry(task.cancelled, owner), 1, INT_MAX)


def for_owner(b: Builder, owner: Expr | None, action: Callable[[Var | None], object]) -> None:
    if owner is None:
        action(None)
    elif isinstance(owner, Var):
        groups.if_present(b, owner, action)


def emit_cancel(b: Builder, task: CompiledTask, owner: Var | None) -> None:
    task.can_be_cancelled = True
    b.emit(Call(task.cancel, (owner,) if owner else ()))


def _named(b: Builder, function: Value, who: Value) -> tuple[CompiledTask, Var | None]:
    receiver: Value | None = None
    who = b.decide(who)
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
    if owner and not task.has_owner:
        raise CompileError(f"`{closure.name}` does not run for each player or entity", "Leave that argument out.")
    task.named_at = b.blame
    return task, player(b, owner) if owner else None


def cancel(b: Builder, function: Value, who: Value = NONE) -> None:
    task, owner = _named(b, function, who)
    if owner or not task.has_owner:
        for_owner(b, owner, lambda present: emit_cancel(b, task, present))
        return
    anyone, task.is_cancelled_offline = candidate(task, "player"), True
    if task.entities:
        b.emit(Assign(task.entities.era, Binary("+", task.entities.era, TRUE)))
    b.fork(_under_way_here(task, anyone), lambda: emit_cancel(b, task, anyone))
    assert isinstance(task.cancelled, Column) and isinstance(task.wake, Column)
    if task.per_player:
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
    if owner and task.entities:
        for_owner(b, owner, partial(_give_entries, b, task))
    if owner or not task.has_owner:
        return operators.as_bool(algebra.negate(holds(task.place, owner, TASK_IDLE)))
    return operators.as_bool(algebra.nonzero(_under_way_here(task, candidate(task, "player"))))


def under_way(task: CompiledTask, anyone: Var) -> Matching:
    return Matching(anyone, algebra.within(entry(task.place, anyone), TASK_STARTING, INT_MAX))


def _under_way_here(task: CompiledTask, anyone: Var) -> Matching:
    if not (task.entities and task.entities.instance_set):
        return under_way(task, anyone)
    is_here = algebra.compare("==", Field(anyone, task.entities.home), task.entities.instance_set.number)
    return Matching(anyone, algebra.both((under_way(task, anyone).where, is_here)))


def suspend(b: Builder, ticks: Value) -> None:
    task, owner = b.task, b.function.executor
    if task is None or b.forks:
        raise CompileError("this cannot wait here", "Use `await` in an `async def`, and in a plain `for` loop if any.")
    if b.visit:
        hint = "Put the waiting in an async method of the arena or its part, and `start(…)` that."
        raise CompileError("code outside an arena cannot wait while it works in one", hint)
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


def game_time(b: Builder) -> Var:
    b.emit(Run.of(("time query gametime",), result=(now := Var(fixed=True))))
    return now


def advance_task_clock(b: Builder, ticks: Value) -> None:
    b.emit(Assign(b.task_age, Binary("+", b.task_age, number(ticks))))


def is_cancelled(b: Builder) -> Value:
    assert b.task
    return operators.as_bool(was_cancelled(b.task, b.function.executor))


def remind(b: Builder, task: CompiledTask) -> None:
    """Keeps the game from sleeping through a task's waking time. A player's counts down on every tick."""
    soonest = b.unit.soonest
    b.emit(Assign(soonest, Binary("min", soonest, task.wake) if isinstance(task.wake, Cell) else FALSE))


def stop_if_cancelled(b: Builder) -> None:
    way_out = b.way_out
    assert b.task and way_out
    b.branch(was_cancelled(b.task, b.function.executor), lambda: b.jump(way_out))


def set_entries(b: Builder, owner: Var | None, *values: tuple[Cell | Column, int]) -> None:
    for storage, value in values:
        b.emit(Assign(entry(storage, owner), Const(value)))


def _compile_body(b: Builder, task: CompiledTask, function: Closure, arguments: dict[str, Value]) -> None:
    def run(end: JumpTarget) -> None:
        b.task = task
        with b.leading_to(end):
            calls.expand(b, function, arguments)

    set_entries(b, b.function.executor, (task.place, TASK_STARTING), (task.cancelled, 0), (task.wake, RUNNING))
    b.emit(Call(b.unit.forget_events))
    b.emit(Assign(b.unit.due, FALSE))
    _count(b, task, 1)
    b.emit(Assign(b.task_age, FALSE))
    b.block(run)
    faults.report_if_any(b, (Assign(task.has_failed, TRUE),))
    if task.entities:  # Setting a score would leave it in the world for good, if the entity's others have gone.
        b.branch(_has_entries(b, task), partial(finish, b, task, b.function.executor))
    else:
        finish(b, task, b.function.executor)
    _optional(b, task.restarts, holds(task.cancelled, b.function.executor, _TO_RESTART), partial(_restart, b, task))


def _has_entries(b: Builder, task: CompiledTask) -> Expr:
    b.emit(
        Run.of(
            ("scoreboard players get ", Hole(Use.SCORE, entry(task.place, b.function.executor))),
            result=(place := Var()),
        )
    )
    return algebra.nonzero(place)


def finish(b: Builder, task: CompiledTask, owner: Var | None) -> None:
    set_entries(b, owner, (task.place, TASK_IDLE), (task.wake, task.wake.default))
    _count(b, task, -1)


def _count(b: Builder, task: CompiledTask, step: int) -> None:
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


def resume(b: Builder, task: CompiledTask, owner: Var | None) -> None:
    if task.entities and owner:
        home = Field(owner, task.entities.home) if task.entities.instance_set else None
        b.emit(Call(task.entities.resume, (owner,), instance=home))
    else:
        b.emit(Call(task.function, (owner,) if owner else (), resumes=True))


def _compile_resuming(b: Builder, task: CompiledTask) -> None:
    owner, entities = b.function.executor, task.entities
    assert owner and entities
    was_missed = algebra.negate(algebra.compare("==", Field(owner, entities.started_in), entities.era))
    is_news = algebra.both((was_missed, holds(task.cancelled, owner, 0)))
    _optional(b, task.catch_ups, is_news, partial(set_entries, b, owner, (task.cancelled, 1)))
    b.emit(Call(task.function, (owner,), resumes=True))


def _compile_cancel(b: Builder, task: CompiledTask) -> None:
    """A waiting task unwinds at once. One that is running, and so cancels itself, does at its next wait."""
    owner = b.function.executor

    def request() -> None:
        set_entries(b, owner, (task.cancelled, 1), (b.unit.due, 0))
        b.branch(algebra.negate(holds(task.wake, owner, RUNNING)), lambda: resume(b, task, owner))

    has_begun = under_way(task, owner).where if owner and task.entities else None
    b.branch(has_begun or algebra.negate(holds(task.place, owner, TASK_IDLE)), request)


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
