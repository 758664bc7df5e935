"""Guesses how often each statement runs in a tick, so that often run code can be made fast and the rest small.

The tick, the polls and the loops in which tasks wait run again and again. A branch runs less often than the code
around it, and a loop's body more often.
"""

from collections import defaultdict

from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import TRUE
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Call, ForEach, If, Loop, Suspend

OFTEN, SELDOM = 0.25, 0.01
"""Code is made fast from the first frequency up, and may be made small below the second."""
IN_BURSTS = 0.005
"""The least for what runs once for each player. However seldom that is, it can make a crowded server's worst tick."""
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

    functions = program.functions()
    in_tasks = {function for function in functions if function.resume_point}
    in_forks = set(filter(None, (program.hooks.recognise, program.hooks.migrate)))
    if program.hooks.migrate:  # Each reload runs it for everyone, and it mostly finds nothing to do.
        called[program.hooks.migrate] = SELDOM / _BRANCH

    pending: list[tuple[Body, float, bool, bool]] = []

    def visit(body: Body, frequency: float, is_in_a_task: bool, is_in_a_fork: bool) -> None:
        for statement in body:
            found[statement] = max(frequency, IN_BURSTS * is_in_a_fork, found.get(statement, 0))
            if type(statement) is Call and not statement.resumes:
                called[statement.function] = max(called[statement.function], frequency)
                if is_in_a_task and frequency:
                    in_tasks.add(statement.function)
                if is_in_a_fork:
                    in_forks.add(statement.function)
            if statement.inner:
                forks = is_in_a_fork or type(statement) is ForEach
                pending.append((statement.inner, _inside(statement, frequency, is_in_a_task), is_in_a_task, forks))

    for function in reversed(functions):
        if function.resume_point:  # A call mostly finds a task under way, or starts what then waits.
            visit(function.body, 0, True, function.executor is not None)
        else:
            visit(function.body, known.get(function, called[function]), function in in_tasks, function in in_forks)
        while pending:
            visit(*pending.pop())
    return found


def _inside(statement: Statement, frequency: float, is_in_a_task: bool) -> float:
    match statement:
        case Loop() if waits := _own_waits(statement.body):
            return max(map(of_wait, waits))
        case Loop():
            return frequency * _TURNS
        case ForEach(group) if not is_in_a_task and group.where != TRUE and not _is_authors(statement):
            return frequency * _EVENT
        case ForEach():
            return frequency * _CROWD
    return frequency * _BRANCH if type(statement) is If else frequency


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
