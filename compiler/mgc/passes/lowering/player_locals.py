"""Lowers a player's task: what it remembers across a wait moves onto the player, as many run it side by side.

suspend    =>    p[task.0] = n; suspend; n = p[task.0]
x = n            x = n

A run of an async handler keeps them in its record in storage instead.
"""

from mgc.ir.analysis.liveness import Liveness
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import PLAYERS, Cell, Column, Field, Shared, Var
from mgc.ir.functions import Function
from mgc.ir.holes import Hole, Parts, Use
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign, Run, Suspend


def store_locals_on_players(function: Function, namespace: str) -> bool:
    """Whether there were any."""
    owner = function.executor
    if function.frame:
        function.body = _kept_in_frame(function.body, function.frame)
        return True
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
        dropped = () if owner.population == PLAYERS else stored  # An entity may never run it again.
        return (
            *(Assign(field, var, span=statement.span) for var, field in fields),
            *(copy(entry(var), (Hole(Use.READ, var),), statement) for var in stored),
            statement,
            *(copy((Hole(Use.CHANGED, var),), entry(var), statement) for var in stored),
            *(Run.of(("data remove ", *entry(var)), frozenset({Shared.WORLD}), span=statement.span) for var in dropped),
            *(Assign(var, field, span=statement.span) for var, field in fields),
        )

    function.body = rewrite(function.body, keep_across)
    return bool(columns or entries)


def _kept_in_frame(body: Body, frame: Cell) -> Body:
    live_after = Liveness(body).after

    def keep_across(statement: Statement) -> Body:
        if not isinstance(statement, Suspend):
            return (statement,)
        before, after, span = list[Run](), list[Run](), statement.span
        for number, var in enumerate(sorted(live_after[statement], key=lambda var: var.serial)):
            target, source = (Hole(use, frame, f".v{number}") for use in (Use.CHANGED, Use.READ))
            if var.stored:
                before.append(Run.of(("data modify ", target, " set from ", Hole(Use.READ, var)), span=span))
                after.append(Run.of(("data modify ", Hole(Use.CHANGED, var), " set from ", source), span=span))
            else:
                storing = ("store result ", target, " int 1")
                before.append(Run.of(("scoreboard players get ", Hole(Use.SCORE, var)), context=storing, span=span))
                after.append(Run.of(("data get ", source), result=var, span=span))
        return (*before, statement, *after)

    return rewrite(body, keep_across)
