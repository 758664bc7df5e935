"""Keeps the ints that a float was made from, its origin, which answer many questions without a double."""

import math
from fractions import Fraction

from mgc.base.immutable import by_value
from mgc.ir import algebra
from mgc.ir.expressions import FALSE, INT_MAX, INT_MIN, TRUE, Const, Expr, Relation

_BEYOND_INTS = 2**32


@by_value
class Origin:
    """Says that a float is the one nearest to a number of steps, of which `scale` make 1.

    Different numbers of steps give different floats, so comparing and rounding the steps is exact.
    """

    scores: tuple[Expr, ...]
    """The number of steps, or else the floor and the steps above it."""
    scale: int = 1

    @property
    def count(self) -> Expr | None:
        return self.scores[0] if len(self.scores) == 1 else None

    @property
    def floor(self) -> Expr:
        return algebra.binary("//", self.count, Const(self.scale)) if self.count else self.scores[0]

    @property
    def rest(self) -> Expr:
        return algebra.binary("%", self.count, Const(self.scale)) if self.count else self.scores[1]

    @property
    def is_exact(self) -> bool:
        """Whether the float is that very number, with nothing rounded."""
        return self.scale.bit_count() == 1

    @property
    def layout(self) -> tuple[int, int]:
        return len(self.scores), self.scale

    def holding(self, constant: float) -> Origin | None:
        """The same form for a constant, if that has one."""
        steps = _steps_to(constant, self.scale, past=False)
        scores = (steps,) if self.count else divmod(steps, self.scale)
        is_held = steps / self.scale == constant and INT_MIN < scores[0] <= INT_MAX
        return Origin(tuple(map(Const, scores)), self.scale) if is_held else None

    def is_ordered(self, relation: Relation, constant: float) -> Expr:
        first, past = (_steps_to(constant, self.scale, past=past) for past in (False, True))
        if relation == "==":
            return self._has("==", first) if first < past else FALSE
        return self._has(">=" if ">" in relation else "<", first if relation in ("<", ">=") else past)

    def _has(self, relation: Relation, steps: int) -> Expr:
        if self.count:
            return algebra.compare(relation, self.count, Const(steps))
        floor, rest = divmod(steps, self.scale)
        if not rest and relation != "==":
            return algebra.compare(relation, self.floor, Const(floor))
        return in_order(relation, self.scores, (Const(floor), Const(rest)))

    def compared(self, relation: Relation, other: Origin) -> Expr | None:
        if self.layout == other.layout:
            return in_order(relation, self.scores, other.scores)
        if self.scale == other.scale or 1 in (self.scale, other.scale):
            return in_order(relation, (self.floor, self.rest), (other.floor, other.rest))
        return None

    def rounds_up(self, way: str) -> Expr:
        """Whether `floor`, `ceil`, `trunc` or `nearest` gives one more than the floor."""
        if way == "floor" or self.scale == 1:
            return FALSE
        if way == "nearest":
            tie_breaker = algebra.binary("%", self.floor, Const(2 - self.scale % 2))
            return algebra.within(algebra.binary("+", self.rest, tie_breaker), self.scale // 2 + 1, INT_MAX)
        is_negative = algebra.within(self.floor, INT_MIN, -1) if way == "trunc" else TRUE
        return algebra.both((is_negative, algebra.within(self.rest, 1, INT_MAX)))


def in_order(relation: Relation, left: tuple[Expr, ...], right: tuple[Expr, ...]) -> Expr:
    """Compares one score with one, or two with two as a dictionary would."""
    last = algebra.compare(relation, left[-1], right[-1])
    if len(left) == 1:
        return last
    tied = algebra.both((algebra.compare("==", left[0], right[0]), last))
    if relation == "==":
        return tied
    return algebra.either((algebra.compare("<" if "<" in relation else ">", left[0], right[0]), tied))


def _steps_to(constant: float, scale: int, *, past: bool) -> int:
    """The fewest steps whose float reaches the constant, or is past it."""
    constant = max(min(constant, _BEYOND_INTS), -_BEYOND_INTS)
    steps = math.floor(Fraction(constant) * scale) - 1
    while steps / scale <= constant if past else steps / scale < constant:
        steps += 1
    return steps
