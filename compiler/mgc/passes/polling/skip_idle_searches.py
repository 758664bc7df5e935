"""Lets the poll skip a run of searches by one count: that of the players whom none of them would find.

for p where p[a] >= 1: …    =>    if count(p) != count(p where p[a] <= 0 and p[b] <= 0):
for p where p[b] >= 1: …              for p where p[a] >= 1: …
                                      for p where p[b] >= 1: …

The searches that come before a test of the game's own state get a second count, for the times when that test holds.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mgc.ir import algebra
from mgc.ir.analysis.clauses import fits_a_selector
from mgc.ir.analysis.liveness import Liveness
from mgc.ir.bodies import Body, Label, Statement
from mgc.ir.expressions import (
    FALSE,
    INT_MAX,
    INT_MIN,
    PLAYERS,
    TRUE,
    Cell,
    Column,
    Compare,
    Const,
    Expr,
    Field,
    Matching,
    Not,
    Selects,
    Var,
    Within,
    bound_player,
    conjuncts,
    disturbs,
    reads,
    walk,
)
from mgc.ir.functions import HAS_FAILED, Function
from mgc.ir.program import ONLINE
from mgc.ir.selectors import Advancements, ScoreRanges, Setting
from mgc.ir.statements import Admit, Assign, Call, Exit, ForEach, If, Labelled, LabelledBlock, Return, Run

_FEWEST_SKIPPED = 4
"""The count itself takes three commands."""


@dataclass
class _IdleConditions:
    """Conditions under which some statements change nothing."""

    player: Var
    asks_the_world: bool
    of_everyone: list[Expr] = field(default_factory=list)
    not_granted: list[str] = field(default_factory=list)
    of_the_world: list[Expr] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.of_everyone) + len(self.not_granted) + len(self.of_the_world)

    def covers(self, body: Body) -> bool:
        """Adds what keeps the body from acting. If there is no such thing, it adds nothing."""
        lists: tuple[list[Any], ...] = (self.of_everyone, self.not_granted, self.of_the_world)
        lengths = [len(found) for found in lists]
        if all(map(self._covers, body)):
            return True
        for found, length in zip(lists, lengths, strict=True):
            del found[length:]
        return False

    def skips(self, statement: Statement) -> bool:
        """Like `covers`, but what follows must be reached, so a branch that leaves has to be ruled out."""
        if _looks_for_a_fault(statement) or not statement.escapes:
            return self.covers((statement,))
        return type(statement) is If and not statement.otherwise and self._rules_out(statement.condition)

    def _covers(self, statement: Statement) -> bool:
        match statement:
            case Assign(Var()) | Exit() | Return():
                return True
            case If() if _looks_for_a_fault(statement):
                return True
            case If(condition, _, ()) if self.asks_the_world and _is_a_rare_search(statement):
                self.of_the_world.append(algebra.negate(condition))
                return True
            case Assign(Cell(instance_set=None) as cell, Const(value)) if value in (0, cell.default):
                # A flag that is being raised is not up at rest, and asking for that would spoil the whole count.
                return self._rules_out(algebra.negate(algebra.within(cell, value, value)))
            case Admit(presence):
                return self._needs(Selects(self.player, (ScoreRanges(((presence, str(ONLINE)),)),)))
            case Run():
                return statement.result is not None and not statement.touches
            case Call(function):
                return not function.recursive and function.resume_point is None and self.covers(function.body)
            case If(condition, then, otherwise):
                return self.covers(otherwise) and (self.covers(then) or self._rules_out(condition))
            case ForEach(group, body):
                return self._rules_out(algebra.nonzero(group)) or self.covers(body)
            case Labelled(_, body):
                return self.covers(body)
        return False

    def _rules_out(self, condition: Expr, candidate: Var | None = None) -> bool:
        """The last test of an `and` is taken to be the one that seldom holds."""
        return any(self._rules_out_one(test, candidate) for test in reversed(conjuncts(condition)))

    def _rules_out_one(self, test: Expr, candidate: Var | None) -> bool:
        match test:
            case Within(Matching(player, where), low) if low > 0:
                options = [p for p in conjuncts(where) if fits_a_selector(p, player) and _is_of_no_instance(p)]
                if player.population != PLAYERS or len(options) < 2:
                    return self._rules_out(where, player)
                # Each alone may hold for a long time, as being in an arena does, so the count cannot tell.
                self.of_the_world.append(algebra.negate(algebra.nonzero(Matching(player, algebra.both(options)))))
                return True
            case Within(Field(owner, column), low, high) if (
                self._is_anyone(owner, candidate) and not column.instance_set
            ):
                side = (INT_MIN, low - 1) if column.default < low else (high + 1, INT_MAX)
                return not low <= column.default <= high and self._needs(Within(Field(self.player, column), *side))
            case Not(Within(Field(owner, column), low, high)) if (
                self._is_anyone(owner, candidate) and not column.instance_set
            ):
                return low <= column.default <= high and self._needs(Within(Field(self.player, column), low, high))
            case Selects(owner, (Advancements(((name, True),)),), None) if self._is_anyone(owner, candidate):
                self.not_granted.append(name)
                return True
            case Selects(owner, (Setting("tag", tag, False) as has,), None) if self._is_anyone(owner, candidate):
                return bool(tag) and self._needs(Not(Selects(self.player, (has,))))
        if self.asks_the_world and all(map(_is_of_the_world, walk(test))):
            self.of_the_world.append(algebra.negate(test))
            return True
        return False

    def _is_anyone(self, owner: Var, candidate: Var | None) -> bool:
        return owner is candidate and owner.population == PLAYERS

    def _needs(self, test: Expr) -> bool:
        self.of_everyone.append(test)
        return True

    def condition(self) -> Expr:
        lacking = Advancements(tuple((name, False) for name in dict.fromkeys(self.not_granted)))
        tests = [*self.of_everyone, *([Selects(self.player, (lacking,))] if lacking.wanted else [])]
        if not tests:
            return algebra.both(self.of_the_world)
        everyone, idle = Matching(bound_player("player"), TRUE), Matching(self.player, algebra.both(tests))
        return algebra.both((*self.of_the_world, Compare("==", everyone, idle)))


def _looks_for_a_fault(statement: Statement) -> bool:
    """There is none if the statements before it have done nothing."""
    return type(statement) is If and statement.condition == HAS_FAILED and not statement.otherwise


def _is_a_rare_search(statement: If) -> bool:
    """The library asks whether there is such an entity only if there seldom is. A game's own may always be there."""
    match statement.condition:
        case Within(Matching(who, where), 1) if who.population != PLAYERS:
            is_plain = all(fits_a_selector(test, who) and _is_of_no_instance(test) for test in conjuncts(where))
            return is_plain and statement.span is not None and statement.span.is_library
    return False


def _is_of_the_world(node: Expr) -> bool:
    return isinstance(node, (Within, Compare, Not, Const)) or (isinstance(node, Cell) and not node.instance_set)


def _is_of_no_instance(test: Expr) -> bool:
    """The count is made outside the call that chooses a copy."""
    return not any(isinstance(location, Cell | Column) and location.instance_set for location in reads(test))


def _can_follow(statement: Statement, test: Expr) -> bool:
    return isinstance(statement, Assign) and not disturbs(statement.writes, reads(test))


def skip_idle_searches(polls: Sequence[Function]) -> None:
    """Also in what they call outside any loop. A game's own tests of the world may often hold, so there none counts."""
    reached = list(polls)
    for function in reached:
        guarded = _guarded(function.body, asks_the_world=function in polls)
        # What a count already skips needs none of its own, unless the count also rests on a test of the world.
        for callee in _callees(function.body if function in polls else guarded):
            if callee not in reached and callee.resume_point is None and not callee.recursive:
                reached.append(callee)
        function.body = guarded


def _callees(body: Body) -> Iterator[Function]:
    for statement in body:
        if isinstance(statement, If):
            yield from _callees((*statement.then, *statement.otherwise))
        elif isinstance(statement, Call):
            yield statement.function


def _tests_the_games_state(statement: Statement) -> bool:
    """A game's own test of the world, such as whether it has started, may hold for hours."""
    cells = reads(statement.condition) if type(statement) is If else ()
    return any(isinstance(cell, Cell) and not cell.instance_set and not cell.name.startswith("mgc.") for cell in cells)


def _guarded(body: Body, *, asks_the_world: bool, liveness: Liveness | None = None) -> Body:
    liveness = liveness or Liveness(body)
    found: list[Statement] = []
    start = 0
    while start < len(body):
        idle, end = _IdleConditions(bound_player("player"), asks_the_world), start
        while end < len(body) and idle.skips(body[end]):
            end += 1
        if _looks_for_a_fault(body[start]):  # It belongs to a statement that is not skipped.
            idle, end = _IdleConditions(idle.player, asks_the_world), start
        run = body[start : max(end, start + 1)]
        leaves_a_local = any(var in statement.writes for statement in run for var in liveness.after[run[-1]])
        if len(idle) < _FEWEST_SKIPPED or leaves_a_local or idle.condition() == FALSE:
            found += run
        else:
            skip, inner = Label(), run
            if switch := next((index for index, statement in enumerate(run) if _tests_the_games_state(statement)), 0):
                inner = (*_guarded(run[:switch], asks_the_world=asks_the_world, liveness=liveness), *run[switch:])
            # Leaving takes a command anyway, which may as well be the assignment just before.
            carried = (found.pop(),) if found and _can_follow(found[-1], idle.condition()) else ()
            found.append(
                LabelledBlock(skip, (If(idle.condition(), (*map(replace, carried), Exit(skip))), *carried, *inner))
            )
        start += len(run)
    return tuple(found)
