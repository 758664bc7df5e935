"""`match` statements."""

import ast
from collections.abc import Callable
from enum import Enum, Flag
from functools import partial

from mgc.frontend import expressions, operators, statements
from mgc.frontend.builder import Builder
from mgc.frontend.conversions import elements
from mgc.frontend.values import Choice, Static, Value, kind_of
from mgc.ir.expressions import FALSE, TRUE, Const, Expr
from mgc.lang.declarations import Mistake


def compile_match(b: Builder, node: ast.Match) -> None:
    subject = b.pin(expressions.evaluate(b, node.subject))

    def from_case(position: int, untested: set[object] | None) -> None:
        if position == len(node.cases):
            return
        case = node.cases[position]
        b.locate(case.pattern)
        constants: list[object] = []
        test = _test(b, case.pattern, subject, constants.append)
        if case.guard:
            guard = case.guard
            test = expressions.continued(b, True, test, lambda: statements.tested(b, guard))
        elif untested is not None and not (untested := untested - set(constants)):
            test = TRUE  # Nothing else is left, so the code after the `match` need not allow for a miss.
        if not isinstance(test, Const):
            b.branch(test, lambda: statements.compile_all(b, case.body), lambda: from_case(position + 1, untested))
        elif test.value:
            statements.compile_all(b, case.body)
        else:
            from_case(position + 1, untested)

    from_case(0, _possible_values(kind_of(subject)))


def _possible_values(kind: type) -> set[object] | None:
    if issubclass(kind, Enum) and not issubclass(kind, Flag):
        return set(kind)
    return {False, True} if kind is bool else None


def _test(b: Builder, pattern: ast.pattern, subject: Value, note: Callable[[object], None]) -> Expr:
    match pattern:
        case ast.MatchValue():
            expected = expressions.evaluate(b, pattern.value)
            if isinstance(expected, Static) and kind_of(expected) is kind_of(subject):
                note(expected.value)
            return operators.equal(b, subject, expected)
        case ast.MatchSingleton():
            note(pattern.value)
            return operators.truth(b, operators.compare(b, ast.Is(), subject, Static(pattern.value)))
        case ast.MatchOr():
            return _combined(b, False, [(option, subject) for option in pattern.patterns], note)
        case ast.MatchAs():
            test = _test(b, pattern.pattern, subject, note) if pattern.pattern else TRUE
            if name := pattern.name:
                return expressions.continued(b, True, test, lambda: _capture(b, name, subject))
            return test
        case ast.MatchSequence() if isinstance(subject, Choice):
            tests = operators.deciding(b, lambda option: operators.as_bool(_test(b, pattern, option, note)), subject)
            return operators.truth(b, tests)
        case ast.MatchSequence() if not any(isinstance(item, ast.MatchStar) for item in pattern.patterns):
            items = elements(subject) if issubclass(kind_of(subject), (tuple, list)) else None
            if items is None or len(items) != len(pattern.patterns):
                return FALSE
            return _combined(b, True, list(zip(pattern.patterns, items, strict=True)), lambda _: None)
    raise Mistake(
        "this kind of pattern does not work in code that the game runs",
        "Match numbers, enum members and tuples of them, and put other tests in a guard: `case _ if …:`.",
        b.blame,
    )


def _combined(b: Builder, is_and: bool, parts: list[tuple[ast.pattern, Value]], note: Callable[[object], None]) -> Expr:
    test: Expr = Const(int(is_and))
    for pattern, subject in parts:
        test = expressions.continued(b, is_and, test, partial(_test, b, pattern, subject, note))
    return test


def _capture(b: Builder, name: str, subject: Value) -> Expr:
    b.assign(statements.variable_named(b, name), subject)
    return TRUE
