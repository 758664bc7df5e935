"""Compiles `with` blocks."""

import ast
import contextlib
from functools import partial

from mgc.frontend.model import optionals
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import deciding
from mgc.frontend.model.values import (
    NONE,
    Choice,
    Coroutine,
    Opaque,
    Static,
    Value,
    class_member,
    describe,
    is_none,
    kind_of,
)
from mgc.frontend.python import (
    attributes,
    clean_up,
    expressions,
    generators,
    operators,
    payloads,
    statements,
    try_blocks,
)
from mgc.frontend.source.sources import parameters_of
from mgc.ir import algebra
from mgc.ir.expressions import Expr
from mgc.lang.declarations import CompileError

_UNKNOWN = Opaque("a traceback, of which `__exit__` can only ask whether there is one")


def compile_with(b: Builder, items: list[ast.withitem], body: list[ast.stmt]) -> None:
    if not items:
        statements.compile_all(b, body)
        return
    if not b.frame.scope.source.is_inline:
        b.span = b.frame.scope.source.span(items[0].context_expr)
    manager = b.pin(expressions.evaluate(b, items[0].context_expr))
    deciding(b, lambda option: _managed(b, option, items, body), manager)


def _managed(b: Builder, manager: Value, items: list[ast.withitem], body: list[ast.stmt]) -> None:
    listening, blame = len(b.flow.listeners), b.blame

    def check_for_waits() -> None:
        if len(b.flow.listeners) > listening and not _awaits(*items[1:], *body):
            hint = "Wait inside the block, as with `await forever()`."
            raise CompileError("this block never waits, so its handler would never run", hint, blame)

    def name(entered: Value) -> None:
        check_for_waits()
        if items[0].optional_vars:
            statements.store(b, items[0].optional_vars, entered)

    inside = partial(compile_with, b, items[1:], body)
    if kind_of(manager) is generators.Managed:
        generators.manage(b, manager, name, inside)
    elif isinstance(manager, Static) and type(manager.value) is contextlib.suppress:
        name(NONE)
        classes = try_blocks.classes_in(vars(manager.value)["_exceptions"])
        try_blocks.catch(b, inside, [try_blocks.Clause(classes, lambda _: None)])
    elif all(hasattr(kind_of(manager), method) for method in ("__enter__", "__exit__")):
        name(attributes.call_method(b, manager, "__enter__"))
        clean_up.protect(b, inside, partial(_close, b, manager))
    else:
        hint = "Give its class `__enter__` and `__exit__`."
        hint = "Wrap it in `start(…)`." if isinstance(manager, Coroutine) else hint
        raise CompileError(f"{describe(manager)} cannot head a `with` block", hint)


def _awaits(*nodes: ast.AST) -> bool:
    """It goes by the text, since an option may turn off a wait that other builds need."""
    return any(isinstance(inner, (ast.Await, ast.Yield)) for node in nodes for inner in ast.walk(node))


def _close(b: Builder, manager: Value, interruption: clean_up.Interruption | None) -> Expr | None:
    told = _told(b, manager, interruption) if interruption else (NONE, NONE, NONE)
    answer = attributes.call_method(b, manager, "__exit__", *told)
    return operators.truth(b, answer) if interruption and not is_none(answer) else None


def _told(b: Builder, manager: Value, interruption: clean_up.Interruption) -> tuple[Value, Value, Value]:
    """An `__exit__` that does not look is called as at the block's end, and so can share that call's body."""
    function = b.unit.closure(class_member(kind_of(manager), "__exit__"))
    given = list(parameters_of(function.node).kinds)[1:] if function else []
    nodes = list(ast.walk(function.node)) if function else []
    if not (function and (uses := {node for node in nodes if isinstance(node, ast.Name) and node.id in given})):
        return NONE, NONE, NONE
    has_failed = b.pinned(algebra.nonzero(interruption.fault))
    traceback = optionals.optional(has_failed, _UNKNOWN)
    if function.scope.source.is_builtin or uses <= set(map(_tested_for_none, nodes)):
        return traceback, traceback, traceback
    error = payloads.caught(b, interruption.fault, interruption.block, lambda _: True)
    if error is None:
        return NONE, NONE, NONE
    kind: Value = Static(kind_of(error))
    if isinstance(error, Choice):
        kind = Choice(error.selector, {key: Static(kind_of(one)) for key, one in error.options.items()})
    return optionals.optional(has_failed, kind), optionals.optional(has_failed, error), traceback


def _tested_for_none(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.Compare(subject, [ast.Is() | ast.IsNot()], [ast.Constant(None)]):
            return subject
    return None
