"""Removes assignments that nothing reads, and the branches and player loops that this leaves empty."""

from dataclasses import replace

from mgc.ir.expressions import Var
from mgc.ir.liveness import Liveness
from mgc.ir.statements import Assign, Block, Body, Call, ForEach, If, Run, Statement


def remove_dead_code(body: Body) -> Body:
    live_after = Liveness(body, ignore_dead=True).after

    def sweep(statements: Body) -> Body:
        kept: list[Statement] = []
        for statement in statements:
            match statement:
                case Assign(Var() as target) if target not in live_after[statement]:
                    continue
                case Run(result=Var() as result) if not statement.touches and result not in live_after[statement]:
                    continue
                case Call() | Run() if statement.result and statement.result not in live_after[statement]:
                    statement = replace(statement, result=None)
            statement = statement.map_bodies(sweep)
            if not isinstance(statement, If | Block | ForEach) or any(statement.bodies()):
                kept.append(statement)
        return tuple(kept)

    return sweep(body)
