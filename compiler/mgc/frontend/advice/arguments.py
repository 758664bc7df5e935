"""Explains a call that has been refused, by comparing its arguments with what the function declares."""

import ast
from dataclasses import dataclass
from enum import Enum
from itertools import permutations
from types import MethodType

from mgc.base.diagnostics import misspelt
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import is_group
from mgc.frontend.model.values import (
    Bound,
    Choice,
    Closure,
    Coroutine,
    Float,
    Native,
    Number,
    PlayerRef,
    Static,
    TString,
    Value,
    class_member,
    describe,
    is_none,
    is_run_time_string,
    kind_of,
)
from mgc.frontend.source.sources import parameters_of
from mgc.lang.actors import Actor
from mgc.lang.declarations import CompileError
from mgc.lang.items import Item
from mgc.lang.live_items import LiveItem
from mgc.lang.vectors import Vec

_WORDS = {
    "Callable": "a function",
    "Group": "a group",
    "Victims": "a group",
    "int": "a number",
    "float": "a number",
    "str": "a string",
    "Item": "an item",
    "type": "a class",
    **dict.fromkeys(("Player", "P", "M"), "a player"),
    **dict.fromkeys(("Actor", "Place"), "a player or a place"),
    **dict.fromkeys(("ItemId", "BlockId", "EffectId", "SoundId", "Slot", "GameMode"), "a name in quotes"),
}
"""The annotations that can be judged by their names alone, as many in mgc are known only to type checkers."""
_MOST_REORDERED = 4


@dataclass(frozen=True)
class Argument:
    value: Value
    node: ast.expr


@dataclass(frozen=True)
class Callee:
    closure: Closure
    has_receiver: bool

    @property
    def name(self) -> str:
        short = self.closure.name.rpartition("<locals>.")[2].removesuffix(".__init__")
        return short.rpartition(".")[2]

    @property
    def positional(self) -> list[str]:
        return parameters_of(self.closure.node).positional[self.has_receiver :]

    def annotation(self, name: str) -> ast.expr | None:
        spec = self.closure.node.args
        return next(
            (one.annotation for one in (*spec.posonlyargs, *spec.args, *spec.kwonlyargs) if one.arg == name), None
        )


def callee_of(b: Builder, function: Value) -> Callee | None:
    target = function.function if type(function) is Bound else function
    has_receiver = type(function) is Bound
    if type(target) is Static and isinstance(target.value, MethodType):
        target, has_receiver = Static(target.value.__func__), True
    elif type(target) is Static and isinstance(target.value, type):
        target, has_receiver = Static(class_member(target.value, "__init__")), True
    closure = b.unit.closure(target.value) if type(target) is Static else target
    return Callee(closure, has_receiver) if type(closure) is Closure else None


def _names_in(annotation: ast.expr | None) -> list[str]:
    match annotation:
        case ast.BinOp(left, ast.BitOr(), right):
            return _names_in(left) + _names_in(right)
        case ast.Subscript(outer):
            return _names_in(outer)
        case ast.Name(name):
            return [name]
        case ast.Constant(None):
            return ["None"]
    return [""]


def _fits(value: Value, annotation: ast.expr | None) -> bool:
    """It says no only where it is sure."""
    return type(value) is Choice or any(_is_a(value, name) for name in _names_in(annotation))


def _is_a(value: Value, name: str) -> bool:
    kind = kind_of(value)
    match _WORDS.get(name):
        case "a function":
            return isinstance(value, (Closure, Bound, Native)) or class_member(kind, "__call__") is not None
        case "a group":
            return is_group(value) or hasattr(kind, "where")
        case "a number":
            return issubclass(kind, (int, float, Enum))
        case "a string" | "a name in quotes":
            return issubclass(kind, str) or type(value) is TString
        case "an item":
            return issubclass(kind, (Item, LiveItem))
        case "a class":
            return issubclass(kind, type)
        case "a player":
            return issubclass(kind, Actor) or is_none(value)
        case "a player or a place":
            return issubclass(kind, Actor) or is_none(value) or hasattr(kind, "_context") or kind is Vec
    return name != "None" or is_none(value)


def _named(callee: Callee, given: list[Argument], keywords: dict[str, Argument]) -> dict[str, Argument]:
    return dict(zip(callee.positional, given, strict=False)) | keywords


def _misfits(callee: Callee, named: dict[str, Argument]) -> list[str]:
    return [name for name, argument in named.items() if not _fits(argument.value, callee.annotation(name))]


def lacks_a_function(callee: Callee, given: list[Argument], keywords: dict[str, Argument]) -> bool:
    """A handler is called much later, so this has to be noticed where it is handed over."""
    misfits = _misfits(callee, _named(callee, given, keywords))
    return any(_names_in(callee.annotation(name)) == ["Callable"] for name in misfits)


def wrong_type(
    callee: Callee, call: ast.Call, given: list[Argument], keywords: dict[str, Argument]
) -> CompileError | None:
    named = _named(callee, given, keywords)
    for name in _misfits(callee, named):
        annotation, argument = callee.annotation(name), named[name]
        wanted = next(_WORDS[word] for word in _names_in(annotation) if word in _WORDS)
        message = f"`{callee.name}` takes {wanted} for `{name}`, but this is {describe(argument.value)}"
        hint = _reordered(callee, call, given) or _converted(argument, wanted, annotation) or takes(callee)
        return CompileError(message, hint)
    return None


def for_changing_id(callee: Callee, given: list[Argument]) -> str:
    for name, argument in _named(callee, given, {}).items():
        is_an_id = "a name in quotes" in map(_WORDS.get, _names_in(callee.annotation(name)))
        if is_an_id and is_run_time_string(argument.value):
            table = f'{{"a": "apple", "b": "bread"}}[{ast.unparse(argument.node)}]'
            return f"An id cannot come from the game. Look it up among constants, as in `{table}`."
    return ""


def _reordered(callee: Callee, call: ast.Call, given: list[Argument]) -> str:
    for order in permutations(given) if len(given) <= _MOST_REORDERED else ():
        named = _named(callee, list(order), {})
        as_text = (one.value for name, one in named.items() if _names_in(callee.annotation(name)) == ["Text"])
        shows_a_function = any(_is_a(value, "Callable") for value in as_text)
        if not _misfits(callee, named) and not shows_a_function and list(order) != given:
            return f"Write `{_spelled(call, [argument.node for argument in order])}`."
    return ""


def _spelled(call: ast.Call, arguments: list[ast.expr], keywords: list[ast.keyword] | None = None) -> str:
    return ast.unparse(ast.Call(call.func, arguments, call.keywords if keywords is None else keywords))


def _converted(argument: Argument, wanted: str, annotation: ast.expr | None) -> str:
    value, node, words = argument.value, argument.node, ast.unparse(argument.node)
    if wanted == "a function":
        if isinstance(node, ast.Call) and (is_none(value) or type(value) is Coroutine) and not node.keywords:
            return (
                f"Write `lambda: {words}`, so that it runs later."
                if node.args
                else f"Leave out the brackets, so that it runs later: `{ast.unparse(node.func)}`."
            )
        return f"Write `lambda{_lambda_parameter(node, annotation)}: {words}`, so that it is worked out each time."
    if _is_a(value, "Callable") and not isinstance(node, ast.Lambda):
        return f"Call it: `{words}()`."
    if issubclass(kind_of(value), (list, tuple)) and wanted != "a group":
        return f"Take one of them, as in `{words}[0]`, or loop over it."
    if wanted == "a group" and type(value) is PlayerRef:
        return f"Write `players().where(lambda other: other == {words})`."
    if wanted == "a number" and type(value) is Static and isinstance(value.value, str) and value.value.isdecimal():
        return f"Leave out the quotes: `{value.value}`."
    return ""


def _lambda_parameter(node: ast.expr, annotation: ast.expr | None) -> str:
    """If the function takes something, that is what the author has used the attributes of."""
    lists = (part for part in ast.walk(annotation or node) if isinstance(part, ast.List))
    if not annotation or not next(lists, ast.List([])).elts:
        return ""
    owners = (part.value for part in ast.walk(node) if isinstance(part, ast.Attribute))
    return " " + next((owner.id for owner in owners if isinstance(owner, ast.Name) and owner.id != "self"), "p")


def without_order(function: str, group: ast.expr) -> CompileError:
    hint = f"Say what to go by: `{function}({ast.unparse(group)}, key=lambda p: p.id)`."
    return CompileError("those in a group have no order", hint)


def for_builtin(function: object, only: Argument) -> CompileError | str:
    """For one of Python's own functions, with one argument."""
    words = ast.unparse(only.node)
    if (function is min or function is max) and is_group(only.value):
        return without_order("min" if function is min else "max", only.node)
    if function is len and type(only.value) in (Number, Float, PlayerRef):
        hint = "Count a group, as in `len(players())`." if type(only.value) is PlayerRef else f"Write `{words}` alone."
        return CompileError(f"{describe(only.value)} has no length", hint)
    return ""


def takes(callee: Callee) -> str:
    spec = callee.closure.node.args
    positional = [*spec.posonlyargs, *spec.args]
    defaults = [*[None] * (len(positional) - len(spec.defaults)), *spec.defaults]
    words = [one.arg + ("=…" if default else "") for one, default in zip(positional, defaults, strict=True)]
    words = words[callee.has_receiver :]
    words += [f"*{spec.vararg.arg}"] if spec.vararg else ["*"] * bool(spec.kwonlyargs)
    words += [
        one.arg + ("=…" if default else "") for one, default in zip(spec.kwonlyargs, spec.kw_defaults, strict=True)
    ]
    return f"It takes `({', '.join(words)})`."


def for_wrong_number(callee: Callee, call: ast.Call, given: list[Argument], *, is_an_argument: bool) -> str:
    """For arguments that do not match the parameters. `is_an_argument` tells that the call stands inside another."""
    spec, nodes = callee.closure.node.args, [argument.node for argument in given]
    known, own = parameters_of(callee.closure.node).kinds, parameters_of(callee.closure.node).positional
    if callee.has_receiver and own[:1] not in (["self"], ["cls"]) and not callee.closure.scope.source.is_library:
        return f"Write `def {callee.name}({', '.join(['self', *own])})`, since a method is given its object first."
    if not callee.has_receiver and own[:1] == ["self"] and isinstance(call.func, ast.Attribute):
        owner = ast.unparse(call.func.value)
        return f"`{callee.name}` belongs to an object, and `{owner}` is its class. Make one, with `()` after the class."
    if is_an_argument and not given and not call.keywords:
        return f"To hand the function over, leave out the brackets: `{ast.unparse(call.func)}`."
    for keyword in (keyword for keyword in call.keywords if keyword.arg and keyword.arg not in known):
        if keyword.arg in ("seconds", "minutes") and "ticks" in known:
            time = ast.Call(ast.Name(keyword.arg), [keyword.value])
            return f"Write `{_spelled(call, [*nodes, time], [k for k in call.keywords if k is not keyword])}`."
        if keyword.arg in ("color", "colour") and "text" in known:
            return "Give the colour in the text: `t\"{'Hello':red}\"`."
        return misspelt(str(keyword.arg), known) or takes(callee)
    extra = nodes[len(callee.positional) :]
    if extra and len(given) == 3 and callee.positional[:1] in (["to"], ["at"], ["place"]):
        return f"Write `{_spelled(call, [ast.Call(ast.Name('Pos'), nodes)])}`."
    if extra and callee.positional == ["text"]:
        pieces = (str(one.value) if isinstance(one, ast.Constant) else f"{{{ast.unparse(one)}}}" for one in nodes)
        return f'Put them in one t-string: `{ast.unparse(call.func)}(t"{" ".join(pieces)}")`.'
    if extra and len(extra) <= len(spec.kwonlyargs) and not call.keywords:
        named = [ast.keyword(one.arg, value) for one, value in zip(spec.kwonlyargs, extra, strict=False)]
        return f"Write `{_spelled(call, nodes[: len(callee.positional)], named)}`."
    return takes(callee)


def wrong_handler(function: Closure, arguments: list[Value]) -> CompileError:
    """The call is in mgc, so the line to change is the definition."""
    name, own = function.name.rpartition("<locals>.")[2], parameters_of(function.node).positional
    is_a_method = "." in name
    has_receiver = is_a_method and bool(arguments) and type(arguments[0]) is Static
    given = arguments[has_receiver:]
    message = f"`{name}` cannot take what mgc calls it with: {', '.join(map(describe, given)) or 'nothing'}"
    kept = [parameter for parameter in own if parameter != "self"]
    names = [*kept, *(f"value{n}" if n else "value" for n in range(len(given)))][: len(given)]
    for position, value in enumerate(given):
        if position >= len(kept) and type(value) is PlayerRef:
            names[position] = "other" if position else "player"
        elif position >= len(kept) and kind_of(value).__name__ in ("Block", "Cause", "Impact"):
            names[position] = kind_of(value).__name__.lower()
    if isinstance(function.node, ast.Lambda):
        hint = f"Write `{' '.join(['lambda', ', '.join(names)]).strip()}:`."
    elif is_a_method and not has_receiver and own[:1] == ["self"] and len(own) == len(given) + 1:
        hint = f"Hand over `self.{function.node.name}`, and not the class's function."
    else:
        typed = [f"{one}: {kind_of(value).__name__}" for one, value in zip(names, given, strict=True)]
        hint = f"Write `def {function.node.name}({', '.join([*['self'] * has_receiver, *typed])})`."
    return CompileError(message, hint, function.scope.source.span(function.node))
