"""Compiles a recursive function that is defined inside another, by turning what it captures into arguments."""

import ast
from collections.abc import Mapping
from dataclasses import replace

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.flow import Variable
from mgc.frontend.model.values import Closure, Scope, Static, Value
from mgc.frontend.python import functions
from mgc.frontend.source.sources import assigned_names

_CAPTURED = "outer."
"""Keeps a captured name apart from a parameter of the same name."""


def call_if_recursive(b: Builder, function: Closure, arguments: Mapping[str, Value]) -> Value | None:
    node = function.node
    if function.original or not isinstance(node, ast.FunctionDef) or function.scope.source.is_builtin_inline:
        return None
    helpers: dict[str, Closure] = {}
    names = _reached(b, function, helpers)
    if function not in helpers.values():
        return None
    *_, module = _enclosing(function.scope)
    annotated = {argument.arg: argument.annotation for argument in ast.walk(node.args) if isinstance(argument, ast.arg)}
    declared = {
        name: functions.resolved(ast.unparse(annotation), module)
        for name, annotation in (annotated | {"return": node.returns}).items()
        if annotation
    }
    everything = {**arguments, **{_CAPTURED + name: _value(b, found) for name, found in sorted(names.items())}}
    shape = functions.shape_of(b, everything, declared, recursive=True)
    result_kind = functions.result_kind_of(function, declared, recursive=True)
    if shape is None or result_kind is None:
        return None

    def compile_lifted(inner: Builder, received: dict[str, Value]) -> None:
        scope = Scope(module.source, {name: received[_CAPTURED + name] for name in names}, parent=module)
        scope.names |= {name: replace(helper, scope=scope) for name, helper in helpers.items()}
        own = {name: received[name] for name in arguments}
        functions.compile_body(inner, replace(function, scope=scope), own, result_kind)

    origin = (module, *(helper.node for helper in helpers.values()), *shape)
    callee = functions.specialised(b, function, origin, shape, result_kind, compile_lifted)
    return functions.emit_call(b, callee, shape, everything, result_kind)


def _enclosing(scope: Scope) -> list[Scope]:
    return [scope, *(_enclosing(scope.parent) if scope.parent else ())]


def _value(b: Builder, found: Value | Variable) -> Value:
    return b.pin(b.read(found)) if isinstance(found, Variable) else found


def _reached(b: Builder, function: Closure, helpers: dict[str, Closure]) -> dict[str, Value | Variable]:
    """What the function captures, also through the functions beside it, which are added to `helpers`."""
    own = {*assigned_names(function.node), *function.signature.parameters}
    captured: dict[str, Value | Variable] = {}
    for name in sorted({node.id for node in ast.walk(function.node) if isinstance(node, ast.Name)} - own):
        found = next((scope.names[name] for scope in _enclosing(function.scope) if name in scope.names), None)
        if found is None or name in helpers:
            continue
        value = b.only_value(found) if isinstance(found, Variable) else found
        if isinstance(value, Closure) and value.scope is function.scope and _has_fixed_defaults(value):
            helpers[name] = value
            captured |= _reached(b, value, helpers)
        elif not isinstance(found, Variable) or found in b.flow.bindings:
            captured[name] = found
    return captured


def _has_fixed_defaults(function: Closure) -> bool:
    return all(isinstance(default, Static) for default in function.defaults.values())
