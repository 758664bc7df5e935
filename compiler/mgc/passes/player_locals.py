"""Lowers a player's task: what it remembers across a wait moves onto the player, as many run it side by side."""

from mgc.ir.expressions import Column, Field, Var
from mgc.ir.functions import Function
from mgc.ir.liveness import Liveness
from mgc.ir.statements import Assign, Body, Statement, Suspend, rewrite


def store_locals_on_players(function: Function) -> bool:
    """Whether there were any."""
    owner = function.executor
    if owner is None or not isinstance(function.resume_point, Field):
        return False
    live_after = Liveness(function.body).after
    prefix = function.resume_point.column.name
    columns: dict[Var, Column] = {}

    def keep_across(statement: Statement) -> Body:
        if not isinstance(statement, Suspend):
            return (statement,)
        kept = sorted(live_after[statement] - {owner}, key=lambda var: var.serial)
        for var in kept:
            columns.setdefault(var, Column(f"{prefix}.{len(columns)}", family=function.family))
        fields = [(var, Field(owner, columns[var])) for var in kept]
        return (
            *(Assign(field, var, span=statement.span) for var, field in fields),
            statement,
            *(Assign(var, field, span=statement.span) for var, field in fields),
        )

    function.body = rewrite(function.body, keep_across)
    return bool(columns)
