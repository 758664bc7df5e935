"""Works out before a loop what each of its turns would work out alike.

for p in players:          =>    %1 = n * x
    p[u] = p[u] + n * x          for p in players:
                                     p[u] = p[u] + %1
"""

from dataclasses import replace

from mgc.base.recursion import release
from mgc.ir import algebra
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import Binary, Expr, Matching, Var, Within, disturbs, map_children, reads
from mgc.ir.rewriting import rewrite_loops
from mgc.ir.statements import Assign, ForEach, If, Loop


def hoist_invariants(body: Body) -> Body:
    return rewrite_loops(body, _hoisted)


def _hoisted(loop: Loop | ForEach) -> Body:
    """It takes only from statements that every turn reaches, and not from a loop that mostly has no turn."""
    if isinstance(loop, ForEach) and (
        loop.limit == 1 or disturbs(loop.writes - {loop.group.player}, reads(loop.group))
    ):
        return (loop,)
    before: dict[Expr, Var] = {}

    def visit(expr: Expr) -> Expr:
        if isinstance(expr, (Binary, Matching)) and not disturbs(loop.writes, reads(expr)):
            return before.setdefault(expr, Var(fixed=True, bounds=algebra.bounds(expr)))
        return expr if isinstance(expr, Matching) or _is_a_search(expr) else map_children(expr, visit)

    turn: list[Statement] = []
    for position, statement in enumerate(loop.body):
        turn.append(statement.map_operands(visit) if isinstance(statement, (Assign, If)) else statement)
        if statement.escapes and not (position == 0 and isinstance(loop, Loop)):
            break
    release(visit)
    values = (Assign(local, value, span=loop.span) for value, local in before.items())
    return (*values, replace(loop, body=(*turn, *loop.body[len(turn) :]))) if before else (loop,)


def _is_a_search(expr: Expr) -> bool:
    """A test for whether a group has anyone is one clause, and stops at the first."""
    return isinstance(expr, Within) and isinstance(expr.value, Matching)
