"""Joins the ways out of a waiting loop under one test, since on most ticks the wait just goes on.

loop L1:                  =>    loop L1:
    if x >= 1: return               if x >= 1 or y >= 1:
    if y >= 1: exit L1                  if x >= 1: return
    suspend                             exit L1
                                    suspend
"""

from dataclasses import replace

from mgc.ir import algebra
from mgc.ir.analysis.clauses import fits_one_line
from mgc.ir.bodies import FUNCTION, Body, Statement, completes
from mgc.ir.expressions import Either
from mgc.ir.statements import If, Loop, Suspend


def join_ways_out(body: Body) -> Body:
    return tuple(map(_visit, body))


def _visit(statement: Statement) -> Statement:
    if FUNCTION not in statement.escapes:
        return statement
    statement = statement.map_bodies(join_ways_out)
    if not isinstance(statement, Loop) or not any(isinstance(inner, Suspend) for inner in statement.body):
        return statement
    ways_out: list[If] = []
    for inner in statement.body:
        if not isinstance(inner, If) or inner.otherwise or completes(inner.then):
            break
        if not fits_one_line(algebra.negate(inner.condition)):
            break
        ways_out.append(inner)
    any_of_them = algebra.either(way.condition for way in ways_out)
    if len(ways_out) < 2 or not isinstance(any_of_them, Either):
        return statement
    joined = If(any_of_them, (*ways_out[:-1], *ways_out[-1].then), span=ways_out[0].span)
    return replace(statement, body=(joined, *statement.body[len(ways_out) :]))
