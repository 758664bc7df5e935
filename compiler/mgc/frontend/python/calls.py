"""Compiles calls. A function over scores becomes an IR function; any other is compiled in place at each call."""

import ast
import dataclasses
import inspect
from collections.abc import Callable, Mapping
from enum import Enum
from functools import lru_cache, partial
from types import FunctionType, MethodType
from typing import NewType

from mgc.frontend.advice.arguments import wrong_handler
from mgc.frontend.model import records
from mgc.frontend.model.builder import Builder, EndlessExpansion, Frame, JumpTarget
from mgc.frontend.model.conversions import at_build_time, deciding, packed, static
from mgc.frontend.model.float_forms import widened
from mgc.frontend.model.flow import Variable
from mgc.frontend.model.item_types import UNKNOWN, Container
from mgc.frontend.model.values import (
    NONE,
    Bound,
    Choice,
    Closure,
    Coroutine,
    Instance,
    Items,
    Keywords,
    Native,
    Reference,
    Scope,
    Static,
    Super,
    Value,
    class_member,
    describe,
    identity,
)
from mgc.frontend.python import (
    attributes,
    classes,
    constants,
    containers,
    exceptions,
    expressions,
    functions,
    generators,
    heap_records,
    lifting,
    maybe_none,
    mistakes,
    operators,
    statements,
    stdlib,
)
from mgc.frontend.source.sources import (
    Definition,
    assigned_names,
    contains,
    declared_floats,
    only_expression,
    parameters_of,
    returns_only_at_end,
    returns_something,
)
from mgc.ir.expressions import FALSE, Data, Var
from mgc.ir.functions import SourceRange
from mgc.ir.statements import Assign
from mgc.lang.actors import Actor
from mgc.lang.declarations import BUILD_TIME, SHARED, CompileError
from mgc.lang.items import Item
from mgc.lang.places import Pos
from mgc.lang.players import Player
from mgc.lang.state import State

_DEEPEST_EXPANSION = 100
_MOST_EXPANSIONS = 25_000
_NO_KEYWORDS = Static({})
_OBJECT_HOOKS = ("__new__", "__setattr__", "__getattribute__", "__del__")


def call(b: Builder, node: ast.Call) -> Value:
    function = expressions.evaluate(b, node.func)
    if type(function) is not Static:
        function = b.pin(function)
    else:
        if function.value is super and not node.args:
            return _super(b)
        if constants.is_arithmetic(function) and (exact := constants.fold(b, node)):
            return exact
        if function.value is isinstance and len(node.args) == 2 and type(node.args[0]) is ast.Name:
            subject, kinds = expressions.in_order(b, node.args)
            if type(subject) is Choice and not b.frame.scope.source.is_builtin:
                return maybe_none.is_instance(b, subject, kinds)
            return apply(b, function, [b.pin(subject), kinds], {})
        if len(node.args) == 1:
            if function.value is bool:
                return operators.as_bool(expressions.condition(b, node.args[0]))
            if type(node.args[0]) is ast.ListComp and (total := stdlib.over_comprehension(b, function.value, node)):
                return total
    arguments = expressions.spread(b, node.args)
    keywords: dict[str, Value] = {}
    for keyword in node.keywords:
        value = _keyword(b, function, keyword)
        if keyword.arg:
            keywords[keyword.arg] = value
        elif isinstance(value, Keywords):
            keywords |= value.values
        elif isinstance(value, Static) and isinstance(value.value, Mapping):
            keywords |= {name: Static(item) for name, item in value.value.items()}
        else:
            raise CompileError("`**` needs a build-time dict", "Spell the arguments out.")
    if not b.frame.scope.source.is_library:
        mistakes.require_functions(b, node, function, arguments, keywords)
    if b.frame.scope.source.is_builtin:  # It makes its own checks for None, and says where it makes a collection.
        return apply(b, function, arguments, keywords)
    result = maybe_none.call(b, function, arguments, keywords)
    return containers.made(b, result) if stdlib.makes_a_collection(function) else result


def _keyword(b: Builder, function: Value, keyword: ast.keyword) -> Value:
    """An item's enchantments stay pairs, since a dict with a run-time level in it would not know their names."""
    is_an_item = type(function) is Static and function.value is Item
    if is_an_item and keyword.arg == "enchantments" and type(table := keyword.value) is ast.Dict and all(table.keys):
        pairs = zip(filter(None, table.keys), table.values, strict=True)
        return Items(tuple(Items(tuple(expressions.spread(b, pair))) for pair in pairs))
    return b.pin(expressions.evaluate(b, keyword.value))


def apply(b: Builder, function: Value, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    """Calls a value with pinned arguments."""
    if type(function) is Static and callable(function.value):
        return _call_object(b, function.value, arguments, keywords)
    match function:
        case Bound():
            return apply(b, function.function, [function.receiver, *arguments], keywords)
        case Closure():
            return _call_closure(b, function, arguments, keywords)
        case Native():
            return function.call(*arguments) or NONE
        case Choice():
            return deciding(b, lambda option: apply(b, option, arguments, keywords), function)
        case Instance():
            return apply(b, attributes.get(b, function, "__call__"), arguments, keywords)
    hint = "Where a function is wanted, name it without `()`, or put `lambda:` before the expression."
    raise CompileError(f"{describe(function)} cannot be called", hint)


def _call_object(
    b: Builder, target: Callable[..., object], arguments: list[Value], keywords: dict[str, Value]
) -> Value:
    if type(target) is FunctionType and (closure := b.unit.compiled.get(target)):
        return _call_closure(b, closure, arguments, keywords)
    if handler := b.unit.hooks.intrinsics.get(id(target)) or stdlib.find(target):
        if refusal := _refusal(handler, len(arguments), *keywords):
            raise CompileError(f"`{getattr(target, '__name__', '')}`: {refusal}")
        return b.for_each_option(lambda: handler(b, *arguments, **keywords) or NONE)
    if type(target) is FunctionType and target not in BUILD_TIME and (closure := b.unit.closure(target)):
        b.unit.compiled[target] = closure
        return _call_closure(b, closure, arguments, keywords)
    if type(target) is MethodType and b.unit.can_compile(target.__func__):
        return _call_object(b, target.__func__, [Static(target.__self__), *arguments], keywords)
    if generators.makes_managers(target):
        return generators.call_decorated(b, target, arguments, keywords)
    if isinstance(target, NewType) and len(arguments) == 1:
        return arguments[0]
    if isinstance(target, partial):
        defaults: dict[str, Value] = {name: Static(value) for name, value in target.keywords.items()}
        return apply(b, Static(target.func), [*map(Static, target.args), *arguments], defaults | keywords)
    if isinstance(target, (FunctionType, type)) and target in BUILD_TIME:
        return call_at_build_time(b, target, arguments, keywords)
    if isinstance(target, type) and not stdlib.is_pure(target):
        return _construct(b, target, arguments, keywords)
    if b.unit.can_compile(type(target).__call__):
        return apply(b, Static(type(target).__call__), [Static(target), *arguments], keywords)
    stdlib.require_pure(target)
    return call_at_build_time(b, target, arguments, keywords)


@lru_cache(maxsize=256)
def _refusal(handler: Callable[..., object], count: int, *keywords: str) -> str:
    """Why a handler cannot take a builder and such arguments, if it cannot."""
    try:
        inspect.signature(handler).bind(*range(count + 1), **dict.fromkeys(keywords))
    except TypeError as error:
        return str(error)
    return ""


def call_at_build_time(
    b: Builder, target: Callable[..., object], arguments: list[Value], keywords: dict[str, Value]
) -> Value:
    what = "this argument" if b.frame.scope.source.is_inline else f"an argument of `{target.__name__}`"

    def run() -> Value:
        named = {name: static(b, value, what) for name, value in keywords.items()}
        given = tuple(static(b, value, what) for value in arguments)
        if not isinstance(target, type):
            return at_build_time(target, *given, **named)
        # A loop's body is compiled until it finds no new values, so one line must give one object each time.
        recipe = (target, given, tuple(named.items()))
        if (key := identity(recipe)) not in b.unit.objects:
            b.unit.objects[key] = (at_build_time(target, *given, **named), recipe)
        return b.unit.objects[key][0]

    return b.for_each_option(run)


def closure(b: Builder, node: Definition) -> Closure:
    """A `lambda` or `def` inside compiled code."""
    defaults = {name: b.pin(expressions.evaluate(b, value)) for name, value in parameters_of(node).defaults.items()}
    frame = b.frame
    outer = frame.function.name if frame.function else ""
    return Closure(node, frame.scope, defaults, f"{outer}.<locals>.{getattr(node, 'name', 'lambda')}")


def bind(function: Closure, arguments: list[Value], keywords: dict[str, Value]) -> dict[str, Value]:
    parameters = parameters_of(function.node)
    if parameters.is_plain and len(arguments) <= len(parameters.positional):
        given = {parameters.positional[index]: value for index, value in enumerate(arguments)}
        if len(given) == len(parameters.kinds) and not keywords:
            return given
        offered = {**function.defaults, **given, **keywords}
        if offered.keys() == parameters.kinds.keys() and given.keys().isdisjoint(keywords):
            return {name: offered[name] for name in parameters.kinds}
    try:
        bound = function.signature.bind(*arguments, **keywords)
    except TypeError as error:
        names = ", ".join(name for name in function.signature.parameters if name != "self")
        short = function.name.rpartition("<locals>.")[2].removesuffix(".__init__")
        if function.scope.source.is_library:
            short = short.rpartition(".")[2]  # The class that defines a method may be none that the author knows.
        raise CompileError(f"`{short}`: {error}", f"It takes ({names}).") from None
    bound.apply_defaults()
    values: dict[str, Value] = {}
    for name, value in bound.arguments.items():
        if isinstance(value, dict):
            values[name] = Keywords(value) if value else _NO_KEYWORDS
        else:
            values[name] = packed(value) if isinstance(value, tuple) else value
    return values


def _call_closure(b: Builder, function: Closure, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    try:
        bound = bind(function, arguments, keywords)
    except CompileError:
        if b.frame.scope.source.is_library and not function.scope.source.is_library and not keywords:
            raise wrong_handler(function, arguments) from None
        raise
    if isinstance(function.node, ast.AsyncFunctionDef):
        b.coroutines.append((coroutine := Coroutine(function, bound), b.blame))
        return coroutine
    if contains(function.node, ast.Yield, ast.YieldFrom):
        return generators.start(b, function, bound)
    if function.original and function.scope.source.is_inline and function.original not in SHARED:
        return functions.call_in_place(b, function, bound)
    share = functions.call_if_shared if function.original else lifting.call_if_recursive
    return share(b, function, bound) or functions.call_in_place(b, function, bound)


def wait_for(b: Builder, awaited: Value) -> Value:
    def wait(coroutine: Value) -> Value:
        if not isinstance(coroutine, Coroutine):
            raise CompileError(f"{describe(coroutine)} cannot be awaited", "Await a call: `await sleep(seconds(1))`.")
        b.used.add(coroutine)
        if is_being_compiled(b, coroutine.function) and not coroutine.function.scope.source.is_builtin_inline:
            raise CompileError(f"`{coroutine.function.name}` awaits itself", "Repeat with a `while` loop instead.")
        function, source = coroutine.function, coroutine.function.scope.source
        if function.original and not source.is_library:
            lines = range(function.node.lineno, (function.node.end_lineno or 0) + 1)
            b.function.awaited["/".join(functions.path_of(function))] = SourceRange(function.name, source.name, lines)
        return (maybe_none.wait_for if source.is_builtin else expand)(b, function, coroutine.arguments)

    return deciding(b, wait, awaited)


def is_being_compiled(b: Builder, function: Closure) -> bool:
    """The wrappers that one decorator makes share a node, but are different functions."""
    running = (frame.function for frame in b.frame.callers() if frame.function)
    return any(other.node is function.node and other.original is function.original for other in running)


def enter(b: Builder, function: Closure, arguments: Mapping[str, Value]) -> Frame:
    """A frame with the function's parameters bound. One that nothing can change simply is its argument."""
    outer = function.scope
    scope = Scope(outer.source, dict(arguments), outer)
    names, is_inline = assigned_names(function.node), outer.source.is_builtin_inline
    if not outer.source.is_builtin:
        changing = (name for name, value in arguments.items() if value in b.iterators)
        names += tuple(name for name in changing if name not in names)
    for name in names:
        variable = scope.names[name] = b.variable(name)
        variable.origin = None if is_inline else (function.node, name)
        variable.holds_floats = name in declared_floats(function.node) or variable.origin in b.unit.floating
        variable.stores_records = variable.origin in b.unit.carried_records
        if variable.origin in b.unit.boxed:
            b.keep_in_box(variable, _new_box(b, variable))
        elif variable.origin in b.unit.unassigned:
            variable.is_assigned = Var()
            b.emit(Assign(variable.is_assigned, FALSE))
        if name in arguments:
            b.assign(variable, arguments[name])
    return Frame(scope, function, b.frame, None, [], b.span, None)


def _new_box(b: Builder, variable: Variable) -> Reference:
    site = b.unit.heap.site(b, f"box of {variable.name}")
    form = b.unit.heap.at_site(b, site, Container(list, float if variable.holds_floats else UNKNOWN))
    return heap_records.allocated(b, form, lambda place: b.emit(Assign(place, Data("[]"))))


def _times_expanded(b: Builder, function: Closure) -> int:
    return sum(frame.function.node is function.node for frame in b.frame.callers() if frame.function)


def expand(b: Builder, function: Closure, arguments: Mapping[str, Value]) -> Value:
    if b.frame.depth >= _DEEPEST_EXPANSION and _times_expanded(b, function) > _DEEPEST_EXPANSION:
        raise EndlessExpansion(
            f"`{function.name}` calls itself without end at build time",
            "A recursive function takes numbers, enums, entities, strings or records, and annotates its result.",
        )
    if not function.scope.source.is_library:
        b.expansions += 1
        if b.expansions > _MOST_EXPANSIONS:
            raise EndlessExpansion(
                f"`{b.function.title}` needs more than {_MOST_EXPANSIONS:,} calls in place",
                "A function that takes another function or a constant is compiled anew for each call. Pass numbers.",
            )
    node = function.node
    floats = frozenset[str]() if function.scope.source.is_builtin else declared_floats(node)
    if floats:
        arguments = {name: widened(value) if name in floats else value for name, value in arguments.items()}
    frame = enter(b, function, arguments)
    outer = b.frame, b.span, b.blame
    b.frame = frame
    if b.flow.listeners and any(listener is arguments.get("self") for listener in b.flow.listeners):
        b.span = b.listening_lines[id(arguments["self"])]
    try:
        if expression := only_expression(node):
            result = expressions.evaluate(b, expression)
            return widened(result) if "return" in floats else result
        assert not isinstance(node, ast.Lambda)
        result = _run_body(b, frame, node)
    finally:
        b.frame, b.span, b.blame = outer
    if assigned_names(node) and not contains(node, ast.Lambda, ast.FunctionDef, ast.AsyncFunctionDef, ast.GeneratorExp):
        for local in frame.scope.names.values():
            if isinstance(local, Variable):
                b.forget(local)
    return widened(result) if "return" in floats else result


def _run_body(b: Builder, frame: Frame, node: ast.FunctionDef | ast.AsyncFunctionDef) -> Value:
    if not contains(node, ast.Return):
        statements.compile_all(b, node.body)
        return NONE

    def body(take: Callable[[Value], None], end: JumpTarget) -> None:
        def leave(value: Value) -> None:
            take(value)
            b.jump(end)

        frame.leave = leave
        statements.compile_all(b, node.body)
        take(NONE)

    def straight_through(take: Callable[[Value], None]) -> None:
        frame.leave = take
        statements.compile_all(b, node.body)

    if not returns_something(node):
        b.block(partial(body, lambda _: None))
        return NONE
    return b.merged(straight_through if returns_only_at_end(node) else lambda take: b.block(partial(body, take)))


def _super(b: Builder) -> Value:
    function = b.frame.function
    if not (function and function.original and "__class__" in function.scope.cells and function.signature.parameters):
        raise CompileError("`super()` works only directly in a method", "Name the class whose method you mean.")
    owner = expressions.lookup(b, "__class__")
    assert isinstance(owner, Static) and isinstance(owner.value, type)
    return Super(owner.value, expressions.lookup(b, next(iter(function.signature.parameters))))


def _construct(b: Builder, kind: type, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    if issubclass(kind, (State, Actor)):
        where = "Take players from `players()`." if issubclass(kind, Player) else "Spawn it through `Entities`."
        where = "Make it once, at module level." if issubclass(kind, State) else where
        raise CompileError(f"`{kind.__name__}` cannot be made while the game runs", where)
    if issubclass(kind, Enum):
        return classes.enum_member(b, kind, arguments) or call_at_build_time(b, kind, arguments, {})
    if issubclass(kind, tuple) and "_fields" in vars(kind):
        return _named_tuple(b, kind, arguments, keywords)
    for hook in _OBJECT_HOOKS:
        if b.unit.can_compile(getattr(kind, hook, None)):
            raise CompileError(
                f"`{kind.__name__}` cannot be made in the game, because it defines `{hook}`",
                "Make the object at module level, or use `__init__` and properties.",
            )
    if issubclass(kind, BaseException):
        return _finished(b, exceptions.construct(b, kind, arguments, keywords))
    initialiser = class_member(kind, "__init__")
    if b.unit.can_compile(initialiser) or (initialiser is object.__init__ and b.unit.sources.declaration(kind)):
        if issubclass(kind, tuple):
            return call_at_build_time(b, kind, arguments, keywords)
        instance = Instance(kind, {}, frozen=False)
        if initialiser is not object.__init__:
            apply(b, Static(initialiser), [instance, *arguments], keywords)
        return _finished(b, instance)
    if dataclasses.is_dataclass(kind):
        return _record(b, kind, arguments, keywords)
    raise stdlib.not_available(kind)


def _finished(b: Builder, instance: Instance) -> Instance:
    for attribute in instance.attributes.values():
        if isinstance(attribute, Variable):
            attribute.is_initialised = attribute not in b.flow.unset
    return instance


def _named_tuple(b: Builder, kind: type, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    given = fields_given(b, kind, arguments, keywords)
    parameters = b.unit.signature(kind).parameters.values()
    return packed((given.get(field.name, Static(field.default)) for field in parameters), kind)


def fields_given(b: Builder, kind: type, arguments: list[Value], keywords: dict[str, Value]) -> Mapping[str, Value]:
    try:
        return b.unit.signature(kind).bind(*arguments, **keywords).arguments
    except TypeError as error:
        raise CompileError(f"`{kind.__name__}`: {error}") from None


def _record(b: Builder, kind: type, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    given = fields_given(b, kind, arguments, keywords)
    values: dict[str, Value] = {}
    for field in dataclasses.fields(kind):
        if field.name in given:
            values[field.name] = given[field.name]
        elif field.default_factory is not dataclasses.MISSING:
            values[field.name] = containers.default(b, field.default_factory, field.name)
        elif field.default is not dataclasses.MISSING:
            values[field.name] = Static(field.default)
    if kind is not Pos and not b.frame.scope.source.is_builtin:  # A whole number in a `Pos` is the middle of a block.
        declared = records.parts_of(kind, with_strings=True)
        values = {name: widened(value) if declared.get(name) is float else value for name, value in values.items()}
    if inspect.getattr_static(kind, "__dataclass_params__").frozen:
        is_constant = all(isinstance(value, Static) and not b.unit.heap.origin(value) for value in values.values())
        if is_constant and not hasattr(kind, "__post_init__"):
            return call_at_build_time(b, kind, arguments, keywords)
        instance: Value = Instance(kind, dict(values), frozen=True)
    else:
        instance = Instance(kind, {}, frozen=False)
        for name, value in values.items():
            attributes.put(b, instance, name, value)
        instance = containers.made(b, instance)
    if hasattr(kind, "__post_init__"):
        parameters = b.unit.signature(kind).parameters.values()
        init_only = (given.get(p.name, Static(p.default)) for p in parameters if p.name not in values)
        attributes.call_method(b, instance, "__post_init__", *init_only)
    return instance
