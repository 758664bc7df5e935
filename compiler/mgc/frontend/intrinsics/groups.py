"""Turns a group of players into the IR's description of whom to select."""

from collections.abc import Callable

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conditions import without_copies
from mgc.frontend.model.conversions import is_group, static
from mgc.frontend.model.values import PlayerRef, Value, describe
from mgc.frontend.python import attributes, calls, operators
from mgc.ir import algebra
from mgc.ir.bodies import written_by
from mgc.ir.expressions import BOOLEAN, TRUE, Compare, Expr, Field, Matching, Var, Within, bound_player, reads
from mgc.ir.statements import Assign
from mgc.lang.actors import Actor
from mgc.lang.declarations import CompileError


def member_kind(b: Builder, group: Value) -> type:
    if not is_group(group):
        raise CompileError(f"expected a group of players, but this is {describe(group)}")
    kind = static(b, attributes.get(b, group, "member"))
    if not (isinstance(kind, type) and issubclass(kind, Actor)):
        raise CompileError(
            f"`{kind!r}` is not a subclass of `Player`", "Write `players()` or `players(YourPlayerClass)`."
        )
    return kind


def matching(b: Builder, group: Value) -> Matching:
    kind, test = member_kind(b, group), attributes.get(b, group, "_test")

    def passes(candidate: Var) -> Expr:
        return operators.truth(b, calls.apply(b, test, [PlayerRef(candidate, kind)], {}))

    population = b.unit.layout.population(kind)
    candidate = bound_player("player", population)
    roll_back = b.checkpoint()
    found: list[Expr] = []
    outer_checks, checks = b.deferred_checks, list[Expr]()
    b.deferred_checks = checks
    try:
        with b.holding(candidate):
            captured = b.capture(lambda: found.append(passes(candidate)))
    finally:
        b.deferred_checks = outer_checks
    steps, where = without_copies(captured, found[0])
    tested = bound_player("player", population)
    if not steps and all(reads(check).isdisjoint(written_by(captured)) for check in checks):
        if checks and outer_checks is not None:
            outer_checks += checks
        elif checks:
            # Only if one of them could fail is each player tested in turn, to see whether the test gets that far.
            b.branch(algebra.either(checks), lambda: b.fork(Matching(tested, TRUE), lambda: passes(tested)))
        return Matching(candidate, where)

    # The test takes statements, so each player's answer is worked out first and kept on them.
    roll_back()
    answer = b.unit.scratch_column(BOOLEAN)
    b.fork(Matching(tested, TRUE), lambda: b.emit(Assign(Field(tested, answer), passes(tested))))
    return Matching(candidate, Within(Field(candidate, answer), 1, 1))


def if_present(b: Builder, player: Var, action: Callable[[Var], object]) -> None:
    """Takes a bound player, unless they are absent."""
    if player.is_bound:
        action(player)
    else:
        found = bound_player(player.name, player.population)
        b.fork(Matching(found, Compare("==", found, player)), lambda: action(found), limit=1)
