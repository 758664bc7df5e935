"""Works out arithmetic on constants alone. A result beyond 32 bits is an error here, whereas a variable's wraps."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import at_build_time
from mgc.frontend.model.values import Scope, Static, Value
from mgc.frontend.python import expressions, operators
from mgc.ir.expressions import INT_MAX, INT_MIN

_UNARY: dict[type, Callable[[Any], object]] = {
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.invert,
}
_ARITHMETIC_FUNCTIONS = frozenset(map(id, (sum, pow, abs)))


def fold(b: Builder, node: ast.expr) -> Static | None:
    """The value, if every operand is a literal, a name from module level or a build-time attribute."""
    if not _may_be_constant(b.frame.scope, node):
        return None
    roll_back = b.checkpoint()
    if (found := _value(b, node)) is None:
        roll_back()
    elif (
        type(found.value) is int
        and not INT_MIN <= found.value <= INT_MAX
        and not b.frame.scope.source.is_builtin_inline
    ):
        raise operators.too_large()
    return found


def _may_be_constant(scope: Scope, node: ast.expr) -> bool:
    match node:
        case ast.BinOp(left, _, right):
            return _may_be_constant(scope, right) and _may_be_constant(scope, left)
        case ast.UnaryOp(op, operand):
            return type(op) in _UNARY and _may_be_constant(scope, operand)
        case ast.Name(name):
            return name not in scope.names and (scope.parent is None or _may_be_constant(scope.parent, node))
        case ast.Call(function, parts, []) | ast.Subscript(function, ast.expr() as parts):
            return all(
                _may_be_constant(scope, part) for part in (function, *(parts if isinstance(parts, list) else [parts]))
            )
        case ast.Tuple(parts) | ast.List(parts):
            return all(_may_be_constant(scope, part) for part in parts)
        case ast.Attribute(owner):
            return isinstance(owner, ast.Name) or _may_be_constant(scope, owner)
    return isinstance(node, ast.Constant)


def _value(b: Builder, node: ast.expr) -> Static | None:
    """A step on the way may be beyond 32 bits, as in `2**31 - 1`."""
    match node:
        case ast.BinOp(left, op, right):
            expressions.refuse_zero_divisor(op, right)
            if (first := _number(_value(b, left))) and (second := _number(_value(b, right))):
                return operators.exactly(type(op), first.value, second.value)
            return None
        case ast.UnaryOp(op, operand):
            return (number := _number(_value(b, operand))) and at_build_time(_UNARY[type(op)], number.value)
        case ast.Call(function, arguments) if is_arithmetic(expressions.evaluate(b, function)):
            python, *given = (_value(b, part) for part in (function, *arguments))
            numbers = [part.value for part in given if part and _holds_only_numbers(part.value)]
            if python is None or not callable(python.value) or len(numbers) < len(given):
                return None
            if python.value is pow and len(numbers) == 2:
                return operators.exactly(ast.Pow, *numbers)
            return at_build_time(python.value, *numbers)
    emitted = len(b.body)
    found = expressions.evaluate(b, node)
    return found if type(found) is Static and len(b.body) == emitted else None


def is_arithmetic(function: Value) -> bool:
    return type(function) is Static and id(function.value) in _ARITHMETIC_FUNCTIONS


def _number(value: Static | None) -> Static | None:
    return value if value and type(value.value) in (int, bool, float) else None


def _holds_only_numbers(constant: object) -> bool:
    return (
        all(map(_holds_only_numbers, constant))
        if isinstance(constant, (tuple, list))
        else type(constant) in (int, bool, float)
    )
