"""Constant folding and copy propagation: a variable is replaced by the constant, variable or cell that it equals."""

from dataclasses import replace

from mgc.ir import algebra
from mgc.ir.expressions import (
    FALSE,
    TRUE,
    All,
    Binary,
    Cell,
    Compare,
    Const,
    Either,
    Expr,
    Location,
    Not,
    Selects,
    Shared,
    Var,
    Within,
    map_children,
)
from mgc.ir.statements import Assign, Block, Body, Exit, ForEach, If, Label, Loop, Statement

type Facts = dict[Var, Const | Var | Cell]


def propagate_values(body: Body) -> Body:
    return _Propagation().body(body, {})[0]


def fold(expr: Expr, facts: Facts) -> Expr:
    if isinstance(expr, Var):
        return facts.get(expr, expr)
    match expr := map_children(expr, lambda child: fold(child, facts)):
        case Binary():
            return algebra.binary(expr.operator, expr.left, expr.right)
        case Compare():
            return algebra.compare(expr.relation, expr.left, expr.right)
        case Within():
            return algebra.within(expr.value, expr.low, expr.high)
        case Not():
            return algebra.negate(expr.condition)
        case All():
            return algebra.both(expr.conditions)
        case Either():
            return algebra.either(expr.conditions)
        case Selects(player, ()) if player.in_hand:
            return TRUE
    return expr


def _surviving(facts: Facts, written: frozenset[Location]) -> Facts:
    if Shared.EVERYTHING in written:
        facts = {var: value for var, value in facts.items() if not isinstance(value, Cell)}
    return {var: value for var, value in facts.items() if var not in written and value not in written}


def _common(paths: list[Facts | None]) -> Facts | None:
    reached = [facts for facts in paths if facts is not None]
    if not reached:
        return None
    return {var: value for var, value in reached[0].items() if all(other.get(var) == value for other in reached[1:])}


class _Propagation:
    """Walks forward. Facts are never changed in place, and `None` stands for a point that cannot be reached."""

    def __init__(self) -> None:
        self.at_label: dict[Label, list[Facts | None]] = {}

    def body(self, body: Body, facts: Facts | None) -> tuple[Body, Facts | None]:
        rewritten: list[Statement] = []
        for statement in body:
            if facts is None:
                break
            statements, facts = self.statement(statement, facts)
            rewritten += statements
        return tuple(rewritten), facts

    def statement(self, statement: Statement, facts: Facts) -> tuple[Body, Facts | None]:
        statement = statement.map_operands(lambda operand: fold(operand, facts))
        match statement:
            case Assign(target, value) if target == value or (isinstance(target, Var) and facts.get(target) == value):
                return (), facts
            case Assign(Var() as target, Const() | Var() | Cell() as value):
                return (statement,), _surviving(facts, statement.writes) | {target: value}
            case If(Const(value)):
                return self.body(statement.then if value else statement.otherwise, facts)
            case If():
                then, after_then = self.body(statement.then, facts)
                otherwise, after_otherwise = self.body(statement.otherwise, facts)
                return (replace(statement, then=then, otherwise=otherwise),), _common([after_then, after_otherwise])
            case Block():
                body, end = self.body(statement.body, facts)
                return (replace(statement, body=body),), _common([end, *self.at_label.pop(statement.label, [])])
            case Loop():
                body, _ = self.body(statement.body, _surviving(facts, statement.writes))
                return (replace(statement, body=body),), _common(self.at_label.pop(statement.label, []))
            case ForEach():
                return self.for_each(statement, _surviving(facts, statement.writes))
            case Exit():
                self.at_label.setdefault(statement.label, []).append(facts)
        if not statement.completes:
            return (statement,), None
        return (statement,), _surviving(facts, statement.writes) if statement.writes else facts

    def for_each(self, loop: ForEach, facts: Facts) -> tuple[Body, Facts | None]:
        player = loop.group.player
        match loop.group.where:
            case Compare("==", subject, Var(in_hand=True) as other) if subject is player and other is not player:
                return self.body(loop.body, facts | {player: other})
            case where if where == FALSE:
                return (), facts
        body, _ = self.body(loop.body, facts)
        # Outside the loop its player is no longer in hand, so no exit may carry a copy of it along.
        for label in loop.escapes:
            if paths := self.at_label.get(label):
                paths[:] = [path and _surviving(path, frozenset({player})) for path in paths]
        return (replace(loop, body=body),), facts
