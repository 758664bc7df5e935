"""Works out the result of a recursive function that does not declare one, by trying it out on a guess."""

from collections.abc import Callable, Iterator

from mgc.frontend.model import forms
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.item_types import Form
from mgc.frontend.model.shapes import Shape
from mgc.frontend.model.values import NONE, Choice, Closure, Value
from mgc.frontend.python import functions

type Trial = Callable[[Builder, dict[str, Value], Callable[[Value], None]], None]
"""Compiles the function's body with these arguments, and hands over what each `return` gives."""

_MOST_GUESSES = 4


def result_of(b: Builder, function: Closure, shape: Shape, trial: Trial) -> Form:
    """The guess starts at the narrowest type, and grows until it holds all that the function returns."""
    guess: Form = bool
    try:
        for _ in range(_MOST_GUESSES):
            b.unit.guesses[function.node] = guess
            found = list(filter(None, _returned(b, function, shape, trial)))
            others = [form for form in found if form != guess]
            wider = found and (forms.common_form(*found) or forms.common_form(*others))
            if not wider or wider in (guess, type(None)):
                return wider or int
            guess = wider
    finally:
        del b.unit.guesses[function.node]
    return guess


def guessed(b: Builder, function: Closure) -> Value | None:
    """What a call gives while the function is being tried out."""
    form = b.unit.guesses.get(function.node)
    return forms.put_together(form, iter(forms.variables(form, "", fixed=True))) if form else None


def _returned(b: Builder, function: Closure, shape: Shape, trial: Trial) -> list[Form | None]:
    callee, arguments = functions.declare(b, function, shape)
    inner, found = Builder(b.unit, callee, b.blame), list[Form | None]()

    def leave(value: Value) -> None:
        found.extend(map(forms.form_of, _options(value)))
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
