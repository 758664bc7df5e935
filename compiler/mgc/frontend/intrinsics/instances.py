"""Calls that choose which copy of a state their callee works on."""

import ast
from collections.abc import Callable
from types import MethodType

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import number, static
from mgc.frontend.model.values import NONE, Number, Static, Value, kind_of
from mgc.frontend.python import calls, functions
from mgc.ir import algebra
from mgc.ir.expressions import Const, Family
from mgc.ir.functions import Function
from mgc.ir.statements import Call
from mgc.lang.declarations import CompileError
from mgc.lang.instances import Copies


def number_of(b: Builder, state: Value) -> Value:
    family = b.unit.layout.family_of(static(b, state))
    return Number(family.number) if family else Static(0)


def visit(b: Builder, copies: Value, which: Value, method: Value, *arguments: Value) -> Value:
    declared, target = static(b, copies), static(b, method, "the method")
    assert isinstance(declared, Copies)
    if isinstance(target, MethodType):
        arguments, target = (Static(target.__self__), *arguments), target.__func__
    closure, copy = b.unit.closure(target), number(which)
    refusal = CompileError(
        "`visit` takes a plain method whose arguments and result fit in scores",
        "Annotate its result as None, an int or a bool, and pass it only numbers, players and build-time objects.",
    )
    if closure is None or not isinstance(closure.node, ast.FunctionDef):
        raise refusal

    def paths(take: Callable[[Value], None]) -> None:
        found: list[Value] = []

        def call() -> None:
            result = functions.call_if_shared(b, closure, calls.bind(closure, list(arguments), {}), copy=copy)
            if result is None:
                raise refusal
            found.append(result)
            take(result)

        def skip() -> None:
            kind = kind_of(found[0])
            take(Number(Const(0), kind) if isinstance(found[0], Number) else Static(0.0) if kind is float else NONE)

        b.branch(algebra.within(copy, 1, declared.count), call, skip)

    return b.merged(paths)


def for_each(b: Builder, family: Family | None, path: str, build: Callable[[Builder], object]) -> None:
    """Runs some generated code for each copy in turn, or just once if there is no family."""
    if family is None:
        build(b)
        return
    step = Function(path, path.rpartition("/")[2], None)
    b.unit.schedule(step, None, build)
    for copy in range(1, family.count + 1):
        b.emit(Call(step, copy=Const(copy)))
