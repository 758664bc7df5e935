"""Keeps one of several functions that do the same.

f: call g(1); call h(2)    =>    f: call g(1); call g(2)
g(a): x = a + 1                  g(a): x = a + 1
h(b): x = b + 1

They must also count for the same Python lines, as the versions of one function do.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import fields, is_dataclass, replace
from functools import cache

from mgc.ir.bodies import FUNCTION, Body, Label, Statement
from mgc.ir.commands import Command
from mgc.ir.expressions import Cell, Column, Var
from mgc.ir.functions import Function
from mgc.ir.holes import Use
from mgc.ir.program import Program
from mgc.ir.rewriting import rewrite
from mgc.ir.statements import Call, Run

_PASTED = (Use.NUMBER, Use.DECIMAL, Use.PASTED)


class _Candidates:
    """Functions with the same kinds of statement. Most are alone in that, and need no closer look."""

    def __init__(self) -> None:
        self._first: Function | None = None
        self._by_shape: dict[Hashable, Function] = {}

    def first_like(self, function: Function) -> Function:
        if self._first is None:
            self._first = function
            return function
        for other in (function,) if self._by_shape else (self._first, function):
            found = self._by_shape.setdefault(_shape((other.parameters, other.body), {}), other)
        return found


def merge_equal_functions(program: Program) -> None:
    own_names = {*program.entries(), *program.tick_parts}
    alike: dict[Hashable, _Candidates] = defaultdict(_Candidates)
    stand_ins: dict[Function, Function] = {}

    def redirected(statement: Statement) -> Body:
        if isinstance(statement, Call) and statement.function in stand_ins:
            return (replace(statement, function=stand_ins[statement.function]),)
        return (statement,)

    for function in program.functions():
        if any(call.function in stand_ins for call in function.calls):
            function.body = rewrite(function.body, redirected)
        is_plain = function.resume_point is None and not (function.recursive or function.snapshots or function.kept)
        if is_plain and function not in own_names and not _has_macros(function):
            lines = tuple(None if not s.span or s.span.is_inline else str(s.span) for s in function.statements)
            kind = (function.instance_set, function.for_every_instance, function.returns_value, lines)
            stand_in = alike[kind, *map(type, function.statements)].first_like(function)
            if stand_in is not function:
                stand_ins[function] = stand_in


def _has_macros(function: Function) -> bool:
    """Each keeps a cache of its own, which two callers would have to share."""
    return any(hole.use in _PASTED for s in function.statements if isinstance(s, Run) for hole in s.holes)


def _shape(node: object, numbers: dict[object, int]) -> Hashable:
    """Equal for code that differs only in its locals, labels and source lines."""
    if isinstance(node, Var):
        return (numbers.setdefault(node, len(numbers)), node.is_bound, node.population, node.bounds, node.stored)
    if isinstance(node, Label) and node is not FUNCTION:
        return numbers.setdefault(node, len(numbers))
    if isinstance(node, tuple):
        return tuple([_shape(item, numbers) for item in node])
    kind: type = type(node)
    if (names := _compared(kind)) is not None:
        return (kind, *[_shape(getattr(node, name), numbers) for name in names])
    return node


@cache
def _compared(kind: type) -> list[str] | None:
    if not is_dataclass(kind) or kind in (Cell, Column, Command, Function):
        return None
    return [field.name for field in fields(kind) if field.name != "span"]
