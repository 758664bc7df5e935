"""Compiles a recursive function that is defined inside another, by turning what it captures into arguments."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import cast

from mgc.frontend.model import forms, item_types, optionals
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.flow import Variable
from mgc.frontend.model.item_types import Form
from mgc.frontend.model.layout import scalar_kind
from mgc.frontend.model.shapes import Passed
from mgc.frontend.model.values import NONE, Closure, Reference, Scope, Static, Value, describe, is_none
from mgc.frontend.python import clean_up, functions, inference
from mgc.frontend.source.sources import assigned_names, nonlocal_names, own_nodes
from mgc.ir.expressions import Cell
from mgc.ir.statements import Assign
from mgc.lang.declarations import CompileError

_CAPTURED = "outer."
"""Keeps a captured name apart from a parameter of the same name."""
_FORM = "form of "
_FIRST_CELL = 1000
"""Beyond those that any result takes."""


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
    if guess := inference.guessed(b, function):
        return guess
    changed = sorted({name for helper in helpers.values() for name in nonlocal_names(helper.node)} & names.keys())
    shared = {name: _form(b, function.scope, name, names[name]) for name in changed}
    everything = {**arguments, **{_CAPTURED + name: _value(b, found) for name, found in sorted(names.items())}}
    if any(type(value) is Reference and any(item_types.sites_in(value.form)) for value in everything.values()):
        inference.learn_item_types(b, function, arguments)
    shape = functions.shape_of(b, everything | {_CAPTURED + name: NONE for name in shared}, declared, recursive=True)
    if shape is None:
        return None
    shape |= {_CAPTURED + name: Passed(form) for name, form in shared.items()}

    def lifted(inner: Builder, received: dict[str, Value]) -> tuple[Closure, dict[str, Value]]:
        scope = Scope(module.source, {name: received[_CAPTURED + name] for name in names}, parent=module)
        scope.names |= {name: replace(helper, scope=scope) for name, helper in helpers.items()}
        for name, form in shared.items():
            scope.names[name], scope.names[_FORM + name] = (variable := inner.variable(name)), Static(form)
            variable.holds_floats = form is float
            inner.assign(variable, received[_CAPTURED + name])
        return replace(function, scope=scope), {name: received[name] for name in arguments}

    result_kind = functions.result_kind_of(function, declared, recursive=True)
    if result_kind is None and "return" not in declared:
        result_kind = inference.result_of(
            b,
            function,
            shape,
            lambda inner, received, leave: functions.run_body(inner, *lifted(inner, received), leave),
        )
    if result_kind is None:
        return None

    def compile_lifted(inner: Builder, received: dict[str, Value]) -> None:
        own, given = lifted(inner, received)
        body = partial(functions.compile_body, inner, own, given, result_kind)
        clean_up.protect(inner, body, lambda _: _hand_back(inner, shared, own.scope.names)) if shared else body()

    origin = (module, *(helper.node for helper in helpers.values()), *shape)
    callee = functions.specialised(b, function, origin, shape, result_kind, compile_lifted)
    call = partial(functions.emit_call, b, callee, shape, everything, result_kind)
    if not shared:
        return call()
    return b.merged(lambda take: clean_up.protect(b, lambda: take(call()), lambda _: _take_back(b, shared, names)))


def _form(b: Builder, scope: Scope, name: str, found: Value | Variable) -> Form:
    """A local that the recursion changes has one type in all its calls."""
    if isinstance(known := scope.names.get(_FORM + name), Static):
        return cast("Form", known.value)
    bodies = (own_nodes(frame.function.node) for frame in b.frame.callers() if frame.function)
    for line in (line for body in bodies for line in body if isinstance(line, ast.AnnAssign)):
        if isinstance(line.target, ast.Name) and line.target.id == name:
            annotation = functions.resolved(ast.unparse(line.annotation), _enclosing(scope)[-1])
            if form := scalar_kind(annotation) or forms.compound_form(annotation):
                return form
    if (form := forms.form_of(value := _value(b, found))) is None:
        hint = "Have the function return it, or keep it in a field."
        raise CompileError(f"a recursive function cannot assign `{name}`, which is {describe(value)}", hint)
    return optionals.maybe(int) if is_none(value) else form


def _cells(b: Builder, shared: Mapping[str, Form]) -> Iterator[tuple[str, Form, list[Cell]]]:
    """The locals go back to the caller as a long result does, but also after a fault."""
    positions = count(_FIRST_CELL)
    for name, form in shared.items():
        held = forms.variables(form, "", fixed=True)
        yield name, form, [functions.result_cell(b, next(positions), stored=var.stored) for var in held]


def _hand_back(b: Builder, shared: Mapping[str, Form], names: Mapping[str, Value | Variable]) -> None:
    for name, form, cells in _cells(b, shared):
        try:
            parts = forms.taken_apart(b, _value(b, names[name]), form, f"`{name}`")
        except CompileError as mistake:
            hint = f"Declare its type where it starts, as in `{name}: float = 0` or `{name}: str | None = None`."
            raise CompileError(mistake.message, hint) from None
        for cell, part in zip(cells, parts, strict=True):
            b.emit(Assign(cell, part))


def _take_back(b: Builder, shared: Mapping[str, Form], names: Mapping[str, Value | Variable]) -> None:
    for name, form, cells in _cells(b, shared):
        b.assign(cast("Variable", names[name]), forms.put_together(form, map(b.copied, cells)))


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
