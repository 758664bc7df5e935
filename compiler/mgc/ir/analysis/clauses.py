"""Which tests the game can make in one `execute` clause, with no command before it."""

from mgc.ir.expressions import (
    INT_MAX,
    Cell,
    Compare,
    Const,
    Expr,
    Field,
    Matching,
    Not,
    Selects,
    Var,
    Within,
    conjuncts,
    literal,
)
from mgc.ir.selectors import Setting


def fits_one_line(condition: Expr) -> bool:
    return all(map(_is_a_clause, conjuncts(condition)))


def _is_a_clause(test: Expr) -> bool:
    match test:
        case Not(inner):
            return _is_a_clause(inner)
        case Within(Matching(player, where), low, high):
            return ((low, high) == (1, INT_MAX) or low <= 0 == high) and fits_a_selector(where, player)
        case Within(value):
            return _is_a_score(value)
        case Compare(_, left, right):
            return _is_a_score(left) and _is_a_score(right)
        case Selects(player):
            return player.is_bound
    return False


def _is_a_score(value: Expr) -> bool:
    return isinstance(value, (Var, Cell, Const)) or (isinstance(value, Field) and value.player.is_bound)


def fits_a_selector(where: Expr, player: Var) -> bool:
    def fits(test: Expr) -> bool:
        match test:
            case Within(Field(owner)) | Selects(owner):
                return owner is player
            case Compare("==", Field(owner), number):
                return owner is player and literal(number) is not None
            case Not(Selects(owner, (Setting("tag"),))):
                return owner is player
        return False

    return all(map(fits, conjuncts(where)))
