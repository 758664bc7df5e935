"""Lets code read and write the saved fields of a player whom it holds by id, while that player is offline.

winner.coins += 100      ->      winner.coins += 100
                                 if not winner.present:
                                     add_coins(winner, 100)
"""

from dataclasses import replace
from functools import partial

from mgc.base.recursion import release
from mgc.frontend.model.builder import Builder
from mgc.frontend.model.conversions import lasting_id, number
from mgc.frontend.model.stored_names import is_authors, key_of, objective_of
from mgc.frontend.model.unit import Unit
from mgc.frontend.model.values import Number, Static, Value
from mgc.frontend.python import operators
from mgc.frontend.runtime import handlers
from mgc.frontend.saved_data.migrations import Migration, Migrations, attempt
from mgc.ir import algebra
from mgc.ir.bodies import Body, Statement
from mgc.ir.errors import Error
from mgc.ir.expressions import (
    BOOLEAN,
    FALSE,
    INT_MAX,
    PLAYERS,
    Binary,
    Cell,
    Column,
    Const,
    Expr,
    Field,
    Selects,
    Var,
    Within,
    map_children,
    reads,
)
from mgc.ir.functions import Function
from mgc.ir.program import Program
from mgc.ir.statements import Assign, Call, If, Raise, Return
from mgc.lang.players import Player
from mgc.lang.saved_data import absent_fields
from mgc.lang.saved_data.conversions import SECOND_SCORE

STRANGER = Const(-INT_MAX)
"""Stands for a name that an op has typed, and that no player of the game has."""


def lasting_columns(unit: Unit) -> list[Column]:
    """The saved player fields that the author declared.

    mgc's own parts look after absent players themselves, unless their class sets `_reaches_the_absent`.
    """
    columns = (
        slot.storage
        for kind, slots in unit.layout.classes().items()
        if issubclass(kind, Player)
        for slot in slots.values()
        if not slot.is_plain and (is_authors(slot.storage) or getattr(kind, "_reaches_the_absent", False))
    )
    return list(dict.fromkeys(columns))


def float_columns(unit: Unit) -> list[Column]:
    """The first of the two columns of each lasting float."""
    floats = {slot.storage for slot in unit.layout.all_columns() if slot.kind is float}
    return [column for column in lasting_columns(unit) if column in floats]


def note_blanks(b: Builder, migrations: Migrations, identity: Value) -> None:
    """Before a player's migrations, notes the fields that they have no value to convert in."""
    for column in lasting_columns(b.unit):
        if writers := [migration for migration in migrations.for_players if column in migration.writes]:
            converts_in = max((migration.layout for migration in writers if column in migration.reads), default=0)
            known = (key_of(column.name), objective_of(b.unit.game.namespace, column), column.default, converts_in)
            handlers.invoke(b, absent_fields.note_blank, [identity, *map(Static, known)], {})


class AbsentPlayers:
    def __init__(self, unit: Unit, migrations: Migrations) -> None:
        self._unit, self._migrations = unit, migrations
        self._columns = set(lasting_columns(unit))
        self._accessors: dict[tuple[str, Column], Function] = {}
        self._migrating = Cell("mgc.migrating")
        """The id of the offline player whose migrations are running, or 0."""
        self._is_unknown = Cell("mgc.read_unknown", bounds=BOOLEAN)
        self._migrator: Function | None = None

    def reach(self, program: Program) -> None:
        """Rewrites every function, and then those that this adds, such as migrations for offline players."""
        done: set[Function] = set()
        while self._columns and (pending := [function for function in program.functions() if function not in done]):
            for function in pending:
                if any(not self._columns.isdisjoint(s.own_reads | _assigned(s)) for s in function.statements):
                    function.body = self._body(function.body, {})
            done.update(pending)
            self._schedule_adders(pending)
            self._unit.compile_pending()

    def _schedule_adders(self, reached: list[Function]) -> None:
        def ask(column: Column, b: Builder) -> None:
            b.emit(Call(self._accessor("read", column), b.function.parameters))
            b.emit(Return(self._is_unknown))

        def add(column: Column, b: Builder) -> None:
            held, *amount = b.function.parameters
            arguments: list[Value] = [Number(b.copied(part)) for part in (lasting_id(held), *amount)]
            objective = objective_of(self._unit.game.namespace, column)
            handlers.invoke(b, absent_fields.add_float_later, [*arguments, Static(objective)], {})

        for column, functions in self._unit.float_adders.items():
            for function, build in zip(functions, (ask, add), strict=True):
                if function in reached:
                    self._unit.schedule(function, None, partial(build, column))

    def _is_held(self, place: Expr) -> bool:
        if not isinstance(place, Field) or place.column not in self._columns:
            return False
        return not place.player.is_bound and place.player.population in (None, PLAYERS)

    def _body(self, body: Body, ways_out: dict[Var, Raise]) -> Body:
        """An author's use of a player starts with a test for None, which shows where a fault leads from there."""
        found: list[Statement] = []
        for statement in body:
            match statement:
                case If(Within(Var() as who, 0, 0), (Raise() as way_out,), ()):
                    ways_out = ways_out | {who: way_out}
            found += self._rewritten(statement.map_bodies(partial(self._body, ways_out=ways_out)), ways_out)
        return tuple(found)

    def _rewritten(self, statement: Statement, ways_out: dict[Var, Raise]) -> Body:
        if self._columns.isdisjoint(statement.own_reads | _assigned(statement)):
            return (statement,)
        before: list[Statement] = []
        copies: dict[Field, Var] = {}
        span = statement.span

        def if_absent(field: Field, *then: Statement) -> If:
            return If(algebra.negate(Selects(field.player)), then, span=span)

        def stop_if_unknown(field: Field) -> Body:
            if field.player not in ways_out:
                return ()
            error = Error(LookupError, f"{field.column.name} cannot be read until this player has logged in again")
            return (If(algebra.nonzero(self._is_unknown), (replace(ways_out[field.player], error=error),), span=span),)

        def fetched(expr: Expr) -> Expr:
            if not (isinstance(expr, Field) and self._is_held(expr)):
                return map_children(expr, fetched)
            if expr not in copies:
                copies[expr] = copy = Var(bounds=expr.column.bounds)
                read = Call(self._accessor("read", expr.column), (expr.player,), copy, span=span)
                before.extend((Assign(copy, expr, span=span), if_absent(expr, read, *stop_if_unknown(expr))))
            return copies[expr]

        if not (
            isinstance(statement, Assign) and isinstance(target := statement.target, Field) and self._is_held(target)
        ):
            changed = statement.map_operands(fetched)
            release(fetched)
            return (*before, changed)
        match statement.value:
            case Binary("+" | "-" as operator, left, right) if left == target and target.column not in reads(right):
                amount = fetched(right)
                value: Expr = Binary(operator, left, amount)
                role, passed = "add", algebra.binary(operator, FALSE, amount)
            case other:
                role = "set"
                value = passed = fetched(other)
        release(fetched)
        write = Call(self._accessor(role, target.column), (target.player, passed), span=span)
        stops: Body = ()
        if target.player in ways_out:
            error = Error(LookupError, "nobody of that name has played this game")
            stop = replace(ways_out[target.player], error=error)
            stops = (If(algebra.compare("==", target.player, STRANGER), (stop,), span=span),)
        return (*before, Assign(target, value, span=span), if_absent(target, *stops, write))

    def _accessor(self, role: str, column: Column) -> Function:
        if (role, column) not in self._accessors:
            parameters = (Var("held"),) if role == "read" else (Var("held"), Var("value"))
            path = f"mgc/offline/{role}_{column.name}"
            function = Function(path, f"{role} {column.name} offline", None, parameters, returns_value=role == "read")
            self._unit.schedule(function, None, partial(self._compile_accessor, role, column))
            self._accessors[role, column] = function
        return self._accessors[role, column]

    def _compile_accessor(self, role: str, column: Column, b: Builder) -> None:
        held, *value = b.function.parameters
        # A player who was offline when they were read from a field is held as the negative of their id.
        identity = b.copied(algebra.binary("max", held, algebra.binary("*", held, Const(-1))))
        touching = [m.layout for m in self._migrations.for_players if column in m.reads or column in m.writes]
        layout = Var()
        b.emit(Assign(layout, FALSE))
        for needed in touching:
            b.branch(self._migrations.has_reached(needed), partial(b.emit, Assign(layout, Const(needed))))
        if touching:
            is_migrating = algebra.compare("==", identity, self._migrating)
            migrate = Call(self._offline_migrator(), (identity,))
            b.branch(is_migrating, partial(b.emit, Assign(layout, FALSE)), partial(b.emit, migrate))
        objective = objective_of(self._unit.game.namespace, column)
        field: list[Value] = [Static(objective), Static(column.default), Number(layout)]
        if role == "read":
            is_float = column.name.removesuffix(SECOND_SCORE) in {first.name for first in float_columns(self._unit)}
            field.append(Static(is_float))
            found = b.copied(number(handlers.invoke(b, absent_fields.read, [Number(identity), *field], {})))
            b.emit(Assign(self._is_unknown, operators.truth(b, handlers.invoke(b, absent_fields.was_unknown, [], {}))))
            b.emit(Return(found))
        else:
            arguments: list[Value] = [Number(identity), Number(value[0]), *field, Static(role == "add")]
            handlers.invoke(b, absent_fields.write, arguments, {})

    def _offline_migrator(self) -> Function:
        if self._migrator is None:
            self._migrator = Function("mgc/offline/migrate", "migrate an offline player", None, (Var("identity"),))
            self._unit.schedule(self._migrator, None, self._compile_migrator)
        return self._migrator

    def _compile_migrator(self, b: Builder) -> None:
        """Runs the migrations that a player has missed, as far as they work without the player."""
        (identity,) = b.function.parameters
        who = Number(identity)
        found = b.copied(number(handlers.invoke(b, absent_fields.layout_of, [who], {})))
        outer = b.copied(self._migrating)

        def run(layout: int, group: list[Migration]) -> None:
            b.branch(algebra.negate(self._migrations.has_reached(layout)), partial(b.emit, Return()))
            b.emit(Assign(self._migrating, identity))
            calls = [Call(self._migrations.by_id(migration), (identity,)) for migration in group]
            attempt(b, group, identity, calls, (Assign(self._migrating, outer), Return()))
            b.emit(Assign(self._migrating, outer))
            handlers.invoke(b, absent_fields.set_layout, [who, Static(layout)], {})

        groups = self._migrations.by_layout()
        b.branch(algebra.negate(algebra.within(found, 1, groups[-1][0] - 1)), partial(b.emit, Return()))
        note_blanks(b, self._migrations, who)
        for layout, group in groups:
            can_run = all(migration.works_offline for migration in group)
            action = partial(run, layout, group) if can_run else partial(b.emit, Return())
            b.branch(algebra.within(found, 1, layout - 1), action)
        handlers.invoke(b, absent_fields.fill_blanks, [who], {})


def _assigned(statement: Statement) -> frozenset[object]:
    return statement.own_writes() if isinstance(statement, Assign) else frozenset()
