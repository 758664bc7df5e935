"""Calls that choose which instance of a state their callee works on."""

import ast
from collections.abc import Callable
from types import MethodType

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import number, static
from mgc.frontend.model.values import NONE, Number, Static, Value, kind_of
from mgc.frontend.python import calls, functions
from mgc.ir import algebra
from mgc.ir.expressions import Const, InstanceSet
from mgc.ir.functions import Function
from mgc.ir.statements import Call
from mgc.lang.declarations import CompileError
from mgc.lang.instances import Instances


def number_of(b: Builder, state: Value) -> Value:
    instance_set = b.unit.layout.instance_set_of(static(b, state))
    return Number(instance_set.number) if instance_set else Static(0)


def visit(b: Builder, declaration: Value, which: Value, method: Value, *arguments: Value) -> Value:
    declared, target = static(b, declaration), static(b, method, "the method")
    assert isinstance(declared, Instances)
    if isinstance(target, MethodType):
        arguments, target = (Static(target.__self__), *arguments), target.__func__
    closure, instance = b.unit.closure(target), number(which)
    refusal = CompileError(
        "`visit` takes a plain method whose arguments and result fit in scores",
        "Annotate its result as None, an int or a bool, and pass it only numbers, players and build-time objects.",
    )
    if closure is None or not isinstance(closure.node, ast.FunctionDef):
        raise refusal

    def paths(take: Callable[[Value], None]) -> None:
        found: list[Value] = []

        def call() -> None:
            result = functions.call_if_shared(b, closure, calls.bind(closure, list(arguments), {}), instance=instance)
            if result is None:
                raise refusal
            found.append(result)
            take(result)

        def skip() -> None:
            kind = kind_of(found[0])
            take(Number(Const(0), kind) if isinstance(found[0], Number) else Static(0.0) if kind is float else NONE)

        b.branch(algebra.within(instance, 1, declared.count), call, skip)

    return b.merged(paths)


def for_each(b: Builder, instance_set: InstanceSet | None, path: str, build: Callable[[Builder], object]) -> None:
    """Runs some generated code for each instance in turn, or just once if there are no instances."""
    if instance_set is None:
        build(b)
        return
    step = Function(path, path.rpartition("/")[2], None)
    b.unit.schedule(step, None, build)
    for instance in range(1, instance_set.count + 1):
        b.emit(Call(step, instance=Const(instance)))
