"""Finds the functions that use an arena's state. Each of them runs for one arena at a time, which its caller names.

function g(): call h()               =>    function g() for each arena: call h()
function h(): #arena<n>.round = 1          function h() for each arena: #arena<n>.round = 1
"""

from mgc.base.diagnostics import Diagnostic, InputError, Span
from mgc.ir.bodies import Statement
from mgc.ir.expressions import Cell, Column, InstanceSet
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Call


def assign_instances(program: Program) -> None:
    if not program.instance_sets:
        return
    first_use: dict[Function, Span | None] = {}
    for component in program.components():
        # In a cycle, a function may learn its instances from one that comes after it.
        for function in component * len(component):
            for statement in () if function.for_every_instance else function.statements:
                if function.instance_set and len(program.instance_sets) == 1:
                    break
                for instance_set in _instance_sets(statement):
                    if function.instance_set not in (None, instance_set):
                        message = f"`{function.title}` uses two kinds of state that each exist several times"
                        raise InputError(Diagnostic(message, statement.span, "Reach one of them through `visit`."))
                    function.instance_set = instance_set
                    inner = first_use.get(statement.function) if isinstance(statement, Call) else None
                    first_use.setdefault(function, inner if _is_authors(inner) else statement.span or inner)
    for entry in program.entries():
        if entry.instance_set:
            name = entry.instance_set.name
            raise InputError(
                Diagnostic(
                    f"this uses the state of one {name}, but `{entry.title}` does not say of which",
                    first_use[entry],
                    f"Use it in a method of the {name}, or go by a player's {name}, as in `Match.of(player).timer`.",
                )
            )
    for function in program.functions():
        if function.instance_set and function.resume_point is not None:
            _separate_scratch_columns(function, function.instance_set)


def _is_authors(span: Span | None) -> bool:
    return span is not None and not span.is_library


def _instance_sets(statement: Statement) -> list[InstanceSet]:
    if type(statement) is Call:
        touched, callee = statement.own_reads, None if statement.instance else statement.function.instance_set
    else:
        touched, callee = statement.own_reads | statement.own_writes(), None
    found = [callee] if callee else []
    for location in touched:
        if (type(location) is Cell or type(location) is Column) and location.instance_set:
            found.append(location.instance_set)
    return found


def _separate_scratch_columns(task: Function, instance_set: InstanceSet) -> None:
    """The players that one arena's task has chosen must outlast a wait, in which another arena chooses its own."""
    for statement in task.statements:
        for location in statement.own_reads:
            if isinstance(location, Column) and location.scratch and not location.instance_set:
                location.instance_set = instance_set
                location.name += f"-{instance_set.mark}"
