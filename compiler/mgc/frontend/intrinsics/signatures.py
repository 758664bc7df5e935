"""Tells a library which arguments a game's handler wants."""

import ast
import inspect
from annotationlib import Format
from types import FunctionType, MethodType, NoneType
from typing import Any

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.values import Bound, Closure, Static, Value
from mgc.frontend.python.functions import resolved
from mgc.lang.declarations import CompileError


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


def accepts_none(b: Builder, function: Value, position: Value) -> Static:
    """Only an annotation that names one class rules it out."""
    if not (isinstance(position, Static) and isinstance(position.value, int)):
        raise CompileError("the position of an argument has to be known at build time", "Write a number, such as 1.")
    kinds: list[object] = []
    match function := b.decide(function):
        case Bound():
            return accepts_none(b, function.function, Static(position.value + 1))
        case Closure():
            parameters, module = (*function.node.args.posonlyargs, *function.node.args.args), function.scope
            while module.parent:
                module = module.parent
            kinds = [one.annotation and resolved(ast.unparse(one.annotation), module) for one in parameters]
        case Static(value=FunctionType() | MethodType() as known):
            signature = inspect.signature(known, annotation_format=Format.FORWARDREF)
            kinds = [one.annotation for one in signature.parameters.values() if one.kind <= one.POSITIONAL_OR_KEYWORD]
    kind = dict(enumerate(kinds)).get(position.value)
    return Static(not isinstance(kind, type) or kind in (object, Any, NoneType, inspect.Parameter.empty))
