"""Joins two loops over the same players, when neither can tell that the other's turns now come in between."""

from dataclasses import replace

from mgc.ir.expressions import Expr, Field, Location, Var, disturbs, reads, substitute, walk
from mgc.ir.statements import Assign, Body, Call, ForEach, Run, Statement, descend, read_by, rewrite, written_by


def fuse_loops(body: Body) -> Body:
    found: list[Statement] = []
    for statement in (statement.map_bodies(fuse_loops) for statement in body):
        fused = _fused(found[-1], statement) if found else None
        found[len(found) - bool(fused) :] = [fused or statement]
    return tuple(found)


def _fused(first: Statement, second: Statement) -> ForEach | None:
    if not (isinstance(first, ForEach) and isinstance(second, ForEach)) or not (_is_plain(first) and _is_plain(second)):
        return None
    player, other = first.group.player, second.group.player

    def renamed(expr: Expr) -> Expr:
        return substitute(expr, lambda var: player if var is other else var)

    if player.population != other.population or renamed(second.group.where) != first.group.where:
        return None
    later = rewrite(second.body, lambda statement: (statement.map_operands(renamed),))
    # What commands read is not recorded, and players see the order of messages.
    commands = [any(isinstance(statement, Run) for statement in descend(turn)) for turn in (first.body, later)]
    if all(commands) or disturbs(first.writes - {player}, reads(first.group)):
        return None
    own = _own_columns(first.body + later, player)
    writes = [written_by(turn) - own for turn in (first.body, later)]
    if disturbs(writes[0], read_by(later) | writes[1]) or disturbs(writes[1], read_by(first.body)):
        return None
    return replace(first, body=first.body + later)


def _is_plain(loop: ForEach) -> bool:
    """A loop of one statement may be a single command already."""
    has_calls = any(isinstance(statement, Call) for statement in descend(loop.body))
    return len(loop.body) > 1 and loop.limit is None and not (loop.shuffled or loop.escapes or has_calls)


def _own_columns(body: Body, player: Var) -> set[Location]:
    """The columns of which a turn touches only its own player's entry."""
    fields = [
        node for s in descend(body) for operand in s.operands() for node in walk(operand) if isinstance(node, Field)
    ]
    fields += [s.target for s in descend(body) if isinstance(s, Assign) and isinstance(s.target, Field)]
    wholesale = written_by(tuple(s for s in descend(body) if not s.bodies() and not isinstance(s, Assign)))
    others: set[Location] = {field.column for field in fields if field.player is not player}
    return set[Location](field.column for field in fields) - others - wholesale
