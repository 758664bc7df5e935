"""Compiles the parts of `functools` that make functions of functions."""

import functools

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.hooks import Intrinsic
from mgc.frontend.model.values import Native, Static, Value
from mgc.frontend.python import calls
from mgc.lang import applying


def _partial(b: Builder, /, *arguments: Value, **keywords: Value) -> Value:
    """One of build-time values stays one, so that it can go where only such a function can."""
    if all(type(value) is Static for value in (*arguments, *keywords.values())):
        return calls.call_at_build_time(b, functools.partial, list(arguments), keywords)
    return calls.apply(b, Static(applying.partial), list(arguments), keywords)


INTRINSICS: list[tuple[object, Intrinsic]] = [
    (functools.partial, _partial),
    (functools.wraps, lambda b, wrapped: Native(lambda wrapper: wrapper)),
    (functools.reduce, lambda b, function, iterable, *initial: b.call(applying.reduce, function, iterable, *initial)),
]
