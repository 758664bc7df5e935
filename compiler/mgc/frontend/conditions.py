"""Keeps a test in one expression where it can, since only then can it join a selector or an `execute` chain."""

from mgc.ir.expressions import Expr, Var, substitute
from mgc.ir.statements import Assign, Body


def without_copies(steps: Body, test: Expr) -> tuple[Body, Expr]:
    """If the steps before a test only copy numbers for it, as reading a record does, the test reads them itself."""
    copies: dict[Var, Expr] = {}

    def filled(expr: Expr) -> Expr:
        return substitute(expr, lambda var: copies.get(var, var))

    for step in steps:
        match step:
            case Assign(Var(fixed=True, population=None) as copy, value):
                copies[copy] = filled(value)
            case _:
                return steps, test
    return (), filled(test) if copies else test
