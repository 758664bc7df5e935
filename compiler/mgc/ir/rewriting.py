"""Makes a new body from an old one, statement by statement."""

from collections.abc import Callable
from functools import partial

from mgc.ir.bodies import (
    Body,
    Statement,
)
from mgc.ir.statements import ForEach, If, Loop


def rewrite(body: Body, change: Callable[[Statement], Body]) -> Body:
    """Replaces each statement, innermost first."""
    found: list[Statement] = []
    for statement in body:
        if type(statement) is If:
            otherwise = statement.otherwise
            statement = statement.with_bodies(rewrite(statement.then, change), otherwise and rewrite(otherwise, change))
        elif statement.inner:
            statement = statement.map_bodies(partial(rewrite, change=change))
        found += change(statement)
    return tuple(found)


def moved_to(call: Statement, body: Body) -> Body:
    """The callee's statements in place of a call. An inline library's now count for the line of that call."""
    if call.span is None:
        return body
    return rewrite(body, lambda one: (one.at(call.span) if one.span is None or one.span.is_inline else one,))


def rewrite_loops(body: Body, change: Callable[[Loop | ForEach], Body]) -> Body:
    """Replaces each loop, innermost first, and looks nowhere else."""
    if not any(statement.has_loops for statement in body):
        return body
    found: list[Statement] = []
    for statement in body:
        if statement.has_loops:
            statement = statement.map_bodies(partial(rewrite_loops, change=change))
            found += change(statement) if isinstance(statement, (Loop, ForEach)) else (statement,)
        else:
            found.append(statement)
    return tuple(found)
