"""Finds the functions that use an arena's state. The pack holds each of them once for every arena.

function g(): call h()               =>    function g() for each arena: call h()
function h(): #arena<n>.round = 1          function h() for each arena: #arena<n>.round = 1
"""

from mgc.base.diagnostics import Diagnostic, InputError, Span
from mgc.ir.expressions import Cell, Column, Family
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Call, Statement


def assign_families(program: Program) -> None:
    if not program.families:
        return
    first_use: dict[Function, Span | None] = {}
    for component in program.components():
        # In a cycle, a function may learn its family from one that comes after it.
        for function in component * len(component):
            for statement in () if function.for_every_copy else function.statements:
                if function.family and len(program.families) == 1:
                    break
                for family in _families(statement):
                    if function.family not in (None, family):
                        message = f"`{function.title}` uses two kinds of state that each exist several times"
                        raise InputError(Diagnostic(message, statement.span, "Reach one of them through `visit`."))
                    function.family = family
                    inner = first_use.get(statement.function) if isinstance(statement, Call) else None
                    first_use.setdefault(function, inner if _is_authors(inner) else statement.span or inner)
    for entry in program.entries():
        if entry.family:
            name = entry.family.name
            raise InputError(
                Diagnostic(
                    f"this uses the state of one {name}, but `{entry.title}` does not say of which",
                    first_use[entry],
                    f"Use it in a method of the {name}, and reach that through `visit(number, method)`.",
                )
            )
    for function in program.functions():
        if function.family and function.resume_point is not None:
            _copy_scratch_columns(function, function.family)


def _is_authors(span: Span | None) -> bool:
    return span is not None and not span.is_library


def _families(statement: Statement) -> list[Family]:
    if type(statement) is Call:
        touched, callee = statement.own_reads, None if statement.copy else statement.function.family
    else:
        touched, callee = statement.own_reads | statement.own_writes(), None
    found = [callee] if callee else []
    for location in touched:
        if (type(location) is Cell or type(location) is Column) and location.family:
            found.append(location.family)
    return found


def _copy_scratch_columns(task: Function, family: Family) -> None:
    """The players that one arena's task has chosen must outlast a wait, in which another arena chooses its own."""
    for statement in task.statements:
        for location in statement.own_reads:
            if isinstance(location, Column) and location.scratch and not location.family:
                location.family = family
                location.name += f"-{family.mark}"
