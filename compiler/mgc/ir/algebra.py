"""What the operators mean, what range an expression has, and constructors that simplify as they build."""

from collections.abc import Iterable

from mgc.ir.expressions import (
    ANY_INT,
    BOOLEAN,
    CONDITIONS,
    FALSE,
    INT_MAX,
    INT_MIN,
    TRUE,
    All,
    Binary,
    Bounds,
    Cell,
    Compare,
    Const,
    Either,
    Expr,
    Field,
    Matching,
    Not,
    Operator,
    Relation,
    Var,
    Within,
)

COMMUTATIVE = ("+", "*", "min", "max")
MIRRORED: dict[Relation, Relation] = {"<": ">", "<=": ">=", "==": "==", ">=": "<=", ">": "<"}
_OPPOSITE: dict[Relation, Relation] = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}


def wrap(value: int) -> int:
    return (value - INT_MIN) % 2**32 + INT_MIN


def apply(operator: Operator, left: int, right: int) -> int:
    """The scoreboard's arithmetic: it wraps, floors, and leaves the dividend when dividing by zero."""
    match operator:
        case "+":
            return wrap(left + right)
        case "-":
            return wrap(left - right)
        case "*":
            return wrap(left * right)
        case "//":
            return wrap(left // right) if right else left
        case "%":
            return left % right if right else left
        case "min":
            return min(left, right)
        case "max":
            return max(left, right)


def bounds(expr: Expr) -> Bounds:
    if type(expr) is Var or type(expr) is Cell:
        return expr.bounds
    if type(expr) is Field:
        return expr.column.bounds
    match expr:
        case Const():
            return (expr.value, expr.value)
        case Matching():
            return (0, INT_MAX)
        case Binary():
            return bounds_of(expr.operator, bounds(expr.left), bounds(expr.right))
    return BOOLEAN


def bounds_of(operator: Operator, left: Bounds, right: Bounds) -> Bounds:
    low, high = _exact_bounds(operator, left, right)
    return (low, high) if low >= INT_MIN and high <= INT_MAX else ANY_INT


def _exact_bounds(operator: Operator, left: Bounds, right: Bounds) -> Bounds:
    match operator:
        case "+":
            return (left[0] + right[0], left[1] + right[1])
        case "-":
            return (left[0] - right[1], left[1] - right[0])
        case "*":
            corners = [a * b for a in left for b in right]
            return (min(corners), max(corners))
        case "//" if right[0] > 0:
            corners = [a // b for a in left for b in right]
            return (min(corners), max(corners))
        case "%" if right[0] > 0:
            return (0, right[1] - 1)
        case "min":
            return (min(left[0], right[0]), min(left[1], right[1]))
        case "max":
            return (max(left[0], right[0]), max(left[1], right[1]))
    return ANY_INT


def cannot_fail(operation: Binary) -> bool:
    """A division by zero keeps the dividend, but gives no result to store or return."""
    low, high = bounds(operation.right)
    return operation.operator not in ("//", "%") or low > 0 or high < 0


def binary(operator: Operator, left: Expr, right: Expr) -> Expr:
    if isinstance(left, Const):
        if isinstance(right, Const):
            return Const(apply(operator, left.value, right.value))
        if operator in COMMUTATIVE:
            left, right = right, left
    if operator in ("min", "max"):
        for small, large in ((left, right), (right, left)):
            if bounds(small)[1] <= bounds(large)[0]:
                return small if operator == "min" else large
    if not isinstance(right, Const):
        return Binary(operator, left, right)
    match operator, right.value, left:
        case "-", value, _:
            return binary("+", left, Const(wrap(-value)))
        case ("+" | "//" | "%", 0, _) | ("*" | "//", 1, _):
            return left
        case ("*", 0, _) | ("%", 1, _):
            return Const(0)
        case _, value, Binary(inner, operand, Const(first)) if inner == operator and operator in COMMUTATIVE:
            return binary(operator, operand, Const(apply(operator, first, value)))
    return Binary(operator, left, right)


def within(value: Expr, low: int, high: int) -> Expr:
    least, most = bounds(value)
    if low > high or low > most or high < least:
        return FALSE
    if low <= least and most <= high:
        return TRUE
    if type(value) in CONDITIONS:
        return value if low > 0 else negate(value)
    if type(value) is Binary:
        match value:
            case Binary("//", dividend, Const(divisor)) if divisor > 0:
                return within(dividend, low * divisor, high * divisor + divisor - 1)
            case Binary("min", uncapped, Const(cap)):
                return within(uncapped, low, INT_MAX if high >= cap else high)
            case Binary("max", uncapped, Const(floor)):
                return within(uncapped, INT_MIN if low <= floor else low, high)
    if (least, most) == BOOLEAN:
        return Within(value, max(low, 0), min(high, 1))
    return Within(value, max(low, INT_MIN), min(high, INT_MAX))


def compare(relation: Relation, left: Expr, right: Expr) -> Expr:
    if isinstance(right, Const):
        low = {"==": right.value, ">=": right.value, ">": right.value + 1}.get(relation, INT_MIN)
        high = {"==": right.value, "<=": right.value, "<": right.value - 1}.get(relation, INT_MAX)
        return within(left, low, high)
    if isinstance(left, Const):
        return compare(MIRRORED[relation], right, left)
    if left == right:
        return Const(int("=" in relation))
    return Compare(relation, left, right)


def negate(condition: Expr) -> Expr:
    match condition:
        case Within():
            least, most = bounds(condition.value)
            if condition.low <= least:
                return within(condition.value, condition.high + 1, INT_MAX)
            if condition.high >= most:
                return within(condition.value, INT_MIN, condition.low - 1)
        case Const():
            return Const(int(not condition.value))
        case Not():
            return condition.condition
        case All():
            return either(map(negate, condition.conditions))
        case Either():
            return both(map(negate, condition.conditions))
        case Compare() if condition.relation in _OPPOSITE:
            return Compare(_OPPOSITE[condition.relation], condition.left, condition.right)
    return Not(condition)


def nonzero(value: Expr) -> Expr:
    return negate(within(value, 0, 0))


def both(conditions: Iterable[Expr]) -> Expr:
    parts: list[Expr] = []
    for condition in conditions:
        for part in condition.conditions if isinstance(condition, All) else (condition,):
            if isinstance(part, Within):
                for earlier in [p for p in parts if isinstance(p, Within) and p.value == part.value]:
                    parts.remove(earlier)
                    part = within(earlier.value, max(earlier.low, part.low), min(earlier.high, part.high))
                    break
            if part == FALSE:
                return FALSE
            if part != TRUE and part not in parts:
                parts.append(part)
    return All(tuple(parts)) if len(parts) > 1 else parts[0] if parts else TRUE


def either(conditions: Iterable[Expr]) -> Expr:
    parts: list[Expr] = []
    for condition in conditions:
        for part in condition.conditions if isinstance(condition, Either) else (condition,):
            match parts[-1:], part:
                case [Within() as last], Within(value, low, high) if (
                    last.value == value and low <= last.high + 1 and last.low <= high + 1
                ):
                    parts.pop()
                    part = within(value, min(low, last.low), max(high, last.high))
            if part == TRUE:
                return TRUE
            if part != FALSE and part not in parts:
                parts.append(part)
    return Either(tuple(parts)) if len(parts) > 1 else parts[0] if parts else FALSE
