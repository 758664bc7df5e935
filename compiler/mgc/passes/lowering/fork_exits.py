"""Lowers jumps out of player loops. The game cannot stop a fork, so the remaining turns are skipped by a flag.

for p in players:                =>    done = 0
    if p[u] >= 1: return p[u]          for p in players:
                                           if done == 0 and p[u] >= 1: result = p[u]; done = 1
                                       if done == 1: return result
"""

from collections.abc import Hashable
from dataclasses import replace

from mgc.ir.bodies import Body, Label, Statement
from mgc.ir.expressions import Const, Var, Within
from mgc.ir.rewriting import rewrite, rewrite_loops
from mgc.ir.statements import Assign, Exit, ForEach, If, LabelledBlock, Return


def lower_fork_exits(body: Body) -> Body:
    return rewrite_loops(body, lambda s: _contained(s) if isinstance(s, ForEach) and s.escapes else (s,))


def _contained(loop: ForEach) -> Body:
    way_out, result, turn = Var(), Var(), Label()
    onward: dict[Hashable, Statement] = {}

    def record(statement: Statement) -> Body:
        saved: Body = ()
        way: Hashable
        match statement:
            case Return(value, failed):
                way = (value is None, failed)
                onward[way] = Return(value and result, failed, span=statement.span)
                saved = (Assign(result, value, span=statement.span),) if value else ()
            case Exit(label) if label in loop.escapes:
                way = label
                onward[way] = Exit(label, span=statement.span)
            case _:
                return (statement,)
        number = Const(list(onward).index(way) + 1)
        return (*saved, Assign(way_out, number, span=statement.span), Exit(turn, span=statement.span))

    body: Body = (LabelledBlock(turn, rewrite(loop.body, record), span=loop.span),)
    if loop.limit != 1:
        body = (If(Within(way_out, 0, 0), body, span=loop.span),)
    return (
        Assign(way_out, Const(0), span=loop.span),
        replace(loop, body=body),
        *(If(Within(way_out, n, n), (jump,), span=loop.span) for n, jump in enumerate(onward.values(), 1)),
    )
