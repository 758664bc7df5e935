"""Compiles `with` blocks. Each is closed at its end, by a jump, by a cancelled wait, and by a fault."""

import ast
from collections.abc import Callable
from functools import partial

from mgc.frontend.model.builder import Builder, JumpTarget
from mgc.frontend.model.conversions import deciding
from mgc.frontend.model.values import NONE, Choice, Coroutine, Opaque, Value, class_member, describe, is_none, kind_of
from mgc.frontend.python import attributes, expressions, faults, operators, statements
from mgc.frontend.source.sources import parameters_of
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, Expr
from mgc.ir.functions import FAULT
from mgc.ir.statements import Assign
from mgc.lang.declarations import CompileError

_EXCEPTION = Opaque("an exception, of which `__exit__` can only ask whether there is one")


def compile_with(b: Builder, items: list[ast.withitem], body: list[ast.stmt]) -> None:
    if not items:
        statements.compile_all(b, body)
        return
    if not b.frame.scope.source.is_inline:
        b.span = b.frame.scope.source.span(items[0].context_expr)
    manager = b.pin(expressions.evaluate(b, items[0].context_expr))
    deciding(b, lambda option: _managed(b, option, items, body), manager)


def _managed(b: Builder, manager: Value, items: list[ast.withitem], body: list[ast.stmt]) -> None:
    if not all(hasattr(kind_of(manager), method) for method in ("__enter__", "__exit__")):
        hint = (
            "Wrap it in `start(…)`." if isinstance(manager, Coroutine) else "Give its class `__enter__` and `__exit__`."
        )
        raise CompileError(f"{describe(manager)} cannot head a `with` block", hint)
    frame, span, blame = b.frame, b.span, b.blame
    listening = len(b.flow.listeners)
    entered = attributes.call_method(b, manager, "__enter__")
    if len(b.flow.listeners) > listening and not _awaits(*items[1:], *body):
        hint = "Wait inside the block, as with `await forever()`."
        raise CompileError("this block never waits, so its handler would never run", hint, blame)
    if items[0].optional_vars:
        statements.store(b, items[0].optional_vars, entered)
    outer_blocks, outer_way = b.open_blocks, b.way_out

    def close(way_out: JumpTarget | None, exception: Value) -> Value:
        with b.inside(frame), b.leading_to(way_out):
            b.span, b.blame = span, blame
            return attributes.call_method(b, manager, "__exit__", exception, exception, exception)

    def inside(finished: JumpTarget, interrupted: JumpTarget) -> None:
        # Every wait and every fault in the block shares one way out, which closes the block itself.
        interrupted.open_blocks += 1
        b.open_blocks = [*outer_blocks, partial(close, outer_way, NONE)]
        try:
            with b.leading_to(interrupted):
                compile_with(b, items[1:], body)
                b.jump(finished)
        finally:
            b.open_blocks = outer_blocks

    def whole(finished: JumpTarget) -> None:
        b.block(partial(inside, finished))
        if b.flow.reachable:
            _unwind(b, close, finished, is_asked=_looks_at_the_exception(b, manager))

    b.block(whole)


def _awaits(*nodes: ast.AST) -> bool:
    """It goes by the text, since an option may turn off a wait that other builds need."""
    return any(isinstance(inner, ast.Await) for node in nodes for inner in ast.walk(node))


def _unwind(b: Builder, close: Callable[[JumpTarget, Value], Value], finished: JumpTarget, *, is_asked: bool) -> None:
    """The fault is put aside while the block closes, since each call there would take it for its own."""
    fault = b.copied(FAULT)
    has_failed: Expr = algebra.nonzero(fault)
    b.emit(Assign(FAULT, FALSE))

    def attempt(closed: JumpTarget, failed_again: JumpTarget) -> None:
        answer = close(failed_again, Choice(b.pinned(has_failed), {0: NONE, 1: _EXCEPTION}) if is_asked else NONE)
        if not is_none(answer) and (swallows := algebra.both((has_failed, operators.truth(b, answer)))) != FALSE:
            b.branch(swallows, partial(b.jump, finished))
        b.jump(closed)

    def closing(closed: JumpTarget) -> None:
        b.block(partial(attempt, closed))
        if b.flow.reachable:  # The second fault goes on, as in Python, and the first would be lost.
            b.branch(has_failed, partial(faults.report, b, fault))
            b.leave_with_fault()

    b.block(closing)
    b.emit(Assign(FAULT, fault))
    b.leave_with_fault()


def _looks_at_the_exception(b: Builder, manager: Value) -> bool:
    """If not, it is called as at the block's end, and so can share that call's body."""
    function = b.unit.closure(class_member(kind_of(manager), "__exit__"))
    if function is None:
        return False
    given = list(parameters_of(function.node).kinds)[1:]
    return any(isinstance(node, ast.Name) and node.id in given for node in ast.walk(function.node))
