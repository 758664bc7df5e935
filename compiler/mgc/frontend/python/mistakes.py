"""Looks again at the author's code that has just been refused, and gives the mistake the best hint that it can.

Whatever refuses something knows only values. Here the words that the author wrote are at hand as well.
"""

import ast
from collections.abc import Iterator
from typing import Any

from mgc.frontend.advice import arguments, members, names, plain_strings
from mgc.frontend.advice.arguments import Argument
from mgc.frontend.model import field_names
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import is_group, is_int, static
from mgc.frontend.model.flow import Variable
from mgc.frontend.model.values import (
    NONE,
    AlreadyReported,
    Bound,
    Choice,
    Closure,
    Coroutine,
    PlayerRef,
    Scope,
    Static,
    Value,
    describe,
    is_none,
    kind_of,
)
from mgc.frontend.python import attributes, expressions
from mgc.frontend.source.sources import own_nodes
from mgc.lang.declarations import CompileError, current
from mgc.lang.players import Player
from mgc.lang.source_lines import is_library
from mgc.lang.state import Declared, State

_IN_PLACE = ("append", "extend", "insert", "remove", "sort", "reverse", "shuffle")


def explain(b: Builder, node: ast.expr | ast.stmt, mistake: CompileError) -> None:
    """For the innermost node that a mistake comes out of. It raises `AlreadyReported` for the echo of another."""
    if mistake.span or b.frame.scope.source.is_library:
        return
    better: CompileError | str | None = None
    match node:
        case ast.Name(name):
            better = _for_name(b, name)
        case ast.AugAssign(ast.Name(name)) if _probe(b, node.target) is None:
            better = _for_name(b, name)
        case ast.Attribute():
            better = _for_attribute(b, node, mistake)
        case ast.Assign([ast.Attribute() as target]) | ast.AugAssign(ast.Attribute() as target):
            better = _for_attribute(b, target, mistake) or _for_assigning(b, target, mistake)
        case ast.Call():
            better = _for_call(b, node, mistake)
        case ast.Await(operand):
            better = _for_await(b, operand) or _for_waiting_condition(operand, mistake)
        case ast.Expr(ast.Name() | ast.Attribute() as alone) if _is_a_function(_probe(b, alone)):
            better = f"Call it: `{ast.unparse(alone)}()`."
        case ast.For(ast.Tuple([_, _]), source) if issubclass(kind_of(_probe(b, source) or NONE), dict):
            better = f"A loop over a dict gives its keys. For the values too, write `{ast.unparse(source)}.items()`."
        case ast.For(iter=source) | ast.Compare(_, [ast.In() | ast.NotIn()], [source]):
            better = _for_loop(b, source)
        case ast.With([ast.withitem(manager), *_]):
            better = _for_with(b, manager)
        case ast.Compare(left, [_], [right]):
            better = _for_comparison(b, left, right)
    better = _for_loose_field(b, node) or _for_lost_list(b, node, mistake) or better
    if isinstance(better, CompileError):
        mistake.message, mistake.hint, mistake.subject = better.message, better.hint, ""
    elif better:
        mistake.hint = better


def _probe(b: Builder, node: ast.expr) -> Value | None:
    """The value of an expression, if it has no mistake. Nothing of it is kept."""
    roll_back, flow = b.checkpoint(), b.flow
    b.flow = flow.copy()
    try:
        return expressions.evaluate(b, node) if not isinstance(node, ast.Name) else expressions.lookup(b, node.id)
    except CompileError, AlreadyReported:
        return None
    finally:
        roll_back()
        b.flow = flow


def _is_a_function(value: Value | None) -> bool:
    return isinstance(value, (Closure, Bound)) or (type(value) is Static and callable(value.value))


def _scopes(b: Builder) -> Iterator[Scope]:
    scope: Scope | None = b.frame.scope
    while scope:
        yield scope
        scope = scope.parent


def _for_name(b: Builder, name: str) -> str:
    local = next((scope.names[name] for scope in _scopes(b) if name in scope.names), None)
    at_module_level = {key: value for scope in _scopes(b) for key, value in scope.globals.items()}
    function = b.frame.function
    statements = own_nodes(function.node) if function else []
    if name in current().broken or any(isinstance(one, ast.Global) and name in one.names for one in statements):
        raise AlreadyReported
    if isinstance(local, Variable) and local in b.flow.bindings:
        return ""
    if local and name in at_module_level:
        return (
            f"A name at module level is fixed at build time. Declare `{name}: int = 0` in a `State`, and change that."
        )
    if name == "self" and function:
        own = ", ".join(["self", *function.signature.parameters])
        if "." in function.name.partition(".<locals>")[0]:
            return f"Write `def {function.name.rpartition('.')[2]}({own})`, since a method is given its object first."
        return "Only a method has `self`. Move the function into the class, or name the object that you mean."
    visible = [key for scope in _scopes(b) for key in (*scope.names, *scope.cells) if key != name]
    owners = dict(_owners(b, [*sorted(visible, key=lambda key: key != "self"), *at_module_level]))
    if local:
        return names.hint(name, (), owners) if any(name in own for own in owners.values()) else ""
    return names.hint(name, [*visible, *at_module_level], owners)


def _owners(b: Builder, visible: list[str]) -> Iterator[tuple[str, list[str]]]:
    for name in visible:
        value = _probe(b, ast.Name(name))
        if type(value) is PlayerRef:
            yield name, list(field_names.of_class(b.unit.layout, value.kind))
        elif value and name == "self":
            yield name, dir(value.value if type(value) is Static else kind_of(value))
        elif type(value) is Static and isinstance(value.value, State) and not is_library(kind_of(value).__module__):
            yield name, list(field_names.of_state(b.unit.layout, value.value))


def _for_loose_field(b: Builder, node: ast.expr | ast.stmt) -> CompileError | None:
    for name in (one.id for one in ast.walk(node) if isinstance(one, ast.Name)):
        if type(value := _probe(b, ast.Name(name))) is Static and isinstance(value.value, Declared):
            hint = (
                f"Move it into a class that is made once, as in `class Scores(State):` with `{name}: int = …` inside."
            )
            return CompileError(f"`{name}` is declared as a field, but outside any class", hint)
    return None


def _for_lost_list(b: Builder, node: ast.expr | ast.stmt, mistake: CompileError) -> str:
    """For the use of what a method gave that changes its list in place."""
    used = {one.id for one in ast.walk(node) if isinstance(one, ast.Name)} if "None" in mistake.message else set()
    for line in own_nodes(b.frame.function.node) if b.frame.function else ():
        match line:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Attribute(attr=method)) as call):
                if name in used and method in _IN_PLACE:
                    spelled = ast.unparse(call)
                    return f"Write `{spelled}` on a line of its own. It changes the list, and gives `{name}` None."
    return ""


def _for_attribute(b: Builder, node: ast.Attribute, mistake: CompileError) -> str:
    if (owner := _probe(b, node.value)) is None:
        return ""
    if type(owner) is Choice and len(others := [one for one in owner.options.values() if not is_none(one)]) == 1:
        owner = others[0]
    if guess := members.for_collection(kind_of(owner), ast.unparse(node.value), node.attr):
        return guess
    spelled, has_it = ast.unparse(node.value), f"{describe(owner)} has no `{node.attr}`" != mistake.message
    if type(owner) is Static and isinstance(owner.value, type) and has_it:
        instances = (name for name, _ in _owners(b, _names_at_hand(b)) if _is_of(b, name, owner.value))
        otherwise = members.for_arena_class(owner.value, node.attr) if hasattr(owner.value, "_install") else ""
        return next((f"Write `{name}.{node.attr}`." for name in instances), otherwise)
    if not has_it and _is_a_function(owner) and spelled in dir(_self(b)):
        return f"Write `self.{spelled}.{node.attr}`."
    return "" if has_it else members.hint(b, owner, spelled, node.attr)


def _names_at_hand(b: Builder) -> list[str]:
    return [name for scope in _scopes(b) for name in (*scope.names, *scope.globals)]


def _is_of(b: Builder, name: str, kind: type) -> bool:
    value = _probe(b, ast.Name(name))
    return value is not None and issubclass(kind_of(value), kind)


def _self(b: Builder) -> object:
    found = _probe(b, ast.Name("self"))
    return found.value if type(found) is Static else None


def _for_assigning(b: Builder, target: ast.Attribute, mistake: CompileError) -> str:
    is_refused = mistake.message.endswith(("is fixed at build time", "can only be read"))
    if not is_refused or (owner := _probe(b, target.value)) is None:
        return ""
    is_a_location = isinstance(target.value, ast.Attribute) and target.value.attr == "location"
    holder = ast.unparse(target.value).removesuffix(".location") if is_a_location else ""
    return members.for_assigning(owner, ast.unparse(target.value), target.attr, holder)


def given_to(
    node: ast.Call, values: list[Value], keywords: dict[str, Value]
) -> tuple[list[Argument], dict[str, Argument]]:
    """Pairs each value with its words. With a `*` among the arguments, none can be told."""
    is_plain = not any(isinstance(one, ast.Starred) for one in node.args)
    given = [Argument(value, one) for value, one in zip(values, node.args, strict=True)] if is_plain else []
    return given, {one.arg: Argument(keywords[one.arg], one.value) for one in node.keywords if one.arg}


def require_functions(
    b: Builder, node: ast.Call, function: Value, values: list[Value], keywords: dict[str, Value]
) -> None:
    """Refuses a call that lacks a handler or a key, which would be missed only in code that is compiled later."""
    is_sorting = type(function) is Static and function.value is sorted and len(node.args) == 1 and "key" not in keywords
    if is_sorting and is_group(values[0]) and not b.unit.can_compile(_member_of(b, values[0]).__lt__):
        raise arguments.without_order("sorted", node.args[0])
    if callee := arguments.callee_of(b, function):
        plain_strings.check_call(b, node, callee)
    if callee and callee.closure.scope.source.is_library:
        given, named = given_to(node, values, keywords)
        if arguments.lacks_a_function(callee, given, named) and (
            error := arguments.wrong_type(callee, node, given, named)
        ):
            raise error


def _member_of(b: Builder, group: Value) -> Any:
    return static(b, attributes.get(b, group, "member"))


def _for_call(b: Builder, node: ast.Call, mistake: CompileError) -> CompileError | str | None:
    function, spelled = _probe(b, node.func), ast.unparse(node.func)
    values = [_probe(b, one) for one in (*node.args, *(keyword.value for keyword in node.keywords))]
    if function is None or None in values or not all(keyword.arg for keyword in node.keywords):
        return None
    if mistake.message == f"{describe(function)} cannot be called":
        if len(node.args) == 1 and issubclass(kind_of(function), (list, tuple, dict, str)):
            return f"Use square brackets: `{spelled}[{ast.unparse(node.args[0])}]`."
        return None if node.args else f"Leave out the brackets: `{spelled}`."
    only = Argument(values[0], node.args[0]) if len(values) == 1 and values[0] and node.args else None
    if only and type(function) is Static and (better := arguments.for_builtin(function.value, only)):
        return better
    if (callee := arguments.callee_of(b, function)) is None:
        return None
    known = list(filter(None, values))
    keywords = {str(keyword.arg): value for keyword, value in zip(node.keywords, known[len(node.args) :], strict=True)}
    given, named = given_to(node, known[: len(node.args)], keywords)
    try:
        callee.closure.signature.bind(*[None] * callee.has_receiver, *given, **named)
    except TypeError:
        outer = (
            (one for one in ast.walk(b.frame.function.node) if isinstance(one, ast.Call)) if b.frame.function else ()
        )
        return arguments.for_wrong_number(callee, node, given, is_an_argument=any(node in one.args for one in outer))
    return (
        arguments.wrong_type(callee, node, given, named)
        or arguments.for_changing_id(callee, given)
        or _for_swapped_names(node, mistake)
    )


def _for_swapped_names(node: ast.Call, mistake: CompileError) -> str:
    """Two strings have the same type, but the list of choices for one may have the other."""
    match node.args:
        case [ast.Constant(str(first)), ast.Constant(str(second))] if mistake.subject == first:
            if second in mistake.hint.removesuffix(".").replace(",", "").split():
                return f"Write `{ast.unparse(ast.Call(node.func, node.args[::-1], node.keywords))}`."
    return ""


def _for_await(b: Builder, operand: ast.expr) -> str:
    value, spelled = _probe(b, operand), ast.unparse(operand)
    if value is None or type(value) in (Coroutine, Choice):
        return ""
    if _is_a_function(value):
        callee = arguments.callee_of(b, value)
        return f"Call it: `await {spelled}({'…' * bool(callee and callee.positional)})`."
    if is_int(value) and kind_of(value) is not bool:
        return f"Write `await sleep({spelled})`."
    if kind_of(value) is bool:
        return f"Write `await until(lambda: {spelled})`."
    return f"`{ast.unparse(operand.func)}` does not wait. Leave out `await`." if isinstance(operand, ast.Call) else ""


def _for_waiting_condition(operand: ast.expr, mistake: CompileError) -> str:
    is_in_a_lambda = any(isinstance(one, ast.Lambda) for one in ast.walk(operand))
    is_waiting = mistake.message.endswith("not awaited is not a condition")
    return "A `lambda` cannot wait. Await that call on a line of its own." if is_waiting and is_in_a_lambda else ""


def _for_loop(b: Builder, source: ast.expr) -> str:
    value, spelled = _probe(b, source), ast.unparse(source)
    if _is_a_function(value) and not (type(value) is Static and isinstance(value.value, type)):
        return f"Write `self.{spelled}`." if spelled in dir(_self(b)) else f"Call it: `{spelled}()`."
    if type(value) is Static and isinstance(value.value, type) and issubclass(value.value, Player):
        return f"Write `players({spelled})`."
    return f"Write `range({spelled})`." if value and is_int(value) else ""


def _for_with(b: Builder, manager: ast.expr) -> str:
    value = _probe(b, manager)
    if value is None or type(value) is Coroutine or hasattr(kind_of(value), "__enter__"):
        return ""
    if _is_a_function(value):
        return f"Call it: `{ast.unparse(manager)}(…)`."
    return f"Open what one of its methods gives. {members.listed(kind_of(value))}" if _is_the_librarys(value) else ""


def _is_the_librarys(value: Value) -> bool:
    return is_library(kind_of(value).__module__)


def _for_comparison(b: Builder, left: ast.expr, right: ast.expr) -> str:
    for one, other in ((left, right), (right, left)):
        value, against = _probe(b, one), _probe(b, other)
        if value and against and is_group(value) and is_int(against):
            return f"Count it: `len({ast.unparse(one)})`."
        if type(value) is PlayerRef and against and issubclass(kind_of(against), str):
            return f"Compare the name: `{ast.unparse(one)}.name`."
        if _is_a_function(value) and against and is_int(against):
            return f"Call it: `{ast.unparse(one)}()`."
    return ""
