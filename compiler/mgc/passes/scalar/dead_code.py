"""Removes assignments that nothing reads, and the branches and player loops that this leaves empty.

a = n + 1
b = call g()    =>    call g()
return n              return n
"""

from dataclasses import replace
from functools import partial

from mgc.ir.analysis.liveness import Live, Liveness
from mgc.ir.bodies import Body, Compound, Statement
from mgc.ir.expressions import Var
from mgc.ir.statements import Assign, Call, Loop, Run


def remove_dead_code(body: Body) -> Body:
    return _sweep(Liveness(body, ignore_dead=True).after, body)


def _sweep(live_after: dict[Statement, Live], statements: Body) -> Body:
    if not statements:
        return statements
    kept: list[Statement] = []
    for statement in statements:
        if type(statement) is Assign:
            if type(statement.target) is Var and statement.target not in live_after[statement]:
                continue
        elif type(statement) is Run and _only_fills_dead_locals(statement, live_after[statement]):
            continue
        elif type(statement) is Run or type(statement) is Call:
            if statement.result and statement.result not in live_after[statement]:
                statement = replace(statement, result=None)
        elif isinstance(statement, Compound):
            statement = statement.map_bodies(partial(_sweep, live_after))
            if not statement.inner and type(statement) is not Loop:
                continue
        kept.append(statement)
    return tuple(kept)


def _only_fills_dead_locals(run: Run, live: Live) -> bool:
    """A command that writes nothing at all is there to show something."""
    written = run.writes
    return bool(written) and all(type(location) is Var and location not in live for location in written)
