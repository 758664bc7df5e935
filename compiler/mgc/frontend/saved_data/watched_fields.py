"""Calls a library after each statement that changes a field which it watches.

runner.best = time      ->      runner.best = time
                                changed(runner)
"""

from functools import partial

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import PlayerRef, Value
from mgc.frontend.runtime import handlers
from mgc.ir.bodies import Body, Statement
from mgc.ir.expressions import PLAYERS, Column, Field, Var, bound_player
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Assign, Call, ResetColumn
from mgc.lang.game import require
from mgc.lang.players import Player
from mgc.lang.watched_fields import watches


class WatchedFields:
    def __init__(self, unit: Unit) -> None:
        """It comes before the tick is built, since a watcher may add to it."""
        self._unit = unit
        self._changed: dict[Column, list[tuple[Function, Function]]] = {}
        """For a player who is held by id, and for one who is bound and so needs no search."""
        self._was_reset: dict[Column, list[Function]] = {}
        for watch in require(watches):
            changed = partial(self._function, f"mgc/changed_{watch.field.lower()}", watch.changed)
            versions = changed(Var("held")), changed(bound_player("player"))
            was_reset = self._function(f"mgc/was_reset_{watch.field.lower()}", watch.was_reset)
            for key, slot in unit.layout.columns(watch.member).items():
                if key.partition(".")[0] == watch.field:
                    self._changed.setdefault(slot.storage, []).append(versions)
                    self._was_reset.setdefault(slot.storage, []).append(was_reset)

    def _function(self, path: str, target: object, *parameters: Var) -> Function:
        def build(arguments: list[Value], b: Builder) -> None:
            handlers.invoke(b, target, arguments, {})

        function = Function(path, path.removeprefix("mgc/").replace("_", " "), None, parameters)
        self._unit.boundaries.append(function)
        self._unit.schedule(function, None, partial(build, [PlayerRef(held, Player) for held in parameters]))
        return function

    def add_calls(self, program: Program) -> None:
        for function in program.functions() if self._changed else ():
            if any(map(self._calls_after, function.statements)):
                function.body = self._body(function.body)

    def _body(self, body: Body) -> Body:
        return tuple(new for old in body for new in (old.map_bodies(self._body), *self._calls_after(old)))

    def _calls_after(self, statement: Statement) -> Body:
        match statement:
            case Assign(Field() as field):
                is_at_hand = field.player.is_bound and field.player.population == PLAYERS
                watchers = (versions[is_at_hand] for versions in self._changed.get(field.column, ()))
                return tuple(Call(changed, (field.player,), span=statement.span) for changed in watchers)
            case ResetColumn(column, ""):  # One player's reset is followed by an assignment.
                return tuple(Call(was_reset, (), span=statement.span) for was_reset in self._was_reset.get(column, ()))
        return ()
