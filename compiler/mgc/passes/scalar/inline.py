"""Replaces calls to small functions by their bodies.

f: y = call g(x + 1)    =>    f: n = x + 1
g(n): return n * 3               block L1: y = n * 3; exit L1
"""

from collections import Counter, defaultdict
from dataclasses import replace

from mgc.ir.bodies import Body, Label, Statement
from mgc.ir.expressions import Expr, Var, substitution
from mgc.ir.functions import Function
from mgc.ir.holes import Hole, Use
from mgc.ir.program import Program
from mgc.ir.rewriting import moved_to, rewrite
from mgc.ir.statements import Assign, Call, Exit, Labelled, LabelledBlock, Return, Run

_SMALL = 6
_SMALL_IF_CALLED_ONCE = 24
"""Larger functions keep their own file, which keeps the pack readable."""


class Inliner:
    def __init__(self, program: Program) -> None:
        self._exports = {export.function for export in program.exports}
        self._kept = program.tick_parts
        self._callers = Counter(call.function for function in program.functions() for call in function.calls)

    def inline_calls(self, caller: Function) -> None:
        def expand(statement: Statement) -> Body:
            if isinstance(statement, Call) and self._is_worth_inlining(statement, caller):
                return _expanded(statement)
            return (statement,)

        if not caller.for_every_instance and any(self._is_worth_inlining(call, caller) for call in caller.calls):
            caller.body = rewrite(caller.body, expand)

    def _is_worth_inlining(self, call: Call, caller: Function) -> bool:
        callee = call.function
        if call.instance or callee.for_every_instance or callee.kept or callee in self._kept:
            return False
        if callee.recursive or callee.resume_point is not None or callee.snapshots:
            return False
        size = len(callee.statements)
        stays_single = self._callers[callee] == 1 and callee.instance_set is caller.instance_set
        if stays_single and caller in self._exports and callee.title == caller.title:
            return True
        return size <= (_SMALL_IF_CALLED_ONCE if stays_single else _SMALL)


def _expanded(call: Call) -> Body:
    copies: dict[Var, Var] = {}
    labels: dict[Label, Label] = defaultdict(Label)
    end = Label()

    def copy(var: Var) -> Var:
        if var not in copies:
            copies[var] = Var(var.name, var.fixed, var.is_bound, var.bounds, var.population, var.stored)
        return copies[var]

    renamed = substitution(copy)

    def with_target_renamed(hole: Hole) -> Hole:
        return replace(hole, value=renamed(hole.value)) if hole.use is Use.CHANGED else hole

    def clone(original: Statement) -> Body:
        statement = original.map_operands(renamed)
        if type(statement) is Run and statement.writes is not statement.touches:
            statement = replace(statement, holes=tuple(map(with_target_renamed, statement.holes)))
        match statement:
            case Assign() if type(statement.target) is Var:
                return (Assign(copy(statement.target), statement.value, span=statement.span),)
            case Return(value):
                leave = Exit(end, span=statement.span)
                return (Assign(call.result, value, span=statement.span), leave) if call.result and value else (leave,)
            case Exit() | Labelled():
                return (replace(statement, label=labels[statement.label]),)
            case Call() | Run() if statement.result:
                return (replace(statement, result=copy(statement.result)),)
        return (replace(statement) if statement is original else statement,)

    arguments: list[tuple[Var, Expr]] = []
    for parameter, argument in zip(call.function.parameters, call.arguments, strict=True):
        if parameter.is_bound:
            assert isinstance(argument, Var)
            copies[parameter] = argument
        else:
            arguments.append((copy(parameter), argument))
    return (
        *(Assign(parameter, argument, span=call.span) for parameter, argument in arguments),
        LabelledBlock(end, moved_to(call, rewrite(call.function.body, clone)), span=call.span),
    )
