"""Turns a long ladder of tests on one number into a binary search.

if n == 1: return 10    =>    if n <= 3:
if n == 2: return 20              if n <= 1: …
…                             else:
if n == 6: return 60              if n <= 4: …
"""

from itertools import pairwise

from mgc.base.immutable import by_identity
from mgc.ir import algebra
from mgc.ir.bodies import Body, Compound, Label, Statement, completes
from mgc.ir.expressions import INT_MIN, Cell, Expr, Field, Var, Within
from mgc.ir.statements import Exit, If, LabelledBlock

_SHORTEST_LADDER = 6


@by_identity
class _Case:
    low: int
    high: int
    test: If


def build_search_trees(body: Body) -> Body:
    found: list[Statement] = []
    for position, statement in enumerate(body):
        if not isinstance(statement, Compound):
            found.append(statement)
            continue
        subject, cases, default, rest = _ladder(body[position:])
        if subject is None or len(cases) < _SHORTEST_LADDER:
            found.append(statement.map_bodies(build_search_trees))
            continue
        done = Label()
        cases.sort(key=lambda entry: entry.low)
        tree = _tree(subject, cases, *algebra.bounds(subject), done)
        return (
            *found,
            LabelledBlock(done, (*tree, *build_search_trees(default)), span=statement.span),
            *build_search_trees(rest),
        )
    return tuple(found)


def _ladder(body: Body) -> tuple[Expr | None, list[_Case], Body, Body]:
    """The subject, each test with the values that reach and pass it, what runs if none does, and what follows."""
    subject, cases, remaining, rest = None, list[_Case](), body, None
    while remaining and isinstance(test := remaining[0], If) and isinstance(condition := test.condition, Within):
        value = condition.value
        is_a_score = isinstance(value, (Var, Cell)) or (isinstance(value, Field) and value.player.is_bound)
        if not is_a_score or (subject and value != subject):
            break
        if len(ranges := _untaken(condition.low, condition.high, cases)) != 1:
            break
        if not test.otherwise and not completes(test.then):
            remaining = remaining[1:]
        elif test.otherwise and rest is None:
            remaining, rest = test.otherwise, remaining[1:]
        elif len(remaining) == 1:
            remaining = test.otherwise
        else:
            break
        subject = value
        cases.append(_Case(*ranges[0], test))
    return subject, cases, remaining, rest or ()


def _untaken(low: int, high: int, cases: list[_Case]) -> list[tuple[int, int]]:
    if not cases:
        return [(low, high)] if low <= high else []
    taken = sorted((entry.low, entry.high) for entry in cases if entry.low <= high and entry.high >= low)
    gaps = ((before[1] + 1, after[0] - 1) for before, after in pairwise([(0, low - 1), *taken, (high + 1, 0)]))
    return [(start, end) for start, end in gaps if start <= end]


def _tree(subject: Expr, cases: list[_Case], low: int, high: int, done: Label) -> Body:
    span = cases[0].test.span
    if len(cases) == 1:
        (entry,) = cases
        then = build_search_trees(entry.test.then)
        then += (Exit(done, span=span),) * completes(then)
        return (
            then
            if entry.low <= low and high <= entry.high
            else (If(Within(subject, entry.low, entry.high), then, span=span),)
        )
    half = len(cases) // 2
    split = cases[half].low
    lower, upper = _tree(subject, cases[:half], low, split - 1, done), _tree(subject, cases[half:], split, high, done)
    return (If(Within(subject, INT_MIN, split - 1), lower, upper, span=span),)
