"""Evaluates expressions, eagerly and from left to right."""

import ast
import builtins
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mgc.base.recursion import release
from mgc.frontend.model import optionals
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conditions import without_copies
from mgc.frontend.model.conversions import at_build_time, deciding, elements, static
from mgc.frontend.model.flow import Unusable, Variable, merge
from mgc.frontend.model.values import (
    Choice,
    Generator,
    Inserted,
    Instance,
    Number,
    Scope,
    Static,
    TString,
    Value,
    kind_of,
)
from mgc.frontend.python import (
    attributes,
    calls,
    constants,
    containers,
    displays,
    exceptions,
    f_strings,
    generators,
    mistakes,
    operators,
    statements,
    subscripts,
)
from mgc.ir import algebra
from mgc.ir.expressions import BOOLEAN, All, Const, Either, Expr, Var
from mgc.ir.statements import Assign, If
from mgc.lang.declarations import CompileError

_UNSUPPORTED: dict[type, tuple[str, str]] = {
    ast.Starred: ("`*` here", "Spell the values out."),
}


def evaluate(b: Builder, node: ast.expr) -> Value:
    scope = b.frame.scope
    if type(node) is ast.Name:
        # Reading an argument or a global emits nothing and cannot fail, so its line need not be noted.
        name, outer_scope = node.id, scope.parent
        if name in scope.names:
            if not isinstance(given := scope.names[name], Variable):
                return given
        elif outer_scope and name in outer_scope.globals and name not in outer_scope.cells:
            return Static(outer_scope.globals[name])
    elif type(node) is ast.Constant:
        return Static(node.value)
    source, way = scope.source, _COMMON.get(type(node), _other)
    if source.is_inline:
        return way(b, node)
    outer = b.span, b.blame
    b.span = source.span(node)
    if not source.is_library:
        b.blame = b.span
    blame = b.blame or b.span
    try:
        return way(b, node)
    except CompileError as mistake:
        mistakes.explain(b, node, mistake)
        mistake.span = mistake.span or blame
        raise
    finally:
        b.span, b.blame = outer


def condition(b: Builder, node: ast.expr) -> Expr:
    """An expression of which only the truth matters, so the sides of `and` and `or` may differ in type."""
    if type(node) is ast.BoolOp:
        first = condition(b, node.values[0])
        for operand in node.values[1:]:
            first = _short_circuit(b, isinstance(node.op, ast.And), first, operand)
        return first
    if type(node) is ast.UnaryOp and type(node.op) is ast.Not:
        return algebra.negate(condition(b, node.operand))
    return operators.truth(b, evaluate(b, node))


def _short_circuit(b: Builder, is_and: bool, first: Expr, second: ast.expr) -> Expr:
    return continued(b, is_and, first, lambda: condition(b, second))


def continued(b: Builder, is_and: bool, first: Expr, second: Callable[[], Expr]) -> Expr:
    """`first and second`, or `first or second`. The second is evaluated only if it has to be."""
    if isinstance(first, Const):
        return second() if bool(first.value) == is_and else first
    found: list[Expr] = []
    skipped = b.flow.copy()
    b.assume(first, holds=is_and)
    steps, found[0] = without_copies(b.capture(lambda: found.append(second())), found[0])
    b.flow = merge([skipped, b.flow])
    if not steps:
        if isinstance(found[0], Const):
            return (algebra.both if is_and else algebra.either)((first, found[0]))
        return (All if is_and else Either)((first, found[0]))
    result = Var(bounds=BOOLEAN)
    b.emit(Assign(result, first))
    needed = algebra.within(result, int(is_and), int(is_and))
    b.emit(If(needed, (*steps, Assign(result, found[0], span=b.span))))
    return algebra.within(result, 1, 1)


def in_order(b: Builder, nodes: Sequence[ast.expr], after: Value | None = None) -> list[Value]:
    """Evaluates several expressions. One whose successors have effects is pinned before they run."""
    values: list[Value] = [after] if after else []
    for node in nodes:
        start = len(b.body)
        value = evaluate(b, node)
        if values and len(b.body) > start:
            b.body[start:start] = b.capture(partial(_pin_all, b, values))
        values.append(value)
    return values


def _pin_all(b: Builder, values: list[Value]) -> None:
    values[:] = map(b.pin, values)


def spread(b: Builder, nodes: Sequence[ast.expr]) -> list[Value]:
    """Pinned values of a display or an argument list, with each `*` expanded."""
    values: list[Value] = []
    for node in nodes:
        if type(node) is not ast.Starred:
            value = evaluate(b, node)
            values.append(value if type(value) is Static else b.pin(value))
        elif (items := _starred(b, b.pin(evaluate(b, node.value)))) is not None:
            values += items
        else:
            hint = "Pass the values one by one, or pass the collection itself to a function that takes one."
            raise CompileError("`*` in a call needs a length that is known at build time, and this has none", hint)
    return values


def _starred(b: Builder, source: Value) -> tuple[Value, ...] | None:
    if type(source) is not Choice:
        return elements(displays.listed(b, source, eager=False))
    rows = {key: items for key, option in source.options.items() if (items := elements(option)) is not None}
    if len(rows) < len(source.options) or len(set(map(len, rows.values()))) > 1:
        return None
    columns = (dict(zip(rows, column, strict=True)) for column in zip(*rows.values(), strict=True))
    return tuple(b.pin(deciding(b, lambda item: item, Choice(source.selector, column))) for column in columns)


def lookup(b: Builder, name: str) -> Value:
    scope: Scope | None = b.frame.scope
    while scope:
        if name in scope.names:
            found = scope.names[name]
            return _read(b, found) if isinstance(found, Variable) else found
        if name in scope.cells:
            return at_build_time(getattr, scope.cells[name], "cell_contents")
        if name in scope.globals:
            return Static(scope.globals[name])
        scope = scope.parent
    if hasattr(builtins, name):
        return Static(getattr(builtins, name))
    raise CompileError(f"`{name}` is not defined")


def _read(b: Builder, variable: Variable) -> Value:
    value = b.read(variable)
    if variable.holds_an_iterator:
        b.flow.bindings[variable] = Unusable(
            f"`{variable.name}` is an iterator, which its first use may have used up",
            "Write the expression out where it is needed, or wrap it in `tuple(…)`.",
        )
    return value


def _attribute(b: Builder, node: ast.Attribute) -> Value:
    name = attributes.mangled(b, node.attr) if node.attr[:2] == "__" else node.attr
    return attributes.get_as_spelled(b, evaluate(b, node.value), name)


def _other(b: Builder, node: ast.expr) -> Value:
    match node:
        case ast.BinOp() | ast.UnaryOp() if exact := constants.fold(b, node):
            return exact
        case ast.BinOp():
            refuse_zero_divisor(node.op, node.right)
            return containers.made(b, operators.binary(b, node.op, *in_order(b, (node.left, node.right))))
        case ast.UnaryOp(ast.Not()):
            return operators.as_bool(condition(b, node))
        case ast.UnaryOp():
            return operators.unary(b, node.op, evaluate(b, node.operand))
        case ast.BoolOp():
            return _boolean(b, isinstance(node.op, ast.And), node.values)
        case ast.IfExp():
            return _conditional(b, node)
        case ast.NamedExpr():
            statements.store(b, node.target, evaluate(b, node.value))
            return lookup(b, node.target.id)
        case ast.Subscript():
            item = subscripts.get(b, *in_order(b, (node.value, node.slice)))
            return containers.made(b, item) if type(node.slice) is ast.Slice else item
        case ast.Slice():
            ends = spread(b, [end or ast.Constant(None) for end in (node.lower, node.upper, node.step)])
            if any(type(end) is Choice or (type(end) is Number and issubclass(end.kind, int)) for end in ends):
                return Instance(slice, dict(zip(("start", "stop", "step"), ends, strict=True)), frozen=True)
            return _built(b, lambda *parts: slice(*parts), ends, "a slice")
        case ast.Tuple() | ast.List() | ast.Set():
            return displays.sequence(b, node)
        case ast.Dict():
            return displays.table(b, node)
        case ast.GeneratorExp():
            b.iterators.add(items := generator(b, node))
            return items
        case ast.ListComp() | ast.SetComp() | ast.DictComp():
            return displays.comprehension(b, node)
        case ast.Yield() | ast.YieldFrom():
            return generators.compile_yield(b, node)
        case ast.Await():
            return calls.wait_for(b, evaluate(b, node.value))
    what, hint = _UNSUPPORTED.get(type(node), (f"`{ast.unparse(node)}`", "Build it at module level."))
    raise CompileError(f"{what} does not work in code that the game runs", hint)


def generator(b: Builder, node: ast.GeneratorExp | ast.ListComp | ast.SetComp | ast.DictComp) -> Generator:
    return Generator(node, b.frame.scope, b.pin(evaluate(b, node.generators[0].iter)))


def refuse_zero_divisor(op: ast.operator, divisor: ast.expr) -> None:
    if isinstance(op, (ast.Div, ast.FloorDiv, ast.Mod)) and isinstance(divisor, ast.Constant) and divisor.value == 0:
        raise CompileError("this divides by zero", "Divide by another number.")


def _built(b: Builder, make: Callable[..., object], parts: list[Value], what: str) -> Value:
    return b.for_each_option(lambda: at_build_time(make, *(static(b, part, what) for part in parts)))


def _comparison(b: Builder, node: ast.Compare) -> Value:
    if len(node.ops) == 1:
        return operators.compare(b, node.ops[0], *in_order(b, (node.left, node.comparators[0])))

    def chain(left: Value, position: int) -> Expr:
        right = b.pin(evaluate(b, node.comparators[position]))
        holds = operators.truth(b, operators.compare(b, node.ops[position], left, right))
        return holds if position + 1 == len(node.ops) else continued(b, True, holds, lambda: chain(right, position + 1))

    holds = chain(b.pin(evaluate(b, node.left)), 0)
    release(chain)
    return operators.as_bool(holds)


def _boolean(b: Builder, is_and: bool, operands: list[ast.expr]) -> Value:
    """As in Python, the result is one of the operands."""
    first = evaluate(b, operands[0])
    if len(operands) == 1:
        return first
    if kind_of(first) is not bool:
        first = b.pin(first)
    holds = operators.truth(b, first)
    if isinstance(holds, Const):
        return _boolean(b, is_and, operands[1:]) if bool(holds.value) == is_and else first
    skipped, found = b.flow.copy(), list[Value]()
    b.assume(holds, holds=is_and)
    steps = b.capture(lambda: found.append(_boolean(b, is_and, operands[1:])))
    evaluated, b.flow = b.flow, skipped

    def rest() -> Value:
        # Compiled once and placed here, since how it is joined on depends on its type.
        b.body += steps
        b.flow = evaluated
        return found[0]

    if kind_of(first) is bool:
        if kind_of(found[0]) is bool:
            return operators.as_bool(continued(b, is_and, holds, lambda: operators.truth(b, rest())))
        first = Static(not is_and)
    first = first if is_and else optionals.without_none(first)
    go_on = holds if is_and else algebra.negate(holds)
    return b.merged(lambda take: b.branch(go_on, lambda: take(rest()), lambda: take(first)))


def _conditional(b: Builder, node: ast.IfExp) -> Value:
    test = condition(b, node.test)
    if isinstance(test, Const):
        return evaluate(b, node.body if test.value else node.orelse)
    return b.merged(
        lambda take: b.branch(test, lambda: take(evaluate(b, node.body)), lambda: take(evaluate(b, node.orelse)))
    )


def _template_parts(b: Builder, node: ast.TemplateStr | ast.JoinedStr) -> list[str | Inserted]:
    return [str(part.value) if type(part) is ast.Constant else _inserted(b, part) for part in node.values]


def _inserted(b: Builder, part: ast.expr) -> str | Inserted:
    assert isinstance(part, (ast.Interpolation, ast.FormattedValue))
    value = evaluate(b, part.value)
    if type(value) is Static and type(value.value) is str and not part.format_spec and part.conversion < 0:
        return Inserted(value, None, f_strings.NO_SPEC, part.str) if type(part) is ast.Interpolation else value.value
    value = b.pin(value)
    spec = b.pin(evaluate(b, part.format_spec)) if part.format_spec else f_strings.NO_SPEC
    conversion = chr(part.conversion) if part.conversion >= 0 else None
    if type(spec) is Static and spec.value == "paste" and not b.frame.scope.source.is_builtin:
        raise CompileError("a string from the game could change what a command does", "Show it with `{…:text}`.")
    if exceptions.is_exception(value):
        value, conversion = exceptions.shown(b, value, conversion), None
    if isinstance(part, ast.Interpolation):
        return Inserted(value, conversion, spec, part.str)
    if type(value) is Static and type(value.value) is str and spec is f_strings.NO_SPEC and not conversion:
        return value.value
    return f_strings.hole(b, value, conversion, spec)


def _formatted(b: Builder, node: ast.JoinedStr) -> Value:
    parts = _template_parts(b, node)
    if len(words := [part for part in parts if type(part) is str]) == len(parts):
        return Static("".join(words))
    return f_strings.joined(b, parts)


_COMMON: dict[type, Callable[[Builder, Any], Value]] = {
    ast.Name: lambda b, node: lookup(b, node.id),
    ast.Attribute: _attribute,
    ast.Call: lambda b, node: calls.call(b, node),
    ast.Compare: _comparison,
    ast.TemplateStr: lambda b, node: TString(tuple(_template_parts(b, node))),
    ast.JoinedStr: _formatted,
    ast.Lambda: lambda b, node: calls.closure(b, node),
}
