"""Compiles `match` statements."""

import ast
from dataclasses import dataclass, field
from enum import Enum, Flag
from functools import partial

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import deciding, elements, packed, static
from mgc.frontend.model.flow import Variable
from mgc.frontend.model.values import Choice, Static, Value, kind_of
from mgc.frontend.python import attributes, calls, containers, expressions, operators, statements, subscripts
from mgc.ir.expressions import FALSE, TRUE, Const, Expr
from mgc.lang.declarations import CompileError

_MATCHED_WHOLE = (bool, int, float, str, tuple, list, dict, set)


@dataclass
class _Found:
    constants: list[object] = field(default_factory=list)
    """The values of the subject that the pattern stands for."""
    captures: dict[str, Variable] = field(default_factory=dict)
    """What waits to be given its name until the whole pattern has matched."""


def compile_match(b: Builder, node: ast.Match) -> None:
    subject = b.pin(expressions.evaluate(b, node.subject))
    if any(type(part) is ast.MatchClass for case in node.cases for part in ast.walk(case.pattern)):
        deciding(b, partial(_match, b, node), subject)  # What a pattern captures then has the class that it asks for.
    else:
        _match(b, node, subject)


def _match(b: Builder, node: ast.Match, subject: Value) -> None:
    def from_case(position: int, untested: set[object] | None) -> None:
        if position == len(node.cases):
            return
        case = node.cases[position]
        b.locate(case.pattern)
        found = _Found()
        test = _test(b, case.pattern, subject, found)
        test = expressions.continued(b, True, test, partial(_bind, b, found)) if found.captures else test
        if case.guard:
            guard = case.guard
            test = expressions.continued(b, True, test, lambda: statements.tested(b, guard))
        elif untested is not None and not (untested := untested - set(found.constants)):
            test = TRUE  # Nothing else is left, so the code after the `match` need not allow for a miss.
        if not isinstance(test, Const):
            b.branch(test, lambda: statements.compile_all(b, case.body), lambda: from_case(position + 1, untested))
        elif test.value:
            statements.compile_all(b, case.body)
        else:
            from_case(position + 1, untested)

    from_case(0, _possible_values(subject))


def _possible_values(subject: Value) -> set[object] | None:
    if isinstance(subject, Choice):
        options = [_possible_values(option) for option in subject.options.values()]
        return None if None in options else set().union(*filter(None, options))
    if isinstance(subject, Static) and isinstance(subject.value, str | None):
        return {subject.value}
    if issubclass(kind := kind_of(subject), Enum) and not issubclass(kind, Flag):
        return set(kind)
    return {False, True} if kind is bool else None


def _test(b: Builder, pattern: ast.pattern, subject: Value, found: _Found) -> Expr:
    match pattern:
        case ast.MatchValue():
            expected = expressions.evaluate(b, pattern.value)
            if isinstance(expected, Static) and isinstance(expected.value, Enum | str | int):
                found.constants.append(expected.value)
            return operators.equal(b, subject, expected)
        case ast.MatchSingleton():
            found.constants.append(pattern.value)
            return operators.truth(b, operators.compare(b, ast.Is(), subject, Static(pattern.value)))
        case ast.MatchOr():
            return _combined(b, False, [(option, subject) for option in pattern.patterns], found)
        case ast.MatchAs():
            test = _test(b, pattern.pattern, subject, found) if pattern.pattern else TRUE
            if name := pattern.name:
                return expressions.continued(b, True, test, lambda: _capture(b, name, subject, found))
            return test
        case ast.MatchSequence() | ast.MatchClass() if isinstance(subject, Choice):
            tests = deciding(b, lambda option: operators.as_bool(_test(b, pattern, option, found)), subject)
            return operators.truth(b, tests)
        case ast.MatchSequence(patterns):
            return _sequence(b, patterns, subject, _Found(captures=found.captures))
        case ast.MatchClass():
            return _of_class(b, pattern, subject, _Found(captures=found.captures))
    raise CompileError(
        "this kind of pattern does not work in code that the game runs",
        "Match numbers, strings, enum members, classes, tuples and lists. Put other tests in a guard: `case _ if …:`.",
        b.blame,
    )


def _of_class(b: Builder, pattern: ast.MatchClass, subject: Value, found: _Found) -> Expr:
    kind = static(b, expressions.evaluate(b, pattern.cls), "a pattern's class")
    names = (None,) if kind in _MATCHED_WHOLE else getattr(kind, "__match_args__", ())
    if len(pattern.patterns) > len(names):
        raise CompileError(f"`{ast.unparse(pattern.cls)}` takes {len(names)} patterns by position", "Name the fields.")

    def part(name: str | None, inner: ast.pattern) -> Expr:
        return _test(b, inner, b.pin(attributes.get(b, subject, name)) if name else subject, found)

    test = operators.truth(b, calls.apply(b, Static(isinstance), [subject, Static(kind)], {}))
    for named in (
        *zip(names, pattern.patterns, strict=False),
        *zip(pattern.kwd_attrs, pattern.kwd_patterns, strict=True),
    ):
        test = expressions.continued(b, True, test, partial(part, *named))
    return test


def _sequence(b: Builder, patterns: list[ast.pattern], subject: Value, found: _Found) -> Expr:
    stars = [index for index, pattern in enumerate(patterns) if isinstance(pattern, ast.MatchStar)]
    if not issubclass(kind_of(subject), (tuple, list, range)):
        return FALSE
    length = calls.apply(b, Static(len), [subject], {})
    relation = ast.GtE() if stars else ast.Eq()
    test = operators.truth(b, operators.compare(b, relation, length, Static(len(patterns) - len(stars))))

    def part(index: int) -> Expr:
        pattern, after = patterns[index], len(patterns) - index
        if not isinstance(pattern, ast.MatchStar):
            item = subscripts.get(b, subject, Static(-after if stars and index > stars[0] else index))
            return _test(b, pattern, b.pin(item), found)
        if pattern.name is None:
            return TRUE
        if (items := elements(subject)) is None:
            return _capture(b, pattern.name, subscripts.get(b, subject, Static(slice(index, 1 - after or None))), found)
        rest = containers.made(b, packed(items[index : len(items) - after + 1], list), pattern.name)
        return _capture(b, pattern.name, rest, found)

    for index in range(len(patterns)):
        test = expressions.continued(b, True, test, partial(part, index))
    return test


def _combined(b: Builder, is_and: bool, parts: list[tuple[ast.pattern, Value]], found: _Found) -> Expr:
    test: Expr = Const(int(is_and))
    for pattern, subject in parts:
        test = expressions.continued(b, is_and, test, partial(_test, b, pattern, subject, found))
    return test


def _capture(b: Builder, name: str, subject: Value, found: _Found) -> Expr:
    b.assign(found.captures.setdefault(name, b.variable()), subject)
    return TRUE


def _bind(b: Builder, found: _Found) -> Expr:
    for name, held in found.captures.items():
        if held in b.flow.bindings:
            b.assign(statements.variable_named(b, name), b.read(held))
            b.forget(held)
    return TRUE
