"""Lets temporaries that are never needed at the same time share one score."""

from collections import defaultdict
from dataclasses import replace

from mgc.ir.expressions import Var, substitute
from mgc.ir.liveness import Liveness
from mgc.ir.statements import Assign, Body, Call, Function, Run, Statement, descend, rewrite


def reuse_temporaries(function: Function) -> None:
    live_after = Liveness(function.body).after
    conflicts: dict[Var, set[Var]] = defaultdict(set)
    temporaries: dict[Var, None] = {}
    for statement in descend(function.body):
        if defined := statement.defines:
            if not defined.name and defined not in function.parameters:
                temporaries[defined] = None
            # A command's result is cleared before the command reads its holes.
            read = {var for var in statement.own_reads if isinstance(var, Var) and isinstance(statement, Run)}
            for other in live_after[statement] | read:
                conflicts[defined].add(other)
                conflicts[other].add(defined)

    pool: list[Var] = []
    shared: dict[Var, Var] = {}
    for temporary in temporaries:
        taken = {shared.get(other) for other in conflicts[temporary]}
        free = next((score for score in pool if score not in taken and score.population == temporary.population), None)
        if free is None:
            pool.append(free := Var(population=temporary.population))
        shared[temporary] = free

    def renamed(statement: Statement) -> Body:
        statement = statement.map_operands(lambda operand: substitute(operand, lambda var: shared.get(var, var)))
        match statement:
            case Assign(Var() as target) if target in shared:
                statement = replace(statement, target=shared[target])
            case Call() | Run() if statement.result in shared:
                statement = replace(statement, result=shared[statement.result])
        return () if isinstance(statement, Assign) and statement.target == statement.value else (statement,)

    function.body = rewrite(function.body, renamed)
