"""Compiles `try`. A task's cancellation is no exception: `finally` runs for it, and no handler sees it."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from mgc.frontend.model.builder import Action, Builder, JumpTarget
from mgc.frontend.model.conversions import static
from mgc.frontend.model.flow import Unusable
from mgc.frontend.model.values import Value
from mgc.frontend.python import clean_up, expressions, faults, payloads, statements
from mgc.frontend.source.sources import contains, own_nodes
from mgc.ir import algebra
from mgc.ir.bodies import Body
from mgc.ir.expressions import FALSE, TRUE, Const, Var
from mgc.ir.functions import FAULT, HAS_FAILED
from mgc.ir.statements import Assign
from mgc.lang.declarations import CompileError

type Classes = tuple[type[BaseException], ...]


@dataclass(frozen=True)
class Clause:
    classes: Classes
    handle: Callable[[Callable[[], Value | None]], object]
    """Compiles the handler. It is given a way to get the exception, which is None if there can be none."""


def compile_try(b: Builder, node: ast.Try) -> None:
    def handled() -> None:
        clauses = [Clause(_classes(b, handler), partial(_handle, b, handler)) for handler in node.handlers]
        body, otherwise = (partial(statements.compile_all, b, block) for block in (node.body, node.orelse))
        catch(b, body, clauses, otherwise) if clauses else body()

    if node.finalbody:
        clean_up.protect(b, handled, partial(_finally, b, node.finalbody))
    else:
        handled()


def _classes(b: Builder, handler: ast.ExceptHandler) -> Classes:
    found: list[Classes] = []
    if named := handler.type:
        statements.recovering(b, named, lambda: found.append(classes_in(static(b, expressions.evaluate(b, named)))))
    return found[0] if found else (Exception,)


def classes_in(named: object) -> Classes:
    if isinstance(named, tuple):
        return tuple(kind for part in named for kind in classes_in(part))
    if not (isinstance(named, type) and issubclass(named, BaseException)):
        raise CompileError(f"{named!r} is not an exception's class", "Write it like `except (KeyError, ValueError):`.")
    if named.__name__ == "CancelledError":
        raise CompileError("a task's cancellation cannot be caught", "Clean up in `finally`, which runs for it too.")
    return (named,)


def _handle(b: Builder, handler: ast.ExceptHandler, exception: Callable[[], Value | None]) -> None:
    uses = (node for line in handler.body for node in ast.walk(line) if isinstance(node, ast.Name))
    if not (handler.name and any(use.id == handler.name for use in uses)):
        statements.compile_all(b, handler.body)
    elif caught := exception():
        b.assign(variable := statements.variable_named(b, handler.name), caught)
        statements.compile_all(b, handler.body)
        message = f"`{handler.name}` is gone once its `except` block has ended"
        b.flow.bindings[variable] = Unusable(message, "Assign it to another variable inside the block.")
    else:
        b.leave_with_fault()


def catch(b: Builder, body: Action, clauses: Iterable[Clause], otherwise: Action | None = None) -> None:
    tried: list[Body] = []

    def catching(action: Action, handled: Var | None) -> None:
        outer = b.catching, b.handled
        b.catching, b.handled = b.catching + 1, handled
        try:
            action()
        finally:
            b.catching, b.handled = outer

    def attempt(done: JumpTarget, stopped: JumpTarget) -> None:
        with b.leading_to(stopped):
            catching(body, b.handled)
        tried.append(tuple(b.body))
        if otherwise:
            otherwise()
        b.jump(done)

    def handle(clause: Clause, earlier: Classes, done: JumpTarget) -> None:
        code = b.copied(FAULT)
        b.emit(Assign(FAULT, FALSE))
        accepts = faults.of_classes(clause.classes, earlier)
        catching(partial(clause.handle, partial(payloads.caught, b, code, tried[0], accepts)), code)
        b.jump(done)

    def whole(done: JumpTarget) -> None:
        b.block(partial(attempt, done))
        b.unit.catches.tried += tried
        earlier: Classes = ()
        for clause in clauses:
            if not b.flow.reachable:
                return
            if b.task is None and issubclass(Exception, clause.classes):
                handle(clause, earlier, done)
            else:
                matches = faults.test(b, FAULT, faults.of_classes(clause.classes))
                b.branch(matches, partial(handle, clause, earlier, done))
            earlier += clause.classes
        b.leave_with_fault()

    b.block(whole)


def waits_on_return(b: Builder, loop: ast.For) -> bool:
    """Whether a `return` in the loop leads through a `finally` block that waits."""
    function = b.frame.function
    if not (function and b.open_blocks and contains(loop, ast.Return)):
        return False
    around = (node for node in own_nodes(function.node) if isinstance(node, ast.Try) and loop in own_nodes(node))
    return any(contains(line, ast.Await) for node in around for line in node.finalbody)


def _finally(b: Builder, body: list[ast.stmt], interruption: clean_up.Interruption | None) -> None:
    blocks, was_cut_short = b.open_blocks, Var(bounds=(0, 1))
    waits = b.task is not None and any(contains(line, ast.Await) for line in body)
    signs = [algebra.within(interruption.fault, 0, 0)] if interruption and b.task else []
    if (is_cancelled := algebra.either([*signs, *[algebra.within(was_cut_short, 1, 1)] * waits])) != FALSE:
        # A `return` or `continue` ends a fault, as in Python, but a cancelled task has to go on ending.
        b.open_blocks = [*blocks, partial(b.branch, is_cancelled, b.leave_with_fault)]
    try:
        if waits:
            b.emit(Assign(was_cut_short, FALSE))
            _without_stopping(b, body, was_cut_short)
        else:
            statements.compile_all(b, body)
    finally:
        b.open_blocks = blocks
    if waits and not interruption:
        b.branch(is_cancelled, b.leave_with_fault)


def _without_stopping(b: Builder, body: list[ast.stmt], was_cut_short: Var) -> None:
    """A cancelled task cannot wait. It gives up only the statement that would, so the rest of the clean-up is done."""

    def attempt(node: ast.stmt, done: JumpTarget, stopped: JumpTarget) -> None:
        with b.leading_to(stopped):
            statements.compile_all(b, [node])
        b.jump(done)

    def whole(node: ast.stmt, done: JumpTarget) -> None:
        b.block(partial(attempt, node, done))
        b.branch(HAS_FAILED, b.leave_with_fault)
        b.emit(Assign(was_cut_short, TRUE))

    for node in body:
        if not (b.flow.reachable and contains(node, ast.Await)):
            statements.compile_all(b, [node])
        elif isinstance(node, ast.If) and not contains(ast.Expr(node.test), ast.Await):
            test = statements.tested(b, node.test)
            then, otherwise = (partial(_without_stopping, b, side, was_cut_short) for side in (node.body, node.orelse))
            (then if test.value else otherwise)() if isinstance(test, Const) else b.branch(test, then, otherwise)
        else:
            b.block(partial(whole, node))
