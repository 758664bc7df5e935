"""Which statements the game can apply to a whole group with one command."""

from mgc.ir.bodies import Statement
from mgc.ir.expressions import PLAYERS, Binary, Cell, Const, Field, Shared, Var, literal
from mgc.ir.holes import Hole, Use
from mgc.ir.statements import Assign, Run


def acts_on_each(statement: Statement, player: Var) -> bool:
    """Whether it changes only the player, in a way that is the same for every player."""
    match statement:
        case Assign(Field(owner) as target, value) if owner is player:
            operand = value.right if isinstance(value, Binary) and value.left == target else value
            return isinstance(operand, (Const, Var, Cell)) and operand is not player
        case Run(command, (first, *others), executor=None, result=None) if Shared.RAW not in statement.writes:
            is_constant = all(hole.use is Use.NUMBER and literal(hole.value) for hole in others)
            takes_a_group = command.can_take_a_group(of_players=player.population == PLAYERS)
            return takes_a_group and first == Hole(Use.PLAYER, player) and is_constant
    return False


def adds_up(statement: Statement, player: Var) -> bool:
    """Whether it takes one of the player's fields, or their id, into a total, a minimum or a maximum."""
    match statement:
        case Assign(Var() | Cell() as total, Binary("+" | "-" | "min" | "max", left, Field(owner))):
            return left is total and owner is player
        case Assign(Var() | Cell() as total, Binary("+", left, Var() as whose)):
            return left is total and whose is player and player.population == PLAYERS
    return False
