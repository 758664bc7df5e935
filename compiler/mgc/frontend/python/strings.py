"""Compiles the operators and built-in functions that make or take a string. Python answers for constants."""

import ast
import string
from collections.abc import Callable
from functools import partial
from types import BuiltinMethodType, MethodDescriptorType

from mgc.frontend.model import growing_text
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import at_build_time, built, is_int, static
from mgc.frontend.model.values import (
    Choice,
    Inserted,
    Items,
    Number,
    Static,
    Value,
    describe,
    is_run_time_string,
    kind_of,
)
from mgc.frontend.python import attributes, f_strings
from mgc.lang.declarations import CompileError
from mgc.lang.storage import Shown
from mgc.lang.strings import alphabet, formats, methods, pieces
from mgc.lang.strings.methods import StoredString

type Handler = Callable[..., Value | None]

_EMPTY = Static("")


def is_text(value: Value) -> bool:
    if type(value) is Choice:
        return all(map(is_text, value.options.values()))
    return issubclass(kind_of(value), (str, Shown))


def _by_python(b: Builder, function: Callable[..., object], /, *arguments: Value, **keywords: Value) -> Value:
    given, named = [static(b, value) for value in arguments], {name: static(b, keywords[name]) for name in keywords}
    f_strings.require_plain([*given, *named.values()], f"`{function.__name__}`")
    return at_build_time(function, *given, **named)


def _plain(b: Builder, text: Value) -> Value:
    """A member of an enum of strings as the string that it is."""
    if type(text) in (Static, Number) and kind_of(text) is not str and issubclass(kind_of(text), str):
        return Static(str.__str__(static(b, text)))
    return text


def added(b: Builder, *texts: Value) -> Value:
    if len(texts) == 2 and (b.loops or b.forks) and growing_text.is_repeating(*texts):
        texts = (b.call(pieces.in_storage, b.pin(texts[0])), texts[1])
    sides = (b.for_each_option(partial(_plain, b, b.pin(side))) for side in texts)
    return f_strings.joined(b, [Inserted(side, None, _EMPTY) for side in sides])


def binary(b: Builder, op: type, left: Value, right: Value) -> Value:
    """An operator with a string on at least one side."""
    if op is ast.Add and is_text(left) and is_text(right):
        return added(b, left, right)
    text, other = (left, right) if is_text(left) else (right, left)
    if op is ast.Mult and is_int(other):
        return b.for_each_option(lambda: b.call(formats.repeated, _plain(b, text), b.pin(other)))
    if op is ast.Mod and text is left:
        raise CompileError("`%` cannot put values from the game into a string", 'Use an f-string: f"{kills} kills".')
    if op is ast.Add:
        hint = 'Convert it with `str(…)`, or use an f-string or a t-string: f"{kills} kills".'
        is_styled = kind_of(other).__name__ in ("Template", "Styled", "Icon")
        raise CompileError(
            f"a string cannot be added to {describe(other)}",
            'Join them in a t-string: t"{a}{b}".' if is_styled else hint,
        )
    raise CompileError(f"this operator does not work on a string and {describe(other)}", "Convert it with `int(…)`.")


def call_method(b: Builder, text: Value, name: str, /, *arguments: Value, **keywords: Value) -> Value:
    """For a string that may be a constant."""
    if is_run_time_string(text := b.decide(text)):
        return b.unit.hooks.apply(b, attributes.get(b, text, name), list(arguments), keywords)
    constant = static(b, text, "the string")
    if all(map(f_strings.is_fixed, (*arguments, *keywords.values()))):
        return _by_python(b, built(getattr, constant, name), *arguments, **keywords)
    if name == "format":
        return _filled(b, str(constant), arguments, keywords)
    match name, arguments:
        case "join", [Items(items)] if all(map(is_text, items)):
            return added(b, *[part for item in items for part in (text, item)][1:])
    if name not in vars(StoredString):
        raise CompileError(f"`{name}` of a string cannot take values from the game", "Give it constants.")
    return b.unit.hooks.apply(b, Static(vars(StoredString)[name]), [_plain(b, text), *arguments], keywords)


def _filled(b: Builder, pattern: str, arguments: tuple[Value, ...], keywords: dict[str, Value]) -> Value:
    """`str.format`."""
    given = {str(position): value for position, value in enumerate(arguments)} | keywords
    parts: list[str | Inserted] = []
    unnamed = 0
    for before, name, spec, conversion in built(lambda: list(string.Formatter().parse(pattern))):
        parts.append(before)
        if name is not None:
            key, unnamed = name or str(unnamed), unnamed + (not name)
            if key not in given or "{" in (spec or ""):
                raise CompileError(f"`format` has no plain value for `{{{name}}}`", "Write it as an f-string.")
            parts.append(Inserted(given[key], conversion, Static(spec or "")))
    return f_strings.joined(b, parts)


def _str(b: Builder, value: Value = _EMPTY, /) -> Value:
    return f_strings.text_of(b, value, "s")


def _repr(b: Builder, value: Value, /) -> Value:
    return f_strings.text_of(b, value, "r")


def _format(b: Builder, value: Value, spec: Value = _EMPTY, /) -> Value:
    return f_strings.text_of(b, value, None, spec)


def _of_one(python: Callable[..., object], compiled: Callable[..., object], b: Builder, value: Value, /) -> Value:
    if f_strings.is_fixed(value):
        return _by_python(b, python, value)
    return b.call(compiled, b.decide(value))


def _int(usual: Handler, b: Builder, *arguments: Value) -> Value | None:
    if not (arguments and is_run_time_string(text := b.decide(arguments[0]))):
        return usual(b, *arguments)
    if len(arguments) > 1:
        raise CompileError("`int` reads a string from the game in base 10 only", "Leave the base out.")
    return b.call(methods.to_int, text)


def _float(usual: Handler, b: Builder, *arguments: Value) -> Value | None:
    if any(map(is_run_time_string, arguments)):
        hint = "`Numeral.read(text)` from `mgc.survival` reads a decimal, and `int(text)` a whole number."
        raise CompileError("`float` cannot read a string from the game", hint)
    return usual(b, *arguments)


def find(target: object, usual: Handler | None) -> Handler | None:
    """What compiles a call to a built-in function, if strings have a part in it."""
    if type(target) is BuiltinMethodType and isinstance(target.__self__, str):
        return partial(_of_constant, Static(target.__self__), target.__name__)
    if type(target) is MethodDescriptorType and target.__objclass__ is str:
        return partial(_of_class, target.__name__)
    if usual and (target is int or target is float):
        return partial(_int if target is int else _float, usual)
    return _HANDLERS.get(id(target))


def _of_constant(text: Value, name: str, b: Builder, /, *arguments: Value, **keywords: Value) -> Value:
    return call_method(b, text, name, *arguments, **keywords)


def _of_class(name: str, b: Builder, text: Value, /, *arguments: Value, **keywords: Value) -> Value:
    return call_method(b, text, name, *arguments, **keywords)


_HANDLERS: dict[int, Handler] = {
    id(str): _str,
    id(repr): _repr,
    id(format): _format,
    id(ord): partial(_of_one, ord, methods.to_code),
    id(chr): partial(_of_one, chr, alphabet.letter_with),
}
