"""Exceptions as objects: how one is made, and what it reads as."""

import builtins
import contextlib
import dataclasses
from collections.abc import Callable
from dataclasses import replace

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import at_build_time, deciding, elements, packed
from mgc.frontend.model.hooks import Intrinsic
from mgc.frontend.model.values import (
    Choice,
    Inserted,
    Instance,
    Static,
    TString,
    Value,
    class_member,
    kind_of,
)
from mgc.frontend.python import attributes, calls, f_strings
from mgc.lang.declarations import CompileError

_MOST_MESSAGES = 2
_WITH_OWN_ARGUMENTS = (OSError, SyntaxError, UnicodeError, BaseExceptionGroup)


def is_exception(value: Value) -> bool:
    if type(value) is Choice:
        return any(map(is_exception, value.options.values()))
    return issubclass(kind_of(value), BaseException)


def construct(b: Builder, kind: type, arguments: list[Value], keywords: dict[str, Value]) -> Instance:
    if issubclass(kind, _WITH_OWN_ARGUMENTS) and len(arguments) > 1:
        raise CompileError(f"`{kind.__name__}` takes only a message in the game", "Define an exception of your own.")
    error, initialiser = Instance(kind, {}, frozen=False), class_member(kind, "__init__")
    _initialise(b, error, *arguments)
    if b.unit.can_compile(initialiser):
        calls.apply(b, Static(initialiser), [error, *arguments], keywords)
    elif dataclasses.is_dataclass(kind):
        _fill_in(b, error, arguments, keywords)
    elif keywords:
        raise CompileError(f"`{kind.__name__}` takes no keyword arguments", "Give its class an `__init__`.")
    elif issubclass(kind, StopIteration):
        attributes.put(b, error, "value", arguments[0] if arguments else Static(None))
    return error


def _fill_in(b: Builder, error: Instance, arguments: list[Value], keywords: dict[str, Value]) -> None:
    given = calls.fields_given(b, error.kind, arguments, keywords)
    for field in dataclasses.fields(error.kind):
        if field.name in given:
            attributes.put(b, error, field.name, given[field.name])
        elif field.default_factory is not dataclasses.MISSING:
            attributes.put(b, error, field.name, at_build_time(field.default_factory))
    if hasattr(error.kind, "__post_init__"):
        attributes.call_method(b, error, "__post_init__")


def _initialise(b: Builder, error: Value, *arguments: Value) -> None:
    attributes.put(b, error, "args", packed(arguments))


def text(b: Builder, error: Value, conversion: str | None = None) -> Value:
    """`str(error)`, or its `repr`."""

    def of_one(one: Value) -> Value:
        name = "__repr__" if conversion in ("r", "a") else "__str__"
        if not is_exception(one):
            return f_strings.text_of(b, one, conversion)
        if b.unit.can_compile(class_member(kind_of(one), name)):
            return attributes.call_method(b, one, name)
        return _as_repr(b, one) if name == "__repr__" else _as_str(b, one)

    return deciding(b, of_one, error)


def shown(b: Builder, error: Value, conversion: str | None) -> Value:
    """Its text as one value, so that a line which shows it is not compiled for each of many messages."""
    words = b.pin(text(b, error, conversion))
    return f_strings.as_one(b, words) if type(words) is Choice and len(words.options) > _MOST_MESSAGES else words


def _with_arguments(b: Builder, error: Value, use: Callable[[tuple[Value, ...]], Value]) -> Value:
    return deciding(
        b, lambda given: use(tuple(map(_unstyled, elements(given) or ()))), attributes.get(b, error, "args")
    )


def _unstyled(value: Value) -> Value:
    """A t-string is a natural message in a game. It reads as its words."""
    if type(value) is not TString or value.is_formatted:
        return value
    parts = (p if isinstance(p, str) else replace(p, value=_unstyled(p.value), spec=Static("")) for p in value.parts)
    return TString(tuple(parts), is_formatted=True)


def _as_str(b: Builder, error: Value) -> Value:
    def words(given: tuple[Value, ...]) -> Value:
        if len(given) != 1:
            return f_strings.text_of(b, packed(given)) if given else Static("")
        if type(given[0]) is TString:
            given = (f_strings.joined(b, list(given[0].parts)),)
        return f_strings.text_of(b, given[0], "r" if issubclass(kind_of(error), KeyError) else None)

    return _with_arguments(b, error, words)


def _as_repr(b: Builder, error: Value) -> Value:
    def words(given: tuple[Value, ...]) -> Value:
        kind = kind_of(error)
        named = [("", one) for one in given]
        if dataclasses.is_dataclass(kind):
            named = [
                (f"{f.name}=", b.pin(attributes.get(b, error, f.name))) for f in dataclasses.fields(kind) if f.repr
            ]
        parts = [part for name, one in named for part in (", ", name, Inserted(one, "r", Static("")))]
        return f_strings.joined(b, [f"{kind.__name__}(", *parts[1:], ")"])

    return _with_arguments(b, error, words)


def _suppress(b: Builder, *classes: Value) -> Value:
    return calls.call_at_build_time(b, contextlib.suppress, list(classes), {})


_METHODS: dict[str, Intrinsic] = {"__init__": _initialise, "__str__": _as_str, "__repr__": _as_repr}
INTRINSICS: list[tuple[object, Intrinsic]] = [
    (contextlib.suppress, _suppress),
    *(
        (vars(kind)[name], method)
        for kind in vars(builtins).values()
        if isinstance(kind, type) and issubclass(kind, BaseException)
        for name, method in _METHODS.items()
        if name in vars(kind)
    ),
]
