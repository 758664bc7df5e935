"""Works in the score of a local that is not needed again, where an operation would otherwise copy it first.

c = a + b * 3    =>    b = b * 3; a = a + b; c = a
return c               return c
"""

from dataclasses import replace
from functools import partial

from mgc.base.recursion import release
from mgc.ir.analysis.liveness import Live, Liveness
from mgc.ir.bodies import Body, Statement, descend
from mgc.ir.expressions import Binary, Expr, Var, walk
from mgc.ir.statements import Assign, Return


def operate_in_place(body: Body) -> Body:
    if not any(isinstance(s, (Assign, Return)) and type(s.value) is Binary and s.own_variables for s in descend(body)):
        return body
    return _visit(Liveness(body).after, body)


def _visit(live_after: dict[Statement, Live], statements: Body) -> Body:
    found: list[Statement] = []
    for statement in statements:
        if isinstance(statement, (Assign, Return)) and isinstance(statement.value, Binary):
            found += _in_place(statement, statement.value, live_after[statement])
        else:
            found.append(statement.map_bodies(partial(_visit, live_after)))
    return tuple(found)


def _in_place(statement: Assign | Return, value: Binary, live: Live) -> Body:
    uses = [node for operand in statement.operands() for node in walk(operand)]
    first: list[Statement] = []

    def spare_start(operation: Binary) -> Var | None:
        start: Expr = operation
        while isinstance(start, Binary):
            start = start.left
        is_spare = isinstance(start, Var) and not start.is_bound and sum(use is start for use in uses) == 1
        return (
            start if isinstance(start, Var) and is_spare and (start not in live or start is statement.defines) else None
        )

    def hoisted(operation: Binary) -> Expr:
        operation = within(operation)
        if local := spare_start(operation):
            first.append(Assign(local, operation, span=statement.span))
        return local or operation

    def within(operation: Binary) -> Binary:
        left, right = operation.left, operation.right
        left = within(left) if isinstance(left, Binary) else left
        return Binary(operation.operator, left, hoisted(right) if isinstance(right, Binary) else right)

    is_a_copy = isinstance(statement, Assign) and spare_start(value) is not statement.target
    result = hoisted(value) if is_a_copy else within(value)
    release(within)
    return (*first, statement if result == value else replace(statement, value=result))
