"""Compiles arithmetic, comparisons and tests of truth."""

import ast
import dataclasses
import operator
from collections.abc import Callable
from enum import Enum, Flag
from string.templatelib import Template
from typing import Any

from mgc.frontend.floats import floats
from mgc.frontend.model import optionals, records, references
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conditions import stored_id
from mgc.frontend.model.conversions import (
    at_build_time,
    deciding,
    elements,
    enumerated,
    is_float,
    is_group,
    is_int,
    lasting_id,
    number,
    packed,
    plain_sequence,
    player,
    require_short,
    score,
)
from mgc.frontend.model.item_types import is_told_by_identity
from mgc.frontend.model.values import (
    Choice,
    Coroutine,
    Float,
    Inserted,
    Instance,
    Items,
    Number,
    Opaque,
    PlayerRef,
    Range,
    Reference,
    Static,
    TString,
    Value,
    describe,
    is_in_storage,
    is_none,
    is_run_time_string,
    kind_of,
)
from mgc.frontend.python import attributes, containers, f_strings, maybe_none, protocols, strings
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, INT_MAX, INT_MIN, TRUE, All, Binary, Const, Either, Expr, Operator, Relation, Var
from mgc.lang import arithmetic
from mgc.lang.containers import is_among
from mgc.lang.declarations import CompileError

type _Comparisons = tuple[tuple[Relation, Expr, Expr], ...]

_NATIVE: dict[type, Operator] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_LIBRARY: dict[type, Callable[[int, int], int]] = {
    ast.Pow: arithmetic.power,
    ast.LShift: arithmetic.shift_left,
    ast.RShift: arithmetic.shift_right,
    ast.BitAnd: arithmetic.bit_and,
    ast.BitOr: arithmetic.bit_or,
    ast.BitXor: arithmetic.bit_xor,
}
_UNARY: dict[type, tuple[str, Callable[[Any], object]]] = {
    ast.USub: ("__neg__", operator.neg),
    ast.UAdd: ("__pos__", operator.pos),
    ast.Invert: ("__invert__", operator.invert),
}
_PLAIN = (bool, str, int, type(None), tuple)
_MOST_BITS = 4096
_BITWISE = (ast.BitAnd, ast.BitOr, ast.BitXor)
_RELATIONS: dict[type, Relation] = {ast.Lt: "<", ast.LtE: "<=", ast.GtE: ">=", ast.Gt: ">"}
_PYTHON: dict[type, Callable[[Any, Any], object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.MatMult: operator.matmul,
    ast.Eq: operator.eq,
    ast.Is: operator.is_,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.GtE: operator.ge,
    ast.Gt: operator.gt,
}


def as_bool(condition: Expr) -> Value:
    return Static(bool(condition.value)) if isinstance(condition, Const) else Number(condition, bool)


def truth(b: Builder, value: Value) -> Expr:
    if type(value) is Static and type(value.value) in _PLAIN:
        return TRUE if value.value else FALSE
    if type(value) is Number and value.kind is bool:
        return algebra.within(value.expr, 1, 1)
    if type(value) is Number and references.is_reference(value):
        return references.truth(b, value, lambda state: truth(b, state))
    if not is_group(value) and (
        answer := protocols.special(b, "__bool__", value) or protocols.special(b, "__len__", value)
    ):
        return truth(b, answer)
    match value:
        case Number(expr, kind) if issubclass(kind, (int, Flag)):
            return algebra.nonzero(expr)
        case Float():
            return algebra.negate(floats.compare(b, "==", value, Static(0)))
        case Number():
            return truth(b, enumerated(value))
        case PlayerRef():
            return algebra.within(value.var, 1, INT_MAX)
        case Choice() if optionals.may_be_none(value):
            return maybe_none.truth(b, value)
        case Choice():
            return truth(b, deciding(b, lambda option: as_bool(truth(b, option)), value))
        case Static() | Instance() if is_group(value):
            return algebra.within(b.unit.hooks.select_group(b, value), 1, INT_MAX)
        case Static():
            return Const(int(at_build_time(bool, value.value).value is True))
        case Items():
            return Const(int(bool(value.items)))
        case Instance() | Reference() | TString(is_formatted=False) | Opaque():
            return TRUE
    hint = "Put `await` before it." if isinstance(value, Coroutine) else ""
    raise CompileError(f"{describe(value)} is not a condition", hint or "If it is a function, call it.")


def unary(b: Builder, op: ast.unaryop, value: Value) -> Value:
    if isinstance(op, ast.Not):
        return as_bool(algebra.negate(truth(b, value)))
    if isinstance(value, Choice):
        return deciding(b, lambda option: unary(b, op, option), value)
    name, python = _UNARY[type(op)]
    if result := protocols.special(b, name, value):
        return result
    if isinstance(op, ast.Invert) and issubclass(kind := kind_of(value), Flag) and isinstance(value, Number):
        return binary(b, ast.BitXor(), value, Static(~kind(0)))
    if isinstance(value, Static) and (isinstance(value.value, Flag) or not is_int(value)):
        return at_build_time(python, value.value)
    if type(value) is Float:
        if isinstance(op, ast.Invert):
            raise CompileError("`~` does not work on floats", "Round with `int(…)` first.")
        return floats.negated(b, value) if isinstance(op, ast.USub) else value
    first = Static(-1 if isinstance(op, ast.Invert) else 0)
    return binary(b, ast.Add() if isinstance(op, ast.UAdd) else ast.Sub(), first, value)


def binary(b: Builder, op: ast.operator, left: Value, right: Value) -> Value:
    if type(op) is ast.Add and strings.is_text(left) and strings.is_text(right):
        return strings.added(b, left, right)
    return deciding(b, lambda first, second: _binary(b, type(op), first, second), left, right)


def _fits(value: Value) -> bool:
    return isinstance(value, Static) and isinstance(value.value, int) and INT_MIN <= value.value <= INT_MAX


def _sequences(left: Value, right: Value) -> tuple[tuple[Value, ...], tuple[Value, ...]] | None:
    """The items of two tuples or of two lists."""
    if plain_sequence(left) is None or plain_sequence(left) is not plain_sequence(right):
        return None
    first, second = elements(left), elements(right)
    return None if first is None or second is None else (first, second)


def _binary(b: Builder, op: type, left: Value, right: Value) -> Value:
    if result := protocols.overloaded(b, op, left, right):
        return result
    if isinstance(left, Static) and isinstance(right, Static):
        if _fits(left) and _fits(right) and op is not ast.Div:
            return _wrapped(b, op, left.value, right.value)
        if op in (ast.Div, ast.FloorDiv, ast.Mod) and (is_int(left) or is_float(left)) and right.value == 0:
            b.fail(ZeroDivisionError, "division by zero")
            return Static(0.0)
        return exactly(op, left.value, right.value)
    if Reference in (type(left), type(right)):
        raise CompileError(f"this operator does not work on {describe(left)} and {describe(right)}")
    for items, times in ((left, right), (right, left)) if op is ast.Mult else ():
        if kind_of(items) is list and type(times) is Number:
            return attributes.call_method(b, containers.readable(b, items), "__mul__", b.pin(times))
    if op is ast.Add and kind_of(left) is kind_of(right) is Template:
        return TString((Inserted(left, None, Static("")), Inserted(right, None, Static(""))))
    if op is ast.Add and (sides := _sequences(left, right)):
        return packed(sides[0] + sides[1], plain_sequence(left) or tuple)
    if op is ast.Mult and isinstance(left, Items) and isinstance(right, Static) and isinstance(right.value, int):
        return packed(left.items * right.value, plain_sequence(left) or tuple)
    if op in _BITWISE and kind_of(left) is kind_of(right) and issubclass(kind_of(left), Flag):
        return Number(number(_binary(b, op, _bits(left), _bits(right))), kind_of(left))
    if strings.is_text(left) or strings.is_text(right):
        return strings.binary(b, op, left, right)
    if op is ast.Div or is_float(left) or is_float(right):
        return floats.binary(b, op, left, right)
    x, y = number(left), number(right)
    if op in _NATIVE:
        if op in (ast.FloorDiv, ast.Mod):
            require_divisor(b, y)
        return Number(Binary(_NATIVE[op], x, y))
    if op not in _LIBRARY:
        raise CompileError("`@` does not work on numbers")
    if kind_of(left) is kind_of(right) is bool and op in _BITWISE:
        if op is ast.BitXor:
            return as_bool(algebra.negate(algebra.compare("==", x, y)))
        return Number((All if op is ast.BitAnd else Either)((truth(b, left), truth(b, right))), bool)
    if isinstance(y, Const) and (cheaper := _with_constant(b, op, x, y.value)):
        return Number(cheaper)
    if op not in _BITWISE:
        problem = "an int's negative power is a float" if op is ast.Pow else "negative shift count"
        b.fail_if(algebra.within(y, INT_MIN, -1), ValueError, problem)
    return b.call(_LIBRARY[op], b.pin(left), b.pin(right))


def require_divisor(b: Builder, divisor: Expr) -> None:
    """mgc's own arithmetic checks for itself where it has to."""
    if not b.frame.scope.source.is_builtin_inline:
        b.fail_if(algebra.within(divisor, 0, 0), ZeroDivisionError, "division by zero")


def _bits(flags: Value) -> Value:
    return Number(score(flags))


def exactly(op: type, left: object, right: object) -> Static:
    """What Python gives for two build-time operands."""
    if op in (ast.Pow, ast.LShift) and isinstance(left, int) and isinstance(right, int):
        bits = (abs(left).bit_length() - 1) * right if op is ast.Pow else bool(left) * right
        if bits > _MOST_BITS and right > 0:  # Python would be at it for a very long time.
            raise too_large()
    for row, times in ((left, right), (right, left)) if op is ast.Mult else ():
        if isinstance(row, (str, bytes, tuple, list)) and isinstance(times, int):
            require_short(len(row) * times)
    if op is ast.Mod and isinstance(left, str):
        f_strings.require_plain(right, "`%`")
    return at_build_time(_PYTHON[op], left, right)


def too_large() -> CompileError:
    hint = f"Ints in the game go from {INT_MIN} to {INT_MAX}. Use a smaller unit, or a float."
    return CompileError("the result of this does not fit in a score", hint)


def _wrapped(b: Builder, op: type, left: Any, right: Any) -> Static:
    """A variable whose value happens to be known behaves as it would in a score."""
    if op in (ast.FloorDiv, ast.Mod):
        b.fail_if(Const(int(right == 0)), ZeroDivisionError, "division by zero")
    if op in _NATIVE:
        return Static(algebra.apply(_NATIVE[op], left, right))
    if op is ast.Pow and right >= 0:
        return Static(algebra.wrap(pow(left, right, 2**32)))
    result = exactly(op, left, min(right, 32) if op is ast.LShift else right)
    return Static(algebra.wrap(result.value)) if type(result.value) is int else result


def _with_constant(b: Builder, op: type, value: Expr, constant: int) -> Expr | None:
    if op in (ast.Pow, ast.LShift, ast.RShift) and constant < 0:
        raise CompileError("a negative exponent or shift has no whole result", "Divide with `//` instead.")
    if op is ast.Pow and 1 <= constant <= 4:
        product = base = b.pinned(value)
        for _ in range(constant - 1):
            product = Binary("*", product, base)
        return product
    if op in (ast.LShift, ast.RShift) and constant <= 30:
        return Binary("*" if op is ast.LShift else "//", value, Const(2**constant))
    if op is ast.BitAnd and 0 <= constant < INT_MAX and not constant & (constant + 1):
        return Binary("%", value, Const(constant + 1))
    return None


def compare(b: Builder, op: ast.cmpop, left: Value, right: Value) -> Value:
    if isinstance(op, (ast.Eq, ast.Is, ast.NotEq, ast.IsNot)) and (same := references.are_same(b, op, left, right)):
        return as_bool(same if isinstance(op, (ast.Eq, ast.Is)) else algebra.negate(same))
    if type(op) in (ast.Is, ast.IsNot) and is_none(right) and optionals.may_be_none(left):
        return as_bool(optionals.none_test(left) if type(op) is ast.Is else algebra.negate(optionals.none_test(left)))
    return deciding(b, lambda first, second: as_bool(_compare(b, type(op), first, second)), left, right)


def equal(b: Builder, left: Value, right: Value) -> Expr:
    return truth(b, compare(b, ast.Eq(), left, right))


def _compare(b: Builder, op: type, left: Value, right: Value) -> Expr:
    sides = (left, right)
    if any(map(is_run_time_string, sides)) and any(
        type(side) is Number and issubclass(side.kind, str) for side in sides
    ):
        return truth(b, compare(b, op(), enumerated(left), enumerated(right)))
    if result := protocols.overloaded(b, op, left, right):
        return truth(b, result)
    if op in (ast.NotEq, ast.IsNot, ast.NotIn):
        positive = {ast.NotEq: ast.Eq, ast.IsNot: ast.Is, ast.NotIn: ast.In}[op]
        return algebra.negate(_compare(b, positive, left, right))
    if op is ast.In:
        return _contains(b, right, left)
    if op is not ast.Is and any(map(_has_no_equality, (left, right))) and not (is_none(left) or is_none(right)):
        raise _incomparable(left, right)
    if isinstance(left, Static) and isinstance(right, Static):
        return truth(b, at_build_time(_PYTHON[op], left.value, right.value))
    if op is not ast.Is:
        left, right = protocols.compared_fields(b, left, right, ordering=op in _RELATIONS) or (left, right)
    if op not in _RELATIONS:
        return _equal(b, left, right, by_identity=op is ast.Is)
    if items := _sequences(left, right):
        return _in_dictionary_order(b, op, *items)
    if Reference in (type(left), type(right)):
        raise _incomparable(left, right)
    return _order(b, _RELATIONS[op], left, right)


def _has_no_equality(value: Value) -> bool:
    return is_group(value) or is_in_storage(value)


def _incomparable(left: Value, right: Value) -> CompileError:
    hint = "Compare values of one type."
    if kind_of(left) is kind_of(right):
        hint = "Only `==` and `!=` work on them." if kind_of(left) in (str, list) else "Compare their parts or sizes."
        if dataclasses.is_dataclass(kind_of(left)):
            hint = "To sort or pick by one part, pass `key=lambda item: …`. Or declare it `@dataclass(order=True)`."
    return CompileError(f"{describe(left)} cannot be compared with {describe(right)}", hint)


def _in_dictionary_order(b: Builder, op: type, left: tuple[Value, ...], right: tuple[Value, ...]) -> Expr:
    holds: Expr = Const(int(_PYTHON[op](len(left), len(right)) is True))
    pairs = list(zip(left, right, strict=False))
    for position, (x, y) in reversed(list(enumerate(pairs))):
        if position and not protocols.have_order(x, y):
            ties = [algebra.nonzero(b.pinned(equal(b, *pair))) for pair in pairs[:position]]
            differ = algebra.within(b.pinned(equal(b, x, y)), 0, 0)
            names = " and ".join(repr(kind_of(side).__name__) for side in (x, y))
            problem = f"'{_RELATIONS[op]}' not supported between instances of {names}"
            b.fail_if(algebra.both((*ties, differ)), TypeError, problem)
            continue
        tied, decides = b.pinned(equal(b, x, y)), truth(b, compare(b, op(), x, y))
        cases = ((algebra.nonzero(tied), holds), (algebra.within(tied, 0, 0), decides))
        holds = algebra.nonzero(b.pinned(algebra.either(map(algebra.both, cases))))
    return holds


def _order(b: Builder, relation: Relation, left: Value, right: Value) -> Expr:
    def operand(value: Value) -> Expr:
        # A bound beyond 32 bits is still a meaningful thing to compare with.
        return Const(int(value.value)) if isinstance(value, Static) and type(value.value) is int else number(value)

    if is_float(left) or is_float(right):
        return floats.compare(b, relation, left, right)
    return algebra.compare(relation, operand(left), operand(right))


def _equal(b: Builder, left: Value, right: Value, *, by_identity: bool) -> Expr:
    kinds = kind_of(left), kind_of(right)
    if isinstance(left, PlayerRef) or isinstance(right, PlayerRef):
        if all(isinstance(side, PlayerRef) or is_none(side) for side in (left, right)):
            x, y = (player(b, side) if isinstance(side, PlayerRef) else Const(0) for side in (left, right))
            for known, other in ((x, y), (y, x)):
                # Whoever equals a bound player is present, so a field's player need not be looked for.
                if isinstance(known, Var) and known.is_bound and (field := stored_id(b.body, other)):
                    return algebra.compare("==", field, known)
            if is_none(left) or is_none(right):
                return algebra.within(y if is_none(left) else x, INT_MIN, 0)
            if any(isinstance(side, Var) and side.is_bound for side in (x, y)):
                return algebra.compare("==", x, y)
            return algebra.compare("==", lasting_id(x), lasting_id(y))
    elif is_none(left) or is_none(right):
        return FALSE
    elif all(is_int(side) or is_float(side) for side in (left, right)):
        return FALSE if by_identity and kinds[0] is not kinds[1] else _order(b, "==", left, right)
    elif kinds[0] is kinds[1] and issubclass(kinds[0], Enum):
        return algebra.compare("==", score(left), score(right))
    elif not by_identity and all(issubclass(kind, str) for kind in kinds):
        return equal(b, enumerated(left), enumerated(right))
    elif Reference in (type(left), type(right)) and (by_identity or is_told_by_identity(kinds[0])):
        return containers.are_one(left, right)
    elif by_identity and {Instance, Items} & {type(left), type(right)}:
        if left is not right and kinds[0] is kinds[1] and any(map(_is_copied_freely, (left, right))):
            raise CompileError(f"`is` cannot tell {describe(left)} from a copy of it in the game", "Compare with `==`.")
        return Const(int(left is right))
    elif sides := _sequences(left, right):
        pairs = [b.pinned(equal(b, x, y)) for x, y in zip(*sides, strict=False)]
        return algebra.both(map(algebra.nonzero, pairs)) if len(sides[0]) == len(sides[1]) else FALSE
    raise _incomparable(left, right)


def _is_copied_freely(value: Value) -> bool:
    if type(value) is Instance:
        return bool(records.parts_of(value.kind, with_strings=True))
    return type(value) is Items and value.kind is not list


def _contains(b: Builder, container: Value, item: Value) -> Expr:
    if is_group(container):
        if is_none(item):
            return FALSE
        return truth(b, attributes.call_method(b, container, "__contains__", b.pin(item)))
    if answer := protocols.special(b, "__contains__", container, item):
        return truth(b, answer)
    if kind_of(container) is kind_of(item) and issubclass(kind_of(item), Flag):
        item = b.pin(item)
        return equal(b, _binary(b, ast.BitAnd, b.pin(container), item), item)
    if isinstance(container, Static) and isinstance(item, Static):
        return truth(b, at_build_time(operator.contains, container.value, item.value))
    item = b.pin(item)
    if isinstance(container, Static) and isinstance(span := container.value, range):
        value, step = number(item), Const(abs(span.step))
        low, high = sorted((span[0], span[-1])) if span else (1, 0)
        aligned = algebra.compare("==", algebra.binary("%", value, step), Const(low % step.value))
        return algebra.both((algebra.within(value, low, high), aligned))
    if isinstance(container, Range):
        value, start, stop, stride = number(item), container.start, container.stop, container.step
        rising: _Comparisons = ((">", stride, Const(0)), (">=", value, start), ("<", value, stop))
        falling: _Comparisons = (("<", stride, Const(0)), ("<=", value, start), (">", value, stop))
        between = (algebra.both(algebra.compare(*test) for test in tests) for tests in (rising, falling))
        aligned = algebra.compare("==", algebra.binary("%", value, stride), algebra.binary("%", start, stride))
        return algebra.both((algebra.either(between), aligned))
    if issubclass(kind_of(container), str):
        return truth(b, b.for_each_option(lambda: strings.call_method(b, container, "__contains__", item)))
    options = elements(container)
    if options is None:
        return truth(b, b.call(is_among, item, container))
    return algebra.either([equal(b, item, option) for option in options])
