"""Builds what runs for a player between logging in and being seen by the game, and once they have left."""

from collections.abc import Callable
from functools import partial

from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import number
from mgc.frontend.model.stored_names import is_authors, objective_of
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import Number, PlayerRef, Static, Value
from mgc.frontend.runtime import handlers
from mgc.frontend.saved_data.absent_players import float_columns, lasting_columns, note_blanks
from mgc.frontend.saved_data.migrations import Migrations
from mgc.ir import algebra
from mgc.ir.expressions import PLAYERS, TRUE, Cell, Column, Expr, Field, Matching, Var, bound_player
from mgc.ir.functions import Function
from mgc.ir.program import CONVERT_ENTITY, Program
from mgc.ir.statements import Assign, Call
from mgc.lang.game import is_required
from mgc.lang.names import remember_names
from mgc.lang.players import Player, lasting_ids
from mgc.lang.saved_data import absent_fields, conversions, identities


class Arrivals:
    """Gives a program the hooks that its fields need, and no others."""

    def __init__(self, unit: Unit, program: Program, migrations: Migrations) -> None:
        self._unit, self._migrations, self._hooks = unit, migrations, program.hooks
        self._noted_online = Cell("mgc.noted_online", -1)
        self.polls: list[Function] = []
        saved = [
            (issubclass(kind, Player), slot.storage)
            for kind, slots in unit.layout.classes().items()
            for slot in slots.values()
            if not slot.is_plain
        ]
        self._keeps_copies = bool(lasting_columns(unit))
        self._converts = any(is_authors(column) for _, column in saved)
        # The game soon counts mgc's own statistics up again, so those alone are not worth carrying to a new name.
        self._needs_names = any(of_players and (is_authors(c) or ":" not in c.criterion) for of_players, c in saved)
        self._needs_names |= is_required(remember_names) or unit.layout.saves_players

        who = partial(bound_player, "player")
        if self._converts or self._needs_names or _remembers_players(unit):
            self._hooks.start_record = self._function("mgc/start_record", partial(_run, identities.start_record))
            self._hooks.recognise = self._function("mgc/recognise", self._compile_recognition, who())
        if migrations.for_players or self._keeps_copies:
            self._hooks.migrate = self._function("mgc/migrate_player", self._compile_migration, who())
        if self._converts:
            program.bookkeeping = (Column(conversions.STEPS_TAKEN, saved=True),)
        if unit.layout.saves_players:  # A later build's migrations need it, even if no score of theirs is saved.
            program.bookkeeping += (migrations.version,)
        if any(is_authors(column) and not of_players for of_players, column in saved):
            self._hooks.convert_entity = self._function(CONVERT_ENTITY, partial(_run, conversions.catch_up_executor))
        program.copies_saved_scores = self._needs_names
        if self._needs_names:
            self.polls.append(self._function("mgc/learn_names", partial(_run, identities.learn_missing_names)))
        if self._keeps_copies:
            program.headcount = Cell("mgc.headcount")
            self.polls.append(self._function("mgc/notice_leavers", partial(self._compile_leavers, program.headcount)))

    def _function(self, path: str, build: Callable[[Builder], object], *parameters: Var) -> Function:
        function = Function(path, path.removeprefix("mgc/").replace("_", " "), None, parameters)
        self._unit.schedule(function, None, build)
        return function

    def migrate_everyone(self, b: Builder) -> None:
        if hook := self._hooks.migrate:
            who = bound_player("player")
            b.fork(Matching(who, TRUE), lambda: b.emit(Call(hook, (who,))))

    def _is_behind(self, who: Var) -> Expr:
        return algebra.within(Field(who, self._migrations.version), 1, self._migrations.for_players[-1].layout - 1)

    def _compile_recognition(self, b: Builder) -> None:
        (who,) = b.function.parameters
        identity = b.pin(_run(identities.recognise, b, PlayerRef(who, Player)))
        if self._converts:
            _run(conversions.catch_up_executor, b)
        if self._migrations.for_players and self._keeps_copies:
            b.branch(self._is_behind(who), partial(note_blanks, b, self._migrations, identity))
        if self._needs_names:
            _run(identities.learn_name, b, PlayerRef(who, identities.Known), identity)
        if self._keeps_copies:
            b.emit(Assign(self._noted_online, number(_run(identities.note_online, b, identity))))

    def _compile_migration(self, b: Builder) -> None:
        (who,) = b.function.parameters
        identity = Number(b.copied(who))
        self._migrations.run_for(b, who)
        self._migrations.leave_if_failed(b)
        if self._keeps_copies:
            if self._migrations.for_players:
                _run(absent_fields.fill_blanks, b, identity)
            floats = tuple(objective_of(b.unit.game.namespace, column) for column in float_columns(b.unit))
            _run(absent_fields.make_waiting_writes, b, identity, Static(floats))

    def _compile_leavers(self, headcount: Cell, b: Builder) -> None:
        def copy() -> None:
            b.emit(Assign(self._noted_online, number(_run(identities.copy_leavers, b))))

        b.branch(algebra.negate(algebra.compare("==", headcount, self._noted_online)), copy)


def _remembers_players(unit: Unit) -> bool:
    """Whether anything about a player can outlast their visit: a field, or a task that has them in a local."""
    in_tasks = (var for task in unit.tasks.values() for s in task.function.statements for var in s.own_variables)
    return (
        unit.layout.has_player_fields
        or is_required(lasting_ids)
        or unit.layout.holds_players
        or any(task.per_player for task in unit.tasks.values())
        or any(var.population == PLAYERS and not var.is_bound for var in in_tasks)
    )


def _run(function: Callable[..., object], b: Builder, *arguments: Value) -> Value:
    return handlers.invoke(b, function, list(arguments), {})
