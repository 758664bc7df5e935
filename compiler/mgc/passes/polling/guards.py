"""Moves a function's only test or search into its callers, which then mostly call nothing.

f: call g()                   =>    f: if x >= 1: call g/body()
g: if x >= 1: y = 1; z = 2          g/body: y = 1; z = 2
"""

from dataclasses import replace

from mgc.ir.analysis.clauses import fits_a_selector, fits_one_line
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import Var
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.rewriting import moved_to, rewrite
from mgc.ir.statements import Call, ForEach, If


def lift_guards(program: Program) -> None:
    guards: dict[Function, Statement] = {}

    def lifted(statement: Statement) -> Body:
        if isinstance(statement, Call) and statement.instance is None and statement.function in guards:
            guard = replace(guards[statement.function]).map_bodies(lambda body: tuple(map(replace, body)))
            return moved_to(statement, (guard,))
        return (statement,)

    kept = {*program.entries(), *program.tick_parts}
    for function in program.functions():
        if not function.for_every_instance and any(call.function in guards for call in function.calls):
            function.body = rewrite(function.body, lifted)
        if function not in kept and (guard := _split(function)):
            guards[function], function.body = guard, (guard,)


def _split(function: Function) -> Statement | None:
    """The function's one statement, with its body moved into a function of its own."""
    is_plain = not (function.parameters or function.recursive or function.for_every_instance or function.resume_point)
    parameters: tuple[Var, ...]
    match function.body if is_plain else ():
        case (ForEach(group, (_, _, *_) as body) as guard,) if fits_a_selector(group.where, group.player):
            parameters = (group.player,)
        case (If(condition, (_, _, *_) as body, ()) as guard,) if fits_one_line(condition):
            parameters = ()
        case _:
            return None
    if guard.escapes:
        return None
    inner = replace(function, path=f"{function.path}/body", parameters=parameters, body=body)
    return guard.map_bodies(lambda old: old and (Call(inner, parameters, span=guard.span),))
