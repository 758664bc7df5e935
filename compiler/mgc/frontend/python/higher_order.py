"""Compiles the parts of `functools`, `itertools` and `operator` that take or make functions and iterators."""

import ast
import contextlib
import functools
import itertools
import operator
from collections.abc import Callable

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import packed, static
from mgc.frontend.model.hooks import Intrinsic
from mgc.frontend.model.values import Native, Static, Value
from mgc.frontend.python import attributes, calls, operators, subscripts
from mgc.lang import applying

_OPERATORS: dict[object, ast.operator | ast.cmpop] = {
    operator.add: ast.Add(),
    operator.sub: ast.Sub(),
    operator.mul: ast.Mult(),
    operator.truediv: ast.Div(),
    operator.floordiv: ast.FloorDiv(),
    operator.mod: ast.Mod(),
    operator.and_: ast.BitAnd(),
    operator.or_: ast.BitOr(),
    operator.xor: ast.BitXor(),
    operator.eq: ast.Eq(),
    operator.ne: ast.NotEq(),
    operator.lt: ast.Lt(),
    operator.le: ast.LtE(),
    operator.gt: ast.Gt(),
    operator.ge: ast.GtE(),
}


def _partial(b: Builder, /, *arguments: Value, **keywords: Value) -> Value:
    """One of build-time values stays one, so that it can go where only such a function can."""
    if all(type(value) is Static for value in (*arguments, *keywords.values())):
        return calls.call_at_build_time(b, functools.partial, list(arguments), keywords)
    return calls.apply(b, Static(applying.partial), list(arguments), keywords)


def _by_library(function: Callable[..., object]) -> Intrinsic:
    return lambda b, /, *arguments, **keywords: calls.apply(b, Static(function), list(arguments), keywords)


def _getter(get: Callable[[Builder, Value, Value], Value]) -> Intrinsic:
    def make(b: Builder, first: Value, *others: Value) -> Value:
        if others:
            return Native(lambda owner: packed(b.pin(get(b, owner, key)) for key in (first, *others)))
        return Native(lambda owner: get(b, owner, first))

    return make


def _dotted(b: Builder, owner: Value, path: Value) -> Value:
    return functools.reduce(functools.partial(attributes.get, b), str(static(b, path, "the name")).split("."), owner)


def _binary(op: ast.operator | ast.cmpop) -> Intrinsic:
    if isinstance(op, ast.cmpop):
        return lambda b, left, right: operators.compare(b, op, left, right)
    return lambda b, left, right: operators.binary(b, op, left, right)


INTRINSICS: list[tuple[object, Intrinsic]] = [
    (functools.partial, _partial),
    (functools.wraps, lambda b, wrapped: Native(lambda wrapper: wrapper)),
    (functools.reduce, _by_library(applying.reduce)),
    (contextlib.nullcontext, _by_library(applying.nullcontext)),
    *(
        (getattr(itertools, name), _by_library(getattr(applying, name)))
        for name in ("chain", "count", "pairwise", "product", "repeat")
    ),
    (operator.itemgetter, _getter(lambda b, owner, key: subscripts.get(b, owner, key))),
    (operator.attrgetter, _getter(_dotted)),
    *((function, _binary(op)) for function, op in _OPERATORS.items()),
]
