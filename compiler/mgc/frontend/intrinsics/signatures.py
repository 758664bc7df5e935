"""Tells a library how many arguments a game's handler wants."""

import inspect
from annotationlib import Format

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.values import Bound, Closure, Static, Value


def arguments_needed(b: Builder, function: Value) -> int:
    """It is 0 for what has no signature to go by. A call with too few arguments is then refused as usual."""
    match function := b.decide(function):
        case Bound():
            return max(arguments_needed(b, function.function) - 1, 0)
        case Closure():
            signature = function.signature
        case Static() if callable(function.value):
            try:
                signature = inspect.signature(function.value, annotation_format=Format.STRING)
            except ValueError:
                return 0
        case _:
            return 0
    positional = (one for one in signature.parameters.values() if one.kind <= one.POSITIONAL_OR_KEYWORD)
    return sum(one.default is one.empty for one in positional)
