"""Turns a loop that only sorts players by their own scores into one command for each tier.

for p in players:              =>    for p in players where p[u] >= 10: p[v] = 2
    if p[u] >= 10: p[v] = 2          for p in players where p[u] <= 9: p[v] = 1
    else: p[v] = 1
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from mgc.base.recursion import release
from mgc.ir import algebra
from mgc.ir.analysis import bulk
from mgc.ir.analysis.clauses import fits_a_selector
from mgc.ir.analysis.liveness import Liveness
from mgc.ir.bodies import Body, Statement, written_by
from mgc.ir.expressions import (
    FALSE,
    Expr,
    Matching,
    Var,
    disturbs,
    reads,
    substitute,
)
from mgc.ir.statements import Assign, ForEach, If
from mgc.passes.scalar.propagate import fold

_MOST_TIERS = 32


class _NotTiers(Exception):
    pass


def split_into_tiers(body: Body) -> Body:
    if not any(statement.has_loops for statement in body):
        return body
    liveness = cache(partial(Liveness, body))  # Few functions have such a loop.

    def visit(statements: Body) -> Body:
        found: list[Statement] = []
        for statement in statements:
            if not statement.has_loops:
                found.append(statement)
                continue
            is_loop = isinstance(statement, ForEach) and statement.limit is None and not statement.shuffled
            tiers = _split(statement) if isinstance(statement, ForEach) and is_loop else None
            keeps_a_local = tiers and not statement.writes.isdisjoint(liveness().after[statement])
            found += tiers if tiers and not keeps_a_local else (statement.map_bodies(visit),)
        return tuple(found)

    body = visit(body)
    release(visit)
    return body


def _split(loop: ForEach) -> Body | None:
    player = loop.group.player
    try:
        steps = list(_steps(loop.body, loop.group.where, {}, player))
    except _NotTiers:
        return None
    if not 1 < len(steps) <= _MOST_TIERS:
        return None
    for position, (where, step) in enumerate(steps):
        earlier = written_by(tuple(other for _, other in steps[:position]))
        reads_a_local = any(isinstance(var, Var) and var is not player and var in loop.writes for var in step.reads)
        if reads_a_local or disturbs(earlier, reads(where)) or not fits_a_selector(where, player):
            return None
    return tuple(replace(loop, group=Matching(player, where), body=(step,)) for where, step in steps)


def _steps(body: Body, where: Expr, known: dict[Var, Expr], player: Var) -> Iterator[tuple[Expr, Statement]]:
    """Each action, with all that a player must pass to reach it."""
    for statement in body if where != FALSE else ():
        match statement:
            case Assign(Var() as local, value):
                known = {**known, local: _filled(value, known)}
            case If(condition, then, otherwise):
                test = _filled(condition, known)
                yield from _steps(then, algebra.both((where, test)), known, player)
                yield from _steps(otherwise, algebra.both((where, algebra.negate(test))), known, player)
                known = {var: value for var, value in known.items() if var not in statement.writes}
            case _ if bulk.acts_on_each(statement, player):
                yield where, statement
            case _:
                raise _NotTiers


def _filled(expr: Expr, known: dict[Var, Expr]) -> Expr:
    return fold(substitute(expr, lambda var: known.get(var, var)), {})
