"""Computes a value where it is used, when it is used once. That saves the copy through a variable.

%1 = n + 1    =>    x = (n + 1) * 3
x = %1 * 3
"""

from dataclasses import replace
from functools import partial
from itertools import islice

from mgc.ir.analysis.liveness import Live, Liveness
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import FALSE, Expr, Matching, Var, disturbs, substitution, walk
from mgc.ir.statements import Assign, Call, Run

_LOOK_AHEAD = 8
_LARGEST_USER = 64
"""Nodes. Without a limit, a long run of assignments becomes one expression, which each step walks again."""


def substitute_forward(body: Body) -> Body:
    return _substitute_in(Liveness(body), body)


def _substitute_in(liveness: Liveness, statements: Body) -> Body:
    if len(statements) < 2:
        has_bodies = statements and statements[0].inner
        return (statements[0].map_bodies(partial(_substitute_in, liveness)),) if has_bodies else statements
    # Built back to front, so that a chain of temporaries collapses in one go.
    following: list[tuple[Statement, Live]] = []
    for statement in reversed(statements):
        live = liveness.after[statement]
        for label in statement.escapes:
            live = live.union(liveness.at_label.get(label, ()))
        if type(statement) is Assign and _sink(statement, following):
            continue
        if isinstance(statement, (Call, Run)) and following and (direct := _retarget(statement, *following[-1])):
            statement, live = direct, following.pop()[1]
        following.append(
            (statement.map_bodies(partial(_substitute_in, liveness)) if statement.inner else statement, live)
        )
    return tuple([statement for statement, _ in reversed(following)])


def _sink(definition: Assign, following: list[tuple[Statement, Live]]) -> bool:
    variable = definition.defines
    if variable is None:
        return False
    for index in range(len(following) - 1, max(len(following) - _LOOK_AHEAD, 0) - 1, -1):
        statement, live = following[index]
        if variable in statement.own_variables:
            substituted = _substituted(definition, variable, statement, live)
            if substituted:
                following[index] = (substituted, live)
                # What the value is computed from is now needed across the statements that it moved past.
                needed = definition.own_variables
                following[index + 1 :] = [(passed, after | needed) for passed, after in following[index + 1 :]]
            return substituted is not None
        if statement.escapes or variable in statement.reads:
            return False
        if variable in statement.writes or disturbs(statement.writes, definition.own_reads):
            return False
    return False


def _substituted(definition: Assign, variable: Var, user: Statement, live: Live) -> Statement | None:
    if (variable in live and user.defines is not variable) or any(variable in inner.reads for inner in user.inner):
        return None
    nodes = list(islice((node for operand in user.operands() for node in walk(operand)), _LARGEST_USER + 1))
    if len(nodes) > _LARGEST_USER or sum(node is variable for node in nodes) != 1:
        return None
    if any(isinstance(node, Matching) and any(inner is variable for inner in walk(node)) for node in nodes):
        return None  # It would be computed once per player.

    def filled(value: Expr) -> Statement:
        return user.map_operands(substitution(lambda var: value if var is variable else var))

    needs_a_variable = variable in filled(FALSE).own_reads
    if needs_a_variable and (not isinstance(definition.value, Var) or variable in filled(definition.value).own_reads):
        return None
    return filled(definition.value)


def _retarget(producer: Call | Run, follower: Statement, live: Live) -> Statement | None:
    if type(follower) is not Assign or follower.value is not producer.result or producer.result in live:
        return None
    target = follower.defines
    return (
        None if not target or (type(producer) is Run and target in producer.reads) else replace(producer, result=target)
    )
