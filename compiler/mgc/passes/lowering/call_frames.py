"""Lowers recursion. Each local has one score, so a call that may re-enter its caller saves those still needed.

x = call f(n - 1)    =>    x = call f(n - 1) saving n
return x * n               return x * n
"""

from dataclasses import replace

from mgc.base.diagnostics import Diagnostic, InputError
from mgc.ir.analysis.liveness import Liveness
from mgc.ir.bodies import Body, Statement, read_by
from mgc.ir.expressions import Var, substitute
from mgc.ir.functions import Function
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign, Call, ForEach


def save_frames(function: Function, cycle: list[Function]) -> None:
    if function.snapshots:
        raise InputError(
            Diagnostic(
                f"`{function.title}` can call itself, which would overwrite what is chosen or looped over here",
                function.snapshots[0],
                "Move the choice and its use into a function that does not lead back to this one.",
            )
        )
    function.body = _hold_by_id(function.body, function.executor)
    live_after = Liveness(function.body).after

    def saving(statement: Statement) -> Body:
        if not isinstance(statement, Call) or statement.function not in cycle:
            return (statement,)
        needed = (var for var in live_after[statement] if not var.is_bound and var is not statement.result)
        return (replace(statement, saves=tuple(sorted(needed, key=lambda var: var.serial))),)

    function.body = rewrite(function.body, saving)


def _hold_by_id(body: Body, executor: Var | None) -> Body:
    """Inside a player loop, the outer player would be found by a tag, which cannot go on the stack. An id can."""
    rewritten: list[Statement] = []
    for statement in body:
        if isinstance(statement, ForEach):
            if executor in read_by(statement.body):
                assert executor is not None
                held = Var(executor.name, population=executor.population)
                rewritten.append(Assign(held, executor, span=statement.span))
                statement = replace(statement, body=_renamed(statement.body, executor, held))
            rewritten.append(replace(statement, body=_hold_by_id(statement.body, statement.group.player)))
        else:
            rewritten.append(statement.map_bodies(lambda inner: _hold_by_id(inner, executor)))
    return tuple(rewritten)


def _renamed(body: Body, old: Var, new: Var) -> Body:
    return rewrite(body, lambda s: (s.map_operands(lambda e: substitute(e, lambda var: new if var is old else var)),))
