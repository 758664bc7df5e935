"""Lets temporaries that are never needed at the same time share one score.

%1 = x + 1; y = %1 * %1    =>    %1 = x + 1; y = %1 * %1
%2 = x + 2; z = %2 * %2          %1 = x + 2; z = %1 * %1
"""

from collections import defaultdict
from dataclasses import replace

from mgc.ir.analysis.liveness import Liveness
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import Var, substitution
from mgc.ir.functions import Function
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign, Call, Run


def reuse_temporaries(function: Function) -> None:
    if not any((defined := statement.defines) and not defined.name for statement in function.statements):
        return
    live_after = Liveness(function.body).after
    conflicts: dict[Var, set[Var]] = defaultdict(set)
    temporaries: dict[Var, None] = {}
    for statement in function.statements:
        if defined := statement.defines:
            if not (defined.name or defined.stored) and defined not in function.parameters:
                temporaries[defined] = None
            # A command's result is cleared before the command reads its holes.
            read = statement.own_variables if isinstance(statement, Run) else ()
            conflicts[defined].update(live := live_after[statement].union(read))
            for other in live:
                conflicts[other].add(defined)

    pool: list[Var] = []
    shared: dict[Var, Var] = {}
    for temporary in temporaries:
        taken = {shared.get(other) for other in conflicts[temporary]}
        free = next((score for score in pool if score not in taken and score.population == temporary.population), None)
        if free is None:
            pool.append(free := Var(population=temporary.population))
        shared[temporary] = free

    in_shared_scores = substitution(lambda var: shared.get(var, var))

    def renamed(statement: Statement) -> Body:
        if statement.defines not in shared and shared.keys().isdisjoint(statement.own_variables):
            return (statement,)
        statement = statement.map_operands(in_shared_scores)
        match statement:
            case Assign(Var() as target, value) if target in shared:
                statement = Assign(shared[target], value, span=statement.span)
            case Call() | Run() if statement.result in shared:
                statement = replace(statement, result=shared[statement.result])
        return () if isinstance(statement, Assign) and statement.target == statement.value else (statement,)

    function.body = rewrite(function.body, renamed)
