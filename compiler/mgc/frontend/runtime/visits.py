"""Makes a function of each block that runs in the arena that a reference leads to, since only a call can choose one.

visit number: n = #arena<n>.round + k      =>      call f(k) in arena number; n = #mgc.visit.0
                                                   f(k): n = #arena<n>.round + k; #mgc.visit.0 = n
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mgc.frontend.model.references import Visit
from mgc.frontend.model.unit import Unit
from mgc.ir import algebra
from mgc.ir.bodies import FUNCTION, Body, Label, Statement, descend
from mgc.ir.expressions import CALLER, Cell, Column, Const, Expr, Var, substitution
from mgc.ir.functions import Function
from mgc.ir.holes import Use
from mgc.ir.program import Program
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign, Call, Exit, If, LabelledBlock, Raise, Return, Run, SortFault
from mgc.lang.storage import Stored


def separate_visits(unit: Unit, program: Program) -> None:
    pending = list(program.functions()) if program.instance_sets else []
    for function in pending:
        while visit := next(filter(_is_a_visit, function.statements), None):
            assert isinstance(visit, LabelledBlock)
            if _needs_an_arena(visit.body):
                callee, call = _Separation(unit, function, visit).apply()
                pending.append(callee)
            else:
                call = visit.body
            function.body = rewrite(function.body, partial(_replaced, visit, call))


def _is_a_visit(statement: Statement) -> bool:
    return type(statement) is LabelledBlock and type(statement.label) is Visit


def _replaced(old: Statement, new: Body, statement: Statement) -> Body:
    return new if statement is old else (statement,)


def _needs_an_arena(body: Body) -> bool:
    return any(
        type(statement) is Call
        or any(
            isinstance(at, (Cell, Column)) and at.instance_set for at in statement.own_reads | statement.own_writes()
        )
        for statement in descend(body)
    )


def _read(statements: list[Statement]) -> set[Var]:
    callers = {statement.caller for statement in statements if type(statement) is Call and statement.caller}
    numbers = {s.label.number for s in statements if type(s) is LabelledBlock and type(s.label) is Visit}
    return callers.union(numbers, *(statement.own_variables for statement in statements)) - {CALLER}


def _written(statements: list[Statement]) -> set[Var]:
    return {place for statement in statements for place in statement.own_writes() if type(place) is Var}


def _in_order(variables: set[Var]) -> list[Var]:
    return sorted(variables, key=lambda var: var.serial)


class _Separation:
    def __init__(self, unit: Unit, caller: Function, visit: LabelledBlock) -> None:
        self._unit, self._caller, self._visit = unit, caller, visit
        self._ways_out: list[tuple[Label, Statement]] = []
        """For each jump out of the block: where it now leads, and what the caller does for it."""
        self._labels: dict[tuple[type, Label], Label] = {}

    def apply(self) -> tuple[Function, Body]:
        caller, visit, span = self._caller, self._visit, self._visit.span
        assert isinstance(visit.label, Visit)
        own = set(descend((visit,)))
        body = rewrite(visit.body, self._kept_inside)
        inside = descend(body)
        outside = [*(s for s in caller.statements if s not in own), *(jump for _, jump in self._ways_out)]
        known = {*caller.parameters, *_written(outside)}
        taken = _written(inside) & (_read(outside) | (_read(inside) & known))
        given = _in_order((_read(inside) | taken) & known)
        way_out, end = Var(), Label()
        leaving = [way_out, *_in_order(taken)]
        results = {var: self._cell(position, var) for position, var in enumerate(leaving)}

        for code, (label, _) in enumerate(self._ways_out, 1):
            left = LabelledBlock(label, (*body, Exit(end, span=span)), span=span)
            body = (left, Assign(way_out, Const(code), span=span))
        body = (
            Assign(way_out, Const(0), span=span),
            LabelledBlock(end, body, span=span),
            *(Assign(cell, var, span=span) for var, cell in results.items()),
            *self._for_each_way_out(way_out, lambda jump: (Raise(FUNCTION, span=span),) * (type(jump) is Raise)),
        )
        names = {
            var: replace(var, serial=Var().serial) for var in _in_order({*_read(inside), *_written(inside), *leaving})
        }
        # Only one player can be the executor. The others are passed by id.
        names |= {var: Var(var.name, population=var.population) for var in [v for v in given if v.is_bound][:-1]}
        parameters, body = tuple(names[var] for var in given), rewrite(body, partial(_renamed, names))
        callee = Function(f"{caller.path}/visit", caller.title, caller.span, parameters, body)
        callee.is_library, callee.is_inline = caller.is_library, caller.is_inline
        return callee, (
            Call(callee, tuple(given), instance=visit.label.number, span=span),
            *(Assign(var, cell, span=span) for var, cell in results.items()),
            *self._for_each_way_out(
                way_out, lambda jump: (replace(jump, after=callee) if type(jump) is Raise else jump,)
            ),
        )

    def _cell(self, position: int, var: Var) -> Cell:
        if var.stored:
            return self._unit.stored_cell(Stored(f"scratch.visit{position}"))
        return self._unit.result_cells.setdefault(-1 - position, Cell(f"mgc.visit.{position}", internal=True))

    def _for_each_way_out(self, way_out: Var, action: Callable[[Statement], Body]) -> Body:
        actions = ((code, action(jump)) for code, (_, jump) in enumerate(self._ways_out, 1))
        return tuple(If(algebra.within(way_out, n, n), then, span=self._visit.span) for n, then in actions if then)

    def _kept_inside(self, statement: Statement) -> Body:
        span = statement.span
        if type(statement) is Return:
            held: Expr | None = statement.value and Var()
            self._ways_out.append((label := Label(), Return(held, statement.failed, span=span)))
            kept = (Assign(held, statement.value, span=span),) if isinstance(held, Var) and statement.value else ()
            return (*kept, Exit(label, span=span))
        if isinstance(statement, (Exit, Raise)) and statement.label in self._visit.escapes:
            if (key := (type(statement), statement.label)) not in self._labels:
                self._labels[key] = Label()
                self._ways_out.append((self._labels[key], type(statement)(statement.label, span=span)))
            return (replace(statement, label=self._labels[key]),)
        return (statement,)


def _renamed(names: dict[Var, Var], statement: Statement) -> Body:
    rename = substitution(lambda var: names.get(var, var))
    statement = statement.map_operands(rename)
    if type(statement) is Run:
        holes = (
            replace(hole, value=rename(hole.value)) if hole.use is Use.CHANGED else hole for hole in statement.holes
        )
        statement = replace(statement, holes=tuple(holes))
    match statement:
        case Assign(Var() as target):
            statement = replace(statement, target=names[target])
        case LabelledBlock(Visit() as inner):
            inner.number = names[inner.number]
        case Raise() if statement.first:
            statement = replace(statement, first=rename(statement.first))
        case Call() | Run() | SortFault() if statement.result:
            statement = replace(statement, result=names[statement.result])
    if type(statement) is Call and statement.caller in names:
        statement = replace(statement, caller=names[statement.caller])
    return (statement,)
