"""Functions that get a body of their own in the pack, one for each combination of build-time arguments."""

import ast
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import Enum

from mgc.frontend import calls, statements
from mgc.frontend.builder import Builder
from mgc.frontend.conversions import as_kind, of_kind, player
from mgc.frontend.layout import annotations_of, scalar_kind
from mgc.frontend.sources import only_expression, returns_something
from mgc.frontend.values import NONE, Closure, Number, PlayerRef, Static, Value, describe, is_none, kind_of
from mgc.ir.expressions import ANY_INT, BOOLEAN, Expr, Var, player_in_hand
from mgc.ir.statements import Call, Function, Return
from mgc.lang import arithmetic
from mgc.lang.declarations import Mistake
from mgc.lang.players import Player
from mgc.lang.state import State

_NOTHING = type(None)
_DEEPEST_EXPANDED = 6
_LARGEST_EXPANDED = 60
"""Syntax nodes in a one-expression function that is still compiled in place, where it can join a selector."""


@dataclass(frozen=True)
class Passed:
    """A parameter that arrives in a score, or as the executor."""

    kind: type
    in_hand: bool = False


type Shape = dict[str, Passed | Static]


def declared_kinds(function: Closure) -> dict[str, object]:
    return annotations_of(function.original) if function.original else {}


def call_if_shared(b: Builder, function: Closure, arguments: Mapping[str, Value]) -> Value | None:
    """Emits a call to the function's own body, unless its arguments or result do not fit in scores."""
    original, node = function.original, function.node
    if original is None or isinstance(node, ast.Lambda):
        return None
    if function.scope.source.is_hidden and original.__module__ != arithmetic.__name__:
        return None
    recursive = b.frame is not None and calls.is_being_compiled(b, function)
    in_hand = {value.var for value in arguments.values() if isinstance(value, PlayerRef) and value.var.in_hand}
    # Only one player can be the executor, and finding a second by id costs a test of everyone online.
    if not recursive and (len(in_hand) > 1 or _is_one_small_expression(b, node)):
        return None
    declared = declared_kinds(function)
    result_kind = _result_kind(function, declared, recursive)
    shape = shape_of(b, arguments, declared)
    if result_kind is None or shape is None:
        return None
    callee = _specialised(b, function, shape, result_kind)
    result = None if result_kind is _NOTHING else Var(fixed=True, bounds=BOOLEAN if result_kind is bool else ANY_INT)
    b.emit(Call(callee, passed_scores(b, shape, arguments), result))
    return of_kind(result, result_kind) if result else NONE


def _is_one_small_expression(b: Builder, node: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    expression = only_expression(node)
    parts = list(ast.walk(expression)) if expression else []
    if not 0 < len(parts) <= _LARGEST_EXPANDED or any(isinstance(p, ast.Name) and p.id == node.name for p in parts):
        return False
    # Functions that each call the next twice would otherwise grow exponentially.
    depth = sum(not frame.scope.source.is_hidden for frame in b.current.callers())
    return depth < _DEEPEST_EXPANDED or not any(isinstance(part, ast.Call) for part in parts)


def _result_kind(function: Closure, declared: Mapping[str, object], recursive: bool) -> type | None:
    if not returns_something(function.node) and declared.get("return") is None:
        return _NOTHING
    if "return" not in declared:
        return int if recursive else None
    return _NOTHING if declared["return"] is None else scalar_kind(declared["return"])


def shape_of(b: Builder, arguments: Mapping[str, Value], declared: Mapping[str, object]) -> Shape | None:
    in_hand = [value.var for value in arguments.values() if isinstance(value, PlayerRef) and value.var in b.in_hand]
    executor = max(in_hand, key=b.in_hand.index, default=None)
    shape: Shape = {}
    for name, value in arguments.items():
        kind = scalar_kind(declared.get(name))
        match value:
            case PlayerRef() if kind is None or issubclass(kind, Player):
                seen_as = kind if kind and not issubclass(value.kind, kind) else value.kind
                shape[name] = Passed(seen_as, value.var is executor)
                executor = None if value.var is executor else executor
            case Number() | PlayerRef():
                shape[name] = Passed(kind or value.kind)
            case Static() if kind or (name not in declared and isinstance(value.value, int | Enum)):
                shape[name] = Passed(kind or kind_of(value))
            case Static():
                shape[name] = value
            case _:
                return None
    return shape


def passed_scores(b: Builder, shape: Shape, arguments: Mapping[str, Value]) -> tuple[Expr, ...]:
    for value in arguments.values():
        if isinstance(value, PlayerRef):
            player(b, value)
    return tuple(as_kind(arguments[n], part.kind, f"`{n}`") for n, part in shape.items() if isinstance(part, Passed))


def key_of(part: Passed | Static) -> Hashable:
    if isinstance(part, Passed):
        return part
    value = part.value
    if isinstance(value, str | int | float | tuple | Enum) and " at 0x" not in repr(value):
        return (id(type(value)), repr(value))
    return (id(getattr(value, "__self__", None)), id(getattr(value, "__func__", value)))


def declare(b: Builder, function: Closure, shape: Shape) -> tuple[Function, dict[str, Value]]:
    """An empty IR function for a shape, and what its parameters stand for inside it."""
    arguments: dict[str, Value] = {}
    parameters: list[Var] = []
    for name, part in shape.items():
        if isinstance(part, Static):
            arguments[name] = part
        else:
            parameters.append(player_in_hand(name) if part.in_hand else Var(name, fixed=True))
            arguments[name] = of_kind(parameters[-1], part.kind)
    source, name = function.scope.source, function.name.replace("<locals>.", "")
    owner = next((part.value for part in shape.values() if isinstance(part, Static)), None)
    path = [source.name.removesuffix(".py"), *name.split(".")]
    if isinstance(owner, State) and owner.state_key:
        path.insert(-1, owner.state_key)
    span = b.span if source.is_hidden else source.span(function.node)
    return Function("/".join(path), name, span, tuple(parameters)), arguments


def _specialised(b: Builder, function: Closure, shape: Shape, result_kind: type) -> Function:
    key = (function.original, result_kind, *map(key_of, shape.values()))
    if key not in b.unit.functions:
        callee, arguments = declare(b, function, shape)
        callee.returns_value = result_kind is not _NOTHING
        # The shape is kept so that the ids in the key stay in use.
        b.unit.functions[key] = (callee, shape)
        b.unit.schedule(callee, b.blame, lambda inner: _compile(inner, function, arguments, result_kind))
    return b.unit.functions[key][0]


def _compile(b: Builder, function: Closure, arguments: dict[str, Value], result_kind: type) -> None:
    assert not isinstance(function.node, ast.Lambda)

    def leave(value: Value) -> None:
        if result_kind is _NOTHING and not is_none(value):
            raise Mistake(f"`{function.name}` is declared to return None, but this is {describe(value)}")
        result = None if result_kind is _NOTHING else as_kind(value, result_kind, f"the result of `{function.name}`")
        result = b.pinned(result) if result and b.open_blocks else result
        b.close_blocks(0)
        b.emit(Return(result))

    frame = calls.enter(b, function, arguments)
    frame.leave = leave
    with b.inside(frame):
        b.locate(function.node)
        mistakes = len(b.unit.diagnostics)
        statements.compile_all(b, function.node.body)
        if b.flow.reachable and result_kind is not _NOTHING and len(b.unit.diagnostics) == mistakes:
            if not issubclass(result_kind, Player):
                b.locate(function.node)
                b.unit.report(Mistake(f"`{function.name}` can end without a result", "End it with a `return`."), b.span)
            else:
                leave(NONE)
