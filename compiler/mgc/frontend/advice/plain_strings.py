"""Warns of a plain string that is shown as text, and has a hole that only a t-string or an f-string would fill."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from types import ModuleType

from mgc.base.diagnostics import Diagnostic
from mgc.frontend.advice.arguments import Callee
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.values import Scope


def check_call(b: Builder, node: ast.Call, callee: Callee) -> None:
    named = ((keyword.arg or "", keyword.value) for keyword in node.keywords)
    for name, argument in (*zip(callee.positional, node.args, strict=False), *named):
        if (annotation := callee.annotation(name)) and "Text" in _names(annotation):
            check(b, argument)


def check(b: Builder, node: ast.expr) -> None:
    match node:
        case ast.IfExp(_, first, second) | ast.BinOp(first, ast.Add(), second):
            check(b, first)
            check(b, second)
        case ast.Constant(str(text)) if "{" in text and not b.frame.scope.source.is_library:
            if name := next((name for name in _in_holes(text) if _is_a_variable(b.frame.scope, name)), None):
                span = b.frame.scope.source.span(node)
                message = f"this is a plain string, so it shows its braces and not the value of `{name}`"
                hint = f"Write `t{text!r}`. To show the braces, double them in that."
                b.unit.warnings[span] = Diagnostic(message, span, hint, severity="warning")


def _names(node: ast.AST) -> list[str]:
    return [part.id for part in ast.walk(node) if isinstance(part, ast.Name)]


def _in_holes(text: str) -> Iterator[str]:
    with suppress(SyntaxError):
        yield from _names(ast.parse(f"f{text!r}"))


def _is_a_variable(scope: Scope, name: str) -> bool:
    if name in scope.names or name in scope.cells:
        return True
    if name in scope.globals:
        return not (callable(value := scope.globals[name]) or isinstance(value, ModuleType))
    return scope.parent is not None and _is_a_variable(scope.parent, name)
