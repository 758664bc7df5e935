"""Keeps one of several functions that do the same."""

from collections.abc import Hashable
from dataclasses import fields, is_dataclass, replace

from mgc.ir.expressions import Cell, Column, Var
from mgc.ir.program import Program, calls
from mgc.ir.statements import FUNCTION, Body, Call, Function, Hole, Label, Run, Statement, Use, descend, rewrite

_PASTED = (Use.NUMBER, Use.DECIMAL, Use.PASTED)


def merge_equal_functions(program: Program) -> None:
    own_names = {*program.entries(), *program.tick_parts}
    first: dict[Hashable, Function] = {}
    stand_ins: dict[Function, Function] = {}

    def redirected(statement: Statement) -> Body:
        if isinstance(statement, Call) and statement.function in stand_ins:
            return (replace(statement, function=stand_ins[statement.function]),)
        return (statement,)

    for function in program.functions():
        if any(call.function in stand_ins for call in calls(function)):
            function.body = rewrite(function.body, redirected)
        is_plain = function.resume_point is None and not (function.recursive or function.snapshots)
        if is_plain and function not in own_names and not _has_macros(function):
            kind = (function.family, function.for_every_copy, function.returns_value)
            stand_in = first.setdefault((kind, _shape((function.parameters, function.body), {})), function)
            if stand_in is not function:
                stand_ins[function] = stand_in


def _has_macros(function: Function) -> bool:
    """Each keeps a cache of its own, which two callers would have to share."""
    parts = (part for s in descend(function.body) if isinstance(s, Run) for part in s.command + s.context)
    return any(isinstance(part, Hole) and part.use in _PASTED for part in parts)


def _shape(node: object, numbers: dict[object, int]) -> Hashable:
    """Equal for code that differs only in its locals, labels and source lines."""
    if isinstance(node, Var):
        return (numbers.setdefault(node, len(numbers)), node.in_hand, node.population, node.bounds)
    if isinstance(node, Label) and node is not FUNCTION:
        return numbers.setdefault(node, len(numbers))
    if isinstance(node, tuple):
        return tuple(_shape(item, numbers) for item in node)
    if is_dataclass(node) and not isinstance(node, Cell | Column | Function):
        return (
            type(node).__name__,
            *(_shape(getattr(node, f.name), numbers) for f in fields(node) if f.name != "span"),
        )
    return node
