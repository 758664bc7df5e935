"""Reports a function or a handler that the command budget has cut short, in a game whose collections can grow.

The game just drops the remaining commands. So each counts itself in and out, and schedules a look at those counts.
A task needs none of this, as the next tick finds it still running.
"""

from functools import partial

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.unit import Unit
from mgc.frontend.python.prints import is_a_print
from mgc.ir import algebra
from mgc.ir.bodies import Body, Statement, completes
from mgc.ir.expressions import FALSE, INT_MAX, TRUE, Binary, Cell, Operator, Shared
from mgc.ir.functions import Function
from mgc.ir.program import Export, Program
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign, Call, Loop, Return, Run

_CHECK = "mgc/check_for_overruns"
_MESSAGE = "it ran out of commands in one tick and was stopped"


def watch(unit: Unit, program: Program) -> dict[Function, Cell]:
    """Adds the function that looks. It gives what to pass to `count_runs`, once faults have been ended."""
    if not unit.heap.may_take_long:
        return {}
    entries = [*(export.function for export in program.exports), *unit.boundaries]
    watched = [entry for entry in entries if entry.span and not entry.span.is_library and _has_a_loop(entry)]
    counts = {entry: Cell(f"mgc.unfinished.{number}") for number, entry in enumerate(watched)}

    def report(count: Cell, b: Builder) -> None:
        b.emit(Assign(count, FALSE))
        b.fail(TimeoutError, _MESSAGE)

    def check(b: Builder) -> None:
        for entry, count in counts.items():
            b.branch(algebra.within(count, 1, INT_MAX), partial(b.emit, Call(reports[entry])))

    reports = {entry: Function("mgc/overrun", entry.title, entry.span) for entry in counts}
    for entry, function in reports.items():
        unit.boundaries.append(function)
        unit.schedule(function, entry.span, partial(report, counts[entry]))
    if counts:
        program.exports.append(Export(function := Function(_CHECK, "check for overruns", None)))
        unit.schedule(function, None, check)
        unit.compile_pending()
    return counts


def _has_a_loop(entry: Function) -> bool:
    """Those of a `print` do not count, since it may cost only one command while nobody listens."""
    pending, seen = [(entry, statement) for statement in entry.body], {entry}
    for function, statement in pending:
        if type(statement) is Loop and function.resume_point is None:
            return True
        if type(statement) is Call and statement.function not in seen:
            seen.add(statement.function)
            pending += ((statement.function, inner) for inner in statement.function.body)
        elif not is_a_print(statement):
            pending += ((function, inner) for inner in statement.inner)
    return False


def count_runs(unit: Unit, counts: dict[Function, Cell]) -> None:
    for function, count in counts.items():

        def step(operator: Operator, count: Cell = count, function: Function = function) -> Statement:
            return Assign(count, Binary(operator, count, TRUE), span=function.span)

        def leaving(statement: Statement) -> Body:
            return (step("-"), statement) if type(statement) is Return else (statement,)

        line = f"schedule function {unit.game.namespace}:{_CHECK} 1t"
        schedule = Run.of((line,), frozenset({Shared.WORLD}), span=function.span)
        ending = (step("-"),) if completes(function.body) else ()
        function.body = (schedule, step("+"), *rewrite(function.body, leaving), *ending)
