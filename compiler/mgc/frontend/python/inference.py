"""Works out the types that a recursive function does not declare, by trying it out on a guess at its result."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial

from mgc.frontend.model import forms
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.item_types import UNKNOWN, Form
from mgc.frontend.model.shapes import Shape
from mgc.frontend.model.values import NONE, AlreadyReported, Choice, Closure, Value
from mgc.frontend.python import calls, containers, functions
from mgc.lang.declarations import CompileError

type Trial = Callable[[Builder, dict[str, Value], Callable[[Value], None]], None]
"""Compiles the function's body with these arguments, and hands over what each `return` gives."""

_FIRST_GUESSES: tuple[Form, ...] = (bool, str, (bool, bool))
_MOST_GUESSES = 4


def result_of(b: Builder, function: Closure, shape: Shape, trial: Trial) -> Form:
    return next(filter(None, (_grown(b, function, shape, trial, first) for first in _FIRST_GUESSES)), int)


def _grown(b: Builder, function: Closure, shape: Shape, trial: Trial, guess: Form) -> Form | None:
    """The guess grows until it holds all that the function returns. Nothing comes of one that fits no `return`."""
    try:
        for _ in range(_MOST_GUESSES):
            b.unit.guesses[function.node] = guess
            if None in (found := _returned(b, function, shape, trial)):
                message = f"`{function.name.rpartition('.')[2]}` calls itself, so it has to say what it returns"
                hint = "Annotate it with a number, enum, player, string, record or collection, as in `-> list[int]`."
                raise CompileError(message, hint, function.scope.source.span(function.node))
            others = [form for form in found if form != guess]
            wider = found and (forms.common_form(*found) or forms.common_form(*others))
            if not wider or wider in (guess, type(None)):
                return wider or None
            guess = wider
    finally:
        del b.unit.guesses[function.node]
    return guess


def guessed(b: Builder, function: Closure) -> Value | None:
    """What a call gives while the function is being tried out."""
    form = b.unit.guesses.get(function.node)
    return forms.put_together(form, iter(forms.variables(form, "", fixed=True))) if form else None


def learn_item_types(b: Builder, function: Closure, arguments: Mapping[str, Value]) -> None:
    """An empty collection gets its type from what is put in it, which only code that is compiled in place can do."""
    roll_back, b.unit.guesses[function.node] = b.checkpoint(), bool
    try:
        with b.unit.trying_out(), suppress(CompileError, AlreadyReported):
            b.capture(partial(calls.expand, b, function, arguments))
    finally:
        del b.unit.guesses[function.node]
        roll_back()


def _returned(b: Builder, function: Closure, shape: Shape, trial: Trial) -> list[Form | None]:
    callee, arguments = functions.declare(b, function, shape)
    inner, found = Builder(b.unit, callee, b.blame), list[Form | None]()

    def leave(value: Value) -> None:
        given = (containers.result_form(inner, option) for option in _options(value))
        found.extend(form for form in given if form != UNKNOWN)
        inner.flow.reachable = False

    with b.unit.trying_out():
        trial(inner, arguments, leave)
        if inner.flow.reachable:
            leave(NONE)
    return found


def _options(value: Value) -> Iterator[Value]:
    if type(value) is Choice:
        for option in value.options.values():
            yield from _options(option)
    else:
        yield value
