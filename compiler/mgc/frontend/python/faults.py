"""Compiles `raise` and `assert`, and the places at which a fault ends. Where Python raises, the pack stops."""

import ast
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from mgc.frontend.model import catches
from mgc.frontend.model.builder import Builder, JumpTarget
from mgc.frontend.model.conversions import deciding
from mgc.frontend.model.values import Number, Static, Value, describe, kind_of
from mgc.frontend.python import calls, exceptions, expressions, payloads
from mgc.ir import algebra
from mgc.ir.bodies import FUNCTION, Body, Label, Statement, descend
from mgc.ir.expressions import BOOLEAN, FALSE, Const, Expr, Var
from mgc.ir.functions import FAULT, HAS_FAILED, Function
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign, Call, If, LabelledBlock, Raise, Return, SortFault
from mgc.lang import faults
from mgc.lang.declarations import CompileError

if TYPE_CHECKING:
    from mgc.frontend.model.unit import Unit


def compile_raise(b: Builder, node: ast.Raise) -> None:
    if node.exc is None:
        if b.handled is None:
            hint = "Name the exception, as in `raise error`, or move this into the `except` block."
            raise CompileError("a bare `raise` works only inside an `except` block", hint)
        raise_again(b, b.handled)
        return
    error = b.pin(expressions.evaluate(b, node.exc))
    if node.cause:
        expressions.evaluate(b, node.cause)
    deciding(b, partial(_raise, b), error)


def _raise(b: Builder, error: Value) -> None:
    if isinstance(error, Static) and isinstance(error.value, type) and issubclass(error.value, Exception):
        error = calls.apply(b, error, [], {})
    if not issubclass(kind_of(error), Exception):
        hint = 'Write it like `raise ValueError("there is no such team")`. A class of your own inherits `Exception`.'
        raise CompileError(f"{describe(error)} cannot be raised", hint)
    payloads.send(b, error)


def raise_new(b: Builder, kind: type[Exception], *arguments: Value) -> None:
    payloads.send(b, exceptions.construct(b, kind, list(arguments), {}))


def raise_again(b: Builder, code: Var) -> None:
    """Goes on with a fault that was put aside."""
    b.emit(Assign(FAULT, code))
    b.leave_with_fault()


def compile_assert(b: Builder, node: ast.Assert) -> None:
    def fail() -> None:
        raise_new(b, AssertionError, *expressions.spread(b, [node.msg] if node.msg else []))

    holds = expressions.condition(b, node.test)
    if not isinstance(holds, Const):
        b.branch(algebra.negate(holds), fail)
    elif not holds.value:
        fail()


def of_classes(classes: tuple[type, ...], but_not: tuple[type, ...] = ()) -> catches.Filter:
    return lambda error: issubclass(error.kind, classes) and not issubclass(error.kind, but_not)


def test(b: Builder, code: Expr, accepts: catches.Filter) -> Expr:
    b.emit(SortFault(result := Var(bounds=BOOLEAN), code, accepts))
    return algebra.within(result, 1, 1)


def keep_quiet_where_caught(unit: Unit) -> None:
    """A fault that another replaces is reported at once, unless a `try` further out may deal with the second."""

    def without_reports(statement: Statement) -> Body:
        is_one = type(statement) is Call and statement.function is unit.reporter and FAULT not in statement.arguments
        return () if is_one else (statement,)

    for function in catches.reached_from(statement for body in unit.catches.tried for statement in descend(body)):
        function.body = rewrite(function.body, without_reports)


def report(b: Builder, code: Expr) -> None:
    b.emit(Call(b.unit.reporter, (code, FALSE)))


def report_if_any(b: Builder, then: Body = ()) -> None:
    """Ends the fault that is under way, if there is one."""
    b.emit(If(HAS_FAILED, (*_reporting(b.unit, asked=False), *then)))


def _reporting(unit: Unit, *, asked: bool) -> Body:
    return (Call(unit.reporter, (FAULT, Const(int(asked)))), Assign(FAULT, FALSE))


def isolate(b: Builder, action: Value) -> None:
    def attempt(stopped: JumpTarget) -> None:
        with b.leading_to(stopped):
            calls.apply(b, action, [], {})

    b.block(attempt)
    report_if_any(b)


def end_faults_at(unit: Unit, function: Function, *, is_export: bool) -> None:
    """Wraps a finished function, so that it reports a fault, where it would pass it on to its caller."""
    body, stopped = function.body, Label()

    def leaves(statement: Statement) -> bool:
        return type(statement) is Raise and statement.label is FUNCTION

    def redirected(statement: Statement) -> Body:
        return (replace(statement, label=stopped),) if type(statement) is Raise and leaves(statement) else (statement,)

    # An export's refusals stay outside the block, or the back end could not tell its jumps from its result.
    risky = [position for position, statement in enumerate(body) if any(map(leaves, descend((statement,))))]
    if not risky:
        return
    start, end = risky[0], risky[-1] + 1
    asked = is_export or function.answers_executor
    ending = (*_reporting(unit, asked=asked), *([Return(failed=is_export)] if is_export or body[end:] else ()))
    stop = If(HAS_FAILED, ending, span=function.span)
    function.body = (*body[:start], LabelledBlock(stopped, rewrite(body[start:end], redirected)), stop, *body[end:])


def compile_reporter(b: Builder) -> None:
    calls.apply(b, Static(faults.report), list(map(Number, map(b.copied, b.function.parameters))), {})
