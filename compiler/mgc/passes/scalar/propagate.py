"""Replaces a variable by the constant, variable or cell that it equals, and folds constants.

a = 2; b = n                  =>    a = 2; b = n
if a >= 1: x = b * (a + 1)          x = n * 3
"""

from mgc.ir import algebra
from mgc.ir.bodies import Body, Label, Statement
from mgc.ir.expressions import (
    FALSE,
    TRUE,
    All,
    Binary,
    Cell,
    Compare,
    Const,
    Data,
    Either,
    Expr,
    Field,
    Location,
    Not,
    Selects,
    Shared,
    Var,
    Within,
    map_children,
)
from mgc.ir.statements import Assign, Call, Exit, ForEach, If, LabelledBlock, Loop, Run

type Facts = dict[Var, Const | Var | Cell]

_NEVER_IN_FACTS = frozenset(Shared) - {Shared.EVERYTHING}


def propagate_values(body: Body) -> Body:
    return _Propagation().body(body, {})[0]


def fold(expr: Expr, facts: Facts) -> Expr:
    if type(expr) is Var:
        return facts.get(expr, expr)
    if type(expr) is Const or type(expr) is Cell or type(expr) is Data:
        return expr
    if type(expr) is Within:
        return algebra.within(fold(expr.value, facts), expr.low, expr.high)
    if type(expr) is Field and expr.player not in facts:
        return expr
    match expr:
        case Binary():
            return algebra.binary(expr.operator, fold(expr.left, facts), fold(expr.right, facts))
        case Compare():
            return algebra.compare(expr.relation, fold(expr.left, facts), fold(expr.right, facts))
        case Not():
            return algebra.negate(fold(expr.condition, facts))
        case All():
            return algebra.both([fold(part, facts) for part in expr.conditions])
        case Either():
            return algebra.either([fold(part, facts) for part in expr.conditions])
    expr = map_children(expr, lambda child: fold(child, facts))
    return TRUE if type(expr) is Selects and not expr.options and expr.player.is_bound else expr


def _surviving(facts: Facts, written: frozenset[Location]) -> Facts:
    if not facts or written <= _NEVER_IN_FACTS:
        return facts
    if Shared.EVERYTHING in written:
        facts = {var: value for var, value in facts.items() if not isinstance(value, Cell)}
    return {
        var: value
        for var, value in facts.items()
        if var not in written and (type(value) is Const or value not in written)
    }


def _common(paths: list[Facts | None]) -> Facts | None:
    common = None
    for other in paths:
        if common is None:
            common = other
        elif common and other is not None and other is not common:
            common = {
                var: value for var, value in common.items() if (found := other.get(var)) is value or found == value
            }
    return common


def _assigned(statement: Assign, facts: Facts) -> tuple[Body, Facts]:
    target, value = statement.target, statement.value
    if isinstance(target, Field):
        return () if type(value) is Field and target == value else (statement,), facts
    if target is value or (type(target) is Var and target in facts and facts[target] == value):
        return (), facts
    facts = {var: known for var, known in facts.items() if var is not target and known is not target}
    if type(target) is Var and isinstance(value, (Const, Var, Cell)):
        facts[target] = value
    return (statement,), facts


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
        if type(statement) is not Run or statement.holes or statement.executor:
            statement = statement.map_operands(lambda operand: fold(operand, facts))
        if type(statement) is Run or type(statement) is Call:
            return (statement,), facts and _surviving(facts, statement.own_writes())
        if type(statement) is Assign:
            return _assigned(statement, facts)
        match statement:
            case If():
                if type(statement.condition) is Const:
                    return self.body(statement.then if statement.condition.value else statement.otherwise, facts)
                then, after_then = self.body(statement.then, facts)
                otherwise, after_otherwise = self.body(other, facts) if (other := statement.otherwise) else ((), facts)
                return (statement.with_bodies(then, otherwise),), _common([after_then, after_otherwise])
            case LabelledBlock():
                body, end = self.body(statement.body, facts)
                return (statement.with_body(body),), _common([end, *self.at_label.pop(statement.label, [])])
            case Loop():
                body, _ = self.body(statement.body, facts and _surviving(facts, statement.writes))
                return (statement.with_body(body),), _common(self.at_label.pop(statement.label, []))
            case ForEach():
                return self.for_each(statement, facts and _surviving(facts, statement.writes))
            case Exit():
                self.at_label.setdefault(statement.label, []).append(facts)
        if not statement.completes:
            return (statement,), None
        return (statement,), _surviving(facts, written) if facts and (written := statement.writes) else facts

    def for_each(self, loop: ForEach, facts: Facts) -> tuple[Body, Facts | None]:
        player = loop.group.player
        match loop.group.where:
            case Compare("==", subject, Var(is_bound=True) as other) if subject is player and other is not player:
                return self.body(loop.body, facts | {player: other})
            case where if where == FALSE:
                return (), facts
        body, _ = self.body(loop.body, facts)
        # Outside the loop its player is no longer bound, so no exit may carry a copy of it along.
        for label in loop.escapes:
            if paths := self.at_label.get(label):
                paths[:] = [path and _surviving(path, frozenset({player})) for path in paths]
        return (loop.with_body(body),), facts
