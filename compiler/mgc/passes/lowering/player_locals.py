"""Lowers a player's task: what it remembers across a wait moves onto the player, as many run it side by side.

suspend    =>    p[task.0] = n; suspend; n = p[task.0]
x = n            x = n
"""

from mgc.ir.analysis.liveness import Liveness
from mgc.ir.expressions import Column, Field, Shared, Var
from mgc.ir.functions import Function
from mgc.ir.holes import Hole, Parts, Use
from mgc.ir.statements import Assign, Body, Run, Statement, Suspend, rewrite


def store_locals_on_players(function: Function, namespace: str) -> bool:
    """Whether there were any."""
    owner = function.executor
    if owner is None or not isinstance(function.resume_point, Field):
        return False
    live_after = Liveness(function.body).after
    prefix = function.resume_point.column.name
    columns: dict[Var, Column] = {}
    entries: dict[Var, int] = {}

    def entry(var: Var) -> Parts:
        """A player has no storage of their own, so a stored value is filed under their id."""
        number = entries.setdefault(var, len(entries))
        return (f'storage {namespace}:mgc scratch."{prefix}.{number}".p', Hole(Use.NUMBER, owner))

    def copy(target: Parts, source: Parts, wait: Suspend) -> Run:
        return Run.of(("data modify ", *target, " set from ", *source), frozenset({Shared.WORLD}), span=wait.span)

    def keep_across(statement: Statement) -> Body:
        if not isinstance(statement, Suspend):
            return (statement,)
        live = sorted(live_after[statement] - {owner}, key=lambda var: var.serial)
        kept, stored = [var for var in live if not var.stored], [var for var in live if var.stored]
        for var in kept:
            columns.setdefault(var, Column(f"{prefix}.{len(columns)}", instance_set=function.instance_set))
        fields = [(var, Field(owner, columns[var])) for var in kept]
        return (
            *(Assign(field, var, span=statement.span) for var, field in fields),
            *(copy(entry(var), (Hole(Use.READ, var),), statement) for var in stored),
            statement,
            *(copy((Hole(Use.CHANGED, var),), entry(var), statement) for var in stored),
            *(Assign(var, field, span=statement.span) for var, field in fields),
        )

    function.body = rewrite(function.body, keep_across)
    return bool(columns or entries)
