"""Gives each function that answers `CALLER` a way to find them.

It is `@s` until a loop over players, a call for another player or a wait comes between. Then the id is passed along:

    f: for p in players: call g(p)           f: caller = id of @s; for p in players: call g(p, caller)
    g(p): tellraw CALLER …             =>    g(p, caller): tellraw caller …

Code that only the tick reaches has no caller, so there it stays `@s`: the player whose turn it is.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TypeGuard

from mgc.base.diagnostics import Span
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import CALLER, FALSE, PLAYERS, Column, Expr, Field, Var
from mgc.ir.functions import Function
from mgc.ir.holes import Hole, Use
from mgc.ir.program import Program
from mgc.ir.statements import Assign, Call, ForEach, Run

_MARK = Hole(Use.PLAYER, CALLER)


def pass_callers(program: Program) -> None:
    components = program.components()
    answering: set[Function] = set()
    for function in (function for component in components for function in component * len(component)):
        if any(CALLER in s.own_variables or (_inherits(s, answering) and not s.caller) for s in function.statements):
            answering.add(function)
    exports = {export.function for export in program.exports}
    asked = {function for function in answering if function in exports or function.answers_executor}
    by_id = {function for function in answering if function.resume_point is not None}
    in_a_turn: set[Function] = set()
    for function in (function for component in reversed(components) for function in component * len(component)):
        if any(call.function in answering for call in function.calls):
            for call, in_a_fork in _calls(function.body, False):
                if _inherits(call, answering):
                    is_asked, executor = bool(call.caller) or function in asked, _executor_of(call)
                    is_another = in_a_fork or executor not in (None, function.executor)
                    is_moved = (
                        executor is not call.caller if call.caller else function in by_id or (is_asked and is_another)
                    )
                    for group, joins in (
                        (asked, is_asked),
                        (by_id, is_moved),
                        (in_a_turn, is_another or function in in_a_turn),
                    ):
                        if joins:
                            group.add(call.function)
    for function in (function for component in components for function in component):
        if function in answering or any(call.caller or call.function in by_id for call in function.calls):
            lowering = _Lowering(function, by_id, program.namespace, is_asked=function in asked)
            lowering.apply(in_a_turn=function in in_a_turn)


def _executor_of(call: Call) -> Expr | None:
    passed = zip(call.function.parameters, call.arguments, strict=True)
    return next((argument for parameter, argument in passed if parameter.is_bound), None)


def _inherits(statement: Statement, answering: set[Function]) -> TypeGuard[Call]:
    if type(statement) is not Call or statement.resumes:
        return False
    return statement.function in answering and not statement.function.answers_executor


def _calls(body: Body, in_a_fork: bool) -> Iterator[tuple[Statement, bool]]:
    for statement in body:
        if type(statement) is Call:
            yield statement, in_a_fork
        elif statement.inner:
            yield from _calls(statement.inner, in_a_fork or type(statement) is ForEach)


class _Lowering:
    def __init__(self, function: Function, by_id: set[Function], namespace: str, *, is_asked: bool) -> None:
        self._function, self._by_id, self._namespace, self._is_asked = function, by_id, namespace, is_asked
        self._held = Var("caller", population=PLAYERS)
        self._is_needed = False
        # Many players run their tasks side by side. Kept on the player, the id costs nothing at each wait.
        place = function.resume_point
        self._kept: Field | None = None
        if isinstance(place, Field):
            self._kept = Field(
                place.player, Column(f"{place.column.name}.caller", instance_set=place.column.instance_set)
            )

    def apply(self, *, in_a_turn: bool) -> None:
        function, span = self._function, self._function.span
        body = self._body(function.body, function in self._by_id, in_a_turn)
        first: Body = ()
        if function in self._by_id:
            function.parameters += (self._held,)
            first = (Assign(self._kept, self._held, span=span),) if self._kept else ()
        elif self._is_needed:
            first = (Assign(self._held, function.executor, span=span) if function.executor else self._look_up(span),)
        function.body = (*first, *body)

    def _look_up(self, span: Span | None) -> Run:
        lookup = (f"scoreboard players get @s {self._namespace}.id",)
        return Run.of(lookup, context=("if entity @s[type=minecraft:player]",), result=self._held, span=span)

    def _body(self, body: Body, by_id: bool, in_a_turn: bool) -> Body:
        found: list[Statement] = []
        for statement in body:
            if type(statement) is Call and statement.function in self._by_id and not statement.resumes:
                found += () if statement.caller else self._load(statement, in_a_turn)
                statement = replace(statement, arguments=(*statement.arguments, statement.caller or self._held))
            elif type(statement) is Run and CALLER in statement.own_variables:
                found += self._load(statement, in_a_turn) if by_id else ()
                statement = self._addressed(statement, self._held if by_id else None)
            elif statement.inner:
                is_fork = type(statement) is ForEach
                is_moved = by_id or (self._is_asked and is_fork)
                statement = statement.map_bodies(partial(self._body, by_id=is_moved, in_a_turn=in_a_turn or is_fork))
            found.append(replace(statement, caller=None) if type(statement) is Call and statement.caller else statement)
        return tuple(found)

    def _load(self, user: Statement, in_a_turn: bool) -> Body:
        if not self._is_asked and self._function not in self._by_id:
            return (self._look_up(user.span) if in_a_turn else Assign(self._held, FALSE, span=user.span),)
        self._is_needed = True
        return (Assign(self._held, self._kept, span=user.span),) if self._kept else ()

    def _addressed(self, run: Run, who: Expr | None) -> Run:
        found = Hole(Use.PLAYER, who) if who else Hole(Use.EXECUTOR, FALSE)
        return replace(run, holes=tuple(found if hole == _MARK else hole for hole in run.holes))
