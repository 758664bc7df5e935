"""Drops work whose result nothing uses, such as turning an int into a double.

It is taken out as soon as its function is compiled, so the library functions that only it calls are never compiled.
"""

from collections import defaultdict

from mgc.ir.bodies import Body, Statement, descend
from mgc.ir.expressions import Var
from mgc.ir.statements import Assign

type Pieces = dict[Statement, Statement]
"""For each statement of a piece of optional work: the first statement of that piece."""


def without_unused(body: Body, pieces: Pieces) -> Body:
    """Drops the pieces whose variables nothing else needs, and the assignments that only pass those on."""
    sources: dict[object, list[object]] = defaultdict(list)
    pending: list[object] = []
    statements = descend(body)
    for statement in statements:
        if piece := pieces.get(statement):
            sources[piece] += statement.own_variables
            for written in statement.writes:
                if type(written) is Var:
                    sources[written].append(piece)
        elif type(statement) is Assign and type(statement.target) is Var:
            sources[statement.target] += statement.own_variables
        else:
            pending += statement.own_variables
    needed: set[object] = set()
    while pending:
        if (found := pending.pop()) not in needed:
            needed.add(found)
            pending += sources.get(found, ())
    dropped = {statement for statement in statements if statement in pieces and pieces[statement] not in needed}
    if not dropped:
        return body
    lost = {written for statement in dropped for written in statement.writes if type(written) is Var}
    passing = [s for s in statements if type(s) is Assign and type(s.target) is Var and s.target not in needed]
    while reading := [s for s in passing if s not in dropped and not lost.isdisjoint(s.own_variables)]:
        dropped.update(reading)
        lost.update(filter(None, (statement.defines for statement in reading)))
    return _without(dropped, body)


def _without(dropped: set[Statement], body: Body) -> Body:
    return tuple([s.map_bodies(lambda b: _without(dropped, b)) if s.inner else s for s in body if s not in dropped])
