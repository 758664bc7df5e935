"""Functions that get a body of their own in the pack, one for each combination of build-time arguments."""

import ast
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from enum import Enum
from functools import lru_cache

from mgc.frontend.model import forms, optionals
from mgc.frontend.model.builder import Builder, Frame
from mgc.frontend.model.conversions import of_kind, player
from mgc.frontend.model.item_types import Form
from mgc.frontend.model.layout import annotations_of, scalar_kind
from mgc.frontend.model.shapes import Passed, Shape
from mgc.frontend.model.values import (
    NONE,
    Choice,
    Closure,
    Float,
    Instance,
    InStorage,
    Items,
    Number,
    PlayerRef,
    Reference,
    Scope,
    Static,
    Value,
    describe,
    identity,
    is_formatted,
    is_none,
    kind_of,
)
from mgc.frontend.python import calls, containers, inference, statements
from mgc.frontend.source.sources import only_expression, per_node, returns_something
from mgc.ir.bodies import descend
from mgc.ir.expressions import BOOLEAN, Cell, Expr, Var, bound_player, is_stored
from mgc.ir.functions import Function
from mgc.ir.statements import Assign, Call, Return
from mgc.lang.actors import Actor
from mgc.lang.declarations import SHARED, CompileError
from mgc.lang.players import Player
from mgc.lang.state import State
from mgc.lang.storage import Stored

_NOTHING = type(None)
_MOST_VERSIONS = 1000
_MOST_CONSTANT_TEXTS = 32
_LARGEST_REPEATED = 40
"""Statements in a function without a declared result that is still compiled in place at each call."""
_DEEPEST_EXPANDED = 6
_DEEPEST_CHAIN = 16
_LARGEST_EXPANDED = 60
"""Syntax nodes in a one-expression function that is still compiled in place, where it can join a selector."""


@lru_cache(maxsize=64)
def declared_kinds(function: Closure) -> dict[str, object]:
    if function.original is None:
        return {}
    try:
        return annotations_of(function.original)
    except CompileError:
        # Python never evaluates these, so one may name what only a type checker imports.
        return {name: resolved(text, function.scope) for name, text in function.original.__annotations__.items()}


def resolved(annotation: object, module: Scope) -> object:
    try:
        return eval(annotation, dict(module.globals)) if isinstance(annotation, str) else annotation
    except Exception:
        return annotation


def call_if_shared(
    b: Builder, function: Closure, arguments: Mapping[str, Value], *, instance: Expr | None = None
) -> Value | None:
    """Emits a call to the function's own body, unless its arguments or result do not fit in scores."""
    original, node = function.original, function.node
    if original is None or isinstance(node, ast.Lambda):
        return None
    if function.scope.source.is_inline and original not in SHARED and not instance:
        return None
    if guess := inference.guessed(b, function):
        return guess
    recursive = calls.is_being_compiled(b, function)
    is_bound = {value.var for value in arguments.values() if isinstance(value, PlayerRef) and value.var.is_bound}
    # Only one player can be the executor, and finding a second by id costs a test of everyone online.
    if not recursive and not instance and (len(is_bound) > 1 or _is_one_small_expression(b, node)):
        return None
    declared = declared_kinds(function)
    shape = shape_of(b, arguments, declared, recursive=recursive)
    if shape is None:
        return None
    if function.scope.source.is_library:
        shape = {name: _as_declared(part, declared.get(name)) for name, part in shape.items()}
    result_kind = result_kind_of(function, declared, recursive) or _seen_result(b, function, arguments)
    if result_kind is None and recursive and "return" not in declared:
        result_kind = inference.result_of(b, function, shape, lambda inner, *rest: run_body(inner, function, *rest))
    if result_kind is None:
        return None

    def build(inner: Builder, received: dict[str, Value]) -> None:
        compile_body(inner, function, received, result_kind)

    callee = specialised(b, function, original, shape, result_kind, build)
    return emit_call(b, callee, shape, arguments, result_kind, instance)


def _as_declared(part: Passed | Static, annotation: object) -> Passed | Static:
    """mgc's own functions call nothing that an author's player class overrides, so one body serves every class."""
    kind = scalar_kind(annotation)
    if isinstance(part, Passed) and _is_a(part.kind, Player) and kind and issubclass(kind, Actor):
        return Passed(kind if issubclass(kind, Player) else Player, part.is_bound)
    return part


def _is_a(form: Form, kind: type) -> bool:
    return isinstance(form, type) and issubclass(form, kind)


def emit_call(
    b: Builder,
    callee: Function,
    shape: Shape,
    arguments: Mapping[str, Value],
    result_kind: Form,
    instance: Expr | None = None,
) -> Value:
    results = () if result_kind is _NOTHING else forms.variables(result_kind, "", fixed=True)
    if result_kind is bool:
        results = (replace(results[0], bounds=BOOLEAN),)
    returned = results[0] if callee.returns_value else None
    b.emit(Call(callee, passed_scores(b, shape, arguments), returned, instance=instance))
    for position, result in enumerate(results):
        if result is not returned:
            b.emit(Assign(result, result_cell(b, position, stored=result.stored)))
    return forms.put_together(result_kind, iter(results)) if results else NONE


def result_cell(b: Builder, position: int, *, stored: bool) -> Cell:
    """A function can return one score. It leaves the rest of its result here, and its caller takes it at once."""
    if stored:
        return b.unit.stored_cell(Stored(f"scratch.result{position}"))
    return b.unit.result_cells.setdefault(position, Cell(f"mgc.result.{position}", internal=True))


def call_in_place(b: Builder, function: Closure, arguments: Mapping[str, Value]) -> Value:
    """Also learns the type of an unannotated result, so that later calls can share one body."""
    first = len(b.body)
    result = calls.expand(b, function, arguments)
    if function.original and type(result) in (Number, Float) and len(b.body) > first:
        is_large = len(descend(tuple(b.body[first:]))) > _LARGEST_REPEATED
        if is_large and (key := _call_key(function, arguments)):
            b.unit.results[key] = (kind_of(result), arguments)
    return result


def _call_key(function: Closure, arguments: Mapping[str, Value]) -> Hashable:
    """Calls with one key give one type. A constant number has none, as a shared body would not see it."""
    parts: list[Hashable] = [function.original]
    for value in arguments.values():
        if isinstance(value, (Number, Float, PlayerRef)):
            parts.append(Passed(kind_of(value)))
        elif isinstance(value, Static) and not isinstance(value.value, (int, Enum)):
            parts.append(key_of(value))
        else:
            return None
    return tuple(parts)


def _seen_result(b: Builder, function: Closure, arguments: Mapping[str, Value]) -> type | None:
    seen = b.unit.results.get(_call_key(function, arguments))
    return seen[0] if seen else None


def _is_one_small_expression(b: Builder, node: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    if (further := _calls_in_small_expression(node)) is None:
        return False
    # Functions that each call the next twice would otherwise grow exponentially.
    depth = sum(not frame.scope.source.is_inline for frame in b.frame.callers())
    return further == 0 or depth < (_DEEPEST_CHAIN if further == 1 else _DEEPEST_EXPANDED)


@per_node
def _calls_in_small_expression(node: ast.FunctionDef | ast.AsyncFunctionDef) -> int | None:
    expression = only_expression(node)
    parts = list(ast.walk(expression)) if expression else []
    if not 0 < len(parts) <= _LARGEST_EXPANDED or any(isinstance(p, ast.Name) and p.id == node.name for p in parts):
        return None
    return sum(isinstance(part, ast.Call) for part in parts)


def result_kind_of(function: Closure, declared: Mapping[str, object], recursive: bool) -> Form | None:
    if not returns_something(function.node) and declared.get("return") is None:
        return _NOTHING
    if "return" not in declared:
        return None
    if declared["return"] is None:
        return _NOTHING
    # In place, a result keeps what is known about it at build time, so only a function that must have a body gets one.
    needs_a_body = recursive or function.original in SHARED
    return scalar_kind(declared["return"]) or (forms.compound_form(declared["return"]) if needs_a_body else None)


def shape_of(
    b: Builder, arguments: Mapping[str, Value], declared: Mapping[str, object], *, recursive: bool
) -> Shape | None:
    is_bound = [value.var for value in arguments.values() if isinstance(value, PlayerRef) and value.var in b.is_bound]
    executor = max(is_bound, key=b.is_bound.index, default=None)
    shape: Shape = {}
    for name, value in arguments.items():
        kind = scalar_kind(declared.get(name))
        form = forms.compound_form(declared.get(name)) if recursive else None
        match value:
            case _ if isinstance(form, tuple) or optionals.is_maybe(form):
                shape[name] = Passed(form)
            case PlayerRef() if kind is None or issubclass(kind, Actor):
                seen_as = kind if kind and not issubclass(value.kind, kind) else value.kind
                shape[name] = Passed(seen_as, value.var is executor)
                executor = None if value.var is executor else executor
            case Number() | Float() | PlayerRef():
                shape[name] = Passed(kind or kind_of(value))
            case InStorage(kind=held) if held is str and not value.steps:
                shape[name] = Passed(str)
            case _ if recursive and _is_changing_text(b, value, declared.get(name)):
                shape[name] = Passed(str)
            case Instance(frozen=True) if recursive and forms.compound_form(value.kind):
                shape[name] = Passed(value.kind)
            case Choice() | Items() if recursive and (form := form or kind or forms.form_of(value)):
                shape[name] = Passed(form)
            case _ if type(value) is Reference or b.unit.heap.origin(value):
                if (part := containers.passed(b, value, declared.get(name), recursive=recursive)) is None:
                    return None
                shape[name] = part
            case Static() if kind is float and not recursive:
                shape[name] = value  # It can still go where only a constant can.
            case Static() if kind or ((recursive or name not in declared) and isinstance(value.value, (int, Enum))):
                shape[name] = Passed(kind or kind_of(value))
            case Static():
                shape[name] = value
            case _:
                return None
    return shape


def _is_changing_text(b: Builder, value: Value, declared: object) -> bool:
    """A constant stays one, so that it can be an id, until the function has had many."""
    has_had_many = b.frame.function is not None and b.unit.versions[b.frame.function.node] > _MOST_CONSTANT_TEXTS
    return is_formatted(value) or (kind_of(value) is declared is str and has_had_many)


def passed_scores(b: Builder, shape: Shape, arguments: Mapping[str, Value]) -> tuple[Expr, ...]:
    given = {n: PlayerRef(player(b, v), v.kind) if isinstance(v, PlayerRef) else v for n, v in arguments.items()}
    passed = ((name, part.kind) for name, part in shape.items() if isinstance(part, Passed))
    return tuple(score for name, kind in passed for score in forms.taken_apart(b, given[name], kind, f"`{name}`"))


def key_of(part: Passed | Static) -> Hashable:
    return part if isinstance(part, Passed) else identity(part.value)


def path_of(function: Closure) -> list[str]:
    """The folders and the name that a function has in the pack."""
    return [function.scope.source.name.removesuffix(".py"), *function.name.replace("<locals>.", "").split(".")]


def declare(b: Builder, function: Closure, shape: Shape) -> tuple[Function, dict[str, Value]]:
    """An empty IR function for a shape, and what its parameters stand for inside it."""
    arguments: dict[str, Value] = {}
    parameters: list[Var] = []
    for name, part in shape.items():
        if isinstance(part, Static):
            arguments[name] = part
        elif part.is_bound and isinstance(part.kind, type):
            parameters.append(bound_player(name, b.unit.layout.population(part.kind)))
            arguments[name] = of_kind(parameters[-1], part.kind)
        else:
            parameters += (held := forms.variables(part.kind, name, fixed=True))
            arguments[name] = forms.put_together(part.kind, iter(held))
    source, name = function.scope.source, function.name.replace("<locals>.", "")
    owner = next((part.value for part in shape.values() if isinstance(part, Static)), None)
    path = path_of(function)
    if isinstance(owner, State) and owner._state_key:
        path.insert(-1, owner._state_key)
    declared = Function("/".join(path), name, source.span(function.node), tuple(parameters))
    declared.is_library, declared.is_inline = source.is_library, source.is_inline
    return declared, arguments


def specialised(
    b: Builder,
    function: Closure,
    origin: Hashable,
    shape: Shape,
    result_kind: Form,
    build: Callable[[Builder, dict[str, Value]], None],
) -> Function:
    """The body for a shape. `origin` tells apart functions that share their source."""
    key = (function.node, origin, result_kind, *map(key_of, shape.values()))
    if key not in b.unit.functions:
        b.unit.versions[function.node] += 1
        if b.unit.versions[function.node] > _MOST_VERSIONS and _leads_to_itself(b, function):
            raise CompileError(
                f"`{function.name}` is compiled anew for each build-time argument, and they do not end",
                "In a recursive call, pass numbers, enums or entities, or the same objects as before.",
            )
        callee, arguments = declare(b, function, shape)
        callee.returns_value = (
            result_kind is not _NOTHING and not forms.variables(result_kind, "", fixed=True)[0].stored
        )
        # The shape is kept so that the ids in the key stay in use.
        b.unit.functions[key] = (callee, shape)
        b.unit.first_callers[callee] = b.function
        b.unit.schedule(
            callee,
            b.blame,
            lambda inner: build(inner, {name: containers.named(inner, v) for name, v in arguments.items()}),
        )
    return b.unit.functions[key][0]


def _leads_to_itself(b: Builder, function: Closure) -> bool:
    caller: Function | None = b.function
    while caller and caller.title != function.name.replace("<locals>.", ""):
        caller = b.unit.first_callers.get(caller)
    return caller is not None


def compile_body(b: Builder, function: Closure, arguments: dict[str, Value], result_kind: Form) -> None:
    node = function.node
    assert not isinstance(node, ast.Lambda)

    def leave(value: Value) -> None:
        if not b.flow.reachable:  # The expression always faults.
            return
        if result_kind is _NOTHING and not is_none(value):
            raise CompileError(f"`{function.name}` is declared to return None, but this is {describe(value)}")
        what = f"the result of `{function.name}`"
        results = () if result_kind is _NOTHING else forms.taken_apart(b, value, result_kind, what)
        results = tuple(map(b.pinned, results)) if b.open_blocks else results
        b.close_blocks(0)
        for position, result in enumerate(results):
            if position or is_stored(result):
                b.emit(Assign(result_cell(b, position, stored=is_stored(result)), result))
        b.emit(Return(results[0] if b.function.returns_value else None))

    mistakes = len(b.unit.diagnostics)
    run_body(b, function, arguments, leave)
    if b.flow.reachable and result_kind is not _NOTHING and len(b.unit.diagnostics) == mistakes:
        if forms.holds_none(result_kind):
            leave(NONE)
        elif _may_cover_every_case(node.body[-1]):
            b.span = b.blame = function.scope.source.span(node.body[-1])
            with b.inside(Frame(function.scope, function, b.frame)):
                b.fail(TypeError, f"no case fits, so {function.name} has no result")
        else:
            hint = "End it with a `return`, or declare that it may give None, as in `-> int | None`."
            span = function.scope.source.span(node)
            b.unit.report(CompileError(f"`{function.name}` can end without a result", hint), span)


def _may_cover_every_case(last: ast.stmt) -> bool:
    """Several cases that each end in a result. The compiler cannot tell, as it can for a `match` on an enum."""
    bodies: list[list[ast.stmt]] = []
    if isinstance(last, ast.Match) and not all(type(c.pattern) is ast.MatchValue and not c.guard for c in last.cases):
        bodies = [case.body for case in last.cases]
    while isinstance(last, ast.If):
        bodies.append(last.body)
        last = last.orelse[-1] if last.orelse else ast.Pass()
    return len(bodies) > 1 and all(isinstance(body[-1], (ast.Return, ast.Raise)) for body in bodies)


def run_body(b: Builder, function: Closure, arguments: dict[str, Value], leave: Callable[[Value], None]) -> None:
    assert not isinstance(function.node, ast.Lambda)
    frame = calls.enter(b, function, arguments)
    frame.leave = leave
    with b.inside(frame):
        b.locate(function.node)
        statements.compile_all(b, function.node.body)
