"""Hands a run of an async handler its arguments, and what it uses of the functions around it.

A run has locals of its own, so it gets a copy of a local that is assigned only once. Any other local moves to a box in
the heap, which the function and all the runs refer to.
"""

import ast
from collections.abc import Hashable, Mapping
from dataclasses import replace

from mgc.frontend.model import item_types
from mgc.frontend.model.builder import Builder, CompileAgain
from mgc.frontend.model.flow import Variable
from mgc.frontend.model.item_types import Container
from mgc.frontend.model.shapes import Passed, Shape
from mgc.frontend.model.values import Closure, Coroutine, Reference, Scope, Static, Value, describe
from mgc.frontend.python import containers, functions
from mgc.frontend.source.sources import assigned_names, own_nodes, parameters_of, per_node
from mgc.lang.declarations import CompileError

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Captures:
    def __init__(self, b: Builder, call: Coroutine) -> None:
        self.function, self._parameters = call.function, tuple(call.arguments)
        self.values: dict[str, Value] = {}
        self.shape: Shape = {}
        self._labels: dict[tuple[Scope, str], str] = {}
        self._helpers: dict[tuple[Scope, str], Closure] = {}
        """The functions beside the handler that it calls. What they use, it uses too."""
        self._boxed: set[str] = set()
        declared = functions.declared_kinds(call.function)
        for name, value in call.arguments.items():
            self.values[name], self.shape[name] = value, self._part(b, name, value, declared.get(name))
        self._gather(b, call.function)

    @property
    def key(self) -> Hashable:
        """Equal for calls that one body serves. A collection counts by its site, as its type may still widen."""
        sites = (getattr(part.kind, "site", None) if isinstance(part, Passed) else None for part in self.shape.values())
        parts = (site or functions.key_of(part) for site, part in zip(sites, self.shape.values(), strict=True))
        helpers = ((one.node, *map(_default_key, one.defaults.values())) for one in self._helpers.values())
        return (self.function.original or self.function.node, *parts, *helpers, *sorted(self._boxed))

    def received(self, b: Builder, given: Mapping[str, Value]) -> tuple[Closure, dict[str, Value]]:
        """The handler and its arguments inside a run, whose parameters are `given`."""
        given = {label: containers.named(b, value) for label, value in given.items()}
        copies: dict[Scope, Scope] = {}

        def copy(scope: Scope) -> Scope:
            if scope.parent and scope not in copies:
                copies[scope] = replace(scope, names={}, parent=copy(scope.parent))
            return copies.get(scope, scope)

        for (scope, name), label in self._labels.items():
            copy(scope).names[name] = value = given[label]
            if label in self._boxed:
                assert type(value) is Reference
                copy(scope).names[name] = variable = b.variable(name)
                b.keep_in_box(variable, value)
        for (scope, name), helper in self._helpers.items():
            copy(scope).names[name] = replace(helper, scope=copy(helper.scope))
        handler = self.function if self.function.original else replace(self.function, scope=copy(self.function.scope))
        return handler, {name: given[name] for name in self._parameters}

    def _gather(self, b: Builder, function: Closure) -> None:
        for name in sorted(_free_names(function.node)):
            scope: Scope | None = function.scope
            while scope and name not in scope.names:
                scope = scope.parent
            if scope is None or (scope, name) in self._labels or (scope, name) in self._helpers:
                continue
            label, found = f"outer{len(self._labels)}.{name}", scope.names[name]
            if isinstance(found, Variable) and found.box:
                self._boxed.add(label)
            value = _handed_over(b, found) if isinstance(found, Variable) else found
            if type(value) is Closure and all(type(default) is Static for default in value.defaults.values()):
                self._helpers[scope, name] = value
                self._gather(b, value)
            else:
                self._labels[scope, name], self.values[label] = label, value
                self.shape[label] = value if type(value) is Static else self._part(b, name, value, None)

    def _part(self, b: Builder, name: str, value: Value, annotation: object) -> Passed | Static:
        if shape := functions.shape_of(b, {name: value}, {name: annotation} if annotation else {}, recursive=False):
            return Passed(part.kind) if isinstance(part := shape[name], Passed) else part
        if type(value) is Static:
            return value
        try:
            form = b.unit.heap.form_of(b, value)
            list(item_types.pieces(form))  # It refuses a record with a field that cannot be stored.
            return Passed(form)
        except CompileError:
            raise CompileError(
                f"this async handler cannot keep `{name}` while it waits, because that is {describe(value)}",
                f"Make `{name}` inside the handler. From outside, it takes whatever a list can hold.",
                self.function.scope.source.span(self.function.node),
            ) from None

    def has_inferred_types(self, b: Builder) -> bool:
        forms = (part.kind for part in self.shape.values() if isinstance(part, Passed))
        has_a_site = any(type(form) is tuple or (type(form) is Container and form.site) for form in forms)
        return has_a_site or any(map(b.unit.heap.origin, self.values.values()))


def _default_key(default: Value) -> Hashable:
    assert type(default) is Static
    return functions.key_of(default)


def _handed_over(b: Builder, variable: Variable) -> Value:
    if variable.box:
        return variable.box
    if type(variable.origin) is tuple:
        is_set = variable in b.flow.bindings and variable not in b.flow.unset
        is_a_helper = is_set and type(b.only_value(variable)) is Closure
        if not is_set or _times_assigned(*variable.origin, repeats=not is_a_helper) > 1:
            raise CompileAgain(variable, b.unit.boxed)
    return b.pin(b.read(variable))


def _times_assigned(function: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, name: str, *, repeats: bool) -> int:
    """Only whether it is more than once is exact."""
    count = int(name in parameters_of(function).kinds)
    count += sum(type(node) is ast.Nonlocal and name in node.names for node in ast.walk(function))
    for node in own_nodes(function):
        count += type(node) is ast.Name and node.id == name and type(node.ctx) is not ast.Load
        count += vars(node).get("name") == name
        count += repeats and isinstance(node, (ast.For, ast.While)) and name in assigned_names(node)
    return count


@per_node
def _free_names(node: ast.AST) -> frozenset[str]:
    if type(node) is ast.Name:
        return frozenset({node.id})
    if type(node) is ast.Nonlocal:
        return frozenset(node.names)
    if isinstance(node, _FUNCTIONS):
        body = node.body if isinstance(node.body, list) else [node.body]
        return _used_in(*body) - {*assigned_names(node), *parameters_of(node).kinds}
    if isinstance(node, _COMPREHENSIONS):
        targets = _used_in(*(clause.target for clause in node.generators))
        return _used_in(*ast.iter_child_nodes(node)) - targets | _used_in(node.generators[0].iter)
    return _used_in(*ast.iter_child_nodes(node))


def _used_in(*nodes: ast.AST) -> frozenset[str]:
    """A function's defaults and decorators are worked out where it is defined."""
    inner = [node for node in nodes if isinstance(node, _FUNCTIONS)]
    heads = [
        head for one in inner for head in (*parameters_of(one).defaults.values(), *vars(one).get("decorator_list", ()))
    ]
    return frozenset[str]().union(*map(_free_names, (*nodes, *heads)))
