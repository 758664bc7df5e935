"""Guesses how often each statement runs in a tick, so that often run code can be made fast and the rest small.

The tick, the polls and the loops in which tasks wait run again and again. A branch runs less often than the code
around it, and a loop's body more often.
"""

from collections import defaultdict

from mgc.ir.expressions import TRUE
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Body, Call, ForEach, If, Loop, Statement, Suspend

OFTEN, SELDOM, NEVER = 0.25, 0.01, 1e-9
"""Code is made fast from the first frequency up, and made small below the others."""
_BRANCH, _TURNS, _CROWD = 0.3, 2, 4
_POLL, _SLEEP, _EXPORT = 0.25, 0.1, 0.1
_EVENT = 0.02
"""Outside tasks, a library looks for players mostly to find the few who have just done something."""
_LIBRARY = 0.1
"""A game spends its time at its author's waits, and only passes through a library's."""


def of_wait(wait: Suspend) -> float:
    """How often its task goes on from there."""
    if wait.is_authors:
        return 1 if wait.weight else _SLEEP
    return _LIBRARY if wait.weight else 0


def _is_authors(statement: Statement) -> bool:
    return statement.span is not None and not statement.span.is_library


def estimate(program: Program) -> dict[Statement, float]:
    found: dict[Statement, float] = {}
    called: dict[Function, float] = defaultdict(float)
    known = dict.fromkeys((program.tick, *program.tick_parts), 1.0) | dict.fromkeys(program.polls, _POLL)
    for export in program.exports:  # A command block may run the author's on every tick.
        if export.function.span and not export.function.span.is_library:
            called[export.function] = _EXPORT
    _find_wakers(program.tick, program, known, set())

    in_tasks = {function for function in program.functions() if function.resume_point}

    def visit(body: Body, frequency: float, is_poll: bool) -> None:
        for statement in body:
            found[statement] = max(frequency, found.get(statement, 0))
            match statement:
                case Call(function, resumes=False):
                    called[function] = max(called[function], frequency)
                    if not is_poll and frequency:
                        in_tasks.add(function)
                case Loop() if waits := _own_waits(statement.body):
                    visit(statement.body, max(map(of_wait, waits)), is_poll)
                case ForEach(group) if is_poll and group.where != TRUE and not _is_authors(statement):
                    visit(statement.body, frequency * _EVENT, is_poll)
                case Loop() | ForEach():
                    visit(statement.body, frequency * (_TURNS if type(statement) is Loop else _CROWD), is_poll)
                case If():
                    visit(statement.inner, frequency * _BRANCH, is_poll)
                case _ if statement.inner:
                    visit(statement.inner, frequency, is_poll)

    for function in reversed(program.functions()):
        # A call to a task mostly finds it under way, or starts what then waits.
        visit(
            function.body,
            known.get(function, 0 if function.resume_point else called[function]),
            function not in in_tasks,
        )
    return found


def _own_waits(body: Body) -> list[Suspend]:
    """Those that no inner loop holds."""
    inner = (wait for statement in body if type(statement) is not Loop for wait in _own_waits(statement.inner))
    return [*(statement for statement in body if type(statement) is Suspend), *inner]


def _find_wakers(function: Function, program: Program, known: dict[Function, float], seen: set[Function]) -> float:
    """What lies between the tick and a task runs on every tick of a game, however many tests it is behind."""
    seen.add(function)
    most = 0.0
    for call in function.calls:
        callee = call.function
        if call.resumes:
            waits = (wait for wait in callee.statements if type(wait) is Suspend)
            most = max(most, 1 if any(wait.is_authors for wait in waits) else _LIBRARY)
        elif callee in seen:
            most = max(most, known.get(callee, 0))
        elif callee not in program.polls and not callee.resume_point:
            most = max(most, _find_wakers(callee, program, known, seen))
    if most:
        known.setdefault(function, most)
    return most
