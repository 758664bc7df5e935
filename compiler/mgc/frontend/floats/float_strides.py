"""Adds a constant to a float in a loop, for a few commands a turn.

While the sum keeps the float's exponent, each addition of one constant changes its scores by the same amount. So the
loop notes that amount after a full addition, with the range in which it holds, and adds it as ints from then on.
"""

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.float_forms import call_for_scores, constant_pair
from mgc.frontend.model.values import Pair
from mgc.ir import algebra
from mgc.ir.expressions import Const, Expr, Var
from mgc.ir.statements import Assign
from mgc.lang.doubles import addition
from mgc.lang.doubles.form import BIAS, WORD


def added(b: Builder, scores: Pair, constant: float) -> Pair:
    high, low = map(b.pinned, scores)
    above, below, step_high, step_low, word = noted = [b.zeroed() for _ in range(5)]
    results = Var(), Var()

    def put(targets: list[Var] | tuple[Var, ...], values: tuple[Expr, ...]) -> None:
        for target, value in zip(targets, values, strict=True):
            b.emit(Assign(target, value))

    def by_the_stride() -> None:
        total = b.pinned(algebra.binary("+", low, step_low))
        rest = b.pinned(algebra.binary("%", total, word))
        carry = algebra.binary("//", algebra.binary("-", total, rest), Const(WORD))
        put(results, (algebra.binary("+", algebra.binary("+", carry, high), step_high), rest))

    def in_full() -> None:
        total = call_for_scores(b, addition.add, high, low, *map(Const, constant_pair(constant)))
        put(results, total)
        put(noted, call_for_scores(b, addition.stride, high, low, *total, Const(_exponent_of_ties(constant))))

    holds = algebra.both((algebra.compare(">", high, above), algebra.compare("<", high, below)))
    b.branch(holds, by_the_stride, in_full)
    return results


def _exponent_of_ties(constant: float) -> int:
    """That of the floats whose last bit is worth twice the constant's lowest. There, rounding depends on the float."""
    top, bottom = float(constant).as_integer_ratio()
    return BIAS + 53 + (top & -top).bit_length() - bottom.bit_length()
