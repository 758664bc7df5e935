"""Keeps a test in one expression where it can, since only then can it join a selector or an `execute` chain."""

from collections.abc import Sequence

from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import Binary, Expr, Not, Selects, Var, reads, substitute
from mgc.ir.statements import Assign, If


def without_copies(steps: Body, test: Expr) -> tuple[Body, Expr]:
    """If the steps before a test only copy numbers for it, as reading a record does, the test reads them itself."""
    copies: dict[Var, Expr] = {}
    loaded: set[Var] = set()

    def filled(expr: Expr) -> Expr:
        return substitute(expr, lambda var: copies.get(var, var))

    for index, step in enumerate(steps):
        match step:
            case Assign(Var(fixed=True, population=None, stored=False) as copy, value):
                copies[copy] = filled(value)
            case Assign(Var(name="") as held, value) if held.population and stored_id(steps[index : index + 2], held):
                loaded.add(held)
            case If() if any(stored_id(steps[index - 1 : index + 1], held) for held in loaded):
                pass
            case _:
                return steps, test
    direct = filled(test) if copies else test
    return (steps, test) if loaded and loaded & reads(direct) else ((), direct)


def stored_id(steps: Sequence[Statement], held: Expr) -> Expr | None:
    """The field that the steps end by reading into `held`, which is negated if its player is absent."""
    match steps[-2:]:
        case (Assign(Var() as target, place), If(Not(Selects(tested, ())), (Assign(cleared, Binary()),), ())):
            return place if target is tested is cleared is held else None
    return None
