"""Compiles async handlers. Each event starts a run of its own, which ends at the latest with the handler's block."""

import ast
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from mgc.frontend.model import references
from mgc.frontend.model.builder import Builder, CompileAgain, JumpTarget
from mgc.frontend.model.compiled_tasks import CompiledTask
from mgc.frontend.model.conversions import lasting_id, packed, player, static
from mgc.frontend.model.flow import Variable
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import (
    NONE,
    AlreadyReported,
    Coroutine,
    Native,
    Number,
    PlayerRef,
    Static,
    Value,
    kind_of,
)
from mgc.frontend.python import attributes, calls, faults, functions
from mgc.frontend.runtime import task_scores
from mgc.frontend.runtime.captures import Captures
from mgc.ir.expressions import CALLER, FALSE, TRUE, Binary, Cell, Const, Expr, Var, bound_player
from mgc.ir.functions import TASK_IDLE, TASK_STARTING, Function
from mgc.ir.statements import Assign, Call
from mgc.lang.declarations import CompileError, current
from mgc.lang.entities import class_tags
from mgc.lang.game import Game, require
from mgc.lang.players import Player
from mgc.lang.runs import Runs


@dataclass
class _Book:
    """What a build has learnt of its handlers."""

    pools: dict[Hashable, tuple[Runs, CompiledTask]] = field(default_factory=dict)
    tried: set[ast.AST] = field(default_factory=set)
    """The handlers that are being tried out."""
    owners: set[Hashable] = field(default_factory=set)
    """The `with` items that start runs. No other pays for them."""
    closers: dict[Hashable, tuple[Function, dict[Runs, None]]] = field(default_factory=dict)
    tokens: dict[Value, Var] = field(default_factory=dict)
    """For each listener of an owner: the number that tells its runs from those of any other block."""
    last_token: Cell = field(default_factory=lambda: Cell("mgc.last_block"))
    commands: list[CompiledTask] = field(default_factory=list)
    """The tasks of an arena's async commands."""
    endings: dict[type, Function] = field(default_factory=dict)
    """What ends the work for a player who leaves an arena, or for an entity of some class that is removed."""


def _new_book(_: Game) -> _Book:
    return _Book()


def _book() -> _Book:
    return require(_new_book)


def _site(b: Builder, listener: Value) -> Hashable:
    return (b.function, b.listening_lines[id(listener)])


def listen(b: Builder, listener: Value) -> None:
    if b.task is None:
        raise CompileError(
            "a handler runs only while its block waits, and this function cannot wait",
            "Open the block in an `async def`, and `await` inside it.",
        )
    b.flow.listeners += (listener,)
    b.listening_lines[id(listener)] = b.span
    if _site(b, listener) in (book := _book()).owners:
        b.emit(Assign(book.last_token, Binary("+", book.last_token, TRUE)))
        b.emit(Assign(book.tokens.setdefault(listener, Var("block")), book.last_token))


def unlisten(b: Builder, listener: Value) -> None:
    b.flow.listeners = tuple(other for other in b.flow.listeners if other is not listener)
    if token := _book().tokens.get(listener):
        b.emit(Call(_closer(b, listener)[0], (token,)))


def _closer(b: Builder, listener: Value) -> tuple[Function, dict[Runs, None]]:
    """It is compiled after the block's function, when all that the block starts is known."""

    def build(inner: Builder) -> None:
        for runs in closers[site][1]:
            attributes.call_method(inner, Static(runs), "end_block", Number(inner.function.parameters[0]))

    site, closers = _site(b, listener), _book().closers
    if site not in closers:
        parameters = (Var("block", fixed=True),)
        closers[site] = Function(f"{b.function.path}/end_runs", b.function.title, b.span, parameters), {}
        b.unit.schedule(closers[site][0], b.blame, build)
    return closers[site]


def start_run(b: Builder, call: Coroutine) -> bool:
    """For a call that a library makes and does not await. Tells whether it is one to a handler."""
    selves = (frame.scope.names.get("self") for frame in b.frame.callers())
    listener = next((one for found in selves for one in b.flow.listeners if one is found), None)
    source = b.frame.scope.source
    # The kit needs most of an author's methods to finish at once. It calls those that may wait with `call_for`.
    may_wait = source.is_inline or b.caller is not CALLER
    is_a_handler = listener or (may_wait and not call.function.scope.source.is_library)
    if not (source.is_library and is_a_handler):
        return False
    b.used.add(call)
    token: Expr = FALSE
    _learn_types(b, captures := Captures(b, call))
    if b.outdated or _book().tried:  # This code is thrown away, and should leave no runs behind.
        return True
    runs, task = _pool(b, captures)
    if listener:
        if listener not in _book().tokens:
            raise CompileAgain(Variable("", Var(), origin=_site(b, listener)), _book().owners)
        token, _closer(b, listener)[1][runs] = _book().tokens[listener], None
    actors = [value for value in call.arguments.values() if isinstance(value, PlayerRef)]
    players = [who for who in actors if issubclass(who.kind, Player)]
    has_an_owner = len(players) == 1 or (listener and getattr(kind_of(listener), "_is_about_the_first", False))
    about = _id(b, players[0]) if has_an_owner else Static(0)
    repeats = listener and getattr(kind_of(listener), "_repeats", False)
    pair = packed([*(_id(b, who) for who in actors), Static(0), Static(0)][:2]) if repeats else NONE
    launch = Native(lambda: b.emit(Call(task.function, functions.passed_scores(b, captures.shape, captures.values))))
    attributes.call_method(b, Static(runs), "begin", launch, Number(b.pinned(token)), about, pair)
    return True


def _id(b: Builder, who: PlayerRef) -> Value:
    return Number(b.copied(lasting_id(player(b, who))))


def _learn_types(b: Builder, captures: Captures) -> None:
    """Only a collection's own function can widen its type, so the handler is tried out as a part of that."""
    tried, inner = _book().tried, Builder(b.unit, b.function, b.blame)
    if captures.function.node in tried or not captures.has_inferred_types(b):
        return
    tried.add(captures.function.node)
    try:
        with b.unit.trying_out(), suppress(CompileError, AlreadyReported):
            inner.block(
                partial(_run, inner, b.task, captures, functions.declare(b, captures.function, captures.shape)[1])
            )
    finally:
        tried.remove(captures.function.node)
        b.outdated |= inner.outdated


def _pool(b: Builder, captures: Captures) -> tuple[Runs, CompiledTask]:
    pools, shape = _book().pools, captures.shape
    declared = (state._state_instances for state in current().states if state._state_instances)
    instances = next((one for one in declared if references.is_inside(b, b.unit.layout.instance_set(one))), None)
    if (key := (captures.key, instances)) not in pools:
        runs = Runs(len(pools), instances)
        body, arguments = functions.declare(b, captures.function, shape)
        place, ticks, cancelled = (b.unit.layout.cells(runs)[name].storage for name in ("place", "ticks", "cancelled"))
        body.resume_point, body.frame = place, b.unit.stored_cell(runs.frame)
        task = CompiledTask(body, shape, place, ticks, cancelled, body, place.instance_set, place, place, place)
        pools[key] = runs, task
        b.unit.schedule(body, b.blame, partial(_compile_body, task, captures, arguments))
    return pools[key]


def _run(b: Builder, task: CompiledTask | None, captures: Captures, given: dict[str, Value], end: JumpTarget) -> None:
    b.task = task
    with b.leading_to(end):
        calls.expand(b, *captures.received(b, given))


def _compile_body(task: CompiledTask, captures: Captures, arguments: dict[str, Value], b: Builder) -> None:
    assert isinstance(task.place, Cell)
    b.emit(Assign(task.place, Const(TASK_STARTING)))
    b.emit(Assign(b.task_age, FALSE))
    b.block(partial(_run, b, task, captures, arguments))
    faults.report_if_any(b)
    b.emit(Assign(task.place, Const(TASK_IDLE)))


def resume(b: Builder, runs: Value) -> None:
    task = next(task for pool, task in _book().pools.values() if pool is static(b, runs))
    b.emit(Call(task.function, resumes=True))


def end_with_membership(task: CompiledTask) -> None:
    _book().commands.append(task)


def end_work_for(b: Builder, who: Value) -> None:
    assert isinstance(who, PlayerRef)
    kind, endings = Player if issubclass(who.kind, Player) else who.kind, _book().endings
    if kind not in endings:
        owner = Var("player", fixed=True) if kind is Player else bound_player("entity", b.unit.layout.population(kind))
        endings[kind] = Function(f"mgc/end_tasks/{kind.__name__}", "end tasks", None, (owner,))
    if kind is Player:
        b.emit(Call(endings[kind], (player(b, who),)))
    else:
        task_scores.for_owner(
            b, player(b, who), lambda present: b.emit(Call(endings[kind], (present,) if present else ()))
        )


def finish(unit: Unit) -> None:
    """Once all of the game's tasks and handlers are known."""
    book = _book()
    for kind, function in book.endings.items():
        build: Callable[[Builder], None] = _compile_leaving if kind is Player else partial(_compile_removal, kind)
        unit.schedule(function, None, build)
    unit.compile_pending()
    handlers = {task.function.span for _, task in book.pools.values()}
    for task in unit.tasks.values():
        if task.function.span in handlers and task.named_at and not task.is_started:
            message = f"`{task.function.title}` is a handler, whose runs `cancel` and `running` do not reach"
            hint = "Give the block a plain function that calls `start(…)` with this one."
            unit.report(CompileError(message, hint), task.named_at)


def _compile_leaving(b: Builder) -> None:
    who = PlayerRef(b.function.parameters[0], Player)
    for runs, _ in _book().pools.values():
        if runs._state_instances:
            attributes.call_method(b, Static(runs), "end_player", _id(b, who))
    for task in dict.fromkeys(_book().commands):
        task_scores.for_owner(b, player(b, who), partial(task_scores.emit_cancel, b, task))


def _compile_removal(kind: type, b: Builder) -> None:
    for task in b.unit.tasks.values():
        if task.entities and class_tags(own := task.entities.kind) and (issubclass(own, kind) or issubclass(kind, own)):
            task_scores.emit_cancel(b, task, b.function.executor)
