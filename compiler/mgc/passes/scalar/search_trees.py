"""Turns a long ladder of tests on one number into a binary search.

if n == 1: return 10    =>    if n <= 3:
if n == 2: return 20              if n <= 1: …
…                             else:
if n == 6: return 60              if n <= 4: …
"""

from itertools import pairwise

from mgc.base.immutable import by_identity
from mgc.ir import algebra
from mgc.ir.expressions import INT_MIN, Cell, Expr, Field, Var, Within
from mgc.ir.statements import Body, Compound, Exit, If, Label, LabelledBlock, Statement, completes

_SHORTEST_LADDER = 6


@by_identity
class _Rung:
    low: int
    high: int
    test: If


def build_search_trees(body: Body) -> Body:
    found: list[Statement] = []
    for position, statement in enumerate(body):
        if not isinstance(statement, Compound):
            found.append(statement)
            continue
        subject, rungs, default, rest = _ladder(body[position:])
        if subject is None or len(rungs) < _SHORTEST_LADDER:
            found.append(statement.map_bodies(build_search_trees))
            continue
        done = Label()
        rungs.sort(key=lambda rung: rung.low)
        tree = _tree(subject, rungs, *algebra.bounds(subject), done)
        return (
            *found,
            LabelledBlock(done, (*tree, *build_search_trees(default)), span=statement.span),
            *build_search_trees(rest),
        )
    return tuple(found)


def _ladder(body: Body) -> tuple[Expr | None, list[_Rung], Body, Body]:
    """The subject, each test with the values that reach and pass it, what runs if none does, and what follows."""
    subject, rungs, remaining, rest = None, list[_Rung](), body, None
    while remaining and isinstance(test := remaining[0], If) and isinstance(condition := test.condition, Within):
        value = condition.value
        is_a_score = isinstance(value, (Var, Cell)) or (isinstance(value, Field) and value.player.is_bound)
        if not is_a_score or (subject and value != subject):
            break
        if len(ranges := _untaken(condition.low, condition.high, rungs)) != 1:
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
        rungs.append(_Rung(*ranges[0], test))
    return subject, rungs, remaining, rest or ()


def _untaken(low: int, high: int, rungs: list[_Rung]) -> list[tuple[int, int]]:
    if not rungs:
        return [(low, high)] if low <= high else []
    taken = sorted((rung.low, rung.high) for rung in rungs if rung.low <= high and rung.high >= low)
    gaps = ((before[1] + 1, after[0] - 1) for before, after in pairwise([(0, low - 1), *taken, (high + 1, 0)]))
    return [(start, end) for start, end in gaps if start <= end]


def _tree(subject: Expr, rungs: list[_Rung], low: int, high: int, done: Label) -> Body:
    span = rungs[0].test.span
    if len(rungs) == 1:
        (rung,) = rungs
        then = build_search_trees(rung.test.then)
        then += (Exit(done, span=span),) * completes(then)
        return (
            then
            if rung.low <= low and high <= rung.high
            else (If(Within(subject, rung.low, rung.high), then, span=span),)
        )
    half = len(rungs) // 2
    split = rungs[half].low
    lower, upper = _tree(subject, rungs[:half], low, split - 1, done), _tree(subject, rungs[half:], split, high, done)
    return (If(Within(subject, INT_MIN, split - 1), lower, upper, span=span),)
