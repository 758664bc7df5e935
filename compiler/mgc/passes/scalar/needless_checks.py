"""Removes the checks for faults that earlier tests and assignments rule out.

if n > 0:                            if n > 0:
    if n == 0: raise …         =>        x = total // n
    x = total // n
"""

from mgc.ir import algebra
from mgc.ir.bodies import Body, Label, Statement, descend, written_by
from mgc.ir.expressions import (
    PLAYERS,
    All,
    Binary,
    Bounds,
    Cell,
    Compare,
    Either,
    Expr,
    Field,
    Location,
    Matching,
    Not,
    Selects,
    Var,
    Within,
    disturbs,
    is_stored,
    reads,
)
from mgc.ir.statements import Assign, Exit, ForEach, If, LabelledBlock, Loop, Raise

type _Known = tuple[int, int, bool]
"""The least and the most that a number can be, and whether it can be 0."""
type _Facts = dict[Expr, _Known]

_HOLDS: _Known = (1, 1, False)
_MOST_FACTS = 24
"""A check is nearly always settled by a recent test, and each fact is looked at by every statement."""


def remove_needless_checks(body: Body) -> Body:
    if not any(type(statement) is Raise and statement.error for statement in descend(body)):
        return body
    return _CheckRemover().body(body, {})[0]


class _CheckRemover:
    """Goes forward. Facts are never changed in place, and `None` stands for a point that cannot be reached."""

    def __init__(self) -> None:
        self._at_label: dict[Label, list[_Facts | None]] = {}

    def body(self, body: Body, facts: _Facts | None) -> tuple[Body, _Facts | None]:
        kept: list[Statement] = []
        for statement in body:
            if facts is None:
                kept.append(statement)
            elif not (type(statement) is If and _is_a_check(statement) and _given(statement.condition, facts) is None):
                statement, facts = self._statement(statement, facts)
                kept.append(statement)
        return tuple(kept), facts

    def _statement(self, statement: Statement, facts: _Facts) -> tuple[Statement, _Facts | None]:
        match statement:
            case Assign(Var() | Cell() as target, value) if not is_stored(target):
                return statement, _with(_surviving(facts, statement.writes), target, _known(value, facts))
            case If(condition, then, otherwise):
                then, after_then = self.body(then, _given(condition, facts))
                otherwise, after_otherwise = self.body(otherwise, _given(algebra.negate(condition), facts))
                return statement.with_bodies(then, otherwise), _common([after_then, after_otherwise])
            case LabelledBlock(label, body):
                body, end = self.body(body, facts)
                return statement.with_body(body), _common([end, *self._at_label.pop(label, [])])
            case Loop(label, body):
                body, _ = self.body(body, _surviving(facts, statement.writes))
                return statement.with_body(body), _common(self._at_label.pop(label, []))
            case ForEach(group, body):
                inside = facts = _surviving(facts, statement.writes)
                if (found := group.player.population) and found.still_there:  # Unless an earlier turn can remove it.
                    inside = facts | _surviving({Selects(group.player, found.still_there): _HOLDS}, written_by(body))
                return statement.with_body(self.body(body, inside)[0]), facts
            case Exit(label) | Raise(label):
                self._at_label.setdefault(label, []).append(facts)
        return statement, _surviving(facts, statement.writes) if statement.completes else None


def _is_a_check(branch: If) -> bool:
    return not branch.otherwise and any(type(inner) is Raise and inner.error for inner in descend(branch.then))


def _with(facts: _Facts, number: Expr, known: _Known) -> _Facts:
    if known == _known(number, {}):
        return facts
    others = [(other, fact) for other, fact in facts.items() if other != number]
    return dict([*others[-_MOST_FACTS:], (number, known)])


def _surviving(facts: _Facts, written: frozenset[Location]) -> _Facts:
    return {number: known for number, known in facts.items() if not disturbs(written, reads(number))}


def _common(paths: list[_Facts | None]) -> _Facts | None:
    reached = [facts for facts in paths if facts is not None]
    if len(reached) < 2:
        return reached[0] if reached else None
    common: _Facts = {}
    for number in reached[0]:
        lows, highs, zeros = zip(*(_known(number, facts) for facts in reached), strict=True)
        common = _with(common, number, (min(lows), max(highs), any(zeros)))
    return common


def _known(number: Expr, facts: _Facts) -> _Known:
    if number in facts:
        return facts[number]
    if type(number) is Binary:
        low, high = algebra.bounds_of(number.operator, _range(number.left, facts), _range(number.right, facts))
    else:
        low, high = algebra.bounds(number)
    return low, high, low <= 0 <= high


def _range(number: Expr, facts: _Facts) -> Bounds:
    return _known(number, facts)[:2]


def _narrowed(facts: _Facts, number: Expr, low: int, high: int, *, can_be_zero: bool = True) -> _Facts | None:
    least, most, was_maybe_zero = _known(number, facts)
    low, high, can_be_zero = max(low, least), min(high, most), can_be_zero and was_maybe_zero
    if not can_be_zero:
        low, high = low or 1, high or -1
    if low > high:
        return None
    is_worth_keeping = isinstance(number, (Var, Cell, Field, Binary, Matching))
    return _with(facts, number, (low, high, can_be_zero and low <= 0 <= high)) if is_worth_keeping else facts


def _given(condition: Expr, facts: _Facts) -> _Facts | None:
    """What is known once a condition holds, or None if it cannot."""
    match condition:
        case Within(number, low, high):
            return _narrowed(facts, number, low, high)
        case Not(Within(number, low, high)):
            least, most = _range(number, facts)
            least, most = high + 1 if low <= least <= high else least, low - 1 if low <= most <= high else most
            return _narrowed(facts, number, least, most, can_be_zero=not low <= 0 <= high)
        case Compare("<" | "<=" as relation, small, large):
            gap, (least, _), (_, most) = relation == "<", _range(small, facts), _range(large, facts)
            capped = _narrowed(facts, small, least, most - gap)
            return None if capped is None else _narrowed(capped, large, least + gap, most)
        case Compare(">" | ">=" as relation, large, small):
            return _given(Compare(algebra.MIRRORED[relation], small, large), facts)
        case Selects(who) if not who.is_bound and who.population == PLAYERS:
            return _narrowed(facts, who, *algebra.bounds(who), can_be_zero=False)
        case Selects(who) if who.population != PLAYERS:
            return _with(facts, condition, _HOLDS)
        case Not(Selects() as test) if test in facts:
            return None
        case All(parts):
            found: _Facts | None = facts
            for part in parts:
                found = None if found is None else _given(part, found)
            return found
        case Either(parts):
            return _common([_given(part, facts) for part in parts])
    return facts
