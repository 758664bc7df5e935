"""Tasks: async functions that the tick resumes.

Each exists once, or once for each player, entity or state if it takes one first.
"""

import ast
from collections.abc import Container
from functools import partial
from inspect import Parameter
from types import MethodType

from mgc.frontend.model import forms, references
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.compiled_tasks import CompiledTask, OnEntities
from mgc.frontend.model.conversions import player, static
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
    is_none,
    with_article,
)
from mgc.frontend.python import functions, operators
from mgc.frontend.runtime.task_bodies import compile_body, compile_cancel, compile_resuming, plan_restart
from mgc.frontend.runtime.task_scores import (
    NEVER,
    RUNNING,
    TO_RESTART,
    candidate,
    emit_cancel,
    entry,
    for_owner,
    holds,
    optional,
    resume,
    under_way,
    was_cancelled,
)
from mgc.ir import algebra
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import (
    FALSE,
    TRUE,
    Binary,
    Cell,
    Column,
    Expr,
    Field,
    InstanceSet,
    Matching,
    Var,
    bound_player,
)
from mgc.ir.functions import TASK_IDLE, Function
from mgc.ir.holes import Hole, Use
from mgc.ir.statements import Assign, Call, ForEach, ResetColumn, Return, Run
from mgc.lang import primitives
from mgc.lang.actors import Actor
from mgc.lang.declarations import CompileError, current
from mgc.lang.players import Player


def _task(b: Builder, function: Closure, receiver: Static | None, state: Static | None = None) -> CompiledTask:
    key = (function.original, receiver and functions.key_of(receiver), state and functions.key_of(state))
    if key in b.unit.tasks:
        return b.unit.tasks[key]
    if function.original is None:
        raise CompileError(
            "a task cannot be defined inside another function", "Make it a method, or move it to module level."
        )
    shape = _shape(function, receiver)
    if state:
        shape[list(shape)[bool(receiver)]] = state
    body, arguments = functions.declare(b, function, shape)
    name = f"task.{len(b.unit.tasks)}.{function.original.__name__}"
    instance_set = _instance_set(b, receiver and receiver.value) or _instance_set(b, state and state.value)
    started = Cell(f"{name}.started")
    entities = _on_entities(body, shape, name, instance_set)
    instance_set = None if entities else instance_set
    name += f"-{instance_set.mark}" if instance_set else ""
    storage: tuple[Cell, Cell, Cell] | tuple[Column, Column, Column]
    states = (0, TO_RESTART)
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
        b.unit.schedule(entities.resume, b.blame, lambda inner: compile_resuming(inner, task))
    b.unit.schedule(body, b.blame, lambda inner: compile_body(inner, task, function, arguments))
    b.unit.schedule(task.cancel, b.blame, lambda inner: compile_cancel(inner, task))
    return task


def _on_entities(body: Function, shape: Shape, name: str, instance_set: InstanceSet | None) -> OnEntities | None:
    kind = next((part.kind for part in shape.values() if isinstance(part, Passed) and part.is_bound), Player)
    if not isinstance(kind, type) or issubclass(kind, Player) or not body.executor:
        return None
    resuming = Function(f"{body.path}/go_on", body.title, body.span, (bound_player("owner", body.executor.population),))
    era = Cell(f"{name}.era" + (f"-{instance_set.mark}" if instance_set else ""), instance_set=instance_set)
    return OnEntities(kind, resuming, instance_set, Column(f"{name}.home"), era, Column(f"{name}.era"))


def _instance_set(b: Builder, receiver: object) -> InstanceSet | None:
    """A plain object among an arena's attributes has no fields, but each arena has its own run of its tasks."""
    if receiver is None:
        return None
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
                f"`{name}` of the task `{function.name}` needs a type that the game can keep",
                "Annotate it as a number, enum, player, state, string, record or collection, or `await` the function.",
            )
    return shape


def _identify(b: Builder, function: Closure, first: Value | None, state: Static | None) -> CompiledTask:
    """A method's task belongs to its object, or is one for each player or entity if the method is theirs."""
    if "self" not in list(function.signature.parameters)[:1]:
        return _task(b, function, None, state)
    if isinstance(first, Static):
        return _task(b, function, first, state)
    owner = function.scope.globals.get(function.name.partition(".")[0])
    if isinstance(first, PlayerRef) and not (isinstance(owner, type) and issubclass(owner, Actor)):
        owner = first.kind  # The method comes from a mixin, or its class was made in a function.
    if isinstance(owner, type) and issubclass(owner, Actor):
        return _task(b, function, Static(owner))
    raise CompileError("a task's object must outlive this call", "Make the object at module level, as a `State`.")


def task_of(b: Builder, call: Coroutine) -> CompiledTask:
    first, found = next(iter(call.arguments.values()), None), _state_parameter(call.function)
    state = _state_for(b, found, call.arguments[found[0]]) if found else None
    return _identify(b, call.function, first, state)


def _state_parameter(function: Closure) -> tuple[str, type] | None:
    """A task that takes a state first exists once for each, as it would if it were the state's method."""
    names = [name for name in function.signature.parameters if name != "self"]
    kind = functions.declared_kinds(function).get(names[0]) if names else None
    owner = function.scope.globals.get(function.name.partition(".")[0])
    is_an_actors = isinstance(owner, type) and issubclass(owner, Actor)
    return (names[0], kind) if references.is_kind(kind) and not is_an_actors else None


def _state_for(b: Builder, parameter: tuple[str, type], given: Value) -> Static:
    name, kind = parameter
    if not isinstance(state := static(b, given, f"`{name}`"), kind):
        raise CompileError(f"`{name}` is {with_article(kind)}, but this is {describe(Static(state))}")
    return Static(state)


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
            optional(b, task.catch_ups, is_owed, partial(resume, b, task, present))
        optional(b, task.restarts, algebra.both((is_cancelled, is_running)), partial(plan_restart, b, task, arguments))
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


def _named(b: Builder, function: Value, who: Value) -> list[tuple[CompiledTask, Var | None]]:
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
    if found := _state_parameter(closure):
        everyone = map(Static, references.targets(found[1]).values())
        states = everyone if is_none(who) else [_state_for(b, found, who)]
        return [(_identify(b, closure, receiver, state), None) for state in states]
    task = _identify(b, closure, receiver, None)
    owner = next((value for value in (receiver, who) if isinstance(value, PlayerRef)), None)
    if (owner and not task.has_owner) or not (is_none(who) or isinstance(who, PlayerRef)):
        raise CompileError(f"`{closure.name}` does not run for each of these", "Leave that argument out.")
    task.named_at = b.blame
    return [(task, player(b, owner) if owner else None)]


def cancel(b: Builder, function: Value, who: Value = NONE) -> None:
    for task, owner in _named(b, function, who):
        _cancel(b, task, owner)


def _cancel(b: Builder, task: CompiledTask, owner: Var | None) -> None:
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
    return operators.as_bool(algebra.either([_is_running(b, *found) for found in _named(b, function, who)]))


def _is_running(b: Builder, task: CompiledTask, owner: Var | None) -> Expr:
    if owner and task.entities:
        for_owner(b, owner, partial(_give_entries, b, task))
    if owner or not task.has_owner:
        return algebra.negate(holds(task.place, owner, TASK_IDLE))
    return algebra.nonzero(_under_way_here(task, candidate(task, "player")))


def _under_way_here(task: CompiledTask, anyone: Var) -> Matching:
    if not (task.entities and task.entities.instance_set):
        return under_way(task, anyone)
    is_here = algebra.compare("==", Field(anyone, task.entities.home), task.entities.instance_set.number)
    return Matching(anyone, algebra.both((under_way(task, anyone).where, is_here)))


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
