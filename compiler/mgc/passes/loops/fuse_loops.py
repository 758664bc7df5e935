"""Joins two loops over the same players, when neither can tell that the other's turns now come in between.

for p in players: p[u] = 1; p[v] = 0    =>    for p in players:
for q in players: q[w] = q[u]; …                  p[u] = 1; p[v] = 0; p[w] = p[u]; …
"""

from dataclasses import replace

from mgc.ir.expressions import Expr, Field, Location, Var, disturbs, reads, substitute, walk
from mgc.ir.statements import Assign, Body, Call, ForEach, Run, Statement, descend, read_by, rewrite, written_by


def fuse_loops(body: Body) -> Body:
    found: list[Statement] = []
    for statement in body:
        if statement.has_loops:
            statement = statement.map_bodies(fuse_loops)
            if found and (fused := _fused(found[-1], statement)):
                found[-1] = fused
                continue
        found.append(statement)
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
    if len(loop.body) < 2 or loop.limit is not None or loop.shuffled or loop.escapes:
        return False
    return not any(isinstance(statement, Call) for statement in descend(loop.body))


def _own_columns(body: Body, player: Var) -> set[Location]:
    """The columns of which a turn touches only its own player's entry."""
    fields = [
        node for s in descend(body) for operand in s.operands() for node in walk(operand) if isinstance(node, Field)
    ]
    fields += [s.target for s in descend(body) if isinstance(s, Assign) and isinstance(s.target, Field)]
    wholesale = written_by(tuple(s for s in descend(body) if not s.bodies() and not isinstance(s, Assign)))
    others: set[Location] = {field.column for field in fields if field.player is not player}
    return set[Location](field.column for field in fields) - others - wholesale
