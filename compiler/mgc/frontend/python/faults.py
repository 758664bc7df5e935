"""Compiles `raise` and `assert`, and the places at which a fault ends. Where Python raises, the pack stops."""

import ast
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from mgc.frontend.model.builder import Builder, JumpTarget
from mgc.frontend.model.conversions import static
from mgc.frontend.model.values import Number, Static, Value
from mgc.frontend.python import calls, expressions
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, Const, Expr
from mgc.ir.functions import FAULT, HAS_FAILED, Function
from mgc.ir.statements import (
    FUNCTION,
    Assign,
    Body,
    Call,
    If,
    Label,
    LabelledBlock,
    Raise,
    Return,
    Statement,
    descend,
    rewrite,
)
from mgc.lang import faults
from mgc.lang.declarations import CompileError

if TYPE_CHECKING:
    from mgc.frontend.model.unit import Unit


def compile_raise(b: Builder, node: ast.Raise) -> None:
    call = node.exc if isinstance(node.exc, ast.Call) else None
    hint = 'Write it like `raise ValueError("there is no such team")`.'
    if node.exc is None or node.cause or (call and (call.keywords or len(call.args) > 1)):
        raise CompileError("`raise` takes an exception's class, with at most a message", hint)
    kind = static(b, expressions.evaluate(b, call.func if call else node.exc), "the exception")
    if not (isinstance(kind, type) and issubclass(kind, Exception)):
        raise CompileError(f"{kind!r} is not an exception's class", hint)
    _fail(b, kind, call.args[0] if call and call.args else None)


def compile_assert(b: Builder, node: ast.Assert) -> None:
    holds, fail = expressions.condition(b, node.test), partial(_fail, b, AssertionError, node.msg)
    if not isinstance(holds, Const):
        b.branch(algebra.negate(holds), fail)
    elif not holds.value:
        fail()


def _fail(b: Builder, kind: type[Exception], message: ast.expr | None) -> None:
    text = b.pin(expressions.evaluate(b, message)) if message else Static("")

    def fail() -> Value:
        if not isinstance(words := static(b, text, "an exception's message"), str):
            raise CompileError(
                "an exception's message is a string", "Tell run-time values with `reply`, and then raise."
            )
        b.fail(kind, words)
        return text

    b.for_each_option(fail)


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
