"""Moves a test from the top of a player loop into its selector, when no turn can change another's answer.

for p in players:             =>    for p in players where p[u] >= 1:
    if p[u] >= 1: p[u] = 0              p[u] = 0
"""

from dataclasses import replace

from mgc.ir.algebra import both
from mgc.ir.bodies import Body, Statement, completes, descend
from mgc.ir.expressions import Expr, Field, Location, Matching, Var, conjuncts, disturbs, reads, walk
from mgc.ir.rewriting import rewrite_loops
from mgc.ir.statements import Assign, ForEach, If


def move_tests_into_selectors(body: Body) -> Body:
    return rewrite_loops(body, lambda loop: (_narrow(loop) if isinstance(loop, ForEach) else loop,))


def _narrow(loop: ForEach) -> Statement:
    match loop.body:
        case (If(condition, then, ()) as test,) if loop.limit is None:
            player = loop.group.player
            moved = [part for part in conjuncts(condition) if _is_stable(part, player, then)]
            kept = [part for part in conjuncts(condition) if part not in moved]
            group, left = Matching(player, both((loop.group.where, *moved))), both(kept)
            if not kept or (group, left) != (loop.group, condition):
                loop = replace(loop, group=group, body=(replace(test, condition=left),) if kept else then)
    return loop if completes(loop.body) or loop.limit in (0, 1) else replace(loop, limit=1)


def _is_stable(test: Expr, player: Var, body: Body) -> bool:
    read_of_others = {node.column for node in walk(test) if isinstance(node, Field) and node.player is not player}
    written: set[Location] = set()
    for statement in descend(body):
        match statement:
            case Assign(Field(owner, column)) if owner is player and column not in read_of_others:
                pass  # A player's own turn comes after their test.
            case _:
                written |= statement.own_writes()
    return not disturbs(written, reads(test))
