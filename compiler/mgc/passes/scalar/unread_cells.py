"""Removes what the compiler keeps up to date for code that the game turns out not to have.

changes = changes + 1
data modify xs append …      =>      data modify xs append …      (if no loop reads `changes`)
"""

from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import Cell, Location
from mgc.ir.program import Program
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Assign


def remove_unread_cells(program: Program) -> None:
    functions = program.functions()
    updates = [(f, s) for f in functions for s in f.statements if type(s) is Assign and _internal_target(s)]
    if not updates:
        return
    read: set[Location] = set()
    for statement in (s for function in functions for s in function.statements if not _internal_target(s)):
        read |= statement.own_reads
    known = 0
    while known < len(read):
        known = len(read)
        read.update(*(update.own_reads for _, update in updates if _internal_target(update) in read))

    def kept(statement: Statement) -> Body:
        target = _internal_target(statement)
        return () if target and target not in read else (statement,)

    for function in dict.fromkeys(function for function, update in updates if not kept(update)):
        function.body = rewrite(function.body, kept)


def _internal_target(statement: Statement) -> Cell | None:
    if type(statement) is Assign and type(statement.target) is Cell and statement.target.internal:
        return statement.target
    return None
