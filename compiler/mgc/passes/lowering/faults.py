"""Lowers faults to a score and plain jumps. Code that cannot fail is left without a trace of them.

    if y == 0: raise ZeroDivisionError       if y == 0: fault = 257; return
    call g                              =>   call g
    raise after g                            if fault != 0: return        (only if g can fail)

A fault's code holds the number of its error and of its line. It is negative while that line is one of mgc's own, and
the first call on the way out that the author wrote puts its own line in.

An exception's run-time values travel in cells. Where the code is put aside in a local, those are put aside with it.
"""

from dataclasses import replace
from functools import partial
from itertools import groupby, zip_longest

from mgc.base.diagnostics import Diagnostic, InputError, Span
from mgc.ir import algebra
from mgc.ir.bodies import FUNCTION, Body, Label, Statement, descend, escapes_of
from mgc.ir.errors import Error
from mgc.ir.expressions import FALSE, INT_MIN, Cell, Const, Expr, Shared, Var, map_children
from mgc.ir.functions import FAULT, HAS_FAILED, Function
from mgc.ir.holes import Hole, Use
from mgc.ir.program import Program
from mgc.ir.rewriting import rewrite, rewrite_loops
from mgc.ir.statements import (
    Assign,
    Call,
    DescribeFault,
    Exit,
    ForEach,
    If,
    LabelledBlock,
    Loop,
    Raise,
    Return,
    Run,
    SortFault,
)
from mgc.minecraft.nbt import snbt_writer
from mgc.passes.scalar.propagate import fold

_ERRORS = 4096
"""A code is the number of the line times this, plus the number of the error."""
_WORLD = frozenset({Shared.WORLD})


def lower_faults(program: Program) -> None:
    failing: set[Function] = set()
    for component in program.components():
        whole = {function: function.body for function in component}
        # In a cycle, whether one function can fail depends on the others.
        while True:
            known = len(failing)
            for function in component:
                function.body = _reachable(whole[function], failing)
                if any(type(s) is Raise and s.label is FUNCTION for s in function.statements):
                    failing.add(function)
            if len(failing) == known or not any(call.function in whole for f in component for call in f.calls):
                break
    functions = program.functions()
    codes = _Codes([s.error for function in functions for s in function.statements if type(s) is Raise and s.error])
    _keep_values(program)
    for function in functions:
        if any(type(statement) in (Raise, SortFault) for statement in function.statements):
            function.body = codes.lowered(function)
    for function in functions:
        if any(type(statement) is DescribeFault for statement in function.statements):
            function.body = rewrite(function.body, codes.described)


def _keep_values(program: Program) -> None:
    """Another exception may come and go while one is put aside."""
    cells: dict[Function, dict[Cell, None]] = {}
    for component in program.components():
        found: dict[Cell, None] = {}
        for statement in (statement for function in component for statement in function.statements):
            if type(statement) is Raise and statement.error:
                found |= dict.fromkeys(statement.error.values)
            elif type(statement) is Call:
                found |= cells.get(statement.function, {})
        for function in component if found else ():
            cells[function] = found
            function.body = _with_values_put_aside(function.body, list(found))


def _with_values_put_aside(body: Body, cells: list[Cell]) -> Body:
    copies: dict[Var, dict[Cell, Var]] = {}

    def keep(statement: Statement) -> Body:
        match statement:
            case Assign(Var() as code, value) if value is FAULT:
                kept = copies.setdefault(code, {cell: Var(stored=cell.stored) for cell in cells})
                return (statement, *(Assign(copy, cell, span=statement.span) for cell, copy in kept.items()))
            case Assign(target, Var() as code) if target is FAULT:
                return (statement, *(Assign(cell, copy, span=statement.span) for cell, copy in copies[code].items()))
        return (statement,)

    return rewrite(body, keep)


def _reachable(body: Body, failing: set[Function]) -> Body:
    """Without the checks after calls that cannot fail, and without whatever only they lead to."""
    body = _pruned(body, failing)
    statements = descend(body)
    if any(type(s) is Raise and (s.error or s.after) for s in statements):
        return body
    if not any(FAULT in s.own_reads or (type(s) is Assign and s.target is FAULT) for s in statements):
        return body
    return _pruned(rewrite(body, _without_a_fault), failing)


def _pruned(body: Body, failing: set[Function]) -> Body:
    kept: list[Statement] = []
    for statement in body:
        if type(statement) is Raise and statement.after and statement.after not in failing:
            continue
        if type(statement) is Assign or type(statement) is Run:
            kept.append(statement)
            continue
        if statement.inner:
            statement = statement.map_bodies(partial(_pruned, failing=failing))
        is_needless = type(statement) is LabelledBlock and statement.label not in escapes_of(statement.body)
        kept += statement.inner if is_needless else (statement,)
        if not statement.completes:
            break
    return tuple(kept)


def _zeroed(expr: Expr) -> Expr:
    return FALSE if expr is FAULT else map_children(expr, _zeroed)


def _without_a_fault(statement: Statement) -> Body:
    if type(statement) is Assign and statement.target is FAULT:
        return ()
    if FAULT in statement.own_reads:
        statement = statement.map_operands(lambda operand: fold(_zeroed(operand), {}))
        if type(statement) is If and type(statement.condition) is Const:
            return statement.then if statement.condition.value else statement.otherwise
    return (statement,)


def _without_last_checks(body: Body) -> Body:
    """A function that returns straight after a call passes a fault on without looking."""
    kept = []
    for statement, following in zip_longest(body, body[1:]):
        is_a_check = type(statement) is Raise and statement.after and statement.label is FUNCTION
        if not (is_a_check and type(following) is Return and not _puts_its_line_in(statement)):
            kept.append(statement.map_bodies(_without_last_checks))
    return tuple(kept)


def _stopped_by_the_fault(loop: Loop | ForEach) -> Body:
    """The game cannot stop a loop over players. The fault's own score skips the turns that are left."""
    ways_out = {s.label for s in descend(loop.body) if type(s) is Raise} & loop.escapes
    if type(loop) is not ForEach or len(ways_out) != 1:
        return (loop,)
    way_out, turn, span = ways_out.pop(), Label(), loop.span
    ending = rewrite(loop.body, lambda s: (replace(s, label=turn) if type(s) is Raise and s.label is way_out else s,))
    body: Body = (LabelledBlock(turn, ending, span=span),)
    body = body if loop.limit == 1 else (If(algebra.negate(HAS_FAILED), body, span=span),)
    return (loop.with_body(body), If(HAS_FAILED, (Raise(way_out, span=span),), span=span))


def _puts_its_line_in(fault: Statement) -> bool:
    return type(fault) is Raise and bool(fault.line and fault.after and fault.after.is_library)


class _Codes:
    def __init__(self, errors: list[Error]) -> None:
        # A class then stands beside its subclasses, so that one range tests for them all.
        ordered = sorted(dict.fromkeys(errors), key=lambda error: [base.__name__ for base in error.kind.__mro__[::-1]])
        if len(ordered) >= _ERRORS:
            message = f"the game raises more than {_ERRORS - 1} different exceptions"
            raise InputError(Diagnostic(message, None, "Put what differs between their messages in a variable."))
        self._errors = {error: number for number, error in enumerate(ordered, 1)}
        self._lines: dict[str, int] = {}

    def _line(self, line: Span | None) -> int:
        return self._lines.setdefault(str(line or "mgc"), len(self._lines) + 1) * _ERRORS

    def lowered(self, function: Function) -> Body:
        def leave(fault: Raise) -> Statement:
            if fault.label is not FUNCTION:
                return Exit(fault.label, span=fault.span)
            return Return(FALSE if function.returns_value else None, span=fault.span)

        def lower(fault: Statement) -> Body:
            if type(fault) is SortFault:
                return self._sorted(fault)
            if type(fault) is not Raise:
                return (fault,)
            if fault.error:
                if fault.first:
                    line = algebra.binary("*", algebra.binary("//", fault.first, Const(_ERRORS)), Const(_ERRORS))
                else:
                    line = Const(self._line(fault.line) if fault.line else -self._line(fault.span))
                code = algebra.binary("+", line, Const(self._errors[fault.error]))
                return (Assign(FAULT, code, span=fault.span), leave(fault))
            if fault.after is None:
                return (leave(fault),)
            locating: Body = ()
            if _puts_its_line_in(fault):
                located = algebra.binary("+", algebra.binary("%", FAULT, Const(_ERRORS)), Const(self._line(fault.line)))
                is_mgcs = algebra.within(FAULT, INT_MIN, -1)
                locating = (If(is_mgcs, (Assign(FAULT, located, span=fault.span),), span=fault.span),)
            return (If(HAS_FAILED, (*locating, leave(fault)), span=fault.span),)

        return rewrite(rewrite_loops(_without_last_checks(function.body), _stopped_by_the_fault), lower)

    def _sorted(self, test: SortFault) -> Body:
        runs = [list(run) for is_wanted, run in groupby(self._errors, test.accepts) if is_wanted]
        if sum(map(len, runs)) == len(self._errors):
            return (Assign(test.result, algebra.nonzero(test.code), span=test.span),)
        number = Var()
        ranges = (algebra.within(number, self._errors[run[0]], self._errors[run[-1]]) for run in runs)
        return (
            Assign(number, algebra.binary("%", test.code, Const(_ERRORS)), span=test.span),
            Assign(test.result, algebra.either(ranges), span=test.span),
        )

    def _spelling(self, statement: DescribeFault) -> Body:
        """The cells hold a message only for the fault that is under way, and not for one that it has replaced."""
        number, is_under_way = algebra.binary("%", FAULT, Const(_ERRORS)), algebra.compare("==", FAULT, statement.code)
        copies = tuple(
            If(
                algebra.within(number, code, code),
                (
                    Run.of(
                        (f"data modify {statement.address}.message set from ", Hole(Use.READ, error.spelled)), _WORLD
                    ),
                ),
            )
            for error, code in self._errors.items()
            if error.spelled
        )
        return (If(is_under_way, copies, span=statement.span),) if copies else ()

    def described(self, statement: Statement) -> Body:
        if type(statement) is not DescribeFault:
            return (statement,)
        errors = {number: {"error": one.kind.__name__, "message": one.message} for one, number in self._errors.items()}
        lines = {number: {"place": line} for line, number in self._lines.items()}
        error, line = (algebra.binary(operator, statement.code, Const(_ERRORS)) for operator in ("%", "//"))
        line = algebra.binary("max", line, algebra.binary("*", line, Const(-1)))
        tables = (("errors", errors, error), ("places", lines, line))
        lookups = (
            Call(_table(name, entries, statement.address), (key,), span=statement.span) for name, entries, key in tables
        )
        return (*lookups, *self._spelling(statement))


def _table(name: str, entries: dict[int, dict[str, str]], address: str) -> Function:
    key = Var("number", fixed=True)

    def lookup(number: int) -> Statement:
        merge = f"data modify {address} merge value {snbt_writer.write(entries[number])}"
        return If(algebra.within(key, number, number), (Run.of((merge,), _WORLD),))

    return Function(f"mgc/fault/{name}", f"the {name} of faults", None, (key,), tuple(map(lookup, entries)), kept=True)
